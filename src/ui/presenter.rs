//! What the presenter's view has besides the boards.

use leptos::html::Div;
use leptos::prelude::*;

use super::controls::{Button, Choice, Select, Show, icons};
use super::messages::MessageArea;
use super::platform::{self, events, focus, time};
use super::playback::position;
use super::store::{Store, use_store};
use super::tabs::{BoardLegend, OverlayControls, PanelSelect, Pseudocode};
use super::toolbar::Brushes;
use crate::analysis::explain::pseudocode;
use crate::analysis::race::Lane;
use crate::model::Model;
use crate::model::present::{self, Slide, Talk};

/// The screen follows the model, and the model the screen.
pub fn keep_screen_in_step(store: Store, is_presenting: Memo<bool>) {
    Effect::new(move || platform::set_full_screen(is_presenting.get()));
    platform::on_leaving_full_screen(move || store.update(end));
}

pub fn begin(store: Store) {
    store.update(Model::present);
    focus::release();
}

fn end(model: &Model) {
    model.change_view(|view| view.end_talk());
}

pub fn toggle_frontier(model: &Model) {
    let is_shown = model.board().shows_frontier();
    model.change_view(|view| view.change_talk(|talk| talk.shows_frontier = Some(!is_shown)));
}

pub fn toggle_code(model: &Model) {
    model.change_view(|view| view.change_talk(|talk| talk.shows_code ^= true));
}

pub fn shows_code(model: &Model) -> bool {
    model.view().talk().is_some_and(|talk| talk.shows_code)
}

fn slide(model: &Model) -> Slide {
    Slide::new(model.card(), &model.board(), model.tick())
}

/// A long note gets smaller type, since nobody can scroll with a clicker.
#[component]
pub fn Heading() -> impl IntoView {
    let slide = use_store().watch(slide);
    let node = NodeRef::<Div>::new();
    let fit = move || {
        node.try_get_untracked()
            .flatten()
            .map_or((), |heading| platform::shrink_to_fit(&heading))
    };
    Effect::new(move || slide.with(|_| time::after(0.0, fit)));
    Effect::new(move || {
        if let Some(heading) = node.get() {
            events::on_resize(&heading, move || time::after(0.0, fit));
        }
    });
    view! {
        <div node_ref=node class="slide">
            <Show when=move || !slide.read().title.is_empty()>
                <h1>{move || slide.get().title}</h1>
            </Show>
            <p class:question=move || !slide.read().is_answer>{move || slide.get().words}</p>
        </div>
    }
}

/// The pseudocode beside the boards. There is room for two searches, so of more it shows the one followed.
#[component]
pub fn Code() -> impl IntoView {
    let store = use_store();
    let shown = store.watch(|model| {
        model
            .view()
            .lanes(&model.race())
            .map(Lane::panel)
            .collect::<Vec<_>>()
    });
    let of_panel = move |panel: usize| {
        let name = store.watch_whole_race(move |race| race.lane(panel).label().to_owned());
        let lines = store.watch_race(move |race, tick| pseudocode::lines(race.lane(panel), tick));
        view! { <h2>{name}</h2><Pseudocode lines /> }
    };
    let followed = move || view! { <PanelSelect label="Follow" nth=0 /><Pseudocode lines=store.watch_subject(pseudocode::lines) /> };
    view! {
        <aside class="slide-code" aria-label="Pseudocode" tabindex="0">
            <Show when=move || { shown.read().len() <= 2 } fallback=followed>
                <For each=move || shown.get() key=|&panel| panel children=of_panel />
            </Show>
        </aside>
    }
}

/// All that the keys do, for a presenter with a mouse or a touch screen.
#[component]
pub fn Footer() -> impl IntoView {
    let store = use_store();
    let is_blank = store.watch(|model| model.view().talk().is_some_and(|talk| talk.is_blank));
    let is_big = store.watch(|model| model.race().is_big());
    view! {
        <footer class="slide-foot">
            <MessageArea />
            <div class="slide-status">
                <BoardLegend />
                <p class="caution">{store.watch(|model| model.board().overlay_hint())}</p>
                <p class="caution">{store.watch(|model| slide(model).caution)}</p>
                <p class="caution">{store.watch(|model| model.editor().unsaved_work())}</p>
                <p class="slide-tick">{store.watch(|model| position(&model.race(), model.tick(), model.card()))}</p>
            </div>
            <Brushes />
            <OverlayControls />
            <Show when=move || !is_big.get()>
                <Button label="Frontier" pressed=store.watch(|model| model.board().shows_frontier()) on_press=store.command(toggle_frontier) />
            </Show>
            <Button label="Pseudocode" pressed=store.watch(shows_code) on_press=store.command(toggle_code) />
            <Enlarge />
            <div class="tools last">
                <p>{store.watch_document(|document| Talk::of(document).place())}</p>
                <Button class="icon" label="Previous (Page Up)" icon=icons::BACK on_press=store.command(|model| model.go_to_stop(present::previous)) />
                <Button class="icon" label="Next (Page Down)" icon=icons::STEP on_press=store.command(|model| model.go_to_stop(present::next)) />
                <Button class="icon" label="Leave (Esc)" icon=icons::CLOSE on_press=store.command(end) />
            </div>
        </footer>
        <Show when=move || is_blank.get()>
            <Button class="blank" label="Show the slide again" on_press=store.command(Model::toggle_blank) />
        </Show>
    }
}

#[component]
fn Enlarge() -> impl IntoView {
    let store = use_store();
    let choices = store.watch_whole_race(|race| {
        let choice = |lane: &Lane| Choice::new(Some(lane.panel()), lane.panel(), lane.label());
        let all = Choice::new(None, "all", "all panels");
        [all]
            .into_iter()
            .chain(race.lanes().iter().map(choice))
            .collect::<Vec<_>>()
    });
    let on_choose = store.setter(|model, panel: Option<usize>| match panel {
        Some(panel) => model.change_view(|view| view.toggle_enlarged(panel)),
        None => model.change_view(|view| view.enlarge(None)),
    });
    view! { <Select label="Show" choices chosen=store.watch(|model| model.view().enlarged()) on_choose /> }
}
