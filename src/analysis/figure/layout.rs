//! Where a graph's nodes stand. It is the same each time for the same graph.
//!
//! Stress majorization (Gansner, Koren and North, 2004) puts nodes as far apart as there are edges
//! between them. The result is turned so that the start is on the left and the goal on the right.

use std::collections::VecDeque;

use pathrace::engine::Graph;

use super::geometry::{Point, Rect, distance};
use super::untangle::untangle;

/// The width and height of the area that nodes are placed on. Each board stretches it to its own shape.
pub const CANVAS: Point = (100.0, 40.0);

/// A file has nothing but the numbers to say that they were drawn, so one x is this much over a tenth.
const PIN: f64 = 1e-6;

/// Each node's place on the [`CANVAS`].
pub fn places(graph: &Graph) -> Vec<Point> {
    let given: Vec<Option<Point>> = graph.nodes().map(|node| graph.place(node)).collect();
    let mut known: Vec<Point> = given.iter().flatten().copied().collect();
    let neighbours = neighbours(graph);
    if known.len() < given.len().min(2) {
        let mut places = by_stress(graph, &neighbours);
        fit(&mut places, 4.0);
        untangle(graph, &mut places, &neighbours, &vec![false; given.len()]);
        return places;
    }
    if !is_on_canvas(&known) {
        fit(&mut known, 2.5);
    }
    let (mut known, mut places) = (known.into_iter(), Vec::new());
    let mut placed: Vec<Option<Point>> = given
        .iter()
        .map(|own| own.and_then(|_| known.next()))
        .collect();
    for node in 0..placed.len() {
        let near: Vec<Point> = neighbours[node]
            .iter()
            .filter_map(|&other| placed[other])
            .collect();
        let wish = if near.is_empty() {
            Rect::sized(CANVAS)
        } else {
            Rect::enclosing(&near)
        }
        .centre();
        let place = placed[node].unwrap_or_else(|| {
            free_place(&placed.iter().flatten().copied().collect::<Vec<_>>(), wish)
        });
        placed[node] = Some(place);
        places.push(place);
    }
    untangle(
        graph,
        &mut places,
        &neighbours,
        &given.iter().map(Option::is_some).collect::<Vec<_>>(),
    );
    places
}

/// Whether places are in the canvas's units. Those that lie outside it, or all in a small part of it, are
/// taken for other units and scaled to fit, unless they have been [pinned](pin).
fn is_on_canvas(places: &[Point]) -> bool {
    let (width, height) = Rect::enclosing(places).size();
    let is_pinned = |&(x, _): &Point| (x / PIN).round() % (0.1 / PIN).round() == 1.0;
    let canvas = Rect::sized(CANVAS).grown(2.0 * PIN);
    places.iter().all(|&place| canvas.contains(place))
        && (width.max(height) >= CANVAS.0 / 4.0 || places.iter().any(is_pinned))
}

/// Makes places that were drawn on the page, in whole tenths, stay where they are however close together.
pub fn pin(places: &mut [Option<Point>]) {
    if !is_on_canvas(&places.iter().flatten().copied().collect::<Vec<_>>())
        && let Some((x, _)) = places.iter_mut().flatten().next()
    {
        *x += PIN;
    }
}

/// A place near the `wish` that keeps clear of those `taken`.
pub fn free_place(taken: &[Point], wish: Point) -> Point {
    let grid = (0..=20).flat_map(|x| {
        (0..=8).map(move |y| {
            (
                f64::from(x) * CANVAS.0 / 20.0,
                f64::from(y) * CANVAS.1 / 8.0,
            )
        })
    });
    let merit = |&place: &Point| {
        let clearance = taken
            .iter()
            .map(|&other| distance(place, other))
            .fold(18.0, f64::min);
        4.0 * clearance - distance(place, wish)
    };
    grid.max_by(|one, other| merit(one).total_cmp(&merit(other)))
        .unwrap_or(wish)
}

/// Each node's neighbours, whichever way the edges go.
fn neighbours(graph: &Graph) -> Vec<Vec<usize>> {
    let mut lists = vec![Vec::new(); graph.nodes().len()];
    for edge in graph.edges().filter(|edge| edge.from != edge.to) {
        lists[edge.from.index()].push(edge.to.index());
        lists[edge.to.index()].push(edge.from.index());
    }
    for list in &mut lists {
        list.sort_unstable();
        list.dedup();
    }
    lists
}

/// How many edges lie between a node and each other one. An island counts as one further than the furthest.
fn hops(from: usize, neighbours: &[Vec<usize>]) -> Vec<f64> {
    let (mut hops, mut queue, mut furthest) = (
        vec![None; neighbours.len()],
        VecDeque::from([(from, 0.0)]),
        0.0,
    );
    hops[from] = Some(0.0);
    while let Some((node, so_far)) = queue.pop_front() {
        furthest = so_far;
        for &next in &neighbours[node] {
            if hops[next].is_none() {
                hops[next] = Some(so_far + 1.0);
                queue.push_back((next, so_far + 1.0));
            }
        }
    }
    hops.into_iter()
        .map(|hops| hops.unwrap_or(furthest + 1.0))
        .collect()
}

fn by_stress(graph: &Graph, neighbours: &[Vec<usize>]) -> Vec<Point> {
    let (count, start, goal) = (
        neighbours.len(),
        graph.start().index(),
        graph.goals().first().unwrap_or(&graph.start()).index(),
    );
    let mut hops: Vec<Vec<f64>> = (0..count).map(|node| hops(node, neighbours)).collect();
    for (one, other) in (0..count).flat_map(|one| (0..one).map(move |other| (one, other))) {
        let longer = hops[one][other].max(hops[other][one]);
        (hops[one][other], hops[other][one]) = (longer, longer);
    }
    let mut rng = fastrand::Rng::with_seed(1);
    let mut attempt = || {
        let mut places: Vec<Point> = (0..count)
            .map(|node| (hops[start][node] - hops[goal][node] * 0.5, rng.f64() * 2.0))
            .collect();
        (0..50).for_each(|_| relax(&mut places, &hops));
        (stress(&places, &hops), places)
    };
    // A small graph can afford several beginnings, of which some end folded over.
    let attempts = (0..if count <= 60 { 6 } else { 1 }).map(|_| attempt());
    let mut places = attempts
        .min_by(|one, other| one.0.total_cmp(&other.0))
        .unwrap_or_default()
        .1;
    let (from, to) = (places[start], places[goal]);
    if start != goal {
        let length = distance(from, to).max(1e-9);
        let (cos, sin) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
        places
            .iter_mut()
            .for_each(|(x, y)| (*x, *y) = (*x * cos + *y * sin, *y * cos - *x * sin));
    }
    // A reader meets the start's first neighbour first, so that one goes on top.
    if let [first, .., last] = neighbours[start][..]
        && places[first].1 > places[last].1
    {
        places.iter_mut().for_each(|(_, y)| *y = -*y);
    }
    places
}

/// Moves each node to the weighted mean of where each other node would have it.
fn relax(places: &mut [Point], hops: &[Vec<f64>]) {
    for node in 0..places.len() {
        let (mut sum, mut weights) = ((0.0, 0.0), 0.0);
        for other in (0..places.len()).filter(|&other| other != node) {
            let (x, y) = super::geometry::toward(places[other], places[node], hops[node][other]);
            let weight = 1.0 / (hops[node][other] * hops[node][other]);
            (sum, weights) = ((sum.0 + x * weight, sum.1 + y * weight), weights + weight);
        }
        if weights > 0.0 {
            places[node] = (sum.0 / weights, sum.1 / weights);
        }
    }
}

fn stress(places: &[Point], hops: &[Vec<f64>]) -> f64 {
    let pairs = (0..places.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    pairs
        .map(|(one, other)| (distance(places[one], places[other]) / hops[one][other] - 1.0).powi(2))
        .sum()
}

/// Scales places to fill the canvas, but one axis at most `stretch` times as much as the other.
fn fit(places: &mut [Point], stretch: f64) {
    let bounds = Rect::enclosing(places);
    let (across, down) = (
        CANVAS.0 / bounds.size().0.max(1e-9),
        CANVAS.1 / bounds.size().1.max(1e-9),
    );
    let (across, down, middle) = (
        across.min(down * stretch),
        down.min(across * stretch),
        bounds.centre(),
    );
    for (x, y) in places {
        (*x, *y) = (
            (CANVAS.0 / 2.0 + (*x - middle.0) * across).clamp(0.0, CANVAS.0),
            (CANVAS.1 / 2.0 + (*y - middle.1) * down).clamp(0.0, CANVAS.1),
        );
    }
}
