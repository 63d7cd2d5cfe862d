use pathrace::engine::{Algorithm, Generator};

use super::*;
use crate::analysis::race::Standing;
use crate::model::speech;
use crate::model::view::Tab;

/// Plays for a while at a frame rate, and returns the tick reached.
fn play(model: &Page, hertz: u32, seconds: u32) -> usize {
    model.reset();
    model.toggle_play();
    (0..hertz * seconds).for_each(|_| frame(model, 1000.0 / f64::from(hertz)));
    model.tick()
}

#[test]
fn the_opening_race_is_worth_watching_and_takes_about_ten_seconds() {
    let model = Page::default();
    model.finish();
    let cost = |panel| {
        model
            .race
            .read()
            .lane(panel)
            .path(model.tick())
            .unwrap()
            .cost()
    };
    assert!(cost(0) > 2.0 * cost(1) && cost(2) > 2.0 * cost(1) && cost(3) == cost(1));
    assert!(
        model.race.read().lane(3).expanded(usize::MAX) * 2
            < model.race.read().lane(1).expanded(usize::MAX)
    );
    assert!(play(&model, 60, 9) < model.race.read().ticks());
    assert_eq!(play(&model, 60, 11), model.race.read().ticks());
    assert!(!model.is_busy());
}

#[test]
fn speed_does_not_depend_on_the_frame_rate() {
    let model = Page::default();
    for speed in [0, 30, 50, 60] {
        model.set_speed(speed);
        assert!(play(&model, 60, 3).abs_diff(play(&model, 144, 3)) <= 1);
    }
    model.set_speed(0);
    assert!((model.playback.read().ticks_a_second(&model.race.read()) - 2.0).abs() < 1e-9);
    model.set_speed(100);
    assert!(model.playback.read().ticks_a_second(&model.race.read()) > 30.0 * 60.0);
}

#[test]
fn a_tab_that_comes_back_does_not_jump() {
    let model = Page::default();
    model.toggle_play();
    frame(&model, 60_000.0);
    assert!(model.tick() < 10);
}

#[test]
fn play_on_a_finished_race_replays_it() {
    let model = Page::default();
    model.finish();
    model.toggle_play();
    assert_eq!(
        (model.tick(), model.playback.read().is_playing()),
        (0, true)
    );
}

#[test]
fn an_edit_keeps_the_tick_and_a_finished_race_stays_finished() {
    let model = case("open-field");
    model.seek(5);
    drag(&model, Tool::Wall, &[(2, 2)]);
    assert_eq!(model.tick(), 5);
    // The race is one tick long for a moment, as the goal passes over the start.
    drag(&model, Tool::Wall, &[(4, 7), (0, 0), (0, 7)]);
    assert_eq!(model.tick(), 5);

    let last = model.race.read().ticks();
    model.seek(last);
    drag(&model, Tool::Wall, &[(0, 7), (4, 7)]);
    assert!(model.is_finished() && model.tick() == 39);
    model.set_algorithm(0, Algorithm::Dfs);
    assert!(model.is_finished());
}

#[test]
fn a_big_maze_is_solved_over_frames_and_in_lockstep() {
    let model = model_of(Generator::Caves.generate(300, 300, 1).unwrap());
    model.finish();
    let mut frames = 0;
    while model.is_busy() {
        for panel in 0..4 {
            let running = model.race.read().lane(panel).ended(model.tick()).is_none();
            assert!(
                !running || model.race.read().lane(panel).expanded(model.tick()) == model.tick()
            );
        }
        frame(&model, 16.0);
        frames += 1;
    }
    assert!(frames > 3 && model.is_finished());
    assert!(model.playback.read().ticks_a_second(&model.race.read()) > 5000.0);
}

#[test]
fn the_inspector_waits_for_frames_to_index_a_big_race() {
    let model = model_of(open_field(600, 600));
    let can_be_shown =
        |model: &Page| (0..4).all(|panel| model.board().scene(panel, model.tick()).is_some());
    model.finish();
    while !model.is_finished() {
        assert!(can_be_shown(&model));
        frame(&model, 16.0);
    }
    let start = |model: &Page| {
        speech::node(
            &model.race.read(),
            model.tick(),
            0,
            model.maze().start().into(),
        )
    };
    assert!(start(&model).ends_with("Still working on the race."));
    model.show_tab(Tab::Inspect);
    let mut frames = 0;
    while !can_be_shown(&model) {
        assert!(model.is_busy());
        frame(&model, 16.0);
        frames += 1;
    }
    assert!(frames > 1 && start(&model).contains("BFS: expanded, g 0"));
}

#[test]
fn the_frame_that_draws_an_edit_of_a_huge_maze_does_not_solve() {
    let has_begun_after_an_edit = |side| {
        let model = model_of(open_field(side, side));
        settle(&model);
        drag(&model, Tool::Wall, &[(50, 90)]);
        frame(&model, 16.0);
        model.race.read().lane(0).trace().is_some()
    };
    assert!(has_begun_after_an_edit(200));
    assert!(!has_begun_after_an_edit(720));
}

#[test]
fn a_race_with_nobody_in_it_stops() {
    let model = model("panel 1: jps\npanel 2: jps\npanel 3: jps\npanel 4: jps\nS.G");
    model.toggle_play();
    frame(&model, 16.0);
    assert_eq!(
        (model.is_busy(), model.race.read().lane(0).standing(0)),
        (false, Standing::Unavailable)
    );
}
