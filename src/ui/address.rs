//! Keeps the address in step with the document. It is the page's only memory.

use leptos::prelude::*;
use pathrace::formats::Moment;

use super::platform::{events, files, history, time};
use super::popup::{DialogName, Popups};
use super::store::Store;
use crate::model::Model;
use crate::model::messages::Cause;

/// Safari refuses over 100 changes of address in ten seconds. Writes may run this far ahead of one
/// each interval, so all but a storm of edits are written at once.
const INTERVAL_MS: f64 = 200.0;
const BURST_MS: f64 = 50.0 * INTERVAL_MS;

#[derive(Clone, Copy)]
struct Writer {
    store: Store,
    state: StoredValue<Written>,
}

#[derive(Default)]
struct Written {
    version: Option<(u32, Option<Moment>)>,
    /// The maze that the current entry of the browser's history is for. None where that entry could
    /// not be opened, and must be left for the user to mend.
    maze: Option<(u32, bool)>,
    /// When the writes made so far will have been paid for.
    paid_up_ms: f64,
    is_waiting: bool,
}

/// `has_opened` is whether the model is what the address stands for.
pub fn keep_in_step(store: Store, popups: Popups, has_opened: bool) {
    let writer = Writer {
        store,
        state: StoredValue::default(),
    };
    writer.arrive(has_opened);

    // Every write is a row in the browser's list of visited pages, so a drag writes only its end.
    let is_held = RwSignal::new(false);
    events::on_holding(".stage, input[type=range]", move |held| is_held.set(held));
    let version = store.watch(Model::address_version);
    Effect::new(move || {
        if let (_, false) = (version.get(), is_held.get()) {
            writer.write_soon();
        }
    });

    history::on_arrival(move |address| {
        // What a dialog holds is of the maze that is being left.
        popups.close();
        writer.arrive(store.update(|model| model.open_address(&address)));
        writer.write();
    });
    history::on_leaving(move || {
        writer.write();
        store.peek(|model| model.editor().would_lose_work())
    });
}

impl Writer {
    fn arrive(self, has_opened: bool) {
        let (version, maze) = self
            .store
            .peek(|model| (model.address_version(), model.maze_identity()));
        let mut written = self.state.write_value();
        (written.version, written.maze) = if has_opened {
            (None, Some(maze))
        } else {
            (Some(version), None)
        };
    }

    fn write_soon(self) {
        let wait = self.state.read_value().paid_up_ms - BURST_MS - time::now();
        if wait <= 0.0 {
            self.write();
        } else if !std::mem::replace(&mut self.state.write_value().is_waiting, true) {
            time::after(wait, move || {
                self.state.write_value().is_waiting = false;
                self.write();
            });
        }
    }

    fn write(self) {
        let (version, maze) = self
            .store
            .peek(|model| (model.address_version(), model.maze_identity()));
        let mut written = self.state.write_value();
        let is_only_playing = written
            .version
            .is_some_and(|(revision, _)| version == (revision, None));
        if written.version == Some(version) || is_only_playing {
            return;
        }
        written.paid_up_ms = written.paid_up_ms.max(time::now()) + INTERVAL_MS;
        // If it is refused, the next change tries again.
        if history::write(&self.store.peek(Model::address), written.maze != Some(maze)) {
            (written.version, written.maze) = (Some(version), Some(maze));
        }
    }
}

/// What to hand to someone else. A `file:` address is no use to them and shows the sender's folders.
pub fn shareable(code: &str) -> String {
    history::public_page().map_or(code.into(), |page| format!("{page}#{code}"))
}

/// What a link is to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shared {
    /// The maze, and its deck if it has one.
    Everything,
    OneMaze,
}

impl Shared {
    pub fn code(self, model: &Model) -> Option<String> {
        match self {
            Self::Everything => model.link(),
            Self::OneMaze => model.link_without_deck(),
        }
    }
}

pub fn share(store: Store, popups: Popups, what: Shared) {
    let Some(code) = store.peek(|model| what.code(model)) else {
        return popups.show(DialogName::Share(what));
    };
    let link = shareable(&code);
    let remark = match what {
        Shared::Everything if store.peek(|model| !model.deck().mazes().is_empty()) => {
            " It holds the whole deck."
        }
        _ => "",
    };
    leptos::task::spawn_local(async move {
        let notice = match (files::copy(&link).await, history::public_page()) {
            (false, _) => return popups.show(DialogName::Share(what)),
            (true, Some(_)) => "Link copied.",
            (true, None) => "Code copied. Anyone can paste it into their own Pathrace.",
        };
        store.update(|model| {
            model
                .messages_mut()
                .note(Cause::Moment, format!("{notice}{remark}"))
        });
    });
}
