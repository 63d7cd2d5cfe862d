//! The model in Leptos's context, and the one animation loop.

use std::cell::Cell;

use leptos::prelude::*;

use super::platform::time;
use crate::analysis::race::{Lane, Race};
use crate::model::Model;
use crate::model::document::{Document, Editor};
use crate::model::frame::Frame;
use crate::model::live_race::LiveRace;

/// How components reach the model.
#[derive(Clone, Copy)]
pub struct Store(StoredValue<Stored, LocalStorage>);

struct Stored {
    model: Model,
    /// Cells are not signals. This tells the painters to ask which of them have changed.
    repaint: ArcTrigger,
    frames: Cell<Frames>,
}

#[derive(Clone, Copy, Default)]
struct Frames {
    is_requested: bool,
    /// Whether a command has run since the last frame.
    touched: bool,
    /// When the last frame began, and when one last drew. They are known only if it asked for this one.
    last_began_ms: Option<f64>,
    last_drew_ms: Option<f64>,
}

/// What a memo can hold.
pub trait Value: PartialEq + Send + Sync + 'static {}
impl<T: PartialEq + Send + Sync + 'static> Value for T {}

/// What a closure must be to live in a memo or a callback.
pub trait Keepable: Send + Sync + 'static {}
impl<T: Send + Sync + 'static> Keepable for T {}

type Setter<T> = dyn Fn(&Model, T) + Send + Sync;

pub fn use_store() -> Store {
    expect_context()
}

impl Store {
    pub fn new(model: Model) -> Self {
        let store = Self(StoredValue::new_local(Stored {
            model,
            repaint: ArcTrigger::new(),
            frames: Cell::default(),
        }));
        store.wake();
        store
    }

    /// Looks at the model without subscribing to it.
    pub fn peek<T>(self, look: impl FnOnce(&Model) -> T) -> T {
        untrack(|| look(&self.0.read_value().model))
    }

    /// A value computed from the parts that it reads. Views that show it update only when it differs.
    pub fn watch<T: Value>(self, look: impl Fn(&Model) -> T + Keepable) -> Memo<T> {
        self.memo(Box::new(look))
    }

    pub fn watch_document<T: Value>(self, look: impl Fn(&Document) -> T + Keepable) -> Memo<T> {
        self.watch(move |model| look(&model.document()))
    }

    /// A value of the race that is the same at every tick, so playing does not work it out again.
    pub fn watch_whole_race<T: Value>(self, look: impl Fn(&LiveRace) -> T + Keepable) -> Memo<T> {
        self.watch(move |model| look(&model.race()))
    }

    /// Whether a maze is on the boards, and not a graph.
    pub fn is_maze(self) -> Memo<bool> {
        self.watch_whole_race(|race| race.maze().is_some())
    }

    /// A text of our own, with `{node}` and `{whole}` filled in for what is on the boards.
    pub fn in_its_words(self, text: &'static str) -> Memo<String> {
        self.watch_whole_race(move |race| race.problem().words().fill(text))
    }

    /// A value of the race at the tick on show.
    pub fn watch_race<T: Value>(self, look: impl Fn(&LiveRace, usize) -> T + Keepable) -> Memo<T> {
        self.watch(move |model| look(&model.race(), model.tick()))
    }

    /// The same for something that need not follow every frame of a playing race.
    pub fn watch_throttled<T: Value>(self, look: impl Fn(&Race, usize) -> T + Keepable) -> Memo<T> {
        let tick = self.watch(|model| model.playback().throttled_tick(&model.race()));
        self.watch(move |model| look(&model.race(), tick.get()))
    }

    /// A value of the lane that is being followed, at the tick on show.
    pub fn watch_subject<T: Value>(self, look: impl Fn(&Lane, usize) -> T + Keepable) -> Memo<T> {
        let subject = self.watch(|model| model.view().subject());
        self.watch_race(move |race, tick| look(race.lane(subject.get()), tick))
    }

    /// Like [`Self::watch`], for something slow. It is computed again only when its `key` differs.
    pub fn watch_by<K: Value, T: Value>(
        self,
        key: impl Fn(&Model) -> K + Keepable,
        look: impl Fn(&Model) -> T + Keepable,
    ) -> Memo<T> {
        let key = self.watch(key);
        Memo::new(move |_| key.with(|_| self.peek(&look)))
    }

    /// Apart from [`Self::watch`], so that it is compiled once for each type and not each closure.
    fn memo<T: Value>(self, look: Box<dyn Fn(&Model) -> T + Send + Sync>) -> Memo<T> {
        Memo::new(move |_| look(&self.0.read_value().model))
    }

    /// Runs a command, and lets the other parts notice it.
    pub fn update<T>(self, command: impl FnOnce(&Model) -> T) -> T {
        let result = self.peek(command);
        self.peek(Model::sync);
        self.wake();
        result
    }

    /// A callback for a button.
    pub fn command(self, command: impl Fn(&Model) + Keepable) -> Callback<()> {
        self.setter(move |model, ()| command(model))
    }

    /// A callback for a control with a value.
    pub fn setter<T: 'static>(self, set: impl Fn(&Model, T) + Keepable) -> Callback<T> {
        self.callback(Box::new(set))
    }

    /// Apart from [`Self::setter`], for the same reason as [`Self::memo`].
    fn callback<T: 'static>(self, set: Box<Setter<T>>) -> Callback<T> {
        Callback::new(move |value| self.update(|model| set(model, value)))
    }

    /// A callback for a button that edits the document.
    pub fn edit(self, edit: impl Fn(&mut Editor) + Keepable) -> Callback<()> {
        self.edit_with(move |editor, ()| edit(editor))
    }

    /// The same for a control with a value.
    pub fn edit_with<T: 'static>(self, edit: impl Fn(&mut Editor, T) + Keepable) -> Callback<T> {
        self.setter(move |model, value| model.change_editor(|editor| edit(editor, value)))
    }

    /// Subscribes the running effect to repaints.
    pub fn track_repaints(self) {
        self.0.read_value().repaint.track();
    }

    /// CSS grids are patched at once. Canvases wait for a frame, which may solve more first.
    pub fn wake(self) {
        let (is_busy, is_big) = self.peek(|model| (model.is_busy(), model.race().is_big()));
        if !is_big {
            self.0.read_value().repaint.notify();
        }
        self.change_frames(|frames| frames.touched = true);
        if is_big || is_busy {
            self.request_frame();
        }
    }

    fn request_frame(self) {
        if !self.change_frames(|frames| std::mem::replace(&mut frames.is_requested, true)) {
            time::on_next_frame(move |time| self.frame(time));
        }
    }

    /// No frame is asked for while nothing moves.
    fn frame(self, time: f64) {
        let frames = self.change_frames(std::mem::take);
        let drawn = frames.last_drew_ms.unwrap_or(time);
        let frame = Frame {
            elapsed_ms: time - frames.last_began_ms.unwrap_or(time),
            undrawn_ms: time - drawn,
            touched: frames.touched,
        };
        let draws = self.peek(|model| model.frame(frame));
        if draws {
            self.0.read_value().repaint.notify();
        }
        if !draws || self.peek(Model::is_busy) {
            self.change_frames(|frames| {
                frames.last_began_ms = Some(time);
                frames.last_drew_ms = Some(if draws { time } else { drawn });
            });
            self.request_frame();
        }
    }

    fn change_frames<T>(self, change: impl FnOnce(&mut Frames) -> T) -> T {
        let shared = self.0.read_value();
        let mut frames = shared.frames.get();
        let result = change(&mut frames);
        shared.frames.set(frames);
        result
    }
}
