//! The theme, and the style sheet's colours.

use leptos::prelude::{document, window};
use web_sys::{Event, HtmlElement};

use super::events::listen;
use super::{create, set};

const DARK: &str = "(prefers-color-scheme: dark)";

/// Tells whether the system is dark: now, and whenever its colours change.
pub fn follow_system_theme(handler: impl Fn(bool) + Copy + 'static) {
    let is_dark = || matches!(window().match_media(DARK), Ok(Some(list)) if list.matches());
    for query in [DARK, "(forced-colors: active)"] {
        follow_media(query, move |_| handler(is_dark()));
    }
}

/// Tells whether a media query holds: now, and whenever that changes.
pub fn follow_media(query: &str, handler: impl Fn(bool) + 'static) {
    if let Ok(Some(list)) = window().match_media(query) {
        handler(list.matches());
        listen(&list.clone(), "change", move |_: Event| {
            handler(list.matches())
        });
    }
}

pub fn set_theme(dark: bool) {
    if let Some(root) = document().document_element() {
        set(&root, "data-theme", if dark { "dark" } else { "light" });
    }
}

pub fn rgb(token: &str) -> [u8; 3] {
    let colour = colour(token);
    let mut channels = colour
        .split(['(', ',', ')'])
        .filter_map(|part| part.trim().parse().ok());
    [(); 3].map(|()| channels.next().unwrap_or(0))
}

/// A custom property as `rgb(…)`. The browser resolves it only once an element uses it.
pub(super) fn colour(token: &str) -> String {
    let resolved = || {
        let probe: HtmlElement = create("i");
        probe.style().set_css_text(&format!(
            "display:none;forced-color-adjust:none;color:var({token})"
        ));
        document().body()?.append_child(&probe).ok()?;
        let colour = window()
            .get_computed_style(&probe)
            .ok()??
            .get_property_value("color")
            .ok();
        probe.remove();
        colour
    };
    resolved().unwrap_or_default()
}
