//! The fields of the selected node or edge. They stand under the board, so that they cover none of it.

use leptos::prelude::*;
use pathrace::engine::{Graph, Heuristic, NodeId};

use crate::analysis::figure::Hit;
use crate::analysis::words::decimal;
use crate::model::Model;
use crate::model::document::GraphEdit;
use crate::ui::controls::{Button, Choice, Select, TextField, icons};
use crate::ui::platform::focus;
use crate::ui::store::{Keepable, Store, Value, use_store};

#[component]
pub fn SelectionFields(panel: usize) -> impl IntoView {
    let store = use_store();
    let selection = store.watch(move |model| {
        model
            .pointer
            .read()
            .selection()
            .filter(|selection| selection.panel == panel)
    });
    let is_edge = Memo::new(move |_| {
        selection
            .get()
            .map(|selection| selection.hit.node().is_none())
    });
    let serial = Memo::new(move |_| selection.get().map(|selection| selection.serial));
    Effect::new(move || {
        match serial
            .get()
            .and(selection.get_untracked())
            .map(|selection| selection.hit)
        {
            Some(Hit::H(_)) => focus::type_soon_in(".selection .number input"),
            Some(_) => focus::type_soon_in(".selection input"),
            None => {}
        }
    });
    let leave = move || match selection.get_untracked() {
        Some(selection) if selection.is_by_key => {
            focus::move_to(&format!("[data-panel='{panel}'] .stage"))
        }
        _ => focus::release(),
    };
    let close = Callback::new(move |()| {
        leave();
        store.update(|model| model.pointer.write().deselect());
    });
    let remove = move || {
        leave();
        store.update(|model| {
            edit(model, |hit| match hit {
                Hit::Edge(from, to) => Some(GraphEdit::RemoveEdge([from, to])),
                _ => hit.node().map(GraphEdit::RemoveNode),
            })
        });
    };
    move || {
        is_edge.get().map(|is_edge| {
            view! {
                <div class="selection" role="group" aria-label=if is_edge { "Edge" } else { "Node" }
                    on:keydown=move |event| if event.key() == "Escape" { event.prevent_default(); close.run(()) }
                >
                    {if is_edge { view! { <EdgeFields close /> }.into_any() } else { view! { <NodeFields panel close /> }.into_any() }}
                    <Button label="Delete" on_press=remove />
                    <Button class="icon" label="Done" icon=icons::CLOSE on_press=close />
                </div>
            }
        })
    }
}

#[component]
fn NodeFields(panel: usize, close: Callback<()>) -> impl IntoView {
    let store = use_store();
    let table = store.watch(move |model| model.rules().panels[panel].heuristic);
    let of_node = |make: fn(NodeId) -> GraphEdit| {
        store.command(move |model| edit(model, |hit| hit.node().map(make)))
    };
    view! {
        <TextField label="Name" on_submit=close
            value=watch(store, |graph, hit| Some(graph.name(hit.node()?).to_owned()))
            on_enter=store.setter(|model, name| edit(model, |hit| Some(GraphEdit::Rename(hit.node()?, name))))
        />
        <TextField label=if table.get_untracked() == Heuristic::H2 { "h2" } else { "h" } class="number" is_number=true on_submit=close
            value=watch(store, move |graph, hit| Some(decimal(graph.h(table.get(), hit.node()?))))
            on_enter=store.setter(move |model, h: String| edit(model, |hit| Some(GraphEdit::SetH(hit.node()?, table.get(), h))))
        />
        <Button label="Start" pressed=watch(store, |graph, hit| Some(hit.node()? == graph.start())) on_press=of_node(GraphEdit::SetStart) />
        <Button label="Goal" pressed=watch(store, |graph, hit| Some(graph.is_goal(hit.node()?))) on_press=of_node(GraphEdit::ToggleGoal) />
    }
}

#[component]
fn EdgeFields(close: Callback<()>) -> impl IntoView {
    let store = use_store();
    // A direction is its two ends in order, and whether it goes both ways.
    let choices = watch(store, |graph, hit| {
        let [from, to] = ends(hit)?;
        let [one, other] = [from.min(to), from.max(to)];
        let way = |[from, to]: [NodeId; 2], name| {
            Choice::new(
                Some(([from, to], false)),
                name,
                &format!("{} → {}", graph.name(from), graph.name(to)),
            )
        };
        Some(vec![
            way([one, other], "forward"),
            way([other, one], "backward"),
            Choice::new(Some(([one, other], true)), "both", "Both ways"),
        ])
    });
    let chosen = watch(store, |graph, hit| {
        let [from, to] = ends(hit)?;
        let is_two_way =
            graph.edge(to, from).map(|back| back.cost()) == Some(graph.edge(from, to)?.cost());
        Some(Some(if is_two_way {
            ([from.min(to), from.max(to)], true)
        } else {
            ([from, to], false)
        }))
    });
    let turn = store.setter(|model, way: Option<([NodeId; 2], bool)>| {
        edit(model, |_| {
            way.map(|(ends, is_two_way)| GraphEdit::SetDirection(ends, is_two_way))
        })
    });
    view! {
        <TextField label="Cost" class="number" is_number=true on_submit=close
            value=watch(store, |graph, hit| ends(hit).and_then(|[from, to]| graph.edge(from, to)).map(|edge| decimal(edge.cost())))
            on_enter=store.setter(|model, cost: String| edit(model, |hit| Some(GraphEdit::SetCost(ends(hit)?, cost))))
        />
        <Select class="bare" label="Direction" choices chosen on_choose=turn />
    }
}

fn ends(hit: Hit) -> Option<[NodeId; 2]> {
    match hit {
        Hit::Edge(from, to) => Some([from, to]),
        _ => None,
    }
}

fn watch<T: Value + Default>(
    store: Store,
    look: impl Fn(&Graph, Hit) -> Option<T> + Keepable,
) -> Memo<T> {
    store.watch(move |model| {
        let (race, selection) = (model.race.read(), model.pointer.read().selection());
        race.problem()
            .graph()
            .zip(selection)
            .and_then(|(graph, selection)| look(graph, selection.hit))
            .unwrap_or_default()
    })
}

fn edit(model: &Model, of: impl FnOnce(Hit) -> Option<GraphEdit>) {
    let selection = model.pointer.read().selection();
    if let Some(edit) = selection.and_then(|selection| of(selection.hit)) {
        model
            .editor
            .write()
            .edit_graph(edit, model.race.read().places());
    }
}
