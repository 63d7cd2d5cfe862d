//! `cargo bench`: our searches against the `pathfinding` crate's, interleaved on the same routes with
//! every answer checked, and then how time and memory scale with the maze.

use std::collections::HashMap;
use std::f64::consts::SQRT_2;
use std::time::Instant;
use std::{env, fs, path::Path};

use pathfinding::prelude::{astar, bfs, dijkstra};
use pathrace::engine::{
    Algorithm, Cell, Generator, Grid, Maze, MazeProblem, Movement, Search, Trace, random_routes,
};
use pathrace::formats::movingai;

const ROUTES: usize = 40;
const ROUNDS: usize = 5;
/// Each search, and the one of the crate's that it is set against.
const RACERS: [(Algorithm, usize); 4] = [
    (Algorithm::AStar, 0),
    (Algorithm::Dijkstra, 1),
    (Algorithm::Jps, 0),
    (Algorithm::Bfs, 2),
];
const PEERS: [Algorithm; 3] = [Algorithm::AStar, Algorithm::Dijkstra, Algorithm::Bfs];

/// BFS runs as on the page's first screen.
fn movement(algorithm: Algorithm) -> Movement {
    if algorithm == Algorithm::Bfs {
        Movement::Four
    } else {
        Movement::Eight
    }
}

/// Solves a route, and gives its cost.
type Contender<'a> = Box<dyn FnMut(&Maze) -> f64 + 'a>;

fn main() {
    if env::args().nth(1).as_deref() == Some("--scale") {
        return measure_scale(env::args().nth(2).and_then(|it| it.parse().ok()).unwrap());
    }
    println!("Geometric mean of {ROUTES} routes, each the best of {ROUNDS} rounds.");
    println!("Times as fast as the crate: bare, recorded, and recorded with its index built.");
    println!(
        "| Map | A* | Dijkstra | Jump Point Search | 4-way BFS | The crate's A*, Dijkstra and BFS, µs |"
    );
    let mut all = Vec::new();
    let three = |speedups: [f64; 3]| speedups.map(|it| format!("{it:.2}")).join(", ");
    for (name, routes) in workloads() {
        let (speedups, [astar, dijkstra, bfs]) = race(&routes);
        println!(
            "| {name} | {} | {astar:.0}, {dijkstra:.0}, {bfs:.0} |",
            speedups.map(three).join(" | ")
        );
        all.push(speedups);
    }
    let mean = |racer: usize, way: usize| {
        geometric_mean(&all.iter().map(|it| it[racer][way]).collect::<Vec<_>>())
    };
    println!(
        "| Mean | {} |\n",
        [0, 1, 2, 3]
            .map(|racer| three([0, 1, 2].map(|way| mean(racer, way))))
            .join(" | ")
    );

    println!("| Cells | A*, ns an expansion | Dijkstra | Dijkstra's trace, bytes a cell |");
    // A process each, so that one maze's freed memory cannot hide the next one's.
    for side in ["324", "1024"] {
        let mut child = std::process::Command::new(env::current_exe().unwrap());
        assert!(child.args(["--scale", side]).status().unwrap().success());
    }
}

fn workloads() -> Vec<(String, Vec<Maze>)> {
    let folder = env::var("MOVINGAI_DIR").unwrap_or("../shared/movingai".into());
    if !Path::new(&folder).is_dir() {
        println!("No Moving AI maps in {folder}, so these are generated mazes.");
        let generated = |generator: Generator| {
            let maze = generator.generate(512, 512, 1).unwrap();
            (format!("{generator:?}"), on_random_routes(&maze))
        };
        return [Generator::Caves, Generator::Rooms, Generator::Loops]
            .map(generated)
            .into();
    }
    let benchmark = |name: &str| {
        let read = |ending| fs::read_to_string(format!("{folder}/{name}.{ending}")).unwrap();
        let map = movingai::read_map(&read("map")).unwrap();
        let scenarios = movingai::read_scenarios(&read("map.scen")).unwrap();
        let all = scenarios.routes();
        let spaced = (0..ROUTES).map(|nth| all[(2 * nth + 1) * all.len() / (2 * ROUTES)]);
        let routes = spaced
            .filter(|route| route.length > Some(0.0))
            .map(|route| map.with_route(route.start, route.goal).unwrap());
        (name.to_owned(), routes.collect())
    };
    let maps =
        env::var("MAPS").unwrap_or("brc202d random512-20-0 maze512-8-0 Berlin_0_1024".into());
    maps.split_whitespace().map(benchmark).collect()
}

fn on_random_routes(maze: &Maze) -> Vec<Maze> {
    let routes = random_routes(maze.grid(), ROUTES, 1).into_iter();
    routes
        .map(|(start, goal)| maze.with_route(start, goal).unwrap())
        .collect()
}

/// For each of [`RACERS`], how many times as fast as the crate it is in each of three ways. Then the
/// crate's own mean times.
fn race(routes: &[Maze]) -> ([[f64; 3]; 4], [f64; 3]) {
    let peer = &Peer::new(routes[0].grid());
    let mut contenders: Vec<(Movement, Contender)> = Vec::new();
    for algorithm in PEERS {
        contenders.push((
            movement(algorithm),
            Box::new(move |maze| peer.solve(maze, algorithm)),
        ));
    }
    // The page keeps one trace for each panel and restarts it. So does this.
    for (algorithm, _) in RACERS {
        let rule = movement(algorithm);
        let mut search = Search::new(routes[0].problem(rule), algorithm).ok();
        contenders.push((
            rule,
            Box::new(move |maze| solve(&mut search, maze, algorithm).1),
        ));
        for is_indexed in [false, true] {
            let mut trace = Trace::new(routes[0].problem(rule), algorithm).ok();
            contenders.push((
                rule,
                Box::new(move |maze| record(&mut trace, maze, algorithm, is_indexed)),
            ));
        }
    }
    let mut best = vec![vec![f64::MAX; routes.len()]; contenders.len()];
    for _ in 0..ROUNDS {
        let mut costs = HashMap::new();
        for ((rule, contender), best) in contenders.iter_mut().zip(&mut best) {
            for (nth, maze) in routes.iter().enumerate() {
                let began = Instant::now();
                let cost = contender(maze);
                best[nth] = best[nth].min(began.elapsed().as_secs_f64() * 1e6);
                assert!((cost - *costs.entry((*rule, nth)).or_insert(cost)).abs() < 1e-3);
            }
        }
    }
    let time = |contender: usize| geometric_mean(&best[contender]);
    let speedups = [0, 1, 2, 3].map(|racer| {
        [0, 1, 2].map(|way| time(RACERS[racer].1) / time(PEERS.len() + 3 * racer + way))
    });
    (speedups, [0, 1, 2].map(time))
}

/// The path's cost. It records in slices, as the page does.
fn record(
    trace: &mut Option<Trace<MazeProblem>>,
    maze: &Maze,
    algorithm: Algorithm,
    is_indexed: bool,
) -> f64 {
    let again = trace
        .take()
        .unwrap()
        .restart(maze.problem(movement(algorithm)), algorithm);
    let trace = trace.insert(again.unwrap());
    while !trace.search().is_finished() {
        trace.record(2048);
        if is_indexed {
            trace.prepare(usize::MAX);
        }
    }
    trace.search().path().unwrap().cost()
}

/// The number of expansions and the path's cost.
fn solve(
    search: &mut Option<Search<MazeProblem>>,
    maze: &Maze,
    algorithm: Algorithm,
) -> (usize, f64) {
    let again = search
        .take()
        .unwrap()
        .restart(maze.problem(movement(algorithm)), algorithm);
    let search = search.insert(again.unwrap());
    (search.by_ref().count(), search.path().unwrap().cost())
}

/// The crate as its documentation sets it up, with the same integer costs and octile heuristic, a
/// flat padded array, one integer for a node, and no allocation for successors.
struct Peer {
    free: Vec<bool>,
    stride: i32,
}

impl Peer {
    fn new(grid: &Grid) -> Self {
        let mut peer = Self {
            free: vec![false; (grid.rows() + 2) * (grid.cols() + 2)],
            stride: grid.cols() as i32 + 2,
        };
        for cell in grid.cells() {
            let node = peer.node(cell);
            peer.free[node as usize] = !grid.get(cell).is_wall();
        }
        peer
    }

    fn node(&self, cell: Cell) -> i32 {
        (i32::from(cell.row) + 1) * self.stride + i32::from(cell.col) + 1
    }

    fn successors(&self, node: i32) -> impl Iterator<Item = (i32, u32)> {
        const STEPS: [(i32, i32); 8] = [
            (-1, 0),
            (0, 1),
            (1, 0),
            (0, -1),
            (-1, 1),
            (1, 1),
            (1, -1),
            (-1, -1),
        ];
        let free = move |offset: i32| self.free[(node + offset) as usize];
        STEPS.iter().filter_map(move |&(down, right)| {
            let (down, cost) = (
                down * self.stride,
                if down * right == 0 { 2378 } else { 3363 },
            );
            (free(down + right) && free(down) && free(right)).then_some((node + down + right, cost))
        })
    }

    fn solve(&self, maze: &Maze, algorithm: Algorithm) -> f64 {
        let (start, goal) = (self.node(maze.start()), self.node(maze.goal()));
        let (goal_row, goal_col) = (goal / self.stride, goal % self.stride);
        let octile = |node: &i32| {
            let rows = (node / self.stride).abs_diff(goal_row);
            let cols = (node % self.stride).abs_diff(goal_col);
            rows.min(cols) * 3363 + rows.abs_diff(cols) * 2378
        };
        if algorithm == Algorithm::Bfs {
            let straight = |&node: &i32| {
                [-self.stride, 1, self.stride, -1]
                    .map(|step| node + step)
                    .into_iter()
                    .filter(|&next| self.free[next as usize])
            };
            return bfs(&start, straight, |&node| node == goal).unwrap().len() as f64 - 1.0;
        }
        let found = if algorithm == Algorithm::AStar {
            astar(
                &start,
                |&node| self.successors(node),
                octile,
                |&node| node == goal,
            )
        } else {
            dijkstra(&start, |&node| self.successors(node), |&node| node == goal)
        };
        f64::from(found.unwrap().1) * SQRT_2 / 3363.0
    }
}

fn measure_scale(side: usize) {
    let mut grid = Grid::new(side, side).unwrap();
    let rng = &mut fastrand::Rng::with_seed(1);
    for cell in grid.cells().filter(|_| rng.u8(..100) < 20) {
        grid.set(cell, pathrace::engine::Ground::WALL);
    }
    let maze = Maze::placing(grid, None, None).unwrap();

    let before = resident_bytes();
    let mut trace = Trace::new(maze.problem(Movement::Eight), Algorithm::Dijkstra).unwrap();
    trace.record(usize::MAX);
    trace.prepare(usize::MAX);
    let memory = resident_bytes()
        .zip(before)
        .map_or("not measured".into(), |(after, before)| {
            format!("{:.1}", (after - before) as f64 / maze.grid().area() as f64)
        });

    let routes = on_random_routes(&maze);
    let [astar, dijkstra] = [Algorithm::AStar, Algorithm::Dijkstra].map(|algorithm| {
        let mut search = Search::new(maze.problem(Movement::Eight), algorithm).ok();
        let began = Instant::now();
        let expanded: usize = routes
            .iter()
            .map(|it| solve(&mut search, it, algorithm).0)
            .sum();
        began.elapsed().as_secs_f64() * 1e9 / expanded as f64
    });
    println!(
        "| {} | {astar:.0} | {dijkstra:.0} | {memory} |",
        maze.grid().area()
    );
}

/// Known on Linux alone.
fn resident_bytes() -> Option<usize> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.split("VmRSS:").nth(1)?.split_whitespace().next()?;
    Some(kilobytes.parse::<usize>().ok()? * 1024)
}

fn geometric_mean(values: &[f64]) -> f64 {
    (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp()
}
