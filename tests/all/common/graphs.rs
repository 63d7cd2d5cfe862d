//! Graphs to try.

use fastrand::Rng;
use pathrace::engine::{Graph, GraphBuilder, Heuristic, NodeId};

pub fn file(name: &str) -> String {
    std::fs::read_to_string(format!("tests/data/graphs/{name}")).unwrap()
}

/// The rows of a table of answers, without its headings.
pub fn rows(name: &str) -> Vec<Vec<String>> {
    let row = |line: &str| line.split('\t').map(String::from).collect();
    file(name).lines().skip(1).map(row).collect()
}

pub fn names(graph: &Graph, nodes: &[NodeId]) -> String {
    nodes
        .iter()
        .map(|&node| graph.name(node))
        .collect::<Vec<_>>()
        .join(",")
}

/// Any mix of edges and `h`, with loops, free edges, islands and several goals. Costs are in quarters,
/// which floating point adds exactly.
pub fn random_graph(rng: &mut Rng, most_nodes: u8) -> Graph {
    let names: Vec<String> = (0..rng.u8(1..=most_nodes))
        .map(|nth| char::from(b'A' + nth).into())
        .collect();
    random_graph_of(rng, &names)
}

pub fn random_graph_of(rng: &mut Rng, names: &[String]) -> Graph {
    let mut builder = GraphBuilder::default();
    let any = |rng: &mut Rng| &names[rng.usize(..names.len())];
    for _ in 0..rng.usize(..=2 * names.len()) {
        let (from, to, cost) = (any(rng), any(rng), f64::from(rng.u8(..24)) / 4.0);
        if rng.bool() {
            builder.edge(from, to, cost)
        } else {
            builder.two_way(from, to, cost)
        }
        .unwrap();
    }
    for name in names {
        builder
            .h(Heuristic::H1, name, f64::from(rng.u8(..24)) / 4.0)
            .unwrap();
    }
    builder.start(any(rng)).unwrap();
    for _ in 0..rng.u8(1..=2) {
        builder.goal(any(rng)).unwrap();
    }
    builder.build().unwrap()
}
