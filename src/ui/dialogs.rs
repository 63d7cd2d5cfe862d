//! The one modal dialog, and what it can hold.

use leptos::html::Dialog;
use leptos::prelude::*;
use pathrace::formats::About;

use super::fields::text_box;
use super::state::{on_change, read, text, update, watch};
use super::widgets::{Button, fixed, group, heading, keyed, line, table};
use super::{address, browser, compare, files, icons, keys};
use crate::model::Model;
use crate::model::view::Popup;
use crate::model::words::{Table, row};

pub fn dialog() -> AnyView {
    let title = text(|model| {
        match model.view.popup {
            Some(Popup::Keys) => "Keys",
            Some(Popup::Compare) => "Compare over many routes",
            Some(Popup::Describe) => "Title and note",
            Some(Popup::Paste) => "Paste a maze or a code",
            Some(Popup::Share) => "Share",
            Some(Popup::Worksheet) => "Worksheet",
            Some(Popup::Menu(_)) | None => "",
        }
        .into()
    });
    let node = NodeRef::<Dialog>::new();
    on_change(Box::new(move || {
        match (node.get(), title.read().is_empty()) {
            (Some(dialog), true) => dialog.close(),
            (Some(dialog), false) => {
                let _ = dialog.show_modal();
                browser::after(0, Box::new(|| browser::focus("dialog textarea")));
            }
            (None, _) => {}
        }
    }));
    let content = keyed(title, || {
        let parts = match read(|model| model.view.popup) {
            Some(Popup::Keys) => key_lists(),
            Some(Popup::Compare) => compare::dialog(),
            Some(Popup::Describe) => describe(),
            Some(Popup::Paste) => paste(),
            Some(Popup::Share) => share(),
            Some(Popup::Worksheet) => worksheet(),
            Some(Popup::Menu(_)) | None => Vec::new(),
        };
        group("tab", parts)
    });
    let head = group(
        "dialog-head",
        vec![
            heading(title),
            Button::icon("Close", icons::CLOSE).does(close),
        ],
    );
    view! { <dialog node_ref=node aria-label=title on:cancel=|_: web_sys::Event| update(close)>{head}{content}</dialog> }.into_any()
}

fn close(model: &mut Model) {
    model.view.popup = None;
}

fn still(class: &'static str, rows: Table) -> AnyView {
    table(class, watch(move |_| rows.clone()))
}

fn key_lists() -> Vec<AnyView> {
    let list =
        |keys: &[[&str; 2]]| still("facts keys", keys.iter().map(|pair| row(pair)).collect());
    vec![group(
        "columns",
        vec![list(keys::ANYWHERE), list(keys::ON_A_BOARD)],
    )]
}

fn describe() -> Vec<AnyView> {
    let field = |label, rows, part: fn(&mut About) -> &mut String| {
        let initial = part(&mut read(|model| model.about().clone())).clone();
        let typed = move |words: String| {
            update(|model| model.describe(|about| *part(about) = About::tidy(&words)))
        };
        text_box(
            label,
            rows,
            Some(About::MAX_CHARS),
            initial,
            Box::new(typed),
        )
    };
    vec![
        line(
            "hint",
            fixed(
                "These travel in the maze's link and file, and show in the Learn tab like a built-in lesson.",
            ),
        ),
        field("Title", 1, |about| &mut about.title),
        field("Question to guess before the race", 2, |about| {
            &mut about.question
        }),
        field("Note on what to notice", 4, |about| &mut about.note),
        Button::new("Done").class("primary").does(close),
    ]
}

fn paste() -> Vec<AnyView> {
    // Kept, so that text with a fault in it can be mended rather than typed again.
    let draft = read(|model| model.view.draft.clone());
    let typed = |words| update(|model| model.view.draft = words);
    vec![
        group(
            "typed",
            vec![text_box(
                "Maze text, a 0/1 matrix, a code or a link",
                10,
                None,
                draft,
                Box::new(typed),
            )],
        ),
        line(
            "hint",
            fixed(". plain   # wall   2–9 mud   S start   G goal"),
        ),
        Button::new("Open")
            .class("primary")
            .calls(|| files::open_text(read(|model| model.view.draft.clone()))),
    ]
}

fn share() -> Vec<AnyView> {
    match read(Model::link) {
        Some(code) => vec![
            line(
                "",
                fixed("The browser did not allow copying, so copy this by hand."),
            ),
            group(
                "typed",
                vec![text_box(
                    "Link or code",
                    6,
                    None,
                    address::shareable(&code),
                    Box::new(drop),
                )],
            ),
        ],
        None => vec![
            line(
                "",
                fixed(
                    "This maze is too big for a link, which holds up to 256×256 cells. Send it as a file.",
                ),
            ),
            Button::new("Save maze").class("primary").calls(|| {
                files::save_maze();
                update(close);
            }),
        ],
    }
}

fn worksheet() -> Vec<AnyView> {
    let sheet = match read(Model::worksheet) {
        Ok(sheet) => sheet,
        Err(reason) => return vec![line("", fixed(reason))],
    };
    let say = |words: String| text(move |_| words.clone());
    vec![
        group(
            "fields",
            vec![
                Button::new("Print")
                    .class("primary")
                    .calls(|| drop(window().print())),
                line("hint", fixed("The answer key prints on a page of its own.")),
            ],
        ),
        group(
            "sheet",
            vec![
                heading(say(sheet.title.clone())),
                line("", say(sheet.task)),
                still("sheet-maze", sheet.maze),
                group(
                    "sheet-rules",
                    sheet
                        .rules
                        .into_iter()
                        .map(|rule| line("", say(rule)))
                        .collect(),
                ),
                still("sheet-trace", sheet.blank),
            ],
        ),
        group(
            "sheet answers",
            vec![
                heading(say(format!("Answer key. {}", sheet.title))),
                line("", say(sheet.result)),
                still("sheet-trace", sheet.key),
            ],
        ),
    ]
}
