//! The address bar, which is the page's only memory.

use std::cell::Cell;

use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::{BeforeUnloadEvent, Event};

use super::browser;
use super::state::{on_change, read, update, watch};
use crate::model::view::Popup;

/// Browsers refuse rapid changes of address. Writes may run this far ahead of one each interval, so
/// a single edit is written at once and a reload right after it loses nothing.
const INTERVAL_MS: f64 = 400.0;
const BURST_MS: f64 = 20.0 * INTERVAL_MS;

thread_local! {
    /// When the writes made so far will have been paid for.
    static PAID_UP: Cell<f64> = const { Cell::new(0.0) };
    static WAITING: Cell<bool> = const { Cell::new(false) };
}

pub fn keep_in_step() {
    let version = watch(|model| (model.version(), model.is_playing() || model.is_stroking()));
    on_change(Box::new(move || {
        let (_, in_motion) = version.get();
        if !in_motion && PAID_UP.get() < browser::now() + BURST_MS {
            write();
        } else if !WAITING.replace(true) {
            browser::after(
                INTERVAL_MS as i32,
                Box::new(|| {
                    WAITING.set(false);
                    write();
                }),
            );
        }
    }));
    browser::listen(&window(), "hashchange", |_: Event| {
        let code = browser::fragment();
        if !code.is_empty() {
            update(|model| model.open_link(&code));
        }
        write();
    });
    browser::listen(&window(), "beforeunload", |event: BeforeUnloadEvent| {
        if WAITING.get() {
            write();
        }
        if read(|model| model.would_lose_edits()) {
            event.prevent_default();
        }
    });
}

/// A maze too big for a link empties the fragment, so that a reload cannot show an older one.
fn write() {
    PAID_UP.set(PAID_UP.get().max(browser::now()) + INTERVAL_MS);
    let fragment = format!("#{}", read(|model| model.link()).unwrap_or_default());
    if let Ok(history) = window().history() {
        // If it is refused, the next change tries again.
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&fragment));
    }
}

/// What to hand to someone else. A `file:` address is no use to them and shows the sender's folders.
pub fn shareable(code: &str) -> String {
    let address = window().location().href().unwrap_or_default();
    match address.split('#').next() {
        Some(page) if page.starts_with("http") => format!("{page}#{code}"),
        _ => code.into(),
    }
}

pub fn share() {
    let Some(link) = read(|model| model.link()).map(|code| shareable(&code)) else {
        return update(|model| model.view.popup = Some(Popup::Share));
    };
    leptos::task::spawn_local(async move {
        let copied = browser::copy(&link).await;
        update(|model| match (copied, link.starts_with("http")) {
            (false, _) => model.view.popup = Some(Popup::Share),
            (true, true) => model.notice = "Link copied.".into(),
            (true, false) => {
                model.notice = "Code copied. Anyone can paste it into their own Pathrace.".into()
            }
        });
    });
}
