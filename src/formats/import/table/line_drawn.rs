//! Mazes whose walls are lines between the rooms. Each wall and each post becomes a cell of its own,
//! so r rows of rooms make 2r + 1 rows of cells.

use super::builder::Row;
use super::drawn::characters;
use super::{Form, Notation, Sheet, Table, TableBuilder};
use crate::engine::MAX_SIDE;
use crate::formats::lines::TextLine;
use crate::formats::{Error, ErrorKind};

const WALL: &str = "#";
const FLOOR: &str = " ";

/// Reads a maze drawn with lines, or gives None if the text is not one.
pub(super) fn read(body: &[TextLine]) -> Result<Option<Sheet>, Error> {
    let Some(top) = body.first().filter(|_| body.len() > 1) else {
        return Ok(None);
    };
    let is_mostly = |test: fn(&str) -> bool| {
        let marks = || characters(top.start());
        marks().filter(|mark| test(mark)).count() * 3 > marks().count()
    };
    let has_underscores = is_mostly(|mark| mark == "_") && body[1].text.contains('|');
    if !has_underscores && !is_mostly(|mark| is_horizontal(mark) || mark == "+") {
        return Ok(None);
    }
    if let Some(over) = body
        .iter()
        .find(|line| line.raw.len() > 12 * MAX_SIDE)
        .or(body.get(MAX_SIDE))
    {
        return Err(Error::too_big(over.number));
    }
    let indent = body
        .iter()
        .map(|line| line.raw.chars().take_while(|c| c.is_whitespace()).count())
        .min();
    let mut marks = TableBuilder::new();
    for line in body {
        marks.push(
            line.number,
            characters(line.raw.trim_end()).skip(indent.unwrap_or(0)),
        )?;
    }
    let lines = lines_of(&marks);
    let (is_frame, has_rooms) = (
        is_frame(&lines),
        has_underscores || read_posts(&lines).is_some(),
    );
    let mut sheet = Sheet::new(marks, Notation::LineDrawn);
    match is_frame {
        true => sheet.guess.crop = [1; 4],
        false => sheet.guess.form = Form::Rooms,
    }
    Ok((is_frame || has_rooms).then_some(sheet))
}

/// The cells of a drawing of rooms.
pub(super) fn rooms(marks: &TableBuilder) -> Result<Table, Error> {
    let lines = lines_of(marks);
    let cells = match lines.first() {
        Some(top) if top.contains(&"_") => Some(read_underscores(&lines)),
        Some(top) if !top.is_empty() => read_posts(&lines),
        _ => None,
    };
    let mut builder = TableBuilder::new();
    for (nth, row) in cells.ok_or(Error::new(
        ErrorKind::NoMaze,
        "it has no evenly spaced lines between rooms",
    ))? {
        builder.push(marks.rows[nth].line, row.into_iter())?;
    }
    builder.finish(Notation::LineDrawn)
}

fn lines_of(marks: &TableBuilder) -> Vec<Vec<&str>> {
    let line = |row: &Row| {
        row.cells
            .iter()
            .map(|&cell| marks.name(cell))
            .filter(|mark| !mark.is_empty())
            .collect()
    };
    marks.rows.iter().map(line).collect()
}

/// Whether the only lines are those round the edge, so that a grid stands inside them.
fn is_frame(lines: &[Vec<&str>]) -> bool {
    let [top, inside @ .., bottom] = lines else {
        return false;
    };
    let is_rule = |line: &[&str]| {
        line.len() > 2
            && line[1..line.len() - 1]
                .iter()
                .all(|mark| is_horizontal(mark))
    };
    let is_row = |line: &Vec<&str>| match &line[..] {
        [left, cells @ .., right] => {
            is_vertical(left)
                && is_vertical(right)
                && !cells
                    .iter()
                    .any(|mark| is_horizontal(mark) || is_vertical(mark))
        }
        _ => false,
    };
    is_rule(top) && is_rule(bottom) && !inside.is_empty() && inside.iter().all(is_row)
}

fn is_horizontal(mark: &str) -> bool {
    ["-", "─", "━", "═"].contains(&mark)
}

fn is_vertical(mark: &str) -> bool {
    ["|", "│", "┃", "║"].contains(&mark)
}

/// Rows of cells, each with the index of the line that it came from.
type CellRows<'a> = Vec<(usize, Vec<&'a str>)>;

/// Reads `+--+`, `o---o` or box drawing: evenly spaced corner posts with walls or gaps between them.
fn read_posts<'a>(lines: &[Vec<&'a str>]) -> Option<CellRows<'a>> {
    let is_post = |mark: &str| {
        is_vertical(mark) || mark == "+" || ("┌".."▀").contains(&mark) && !is_horizontal(mark)
    };
    let top_posts = (0..)
        .zip(&lines[0])
        .filter(|(_, mark)| **mark == lines[0][0]);
    let posts = lines
        .iter()
        .flat_map(|line| (0..).zip(line).filter(|(_, mark)| is_post(mark)));
    let columns: Vec<usize> = posts.chain(top_posts).map(|(col, _)| col).collect();
    let pitch = (2..=6)
        .rev()
        .find(|pitch| columns.iter().all(|col| col % pitch == 0))?;
    let rooms = columns
        .iter()
        .max()
        .filter(|_| lines.iter().flatten().any(|mark| is_vertical(mark)))?
        / pitch;

    let has_posts = |line: &[&str]| {
        line.iter()
            .any(|&mark| is_horizontal(mark) || is_post(mark) && !is_vertical(mark))
            || line.iter().step_by(pitch).all(|mark| *mark == lines[0][0])
    };
    let row = |line: &Vec<&'a str>| {
        let (mut row, has_posts) = (Vec::new(), has_posts(line));
        for room in 0..=rooms {
            let mut marks = line.iter().copied().skip(room * pitch).take(pitch);
            row.push(match marks.next().unwrap_or(FLOOR) {
                mark if has_posts || is_vertical(mark) => WALL,
                mark => mark,
            });
            let between: Vec<&str> = marks.filter(|&mark| mark != FLOOR).collect();
            let letter = between.iter().copied().find(|mark| !is_horizontal(mark));
            row.push(letter.unwrap_or(if between.is_empty() { FLOOR } else { WALL }));
        }
        row.pop();
        row
    };
    Some(lines.iter().map(row).enumerate().collect())
}

/// Reads the `|_ _|` style, in which one line holds a row of rooms and the walls below them.
fn read_underscores<'a>(lines: &[Vec<&'a str>]) -> CellRows<'a> {
    let width = lines.iter().map(Vec::len).max().unwrap_or(0) | 1;
    let mut cells = Vec::new();
    for (nth, line) in lines.iter().enumerate() {
        let marks = || (0..width).map(|col| (col, line.get(col).copied().unwrap_or(FLOOR)));
        let room = |(_, mark)| match mark {
            "|" => WALL,
            "_" | "." => FLOOR,
            mark => mark,
        };
        let below = |(col, mark): (usize, &str)| {
            let is_wall = col % 2 == 0 || mark == "_";
            if is_wall { WALL } else { FLOOR }
        };
        if nth > 0 {
            cells.push((nth, marks().map(room).collect()));
        }
        cells.push((nth, marks().map(below).collect()));
    }
    cells
}
