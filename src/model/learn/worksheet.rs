//! The first ticks of a search on paper: the maze, the rules, an empty table and its key.

use pathrace::engine::{GoalTest, Stack};

use crate::model::Model;
use crate::model::explain::export::{HEADINGS, trace_row};
use crate::model::explain::{conventions, pseudocode};
use crate::model::words::{Table, amount, counted, row};

/// What fits a page: the maze's sides, and the ticks that a student is asked for.
const MOST_CELLS_A_SIDE: usize = 41;
const MOST_TICKS: usize = 40;
const H_COLUMN: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worksheet {
    pub title: String,
    pub task: String,
    /// The maze with its coordinates.
    pub maze: Table,
    pub rules: Vec<String>,
    pub blank: Table,
    pub key: Table,
    pub result: String,
}

impl Model {
    /// The subject's worksheet, or why there is none.
    pub fn worksheet(&self) -> Result<Worksheet, &'static str> {
        let (lane, grid) = (self.subject(), self.maze().grid());
        let contestant = lane.contestant();
        let trace = lane
            .trace()
            .filter(|_| contestant.algorithm.can_replay() && !lane.is_guest());
        if grid.rows().max(grid.cols()) > MOST_CELLS_A_SIDE {
            return Err("A worksheet needs a maze of at most 41 cells a side.");
        }
        let trace = trace.ok_or(
            "Worksheets are for BFS, DFS, Dijkstra, Greedy and A*. Choose one beside Search.",
        )?;
        let name = lane.label();
        let ticks = trace.ticks().min(MOST_TICKS);

        let mut key = vec![row(&HEADINGS)];
        key.extend((1..=ticks).filter_map(|tick| trace_row(trace, tick, |cell| cell.to_string())));
        // Spare rows, so that the table does not tell how long the search takes.
        let rows = ticks.next_multiple_of(10);
        let mut blank = vec![row(&HEADINGS)];
        blank.extend((1..=rows).map(|tick| row(&[&tick.to_string(), "", "", "", "", ""])));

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
            title: match self.document().about().title.as_str() {
                "" => format!("{name} by hand"),
                title => format!("{title}: {name} by hand"),
            },
            task: format!(
                "Fill in one row for each tick, until the search ends or the table is full. Write cells as (row,column). The start S is {} and the goal G is {}.",
                self.maze().start(),
                self.maze().goal(),
            ),
            maze: self.maze_table(),
            rules: self.rules_in_words(),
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

    fn maze_table(&self) -> Table {
        let (maze, grid) = (self.maze(), self.maze().grid());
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

    fn rules_in_words(&self) -> Vec<String> {
        let (contestant, movement) = (self.subject().contestant().in_effect(), self.movement());
        let diagonals = conventions::diagonals(movement)
            .map(|rule| format!(", then up-right, down-right, down-left, up-left. {rule}"));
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
        let mut rules = vec![
            "Entering an empty cell costs 1, and a numbered cell its number. # is a wall. g is the cost from S.".into(),
            format!("Try neighbours in the order {}{}.", conventions::neighbours(contestant), diagonals.unwrap_or_default()),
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
}
