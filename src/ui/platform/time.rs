use leptos::prelude::window;
use wasm_bindgen::prelude::*;

/// Something that reads the milliseconds since the page began to load, cheaply and often.
pub fn clock() -> impl Fn() -> f64 {
    let performance = window().performance();
    move || performance.as_ref().map_or(0.0, |it| it.now())
}

pub fn now() -> f64 {
    clock()()
}

pub fn on_next_frame(callback: impl FnOnce(f64) + 'static) {
    let _ = window().request_animation_frame(Closure::once_into_js(callback).unchecked_ref());
}

/// After 0 ms, the views have caught up with the last command.
pub fn after(milliseconds: f64, callback: impl FnOnce() + 'static) {
    leptos::prelude::set_timeout(
        callback,
        std::time::Duration::from_secs_f64(milliseconds / 1000.0),
    );
}

/// Goes on in a task of its own.
pub async fn pause() {
    let later = &mut |done: js_sys::Function, _| {
        drop(leptos::prelude::window().set_timeout_with_callback(&done))
    };
    let _ = js_sys::Promise::new(later).await;
}
