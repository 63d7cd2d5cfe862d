//! Pins what every search does, tick by tick, so that tuning cannot change it unnoticed.
//!
//! A line of `golden/traces.tsv` covers one search on all its mazes below. Each column is a checksum
//! of one aspect, so a failure says what changed. `GOLDEN=write cargo test golden` writes the
//! file anew, which is right only when a rule has changed on purpose.

use std::fmt::Write;
use std::{env, fs};

use crate::common::*;
use crc::{CRC_32_ISO_HDLC, Crc};
use pathrace::engine::*;
use pathrace::formats::Named;

const FILE: &str = "tests/data/golden/traces.tsv";
const HEADINGS: &str =
    "moves\tsearch\tticks\texpansions\tqueue order\tg\tparents\tscanned\tpaths\n";

fn mazes(algorithm: Algorithm) -> Vec<Maze> {
    let cases = ["first-contact", "sealed-goal", "diagonal-gap", "one-column"];
    let mut mazes: Vec<Maze> = cases.map(case).into();
    // A search in rounds would take hundreds of thousands of ticks on the larger and the wide mazes.
    let (rows, cols) = if algorithm.describe().has_rounds {
        (7, 9)
    } else {
        (13, 19)
    };
    for (seed, generator) in (1..).zip(Generator::ALL) {
        mazes.push(generator.generate(rows, cols, seed).unwrap());
    }
    if algorithm.describe().has_rounds {
        mazes.push(case("mud-shortcut"));
        return mazes;
    }
    // Wider than one look of Jump Point Search, and with the start on the goal.
    let wide = Generator::Scatter.generate(6, 70, 9).unwrap();
    mazes.push(wide.with_route(wide.goal(), wide.goal()).unwrap());
    mazes.push(wide);
    mazes.push(maze(&format!("S{0}.\n.{0}#\n.{0}G", ".".repeat(64))));
    mazes
}

/// Each search as it comes, and with each of its settings changed.
fn searches(algorithm: Algorithm) -> Vec<String> {
    let mut settings = vec![""];
    if algorithm.takes(Setting::Heuristic) {
        settings.extend([" heuristic=manhattan", " heuristic=euclidean"]);
    }
    if algorithm.takes(Setting::Weight) {
        settings.push(" weight=2.5 heuristic=chebyshev");
    }
    if algorithm.describe().has_rounds {
        settings.push(" order=ldru");
    } else if algorithm.takes(Setting::Weight) {
        settings.push(" ties=first-queued");
    }
    let name = algorithm.name();
    settings.iter().map(|it| format!("{name}{it}")).collect()
}

#[derive(Default)]
struct Aspects {
    expansions: String,
    queue_order: String,
    g: String,
    parents: String,
    scanned: String,
    paths: String,
}

impl Aspects {
    fn add(&mut self, maze: &Maze, trace: &Trace<MazeProblem>) -> std::fmt::Result {
        for tick in 0..=trace.ticks() {
            if let Some(Visit {
                node: cell, side, ..
            }) = trace.taken(tick)
            {
                let queued = added(trace, tick).into_iter().map(|cell| cell.to_string());
                writeln!(
                    self.expansions,
                    "{cell} {side:?} {}",
                    queued.collect::<String>()
                )?;
            }
            if let Some(round) = trace.round(tick) {
                let bound = (round.bound * STRAIGHT as f64).round();
                writeln!(self.expansions, "round {} {bound}", round.number)?;
            }
            for visit in trace.sides().iter().flat_map(|&it| trace.queue(it, tick)) {
                writeln!(self.queue_order, "{tick} {} {}", visit.node, visit.arrival)?;
                writeln!(self.g, "{}", (visit.g * STRAIGHT as f64).round())?;
                writeln!(self.parents, "{}", visit.parent.unwrap_or(visit.node))?;
            }
            if trace.scanned(tick) > 0 {
                let is_scanned =
                    |&it: &Cell| trace.state(it, Side::Forward, tick) == NodeState::Scanned;
                let cells = maze
                    .grid()
                    .cells()
                    .filter(is_scanned)
                    .map(|it| it.to_string());
                writeln!(
                    self.scanned,
                    "{} {}",
                    trace.scanned(tick),
                    cells.collect::<String>()
                )?;
            }
        }
        let path = trace.search().path();
        let cells = path.iter().flat_map(Path::nodes).map(Cell::to_string);
        writeln!(self.paths, "{}", cells.collect::<String>())
    }

    fn checksums(self) -> String {
        let crc = Crc::<u32>::new(&CRC_32_ISO_HDLC);
        [
            self.expansions,
            self.queue_order,
            self.g,
            self.parents,
            self.scanned,
            self.paths,
        ]
        .map(|aspect| format!("{:08x}", crc.checksum(aspect.as_bytes())))
        .join("\t")
    }
}

fn line(mazes: &[Maze], movement: Movement, search: &str) -> String {
    let opened = crate::common::drafts::open(format!("panel 1: {search}\nSG")).unwrap();
    let (mut aspects, mut ticks) = (Aspects::default(), 0);
    for maze in mazes {
        let mut trace = Trace::new(maze.problem(movement), opened.setup.rules.panels[0]).unwrap();
        trace.record(usize::MAX);
        aspects.add(maze, &trace).unwrap();
        ticks += trace.ticks();
    }
    format!(
        "{}\t{search}\t{ticks}\t{}\n",
        movement.name(),
        aspects.checksums()
    )
}

#[test]
fn every_search_gives_its_golden_trace() {
    let mut table = String::from(HEADINGS);
    for movement in [Movement::Four, Movement::Eight, Movement::EightCutting] {
        for &algorithm in Algorithm::ALL
            .iter()
            .filter(|algorithm| can_run(**algorithm, movement))
        {
            let mazes = mazes(algorithm);
            for search in searches(algorithm) {
                table += &line(&mazes, movement, &search);
            }
        }
    }
    if env::var("GOLDEN").is_ok_and(|it| it == "write") {
        fs::write(FILE, &table).unwrap();
    }
    let golden = fs::read_to_string(FILE).unwrap();
    for (ours, golden) in table.lines().zip(golden.lines()) {
        assert_eq!(ours, golden, "{HEADINGS}");
    }
    assert_eq!(table.lines().count(), golden.lines().count());
}
