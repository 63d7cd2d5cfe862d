//! The ways to read a grid's walls and its numbered endpoints, and the evidence against each.

use crate::engine::{Cell, Grid, Maze, Movement, count_areas};
use crate::formats::import::choice::choose;
use crate::formats::import::ends::Ends;
use crate::formats::{Legend, Meaning, Question, Table, Topic};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Convention {
    /// Whether walls and floor are the other way round than usual.
    pub is_inverted: bool,
    pub is_column_first: bool,
    pub counts_from_one: bool,
}

/// How much each kind of evidence counts against a reading.
const END_ON_A_WALL: u8 = 16;
const TEXT_SAYS_OTHERWISE: u8 = 4;
const OUTER_WALL_IS_FLOOR: u8 = 2;
const NO_WAY: u8 = 2;
const FLOOR_IN_PIECES: u8 = 2;
/// Where nothing speaks against it, 1 stays the wall. And languages that count from 1 put the row first.
const UNUSUAL: u8 = 1;

pub struct Conventions<'a> {
    pub table: &'a Table,
    pub legend: &'a Legend,
    /// The one that is assumed, or that the answers give.
    pub usual: Convention,
    /// Whether the text says in words that 1 is the floor, or that it is not.
    pub is_one_the_floor: Option<bool>,
    /// Which of its three choices are still open.
    pub open: [bool; 3],
    /// The endpoints that symbols, settings or a person give, which no convention moves.
    pub fixed: Ends,
    /// The cells that the numbered endpoints stand for under a convention.
    pub numbered: &'a dyn Fn(Convention) -> Ends,
}

impl Conventions<'_> {
    /// The likeliest, with a question about each choice that another survivor, or the usual one, makes otherwise.
    pub fn choose(&self, questions: &mut Vec<Question>) -> Convention {
        let flips = (0..8_u8).map(|bits| [4, 1, 2].map(|bit| bits & bit > 0));
        let all = flips
            .filter(|flips| (0..3).all(|nth| self.open[nth] || !flips[nth]))
            .map(|[walls, axes, base]| Convention {
                is_inverted: walls,
                is_column_first: self.usual.is_column_first ^ axes,
                counts_from_one: self.usual.counts_from_one ^ base,
            });
        let problem = |it: &Convention| (it.is_inverted, (self.numbered)(*it));
        let mut readings: Vec<(Convention, u8)> = Vec::new();
        let is_lone = self.open == [false; 3] && (self.numbered)(self.usual) == [None; 2];
        for next in all.filter(|_| !is_lone) {
            if readings
                .iter()
                .all(|(old, _)| problem(old) != problem(&next))
            {
                readings.push((next, self.evidence(next)));
            }
        }
        let is_blocked = readings
            .iter()
            .all(|&(_, evidence)| evidence >= END_ON_A_WALL)
            && !readings.is_empty();
        let Some((best, rival)) = choose(readings, |_, _| false).filter(|_| !is_blocked) else {
            return self.usual;
        };
        let differs = |choice: fn(&Convention) -> bool| {
            rival
                .iter()
                .chain([&self.usual])
                .any(|other| choice(other) != choice(&best))
        };
        let mut ask = |topic, is_asked: bool, cause: &str| {
            questions.extend(is_asked.then(|| Question::new(topic, None, cause)))
        };
        ask(
            Topic::Legend,
            differs(|it| it.is_inverted),
            "1 may be the floor here and 0 the wall, since the file fits that as well or better",
        );
        ask(
            Topic::Axes,
            differs(|it| it.is_column_first),
            "the numbers of its endpoints could be row and column, or x and y",
        );
        ask(
            Topic::Counting,
            differs(|it| it.counts_from_one),
            "its endpoints could be counted from 0 or from 1",
        );
        best
    }

    fn evidence(&self, convention: Convention) -> u8 {
        let mut legend = self.legend.clone();
        if convention.is_inverted {
            legend.invert();
        }
        let numbered = (self.numbered)(convention);
        let ends = [0, 1].map(|end| self.fixed[end].or(numbered[end]));
        let is_wall = |cell: Cell| {
            self.table
                .get(cell)
                .is_none_or(|symbol| legend.get(&symbol.text) == Some(Meaning::WALL))
        };
        let Some(grid) = (!ends.into_iter().flatten().any(is_wall))
            .then(|| legend.grid(self.table).ok())
            .flatten()
        else {
            return END_ON_A_WALL;
        };
        let outer = self.outer_wall().map(|cell| grid.get(cell).is_wall());
        let corners = [
            Cell::new(0, 0),
            self.table.cell_at(self.table.cells().len() - 1),
        ];
        let has_no_way = match ends {
            [Some(start), Some(goal)] => !is_connected(&grid, [start, goal]),
            // Without endpoints or an outer wall, a maze usually leads from corner to corner.
            _ => outer.is_none() && !is_connected(&grid, corners),
        };
        // One wall across an open field makes two pieces, and is a fair maze with no path.
        let is_in_pieces =
            ends == [None; 2] && count_areas(&grid) > 1 + usize::from(!is_wall(corners[0]));
        let one_is_floor = legend.get("1").map(|meaning| meaning != Meaning::WALL);
        let weights = [
            (
                one_is_floor
                    .zip(self.is_one_the_floor)
                    .is_some_and(|(read, told)| read != told),
                TEXT_SAYS_OTHERWISE,
            ),
            (outer == Some(false), OUTER_WALL_IS_FLOOR),
            (has_no_way, NO_WAY),
            (is_in_pieces, FLOOR_IN_PIECES),
            (
                convention.is_column_first && convention.counts_from_one,
                UNUSUAL,
            ),
            (convention.is_inverted && numbered == [None; 2], UNUSUAL),
        ];
        weights
            .iter()
            .map(|&(holds, weight)| u8::from(holds) * weight)
            .sum()
    }

    /// A cell of the outer wall, if one symbol lines the border but for a few gaps, and much of the ring inside
    /// that is another.
    fn outer_wall(&self) -> Option<Cell> {
        let (table, corner) = (self.table, Cell::new(0, 0));
        let (rows, cols, border) = (table.rows() as u16, table.cols() as u16, table.border());
        let is_other = |cell: &Cell| table.get(*cell) != table.get(corner);
        let gaps = border
            .iter()
            .map(|&place| table.cell_at(place))
            .filter(is_other)
            .count();
        let most_gaps = if rows.min(cols) < 5 {
            0
        } else {
            2.max(border.len() / 20)
        };
        (self.open[0] && rows.min(cols) > 2 && gaps <= most_gaps).then_some(())?;
        let inward = |&place: &usize| {
            Cell::new(
                table.cell_at(place).row.clamp(1, rows - 2),
                table.cell_at(place).col.clamp(1, cols - 2),
            )
        };
        (border.iter().map(inward).filter(is_other).count() * 5 >= border.len() * 2)
            .then_some(corner)
    }
}

fn is_connected(grid: &Grid, [start, goal]: [Cell; 2]) -> bool {
    let is_free = |cell| !grid.get(cell).is_wall();
    is_free(start)
        && is_free(goal)
        && Maze::new(grid.clone(), start, goal)
            .is_ok_and(|maze| maze.cheapest_path(Movement::Four).is_some())
}
