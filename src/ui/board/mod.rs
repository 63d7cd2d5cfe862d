//! The panels and their boards.

mod painter;
mod panel;
mod settings;
pub mod slide;
mod stage;

use leptos::prelude::*;

use super::store::use_store;
use panel::Panel;

#[component]
pub fn Panels() -> impl IntoView {
    let store = use_store();
    let is_enlarged = store.watch(|model| model.view().enlarged().is_some());
    let needs_two_lines = store.watch(panel::needs_two_lines);
    view! {
        <div class="panels" class:enlarged=is_enlarged class:two-lines=needs_two_lines>
            {(0..4).map(|panel| view! { <Panel panel /> }).collect_view()}
        </div>
    }
}
