//! The controls below the boards.

use leptos::prelude::*;

use super::fields::Number;
use super::icons;
use super::state::{text, watch};
use super::widgets::{Button, dynamic, fixed, group, line};
use crate::model::words::{self, count};
use crate::model::{Model, chart};

pub fn playback() -> AnyView {
    let by_state = |playing: &'static str, paused: &'static str| {
        text(move |model| if model.is_playing() { playing } else { paused }.into())
    };
    let play = Button::changing(
        by_state("Pause", "Play"),
        Some(by_state(icons::PAUSE, icons::PLAY)),
    );
    let position = text(|model| {
        let more = if model.race().is_solved() { "" } else { "+" };
        format!(
            "Tick {} of {}{more}",
            count(model.tick()),
            count(model.race().ticks())
        )
    });
    let length = text(|model| model.race().ticks().to_string());
    let timeline = Number::field(
        "Timeline",
        "0",
        length,
        text(|model| model.tick().to_string()),
    );
    let speed = Number::field(
        "Speed",
        "0",
        fixed("100"),
        text(|model| model.speed().to_string()),
    );
    let rate = text(|model| {
        format!(
            "{} ticks a second",
            count(model.ticks_a_second().round() as usize)
        )
    });
    let controls = vec![
        group(
            "tools transport",
            vec![
                Button::with_icon("Reset", icons::RESET).does(Model::reset),
                Button::with_icon("Back", icons::BACK).does(|model| model.step(-1)),
                play.class("primary").does(Model::toggle_play),
                Button::with_icon("Step", icons::STEP).does(|model| model.step(1)),
                Button::with_icon("Finish", icons::FINISH).does(Model::finish),
            ],
        ),
        group(
            "timeline",
            vec![
                flags(),
                timeline
                    .slider(position)
                    .sets("bare", Box::new(|model, tick| model.seek(tick as usize))),
            ],
        ),
        line("position", position),
        speed.slider(rate).sets(
            "speed",
            Box::new(|model, position| model.set_speed(position as u8)),
        ),
    ];
    view! { <footer class="playback">{controls}</footer> }.into_any()
}

/// Each name ends at its pole if it can. They are flex items, so close ones shift and never overlap.
fn flags() -> AnyView {
    let flags = watch(chart::flags);
    dynamic(move || {
        let mut previous = 0.0;
        let draw = |(name, share): &(String, f64)| {
            let percent = |share: f64| words::fixed(share * 100.0, 2);
            let gap = share - std::mem::replace(&mut previous, *share);
            view! {
                <span prop:style=format!("flex-basis:{}%;--at:{}%", percent(gap), percent(*share))>{name.clone()}</span>
            }
            .into_any()
        };
        group("flags", flags.read().iter().map(draw).collect())
    })
}
