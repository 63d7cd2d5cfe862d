//! The program: the page when Trunk builds it for a browser, and the command anywhere else.

// Without the page, whatever only the page calls looks unused.
#[cfg_attr(
    not(all(target_arch = "wasm32", feature = "web")),
    allow(dead_code, unused_imports)
)]
mod analysis;
#[cfg(all(not(target_arch = "wasm32"), feature = "cli"))]
mod cli;
#[cfg(any(test, all(target_arch = "wasm32", feature = "web")))]
#[cfg_attr(test, allow(dead_code))]
mod model;
#[cfg(all(target_arch = "wasm32", feature = "web"))]
mod ui;

#[cfg(all(target_arch = "wasm32", feature = "web"))]
fn main() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(ui::App);
}

#[cfg(all(not(target_arch = "wasm32"), feature = "cli"))]
fn main() -> std::process::ExitCode {
    cli::main()
}

#[cfg(not(any(
    all(target_arch = "wasm32", feature = "web"),
    all(not(target_arch = "wasm32"), feature = "cli")
)))]
fn main() {
    eprintln!("This was built without the command, which needs the feature `cli`.");
}
