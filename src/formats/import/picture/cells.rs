//! Chooses a picture's cells, and gives each the symbol of its pixels.

use super::{BRIGHTEST, GREEN, Picture, PixelBox, RED, UNKNOWN, lattice};
use crate::engine::{Grid, Ground, MAX_SIDE, count_areas};
use crate::formats::import::table::{Notation, Table, TableBuilder};
use crate::formats::{Draft, Error, Rules};

impl Picture {
    /// Its cells, as the symbols `dark`, `light`, `green`, `red` and `unknown`.
    pub fn draft(&self, rules: &Rules) -> Result<Draft, Error> {
        let table = self.table()?;
        let notice = "A small change of the threshold changes which parts are connected, so look closely at thin walls and narrow gaps.";
        let notices = self
            .is_fragile(&table)
            .then(|| notice.into())
            .into_iter()
            .collect();
        Draft::of_picture(table, self.is_from_cs50, rules, notices)
    }

    fn table(&self) -> Result<Table, Error> {
        let keeps_thin_walls = self.lattice.is_none()
            && self.cell_size > 1
            && self.cell_size == self.least_cell_size();
        // A line between rooms is somewhere in its span, so all of that is looked at.
        let is_line = |nth: usize| self.has_rooms && nth.is_multiple_of(2);
        let [columns, rows] = self.spans().map(|spans| {
            let sampled = |(nth, span)| match self.lattice.is_some() && !is_line(nth) {
                true => lattice::middle(&span),
                false => span,
            };
            spans
                .into_iter()
                .enumerate()
                .map(sampled)
                .collect::<Vec<_>>()
        });
        let mut builder = TableBuilder::new();
        for (row, band) in rows.iter().enumerate() {
            let symbol = |col: usize| match (is_line(row), is_line(col)) {
                (true, true) => "dark",
                (across, down) => self.symbol(
                    [columns[col].clone(), band.clone()],
                    keeps_thin_walls || across || down,
                ),
            };
            builder.push(0, (0..columns.len()).map(symbol))?;
        }
        builder.finish(Notation::Picture)
    }

    /// Whether a threshold a little higher or lower gives another number of separate regions.
    fn is_fragile(&self, table: &Table) -> bool {
        const NUDGE: u8 = 12;
        let nudged = [
            self.threshold.saturating_sub(NUDGE),
            self.threshold.saturating_add(NUDGE).min(BRIGHTEST),
        ];
        let differs = |threshold| {
            Self {
                threshold,
                ..self.clone()
            }
            .table()
            .is_ok_and(|other| other != *table && regions(&other) != regions(table))
        };
        self.pixels
            .iter()
            .any(|tone| (nudged[0]..nudged[1]).contains(tone))
            && nudged.into_iter().any(differs)
    }

    /// Cells of whole pixels are taken as they are, unless the edges show much larger ones.
    pub(super) fn find_cells(&mut self) {
        self.lattice = None;
        self.set_threshold(self.threshold);
        if self.has_rooms {
            return match lattice::of_rooms(self) {
                Some(lattice) => self.set_lattice(lattice),
                None => self.set_cell_counts([4, 4]),
            };
        }
        // In ROS's own maps, each pixel is a cell.
        if self.unknown == Some(UNKNOWN) {
            return self.set_cell_size(1);
        }
        self.set_cell_size(self.whole_cell_size());
        if let Some(lattice) = lattice::find(self, (2.5 * self.cell_size as f64).max(3.0)) {
            self.set_lattice(lattice);
        }
    }

    pub(super) fn set_lattice(&mut self, lattice: [Vec<usize>; 2]) {
        let (across, count) = (&lattice[0], lattice[0].len() - 1);
        self.cell_size = (across[count] - across[0] + count / 2) / count;
        self.lattice = Some(match self.has_rooms {
            true => [0, 1].map(|axis| lattice::widened(&lattice[axis], &self.outer[axis])),
            false => lattice,
        });
    }

    pub(super) fn least_cell_size(&self) -> usize {
        let least = |axis: usize| match self.outer[axis].len() {
            ..=MAX_SIDE => 1,
            _ => self.inner[axis].len().div_ceil(MAX_SIDE - 2),
        };
        least(0).max(least(1))
    }

    /// How often the shade changes just before each column and each row of an area.
    pub(super) fn edges(&self, [columns, rows]: &PixelBox) -> [Vec<usize>; 2] {
        let mut edges = [vec![0_usize; columns.len()], vec![0; rows.len()]];
        for y in rows.clone() {
            let row = self.row(y, columns);
            let above = self.row(y.saturating_sub(1).max(rows.start), columns);
            for x in 0..row.len() {
                edges[0][x] +=
                    usize::from(self.shade(row[x]) != self.shade(row[x.saturating_sub(1)]));
                edges[1][y - rows.start] += usize::from(self.shade(row[x]) != self.shade(above[x]));
            }
        }
        edges
    }

    /// The largest cell size that puts at least 95% of the changes of shade on cell edges.
    fn whole_cell_size(&self) -> usize {
        let ([columns, rows], edges) = (&self.inner, self.edges(&self.inner));
        let all: usize = edges.iter().flatten().sum();
        let walls = (0..2).flat_map(|axis| {
            [
                self.inner[axis].start - self.outer[axis].start,
                self.outer[axis].end - self.inner[axis].end,
            ]
        });
        let thinnest_wall = walls
            .filter(|&thickness| thickness > 0)
            .min()
            .unwrap_or(usize::MAX);
        let fits = |&size: &usize| {
            let on_edges: usize = edges
                .iter()
                .flat_map(|counts| counts.iter().step_by(size))
                .sum();
            columns.len() % size == 0 && rows.len() % size == 0 && on_edges * 20 >= all * 19
        };
        let largest = if all == 0 {
            1
        } else {
            thinnest_wall.min(columns.len()).min(rows.len())
        };
        (2..=largest).rev().find(fits).unwrap_or(1)
    }

    fn symbol(&self, [columns, rows]: PixelBox, keeps_thin_walls: bool) -> &'static str {
        let (mut dark, mut unknown, mut green, mut red) = (0, 0, 0, 0);
        for &tone in rows.clone().flat_map(|y| self.row(y, &columns)) {
            dark += usize::from(self.is_dark(tone));
            unknown += usize::from(Some(tone) == self.unknown);
            green += usize::from(tone == GREEN);
            red += usize::from(tone == RED);
        }
        let all = columns.len() * rows.len();
        let is_dark = dark * 2 > all || keeps_thin_walls && dark >= columns.len().min(rows.len());
        match is_dark {
            true if unknown * 2 > dark => "unknown",
            true => "dark",
            false if green * 8 > all => "green",
            false if red * 8 > all => "red",
            false => "light",
        }
    }
}

/// How many separate regions its light cells make.
fn regions(table: &Table) -> Option<usize> {
    let mut grid = Grid::new(table.rows(), table.cols()).ok()?;
    for cell in grid.cells() {
        if ["dark", "unknown"].contains(&table.get(cell)?.text.as_str()) {
            grid.set(cell, Ground::WALL);
        }
    }
    Some(count_areas(&grid))
}
