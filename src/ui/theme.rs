//! Light and dark, and the style sheet's colours for whatever is drawn on a canvas.

use leptos::prelude::*;

use super::platform::style;
use crate::model::board::raster::{Palette, TOKENS};

#[derive(Clone, Copy)]
pub struct Theme {
    is_dark: RwSignal<bool>,
    palette: Memo<Palette>,
}

pub fn use_theme() -> Theme {
    expect_context()
}

impl Theme {
    /// It follows the system. A switch holds until the system's own setting changes.
    pub fn new() -> Self {
        let is_dark = RwSignal::new(false);
        // Read from the style sheet only once a canvas asks for it.
        let palette = Memo::new(move |_| is_dark.with(|_| Palette(TOKENS.map(style::rgb))));
        let theme = Self { is_dark, palette };
        style::follow_system_theme(move |dark| theme.apply(dark));
        theme
    }

    pub fn is_dark(self) -> bool {
        self.is_dark.get()
    }

    pub fn palette(self) -> Palette {
        self.palette.get()
    }

    pub fn switch(self) {
        self.apply(!self.is_dark.get_untracked());
    }

    fn apply(self, dark: bool) {
        style::set_theme(dark);
        self.is_dark.set(dark);
    }
}
