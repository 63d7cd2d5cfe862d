//! The Inspect tab.

use leptos::prelude::*;

use super::fields::{options, select};
use super::state::{text, watch};
use super::widgets::{Button, State, dynamic, group, heading, line, table, when};
use crate::model::pseudocode::{self, CodeLine};
use crate::model::view::{Numbers, Tool};
use crate::model::{Model, inspect, words};

const NUMBERS: [Numbers; 5] = [
    Numbers::None,
    Numbers::G,
    Numbers::H,
    Numbers::F,
    Numbers::Priority,
];

pub fn tab() -> AnyView {
    let pin = Button::new("Pin a cell").is(State::Pressed, |model| model.view.tool == Tool::Pin);
    let numbers = watch(|model| {
        options(&NUMBERS, model.view.numbers, |it| {
            let name = ["none", "g", "h", "f", "priority"][it as usize];
            [name.into(), name.into()]
        })
    });
    let toggle = |label, flag: fn(&Model) -> bool, flip: fn(&mut Model)| {
        Button::new(label).is(State::Pressed, flag).does(flip)
    };
    group(
        "tab inspect",
        vec![
            group(
                "fields",
                vec![
                    heading(text(inspect::cell_title)),
                    group(
                        "tools last",
                        vec![
                            when(
                                |model| model.view.pinned.is_some(),
                                || Button::new("Unpin").does(|model| model.view.pinned = None),
                            ),
                            pin.does(|model| model.toggle_tool(Tool::Pin)),
                        ],
                    ),
                ],
            ),
            table("facts", watch(inspect::cell_table)),
            group(
                "fields divided",
                vec![
                    select(
                        "Numbers",
                        "",
                        numbers,
                        Box::new(|model, nth| model.view.numbers = NUMBERS[nth]),
                    ),
                    toggle(
                        "Arrows",
                        |model| model.view.arrows,
                        |model| model.view.arrows ^= true,
                    ),
                    toggle(
                        "Order",
                        |model| model.view.shading,
                        |model| model.view.shading ^= true,
                    ),
                ],
            ),
            line("caution", text(|model| model.overlay_hint().into())),
            group(
                "fields divided",
                vec![
                    subject("Follow"),
                    panel_select(
                        "against",
                        |model| model.view.rival,
                        |model, panel| model.view.rival = panel,
                    ),
                ],
            ),
            pseudocode(),
            table("facts queue", watch(inspect::queue_table)),
            Button::new("First disagreement").does(Model::find_disagreement),
        ],
    )
}

/// Chooses the panel that the inspector and the Learn tab are about.
pub fn subject(label: &'static str) -> AnyView {
    panel_select(label, |model| model.view.subject, Model::set_subject)
}

fn panel_select(
    label: &'static str,
    chosen: fn(&Model) -> usize,
    choose: fn(&mut Model, usize),
) -> AnyView {
    let panels = watch(move |model| {
        options(&[0, 1, 2, 3], chosen(model), |panel| {
            [panel.to_string(), words::label(model.rules(), panel)]
        })
    });
    select(label, "", panels, Box::new(choose))
}

fn pseudocode() -> AnyView {
    let lines = watch(pseudocode::lines);
    let draw = |line: &CodeLine| {
        let class = if line.marked { "marked" } else { "" };
        view! { <p><code class=class>{line.code.clone()}</code><span>{line.note.clone()}</span></p> }.into_any()
    };
    dynamic(move || group("pseudocode", lines.read().iter().map(draw).collect()))
}
