//! The fields of the selected node or edge. They stand under the board, so that they cover none of it.

use leptos::prelude::*;
use pathrace::engine::{Graph, Heuristic, NodeId};

use crate::analysis::figure::Hit;
use crate::analysis::words::decimal;
use crate::model::Model;
use crate::model::document::GraphEdit;
use crate::model::pointer::Selection;
use crate::ui::controls::{Button, Choice, Select, TextField, icons};
use crate::ui::platform::focus;
use crate::ui::store::{Keepable, Store, Value, use_store};

#[component]
pub fn SelectionFields(panel: usize) -> impl IntoView {
    let store = use_store();
    let selection = store.watch(move |model| {
        model
            .pointer()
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
        store.update(|model| model.change_pointer(|pointer| pointer.deselect()));
    });
    let cancel = move || {
        leave();
        store.update(Model::cancel_selection);
    };
    let remove = move || {
        leave();
        store.update(|model| model.edit_selection(Selection::removal));
    };
    move || {
        is_edge.get().map(|is_edge| {
            view! {
                <div class="selection" role="group" aria-label=if is_edge { "Edge" } else { "Node" }
                    on:keydown=move |event| if event.key() == "Escape" { event.prevent_default(); cancel() }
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
        store.command(move |model| model.edit_selection(|it| it.hit.node().map(make)))
    };
    view! {
        <TextField label="Name" on_submit=close
            value=watch(store, |graph, it| Some(graph.name(it.hit.node()?).to_owned()))
            on_enter=store.setter(|model, name| model.edit_selection(|it| Some(GraphEdit::Rename(it.hit.node()?, name))))
        />
        <TextField label=if table.get_untracked() == Heuristic::H2 { "h2" } else { "h" } class="number" is_number=true on_submit=close
            value=watch(store, move |graph, it| Some(decimal(graph.h(table.get(), it.hit.node()?))))
            on_enter=store.setter(move |model, h| model.edit_selection(|it| Some(GraphEdit::SetH(it.hit.node()?, table.get(), h))))
        />
        <Button label="Start" pressed=watch(store, |graph, it| Some(it.hit.node()? == graph.start())) on_press=of_node(GraphEdit::SetStart) />
        <Button label="Goal" pressed=watch(store, |graph, it| Some(graph.is_goal(it.hit.node()?))) on_press=of_node(GraphEdit::ToggleGoal) />
    }
}

#[component]
fn EdgeFields(close: Callback<()>) -> impl IntoView {
    let store = use_store();
    // A direction is its two ends in order, and whether it goes both ways.
    let choices = watch(store, |graph, selection| {
        let [from, to] = selection.ends()?;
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
            Choice::new(Some(([from, to], true)), "both", "Both ways"),
        ])
    });
    let chosen = watch(store, |graph, selection| Some(selection.direction(graph)));
    let turn = store.setter(|model, way: Option<([NodeId; 2], bool)>| {
        model.edit_selection(|_| {
            way.map(|(ends, is_two_way)| GraphEdit::SetDirection(ends, is_two_way))
        })
    });
    view! {
        <TextField label="Cost" class="number" is_number=true on_submit=close
            value=watch(store, |graph, it| it.ends().and_then(|[from, to]| graph.edge(from, to)).map(|edge| decimal(edge.cost())))
            on_enter=store.setter(|model, cost| model.edit_selection(|it| it.with_cost(cost)))
        />
        <Select class="bare" label="Direction" choices chosen on_choose=turn />
    }
}

fn watch<T: Value + Default>(
    store: Store,
    look: impl Fn(&Graph, Selection) -> Option<T> + Keepable,
) -> Memo<T> {
    store.watch(move |model| {
        let (race, selection) = (model.race(), model.pointer().selection());
        race.graph()
            .zip(selection)
            .and_then(|(graph, selection)| look(graph, selection))
            .unwrap_or_default()
    })
}
