//! Iterative deepening and IDA* against the plain recursion that their rules describe.

mod common;

use std::collections::HashMap;

use common::*;
use pathrace::engine::*;

struct Recursion<'a> {
    maze: &'a Maze,
    movement: Movement,
    counts_steps: bool,
    bound: f64,
    entered: HashMap<Cell, f64>,
    turned_away: Vec<(Cell, f64)>,
    /// For each tick: the route, the bound, and how many cells the round has entered.
    ticks: Vec<(Vec<Cell>, f64, usize)>,
}

impl Recursion<'_> {
    fn h(&self, cell: Cell) -> f64 {
        let from_there = self.maze.with_route(cell, self.maze.goal()).unwrap();
        let first = Search::new(&from_there, self.movement, Algorithm::AStar.into())
            .unwrap()
            .next();
        if self.counts_steps {
            0.0
        } else {
            first.unwrap().h().unwrap()
        }
    }

    fn enter(&mut self, route: &[Cell], g: f64) -> bool {
        let cell = route[route.len() - 1];
        if self
            .entered
            .get(&cell)
            .is_some_and(|&known| known < g + 1e-9)
        {
            return false;
        } else if g + self.h(cell) > self.bound + 1e-9 {
            self.turned_away.push((cell, g + self.h(cell)));
            return false;
        }
        self.entered.insert(cell, g);
        self.ticks
            .push((route.to_vec(), self.bound, self.entered.len()));
        cell == self.maze.goal()
            || neighbours(self.maze.grid(), self.movement, cell)
                .into_iter()
                .any(|(next, is_long)| {
                    let cost = f64::from(self.maze.grid().get(next).cost())
                        * if is_long { 2f64.sqrt() } else { 1.0 };
                    self.enter(
                        &[route, &[next]].concat(),
                        g + if self.counts_steps { 1.0 } else { cost },
                    )
                })
    }

    fn run(&mut self) {
        self.bound = self.h(self.maze.start());
        while self.bound.is_finite() && !self.enter(&[self.maze.start()], 0.0) {
            let outside = self
                .turned_away
                .drain(..)
                .filter(|it| !self.entered.contains_key(&it.0));
            self.bound = outside.fold(f64::INFINITY, |lowest, it| lowest.min(it.1));
            self.entered.clear();
        }
    }
}

#[test]
fn every_tick_follows_the_recursion() {
    for seed in 0..400 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let (maze, movement) = (&random_maze(rng, 7), pick(rng, Movement::ALL));
        let algorithm = pick(rng, &[Algorithm::Iddfs, Algorithm::IdaStar]);
        let counts_steps = algorithm == Algorithm::Iddfs;
        let (entered, turned_away, ticks) = Default::default();
        let mut book = Recursion {
            maze,
            movement,
            counts_steps,
            bound: 0.0,
            entered,
            turned_away,
            ticks,
        };
        book.run();
        let mut trace = Trace::new(maze, movement, algorithm.into()).unwrap();
        trace.record(usize::MAX);
        assert_eq!(trace.ticks(), book.ticks.len(), "seed {seed}");
        let (mut longest, mut most) = (0, 0);
        for (tick, (route, bound, entered)) in (1..).zip(book.ticks) {
            assert!(
                trace
                    .queue(Side::Forward, tick)
                    .iter()
                    .rev()
                    .map(|it| it.cell)
                    .eq(route.iter().copied())
            );
            assert_close(trace.round(tick).unwrap().bound, bound);
            let is_closed =
                |&cell: &Cell| trace.state(cell, Side::Forward, tick) == State::Expanded;
            assert_eq!(maze.grid().cells().filter(is_closed).count(), entered);
            (longest, most) = (route.len().max(longest), entered.max(most));
            assert_eq!((trace.kept(tick), trace.remembered(tick)), (longest, most));
        }
    }
}

#[test]
fn it_gives_up_after_a_million_ticks() {
    let maze = Maze::placing(Grid::new(200, 200).unwrap(), None, None).unwrap();
    assert_eq!(
        solve(&maze, Movement::Four, Algorithm::Iddfs),
        (1_000_000, None)
    );
    assert_eq!(
        maze.solve(Movement::Four, Algorithm::Iddfs),
        Err(Error::GaveUp)
    );
}
