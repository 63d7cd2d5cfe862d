//! A search's frontier in order, under its board.

use leptos::prelude::*;
use pathrace::engine::Cell;

use crate::analysis::inspect;
use crate::ui::store::use_store;

#[component]
pub fn FrontierRow(panel: usize) -> impl IntoView {
    let store = use_store();
    let room = store.watch(move |model| model.board().frontier_room(panel));
    let frontier =
        store.watch_race(move |race, tick| inspect::frontier(race.lane(panel), tick, room.get()));
    let entry = |(Cell { row, col }, number): (Cell, String)| {
        let name = format!("{row},{col}");
        view! { <span data-entry=name.clone()>{name.clone()}<b>{number}</b></span> }
    };
    let ending = move || match frontier.get() {
        frontier if frontier.entries.is_empty() => "empty".into(),
        frontier if frontier.rest == 0 => String::new(),
        frontier => format!("+{} more", frontier.rest),
    };
    view! {
        <div class="frontier" data-frontier="">
            <p>{move || frontier.get().name}</p>
            {move || frontier.get().entries.into_iter().map(entry).collect_view()}
            <p>{ending}</p>
        </div>
    }
}
