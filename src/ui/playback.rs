//! The controls below the boards.

use leptos::prelude::*;

use super::controls::{Button, Slider, icons};
use super::platform::focus;
use super::store::use_store;
use crate::analysis::explain::chart;
use crate::analysis::race::Race;
use crate::analysis::words::count;
use crate::model::Model;
use crate::model::lessons::{Card, race_length};

#[component]
pub fn PlaybackBar() -> impl IntoView {
    let store = use_store();
    let is_playing = store.watch(|model| model.playback().is_playing());
    let position = store.watch(|model| position(&model.race(), model.tick(), model.card()));
    let rate = store.watch(|model| {
        let rate = model.playback().ticks_a_second(&model.race());
        format!("{} ticks a second", count(rate.round() as usize))
    });
    view! {
        <footer class="playback">
            <div class="tools transport">
                <Button label="Reset" icon=icons::RESET on_press=store.command(Model::reset) />
                <Button label="Back" icon=icons::BACK on_press=store.command(|model| model.step(-1)) />
                <Button
                    class="primary"
                    label=move || if is_playing.get() { "Pause" } else { "Play" }
                    icon=Signal::derive(move || if is_playing.get() { icons::PAUSE } else { icons::PLAY })
                    on_press=move || {
                        store.update(Model::toggle_play);
                        // On a phone the boards may have been scrolled away.
                        focus::bring_into_view(".panels");
                    }
                />
                <Button label="Step" icon=icons::STEP on_press=store.command(|model| model.step(1)) />
                <Button label="Finish" icon=icons::FINISH on_press=store.command(Model::finish) />
            </div>
            <div class="timeline">
                <Flags />
                <Slider
                    class="bare"
                    label="Timeline"
                    max=store.watch(|model| model.race().ticks())
                    value=store.watch(Model::tick)
                    spoken=position
                    on_slide=store.setter(Model::seek)
                />
            </div>
            <p class="position">{position}</p>
            <Slider
                class="speed"
                label="Speed"
                max=100_usize
                value=store.watch(|model| usize::from(model.playback().speed()))
                spoken=rate
                on_slide=store.setter(|model, speed: usize| model.change_playback(|playback| playback.set_speed(speed as u8)))
            />
        </footer>
    }
}

pub fn position(race: &Race, tick: usize, card: Option<Card>) -> String {
    let more = if race.is_solved() { "" } else { "+" };
    let length = race_length(race, tick, card).map(|ticks| format!(" of {}{more}", count(ticks)));
    format!("Tick {}{}", count(tick), length.unwrap_or_default())
}

/// Each name ends at its pole if it can. They are flex items, so close ones shift and never overlap.
#[component]
fn Flags() -> impl IntoView {
    let flags = use_store().watch_race(|race, tick| chart::flags(race, tick));
    let spans = move || {
        let room = |name: &str| name.len() + 2;
        let all_room: usize = flags.read().iter().map(|(name, _)| room(name)).sum();
        let mut previous = 0.0;
        let span = |(name, share): (String, f64)| {
            let gap = share - std::mem::replace(&mut previous, share);
            let (gap, at, room) = (gap * 100.0, share * 100.0, room(&name) * 100 / all_room);
            let style = format!("flex-basis:{gap:.2}%;--at:{at:.2}%;--room:{room}cqw");
            view! { <span prop:style=style><i>{name}</i></span> }
        };
        flags.get().into_iter().map(span).collect_view()
    };
    view! { <div class="flags">{spans}</div> }
}
