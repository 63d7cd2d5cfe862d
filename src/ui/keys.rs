//! The keyboard. A shortcut acts only where the focused control has no use for the key.

use leptos::prelude::*;

use super::platform::keyboard::{self, Focus, KeyPress};
use super::popup::{DialogName, Popup, Popups};
use super::store::Store;
use super::strip::ZOOM_STEP;
use crate::model::Model;
use crate::model::board::Tool;

pub const ANYWHERE: &[[&str; 2]] = &[
    ["Anywhere", "Does"],
    ["Space", "Play or pause"],
    ["← →", "One tick; ten with Shift"],
    ["Home, End", "First or last tick"],
    ["Page Down, Page Up", "In Present: on or back"],
    ["W, M, E", "Wall, mud or erase brush"],
    ["P, or Alt+click", "Pin the cell pointed at"],
    ["Ctrl+Z, Ctrl+Y", "Undo, redo (⌘ on a Mac)"],
    ["Ctrl+V", "Open a copied maze or code"],
    ["+ − 0, or Ctrl+wheel", "Zoom, or fit the maze"],
    ["Esc", "Close, unpin, shrink or leave Present"],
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

/// Whether letters, digits and signs act as shortcuts. Speech input can set them off by accident.
#[derive(Clone, Copy)]
pub struct SingleKeys(pub RwSignal<bool>);

pub fn listen(store: Store, popups: Popups) -> SingleKeys {
    let single_keys = RwSignal::new(true);
    keyboard::on_key(move |press| {
        let is_off = press.key.len() == 1
            && press.key != " "
            && !press.command
            && !single_keys.get_untracked();
        match (popups.peek(), press.key.as_str()) {
            (Some(Popup::Dialog(_)), _) => return false,
            (Some(Popup::Menu(_)), "escape") => popups.close_menu(),
            (_, key @ ("pagedown" | "pageup"))
                if store.peek(|model| model.view().is_presenting()) =>
            {
                if !press.repeats {
                    store.update(if key == "pagedown" {
                        Model::go_forward
                    } else {
                        Model::go_back
                    });
                }
            }
            _ if is_off || is_the_controls_own(press) => return false,
            (_, "?") if !press.command => popups.show(DialogName::Keys),
            _ => return shortcut(press).map(|action| store.update(action)).is_some(),
        }
        true
    });
    SingleKeys(single_keys)
}

fn is_the_controls_own(press: &KeyPress) -> bool {
    match press.focus {
        Focus::Typing => true,
        Focus::Select => !press.command,
        Focus::Slider => ["arrowleft", "arrowright", "home", "end"].contains(&press.key.as_str()),
        Focus::Button => press.key == " ",
        Focus::Elsewhere => false,
    }
}

fn shortcut(press: &KeyPress) -> Option<fn(&mut Model)> {
    Some(match press.key.as_str() {
        "z" if press.command && !press.shift => Model::undo,
        "z" | "y" if press.command => Model::redo,
        _ if press.command => return None,
        " " if press.repeats => |_| {},
        " " => Model::toggle_play,
        "arrowleft" if press.shift => |model| model.step(-10),
        "arrowright" if press.shift => |model| model.step(10),
        "arrowleft" | "," => |model| model.step(-1),
        "arrowright" | "." => |model| model.step(1),
        "home" => Model::reset,
        "end" => Model::finish,
        "w" => |model| model.pick_tool(Tool::Wall),
        "m" => |model| model.pick_tool(Tool::Mud),
        "e" => |model| model.pick_tool(Tool::Erase),
        "p" => |model| {
            model
                .hand()
                .pointed()
                .map_or((), |cell| model.toggle_pin(cell))
        },
        "+" | "=" => |model| zoom(model, ZOOM_STEP),
        "-" => |model| zoom(model, 1.0 / ZOOM_STEP),
        "0" => |model| model.viewport_mut().fit(),
        "escape" => Model::back_out,
        _ => return None,
    })
}

fn zoom(model: &mut Model, factor: f64) {
    let about = model
        .hand()
        .pointed()
        .map(|cell| model.viewport().centre_of(cell));
    model.viewport_mut().zoom_by(factor, about);
}

/// A key on a focused board. Says whether it was one of the board's.
pub fn on_board(model: &mut Model, press: &KeyPress) -> bool {
    let (reach, painting) = (if press.command { 10 } else { 1 }, press.shift);
    match press.key.as_str() {
        "arrowup" => model.move_cursor(-reach, 0, painting),
        "arrowdown" => model.move_cursor(reach, 0, painting),
        "arrowleft" => model.move_cursor(0, -reach, painting),
        "arrowright" => model.move_cursor(0, reach, painting),
        _ if press.command => return false,
        "enter" => model.use_at_cursor(model.tool()),
        "delete" | "backspace" => model.use_at_cursor(Tool::Erase),
        "s" => model.start_at_cursor(),
        "g" => model.goal_at_cursor(),
        "p" => model.use_at_cursor(Tool::Pin),
        _ => return false,
    }
    true
}
