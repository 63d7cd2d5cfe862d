//! Choosing or writing a panel's heuristic, and what the audit says of it.

use leptos::html::Input;
use leptos::prelude::*;
use pathrace::engine::{Heuristic, World};

use crate::analysis::words::Sentence;
use crate::model::document::{Editor, FormulaFault};
use crate::model::live_race::LiveRace;
use crate::ui::controls::{Choice, Select, Show};
use crate::ui::store::use_store;

#[component]
pub fn HeuristicFields(#[prop(into)] panel: Signal<usize>) -> impl IntoView {
    let (store, is_maze) = (use_store(), use_store().is_maze());
    let chosen =
        store.watch_whole_race(
            move |race| match race.rules().panels[panel.get()].heuristic {
                Heuristic::H1 if race.maze().is_none() => Heuristic::Automatic,
                chosen => chosen,
            },
        );
    let on_choose = store.setter(move |model, heuristic| {
        model.tune(panel.get(), |search| search.heuristic = heuristic)
    });
    view! {
        <Select class="spread" label="Heuristic" choices=store.watch_whole_race(choices) chosen on_choose />
        <Show when=move || is_maze.get()>
            <FormulaField panel />
        </Show>
    }
}

fn choices(race: &LiveRace) -> Vec<Choice<Heuristic>> {
    match race.world() {
        World::Maze(maze) => {
            let mut choices = Choice::named(Heuristic::title);
            choices[0].label = format!(
                "Automatic ({})",
                race.problem().heuristic(Heuristic::Automatic).0.title()
            );
            let own = race.problem().own_heuristics().filter_map(|own| {
                Some(Choice::new(
                    own,
                    own,
                    &format!("{own} = {:.20}", maze.formula(own)?),
                ))
            });
            choices.into_iter().chain(own).collect()
        }
        // A graph's automatic heuristic is its first table.
        World::Graph(graph) => {
            let choice = |table: Heuristic| {
                let label = format!(
                    "{table}{}",
                    if graph.has_table(table) {
                        ""
                    } else {
                        ", which is 0 everywhere"
                    }
                );
                Choice::new(
                    if table == Heuristic::H1 {
                        Heuristic::Automatic
                    } else {
                        table
                    },
                    table,
                    &label,
                )
            };
            Heuristic::OWN.map(choice).into()
        }
    }
}

/// The race follows each keystroke that leaves a good formula.
#[component]
fn FormulaField(panel: Signal<usize>) -> impl IntoView {
    let (store, node) = (use_store(), NodeRef::<Input>::new());
    let in_force = store.watch_document(move |document| {
        Some(
            document
                .maze()?
                .formula(document.rules().panels[panel.get()].heuristic)?
                .to_string(),
        )
    });
    let fault = RwSignal::new(None::<(String, FormulaFault)>);
    Effect::new(move || {
        let (Some(input), in_force) = (node.get(), in_force.get().unwrap_or_default()) else {
            return;
        };
        // Spaces that are being typed must stay.
        if !input
            .value()
            .split_whitespace()
            .eq(in_force.split_whitespace())
        {
            input.set_value(&in_force);
            fault.set(None);
        }
    });
    let typed = move |event| {
        let text = event_target_value(&event);
        let outcome = store
            .update(|model| model.change_editor(|editor| editor.set_formula(panel.get(), &text)));
        fault.set(outcome.err().map(|found| (text, found)));
    };
    let shown = move |(text, FormulaFault { place, sentence }): (String, FormulaFault)| {
        let marked = place.map(|place| {
            let [before, at, after] = [0..place.start, place.clone(), place.end..text.len()]
                .map(|part| text[part].to_owned());
            view! { <code>{before}<mark>{at}</mark>{after}</code> }
        });
        let stays = in_force
            .get()
            .map(|formula| format!(" The search still uses {formula}."));
        view! { <p class="caution formula-fault" role="alert">{marked}{sentence}{stays}</p> }
    };
    let end_step = store.edit(Editor::end_step);
    view! {
        <label class="stacked formula">
            <span>{"Or a formula in dx and dy, the columns and rows to the goal"}</span>
            <input node_ref=node type="text" aria-label="Formula" placeholder="dx*dx + dy*dy" autocomplete="off" autocapitalize="off" spellcheck="false"
                aria-invalid=move || fault.read().is_some().to_string()
                on:input=typed
                on:change=move |_| end_step.run(())
            />
        </label>
        {move || fault.get().map(shown)}
    }
}

#[component]
pub fn AuditSentences(#[prop(into)] panel: Signal<usize>) -> impl IntoView {
    let sentences = use_store().watch_whole_race(move |race| {
        let heuristic = race.lane(panel.get()).contestant().heuristic;
        race.audits()
            .map(|audits| audits.sentences(heuristic))
            .unwrap_or_default()
    });
    let paragraph = |Sentence { lead, rest }| view! { <p><b>{lead}</b>{rest}</p> };
    view! { <div class="audit">{move || sentences.get().into_iter().map(paragraph).collect_view()}</div> }
}
