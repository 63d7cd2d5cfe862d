//! The panels and their boards.

mod painter;
mod panel;
mod settings;
pub mod slide;
mod stage;

use leptos::prelude::*;

use super::store::use_store;
use crate::model::race::Lane;
use panel::Panel;

#[component]
pub fn Panels() -> impl IntoView {
    let store = use_store();
    let panels = store.watch(|model| {
        model
            .race()
            .lanes()
            .iter()
            .map(Lane::panel)
            .collect::<Vec<_>>()
    });
    let is_enlarged = store.watch(|model| model.view().enlarged().is_some());
    let needs_two_lines = store.watch(panel::needs_two_lines);
    view! {
        <div class="panels" class:enlarged=is_enlarged class:two-lines=needs_two_lines>
            <For each=move || panels.get() key=|&panel| panel let:panel>
                <Panel panel />
            </For>
        </div>
    }
}
