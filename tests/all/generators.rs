//! Generated and resized mazes.

use crate::common::*;
use pathrace::engine::*;
use pathrace::formats::text;

#[test]
fn every_generator_is_solvable_at_any_size() {
    let sides = [1, 2, 3, 4, 7, 10, 21, 42, 97];
    for &generator in Generator::ALL {
        for (seed, (rows, cols)) in (0..).zip(
            sides
                .iter()
                .flat_map(|&rows| sides.map(|cols| (rows, cols))),
        ) {
            let maze = generator.generate(rows, cols, seed).unwrap();
            let context = format!("{generator:?} {rows}×{cols}");
            assert_eq!((maze.grid().rows(), maze.grid().cols()), (rows, cols));
            assert!(
                oracle(&maze, Movement::Four, |_, _| 1.0).is_some(),
                "{context}"
            );
            assert_eq!(maze.start() == maze.goal(), rows * cols == 1, "{context}");
        }
        assert_eq!(generator.generate(0, 5, 1), Err(Error::Size));
        assert_eq!(generator.generate(5, MAX_SIDE + 1, 1), Err(Error::Size));
    }
}

/// A seed that someone wrote down must keep giving the same maze.
#[test]
fn a_seed_always_gives_the_same_maze() {
    let draw = |generator: &Generator| text::write(&generator.generate(11, 23, 7).unwrap().into());
    let drawn: String = Generator::ALL.iter().map(draw).collect();
    assert_eq!(drawn, include_str!("../data/fixtures/seed-7.txt"));
}

#[test]
fn a_perfect_maze_is_a_tree_and_a_looped_one_is_not() {
    let extra_edges = |generator: Generator, seed| {
        let maze = generator.generate(21, 41, seed).unwrap();
        let free: Vec<Cell> = maze
            .grid()
            .cells()
            .filter(|&it| !maze.grid().get(it).is_wall())
            .collect();
        let ends: usize = free
            .iter()
            .map(|&it| neighbours(maze.grid(), Movement::Four, it).len())
            .sum();
        ends / 2 + 1 - free.len()
    };
    for seed in 0..20 {
        assert_eq!(extra_edges(Generator::Perfect, seed), 0);
        assert!(extra_edges(Generator::Loops, seed) > 5);
    }
}

#[test]
fn a_scattered_maze_tells_the_classic_searches_apart() {
    for seed in 0..100 {
        let maze = Generator::Scatter.generate(21, 41, seed).unwrap();
        let [bfs, dijkstra, greedy, astar] = Algorithm::CLASSIC.map(|algorithm| {
            let (expanded, path) = solve(&maze, Movement::Four, algorithm);
            (expanded, path.unwrap().cost())
        });
        assert!(bfs.1 > dijkstra.1 && greedy.1 > dijkstra.1 && astar.0 * 10 < dijkstra.0 * 7);
    }
}

#[test]
fn random_routes_always_have_a_path() {
    let maze = maze("S.#...\n.##.9.\n#....G");
    let routes = random_routes(maze.grid(), 200, 3);
    assert_eq!(routes.len(), 200);
    for (start, goal) in routes {
        assert_ne!(start, goal);
        assert!(
            oracle(
                &maze.with_route(start, goal).unwrap(),
                Movement::Four,
                |_, _| 1.0
            )
            .is_some()
        );
    }
}

#[test]
fn resizing_keeps_what_fits_and_brings_the_endpoints_inside() {
    let before = maze("S5..\n.#..\n...G");
    assert_eq!(
        before.resized(4, 5).unwrap(),
        maze("S5...\n.#...\n...G.\n.....")
    );
    assert_eq!(before.resized(2, 2).unwrap(), maze("S5\n.G"));
    let squeezed = maze("...S\n...G").resized(1, 3).unwrap();
    assert_eq!(squeezed, maze("S.G"));
}
