//! Blocks of lines that have the maze's size: the order of expansion, a drawn path, or the maze again.

use std::collections::BTreeMap;
use std::ops::Range;

use pathrace::engine::{Cell, Grid, Ground, Maze, Movement};

use super::{Item, List, Place, Role};

/// Nobody prints a larger maze as a table.
const MOST_CELLS: usize = 40_000;
const MOST_TABLES: usize = 100;

/// The lists that the tables hold, and the lines that hold nothing else, counted from 1.
pub fn read(text: &str, maze: &Maze) -> (Vec<List>, Vec<Range<u32>>) {
    let (grid, mut lists, mut tables) = (maze.grid(), Vec::new(), Vec::new());
    if grid.area() > MOST_CELLS {
        return (lists, tables);
    }
    let lines = text
        .lines()
        .zip(1_u32..)
        .take(100 * grid.rows() + 2 * grid.area());
    let rows: Vec<_> = lines
        .flat_map(|(line, number)| {
            rows_on(line, grid)
                .into_iter()
                .map(move |row| (row, number))
        })
        .collect();
    // The rows of a narrow maze could not be told from lines with a cell on each.
    let is_table = |block: &&[(Option<Vec<&str>>, u32)]| {
        block[0].0.is_some()
            && block.len() == grid.rows()
            && grid.rows() > 1
            && (grid.cols() > 3 || block[0].1 == block[1].1)
    };
    let blocks = rows.chunk_by(|one, next| one.0.is_some() && next.0.is_some());
    for block in blocks.filter(is_table).take(MOST_TABLES) {
        let cells: Vec<&str> = block
            .iter()
            .flat_map(|(row, _)| row.iter().flatten().copied())
            .collect();
        let found = lists_in(&cells, maze);
        if !found.is_empty() || cells.iter().any(|text| text.parse::<f64>().is_err()) {
            tables.push(block[0].1..block[block.len() - 1].1 + 1);
        }
        let item = |cell: Cell| Item {
            pair: [cell.row.into(), cell.col.into()],
            line: block[usize::from(cell.row)].1,
            at: [cell.col.into(); 2],
        };
        lists.extend(found.into_iter().map(|(cells, role)| List {
            items: cells.into_iter().map(item).collect(),
            role,
            names_its_rows: true,
            place: Place::Grid,
            ..List::default()
        }));
    }
    (lists, tables)
}

/// The rows of a table that a line holds: all of them for `[[0, 1], [2, 3]]`, and otherwise one or None.
fn rows_on<'a>(line: &'a str, grid: &Grid) -> Vec<Option<Vec<&'a str>>> {
    let nested = line
        .find("[[")
        .zip(line.rfind("]]"))
        .and_then(|(first, last)| line.get(first..last));
    let rows = nested
        .into_iter()
        .flat_map(|inner| inner.split(']').take(grid.rows() + 1));
    let rows: Vec<_> = rows.map(|row| fields(row, grid.cols())).collect();
    match rows.len() == grid.rows() && rows.iter().all(Option::is_some) {
        // The ends keep it apart from a table on the next line.
        true => [vec![None], rows, vec![None]].concat(),
        false => vec![fields(line, grid.cols())],
    }
}

/// The order of expansion and the drawn path that a table's cells give.
fn lists_in(cells: &[&str], maze: &Maze) -> Vec<(Vec<Cell>, Role)> {
    let mut by_text: BTreeMap<&str, Vec<Cell>> = BTreeMap::new();
    for (cell, text) in maze.grid().cells().zip(cells) {
        by_text.entry(text).or_default().push(cell);
    }
    let order = order(&by_text, maze).map(|cells| (cells, Role::Taken));
    // In a list of cells, equal numbers may well line up.
    let is_numbers = cells.iter().all(|text| text.parse::<f64>().is_ok());
    let may_be_drawn = maze.grid().cols() > 3 || !is_numbers;
    let mut marks = by_text
        .values()
        .filter(|marks| may_be_drawn && marks.len() > 1);
    let drawn = marks
        .find_map(|marks| drawn_path(maze, marks))
        .map(|cells| (cells, Role::Path));
    order.into_iter().chain(drawn).collect()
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
        .map(|path| path.nodes().to_vec())
        .find(|walk| walk.len() == cells)
}
