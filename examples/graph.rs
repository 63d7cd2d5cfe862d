//! Builds a small graph, and steps A* through it. `cargo run --example graph [FILE]` takes any graph file
//! in its place.

use pathrace::engine::{Algorithm, Graph, GraphBuilder, Heuristic, Search};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let graph: Graph = match std::env::args().nth(1) {
        Some(file) => std::fs::read_to_string(file)?.parse()?,
        None => way_to_school()?,
    };
    let mut search = Search::new(&graph, Algorithm::AStar)?;
    for step in search.by_ref() {
        println!(
            "{}: g = {}, h = {}",
            graph.name(step.node),
            step.g,
            step.h.unwrap_or(0.0)
        );
    }
    let path = search.path().ok_or("there is no path")?;
    let names: Vec<&str> = path.nodes().iter().map(|&node| graph.name(node)).collect();
    println!("{} costs {}", names.join(" → "), path.cost());
    Ok(())
}

fn way_to_school() -> Result<Graph, pathrace::engine::Error> {
    let mut builder = GraphBuilder::default();
    builder
        .two_way("Home", "Park", 2.0)?
        .two_way("Park", "School", 4.5)?;
    builder
        .two_way("Home", "Bridge", 3.0)?
        .edge("Bridge", "School", 2.5)?;
    for (node, h) in [("Home", 5.0), ("Park", 3.0), ("Bridge", 2.5)] {
        builder.h(Heuristic::H1, node, h)?;
    }
    builder.start("Home")?.goal("School")?.build()
}
