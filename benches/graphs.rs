//! Dijkstra on large graphs, beside the `pathfinding` and `petgraph` crates, and the time to read the graphs.
//! `cargo bench --bench graphs`

mod common;

use std::fmt::Write;
use std::time::Instant;

use pathrace::engine::{EdgeOrder, Graph, NodeId};
use petgraph::graph::{DiGraph, NodeIndex};

fn main() {
    println!(
        "| Graph | Nodes | Read text | Dijkstra | Times as fast as `pathfinding` | As `petgraph` |"
    );
    for (shape, write) in [
        ("Random", random as fn(u32) -> String),
        ("Road-like", roads),
    ] {
        for nodes in [22_000, 220_000] {
            // The goal lies beyond one dear edge, so that every other node is expanded first.
            let text = write(nodes) + "start: N0\nN0 -> G: 1000000\n";
            let began = Instant::now();
            let graph: Graph = text.parse().unwrap();
            let reading = began.elapsed().as_millis();
            let [ours, pathfinding, petgraph] = race(&graph);
            println!(
                "| {shape} | {nodes} | {reading} ms | {ours:.1} ms | {:.2} | {:.2} |",
                pathfinding / ours,
                petgraph / ours
            );
        }
    }
}

/// Each has a graph of its own that is built beforehand, and begins every search with no memory.
fn race(graph: &Graph) -> [f64; 3] {
    let number = |node: NodeId| node.index() as u32;
    let edges_of = |node| {
        graph
            .edges_from(node, EdgeOrder::Listed)
            .iter()
            .map(|edge| (number(edge.to), edge.cost() as u64))
    };
    let lists: Vec<Vec<(u32, u64)>> = graph.nodes().map(|node| edges_of(node).collect()).collect();
    let edges = graph
        .nodes()
        .flat_map(|node| edges_of(node).map(move |(to, cost)| (number(node), to, cost)));
    let theirs = DiGraph::<(), u64>::from_edges(edges);
    let (start, goal) = (number(graph.start()), number(graph.goals()[0]));
    common::in_turns(
        9,
        [
            &|| graph.cheapest_path().unwrap().cost(),
            &|| {
                let successors = |&node: &u32| lists[node as usize].iter().copied();
                pathfinding::prelude::dijkstra(&start, successors, |&node| node == goal)
                    .unwrap()
                    .1 as f64
            },
            &|| {
                let costs =
                    petgraph::algo::dijkstra(&theirs, start.into(), Some(goal.into()), |edge| {
                        *edge.weight()
                    });
                costs[&NodeIndex::from(goal)] as f64
            },
        ],
    )
}

/// Five edges from each node, to anywhere.
fn random(nodes: u32) -> String {
    let (mut rng, mut text) = (fastrand::Rng::with_seed(1), String::new());
    for nth in 0..5 * nodes {
        writeln!(
            text,
            "N{} -> N{}: {}",
            nth / 5,
            rng.u32(..nodes),
            rng.u8(1..100)
        )
        .unwrap();
    }
    text
}

/// A square of two-way streets of uneven length, with one in ten missing.
fn roads(nodes: u32) -> String {
    let (mut rng, mut text, side) = (fastrand::Rng::with_seed(1), String::new(), nodes.isqrt());
    for node in 0..nodes {
        let east = Some(node + 1).filter(|next| next % side > 0);
        for next in east
            .into_iter()
            .chain([node + side])
            .filter(|&next| next < nodes)
        {
            if node == 0 || rng.u8(..10) > 0 {
                writeln!(text, "N{node} -- N{next}: {}", rng.u16(50..500)).unwrap();
            }
        }
    }
    text
}
