//! The one model, the signals that tell views about it, and the one animation-frame loop.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;

use super::browser;
use crate::model::Model;

thread_local! {
    static MODEL: RefCell<Model> = RefCell::new(Model::at_address(&browser::fragment()));
    static CHANGED: ArcTrigger = ArcTrigger::new();
    static REPAINT: ArcTrigger = ArcTrigger::new();
    static FRAME_REQUESTED: Cell<bool> = const { Cell::new(false) };
    /// Whether anything has called [`update`] since the last frame.
    static TOUCHED: Cell<bool> = const { Cell::new(false) };
    /// When the previous frame began, if it asked for this one.
    static LAST_FRAME: Cell<Option<f64>> = const { Cell::new(None) };
}

/// Looks at the model without subscribing to it.
pub fn read<T>(look: impl FnOnce(&Model) -> T) -> T {
    MODEL.with_borrow(look)
}

/// Changes the model and tells the views.
pub fn update<T>(change: impl FnOnce(&mut Model) -> T) -> T {
    let result = MODEL.with_borrow_mut(change);
    let (is_big, is_busy) = read(|model| (model.is_big(), model.is_busy()));
    // CSS grids are patched at once. Canvases wait for a frame, which may solve more first.
    publish(!is_big);
    TOUCHED.set(true);
    if is_big || is_busy {
        request_frame();
    }
    result
}

/// Subscribes the running effect to repaints, and lends it the model.
pub fn paint_with(painter: impl FnOnce(&mut Model)) {
    REPAINT.with(Track::track);
    MODEL.with_borrow_mut(painter);
}

/// A value computed from the model. Views that show it update only when it differs.
pub fn watch<T: PartialEq + Send + Sync + 'static>(
    look: impl Fn(&Model) -> T + Send + Sync + 'static,
) -> Memo<T> {
    // Boxed, so that the reactive machinery is compiled once for each type, not each closure.
    fn memo<T: PartialEq + Send + Sync + 'static>(look: Look<T>) -> Memo<T> {
        Memo::new(move |_| {
            CHANGED.with(Track::track);
            read(&look)
        })
    }
    memo(Box::new(look))
}

pub type Look<T> = Box<dyn Fn(&Model) -> T + Send + Sync>;

pub fn text(look: impl Fn(&Model) -> String + Send + Sync + 'static) -> Memo<String> {
    watch(look)
}

/// Like [`text`], for something dear: it is computed again only when `key` differs.
pub fn cached(key: Memo<String>, look: Look<String>) -> Memo<String> {
    Memo::new(move |_| {
        key.with(|_| ());
        read(&look)
    })
}

/// Runs `effect` now and whenever a signal that it read has changed.
pub fn on_change(mut effect: Box<dyn FnMut()>) {
    Effect::new(move |_: Option<()>| effect());
}

fn publish(repaint: bool) {
    CHANGED.with(Notify::notify);
    if repaint {
        REPAINT.with(Notify::notify);
    }
}

fn request_frame() {
    if !FRAME_REQUESTED.replace(true) {
        browser::next_frame(frame);
    }
}

fn frame(time: f64) {
    FRAME_REQUESTED.set(false);
    let elapsed = time - LAST_FRAME.get().unwrap_or(time);
    let draws = MODEL.with_borrow_mut(|model| model.frame(elapsed, TOUCHED.take(), &browser::now));
    if draws {
        publish(true);
    }
    if !draws || read(Model::is_busy) {
        request_frame();
    }
    LAST_FRAME.set(FRAME_REQUESTED.get().then_some(time));
}
