//! A search's frontier in order, under its board.

use leptos::prelude::*;

use crate::analysis::explain::inspect;
use crate::analysis::words::count;
use crate::ui::store::use_store;

/// More than any panel has room for. The style sheet hides those that do not fit.
const MOST_ENTRIES: usize = 40;

#[component]
pub fn FrontierRow(panel: usize) -> impl IntoView {
    let frontier = use_store()
        .watch_race(move |race, tick| inspect::frontier(race.lane(panel), tick, MOST_ENTRIES));
    let entry = |(name, number): (String, String)| {
        view! { <span data-entry=name.clone()>{name.clone()}<b>{number}</b></span> }
    };
    // Once a search on a graph has ended, its order of expansion is what a student writes down.
    let order = use_store().watch_race(move |race, tick| {
        let lane = race.lane(panel);
        lane.ended(tick)
            .filter(|_| race.maze().is_none())
            .map(|_| inspect::order(lane, tick))
    });
    let size = move || match frontier.read().size {
        0 => "empty".into(),
        size => format!("{} in all", count(size)),
    };
    view! {
        {move || order.get().map(|order| view! { <p class="order" title=order.clone()><span>{"Expanded "}</span>{order.clone()}</p> })}
        <div class="frontier" data-frontier="" hidden=move || order.read().is_some()>
            <p>{move || frontier.get().name}<small>{size}</small></p>
            <div>{move || frontier.get().entries.into_iter().map(entry).collect_view()}</div>
        </div>
    }
}
