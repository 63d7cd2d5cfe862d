//! The first ticks of a search on paper: the maze or the graph, the rules, an empty table and its key.

use pathrace::engine::{
    Contestant, EdgeOrder, GoalTest, Graph, Heuristic, Maze, Side, Stack, Ties, Visited, World,
};
use pathrace::formats::About;

use super::export::{headings, trace_row};
use super::figure::{Drawing, Figure, lines_of};
use super::race::{Lane, Record};
use super::space::{Nodes, Terms};
use super::words::{Table, counted, decimal, listed, row};
use super::{conventions, pseudocode};

/// What fits a page: the maze's sides, and the ticks that a student is asked for.
const MOST_CELLS_A_SIDE: usize = 41;
const MOST_NODES: usize = 40;
const MOST_TICKS: usize = 40;
/// How many cells of the frontier a student has room to write.
const FRONTIER_CELLS: usize = 5;
const H_COLUMN: usize = 3;

/// In pixels, with letters of 14.
const FIGURE: (f64, f64) = (680.0, 280.0);

#[derive(Clone, Debug, PartialEq)]
pub struct Worksheet {
    pub title: String,
    /// The maze's own question, if it has one.
    pub question: String,
    pub task: String,
    pub subject: Subject,
    pub rules: Vec<String>,
    pub blank: Table,
    pub key: Table,
    pub result: String,
}

/// What is searched.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// With its coordinates.
    Maze(Table),
    Graph(Box<Drawing>),
}

/// A lane's worksheet, or why there is none.
pub fn worksheet(lane: &Lane, about: &About) -> Result<Worksheet, &'static str> {
    let (contestant, problem) = (lane.contestant(), lane.problem());
    let mut rules = rules_in_words(lane);
    let (subject, task) = match problem {
        World::Maze(maze) if maze.grid().rows().max(maze.grid().cols()) > MOST_CELLS_A_SIDE => {
            return Err("A worksheet needs a maze of at most 41 cells a side.");
        }
        World::Graph(_) if problem.size() > MOST_NODES => {
            return Err("A worksheet needs a graph of at most 40 nodes.");
        }
        World::Maze(maze) => (
            Subject::Maze(maze_table(maze)),
            format!(
                "Write cells as (row,column), and the first {FRONTIER_CELLS} of the frontier in order, next cell first. The start S is {} and the goal G is {}.",
                maze.start(),
                maze.goal()
            ),
        ),
        World::Graph(graph) => {
            let h = contestant
                .algorithm
                .uses_heuristic()
                .then_some(contestant.heuristic);
            let goals: Vec<String> = graph
                .goals()
                .iter()
                .map(|&goal| graph.name(goal).into())
                .collect();
            let goals = if let [goal] = &goals[..] {
                format!("goal is {goal}")
            } else {
                format!("goals are {}", listed(&goals))
            };
            let figure = Figure::of(graph, FIGURE, 14.0);
            rules.extend(figure.is_crowded().then(|| graph_in_words(graph, h)));
            (
                Subject::Graph(figure.bare(h).into()),
                format!(
                    "Write the first {FRONTIER_CELLS} of the frontier in order, next node first. The start is {} and the {goals}.",
                    graph.name(graph.start())
                ),
            )
        }
    };
    let trace = lane
        .record()
        .filter(|_| contestant.algorithm.can_replay() && !lane.is_user_trace());
    let trace = trace
        .ok_or("Worksheets are for BFS, DFS, Dijkstra, Greedy and A*. Choose one beside Search.")?;
    let name = lane.label();
    let ticks = trace.ticks().min(MOST_TICKS);

    let headings = [headings(lane.space()), row(&["frontier"])].concat();
    let key_row = |tick| {
        Some(
            [
                trace_row(problem, trace, tick, World::name)?,
                vec![frontier(lane, trace, tick)],
            ]
            .concat(),
        )
    };
    let mut key = vec![headings.clone()];
    key.extend((1..=ticks).filter_map(key_row));
    // Spare rows, so that the table does not tell how long the search takes.
    let rows = ticks.next_multiple_of(10);
    let mut blank = vec![headings];
    blank.extend((1..=rows).map(|tick| row(&[&tick.to_string(), "", "", "", "", "", ""])));

    if !contestant.algorithm.uses_heuristic() {
        key.iter_mut()
            .chain(&mut blank)
            .for_each(|row| drop(row.remove(H_COLUMN)));
    }

    let ending = match lane.path(usize::MAX) {
        Some(path) => format!(
            "a path of {} that costs {}",
            counted(path.steps(), "step"),
            lane.amount(path.cost())
        ),
        None if lane.finished(usize::MAX).is_none() => "no answer: it gives up".into(),
        None => "no path".into(),
    };
    Ok(Worksheet {
        title: match about.title.as_str() {
            "" => format!("{name} by hand"),
            title => format!("{title}: {name} by hand"),
        },
        question: about.question.clone(),
        task: format!(
            "Fill in one row for each tick, until the search ends or the table is full. {task}"
        ),
        subject,
        rules,
        blank,
        key,
        result: format!(
            "{name} ends after {} with {ending}.{}",
            counted(trace.ticks(), "tick"),
            match lane.expanded(usize::MAX) {
                all if all == trace.ticks() => String::new(),
                fewer => format!(
                    " The goal is not counted, which leaves {}.",
                    counted(fewer, "expansion")
                ),
            }
        ),
    })
}

fn frontier(lane: &Lane, trace: &Record, tick: usize) -> String {
    let queue = trace.queue(Side::Forward, tick);
    let first = queue.iter().take(FRONTIER_CELLS);
    let mut cells: Vec<String> = first.map(|visit| lane.name(visit.node)).collect();
    cells.extend((queue.len() > FRONTIER_CELLS).then(|| "…".into()));
    cells.join(lane.space().separator())
}

fn maze_table(maze: &Maze) -> Table {
    let grid = maze.grid();
    let mut table = vec![row(&["row"])];
    table[0].extend((0..grid.cols()).map(|col| col.to_string()));
    for cell in grid.cells() {
        if cell.col == 0 {
            table.push(vec![cell.row.to_string()]);
        }
        let start = if cell == maze.start() { "S" } else { "" };
        let goal = if cell == maze.goal() { "G" } else { "" };
        table[usize::from(cell.row) + 1].push(match grid.get(cell) {
            ground if ground.is_wall() => "#".into(),
            ground if ground.is_mud() => format!("{start}{goal}{}", ground.cost()),
            _ => format!("{start}{goal}"),
        });
    }
    table
}

fn rules_in_words(lane: &Lane) -> Vec<String> {
    let (contestant, movement) = (lane.contestant().in_effect(), lane.movement());
    let (costs, h) = match lane.problem() {
        World::Maze(maze) => (
            "Entering an empty cell costs 1, and a numbered cell its number. # is a wall. g is the cost from S.",
            match maze.formula(contestant.heuristic) {
                Some(own) => format!("For a cell dy rows and dx columns from G, h = {own}."),
                None => format!(
                    "For a cell r rows and c columns from G, h = {}.",
                    contestant.heuristic.formula(movement)
                ),
            },
        ),
        World::Graph(graph) => (
            "An edge costs its number, and one without an arrow goes both ways. g is the cost from the start.",
            if graph.has_table(contestant.heuristic) {
                "Each node's h stands beside it."
            } else {
                "h is 0 at every node."
            }
            .into(),
        ),
    };
    let mut rules = vec![
        costs.into(),
        conventions::order_sentence(contestant, movement),
        tick_rule(contestant),
        repeat_rule(contestant),
    ];
    rules.extend(contestant.algorithm.uses_heuristic().then_some(h));
    rules.push(priority_rule(contestant));
    let rules = rules.iter().map(|rule| lane.space().reword(rule));
    rules.chain(listed_neighbours(lane)).collect()
}

fn tick_rule(contestant: Contestant) -> String {
    let (take, queue) = (
        pseudocode::rule(contestant),
        conventions::queues(contestant),
    );
    let rest = match contestant.goal {
        GoalTest::Queued => {
            format!(", and add to the frontier its {queue}. Stop as soon as you add the goal")
        }
        _ => format!(". Stop if it is the goal. Otherwise add to the frontier its {queue}"),
    };
    format!(
        "At first the frontier holds only the start. In each tick, take {take}{rest}. An empty frontier ends the search."
    )
}

/// What becomes of a node that is reached more than once.
fn repeat_rule(contestant: Contestant) -> String {
    const REPLACED: &str = "If you add a cell that is still in the frontier, throw its old entry away, and count the new one as added now.";
    const CHEAPER: &str = "A cell is new if it has never been added, and cheaper if its g is now lower than when it was last added.";
    const CLOSED: &str = "An expanded cell is never added again.";
    match contestant.visited {
        Visited::All if contestant.reopen => format!("{CHEAPER} {REPLACED} An expanded cell that is added again is expanded again."),
        Visited::All if contestant.algorithm.requeues() => format!("{CHEAPER} {REPLACED} {CLOSED}"),
        Visited::All if contestant.stack != Stack::Once => format!("{REPLACED} {CLOSED}"),
        Visited::All => "A cell is new if it has never been added, so none is added twice.".into(),
        _ => "This is tree search: each path to a cell is an entry of its own, and none replaces another.".into(),
    }
}

fn priority_rule(contestant: Contestant) -> String {
    if !contestant.algorithm.uses_ties() {
        return "The priority is the number of arrival: the start is #1, and each entry that you add gets the next number.".into();
    }
    // Only in tree search can two entries of one node tie.
    let goes_by_node = matches!(
        contestant.ties,
        Ties::Alphabetical | Ties::RowColumn | Ties::ColumnRow
    );
    let last_resort = match goes_by_node && contestant.is_tree_search() {
        true => ", then to the entry added first",
        false => "",
    };
    format!(
        "The priority is {}. Ties go to {}{last_resort}.",
        pseudocode::symbol(contestant),
        conventions::ties(contestant)
    )
}

/// A drawing does not show the order in which the edges are listed.
fn listed_neighbours(lane: &Lane) -> Option<String> {
    let graph = lane
        .problem()
        .graph()
        .filter(|_| lane.contestant().edge_order == EdgeOrder::Listed)?;
    let list = |node| {
        let names: Vec<&str> = graph
            .edges_from(node, EdgeOrder::Listed)
            .iter()
            .map(|edge| graph.name(edge.to))
            .collect();
        (names.len() > 1).then(|| format!("{} to {}", graph.name(node), names.join(", ")))
    };
    let lists: Vec<String> = graph.nodes().filter_map(list).collect();
    (!lists.is_empty()).then(|| format!("The edges are listed from {}.", lists.join("; ")))
}

/// Paper cannot be zoomed, so what a crowded drawing leaves out has to be said.
fn graph_in_words(graph: &Graph, table: Option<Heuristic>) -> String {
    let edges = lines_of(graph).map(|(edge, is_two_way)| {
        let arrow = if is_two_way { "↔" } else { "→" };
        format!(
            "{} {arrow} {}: {}",
            graph.name(edge.from),
            graph.name(edge.to),
            decimal(edge.cost())
        )
    });
    let h = table.filter(|&table| graph.has_table(table)).map(|table| {
        let values = graph
            .nodes()
            .map(|node| format!("{}: {}", graph.name(node), decimal(graph.h(table, node))));
        format!(
            " The values of h are {}.",
            values.collect::<Vec<_>>().join("; ")
        )
    });
    format!(
        "The drawing has no room for every label. The edges are {}.{}",
        edges.collect::<Vec<_>>().join("; "),
        h.unwrap_or_default()
    )
}
