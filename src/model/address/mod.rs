//! What an entry of the browser's history holds of the document, and opening it again.
//!
//! The address has a link. The entry's state has the [`Facts`] that no link tells, and as its
//! [`Overflow`] whatever is too big for one. The [`Keeper`] decides when an entry is written.

mod facts;
mod keeper;
mod overflow;
mod pace;

use pathrace::formats::arrival::refusal;
use pathrace::formats::{Deck, Moment, link};

pub use facts::Facts;
pub use keeper::{Keeper, PageState};
pub use overflow::Overflow;

use super::document::{Benchmark, Document, Editor};
use super::messages::Topic;
use super::opening::drawable;
use facts::Key;
use overflow::Packer;

/// An entry in the browser's history.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    /// The link's code. It is empty where the maze is too big, so that a bookmark cannot show an older one.
    pub code: String,
    pub facts: Facts,
    pub overflow: Overflow,
}

/// One state of one deck, as the names of the states that led to it, with its own last. By this the page knows
/// whether an entry has its deck as it used to be, or as it never was on the way here.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Edition(Vec<u32>);

impl Edition {
    /// An entry from before so many changes counts as another deck's.
    const MOST_REMEMBERED: usize = 500;

    fn change_to(&mut self, name: u32) {
        if self.0.len() == Self::MOST_REMEMBERED {
            self.0.remove(0);
        }
        self.0.push(name);
    }

    fn came_from(&self, other: &Self) -> bool {
        other.0.last().is_some_and(|name| self.0.contains(name))
    }
}

const NO_DECK: &str = "The browser had no room to keep the deck. Open its file again.";

/// Writing.
impl Address {
    fn of(document: &Document, moment: Moment, edition: &Edition, packer: &mut Packer) -> Self {
        let code = document.link(moment);
        let code = code.or_else(|| link::write(&document.setup(moment), &[], None));
        Self {
            code: code.unwrap_or_default(),
            facts: Facts::of(document, moment, edition),
            overflow: packer.pack(document),
        }
    }

    /// For a browser that refuses the overflow. The entry then says what it lacks.
    fn without_overflow(self, document: &Document) -> Self {
        let mut facts = self.facts;
        facts.set(Key::Lost, lost_words(document));
        if self.overflow.has_deck() {
            facts.set(Key::IsDeckLost, true);
        }
        Self {
            code: self.code,
            facts,
            overflow: Overflow::default(),
        }
    }
}

/// What to say on coming back to an entry that could not hold the maze or its routes.
fn lost_words(document: &Document) -> String {
    let has_routes = !document.routes().is_empty();
    if document.fits_a_link() {
        let words = "The browser had no room to keep the .scen. Open that file again.";
        return if has_routes { words } else { "" }.into();
    }
    let name = document.benchmark().and_then(|map| map.map_name.clone());
    let size = document
        .maze()
        .map(|maze| format!("the {}×{} maze", maze.grid().cols(), maze.grid().rows()));
    let name = name.or(size).unwrap_or("the graph".into());
    let cure = match (document.is_saved(), has_routes) {
        (false, _) => "",
        (true, false) => " Open its file again.",
        (true, true) => " Open its file and its .scen again.",
    };
    format!("The browser had no room to keep {name}.{cure}")
}

/// Opening.
impl Address {
    /// Opens it, unless the document is already what it stands for, with the race at this moment. Says
    /// whether the document is that now.
    fn open(&self, editor: &mut Editor, moment: Moment, keeps_deck: bool) -> bool {
        let read = self.read().map_err(|why| refusal(Some("the link"), &why));
        match read {
            Ok(Some((read, benchmark))) => self.show(read, benchmark, editor, moment, keeps_deck),
            Ok(None) => {}
            Err(why) => {
                editor.messages().complain(Topic::Document, why);
                return false;
            }
        }
        self.tell_of_losses(editor)
    }

    fn read(&self) -> Result<Option<(Deck, Option<Benchmark>)>, String> {
        let linked = (!self.code.is_empty()).then(|| link::read(&self.code));
        let linked = linked.transpose().map_err(|error| error.to_string())?;
        let Some(read) = self.overflow.complete(linked, &self.facts)? else {
            return Ok(None);
        };
        Ok(Some((
            drawable(read)?,
            self.overflow.benchmark(&self.facts)?,
        )))
    }

    fn show(
        &self,
        read: Deck,
        benchmark: Option<Benchmark>,
        editor: &mut Editor,
        moment: Moment,
        keeps_deck: bool,
    ) {
        let document = editor.document();
        let brings_deck = !keeps_deck && !read.setups.is_empty();
        let is_on_show = read.on_show == document.setup(moment)
            && benchmark.as_ref().map_or(&[][..], Benchmark::routes) == document.routes()
            && (!brings_deck || read.setups == document.deck().mazes());
        if is_on_show {
            return;
        } else if brings_deck && self.facts.edition().is_none() {
            editor.open_deck(read, false);
        } else if brings_deck {
            editor.return_to_deck(read, self.facts.is(Key::IsDeckSaved));
        } else {
            editor.revisit(read);
        }
        editor.restore(self.facts.is(Key::IsSaved), benchmark);
    }

    /// Says whether the maze itself was kept.
    fn tell_of_losses(&self, editor: &mut Editor) -> bool {
        let lost: String = self.facts.get(Key::Lost).unwrap_or_default();
        let is_maze_lost = self.code.is_empty() && !lost.is_empty();
        let lacks_deck =
            self.facts.is(Key::IsDeckLost) && editor.document().deck().mazes().is_empty();
        let undo = (is_maze_lost && editor.can_undo()).then_some("Undo may still reach it.");
        for words in [Some(&*lost), undo, lacks_deck.then_some(NO_DECK)]
            .into_iter()
            .flatten()
        {
            editor.messages().add_note(Topic::Document, words);
        }
        !is_maze_lost
    }
}
