//! Which stretches of a text a reader has used.

use std::ops::Range;

/// What became of a stretch of text. Where marks overlap, the later variant counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// It stands outside the data.
    Other,
    /// It stands inside the data, and the reader made nothing of it.
    Data,
    /// The reader used it.
    Used,
    /// It bears on the problem, and was left out or only guessed at.
    Left,
}

/// Readers work on slices of the one text, so a slice's address says where it stands.
#[derive(Clone, Debug, Default)]
pub struct Usage {
    stretches: Vec<(Mark, Range<usize>)>,
    /// The variables of a program that hold what was read.
    pub variables: Vec<String>,
}

impl Usage {
    pub fn mark(&mut self, mark: Mark, slice: &str) {
        let start = slice.as_ptr().addr();
        self.stretches.push((mark, start..start + slice.len()));
    }

    pub fn take(&mut self, slice: &str) {
        self.mark(Mark::Used, slice);
    }

    /// Takes two slices and all that stands between them.
    pub fn take_between(&mut self, first: &str, last: &str) {
        let range = first.as_ptr().addr()..last.as_ptr().addr() + last.len();
        self.stretches.push((Mark::Used, range));
    }

    pub fn add(&mut self, other: &Self) {
        self.stretches.extend_from_slice(&other.stretches);
    }

    /// Has the user look at this, whatever else is said of it.
    pub fn doubt(&mut self, slice: &str) {
        self.mark(Mark::Left, slice);
    }

    /// A mark for each byte of the text that the slices were cut from.
    pub fn marks(&self, text: &str) -> Vec<Mark> {
        let (mut marks, base) = (vec![Mark::Other; text.len()], text.as_ptr().addr());
        let mut stretches = Vec::from_iter(&self.stretches);
        stretches.retain(|(_, range)| base <= range.start && range.end <= base + text.len());
        stretches.sort_by_key(|(mark, range)| (*mark, range.start));
        // Each edge of a long statement may mark all of it, so no byte gets the same mark twice.
        for alike in stretches.chunk_by(|one, next| one.0 == next.0) {
            let mut done = base;
            for (mark, range) in alike {
                let start = range.start.max(done);
                done = range.end.max(start);
                marks[start - base..done - base].fill(*mark);
            }
        }
        marks
    }
}
