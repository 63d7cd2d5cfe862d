use leptos::prelude::*;

use crate::analysis::explain::chart::{Label, Plot, SERIES};

#[component]
pub fn Chart(plot: Memo<Plot>) -> impl IntoView {
    let series =
        |nth: usize| view! { <path class=SERIES[nth] d=move || plot.read().series[nth].clone() /> };
    view! {
        <svg
            class="plot"
            role="img"
            viewBox=move || plot.read().view_box.clone()
            aria-label=move || plot.read().summary.clone()
        >
            <path class="axes" d=move || plot.read().axes.clone() />
            {(0..SERIES.len()).map(series).collect_view()}
            <Labels labels=Memo::new(move |_| plot.read().labels.clone()) />
        </svg>
    }
}

/// Text in an SVG.
#[component]
pub fn Labels(labels: Memo<Vec<Label>>) -> impl IntoView {
    let text = |label: &Label| view! { <text x=label.x y=label.y class=label.class>{label.text.clone()}</text> };
    move || labels.read().iter().map(text).collect_view()
}
