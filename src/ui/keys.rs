//! The keyboard. A shortcut acts only where the focused control has no use for the key.

use leptos::prelude::*;
use web_sys::{Event, HtmlElement, KeyboardEvent};

use super::browser::{self, is_within};
use super::state::{read, update};
use super::strip::ZOOM_STEP;
use super::widgets::close_menu;
use crate::model::view::{Popup, Tool};
use crate::model::{Model, speech};

pub const ANYWHERE: &[[&str; 2]] = &[
    ["Anywhere", "Does"],
    ["Space", "Play or pause"],
    ["← →", "One tick; ten with Shift"],
    ["Home, End", "First or last tick"],
    ["W, M, E", "Wall, mud or erase brush"],
    ["P, or Alt+click", "Pin the cell pointed at"],
    ["Ctrl+Z, Ctrl+Y", "Undo, redo (⌘ on a Mac)"],
    ["Ctrl+V", "Open a copied maze or code"],
    ["+ − 0, or the wheel", "Zoom a big maze, or fit it"],
    ["Esc", "Close, unpin or shrink"],
    ["?", "This list"],
];

pub const ON_A_BOARD: &[[&str; 2]] = &[
    ["On a board (Tab to it)", "Does"],
    ["Arrows", "Move the cursor"],
    ["Ctrl+arrows", "Move it ten cells"],
    ["Enter", "Paint; in practice, pick"],
    ["Shift+arrows", "Paint while moving"],
    ["Delete, or right-click", "Erase"],
    ["S, G", "Put the start or goal here"],
    [", .", "One tick back or on"],
];

pub fn listen() {
    browser::listen(&window(), "keydown", |event: KeyboardEvent| {
        let popup = read(|model| model.view.popup);
        match popup {
            _ if event.default_prevented() || event.alt_key() => {}
            Some(Popup::Menu(_)) if event.key() == "Escape" => close_menu(),
            None | Some(Popup::Menu(_)) if !browser::is_typing(&event) => {
                if let Some(action) = shortcut(&event) {
                    event.prevent_default();
                    update(action);
                }
            }
            _ => {}
        }
    });
}

fn shortcut(event: &KeyboardEvent) -> Option<fn(&mut Model)> {
    let (key, shift) = (event.key().to_ascii_lowercase(), event.shift_key());
    if event.ctrl_key() || event.meta_key() {
        return match key.as_str() {
            "z" if !shift => Some(Model::undo),
            "z" | "y" => Some(Model::redo),
            _ => None,
        };
    }
    let is_big = read(Model::is_big);
    Some(match key.as_str() {
        // A select has a use for every key.
        _ if is_within(event, "select") => return None,
        " " if is_within(event, "button") => return None,
        "arrowleft" | "arrowright" | "home" | "end" if is_within(event, "input") => return None,
        " " if event.repeat() => |_| {},
        " " => Model::toggle_play,
        "arrowleft" if shift => |model| model.step(-10),
        "arrowright" if shift => |model| model.step(10),
        "arrowleft" | "," => |model| model.step(-1),
        "arrowright" | "." => |model| model.step(1),
        "home" => Model::reset,
        "end" => Model::finish,
        "w" => |model| model.pick_tool(Tool::Wall),
        "m" => |model| model.pick_tool(Tool::Mud),
        "e" => |model| model.pick_tool(Tool::Erase),
        "p" => |model| model.view.pointed.map_or((), |cell| model.toggle_pin(cell)),
        "+" | "=" if is_big => |model| zoom(model, ZOOM_STEP),
        "-" if is_big => |model| zoom(model, 1.0 / ZOOM_STEP),
        "0" => |model| model.viewport.fit(),
        "?" => |model| model.view.popup = Some(Popup::Keys),
        "escape" => Model::back_out,
        _ => return None,
    })
}

fn zoom(model: &mut Model, factor: f64) {
    let about = model
        .view
        .pointed
        .map(|cell| model.viewport.centre_of(cell));
    model.viewport.zoom_by(factor, about);
}

pub fn listen_on_board(stage: &HtmlElement, panel: usize) {
    browser::listen(stage, "keydown", |event: KeyboardEvent| {
        if !event.alt_key() && update(|model| board_key(model, &event)) {
            event.prevent_default();
        }
    });
    browser::listen(stage, "keyup", |event: KeyboardEvent| {
        if event.key() == "Shift" {
            update(Model::end_stroke);
        }
    });
    browser::listen(stage, "focus", move |_: Event| {
        update(|model| {
            model.view.focused = panel;
            model.spoken = speech::cell(model, model.view.cursor);
        });
    });
    browser::listen(stage, "blur", |_: Event| update(Model::end_stroke));
}

/// Says whether the key was one of the board's.
fn board_key(model: &mut Model, event: &KeyboardEvent) -> bool {
    let far = event.ctrl_key() || event.meta_key();
    let (reach, painting) = (if far { 10 } else { 1 }, event.shift_key());
    match event.key().to_ascii_lowercase().as_str() {
        "arrowup" => model.move_cursor(-reach, 0, painting),
        "arrowdown" => model.move_cursor(reach, 0, painting),
        "arrowleft" => model.move_cursor(0, -reach, painting),
        "arrowright" => model.move_cursor(0, reach, painting),
        _ if far => return false,
        "enter" => model.use_at_cursor(model.view.tool),
        "delete" | "backspace" => model.use_at_cursor(Tool::Erase),
        "s" => model.start_at_cursor(),
        "g" => model.goal_at_cursor(),
        "p" => model.use_at_cursor(Tool::Pin),
        _ => return false,
    }
    true
}
