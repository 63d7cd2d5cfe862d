//! Light and dark, and the style sheet's colours for whatever is drawn on a canvas.

use std::cell::Cell;

use leptos::prelude::*;
use web_sys::{Event, HtmlElement};

use super::browser;
use super::state::update;
use crate::model::raster::{Palette, Rgb, TOKENS};

const DARK: &str = "(prefers-color-scheme: dark)";

thread_local! {
    static IS_DARK: Cell<bool> = const { Cell::new(false) };
    static PALETTE: Cell<Palette> = Cell::default();
}

/// The switch holds until the system's own setting changes.
pub fn follow_system() {
    let matching = |query| window().match_media(query).ok().flatten();
    let follow = move || apply(matching(DARK).is_some_and(|list| list.matches()));
    follow();
    for list in [DARK, "(forced-colors: active)"]
        .into_iter()
        .filter_map(matching)
    {
        browser::listen(&list, "change", move |_: Event| follow());
    }
}

pub fn is_dark() -> bool {
    IS_DARK.get()
}

pub fn switch() {
    apply(!is_dark());
}

fn apply(dark: bool) {
    if let Some(root) = document().document_element() {
        browser::set(&root, "data-theme", if dark { "dark" } else { "light" });
    }
    IS_DARK.set(dark);
    PALETTE.set(Palette(TOKENS.map(rgb)));
    update(|_| {});
}

pub fn palette() -> Palette {
    PALETTE.get()
}

fn rgb(token: &str) -> Rgb {
    let colour = colour(token);
    let mut channels = colour
        .split(['(', ',', ')'])
        .filter_map(|it| it.trim().parse().ok());
    [(); 3].map(|()| channels.next().unwrap_or(0))
}

/// A custom property as `rgb(…)`. The browser resolves it only once an element uses it.
pub fn colour(token: &str) -> String {
    let resolved = || {
        let probe: HtmlElement = browser::create("i");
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
