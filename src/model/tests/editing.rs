use pathrace::engine::{Algorithm, Generator, Ground};

use super::*;
use crate::model::history::MAX_BYTES;

#[test]
fn a_fast_stroke_leaves_no_gap_and_is_one_step() {
    let mut model = model("S....\n.....\n....G");
    drag(&mut model, Tool::Wall, &[(0, 3), (2, 1)]);
    assert_eq!(picture(&model), "S..#.\n..##.\n.##.G");
    model.undo();
    assert_eq!(
        (picture(&model).contains('#'), model.can_undo()),
        (false, false)
    );
    model.redo();
    assert_eq!(picture(&model), "S..#.\n..##.\n.##.G");
}

#[test]
fn walls_spare_the_endpoints_and_endpoints_spare_the_ground() {
    let mut model = model(".S.G.\n.5...");
    drag(&mut model, Tool::Wall, &[(0, 0), (0, 4)]);
    assert_eq!(picture(&model), "#S#G#\n.5...");
    drag(&mut model, Tool::Wall, &[(0, 1), (1, 1)]);
    assert_eq!(model.maze().grid().get(model.maze().start()).cost(), 5);
    drag(&mut model, Tool::Wall, &[(1, 1), (1, 2), (0, 2)]);
    assert_eq!(picture(&model), "#.#G#\n.5S..");
}

#[test]
fn a_stroke_that_changes_nothing_or_is_cancelled_leaves_no_step() {
    let mut model = model("S..G");
    drag(&mut model, Tool::Erase, &[(0, 1), (0, 2)]);
    model.press(model.viewport.centre_of(Cell::new(0, 1)), Tool::Wall);
    model.cancel_stroke();
    assert_eq!(
        (picture(&model).as_str(), model.can_undo()),
        ("S..G", false)
    );
}

#[test]
fn the_keyboard_paints_and_moves_the_endpoints() {
    let mut model = model("S...\n...G");
    model.set_mud(Ground::mud(4).unwrap());
    model.pick_tool(Tool::Mud);
    model.move_cursor(0, 1, false);
    model.move_cursor(0, 1, true);
    model.move_cursor(0, 10, true);
    model.move_cursor(1, -3, false);
    model.goal_at_cursor();
    assert_eq!(picture(&model), "S444\nG...");
    assert_eq!(model.spoken, "Row 1, column 0: goal, plain.");
    model.undo();
    model.undo();
    assert_eq!(picture(&model), "S...\n...G");
}

#[test]
fn every_whole_change_can_be_undone_and_redone() {
    let changes: [fn(&mut Model); 5] = [
        Model::clear,
        Model::swap_ends,
        |model| model.generate(Generator::Caves, 1),
        |model| model.resize(3, 4),
        |model| model.open(&[file("a.txt", "title: Other\nmoves: 8\nSG")]),
    ];
    for change in changes {
        let mut model = Model::default();
        let before = model.setup.clone();
        change(&mut model);
        let after = model.setup.clone();
        assert_ne!(after, before);
        model.undo();
        assert_eq!(model.setup, before);
        model.redo();
        assert_eq!(model.setup, after);
    }
}

#[test]
fn undoing_a_clear_keeps_a_line_up_chosen_since() {
    let mut model = Model::default();
    model.clear();
    model.set_algorithm(0, Algorithm::Dfs);
    model.undo();
    assert_eq!(model.rules().panels[0].algorithm, Algorithm::Dfs);
}

#[test]
fn history_forgets_the_oldest_steps_past_its_bound() {
    let mut model = Model::default();
    model.resize(1024, 1024);
    (0..40).for_each(|_| model.clear());
    assert!(model.history.bytes() <= MAX_BYTES);
    assert!((10..40).contains(&model.history.undo.len()));
}

#[test]
fn a_size_out_of_range_is_refused() {
    let mut model = model("S.G");
    model.resize(2049, 3);
    assert_eq!(picture(&model), "S.G");
    assert!(model.error.contains("1 to 2048"));
}

#[test]
fn zooming_keeps_the_cell_under_the_pointer_and_panning_stops_at_the_edge() {
    let mut model = Model::new(Generator::Rooms.generate(200, 400, 1).unwrap().into());
    let point = model.viewport.centre_of(Cell::new(60, 90));
    model.viewport.zoom_by(12.0, Some(point));
    assert_eq!(model.viewport.cell_at(point), Some(Cell::new(60, 90)));
    model.viewport.pan((1e6, 1e6));
    assert_eq!(model.viewport.cell_at((1.0, 1.0)), Some(Cell::new(0, 0)));
    model.viewport.reveal(Cell::new(199, 399));
    assert!(model.window().contains(Cell::new(199, 399)));
}
