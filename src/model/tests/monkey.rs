//! Thousands of seeded random actions. Nothing may panic, and what the painters were told must
//! always add up to the picture of a fresh solve.

use fastrand::Rng;
use pathrace::engine::{Algorithm, Generator, Ground, Heuristic, Movement, Weight};

use super::opening::{MAP, SCEN};
use super::*;
use crate::model::board::look::Look;
use crate::model::board::picture::Picture;
use crate::model::board::raster::{Palette, Raster};
use crate::model::explain::{chart, inspect, verdict};
use crate::model::learn::lessons;
use crate::model::view::{Numbers, Tab, View};

fn any<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

fn act(model: &mut Model, rng: &mut Rng) {
    let point = (rng.f64() * 560.0 - 40.0, rng.f64() * 320.0 - 40.0);
    let panel = rng.usize(..4);
    match rng.u8(..52) {
        0..=3 => model.pointer_down(mouse(point), Button::Tool),
        4 => model.pointer_down(
            mouse(model.viewport.centre_of(model.maze().goal())),
            Button::Tool,
        ),
        5 => model.pointer_down(
            Pointer {
                id: 2,
                is_first: rng.bool(),
                ..mouse(point)
            },
            Button::Erase,
        ),
        6..=8 => model.pointer_moved(mouse(point)),
        9 => model.pointer_up(1),
        10 => model.pointer_cancelled(1),
        11 => model.pick_tool(any(rng, &[Tool::Wall, Tool::Mud, Tool::Erase, Tool::Pin])),
        12 => model.toggle_play(),
        13..=15 => frame(model, rng.f64() * 200.0),
        16 => model.step(rng.isize(-3..4)),
        17 | 18 => model.seek(rng.usize(..model.race.ticks() + 9)),
        19 => model.finish(),
        20 | 21 => model.undo(),
        22 => model.redo(),
        23 => model.set_algorithm(panel, any(rng, Algorithm::ALL)),
        24 => model.tune(panel, |it| {
            (it.heuristic, it.weight) = (
                any(rng, Heuristic::ALL),
                Weight::new(rng.f64() * 5.0).unwrap(),
            );
        }),
        25 => model.set_movement(any(rng, Movement::ALL)),
        26 => model.set_mud(Ground::mud(rng.u8(2..=9)).unwrap()),
        27 => model.generate(any(rng, Generator::ALL), rng.u32(..)),
        28 => model.resize(
            any(rng, &[0, 1, 2, 9, 21, 60]),
            any(rng, &[1, 3, 15, 41, 70, 700]),
        ),
        29 => any(
            rng,
            &[
                Model::clear as fn(&mut Model),
                Model::swap_ends,
                Model::back_out,
            ],
        )(model),
        30 => _ = model.open(&[file("yard.map", MAP), file("yard.scen", SCEN)][rng.usize(..2)..]),
        31 => model.pick_scenario(rng.usize(..7)),
        32 => model.open_lesson(&lessons::all()[rng.usize(..lessons::all().len())]),
        33 => model.start_practice(rng.u32(..)),
        34 => model.move_cursor(rng.i16(-9..10), rng.i16(-9..10), rng.bool()),
        35 => any(
            rng,
            &[
                Model::start_at_cursor as fn(&mut Model),
                Model::goal_at_cursor,
            ],
        )(model),
        36 => model.use_at_cursor(model.tool()),
        37 => model
            .viewport
            .zoom_by(any(rng, &[0.3, 2.0, 9.0]), Some(point)),
        38 => model.viewport.pan((point.0 - 240.0, point.1 - 120.0)),
        39 => model.toggle_enlarged(panel),
        40 => model.show_tab(any(rng, &[Tab::Results, Tab::Inspect, Tab::Learn])),
        41 => {
            model.view.set_numbers(any(
                rng,
                &[Numbers::None, Numbers::G, Numbers::F, Numbers::Priority],
            ));
            any(rng, &[View::toggle_arrows, View::toggle_shading])(&mut model.view);
        }
        42 => model.find_disagreement(),
        43 => model.leave_out(panel),
        44 => model.set_panel_count(panel + 1),
        45 => any(
            rng,
            &[
                Model::add_to_deck as fn(&mut Model),
                Model::update_in_deck,
                Model::close_deck,
            ],
        )(model),
        46 => any(
            rng,
            &[Model::present as fn(&mut Model), Model::toggle_cheapest],
        )(model),
        47 | 48 => any(rng, &[Model::go_forward as fn(&mut Model), Model::go_back])(model),
        49 => {
            model.set_trace(&format!("{} (0,1) (1,1)", model.maze().start()));
            model.check_trace();
        }
        50 => model.show_finding(),
        _ => {
            model.compare.set_count(2);
            model.run_comparison();
        }
    }
}

/// Computes all that the page could ask for.
fn read_everything(model: &Model) {
    for panel in 0..4 {
        let _ = (
            model.path_line(panel),
            model.route_line(panel),
            model.arrows(panel),
            model.numbers(panel),
        );
        let _ = (
            verdict::badge(model, model.race.lane(panel)),
            chart::bars(model),
        );
    }
    let _ = (
        speech::verdict(model),
        chart::queue_plot(model),
        chart::flags(model),
        model.worksheet(),
    );
    let _ = (
        inspect::cell_table(model),
        inspect::queue_table(model, 50),
        pseudocode::lines(model),
    );
    let _ = (
        model.practice_prompt(),
        model.published_length(),
        model.card(),
        model.end_markers(),
        model.comparison_is_stale(),
    );
    let _ = model
        .compare
        .comparison()
        .map(|it| (it.table(), it.plot(), it.csv()));
}

#[derive(Default)]
struct Board {
    picture: Picture,
    looks: Vec<Option<Look>>,
}

impl Board {
    fn paint(&mut self, model: &mut Model, panel: usize) -> &[Option<Look>] {
        let (across, down) = model.window().blocks();
        self.looks.resize(across * down, None);
        model.paint(panel, &mut self.picture, |slot, look| {
            self.looks[slot] = Some(look)
        });
        &self.looks
    }
}

#[test]
fn the_picture_always_equals_a_fresh_solve() {
    for seed in 0..20 {
        let rng = &mut Rng::with_seed(seed);
        let mut model = Model::default();
        let mut boards: [Board; 4] = Default::default();
        for action in 0..250 {
            act(&mut model, rng);
            read_everything(&model);

            let mut fresh = {
                let mut shown = setup(&model);
                shown.maze = model.maze().clone();
                model_of(shown)
            };
            settle(&mut fresh);
            fresh.seek(model.tick());
            *fresh.viewport = *model.viewport;
            if model.view.shading() && model.race.is_solved() {
                fresh.view.toggle_shading();
            }
            for (panel, board) in boards.iter_mut().enumerate() {
                let shown = board.paint(&mut model, panel);
                let is_comparable = fresh.view.shading() == model.view.shading();
                assert!(
                    !is_comparable || shown == Board::default().paint(&mut fresh, panel),
                    "seed {seed}, action {action}"
                );
            }
            if action % 25 == 0 {
                let mut raster = Raster::default();
                raster.prepare(
                    model.window(),
                    model.viewport.cell_size(),
                    Palette::default(),
                );
                model.paint(0, &mut Picture::default(), |slot, look| {
                    raster.draw(slot, look)
                });
            }
        }
    }
}

#[test]
fn a_tick_tells_the_painter_of_a_few_cells_only() {
    let mut model = Model::default();
    let mut picture = Picture::default();
    model.seek(100);
    model.paint(0, &mut picture, |_, _| {});
    for ticks in [1, -1, 7, -30] {
        model.step(ticks);
        let mut told = 0;
        model.paint(0, &mut picture, |_, _| told += 1);
        assert!((1..=4 * ticks.abs()).contains(&told));
    }
}

#[test]
fn undo_leads_back_to_the_first_document_and_redo_to_the_last() {
    for seed in 0..40 {
        let (rng, mut model) = (&mut Rng::with_seed(seed), Model::default());
        (0..120).for_each(|_| act(&mut model, rng));
        model.stop_practice();
        model.release();
        let (last, mut steps) = (model.document().clone(), 0);
        while model.can_undo() {
            model.undo();
            steps += 1;
        }
        assert_eq!(model.document(), Model::default().document(), "seed {seed}");
        (0..steps).for_each(|_| model.redo());
        assert_eq!(
            (model.document(), model.maze()),
            (&last, last.maze()),
            "seed {seed}"
        );
    }
}

#[test]
fn a_move_of_the_pointer_changes_one_part_of_the_model() {
    let mut model = Model::default();
    let before = model.usage();
    model.pointer_moved(mouse(centre(&model, (3, 3))));
    let changed = before
        .iter()
        .zip(model.usage())
        .filter(|(before, after)| before.changes != after.changes);
    assert_eq!(
        (changed.count(), model.hand.pointed()),
        (1, Some(Cell::new(3, 3)))
    );
}
