//! The Learn tab: the maze's own lesson, the built-in ones, practice and worksheets.

use leptos::prelude::*;

use super::state::{text, update};
use super::widgets::{Button, State, fixed, group, heading, line, when};
use super::{browser, files, inspect};
use crate::model::view::Popup;
use crate::model::{Model, lessons};

pub fn tab() -> AnyView {
    group(
        "tab learn",
        vec![
            when(|model| model.practice.is_some(), practice),
            when(
                |model| model.practice.is_none(),
                || {
                    group(
                        "tab",
                        vec![
                            when(|model| *model.about() != Default::default(), lesson),
                            heading(fixed("Lessons")),
                            lesson_list(),
                            heading(fixed("Work it by hand")),
                            group(
                                "fields",
                                vec![
                                    inspect::subject("Search"),
                                    Button::new("Practise").calls(|| begin(Model::start_practice)),
                                ],
                            ),
                            group(
                                "fields",
                                vec![
                                    Button::new("Worksheet…")
                                        .does(|model| model.view.popup = Some(Popup::Worksheet)),
                                    Button::new("Export trace (CSV)").calls(files::save_trace),
                                ],
                            ),
                        ],
                    )
                },
            ),
        ],
    )
}

/// The note would answer the question, so it waits for the race or for a click.
fn lesson() -> AnyView {
    let is_held = |model: &Model| {
        let about = model.about();
        !about.question.is_empty()
            && !about.note.is_empty()
            && !model.is_finished()
            && !model.view.note_revealed
    };
    group(
        "card",
        vec![
            when(
                |model| !model.about().title.is_empty(),
                || heading(text(|model| model.about().title.clone())),
            ),
            line("question", text(|model| model.about().question.clone())),
            line(
                "note",
                text(move |model| {
                    if is_held(model) {
                        String::new()
                    } else {
                        model.about().note.clone()
                    }
                }),
            ),
            when(is_held, || {
                group(
                    "fields",
                    vec![
                        line("hint", fixed("Guess, then run the race.")),
                        Button::new("Show the answer")
                            .does(|model| model.view.note_revealed = true),
                    ],
                )
            }),
        ],
    )
}

fn lesson_list() -> AnyView {
    let button = |lesson: pathrace::formats::Setup| {
        let [label, title] = [(); 2].map(|()| lesson.about.title.clone());
        Button::changing(text(move |_| label.clone()), None)
            .class("item")
            .is(State::Pressed, move |model| model.about().title == title)
            .calls(move || {
                update(|model| model.open_lesson(&lesson));
                // Its question appears above the list.
                browser::find("[role=tabpanel]")
                    .iter()
                    .for_each(|panel| panel.set_scroll_top(0));
            })
    };
    group(
        "items lessons",
        lessons::all().into_iter().map(button).collect(),
    )
}

/// The button that was pressed goes away, so the keyboard moves to the board.
fn begin(start: fn(&mut Model, u32)) {
    update(|model| start(model, browser::random_seed()));
    browser::after(
        0,
        Box::new(|| browser::focus(".panel:not([hidden]) .stage")),
    );
}

fn practice() -> AnyView {
    let of_practice = |say: fn(&crate::model::practice::Practice) -> String| {
        text(move |model| model.practice.as_ref().map(say).unwrap_or_default())
    };
    group(
        "tab",
        vec![
            heading(fixed("Practice")),
            line("", text(Model::practice_prompt)),
            line("card feedback", of_practice(|it| it.feedback.clone())),
            line(
                "score",
                of_practice(|it| format!("Score: {} of {} right first time", it.right, it.asked)),
            ),
            group(
                "fields",
                vec![
                    Button::new("Start over").calls(|| begin(Model::start_practice)),
                    Button::new("New maze").calls(|| begin(Model::practise_on_new_maze)),
                    Button::new("Stop").calls(|| {
                        update(Model::stop_practice);
                        browser::focus("[role=tabpanel]");
                    }),
                ],
            ),
        ],
    )
}
