//! The tools above the boards, and their menus.

use leptos::prelude::*;
use pathrace::engine::{Generator, Ground, Movement};
use pathrace::formats::Named;

use super::fields::{Number, options, select};
use super::state::{text, update, watch};
use super::widgets::{Button, State, close_menu, fixed, group, line, menu};
use super::{address, browser, files, icons, slide, theme};
use crate::model::view::{Menu, Popup, Tool};
use crate::model::{Model, words};

pub fn toolbar() -> AnyView {
    let brush = |label, icon, tool| {
        Button::with_icon(label, icon)
            .is(State::Pressed, move |model| model.view.tool == tool)
            .does(move |model| model.pick_tool(tool))
    };
    let drop_down = |label| Button::new(label).class("drop-down");
    let groups = vec![
        group(
            "tools joined",
            vec![
                brush("Wall", icons::WALL, Tool::Wall),
                brush("Mud", icons::MUD, Tool::Mud),
                brush("Erase", icons::ERASE, Tool::Erase),
            ],
        ),
        group(
            "tools",
            vec![
                Button::new("Random")
                    .does(|model| model.generate(Generator::Scatter, browser::random_seed())),
                menu(Menu::Mazes, drop_down("Mazes"), mazes),
                Button::new("Clear").does(Model::clear),
            ],
        ),
        group(
            "tools history",
            vec![
                Button::with_icon("Undo", icons::UNDO)
                    .is(State::Disabled, |model| !model.can_undo())
                    .does(Model::undo),
                Button::with_icon("Redo", icons::REDO)
                    .is(State::Disabled, |model| !model.can_redo())
                    .does(Model::redo),
            ],
        ),
        group(
            "tools last",
            vec![
                menu(Menu::Rules, drop_down("Rules"), rules),
                menu(Menu::File, drop_down("File"), file),
                Button::new("Share").calls(address::share),
            ],
        ),
        group(
            "tools extras",
            vec![
                Button::icon("Dark theme", icons::THEME)
                    .is(State::Pressed, |_| theme::is_dark())
                    .calls(theme::switch),
                Button::icon("Keys", icons::HELP)
                    .does(|model| model.view.popup = Some(Popup::Keys)),
            ],
        ),
        files::picker(),
    ];
    view! { <header class="toolbar"><h1>{"Pathrace"}</h1>{groups}</header> }.into_any()
}

/// A command in a menu, which closes as it is given.
fn command(label: &'static str, action: impl Fn() + 'static) -> AnyView {
    Button::new(label).class("item").calls(move || {
        close_menu();
        action();
    })
}

fn opens(label: &'static str, popup: Popup) -> AnyView {
    command(label, move || {
        update(|model| model.view.popup = Some(popup))
    })
}

fn mazes() -> Vec<AnyView> {
    let generators = Generator::ALL.iter().map(|&generator| {
        Button::new(words::generator(generator))
            .class("item")
            .does(move |model| model.generate(generator, model.view.seed))
    });
    let side = |label, length: fn(&Model) -> usize| {
        Number::field(
            label,
            "1",
            fixed("2048"),
            text(move |model| length(model).to_string()),
        )
    };
    let (cols, rows) = (
        |model: &Model| model.maze().grid().cols(),
        |model: &Model| model.maze().grid().rows(),
    );
    let seed = Number::field(
        "Seed",
        "0",
        fixed("4294967295"),
        text(|model| model.view.seed.to_string()),
    );
    vec![
        line("caption", fixed("Generate")),
        group("items", generators.collect()),
        group(
            "fields",
            vec![
                seed.sets("", Box::new(|model, seed| model.view.seed = seed as u32)),
                Button::new("Another")
                    .does(|model| model.generate(model.view.generator, browser::random_seed())),
            ],
        ),
        group(
            "fields divided",
            vec![
                side("Width", cols).sets(
                    "",
                    Box::new(move |model, it| model.resize(rows(model), it as usize)),
                ),
                side("Height", rows).sets(
                    "",
                    Box::new(move |model, it| model.resize(it as usize, cols(model))),
                ),
            ],
        ),
        group(
            "items divided",
            vec![
                command("Swap start and goal", || update(Model::swap_ends)),
                opens("Compare over many routes…", Popup::Compare),
            ],
        ),
    ]
}

fn rules() -> Vec<AnyView> {
    let movements = watch(|model| {
        options(Movement::ALL, model.rules().movement, |it| {
            [it.name().into(), words::movement(it).into()]
        })
    });
    let mud = text(|model| model.rules().mud.cost().to_string());
    let set_mud =
        |model: &mut Model, cost: f64| Ground::mud(cost as u8).map_or((), |mud| model.set_mud(mud));
    vec![
        select(
            "Movement",
            "spread",
            movements,
            Box::new(|model, nth| model.set_movement(Movement::ALL[nth])),
        ),
        group(
            "fields",
            vec![
                Number::field("Mud cost", "2", fixed("9"), mud)
                    .slider(mud)
                    .sets("spread", Box::new(set_mud)),
                line("figure", mud),
            ],
        ),
        line(
            "hint",
            fixed("What the brush paints next. Plain ground costs 1."),
        ),
        group(
            "items divided",
            vec![command("Restore the classic four", || {
                update(Model::restore_classic_four)
            })],
        ),
    ]
}

fn file() -> Vec<AnyView> {
    vec![
        group(
            "items",
            vec![
                command("Open…", files::pick),
                opens("Paste a maze or a code…", Popup::Paste),
            ],
        ),
        line(
            "hint",
            fixed(
                "Maze text, CSV, or a Moving AI .map and .scen. You can also drop them on the page.",
            ),
        ),
        group(
            "items divided",
            vec![
                opens("Title and note…", Popup::Describe),
                command("Save maze", files::save_maze),
                command("Save picture (PNG)", slide::save),
            ],
        ),
    ]
}
