//! How the page reaches the parts of the model.
//!
//! Reading a part subscribes the running view to it. A part is changed inside a closure, so no guard
//! on it outlives the change, and the views hear of it as the closure returns.

use std::ops::{Deref, DerefMut};

use reactive_graph::traits::{Read, Write};

use super::*;

macro_rules! parts {
    ($($part:ident: $Part:ty $(, $change:ident)?;)*) => {
        impl Model {$(
            pub fn $part(&self) -> impl Deref<Target = $Part> + use<> {
                self.$part.read()
            }

            $(pub fn $change<T>(&self, change: impl FnOnce(&mut $Part) -> T) -> T {
                change(&mut self.$part.write())
            })?
        )*}
    };
}

// A part with no second name is changed only by the model's own commands.
parts! {
    editor: Editor, change_editor;
    drafts: Drafts, change_drafts;
    graph_texts: GraphTexts, change_graph_texts;
    race: LiveRace;
    playback: Playback, change_playback;
    viewport: Viewport, change_viewport;
    pointer: PointerState, change_pointer;
    view: View, change_view;
    messages: Messages, change_messages;
    practice: Option<Practice>;
    check: TraceCheck, change_check;
    compare: Compare, change_compare;
    cheapest: Cheapest, change_cheapest;
    export: Export;
}

impl Model {
    /// The painters' cache.
    pub fn blocks(&self) -> impl DerefMut<Target = Blocks> {
        self.blocks.borrow_mut()
    }

    /// The next piece of an export. The view that asks for it need not hear that it was taken.
    pub fn take_exported_piece(&self) -> Option<export::Piece> {
        self.export.write_untracked().take_piece()
    }
}
