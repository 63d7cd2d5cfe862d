//! Thin wrappers over browser calls.

use js_sys::{Array, Math};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{
    Blob, BlobPropertyBag, Element, Event, EventTarget, HtmlAnchorElement, HtmlElement, Url,
};

/// Milliseconds since the page began to load.
pub fn now() -> f64 {
    thread_local! {
        static CLOCK: Option<web_sys::Performance> = window().performance();
    }
    CLOCK.with(|clock| clock.as_ref().map_or(0.0, |clock| clock.now()))
}

pub fn next_frame(callback: fn(f64)) {
    let _ = window().request_animation_frame(Closure::once_into_js(callback).unchecked_ref());
}

pub fn after(milliseconds: i32, callback: Box<dyn FnOnce()>) {
    let callback = Closure::once_into_js(callback);
    let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(
        callback.unchecked_ref(),
        milliseconds,
    );
}

/// Listens for as long as the page lives. `E` must be the type of the named event.
pub fn listen<E: JsCast>(target: &EventTarget, name: &str, handler: impl Fn(E) + 'static) {
    fn add(target: &EventTarget, name: &str, handler: Box<dyn Fn(Event)>) {
        let handler = Closure::wrap(handler).into_js_value();
        let _ = target.add_event_listener_with_callback(name, handler.unchecked_ref());
    }
    add(
        target,
        name,
        Box::new(move |event| handler(event.unchecked_into())),
    );
}

pub fn create<E: JsCast>(tag: &str) -> E {
    document()
        .create_element(tag)
        .unwrap_throw()
        .unchecked_into()
}

pub fn set(element: &Element, attribute: &str, value: &str) {
    let _ = element.set_attribute(attribute, value);
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document()
        .query_selector(selector)
        .ok()?
        .map(JsCast::unchecked_into)
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

/// Gives the keys back to the page, so that Space plays.
pub fn drop_focus() {
    if let Some(focused) = document().active_element() {
        let _ = focused.unchecked_into::<HtmlElement>().blur();
    }
}

/// Whether an event happened in or on an element that matches.
pub fn is_within(event: &Event, selector: &str) -> bool {
    let element = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    element.is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

/// Whether an event happened in a field that takes typing.
pub fn is_typing(event: &Event) -> bool {
    is_within(event, "textarea, input[type=text], input[type=number]")
}

/// The address's fragment, without its `#`.
pub fn fragment() -> String {
    let hash = window().location().hash().unwrap_or_default();
    hash.trim_start_matches('#').into()
}

/// A seed short enough to write down.
pub fn random_seed() -> u32 {
    (Math::random() * 1e6) as u32
}

pub fn download_text(name: &str, text: &str) {
    let kind = BlobPropertyBag::new();
    kind.set_type("text/plain");
    if let Ok(blob) = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &kind) {
        download(name, &blob);
    }
}

pub fn download(name: &str, blob: &Blob) {
    let Ok(url) = Url::create_object_url_with_blob(blob) else {
        return;
    };
    let anchor: HtmlAnchorElement = create("a");
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    after(60_000, Box::new(move || drop(Url::revoke_object_url(&url))));
}

/// Says whether the browser allowed it. A page served over plain HTTP has no clipboard at all.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && clipboard.write_text(text).await.is_ok()
}
