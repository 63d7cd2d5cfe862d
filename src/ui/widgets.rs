//! Text, buttons, menus and tables.
//!
//! Leptos compiles every distinct view separately, so each of these is written once and returns
//! `AnyView`. That is much of what keeps the page small.

use leptos::prelude::*;
use web_sys::{Event, MouseEvent};

use super::browser;
use super::state::{read, text, update, watch};
use crate::model::Model;
use crate::model::view::{Menu, Popup};
use crate::model::words::Table;

pub fn fixed(words: &'static str) -> Memo<String> {
    Memo::new(move |_| words.into())
}

pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn line(class: &'static str, words: Memo<String>) -> AnyView {
    view! { <p class=class>{words}</p> }.into_any()
}

pub fn heading(words: Memo<String>) -> AnyView {
    view! { <h2>{words}</h2> }.into_any()
}

/// A view that is drawn again when a signal that it read has changed.
pub fn dynamic(draw: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let draw: Box<dyn Fn() -> AnyView + Send> = Box::new(draw);
    draw.into_any()
}

/// A view that is built afresh whenever `key` differs.
pub fn keyed(key: Memo<String>, build: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    // Leptos patches a view into the last one of the same type, keeping stale elements and focus.
    // Alternating the wrapper makes the types differ.
    let build: Box<dyn Fn() -> AnyView + Send> = Box::new(build);
    let flip = std::cell::Cell::new(false);
    dynamic(move || {
        key.with(|_| ());
        let view = untrack(&build);
        if flip.replace(!flip.get()) {
            vec![view].into_any()
        } else {
            Some(view).into_any()
        }
    })
}

/// A view that exists only while `condition` holds.
pub fn when(
    condition: impl Fn(&Model) -> bool + Send + Sync + 'static,
    build: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    let condition = watch(condition);
    dynamic(move || {
        if condition.get() {
            build()
        } else {
            ().into_any()
        }
    })
}

pub struct Button {
    label: Memo<String>,
    icon: Option<Memo<String>>,
    class: &'static str,
    /// An ARIA state, such as `aria-pressed`, and its value.
    state: Option<(State, Memo<String>)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Pressed,
    Expanded,
    /// It stays focusable, so that the keyboard does not lose its place.
    Disabled,
}

impl Button {
    pub fn new(label: &'static str) -> Self {
        Self::changing(fixed(label), None)
    }

    pub fn changing(label: Memo<String>, icon: Option<Memo<String>>) -> Self {
        Self {
            label,
            icon,
            class: "",
            state: None,
        }
    }

    pub fn with_icon(label: &'static str, icon: &'static str) -> Self {
        Self::changing(fixed(label), Some(fixed(icon)))
    }

    /// The label is its tooltip, and its name for a screen reader.
    pub fn icon(label: &'static str, icon: &'static str) -> Self {
        Self::with_icon(label, icon).class("icon")
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn is(self, state: State, test: impl Fn(&Model) -> bool + Send + Sync + 'static) -> Self {
        let state = Some((state, text(move |model| test(model).to_string())));
        Self { state, ..self }
    }

    /// The finished button, which changes the model.
    pub fn does(self, change: impl Fn(&mut Model) + 'static) -> AnyView {
        self.calls(move || update(&change))
    }

    pub fn calls(self, action: impl Fn() + 'static) -> AnyView {
        self.build(Box::new(action))
    }

    fn build(self, action: Box<dyn Fn()>) -> AnyView {
        let state = |wanted| {
            self.state
                .filter(|state| state.0 == wanted)
                .map(|state| state.1)
        };
        let click = move |event: MouseEvent| {
            // After a mouse click, Space should play and not press this button again.
            if event.detail() > 0 && !browser::is_within(&event, "dialog, .menu") {
                browser::drop_focus();
            }
            action();
        };
        view! {
            <button
                class=self.class
                title=self.class.contains("icon").then_some(self.label)
                aria-pressed=state(State::Pressed)
                aria-expanded=state(State::Expanded)
                aria-disabled=state(State::Disabled)
                on:click=click
            >
                {self.icon.map(|icon| view! { <svg viewBox="0 0 16 16" aria-hidden="true"><path d=icon /></svg> })}
                <span>{self.label}</span>
            </button>
        }
        .into_any()
    }
}

/// A button that shows a panel of controls under it.
pub fn menu(
    menu: Menu,
    button: Button,
    content: impl Fn() -> Vec<AnyView> + Send + 'static,
) -> AnyView {
    let this = Some(Popup::Menu(menu));
    let is_open = move |model: &Model| model.view.popup == this;
    let toggle = move |model: &mut Model| model.view.popup = this.filter(|_| !is_open(model));
    group(
        "menu",
        vec![
            button.is(State::Expanded, is_open).does(toggle),
            when(is_open, move || group("menu-panel", content())),
        ],
    )
}

pub const OPEN_MENU_BUTTON: &str = ".menu > [aria-expanded=true]";

/// Closes the open menu, and leaves the keyboard on its button.
pub fn close_menu() {
    browser::focus(OPEN_MENU_BUTTON);
    update(|model| model.view.popup = None);
}

pub fn close_menus_on_leaving() {
    for name in ["pointerdown", "focusin"] {
        browser::listen(&window(), name, |event: Event| {
            let is_open = read(|model| matches!(model.view.popup, Some(Popup::Menu(_))));
            if is_open && !browser::is_within(&event, ".menu:has(> [aria-expanded=true])") {
                // A number that was typed and not yet entered counts, before its field goes.
                if event.type_() == "pointerdown" {
                    browser::drop_focus();
                }
                update(|model| model.view.popup = None);
            }
        });
    }
}

pub fn table(class: &'static str, rows: Memo<Table>) -> AnyView {
    let body = dynamic(move || {
        let draw = |(nth, row): (usize, &Vec<String>)| {
            let field = |(column, words): (usize, &String)| match (nth, column, words.clone()) {
                (0, _, words) | (_, 0, words) => {
                    view! { <th scope=if nth == 0 { "col" } else { "row" }>{words}</th> }.into_any()
                }
                (_, _, words) => {
                    view! { <td class=if words == "#" { "solid" } else { "" }>{words.clone()}</td> }
                        .into_any()
                }
            };
            view! { <tr>{row.iter().enumerate().map(field).collect_view()}</tr> }.into_any()
        };
        rows.read()
            .iter()
            .enumerate()
            .map(draw)
            .collect_view()
            .into_any()
    });
    view! { <table class=class><tbody>{body}</tbody></table> }.into_any()
}

/// Shows how far some work has got.
pub fn progress(label: &'static str, done_of: fn(&Model) -> (usize, usize)) -> AnyView {
    let value = text(move |model| done_of(model).0.to_string());
    let max = text(move |model| done_of(model).1.max(1).to_string());
    view! { <progress aria-label=label value=value max=max></progress> }.into_any()
}
