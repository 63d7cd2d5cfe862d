//! What a talk shows, and where its clicks lead.

use super::lecturing::deck_of;
use super::*;
use crate::analysis::explain::inspect;
use crate::model::view::Numbers;

/// The tick after each click, up to the one that shows the answer.
fn stops(model: &Page) -> Vec<usize> {
    let mut ticks = Vec::new();
    while !model.slide().is_answer {
        model.go_forward();
        while model.playback.read().is_playing() {
            frame(model, 100.0);
        }
        ticks.push(model.tick());
    }
    ticks
}

#[test]
fn a_short_race_goes_one_tick_a_click_both_ways() {
    let model = model("S..\n..G");
    model.present();
    assert_eq!(stops(&model), [1, 2, 3, 4, 5, 6, 6]);
    for tick in (0..=6).rev() {
        model.go_back();
        assert_eq!((model.tick(), model.slide().is_answer), (tick, false));
    }
}

#[test]
fn a_hidden_panel_is_no_stop() {
    let model = Page::default();
    model.present();
    model.toggle_enlarged(3);
    let [own, last] = [
        model.race.read().lane(3).ticks(usize::MAX),
        model.race.read().ticks(),
    ];
    assert_eq!(stops(&model), [own, last]);
    (0..2).for_each(|_| model.go_back());
    assert_eq!(model.tick(), 0);
}

#[test]
fn the_frontier_is_in_order_and_says_how_long_it_is() {
    let model = model("panel 2: dfs\n...\n.S.\n..G");
    let written = |panel, most| {
        let frontier = inspect::frontier(model.race.read().lane(panel), 1, most);
        let entries = frontier
            .entries
            .iter()
            .map(|(cell, number)| format!(" {cell}={number}").trim_end_matches('=').to_owned());
        format!(
            "{}:{} of {}",
            frontier.name,
            entries.collect::<String>(),
            frontier.size
        )
    };
    assert_eq!(written(0, 9), "Queue: 0,1 1,2 2,1 1,0 of 4");
    assert_eq!(written(1, 9), "Stack, top first: 1,0 2,1 1,2 0,1 of 4");
    assert_eq!(written(3, 3), "Frontier, by f: 1,2=2 2,1=2 0,1=4 of 4");
}

#[test]
fn the_lecturers_note_is_the_answer_once_it_is_in_the_deck_with_its_maze() {
    let keeps: [fn(&Page); 2] = [Page::update_in_deck, Page::add_to_deck];
    for keep in keeps {
        let model = deck_of(&["A"]);
        model.swap_ends();
        let reloaded = Page::at_address(&model.address());
        reloaded.finish();
        assert!(reloaded.card().unwrap().caution.contains("since this note"));
        keep(&model);
        model.present();
        stops(&model);
        assert_eq!(model.slide().words, "A knows.");
    }
}

#[test]
fn a_repainted_lesson_takes_its_false_note_nowhere() {
    let model = Page::default();
    model.open_lesson(lesson("Open field"));
    model.describe(Field::Title, "My own title");
    assert!(model.save().contains("242 cells"));
    drag(&model, Tool::Wall, &[(7, 12)]);
    model.add_to_deck();
    model.present();
    stops(&model);
    for text in [model.slide().words, model.save(), model.save_deck()] {
        assert!(!text.contains("242 cells"), "{text}");
    }
}

#[test]
fn numbers_that_a_board_cannot_show_are_explained() {
    let model = model("S..\n..G");
    model.view.write().show_numbers(Numbers::H);
    assert_eq!(
        model.board().overlay_hint(),
        "BFS and Dijkstra use no h, so their boards show none."
    );
    model.toggle_enlarged(3);
    assert_eq!(model.board().overlay_hint(), "");
}

#[test]
fn the_frontier_makes_way_for_the_answer_and_a_withheld_note_is_explained() {
    let model = model("note: Mine\n...\n.S.\n..G");
    model.present();
    assert!(model.board().shows_frontier());
    model.swap_ends();
    model.finish();
    model.go_forward();
    assert!(!model.board().shows_frontier());
    let slide = crate::model::present::Slide::new(model.card(), &model.board(), model.tick());
    assert_eq!(
        slide.caution,
        "The race has been changed, so the note is left out."
    );
}
