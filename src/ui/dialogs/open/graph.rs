//! The questions about a graph that is coming in.

use leptos::prelude::*;
use pathrace::formats::GraphDraft;

use super::source::SourceText;
use super::tools::Which;
use super::{Outcome, Reason};
use crate::ui::controls::{Button, Choice, Illustration, Select, Show, TextBox};
use crate::ui::dialogs::graph::preview;
use crate::ui::store::{Value, use_store};

fn of_graph<T: Value + Default>(
    look: impl Fn(&GraphDraft) -> T + Send + Sync + Copy + 'static,
) -> Memo<T> {
    use_store().watch(move |model| model.drafts().graph().map(look).unwrap_or_default())
}

#[component]
pub fn OpenGraph() -> impl IntoView {
    let store = use_store();
    let typed = store.watch(|model| model.drafts().typed().map(String::from));
    let is_typed = Memo::new(move |_| typed.read().is_some());
    let drawing = store.watch(|model| model.drafts().preview().map(preview).unwrap_or_default());
    let may_be_grid = store.watch(|model| model.drafts().can_ask_as_grid());
    let hint = || view! { <p class="hint">{"“S -> A: 2” goes one way, and “S -- A: 2” both ways. “h1: S=6, A=5” is a table of h. A line that begins with # is skipped."}</p> };
    view! {
        <div class="opening">
            <div class="tab">
                <div class="previews beside">
                    <Show when=move || is_typed.get() fallback=SourceText>
                        <TextBox label="Graph text" rows=10 text=Signal::derive(move || typed.get().unwrap_or_default())
                            on_type=store.setter(|model, text| model.change_drafts(|drafts| drafts.retype(text)))
                        />
                    </Show>
                    <Illustration label="The graph as it would open" drawing />
                </div>
            </div>
            <div class="tab questions">
                <Show when=move || !is_typed.get() fallback=hint>
                    <Reason />
                    <Which label="Which graph" />
                    <Direction />
                    <End end=0 label="Start" />
                    <End end=1 label="Goal" />
                    <Button label="Mend as text" on_press=store.command(|model| model.change_drafts(|drafts| drafts.mend_as_text())) />
                    <Show when=move || may_be_grid.get()>
                        <Button label="Read as a maze" on_press=store.command(|model| model.change_drafts(|drafts| drafts.ask_as_grid())) />
                    </Show>
                </Show>
            </div>
        </div>
        <Outcome />
    }
}

/// Edges that are all written both ways leave no choice.
#[component]
fn Direction() -> impl IntoView {
    let choices = of_graph(|graph| {
        let all = [
            Choice::new(false, "one-way", "One way"),
            Choice::new(true, "two-way", "Both ways"),
        ];
        all[usize::from(graph.is_written_two_way())..].to_vec()
    });
    let on_choose = use_store().setter(|model, is_two_way| {
        model.change_drafts(|drafts| drafts.answer(|answers| answers.two_way = Some(is_two_way)))
    });
    view! { <Select class="spread" label="Edges" choices chosen=of_graph(GraphDraft::is_two_way) on_choose /> }
}

/// The start (0) or the goal (1).
#[component]
fn End(end: usize, label: &'static str) -> impl IntoView {
    let choices = of_graph(move |graph| {
        let names = graph.names().iter().enumerate();
        let mut nodes: Vec<_> = names
            .map(|(nth, name)| Choice::new(nth, name, name))
            .collect();
        nodes.sort_by_cached_key(|choice| {
            (
                choice.label.parse::<u32>().ok(),
                choice.label.to_lowercase(),
            )
        });
        nodes.extend((end == 1).then(|| Choice::new(usize::MAX, "none", "No goal")));
        nodes
    });
    let chosen = of_graph(move |graph| {
        let name = [
            Some(graph.start()),
            graph.goals().first().map(String::as_str),
        ][end];
        let mut names = graph.names().iter();
        names
            .position(|own| Some(own.as_str()) == name)
            .unwrap_or(usize::MAX)
    });
    let on_choose = use_store().setter(move |model, nth: usize| {
        model.change_drafts(|drafts| {
            let name = drafts
                .graph()
                .and_then(|graph| graph.names().get(nth).cloned());
            drafts.answer(|answers| answers.ends[end] = vec![name.unwrap_or("none".into())]);
        })
    });
    view! { <Select class="spread" label choices chosen on_choose /> }
}
