//! Looking back at a tick shows what was true then, and nothing from later.

use crate::common::*;
use pathrace::engine::*;

fn recorded(maze: &Maze, movement: Movement, contestant: Contestant) -> Trace<MazeProblem> {
    let mut trace = Trace::new(maze.problem(movement), contestant).unwrap();
    trace.record(usize::MAX);
    trace
}

#[test]
fn a_seek_equals_a_replay() {
    for_every_race(60, 9, |maze, movement, contestant| {
        let whole = recorded(maze, movement, contestant);
        let mut live = Trace::new(maze.problem(movement), contestant).unwrap();
        for tick in 0..=whole.ticks().min(200) {
            assert_eq!(live.ticks(), tick);
            for cell in maze.grid().cells() {
                for side in [Side::Forward, Side::Backward] {
                    assert_eq!(whole.state(cell, side, tick), live.state(cell, side, tick));
                    assert_eq!(whole.visit(cell, side, tick), live.visit(cell, side, tick));
                }
            }
            live.record(1);
        }
    });
}

#[test]
fn a_trace_reads_the_same_however_it_was_restarted_and_sliced() {
    let (mut rng, mut spent) = (fastrand::Rng::with_seed(0), None::<Trace<MazeProblem>>);
    for_every_race(40, 14, |maze, movement, contestant| {
        let mut trace = match spent.take() {
            Some(spent) => spent.restart(maze.problem(movement), contestant).unwrap(),
            None => Trace::new(maze.problem(movement), contestant).unwrap(),
        };
        while !trace.search().is_finished() {
            trace.record(rng.usize(1..40));
            trace.prepare(pick(&mut rng, &[0, 3, 1000]));
        }
        let (whole, tick) = (
            recorded(maze, movement, contestant),
            rng.usize(..=trace.ticks()),
        );
        let read = |it: &Trace<MazeProblem>| {
            let cells = maze.grid().cells().map(|cell| {
                (
                    it.state(cell, Side::Forward, tick),
                    it.visit(cell, Side::Backward, tick),
                )
            });
            (
                cells.collect::<Vec<_>>(),
                it.queue(Side::Forward, tick),
                it.scanned(tick),
            )
        };
        // Some are restarted with their index half built.
        if rng.bool() {
            assert_eq!(read(&trace), read(&whole));
        }
        spent = Some(trace);
    });
    fn can_go_to_another_thread(_: impl Send) {}
    can_go_to_another_thread(spent);
}

#[test]
fn a_trace_may_restart_with_fewer_sides_on_a_larger_grid() {
    let short = |side: u16| {
        let grid = Grid::new(side.into(), side.into()).unwrap();
        Maze::new(grid, Cell::new(side / 2, 5), Cell::new(side / 2, 6)).unwrap()
    };
    let mut trace = recorded(
        &short(30),
        Movement::Four,
        Algorithm::BidirectionalBfs.into(),
    );
    for _ in 0..3 {
        trace.prepare(usize::MAX);
        trace = trace
            .restart(short(100).problem(Movement::Four), Algorithm::AStar)
            .unwrap();
        trace.record(usize::MAX);
    }
    assert_eq!(
        trace.closed_since(Cell::new(50, 6), Side::Forward, 9),
        Some(2)
    );
}

#[test]
fn the_front_of_the_queue_is_the_next_cell_expanded() {
    for_every_race(150, 12, |maze, movement, contestant| {
        let trace = recorded(maze, movement, contestant);
        for tick in (0..trace.ticks()).filter(|_| !contestant.algorithm.describe().has_rounds) {
            let next = trace.taken(tick + 1).unwrap();
            assert_eq!(trace.queue(next.side, tick)[0].node, next.node);
            let queued = trace
                .sides()
                .iter()
                .map(|&side| trace.queue(side, tick).len());
            assert_eq!(queued.sum::<usize>(), trace.queue_len(tick));
        }
    });
}

#[test]
fn a_seek_lists_every_cell_that_differs() {
    let mut rng = fastrand::Rng::with_seed(0);
    for_every_race(100, 12, |maze, movement, contestant| {
        let trace = recorded(maze, movement, contestant);
        let (from, to) = (
            rng.usize(..trace.ticks() + 3),
            rng.usize(..trace.ticks() + 3),
        );
        let changed: Vec<Cell> = trace.changed(from, to).collect();
        for cell in maze.grid().cells() {
            let states =
                |tick| [Side::Forward, Side::Backward].map(|side| trace.state(cell, side, tick));
            assert!(states(from) == states(to) || changed.contains(&cell));
        }
        if !contestant.algorithm.describe().jumps && !contestant.algorithm.describe().has_rounds {
            assert!(changed.len() <= 9 * from.abs_diff(to));
        }
    });
}

#[test]
fn g_is_the_cost_of_the_route_shown() {
    for_every_race(100, 10, |maze, movement, contestant| {
        let trace = recorded(maze, movement, contestant);
        let tick = trace.ticks() / 2;
        for cell in maze.grid().cells() {
            for &side in trace.sides() {
                let Some(visit) = trace.visit(cell, side, tick) else {
                    continue;
                };
                let route = trace.route(&visit);
                let cost = match contestant.algorithm {
                    Algorithm::Jps => crossing(maze, movement, &route).length,
                    Algorithm::Iddfs => route.steps() as f64,
                    _ => route.cost(),
                };
                assert_close(visit.g, cost);
                if contestant.algorithm.takes(Setting::Weight) {
                    let f = visit.g + contestant.weight.get() * visit.h.unwrap();
                    assert_close(visit.priority.unwrap(), f);
                }
            }
        }
    });
}

#[test]
fn a_search_with_a_queue_keeps_every_cell_that_it_has_reached() {
    for_every_race(60, 9, |maze, movement, contestant| {
        let trace = recorded(maze, movement, contestant);
        for tick in [0, trace.ticks() / 2, usize::MAX] {
            let of = |&side| {
                maze.grid()
                    .cells()
                    .filter(|&cell| trace.visit(cell, side, tick).is_some())
                    .count()
            };
            let reached: usize = trace.sides().iter().map(of).sum();
            assert!(
                contestant.algorithm.describe().has_rounds
                    || [trace.kept(tick), trace.remembered(tick)] == [reached; 2]
            );
        }
    });
}

#[test]
fn jump_point_search_owns_up_to_the_cells_it_scanned() {
    let trace = recorded(&case("open-field"), Movement::Eight, Algorithm::Jps.into());
    assert_eq!(
        (trace.ticks(), trace.scanned(0), trace.scanned(3)),
        (3, 0, 39)
    );
    assert_eq!(
        trace.state(Cell::new(0, 5), Side::Forward, 1),
        NodeState::Scanned
    );
}
