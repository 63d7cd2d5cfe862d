use leptos::prelude::*;
use pathrace::engine::Algorithm;

use crate::model::explain::legend::{mud_range, mud_words};
use crate::ui::store::use_store;

#[component]
pub fn Legend() -> impl IntoView {
    let store = use_store();
    let races = |test: fn(Algorithm) -> bool| {
        store.watch(move |model| {
            model
                .race()
                .lanes()
                .iter()
                .any(|it| test(it.contestant().algorithm))
        })
    };
    let (two_sided, jumps) = (races(Algorithm::is_bidirectional), races(Algorithm::jumps));
    let shading = store.watch(|model| model.view().shading());
    // Every cell is looked at, so only when the ground has changed.
    let mud = store.watch_by(
        |model| model.race().ground(),
        |model| mud_range(model.maze().grid()),
    );
    let mud_key = |range: (u8, u8)| {
        view! { <p><i class="key-mud" prop:style=format!("--depth:{}", range.1)></i>{mud_words(range)}</p> }
    };
    view! {
        <div class="legend">
            <Key class="key-wall" words="Wall" />
            {move || mud.get().map(mud_key)}
            <Key class="key-path" words="Path" />
            <Key class="key-open" words="In the queue" />
            <Key class="key-closed" words="Expanded" />
            <Show when=move || two_sided.get()>
                <Key class="key-open key-backward" words="Queued from G" />
                <Key class="key-closed key-backward" words="Expanded from G" />
            </Show>
            <Show when=move || jumps.get()>
                <Key class="key-scanned" words="Scanned" />
            </Show>
            <Show when=move || shading.get()>
                <Key class="key-shades" words="Early to late" />
            </Show>
        </div>
    }
}

#[component]
fn Key(class: &'static str, words: &'static str) -> impl IntoView {
    view! { <p><i class=class></i>{words}</p> }
}
