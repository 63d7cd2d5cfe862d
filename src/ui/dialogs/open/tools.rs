//! The fields with which the user mends a guess about a file's shape and its endpoints.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use pathrace::engine::{Cell, MAX_SIDE};
use pathrace::formats::{Form, MazeDraft, Picture};

use crate::model::drafts::{Drafts, ReadAs};
use crate::ui::controls::{Button, Choice, NumberField, Select, Show};
use crate::ui::store::use_store;

/// What a file is read as, and which of its grids.
#[component]
pub fn Reading() -> impl IntoView {
    let store = use_store();
    let forms = [
        (ReadAs::Maze(Form::Grid), "grid", "a grid"),
        (ReadAs::Maze(Form::Rooms), "rooms", "rooms with lines"),
        (
            ReadAs::Maze(Form::OpenSides),
            "open-sides",
            "rooms with open sides",
        ),
        (
            ReadAs::Maze(Form::SideBits),
            "side-bits",
            "rooms as wall bits",
        ),
        (
            ReadAs::Maze(Form::WallCells),
            "walls",
            "a list of wall cells",
        ),
        (ReadAs::Graph, "graph", "a graph"),
    ];
    let is_picture = store.watch(|model| model.drafts().picture().is_some());
    let forms = Signal::derive(move || {
        let fits = |(form, ..): &(_, _, _)| {
            !is_picture.get() || matches!(form, ReadAs::Maze(Form::Grid | Form::Rooms))
        };
        let forms = forms.into_iter().filter(fits);
        forms
            .map(|(form, name, words)| Choice::new(form, name, words))
            .collect::<Vec<_>>()
    });
    view! {
        <Select class="spread" label="Read as" choices=forms
            chosen=store.watch(|model| model.drafts().read_as())
            on_choose=store.setter(|model, form| match form {
                ReadAs::Maze(form) => model.change_drafts(|drafts| drafts.set_form(form)),
                ReadAs::Graph => model.change_drafts(|drafts| drafts.read_as_graph()),
            })
        />
        <Which label="Which grid" />
    }
}

/// Chooses among a file's grids or graphs, if it has several.
#[component]
pub fn Which(label: &'static str) -> impl IntoView {
    let store = use_store();
    let all = store.watch(|model| {
        model
            .drafts()
            .draft()
            .map(|draft| draft.choices())
            .unwrap_or_default()
    });
    let choices = Signal::derive(move || {
        let names = all.get().0.into_iter().enumerate();
        names
            .map(|(nth, name)| Choice::new(nth, nth, &name))
            .collect::<Vec<_>>()
    });
    view! {
        <Show when=move || { all.read().0.len() > 1 }>
            <Select class="spread" label choices chosen=Memo::new(move |_| all.read().1)
                on_choose=store.setter(|model, nth| model.change_drafts(|drafts| drafts.choose(nth)))
            />
        </Show>
    }
}

/// A field for each of some counts that the model takes together.
fn count_fields<const COUNT: usize>(
    labels: [&'static str; COUNT],
    class: &'static str,
    range: RangeInclusive<f64>,
    get: fn(&Drafts) -> [usize; COUNT],
    set: fn(&mut Drafts, [usize; COUNT]),
) -> impl IntoView {
    let (store, (min, max)) = (use_store(), range.into_inner());
    let counts = store.watch(move |model| get(&model.drafts()));
    let field = move |(nth, label): (usize, &'static str)| {
        let on_enter = store.setter(move |model, count: f64| {
            let mut counts = counts.get_untracked();
            counts[nth] = count as usize;
            model.change_drafts(|drafts| set(drafts, counts));
        });
        view! { <NumberField class label min max value=Signal::derive(move || counts.get()[nth] as f64) on_enter /> }
    };
    labels.into_iter().enumerate().map(field).collect_view()
}

#[component]
pub fn CropFields() -> impl IntoView {
    view! {
        <fieldset>
            <legend>{use_store().watch(|model| if model.drafts().picture().is_some() { "Pixels to crop" } else { "Rows and columns to crop" })}</legend>
            {count_fields(["Top", "Bottom", "Left", "Right"], "", 0.0..=99_999.0, Drafts::crop, Drafts::set_crop)}
        </fieldset>
    }
}

#[component]
pub fn StrideFields() -> impl IntoView {
    let strides = |drafts: &Drafts| drafts.grid().map_or([1; 2], MazeDraft::strides);
    view! {
        <fieldset>
            <legend>{"The size of one cell in the text"}</legend>
            {count_fields(["High", "Wide"], "", 1.0..=99.0, strides, Drafts::set_strides)}
        </fieldset>
    }
}

#[component]
pub fn SizeFields() -> impl IntoView {
    count_fields(
        ["Rows", "Columns"],
        "spread",
        1.0..=MAX_SIDE as f64,
        Drafts::size,
        Drafts::set_size,
    )
}

#[component]
pub fn EndFields() -> impl IntoView {
    let store = use_store();
    let ends = store.watch(|model| {
        model
            .drafts()
            .ends()
            .map(|end| end.map_or([0; 2], |end| [end.row, end.col]))
    });
    let field = move |(nth, label): (usize, &'static str)| {
        let (end, axis) = (nth / 2, nth % 2);
        let on_enter = store.setter(move |model, number: f64| {
            let mut numbers = ends.get_untracked()[end];
            numbers[axis] = number as u16;
            model.change_drafts(|drafts| drafts.place(end, Cell::new(numbers[0], numbers[1])));
        });
        view! { <NumberField label max=MAX_SIDE as f64 value=Signal::derive(move || f64::from(ends.get()[end][axis])) on_enter /> }
    };
    view! {
        <fieldset>
            <legend>{"Endpoints, counted from 0"}</legend>
            {["Start row", "Start column", "Goal row", "Goal column"].into_iter().enumerate().map(field).collect_view()}
        </fieldset>
    }
}

/// What else a file can leave open: a flat list's width, the order of two numbers, a picture's cells.
#[component]
pub fn Shape() -> impl IntoView {
    let store = use_store();
    let of_draft = move |test: fn(&MazeDraft) -> bool| {
        store.watch(move |model| model.drafts().grid().is_some_and(test))
    };
    let needs_width = of_draft(MazeDraft::needs_width);
    let numbering = store.watch(|model| model.drafts().grid()?.numbering());
    let is_picture = store.watch(|model| model.drafts().picture().is_some());
    let of_picture = move |look: fn(&Picture) -> f64| {
        store.watch(move |model| model.drafts().picture().map_or(0.0, look))
    };
    let switch = move |choice: usize, label: &'static str| {
        let pressed = Signal::derive(move || numbering.get().is_some_and(|it| it[choice]));
        view! { <Button label pressed on_press=store.command(move |model| model.change_drafts(|drafts| drafts.switch_numbering(choice))) /> }
    };
    let lists_walls = of_draft(|draft| draft.form() == Form::WallCells);
    view! {
        <Show when=move || needs_width.get()>
            <NumberField
                class="spread"
                label="Width"
                min=1.0
                max=MAX_SIDE as f64
                value=store.watch(|model| model.drafts().width() as f64)
                on_enter=store.setter(|model, width| model.change_drafts(|drafts| drafts.set_width(width as usize)))
            />
        </Show>
        <Show when=move || numbering.get().is_some()>
            <p class="hint">{"The file gives cells as two numbers, which could be row and column, or x and y."}</p>
            {switch(0, "Swap row and column")}
            {switch(1, "Count from 1")}
        </Show>
        <Show when=move || is_picture.get() || lists_walls.get()>
            <SizeFields />
        </Show>
        <Show when=move || is_picture.get()>
            <NumberField
                class="spread"
                label="Cell size in pixels"
                min=1.0
                max=1000.0
                value=of_picture(|picture| picture.cell_size() as f64)
                on_enter=store.setter(|model, pixels| model.change_drafts(|drafts| drafts.set_cell_size(pixels as usize)))
            />
            <NumberField
                class="spread"
                label="Threshold for dark"
                min=1.0
                max=253.0
                value=of_picture(|picture| picture.threshold().into())
                on_enter=store.setter(|model, threshold| model.change_drafts(|drafts| drafts.set_threshold(threshold as u8)))
            />
        </Show>
    }
}
