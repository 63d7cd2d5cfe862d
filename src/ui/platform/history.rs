//! The address bar, and the browser's Back and Forward.

use js_sys::{Array, Uint8Array};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{BeforeUnloadEvent, Event};

use super::events::listen;
use crate::model::address::{Address, Facts, Overflow};

/// An entry's state is a list: the facts, and then the bytes of each part of the overflow.
pub fn current() -> Address {
    let hash = window().location().hash().unwrap_or_default();
    let state = window().history().and_then(|history| history.state());
    let state: Array = state.and_then(JsCast::dyn_into).unwrap_or_default();
    let part = |nth: usize| {
        let bytes = state.get(nth as u32 + 1).dyn_into::<Uint8Array>();
        bytes.map(|bytes| bytes.to_vec().into()).unwrap_or_default()
    };
    Address {
        code: hash.trim_start_matches('#').into(),
        facts: Facts(state.get(0).as_string().unwrap_or_default()),
        overflow: Overflow(std::array::from_fn(part)),
    }
}

/// Says whether the browser allowed it.
pub fn write(address: &Address, as_new_entry: bool) -> bool {
    let state = Array::of1(&JsValue::from(&address.facts.0));
    for part in &address.overflow.0 {
        state.push(&Uint8Array::from(&**part));
    }
    let fragment = format!("#{}", address.code);
    let written = window().history().and_then(|history| match as_new_entry {
        true => history.push_state_with_url(&state, "", Some(&fragment)),
        false => history.replace_state_with_url(&state, "", Some(&fragment)),
    });
    written.is_ok()
}

/// The page's address without its fragment, if it is on the web.
pub fn public_page() -> Option<String> {
    let address = window().location().href().ok()?;
    address
        .split('#')
        .next()
        .filter(|page| page.starts_with("http"))
        .map(Into::into)
}

/// The user has gone back or forward, or has changed the fragment.
pub fn on_arrival(handler: impl Fn(Address) + 'static) {
    listen(&window(), "popstate", move |_: Event| handler(current()));
}

/// The page is about to close. `handler` says whether to ask the user first.
pub fn on_leaving(handler: impl Fn() -> bool + 'static) {
    listen(
        &window(),
        "beforeunload",
        move |event: BeforeUnloadEvent| {
            if handler() {
                event.prevent_default();
            }
        },
    );
}
