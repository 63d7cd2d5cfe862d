//! Maze text as people keep it, and as they get it wrong.

use crate::common::*;
use pathrace::engine::*;
use pathrace::formats::{self, Answers, Content, Opened, Rules};

const CLEAN: &str = "S..#\n.9..\n....\n#..G\n";

fn open(text: &str) -> Opened {
    drafts::open(text).unwrap_or_else(|error| panic!("{text:?} gave {error:?}"))
}

#[track_caller]
fn refused(text: &str, line: Option<usize>, cause: &str) {
    let error = drafts::open(text).expect_err(text);
    assert!(
        error.line() == line && error.to_string().contains(cause),
        "{text:.40}: {error}"
    );
}

#[test]
fn untidy_files_read_like_clean_ones() {
    for variant in [
        "S..#\r\n.9..\r\n....\r\n#..G",
        "S..#\r.9..\r....\r#..G\r",
        "\u{feff}S..#\n.9..\n....\n#..G\n",
        "\n\nS..#\n\n.9..\n \t \n....\n#..G\n\n",
        "    S..#  \n\t.9..\t\n  ....\n#..G\u{a0}\n",
        "\tS..#\t\n\t.9..\t\n\t....\t\n\t#..G\t\n",
        "s..#\n.9..\n....\n#..g\n",
        "```\nS..#\n.9..\n....\n#..G\n```\n",
        "S,.,.,#\n.,9,.,.\n.,.,.,.\n#,.,.,G\n",
        "S, ., ., #\n., 9, ., .\n., ., ., .\n#, ., ., G\n",
        "sep=;\nS;.;.;#;\n.;9;.;.;\n;;;;\n.;.;.;.;\n#;.;.;G;\n;;;;\n",
        ",,,,\n,S,.,.,#\n,.,9,.,.\n,.,.,.,.\n,#,.,.,G\n",
        "S . . #\n. 9 . .\n.  .  .  .\n# . . G\n",
        "S\t.\t.\t#\n.\t9\t.\t.\n.\t.\t.\t.\n#\t.\t.\tG\n",
        "S,,,#\n,9,,\n,,,\n#,,,G\n",
        "S,.,,#\n,9,,\n,,,\n#,,,G\n",
        "S\t\t\t#\r\n\t9\t\t\r\n\t\t\t\r\n#\t\t\tG\r\n",
        "\"S\",\"\",\"\",\"#\"\n\"\",\"9\",\"\",\"\"\n\"\",\"\",\"\",\"\"\n\"#\",\"\",\"\",\"G\"\n",
        "\"S..#\"\n\".9..\"\n\"....\"\n\"#..G\"\n",
        "[['S','.','.','#'], ['.','9','.','.'],\n ['.','.','.','.'], ['#','.','.','G']]",
    ] {
        assert_eq!(open(variant), open(CLEAN), "{variant:?}");
    }
}

#[test]
fn a_line_of_words_above_the_grid_is_its_title() {
    for title in [
        "My maze",
        "Maze",
        "Week 3: the trap",
        "Lab 10",
        "Version 2",
        "Größe",
        "迷路",
        "Maze [draft]",
        "Weight = 2",
        "Map of the lab",
    ] {
        let opened = open(&format!("{title}\n\n{CLEAN}"));
        assert_eq!(
            (
                opened.setup.about.title.as_str(),
                opened.setup.world.maze().unwrap().clone()
            ),
            (title, maze(CLEAN))
        );
    }
    assert_eq!(
        open(&format!("# My maze\n{CLEAN}")).setup.about.title,
        "My maze"
    );
}

#[test]
fn settings_survive_a_spreadsheet() {
    let setup = open("\"Mud, \"\"deep\"\"\",,,\nMoves:,8-way,,\n,,,\npanel 2: A* weight=1.5,,,\nS,,,#\n,9,,\n,,,\n#,,,G\n").setup;
    assert_eq!(setup.about.title, "Mud, \"deep\"");
    assert_eq!(setup.rules.movement, Movement::Eight);
    assert_eq!(setup.rules.panels[1].weight.get(), 1.5);
    assert_eq!(setup.world.maze().unwrap().clone(), maze(CLEAN));
}

#[test]
fn a_bare_grid_keeps_the_current_rules_and_a_saved_file_brings_its_own() {
    let mut current = Rules::default();
    current.movement = Movement::Eight;
    current.panels[0] = Algorithm::Jps.into();
    let rules = |text: &str| match formats::read(text.as_bytes(), &current, &Answers::default()) {
        Ok(Content::Setup(opened)) => opened.setup.rules,
        Ok(Content::Draft(draft)) => draft.open().unwrap().setup.rules,
        other => panic!("{other:?}"),
    };
    assert_eq!(rules("SG"), current);
    assert_eq!(rules("moves: 4\nSG").panels, current.panels);
    assert_eq!(rules("pathrace: 1\nSG"), Rules::default());
}

#[test]
fn a_matrix_from_code_is_read_with_1_as_a_wall() {
    for matrix in [
        "0 1 0\n0 0 0\n",
        "010\n000",
        "0,1,0,\n0,0,0\n",
        "[[0,1,0],[0,0,0]]",
        "[0, 1, 0],\n[0, 0, 0],\n",
        "grid = [  # level one\n    [0, 1, 0],  # top [0]\n    [0, 0, 0],\n]\n",
        "// the level\nconst maze = [\n  [0, 1, 0], // top\n  [0, 0,\n   0]\n];\n",
        "int maze[2][3] = {\n  {0, 1, 0},\n  {0, 0, 0}\n};",
        "int[][] maze =\n{\n  { 0, 1, 0 },\n  { 0, 0, 0 }\n};",
        "int[,] maze = new int[2, 3] {\n  {0, 1, 0},\n  {0, 0, 0}\n};",
        "np.array([[0, 1, 0],\n          [0, 0, 0]])",
        "[[0 1 0]\n [0 0 0]]",
        "let grid = vec![vec![0, 1, 0], vec![0, 0, 0]];",
        "[[0. 1. 0.]\n [0. 0. 0.]]",
        "0.0,1.0,0.0\n0.0,0.0,0.0\n",
        "0.00e+00 1.00e+00 0.00e+00\n0.00e+00 0.00e+00 0.00e+00\n",
    ] {
        let opened = open(matrix);
        assert_eq!(
            opened.setup.world.maze().unwrap().clone(),
            maze("S#.\n..G"),
            "{matrix:?}"
        );
        assert!(opened.notices.iter().any(|it| it.contains("1 is a wall")));
    }
    assert_eq!(
        open("S 1 9\n1 # G").setup.world.maze().unwrap().clone(),
        maze("S.9\n.#G")
    );
}

#[test]
fn missing_endpoints_are_placed_with_a_notice() {
    let opened = open(".#...\n##.S.");
    assert_eq!(opened.setup.world.maze().unwrap().goal(), Cell::new(1, 4));
    assert_eq!(
        opened.notices,
        ["There was no goal (G), so it was placed at (1,4)."]
    );
    let opened = open(".#...\n##...");
    assert_eq!(
        (
            opened.setup.world.maze().unwrap().clone(),
            opened.notices.len()
        ),
        (maze(".#S..\n##..G"), 2)
    );
}

#[test]
fn an_empty_edge_of_a_sparse_table_is_ground_with_a_notice() {
    for (table, drawn) in [(",,\nS,#,G", "...\nS#G"), (",S,#\n,,G", ".S#\n..G")] {
        let opened = open(table);
        assert_eq!(opened.setup.world.maze().unwrap().clone(), maze(drawn));
        assert_eq!(
            opened.notices,
            ["Empty rows or columns at the edge were read as plain ground."]
        );
    }
}

#[test]
fn an_unknown_setting_is_skipped_with_a_notice() {
    let opened = open("move: 8\nSG");
    assert_eq!(
        opened.notices,
        ["Line 1, “move: 8”, is no known setting and was skipped."]
    );
    assert_eq!(opened.setup.about.title, "");
}

#[test]
fn a_typo_in_the_first_row_is_an_error_and_not_a_title() {
    for first in ["Sx.#", "Sxy#", "xxxx", "S.,#", "S.=#", "S.[#"] {
        refused(
            &format!("{first}\n.9..\n....\n#..G"),
            Some(1),
            "is not a cell",
        );
    }
    refused("S.x.#\n.9..\n....\n#..G", Some(1), "is 5 wide, not 4");
    refused("S,x,.\n.,.,G", Some(1), "cell 2 is “x”");
    refused("NaN,1,0\n0,0,0\n0,1,0", Some(1), "cell 1 is “NaN”");
    refused("0 n/a 0\n0 0 0\n0 1 0", Some(1), "cell 2 is “n/a”");
    refused("x\n5\nG", Some(1), "cell 1 is “x”");
    refused("S..\n....\n...G", Some(1), "is 3 wide, not 4");
}

#[test]
fn faults_are_reported_with_their_line_and_cause() {
    refused(
        "S...\n\n..\n...G",
        Some(3),
        "ragged rows: this one is 2 wide, not 4",
    );
    refused(
        "S..\r\n.S.\r\n..G",
        Some(2),
        "a second start; the first is on line 1",
    );
    refused("goal: 0,1\nS.G", Some(2), "a second goal");
    refused("start: 0,1\n.#G", Some(1), "the start (0,1) is a wall");
    refused("S..\n.é.\n..G", Some(2), "cell 2 is “é”");
    refused("S,.,.\n.,10,G", Some(2), "cell 2 is “10”");
    refused("0,0,0\n0,1.5,0", Some(2), "cell 2 is “1.5”");
    refused("S.1\n..G", Some(1), "could be a wall or plain ground");
    refused("S..\n.0G", Some(2), "0/1 matrix");
    refused("0 1\n2 0", Some(2), "0/1 matrix");
    refused("[[0,1],\n[0,0", Some(2), "never closed");
    refused("moves: 6\nSG", Some(1), "4, 8, 8-cut or 8-any");
    refused("panel 1: astar weight=6\nSG", Some(1), "“panel1” cannot be");
    refused("pathrace: 5\nSG", Some(1), "newer Pathrace");
    refused("SG\nmoves: 8", Some(2), "settings go above the grid");
    refused("S.\n\u{0}\u{1}", Some(2), "binary");
    refused("###\n###", None, "every cell is a wall");
    refused("", None, "no maze");
    refused(",,,\n,,,\n", None, "no maze");
    refused("Dear class,\nplease find attached", None, "no maze");
}

#[test]
fn input_past_a_limit_is_refused() {
    assert_eq!(
        open(&".".repeat(2048))
            .setup
            .world
            .maze()
            .unwrap()
            .grid()
            .cols(),
        2048
    );
    assert_eq!(
        open(&".\n".repeat(2048))
            .setup
            .world
            .maze()
            .unwrap()
            .grid()
            .rows(),
        2048
    );
    refused(&".".repeat(2049), Some(1), "2048 cells a side");
    refused(&".\n".repeat(2049), Some(2049), "2048 cells a side");
    refused(&"[0],".repeat(2050), Some(1), "2048 cells a side");
    refused(&" ".repeat(formats::MAX_BYTES + 1), None, "32 MB");
    refused(
        &format!("note: {}\nSG", "x".repeat(2001)),
        Some(1),
        "at most 2000 characters",
    );
}
