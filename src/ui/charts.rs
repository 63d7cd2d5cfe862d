//! SVG for plots and for what lies over a board.

use leptos::prelude::*;

use super::state::text;
use super::widgets::dynamic;
use crate::model::chart::{Label, Plot, SERIES};

pub fn stroke(class: &'static str, data: Memo<String>) -> AnyView {
    view! { <path class=class d=data /> }.into_any()
}

pub fn labels(labels: Memo<Vec<Label>>) -> AnyView {
    let draw = |label: &Label| {
        view! { <text x=label.x y=label.y class=label.class>{label.text.clone()}</text> }
    };
    dynamic(move || labels.read().iter().map(draw).collect_view().into_any())
}

pub fn plot(plot: Memo<Plot>) -> AnyView {
    let part =
        |pick: fn(&Plot, usize) -> &String, nth| text(move |_| pick(&plot.read(), nth).clone());
    let mut drawing = vec![stroke("axes", part(|plot, _| &plot.axes, 0))];
    drawing.extend((0..4).map(|nth| stroke(SERIES[nth], part(|plot, nth| &plot.series[nth], nth))));
    drawing.push(labels(super::state::watch(move |_| {
        plot.read().labels.clone()
    })));
    view! {
        <svg class="plot" role="img" viewBox=part(|plot, _| &plot.view_box, 0) aria-label=part(|plot, _| &plot.summary, 0)>
            {drawing}
        </svg>
    }
    .into_any()
}
