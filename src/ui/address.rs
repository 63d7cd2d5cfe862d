//! Connects the model's [`Keeper`] to the browser's history and its clock.

use leptos::prelude::*;

use super::platform::{events, history, time};
use super::popup::Popups;
use super::store::Store;
use crate::model::Model;
use crate::model::address::{Keeper, PageState};
use crate::model::messages::Topic;

#[derive(Clone, Copy)]
struct Writer {
    store: Store,
    keeper: StoredValue<Keeper>,
    has_timer: StoredValue<bool>,
}

pub fn keep_in_step(store: Store, popups: Popups, keeper: Keeper) {
    let writer = Writer {
        store,
        keeper: StoredValue::new(keeper),
        has_timer: StoredValue::new(false),
    };

    // Every write is a row in the browser's list of visited pages, so a drag writes only its end.
    let is_held = RwSignal::new(false);
    events::on_holding(".stage, input[type=range]", move |held| is_held.set(held));
    let state = store.watch(|model| PageState::of(&model.editor(), &model.playback()));
    Effect::new(move || {
        if let (_, false) = (state.get(), is_held.get()) {
            writer.note();
            writer.write_soon();
        }
    });

    history::on_arrival(move |address| {
        // What a dialog shows is of the maze that is being left.
        popups.close();
        store.update(|model| {
            let moment = model.playback().document_moment();
            let keeper = &mut writer.keeper.write_value();
            model.change_editor(|editor| keeper.arrive(&address, editor, moment));
        });
        writer.note();
        writer.write_soon();
    });
    history::on_leaving(move || {
        writer.note();
        // If the address changes this late, Chromium and WebKit reload the old one without its state.
        if !writer.keeper.read_value().has_overflow() {
            writer.write();
        }
        store.peek(Model::would_lose_work)
    });
}

impl Writer {
    fn note(self) {
        let keeper = &mut self.keeper.write_value();
        self.store
            .peek(|model| keeper.note(&model.editor(), &model.playback()));
    }

    /// Packing a big maze is work enough for a task of its own.
    fn write_soon(self) {
        let Some(wait) = self.keeper.read_value().wait_ms(time::now()) else {
            return;
        };
        if wait == 0.0 && !self.keeper.read_value().has_overflow() {
            self.write();
        } else if !std::mem::replace(&mut *self.has_timer.write_value(), true) {
            time::after(wait, move || {
                self.has_timer.set_value(false);
                self.write();
            });
        }
    }

    /// What the browser refuses is tried again later.
    fn write(self) {
        let notice = self.keeper.write_value().write(time::now(), history::write);
        if let Some(notice) = notice {
            self.store.update(|model| {
                model.change_messages(|messages| messages.add_note(Topic::Document, notice))
            });
        }
        self.write_soon();
    }
}
