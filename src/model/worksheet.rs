//! A trace as a table: on paper with its rules, or whole as CSV.

use pathrace::engine::{Algorithm, Cell, Heuristic, Movement, Ties, Trace};

use super::words::{self, Table, amount, counted, csv_line, row};
use super::{Model, inspect, pseudocode};

/// What fits a page: the maze's sides, and the ticks that a student is asked for.
const MOST_CELLS_A_SIDE: usize = 41;
const MOST_TICKS: usize = 40;
const HEADINGS: [&str; 6] = ["tick", "cell", "g", "h", "priority", "cells queued"];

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
        let (panel, grid) = (self.view.subject, self.maze().grid());
        let contestant = self.rules().panels[panel];
        let classic = Algorithm::CLASSIC.contains(&contestant.algorithm);
        let trace = self.race.trace(panel).filter(|_| classic);
        if grid.rows().max(grid.cols()) > MOST_CELLS_A_SIDE {
            return Err("A worksheet needs a maze of at most 41 cells a side.");
        }
        let trace = trace
            .ok_or("Worksheets are for BFS, Dijkstra, Greedy and A*. Choose one beside Search.")?;
        let name = words::algorithm(contestant.algorithm);
        let ticks = trace.ticks().min(MOST_TICKS);

        let mut key = vec![row(&HEADINGS)];
        key.extend((1..=ticks).filter_map(|tick| trace_row(trace, tick, |cell| cell.to_string())));
        // Spare rows, so that the table does not tell how long the search takes.
        let rows = ticks.next_multiple_of(10);
        let mut blank = vec![row(&HEADINGS)];
        blank.extend((1..=rows).map(|tick| row(&[&tick.to_string(), "", "", "", "", ""])));

        let ending = match self.race.path(panel, usize::MAX) {
            Some(path) => format!(
                "a path of {} that costs {}",
                counted(path.steps(), "step"),
                amount(path.cost())
            ),
            None => "no path".into(),
        };
        Ok(Worksheet {
            title: match self.about().title.as_str() {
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

    /// Every tick of the subject's search. Cells read `r4c7`: a spreadsheet takes `(4,7)` for a number.
    pub fn trace_csv(&self) -> Option<String> {
        let trace = self
            .race
            .trace(self.view.subject)
            .filter(|it| it.search().is_finished())?;
        let mut csv = csv_line(&row(&HEADINGS));
        for tick in 1..=trace.ticks() {
            let mut fields = trace_row(trace, tick, |cell| format!("r{}c{}", cell.row, cell.col))?;
            fields[4].retain(|c| c != '#');
            csv += &csv_line(&fields);
        }
        Some(csv)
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
        let (contestant, movement) = (
            self.rules().panels[self.view.subject],
            self.rules().movement,
        );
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
                pseudocode::queueing(contestant.algorithm),
            ),
        ];
        if contestant.algorithm.uses_heuristic() {
            let formula = match contestant.heuristic.under(movement) {
                Heuristic::Manhattan => "r + c",
                Heuristic::Euclidean => "√(r² + c²)",
                Heuristic::Chebyshev => "max(r, c)",
                _ => "√2 × min(r, c) + |r − c|",
            };
            rules.push(format!(
                "For a cell r rows and c columns from G, h = {formula}."
            ));
        }
        rules.push(match contestant.algorithm {
            Algorithm::Bfs => "A cell's priority is its number of arrival. S is #1.".into(),
            Algorithm::AStar if contestant.ties == Ties::LowerH => {
                "Ties go to the lower h, then to the entry queued first. Queueing a cell again makes a new entry.".into()
            }
            Algorithm::Greedy => "Ties go to the cell queued first.".into(),
            _ => "Ties go to the entry queued first. Queueing a cell again makes a new entry.".into(),
        });
        rules
    }
}

fn trace_row(trace: &Trace, tick: usize, spell: fn(Cell) -> String) -> Option<Vec<String>> {
    let step = trace.step(tick)?;
    let [g, h, priority] = inspect::numbers(&trace.visit(step.cell, step.side, tick)?);
    let queued: Vec<String> = trace.queued_in(tick).iter().copied().map(spell).collect();
    Some(vec![
        tick.to_string(),
        spell(step.cell),
        g,
        h,
        priority,
        queued.join(" "),
    ])
}
