//! Mazes that are given as lists: of their walls, or of their rooms.

use super::builder::Row;
use super::{Notation, Table, TableBuilder};
use crate::engine::MAX_SIDE;
use crate::formats::ends::Ends;
use crate::formats::{Error, ErrorKind};

/// Each side's name, and the step through it.
const SIDES: [(&str, [isize; 2]); 4] = [
    ("east", [0, 1]),
    ("west", [0, -1]),
    ("north", [-1, 0]),
    ("south", [1, 0]),
];

/// The order in which some headings name the four sides of a room, if they do.
pub(in crate::formats) fn sides_in<'a>(
    headings: impl Iterator<Item = &'a str>,
) -> Option<[[isize; 2]; 4]> {
    let side = |heading: &str| {
        let word = heading.trim_matches([' ', '"']);
        SIDES.into_iter().find(|(name, _)| {
            name.eq_ignore_ascii_case(word) || name[..1].eq_ignore_ascii_case(word)
        })
    };
    let steps: [_; 4] = headings
        .filter_map(side)
        .map(|side| side.1)
        .collect::<Vec<_>>()
        .try_into()
        .ok()?;
    SIDES
        .iter()
        .all(|side| steps.contains(&side.1))
        .then_some(steps)
}

/// Rooms with their open sides, as pyamaze saves them. It searches from the last room to the first.
pub(super) fn open_sides(sheet: &TableBuilder) -> Result<Table, Error> {
    let headings = |row: &Row| sides_in(row.cells.iter().map(|&cell| sheet.name(cell)));
    let sides = sheet
        .rows
        .iter()
        .take(5)
        .find_map(headings)
        .unwrap_or(SIDES.map(|side| side.1));
    let mut rooms = rows_of::<6>(sheet, "a room's row, its column and four sides")?;
    let first_heading = sheet
        .rows
        .first()
        .and_then(|row| row.cells.first())
        .map(|&cell| sheet.name(cell).to_lowercase());
    if first_heading.is_some_and(|word| word == "x" || word.starts_with("col")) {
        rooms.iter_mut().for_each(|room| room.swap(0, 1));
    }
    let least = |axis: usize| rooms.iter().map(|room| room[axis]).min().unwrap_or(0);
    let corner = [least(0), least(1)];
    let place = |room: &[usize; 6]| [0, 1].map(|axis| 2 * (room[axis] - corner[axis]) + 1);
    let size = [0, 1].map(|axis| {
        rooms
            .iter()
            .map(|room| place(room)[axis] + 2)
            .max()
            .unwrap_or(0)
    });
    let mut marks = Vec::new();
    for room in &rooms {
        let open = sides
            .iter()
            .zip(&room[2..])
            .filter(|(_, is_open)| **is_open != 0)
            .map(|(step, _)| *step);
        marks.extend(open.chain([[0, 0]]).map(|step| {
            (
                [0, 1].map(|axis| place(room)[axis].wrapping_add_signed(step[axis])),
                ".",
            )
        }));
    }
    let places = || rooms.iter().map(place);
    marks.extend(
        places()
            .max()
            .zip(Some("S"))
            .into_iter()
            .chain(places().min().zip(Some("G"))),
    );
    draw(size, "#", marks)
}

/// The maze is just large enough for its walls and its endpoints.
pub(super) fn wall_cells(sheet: &TableBuilder, ends: Ends) -> Result<Table, Error> {
    let walls = rows_of::<2>(sheet, "a wall's row and its column")?;
    let ends = ends
        .into_iter()
        .flatten()
        .map(|end| [end.row, end.col].map(usize::from));
    let size = [0, 1].map(|axis| {
        walls
            .iter()
            .copied()
            .chain(ends.clone())
            .map(|cell| cell[axis] + 1)
            .max()
            .unwrap_or(0)
    });
    draw(
        size,
        ".",
        walls.into_iter().map(|wall| (wall, "#")).collect(),
    )
}

/// The rows that hold just so many whole numbers.
fn rows_of<const COUNT: usize>(
    sheet: &TableBuilder,
    what: &str,
) -> Result<Vec<[usize; COUNT]>, Error> {
    let numbers = |row: &Row| {
        let words = row
            .cells
            .iter()
            .flat_map(|&cell| sheet.name(cell).split(|c: char| !c.is_ascii_digit()));
        words
            .filter_map(|word| word.parse::<u16>().ok())
            .map(usize::from)
            .collect::<Vec<_>>()
            .try_into()
            .ok()
    };
    let rows: Vec<_> = sheet.rows.iter().filter_map(numbers).collect();
    match rows.is_empty() {
        true => Err(Error::new(
            ErrorKind::NoMaze,
            format!("no line holds {what}"),
        )),
        false => Ok(rows),
    }
}

fn draw(
    [rows, cols]: [usize; 2],
    ground: &str,
    marks: Vec<([usize; 2], &str)>,
) -> Result<Table, Error> {
    if rows.max(cols) > MAX_SIDE {
        return Err(crate::engine::Error::Size.into());
    }
    let (mut cells, mut builder) = (vec![ground; rows * cols], TableBuilder::new());
    for ([row, col], symbol) in marks {
        cells[row * cols + col] = symbol;
    }
    cells
        .chunks(cols)
        .try_for_each(|row| builder.push(0, row.iter().copied()))?;
    builder.finish(Notation::Listed)
}
