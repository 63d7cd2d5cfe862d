//! The readers of Moving AI files, on our own fixtures.

use crate::common::drafts;
use crate::common::*;
use pathrace::engine::*;
use pathrace::formats::Content;
use pathrace::formats::movingai::{read_map, read_scenarios, read_water};

const MAP: &str = include_str!("../data/fixtures/yard.map");
const SCEN: &str = include_str!("../data/fixtures/yard.map.scen");

fn read(text: &str) -> Result<Content, String> {
    drafts::read(text).map_err(|error| error.to_string())
}

fn shown(text: &str) -> String {
    format!("{:?}", read(text).unwrap())
}

#[test]
fn the_fixtures_are_read_and_solved() {
    let (map, scenarios) = (read_map(MAP).unwrap(), read_scenarios(SCEN).unwrap());
    assert_eq!(
        map.grid(),
        maze("S.#...#.\n..#...##\n..#.....\n....##..\n.......G").grid()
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
    assert_eq!(check_lengths(&map, scenarios.routes().iter()), 4);
    assert_eq!(read_water(MAP).unwrap().start(), Cell::new(3, 4));
    assert_eq!(read_water(&MAP.replace("WO", "OO")), None);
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
            assert_eq!(shown(&variant), shown(text), "{variant}");
        }
    }
    assert_eq!(shown(&format!("The yard\n{MAP}")), shown(MAP));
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
