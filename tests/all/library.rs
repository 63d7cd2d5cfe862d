//! What a program reaches for first.

use crate::common::drafts::open;
use std::f64::consts::SQRT_2;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use crate::common::*;
use pathrace::engine::*;
use pathrace::formats::{ErrorKind, Moment, Named, Setup, text};

#[test]
fn one_call_gives_the_path_that_the_search_finds() {
    for_every_race(40, 10, |maze, movement, who| {
        assert_eq!(
            Search::new(maze.problem(movement), who).and_then(|mut search| search.solve()),
            Ok(solve(maze, movement, who).1)
        );
        let lowest = oracle(maze, movement, |cost, length| cost * length);
        assert_close(
            maze.cheapest_path(movement).map_or(-1.0, |it| it.cost()),
            lowest.unwrap_or(-1.0),
        );
    });
    assert_eq!(
        Search::new(case("adjacent").problem(Movement::Four), Algorithm::Jps)
            .and_then(|mut search| search.solve()),
        Err(Error::CannotRun("needs 8-way movement"))
    );
}

#[test]
fn what_is_printed_parses_back() {
    fn check<T: Named + Display + Debug + FromStr<Err: Debug>>(title: fn(T) -> &'static str) {
        for &choice in T::CHOICES {
            assert_eq!(choice.to_string(), choice.name());
            assert_eq!(choice.name().parse::<T>().unwrap(), choice);
            assert_eq!(title(choice).to_uppercase().parse::<T>().unwrap(), choice);
        }
    }
    check(|it: Algorithm| it.describe().title);
    check(Heuristic::title);
    check(Ties::title);
    check(Movement::title);
    check(Generator::title);
    for_every_race(60, 8, |maze, _, who| {
        assert_eq!(maze.to_string().parse().as_ref(), Ok(maze));
        assert_eq!(who.to_string().parse(), Ok(who));
    });
    let error = "bsf".parse::<Algorithm>().unwrap_err().to_string();
    assert!(error.starts_with("“bsf” is not one of bfs, dijkstra"));
}

#[test]
fn a_step_has_the_g_and_h_of_its_visit() {
    for_every_race(60, 10, |maze, movement, who| {
        let mut trace = Trace::new(maze.problem(movement), who).unwrap();
        trace.record(usize::MAX);
        for (tick, step) in (1..).zip(Search::new(maze.problem(movement), who).unwrap()) {
            let visit = trace.taken(tick).unwrap();
            assert_eq!(
                (step.node, step.side, step.g, step.h),
                (visit.node, visit.side, visit.g, visit.h)
            );
        }
    });
}

#[test]
fn a_visits_g_is_true_on_a_long_route() {
    let mut grid = Grid::new(600, 600).unwrap();
    grid.cells()
        .for_each(|cell| grid.set(cell, Ground::HEAVY_MUD));
    let maze = Maze::new(grid, Cell::new(0, 0), Cell::new(599, 599)).unwrap();
    let mut trace = Trace::new(maze.problem(Movement::Eight), Algorithm::Greedy).unwrap();
    trace.record(usize::MAX);
    let g = trace.taken(trace.ticks()).unwrap().g;
    assert!((g - 5391.0 * SQRT_2).abs() < 1e-9, "{g}");
}

#[test]
fn errors_have_kinds() {
    for (input, kind) in [
        ("", ErrorKind::NoMaze),
        ("S..\n.G", ErrorKind::Ragged),
        ("S?G", ErrorKind::Symbol),
        ("SSG", ErrorKind::Endpoint),
        ("##", ErrorKind::Endpoint),
        ("moves: 6\nSG", ErrorKind::Setting),
        ("pathrace: 99\nSG", ErrorKind::Unsupported),
        ("pathrace1.AAAA", ErrorKind::Malformed),
        (&".".repeat(2049), ErrorKind::TooBig),
    ] {
        let error = open(input).unwrap_err();
        assert_eq!(error.kind(), kind, "{error}");
    }
}

#[test]
fn a_tick_past_the_end_reads_as_the_last() {
    let mut trace = Trace::new(case("open-field").problem(Movement::Four), Algorithm::Bfs).unwrap();
    trace.record(1);
    assert_eq!(trace.queue(Side::Forward, 9), trace.queue(Side::Forward, 1));
    assert_eq!(added(&trace, 9), []);
}

#[test]
fn more_routes_than_memory_holds_are_none() {
    assert_eq!(random_routes(case("open-field").grid(), usize::MAX, 1), []);
}

#[test]
fn a_cell_takes_a_format_width() {
    assert_eq!(
        format!("{0:>7}|{0:<7}|{0}", Cell::new(3, 4)),
        "  (3,4)|(3,4)  |(3,4)"
    );
}

#[test]
fn every_setup_that_can_be_made_reads_back() {
    for (tick, mud) in [(1 << 32, Ground::WALL), (usize::MAX, Ground::PLAIN)] {
        let mut setup = Setup::from(case("corner"));
        (setup.moment, setup.rules.mud) = (Moment::Tick(tick), mud);
        assert_eq!(
            crate::common::drafts::open(text::write(&setup))
                .unwrap()
                .setup,
            setup
        );
    }
}
