//! Blocks of lines that have the maze's size: the order of expansion, a drawn path, or the maze again.

use std::collections::BTreeMap;
use std::ops::Range;

use pathrace::engine::{Cell, Grid, Ground, Maze, Movement};

use super::lists::{List, Place, Role};

/// Nobody prints a larger maze as a table.
const MOST_CELLS: usize = 40_000;

/// Adds the lists that the tables hold, and gives the tables' lines, counted from 1.
pub fn read(text: &str, maze: &Maze, lists: &mut Vec<List>) -> Vec<Range<u32>> {
    let (grid, mut tables, mut block) = (maze.grid(), Vec::new(), Vec::new());
    // The rows of a narrower maze could not be told from lines with a cell on each.
    if grid.cols() < 4 || grid.rows() < 2 || grid.area() > MOST_CELLS {
        return tables;
    }
    let mut lines = text
        .lines()
        .zip(1_u32..)
        .take(100 * grid.rows() + 2 * grid.area())
        .peekable();
    while let Some((line, number)) = lines.next() {
        let Some(row) = fields(line, grid.cols()) else {
            block.clear();
            continue;
        };
        block.push(row);
        if block.len() == grid.rows()
            && lines
                .peek()
                .is_none_or(|(next, _)| fields(next, grid.cols()).is_none())
            && tables.len() < 100
        {
            let (cells, lines) = (
                std::mem::take(&mut block).concat(),
                number + 1 - grid.rows() as u32..number + 1,
            );
            let mut by_text: BTreeMap<&str, Vec<Cell>> = BTreeMap::new();
            grid.cells()
                .zip(&cells)
                .for_each(|(cell, text)| by_text.entry(text).or_default().push(cell));
            let drawn = by_text
                .values()
                .filter_map(|marks| drawn_path(maze, marks))
                .map(|cells| (cells, Role::Path));
            let found: Vec<_> = order(&by_text, maze)
                .map(|cells| (cells, Role::Taken))
                .into_iter()
                .chain(drawn.take(1))
                .collect();
            if !found.is_empty() || cells.iter().any(|text| text.parse::<f64>().is_err()) {
                tables.push(lines.clone());
            }
            for (cells, role) in found {
                let items = cells
                    .iter()
                    .map(|cell| {
                        (
                            [cell.row.into(), cell.col.into()],
                            lines.start + u32::from(cell.row),
                        )
                    })
                    .collect();
                lists.push(List {
                    items,
                    role,
                    names_its_rows: true,
                    place: Place::Table,
                    ..List::default()
                });
            }
        }
    }
    tables
}

/// A line's fields, or else its characters, if there is one for each column.
fn fields(line: &str, cols: usize) -> Option<Vec<&str>> {
    let parts = line
        .split(|c: char| c.is_whitespace() || ",;|[]'\"".contains(c))
        .filter(|part| !part.is_empty());
    let parts: Vec<&str> = parts.take(cols + 1).collect();
    let letters = || {
        line.split_inclusive(|_| true)
            .take(cols + 1)
            .collect::<Vec<_>>()
    };
    let is_row = |row: &Vec<&str>| row.len() == cols && !line.contains(['(', ':', '=']);
    Some(parts)
        .filter(is_row)
        .or_else(|| Some(letters()).filter(|row| is_row(row) && !line.contains(',')))
}

/// The cells in the order of their numbers, if those count up from the start. A number that stands in
/// several cells is a filler.
fn order(by_text: &BTreeMap<&str, Vec<Cell>>, maze: &Maze) -> Option<Vec<Cell>> {
    let single = by_text.iter().filter_map(|(text, cells)| {
        Some((
            text.parse::<u32>().ok()?,
            *cells.first().filter(|_| cells.len() == 1)?,
        ))
    });
    let numbered: BTreeMap<u32, Cell> = single.collect();
    let (&first, &last) = numbered.keys().next().zip(numbered.keys().next_back())?;
    let counts_up =
        numbered.len() > 2 && first <= 2 && (last - first) as usize + 1 == numbered.len();
    counts_up
        .then(|| numbered.into_values().collect())
        .filter(|cells: &Vec<Cell>| {
            cells[0].row.abs_diff(maze.start().row) + cells[0].col.abs_diff(maze.start().col) <= 2
        })
}

/// The walk from the start to the goal through all these cells and no others, if there is one. Cells that
/// are all walls, or all of the ground, are the maze itself.
fn drawn_path(maze: &Maze, marks: &[Cell]) -> Option<Vec<Cell>> {
    let mut grid = Grid::new(maze.grid().rows(), maze.grid().cols()).ok()?;
    grid.cells().for_each(|cell| grid.set(cell, Ground::WALL));
    marks
        .iter()
        .chain(&[maze.start(), maze.goal()])
        .for_each(|&cell| grid.set(cell, Ground::PLAIN));
    let cells = grid
        .cells()
        .filter(|&cell| !grid.get(cell).is_wall())
        .count();
    let is_ground = |ground: Ground| {
        maze.grid()
            .cells()
            .filter(|&cell| ![maze.start(), maze.goal()].contains(&cell))
            .all(|cell| (maze.grid().get(cell) == ground) != grid.get(cell).is_wall())
    };
    if marks.len() < 2 || is_ground(Ground::PLAIN) || is_ground(Ground::WALL) {
        return None;
    }
    let drawing = Maze::new(grid, maze.start(), maze.goal()).ok()?;
    let walks = [Movement::Four, Movement::EightAny]
        .into_iter()
        .filter_map(|movement| drawing.cheapest_path(movement));
    walks
        .map(|path| path.cells().to_vec())
        .find(|walk| walk.len() == cells)
}
