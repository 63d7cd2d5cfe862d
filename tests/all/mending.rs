//! The tools with which a person mends a guess.

use std::fs;

use crate::common::drafts::{answer, draft_of, is_asked, offer, read, sample, topics};
use crate::common::drawn;
use pathrace::engine::{Cell, SpaceKind};
use pathrace::formats::{Content, Draft, Error, Form, Topic};

#[test]
fn each_grid_of_a_program_has_its_name_and_its_own_endpoints() {
    let mut draft = offer(sample("two-mazes.txt")).unwrap();
    assert_eq!(draft.choices().0[..2], ["maze (6×5)", "grid (2×2)"]);
    answer(&mut draft, |it| it.nth = Some(1)).unwrap();
    assert_eq!(drawn(&draft), "S./#G");
    let mut above = offer(
        "start = (0, 2)\na = [[0,0,0],[1,0,0],[0,0,0]]\nstart = (1, 0)\nb = [[0,1,0],[0,0,0]]",
    )
    .unwrap();
    assert_eq!(
        above.preview().unwrap().setup.world.maze().unwrap().start(),
        Cell::new(0, 2)
    );
    answer(&mut above, |it| it.nth = Some(1)).unwrap();
    assert_eq!(
        above.preview().unwrap().setup.world.maze().unwrap().start(),
        Cell::new(1, 0)
    );
    assert!(!is_asked(
        &offer("D = [(0,1),(1,0),(0,-1),(-1,0)]\nm = [[0,0,0],[1,0,0]]\nrun(m, (0,0), (1,2))")
            .unwrap()
    ));
}

#[test]
fn a_guess_is_mended_by_form_crop_and_placing() {
    let mut draft = offer("0 1\n1 1\n2 3").unwrap();
    answer(&mut draft, |it| it.form = Some(Form::WallCells)).unwrap();
    answer(&mut draft, |it| {
        it.set_cells([Some(Cell::new(2, 0)), Some(Cell::new(0, 3))])
    })
    .unwrap();
    assert_eq!(drawn(&draft), ".#.G/.#../S..#");
    assert!(
        answer(&mut draft, |it| it.form = Some(Form::Rooms)).is_err()
            && draft.maze().unwrap().form() == Form::WallCells
    );

    let mut short_row = offer("S..#\n.#..\n...\n...G").unwrap();
    assert_eq!(short_row.maze().unwrap().crop(), [0, 2, 0, 0]);
    answer(&mut short_row, |it| it.crop = Some([0; 4])).unwrap();
    assert_eq!(drawn(&short_row), "S..#/.#../..../...G");

    let mut two = offer("S.#\n...\n#.G\n\nS...\n.##.\n...G").unwrap();
    answer(&mut two, |it| it.nth = Some(2)).unwrap();
    assert_eq!(drawn(&two), "S.../.##./...G");
}

#[test]
fn no_choice_of_tools_panics() {
    let mut rng = fastrand::Rng::with_seed(3);
    for entry in fs::read_dir("tests/data/doubts")
        .unwrap()
        .chain(fs::read_dir("tests/data/opening").unwrap())
    {
        let text = fs::read_to_string(entry.unwrap().path()).unwrap_or_default();
        let Ok(Content::Draft(mut draft)) = read(&text) else {
            continue;
        };
        for _ in 0..60 {
            let forms = [
                Form::Grid,
                Form::Rooms,
                Form::OpenSides,
                Form::SideBits,
                Form::WallCells,
            ];
            let _ = answer(&mut draft, |it| match rng.u8(..5) {
                0 => it.crop = Some([0; 4].map(|_| rng.usize(..4))),
                1 => it.form = Some(crate::common::pick(&mut rng, &forms)),
                2 => it.cell = Some([0; 2].map(|_| rng.usize(..4))),
                3 => it.size = Some([0; 2].map(|_| crate::common::pick(&mut rng, &[0, 12, 3000]))),
                _ => it.nth = Some(rng.usize(..5)),
            });
            if let (Ok(opened), Some(maze)) = (draft.preview(), draft.maze()) {
                assert_eq!(
                    opened.setup.world.maze().unwrap().grid().rows(),
                    maze.table().rows()
                );
            }
        }
    }
}

#[test]
fn endpoints_are_never_dropped_or_swapped_without_a_word() {
    let with = |ends: &str| offer(format!("maze = [[0,0,0],[0,0,0],[0,1,0]]\n{ends}")).unwrap();
    let start = |draft: &Draft| draft.preview().unwrap().setup.world.maze().unwrap().start();
    assert_eq!(start(&with("start = {col: 2, row: 0}")), Cell::new(0, 2));
    assert!(topics(&with("start = {x: 2, y: 0}")) == [Topic::Axes]);
    assert!(is_asked(&with("start_row = 2")));
    assert_eq!(
        start(&offer("m = [[0,0,'G'],[0,0,0]]\nstart = (1, 0)").unwrap()),
        Cell::new(1, 0)
    );

    let mut cropped = with("start = (1, 1)");
    answer(&mut cropped, |it| {
        it.set_cells([None, Some(Cell::new(0, 1))])
    })
    .unwrap();
    answer(&mut cropped, |it| it.crop = Some([1, 0, 1, 0])).unwrap();
    assert_eq!(drawn(&cropped), "SG/#.");
}

fn as_grid(text: &str) -> Result<Draft, Error> {
    draft_of(text.as_bytes(), Some(SpaceKind::Maze))
}

fn choose(draft: &mut Draft, name: &str) {
    let nth = draft
        .choices()
        .0
        .iter()
        .position(|grid| grid.starts_with(name));
    answer(draft, |it| it.nth = Some(nth.expect(name))).unwrap();
}

#[test]
fn a_number_for_each_room_gives_its_sides_in_any_order_of_bits() {
    for seed in 0..60 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let [rows, cols] = [rng.usize(6..12), rng.usize(6..12)];
        let cells = crate::common::random_rooms(rng, [rows, cols]);
        let (mut bits, set_for, is_hex) = (
            [1, 2, 4, 8],
            crate::common::pick(rng, &['#', '.']),
            rng.bool(),
        );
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
        let mut draft = as_grid(&text).expect(&text);
        if draft.maze().unwrap().table().rows() < rows {
            assert!(topics(&draft).contains(&Topic::Which), "{text}");
            let whole = format!("({cols}×{rows})");
            let nth = draft.choices().0.iter().position(|it| it.ends_with(&whole));
            answer(&mut draft, |it| it.nth = nth).unwrap();
        }
        answer(&mut draft, |it| it.form = Some(Form::SideBits)).expect(&text);
        assert_eq!(
            drawn(&draft).replace(['S', 'G'], "."),
            crate::common::slashed(&cells),
            "{text}"
        );
    }
}

#[test]
fn wall_bits_are_found_where_only_the_outer_wall_has_some_of_them() {
    let mut draft = offer("D53\n956\nC57").unwrap();
    answer(&mut draft, |it| it.form = Some(Form::SideBits)).unwrap();
    assert_eq!(
        drawn(&draft),
        "#######/#S....#/#####.#/#.....#/#.#####/#....G#/#######"
    );
}

#[test]
fn a_cell_may_be_several_characters_wide() {
    let mut draft = offer("########\n##....##\n####..##\n##....##\n########").unwrap();
    answer(&mut draft, |it| it.cell = Some([1, 2])).unwrap();
    assert_eq!(drawn(&draft), "####/#S.#/##.#/#.G#/####");
}

#[test]
fn a_list_of_walls_takes_a_size_and_either_order_and_names_a_line_that_it_skips() {
    let mut draft = offer("0 1\n1 1\n4 4 4\n0 2").unwrap();
    answer(&mut draft, |it| it.form = Some(Form::WallCells)).unwrap();
    assert!(draft.questions()[0].to_string().starts_with("Line 3:"));
    answer(&mut draft, |it| it.size = Some([3, 4])).unwrap();
    assert_eq!(drawn(&draft), "S##./.#../...G");
    answer(&mut draft, |it| it.swap_axes = Some(true)).unwrap();
    assert_eq!(drawn(&draft), "S.../##../#..G");
}

#[test]
fn each_layer_of_a_tile_map_can_be_chosen() {
    let map = r#"{"width": 5, "layers": [
        {"data": [3,3,4,3,3,3,4,3,3,3,3,3,3,4,3,3,3,3,3,3]},
        {"data": [0,1,0,0,0,0,1,0,1,0,0,1,0,1,0,0,0,0,1,0]}]}"#;
    let mut draft = offer(map).unwrap();
    answer(&mut draft, |it| it.nth = Some(1)).unwrap();
    assert_eq!(drawn(&draft), "S#.../.#.#./.#.#./...#G");
}

#[test]
fn whatever_the_first_guess_every_word_and_every_character_are_on_offer() {
    let mut typeset = as_grid("S & . & X \\\\\n. & X & . \\\\\n. & . & G \\\\").unwrap();
    choose(&mut typeset, "every word");
    answer(&mut typeset, |it| it.crop = Some([0, 0, 0, 1])).unwrap();
    assert_eq!(drawn(&typeset), "S.#/.#./..G");

    let mut comment = as_grid("//,S.#.,a\n//,.##.,b\n//,...G,c").unwrap();
    choose(&mut comment, "every character");
    answer(&mut comment, |it| it.crop = Some([0, 0, 3, 2])).unwrap();
    assert_eq!(drawn(&comment), "S.#./.##./...G");
}

#[test]
fn a_lone_column_takes_a_width_and_a_grid_takes_more_rows() {
    let mut column = as_grid("cells\n0\n1\n0\n0\n1\n0\n0\n0\n0\n1\n1\n0").unwrap();
    answer(&mut column, |it| it.crop = Some([0; 4])).unwrap();
    answer(&mut column, |it| it.width = Some(3)).unwrap();
    assert_eq!(drawn(&column), "S#./.#./.../##G");

    let mut short = offer("int maze[3][3] = {{0, 1, 0}, {0, 1, 0}};").unwrap();
    answer(&mut short, |it| it.size = Some([3, 3])).unwrap();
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
    let mut draft = as_grid(&format!("[\n{}\n]", rooms.join("\n"))).unwrap();
    choose(&mut draft, "every word");
    answer(&mut draft, |it| it.form = Some(Form::OpenSides)).unwrap();
    assert_eq!(drawn(&draft), "#####/#G..#/###.#/#..S#/#####");
}

#[test]
fn numbers_may_be_counted_from_one() {
    let mut program =
        offer("maze = {{0,0,0},{0,0,0},{1,0,0}}\nstart = {1, 1}\ngoal = {2, 2}").unwrap();
    assert!(topics(&program) == [Topic::Counting]);
    answer(&mut program, |it| it.from_one = Some(true)).unwrap();
    assert_eq!(drawn(&program), "S../.G./#..");

    let mut walls =
        offer("walls = [(1, 2), (2, 2), (2, 3)]\nstart = (1, 1)\ngoal = (3, 3)").unwrap();
    answer(&mut walls, |it| it.from_one = Some(true)).unwrap();
    assert_eq!(drawn(&walls), "S#./.##/..G");
    assert!(
        answer(
            &mut offer("walls = [(0, 2), (2, 2), (2, 3)]").unwrap(),
            |it| it.from_one = Some(true)
        )
        .is_err()
    );
}

#[test]
fn endpoints_keep_their_cells_under_later_tools() {
    let mut draft =
        offer("maze = [[0,0,0],[0,1,0],[0,0,0]]\nstart = (2, 0)\ngoal = (2, 2)").unwrap();
    answer(&mut draft, |it| it.swap_axes = Some(true)).unwrap();
    answer(&mut draft, |it| it.set_cells([None, Some(Cell::new(1, 0))])).unwrap();
    answer(&mut draft, |it| it.size = Some([4, 3])).unwrap();
    assert_eq!(drawn(&draft), "..S/G#./.../...");

    let mut wide =
        offer("maze = [[0,0,0,0,1,1],[1,1,0,0,0,0]]\nstart = (0, 2)\ngoal = (1, 4)").unwrap();
    answer(&mut wide, |it| it.cell = Some([1, 2])).unwrap();
    assert_eq!(drawn(&wide), ".S#/#.G");
}
