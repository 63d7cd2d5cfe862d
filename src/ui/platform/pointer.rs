//! Mouse, pen, touch and wheel events as the model takes them.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent, WheelEvent};

use crate::model::pointer::{Pointer, Press, Tool};
use crate::model::viewport::Point;

pub fn read(event: &PointerEvent) -> Pointer {
    Pointer {
        id: event.pointer_id(),
        at: point(event),
        is_finger: event.pointer_type() == "touch",
        is_first: event.is_primary(),
        time: event.time_stamp(),
    }
}

/// None for the buttons that go back and forward.
pub fn press(event: &PointerEvent) -> Option<Press> {
    match event.button() {
        // A Mac's right click.
        0 if event.ctrl_key() => Some(Press::With(Tool::Erase)),
        0 if event.alt_key() => Some(Press::With(Tool::Pin)),
        0 => Some(Press::Plain),
        1 => Some(Press::With(Tool::Pan)),
        2 => Some(Press::With(Tool::Erase)),
        _ => None,
    }
}

/// Keeps a pointer's events coming, even from outside the window.
pub fn capture(event: &PointerEvent) {
    let _ = listener(event).set_pointer_capture(event.pointer_id());
}

/// Where an event happened, from the top left of the element that is listening.
pub fn point(event: &MouseEvent) -> Point {
    // `client_x` would drop the fraction, which on a big maze is several cells.
    let exact = |name: &str| js_sys::Reflect::get(event, &name.into()).ok()?.as_f64();
    let bounds = listener(event).get_bounding_client_rect();
    (
        exact("clientX").unwrap_or(0.0) - bounds.left(),
        exact("clientY").unwrap_or(0.0) - bounds.top(),
    )
}

/// The same, in a drawing that is `width` units wide.
pub fn point_in_drawing(event: &MouseEvent, width: i32) -> (i32, i32) {
    let ((x, y), scale) = (
        point(event),
        f64::from(width) / f64::from(listener(event).client_width()),
    );
    ((x * scale) as i32, (y * scale) as i32)
}

/// The factor that a turn of the wheel zooms by.
pub fn zoom_factor(event: &WheelEvent) -> f64 {
    let pixels = event.delta_y() * if event.delta_mode() == 0 { 1.0 } else { 30.0 };
    // A pinch on a touchpad comes as small turns of the wheel with Ctrl held.
    2_f64.powf(-pixels / if event.ctrl_key() { 80.0 } else { 300.0 })
}

fn listener(event: &Event) -> Element {
    wasm_bindgen::UnwrapThrowExt::unwrap_throw(event.current_target()).unchecked_into()
}
