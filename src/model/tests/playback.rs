use pathrace::engine::{Algorithm, Generator};

use super::*;
use crate::model::race::Status;
use crate::model::view::Tab;

/// Plays for a while at a frame rate, and returns the tick reached.
fn play(model: &mut Model, hertz: u32, seconds: u32) -> usize {
    model.reset();
    model.toggle_play();
    (0..hertz * seconds).for_each(|_| frame(model, 1000.0 / f64::from(hertz)));
    model.tick()
}

#[test]
fn the_opening_race_is_worth_watching_and_takes_about_ten_seconds() {
    let mut model = Model::default();
    model.finish();
    let cost = |panel| model.race.lane(panel).path(model.tick()).unwrap().cost();
    assert!(cost(0) > 2.0 * cost(1) && cost(2) > 2.0 * cost(1) && cost(3) == cost(1));
    assert!(model.race.lane(3).expanded(usize::MAX) * 2 < model.race.lane(1).expanded(usize::MAX));
    assert!(play(&mut model, 60, 9) < model.race.ticks());
    assert_eq!(play(&mut model, 60, 11), model.race.ticks());
    assert!(!model.is_busy());
}

#[test]
fn speed_does_not_depend_on_the_frame_rate() {
    let mut model = Model::default();
    for speed in [0, 30, 50, 60] {
        model.set_speed(speed);
        assert!(play(&mut model, 60, 3).abs_diff(play(&mut model, 144, 3)) <= 1);
    }
    model.set_speed(0);
    assert!((model.playback.ticks_a_second(&model.race) - 2.0).abs() < 1e-9);
    model.set_speed(100);
    assert!(model.playback.ticks_a_second(&model.race) > 30.0 * 60.0);
}

#[test]
fn a_tab_that_comes_back_does_not_jump() {
    let mut model = Model::default();
    model.toggle_play();
    frame(&mut model, 60_000.0);
    assert!(model.tick() < 10);
}

#[test]
fn play_on_a_finished_race_replays_it() {
    let mut model = Model::default();
    model.finish();
    model.toggle_play();
    assert_eq!((model.tick(), model.playback.is_playing()), (0, true));
}

#[test]
fn an_edit_keeps_the_tick_and_a_finished_race_stays_finished() {
    let mut model = case("open-field");
    model.seek(5);
    drag(&mut model, Tool::Wall, &[(2, 2)]);
    assert_eq!(model.tick(), 5);
    // The race is one tick long for a moment, as the goal passes over the start.
    drag(&mut model, Tool::Wall, &[(4, 7), (0, 0), (0, 7)]);
    assert_eq!(model.tick(), 5);

    model.seek(model.race.ticks());
    drag(&mut model, Tool::Wall, &[(0, 7), (4, 7)]);
    assert!(model.is_finished() && model.tick() == 39);
    model.set_algorithm(0, Algorithm::Dfs);
    assert!(model.is_finished());
}

#[test]
fn a_big_maze_is_solved_over_frames_and_in_lockstep() {
    let mut model = model_of(Generator::Caves.generate(300, 300, 1).unwrap());
    model.finish();
    let mut frames = 0;
    while model.is_busy() {
        for panel in 0..4 {
            let running = model.race.lane(panel).ended(model.tick()).is_none();
            assert!(!running || model.race.lane(panel).expanded(model.tick()) == model.tick());
        }
        frame(&mut model, 16.0);
        frames += 1;
    }
    assert!(frames > 3 && model.is_finished());
    assert!(model.playback.ticks_a_second(&model.race) > 5000.0);
}

#[test]
fn the_inspector_waits_for_frames_to_index_a_big_race() {
    let mut model = model_of(open_field(600, 600));
    model.finish();
    while !model.is_finished() {
        assert!(model.can_be_shown());
        frame(&mut model, 16.0);
    }
    let start = |model: &Model| speech::cell(model, model.maze().start());
    assert!(start(&model).ends_with("Still working on the race."));
    model.show_tab(Tab::Inspect);
    let mut frames = 0;
    while !model.can_be_shown() {
        assert!(model.is_busy());
        frame(&mut model, 16.0);
        frames += 1;
    }
    assert!(frames > 1 && start(&model).contains("BFS: expanded, g 0"));
}

#[test]
fn the_frame_that_draws_an_edit_of_a_huge_maze_does_not_solve() {
    let has_begun_after_an_edit = |side| {
        let mut model = model_of(open_field(side, side));
        settle(&mut model);
        drag(&mut model, Tool::Wall, &[(50, 90)]);
        frame(&mut model, 16.0);
        model.race.lane(0).trace().is_some()
    };
    assert!(has_begun_after_an_edit(200));
    assert!(!has_begun_after_an_edit(720));
}

#[test]
fn a_race_with_nobody_in_it_stops() {
    let mut model = model("panel 1: jps\npanel 2: jps\npanel 3: jps\npanel 4: jps\nS.G");
    model.toggle_play();
    frame(&mut model, 16.0);
    assert_eq!(
        (model.is_busy(), model.race.lane(0).status(0)),
        (false, Status::Unavailable)
    );
}
