//! The optimal searches against the Moving AI Lab's published lengths, for each `.scen` in `MOVINGAI_DIR`.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::common::check_lengths;
use pathrace::formats::Content;
use pathrace::formats::movingai::read_water;

#[test]
#[ignore = "it needs the maps, which are not part of the project"]
fn published_lengths_are_matched() {
    let folder = env::var("MOVINGAI_DIR").expect("MOVINGAI_DIR names the folder of the maps");
    let files = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let scenarios: Vec<PathBuf> = files
        .filter(|file| file.extension().is_some_and(|end| end == "scen"))
        .collect();
    assert!(!scenarios.is_empty());
    scenarios.iter().for_each(|file| check(file));
}

fn check(file: &Path) {
    let read = |text: &str| crate::common::drafts::read(text).unwrap();
    let text = fs::read_to_string(file).unwrap();
    let Content::Scenarios(scenarios) = read(&text) else {
        panic!("it was not read as scenarios");
    };
    let name = text
        .split_whitespace()
        .nth(3)
        .unwrap()
        .rsplit('/')
        .next()
        .unwrap();
    let map = fs::read_to_string(file.with_file_name(name)).unwrap();
    let Content::Map(land) = read(&map) else {
        panic!("{name} was not read as a map");
    };
    scenarios.check(land.grid(), Some(name)).unwrap();

    let routes = scenarios.routes();
    let wants_all = env::var("MOVINGAI_ROWS").is_ok_and(|it| it == "all");
    let sample = routes.iter().step_by(if wants_all {
        1
    } else {
        routes.len().div_ceil(12)
    });
    let on_land = check_lengths(&land, sample);
    let on_water = read_water(&map).map_or(0, |water| check_lengths(&water, routes.iter()));
    assert!(on_land > 0);
    eprintln!(
        "{name}: {on_land} routes matched on land and {on_water} on water, of {}",
        routes.len()
    );
}
