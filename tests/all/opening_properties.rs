//! Seeded random mazes through every form that the reader knows, and damaged files through the reader.

use crate::common::drafts::{self, read};
use std::fs;

use crate::common::*;
use pathrace::engine::*;
use pathrace::formats::{Content, Picture, Rules};

/// A maze with a wall all round, no mud, and two different endpoints.
fn walled_maze(rng: &mut fastrand::Rng) -> Maze {
    let (rows, cols) = (rng.usize(4..14), rng.usize(5..14));
    let mut grid = Grid::new(rows, cols).unwrap();
    let [start, goal] = [
        Cell::new(1, rng.u16(1..cols as u16 - 1)),
        Cell::new(rows as u16 - 2, rng.u16(1..cols as u16 - 1)),
    ];
    for cell in grid.cells().filter(|&it| it != start && it != goal) {
        let is_edge = cell.row % (rows as u16 - 1) == 0 || cell.col % (cols as u16 - 1) == 0;
        // The first and last inner columns stay open, so that no margin of wall is deep.
        if is_edge || rng.u8(..3) == 0 && cell.col > 1 && cell.col < cols as u16 - 2 {
            grid.set(cell, Ground::WALL);
        }
    }
    Maze::new(grid, start, goal).unwrap()
}

#[test]
fn a_random_maze_reads_back_from_every_form() {
    let alphabets = [
        ["#", ".", "S", "G"],
        ["#", " ", "A", "B"],
        ["%", " ", "P", "."],
        ["*", " ", "S", "F"],
        ["█", " ", "S", "E"],
        ["1", "0", "S", "G"],
    ];
    // Before all, before a row, between cells, after a row, between rows, after all, and a cell's quote.
    let forms = [
        ["", "", "", "", "\n", "\n", ""],
        ["My maze\r\n", "  ", " ", "", "\r\n", "", ""],
        ["", "", ",", ",", "\n", "\n", "\""],
        ["\u{feff}", "", "\t", "", "\r\n", "\r\n", ""],
        [
            "import sys\nWAYS = [(0, 1), (1, 0)]\nmaze = [\n",
            "  [",
            ", ",
            "]",
            ",  # next\n",
            "\n]\nprint(maze)\n",
            "'",
        ],
        ["char m[9][9] = {", "{", ",", "}", ",", "};", "'"],
        ["String[] m = {\n", "    \"", "", "\"", ",\n", "\n};", ""],
        ["m = \"\"\"\n", "    ", "", "", "\n", "\n\"\"\"", ""],
        ["m = \"", "", "", "\\n", "", "\";", ""],
        ["M = [", "", " ", "", "; ", "];", "'"],
    ];
    for seed in 0..200 {
        let maze = walled_maze(&mut fastrand::Rng::with_seed(seed));
        for (symbols, [head, open, gap, close, between, tail, quote]) in
            alphabets.iter().flat_map(|it| forms.map(|form| (it, form)))
        {
            let symbol = |c: char| format!("{quote}{}{quote}", symbols["#.SG".find(c).unwrap()]);
            let row = |row: &str| {
                format!(
                    "{open}{}{close}",
                    row.chars().map(symbol).collect::<Vec<_>>().join(gap)
                )
            };
            let rows: Vec<String> = maze.to_string().lines().map(row).collect();
            let text = format!("{head}{}{tail}", rows.join(between));
            assert_eq!(
                drafts::open(&text).map(|it| it.setup.world),
                Ok(maze.clone().into()),
                "seed {seed}:\n{text}"
            );
        }
    }
}

#[test]
fn a_random_maze_reads_back_from_a_picture_at_any_scale_and_margin() {
    for seed in 0..200 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let (maze, scale, margin) = (walled_maze(rng), rng.usize(1..9), rng.usize(0..12));
        let [width, height] =
            [maze.grid().cols(), maze.grid().rows()].map(|cells| cells * scale + 2 * margin);
        let colour = |at: usize| {
            let [row, col] = [at / width, at % width].map(|it| {
                it.checked_sub(margin)
                    .map_or(u16::MAX, |it| (it / scale) as u16)
            });
            match Cell::new(row, col) {
                cell if cell == maze.start() => [20, 180, 60, 255],
                cell if cell == maze.goal() => [230, 30, 30, 255],
                cell if maze.grid().contains(cell) && maze.grid().get(cell).is_wall() => {
                    [10, 10, 40, 255]
                }
                _ => [0, 0, 0, 0],
            }
        };
        let mut picture = Picture::from_rgba(
            width,
            &(0..width * height).flat_map(colour).collect::<Vec<u8>>(),
        )
        .unwrap();
        // A maze with hardly a wall inside could be of any scale.
        if maze.to_string().matches('#').count() < 2 * (maze.grid().rows() + maze.grid().cols()) {
            picture.set_cell_size(scale);
        }
        assert_eq!(
            picture
                .draft(&Rules::default())
                .unwrap()
                .preview()
                .unwrap()
                .setup
                .world
                .maze()
                .unwrap()
                .clone(),
            maze,
            "seed {seed}"
        );
    }
}

#[test]
fn no_damage_to_a_file_makes_the_reader_panic() {
    let mut files: Vec<Vec<u8>> = fs::read_dir("tests/data/opening")
        .unwrap()
        .map(|it| fs::read(it.unwrap().path()).unwrap())
        .collect();
    files.sort();
    let splinters = [
        "\n", "\r", " ", "\t", ",", ";", "\"", "'", "\"\"\"", "`", "[", "]", "(", ")", "=", "#",
        "/*", "\\n", "\\", "é", "⬛", "|", "+", "_", "-", "0", "65535", "S",
    ];
    let mut opened = 0;
    for seed in 0..60_000 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let mut bytes = files[rng.usize(..files.len())].clone();
        for _ in 0..rng.usize(1..5) {
            let at = rng.usize(..=bytes.len());
            let end = (at + pick(rng, &[0, 0, 1, 1, 7, 999])).min(bytes.len());
            bytes.splice(
                at..end,
                pick(rng, &splinters).bytes().take(pick(rng, &[0, 1, 9, 9])),
            );
        }
        let _ = Picture::is_encoded(&bytes);
        opened +=
            usize::from(matches!(read(&bytes), Ok(Content::Draft(it)) if it.preview().is_ok()));
    }
    assert!((10_000..59_000).contains(&opened), "{opened}");
}
