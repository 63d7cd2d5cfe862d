//! The first ticks of a search on paper: the maze, the rules, an empty table and its key.

use pathrace::engine::{GoalTest, Maze, Side, Stack, Trace};
use pathrace::formats::About;

use super::export::{HEADINGS, trace_row};
use super::race::Lane;
use super::words::{Table, amount, counted, row};
use super::{conventions, pseudocode};

/// What fits a page: the maze's sides, and the ticks that a student is asked for.
const MOST_CELLS_A_SIDE: usize = 41;
const MOST_TICKS: usize = 40;
/// How many cells of the frontier a student has room to write.
const FRONTIER_CELLS: usize = 5;
const H_COLUMN: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worksheet {
    pub title: String,
    /// The maze's own question, if it has one.
    pub question: String,
    pub task: String,
    /// The maze with its coordinates.
    pub maze: Table,
    pub rules: Vec<String>,
    pub blank: Table,
    pub key: Table,
    pub result: String,
}

/// A lane's worksheet, or why there is none.
pub fn worksheet(maze: &Maze, lane: &Lane, about: &About) -> Result<Worksheet, &'static str> {
    let (contestant, grid) = (lane.contestant(), maze.grid());
    let trace = lane
        .trace()
        .filter(|_| contestant.algorithm.can_replay() && !lane.is_user_trace());
    if grid.rows().max(grid.cols()) > MOST_CELLS_A_SIDE {
        return Err("A worksheet needs a maze of at most 41 cells a side.");
    }
    let trace = trace
        .ok_or("Worksheets are for BFS, DFS, Dijkstra, Greedy and A*. Choose one beside Search.")?;
    let name = lane.label();
    let ticks = trace.ticks().min(MOST_TICKS);

    let headings = row(&[&HEADINGS[..], &["frontier"]].concat());
    let key_row = |tick| {
        Some(
            [
                trace_row(trace, tick, |cell| cell.to_string())?,
                vec![frontier(trace, tick)],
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
            amount(path.cost())
        ),
        None => "no path".into(),
    };
    Ok(Worksheet {
        title: match about.title.as_str() {
            "" => format!("{name} by hand"),
            title => format!("{title}: {name} by hand"),
        },
        question: about.question.clone(),
        task: format!(
            "Fill in one row for each tick, until the search ends or the table is full. Write cells as (row,column), and the first {FRONTIER_CELLS} of the frontier in order, next cell first. The start S is {} and the goal G is {}.",
            maze.start(),
            maze.goal(),
        ),
        maze: maze_table(maze),
        rules: rules_in_words(lane),
        blank,
        key,
        result: format!(
            "{name} ends after {} with {ending}.{}",
            counted(trace.ticks(), "tick"),
            match lane.expanded(usize::MAX) {
                all if all == trace.ticks() => String::new(),
                fewer => format!(
                    " G is not counted, which leaves {}.",
                    counted(fewer, "expansion")
                ),
            }
        ),
    })
}

fn frontier(trace: &Trace, tick: usize) -> String {
    let queue = trace.queue(Side::Forward, tick);
    let first = queue.iter().take(FRONTIER_CELLS);
    let mut cells: Vec<String> = first.map(|visit| visit.cell.to_string()).collect();
    cells.extend((queue.len() > FRONTIER_CELLS).then(|| "…".into()));
    cells.join(" ")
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
            format!("take {take}, and queue {queue}. Stop as soon as you queue G")
        }
        _ => format!("take {take}. Stop if it is G. Otherwise queue {queue}"),
    };
    let closed = match contestant.reopen {
        true => "A cell that is queued again is expanded again.",
        false => "An expanded cell is never queued again.",
    };
    let costs = "Entering an empty cell costs 1, and a numbered cell its number.";
    let mut rules = vec![
        format!("{costs} # is a wall. g is the cost from S."),
        conventions::order_sentence(contestant, movement),
        format!("In each tick, {tick}. {closed}"),
    ];
    if contestant.algorithm.uses_heuristic() {
        let formula = contestant.heuristic.formula(movement);
        rules.push(format!(
            "For a cell r rows and c columns from G, h = {formula}."
        ));
    }
    let requeues = contestant.algorithm.requeues() || contestant.stack != Stack::Once;
    let again = if requeues {
        " Queueing a cell again makes a new entry."
    } else {
        ""
    };
    rules.push(match contestant.algorithm.uses_ties() {
        true => format!("Ties go to {}.{again}", conventions::ties(contestant)),
        false => format!("A cell's priority is its number of arrival. S is #1.{again}"),
    });
    rules
}
