use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, KeyboardEvent};

use super::events::{closest, is_typing, is_within, listen};
use super::{focus, set, time};

pub struct KeyPress {
    /// In lower case. On a layout without Latin letters, the letter that the key has on a US one.
    pub key: String,
    pub shift: bool,
    /// Ctrl, or ⌘.
    pub command: bool,
    pub repeats: bool,
    pub focus: Focus,
    /// Whether it is an arrow that would move about in the text of a field.
    pub moves_caret: bool,
}

/// The kind of control that has the keyboard.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Typing,
    Select,
    Slider,
    Button,
    Elsewhere,
}

/// Gives a key to `handler`, which says whether it was used. Keys with Alt are the browser's.
pub fn handle(event: &KeyboardEvent, handler: impl FnOnce(&KeyPress) -> bool) {
    if !event.default_prevented() && !event.alt_key() && handler(&read(event)) {
        event.prevent_default();
    }
}

/// The same for every key on the page.
///
/// A select or a slider that was reached by the mouse does not keep the keys that the page has a use
/// for, or stepping the race would change it.
pub fn on_key(handler: impl Fn(&KeyPress) -> bool + 'static) {
    const LISTS_AND_SLIDERS: &str = "label:has(select, [type=range])";
    let clicked: Rc<RefCell<Option<Element>>> = Rc::default();
    let [on_press, on_leave] = [Rc::clone(&clicked), Rc::clone(&clicked)];
    listen(&window(), "pointerdown", move |event: Event| {
        drop(on_press.replace(closest(&event, LISTS_AND_SLIDERS)))
    });
    listen(&window(), "focusout", move |event: Event| {
        on_leave
            .borrow_mut()
            .take_if(|label| Some(&*label) == closest(&event, LISTS_AND_SLIDERS).as_ref());
    });
    listen(&window(), "keydown", move |event: KeyboardEvent| {
        let was_clicked =
            clicked.borrow().is_some() && *clicked.borrow() == closest(&event, LISTS_AND_SLIDERS);
        handle(&event, |press| {
            let focus = if was_clicked {
                Focus::Elsewhere
            } else {
                press.focus
            };
            let used = handler(&KeyPress {
                key: press.key.clone(),
                focus,
                ..*press
            });
            if used && was_clicked && press.key != "escape" {
                focus::release();
            }
            used
        });
    });
}

/// A closed list acts on each option that a key passes over. This makes the keys skip one that should
/// be chosen only on purpose. It can still be chosen from the open list.
pub fn skip_option(event: &KeyboardEvent, value: &str) {
    let opens_list = event.alt_key() || ["Enter", " ", "F4"].contains(&event.key().as_str());
    let option = closest(event, "select")
        .and_then(|list| list.query_selector(&format!("[value={value}]")).ok()?);
    if let Some(option) = option.filter(|_| !opens_list) {
        set(&option, "disabled", "");
        time::after(0.0, move || drop(option.remove_attribute("disabled")));
    }
}

fn read(event: &KeyboardEvent) -> KeyPress {
    let (key, code) = (event.key(), event.code());
    let letter = code.strip_prefix("Key").filter(|_| !key.is_ascii());
    let kinds = [
        ("select", Focus::Select),
        ("input", Focus::Slider),
        ("button", Focus::Button),
    ];
    let kind = kinds
        .into_iter()
        .find(|(selector, _)| is_within(event, selector));
    KeyPress {
        key: letter.unwrap_or(&key).to_ascii_lowercase(),
        shift: event.shift_key(),
        command: event.ctrl_key() || event.meta_key(),
        repeats: event.repeat(),
        moves_caret: moves_caret(event).unwrap_or(false),
        focus: if is_typing(event) {
            Focus::Typing
        } else {
            kind.map_or(Focus::Elsewhere, |kind| kind.1)
        },
    }
}

/// A field opens with all of its text selected, and then a plain arrow has nowhere to go.
fn moves_caret(event: &KeyboardEvent) -> Option<bool> {
    let field: HtmlInputElement = event.target()?.dyn_into().ok()?;
    let (start, end) = (field.selection_start().ok()??, field.selection_end().ok()??);
    let has_room = match event.key().as_str() {
        "ArrowLeft" => start > 0,
        "ArrowRight" => (end as usize) < field.value().encode_utf16().count(),
        _ => return None,
    };
    Some(has_room || event.shift_key())
}
