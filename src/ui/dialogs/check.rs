//! Check my trace.

use leptos::prelude::*;
use pathrace::engine::Algorithm;
use pathrace::formats::Named;

use crate::analysis::check::{Coordinates, Report};
use crate::analysis::words::counted;
use crate::model::Model;
use crate::model::frame::BackgroundWork;
use crate::ui::controls::{Button, Choice, Select, TextBox};
use crate::ui::platform::files;
use crate::ui::popup::use_popups;
use crate::ui::store::use_store;

/// In bytes. A browser takes seconds to lay out a box of a million lines.
const MOST_SHOWN: usize = 100_000;

#[component]
pub fn CheckTrace() -> impl IntoView {
    let store = use_store();
    let searches = Algorithm::ALL.iter().filter(|search| search.can_replay());
    let searches: Vec<_> = searches
        .map(|&search| Choice::new(search, search, search.describe().title))
        .collect();
    let ways = Coordinates::CHOICES
        .iter()
        .map(|&how| Choice::new(Some(how), how.name(), how.title()));
    let ways: Vec<_> = [Choice::new(None, "automatic", "whatever fits best")]
        .into_iter()
        .chain(ways)
        .collect();
    let is_running = store.watch(|model| model.check.read().is_running());
    let report = store.watch(|model| model.check.read().report().cloned());
    view! {
        <p class="hint">{"Paste or drop what your program printed for the maze on the boards: the cells in the order of their expansion, or a path."}</p>
        <TraceBox />
        <div class="fields">
            <Select label="Meant as" choices=searches chosen=store.watch(|model| model.check.read().meant_as(&model.rules(), model.view.read().subject())) on_choose=store.setter(|model, search| model.check.write().set_meant_as(search)) />
            <Select label="Cells are" choices=ways chosen=store.watch(|model| model.check.read().coordinates()) on_choose=store.setter(|model, how| model.check.write().set_coordinates(how)) />
            <Button class="primary" label="Check" on_press=store.command(Model::check_trace) />
            <Show when=move || is_running.get()>
                <progress aria-label="Checking"></progress>
            </Show>
        </div>
        <p class="caution" role="alert">{store.watch(|model| model.check.read().refusal().map(String::from))}</p>
        <div role="log">{move || report.get().map(|report| view! { <FindingBox report /> })}</div>
    }
}

#[component]
fn TraceBox() -> impl IntoView {
    let store = use_store();
    let held = store.watch_by(
        |model| Some(model.check.read().text()).map(|text| (text.as_ptr() as usize, text.len())),
        |model| match model.check.read().text() {
            text if text.len() <= MOST_SHOWN => Ok(text.to_owned()),
            text => Err(format!(
                "A trace of {} is ready, and is too long to show. Typing replaces it.",
                counted(text.lines().count(), "line")
            )),
        },
    );
    let set = store.setter(|model, text: String| model.check.write().set_text(&text));
    view! {
        <div class="typed" on:paste=move |event| files::take_long_paste(&event, MOST_SHOWN).map_or((), |text| set.run(text))>
            <TextBox label="Your trace" rows=7 placeholder="(0, 0)\n(0, 1)\n(1, 0)" text=Signal::derive(move || held.get().unwrap_or_default()) on_type=set />
        </div>
        {move || held.get().err().map(|words| view! { <p>{words}</p> })}
    }
}

#[component]
fn FindingBox(report: Report) -> impl IntoView {
    let (store, popups) = (use_store(), use_popups());
    let can_apply = store.watch(|model| model.check.read().can_apply_settings(&model.rules()));
    let can_show = store.watch(|model| model.check.read().can_show());
    let label = if report.tick.is_some() {
        "Show that tick"
    } else {
        "Show on the board"
    };
    let show = move || {
        store.update(Model::show_finding);
        popups.close();
    };
    view! {
        <div class="finding" class:right=report.is_right data-check=report.result data-tick=report.tick>
            <p class="headline">{report.headline}</p>
            {report.details.into_iter().map(|detail| view! { <p class="hint">{detail}</p> }).collect_view()}
            <div class="fields">
                <Show when=move || can_show.get()>
                    <Button label on_press=show />
                </Show>
                <Show when=move || can_apply.get()>
                    <Button label="Apply these settings" on_press=store.command(|model| model.check.read().apply_settings(&mut model.editor.write())) />
                </Show>
            </div>
        </div>
    }
}
