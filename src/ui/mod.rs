//! The page: Leptos views over the model, the two board painters, and thin wrappers over the browser.
//!
//! `view!` turns a nested element that is wholly static into `innerHTML`, which the page's security
//! policy forbids. Text is therefore written `{"like this"}`, and the build checks that none slipped.

mod address;
mod board;
mod browser;
mod charts;
mod compare;
mod dialogs;
mod fields;
mod files;
mod gestures;
mod icons;
mod inspect;
mod keys;
mod learn;
mod painters;
mod panel;
mod playback;
mod side;
mod slide;
mod state;
mod strip;
mod theme;
mod toolbar;
mod widgets;

use leptos::prelude::*;

use crate::model::Model;
use state::{text, update};
use widgets::{Button, group, when};

pub fn page() -> impl IntoView {
    address::keep_in_step();
    files::accept_drops_and_pastes();
    keys::listen();
    theme::follow_system();
    widgets::close_menus_on_leaving();
    update(|_| {});

    let layout = text(|model| {
        let enlarged = if model.view.enlarged.is_some() {
            " enlarged"
        } else {
            ""
        };
        let roomy = if panel::needs_two_lines(model) {
            " two-lines"
        } else {
            ""
        };
        format!("panels{enlarged}{roomy}")
    });
    view! {
        <div class="app">
            {toolbar::toolbar()}
            <main>
                {strip::strip()}
                <div class=layout>{(0..4).map(panel::panel).collect_view()}</div>
                {group("messages", vec![
                    message("alert", |model| &mut model.error, text(|model| model.error.clone())),
                    message("status", |model| &mut model.notice, text(|model| model.notice.clone())),
                ])}
                <p class="unseen" aria-live="polite">{text(|model| model.spoken.clone())}</p>
            </main>
            {side::side_panel()}
            {playback::playback()}
        </div>
        {dialogs::dialog()}
    }
}

/// The live region is always in the document, or a screen reader would miss its first words.
fn message(
    role: &'static str,
    field: fn(&mut Model) -> &mut String,
    words: Memo<String>,
) -> AnyView {
    let dismiss =
        move || Button::icon("Dismiss", icons::CLOSE).does(move |model| field(model).clear());
    view! {
        <div class=format!("message {role}")>
            <p role=role>{words}</p>
            {when(move |_| !words.read().is_empty(), dismiss)}
        </div>
    }
    .into_any()
}
