use pathrace::engine::{Algorithm, Generator, Ground, Movement};

use super::*;

#[test]
fn a_fast_stroke_leaves_no_gap_and_is_one_step() {
    let model = model("S....\n.....\n....G");
    drag(&model, Tool::Wall, &[(0, 3), (2, 1)]);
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
    let model = model(".S.G.\n.5...");
    drag(&model, Tool::Wall, &[(0, 0), (0, 4)]);
    assert_eq!(picture(&model), "#S#G#\n.5...");
    drag(&model, Tool::Wall, &[(0, 1), (1, 1)]);
    assert_eq!(model.maze().grid().get(model.maze().start()).cost(), 5);
    drag(&model, Tool::Wall, &[(1, 1), (1, 2), (0, 2)]);
    assert_eq!(picture(&model), "#.#G#\n.5S..");
}

#[test]
fn a_stroke_that_changes_nothing_or_is_cancelled_leaves_no_step() {
    let model = model("S..G");
    drag(&model, Tool::Erase, &[(0, 1), (0, 2)]);
    model.pick_tool(Tool::Wall);
    model.pointer_down(mouse(centre(&model, (0, 1))), Press::Plain);
    model.pointer_cancelled(1);
    assert_eq!(
        (picture(&model).as_str(), model.can_undo()),
        ("S..G", false)
    );
}

#[test]
fn the_keyboard_paints_and_moves_the_endpoints() {
    let model = model("S...\n...G");
    model.set_mud(Ground::mud(4).unwrap());
    model.pick_tool(Tool::Mud);
    model.move_cursor(0, 1, false);
    model.move_cursor(0, 1, true);
    model.move_cursor(0, 10, true);
    model.move_cursor(1, -3, false);
    model.goal_at_cursor();
    assert_eq!(picture(&model), "S444\nG...");
    assert_eq!(model.spoken(), "Row 1, column 0: goal, plain.");
    model.undo();
    model.undo();
    assert_eq!(picture(&model), "S...\n...G");
}

#[test]
fn every_change_is_one_step_that_can_be_undone_and_redone() {
    let changes: [fn(&Page); 12] = [
        Page::clear,
        Page::swap_ends,
        |model| model.generate(Generator::Caves, 1),
        |model| model.resize(3, 4),
        |model| _ = model.open(&[file("a.txt", "title: Other\nmoves: 8\nSG")]),
        |model| model.set_algorithm(0, Algorithm::Dfs),
        |model| model.set_movement(Movement::Eight),
        |model| model.set_weight(3, 2.0),
        |model| (2..6).for_each(|cost| model.set_mud(Ground::mud(cost).unwrap())),
        |model| {
            ["N", "No", "Note"]
                .iter()
                .for_each(|it| model.describe(Field::Note, it))
        },
        |model| model.open_lesson(&crate::model::lessons::all()[0]),
        |model| drag(model, Tool::Mud, &[(0, 0), (9, 9), (20, 3)]),
    ];
    for change in changes {
        let model = Page::default();
        model.seek(30);
        let before = setup(&model);
        change(&model);
        let after = setup(&model);
        assert_ne!(after, before);
        model.undo();
        assert_eq!((setup(&model), model.can_undo()), (before, false));
        model.redo();
        assert_eq!(setup(&model), after);
    }
}

#[test]
fn undo_takes_back_the_latest_change_alone() {
    let model = Page::default();
    model.resize(21, 30);
    model.describe(Field::Note, "Mind the mud.");
    model.set_algorithm(0, Algorithm::Dfs);
    let state = |model: &Page| {
        let has_note = !model.document().about().note.is_empty();
        (
            model.maze().grid().cols(),
            has_note,
            model.rules().panels[0].algorithm,
        )
    };
    for (expected, said) in [
        ((30, true, Algorithm::Bfs), "Undid the change of search."),
        ((30, false, Algorithm::Bfs), "Undid the note."),
        ((41, false, Algorithm::Bfs), "Undid the new size."),
        ((41, false, Algorithm::Bfs), "Nothing to undo."),
    ] {
        model.undo();
        assert_eq!((state(&model), model.spoken()), (expected, said.into()));
    }
}

#[test]
fn undo_returns_to_the_tick_that_an_edit_cut_short() {
    let model = Page::default();
    let (start, goal) = (model.maze().start(), model.maze().goal());
    let (near, far) = ((start.row, start.col), (goal.row, goal.col));
    model.seek(100);
    drag(&model, Tool::Wall, &[far, near]);
    assert!(model.is_finished());
    drag(&model, Tool::Wall, &[near, far]);
    assert!(model.is_finished() && model.tick() > 100);
    model.undo();
    model.undo();
    assert_eq!(model.tick(), 100);
}

#[test]
fn a_stroke_on_a_huge_maze_costs_only_its_cells() {
    let model = model_of(open_field(1024, 1024));
    (1..30).for_each(|row| drag(&model, Tool::Wall, &[(row * 30, 100), (row * 30, 200)]));
    let (steps, bytes) = model.editor.read().history_size();
    assert!(steps == 29 && bytes < 100_000);
    (0..29).for_each(|_| model.undo());
    assert_eq!(model.maze(), open_field(1024, 1024));
}

#[test]
fn the_seed_is_the_mazes_own() {
    let model = Page::default();
    assert_eq!(model.document().generated(), Some((Generator::Scatter, 39)));
    model.generate(Generator::Caves, 7);
    model.clear();
    assert_eq!(model.document().generated(), None);
    model.undo();
    assert_eq!(model.document().generated(), Some((Generator::Caves, 7)));
}

#[test]
fn history_forgets_the_oldest_steps_past_its_bound() {
    let model = Page::default();
    model.resize(1024, 1024);
    (0..20).for_each(|seed| model.generate(Generator::Loops, seed));
    let (steps, bytes) = model.editor.read().history_size();
    assert!(bytes <= 24 * 1024 * 1024 && (10..40).contains(&steps));
    assert!(model.notice().starts_with("Undo no longer reaches"));
}

#[test]
fn a_size_out_of_range_is_refused() {
    let model = model("S.G");
    model.resize(2049, 3);
    assert_eq!(picture(&model), "S.G");
    assert!(model.error().contains("1 to 2048"));
}

#[test]
fn zooming_keeps_the_cell_under_the_pointer_and_panning_stops_at_the_edge() {
    let model = model_of(Generator::Rooms.generate(200, 400, 1).unwrap());
    let point = model.viewport.read().centre_of(Cell::new(60, 90));
    model.viewport.write().zoom_by(12.0, Some(point));
    assert_eq!(
        model.viewport.read().cell_at(point),
        Some(Cell::new(60, 90))
    );
    model.viewport.write().pan((1e6, 1e6));
    assert_eq!(
        model.viewport.read().cell_at((1.0, 1.0)),
        Some(Cell::new(0, 0))
    );
    model.viewport.write().reveal(Cell::new(199, 399));
    assert!(model.board().window().contains(Cell::new(199, 399)));
}

#[test]
fn redo_returns_to_the_tick_at_which_its_step_was_undone() {
    let model = Page::default();
    model.open(&[
        file("yard.map", opening::MAP),
        file("yard.map.scen", opening::SCEN),
    ]);
    model.pick_scenario(2);
    model.undo();
    model.seek(1);
    model.redo();
    assert_eq!(model.tick(), 0);
}
