//! The engine is tuned for speed. This is the rulebook written the slow and obvious way, and the
//! two must agree on every expansion and on every queue.

mod common;

use std::collections::HashSet;

use common::*;
use pathrace::engine::*;

#[derive(Clone, Copy)]
struct Waiting {
    cell: Cell,
    parent: Option<Cell>,
    g: u64,
    arrival: i64,
}

fn h(heuristic: Heuristic, from: Cell, to: Cell) -> u64 {
    let (rows, cols) = (
        u64::from(from.row.abs_diff(to.row)),
        u64::from(from.col.abs_diff(to.col)),
    );
    match heuristic {
        Heuristic::Manhattan => (rows + cols) * STRAIGHT,
        Heuristic::Octile => rows.min(cols) * DIAGONAL + rows.abs_diff(cols) * STRAIGHT,
        Heuristic::Euclidean => ((rows * rows + cols * cols) * STRAIGHT * STRAIGHT).isqrt(),
        _ => rows.max(cols) * STRAIGHT,
    }
}

/// The queue after each tick, in pop order.
fn queues_by_the_book(maze: &Maze, movement: Movement, who: Contestant) -> Vec<Vec<Waiting>> {
    let key = |it: &Waiting| {
        let h = h(who.heuristic.under(movement), it.cell, maze.goal());
        let f = 100 * it.g + (who.weight.get() * 100.0).round() as u64 * h;
        match who.algorithm {
            Algorithm::Bfs => (0, 0, it.arrival),
            Algorithm::Dfs => (0, 0, -it.arrival),
            Algorithm::Dijkstra => (it.g, 0, it.arrival),
            Algorithm::Greedy => (h, 0, it.arrival),
            _ if who.ties == Ties::LowerH => (f, h, it.arrival),
            _ => (f, 0, it.arrival),
        }
    };
    let requeues = matches!(who.algorithm, Algorithm::Dijkstra | Algorithm::AStar);
    let mut queue = vec![Waiting {
        cell: maze.start(),
        parent: None,
        g: 0,
        arrival: 1,
    }];
    let (mut closed, mut arrival, mut history) = (HashSet::new(), 1, vec![queue.clone()]);
    while !queue.is_empty() && !closed.contains(&maze.goal()) {
        let taken = queue.remove(0);
        closed.insert(taken.cell);
        for (cell, diagonal) in neighbours(maze.grid(), movement, taken.cell) {
            let length = if diagonal { DIAGONAL } else { STRAIGHT };
            let g = taken.g + length * u64::from(maze.grid().get(cell).cost());
            let stays = queue
                .iter()
                .any(|it| it.cell == cell && !(requeues && g < it.g));
            if !stays && !closed.contains(&cell) && taken.cell != maze.goal() {
                arrival += 1;
                queue.retain(|it| it.cell != cell);
                queue.push(Waiting {
                    cell,
                    parent: Some(taken.cell),
                    g,
                    arrival,
                });
            }
        }
        queue.sort_by_key(key);
        history.push(queue.clone());
    }
    history
}

#[test]
fn every_tick_follows_the_rulebook() {
    for_every_race(200, 11, |maze, movement, who| {
        if who.algorithm.is_bidirectional() || who.algorithm == Algorithm::Jps {
            return;
        }
        let expected = queues_by_the_book(maze, movement, who);
        let mut trace = Trace::new(maze, movement, who).unwrap();
        trace.record(usize::MAX);
        assert_eq!(trace.ticks() + 1, expected.len());
        for (tick, book) in expected.iter().enumerate() {
            let ours = trace.queue(Side::Forward, tick);
            assert_eq!(ours.len(), book.len());
            for (ours, book) in ours.iter().zip(book) {
                assert_eq!((ours.cell, ours.parent), (book.cell, book.parent));
                assert_eq!(ours.arrival as i64, book.arrival);
                assert_close(ours.g, book.g as f64 / STRAIGHT as f64);
            }
            if let Some(next) = trace.step(tick + 1) {
                assert_eq!(next.cell, book[0].cell);
            }
        }
    });
}
