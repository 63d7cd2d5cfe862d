//! What the symbols of a grid mean.

use super::{EMPTY, Row};
use crate::engine::{Cell, Grid, Ground, MAX_SIDE};
use crate::formats::{Error, ErrorKind};

/// An endpoint, and the line that gave it.
pub(super) type Located = (Cell, usize);

pub(super) struct Drawn {
    pub grid: Grid,
    pub start: Option<Located>,
    pub goal: Option<Located>,
}

pub(super) fn read(rows: &[Row], notices: &mut Vec<String>) -> Result<Drawn, Error> {
    let width = check_shape(rows)?;
    let one = meaning_of_one(rows, notices)?;
    let mut drawn = Drawn {
        grid: Grid::new(rows.len(), width)?,
        start: None,
        goal: None,
    };
    for (row, Row { line, symbols }) in (0..).zip(rows) {
        for (col, &symbol) in (0..).zip(symbols) {
            let cell = Cell::new(row, col);
            let ground = match symbol {
                b'#' => Ground::WALL,
                b'1' => one,
                _ => Ground::mud(symbol.wrapping_sub(b'0')).unwrap_or(Ground::PLAIN),
            };
            drawn.grid.set(cell, ground);
            let (name, end) = match symbol {
                b'S' => ("start", &mut drawn.start),
                b'G' => ("goal", &mut drawn.goal),
                _ => continue,
            };
            if let Some((_, first)) = end.replace((cell, *line)) {
                return Err(second(name, *line, first));
            }
        }
    }
    Ok(drawn)
}

/// The endpoint that the grid or a setting gives. Only one of them may.
pub(super) fn one_endpoint(
    name: &str,
    drawn: Option<Located>,
    stated: Option<Located>,
    grid: &Grid,
) -> Result<Option<Cell>, Error> {
    match (drawn, stated) {
        (Some((_, line)), Some((_, first))) => Err(second(name, line, first)),
        (_, Some((cell, line))) if grid.get(cell).is_wall() => Err(Error::at(
            ErrorKind::Endpoint,
            line,
            format!("the {name} {cell} is a wall or outside the maze"),
        )),
        _ => Ok(drawn.or(stated).map(|(cell, _)| cell)),
    }
}

fn second(name: &str, line: usize, first: usize) -> Error {
    Error::at(
        ErrorKind::Endpoint,
        line,
        format!("a second {name}; the first is on line {first}"),
    )
}

/// The width, if the rows make a rectangle within the limits.
fn check_shape(rows: &[Row]) -> Result<usize, Error> {
    let width = |row: &Row| row.symbols.len();
    if let Some(over) = rows
        .iter()
        .find(|row| width(row) > MAX_SIDE)
        .or(rows.get(MAX_SIDE))
    {
        return Err(Error::too_big(over.line));
    }
    let expected = match rows {
        [] => {
            return Err(Error::new(
                ErrorKind::NoMaze,
                "it holds no maze: expected rows of . # 2–9 S G",
            ));
        }
        // When the next two agree, it is the first row that is wrong.
        [_, second, third, ..] if width(second) == width(third) => width(second),
        [first, ..] => width(first),
    };
    match rows.iter().find(|row| width(row) != expected) {
        Some(row) => Err(Error::ragged(row.line, width(row), expected)),
        None => Ok(expected),
    }
}

/// `1` is a wall in a 0/1 matrix, and plain ground in a table of costs. Elsewhere it is refused.
fn meaning_of_one(rows: &[Row], notices: &mut Vec<String>) -> Result<Ground, Error> {
    let line_with = |symbols: &[u8]| {
        let has = |row: &&Row| symbols.iter().any(|symbol| row.symbols.contains(symbol));
        rows.iter().find(has).map(|row| row.line)
    };
    let (zero, one, dot) = (line_with(b"0"), line_with(b"1"), line_with(b"."));
    let priced = line_with(b"#23456789");
    match (zero, one) {
        (None, None) => Ok(Ground::WALL),
        (Some(zero), _) if dot.is_some() => Err(Error::at(
            ErrorKind::Symbol,
            zero,
            "“0” belongs in a 0/1 matrix, but this grid also has “.”",
        )),
        (Some(_), _) => {
            if let Some(line) = priced {
                return Err(Error::at(
                    ErrorKind::Symbol,
                    line,
                    "a 0/1 matrix may hold only 0, 1, S and G",
                ));
            }
            notices.push("Read as a 0/1 matrix: 1 is a wall, 0 is plain ground.".into());
            Ok(Ground::WALL)
        }
        (None, Some(_)) if priced.is_some() && line_with(&[b'.', EMPTY]).is_none() => {
            notices.push("Read as a table of costs: 1 is plain ground.".into());
            Ok(Ground::PLAIN)
        }
        (None, Some(one)) => Err(Error::at(
            ErrorKind::Symbol,
            one,
            "“1” could be a wall or plain ground here. Write # and . or use only 0 and 1",
        )),
    }
}
