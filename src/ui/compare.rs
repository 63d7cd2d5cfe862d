//! The dialog that runs the four panels over many routes.

use leptos::prelude::*;
use web_sys::{Element, MouseEvent};

use super::fields::{Number, options, select};
use super::state::{read, text, update, watch};
use super::widgets::{Button, fixed, group, line, progress, table, when};
use super::{charts, files};
use crate::model::Model;
use crate::model::compare::{Comparison, MAX_ROUTES, report::FRAME};

pub fn dialog() -> Vec<AnyView> {
    let has_routes = |model: &Model| !model.routes().is_empty();
    let is_running = |model: &Model| {
        model
            .comparison
            .as_ref()
            .is_some_and(Comparison::is_running)
    };
    let sources = watch(|model| {
        options(&[false, true], model.view.trial.random, |random| {
            [
                random.to_string(),
                if random { "Random" } else { "From the .scen" }.into(),
            ]
        })
    });
    let most = text(|_| MAX_ROUTES.to_string());
    let count = Number::field(
        "How many",
        "1",
        most,
        text(|model| model.routes_to_compare().to_string()),
    );
    let seed = || {
        Number::field(
            "Seed",
            "0",
            fixed("4294967295"),
            text(|model| model.view.trial.seed.to_string()),
        )
    };
    let run = Button::changing(
        text(move |model| if is_running(model) { "Cancel" } else { "Run" }.into()),
        None,
    );
    vec![
        line(
            "hint",
            fixed(
                "One route can flatter a search. Run the four panels over many routes on this maze.",
            ),
        ),
        group(
            "fields",
            vec![
                when(has_routes, move || {
                    select(
                        "Routes",
                        "",
                        sources,
                        Box::new(|model, nth| model.view.trial.random = nth == 1),
                    )
                }),
                count.sets(
                    "",
                    Box::new(|model, count| model.view.trial.count = Some(count as usize)),
                ),
                when(Model::compares_random_routes, move || {
                    seed().sets(
                        "",
                        Box::new(|model, seed| model.view.trial.seed = seed as u32),
                    )
                }),
                run.class("primary")
                    .does(move |model| match &mut model.comparison {
                        Some(comparison) if comparison.is_running() => comparison.cancel(),
                        _ => model.compare(),
                    }),
                when(is_running, || {
                    progress("Routes done", |model| of(model, Comparison::progress))
                }),
            ],
        ),
        when(|model| model.comparison.is_some(), results),
    ]
}

fn of<T: Default>(model: &Model, look: fn(&Comparison) -> T) -> T {
    model.comparison.as_ref().map(look).unwrap_or_default()
}

fn results() -> AnyView {
    let clicked = |event: MouseEvent| {
        let bounds = event_target::<Element>(&event).get_bounding_client_rect();
        let scale = f64::from(FRAME.size.0) / bounds.width();
        let (x, y) = (
            f64::from(event.client_x()) - bounds.left(),
            f64::from(event.client_y()) - bounds.top(),
        );
        update(|model| {
            let route = model
                .comparison
                .as_ref()
                .and_then(|it| it.route_at((x * scale) as i32, (y * scale) as i32));
            route
                .into_iter()
                .for_each(|route| model.open_compared(route));
        });
    };
    let last = text(|model| of(model, Comparison::last_route).to_string());
    let route = Number::field(
        "Route",
        "1",
        last,
        text(|model| model.view.trial.route.to_string()),
    );
    group("tab", vec![
        line("", text(|model| of(model, Comparison::status))),
        table("facts comparison", watch(|model| of(model, Comparison::table))),
        view! { <div class="points" on:click=clicked>{charts::plot(watch(|model| of(model, Comparison::plot)))}</div> }.into_any(),
        group("fields", vec![
            line("hint", fixed("Pick a point to open its race, or:")),
            route.sets("", Box::new(|model, route| model.view.trial.route = route as usize)),
            Button::new("Open race").does(|model| model.open_compared(model.view.trial.route)),
            group("tools last", vec![
                Button::new("Export CSV").calls(|| files::save("-routes.csv", &read(|model| of(model, Comparison::csv)))),
            ]),
        ]),
    ])
}
