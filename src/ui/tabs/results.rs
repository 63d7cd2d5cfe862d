use leptos::prelude::*;

use crate::model::explain::{chart, verdict};
use crate::ui::controls::Chart;
use crate::ui::store::use_store;

#[component]
pub fn Results() -> impl IntoView {
    let store = use_store();
    let title = store.watch(|model| model.card().unwrap_or_default().title);
    let sentences = store.watch(verdict::sentences);
    let paragraph = |it: verdict::Sentence| view! { <p><b>{it.lead}</b>{it.rest}</p> };
    view! {
        <div class="tab results">
            <Show when=move || !title.read().is_empty()>
                <h2>{title}</h2>
            </Show>
            <div class="verdict">{move || sentences.get().into_iter().map(paragraph).collect_view()}</div>
            <Bars />
            <Chart plot=store.watch(chart::queue_plot) />
        </div>
    }
}

/// A real table, so that it is its own text equivalent.
#[component]
fn Bars() -> impl IntoView {
    let store = use_store();
    let bars = store.watch(|model| {
        model
            .race()
            .lanes()
            .iter()
            .map(|lane| chart::bars(model, lane))
            .collect::<Vec<_>>()
    });
    let bar = move |panel: usize, column: usize| {
        let style = Memo::new(move |_| {
            let bars = bars.read();
            let room = bars
                .iter()
                .fold(4, |room, row| room.max(row[column].text.len()));
            format!("--share:{:.3};--room:{room}ch", bars[panel][column].share)
        });
        view! { <td prop:style=style>{move || bars.read()[panel][column].text.clone()}</td> }
    };
    let row = |panel: usize| {
        view! {
            <tr>
                <th scope="row"><span>{store.watch(move |model| model.race().lane(panel).label().to_owned())}</span></th>
                {[0, 1].map(|column| bar(panel, column))}
            </tr>
        }
    };
    view! {
        <table class="bars">
            <thead>
                <tr>{["Search", "Cells expanded", "Path cost"].map(|name| view! { <th scope="col">{name}</th> })}</tr>
            </thead>
            <tbody>{(0..4).map(row).collect_view()}</tbody>
        </table>
    }
}
