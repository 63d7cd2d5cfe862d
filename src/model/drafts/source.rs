//! The file's text as the dialog shows it, and a graph's text as the user mends it there.

use pathrace::formats::{Answers, Draft, Mark, Rules, text};

use super::Drafts;
use crate::model::graph_text;

/// The dialog shows no more than so many lines that were left, so many others, and so much of each.
const MOST_LEFT: usize = 20;
const MOST_OTHERS: usize = 150;
const MOST_CHARS: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct SourceLine {
    pub number: usize,
    pub text: String,
    pub mark: Mark,
}

impl Drafts {
    /// The lines from a little above the data, and any later ones that were left. A picture has none.
    pub fn source(&self) -> Vec<SourceLine> {
        let lines = self.draft().map(Draft::lines).unwrap_or_default();
        let first = lines
            .iter()
            .position(|line| line.2 >= Mark::Used)
            .unwrap_or(0)
            .saturating_sub(2);
        let mut room = [MOST_OTHERS, MOST_LEFT];
        let fits = |(nth, (.., mark)): &(usize, (usize, &str, Mark))| {
            let room = &mut room[usize::from(*mark == Mark::Left)];
            let fits = *room > 0 && (*nth >= first || *mark == Mark::Left);
            *room -= usize::from(fits);
            fits
        };
        let shown = lines.into_iter().enumerate().filter(fits);
        shown
            .map(|(_, (number, text, mark))| SourceLine {
                number,
                text: text.chars().take(MOST_CHARS).collect(),
                mark,
            })
            .collect()
    }

    /// The graph as Pathrace's text, once the user has chosen to mend it.
    pub fn typed(&self) -> Option<&str> {
        self.pending.as_ref()?.typed.as_deref()
    }

    /// Turns the graph into Pathrace's text. What was left over comes first as comments, to be worked in by hand.
    pub fn mend_as_text(&mut self) {
        let Some(mut typed) = self.preview().map(|opened| text::write(&opened.setup)) else {
            return;
        };
        let source = self.source();
        let left = source.iter().filter(|line| line.mark == Mark::Left);
        let comments = left.map(|line| {
            format!(
                "# Not read, from line {}: {}\n",
                line.number,
                line.text.trim()
            )
        });
        let below_the_version = typed.find('\n').map_or(0, |end| end + 1);
        typed.insert_str(below_the_version, &String::from_iter(comments));
        self.retype(typed);
    }

    pub fn retype(&mut self, typed: String) {
        let Some(pending) = &mut self.pending else {
            return;
        };
        let read = graph_text::draft(&typed, &Rules::default());
        pending.typed = Some(typed);
        match read {
            Ok(draft) => {
                pending.draft = draft;
                self.refresh();
            }
            Err(why) => (self.refusal, self.unfit) = (Some(why), Some(Answers::default())),
        }
    }
}
