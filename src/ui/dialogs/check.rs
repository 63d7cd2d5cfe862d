//! Check my trace.

use leptos::prelude::*;
use pathrace::engine::Algorithm;
use pathrace::formats::Named;

use crate::model::Model;
use crate::model::check::{Reading, Report};
use crate::model::words::counted;
use crate::ui::controls::{Button, Choice, Select, TextBox};
use crate::ui::platform::files;
use crate::ui::popup::use_popups;
use crate::ui::store::use_store;

/// In bytes. A browser takes seconds to lay out a box of a million lines.
const MOST_SHOWN: usize = 100_000;

#[component]
pub fn CheckTrace() -> impl IntoView {
    let store = use_store();
    let searches = Algorithm::ALL.iter().filter(|it| it.can_replay());
    let searches: Vec<_> = searches
        .map(|&it| Choice::new(it, it, it.describe().title))
        .collect();
    let readings = Reading::CHOICES
        .iter()
        .map(|&it| Choice::new(Some(it), it.name(), it.title()));
    let readings: Vec<_> = [Choice::new(None, "automatic", "whatever fits best")]
        .into_iter()
        .chain(readings)
        .collect();
    let is_running = store.watch(|model| model.check().is_running());
    let report = store.watch(|model| model.check().report().cloned());
    view! {
        <p class="hint">{"Paste or drop what your program printed for the maze on the boards: the cells in the order of their expansion, or a path."}</p>
        <TraceBox />
        <div class="fields">
            <Select label="Meant as" choices=searches chosen=store.watch(Model::meant_as) on_choose=store.setter(Model::set_meant_as) />
            <Select label="Cells are" choices=readings chosen=store.watch(|model| model.check().reading()) on_choose=store.setter(Model::set_reading) />
            <Button class="primary" label="Check" on_press=store.command(Model::check_trace) />
            <Show when=move || is_running.get()>
                <progress aria-label="Checking"></progress>
            </Show>
        </div>
        <p class="caution" role="alert">{store.watch(|model| model.check().refusal().map(String::from))}</p>
        <div role="log">{move || report.get().map(|report| view! { <Finding report /> })}</div>
    }
}

#[component]
fn TraceBox() -> impl IntoView {
    let store = use_store();
    let held = store.watch_by(
        |model| {
            (
                model.check().text().as_ptr() as usize,
                model.check().text().len(),
            )
        },
        |model| match model.check().text() {
            text if text.len() <= MOST_SHOWN => Ok(text.to_owned()),
            text => Err(format!(
                "A trace of {} is ready, and is too long to show. Typing replaces it.",
                counted(text.lines().count(), "line")
            )),
        },
    );
    let set = store.setter(|model, text: String| model.set_trace(&text));
    view! {
        <div class="typed" on:paste=move |event| files::take_long_paste(&event, MOST_SHOWN).map_or((), |text| set.run(text))>
            <TextBox label="Your trace" rows=7 placeholder="(0, 0)\n(0, 1)\n(1, 0)" text=Signal::derive(move || held.get().unwrap_or_default()) on_type=set />
        </div>
        {move || held.get().err().map(|words| view! { <p>{words}</p> })}
    }
}

#[component]
fn Finding(report: Report) -> impl IntoView {
    let (store, popups) = (use_store(), use_popups());
    let can_apply = store.watch(Model::can_apply_settings);
    let can_show = store.watch(Model::can_show_finding);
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
                    <Button label="Apply these settings" on_press=store.command(Model::apply_settings) />
                </Show>
            </div>
        </div>
    }
}
