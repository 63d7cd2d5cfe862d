//! Improves a small layout by simulated annealing: fewer crossings, and room for nodes and their labels.

use pathrace::engine::Graph;

use super::geometry::{Point, Rect, cross, distance, distance_to_segment};
use super::layout::CANVAS;

/// A larger graph would take too long, and would gain little.
const MOST_NODES: usize = 40;
const MOST_EDGES: usize = 90;

/// Each node is visited once a round, and tries a few moves.
const MOST_ROUNDS: usize = 120;
const MOVES_IN_A_VISIT: usize = 3;

/// A layout follows each keystroke in Edit as text, so a larger graph gets fewer rounds. This is about
/// how many pairs of nodes and edges are looked at in all.
const MOST_WORK: usize = 2_000_000;

/// How near a node may come to another, and to an edge, as shares of the spacing.
const ROOM_FOR_A_NODE: f64 = 1.15;
const ROOM_FOR_AN_EDGE: f64 = 0.55;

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
    let (nodes, edges) = (places.len(), tangle.edges.len());
    if nodes > MOST_NODES || edges > MOST_EDGES {
        return;
    }
    let work_of_a_round = (MOVES_IN_A_VISIT + 1) * (nodes + 2 * edges) * (nodes + edges);
    let rounds = MOST_ROUNDS.min(MOST_WORK / work_of_a_round);
    let mut rng = fastrand::Rng::with_seed(1);
    for round in (0..rounds).rev() {
        // With few rounds there is no time to recover from much heat.
        let heat = (round as f64 / MOST_ROUNDS as f64).powi(2);
        for node in (0..nodes).filter(|&node| !fixed[node]) {
            tangle.visit(places, node, heat, &mut rng);
        }
    }
}

impl Tangle<'_> {
    fn visit(&self, places: &mut [Point], node: usize, heat: f64, rng: &mut fastrand::Rng) {
        let mut fault = self.fault(places, node, f64::INFINITY);
        for _ in 0..MOVES_IN_A_VISIT {
            let (old, reach) = (places[node], self.spacing * (0.3 + 3.0 * heat * rng.f64()));
            let mut moved =
                |at: f64, limit: f64| (at + (rng.f64() - 0.5) * reach).clamp(0.0, limit);
            places[node] = (moved(old.0, CANVAS.0), moved(old.1, CANVAS.1));
            let tolerated = fault + heat * rng.f64() * 0.6;
            match self.fault(places, node, tolerated) {
                worse if worse > tolerated => places[node] = old,
                new => fault = new,
            }
        }
    }

    /// All the faults in which one node has a part. It stops adding them up once they pass `enough`.
    fn fault(&self, places: &[Point], node: usize, enough: f64) -> f64 {
        let mut fault = self.of_place(places, node);
        for &next in &self.neighbours[node] {
            if fault > enough {
                break;
            }
            fault += self.of_edge(places, [node, next]);
        }
        fault
    }

    /// For standing too near other nodes and edges, and for a start or a goal that is far from its side.
    fn of_place(&self, places: &[Point], node: usize) -> f64 {
        let here = places[node];
        let from_its_side = match (node == self.start, self.goals.contains(&node)) {
            (true, _) => here.0,
            (_, true) => CANVAS.0 - here.0,
            _ => 0.0,
        };
        let mut fault = 12.0 * from_its_side / CANVAS.0;
        let near = |room: f64| Rect::around(here, (0.0, 0.0)).grown(room * self.spacing);
        let (near_nodes, near_edges) = (near(ROOM_FOR_A_NODE), near(ROOM_FOR_AN_EDGE));
        for (other, &place) in places.iter().enumerate() {
            if near_nodes.contains(place) && other != node {
                fault += 10.0 * self.shortfall(distance(here, place), ROOM_FOR_A_NODE);
            }
        }
        for &[from, to] in &self.edges {
            let ends = [places[from], places[to]];
            if near_edges.meets(Rect::of_segment(ends)) && from != node && to != node {
                fault += 6.0 * self.shortfall(distance_to_segment(here, ends), ROOM_FOR_AN_EDGE);
            }
        }
        fault
    }

    /// For an edge that is too long or too short, that passes close to nodes, or that crosses others.
    fn of_edge(&self, places: &[Point], [node, next]: [usize; 2]) -> f64 {
        let own = [places[node], places[next]];
        let (bounds, is_other) = (Rect::of_segment(own), |other| {
            other != node && other != next
        });
        let near = bounds.grown(ROOM_FOR_AN_EDGE * self.spacing);
        let mut fault = 0.35 * (distance(own[0], own[1]) / self.spacing - 1.0).powi(2);
        for (other, &place) in places.iter().enumerate() {
            if near.contains(place) && is_other(other) {
                fault += 6.0 * self.shortfall(distance_to_segment(place, own), ROOM_FOR_AN_EDGE);
            }
        }
        for &[from, to] in &self.edges {
            let ends = [places[from], places[to]];
            if bounds.meets(Rect::of_segment(ends))
                && is_other(from)
                && is_other(to)
                && cross(own, ends)
            {
                fault += 2.0;
            }
        }
        fault
    }

    fn shortfall(&self, gap: f64, wanted: f64) -> f64 {
        (1.0 - gap / (wanted * self.spacing)).max(0.0).powi(2)
    }
}
