//! A* on a program's own states, beside the `pathfinding` crate with the same state and `h`.
//! `cargo bench --bench states`

mod common;

use pathrace::engine::{Algorithm, Problem, Search};

const PUZZLES: u64 = 20;

fn main() {
    println!("| Puzzle | A*, geometric mean | Times as fast as `pathfinding` |");
    race::<9>("8-puzzle", 200);
    race::<16>("15-puzzle", 50);
}

fn race<const CELLS: usize>(name: &str, shuffles: usize) {
    let mut logs = [0.0; 2];
    for seed in 0..PUZZLES {
        let puzzle = Tiles::<CELLS>::shuffled(shuffles, seed);
        let times = common::in_turns(
            3,
            [
                &|| {
                    Search::new(&puzzle, Algorithm::AStar)
                        .unwrap()
                        .solve()
                        .unwrap()
                        .unwrap()
                        .cost()
                },
                &|| {
                    let successors = |board: &[u8; CELLS]| slides(*board).map(|next| (next, 1));
                    let found =
                        pathfinding::prelude::astar(&puzzle.0, successors, manhattan, |board| {
                            puzzle.is_goal(board)
                        });
                    found.unwrap().1.into()
                },
            ],
        );
        logs = [0, 1].map(|nth| logs[nth] + times[nth].ln());
    }
    let [ours, theirs] = logs.map(|sum| (sum / PUZZLES as f64).exp());
    println!("| {name} | {ours:.2} ms | {:.2} |", theirs / ours);
}

/// Sliding tiles. Tile 0 is the gap, and each tile belongs in the cell of its number.
struct Tiles<const CELLS: usize>([u8; CELLS]);

impl<const CELLS: usize> Tiles<CELLS> {
    /// By slides that never go straight back.
    fn shuffled(shuffles: usize, seed: u64) -> Self {
        let (mut rng, mut boards) = (
            fastrand::Rng::with_seed(seed),
            [std::array::from_fn(|cell| cell as u8); 2],
        );
        for _ in 0..shuffles {
            let onward: Vec<_> = slides(boards[1])
                .filter(|&next| next != boards[0])
                .collect();
            boards = [boards[1], rng.choice(onward).unwrap()];
        }
        Self(boards[1])
    }
}

impl<const CELLS: usize> Problem for Tiles<CELLS> {
    type State = [u8; CELLS];

    fn start(&self) -> [u8; CELLS] {
        self.0
    }

    fn is_goal(&self, board: &[u8; CELLS]) -> bool {
        board.is_sorted()
    }

    fn moves(&self, board: &[u8; CELLS]) -> impl IntoIterator<Item = ([u8; CELLS], f64)> {
        slides(*board).map(|next| (next, 1.0))
    }

    fn h(&self, board: &[u8; CELLS]) -> f64 {
        manhattan(board).into()
    }
}

fn slides<const CELLS: usize>(board: [u8; CELLS]) -> impl Iterator<Item = [u8; CELLS]> {
    let (side, gap) = (
        const { CELLS.isqrt() },
        board.iter().position(|&tile| tile == 0).unwrap(),
    );
    let beside = [
        gap.checked_sub(side),
        Some(gap + 1).filter(|cell| cell % side > 0),
        Some(gap + side).filter(|&cell| cell < CELLS),
        gap.checked_sub(1).filter(|_| gap % side > 0),
    ];
    beside.into_iter().flatten().map(move |cell| {
        let mut next = board;
        next.swap(gap, cell);
        next
    })
}

fn manhattan<const CELLS: usize>(board: &[u8; CELLS]) -> u32 {
    let side = const { CELLS.isqrt() };
    let tiles = board
        .iter()
        .map(|&tile| usize::from(tile))
        .enumerate()
        .filter(|&(_, tile)| tile > 0);
    tiles
        .map(|(cell, tile)| {
            (cell / side).abs_diff(tile / side) + (cell % side).abs_diff(tile % side)
        })
        .sum::<usize>() as u32
}
