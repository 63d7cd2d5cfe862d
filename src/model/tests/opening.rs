use pathrace::engine::Movement;

use super::*;
use crate::model::view::Tab;

pub const MAP: &str = include_str!("../../../tests/fixtures/yard.map");
pub const SCEN: &str = include_str!("../../../tests/fixtures/yard.map.scen");

#[test]
fn a_map_and_its_routes_open_together_or_in_either_order() {
    let (map, scen) = (|| file("yard.map", MAP), || file("yard.map.scen", SCEN));
    for batches in [
        vec![vec![scen(), map()]],
        vec![vec![map()], vec![scen()]],
        vec![vec![scen()], vec![map()]],
    ] {
        let mut model = Model::default();
        batches.iter().for_each(|files| model.open(files));
        assert_eq!(
            (model.error.as_str(), model.rules().movement),
            ("", Movement::Eight)
        );
        model.finish();
        model.pick_scenario(2);
        assert_eq!((model.maze().goal(), model.tick()), (Cell::new(4, 7), 0));
        assert_eq!(model.published_length(), "published 9.83 · ours 9.83 ✓");
    }
}

#[test]
fn odd_scenarios_are_reported_as_what_they_are() {
    let mut model = Model::default();
    model.open(&[file("yard.map", MAP), file("yard.map.scen", SCEN)]);
    model.pick_scenario(4);
    assert_eq!(
        model.published_length(),
        "published no path · ours no path ✓"
    );
    model.pick_scenario(5);
    assert!(model.error.starts_with("Scenario 5 has a blocked end"));
    model.pick_scenario(6);
    assert!(model.error.contains("from 1 to 5"));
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
            vec![file("park.map", MAP), file("y.scen", SCEN)],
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
        let mut model = Model::default();
        model.open(&files);
        assert!(model.error.starts_with(message), "{}", model.error);
        assert_eq!(
            (model.can_undo(), &model.setup),
            (false, &Model::default().setup)
        );
    }
}

#[test]
fn a_link_keeps_the_tick_and_a_file_starts_at_zero() {
    let mut model = Model::default();
    model.describe(|about| about.note = "Watch the mud.".into());
    model.seek(77);
    let reloaded = Model::at_address(&model.link().unwrap());
    assert_eq!(
        (&reloaded.setup, reloaded.can_undo(), reloaded.view.tab),
        (&model.setup, false, Tab::Learn)
    );
    let saved = model.save();
    model.open(&[file("a", &saved)]);
    assert_eq!((model.tick(), model.about()), (0, reloaded.about()));
}

#[test]
fn only_edits_that_no_link_can_hold_are_at_risk() {
    let mut model = Model::default();
    model.clear();
    assert!(!model.would_lose_edits());
    model.resize(300, 300);
    assert!(model.would_lose_edits() && model.link().is_none());
    model.save();
    assert!(!model.would_lose_edits());
}
