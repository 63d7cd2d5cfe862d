//! Depth-limited search, hill climbing, beam search and branch and bound on a graph, with a list of paths.

use pathrace::engine::*;

type Route = Vec<NodeId>;

/// The nodes that are taken, the path, and whether anything was left out.
#[derive(Debug, Default, PartialEq)]
pub struct Run {
    pub order: Vec<NodeId>,
    pub path: Option<Route>,
    pub is_stuck: bool,
}

pub fn run(graph: &Graph, search: Contestant) -> Run {
    let mut run = Run::default();
    let start = vec![graph.start()];
    match search.algorithm {
        Algorithm::DepthLimited => depth_limited(graph, start, search.limit, &mut run),
        Algorithm::HillClimbing => climb(graph, start, search.backtracks, &mut run),
        Algorithm::Beam => beam(graph, vec![start], search.width.into(), &mut run),
        _ => branch_and_bound(graph, start, &mut run),
    }
    run.is_stuck &= run.path.is_none();
    run
}

fn end(route: &Route) -> NodeId {
    route[route.len() - 1]
}

fn h(graph: &Graph, route: &Route) -> f64 {
    graph.h(Heuristic::H1, end(route))
}

fn cost(graph: &Graph, route: &Route) -> f64 {
    let steps = route.windows(2);
    steps
        .map(|step| graph.edge(step[0], step[1]).unwrap().cost())
        .sum()
}

fn extensions(graph: &Graph, route: &Route) -> Vec<Route> {
    let edges = graph.edges_from(end(route), EdgeOrder::Alphabetical).iter();
    let onward = edges.filter(|edge| !route.contains(&edge.to));
    onward
        .map(|edge| [&route[..], &[edge.to]].concat())
        .collect()
}

fn by_h(graph: &Graph, mut routes: Vec<Route>) -> Vec<Route> {
    routes.sort_by(|one, other| {
        h(graph, one)
            .total_cmp(&h(graph, other))
            .then(end(one).cmp(&end(other)))
    });
    routes
}

/// Says whether it is a goal.
fn take(graph: &Graph, route: &Route, run: &mut Run) -> bool {
    run.order.push(end(route));
    if graph.is_goal(end(route)) {
        run.path = Some(route.clone());
    }
    graph.is_goal(end(route))
}

fn depth_limited(graph: &Graph, route: Route, limit: u16, run: &mut Run) {
    take(graph, &route, run);
    for next in extensions(graph, &route) {
        if run.path.is_none() && limit > 0 {
            depth_limited(graph, next, limit - 1, run);
        }
        run.is_stuck |= limit == 0;
    }
}

fn climb(graph: &Graph, route: Route, backtracks: bool, run: &mut Run) {
    take(graph, &route, run);
    run.is_stuck = !backtracks;
    for (nth, next) in by_h(graph, extensions(graph, &route))
        .into_iter()
        .enumerate()
    {
        if run.path.is_none() && (backtracks || nth == 0 && h(graph, &next) < h(graph, &route)) {
            climb(graph, next, backtracks, run);
        }
    }
}

fn beam(graph: &Graph, level: Vec<Route>, width: usize, run: &mut Run) {
    if level.is_empty() || level.iter().any(|route| take(graph, route, run)) {
        return;
    }
    let mut next = by_h(
        graph,
        level
            .iter()
            .flat_map(|route| extensions(graph, route))
            .collect(),
    );
    run.is_stuck |= next.len() > width;
    next.truncate(width);
    beam(graph, next, width, run);
}

fn branch_and_bound(graph: &Graph, route: Route, run: &mut Run) {
    let bound = run
        .path
        .as_ref()
        .map_or(f64::INFINITY, |best| cost(graph, best));
    if cost(graph, &route) + h(graph, &route) < bound - 1e-9 && !take(graph, &route, run) {
        for next in extensions(graph, &route) {
            branch_and_bound(graph, next, run);
        }
    }
}
