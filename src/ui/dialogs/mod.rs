//! The one modal dialog, and what it can hold.

mod compare;
mod keys;
mod text;
mod worksheet;

use leptos::either::EitherOf6;
use leptos::html::Dialog;
use leptos::prelude::*;

use super::controls::{Button, icons};
use super::messages::ErrorMessage;
use super::platform;
use super::popup::{DialogName, use_popups};
use super::store::use_store;
use compare::Compare;
use keys::Keys;
use text::{Describe, Paste, Share};
use worksheet::Worksheet;

#[component]
pub fn Dialogs() -> impl IntoView {
    let (store, popups) = (use_store(), use_popups());
    let open = Memo::new(move |_| popups.dialog());
    let node = NodeRef::<Dialog>::new();
    Effect::new(move || {
        node.get()
            .iter()
            .for_each(|dialog| platform::dialog::set_open(dialog, open.get().is_some()))
    });
    // An error belongs to the screen that it was made on, and typing ends with its dialog.
    Effect::watch(
        move || open.get(),
        move |_, _, _| {
            store.update(|model| {
                model.messages_mut().dismiss_error();
                model.end_step();
            })
        },
        false,
    );
    // Kept, so that pasted text can be mended rather than typed again.
    let draft = RwSignal::new(String::new());
    let title = move || open.get().map(title);
    let content = move |name| match name {
        DialogName::Keys => EitherOf6::A(view! { <Keys /> }),
        DialogName::Compare => EitherOf6::B(view! { <Compare /> }),
        DialogName::Describe => EitherOf6::C(view! { <Describe /> }),
        DialogName::Paste => EitherOf6::D(view! { <Paste draft /> }),
        DialogName::Share => EitherOf6::E(view! { <Share /> }),
        DialogName::Worksheet => EitherOf6::F(view! { <Worksheet /> }),
    };
    view! {
        <dialog node_ref=node aria-label=title on:cancel=move |_: leptos::ev::Event| popups.close()>
            <div class="dialog-head">
                <h2>{title}</h2>
                <Button class="icon" label="Close" icon=icons::CLOSE on_press=move || popups.close() />
            </div>
            <div class="tab">{move || open.get().map(content)}</div>
            <Show when=move || open.get().is_some()>
                <ErrorMessage />
            </Show>
        </dialog>
    }
}

fn title(name: DialogName) -> &'static str {
    match name {
        DialogName::Keys => "Keys",
        DialogName::Compare => "Compare over many routes",
        DialogName::Describe => "Title and note",
        DialogName::Paste => "Paste a maze or a code",
        DialogName::Share => "Share",
        DialogName::Worksheet => "Worksheet",
    }
}
