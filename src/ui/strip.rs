//! The row above the boards that only big mazes and benchmarks need.

use leptos::prelude::*;

use super::fields::Number;
use super::icons;
use super::state::text;
use super::widgets::{Button, State, fixed, group, line, progress, when};
use crate::model::Model;
use crate::model::view::{Popup, Tool};
use crate::model::words::count;

pub const ZOOM_STEP: f64 = 1.6;

pub fn strip() -> AnyView {
    let has_routes = |model: &Model| !model.routes().is_empty();
    when(
        move |model| model.is_big() || has_routes(model),
        move || {
            let size = text(|model| {
                format!(
                    "{}×{}",
                    model.maze().grid().cols(),
                    model.maze().grid().rows()
                )
            });
            group(
                "strip",
                vec![
                    group(
                        "size",
                        vec![
                            line("hint", size),
                            when(Model::would_lose_edits, || {
                                line("caution", fixed("Unsaved: too big for a link"))
                            }),
                        ],
                    ),
                    when(has_routes, scenario),
                    // The length of a race is not known until it is solved; no search outlasts the maze by much.
                    when(
                        |model| !model.race().is_solved(),
                        || {
                            progress("Solving", |model| {
                                (model.race().ticks(), model.maze().grid().area())
                            })
                        },
                    ),
                    group(
                        "tools last",
                        vec![
                            Button::new("Compare…")
                                .does(|model| model.view.popup = Some(Popup::Compare)),
                            when(Model::is_big, zoom),
                        ],
                    ),
                ],
            )
        },
    )
}

fn scenario() -> AnyView {
    let rows = text(|model| model.routes().len().to_string());
    let field = Number::field(
        "Scenario",
        "1",
        rows,
        text(|model| model.scenario().to_string()),
    );
    group(
        "fields",
        vec![
            field.sets("", Box::new(|model, row| model.pick_scenario(row as usize))),
            line(
                "",
                text(|model| {
                    format!(
                        "of {} · {}",
                        count(model.routes().len()),
                        model.published_length()
                    )
                }),
            ),
        ],
    )
}

fn zoom() -> AnyView {
    group(
        "tools",
        vec![
            Button::new("Pan")
                .is(State::Pressed, |model| model.view.tool == Tool::Pan)
                .does(|model| model.toggle_tool(Tool::Pan)),
            Button::icon("Zoom out", icons::MINUS)
                .does(|model| model.viewport.zoom_by(1.0 / ZOOM_STEP, None)),
            Button::icon("Zoom in", icons::PLUS)
                .does(|model| model.viewport.zoom_by(ZOOM_STEP, None)),
            Button::new("Fit").does(|model| model.viewport.fit()),
        ],
    )
}
