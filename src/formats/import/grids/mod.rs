//! Finds whatever in a text could be the maze: literals in a program, or lines with a title and numbers around them.

mod program;
mod prose;
mod rows;

use super::legend::told;
use super::table::{self, Sheet};
use super::tree::Tree;
use crate::engine::SpaceKind;
use crate::formats::lines::{TextLine, lines};
use crate::formats::own::header::{self, Settings};
use crate::formats::{Error, ErrorKind, Legend, Rules, Table};

/// In a longer text, only the likeliest grid is looked for among its lines.
const MOST_BYTES_FOR_CHOICES: usize = 500_000;

#[derive(Clone, Debug)]
pub(in crate::formats) struct Grids {
    pub sheets: Vec<Sheet>,
    /// The places in `sheets` of the likeliest grid, and of any others that could as well be the maze.
    pub rivals: Vec<usize>,
    pub settings: Settings,
    pub notices: Vec<String>,
    pub is_program: bool,
    /// Whether it is a picture in the colours of CS50.
    pub has_red_start: bool,
    /// What its comments or its title say of 0 and 1.
    pub is_one_the_floor: Option<bool>,
    /// The widths that the text states, as a tile editor's export does.
    pub widths: Vec<usize>,
    /// Why none of them is read as a maze unless someone asks.
    pub fault: Option<Error>,
}

impl Grids {
    pub fn new(sheets: Vec<Sheet>, settings: Settings) -> Self {
        Self {
            sheets,
            rivals: vec![0],
            settings,
            notices: Vec::new(),
            is_program: false,
            has_red_start: false,
            is_one_the_floor: None,
            widths: Vec::new(),
            fault: None,
        }
    }

    pub fn find(text: &str, tree: &Tree, current: &Rules) -> Self {
        let found = program::find(text, tree, current).transpose();
        let mut grids = found
            .unwrap_or_else(|| rows::find(text, current))
            .unwrap_or_else(|error| {
                let literals = table::find_literals(tree, true).unwrap_or_default();
                let settings = Settings::new(*current, SpaceKind::Maze);
                Self {
                    fault: Some(error),
                    is_program: true,
                    ..Self::new(literals, settings)
                }
            });
        if text.len() < MOST_BYTES_FOR_CHOICES && grids.settings.version.is_none() {
            grids.add_choices(text);
        }
        if let (None, Some(Err(error))) = (&grids.fault, grids.sheets.first().map(Sheet::table)) {
            let may_be_cropped = matches!(error.kind(), ErrorKind::Ragged | ErrorKind::NoMaze);
            grids.fault = Some(error)
                .filter(|_| !may_be_cropped || !has_even_maze(&grids.sheets[grids.rivals[0]]));
        }
        if grids.fault.is_some() {
            let rows = |&nth: &usize| {
                grids.sheets[nth]
                    .cut(grids.sheets[nth].even_cut())
                    .map_or(0, |table| table.rows())
            };
            grids.rivals = vec![(0..grids.sheets.len()).rev().max_by_key(rows).unwrap_or(0)];
        }
        if text.contains(char::REPLACEMENT_CHARACTER) {
            let notice =
                "Some of the text could not be decoded, and shows as “\u{fffd}”. Save it as UTF-8.";
            grids.notices.push(notice.into());
        }
        let is_one_the_floor = match grids.is_program {
            true => told::is_one_the_floor(tree.comments.iter().copied()),
            false => told::is_one_the_floor(
                lines(text)
                    .map(|line| line.start())
                    .filter(|line| line.contains(char::is_lowercase)),
            ),
        };
        Self {
            is_one_the_floor,
            widths: stated_widths(text),
            ..grids
        }
    }

    /// Adds what else a person may choose. With every line on offer, no guess about titles, separators or code
    /// is beyond mending.
    fn add_choices(&mut self, text: &str) {
        let all: Vec<TextLine> = lines(text)
            .filter(|line| !header::is_setting(line.text))
            .collect();
        let first = self.sheets.len();
        if !self.is_program {
            self.sheets.extend(blocks(&all));
        }
        if self.sheets.len() > first && !is_one_maze(&self.sheets[0], &self.sheets[first..]) {
            self.rivals = (first..self.sheets.len()).collect();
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
                whole.usage.take(text);
                self.sheets.push(whole);
            }
        }
    }
}

/// Whether blank lines have only slipped into one maze: it has all the blocks, and none has both endpoints.
fn is_one_maze(whole: &Sheet, blocks: &[Sheet]) -> bool {
    let has_ends = |sheet: &Sheet| {
        sheet
            .table()
            .is_ok_and(|table| Legend::of(&table).0.has_ends() == [true; 2])
    };
    let [first, last] = whole.lines();
    let is_inside = |block: &Sheet| first <= block.lines()[0] && block.lines()[1] <= last;
    has_ends(whole)
        && blocks
            .iter()
            .all(|block| is_inside(block) && !has_ends(block))
}

/// Whether its largest even block is like a maze, where a few symbols come again and again.
fn has_even_maze(sheet: &Sheet) -> bool {
    let cut = sheet.even_cut();
    let is_repetitive = |table: Table| {
        let symbols = table.symbols().len();
        table.cols() > 1
            && symbols <= Table::MAX_SYMBOLS
            && (symbols * 2 <= table.cells().len() || Legend::of(&table).1.is_none())
    };
    (cut.crop != [0; 4] || sheet.table().is_ok()) && sheet.cut(cut).is_ok_and(is_repetitive)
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
        .filter_map(|run| {
            let mut sheet = Sheet::read(run).ok()?;
            run.iter().for_each(|line| sheet.usage.take(line.raw));
            Some(sheet)
        })
        .filter(is_a_grid)
        .take(50)
        .collect();
    if blocks.len() > 1 { blocks } else { Vec::new() }
}
