//! Finds whatever in a text could be the maze: literals in a program, or lines with a title and numbers around them.

mod program;
pub(in crate::formats) mod prose;
mod rows;

use crate::engine::SpaceKind;
use crate::formats::import::table::{self, Sheet};
use crate::formats::lines::{TextLine, lines};
use crate::formats::own::header::{self, Settings, is_version};
use crate::formats::{Draft, Error, ErrorKind, Question, Rules};

/// In a longer text, only the likeliest grid is looked for among its lines.
const MOST_BYTES_FOR_CHOICES: usize = 500_000;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::formats) struct Grids {
    /// The likeliest first.
    pub sheets: Vec<Sheet>,
    pub settings: Settings,
    pub notices: Vec<String>,
    pub questions: Vec<Question>,
    /// Where they are blocks of lines, which the first sheet may have joined, their places in `sheets`.
    pub blocks: std::ops::Range<usize>,
    /// How many lines the text has, unless it is a program.
    pub line_count: usize,
    /// The widths that the text states, as a tile editor's export does.
    pub widths: Vec<usize>,
}

impl Grids {
    pub fn new(sheets: Vec<Sheet>, settings: Settings) -> Self {
        Self {
            sheets,
            settings,
            notices: Vec::new(),
            questions: Vec::new(),
            blocks: 0..0,
            line_count: 0,
            widths: Vec::new(),
        }
    }

    /// Adds what else a person may choose. With every line on offer, no guess about titles, separators or code
    /// is beyond mending.
    fn add_choices(&mut self, text: &str) {
        let all: Vec<TextLine> = lines_without_fences(text)
            .filter(|line| !header::is_setting(line.text))
            .collect();
        if self.line_count > 0 {
            let first = self.sheets.len();
            self.sheets.extend(blocks(&all));
            self.blocks = first..self.sheets.len();
        }
        let wholes = [
            ("every line", Sheet::read(&all)),
            ("every word", Sheet::split_by(&all, words)),
            ("every character", Sheet::split_by(&all, table::characters)),
        ];
        for (name, whole) in wholes {
            let is_new = |whole: &Sheet| {
                let is_alike =
                    |other: &Sheet| (other.lines(), other.size()) == (whole.lines(), whole.size());
                whole.size().0.min(whole.size().1) > 1 && !self.sheets.iter().any(is_alike)
            };
            if let Some(mut whole) = whole.ok().filter(is_new) {
                whole.name = name.into();
                self.sheets.push(whole);
            }
        }
    }
}

/// Whether the text opens with a setting. That makes it maze text, even if its note quotes another
/// format.
pub(in crate::formats) fn has_settings(text: &str) -> bool {
    lines(text)
        .take(2)
        .any(|line| header::is_setting(line.text))
}

pub(in crate::formats) fn draft(text: &str, current: &Rules) -> Result<Draft, Error> {
    Draft::of_grids(find(text, current)?)?.refuse_doubt_if_versioned()
}

/// The largest even block of a text that [`draft`] refuses with this `error`, if it has one that could be a maze.
pub(in crate::formats) fn salvage(text: &str, current: &Rules, error: &Error) -> Option<Draft> {
    let grids = find(text, current).ok().filter(|grids| {
        !grids.settings.is_versioned && grids.sheets[0].table().as_ref().err() == Some(error)
    })?;
    Draft::of_even_block(grids, error)
}

/// Any text as a grid, except our own, whose form is fixed.
pub(in crate::formats) fn any_grid(text: &str, current: &Rules) -> Result<Draft, Error> {
    if lines(text).take(2).any(|line| is_version(line.text)) {
        return Err(Error::new(
            ErrorKind::Unsupported,
            "this kind of file can be read in only one way",
        ));
    }
    draft(text, current).or_else(|error| Draft::of_tallest_block(all(text, current)).ok_or(error))
}

fn find(text: &str, current: &Rules) -> Result<Grids, Error> {
    let mut grids = match program::find(text, current)? {
        Some(grids) => grids,
        None => rows::find(text, current)?,
    };
    if text.len() < MOST_BYTES_FOR_CHOICES && !grids.settings.is_versioned {
        grids.add_choices(text);
    }
    if grids
        .sheets
        .iter()
        .any(|sheet| sheet.notation == table::Notation::Flat)
    {
        grids.widths = stated_widths(text);
    }
    if text.contains(char::REPLACEMENT_CHARACTER) {
        let notice =
            "Some of the text could not be decoded, and shows as “\u{fffd}”. Save it as UTF-8.";
        grids.notices.push(notice.into());
    }
    Ok(grids)
}

/// Every list and every line of a text in which [`find`] sees no maze.
pub(super) fn all(text: &str, current: &Rules) -> Grids {
    let literals = table::find_literals(text, 1, true).unwrap_or_default();
    let mut grids = Grids::new(literals, Settings::new(*current, SpaceKind::Maze));
    grids.add_choices(text);
    Grids {
        widths: stated_widths(text),
        ..grids
    }
}

/// What stands between the spaces, separators, quotes and brackets of a line, after any assignment.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || ",;|&()[]{}\"'".contains(c);
    let value = line.split_once('=').map_or(line, |(_, value)| value);
    value
        .split(is_gap)
        .filter(|word| !word.is_empty())
        .map(table::cell_text)
}

fn stated_widths(text: &str) -> Vec<usize> {
    let stated = |name: &str| {
        let value = text
            .split_once(name)?
            .1
            .trim_start_matches([' ', ':', '=', '"']);
        value
            .split(|c: char| !c.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    };
    ["\"width\"", "width", "WIDTH", "cols", "COLS"]
        .into_iter()
        .filter_map(stated)
        .collect()
}

/// The grids that blank lines or titles keep apart, if there are several.
fn blocks(lines: &[TextLine]) -> Vec<Sheet> {
    let is_row =
        |line: &TextLine| !table::is_empty_row(line.text) && !prose::is_prose(line.start(), None);
    let runs =
        lines.chunk_by(|one, next| next.number == one.number + 1 && is_row(one) && is_row(next));
    let is_a_grid = |sheet: &Sheet| {
        sheet
            .table()
            .is_ok_and(|table| table.cols() > 2 && table.symbols().len() > 1)
    };
    let blocks: Vec<Sheet> = runs
        .filter(|run| run.len() > 2)
        .filter_map(|run| Sheet::read(run).ok())
        .filter(is_a_grid)
        .take(50)
        .collect();
    if blocks.len() > 1 { blocks } else { Vec::new() }
}

pub(super) fn lines_without_fences(text: &str) -> impl Iterator<Item = TextLine<'_>> + Clone {
    lines(text).filter(|line| !line.text.starts_with("```"))
}
