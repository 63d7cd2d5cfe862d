use leptos::either::Either;
use leptos::prelude::*;
use pathrace::formats::Named;

use crate::ui::store::Value;

/// An option of a [`Select`].
#[derive(Clone, PartialEq)]
pub struct Choice<T> {
    pub value: T,
    /// What scripts know it by.
    pub name: String,
    pub label: String,
    /// The heading that it shares with its neighbours, if any.
    pub group: &'static str,
}

impl<T> Choice<T> {
    pub fn new(value: T, name: impl ToString, label: &str) -> Self {
        Self {
            value,
            name: name.to_string(),
            label: label.into(),
            group: "",
        }
    }

    pub fn in_group(self, group: &'static str) -> Self {
        Self { group, ..self }
    }
}

impl<T: Named> Choice<T> {
    /// Every choice of its kind, under the name that it has in files.
    pub fn named(label: impl Fn(T) -> &'static str) -> Vec<Self> {
        T::CHOICES
            .iter()
            .map(|&value| Self::new(value, value.name(), label(value)))
            .collect()
    }
}

#[component]
pub fn Select<T: Copy + Value>(
    #[prop(into)] label: String,
    /// The hook of a list of meanings.
    #[prop(optional)]
    symbol: Option<String>,
    #[prop(optional)] class: &'static str,
    #[prop(into)] choices: Signal<Vec<Choice<T>>>,
    chosen: Memo<T>,
    on_choose: Callback<T>,
) -> impl IntoView {
    let changed = move |event| {
        let name = event_target_value(&event);
        let choice = choices
            .read()
            .iter()
            .find(|choice| choice.name == name)
            .map(|choice| choice.value);
        choice.into_iter().for_each(|value| on_choose.run(value));
    };
    let option = move |Choice {
                           value, name, label, ..
                       }| {
        view! { <option value=name prop:selected=value == chosen.get()>{label}</option> }
    };
    let group = move |members: &[Choice<T>]| {
        let options = members.iter().cloned().map(option).collect_view();
        match members[0].group {
            "" => Either::Left(options),
            name => Either::Right(view! { <optgroup label=name>{options}</optgroup> }),
        }
    };
    let chosen_label = move || {
        choices
            .read()
            .iter()
            .find(|choice| choice.value == chosen.get())
            .map(|choice| choice.label.clone())
    };
    view! {
        <label class=class data-chosen=chosen_label>
            <span>{label.clone()}</span>
            <select aria-label=label data-symbol=symbol on:change=changed>
                {move || choices.read().chunk_by(|one, next| one.group == next.group).map(group).collect_view()}
            </select>
        </label>
    }
}
