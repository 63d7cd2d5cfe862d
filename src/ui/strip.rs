//! The row above the boards, for big mazes, benchmarks and zooming.

use leptos::prelude::*;

use super::controls::{Button, NumberField, Progress, icons};
use super::popup::{DialogName, use_popups};
use super::store::use_store;
use crate::model::Model;
use crate::model::board::Tool;
use crate::model::words::count;

pub const ZOOM_STEP: f64 = 1.6;

/// On a wide screen it shows only when it is needed. A phone always has it, for its zoom buttons.
#[component]
pub fn Strip() -> impl IntoView {
    let (store, popups) = (use_store(), use_popups());
    let has_routes = store.watch(|model| !model.routes().is_empty() && model.practice().is_none());
    let is_big = store.watch(|model| model.race().is_big());
    let is_needed = store.watch(|model| {
        let is_zooming = model.viewport().is_zoomed() || model.tool() == Tool::Pan;
        model.race().is_big() || !model.routes().is_empty() || is_zooming
    });
    let is_solving = store.watch(|model| !model.race().is_solved());
    let size = store.watch(|model| {
        let grid = model.maze().grid();
        format!("{}×{}", grid.cols(), grid.rows())
    });
    let caution = store.watch(|model| {
        if model.document().is_at_risk() {
            "Unsaved: too big for a link"
        } else {
            ""
        }
    });
    // The length of a race is not known until it is solved; no search outlasts the maze by much.
    let progress = store.watch(|model| (model.race().ticks(), model.maze().grid().area()));
    view! {
        <div class="strip" class:spare=move || !is_needed.get()>
            <div class="size">
                <p class="hint">{size}</p>
                <p class="caution">{caution}</p>
            </div>
            <Show when=move || has_routes.get()>
                <Scenario />
            </Show>
            <Show when=move || is_solving.get()>
                <Progress label="Solving" done_of=progress />
            </Show>
            <div class="tools last">
                <Show when=move || is_big.get() || has_routes.get()>
                    <Button label="Compare…" on_press=popups.opener(DialogName::Compare) />
                </Show>
                <Zoom />
            </div>
        </div>
    }
}

#[component]
fn Scenario() -> impl IntoView {
    let store = use_store();
    let length = store.watch(|model| {
        format!(
            "of {} · {}",
            count(model.routes().len()),
            model.published_length()
        )
    });
    view! {
        <div class="fields">
            <NumberField
                label="Scenario"
                min=1.0
                max=store.watch(|model| model.routes().len() as f64)
                value=store.watch(|model| model.scenario() as f64)
                on_enter=store.setter(|model: &mut Model, row: f64| model.pick_scenario(row as usize))
            />
            <p>{length}</p>
        </div>
    }
}

#[component]
fn Zoom() -> impl IntoView {
    let store = use_store();
    let zoom_by = |factor| store.command(move |model| model.viewport_mut().zoom_by(factor, None));
    view! {
        <div class="tools">
            <Button
                label="Pan"
                pressed=store.watch(|model| model.tool() == Tool::Pan)
                on_press=store.command(|model| model.toggle_tool(Tool::Pan))
            />
            <Button class="icon" label="Zoom out" icon=icons::MINUS on_press=zoom_by(1.0 / ZOOM_STEP) />
            <Button class="icon" label="Zoom in" icon=icons::PLUS on_press=zoom_by(ZOOM_STEP) />
            <Button label="Fit" on_press=store.command(|model| model.viewport_mut().fit()) />
        </div>
    }
}
