//! The address bar, and the browser's Back and Forward.

use leptos::prelude::window;
use web_sys::{BeforeUnloadEvent, Event};

use super::events::listen;
use crate::model::address::Address;

pub fn current() -> Address {
    let hash = window().location().hash().unwrap_or_default();
    let state = window().history().and_then(|history| history.state()).ok();
    Address {
        code: hash.trim_start_matches('#').into(),
        left_out: state
            .and_then(|state| state.as_string())
            .unwrap_or_default(),
        is_revisit: false,
    }
}

/// Says whether the browser allowed it.
pub fn write(address: &Address, as_new_entry: bool) -> bool {
    let (state, fragment) = (
        address.left_out.as_str().into(),
        format!("#{}", address.code),
    );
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
    listen(&window(), "popstate", move |_: Event| {
        // Only the entries that this page wrote have a state.
        let state = window().history().and_then(|history| history.state());
        let is_revisit = state.is_ok_and(|state| state.is_string());
        handler(Address {
            is_revisit,
            ..current()
        });
    });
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
