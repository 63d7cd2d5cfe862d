//! The optimal searches against the Moving AI Lab's published lengths: a test for each `.scen` in
//! `MOVINGAI_DIR`. The maps are not part of the project, so without them this shows as ignored.

mod common;

use std::path::{Path, PathBuf};
use std::{env, fs};

use common::check_lengths;
use libtest_mimic::{Arguments, Trial};
use pathrace::formats::movingai::read_water;
use pathrace::formats::{self, Content, Rules};

fn main() {
    let folder = PathBuf::from(env::var("MOVINGAI_DIR").unwrap_or("../shared/movingai".into()));
    let files = fs::read_dir(&folder)
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path());
    let scenario_files = files.filter(|file| file.extension().is_some_and(|it| it == "scen"));
    let trial = |file: PathBuf| {
        let name = format!(
            "published_lengths_are_matched::{}",
            file.file_name().unwrap().display()
        );
        Trial::test(name, move || {
            check(&file);
            Ok(())
        })
    };
    let mut trials: Vec<Trial> = scenario_files.map(trial).collect();
    if trials.is_empty() {
        let why = format!(
            "no Moving AI maps in {}. Set MOVINGAI_DIR.",
            folder.display()
        );
        eprintln!("Skipped: {why}");
        trials.push(
            Trial::test("published_lengths_are_matched", || Err(why.into()))
                .with_ignored_flag(true),
        );
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn check(file: &Path) {
    let read = |text: &str| formats::read(text.as_bytes(), &Rules::default()).unwrap();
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
