//! The error, the notice, and what only a screen reader hears.

use leptos::prelude::*;

use super::controls::{Button, icons};
use super::popup::use_popups;
use super::store::use_store;

#[component]
pub fn Messages() -> impl IntoView {
    let (store, popups) = (use_store(), use_popups());
    view! {
        <div class="messages">
            // An open dialog shows the error itself.
            <Show when=move || popups.dialog().is_none()>
                <ErrorMessage />
            </Show>
            <Message role="status" words=store.watch(|model| model.messages().notice().into()) />
        </div>
        <p class="unseen" aria-live="polite">
            {store.watch(|model| model.messages().spoken().to_owned())}
        </p>
    }
}

#[component]
pub fn ErrorMessage() -> impl IntoView {
    view! { <Message role="alert" words=use_store().watch(|model| model.messages().error().into()) /> }
}

/// The live region is there even when empty, or a screen reader would miss its first words.
#[component]
fn Message(role: &'static str, words: Memo<String>) -> impl IntoView {
    let dismiss = use_store().command(|model| _ = model.messages_mut().dismiss());
    view! {
        <div class=format!("message {role}")>
            <p role=role>{words}</p>
            <Show when=move || !words.read().is_empty()>
                <Button class="icon" label="Dismiss" icon=icons::CLOSE on_press=dismiss />
            </Show>
        </div>
    }
}
