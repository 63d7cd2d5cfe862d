//! Mouse, pen and touch on a board.

use std::cell::RefCell;

use web_sys::{Event, HtmlElement, MouseEvent, PointerEvent, WheelEvent};

use super::browser;
use super::state::{read, update};
use crate::model::view::Tool;
use crate::model::viewport::Point;

thread_local! {
    /// The pointers that are down. Two fingers pinch, even on different panels.
    static HELD: RefCell<Vec<Held>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone, Copy)]
struct Held {
    id: i32,
    at: Point,
    pans: bool,
}

pub fn listen(stage: &HtmlElement) {
    let on = |name, handler: fn(&HtmlElement, PointerEvent)| {
        let own = stage.clone();
        browser::listen(stage, name, move |event| handler(&own, event));
    };
    on("pointerdown", press);
    on("pointermove", drag);
    for name in ["pointerup", "pointercancel", "lostpointercapture"] {
        on(name, |_, event| release(&event));
    }
    on("pointerleave", |_, _| update(|model| model.point_at(None)));
    // No menu for the right button, and no focus for any: after painting, the arrows should step.
    for name in ["contextmenu", "mousedown"] {
        browser::listen(stage, name, |event: Event| event.prevent_default());
    }
    let own = stage.clone();
    browser::listen(stage, "wheel", move |event: WheelEvent| {
        if read(|model| model.is_big()) {
            event.prevent_default();
            let pixels = event.delta_y() * if event.delta_mode() == 0 { 1.0 } else { 30.0 };
            // A pinch on a touchpad comes as small turns of the wheel with Ctrl held.
            let factor = 2_f64.powf(-pixels / if event.ctrl_key() { 80.0 } else { 300.0 });
            update(|model| model.viewport.zoom_by(factor, Some(point(&own, &event))));
        }
    });
}

fn point(stage: &HtmlElement, event: &MouseEvent) -> Point {
    // `client_x` would drop the fraction, which on a big maze is several cells.
    let exact = |name: &str| js_sys::Reflect::get(event, &name.into()).ok()?.as_f64();
    let bounds = stage.get_bounding_client_rect();
    (
        exact("clientX").unwrap_or(0.0) - bounds.left(),
        exact("clientY").unwrap_or(0.0) - bounds.top(),
    )
}

fn press(stage: &HtmlElement, event: PointerEvent) {
    // Captured, so that the release is heard even outside the window.
    let _ = stage.set_pointer_capture(event.pointer_id());
    browser::drop_focus();
    let (at, tool) = (point(stage, &event), read(|model| model.view.tool));
    let is_second = HELD.with_borrow_mut(|held| {
        if event.is_primary() {
            held.clear();
        }
        let pans = tool == Tool::Pan && !event.alt_key() || event.button() == 1;
        held.push(Held {
            id: event.pointer_id(),
            at,
            pans,
        });
        held.len() > 1
    });
    update(|model| match event.button() {
        _ if is_second => model.cancel_stroke(),
        // A click that closes a menu does nothing else.
        _ if model.view.popup.is_some() => {}
        0 => model.press(at, if event.alt_key() { Tool::Pin } else { tool }),
        2 => model.press_to_erase(at),
        _ => {}
    });
}

fn drag(stage: &HtmlElement, event: PointerEvent) {
    if event.buttons() == 0 {
        release(&event);
    }
    let at = point(stage, &event);
    let (before, other) = HELD.with_borrow_mut(|held| {
        let other = held
            .iter()
            .find(|it| it.id != event.pointer_id())
            .map(|it| it.at);
        let own = held.iter_mut().find(|it| it.id == event.pointer_id());
        (
            own.map(|own| std::mem::replace(own, Held { at, ..*own })),
            other,
        )
    });
    update(|model| match (before, other) {
        (Some(before), Some(other)) if model.is_big() => {
            let span = |from: Point| {
                ((from.0 - other.0).powi(2) + (from.1 - other.1).powi(2))
                    .sqrt()
                    .max(1.0)
            };
            model
                .viewport
                .pan(((at.0 - before.at.0) / 2.0, (at.1 - before.at.1) / 2.0));
            let middle = ((at.0 + other.0) / 2.0, (at.1 + other.1) / 2.0);
            model
                .viewport
                .zoom_by(span(at) / span(before.at), Some(middle));
        }
        (Some(before), None) if before.pans => {
            model.viewport.pan((at.0 - before.at.0, at.1 - before.at.1))
        }
        (Some(_), _) => model.drag_to(at),
        (None, _) => model.point_at(Some(at)),
    });
}

fn release(event: &PointerEvent) {
    let was_held = HELD.with_borrow_mut(|held| {
        let before = held.len();
        held.retain(|it| it.id != event.pointer_id());
        held.len() < before
    });
    if was_held {
        update(|model| model.end_stroke());
    }
}
