use pathrace::engine::Movement;
use pathrace::formats::{Form, Meaning};

use super::*;
use crate::model::drafts::ReadAs;

pub const MAP: &str = include_str!("../../../tests/data/fixtures/yard.map");
pub const SCEN: &str = include_str!("../../../tests/data/fixtures/yard.map.scen");

#[test]
fn a_map_and_its_routes_open_together_or_in_either_order() {
    let (map, scen) = (|| file("yard.map", MAP), || file("yard.map.scen", SCEN));
    for batches in [
        vec![vec![scen(), map()]],
        vec![vec![map()], vec![scen()]],
        vec![vec![scen()], vec![map()]],
    ] {
        let model = Page::default();
        batches.iter().for_each(|files| _ = model.open(files));
        assert_eq!(
            (model.error(), model.rules().movement),
            (String::new(), Movement::Eight)
        );
        model.finish();
        model.pick_scenario(2);
        assert_eq!((model.maze().goal(), model.tick()), (Cell::new(4, 7), 0));
        assert_eq!(model.published_length(), "published 9.83 · ours 9.83 ✓");
    }
}

#[test]
fn odd_scenarios_are_reported_as_what_they_are() {
    let model = Page::default();
    model.open(&[file("yard.map", MAP), file("yard.map.scen", SCEN)]);
    model.pick_scenario(4);
    assert_eq!(
        model.published_length(),
        "published no path · ours no path ✓"
    );
    model.pick_scenario(5);
    assert!(model.error().starts_with("Scenario 5 has a blocked end"));
    model.pick_scenario(6);
    assert!(model.error().contains("from 1 to 5"));
    model.pick_scenario(2);
    model.set_movement(Movement::Four);
    assert_eq!(
        model.published_length(),
        "published 9.83 · ours 11 under another movement rule"
    );
}

#[test]
fn whatever_is_wrong_the_maze_stays() {
    for (files, message) in [
        (
            vec![file("a.txt", "S..\n.G")],
            "Could not open a.txt: line 2: ragged",
        ),
        (
            vec![file("park.txt", "S.G"), file("y.scen", SCEN)],
            "Could not open y.scen: line 2: the routes are for",
        ),
        (
            vec![file("y.scen", SCEN)],
            "Could not open y.scen: line 2: the routes are for",
        ),
        (
            vec![file("a.txt", "SG"), file("b.txt", "GS")],
            "Could not open b.txt: open one maze at a time",
        ),
    ] {
        let model = Page::default();
        model.open(&files);
        assert!(model.error().starts_with(message), "{}", model.error());
        assert_eq!(
            (model.can_undo(), setup(&model)),
            (false, setup(&Page::default()))
        );
    }
}

#[test]
fn a_renamed_map_of_the_right_size_takes_its_routes_with_a_notice() {
    let (map, scen) = (|| file("park.map", MAP), || file("y.scen", SCEN));
    for batches in [
        vec![vec![scen(), map()]],
        vec![vec![map()], vec![scen()]],
        vec![vec![scen()], vec![map()]],
    ] {
        let model = Page::default();
        batches.iter().for_each(|files| _ = model.open(files));
        assert_eq!(model.document().routes().len(), 5);
        assert!(model.notice().ends_with(
            "The .scen is used, since the size is right, although the routes are for “yard.map” (8×5), but this map is “park.map”."
        ));
    }
}

#[test]
fn water_is_the_ground_of_a_route_with_both_ends_on_it() {
    let map = "type octile\nheight 3\nwidth 3\nmap\nW.W\nW.W\nWWW\n";
    let scen = "version 1\n0 a.map 3 3 1 0 1 1 1\n0 a.map 3 3 0 0 2 0 6\n0 a.map 3 3 0 0 1 0 1\n";
    let model = Page::default();
    model.open(&[file("a.map", map), file("a.map.scen", scen)]);
    model.pick_scenario(2);
    assert_eq!(model.published_length(), "published 6 · ours 6 ✓");
    assert!(model.notice().contains("on water"));
    model.pick_scenario(3);
    assert!(model.error().contains("blocked end"));
    model.run_comparison();
    settle(&model);
    assert!(
        model
            .compare
            .read()
            .comparison()
            .unwrap()
            .status()
            .starts_with("2 of 2 routes done.")
    );
    assert!(model.open_compared(1) && !model.comparison_is_stale());
    assert_eq!(picture(&model), "#S#\n#G#\n###");
}

#[test]
fn undo_puts_the_scenario_number_back() {
    let model = Page::default();
    model.open(&[file("yard.map", MAP), file("yard.map.scen", SCEN)]);
    model.pick_scenario(2);
    model.undo();
    assert_eq!(
        (model.document().scenario(), model.maze().goal()),
        (1, Cell::new(1, 1))
    );
}

#[test]
fn a_picked_scenario_comes_into_view() {
    let model = model_of(open_field(100, 100));
    model.open(&[file(
        "a.scen",
        "version 1\n0 a.map 100 100 0 0 1 1 2\n0 a.map 100 100 99 99 98 0 99\n",
    )]);
    model.viewport.write().zoom_by(8.0, Some((0.0, 0.0)));
    model.pick_scenario(2);
    assert!(model.board().end_markers().iter().all(Option::is_some));
}

#[test]
fn a_stray_paste_replaces_nothing() {
    for stray in [
        "25",
        "3.5",
        "...",
        "s",
        "#",
        "25\n36",
        "2.5\n3.7",
        "0101",
        "10\n11",
        "...\n...",
        &"7\n".repeat(600),
        "",
        "hello",
        "2024-01-05",
    ] {
        let model = Page::default();
        model.open_stray_text(stray);
        assert!(!model.can_undo(), "{stray}");
        assert!(model.notice().len() + model.error().len() > 0, "{stray}");
    }
    for maze in [
        "S.G",
        "..#\n...",
        "[[0, 1, 0], [0, 0, 0]]",
        "....\n....\n....",
    ] {
        let model = Page::default();
        model.open_stray_text(maze);
        assert!(model.can_undo(), "{maze}");
    }
}

#[test]
fn unsettled_symbols_change_nothing_until_they_are_confirmed() {
    let model = Page::default();
    model.open_stray_text("SOOX\nOXOG");
    assert!(model.drafts.read().is_asking() && !model.can_undo());
    model.drafts.write().set_meaning("O", Meaning::Start);
    model.open_draft();
    assert!(
        model
            .drafts
            .read()
            .summary()
            .unwrap_err()
            .contains("a second start")
            && !model.can_undo()
    );
    model.drafts.write().set_meaning("O", "3".parse().unwrap());
    model.open_draft();
    assert_eq!(
        (picture(&model).as_str(), model.drafts.read().is_asking()),
        ("S33#\n3#3G", false)
    );
}

#[test]
fn a_matrix_is_one_step_from_its_inverse() {
    let model = Page::default();
    model.open_stray_text("[[0,1,1],[0,0,0]]");
    assert!(
        model.messages.read().offers().legend && model.drafts.read().can_invert(&model.document())
    );
    model.drafts.write().ask_again();
    model.drafts.write().invert();
    model.open_draft();
    assert_eq!(picture(&model), "#SG\n###");
    assert!(
        model
            .notice()
            .starts_with("Read as a 0/1 matrix: 0 is a wall, 1 is plain ground.")
    );
}

#[test]
fn only_rules_that_the_user_chose_carry_over_to_the_next_file() {
    let model = Page::default();
    model.open(&[file("yard.map", MAP)]);
    model.open(&[file("a.txt", "S.G")]);
    assert_eq!(model.movement(), Movement::Four);
    model.set_movement(Movement::EightCutting);
    model.open(&[file("b.txt", "moves: 4\npanel 1: dfs\nS.G")]);
    model.open(&[file("a.txt", "S.G")]);
    assert_eq!(
        (model.movement(), model.rules().panels),
        (Movement::EightCutting, Rules::default().panels)
    );
    assert!(
        model
            .notice()
            .ends_with("Your choice of movement (8-way, cutting corners) stays.")
    );
}

#[test]
fn waiting_routes_do_not_take_over_a_maze_of_the_users_own() {
    let model = Page::default();
    model.open(&[file("y.scen", SCEN)]);
    model.open(&[file("mine.txt", &open_field(5, 8).to_string())]);
    assert_eq!(
        (model.maze(), model.document().routes()),
        (open_field(5, 8), &[][..])
    );
}

#[test]
fn text_that_is_refused_or_taken_for_a_graph_can_still_be_read_as_a_grid() {
    let model = Page::default();
    model.open_stray_text("S.#\n.S.\n#.G");
    assert!(model.error().contains("a second start") && model.messages.read().offers().as_grid);
    model.drafts.write().ask_as_grid();
    model.drafts.write().set_meaning("S", Meaning::PLAIN);
    model.open_draft();
    assert_eq!(picture(&model), "S.#\n...\n#.G");

    model.open_stray_text("A B 1\nB C 1\nA C 2\nC D 1");
    assert!(model.drafts.read().graph().is_some());
    model.drafts.write().ask_as_grid();
    assert!(model.drafts.read().graph().is_none() && model.drafts.read().draft().is_some());
}

#[test]
fn a_drag_crops_whole_cells_of_a_text_whose_cells_are_wide() {
    let model = Page::default();
    model.open_stray_text("xxxxxxxx\nxx....xx\nxxxx..xx\nxx....xx\nxxxxxxxx");
    model.drafts.write().set_strides([1, 2]);
    model
        .drafts
        .write()
        .crop_to_cells([Cell::new(1, 1), Cell::new(3, 2)]);
    model.drafts.write().set_meaning("x", Meaning::WALL);
    model.open_draft();
    assert_eq!(picture(&model), "S.\n#.\n.G");
}

#[test]
fn an_endpoint_may_pass_over_a_wall_and_a_symbol_takes_over_from_it() {
    let model = Page::default();
    model.open_stray_text("XXXXX\nXoXoX\nXoooX\nXoXTX\nXXXXX");
    let place = |row, col| model.drafts.write().place(1, Cell::new(row, col));
    place(3, 2);
    assert!(model.drafts.read().summary().is_err());
    assert!(model.drafts.read().maze_without_ends().is_some());
    place(3, 1);
    assert_eq!(model.drafts.read().maze().unwrap().goal(), Cell::new(3, 1));
    model.drafts.write().place(0, Cell::new(1, 1));
    model.drafts.write().set_meaning("T", Meaning::Goal);
    assert_eq!(model.drafts.read().maze().unwrap().goal(), Cell::new(3, 3));
    model.drafts.write().invert();
    assert!(model.drafts.read().summary().is_ok());
}

#[test]
fn a_reading_that_does_not_fit_stays_chosen_and_cannot_open() {
    let model = Page::default();
    model.open_stray_text("XoX\nooo\nXoo");
    model.drafts.write().set_form(Form::WallCells);
    assert_eq!(model.drafts.read().read_as(), ReadAs::Maze(Form::WallCells));
    assert!(
        model
            .drafts
            .read()
            .summary()
            .is_err_and(|why| why.contains("no line holds"))
    );
    model.drafts.write().set_form(Form::Grid);
    assert!(model.drafts.read().summary().is_ok());
}
