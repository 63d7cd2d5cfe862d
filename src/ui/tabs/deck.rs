//! The user's deck, as a list in the Learn tab.

use leptos::prelude::*;

use crate::model::document::{Document, Editor};
use crate::ui::controls::{Button, Show, icons};
use crate::ui::files;
use crate::ui::platform::focus;
use crate::ui::popup::{DialogName, use_popups};
use crate::ui::store::use_store;

#[component]
pub fn DeckList() -> impl IntoView {
    let (store, popups) = (use_store(), use_popups());
    let count = store.watch(|model| model.document().deck().mazes().len());
    let is_behind = store.watch_document(Document::deck_is_behind);
    let caution = store.watch_document(|document| {
        document
            .deck_is_at_risk()
            .then_some("Unsaved: too big for a link")
    });
    view! {
        <h2>{"Your deck"}</h2>
        <p class="caution">{store.watch_document(Document::unkept_changes)}</p>
        <div class="fields">
            <Button once=true label=store.in_its_words("Add this {whole}") on_press=store.edit(Editor::add_to_deck) />
            <Show when=move || is_behind.get()>
                <Button once=true label="Update its copy" on_press=store.edit(Editor::update_in_deck) />
            </Show>
            <Button once=true label="Describe…" on_press=popups.opener(DialogName::Describe) />
        </div>
        <Show when=move || count.get() != 0>
            <div class="items deck">
                <For each=move || 0..count.get() key=|&nth| nth let:nth>
                    <DeckRow nth />
                </For>
            </div>
            <p class="caution">{caution}</p>
            <div class="fields">
                <Button once=true label="Save deck" on_press=move || files::save_deck(store) />
                <Button once=true label="Close deck" on_press=store.edit(Editor::close_deck) />
            </div>
        </Show>
    }
}

#[component]
fn DeckRow(nth: usize) -> impl IntoView {
    let store = use_store();
    let title = store.watch(move |model| {
        (nth < model.document().deck().mazes().len()).then(|| model.document().deck().title(nth))
    });
    let is_on_show = store.watch(move |model| model.document().deck().place() == Some(nth));
    let is_last = store.watch(move |model| nth + 1 >= model.document().deck().mazes().len());
    // The keyboard goes with the maze, so that it can be moved again.
    let shift = move |to: usize, button: usize| {
        store.update(|model| model.change_editor(|editor| editor.swap_in_deck(nth.min(to))));
        focus::move_to(&format!(
            ".deck > :nth-child({}) > :nth-child({button})",
            to + 1
        ));
    };
    view! {
        <div class="tools" role="group" aria-label=move || format!("Maze {}", nth + 1)>
            <Button
                once=true
                class="item"
                label=move || title.get().unwrap_or_default()
                pressed=is_on_show
                on_press=store.edit(move |editor| editor.open_from_deck(nth))
            />
            <Button once=true class="icon" label="Move up" icon=icons::UP disabled=nth == 0 on_press=move || nth.checked_sub(1).map_or((), |to| shift(to, 2)) />
            <Button once=true class="icon" label="Move down" icon=icons::DOWN disabled=is_last on_press=move || shift(nth + 1, 3) />
            <Button once=true class="icon" label="Remove" icon=icons::CLOSE on_press=store.edit(move |editor| editor.remove_from_deck(nth)) />
        </div>
    }
}
