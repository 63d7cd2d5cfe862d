//! What the integration tests share: mazes to try, and a model of the rules that owes nothing to
//! the engine.

pub mod drafts;
pub mod graphs;

use std::f64::consts::SQRT_2;

use fastrand::Rng;
use pathrace::engine::*;
use pathrace::formats::Draft;
use pathrace::formats::movingai::Route;

pub const STRAIGHT: u64 = 2378;
pub const DIAGONAL: u64 = 3363;

pub fn maze(picture: &str) -> Maze {
    picture.parse().unwrap()
}

/// The maze that a draft opens as, with a slash between its rows.
pub fn drawn(draft: &Draft) -> String {
    let maze = draft.preview().unwrap().setup.world.maze().unwrap().clone();
    maze.to_string().trim().replace('\n', "/")
}

pub fn case_text(name: &str) -> String {
    std::fs::read_to_string(format!("tests/data/cases/{name}.txt")).unwrap()
}

pub fn case(name: &str) -> Maze {
    maze(&case_text(name))
}

/// The number of expansions, and the path.
pub fn solve(
    maze: &Maze,
    movement: Movement,
    who: impl IntoContestant,
) -> (usize, Option<Path<Cell>>) {
    let mut search = Search::new(maze.problem(movement), who).unwrap();
    (search.by_ref().count(), search.path())
}

pub fn can_run(algorithm: Algorithm, movement: Movement) -> bool {
    Search::new(maze("SG").problem(movement), algorithm).is_ok()
}

pub fn crossing(maze: &Maze, movement: Movement, path: &Path<Cell>) -> Crossing {
    maze.problem(movement)
        .crossing(&path.clone().map(NodeId::from))
        .unwrap()
}

/// The cells that a tick added to the frontier.
pub fn added(trace: &Trace<MazeProblem>, tick: usize) -> Vec<Cell> {
    trace.added(tick).iter().map(|visit| visit.node).collect()
}

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// Any mix of walls and mud. Some are unsolvable, and in some the start is the goal.
pub fn random_maze(rng: &mut Rng, max_side: usize) -> Maze {
    let mut grid = Grid::new(rng.usize(1..=max_side), rng.usize(1..=max_side)).unwrap();
    let (walls, mud) = (pick(rng, &[0, 3, 10, 20, 35]), pick(rng, &[0, 0, 20, 60]));
    for cell in grid.cells() {
        if rng.u8(..100) < walls {
            grid.set(cell, Ground::WALL);
        } else if rng.u8(..100) < mud {
            grid.set(cell, Ground::mud(rng.u8(2..=9)).unwrap());
        }
    }
    let [start, goal] = [(); 2].map(|()| {
        let end = Cell::new(rng.u16(..grid.rows() as u16), rng.u16(..grid.cols() as u16));
        if grid.get(end).is_wall() {
            grid.set(end, Ground::PLAIN);
        }
        end
    });
    Maze::new(grid, start, goal).unwrap()
}

/// So many rows and columns of rooms, as `#` and `.` inside a closed outer wall.
pub fn random_rooms(rng: &mut Rng, [rows, cols]: [usize; 2]) -> Vec<Vec<char>> {
    let mut cell = |row: usize, col: usize| {
        let is_outer = row.is_multiple_of(2 * rows) || col.is_multiple_of(2 * cols);
        let is_wall = is_outer
            || match row % 2 + col % 2 {
                0 => true,
                1 => rng.bool(),
                _ => false,
            };
        if is_wall { '#' } else { '.' }
    };
    (0..=2 * rows)
        .map(|row| (0..=2 * cols).map(|col| cell(row, col)).collect())
        .collect()
}

pub fn slashed(cells: &[Vec<char>]) -> String {
    cells
        .iter()
        .map(String::from_iter)
        .collect::<Vec<_>>()
        .join("/")
}

pub fn random_settings(rng: &mut Rng, algorithm: Algorithm) -> Contestant {
    let mut contestant = Contestant::from(algorithm);
    if rng.bool() {
        contestant.heuristic = pick(rng, Heuristic::ALL);
        contestant.ties = pick(rng, Ties::ALL);
        let any = rng.f64() * 5.0;
        contestant.weight = Weight::new(pick(rng, &[0.0, 0.7, 1.0, 1.0, 1.5, 5.0, any])).unwrap();
    }
    if rng.bool() {
        contestant.order = NeighbourOrder::all().nth(rng.usize(..24)).unwrap();
        contestant.stack = pick(rng, Stack::ALL);
        contestant.goal = pick(rng, GoalTest::ALL);
        contestant.reopen = rng.bool();
    }
    contestant
}

/// Runs `check` on seeded mazes, for every algorithm under every movement rule that it supports. Those that may
/// leave part of a maze out have their own tests, in `pruning.rs`.
pub fn for_every_race(
    mazes: u64,
    max_side: usize,
    mut check: impl FnMut(&Maze, Movement, Contestant),
) {
    for seed in 0..mazes {
        let rng = &mut Rng::with_seed(seed);
        let maze = random_maze(rng, max_side);
        for &movement in Movement::ALL {
            let complete = Algorithm::ALL
                .iter()
                .filter(|it| !it.describe().prunes && !it.takes(Setting::Limit));
            for &algorithm in complete.filter(|it| can_run(**it, movement)) {
                let contestant = random_settings(rng, algorithm);
                // Shown only when the check fails.
                println!("seed {seed}, {movement:?}, {contestant:?}");
                check(&maze, movement, contestant);
            }
        }
    }
}

/// The legal steps from a cell in the usual order, each with whether it costs √2.
pub fn neighbours(grid: &Grid, movement: Movement, from: Cell) -> Vec<(Cell, bool)> {
    let at = |down, right| {
        Cell::new(
            from.row.wrapping_add_signed(down),
            from.col.wrapping_add_signed(right),
        )
    };
    let free = |down, right| !grid.get(at(down, right)).is_wall();
    let (is_unit, movement) = (
        movement.has_unit_diagonals(),
        movement.with_unit_diagonals(false),
    );
    [
        (-1, 0),
        (0, 1),
        (1, 0),
        (0, -1),
        (-1, 1),
        (1, 1),
        (1, -1),
        (-1, -1),
    ]
    .into_iter()
    .filter(|&(down, right)| {
        free(down, right)
            && (down * right == 0
                || movement == Movement::EightAny
                || movement == Movement::Eight && free(down, 0) && free(0, right)
                || movement == Movement::EightCutting && (free(down, 0) || free(0, right)))
    })
    .map(|(down, right)| (at(down, right), down * right != 0 && !is_unit))
    .collect()
}

/// The `pathfinding` crate's least total of `price(ground cost, step length)`.
pub fn oracle(maze: &Maze, movement: Movement, price: fn(f64, f64) -> f64) -> Option<f64> {
    const SCALE: f64 = 1e9;
    let successors = |&cell: &Cell| {
        let steps = neighbours(maze.grid(), movement, cell).into_iter();
        steps.map(|(next, diagonal)| {
            let length = if diagonal { SQRT_2 } else { 1.0 };
            (
                next,
                (price(maze.grid().get(next).cost().into(), length) * SCALE).round() as u64,
            )
        })
    };
    let found = pathfinding::prelude::dijkstra(&maze.start(), successors, |&it| it == maze.goal());
    found.map(|(_, total)| total as f64 / SCALE)
}

#[track_caller]
pub fn assert_close(left: f64, right: f64) {
    assert!((left - right).abs() < 1e-4, "{left} is not {right}");
}

/// Checks the optimal searches against the lengths of those routes whose ends are free, and counts them.
pub fn check_lengths<'a>(map: &Maze, routes: impl Iterator<Item = &'a Route>) -> usize {
    use Algorithm::*;
    let mut checked = 0;
    for (route, maze) in routes.filter_map(|it| Some((it, map.with_route(it.start, it.goal).ok()?)))
    {
        for algorithm in [
            Dijkstra,
            AStar,
            BidirectionalDijkstra,
            BidirectionalAStar,
            Jps,
        ] {
            let cost = Search::new(maze.problem(Movement::Eight), algorithm)
                .and_then(|mut search| search.solve())
                .unwrap()
                .map(|path| path.cost());
            assert!(
                route.agrees_with(cost),
                "{algorithm} found {cost:?} for {route:?}"
            );
        }
        checked += 1;
    }
    checked
}
