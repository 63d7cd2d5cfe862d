//! Small mazes whose answers come from a separate implementation of the rules.

use crate::common::*;
use pathrace::engine::*;
use pathrace::formats::Named;

fn rows(table: &str) -> Vec<Vec<&str>> {
    table
        .lines()
        .skip(1)
        .map(|row| row.split('\t').collect())
        .collect()
}

#[test]
fn the_classic_four_give_every_4_way_answer() {
    let rows = rows(include_str!("../data/cases/expected-4-way.tsv"));
    assert_eq!(rows.len(), 44);
    for row in rows {
        let algorithm = Algorithm::named(row[1]).unwrap();
        let (expanded, path) = solve(&case(row[0]), Movement::Four, algorithm);
        let (steps, cost) = path.map_or(("none".into(), "none".into()), |path| {
            (path.steps().to_string(), path.cost().to_string())
        });
        assert_eq!([expanded.to_string(), steps, cost], row[2..], "{row:?}");
    }
}

#[test]
fn every_search_that_promises_it_finds_the_lowest_8_way_cost() {
    let mut checked = 0;
    for row in rows(include_str!("../data/cases/expected-8-way.tsv")) {
        let maze = case(row[0]);
        let muddy = maze
            .grid()
            .cells()
            .any(|cell| maze.grid().get(cell).is_mud());
        for &algorithm in Algorithm::ALL {
            let promise = Contestant::from(algorithm).promise(&maze.problem(Movement::Eight));
            if promise == Promise::LowestCost || promise == Promise::ShortestLength && !muddy {
                let path = solve(&maze, Movement::Eight, algorithm).1;
                let cost = path.map_or("none".into(), |path| format!("{:.4}", path.cost()));
                assert_eq!(cost, row[1], "{} by {algorithm:?}", row[0]);
                checked += 1;
            }
        }
    }
    assert_eq!(checked, 11 * 6 + 6);
}

#[test]
fn manhattan_with_diagonals_misses_the_best_path_and_does_not_promise_it() {
    let mut astar = Contestant::from(Algorithm::AStar);
    astar.heuristic = Heuristic::Manhattan;
    let path = solve(&case("manhattan-overestimates"), Movement::Eight, astar).1;
    assert!(path.unwrap().cost() > 8.83);
    assert!(matches!(
        astar.promise(&maze("SG").problem(Movement::Eight)),
        Promise::WithinFactor(_)
    ));
    assert_eq!(
        astar.promise(&maze("SG").problem(Movement::Four)),
        Promise::LowestCost
    );
}

#[test]
fn cutting_corners_needs_one_free_cell_beside_the_step() {
    let steps = |name| {
        solve(&case(name), Movement::EightCutting, Algorithm::Bfs)
            .1
            .map(|it| it.steps())
    };
    assert_eq!((steps("corner"), steps("diagonal-gap")), (Some(1), None));
}

fn open_field(rows: usize, cols: usize) -> Maze {
    let corner = Cell::new(rows as u16 - 1, cols as u16 - 1);
    Maze::new(Grid::new(rows, cols).unwrap(), Cell::new(0, 0), corner).unwrap()
}

#[test]
fn the_tie_rule_decides_whether_astar_floods_an_open_field() {
    let mut astar = Contestant::from(Algorithm::AStar);
    assert_eq!(solve(&open_field(21, 41), Movement::Four, astar).0, 61);
    assert_eq!(solve(&open_field(200, 200), Movement::Eight, astar).0, 200);
    astar.ties = Ties::FirstQueued;
    assert_eq!(solve(&open_field(21, 41), Movement::Four, astar).0, 861);
}

#[test]
fn a_start_on_the_goal_takes_one_expansion_and_costs_nothing() {
    let maze = maze("start: 1,1\ngoal: 1,1\n...\n.9.\n...");
    for &algorithm in Algorithm::ALL {
        let (expanded, path) = solve(&maze, Movement::Eight, algorithm);
        let path = path.unwrap();
        assert_eq!(
            (expanded, path.steps(), path.cost()),
            (1, 0, 0.0),
            "{algorithm:?}"
        );
    }
}

#[test]
fn jump_point_search_refuses_other_movement() {
    for movement in [Movement::Four, Movement::EightCutting] {
        let refused = Search::new(case("corner").problem(movement), Algorithm::Jps);
        assert!(matches!(refused.err(), Some(Error::CannotRun(_))));
    }
}

#[test]
fn nothing_overflows_on_the_longest_route_through_heavy_mud() {
    let mut grid = Grid::new(MAX_SIDE, MAX_SIDE).unwrap();
    let last = MAX_SIDE as u16 - 1;
    for cell in grid.cells() {
        let door = if cell.row % 4 == 1 { last } else { 0 };
        let wall = cell.row % 2 == 1 && cell.col != door;
        grid.set(
            cell,
            if wall {
                Ground::WALL
            } else {
                Ground::HEAVY_MUD
            },
        );
    }
    let maze = Maze::new(grid, Cell::new(0, 0), Cell::new(last, 0)).unwrap();
    let mut heaviest = Contestant::from(Algorithm::AStar);
    heaviest.weight = Weight::new(5.0).unwrap();
    for (movement, contestant) in [
        (Movement::Four, heaviest),
        (Movement::Eight, Algorithm::Jps.into()),
    ] {
        let path = solve(&maze, movement, contestant).1.unwrap();
        assert_eq!(path.cost(), 9.0 * f64::from(1024 * 2049 - 1));
    }
}
