//! A lecturer's work stays, whatever is pressed.

use pathrace::engine::{Algorithm, Course, Generator, Ties};

use super::lecturing::{deck_of, titles};
use super::*;
use crate::model::lessons;
use crate::model::share::Share;

#[test]
fn work_that_is_left_behind_is_named_and_can_be_undone() {
    let changes: [fn(&Page); 2] = [Page::swap_ends, |model| {
        model.describe(Field::Title, "Mine")
    }];
    let leavings: [fn(&Page); 2] = [
        |model| model.open_lesson(&lessons::all()[0]),
        |model| {
            model.present();
            model.finish();
            (0..2).for_each(|_| model.go_forward());
        },
    ];
    for (change, leave) in changes
        .into_iter()
        .flat_map(|change| leavings.map(|leave| (change, leave)))
    {
        for is_in_deck in [true, false] {
            let model = deck_of(&["A", "B"]);
            model.open_from_deck(0);
            if !is_in_deck {
                model.generate(Generator::Rooms, 1);
            }
            change(&model);
            let work = model.document().setup(Moment::End);
            leave(&model);
            assert!(
                model.notice().contains("in the deck. Undo brings"),
                "{}",
                model.notice()
            );
            model.undo();
            assert_eq!(model.document().setup(Moment::End), work);
        }
    }
    let model = deck_of(&["A"]);
    model.open_lesson(&lessons::all()[0]);
    assert_eq!(model.notice(), "");
}

#[test]
fn undo_in_a_talk_goes_no_further_back_than_the_talk() {
    let model = deck_of(&["A", "B", "C"]);
    model.remove_from_deck(0);
    model.remove_from_deck(0);
    model.undo();
    let maze = model.maze();
    model.present();
    model.redo();
    model.swap_ends();
    (0..3).for_each(|_| model.undo());
    assert_eq!((titles(&model), model.maze()), ("BC".into(), maze.clone()));
    assert_eq!(model.notice(), "There is nothing to undo in this talk.");
    model.redo();
    assert_ne!(model.maze(), maze);
}

#[test]
fn a_deck_of_one_reopens_as_a_deck() {
    let (model, again) = (deck_of(&["A"]), Page::default());
    again.open(&[file("deck.txt", &model.save_deck())]);
    assert_eq!(
        (again.deck(), again.notice()),
        (model.deck(), "Opened a deck of 1 maze.".into())
    );
    let alone = Page::default();
    alone.open(&[file("maze.txt", &model.save())]);
    assert!(alone.deck().mazes().is_empty());
}

#[test]
fn clear_keeps_a_mazes_place_and_words() {
    let model = deck_of(&["A", "B"]);
    model.clear();
    model.update_in_deck();
    assert_eq!(
        (titles(&model), model.deck().place()),
        ("AB".into(), Some(1))
    );
    assert!(
        !model.deck().mazes()[1]
            .world
            .maze()
            .unwrap()
            .to_string()
            .contains('#')
    );
}

#[test]
fn a_deck_that_drops_out_of_the_address_for_its_words_says_so() {
    let model = model("S.G");
    model.describe(Field::Note, &"x".repeat(2000));
    let warned = (1..=40).find(|_| {
        model.add_to_deck();
        model.notice().contains("closing the tab would lose it")
    });
    assert_eq!(warned, Some(33));
    assert_eq!(
        model.editor.read().unsaved_work(),
        Some("Unsaved deck: too big for a link")
    );
    model.save_deck();
    assert!(!model.would_lose_work());
}

#[test]
fn a_deck_near_the_limit_can_be_reordered_and_cannot_grow() {
    let model = model_of(open_field(2040, 2040));
    (0..8).for_each(|_| model.add_to_deck());
    model.swap_in_deck(6);
    assert_eq!(
        (model.error(), model.deck().place()),
        (String::new(), Some(6))
    );
    model.add_to_deck();
    assert!(model.error().contains("32 MB") && model.deck().mazes().len() == 8);
}

#[test]
fn panels_come_back_as_they_were_and_a_course_keeps_their_own_settings() {
    let model = model("panel 3: dfs\npanel 4: astar ties=last-queued weight=2\nS.G");
    let rules = model.rules();
    model.set_panel_count(2);
    model.set_panel_count(4);
    assert_eq!(model.rules(), rules);
    model.set_panel_count(3);
    model.set_course(Course::Cs188);
    model.set_panel_count(4);
    let mut expected = Course::Cs188.adapt(rules.panels[3]);
    expected.ties = Ties::LastQueued;
    assert_eq!(
        model.rules().panels[2..],
        [Course::Cs188.adapt(Algorithm::Dfs), expected]
    );
    model.set_course(Course::Pathrace);
    assert_eq!(model.rules(), rules);
}

#[test]
fn practice_does_not_let_the_hidden_maze_be_changed() {
    let edits: [fn(&Page); 3] = [Page::clear, Page::swap_ends, |model| model.resize(5, 5)];
    let model = Page::default();
    model.start_practice(1);
    for edit in edits {
        edit(&model);
        assert!(model.notice().contains("Press Stop") && !model.can_undo());
    }
}

#[test]
fn dragging_the_goal_during_play_keeps_the_tick() {
    let model = model_of(open_field(15, 25));
    model.seek(100);
    model.toggle_play();
    model.pointer_down(mouse(centre(&model, (14, 24))), Press::Plain);
    for cell in [(0, 1), (14, 23)] {
        model.pointer_moved(mouse(centre(&model, cell)));
        frame(&model, 16.0);
    }
    model.pointer_up(1);
    assert!((100..104).contains(&model.tick()) && model.playback.read().is_playing());
}

#[test]
fn work_that_came_back_with_a_reload_is_named_too_but_a_lesson_is_not() {
    let model = model("S.G");
    let notice_after_reload = || {
        let reloaded = Page::at_address(&model.address());
        reloaded.open_lesson(&lessons::all()[1]);
        reloaded.notice()
    };
    assert!(notice_after_reload().ends_with("Undo brings it back."));
    model.open_lesson(&lessons::all()[0]);
    assert_eq!(notice_after_reload(), "");
}

#[test]
fn a_panels_own_ties_outlast_a_course_that_shares_them() {
    let model = model("panel 4: astar ties=first-queued\nS.G");
    let own = model.document().rules().panels;
    for course in [Course::Cs188, Course::Cs50, Course::default()] {
        model.run(|model| model.editor.write().set_course(course));
    }
    assert_eq!(model.document().rules().panels, own);
}

#[test]
fn turning_to_a_slide_changes_nothing_in_it() {
    let model = Page::default();
    let slides = [
        "h1: dx + dy\nS.G",
        "S..G",
        "h2: dx\npanel 4: astar heuristic=h2\nS.G",
        "mud: #\npanel 1: bfs heuristic=h1\nS...G",
        "S.G",
    ];
    let deck = slides.map(|slide| format!("pathrace: 3\n{slide}\n"));
    assert!(model.open(&[file("deck.txt", &deck.concat())]));
    for nth in [1, 2, 3, 4, 0, 4] {
        model.open_from_deck(nth);
        assert_eq!(model.world(), model.deck().mazes()[nth].world);
        assert_eq!(model.document().unkept_changes(), None);
        assert_eq!(model.notice(), "");
    }
}

#[test]
fn a_lone_exercise_is_shared_only_after_a_choice() {
    assert!(Share::without_asking(&model("S.G").document()).is_some());
    for words in ["question: Who wins?", "note: BFS does."] {
        let (model, other) = (model(&format!("{words}\nS.G")), Page::default());
        assert_eq!(Share::without_asking(&model.document()), None);
        let code = Share::default().code(&model.document(), Moment::End);
        other.open_stray_text(&code.unwrap());
        assert!(!other.is_finished() && other.document().about().note.is_empty());
    }
}

#[test]
fn a_deck_is_shared_only_as_far_as_was_chosen() {
    let model = deck_of(&["A", "B"]);
    assert_eq!(Share::without_asking(&model.document()), None);
    let received = |is_whole_deck, has_answers| {
        let (share, other) = (
            Share {
                is_whole_deck,
                has_answers,
            },
            Page::default(),
        );
        other.open_stray_text(&share.code(&model.document(), Moment::End).unwrap());
        let all = other.save() + &other.save_deck() + &share.text(&model.document());
        (titles(&other), all.contains("knows"), other.is_finished())
    };
    assert_eq!(received(false, false), (String::new(), false, false));
    assert_eq!(received(true, false), ("AB".into(), false, false));
    assert_eq!(received(true, true), ("AB".into(), true, true));

    model.open_lesson(&lessons::all()[0]);
    let other = Page::default();
    other.open_stray_text(
        &Share::default()
            .code(&model.document(), Moment::End)
            .unwrap(),
    );
    assert_eq!(other.card().unwrap().caution, "");
}
