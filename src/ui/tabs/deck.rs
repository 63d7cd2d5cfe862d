//! The user's deck, as a list in the Learn tab.

use leptos::prelude::*;

use crate::model::Model;
use crate::ui::controls::{Button, icons};
use crate::ui::platform::focus;
use crate::ui::popup::{DialogName, use_popups};
use crate::ui::store::use_store;
use crate::ui::{address, files};

#[component]
pub fn Deck() -> impl IntoView {
    let (store, popups) = (use_store(), use_popups());
    let count = store.watch(|model| model.deck().mazes().len());
    let is_behind = store.watch(Model::deck_is_behind);
    let caution = store.watch(|model| {
        model
            .document()
            .deck_is_at_risk()
            .then_some("Unsaved: too big for a link")
    });
    view! {
        <h2>{"Your deck"}</h2>
        <p class="caution">{store.watch(Model::unkept_changes)}</p>
        <div class="fields">
            <Button label="Add this maze" on_press=store.command(Model::add_to_deck) />
            <Show when=move || is_behind.get()>
                <Button label="Update its copy" on_press=store.command(Model::update_in_deck) />
            </Show>
            <Button label="Describe…" on_press=popups.opener(DialogName::Describe) />
        </div>
        <Show when=move || count.get() != 0>
            <div class="items deck">
                <For each=move || 0..count.get() key=|&nth| nth let:nth>
                    <Entry nth />
                </For>
            </div>
            <p class="caution">{caution}</p>
            <div class="fields">
                <Button label="Save deck" on_press=move || files::save_deck(store) />
                <Button label="Close deck" on_press=store.command(Model::close_deck) />
                <Button label="Share one maze" on_press=move || address::share(store, popups, address::Shared::OneMaze) />
            </div>
        </Show>
    }
}

#[component]
fn Entry(nth: usize) -> impl IntoView {
    let store = use_store();
    let title = store
        .watch(move |model| (nth < model.deck().mazes().len()).then(|| model.deck().title(nth)));
    let is_on_show = store.watch(move |model| model.deck().place() == Some(nth));
    let is_last = store.watch(move |model| nth + 1 >= model.deck().mazes().len());
    // The keyboard goes with the maze, so that it can be moved again.
    let shift = move |to: usize, button: usize| {
        store.update(|model| model.swap_in_deck(nth.min(to)));
        focus::move_to(&format!(
            ".deck > :nth-child({}) > :nth-child({button})",
            to + 1
        ));
    };
    view! {
        <div class="tools" role="group" aria-label=move || format!("Maze {}", nth + 1)>
            <Button
                class="item"
                label=move || title.get().unwrap_or_default()
                pressed=is_on_show
                on_press=store.command(move |model| model.open_from_deck(nth))
            />
            <Button class="icon" label="Move up" icon=icons::UP disabled=nth == 0 on_press=move || nth.checked_sub(1).map_or((), |to| shift(to, 2)) />
            <Button class="icon" label="Move down" icon=icons::DOWN disabled=is_last on_press=move || shift(nth + 1, 3) />
            <Button class="icon" label="Remove" icon=icons::CLOSE on_press=store.command(move |model| model.remove_from_deck(nth)) />
        </div>
    }
}
