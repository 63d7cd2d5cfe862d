//! Files that must be asked about, and the tools that mend a guess. Each file in `doubts/` stands for a kind.

use std::fs;

use pathrace::engine::Cell;
use pathrace::formats::{
    self, Content, Draft, Error, ErrorKind, Form, Picture, Reading, RobotMap, Rules,
};

fn offer(text: &str) -> Result<Draft, Error> {
    match formats::read_or_offer(text, &Rules::default())? {
        Reading::Draft(draft) => Ok(*draft),
        other => panic!("{text}\n{other:?}"),
    }
}

fn sample(name: &str) -> String {
    fs::read_to_string(format!("tests/doubts/{name}")).unwrap()
}

fn drawn(draft: &Draft) -> String {
    draft
        .open()
        .unwrap()
        .setup
        .maze
        .to_string()
        .trim()
        .replace('\n', "/")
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
    draft.place_start(Cell::new(2, 0));
    draft.place_goal(Cell::new(0, 3));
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
            let outcome = match rng.u8(..3) {
                0 => draft.set_crop([0; 4].map(|_| rng.usize(..4))),
                1 => draft.set_form(
                    *rng.choice(&[Form::Grid, Form::Rooms, Form::OpenSides, Form::WallCells])
                        .unwrap(),
                ),
                _ => draft.choose_grid(rng.usize(..3)),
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

fn picture(size: [usize; 2], grey: impl Fn(usize, usize) -> u8) -> Picture {
    let rgba: Vec<u8> = (0..size[0] * size[1])
        .map(|nth| grey(nth % size[0], nth / size[0]))
        .flat_map(|grey| [grey, grey, grey, 255])
        .collect();
    Picture::from_rgba(size[0], &rgba).unwrap()
}

#[test]
fn a_picture_gives_its_cells_at_any_pitch_with_or_without_gutters() {
    let mut rng = fastrand::Rng::with_seed(8);
    for _ in 0..40 {
        let (cols, rows, pitch, gutter) = (
            rng.usize(8..25),
            rng.usize(8..16),
            7.0 + rng.f64() * 12.0,
            rng.f64().round() * 0.07,
        );
        let is_wall: Vec<bool> = (0..rows * cols).map(|_| rng.u8(..5) < 2).collect();
        let found = picture(
            [cols, rows].map(|cells| (cells as f64 * pitch) as usize),
            |x, y| {
                let [x, y] = [x, y].map(|pixel| (pixel as f64 + 0.5) / pitch);
                let is_gutter = [x, y]
                    .iter()
                    .any(|at| (at.fract() - 0.5).abs() > 0.5 - gutter);
                if is_gutter || is_wall[y as usize * cols + x as usize] {
                    0
                } else {
                    255
                }
            },
        );
        let draft = found.draft(&Rules::default()).unwrap();
        let cells = (0..rows * cols).map(|nth| {
            draft
                .table()
                .get(Cell::new((nth / cols) as u16, (nth % cols) as u16))
                .map(|it| it.text == "dark")
        });
        assert_eq!(
            (draft.table().cols(), draft.table().rows()),
            (cols, rows),
            "{pitch} {gutter}"
        );
        assert_eq!(cells.flatten().collect::<Vec<_>>(), is_wall);
    }
}

#[test]
fn any_third_grey_is_unknown_and_a_robots_settings_decide() {
    let symbols = |picture: &Picture| {
        picture
            .draft(&Rules::default())
            .unwrap()
            .table()
            .symbols()
            .iter()
            .map(|it| it.text.clone())
            .collect::<Vec<_>>()
    };
    for grey in [128, 204, 205] {
        assert_eq!(
            symbols(&picture([4, 2], |x, _| [255, grey, 0, 255][x])),
            ["light", "unknown", "dark"]
        );
    }
    let negated = RobotMap::read(&sample("map.txt").replace("negate: 0", "negate: 1")).unwrap();
    assert_eq!(
        symbols(&negated.apply_to(&picture([4, 2], |x, _| [0, 100, 255, 0][x]))),
        ["light", "unknown", "dark"]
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
    cropped.place_goal(Cell::new(1, 2));
    cropped.set_crop([1, 0, 1, 0]).unwrap();
    assert_eq!(drawn(&cropped), "SG/#.");
}
