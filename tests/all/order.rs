//! The engine is tuned for speed, and `naive/` is the rulebook written the slow and obvious way. The two
//! must agree on every expansion and on every queue.

use crate::common::*;
use crate::naive::best_first::{Book, may_stop};
use crate::naive::{compare, deepening};
use pathrace::engine::*;

#[test]
fn every_tick_follows_the_rulebook() {
    for_every_race(200, 11, |maze, movement, who| {
        let mut trace = Trace::new(maze.problem(movement), who).unwrap();
        trace.record(usize::MAX);
        if who.algorithm.describe().has_rounds {
            assert_same_rounds(&trace, maze, movement, who);
        } else {
            assert_same_expansions(&trace, maze, movement, who);
        }
    });
}

fn assert_same_expansions(
    trace: &Trace<MazeProblem>,
    maze: &Maze,
    movement: Movement,
    who: Contestant,
) {
    let mut books =
        [Side::Forward, Side::Backward].map(|side| Book::new(maze, movement, who, side));
    let sides = if who.algorithm.describe().has_two_sides {
        2
    } else {
        1
    };
    let (mut arrivals, mut best) = (sides, None::<f64>);
    for tick in 1.. {
        let mover = &mut books[(tick - 1) % sides];
        let (cell, mut reached) = mover.tick(&mut arrivals);
        let step = trace.taken(tick).unwrap();
        assert_eq!(
            (step.node, step.side, &added(trace, tick)[..]),
            (cell, mover.side, &reached[..])
        );
        assert_eq!(trace.scanned(tick), mover.scanned.len());
        assert_same_queue(trace, tick, mover);

        let (is_at_target, is_empty) = (cell == mover.target, mover.queue.is_empty());
        let has_queued_goal = mover.has_queued_goal();
        reached.extend(is_at_target.then_some(cell));
        let meetings = reached
            .iter()
            .filter_map(|&cell| Some(books[0].distance(cell)? + books[1].distance(cell)?));
        best = meetings.chain(best).min_by(f64::total_cmp);
        let ends = match best {
            Some(best) if sides == 2 => may_stop(&books, best),
            _ => is_empty || is_at_target || has_queued_goal,
        };
        assert_eq!(ends, tick == trace.ticks());
        if ends {
            let is_uncounted = is_at_target && sides == 1 && who.goal != GoalTest::Expanded;
            assert_eq!(trace.expanded(tick), tick - usize::from(is_uncounted));
            break;
        }
    }
}

#[track_caller]
fn assert_same_queue(trace: &Trace<MazeProblem>, tick: usize, book: &Book) {
    let ours = trace.queue(book.side, tick);
    assert_eq!(ours.len(), book.queue.len());
    for (ours, theirs) in ours.iter().zip(&book.queue) {
        assert_eq!(
            (ours.node, ours.parent, ours.arrival),
            (theirs.cell, theirs.parent, theirs.arrival)
        );
        assert!(compare(ours.g, theirs.g).is_eq());
        assert!(ours.h.is_none_or(|h| compare(h, book.h(ours.node)).is_eq()));
        assert!(
            ours.priority
                .is_none_or(|priority| compare(priority, book.key(theirs)[0]).is_eq())
        );
    }
    for (ours, theirs) in ours.windows(2).zip(book.queue.windows(2)) {
        let is_tied = compare(book.key(&theirs[0])[0], book.key(&theirs[1])[0]).is_eq();
        assert_eq!(
            ours[0].compare(&ours[1]).is_none_or(|order| order.is_eq()),
            is_tied
        );
    }
}

fn assert_same_rounds(
    trace: &Trace<MazeProblem>,
    maze: &Maze,
    movement: Movement,
    who: Contestant,
) {
    let ticks = deepening::ticks(maze, movement, who);
    let (mut longest_route, mut most_entered) = (0, 0);
    for (tick, expected) in (1..).zip(&ticks) {
        // The queue of a search in rounds is its route, with the newest cell first.
        let queue = trace.queue(Side::Forward, tick);
        let route: Vec<Cell> = queue.iter().rev().map(|visit| visit.node).collect();
        assert_eq!(route, expected.route, "tick {tick}");
        assert_eq!(trace.taken(tick).unwrap().node, queue[0].node);
        assert_close(queue[0].g, expected.g);

        let round = trace.round(tick).unwrap();
        assert_eq!(round.number, expected.round);
        assert_close(round.bound, expected.bound);
        let is_entered =
            |&cell: &Cell| trace.state(cell, Side::Forward, tick) == NodeState::Expanded;
        let entered: Vec<Cell> = maze.grid().cells().filter(is_entered).collect();
        assert_eq!(entered, expected.entered, "tick {tick}");

        longest_route = longest_route.max(route.len());
        most_entered = most_entered.max(entered.len());
        assert_eq!(trace.kept(tick), longest_route);
        assert_eq!(trace.remembered(tick), most_entered);
    }
    assert_eq!(trace.ticks(), ticks.len());
    assert_eq!(trace.expanded(trace.ticks()), ticks.len());
    let last_route = &ticks[ticks.len() - 1].route[..];
    let expected_path = last_route.ends_with(&[maze.goal()]).then_some(last_route);
    assert_eq!(
        trace.search().path().as_ref().map(Path::nodes),
        expected_path
    );
}
