use leptos::prelude::*;

use crate::analysis::words::{Table, row};
use crate::ui::controls::DataTable;
use crate::ui::keys::{ANYWHERE, IN_PRESENT, ON_A_BOARD, ON_A_GRAPH, SingleKeys};
use crate::ui::store::use_store;

#[component]
pub fn Keys() -> impl IntoView {
    let SingleKeys(single_keys) = expect_context();
    let on_board = use_store().peek(|model| model.race().maze().map_or(ON_A_GRAPH, |_| ON_A_BOARD));
    let table = |keys: &[[&str; 2]]| keys.iter().map(|pair| row(pair)).collect::<Table>();
    view! {
        <div class="columns">
            <DataTable class="facts keys" rows=table(ANYWHERE) />
            <div class="tab">
                <DataTable class="facts keys" rows=table(on_board) />
                <DataTable class="facts keys" rows=table(IN_PRESENT) />
            </div>
        </div>
        <label>
            <input type="checkbox" bind:checked=single_keys />
            {"Single-key shortcuts: letters, digits and signs act anywhere on the page"}
        </label>
    }
}
