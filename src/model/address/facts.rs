//! What an entry of the browser's history says about the document, beyond any link or file.

use std::fmt::Display;
use std::str::FromStr;

use pathrace::formats::Moment;

use super::Edition;
use crate::model::document::Document;

/// A line for each fact, with its key and its value. It is empty unless Pathrace wrote the entry.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Facts(pub String);

#[derive(Clone, Copy, Debug)]
pub(super) enum Key {
    IsSaved,
    /// It is missing for the end of the race.
    Tick,
    /// Where the entry has a deck.
    Edition,
    Place,
    IsDeckSaved,
    /// Only a [benchmark](crate::model::document::Benchmark) has these four.
    Scenario,
    MapName,
    IsOnWater,
    IsOtherGroundUnsaved,
    /// A sentence on the maze or the routes, if the browser refused them.
    Lost,
    IsDeckLost,
}

impl Facts {
    pub(super) fn of(document: &Document, moment: Moment, edition: &Edition) -> Self {
        let (mut facts, deck) = (Self::default(), document.deck());
        facts.set(Key::IsSaved, document.is_saved());
        if let Moment::Tick(tick) = moment {
            facts.set(Key::Tick, tick);
        }
        if !deck.mazes().is_empty() {
            let names = Vec::from_iter(edition.0.iter().map(u32::to_string));
            facts.set(Key::Edition, names.join(" "));
            facts.set(Key::IsDeckSaved, deck.is_saved());
            deck.place()
                .iter()
                .for_each(|place| facts.set(Key::Place, place));
        }
        if let Some(map) = document.benchmark() {
            facts.set(Key::Scenario, map.row);
            facts.set(Key::IsOnWater, map.is_on_water);
            facts.set(Key::IsOtherGroundUnsaved, map.other_is_unsaved);
            map.map_name
                .iter()
                .for_each(|name| facts.set(Key::MapName, name));
        }
        facts
    }

    /// None unless the entry holds a deck.
    pub(super) fn edition(&self) -> Option<Edition> {
        let names: String = self
            .get(Key::Edition)
            .filter(|_| !self.is(Key::IsDeckLost))?;
        Some(Edition(names.split(' ').flat_map(str::parse).collect()))
    }

    pub(super) fn moment(&self) -> Moment {
        self.get(Key::Tick).map_or(Moment::End, Moment::Tick)
    }

    pub(super) fn get<T: FromStr>(&self, key: Key) -> Option<T> {
        let key = format!("{key:?} ");
        self.0
            .lines()
            .find_map(|line| line.strip_prefix(&key))?
            .parse()
            .ok()
    }

    pub(super) fn is(&self, key: Key) -> bool {
        self.get(key) == Some(true)
    }

    pub(super) fn set(&mut self, key: Key, value: impl Display) {
        self.0 += &format!("{key:?} {value}").replace('\n', " ");
        self.0.push('\n');
    }
}
