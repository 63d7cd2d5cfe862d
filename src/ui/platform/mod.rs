//! Every call to the browser. No other part of the page names `web_sys`, `js_sys` or `wasm_bindgen`.

pub mod canvas;
pub mod cell_grid;
pub mod dialog;
pub mod events;
pub mod files;
pub mod focus;
pub mod history;
pub mod inputs;
pub mod keyboard;
pub mod pointer;
pub mod style;
pub mod time;

use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
pub use web_sys::{Element, HtmlElement};

/// A seed short enough to write down.
pub fn random_seed() -> u32 {
    (js_sys::Math::random() * 1e6) as u32
}

pub fn print() {
    let _ = window().print();
}

/// The inner width and height of each element that matches and is laid out.
pub fn sizes_of(selector: &str) -> impl Iterator<Item = (i32, i32)> {
    let sizes = find_all(selector)
        .into_iter()
        .map(|element| (element.client_width(), element.client_height()));
    sizes.filter(|size| size.0 > 0)
}

pub fn window_height() -> f64 {
    window()
        .inner_height()
        .ok()
        .and_then(|height| height.as_f64())
        .unwrap_or_default()
}

/// Makes an element's text smaller, a step at a time, until it needs no scrolling.
pub fn shrink_to_fit(element: &HtmlElement) {
    for percent in (40..=100).rev().step_by(5) {
        let _ = element
            .style()
            .set_property("font-size", &format!("{percent}%"));
        if element.scroll_height() <= element.client_height() + 1 {
            break;
        }
    }
}

/// In pixels.
pub fn font_size(element: &Element) -> f64 {
    let style = window().get_computed_style(element).ok().flatten();
    style
        .and_then(|style| style.get_property_value("font-size").ok())
        .map_or(16.0, |size| js_sys::parse_float(&size))
}

/// Asks for the whole screen, or gives it back. Where that is refused, the window has to do.
pub fn set_full_screen(is_wanted: bool) {
    match (is_wanted, document().fullscreen_element()) {
        (true, None) if document().fullscreen_enabled() => document()
            .document_element()
            .iter()
            .for_each(|root| drop(root.request_fullscreen())),
        (false, Some(_)) => document().exit_fullscreen(),
        _ => {}
    }
}

/// In full screen, the browser keeps Escape for itself.
pub fn on_leaving_full_screen(handler: impl Fn() + 'static) {
    events::listen(&document(), "fullscreenchange", move |_: web_sys::Event| {
        if document().fullscreen_element().is_none() {
            handler();
        }
    });
}

fn create<E: JsCast>(tag: &str) -> E {
    document()
        .create_element(tag)
        .unwrap_throw()
        .unchecked_into()
}

fn set(element: &Element, attribute: &str, value: &str) {
    let _ = element.set_attribute(attribute, value);
}

fn find(selector: &str) -> Option<HtmlElement> {
    document()
        .query_selector(selector)
        .ok()?
        .map(JsCast::unchecked_into)
}

fn find_all(selector: &str) -> Vec<HtmlElement> {
    let list = document().query_selector_all(selector).unwrap_throw();
    (0..list.length())
        .filter_map(|nth| list.get(nth))
        .map(JsCast::unchecked_into)
        .collect()
}

/// An element with the `data-board` hooks.
fn new_board<E: JsCast>(tag: &str, (rows, cols): (usize, usize)) -> E {
    let board: Element = create(tag);
    set(&board, "data-board", "");
    set(&board, "data-rows", &rows.to_string());
    set(&board, "data-cols", &cols.to_string());
    board.unchecked_into()
}
