use leptos::prelude::*;
use pathrace::engine::{Heuristic, Ties};

use crate::model::explain::promise;
use crate::ui::controls::{Choice, NumberField, Select};
use crate::ui::store::use_store;

/// The menu of a panel's settings.
#[component]
pub fn Settings(panel: usize) -> impl IntoView {
    let store = use_store();
    let contestant = store.watch(move |model| model.rules().panels[panel]);
    let no_settings = || view! { <p>{"This search has no settings."}</p> };
    view! {
        <Show when=move || contestant.get().algorithm.uses_heuristic() fallback=no_settings>
            <Select
                class="spread"
                label="Heuristic"
                choices=Choice::named(Heuristic::title)
                chosen=Memo::new(move |_| contestant.get().heuristic)
                on_choose=store.setter(move |model, heuristic| model.set_heuristic(panel, heuristic))
            />
        </Show>
        <Show when=move || contestant.get().algorithm.uses_weight()>
            <NumberField
                class="spread"
                label="Weight"
                max=5.0
                step=0.1
                value=Signal::derive(move || contestant.get().weight.get())
                on_enter=store.setter(move |model, weight| model.set_weight(panel, weight))
            />
            <Select
                class="spread"
                label="Ties"
                choices=Choice::named(Ties::title)
                chosen=Memo::new(move |_| contestant.get().ties)
                on_choose=store.setter(move |model, ties| model.set_ties(panel, ties))
            />
        </Show>
        <p class="hint">{store.watch(move |model| promise::sentence(model.rules().panels[panel], model.movement()))}</p>
    }
}
