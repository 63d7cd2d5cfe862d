use leptos::prelude::*;

use super::PanelSelect;
use crate::model::Model;
use crate::model::board::Tool;
use crate::model::explain::inspect;
use crate::model::explain::pseudocode::{self, CodeLine};
use crate::model::view::Numbers;
use crate::ui::controls::{Button, Choice, DataTable, Select};
use crate::ui::platform::focus;
use crate::ui::store::use_store;

const NUMBERS: [(Numbers, &str); 8] = [
    (Numbers::None, "none"),
    (Numbers::G, "g"),
    (Numbers::H, "h"),
    (Numbers::F, "f"),
    (Numbers::All, "g, h and f"),
    (Numbers::Priority, "priority"),
    (Numbers::Order, "order"),
    (Numbers::MudCost, "mud cost"),
];

#[component]
pub fn Inspect() -> impl IntoView {
    let store = use_store();
    let has_rival = store.watch(|model| model.race().lanes().len() > 1);
    let is_pinned = store.watch(|model| model.hand().pinned().is_some());
    let is_big = store.watch(|model| model.race().is_big());
    let facts = store.watch(inspect::cell_table);
    view! {
        <div class="tab inspect">
            <div class="fields">
                <h2>{store.watch(inspect::cell_title)}</h2>
                <div class="tools last">
                    <Show when=move || is_pinned.get()>
                        <Button label="Unpin" on_press=store.command(Model::unpin) />
                    </Show>
                    <Button
                        label="Pin a cell"
                        pressed=store.watch(|model| model.tool() == Tool::Pin)
                        on_press=store.command(|model| model.toggle_tool(Tool::Pin))
                    />
                </div>
            </div>
            {move || view! { <DataTable class=if is_big.get() { "facts long" } else { "facts" } rows=facts /> }}
            <Overlays />
            <div class="fields divided">
                <PanelSelect label="Follow" chosen=|model| model.view().subject() choose=Model::set_subject />
                <Show when=move || has_rival.get()>
                    <PanelSelect label="against" chosen=|model| model.view().rival() choose=Model::set_rival />
                </Show>
            </div>
            <Pseudocode />
            <Queue />
            <Show when=move || has_rival.get()>
                <Button label="First disagreement" on_press=store.command(Model::find_disagreement) />
            </Show>
        </div>
    }
}

/// A queue may hold a hundred thousand cells, and a playing race lays every row out in each frame. So
/// the table ends a little past where it is scrolled to.
#[component]
fn Queue() -> impl IntoView {
    let reach = RwSignal::new(0);
    let rows = Memo::new(move |_| usize::next_power_of_two(reach.get()).max(20));
    view! {
        <div
            class="scroller"
            tabindex="0"
            role="group"
            aria-label="Queue"
            on:scroll=move |event| reach.set(focus::rows_in_reach(&event))
        >
            <DataTable class="facts queue" rows=use_store().watch(move |model| inspect::queue_table(model, rows.get())) />
        </div>
    }
}

#[component]
fn Overlays() -> impl IntoView {
    let store = use_store();
    view! {
        <div class="fields divided">
            <Select
                label="Numbers"
                choices=NUMBERS.map(|(numbers, name)| Choice::new(numbers, name, name)).to_vec()
                chosen=store.watch(|model| model.view().numbers())
                on_choose=store.setter(|model, numbers| model.view_mut().set_numbers(numbers))
            />
            <Button
                label="Arrows"
                pressed=store.watch(|model| model.view().arrows())
                on_press=store.command(|model| model.view_mut().toggle_arrows())
            />
            <Button
                label="Order"
                pressed=store.watch(|model| model.view().shading())
                on_press=store.command(|model| model.view_mut().toggle_shading())
            />
            <Button label="Cheapest paths" pressed=store.watch(Model::wants_cheapest) on_press=store.command(Model::toggle_cheapest) />
        </div>
        <p class="caution">{store.watch(Model::overlay_hint)}</p>
    }
}

#[component]
fn Pseudocode() -> impl IntoView {
    let lines = use_store().watch(pseudocode::lines);
    let line = |CodeLine { code, marked, note }| view! { <p><code class:marked=marked>{code}</code><span>{note}</span></p> };
    view! { <div class="pseudocode">{move || lines.get().into_iter().map(line).collect_view()}</div> }
}
