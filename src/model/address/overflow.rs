//! The parts of a document that no link can hold, each as the deflated text of its file.

use std::sync::Arc;

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use pathrace::engine::World;
use pathrace::formats::movingai::{self, Scenarios};
use pathrace::formats::{self, Deck, Moment, Setup, deck};

use super::facts::{Facts, Key};
use crate::model::document::{Benchmark, Document};

const ON_SHOW: usize = 0;
const DECK: usize = 1;
const OTHER_GROUND: usize = 2;
const ROUTES: usize = 3;

/// The fastest level, since a big maze is packed after every stroke.
const COMPRESSION: u8 = 1;

/// A part is empty where the document lacks it, or the link has it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overflow(pub [Arc<[u8]>; 4]);

/// Packs a part again only when it has changed.
#[derive(Default)]
pub(super) struct Packer {
    sources: [Option<Source>; 4],
    packed: Overflow,
}

#[derive(PartialEq)]
enum Source {
    Setups(Vec<Setup>),
    Routes(Arc<Scenarios>),
}

/// Whether a link cannot hold all of it.
pub(super) fn is_needed_for(document: &Document) -> bool {
    sources(document).iter().any(Option::is_some)
}

fn sources(document: &Document) -> [Option<Source>; 4] {
    let (deck, map, fits) = (
        document.deck(),
        document.benchmark(),
        document.fits_a_link(),
    );
    let is_deck_left_out = !(deck.mazes().is_empty() || fits && deck.fits_a_link());
    let other_ground = map.and_then(Benchmark::other_ground);
    let mut sources = [const { None }; 4];
    sources[ON_SHOW] = (!fits).then(|| Source::Setups(vec![document.setup(Moment::Tick(0))]));
    sources[DECK] = is_deck_left_out.then(|| Source::Setups(deck.mazes().into()));
    sources[OTHER_GROUND] =
        other_ground.map(|maze| Source::Setups(vec![World::from(maze.clone()).into()]));
    sources[ROUTES] = map
        .and_then(|map| map.scenarios.clone())
        .map(Source::Routes);
    sources
}

impl Packer {
    /// Of what it packed last.
    pub fn bytes(&self) -> usize {
        self.packed.bytes()
    }

    pub fn pack(&mut self, document: &Document) -> Overflow {
        for (part, source) in sources(document).into_iter().enumerate() {
            if source != self.sources[part] {
                self.packed.0[part] = source.as_ref().map(Source::packed).unwrap_or_default();
                self.sources[part] = source;
            }
        }
        self.packed.clone()
    }
}

impl Source {
    fn packed(&self) -> Arc<[u8]> {
        let text = match self {
            Self::Setups(setups) => deck::write(setups),
            Self::Routes(routes) => routes.to_string(),
        };
        compress_to_vec(text.as_bytes(), COMPRESSION).into()
    }
}

impl Overflow {
    pub fn bytes(&self) -> usize {
        self.0.iter().map(|part| part.len()).sum()
    }

    pub(super) fn has_deck(&self) -> bool {
        !self.0[DECK].is_empty()
    }

    /// Adds the maze on show and the deck to what a link holds, if there is a link.
    pub(super) fn complete(
        &self,
        linked: Option<Deck>,
        facts: &Facts,
    ) -> Result<Option<Deck>, String> {
        let alone = self.read(ON_SHOW, str::parse::<Deck>)?.map(|mut read| {
            (read.setups, read.place, read.on_show.moment) = (Vec::new(), None, facts.moment());
            read
        });
        let Some(mut read) = linked.or(alone) else {
            return Ok(None);
        };
        if let Some(deck) = self.read(DECK, str::parse::<Deck>)? {
            read.place = facts
                .get(Key::Place)
                .filter(|&nth: &usize| nth < deck.setups.len());
            read.setups = deck.setups;
        }
        Ok(Some(read))
    }

    pub(super) fn benchmark(&self, facts: &Facts) -> Result<Option<Benchmark>, String> {
        let Some(row) = facts.get(Key::Scenario) else {
            return Ok(None);
        };
        let other_ground = self.read(OTHER_GROUND, str::parse::<Deck>)?;
        Ok(Some(Benchmark {
            map_name: facts.get(Key::MapName),
            scenarios: self.read(ROUTES, movingai::read_scenarios)?.map(Arc::new),
            row,
            other_ground: other_ground.and_then(|read| read.on_show.world.maze().cloned()),
            other_is_unsaved: facts.is(Key::IsOtherGroundUnsaved),
            is_on_water: facts.is(Key::IsOnWater),
        }))
    }

    fn read<T>(
        &self,
        part: usize,
        read: fn(&str) -> Result<T, formats::Error>,
    ) -> Result<Option<T>, String> {
        if self.0[part].is_empty() {
            return Ok(None);
        }
        let bytes = decompress_to_vec_with_limit(&self.0[part], 2 * formats::MAX_BYTES);
        let bytes = bytes.map_err(|_| "what the browser kept of it is damaged")?;
        read(&String::from_utf8_lossy(&bytes))
            .map(Some)
            .map_err(|error| error.to_string())
    }
}
