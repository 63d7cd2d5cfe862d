//! Every search keeps its promise, with the `pathfinding` crate as the judge.

use std::collections::HashSet;
use std::f64::consts::SQRT_2;

use crate::common::*;
use fastrand::Rng;
use pathrace::engine::*;

#[test]
fn paths_are_legal_and_priced_from_the_ground() {
    for_every_race(300, 14, |maze, movement, contestant| {
        let Some(path) = solve(maze, movement, contestant).1 else {
            return;
        };
        let cells = path.nodes();
        assert_eq!((cells[0], cells[path.steps()]), (maze.start(), maze.goal()));
        let (mut cost, mut length, mut mud) = (0.0, 0.0, 0);
        for pair in cells.windows(2) {
            let legal = neighbours(maze.grid(), movement, pair[0]);
            let &(_, diagonal) = legal
                .iter()
                .find(|step| step.0 == pair[1])
                .expect("a legal step");
            let (ground, step) = (
                maze.grid().get(pair[1]),
                if diagonal { SQRT_2 } else { 1.0 },
            );
            cost += f64::from(ground.cost()) * step;
            length += step;
            mud += usize::from(ground.is_mud());
        }
        assert_close(path.cost(), cost);
        assert_close(crossing(maze, movement, &path).length, length);
        assert_eq!(crossing(maze, movement, &path).mud_cells, mud);
    });
}

fn check_promise(maze: &Maze, movement: Movement, contestant: Contestant) {
    let lowest = oracle(maze, movement, |cost, length| cost * length);
    let path = solve(maze, movement, contestant).1;
    assert_eq!(path.is_some(), lowest.is_some(), "reachability");
    let Some((path, lowest)) = path.zip(lowest) else {
        return;
    };
    let least = |price| oracle(maze, movement, price).unwrap();
    assert!(path.cost() > lowest - 1e-4);
    match contestant.promise(&maze.problem(movement)) {
        Promise::LowestCost => assert_close(path.cost(), lowest),
        Promise::WithinFactor(factor) => assert!(path.cost() < factor * lowest + 1e-4),
        Promise::FewestSteps => assert_close(path.steps() as f64, least(|_, _| 1.0)),
        Promise::ShortestLength => assert_close(
            crossing(maze, movement, &path).length,
            least(|_, length| length),
        ),
        promise => assert_eq!(promise, Promise::AnyPath),
    }
}

#[test]
fn every_promise_holds() {
    for_every_race(600, 16, check_promise);
}

#[test]
fn the_cheapest_paths_are_those_that_the_crate_finds() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let (maze, movement) = (random_maze(rng, 7), pick(rng, Movement::ALL));
        let successors = |&cell: &Cell| {
            let price = |next, is_long| {
                u64::from(maze.grid().get(next).cost()) * if is_long { DIAGONAL } else { STRAIGHT }
            };
            neighbours(maze.grid(), movement, cell)
                .into_iter()
                .map(move |(next, is_long)| (next, price(next, is_long)))
        };
        let all = pathfinding::prelude::astar_bag_collect(
            &maze.start(),
            successors,
            |_| 0,
            |&it| it == maze.goal(),
        );
        let all = all.unwrap_or_default().0;
        let mut ours = CheapestPaths::new(&maze, movement);
        ours.by_ref().for_each(drop);
        assert_eq!(ours.number(), all.len() as f64, "seed {seed}");
        assert_eq!(
            HashSet::<&Cell>::from_iter(ours.cells()),
            all.iter().flatten().collect()
        );
    }
}

#[test]
fn jumps_hold_their_promise_over_runs_longer_than_one_look() {
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        check_promise(
            &random_maze(rng, 130),
            Movement::Eight,
            Algorithm::Jps.into(),
        );
    }
}

/// Closed cells are never reopened, so a jump point reached the dear way prunes the wrong
/// directions. That must not lose the goal.
#[test]
fn weighted_jumps_still_reach_the_goal() {
    for seed in 0..30_000 {
        let rng = &mut Rng::with_seed(seed);
        let maze = random_maze(rng, 24);
        let mut jps = random_settings(rng, Algorithm::Jps);
        jps.weight = Weight::new(1.0 + rng.f64() * 4.0).unwrap();
        let reaches = |who: Contestant| solve(&maze, Movement::Eight, who).1.is_some();
        assert_eq!(
            reaches(jps),
            reaches(Algorithm::Greedy.into()),
            "seed {seed}"
        );
    }
}

#[test]
fn only_reopening_and_rounds_expand_a_cell_twice_and_sides_take_turns() {
    for_every_race(200, 14, |maze, movement, contestant| {
        let mut seen = HashSet::new();
        for (nth, step) in Search::new(maze.problem(movement), contestant)
            .unwrap()
            .enumerate()
        {
            let is_new = seen.insert((step.node, step.side));
            let may_reopen = contestant.in_effect().reopen
                && contestant.promise(&maze.problem(movement)) != Promise::LowestCost;
            assert!(is_new || may_reopen || contestant.algorithm.describe().has_rounds);
            let backward = contestant.algorithm.describe().has_two_sides && nth % 2 == 1;
            assert_eq!(step.side == Side::Backward, backward);
        }
    });
}

#[test]
fn a_restarted_search_equals_a_new_one() {
    let mut spent = Search::new(case("adjacent").problem(Movement::Four), Algorithm::Bfs).ok();
    let mut check = |maze: &Maze, movement, contestant| {
        let mut again = spent
            .take()
            .unwrap()
            .restart(maze.problem(movement), contestant)
            .unwrap();
        let mut new = Search::new(maze.problem(movement), contestant).unwrap();
        assert!(again.by_ref().eq(new.by_ref()));
        assert_eq!(again.path(), new.path());
        spent = Some(again);
    };
    for_every_race(100, 8, &mut check);
    // On one grid, for long enough that the generation stamps run out twice.
    let maze = case("greedy-detour");
    for (start, goal) in random_routes(maze.grid(), 9000, 1) {
        check(
            &maze.with_route(start, goal).unwrap(),
            Movement::Four,
            Algorithm::AStar.into(),
        );
    }
}
