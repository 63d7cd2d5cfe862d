//! The Open maze dialog: the maze as it would open, and what each of its symbols means.

use leptos::html::Div;
use leptos::prelude::*;
use pathrace::engine::MAX_SIDE;
use pathrace::formats::{Draft, Meaning, Picture};

use crate::analysis::words::counted;
use crate::model::drafts::ListedSymbol;
use crate::model::{Model, opening};
use crate::ui::board::picture;
use crate::ui::controls::{Button, Choice, NumberField, Select};
use crate::ui::platform::canvas::Canvas;
use crate::ui::platform::focus;
use crate::ui::popup::use_popups;
use crate::ui::store::use_store;
use crate::ui::theme::use_theme;

#[component]
pub fn OpenMaze() -> impl IntoView {
    let (store, popups) = (use_store(), use_popups());
    let summary = store.watch(|model| model.drafts.read().summary());
    let entries = store.watch(|model| model.drafts.read().entries());
    focus::move_soon_to("dialog .primary");
    view! {
        <div class="opening">
            <div class="tab">
                <Preview />
                <p aria-live="polite" class:caution=move || summary.read().is_err()>
                    {move || summary.get().unwrap_or_else(|why| why)}
                </p>
            </div>
            <div class="tab">
                <p class="hint">{"Check what each symbol means. Nothing changes until you open it."}</p>
                <div class="symbols">
                    <For each=move || entries.get() key=|entry| (entry.symbol.clone(), entry.count) let:entry>
                        <SymbolMeaning entry />
                    </For>
                </div>
                <Button label="Swap walls and floor" on_press=store.command(|model| model.drafts.write().invert()) />
                <Shape />
            </div>
        </div>
        <div class="fields">
            <Button
                class="primary"
                label="Open"
                disabled=Signal::derive(move || summary.read().is_err())
                on_press=store.command(|model| opening::open_draft(&mut model.editor.write(), &mut model.drafts.write()))
            />
            <Button label="Cancel" on_press=move || popups.close() />
        </div>
    }
}

#[component]
fn Preview() -> impl IntoView {
    const ROOM: (f64, f64) = (880.0, 720.0);
    let (store, theme) = (use_store(), use_theme());
    let (node, revision) = (
        NodeRef::<Div>::new(),
        store.watch(|model| model.drafts.read().revision()),
    );
    // The effect holds the canvas, which leaves the page when the next one takes its place.
    Effect::new(move |_: Option<Option<Canvas>>| {
        let (host, _) = (node.get()?, revision.get());
        let maze = store.peek(|model| model.drafts.read().maze().cloned())?;
        let canvas = picture::preview(&maze, ROOM, untrack(|| theme.palette()));
        canvas.show_in(&host);
        Some(canvas)
    });
    view! { <div node_ref=node class="preview" role="img" aria-label="The maze as it would open"></div> }
}

#[component]
fn SymbolMeaning(entry: ListedSymbol) -> impl IntoView {
    let store = use_store();
    let symbol = StoredValue::new(entry.symbol.clone());
    let label = match entry.symbol.as_str() {
        "" => "empty".into(),
        " " => "space".into(),
        other => other.chars().take(14).collect::<String>(),
    };
    let choice = |meaning| match meaning {
        Meaning::Ground(ground) if ground.is_mud() => {
            Choice::new(meaning, meaning, &format!("mud, cost {meaning}"))
        }
        _ => Choice::new(meaning, meaning, &meaning.to_string()),
    };
    let choices: Vec<_> = Meaning::all().map(choice).collect();
    let meaning = move |model: &Model| {
        model
            .drafts
            .read()
            .draft()?
            .legend()
            .get(&symbol.read_value())
    };
    view! {
        <Select
            label
            symbol=entry.symbol
            choices
            chosen=store.watch(move |model| meaning(model).unwrap_or(entry.meaning))
            on_choose=store.setter(move |model, meaning| model.drafts.write().set_meaning(&symbol.read_value(), meaning))
        />
        <p class="hint">{counted(entry.count, "cell")}</p>
    }
}

/// What else a file can leave open: a flat list's width, the order of two numbers, a picture's cells.
#[component]
fn Shape() -> impl IntoView {
    let store = use_store();
    let of_draft = move |test: fn(&Draft) -> bool| {
        store.watch(move |model| model.drafts.read().draft().is_some_and(test))
    };
    let needs_width = of_draft(Draft::needs_width);
    let has_open_axes = of_draft(Draft::has_open_axes);
    let is_picture = store.watch(|model| model.drafts.read().picture().is_some());
    let of_picture = move |look: fn(&Picture) -> f64| {
        store.watch(move |model| model.drafts.read().picture().map_or(0.0, look))
    };
    view! {
        <Show when=move || needs_width.get()>
            <NumberField
                class="spread"
                label="Width"
                min=1.0
                max=MAX_SIDE as f64
                value=store.watch(|model| model.drafts.read().width() as f64)
                on_enter=store.setter(|model, width| model.drafts.write().set_width(width as usize))
            />
        </Show>
        <Show when=move || has_open_axes.get()>
            <p class="hint">{"The endpoints are numbers, which could be row and column, or x and y."}</p>
            <Button label="Swap row and column" on_press=store.command(|model| model.drafts.write().swap_axes()) />
        </Show>
        <Show when=move || is_picture.get()>
            <NumberField
                class="spread"
                label="Cell size in pixels"
                min=1.0
                max=1000.0
                value=of_picture(|picture| picture.cell_size() as f64)
                on_enter=store.setter(|model, pixels| model.drafts.write().set_cell_size(pixels as usize))
            />
            <NumberField
                class="spread"
                label="Threshold for dark"
                min=1.0
                max=253.0
                value=of_picture(|picture| picture.threshold().into())
                on_enter=store.setter(|model, threshold| model.drafts.write().set_threshold(threshold as u8))
            />
        </Show>
    }
}
