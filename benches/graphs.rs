//! Dijkstra on large random graphs, beside the `pathfinding` crate, and the time to read them.
//! `cargo bench --bench graphs`

use std::time::Instant;

use pathrace::engine::{EdgeOrder, Graph};

fn main() {
    println!("| Edges | Read text | Dijkstra | `pathfinding` |\n| --- | --- | --- | --- |");
    for edges in [100_000, 1_000_000] {
        let text = random_text(edges);
        let (reading, graph) = median(|| text.parse::<Graph>().unwrap());
        let (ours, path) = median(|| graph.cheapest_path().unwrap().cost() as u64);

        let edges_of = |node| {
            graph
                .edges_from(node, EdgeOrder::Listed)
                .iter()
                .map(|edge| (edge.to.index(), edge.cost() as u64))
                .collect()
        };
        let lists: Vec<Vec<(usize, u64)>> = graph.nodes().map(edges_of).collect();
        let (start, goal) = (graph.start().index(), graph.goals()[0].index());
        let (theirs, found) = median(|| {
            pathfinding::prelude::dijkstra(
                &start,
                |&node| lists[node].iter().copied(),
                |&node| node == goal,
            )
        });
        assert_eq!(found.map(|(_, cost)| cost), Some(path));
        println!("| {edges} | {reading:.0} ms | {ours:.1} ms | {theirs:.1} ms |");
    }
}

/// Five edges a node. The goal lies beyond one dear edge, so that every other node is expanded first.
fn random_text(edges: u32) -> String {
    let (mut rng, nodes) = (fastrand::Rng::with_seed(1), edges / 5);
    let lines = (0..edges).map(|nth| {
        format!(
            "N{} -> N{}: {}\n",
            nth / 5,
            rng.u32(..nodes),
            rng.u8(1..100)
        )
    });
    lines
        .chain(["start: N0\nN0 -> G: 1000000\n".into()])
        .collect()
}

/// In milliseconds, of five runs.
fn median<T>(work: impl Fn() -> T) -> (f64, T) {
    let mut runs = [(); 5].map(|()| {
        let began = Instant::now();
        let result = work();
        (began.elapsed().as_secs_f64() * 1000.0, result)
    });
    runs.sort_by(|one, other| one.0.total_cmp(&other.0));
    let [_, _, median, ..] = runs;
    median
}
