//! The nodes of sentences that are each worded in their own way, so that no column holds the picks.

use std::collections::HashMap;

use super::lists::shape_of;
use super::nodes::Spot;
use super::tokens::{Token, words};
use super::vocabulary::role_after;
use super::{Item, List, Place, Role};

/// Nobody tells a longer search in sentences.
const MOST_NODES: usize = 1000;

/// A line with fewer words is a label or a line of a log.
const FEWEST_WORDS: usize = 5;

#[derive(Default)]
pub struct Prose {
    mentions: Vec<Mention>,
    /// How many lines have each wording.
    lines_like: HashMap<u64, usize>,
}

struct Mention {
    item: Item,
    /// What its own clause makes of it.
    role: Option<Role>,
    /// The wording of its line, if that is long enough for a sentence.
    wording: Option<u64>,
}

impl Prose {
    pub fn take(
        &mut self,
        tokens: &[Token],
        runs: &[Vec<Spot>],
        line: u32,
        verb_after: impl Fn(&Spot) -> Option<Role>,
    ) {
        if self.mentions.len() >= MOST_NODES {
            return;
        }
        let words: Vec<Token> = words(tokens).map(Token::Word).collect();
        let wording = (words.len() >= FEWEST_WORDS).then(|| shape_of(&words));
        if let Some(wording) = wording {
            *self.lines_like.entry(wording).or_default() += 1;
        }
        let mut end = 0;
        for run in runs.iter().take(MOST_NODES) {
            let lead = &tokens[end.min(run[0].at[0])..run[0].at[0]];
            let clause = lead
                .rsplit(|token| token.is_separator() || *token == Token::Sign('.'))
                .next();
            let role = role_after(clause.unwrap_or(lead), run.len() == 1).or(verb_after(&run[0]));
            end = run[run.len() - 1].at[1] + 1;
            self.mentions
                .extend(run.iter().take(MOST_NODES).map(|spot| Mention {
                    item: Item::new(spot, line),
                    role,
                    wording,
                }));
        }
    }

    /// The nodes that sentences may mean as picks, and the list of all that a verb calls taken.
    pub fn finish(self) -> (Vec<Item>, Option<List>) {
        let may_be_a_pick = |mention: &&Mention| {
            mention
                .wording
                .is_some_and(|wording| self.lines_like[&wording] == 1)
                && mention.role.is_none_or(|role| role >= Role::Unlabelled)
        };
        let told: Vec<Item> = self
            .mentions
            .iter()
            .filter(may_be_a_pick)
            .map(|mention| mention.item)
            .collect();
        let taken = self
            .mentions
            .iter()
            .filter(|mention| mention.role == Some(Role::Taken));
        let mut items: Vec<Item> = taken.map(|mention| mention.item).collect();
        items.dedup_by_key(|item| item.pair);
        let is_told = items.iter().any(|item| told.contains(item));
        let list = (is_told && self.mentions.len() < MOST_NODES).then(|| List {
            items,
            role: Role::Taken,
            place: Place::Sentences,
            ..List::default()
        });
        (told, list)
    }
}
