//! Improves a small layout by simulated annealing: fewer crossings, and room for nodes and their labels.

use pathrace::engine::Graph;

use super::geometry::{Point, cross, distance, distance_to_segment};
use super::layout::CANVAS;

/// A larger graph would take too long, and would gain little.
const MOST_NODES: usize = 40;
const MOST_EDGES: usize = 90;

const MOVES_FOR_EACH_NODE: usize = 350;

struct Tangle<'a> {
    neighbours: &'a [Vec<usize>],
    edges: Vec<[usize; 2]>,
    start: usize,
    goals: Vec<usize>,
    /// How far apart nodes would be if they shared the canvas evenly.
    spacing: f64,
}

/// Moves the nodes that are not `fixed`.
pub(super) fn untangle(
    graph: &Graph,
    places: &mut [Point],
    neighbours: &[Vec<usize>],
    fixed: &[bool],
) {
    let edges = neighbours.iter().enumerate().flat_map(|(one, others)| {
        others
            .iter()
            .filter(move |&&other| one < other)
            .map(move |&other| [one, other])
    });
    let tangle = Tangle {
        neighbours,
        edges: edges.collect(),
        start: graph.start().index(),
        goals: graph.goals().iter().map(|goal| goal.index()).collect(),
        spacing: (CANVAS.0 * CANVAS.1 / places.len() as f64).sqrt() * 1.1,
    };
    if places.len() > MOST_NODES || tangle.edges.len() > MOST_EDGES {
        return;
    }
    let mut rng = fastrand::Rng::with_seed(1);
    for round in (0..MOVES_FOR_EACH_NODE).rev() {
        let heat = (round as f64 / MOVES_FOR_EACH_NODE as f64).powi(2);
        for node in (0..places.len()).filter(|&node| !fixed[node]) {
            let (old, before) = (places[node], tangle.fault(places, node));
            let reach = tangle.spacing * (0.15 + 3.0 * heat * rng.f64());
            let mut moved =
                |at: f64, limit: f64| (at + (rng.f64() - 0.5) * reach).clamp(0.0, limit);
            places[node] = (moved(old.0, CANVAS.0), moved(old.1, CANVAS.1));
            if tangle.fault(places, node) > before + heat * rng.f64() * 0.6 {
                places[node] = old;
            }
        }
    }
}

impl Tangle<'_> {
    /// All the faults in which one node has a part.
    fn fault(&self, places: &[Point], node: usize) -> f64 {
        let (here, ends) = (places[node], |edge: &[usize; 2]| {
            edge.map(|end| places[end])
        });
        let shortfall =
            |gap: f64, wanted: f64| (1.0 - gap / (wanted * self.spacing)).max(0.0).powi(2);
        let others = || (0..places.len()).filter(move |&other| other != node);
        let mut fault: f64 = others()
            .map(|other| 10.0 * shortfall(distance(here, places[other]), 1.15))
            .sum();
        for edge in self.edges.iter().filter(|edge| !edge.contains(&node)) {
            fault += 6.0 * shortfall(distance_to_segment(here, ends(edge)), 0.55);
        }
        for &next in &self.neighbours[node] {
            let own = [here, places[next]];
            fault += 0.35 * (distance(here, places[next]) / self.spacing - 1.0).powi(2);
            let passed = others().filter(|&other| other != next);
            fault += passed
                .map(|other| 6.0 * shortfall(distance_to_segment(places[other], own), 0.55))
                .sum::<f64>();
            let crossed = self.edges.iter().filter(|edge| {
                !edge.contains(&node) && !edge.contains(&next) && cross(own, ends(edge))
            });
            fault += 2.0 * crossed.count() as f64;
        }
        let from_its_side = match (node == self.start, self.goals.contains(&node)) {
            (true, _) => here.0,
            (_, true) => CANVAS.0 - here.0,
            _ => 0.0,
        };
        fault + 12.0 * from_its_side / CANVAS.0
    }
}
