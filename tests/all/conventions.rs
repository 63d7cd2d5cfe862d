//! The counts that other courses' conventions give, and how those settings travel in maze text.

use std::fs::read_to_string;

use pathrace::engine::*;
use pathrace::formats::{Deck, ErrorKind, Rules, Setup, link, text};

fn rules(header: &str) -> Rules {
    crate::common::drafts::open(format!("{header}\nS.G"))
        .unwrap()
        .setup
        .rules
}

#[test]
fn every_setting_and_course_gives_its_expected_counts() {
    let table = read_to_string("tests/data/conventions/expected.tsv").unwrap();
    let mut checked = 0;
    for line in table.lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let maze: Maze = read_to_string(format!("tests/data/conventions/{}", fields[0]))
            .unwrap()
            .parse()
            .unwrap();
        let rules = rules(&format!("course: {}\npanel 1: {}", fields[1], fields[2]));
        let mut search = Search::new(maze.problem(rules.movement), rules.panels[0]).unwrap();
        search.by_ref().for_each(drop);
        let path = search.path().unwrap();
        let ours = format!("{}\t{}\t{}", search.expanded(), path.steps(), path.cost());
        assert_eq!(ours, fields[3..].join("\t"), "{line}");
        checked += 1;
    }
    assert!(checked >= 96);
}

#[test]
fn a_panels_own_setting_wins_over_the_course_on_whichever_line() {
    let own = "panel 4: astar goal=expanded";
    let both = rules(&format!("{own}\nCourse: CS 188"));
    assert_eq!(both, rules(&format!("course: cs188\n{own}")));
    assert_eq!(
        both.panels[3].to_string(),
        "astar order=udrl ties=first-queued"
    );
    assert_eq!(both.panels[0].to_string(), "bfs order=udrl goal=uncounted");
}

#[test]
fn the_cost_of_a_diagonal_may_come_before_the_moves() {
    assert_eq!(
        rules("diagonal: 1\nmoves: 8-any").movement,
        Movement::KingAny
    );
    assert_eq!(rules("moves: 8\ndiagonal: 1").movement, Movement::King);
    assert_eq!(
        Heuristic::Automatic.under(Movement::King),
        Heuristic::Chebyshev
    );
}

#[test]
fn only_the_widest_rule_passes_between_two_walls() {
    let maze: Maze = "S#\n#G".parse().unwrap();
    let cost = |movement| maze.cheapest_path(movement).map(|it| it.cost());
    assert_eq!(cost(Movement::EightCutting), None);
    assert_eq!(cost(Movement::EightAny), Some(2f64.sqrt()));
    assert_eq!(cost(Movement::KingAny), Some(1.0));
}

#[test]
fn a_saved_deck_and_its_link_open_whole() {
    let deck: Deck = read_to_string("tests/data/fixtures/version-2-deck.txt")
        .unwrap()
        .parse()
        .unwrap();
    let linked =
        link::read(&read_to_string("tests/data/fixtures/version-2-deck.link").unwrap()).unwrap();
    assert_eq!(
        (&linked.setups, &linked.on_show, linked.place),
        (&deck.setups, &deck.setups[1], Some(1))
    );
    assert_eq!(
        deck.setups[0].world.maze().unwrap().to_string(),
        "S9G\n...\n"
    );
    let rules = deck.setups[1].rules;
    assert_eq!(
        rules
            .racing()
            .map(|it| rules.panels[it].to_string())
            .collect::<Vec<_>>(),
        ["bfs", "iddfs"]
    );
}

#[test]
fn version_2_is_written_only_for_what_version_1_lacks() {
    let version = |header: &str| {
        let mut setup = Setup::from("S.G".parse::<Maze>().unwrap());
        setup.rules = rules(header);
        text::write(&setup).lines().next().unwrap().to_owned()
    };
    for old in [
        "moves: 8-cut",
        "course: pathrace",
        "panel 1: jps weight=2 ties=first-queued",
        "panel 1: bfs order=urdl",
    ] {
        assert_eq!(version(old), "pathrace: 1", "{old}");
    }
    for new in [
        "moves: 8-any",
        "moves: 8\ndiagonal: 1",
        "course: cs50",
        "panel 1: bfs order=udlr",
        "panel 1: astar ties=row-column",
        "panel 1: dfs stack=again",
        "panel 1: bfs goal=queued",
        "panel 1: astar reopen=yes",
    ] {
        assert_eq!(version(new), "pathrace: 2", "{new}");
    }
}

#[test]
fn a_wrong_setting_is_refused_and_a_title_about_a_course_is_a_title() {
    for bad in [
        "course: cs189",
        "diagonal: 2",
        "panel 1: bfs order=uudl",
        "panel 1: astar reopen=maybe",
    ] {
        let error = crate::common::drafts::open(format!("{bad}\nS.G")).unwrap_err();
        assert_eq!((error.kind(), error.line()), (ErrorKind::Setting, Some(1)));
    }
    let opened = crate::common::drafts::open("Course: Algorithms 2\nS.G").unwrap();
    assert_eq!(opened.setup.about.title, "Course: Algorithms 2");
}

#[test]
fn version_2_opens_whole_from_its_file_and_its_link() {
    let saved = read_to_string("tests/data/fixtures/version-2.txt").unwrap();
    let setup = crate::common::drafts::open(&saved).unwrap().setup;
    assert_eq!(
        (setup.rules.course, setup.rules.movement),
        (Course::Cs188, Movement::KingAny)
    );
    assert_eq!(
        setup.rules.panels.map(|it| it.to_string()),
        [
            "dfs order=ldru stack=recursive goal=uncounted",
            "dijkstra order=udrl goal=uncounted",
            "greedy order=udrl ties=column-row goal=queued",
            "astar weight=2.50 order=udrl ties=last-queued reopen=yes",
        ]
    );
    assert_eq!(text::write(&setup), saved);
    assert_eq!(
        link::read(&read_to_string("tests/data/fixtures/version-2.link").unwrap())
            .unwrap()
            .on_show,
        setup
    );
}
