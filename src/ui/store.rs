//! The model in Leptos's context, with a signal for each of its parts, and the one animation loop.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;

use super::platform::time;
use crate::model::race::Frame;
use crate::model::{Model, PARTS, Usage};

/// How components reach the model. A view subscribes to just the parts that it reads, and a command
/// notifies just the parts that it changed.
#[derive(Clone, Copy)]
pub struct Store(StoredValue<Shared, LocalStorage>);

struct Shared {
    model: RefCell<Model>,
    parts: [ArcTrigger; PARTS],
    /// The parts' usage when the views were last told.
    published: Cell<[Usage; PARTS]>,
    /// Cells are not signals. This tells the painters to ask which of them have changed.
    repaint: ArcTrigger,
    frames: Cell<Frames>,
}

#[derive(Clone, Copy, Default)]
struct Frames {
    is_requested: bool,
    /// Whether a command has run since the last frame.
    touched: bool,
    /// When the last frame began and when one last drew, if it asked for this one.
    run: Option<(f64, f64)>,
}

pub fn use_store() -> Store {
    expect_context()
}

impl Store {
    pub fn new(model: Model) -> Self {
        let store = Self(StoredValue::new_local(Shared {
            published: Cell::new(model.usage()),
            model: RefCell::new(model),
            parts: std::array::from_fn(|_| ArcTrigger::new()),
            repaint: ArcTrigger::new(),
            frames: Cell::default(),
        }));
        store.wake();
        store
    }

    /// Looks at the model without subscribing to it.
    pub fn peek<T>(self, look: impl FnOnce(&Model) -> T) -> T {
        look(&self.0.read_value().model.borrow())
    }

    /// A value computed from the model. Views that show it update only when it differs.
    pub fn watch<T: PartialEq + Send + Sync + 'static>(
        self,
        look: impl Fn(&Model) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        self.memo(Box::new(look))
    }

    /// Like [`Self::watch`], for something dear: it is computed again only when its `key` differs.
    pub fn watch_by<K: PartialEq + Send + Sync + 'static, T: PartialEq + Send + Sync + 'static>(
        self,
        key: impl Fn(&Model) -> K + Send + Sync + 'static,
        look: impl Fn(&Model) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        let key = self.watch(key);
        Memo::new(move |_| key.with(|_| self.peek(&look)))
    }

    /// Apart from [`Self::watch`], so that it is compiled once for each type and not each closure.
    fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        look: Box<dyn Fn(&Model) -> T + Send + Sync>,
    ) -> Memo<T> {
        Memo::new(move |_| {
            let shared = self.0.read_value();
            let model = shared.model.borrow();
            let (before, value) = (model.usage(), look(&model));
            for ((part, before), after) in shared.parts.iter().zip(before).zip(model.usage()) {
                if after.reads != before.reads {
                    part.track();
                }
            }
            value
        })
    }

    /// Changes the model and tells the views.
    pub fn update<T>(self, change: impl FnOnce(&mut Model) -> T) -> T {
        let result = change(&mut self.0.read_value().model.borrow_mut());
        self.wake();
        result
    }

    /// A callback for a button, which changes the model.
    pub fn command(self, change: impl Fn(&mut Model) + Send + Sync + 'static) -> Callback<()> {
        self.setter(move |model, ()| change(model))
    }

    /// A callback for a control with a value, which changes the model.
    pub fn setter<T: 'static>(
        self,
        set: impl Fn(&mut Model, T) + Send + Sync + 'static,
    ) -> Callback<T> {
        Callback::new(move |value| self.update(|model| set(model, value)))
    }

    /// Subscribes the running effect to repaints, and lends it the model.
    pub fn paint_with(self, painter: impl FnOnce(&mut Model)) {
        let shared = self.0.read_value();
        shared.repaint.track();
        painter(&mut shared.model.borrow_mut());
    }

    /// CSS grids are patched at once. Canvases wait for a frame, which may solve more first.
    pub fn wake(self) {
        let (is_big, is_busy) = self.peek(|model| (model.race().is_big(), model.is_busy()));
        if self.peek(Model::can_be_shown) {
            self.publish(!is_big);
        }
        self.change_frames(|frames| frames.touched = true);
        if is_big || is_busy {
            self.request_frame();
        }
    }

    fn publish(self, repaint: bool) {
        let shared = self.0.read_value();
        let usage = shared.model.borrow().usage();
        for ((part, before), after) in shared
            .parts
            .iter()
            .zip(shared.published.replace(usage))
            .zip(usage)
        {
            if after.changes != before.changes {
                part.notify();
            }
        }
        if repaint {
            shared.repaint.notify();
        }
    }

    fn request_frame(self) {
        if !self.change_frames(|frames| std::mem::replace(&mut frames.is_requested, true)) {
            time::on_next_frame(move |time| self.frame(time));
        }
    }

    /// No frame is asked for while nothing moves.
    fn frame(self, time: f64) {
        let Frames { touched, run, .. } = self.change_frames(std::mem::take);
        let (last, drawn) = run.unwrap_or((time, time));
        let frame = Frame {
            elapsed_ms: time - last,
            undrawn_ms: time - drawn,
            touched,
        };
        let draws = self
            .0
            .read_value()
            .model
            .borrow_mut()
            .frame(frame, &time::clock());
        if draws {
            self.publish(true);
        }
        if !draws || self.peek(Model::is_busy) {
            self.change_frames(|frames| {
                frames.run = Some((time, if draws { time } else { drawn }))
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
