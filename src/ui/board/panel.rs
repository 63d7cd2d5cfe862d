//! One contestant: its header and its board.

use leptos::prelude::*;
use pathrace::engine::{Algorithm, Movement, Path, Round};
use pathrace::formats::Named;

use super::settings::Settings;
use super::stage::Stage;
use crate::model::Model;
use crate::model::explain::{promise, verdict};
use crate::model::race::{Lane, label};
use crate::model::words::{DASH, amount};
use crate::ui::controls::{Button, Choice, Menu, Select, icons};
use crate::ui::popup::MenuName;
use crate::ui::store::{Store, use_store};

#[component]
pub fn Panel(panel: usize) -> impl IntoView {
    let store = use_store();
    let algorithm = of_lane(store, panel, |_, lane| lane.contestant().algorithm);
    let can_run = of_lane(store, panel, |_, lane| lane.can_run());
    let status = of_lane(store, panel, |model, lane| lane.status(model.tick()).name());
    view! {
        <section
            class="panel"
            data-panel=panel
            data-algorithm=of_lane(store, panel, |_, lane| if lane.is_guest() { "trace" } else { lane.contestant().algorithm.name() })
            data-status=status
            aria-label=of_lane(store, panel, move |_, lane| format!("Panel {}: {}", panel + 1, lane.label()))
            hidden=store.watch(move |model| !model.view().shows(panel))
        >
            <Header panel algorithm />
            <Stage panel />
            <Show when=move || !can_run.get()>
                <Unavailable algorithm />
            </Show>
        </section>
    }
}

#[component]
fn Header(panel: usize, algorithm: Memo<Algorithm>) -> impl IntoView {
    let store = use_store();
    let badge = of_lane(store, panel, verdict::badge);
    let is_guest = of_lane(store, panel, |_, lane| lane.is_guest());
    let settings = move || {
        view! {
            <Menu name=MenuName::Settings(panel) label="Settings" icon=icons::SETTINGS>
                <Settings panel />
            </Menu>
        }
    };
    let is_alone = store.watch(|model| model.race().lanes().len() == 1);
    let choices = Signal::derive(move || {
        let searches = Algorithm::ALL
            .iter()
            .map(|&it| Choice::new(Some(it), it, it.describe().title));
        let other = match is_guest.get() {
            true => Some(Choice::new(None, "trace", "Your trace")),
            false => (!is_alone.get()).then(|| Choice::new(None, "none", "Remove this panel")),
        };
        searches.chain(other).collect::<Vec<_>>()
    });
    let choose = store.setter(move |model, search| match search {
        Some(search) => model.set_algorithm(panel, search),
        None => model.leave_out(panel),
    });
    let may_overpay = of_lane(store, panel, |model, lane| {
        promise::is_broken(lane.contestant(), model.movement())
    });
    view! {
        <div class="panel-head">
            <div class="who">
                <Select
                    class="bare algorithm"
                    label="Algorithm"
                    choices
                    chosen=Memo::new(move |_| (!is_guest.get()).then(|| algorithm.get()))
                    on_choose=choose
                />
                <p class="hint">{of_lane(store, panel, |model, lane| remarks(model, lane).join(" · "))}</p>
                <Show when=move || may_overpay.get()>
                    <p class="caution">{"may overpay"}</p>
                </Show>
            </div>
            <p class=move || format!("badge {}", badge.read().1)>{move || badge.get().0}</p>
            <Stats panel algorithm />
            <div class="tools">
                <Show when=move || is_guest.get() fallback=settings>
                    <Button class="icon" label="Remove your trace" icon=icons::CLOSE on_press=store.command(Model::remove_guest) />
                </Show>
                <Button
                    class="icon"
                    label="Enlarge"
                    icon=icons::ENLARGE
                    pressed=store.watch(move |model| model.view().enlarged() == Some(panel))
                    on_press=store.command(move |model| model.toggle_enlarged(panel))
                />
            </div>
        </div>
    }
}

#[component]
fn Stats(panel: usize, algorithm: Memo<Algorithm>) -> impl IntoView {
    let store = use_store();
    let of_path = |spell: fn(&Path) -> String| {
        of_lane(store, panel, move |model, lane| {
            lane.path(model.tick()).map_or(DASH.into(), spell)
        })
    };
    let of_round = move |spell: fn(Round) -> String| {
        of_lane(store, panel, move |model, lane| {
            lane.trace()
                .and_then(|it| it.round(model.tick()))
                .map_or(DASH.into(), spell)
        })
    };
    let scanned = |model: &Model, lane: &Lane| {
        lane.trace()
            .map_or(0, |it| it.scanned(model.tick()))
            .to_string()
    };
    view! {
        <div class="stats">
            <Stat name="expanded" value=of_lane(store, panel, |model, lane| lane.expanded(model.tick()).to_string()) />
            <Show when=move || algorithm.get().deepens()>
                <Stat name="round" value=of_round(|round| round.number.to_string()) />
                <Stat name="bound" value=of_round(|round| amount(round.bound)) />
            </Show>
            <Show when=move || algorithm.get().jumps()>
                <Stat name="scanned" value=of_lane(store, panel, scanned) />
            </Show>
            <Stat name="steps" value=of_path(|path| path.steps().to_string()) />
            <Stat name="cost" value=of_path(|path| amount(path.cost())) />
        </div>
    }
}

#[component]
fn Stat(name: &'static str, value: Memo<String>) -> impl IntoView {
    view! { <span>{name}{" "}<b data-stat=name>{value}</b></span> }
}

#[component]
fn Unavailable(algorithm: Memo<Algorithm>) -> impl IntoView {
    let store = use_store();
    let obstacle = store.watch(|model| promise::obstacle(model.movement()));
    view! {
        <div class="unavailable">
            <p>{move || format!("{} {}.", algorithm.get().describe().title, obstacle.get())}</p>
            <Button label="Switch to 8-way" on_press=store.command(|model| model.set_movement(Movement::Eight)) />
        </div>
    }
}

fn of_lane<T: PartialEq + Send + Sync + 'static>(
    store: Store,
    panel: usize,
    look: impl Fn(&Model, &Lane) -> T + Send + Sync + 'static,
) -> Memo<T> {
    store.watch(move |model| look(model, model.race().lane(panel)))
}

/// Decided by the maze and settings, never by the race, so that the boards do not shift as it runs.
pub fn needs_two_lines(model: &Model) -> bool {
    let is_long = |lane: &Lane| {
        lane.contestant().algorithm.is_bidirectional()
            || lane.contestant().algorithm.deepens()
            || !remarks(model, lane).is_empty()
    };
    model.view().enlarged().is_none()
        && (model.race().is_big() || model.race().lanes().iter().any(is_long))
}

fn remarks(model: &Model, lane: &Lane) -> Vec<String> {
    let (contestant, course) = (lane.contestant(), model.rules().course);
    if lane.is_guest() {
        return vec![format!(
            "meant as {}",
            contestant.algorithm.describe().title
        )];
    }
    let mut remarks: Vec<String> = label::course(course).into_iter().collect();
    remarks.extend(label::settings(contestant, course));
    remarks.extend(contestant.algorithm.jumps().then(|| "ignores mud".into()));
    remarks
}
