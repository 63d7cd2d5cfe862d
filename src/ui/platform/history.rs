//! The address bar, and the browser's Back and Forward.

use leptos::prelude::window;
use web_sys::{BeforeUnloadEvent, Event};

use super::events::listen;
use crate::model::address::Address;

pub fn current() -> Address {
    let hash = window().location().hash().unwrap_or_default();
    Address {
        code: hash.trim_start_matches('#').into(),
        left_out: state().unwrap_or_default().1,
        is_revisit: false,
    }
}

/// The edition of the deck that the current entry was written with. None unless Pathrace wrote it.
pub fn deck_edition() -> Option<u32> {
    state().map(|(edition, _)| edition)
}

fn state() -> Option<(u32, String)> {
    let state = window().history().ok()?.state().ok()?.as_string()?;
    let (edition, left_out) = state.split_once(' ')?;
    Some((edition.parse().ok()?, left_out.into()))
}

/// Says whether the browser allowed it.
pub fn write(address: &Address, deck_edition: u32, as_new_entry: bool) -> bool {
    let state = format!("{deck_edition} {}", address.left_out).into();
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
