//! What is saved opens unchanged, and nothing that is damaged opens as something else.

use crate::common::drafts;
use crate::common::*;
use base64::Engine;
use fastrand::Rng;
use pathrace::engine::*;
use pathrace::formats::{self, About, Content, Moment, Rules, Setup, link, text};

fn random_words(rng: &mut Rng) -> String {
    let pieces = [
        "mud",
        " ",
        "\n",
        "\r\n",
        ",",
        ";",
        "\t",
        "\"",
        "S..G",
        "moves: 8",
        "<b>",
        "é",
        "🙂",
        "#",
        "[",
        "=",
        "\u{0}",
        "\u{feff}",
        "```",
        "#pathrace1.AAAA",
        "\ntype octile\nheight 2\n",
        "0,arena.map,9,9,1,1,2,2,3",
    ];
    About::tidy(
        &(0..rng.usize(..6))
            .map(|_| pick(rng, &pieces))
            .collect::<String>(),
    )
}

fn random_setup(rng: &mut Rng) -> Setup {
    let mut setup = Setup::from(random_maze(rng, 12));
    setup.rules.movement = pick(rng, Movement::ALL);
    setup.rules.mud = Ground::mud(rng.u8(2..=9)).unwrap();
    for panel in &mut setup.rules.panels {
        let algorithm = pick(rng, Algorithm::ALL);
        *panel = random_settings(rng, algorithm);
    }
    setup.moment = pick(rng, &[Moment::Tick(0), Moment::Tick(123), Moment::End]);
    setup.about.title = random_words(rng);
    setup.about.question = random_words(rng);
    setup.about.note = random_words(rng);
    setup
}

fn open(saved: &str) -> Setup {
    let mut other_rules = Rules::default();
    other_rules.panels = [Algorithm::Dfs.into(); 4];
    match formats::read(saved.as_bytes(), &other_rules, &Default::default()) {
        Ok(Content::Setup(opened)) if opened.notices.is_empty() => opened.setup,
        other => panic!("{saved} gave {other:?}"),
    }
}

#[test]
fn saving_or_linking_and_then_opening_changes_nothing() {
    for seed in 0..3000 {
        let setup = random_setup(&mut Rng::with_seed(seed));
        assert_eq!(open(&text::write(&setup)), setup, "seed {seed}");
        assert_eq!(
            open(&link::write(&setup, &[], None).unwrap()),
            setup,
            "seed {seed}"
        );
    }
}

/// These two fixtures stand for what users have saved. They never change.
#[test]
fn version_1_still_opens_whole() {
    let setup = open(include_str!("../data/fixtures/version-1.txt"));
    assert_eq!(open(include_str!("../data/fixtures/version-1.link")), setup);
    assert_eq!(
        setup.world.maze().unwrap().grid(),
        maze("5..#.\n.29#.\nS...G").grid()
    );
    assert_eq!(
        (
            setup.world.maze().unwrap().start(),
            setup.world.maze().unwrap().goal()
        ),
        (Cell::new(0, 0), Cell::new(0, 4))
    );
    assert_eq!(setup.about.title, "Über <mud>");
    assert_eq!(setup.about.question, "Who wins?");
    assert_eq!(setup.about.note, "First line.\n\nThird line.");
    assert_eq!(
        (setup.rules.movement, setup.rules.mud.cost()),
        (Movement::EightCutting, 4)
    );
    assert_eq!(setup.moment, Moment::Tick(3));
    let [first, .., last] = setup.rules.panels;
    assert_eq!(first.algorithm, Algorithm::BidirectionalDijkstra);
    assert_eq!(
        (last.heuristic, last.weight.get(), last.ties),
        (Heuristic::Euclidean, 1.25, Ties::FirstQueued)
    );
}

#[test]
fn a_default_sized_random_maze_links_in_under_600_characters() {
    for seed in 0..200 {
        let mut setup = Setup::from(Generator::Scatter.generate(21, 41, seed).unwrap());
        setup.moment = Moment::Tick(480);
        assert!(link::write(&setup, &[], None).unwrap().len() < 600);
    }
}

#[test]
fn a_link_opens_from_an_address_and_after_mail_has_wrapped_it() {
    let setup = Setup::from(case("greedy-detour"));
    let code = link::write(&setup, &[], None).unwrap();
    assert_eq!(
        open(&format!(" https://example.org/race.html#{code}\n")),
        setup
    );
    assert_eq!(
        open(&format!(
            "<https://example.org/#{}\r\n{}>",
            &code[..30],
            &code[30..]
        )),
        setup
    );
}

#[test]
fn a_cut_or_damaged_link_is_always_refused() {
    let code = link::write(
        &Generator::Scatter.generate(21, 41, 1).unwrap().into(),
        &[],
        None,
    )
    .unwrap();
    for at in 0..code.len() {
        assert!(link::read(&code[..at]).is_err());
        assert!(link::read(&format!("{}{}", &code[..at], &code[at + 1..])).is_err());
        for other in ["A", "b", "7", "_"]
            .into_iter()
            .filter(|&it| it != &code[at..=at])
        {
            assert!(link::read(&format!("{}{other}{}", &code[..at], &code[at + 1..])).is_err());
        }
    }
}

#[test]
fn links_have_limits_in_both_directions() {
    let blank = |side| {
        Maze::placing(Grid::new(side, side).unwrap(), None, None)
            .unwrap()
            .into()
    };
    assert_eq!(
        open(&link::write(&blank(256), &[], None).unwrap()),
        blank(256)
    );
    assert_eq!(link::write(&blank(257), &[], None), None);

    let forged = |text: String| {
        let mut bytes = miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 6);
        bytes.extend(
            crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC)
                .checksum(&bytes)
                .to_be_bytes(),
        );
        let code = base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(bytes);
        link::read(&format!("pathrace1.{code}"))
            .unwrap_err()
            .to_string()
    };
    assert!(forged(".".repeat(1 << 20)).contains("limit for links"));
    assert!(forged(".".repeat(3000)).contains("2048 cells a side"));
}

#[test]
fn no_input_makes_a_reader_panic() {
    let samples = [
        include_str!("../data/fixtures/version-1.txt"),
        include_str!("../data/fixtures/version-1.link"),
        include_str!("../data/fixtures/yard.map"),
        include_str!("../data/fixtures/yard.map.scen"),
        "Title,,\nS,,#\n,,\n9,,G\n",
        "int m[2][2] = new int[2,2] {{0, 1}, // a\n {0, 0}};",
    ];
    let splinters = [
        "\n",
        "\r",
        ",",
        "\t",
        " ",
        ":",
        "é",
        "[",
        "]",
        "=",
        "\"",
        "#",
        ".",
        "0",
        "99999999999999999999",
        "-1",
        "S",
    ];
    let (mut read, mut refused) = (0, 0);
    for seed in 0..40_000 {
        let rng = &mut Rng::with_seed(seed);
        let mut bytes = pick(rng, &samples).as_bytes().to_vec();
        for _ in 0..rng.usize(1..5) {
            let from = rng.usize(..=bytes.len());
            let to = (from + pick(rng, &[0, 0, 1, 1, 5, 500])).min(bytes.len());
            let noise = [rng.u8(..)];
            let splinter = pick(rng, &splinters).as_bytes();
            bytes.splice(
                from..to,
                pick(rng, &[splinter, splinter, &noise, &[]])
                    .iter()
                    .copied(),
            );
        }
        match drafts::read(&bytes) {
            Ok(_) => read += 1,
            Err(_) => refused += 1,
        }
    }
    assert!(
        read > 1000 && refused > 1000,
        "{read} read, {refused} refused"
    );
}
