//! A search's frontier in order, under its board.

use leptos::prelude::*;
use pathrace::engine::Cell;

use crate::analysis::inspect;
use crate::analysis::words::count;
use crate::ui::store::use_store;

/// More than any panel has room for. The style sheet hides those that do not fit.
const MOST_ENTRIES: usize = 40;

#[component]
pub fn FrontierRow(panel: usize) -> impl IntoView {
    let frontier = use_store()
        .watch_race(move |race, tick| inspect::frontier(race.lane(panel), tick, MOST_ENTRIES));
    let entry = |(Cell { row, col }, number): (Cell, String)| {
        let name = format!("{row},{col}");
        view! { <span data-entry=name.clone()>{name.clone()}<b>{number}</b></span> }
    };
    let size = move || match frontier.read().size {
        0 => "empty".into(),
        size => format!("{} in all", count(size)),
    };
    view! {
        <div class="frontier" data-frontier="">
            <p>{move || frontier.get().name}<small>{size}</small></p>
            <div>{move || frontier.get().entries.into_iter().map(entry).collect_view()}</div>
        </div>
    }
}
