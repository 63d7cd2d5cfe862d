use leptos::prelude::*;

use crate::analysis::chart::{self, Bar};
use crate::analysis::verdict;
use crate::model::lessons::race_length;
use crate::ui::controls::Chart;
use crate::ui::store::use_store;

const HEADINGS: [(&str, Option<&str>); 4] = [
    ("Search", None),
    ("Expanded", Some("Cells expanded")),
    (
        "Memory",
        Some("Peak memory: the most cells that it had to keep at once"),
    ),
    ("Path cost", None),
];

#[component]
pub fn Results() -> impl IntoView {
    let store = use_store();
    let title = store.watch(|model| model.card().unwrap_or_default().title);
    let sentences = store.watch_race(verdict::sentences);
    let has_begun = store.watch(|model| model.tick() > 0);
    let plot = store.watch(|model| {
        let (race, tick) = (model.race.read(), model.tick());
        chart::queue_plot(&race, tick, race_length(&race, tick, model.card()))
    });
    let paragraph = |verdict::Sentence { lead, rest }| view! { <p><b>{lead}</b>{rest}</p> };
    view! {
        <div class="tab results">
            <Show when=move || !title.read().is_empty()>
                <h2>{title}</h2>
            </Show>
            <div class="verdict">{move || sentences.get().into_iter().map(paragraph).collect_view()}</div>
            <Show when=move || has_begun.get()>
                <Bars />
                <Chart plot=plot />
            </Show>
        </div>
    }
}

/// A real table, so that it is its own text equivalent.
#[component]
fn Bars() -> impl IntoView {
    let bars = use_store().watch_race(chart::bars);
    let rows = move || {
        let bars = bars.read();
        let room = |column: usize| {
            bars.iter()
                .fold(3, |room, row| room.max(row.1[column].text.len()))
        };
        let bar = |(column, bar): (usize, &Bar)| {
            view! { <td prop:style=format!("--share:{:.3};--room:{}ch", bar.share, room(column))>{bar.text.clone()}</td> }
        };
        let row = |(label, bars): &(String, [Bar; 3])| {
            view! {
                <tr>
                    <th scope="row"><span>{label.clone()}</span></th>
                    {bars.iter().enumerate().map(bar).collect_view()}
                </tr>
            }
        };
        bars.iter().map(row).collect_view()
    };
    let heading = |(name, meaning)| view! { <th scope="col" title=meaning>{name}</th> };
    view! {
        <table class="bars">
            <thead><tr>{HEADINGS.into_iter().map(heading).collect_view()}</tr></thead>
            <tbody>{rows}</tbody>
        </table>
    }
}
