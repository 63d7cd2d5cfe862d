//! All that the readers find in a text. It is found once, and each set of answers picks from it.

use std::sync::Arc;

use crate::engine::SpaceKind;
use crate::formats::import::graph::{self, Found};
use crate::formats::import::grids::Grids;
use crate::formats::import::leftover::Outline;
use crate::formats::import::tree;
use crate::formats::lines::lines;
use crate::formats::own::header::{self, Settings};
use crate::formats::{Error, Rules, Table};

/// A grid with more cells than this, and only the symbols of a maze, is not read a second time as a graph.
const SURELY_A_MAZE: usize = 100_000;

#[derive(Debug)]
pub struct Source {
    pub original: Arc<str>,
    /// What the readers saw: the original, with any prose round its code blocks blanked out.
    pub text: Arc<str>,
    pub outline: Outline,
    pub grids: Arc<Grids>,
    /// The likeliest first.
    pub graphs: Vec<Arc<Found>>,
    pub picture: Option<Table>,
    /// The rules that the user had chosen.
    pub rules: Rules,
}

impl Source {
    pub fn empty(rules: &Rules) -> Self {
        let grids = Grids {
            fault: Some(Error::no_maze()),
            ..Grids::new(Vec::new(), Settings::new(*rules, SpaceKind::Maze))
        };
        Self {
            original: "".into(),
            text: "".into(),
            outline: Outline::default(),
            grids: grids.into(),
            graphs: Vec::new(),
            picture: None,
            rules: *rules,
        }
    }

    pub fn of_text(original: &str, rules: &Rules) -> Result<Self, Error> {
        let original: Arc<str> = original.into();
        let text = code_blocks(&original).map_or(original.clone(), Into::into);
        let mut source = Self {
            original,
            text: text.clone(),
            ..Self::empty(rules)
        };
        let mut graphs = graph::defined(&text, rules)?;
        if graphs.is_empty() {
            let may_be_code = text.contains(['[', '{', '(', '"', '\'', '`']);
            let tree = tree::parse(if may_be_code { &text } else { &text[..0] })?;
            let grids = Grids::find(&text, &tree, rules);
            let is_big = |table: Table| {
                table.cells().len() > SURELY_A_MAZE
                    && (table.rows() != table.cols() || table.count("0") == 0)
            };
            if !grids
                .sheets
                .first()
                .is_some_and(|sheet| sheet.size().1 > 20 && sheet.table().is_ok_and(is_big))
            {
                graphs = graph::find(&text, &tree, rules);
            }
            (source.outline, source.grids) = (Outline::of(&tree, &text), grids.into());
        }
        for mut found in graphs {
            found.listing.fault = found.listing.check(&found.settings).err();
            source.graphs.push(found.into());
        }
        Ok(source)
    }
}

/// A text in Markdown with all but its code blocks and its settings blanked out, so that each byte keeps its
/// place. None if it has no block. The blank is a vertical tab, since a row of spaces may be floor.
fn code_blocks(text: &str) -> Option<String> {
    let is_fence = |line: &str| line.starts_with("```") && !line[3..].contains('`');
    (text.contains("```") && lines(text).any(|line| is_fence(line.text))).then_some(())?;
    // A lone fence opens or closes a block that is all of the text.
    let is_whole = lines(text).filter(|line| is_fence(line.text)).count() == 1;
    let (mut kept, mut is_inside) = (String::with_capacity(text.len()), false);
    for line in text.split_inclusive('\n') {
        let (content, trimmed) = (line.trim_end_matches(['\r', '\n']), line.trim());
        is_inside ^= is_fence(trimmed);
        match !is_fence(trimmed) && (is_inside || is_whole || header::is_setting(trimmed)) {
            true => kept += line,
            false => kept += &("\u{b}".repeat(content.len()) + &line[content.len()..]),
        }
    }
    Some(kept)
}
