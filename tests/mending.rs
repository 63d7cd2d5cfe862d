//! Files that must be asked about, and the tools that mend a guess. Each file in `doubts/` stands for a kind.

mod common;

use std::fs;

use common::drawn;
use pathrace::engine::Cell;
use pathrace::formats::{self, Content, Draft, Error, ErrorKind, Form, Reading, Rules};

fn offer(text: &str) -> Result<Draft, Error> {
    match formats::read_or_offer(text, &Rules::default())? {
        Reading::Draft(draft) => Ok(*draft),
        other => panic!("{text}\n{other:?}"),
    }
}

fn sample(name: &str) -> String {
    fs::read_to_string(format!("tests/doubts/{name}")).unwrap()
}

fn is_asked(draft: &Draft) -> bool {
    draft.doubt().is_some() || !draft.questions().is_empty()
}

/// The browser decodes the pictures, so its tests have those.
#[test]
fn each_kind_gives_its_maze_or_asks_or_is_refused() {
    for row in sample("expected.tsv")
        .lines()
        .skip(1)
        .filter(|row| !row.contains(".png") && !row.contains(".bmp"))
    {
        let [name, how, expected, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        match offer(&sample(name)) {
            Err(error) => assert!(
                how == "refused"
                    && ["directions", "robot"]
                        .iter()
                        .any(|word| error.cause().contains(word)),
                "{name}: {error}"
            ),
            Ok(draft) => {
                assert!(
                    how == "either" || how == "asks" && is_asked(&draft),
                    "{name}"
                );
                assert!(
                    expected.is_empty() || drawn(&draft) == expected,
                    "{name}: {}",
                    drawn(&draft)
                );
            }
        }
    }
}

#[test]
fn scripts_get_a_notice_unless_the_result_is_absurd_or_the_rows_are_ragged() {
    let read = |name| formats::read(sample(name).as_bytes(), &Rules::default());
    for (name, words) in [
        ("two-mazes.txt", "2 grids"),
        ("adjacency.txt", "graph"),
        ("default-arguments.txt", "line 1"),
    ] {
        assert!(
            matches!(read(name), Ok(Content::Maze(opened)) if opened.notices.concat().contains(words)),
            "{name}"
        );
    }
    assert!(read("ones-are-floor.txt").is_err());
    assert_eq!(read("end-mark.txt").unwrap_err().kind(), ErrorKind::Ragged);
}

#[test]
fn each_grid_of_a_program_has_its_name_and_its_own_endpoints() {
    let mut draft = offer(&sample("two-mazes.txt")).unwrap();
    assert_eq!(
        draft.grids().take(2).collect::<Vec<_>>(),
        [("maze", 5, 6), ("grid", 2, 2)]
    );
    draft.choose_grid(1).unwrap();
    assert_eq!(drawn(&draft), "S./#G");
    let mut above = offer(
        "start = (0, 2)\na = [[0,0,0],[1,0,0],[0,0,0]]\nstart = (1, 0)\nb = [[0,1,0],[0,0,0]]",
    )
    .unwrap();
    assert_eq!(above.open().unwrap().setup.maze.start(), Cell::new(0, 2));
    above.choose_grid(1).unwrap();
    assert_eq!(above.open().unwrap().setup.maze.start(), Cell::new(1, 0));
    assert!(!is_asked(
        &offer("D = [(0,1),(1,0),(0,-1),(-1,0)]\nm = [[0,0,0],[1,0,0]]\nrun(m, (0,0), (1,2))")
            .unwrap()
    ));
}

#[test]
fn a_guess_is_mended_by_form_crop_and_placing() {
    let mut draft = offer("0 1\n1 1\n2 3").unwrap();
    draft.set_form(Form::WallCells).unwrap();
    draft.place_ends([Some(Cell::new(2, 0)), Some(Cell::new(0, 3))]);
    assert_eq!(drawn(&draft), ".#.G/.#../S..#");
    assert!(draft.set_form(Form::Rooms).is_err() && draft.form() == Form::WallCells);

    let mut short_row = offer("S..#\n.#..\n...\n...G").unwrap();
    assert_eq!(short_row.crop(), [0, 2, 0, 0]);
    short_row.set_crop([0; 4]).unwrap();
    assert_eq!(drawn(&short_row), "S..#/.#../..../...G");

    let mut two = offer("S.#\n...\n#.G\n\nS...\n.##.\n...G").unwrap();
    two.choose_grid(2).unwrap();
    assert_eq!(drawn(&two), "S.../.##./...G");
}

#[test]
fn no_choice_of_tools_panics() {
    let mut rng = fastrand::Rng::with_seed(3);
    for entry in fs::read_dir("tests/doubts")
        .unwrap()
        .chain(fs::read_dir("tests/opening").unwrap())
    {
        let text = fs::read_to_string(entry.unwrap().path()).unwrap_or_default();
        let Ok(Reading::Draft(mut draft)) = formats::read_or_offer(&text, &Rules::default()) else {
            continue;
        };
        for _ in 0..60 {
            let before = draft.clone();
            let forms = [
                Form::Grid,
                Form::Rooms,
                Form::OpenSides,
                Form::SideBits,
                Form::WallCells,
            ];
            let outcome = match rng.u8(..5) {
                0 => draft.set_crop([0; 4].map(|_| rng.usize(..4))),
                1 => draft.set_form(common::pick(&mut rng, &forms)),
                2 => draft.set_strides([0; 2].map(|_| rng.usize(..4))),
                3 => draft.set_size([0; 2].map(|_| common::pick(&mut rng, &[0, 12, 3000]))),
                _ => draft.choose_grid(rng.usize(..5)),
            };
            assert!(outcome.is_ok() || draft == before);
            assert!(
                draft
                    .open()
                    .map_or(true, |opened| opened.setup.maze.grid().rows()
                        == draft.table().rows())
            );
        }
    }
}

#[test]
fn refusals_name_their_cause() {
    let cause = |text: &str| offer(text).unwrap_err().cause().to_owned();
    assert!(cause(&format!("m = {}{}", "[".repeat(201), "]".repeat(201))).contains("200 deep"));
    assert!(cause("PK\u{3}\u{4}\0\0").contains("Excel"));
    assert_eq!(
        drawn(
            &offer(&format!(
                "S..\n.#.\n..G\n{}",
                "and so the story goes on\n".repeat(7000)
            ))
            .unwrap()
        ),
        "S../.#./..G"
    );
    assert_eq!(
        offer(&sample("dotted.lay"))
            .unwrap()
            .open()
            .unwrap()
            .setup
            .maze
            .goal(),
        Cell::new(4, 1)
    );
}

#[test]
fn endpoints_are_never_dropped_or_swapped_without_a_word() {
    let with = |ends: &str| offer(&format!("maze = [[0,0,0],[0,0,0],[0,1,0]]\n{ends}")).unwrap();
    let start = |draft: &Draft| draft.open().unwrap().setup.maze.start();
    assert_eq!(start(&with("start = {col: 2, row: 0}")), Cell::new(0, 2));
    assert!(
        with("start = {x: 2, y: 0}").has_open_axes() && is_asked(&with("start = {x: 2, y: 0}"))
    );
    assert!(is_asked(&with("start_row = 2")));
    assert_eq!(
        start(&offer("m = [[0,0,'G'],[0,0,0]]\nstart = (1, 0)").unwrap()),
        Cell::new(1, 0)
    );

    let mut cropped = with("start = (1, 1)");
    cropped.place_ends([None, Some(Cell::new(1, 2))]);
    cropped.set_crop([1, 0, 1, 0]).unwrap();
    assert_eq!(drawn(&cropped), "SG/#.");
}

fn choose(draft: &mut Draft, name: &str) {
    let nth = draft.grids().position(|grid| grid.0 == name);
    draft.choose_grid(nth.expect(name)).unwrap();
}

#[test]
fn a_number_for_each_room_gives_its_sides_in_any_order_of_bits() {
    for seed in 0..60 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let [rows, cols] = [rng.usize(6..12), rng.usize(6..12)];
        let cells = common::random_rooms(rng, [rows, cols]);
        let (mut bits, set_for, is_hex) =
            ([1, 2, 4, 8], common::pick(rng, &['#', '.']), rng.bool());
        rng.shuffle(&mut bits);
        let room = |row: usize, col: usize| {
            let sides = [(0, 1), (1, 0), (1, 2), (2, 1)]
                .map(|(down, right)| cells[2 * row + down][2 * col + right]);
            let number: u8 = (0..4)
                .filter(|&side| sides[side] == set_for)
                .map(|side| bits[side])
                .sum();
            if is_hex {
                format!("{number:X}")
            } else {
                format!("{number} ")
            }
        };
        let text: String = (0..rows)
            .map(|row| (0..cols).map(|col| room(row, col)).collect::<String>() + "\n")
            .collect();
        let mut draft = formats::read_as_grid(&text, &Rules::default()).expect(&text);
        if draft.table().rows() < rows {
            assert!(
                draft
                    .questions()
                    .iter()
                    .any(|it| it.to_string().contains("as wide as a row")),
                "{text}"
            );
            choose(&mut draft, "every line");
        }
        draft.set_form(Form::SideBits).expect(&text);
        assert_eq!(
            drawn(&draft).replace(['S', 'G'], "."),
            common::slashed(&cells),
            "{text}"
        );
    }
}

#[test]
fn wall_bits_are_found_where_only_the_outer_wall_has_some_of_them() {
    let mut draft = offer("D53\n956\nC57").unwrap();
    draft.set_form(Form::SideBits).unwrap();
    assert_eq!(
        drawn(&draft),
        "#######/#S....#/#####.#/#.....#/#.#####/#....G#/#######"
    );
}

#[test]
fn a_cell_may_be_several_characters_wide() {
    let mut draft = offer("########\n##....##\n####..##\n##....##\n########").unwrap();
    draft.set_strides([1, 2]).unwrap();
    assert_eq!(drawn(&draft), "####/#S.#/##.#/#.G#/####");
}

#[test]
fn a_list_of_walls_takes_a_size_and_either_order_and_names_a_line_that_it_skips() {
    let mut draft = offer("0 1\n1 1\n4 4 4\n0 2").unwrap();
    draft.set_form(Form::WallCells).unwrap();
    assert!(draft.questions()[0].to_string().starts_with("Line 3 "));
    draft.set_size([3, 4]).unwrap();
    assert_eq!(drawn(&draft), "S##./.#../...G");
    draft.swap_axes();
    assert_eq!(drawn(&draft), "S.../##../#..G");
}

#[test]
fn a_cell_in_code_may_be_a_path_or_an_item_of_a_list() {
    for (wall, floor) in [("Tile::Wall", "Tile::Floor"), ("KINDS[0]", "KINDS[1]")] {
        let draft = offer(&format!(
            "m = [[{floor}, {wall}, {floor}],\n[{floor}, {floor}, {wall}]]"
        ))
        .unwrap();
        let symbols = draft
            .table()
            .symbols()
            .iter()
            .map(|it| (it.text.as_str(), it.count));
        assert_eq!(symbols.collect::<Vec<_>>(), [(floor, 4), (wall, 2)]);
    }
}

#[test]
fn each_layer_of_a_tile_map_can_be_chosen() {
    let map = r#"{"width": 5, "layers": [
        {"data": [3,3,4,3,3,3,4,3,3,3,3,3,3,4,3,3,3,3,3,3]},
        {"data": [0,1,0,0,0,0,1,0,1,0,0,1,0,1,0,0,0,0,1,0]}]}"#;
    let mut draft = offer(map).unwrap();
    draft.choose_grid(1).unwrap();
    assert_eq!(drawn(&draft), "S#.../.#.#./.#.#./...#G");
}

#[test]
fn whatever_the_first_guess_every_word_and_every_character_are_on_offer() {
    let mut typeset = formats::read_as_grid(
        "S & . & X \\\\\n. & X & . \\\\\n. & . & G \\\\",
        &Rules::default(),
    )
    .unwrap();
    choose(&mut typeset, "every word");
    typeset.set_crop([0, 0, 0, 1]).unwrap();
    assert_eq!(drawn(&typeset), "S.#/.#./..G");

    let mut comment =
        formats::read_as_grid("//,S.#.,a\n//,.##.,b\n//,...G,c", &Rules::default()).unwrap();
    choose(&mut comment, "every character");
    comment.set_crop([0, 0, 3, 2]).unwrap();
    assert_eq!(drawn(&comment), "S.#./.##./...G");
}

#[test]
fn a_matrix_whose_floor_holds_together_only_when_inverted_is_asked_about() {
    let rat = "1 0 0 0\n1 1 1 1\n0 0 0 1\n1 1 1 1";
    assert!(is_asked(&offer(rat).unwrap()));
    assert!(is_asked(
        &offer("1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1").unwrap()
    ));
    assert!(formats::read(rat.as_bytes(), &Rules::default()).is_ok());
    assert!(!is_asked(&offer("0 0 1 0\n0 0 1 0\n0 0 1 0").unwrap()));
    assert!(!is_asked(
        &offer("0 1 1 1\n0 0 0 0\n1 1 1 0\n0 0 0 0").unwrap()
    ));
    assert!(!is_asked(
        &offer("1 1 1 1 1 1\n1 0 0 1 0 1\n1 0 0 1 0 1\n1 1 1 1 1 1").unwrap()
    ));
}

#[test]
fn two_blocks_are_one_maze_only_if_neither_has_both_endpoints() {
    assert!(is_asked(
        &offer("#####\n#S.G#\n#####\n\n#####\n#...#\n#####").unwrap()
    ));
    assert!(!is_asked(
        &offer("#####\n#S..#\n###.#\n\n#...#\n#G..#\n#####").unwrap()
    ));
}

#[test]
fn matlab_counts_its_endpoints_from_one() {
    let draft =
        offer("maze = [0 0 0 0; 0 0 1 0; 0 1 0 0];\nstart = [1, 1];\ngoal = [2, 2];").unwrap();
    assert_eq!(
        (drawn(&draft).as_str(), is_asked(&draft)),
        ("S.../.G#./.#..", true)
    );
}

#[test]
fn a_list_of_neighbours_is_neither_the_maze_nor_a_graph() {
    for sums in [
        "(x+1, y), (x-1, y), (x, y+1), (x, y-1)",
        "(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)",
    ] {
        let text = format!(
            "neighbors = [{sums}]\nobstacles = [(0, 1), (1, 1), (1, 2)]\nstart = (0, 0)\ngoal = (2, 2)"
        );
        assert_eq!(drawn(&offer(&text).unwrap()), "S#./.##/..G");
        let alone = formats::read_or_offer(&format!("neighbors = [{sums}]"), &Rules::default());
        assert!(!matches!(alone, Ok(Reading::Content(_))));
    }
}

#[test]
fn a_wall_that_is_no_cell_is_named_and_not_bent_into_one() {
    for odd in ["-1, 2", "2.5, 1"] {
        let draft = offer(&format!(
            "walls = [(0, 1),\n({odd}),\n(1, 1), (1, 0)]\nstart = (0, 0)\ngoal = (2, 2)"
        ))
        .unwrap();
        assert_eq!(drawn(&draft), "S#./##./..G");
        assert!(draft.questions()[0].to_string().starts_with("Line 2 "));
    }
}

#[test]
fn a_lone_column_takes_a_width_and_a_grid_takes_more_rows() {
    let mut column = formats::read_as_grid(
        "cells\n0\n1\n0\n0\n1\n0\n0\n0\n0\n1\n1\n0",
        &Rules::default(),
    )
    .unwrap();
    column.set_crop([0; 4]).unwrap();
    column.set_width(3).unwrap();
    assert_eq!(drawn(&column), "S#./.#./.../##G");

    let mut short = offer("int maze[3][3] = {{0, 1, 0}, {0, 1, 0}};").unwrap();
    short.set_size([3, 3]).unwrap();
    assert_eq!(drawn(&short), "S#./.#./..G");
}

#[test]
fn a_rooms_flags_may_be_words_and_may_stand_for_walls() {
    let room = |row, col, [n, e, w, s]: [bool; 4]| {
        format!(
            r#"{{"row": {row}, "col": {col}, "north": {n}, "east": {e}, "west": {w}, "south": {s}}},"#
        )
    };
    let rooms = [
        room(0, 0, [true, false, true, true]),
        room(0, 1, [true, true, false, false]),
        room(1, 0, [true, false, true, true]),
        room(1, 1, [false, true, false, true]),
    ];
    let mut draft =
        formats::read_as_grid(&format!("[\n{}\n]", rooms.join("\n")), &Rules::default()).unwrap();
    choose(&mut draft, "every word");
    draft.set_form(Form::OpenSides).unwrap();
    assert_eq!(drawn(&draft), "#####/#G..#/###.#/#..S#/#####");
}

#[test]
fn a_narrow_table_of_costs_stays_a_maze_unless_its_rows_are_in_order() {
    let costs = offer("9,1,4\n8,3,9\n1,7,4\n6,2,4\n7,4,8").unwrap();
    assert!(costs.doubt().is_none() && costs.questions()[0].is_about_a_graph());
    let edges = formats::read_or_offer("1,2,4\n1,3,9\n2,3,4\n2,4,4\n3,4,8", &Rules::default());
    assert!(matches!(
        edges,
        Ok(Reading::Content(Content::GraphDraft(_)))
    ));
}

#[test]
fn numbers_may_be_counted_from_one() {
    let mut program =
        offer("maze = {{0,0,0},{0,0,0},{1,0,0}}\nstart = {1, 1}\ngoal = {2, 2}").unwrap();
    assert!(is_asked(&program) && program.doubt().is_none());
    program.set_counts_from_one(true).unwrap();
    assert_eq!(drawn(&program), "S../.G./#..");

    let mut walls =
        offer("walls = [(1, 2), (2, 2), (2, 3)]\nstart = (1, 1)\ngoal = (3, 3)").unwrap();
    walls.set_counts_from_one(true).unwrap();
    assert_eq!(drawn(&walls), "S#./.##/..G");
    assert!(
        offer("walls = [(0, 2), (2, 2), (2, 3)]")
            .unwrap()
            .set_counts_from_one(true)
            .is_err()
    );
}

#[test]
fn endpoints_keep_their_cells_under_later_tools() {
    let mut draft =
        offer("maze = [[0,0,0],[0,1,0],[0,0,0]]\nstart = (2, 0)\ngoal = (2, 2)").unwrap();
    draft.swap_axes();
    draft.place_ends([None, Some(Cell::new(1, 0))]);
    draft.set_size([4, 3]).unwrap();
    assert_eq!(drawn(&draft), "..S/G#./.../...");

    let mut wide =
        offer("maze = [[0,0,0,0,1,1],[1,1,0,0,0,0]]\nstart = (0, 2)\ngoal = (1, 4)").unwrap();
    wide.set_strides([1, 2]).unwrap();
    assert_eq!(drawn(&wide), ".S#/#.G");
}

#[test]
fn endpoints_may_be_spread_over_several_lines() {
    for (start, goal) in [
        ("[\n1,\n0\n]", "[\n0,\n2\n]"),
        (
            "{\n\"row\": 1,\n\"col\": 0\n}",
            "{\n\"col\": 2,\n\"row\": 0\n}",
        ),
    ] {
        let text =
            format!("{{\n\"maze\": [[0,1,0],[0,0,0]],\n\"start\": {start},\n\"goal\": {goal}\n}}");
        assert_eq!(drawn(&offer(&text).unwrap()), ".#G/S..");
    }
}

#[test]
fn the_long_rows_of_a_list_are_no_grids_of_their_own() {
    let row = |nth: usize| {
        Vec::from_iter(
            (0..20).map(|col| u8::from(col % 4 == 1 && col % 7 != nth % 7 && nth % 2 == 1)),
        )
    };
    let draft = offer(&format!("maze = {:?}", Vec::from_iter((0..30).map(row)))).unwrap();
    assert_eq!((is_asked(&draft), draft.grids().count()), (false, 1));
}

#[test]
fn rooms_drawn_with_two_dashes_are_no_graph() {
    let rooms = "o--o--o--o\n|     |  |\no--o  o  o\n|        |\no--o--o--o";
    assert_eq!(
        drawn(&offer(rooms).unwrap()),
        "#######/#S..#.#/###.#.#/#....G#/#######"
    );
}
