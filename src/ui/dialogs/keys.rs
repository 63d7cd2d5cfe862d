use leptos::prelude::*;

use crate::analysis::words::{Table, row};
use crate::ui::controls::DataTable;
use crate::ui::keys::{ANYWHERE, IN_PRESENT, ON_A_BOARD, SingleKeys};

#[component]
pub fn Keys() -> impl IntoView {
    let SingleKeys(single_keys) = expect_context();
    let table = |keys: &[[&str; 2]]| keys.iter().map(|pair| row(pair)).collect::<Table>();
    view! {
        <div class="columns">
            <DataTable class="facts keys" rows=table(ANYWHERE) />
            <div class="tab">
                <DataTable class="facts keys" rows=table(ON_A_BOARD) />
                <DataTable class="facts keys" rows=table(IN_PRESENT) />
            </div>
        </div>
        <label>
            <input type="checkbox" bind:checked=single_keys />
            {"Single-key shortcuts: letters, digits and signs act anywhere on the page"}
        </label>
    }
}
