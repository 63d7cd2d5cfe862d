use leptos::prelude::*;

use crate::ui::platform::focus;

#[component]
pub fn Button(
    #[prop(into)] label: TextProp,
    /// SVG path data. With the class `icon` it stands alone, and the label is its tooltip.
    #[prop(optional, into)]
    icon: Option<Signal<&'static str>>,
    #[prop(optional)] class: &'static str,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    #[prop(optional, into)] expanded: Option<Signal<bool>>,
    /// It stays focusable, so that the keyboard does not lose its place.
    #[prop(optional, into)]
    disabled: Option<Signal<bool>>,
    /// Ignores the second half of a double click, by which time something else may lie under the pointer.
    #[prop(optional)]
    once: bool,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let aria = |state: Option<Signal<bool>>| state.map(|state| move || state.get().to_string());
    let drawing =
        |icon| view! { <svg viewBox="0 0 16 16" aria-hidden="true"><path d=icon /></svg> };
    let tooltip = (class == "icon").then(|| label.clone());
    view! {
        <button
            class=class
            title=tooltip.map(|label| move || label.get())
            aria-pressed=aria(pressed)
            aria-expanded=aria(expanded)
            aria-disabled=aria(disabled)
            on:click=move |event| {
                if !once || event.detail() < 2 {
                    focus::settle_after(&event);
                    on_press.run(());
                }
            }
        >
            {icon.map(drawing)}
            <span>{move || label.get()}</span>
        </button>
    }
}
