//! What the presenter's view has besides the boards.

use leptos::prelude::*;

use super::controls::{Button, icons};
use super::messages::MessageArea;
use super::platform::{self, focus};
use super::store::{Store, use_store};
use super::tabs::BoardLegend;
use crate::model::Model;
use crate::model::present::{self, Slide, Talk};

/// The screen follows the model, and the model the screen.
pub fn keep_screen_in_step(store: Store, is_presenting: Memo<bool>) {
    Effect::new(move || platform::set_full_screen(is_presenting.get()));
    platform::on_leaving_full_screen(move || {
        store.update(|model| model.view.write().set_presenting(false))
    });
}

pub fn begin(store: Store) {
    store.update(Model::present);
    focus::release();
}

#[component]
pub fn Heading() -> impl IntoView {
    let slide = use_store().watch(|model| Slide::new(model.card(), &model.board(), model.tick()));
    view! {
        <div class="slide">
            <Show when=move || !slide.read().title.is_empty()>
                <h1>{move || slide.get().title}</h1>
            </Show>
            <p class:question=move || !slide.read().is_answer>{move || slide.get().words}</p>
        </div>
    }
}

/// For a presenter without a clicker.
#[component]
pub fn Footer() -> impl IntoView {
    let store = use_store();
    view! {
        <footer class="slide-foot">
            <MessageArea />
            <BoardLegend />
            <div class="tools last">
                <p>{store.watch_document(|document| Talk::of(document).place())}</p>
                <Button class="icon" label="Previous (Page Up)" icon=icons::BACK on_press=store.command(|model| model.go_to_stop(present::previous)) />
                <Button class="icon" label="Next (Page Down)" icon=icons::STEP on_press=store.command(|model| model.go_to_stop(present::next)) />
                <Button class="icon" label="Leave (Esc)" icon=icons::CLOSE on_press=store.command(Model::back_out) />
            </div>
        </footer>
    }
}
