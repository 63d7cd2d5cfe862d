//! The dialogs for a graph: the questions about one that is coming in, and its text.

use leptos::prelude::*;
use pathrace::engine::Heuristic;
use pathrace::formats::Opened;
use pathrace::formats::graph::GraphDraft;

use crate::analysis::figure::{Drawing, Figure};
use crate::analysis::words::{capitalised, counted};
use crate::model::{graph_text, opening};
use crate::ui::controls::{Button, Choice, Illustration, Select, Show, TextBox};
use crate::ui::platform::focus;
use crate::ui::popup::use_popups;
use crate::ui::store::{Store, Value, use_store};

fn preview(opened: &Opened) -> Drawing {
    let graph = opened.setup.world.graph();
    graph
        .map(|graph| Figure::of(graph, (520.0, 320.0), 14.0).bare(Some(Heuristic::H1)))
        .unwrap_or_default()
}

fn of_draft<T: Value + Default>(store: Store, look: fn(&GraphDraft) -> T) -> Memo<T> {
    store.watch(move |model| {
        model
            .drafts()
            .graph()
            .map(|(_, draft)| look(draft))
            .unwrap_or_default()
    })
}

#[component]
pub fn OpenGraph() -> impl IntoView {
    let (store, popups) = (use_store(), use_popups());
    let question = of_draft(store, |draft| {
        draft.doubt().map(|doubt| capitalised(doubt.cause()))
    })
    .get_untracked();
    let nodes = of_draft(store, |draft| {
        let mut nodes: Vec<_> = draft
            .names()
            .iter()
            .enumerate()
            .map(|(nth, name)| Choice::new(nth, name, name))
            .collect();
        nodes.sort_by_cached_key(|choice| {
            (
                choice.label.parse::<u32>().ok(),
                choice.label.to_lowercase(),
            )
        });
        nodes
    });
    fn place(draft: &GraphDraft, name: &str) -> usize {
        draft
            .names()
            .iter()
            .position(|own| own == name)
            .unwrap_or(0)
    }
    let set_end = |set: fn(&mut GraphDraft, &str)| {
        store.setter(move |model, nth: usize| {
            model.change_drafts(|drafts| {
                drafts.change_graph(|draft| set(draft, &draft.names()[nth].clone()))
            })
        })
    };
    let summary = of_draft(store, |draft| {
        let notices = draft
            .open()
            .map(|opened| opened.notices.join(" "))
            .unwrap_or_default();
        format!(
            "A graph of {} and {}. {notices}",
            counted(draft.names().len(), "node"),
            counted(draft.edge_count(), "edge")
        )
    });
    let may_be_grid = store.watch(|model| model.drafts().can_ask_as_grid());
    focus::move_soon_to("dialog .primary");
    view! {
        <div class="opening">
            <div class="tab">
                <Illustration label="The graph as it would open" drawing=of_draft(store, |draft| draft.open().as_ref().map(preview).unwrap_or_default()) />
                <p aria-live="polite">{summary}</p>
            </div>
            <div class="tab">
                <p class="hint">{question.map(|question| question + ". ")}{"Nothing changes until you open it."}</p>
                <Select class="spread" label="Edges"
                    choices=vec![Choice::new(false, "one-way", "One way"), Choice::new(true, "two-way", "Both ways")]
                    chosen=of_draft(store, GraphDraft::is_two_way)
                    on_choose=store.setter(|model, is_two_way| model.change_drafts(|drafts| drafts.change_graph(|draft| draft.set_two_way(is_two_way))))
                />
                <Select class="spread" label="Start" choices=nodes chosen=of_draft(store, |draft| place(draft, draft.start())) on_choose=set_end(|draft, name| _ = draft.set_start(name)) />
                <Select class="spread" label="Goal" choices=nodes chosen=of_draft(store, |draft| place(draft, &draft.goals()[0])) on_choose=set_end(|draft, name| _ = draft.set_goals(&[name])) />
                <Show when=move || may_be_grid.get()>
                    <Button label="Read as a maze" on_press=store.command(|model| model.change_drafts(|drafts| drafts.ask_as_grid())) />
                </Show>
            </div>
        </div>
        <div class="fields">
            <Button class="primary" label="Open" on_press=store.command(|model| model.open(opening::open_draft)) />
            <Button label="Cancel" on_press=move || popups.close() />
        </div>
    }
}

#[component]
pub fn GraphText() -> impl IntoView {
    let (store, popups) = (use_store(), use_popups());
    let text = store.watch(|model| model.graph_texts().text(&model.document()));
    let is_changed = store.watch(|model| model.graph_texts().has_unapplied(&model.document()));
    let is_behind = store.watch(|model| model.graph_texts().is_behind(&model.document()));
    let on_type = store
        .setter(|model, text| model.change_graph_texts(|texts| texts.set(text, &model.document())));
    let read = store.watch(move |model| graph_text::read(&text.read(), &model.document()));
    // While a line is half typed, the last good graph stays on show.
    let drawing = Memo::new(move |last: Option<&Drawing>| {
        read.read()
            .as_ref()
            .map(preview)
            .ok()
            .or(last.cloned())
            .unwrap_or_default()
    });
    let apply = move || {
        if let Ok(opened) = read.get_untracked() {
            store.update(|model| model.apply_graph_text(opened.setup));
            popups.close();
        }
    };
    view! {
        <div class="retyping">
            <div class="typed">
                <TextBox label="Graph text" rows=16 text on_type />
            </div>
            <div class="tab">
                <Illustration drawing label="The graph as it is typed" />
                <p aria-live="polite" class:caution=move || read.read().is_err()>{move || read.get().map_or_else(|why| why, |opened| opened.notices.join(" "))}</p>
                <p class="hint">{"“S -> A: 2” goes one way, and “S -- A: 2” both ways. “h1: S=6, A=5” is a table of h. Without the “at” line, the nodes are laid out anew."}</p>
            </div>
        </div>
        <div class="fields">
            <Button class="primary" label="Apply" disabled=Signal::derive(move || read.read().is_err()) on_press=apply />
            <Button label="Cancel" on_press=move || popups.close() />
            <Show when=move || is_changed.get()>
                <Button label="Discard changes" on_press=store.command(|model| model.change_graph_texts(|texts| texts.discard(&model.document()))) />
                <p class="hint">{move || if is_behind.get() { "The graph has changed since you typed this." } else { "Not applied yet. The text stays if you leave." }}</p>
            </Show>
        </div>
    }
}
