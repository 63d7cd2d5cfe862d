//! Moving AI files: the readers on our own fixtures, and the searches against published lengths.

mod common;

use std::io::Write;
use std::path::PathBuf;
use std::{env, fs};

use common::*;
use pathrace::engine::*;
use pathrace::formats::movingai::{Scenarios, read_map, read_scenarios};
use pathrace::formats::{self, Content, Rules};

const MAP: &str = include_str!("fixtures/yard.map");
const SCEN: &str = include_str!("fixtures/yard.map.scen");

fn read(text: &str) -> Result<Content, String> {
    formats::read(text.as_bytes(), &Rules::default()).map_err(|error| error.to_string())
}

/// Checks about `sample` evenly spaced routes. Returns how many matched, and how many had an end on
/// a wall.
fn check_lengths(map: &Maze, scenarios: &Scenarios, sample: usize) -> (usize, usize) {
    use Algorithm::*;
    let routes = scenarios.routes();
    let (mut matched, mut blocked) = (0, 0);
    for route in routes.iter().step_by(routes.len().div_ceil(sample)) {
        let Ok(maze) = map.with_route(route.start, route.goal) else {
            blocked += 1;
            continue;
        };
        for algorithm in [
            Dijkstra,
            AStar,
            BidirectionalDijkstra,
            BidirectionalAStar,
            Jps,
        ] {
            let cost = solve(&maze, Movement::Eight, algorithm)
                .1
                .map(|path| path.cost());
            assert!(
                route.agrees_with(cost),
                "{algorithm:?} found {cost:?} for {route:?}"
            );
        }
        matched += 1;
    }
    (matched, blocked)
}

#[test]
fn published_lengths_are_matched() {
    let folder = PathBuf::from(env::var("MOVINGAI_DIR").unwrap_or("../shared/movingai".into()));
    let sample = if env::var("MOVINGAI_ROWS").is_ok_and(|it| it == "all") {
        usize::MAX
    } else {
        12
    };
    // Written past the test runner's capture, so that a skip is never silent.
    let say = |line: String| writeln!(std::io::stderr(), "{line}").unwrap();
    let Ok(entries) = fs::read_dir(&folder) else {
        return say(format!(
            "SKIPPED: no Moving AI maps in {}. Set MOVINGAI_DIR.",
            folder.display()
        ));
    };
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    files.sort();
    let mut total = 0;
    for file in files
        .iter()
        .filter(|it| it.extension().is_some_and(|end| end == "scen"))
    {
        let text = fs::read_to_string(file).unwrap();
        let Ok(Content::Scenarios(scenarios)) = read(&text) else {
            panic!("{} was not read as scenarios", file.display());
        };
        let name = text
            .split_whitespace()
            .nth(3)
            .unwrap()
            .rsplit('/')
            .next()
            .unwrap();
        let Ok(Content::Map(map)) = read(&fs::read_to_string(folder.join(name)).unwrap()) else {
            panic!("{name} was not read as a map");
        };
        scenarios.check(map.grid(), Some(name)).unwrap();
        let (matched, blocked) = check_lengths(&map, &scenarios, sample);
        say(format!(
            "{name}: {matched} routes matched, {blocked} have an end on a wall"
        ));
        total += matched;
    }
    assert!(total > 0, "no .scen file in {}", folder.display());
}

#[test]
fn the_fixtures_are_read_and_solved() {
    let (map, scenarios) = (read_map(MAP).unwrap(), read_scenarios(SCEN).unwrap());
    assert_eq!(
        map.grid(),
        maze("..#...#.\n..#...##\n..#.....\n....##..\n........").grid()
    );
    let lengths: Vec<_> = scenarios
        .routes()
        .iter()
        .map(|route| route.length)
        .collect();
    assert_eq!(
        lengths,
        [
            "1.41421".parse().ok(),
            Some(9.82843),
            Some(0.0),
            None,
            Some(2.0)
        ]
    );
    assert_eq!(scenarios.routes()[1].goal, Cell::new(4, 7));
    assert_eq!(check_lengths(&map, &scenarios, usize::MAX), (4, 1));
    assert!(
        !scenarios.routes()[0].agrees_with(Some(1.4)) && !scenarios.routes()[0].agrees_with(None)
    );
}

#[test]
fn untidy_files_read_like_clean_ones() {
    for text in [MAP, SCEN] {
        for variant in [
            text.replace('\n', "\r\n").trim_end().to_owned(),
            format!("\u{feff}{text}\n\n"),
            text.replace('\n', "  \n"),
            text.replace('\t', " ").replace("version 1", "version 1.0"),
            text.replace('\t', ","),
            text.replace("type octile", "Type Octile")
                .replace('T', "t")
                .replace("version", "Version"),
        ] {
            assert_eq!(read(&variant), read(text), "{variant}");
        }
    }
    assert_eq!(read(&format!("The yard\n{MAP}")), read(MAP));
}

#[test]
fn faults_are_reported_with_their_line_and_cause() {
    for (text, message) in [
        (
            MAP.replace("octile", "octile-corner"),
            "line 1: maps of type “octile-corner”",
        ),
        (
            MAP.replace("height 5", "height 4000000000"),
            "line 2: the maze is over the limit",
        ),
        (
            MAP.replace("height 5", "height five"),
            "line 2: “five” is not a size",
        ),
        (
            MAP.replace("height 5", "height 6"),
            "line 9: the map ends after 5 of its 6 rows",
        ),
        (
            MAP.replace("height 5", "height 4"),
            "line 9: the map has more rows",
        ),
        (
            MAP.replace("map\n", ""),
            "line 4: the line “map” is missing",
        ),
        (MAP.replace("WO", "W"), "line 8: ragged rows"),
        (MAP.replace("WO", "W?"), "line 8: cell 6 is “?”"),
        (
            SCEN.replace("\t9.82843", ""),
            "line 3: a route has nine fields",
        ),
        (
            SCEN.replace("\t7\t4", "\t8\t4"),
            "line 3: an end of this route is outside",
        ),
        (
            SCEN.replace("\t7\t4", "\t-7\t4"),
            "line 3: “-7” is not a number",
        ),
        (
            SCEN.replace("2\tmaps/test/yard", "2\tpark"),
            "line 3: this route is for another map",
        ),
        ("version 1\n".into(), "the scenario file has no routes"),
    ] {
        let error = read(&text).unwrap_err();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn routes_belong_to_a_map_by_size_and_base_name() {
    let (map, scenarios) = (read_map(MAP).unwrap(), read_scenarios(SCEN).unwrap());
    for name in [
        None,
        Some("yard.map"),
        Some("Yard (1).map"),
        Some("yard.txt"),
    ] {
        assert_eq!(scenarios.check(map.grid(), name), Ok(()));
    }
    let fault = |grid: &Grid, name| scenarios.check(grid, name).unwrap_err().to_string();
    let wanted = "line 2: the routes are for “yard.map” (8×5), but this";
    assert_eq!(
        fault(map.grid(), Some("park.map")),
        format!("{wanted} map is “park.map”")
    );
    assert_eq!(
        fault(case("corner").grid(), None),
        format!("{wanted} maze is 2×2")
    );
}
