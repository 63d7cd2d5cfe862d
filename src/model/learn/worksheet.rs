//! The first ticks of a search on paper: the maze, the rules, an empty table and its key.

use pathrace::engine::{Algorithm, Movement, Ties};

use crate::model::Model;
use crate::model::explain::export::{HEADINGS, trace_row};
use crate::model::explain::pseudocode;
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
        let classic = Algorithm::CLASSIC.contains(&contestant.algorithm);
        let trace = lane.trace().filter(|_| classic);
        if grid.rows().max(grid.cols()) > MOST_CELLS_A_SIDE {
            return Err("A worksheet needs a maze of at most 41 cells a side.");
        }
        let trace = trace
            .ok_or("Worksheets are for BFS, Dijkstra, Greedy and A*. Choose one beside Search.")?;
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
                "{name} ends after {} with {ending}.",
                counted(trace.ticks(), "tick")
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
        let (contestant, movement) = (self.subject().contestant(), self.movement());
        let diagonals = ", then up-right, down-right, down-left, up-left. A diagonal step costs √2 times as much, and needs";
        let mut rules = vec![
            "Entering an empty cell costs 1, and a numbered cell its number. # is a wall. g is the cost from S.".into(),
            format!(
                "Try neighbours in the order up, right, down, left{}.",
                match movement {
                    Movement::Four => String::new(),
                    Movement::Eight => format!("{diagonals} both cells beside it free"),
                    _ => format!("{diagonals} one cell beside it free"),
                }
            ),
            format!(
                "In each tick, take {}. Stop if it is G. Otherwise queue {}. An expanded cell is never queued again.",
                pseudocode::rule(contestant),
                contestant.algorithm.describe().queues,
            ),
        ];
        if contestant.algorithm.uses_heuristic() {
            let formula = contestant.heuristic.formula(movement);
            rules.push(format!(
                "For a cell r rows and c columns from G, h = {formula}."
            ));
        }
        let algorithm = contestant.algorithm;
        let on_h = algorithm.uses_weight() && contestant.ties == Ties::LowerH;
        rules.push(match algorithm.describe().sorted_by {
            None => "A cell's priority is its number of arrival. S is #1.".into(),
            Some(_) if !algorithm.requeues() => "Ties go to the cell queued first.".into(),
            Some(_) => format!(
                "Ties go to {}the entry queued first. Queueing a cell again makes a new entry.",
                if on_h { "the lower h, then to " } else { "" }
            ),
        });
        rules
    }
}
