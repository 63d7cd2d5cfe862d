//! Finds a grid that has a line for each row, with perhaps a title, settings and numbers around it.

use super::prose;
use super::{Grids, lines_without_fences};
use crate::engine::SpaceKind;
use crate::formats::error::quoted;
use crate::formats::import::ends::{self, SizeLines};
use crate::formats::import::table::{self, Form, LOOSE_LIMIT, Notation, SEPARATORS, Sheet};
use crate::formats::lines::{TextLine, lines};
use crate::formats::own::header::{self, Header};
use crate::formats::{Error, ErrorKind, Legend, Question, Rules, Table};

/// Whether a line is the heading of a list of rooms, as in `cell,E,W,N,S`.
pub(super) fn names_sides(line: &TextLine) -> bool {
    line.text.len() < 100
        && (5..=6).contains(&line.text.split(SEPARATORS).count())
        && table::sides_in(line.text.split(SEPARATORS)).is_some()
}

pub(super) fn find(text: &str, current: &Rules) -> Result<Grids, Error> {
    let (mut header, mut body, mut assigned) =
        (Header::default(), Vec::<TextLine>::new(), [None; 2]);
    let (mut rest, mut has_begun) = (lines_without_fences(text).peekable(), false);
    while let Some(line) = rest.next() {
        let ends = if line.start().contains('=') && !header::is_setting(line.text) {
            ends::assignment(line.text)
        } else {
            Vec::new()
        };
        if ends.iter().any(|&(end, _)| assigned[end].is_none()) {
            ends.into_iter()
                .for_each(|(end, cell)| assigned[end] = Some(cell));
        } else if !has_begun && !names_sides(&line) && header.take(line, rest.peek().copied())? {
            // Empty spreadsheet rows above a header line are not ground.
            body.clear();
        } else if header::is_setting(line.text) {
            return Err(Error::at(
                ErrorKind::Malformed,
                line.number,
                "settings go above the grid",
            ));
        } else if body.len() > LOOSE_LIMIT {
            // So many lines are either too large a maze, or a long text below a small one.
            let is_remark = |line: &TextLine| prose::is_prose(line.start(), Some(body[0].start()));
            body.truncate(
                1 + body
                    .iter()
                    .position(is_remark)
                    .filter(|_| is_remark(&line))
                    .ok_or(Error::too_big(line.number))?,
            );
            break;
        } else {
            has_begun |= !table::is_empty_row(line.text);
            body.push(line);
        }
    }

    let mut notices = Vec::new();
    let is_row =
        |&nth: &usize| nth == 0 || !prose::is_prose(body[nth].start(), Some(body[nth / 2].start()));
    let last_row = (0..body.len()).rev().find(is_row);
    let remark = last_row.and_then(|last| body.split_off(last + 1).into_iter().next());
    if let Some(remark) = remark {
        notices.push(format!(
            "From line {}, {}, the text was skipped as no part of the maze.",
            remark.number,
            quoted(remark.text)
        ));
    }
    let sized = SizeLines::find(&body).and_then(|size| {
        // If the first line's numbers line up with the cells below, they are a row of mud and not a size.
        let is_whole = |table: Table| {
            (table.notation() != Notation::Drawn || table.cols() == 1)
                && Legend::of(&table).1.is_none()
        };
        if Sheet::read(&body)
            .and_then(|sheet| sheet.table())
            .is_ok_and(is_whole)
        {
            return None;
        }
        let mut sheet = Sheet::read(size.grid).ok()?;
        (sheet.ends, sheet.has_open_axes) =
            size.ends(&sheet.table().ok()?, sheet.guess.form == Form::Rooms)?;
        Some(sheet)
    });
    let mut sheet = sized.map_or_else(|| Sheet::read(&body), Ok)?;
    sheet.ends = [0, 1].map(|end| sheet.ends[end].or(assigned[end]));
    sheet.add_rows_of_spaces(text);
    if body.first().is_some_and(names_sides) {
        (sheet.guess.form, sheet.guess.crop) = (Form::OpenSides, [0; 4]);
    }
    let title = header.title_on(sheet.lines()[0].saturating_sub(1));
    let question = doubt_about_outer_lines(&sheet, body.first(), title, remark);
    let settings = header.finish(
        current,
        SpaceKind::Maze,
        sheet.notation == Notation::Delimited,
        &mut notices,
    )?;
    let questions = Vec::from_iter(question.filter(|_| !settings.is_versioned));
    Ok(Grids {
        notices,
        questions,
        line_count: lines(text).take(4 * LOOSE_LIMIT).count(),
        ..Grids::new(vec![sheet], settings)
    })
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
        return Some(Question::new(format!(
            "Line {first} is an empty row under the title. It is read as floor, and may be only a gap."
        )));
    }
    let is_like_a_row = |line: &TextLine| {
        line.number <= last + 1
            && !line.text.contains(' ')
            && line.text.chars().count() == sheet.size().1
    };
    let line = title.into_iter().chain(remark).find(is_like_a_row)?;
    Some(Question::new(format!(
        "Line {} is left out as a word, but it is as wide as a row. The grid “every line” has it.",
        line.number
    )))
}
