//! The Learn tab: the maze's own lesson, the user's deck, the built-in lessons, and work by hand.

use leptos::prelude::*;
use pathrace::formats::Setup;

use super::deck::DeckList;
use super::{PanelSelect, practice};
use crate::model::Model;
use crate::model::frame::BackgroundWork;
use crate::model::lessons;
use crate::model::practice::Practice;
use crate::ui::controls::{Button, Progress, Show};
use crate::ui::platform::focus;
use crate::ui::popup::{DialogName, use_popups};
use crate::ui::store::use_store;

#[component]
pub fn Learn() -> impl IntoView {
    let (store, popups) = (use_store(), use_popups());
    let has_deck = store.watch(|model| !model.document().deck().mazes().is_empty());
    let has_card = store.watch(|model| model.card().is_some());
    let group = |(name, lessons): (&'static str, &'static [Setup])| {
        view! {
            <h3 class="caption">{name}</h3>
            {lessons.iter().map(|lesson| view! { <LessonButton lesson /> }).collect_view()}
        }
    };
    view! {
        <div class="tab learn">
            <Show when=move || has_card.get()>
                <LessonCard />
            </Show>
            <Show when=move || has_deck.get()>
                <DeckList />
            </Show>
            <h2>{"Work it yourself"}</h2>
            <div class="fields">
                <PanelSelect label="Search" nth=0 />
                <Button once=true label="Practise" on_press=practice::begin(store, Practice::world_for) />
                <Button label="Worksheet…" on_press=popups.opener(DialogName::Worksheet) />
                <Button label="Check my trace" on_press=popups.opener(DialogName::Check) />
                <TraceExport />
            </div>
            <h2>{"Lessons"}</h2>
            <div class="items lessons">
                {lessons::in_groups().map(group).collect_view()}
            </div>
            <Show when=move || !has_deck.get()>
                <DeckList />
            </Show>
        </div>
    }
}

/// The note would answer the question, so it waits for the race or for a click.
#[component]
fn LessonCard() -> impl IntoView {
    let store = use_store();
    let card = store.watch(|model| model.card().unwrap_or_default());
    view! {
        <div class="card">
            <Show when=move || !card.read().title.is_empty()>
                <h2>{move || card.get().title}</h2>
            </Show>
            <p class="question">{move || card.get().question}</p>
            <p class="note">{move || card.get().note}</p>
            <p class="caution">{move || card.read().caution}</p>
            <Show when=move || card.read().is_held>
                <div class="fields">
                    <p class="hint">{"Guess, then run the race."}</p>
                    <Button label="Show the answer" on_press=store.command(Model::reveal_answer) />
                </div>
            </Show>
        </div>
    }
}

#[component]
fn LessonButton(lesson: &'static Setup) -> impl IntoView {
    let store = use_store();
    let open = move || {
        store.update(|model| model.change_editor(|editor| editor.open_lesson(lesson)));
        // Its question appears above the list.
        focus::show_top_of("[role=tabpanel]");
    };
    let pressed = store.watch(move |model| *model.document().about() == lesson.about);
    view! { <Button once=true class="item" label=lesson.about.title.as_str() pressed on_press=open /> }
}

#[component]
fn TraceExport() -> impl IntoView {
    let store = use_store();
    let is_running = store.watch(|model| model.export().is_running());
    let toggle = store.command(Model::toggle_export);
    view! {
        <Button label=move || if is_running.get() { "Cancel" } else { "Export trace (CSV)" } on_press=toggle />
        <Show when=move || is_running.get()>
            <Progress label="Exporting" done_of=store.watch(|model| model.export().progress()) />
        </Show>
    }
}
