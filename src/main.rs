//! The page. Trunk builds it for the browser; on any other target only the model's tests run.

// Without the page, the parts of the model that only the page calls look unused.
#[cfg_attr(not(all(target_arch = "wasm32", feature = "web")), allow(dead_code))]
#[cfg(any(test, all(target_arch = "wasm32", feature = "web")))]
mod model;
#[cfg(all(target_arch = "wasm32", feature = "web"))]
mod ui;

#[cfg(all(target_arch = "wasm32", feature = "web"))]
fn main() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(ui::App);
}

#[cfg(not(all(target_arch = "wasm32", feature = "web")))]
fn main() {
    eprintln!("Pathrace runs in a browser. Build and open it with scripts/start.");
}
