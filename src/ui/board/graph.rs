//! What a stage holds in place of a maze: a graph, or a search tree.

use leptos::html::Div;
use leptos::prelude::*;

use super::stage::measure_when_resized;
use crate::model::view::Tab;
use crate::ui::controls::Shapes;
use crate::ui::platform::{focus, time};
use crate::ui::store::use_store;

#[component]
pub fn GraphBoard(panel: usize) -> impl IntoView {
    let store = use_store();
    let marks = store.watch(move |model| {
        model.board().with_audit(
            panel,
            model.pointer().marks(model.view().tab() == Tab::Inspect),
        )
    });
    let drawing =
        store.watch(move |model| model.board().drawing(panel, model.tick(), &marks.get()));
    let view_box = store.watch(|model| {
        let ((left, top), (width, height)) = (model.viewport().origin(), model.viewport().stage());
        format!("{} {} {width} {height}", -left, -top)
    });
    view! { <svg class="drawing" data-board="" aria-hidden="true" viewBox=view_box><Shapes drawing hooks=true /></svg> }
}

/// It scrolls when it outgrows the panel, and keeps the latest expansion in view.
#[component]
pub fn SearchTree(panel: usize) -> impl IntoView {
    let (store, node) = (use_store(), NodeRef::<Div>::new());
    let tree = store.watch(move |model| {
        model
            .board()
            .tree(panel, model.playback().throttled_tick(&model.race()))
    });
    measure_when_resized(store, node, panel);
    Effect::new(move || {
        if let (Some(stage), point) = (node.get(), tree.read().focus) {
            time::after(0.0, move || focus::scroll_to_point(&stage, point));
        }
    });
    view! {
        <div node_ref=node class="stage tree" tabindex="0" role="group" aria-label="Search tree">
            <p class="hint">{move || tree.read().remark.clone()}</p>
            <svg class="drawing" data-tree="" width=move || tree.read().drawing.size.0 height=move || tree.read().drawing.size.1>
                <Shapes drawing=Memo::new(move |_| tree.read().drawing.clone()) />
            </svg>
        </div>
    }
}
