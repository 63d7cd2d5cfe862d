//! The panels and their boards.

mod painter;
mod panel;
mod settings;
pub mod slide;
mod stage;

use leptos::html::Div;
use leptos::prelude::*;

use super::platform::{self, events};
use super::store::use_store;
use crate::model::board::Room;
use crate::model::race::Lane;
use panel::Panel;

#[component]
pub fn Panels() -> impl IntoView {
    let store = use_store();
    let node = NodeRef::<Div>::new();
    Effect::new(move || {
        if let Some(panels) = node.get() {
            events::on_resize(&panels.clone(), move || {
                let size = (panels.client_width().into(), panels.client_height().into());
                store.update(|model| {
                    model.view_mut().set_room(Room {
                        size,
                        em: platform::font_size(&panels),
                    })
                });
            });
        }
    });
    let panels = store.watch(|model| {
        model
            .race()
            .lanes()
            .iter()
            .map(Lane::panel)
            .collect::<Vec<_>>()
    });
    let shape = store.watch(|model| model.arrangement());
    view! {
        <div
            node_ref=node
            class="panels"
            class:enlarged=move || shape.get() == (1, 1)
            class:two-lines=store.watch(panel::needs_two_lines)
            data-shape=move || format!("{}x{}", shape.get().0, shape.get().1)
            prop:style=move || format!("--across:{};--down:{}", shape.get().0, shape.get().1)
        >
            <For each=move || panels.get() key=|&panel| panel let:panel>
                <Panel panel />
            </For>
        </div>
    }
}
