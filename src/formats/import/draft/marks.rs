//! What became of each line of a draft's text.

use super::{Draft, GraphDraft, MazeDraft, Reading};
use crate::formats::error::quoted;
use crate::formats::import::graph::is_numbered;
use crate::formats::import::leftover::{self, Subject};
use crate::formats::lines::lines;
use crate::formats::number::is_number;
use crate::formats::usage::Mark;
use crate::formats::{Answers, Question, Table, Topic};

/// So many lines that were left over are quoted.
const MOST_QUOTED: usize = 3;

impl Draft {
    /// Each line of the text that holds anything, with its number and with what became of it.
    pub fn lines(&self) -> Vec<(usize, &str, Mark)> {
        let marks = match &self.reading {
            Reading::Graph(graph) => self.marks_of_graph(graph),
            Reading::Maze(maze) => self.marks_of_maze(maze),
        };
        let original = &self.source.original;
        let marked = lines(original).map(|line| {
            let own = marks[line.offset_in(original)..][..line.raw.len()].iter();
            (line.number, line.raw, *own.max().unwrap_or(&Mark::Other))
        });
        marked.collect()
    }

    pub(super) fn left_over(&self) -> Vec<Question> {
        let left = self.lines().into_iter().filter(|line| line.2 == Mark::Left);
        let ask = |(line, text, _): (usize, &str, Mark)| {
            let text = quoted(text.trim());
            let cause = format!("{text} bears on the problem, and was not read in full");
            Question::new(Topic::LeftOver, Some(line), cause)
        };
        left.take(MOST_QUOTED).map(ask).collect()
    }

    fn marks_of_graph(&self, GraphDraft { found, .. }: &GraphDraft) -> Vec<Mark> {
        let (source, listing) = (&self.source, &found.listing);
        let subject = Subject {
            usage: &listing.usage,
            outline: found.name.is_some().then_some(&source.outline),
            is_node: &|word, is_quoted| {
                (is_quoted || found.has_bare_names && !is_number(word)) && listing.has(word)
            },
            nodes: Some(listing.names.len()),
            is_numbered: is_numbered(listing),
            ends: &self.answers.ends.concat(),
        };
        leftover::marks(&source.text, &source.original, &subject)
    }

    fn marks_of_maze(&self, maze: &MazeDraft) -> Vec<Mark> {
        let (source, grids) = (&self.source, &self.source.grids);
        let sheet = grids.sheets.get(self.chosen);
        let mut usage = sheet.map(|sheet| sheet.usage.clone()).unwrap_or_default();
        // The question about which grid is meant speaks for the others.
        let others = grids.rivals.iter().filter(|&&nth| nth != self.chosen);
        for rival in others.filter_map(|&nth| grids.sheets.get(nth)) {
            usage.add(&rival.usage);
        }
        let subject = Subject {
            usage: &usage,
            outline: grids.is_program.then_some(&source.outline),
            is_node: &|word, _| is_cell(word, maze.table()),
            nodes: None,
            is_numbered: false,
            ends: &[],
        };
        leftover::marks(&source.text, &source.original, &subject)
    }
}

/// Whether a word is a cell of the table, such as `(2, 3)`. One such as `(0, 1)` is more likely a step.
fn is_cell(word: &str, table: &Table) -> bool {
    let answers = || Answers {
        ends: [vec![word.into()], Vec::new()],
        ..Answers::default()
    };
    word.starts_with('(')
        && answers().cells()[0]
            .is_some_and(|cell| cell.row.max(cell.col) > 1 && table.get(cell).is_some())
}
