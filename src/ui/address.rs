//! Keeps the address in step with the document. It is the page's only memory.

use leptos::prelude::*;

use super::platform::{events, history, time};
use super::popup::Popups;
use super::store::Store;
use crate::model::Model;
use crate::model::address::{Address, PageState};
use crate::model::document::UserDeck;

/// Safari refuses over 100 changes of address in ten seconds. Writes may run this far ahead of one
/// each interval, so all but a storm of edits are written at once.
const INTERVAL_MS: f64 = 200.0;
const BURST_MS: f64 = 50.0 * INTERVAL_MS;

#[derive(Clone, Copy)]
struct Writer {
    store: Store,
    written: StoredValue<Written>,
}

#[derive(Default)]
struct Written {
    state: Option<PageState>,
    /// The deck as it was last written, and how often it has changed in this tab. A page that was loaded
    /// from an old entry can tell by this that another entry has a newer deck.
    deck: UserDeck,
    deck_edition: u32,
    /// Whether the entry is to be written even if the page has not changed.
    is_due: bool,
    /// Whether the current entry of the browser's history could not be opened. It is then left as it is,
    /// for the user to mend.
    is_broken: bool,
    /// When the writes made so far would be over, at one in each interval.
    busy_until_ms: f64,
    is_waiting: bool,
}

/// `has_opened` is whether the model is what the address stands for.
pub fn keep_in_step(store: Store, popups: Popups, has_opened: bool) {
    let writer = Writer {
        store,
        written: StoredValue::default(),
    };
    writer.arrive(has_opened);

    // Every write is a row in the browser's list of visited pages, so a drag writes only its end.
    let is_held = RwSignal::new(false);
    events::on_holding(".stage, input[type=range]", move |held| is_held.set(held));
    let state = store.watch(|model| PageState::of(&model.editor.read(), &model.playback.read()));
    Effect::new(move || {
        if let (_, false) = (state.get(), is_held.get()) {
            writer.write_soon();
        }
    });

    history::on_arrival(move |mut address| {
        // What a dialog holds is of the maze that is being left.
        popups.close();
        let own_edition = writer.written.read_value().deck_edition;
        address.is_revisit = history::deck_edition().is_some_and(|edition| edition <= own_edition);
        let moment = store.peek(|model| model.playback.read().document_moment());
        writer.arrive(store.update(|model| address.open(&mut model.editor.write(), moment)));
        writer.write();
    });
    history::on_leaving(move || {
        writer.write();
        store.peek(Model::would_lose_work)
    });
}

impl Writer {
    fn page_state(self) -> PageState {
        let read = |model: &Model| PageState::of(&model.editor.read(), &model.playback.read());
        self.store.peek(read)
    }

    fn deck(self) -> UserDeck {
        self.store.peek(|model| model.document().deck().clone())
    }

    fn arrive(self, has_opened: bool) {
        let mut written = self.written.write_value();
        written.state = Some(self.page_state());
        if let Some(edition) = history::deck_edition().filter(|&then| then > written.deck_edition) {
            (written.deck, written.deck_edition) = (self.deck(), edition);
        }
        (written.is_due, written.is_broken) = (has_opened, !has_opened);
    }

    fn write_soon(self) {
        let wait = self.written.read_value().busy_until_ms - BURST_MS - time::now();
        if wait <= 0.0 {
            self.write();
        } else if !std::mem::replace(&mut self.written.write_value().is_waiting, true) {
            time::after(wait, move || {
                self.written.write_value().is_waiting = false;
                self.write();
            });
        }
    }

    fn write(self) {
        let (now, mut written) = (self.page_state(), self.written.write_value());
        let is_unchanged =
            |then: PageState| then == now || now.moment.is_none() && then.revision == now.revision;
        if written.state.is_some_and(is_unchanged) && !written.is_due {
            return;
        }
        written.busy_until_ms = written.busy_until_ms.max(time::now()) + INTERVAL_MS;
        let address =
            |model: &Model| Address::of(&model.document(), model.playback.read().document_moment());
        let is_new_entry = written.is_broken
            || written
                .state
                .is_none_or(|then| !then.shares_entry_with(now));
        let before = std::mem::replace(&mut written.deck, self.deck());
        written.deck_edition += u32::from(before.mazes() != written.deck.mazes());
        // If it is refused, the next change tries again.
        if history::write(
            &self.store.peek(address),
            written.deck_edition,
            is_new_entry,
        ) {
            (written.state, written.is_due, written.is_broken) = (Some(now), false, false);
        }
    }
}
