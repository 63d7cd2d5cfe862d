//! The user's work is never dropped silently.

use pathrace::engine::{Algorithm, Generator};

use super::*;
use crate::model::address::PageState;
use crate::model::lessons;
use crate::model::messages::Topic;
use crate::model::view::Tab;

#[test]
fn a_link_keeps_the_tick_and_a_file_starts_at_zero() {
    let model = Page::default();
    model.describe(Field::Note, "Watch the mud.");
    model.seek(77);
    let reloaded = Page::at_address(&model.address());
    assert_eq!(
        (
            setup(&reloaded),
            reloaded.can_undo(),
            reloaded.view.read().tab()
        ),
        (setup(&model), false, Tab::Learn)
    );
    let saved = model.save();
    model.open(&[file("a", &saved)]);
    assert_eq!(
        (model.tick(), model.document().about()),
        (0, reloaded.document().about())
    );
}

#[test]
fn only_work_that_no_link_or_file_holds_is_at_risk() {
    let big = open_field(300, 300).to_string();
    let at_risk = |model: &Page| model.would_lose_work();
    let model = Page::default();
    model.clear();
    assert!(!at_risk(&model));
    model.resize(300, 300);
    assert!(at_risk(&model) && model.document().link(Moment::End).is_none());
    model.save();
    assert!(!at_risk(&model));

    let changes: [fn(&Page); 3] = [
        |model| drag(model, Tool::Wall, &[(100, 100)]),
        |model| model.set_algorithm(0, Algorithm::Dfs),
        |model| model.describe(Field::Title, "Mine"),
    ];
    let leavings: [fn(&Page); 3] = [
        |model| model.open_lesson(&lessons::all()[0]),
        |model| model.open_stray_text("S.G"),
        |model| model.resize(20, 20),
    ];
    for (change, leave) in changes.into_iter().zip(leavings) {
        let model = Page::default();
        model.open(&[file("big.txt", &big)]);
        assert!(!at_risk(&model));
        change(&model);
        assert!(at_risk(&model));
        leave(&model);
        assert!(at_risk(&model), "it is still in the history");
        model.undo();
        model.save();
        leave(&model);
        assert!(!at_risk(&model));
    }

    let model = Page::default();
    model.open_stray_text(&big);
    assert!(at_risk(&model));
}

#[test]
fn words_do_not_go_without_a_word() {
    let wipes: [fn(&Page); 2] = [Page::clear, |model| model.generate(Generator::Rooms, 1)];
    for wipe in wipes {
        let model = Page::default();
        wipe(&model);
        assert_eq!(model.notice(), "");
        model.describe(Field::Title, "Mine");
        wipe(&model);
        assert!(model.notice().starts_with("The title and note went"));
        model.undo();
        assert_eq!(
            (model.document().about().title.as_str(), model.notice()),
            ("Mine", String::new())
        );
    }
}

#[test]
fn the_address_stands_still_during_play() {
    let model = Page::default();
    let state = || PageState::of(&model.editor.read(), &model.playback.read());
    model.toggle_play();
    let playing = state();
    (0..20).for_each(|_| frame(&model, 16.0));
    assert_eq!(state(), playing);
    model.toggle_play();
    assert_eq!(state().moment, Some(Moment::Tick(model.tick())));
    model.swap_ends();
    assert!(state().shares_entry_with(playing));
    model.clear();
    assert!(!state().shares_entry_with(playing));
}

#[test]
fn a_message_goes_with_its_cause() {
    let model = case("open-field");
    model.set_weight(3, 6.0);
    model.step(1);
    assert_eq!(model.error(), "A weight runs from 0 to 5.");
    model.set_weight(3, 1.0);
    assert_eq!(model.error(), "");

    let endings: [fn(&Page); 4] = [
        |model| model.step(1),
        |model| model.set_rival(0),
        |model| model.set_algorithm(3, Algorithm::Dfs),
        Page::toggle_play,
    ];
    for end in endings {
        model.find_disagreement();
        assert_ne!(model.notice(), "");
        end(&model);
        assert_eq!(model.notice(), "");
    }

    model.messages.write().note(Topic::Moment, "Code copied.");
    model.open(&[file("a.txt", "S..\n.G")]);
    assert!(model.notice().is_empty() && !model.error().is_empty());
}

#[test]
fn a_title_in_any_script_names_the_file() {
    let stem = |title: &str| model(&format!("title: {title}\nSG")).document().file_stem();
    assert_eq!(
        stem("第三回の授業で使う幅優先探索の迷路"),
        "第三回の授業で使う幅優先探索の迷路"
    );
    assert_eq!(
        [stem("Week 3: Ünter ../mud"), stem("?!")],
        ["week-3-ünter-mud", "pathrace"]
    );
}
