use leptos::prelude::*;

use super::{Button, Show, icons};
use crate::ui::popup::{MenuName, Popup, use_popups};

/// A button that shows a panel of controls under it.
#[component]
pub fn Menu(
    name: MenuName,
    label: &'static str,
    /// Shown instead of the label.
    #[prop(optional)]
    icon: Option<&'static str>,
    /// The heading that it has on a small screen, where that should say more than the label.
    #[prop(optional)]
    title: Option<Memo<String>>,
    children: ChildrenFn,
) -> impl IntoView {
    let popups = use_popups();
    let expanded = Memo::new(move |_| popups.is_open(Popup::Menu(name)));
    let class = if icon.is_some() { "icon" } else { "drop-down" };
    view! {
        <div class="menu">
            <Button class label nostrip:icon=icon.map(Signal::stored) expanded on_press=move || popups.toggle(name) />
            <Show when=move || expanded.get()>
                <div class="menu-panel">
                    <div class="menu-head">
                        <h2>{move || title.map_or(label.into(), |title| title.get())}</h2>
                        <Button class="icon" label="Close" icon=icons::CLOSE on_press=move || popups.close_menu() />
                    </div>
                    {children()}
                </div>
            </Show>
        </div>
    }
}

/// A command in a menu, which closes as it is given.
#[component]
pub fn MenuItem(
    #[prop(into)] label: TextProp,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let popups = use_popups();
    let give = move || {
        popups.close_menu();
        on_press.run(());
    };
    view! { <Button class="item" label on_press=give /> }
}
