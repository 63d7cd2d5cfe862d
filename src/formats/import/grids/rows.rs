//! Finds a grid that has a line for each row, with perhaps a title, settings and numbers around it.

use super::{Grids, prose};
use crate::engine::SpaceKind;
use crate::formats::error::quoted;
use crate::formats::import::ends::{self, Ends, SizeLines};
use crate::formats::import::table::{self, Form, LOOSE_LIMIT, Notation, Sheet};
use crate::formats::import::tree;
use crate::formats::lines::{SEPARATORS, TextLine, lines};
use crate::formats::own::header::{self, Settings};
use crate::formats::usage::Usage;
use crate::formats::{Error, ErrorKind, Legend, Question, Rules, Table, Topic};

/// The lines of a text, sorted by what they hold.
#[derive(Default)]
struct Parts<'a> {
    /// Settings and titles.
    above: Vec<TextLine<'a>>,
    body: Vec<TextLine<'a>>,
    /// From lines such as `start = (1, 2)`.
    ends: Ends,
    usage: Usage,
}

/// Whether a line is the heading of a list of rooms, as in `cell,E,W,N,S`.
pub(super) fn names_sides(line: &TextLine) -> bool {
    line.text.len() < 100
        && (5..=6).contains(&line.text.split(SEPARATORS).count())
        && table::sides_in(line.text.split(SEPARATORS)).is_some()
}

pub(super) fn find(text: &str, current: &Rules) -> Result<Grids, Error> {
    let Parts {
        mut above,
        mut body,
        ends,
        mut usage,
    } = Parts::of(text)?;
    let is_row =
        |&nth: &usize| nth == 0 || !prose::is_prose(body[nth].start(), Some(body[nth / 2].start()));
    let last_row = (0..body.len()).rev().find(is_row);
    let remark = last_row.and_then(|last| body.split_off(last + 1).into_iter().next());
    let mut sheet = with_size_lines(&body).map_or_else(|| Sheet::read(&body), Ok)?;
    sheet.ends = [0, 1].map(|end| sheet.ends[end].or(ends[end]));
    sheet.add_rows_of_spaces(text);
    if body.first().is_some_and(names_sides) {
        (sheet.guess.form, sheet.guess.crop) = (Form::OpenSides, [0; 4]);
    }
    above.retain(|line| !line.text.starts_with("sep=") && !line.text.trim().starts_with('<'));
    let title = above
        .last()
        .filter(|line| line.number + 1 == sheet.lines()[0] && !header::is_setting(line.text));
    let question = doubt_about_outer_lines(&sheet, body.first(), title.copied(), remark);
    let is_read = |line: &&TextLine| header::is_setting(line.text);
    above
        .iter()
        .filter(is_read)
        .chain(&body)
        .for_each(|line| usage.take(line.raw));
    // A spreadsheet pads such lines with separators, and may quote them.
    let texts = above.iter().map(|line| match sheet.notation {
        Notation::Delimited => without_padding(line.text),
        _ => line.text.into(),
    });
    let texts: Vec<String> = texts.collect();
    above
        .iter_mut()
        .zip(&texts)
        .for_each(|(line, text)| line.text = text);
    let settings = Settings::read(&above, current, SpaceKind::Maze)?;
    sheet
        .questions
        .extend(question.filter(|_| settings.version.is_none()));
    sheet.usage = usage;
    let notice = remark.map(|TextLine { number, text, .. }| {
        format!(
            "From line {number}, {}, the text was skipped as no part of the maze.",
            quoted(text)
        )
    });
    Ok(Grids {
        notices: Vec::from_iter(notice),
        ..Grids::new(vec![sheet], settings)
    })
}

impl<'a> Parts<'a> {
    fn of(text: &'a str) -> Result<Self, Error> {
        let (mut parts, mut rest, mut has_begun) = (Self::default(), lines(text).peekable(), false);
        while let Some(line) = rest.next() {
            let is_setting = header::is_setting(line.text);
            let is_title = |next: Option<&TextLine>| {
                !table::is_empty_row(line.text)
                    && !names_sides(&line)
                    && prose::is_prose(line.start(), next.map(TextLine::start))
            };
            if !is_setting && parts.take_ends(line) {
                continue;
            } else if !has_begun
                && (is_setting || line.text.starts_with("sep=") || is_title(rest.peek()))
            {
                parts.above.push(line);
                // Empty spreadsheet rows above a title are not ground.
                parts.body.clear();
            } else if is_setting {
                return Err(Error::at(
                    ErrorKind::Malformed,
                    line.number,
                    "settings go above the grid",
                ));
            } else if parts.body.len() > LOOSE_LIMIT {
                // So many lines are either too large a maze, or a long text below a small one.
                let is_remark =
                    |line: &TextLine| prose::is_prose(line.start(), Some(parts.body[0].start()));
                let first = parts
                    .body
                    .iter()
                    .position(is_remark)
                    .filter(|_| is_remark(&line));
                parts
                    .body
                    .truncate(1 + first.ok_or(Error::too_big(line.number))?);
                break;
            } else {
                has_begun |= !table::is_empty_row(line.text);
                parts.body.push(line);
            }
            if parts.above.len() > header::MAX_LINES {
                return Err(Error::at(
                    ErrorKind::NoMaze,
                    line.number,
                    "there is still no maze, only text",
                ));
            }
        }
        Ok(parts)
    }

    /// Says whether the line gives an endpoint that is not known yet.
    fn take_ends(&mut self, line: TextLine) -> bool {
        let may_assign = line.text.len() < 200 && line.text.contains('=');
        let tree = tree::parse(if may_assign { line.text } else { "" }).unwrap_or_default();
        let before = self.ends;
        for named in ends::named(&tree) {
            self.ends[named.end] = self.ends[named.end].or(named.cell);
        }
        if self.ends != before {
            self.usage.take(line.raw);
        }
        self.ends != before
    }
}

/// The grid inside lines that give its size and perhaps its endpoints.
fn with_size_lines(body: &[TextLine]) -> Option<Sheet> {
    let size = SizeLines::find(body)?;
    // If the first line's numbers line up with the cells below, they are a row of mud and not a size.
    let is_whole = |table: Table| {
        (table.notation() != Notation::Drawn || table.cols() == 1) && Legend::of(&table).1.is_none()
    };
    if Sheet::read(body)
        .and_then(|sheet| sheet.table())
        .is_ok_and(is_whole)
    {
        return None;
    }
    let mut sheet = Sheet::read(size.grid).ok()?;
    (sheet.ends, sheet.has_axes) =
        size.ends(&sheet.table().ok()?, sheet.guess.form == Form::Rooms)?;
    Some(sheet)
}

/// The text of a spreadsheet's row that holds a title, or a key and its value.
fn without_padding(line: &str) -> String {
    let field = line
        .trim_matches(SEPARATORS)
        .trim_end_matches(",\"\"")
        .trim();
    match field
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
    {
        Some(quoted) => quoted.replace("\"\"", "\""),
        None => SEPARATORS.iter().fold(field.into(), |text: String, by| {
            text.replacen(&format!(":{by}"), ":", 1)
        }),
    }
}

/// Asks where a line at the top or the bottom of the grid could as well be a row as not.
fn doubt_about_outer_lines(
    sheet: &Sheet,
    top: Option<&TextLine>,
    title: Option<TextLine>,
    remark: Option<TextLine>,
) -> Option<Question> {
    let [first, last] = sheet.lines();
    if title.is_some()
        && top.is_some_and(|top| top.number == first && table::is_empty_row(top.text))
    {
        let cause = "this empty row under the title is read as floor, and may be only a gap";
        return Some(Question::new(Topic::Crop, Some(first), cause));
    }
    let is_like_a_row = |line: &TextLine| {
        line.number <= last + 1
            && !line.text.contains(' ')
            && line.text.chars().count() == sheet.size().1
    };
    let line = title.into_iter().chain(remark).find(is_like_a_row)?;
    let cause =
        "this is left out as a word, but it is as wide as a row. The grid “every line” has it";
    Some(Question::new(Topic::Which, Some(line.number), cause))
}
