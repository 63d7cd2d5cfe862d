use leptos::prelude::*;
use pathrace::engine::World;

use crate::model::Model;
use crate::model::practice::Practice;
use crate::ui::controls::{Button, Choice, Select, Show};
use crate::ui::platform::{self, focus};
use crate::ui::store::{Store, use_store};

#[component]
pub fn PracticeCard() -> impl IntoView {
    let store = use_store();
    let of_practice =
        |say: fn(&Practice) -> String| store.watch(move |model| model.practice().as_ref().map(say));
    let set_level = store.setter(Model::set_practice_level);
    let is_elsewhere = store.watch(|model| model.race().world() != model.document().world());
    view! {
        <div class="tab practice">
            <h2>{"Practice"}</h2>
            <Show when=move || is_elsewhere.get()>
                <p class="hint">{store.in_its_words("This is a small {whole} to practise on. Stop brings yours back.")}</p>
            </Show>
            <p>{store.watch(Model::practice_prompt)}</p>
            <p class="card feedback">{of_practice(|practice| practice.feedback().into())}</p>
            <p class="score">{of_practice(Practice::score)}</p>
            <p class="hint">{of_practice(|practice| practice.caution().into())}</p>
            <Select
                label="Level"
                choices=vec![Choice::new(false, "easy", "Easy: priorities shown"), Choice::new(true, "hard", "Hard: priorities hidden")]
                chosen=watch_is_hard(store)
                on_choose=set_level
            />
            <div class="fields">
                <Button label="Start over" on_press=begin(store, Practice::world_for) />
                <Button label=store.in_its_words("New {whole}") on_press=begin(store, Practice::another) />
                <Button label="Stop" on_press=store.command(Model::stop_practice) />
            </div>
        </div>
    }
}

pub fn watch_is_hard(store: Store) -> Memo<bool> {
    let is_hard = |practice: &Practice| practice.exercise().is_hard;
    store.watch(move |model| model.practice().as_ref().is_some_and(is_hard))
}

/// Starts practice on a problem that is chosen from the one on show and a random seed, and moves the keyboard to the board.
pub fn begin(store: Store, choose: fn(&World, u32) -> World) -> Callback<()> {
    store.command(move |model| {
        let world = choose(model.race().world(), platform::random_seed());
        model.practise(world);
        focus::move_soon_to(".panel:not([hidden]) .stage");
    })
}
