//! Pictures of mazes, drawn here from seeds so that every cell is known.

use crate::common::drawn;
use pathrace::engine::Cell;
use pathrace::formats::{Form, Meaning, Picture, RobotMap, Rules};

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
                .maze()
                .unwrap()
                .table()
                .get(Cell::new((nth / cols) as u16, (nth % cols) as u16))
                .map(|it| it.text == "dark")
        });
        assert_eq!(
            (
                draft.maze().unwrap().table().cols(),
                draft.maze().unwrap().table().rows()
            ),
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
            .maze()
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
    let negated =
        RobotMap::read(&include_str!("../data/doubts/map.txt").replace("negate: 0", "negate: 1"))
            .unwrap();
    assert_eq!(
        symbols(&negated.apply_to(&picture([4, 2], |x, _| [0, 100, 255, 0][x]))),
        ["light", "unknown", "dark"]
    );
}

/// The walls of a picture as it would open, with a slash between the rows.
fn walls(picture: &Picture) -> String {
    drawn(&picture.draft(&Rules::default()).unwrap()).replace(['S', 'G'], ".")
}

#[test]
fn thin_lines_between_rooms_become_cells() {
    for seed in 0..20 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let (rooms, pitch) = (
            [rng.usize(6..14), rng.usize(6..14)],
            12.0 + rng.f64() * 20.0,
        );
        let cells = crate::common::random_rooms(rng, rooms);
        let [down, across] = rooms.map(|count| (count as f64 * pitch) as usize + 2);
        let mut found = picture([across, down], |x, y| {
            let [col, row] = [x, y].map(|pixel| {
                let room = (pixel as f64 / pitch) as usize;
                2 * room + usize::from(pixel as f64 - room as f64 * pitch >= 2.0)
            });
            let is_wall = cells.get(row).and_then(|cells| cells.get(col)) != Some(&'.');
            if is_wall { 0 } else { 255 }
        });
        found.set_form(Form::Rooms);
        assert_eq!(found.cell_counts(), [rooms[1], rooms[0]], "seed {seed}");
        assert_eq!(walls(&found), crate::common::slashed(&cells), "seed {seed}");
    }
}

#[test]
fn a_light_outer_wall_is_no_margin_once_the_walls_are_said_to_be_light() {
    let cells = crate::common::random_rooms(&mut fastrand::Rng::with_seed(1), [4, 5]);
    let mut found = picture([110, 90], |x, y| {
        if cells[y / 10][x / 10] == '#' { 255 } else { 0 }
    });
    found.set_light_walls(true);
    let mut draft = found.draft(&Rules::default()).unwrap();
    let legend = vec![
        ("light".into(), Meaning::WALL),
        ("dark".into(), Meaning::PLAIN),
    ];
    crate::common::drafts::answer(&mut draft, |it| it.legend = legend).unwrap();
    assert_eq!(
        drawn(&draft).replace(['S', 'G'], "."),
        crate::common::slashed(&cells)
    );
}
