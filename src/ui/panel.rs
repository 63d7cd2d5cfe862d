//! One contestant: its header, its settings and its board.

use leptos::prelude::*;
use pathrace::engine::{Algorithm, Contestant, Heuristic, Movement, Path, Ties, Weight};
use pathrace::formats::Named;

use super::fields::{Number, options, select};
use super::state::{read, text, watch};
use super::widgets::{Button, State, fixed, group, line, menu, when};
use super::{board, icons};
use crate::model::race::Status;
use crate::model::view::Menu;
use crate::model::words::{self, DASH, amount};
use crate::model::{Model, verdict};

pub fn panel(panel: usize) -> AnyView {
    let contestant = move |model: &Model| model.rules().panels[panel];
    let algorithms = watch(move |model| {
        options(Algorithm::ALL, contestant(model).algorithm, |it| {
            [it.name().into(), words::algorithm(it).into()]
        })
    });
    let choose =
        move |model: &mut Model, nth: usize| model.set_algorithm(panel, Algorithm::ALL[nth]);
    let status = text(move |model| {
        match model.race().status(panel, model.tick()) {
            Status::Unavailable => "unavailable",
            Status::Ready => "ready",
            Status::Running => "running",
            Status::NoPath => "no-path",
            Status::Found(_) => "found",
        }
        .into()
    });
    let head = group(
        "panel-head",
        vec![
            group(
                "who",
                vec![
                    select("Algorithm", "bare algorithm", algorithms, Box::new(choose)),
                    line(
                        "hint",
                        text(move |model| remarks(contestant(model)).join(" · ")),
                    ),
                    when(
                        move |model| {
                            words::breaks_promise(contestant(model), model.rules().movement)
                        },
                        || line("caution", fixed("may overpay")),
                    ),
                ],
            ),
            view! {
                <p class=text(move |model| format!("badge {}", verdict::badge(model, panel).1))>
                    {text(move |model| verdict::badge(model, panel).0)}
                </p>
            }
            .into_any(),
            stats(panel),
            group(
                "tools",
                vec![
                    menu(
                        Menu::Settings(panel),
                        Button::icon("Settings", icons::SETTINGS),
                        move || settings(panel),
                    ),
                    Button::icon("Enlarge", icons::ENLARGE)
                        .is(State::Pressed, move |model| {
                            model.view.enlarged == Some(panel)
                        })
                        .does(move |model| model.toggle_enlarged(panel)),
                ],
            ),
        ],
    );
    view! {
        <section
            class="panel"
            data-panel=panel.to_string()
            data-algorithm=text(move |model| contestant(model).algorithm.name().into())
            data-status=status
            aria-label=text(move |model| format!("Panel {}: {}", panel + 1, words::label(model.rules(), panel)))
            hidden=watch(move |model| !model.shows(panel))
        >
            {vec![
                head,
                board::board(panel),
                when(move |model| !contestant(model).algorithm.supports(model.rules().movement), unavailable),
            ]}
        </section>
    }
    .into_any()
}

/// Decided by the maze and settings, never by the race, so that the boards do not shift as it runs.
pub fn needs_two_lines(model: &Model) -> bool {
    let is_long = |&it: &Contestant| it.algorithm.is_bidirectional() || !remarks(it).is_empty();
    model.view.enlarged.is_none() && (model.is_big() || model.rules().panels.iter().any(is_long))
}

fn remarks(contestant: Contestant) -> Vec<String> {
    let mut remarks = words::differences(contestant);
    if contestant.algorithm == Algorithm::Jps {
        remarks.push("ignores mud".into());
    }
    remarks
}

fn stats(panel: usize) -> AnyView {
    let stat = |name: &'static str, value: Memo<String>| {
        view! { <span>{name}{" "}<b data-stat=name>{value}</b></span> }.into_any()
    };
    let of_path = |spell: fn(&Path) -> String| {
        text(move |model| {
            model
                .race()
                .path(panel, model.tick())
                .map_or(DASH.into(), spell)
        })
    };
    let scanned = move |model: &Model| {
        model
            .race()
            .trace(panel)
            .map_or(0, |it| it.scanned(model.tick()))
            .to_string()
    };
    group(
        "stats",
        vec![
            stat(
                "expanded",
                text(move |model| model.race().expanded(panel, model.tick()).to_string()),
            ),
            when(
                move |model| model.rules().panels[panel].algorithm == Algorithm::Jps,
                move || stat("scanned", text(scanned)),
            ),
            stat("steps", of_path(|path| path.steps().to_string())),
            stat("cost", of_path(|path| amount(path.cost()))),
        ],
    )
}

fn settings(panel: usize) -> Vec<AnyView> {
    let contestant = move |model: &Model| model.rules().panels[panel];
    let algorithm = read(contestant).algorithm;
    let mut controls = Vec::new();
    if algorithm.uses_heuristic() {
        let choices = watch(move |model| {
            options(Heuristic::ALL, contestant(model).heuristic, |it| {
                [it.name().into(), words::heuristic(it).into()]
            })
        });
        let choose = move |model: &mut Model, nth: usize| {
            model.tune(panel, |it| it.heuristic = Heuristic::ALL[nth])
        };
        controls.push(select("Heuristic", "spread", choices, Box::new(choose)));
    }
    if algorithm.uses_weight() {
        let weight = Number::field(
            "Weight",
            "0",
            fixed("5"),
            text(move |model| words::weight(contestant(model))),
        );
        let weigh = move |model: &mut Model, weight| match Weight::new(weight) {
            Some(weight) => model.tune(panel, |it| it.weight = weight),
            None => model.error = "A weight runs from 0 to 5.".into(),
        };
        controls.push(
            Number {
                step: "0.1",
                ..weight
            }
            .sets("spread", Box::new(weigh)),
        );
        let choices = watch(move |model| {
            options(Ties::ALL, contestant(model).ties, |it| {
                [it.name().into(), words::ties(it).into()]
            })
        });
        let choose =
            move |model: &mut Model, nth: usize| model.tune(panel, |it| it.ties = Ties::ALL[nth]);
        controls.push(select("Ties", "spread", choices, Box::new(choose)));
    }
    if controls.is_empty() {
        controls.push(line("", fixed("This search has no settings.")));
    }
    controls.push(line(
        "hint",
        text(move |model| words::promise(contestant(model), model.rules().movement)),
    ));
    controls
}

fn unavailable() -> AnyView {
    group(
        "unavailable",
        vec![
            line(
                "",
                fixed("Jump Point Search needs 8-way movement, without cutting corners."),
            ),
            Button::new("Switch to 8-way").does(|model| model.set_movement(Movement::Eight)),
        ],
    )
}
