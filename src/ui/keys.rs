//! The keyboard. A shortcut acts only where the focused control has no use for the key.

use leptos::prelude::*;
use pathrace::engine::Maze;

use super::platform::keyboard::{self, Focus, KeyPress};
use super::popup::{DialogName, Popup, Popups};
use super::store::Store;
use super::strip::ZOOM_STEP;
use crate::model::pointer::{Grip, PointerState, Tool};
use crate::model::viewport::Viewport;
use crate::model::{Model, present};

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
                if store.peek(|model| model.view.read().is_presenting()) =>
            {
                if !press.repeats {
                    let find = if key == "pagedown" {
                        present::next
                    } else {
                        present::previous
                    };
                    store.update(|model| model.go_to_stop(find));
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

fn shortcut(press: &KeyPress) -> Option<fn(&Model)> {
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
                .pointer
                .update(|pointer| pointer.toggle_pin(pointer.pointed()))
        },
        "+" | "=" => |model| {
            zoom(
                &mut model.viewport.write(),
                ZOOM_STEP,
                &model.pointer.read(),
            )
        },
        "-" => |model| {
            zoom(
                &mut model.viewport.write(),
                1.0 / ZOOM_STEP,
                &model.pointer.read(),
            )
        },
        "0" => |model| model.viewport.write().fit(),
        "escape" => Model::back_out,
        _ => return None,
    })
}

fn zoom(viewport: &mut Viewport, factor: f64, pointer: &PointerState) {
    viewport.zoom_by(
        factor,
        pointer.pointed().map(|cell| viewport.centre_of(cell)),
    );
}

/// A key on a focused board. Says whether it was one of the board's.
pub fn on_board(press: &KeyPress, pointer: &mut PointerState, maze: &Maze) -> bool {
    let (reach, painting) = (if press.command { 10 } else { 1 }, press.shift);
    match press.key.as_str() {
        "arrowup" => pointer.move_cursor((-reach, 0), painting, maze.grid()),
        "arrowdown" => pointer.move_cursor((reach, 0), painting, maze.grid()),
        "arrowleft" => pointer.move_cursor((0, -reach), painting, maze.grid()),
        "arrowright" => pointer.move_cursor((0, reach), painting, maze.grid()),
        _ if press.command => return false,
        "enter" => pointer.use_at_cursor(pointer.tool(), maze),
        "delete" | "backspace" => pointer.use_at_cursor(Tool::Erase, maze),
        "s" => pointer.put_at_cursor(Grip::Start, maze),
        "g" => pointer.put_at_cursor(Grip::Goal, maze),
        "p" => pointer.use_at_cursor(Tool::Pin, maze),
        _ => return false,
    }
    true
}
