use leptos::prelude::*;

use crate::model::Model;
use crate::model::learn::practice;
use crate::ui::controls::{Button, Choice, Select};
use crate::ui::platform::{self, focus};
use crate::ui::store::{Store, use_store};

#[component]
pub fn Practice() -> impl IntoView {
    let store = use_store();
    let of_practice = |say: fn(&practice::Practice) -> String| {
        store.watch(move |model| model.practice().map(say))
    };
    let is_elsewhere = store.watch(Model::practises_elsewhere);
    view! {
        <div class="tab practice">
            <h2>{"Practice"}</h2>
            <Show when=move || is_elsewhere.get()>
                <p class="hint">{"This is a small maze to practise on. Stop brings yours back."}</p>
            </Show>
            <p>{store.watch(Model::practice_prompt)}</p>
            <p class="card feedback">{of_practice(|it| it.feedback().into())}</p>
            <p class="score">{of_practice(practice::Practice::score)}</p>
            <Select
                label="Level"
                choices=vec![Choice::new(false, "easy", "Easy: priorities shown"), Choice::new(true, "hard", "Hard: priorities hidden")]
                chosen=store.watch(|model| model.practice().is_some_and(|it| it.is_hard()))
                on_choose=store.setter(Model::set_practice_hard)
            />
            <div class="fields">
                <Button label="Start over" on_press=begin(store, Model::start_practice) />
                <Button label="New maze" on_press=begin(store, Model::practise_on_new_maze) />
                <Button label="Stop" on_press=store.command(Model::stop_practice) />
            </div>
        </div>
    }
}

/// Starts practice with a random seed, and moves the keyboard to the board.
pub fn begin(store: Store, start: fn(&mut Model, u32)) -> Callback<()> {
    store.command(move |model| {
        start(model, platform::random_seed());
        focus::move_soon_to(".panel:not([hidden]) .stage");
    })
}
