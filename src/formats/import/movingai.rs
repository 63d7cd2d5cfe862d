//! The `.map` and `.scen` files of the Moving AI Lab's grid benchmarks.
//!
//! Their published lengths hold under [`Movement::Eight`](crate::engine::Movement::Eight).

use std::fmt;

use crate::engine::{Cell, Grid, Ground, MAX_SIDE, Maze};
use crate::formats::error::quoted;
use crate::formats::lines::{TextLine, lines};
use crate::formats::number::{self, is_number};
use crate::formats::{Error, ErrorKind};

/// The routes of a `.scen` file, all on one map.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenarios {
    map: MapName,
    first_line: usize,
    routes: Vec<Route>,
}

#[derive(Clone, Debug, PartialEq)]
struct MapName {
    /// The file's name without its folder, because real scenario files often give the wrong folder.
    file: String,
    width: usize,
    height: usize,
}

/// One row of a `.scen` file. Either end may be on a wall: real files have such rows.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Route {
    /// Where it begins.
    pub start: Cell,
    /// Where it ends.
    pub goal: Cell,
    /// The published length, or none where the file says that there is no path.
    pub length: Option<f64>,
}

impl Route {
    /// Whether a cost, or the lack of a path, agrees with the published length as it was rounded.
    pub fn agrees_with(&self, cost: Option<f64>) -> bool {
        match (self.length, cost) {
            (Some(length), Some(cost)) => (length - cost).abs() <= 0.0051,
            (length, cost) => length.is_none() && cost.is_none(),
        }
    }
}

impl Scenarios {
    /// The routes in the file's order. There is at least one.
    pub fn routes(&self) -> &[Route] {
        &self.routes
    }

    /// Checks that the routes are for this grid, and for the file that it came from if that is known.
    pub fn check(&self, grid: &Grid, file_name: Option<&str>) -> Result<(), Error> {
        let MapName {
            file,
            width,
            height,
        } = &self.map;
        let other = if (*height, *width) != (grid.rows(), grid.cols()) {
            format!("this maze is {}×{}", grid.cols(), grid.rows())
        } else if let Some(name) = file_name.filter(|name| stem(name) != stem(file)) {
            format!("this map is {}", quoted(name))
        } else {
            return Ok(());
        };
        let cause = format!(
            "the routes are for {} ({width}×{height}), but {other}",
            quoted(file)
        );
        Err(Error::at(ErrorKind::OtherMap, self.first_line, cause))
    }
}

/// As a `.scen` file, with every route in bucket 0.
impl fmt::Display for Scenarios {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let MapName {
            file,
            width,
            height,
        } = &self.map;
        writeln!(f, "version 1")?;
        for Route {
            start,
            goal,
            length,
        } in &self.routes
        {
            let [start, goal] = [start, goal].map(|end| format!("{}\t{}", end.col, end.row));
            let length = length.unwrap_or(0.0);
            writeln!(f, "0\t{file}\t{width}\t{height}\t{start}\t{goal}\t{length}")?;
        }
        Ok(())
    }
}

/// `Arena (1).map.txt` and `arena.map` are both `arena`.
fn stem(file: &str) -> String {
    let name = file.split(['.', '(']).next().unwrap_or(file);
    name.trim().to_ascii_lowercase()
}

/// Reads a `.map`. `.`, `G` and `S` are plain ground; `@`, `O`, `T` and `W` are walls.
pub fn read_map(text: &str) -> Result<Maze, Error> {
    Ok(Maze::placing(read_ground(text, b".GS")?, None, None)?)
}

/// The maze for routes with both ends on water: `W` is plain ground, and all else is wall. None if
/// the text is not a map with water.
pub fn read_water(text: &str) -> Option<Maze> {
    // The header's "width" always has one w, so a map without a second has no water to read.
    memchr::memchr2_iter(b'W', b'w', text.as_bytes()).nth(1)?;
    Maze::placing(read_ground(text, b"W").ok()?, None, None).ok()
}

fn read_ground(text: &str, free: &[u8]) -> Result<Grid, Error> {
    let mut lines = lines(text).filter(|line| !line.text.trim().is_empty());
    let (mut grid, mut last_line) = read_map_header(&mut lines)?;
    let rows = grid.rows();
    for row in 0..rows {
        let Some(TextLine { number, text, .. }) = lines.next() else {
            let cause = format!("the map ends after {row} of its {rows} rows");
            return Err(Error::at(ErrorKind::Malformed, last_line, cause));
        };
        read_row(text.trim(), number, free, grid.row_mut(row as u16))?;
        last_line = number;
    }
    if let Some(extra) = lines.next() {
        let cause = format!("the map has more rows than its height of {rows}");
        return Err(Error::at(ErrorKind::Malformed, extra.number, cause));
    }
    Ok(grid)
}

#[inline(never)]
fn read_row(text: &str, line: usize, free: &[u8], row: &mut [Ground]) -> Result<(), Error> {
    let mut meanings = [None; 256];
    for symbol in *b".GS@OTW" {
        let is_free = free.contains(&symbol);
        let ground = if is_free { Ground::PLAIN } else { Ground::WALL };
        meanings[usize::from(symbol)] = Some(ground);
        meanings[usize::from(symbol.to_ascii_lowercase())] = Some(ground);
    }
    for (col, symbol) in text.bytes().enumerate() {
        let Some(ground) = meanings[usize::from(symbol)] else {
            let stray: String = text[col..].chars().take(1).collect();
            return Err(Error::unknown_symbol(col, &stray, ". G S @ O T W").on(Some(line)));
        };
        row.get_mut(col).into_iter().for_each(|cell| *cell = ground);
    }
    if text.len() == row.len() {
        Ok(())
    } else {
        Err(Error::ragged(line, text.len(), row.len()))
    }
}

/// A blank grid of the stated size, and the number of the line `map`.
fn read_map_header<'a>(
    lines: &mut impl Iterator<Item = TextLine<'a>>,
) -> Result<(Grid, usize), Error> {
    let (mut height, mut width, mut last_line) = (None, None, 1);
    for TextLine { number, text, .. } in lines.take(HEADER_LINES) {
        let side = |value: &str| match value.parse::<u64>() {
            Ok(side) if side > MAX_SIDE as u64 => Err(Error::too_big(number)),
            Ok(side) if side > 0 => Ok(Some(side as usize)),
            _ => Err(Error::at(
                ErrorKind::Setting,
                number,
                format!("{} is not a size", quoted(value)),
            )),
        };
        let (key, value) = first_word(text);
        match key.as_str() {
            "type" if !value.eq_ignore_ascii_case("octile") => {
                let cause = format!(
                    "maps of type {} are another format; only “octile” is read",
                    quoted(value)
                );
                return Err(Error::at(ErrorKind::Unsupported, number, cause));
            }
            "height" => height = side(value)?,
            "width" => width = side(value)?,
            "map" if value.is_empty() => {
                let missing = || {
                    Error::at(
                        ErrorKind::Malformed,
                        number,
                        "a height and a width must come before the map",
                    )
                };
                let (rows, cols) = height.zip(width).ok_or_else(missing)?;
                return Ok((Grid::new(rows, cols)?, number));
            }
            _ => continue,
        }
        last_line = number;
    }
    Err(Error::at(
        ErrorKind::Malformed,
        last_line + 1,
        "the line “map” is missing",
    ))
}

/// Reads a `.scen`. A row is: bucket, map, width, height, start x and y, goal x and y, length.
pub fn read_scenarios(text: &str) -> Result<Scenarios, Error> {
    let mut rows = lines(text).filter(|line| !line.text.trim_matches([',', ';', '\t']).is_empty());
    if let Some(version) = rows.clone().take(HEADER_LINES).position(is_version) {
        rows.nth(version);
    }
    let mut read: Option<Scenarios> = None;
    for line in rows {
        let (map, route) = read_route(line)?;
        let scenarios = read.get_or_insert_with(|| Scenarios {
            map: map.clone(),
            first_line: line.number,
            routes: Vec::new(),
        });
        if map != scenarios.map {
            return Err(Error::at(
                ErrorKind::OtherMap,
                line.number,
                "this route is for another map than the first",
            ));
        }
        scenarios.routes.push(route);
    }
    read.ok_or_else(|| Error::new(ErrorKind::NoMaze, "the scenario file has no routes"))
}

fn read_route(TextLine { number, text, .. }: TextLine) -> Result<(MapName, Route), Error> {
    let fail = |cause: String| Error::at(ErrorKind::Malformed, number, cause);
    let separator = ['\t', ';', ',']
        .into_iter()
        .find(|&separator| text.matches(separator).nth(1).is_some());
    let fields: Vec<&str> = (text.split(separator.unwrap_or(' ')).map(str::trim))
        .filter(|field| !field.is_empty())
        .take(10)
        .collect();
    let [_bucket, map, ref numbers @ .., length] = fields[..] else {
        return Err(fail(NINE_FIELDS.into()));
    };
    let numbers: [&str; 6] = numbers.try_into().map_err(|_| fail(NINE_FIELDS.into()))?;
    let not_a_number =
        |field: &str| fail(format!("{} is not a number that fits here", quoted(field)));
    let [width, height, x0, y0, x1, y1] =
        numbers.map(|field| field.parse::<u16>().map_err(|_| not_a_number(field)));
    let (width, height) = (width?, height?);
    let (start, goal) = (Cell::new(y0?, x0?), Cell::new(y1?, x1?));
    if start.col.max(goal.col) >= width || start.row.max(goal.row) >= height {
        return Err(fail(format!(
            "an end of this route is outside the {width}×{height} map"
        )));
    }
    let length = number::number(length)
        .filter(|&length| length >= 0.0)
        .ok_or_else(|| not_a_number(length))?;
    let map = MapName {
        file: map.rsplit(['/', '\\']).next().unwrap_or(map).into(),
        width: width.into(),
        height: height.into(),
    };
    let length = (length > 0.0 || start == goal).then_some(length);
    Ok((
        map,
        Route {
            start,
            goal,
            length,
        },
    ))
}

const NINE_FIELDS: &str =
    "a route has nine fields: bucket, map, width, height, start x and y, goal x and y, and length";

/// How far down a header may reach, with room for a title above it.
pub(in crate::formats) const HEADER_LINES: usize = 8;

pub(in crate::formats) fn is_map(text: &str) -> bool {
    let keys = lines(text)
        .take(HEADER_LINES)
        .filter(|line| !line.text.contains(['=', '(', '[', '{']))
        .map(|line| first_word(line.text).0);
    let header = keys.filter(|key| ["type", "height", "width", "map"].contains(&key.as_str()));
    header.count() >= 2
}

pub(in crate::formats) fn is_scenarios(text: &str) -> bool {
    let names_a_map = |line: TextLine| read_route(line).is_ok_and(|(map, _)| map.file.len() > 3);
    // A maze titled "Version 2" has a version line too, but no route or map file after it.
    let mut after_version = lines(text)
        .take(HEADER_LINES)
        .skip_while(|&line| !is_version(line));
    lines(text).take(HEADER_LINES).any(names_a_map)
        || after_version.next().is_some()
            && after_version
                .next()
                .is_none_or(|line| line.text.contains(".map"))
}

fn is_version(line: TextLine) -> bool {
    let (key, value) = first_word(line.text);
    key == "version" && is_number(value)
}

/// The first word in lower case, if it is short, and the rest of the line.
fn first_word(line: &str) -> (String, &str) {
    let gap = |c: char| c.is_whitespace() || c == ',' || c == ';';
    let line = line.trim_matches(gap);
    let (key, value) = line.split_once(gap).unwrap_or((line, ""));
    let key = if key.len() < 10 { key } else { "" };
    (key.to_ascii_lowercase(), value.trim())
}
