use leptos::prelude::window;
use wasm_bindgen::prelude::*;

/// The milliseconds since the page began to load.
pub fn now() -> f64 {
    thread_local!(static CLOCK: Option<web_sys::Performance> = window().performance());
    CLOCK.with(|clock| clock.as_ref().map_or(0.0, |clock| clock.now()))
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
