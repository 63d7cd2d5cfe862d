//! The side panel: its tabs, the Results tab, and the legend.

use leptos::prelude::*;
use pathrace::engine::Algorithm;
use web_sys::KeyboardEvent;

use super::state::{read, text, update, watch};
use super::widgets::{dynamic, fixed, group, heading, keyed, when};
use super::{browser, charts, inspect, learn};
use crate::model::verdict::{self, Sentence};
use crate::model::view::Tab;
use crate::model::{Model, chart, words};

const TABS: [(Tab, &str); 3] = [
    (Tab::Results, "Results"),
    (Tab::Inspect, "Inspect"),
    (Tab::Learn, "Learn"),
];

pub fn side_panel() -> AnyView {
    let shown = text(|model| format!("tab-{}", model.view.tab as usize));
    let content = keyed(shown, || match read(|model| model.view.tab) {
        Tab::Results => results(),
        Tab::Inspect => inspect::tab(),
        Tab::Learn => learn::tab(),
    });
    view! {
        <aside class="side" aria-label="About the race">
            <div role="tablist" on:keydown=move_between_tabs>{TABS.into_iter().map(tab).collect_view()}</div>
            <div role="tabpanel" tabindex="0" aria-labelledby=shown>{content}</div>
            {legend()}
        </aside>
    }
    .into_any()
}

fn tab((tab, name): (Tab, &'static str)) -> AnyView {
    let click = move |event: web_sys::MouseEvent| {
        // After a mouse click, the arrows should step the race.
        if event.detail() > 0 {
            browser::drop_focus();
        }
        update(|model| model.show_tab(tab));
    };
    view! {
        <button
            role="tab"
            id=format!("tab-{}", tab as usize)
            aria-selected=text(move |model| (model.view.tab == tab).to_string())
            tabindex=text(move |model| if model.view.tab == tab { "0" } else { "-1" }.into())
            on:click=click
        >
            {name}
        </button>
    }
    .into_any()
}

fn move_between_tabs(event: KeyboardEvent) {
    let current = read(|model| model.view.tab as usize);
    let next = match event.key().as_str() {
        "ArrowRight" => (current + 1) % TABS.len(),
        "ArrowLeft" => (current + TABS.len() - 1) % TABS.len(),
        "Home" => 0,
        "End" => TABS.len() - 1,
        _ => return,
    };
    event.prevent_default();
    update(|model| model.show_tab(TABS[next].0));
    browser::focus(&format!("#tab-{next}"));
}

pub fn verdict() -> AnyView {
    let sentences = watch(verdict::sentences);
    let draw =
        |it: &Sentence| view! { <p><b>{it.lead.clone()}</b>{it.rest.clone()}</p> }.into_any();
    dynamic(move || group("verdict", sentences.read().iter().map(draw).collect()))
}

fn results() -> AnyView {
    group(
        "tab results",
        vec![
            when(
                |model| !model.about().title.is_empty(),
                || heading(text(|model| model.about().title.clone())),
            ),
            verdict(),
            bars(),
            charts::plot(watch(chart::queue_plot)),
        ],
    )
}

/// A real table, so that it is its own text equivalent.
fn bars() -> AnyView {
    let header = |scope: &'static str, words| view! { <th scope=scope>{words}</th> }.into_any();
    let row = |fields: Vec<AnyView>| view! { <tr>{fields}</tr> }.into_any();
    let bar = |panel: usize, nth: usize| {
        let length = text(move |model| {
            let bars = [0, 1, 2, 3].map(|panel| chart::bars(model, panel)[nth].clone());
            let room = bars.iter().fold(4, |room, bar| room.max(bar.0.len()));
            format!("--share:{};--room:{room}ch", words::fixed(bars[panel].1, 3))
        });
        view! { <td prop:style=length>{text(move |model| chart::bars(model, panel)[nth].0.clone())}</td> }.into_any()
    };
    let mut rows = vec![row(["Search", "Cells expanded", "Path cost"]
        .map(|it| header("col", fixed(it)))
        .into())];
    rows.extend((0..4).map(|panel| {
        row(vec![
            header("row", text(move |model| words::label(model.rules(), panel))),
            bar(panel, 0),
            bar(panel, 1),
        ])
    }));
    view! { <table class="bars"><tbody>{rows}</tbody></table> }.into_any()
}

fn legend() -> AnyView {
    let key = |class: &'static str, words: Memo<String>| {
        view! { <p><i class=class></i>{words}</p> }.into_any()
    };
    let races = |model: &Model, test: fn(Algorithm) -> bool| {
        model.rules().panels.iter().any(|it| test(it.algorithm))
    };
    let optional = |needed: Box<dyn Fn(&Model) -> bool + Send + Sync>, class, words| {
        when(needed, move || key(class, fixed(words)))
    };
    let two_sided =
        move || Box::new(move |model: &Model| races(model, Algorithm::is_bidirectional));
    group(
        "legend",
        vec![
            key("key-wall", fixed("Wall")),
            key(
                "key-mud",
                text(|model| format!("Mud, cost {}", model.rules().mud.cost())),
            ),
            key("key-path", fixed("Path")),
            key("key-open", fixed("In the queue")),
            key("key-closed", fixed("Expanded")),
            optional(two_sided(), "key-open key-backward", "Queued from G"),
            optional(two_sided(), "key-closed key-backward", "Expanded from G"),
            optional(
                Box::new(move |model| races(model, |it| it == Algorithm::Jps)),
                "key-scanned",
                "Scanned",
            ),
            optional(
                Box::new(|model| model.view.shading),
                "key-shades",
                "Early to late",
            ),
        ],
    )
}
