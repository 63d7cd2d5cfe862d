//! The first ticks of a search on paper: the maze or the graph, the rules, an empty table and its key.

use pathrace::engine::{EdgeOrder, GoalTest, Maze, Problem, Side, Stack, Visited};
use pathrace::formats::About;

use super::export::{headings, trace_row};
use super::figure::{Drawing, Figure};
use super::race::{Lane, Record};
use super::space::{Nodes, Terms};
use super::words::{Table, counted, listed, row};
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
    let (subject, task) = match problem {
        Problem::Maze(maze) if maze.grid().rows().max(maze.grid().cols()) > MOST_CELLS_A_SIDE => {
            return Err("A worksheet needs a maze of at most 41 cells a side.");
        }
        Problem::Graph(_) if problem.size() > MOST_NODES => {
            return Err("A worksheet needs a graph of at most 40 nodes.");
        }
        Problem::Maze(maze) => (
            Subject::Maze(maze_table(maze)),
            format!(
                "Write cells as (row,column), and the first {FRONTIER_CELLS} of the frontier in order, next cell first. The start S is {} and the goal G is {}.",
                maze.start(),
                maze.goal()
            ),
        ),
        Problem::Graph(graph) => {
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
            (
                Subject::Graph(Figure::of(graph, FIGURE, 14.0).bare(h).into()),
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
                trace_row(problem, trace, tick, Problem::name)?,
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
        rules: rules_in_words(lane),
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
    let (take, queue) = (
        pseudocode::rule(contestant),
        conventions::queues(contestant),
    );
    let tick = match contestant.goal {
        GoalTest::Queued => {
            format!(
                "take {take}, and add to the frontier its {queue}. Stop as soon as you add the goal"
            )
        }
        _ => format!(
            "take {take}. Stop if it is the goal. Otherwise add to the frontier its {queue}"
        ),
    };
    let closed = match contestant.visited {
        Visited::All if contestant.reopen => "A cell that is added again is expanded again.",
        Visited::All => "An expanded cell is never added again.",
        _ => "This is tree search: each path to a cell is an entry of its own.",
    };
    let (costs, h) = match lane.problem() {
        Problem::Maze(maze) => (
            "Entering an empty cell costs 1, and a numbered cell its number. # is a wall. g is the cost from S.",
            match maze.formula(contestant.heuristic) {
                Some(own) => format!("For a cell dy rows and dx columns from G, h = {own}."),
                None => format!(
                    "For a cell r rows and c columns from G, h = {}.",
                    contestant.heuristic.formula(movement)
                ),
            },
        ),
        Problem::Graph(graph) => (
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
        format!("In each tick, {tick}. {closed}"),
    ];

    rules.extend(contestant.algorithm.uses_heuristic().then_some(h));
    let requeues = contestant.algorithm.requeues() || contestant.stack != Stack::Once;
    let again = if requeues && !contestant.is_tree_search() {
        " Adding a cell again makes a new entry."
    } else {
        ""
    };
    rules.push(match contestant.algorithm.uses_ties() {
        true => format!("Ties go to {}.{again}", conventions::ties(contestant)),
        false => format!("A cell's priority is its number of arrival. The start is #1.{again}"),
    });
    let rules = rules.iter().map(|rule| lane.space().reword(rule));
    rules.chain(listed_neighbours(lane)).collect()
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
