//! Controls that hold a number or text.

use leptos::html::Input;
use leptos::prelude::*;

use crate::ui::platform::inputs;

#[component]
pub fn NumberField(
    label: &'static str,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] min: f64,
    #[prop(into)] max: Signal<f64>,
    #[prop(default = 1.0)] step: f64,
    /// Not a number leaves the field empty.
    #[prop(into)]
    value: Signal<f64>,
    /// A number has been entered, or a new one left in the field.
    on_enter: Callback<f64>,
    /// After that, if it was by Enter.
    #[prop(optional, into)]
    on_submit: Option<Callback<()>>,
) -> impl IntoView {
    let node = NodeRef::<Input>::new();
    let show = move || inputs::show_number(node, max.get(), value.get());
    Effect::new(show);
    let enter = move || {
        if let Some(number) = inputs::number(node) {
            on_enter.run(number);
        }
        // What was refused does not stay on show.
        show();
    };
    view! {
        <label class=class>
            <span>{label}</span>
            <input
                node_ref=node
                type="number"
                min=min
                step=step
                on:change=move |_| enter()
                on:keydown=move |event| {
                    // Also where the number is the old one, which may be the fix for an error.
                    if event.key() == "Enter" {
                        enter();
                        on_submit.into_iter().for_each(|on_submit| on_submit.run(()));
                    }
                }
            />
        </label>
    }
}

/// A line of text that counts once it is entered or left.
#[component]
pub fn TextField(
    label: &'static str,
    #[prop(optional)] class: &'static str,
    /// Whether a touch screen offers digits.
    #[prop(optional)]
    is_number: bool,
    #[prop(into)] value: Signal<String>,
    on_enter: Callback<String>,
    /// After that, if it was by Enter.
    #[prop(into)]
    on_submit: Callback<()>,
) -> impl IntoView {
    let node = NodeRef::<Input>::new();
    let restore = move || {
        node.get_untracked()
            .iter()
            .for_each(|input| input.set_value(&value.get_untracked()))
    };
    let enter = move || {
        let typed = node
            .try_get_untracked()
            .flatten()
            .map(|input| input.value().trim().to_owned());
        if let Some(typed) = typed.filter(|typed| {
            value
                .try_get_untracked()
                .is_some_and(|value| value != *typed)
        }) {
            on_enter.run(typed);
            // What was refused does not stay on show.
            restore();
        }
    };
    view! {
        <label class=class>
            <span>{label}</span>
            <input node_ref=node type="text" inputmode=is_number.then_some("decimal") autocomplete="off" autocapitalize="off" spellcheck="false" prop:value=value
                on:change=move |_| enter()
                on:keydown=move |event| {
                    if event.key() == "Enter" {
                        event.prevent_default();
                        enter();
                        on_submit.run(());
                    } else if event.key() == "Escape" {
                        restore();
                    }
                }
            />
        </label>
    }
}

#[component]
pub fn Slider(
    label: &'static str,
    class: &'static str,
    #[prop(optional)] min: usize,
    #[prop(into)] max: Signal<usize>,
    value: Memo<usize>,
    /// What a screen reader says for the value.
    #[prop(optional)]
    spoken: Option<Memo<String>>,
    on_slide: Callback<usize>,
    #[prop(optional)] on_release: Option<Callback<()>>,
) -> impl IntoView {
    let node = NodeRef::<Input>::new();
    Effect::new(move || inputs::show_number(node, max.get() as f64, value.get() as f64));
    let slide = move || inputs::number(node).map_or((), |number| on_slide.run(number as usize));
    view! {
        <label class=class>
            <span>{label}</span>
            <input
                node_ref=node
                type="range"
                min=min
                aria-valuetext=spoken
                on:input=move |_| slide()
                on:change=move |_| {
                    slide();
                    on_release.into_iter().for_each(|on_release| on_release.run(()));
                }
            />
        </label>
    }
}

#[component]
pub fn TextBox(
    label: &'static str,
    rows: u8,
    #[prop(optional)] limit: Option<usize>,
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] placeholder: Option<&'static str>,
    /// Gets all of the text after each keystroke.
    #[prop(optional)]
    on_type: Option<Callback<String>>,
) -> impl IntoView {
    let typed = move |event| {
        on_type
            .into_iter()
            .for_each(|on_type| on_type.run(event_target_value(&event)))
    };
    view! {
        <label class="stacked">
            <span>{label}</span>
            <textarea rows=rows maxlength=limit placeholder=placeholder prop:value=text on:input=typed></textarea>
        </label>
    }
}

/// Shows how far some work has got.
#[component]
pub fn Progress(label: &'static str, done_of: Memo<(usize, usize)>) -> impl IntoView {
    view! { <progress aria-label=label max=move || done_of.get().1.max(1) value=move || done_of.get().0></progress> }
}
