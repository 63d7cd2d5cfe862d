//! Controls that hold a value: selects, numbers, sliders and text.

use std::rc::Rc;

use leptos::html::Input;
use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement};

use super::state::{on_change, update};
use super::widgets::dynamic;
use crate::model::Model;
use crate::model::words::Table;

/// Gives the model what the user has entered.
type Setter<T> = Box<dyn Fn(&mut Model, T)>;

/// The options of a `select`, one row each: value, label, and whether it is the chosen one.
pub fn options<T: Copy + PartialEq>(
    all: &[T],
    chosen: T,
    spell: impl Fn(T) -> [String; 2],
) -> Table {
    let option = |&choice: &T| {
        let [value, label] = spell(choice);
        vec![value, label, (choice == chosen).to_string()]
    };
    all.iter().map(option).collect()
}

/// `choose` is given the number of the chosen option.
pub fn select(
    label: &'static str,
    class: &'static str,
    options: Memo<Table>,
    choose: Setter<usize>,
) -> AnyView {
    let changed = move |event: Event| {
        let nth = event_target::<web_sys::HtmlSelectElement>(&event).selected_index();
        if let Ok(nth) = nth.try_into() {
            update(|model| choose(model, nth));
        }
    };
    let option = |row: &Vec<String>| {
        view! { <option value=row[0].clone() prop:selected=row[2] == "true">{row[1].clone()}</option> }.into_any()
    };
    let options = dynamic(move || options.read().iter().map(option).collect_view().into_any());
    labelled(
        label,
        class,
        view! { <select aria-label=label on:change=changed>{options}</select> }.into_any(),
    )
}

fn labelled(label: &'static str, class: &'static str, control: AnyView) -> AnyView {
    view! { <label class=class><span>{label}</span>{control}</label> }.into_any()
}

/// A number field, applied when it is entered, or a slider, applied as it moves.
pub struct Number {
    pub label: &'static str,
    pub is_slider: bool,
    pub min: &'static str,
    pub max: Memo<String>,
    pub step: &'static str,
    pub value: Memo<String>,
    /// What a screen reader says for the value.
    pub spoken: Option<Memo<String>>,
}

impl Number {
    pub fn field(
        label: &'static str,
        min: &'static str,
        max: Memo<String>,
        value: Memo<String>,
    ) -> Self {
        Self {
            label,
            is_slider: false,
            min,
            max,
            step: "1",
            value,
            spoken: None,
        }
    }

    pub fn slider(self, spoken: Memo<String>) -> Self {
        Self {
            is_slider: true,
            spoken: Some(spoken),
            ..self
        }
    }

    pub fn sets(self, class: &'static str, set: Setter<f64>) -> AnyView {
        let Self {
            max,
            value,
            is_slider,
            ..
        } = self;
        let node = NodeRef::<Input>::new();
        // In one effect and in this order, because a slider clamps its value to the maximum it has.
        let show = move |input: &HtmlInputElement| {
            input.set_max(&max.read());
            input.set_value(&value.read());
        };
        on_change(Box::new(move || node.get().iter().for_each(show)));
        let apply = Rc::new(move |event: Event| {
            let input: HtmlInputElement = event_target(&event);
            let number = input.value_as_number();
            if number.is_finite() {
                update(|model| set(model, number));
            }
            // What was refused does not stay on show.
            untrack(|| show(&input));
        });
        let apply_entered = Rc::clone(&apply);
        let input = view! {
            <input
                node_ref=node
                type=if is_slider { "range" } else { "number" }
                min=self.min
                step=self.step
                aria-valuetext=self.spoken
                on:input=move |event| if is_slider { apply(event) }
                on:change=move |event| apply_entered(event)
            />
        };
        labelled(self.label, class, input.into_any())
    }
}

/// A box of text. `typed` gets all of it after each keystroke.
pub fn text_box(
    label: &'static str,
    rows: u8,
    limit: Option<usize>,
    initial: String,
    typed: Box<dyn Fn(String)>,
) -> AnyView {
    let input = move |event: Event| typed(event_target_value(&event));
    let area = view! { <textarea rows=rows.to_string() maxlength=limit.map(|it| it.to_string()) prop:value=initial on:input=input></textarea> };
    labelled(label, "stacked", area.into_any())
}
