//! Graphs to begin from.

use fastrand::Rng;
use pathrace::engine::{Algorithm, Error, Graph, GraphBuilder, Heuristic, Search};

use crate::analysis::figure::Point;
use crate::analysis::figure::layout::CANVAS;

/// The names of a random graph's nodes, column by column.
const SHAPES: [&[&str]; 3] = [
    &["S", "AB", "CD", "E", "G"],
    &["S", "AB", "CD", "EF", "G"],
    &["S", "ABC", "DE", "G"],
];

pub fn blank_graph() -> Graph {
    "start: S\ngoal: G\nat: S=0 20, G=100 20"
        .parse()
        .expect("this is graph text")
}

/// The road map from Russell and Norvig's textbook, with the straight-line distances to Bucharest as `h`.
pub fn romania() -> Graph {
    include_str!("../../../lessons/romania.txt")
        .parse()
        .expect("this is graph text")
}

/// Three full levels below the start, on which breadth and depth are easy to tell apart.
pub fn binary_tree() -> Graph {
    let name = |nth: u8| char::from(b'A' + nth);
    let edges = (1..15).map(|nth| format!("{} -> {}\n", name((nth - 1) / 2), name(nth)));
    format!("start: A\ngoal: M\n{}", String::from_iter(edges))
        .parse()
        .expect("this is graph text")
}

/// One on which the classic four all go about it differently.
pub fn example_graph() -> Graph {
    random_graph(3)
}

/// A small graph with a consistent `h`, on which the classic four expand in four different orders, BFS and
/// Greedy miss the cheapest path in different ways, and A* does less work than Dijkstra.
pub fn random_graph(seed: u32) -> Graph {
    let mut rng = Rng::with_seed(seed.into());
    std::iter::repeat_with(|| any_graph(&mut rng))
        .flatten()
        .find(is_worth_an_exercise)
        .expect("the supply is endless")
}

fn is_worth_an_exercise(graph: &Graph) -> bool {
    let runs = Algorithm::CLASSIC.map(|algorithm| {
        let mut search = Search::new(graph, algorithm).ok()?;
        Some((
            search.by_ref().map(|step| step.node).collect::<Vec<_>>(),
            search.path()?,
        ))
    });
    let [Some(bfs), Some(dijkstra), Some(greedy), Some(astar)] = runs else {
        return false;
    };
    let orders = [&bfs.0, &dijkstra.0, &greedy.0, &astar.0];
    (1..4).all(|nth| !orders[..nth].contains(&orders[nth]))
        && astar.0.len() < dijkstra.0.len()
        && bfs.1 != greedy.1
        && bfs.1.costs_more_than(&astar.1)
        && greedy.1.costs_more_than(&astar.1)
}

fn any_graph(rng: &mut Rng) -> Result<Graph, Error> {
    let shape = SHAPES[rng.u8(..3) as usize];
    let columns: Vec<Vec<String>> = shape
        .iter()
        .map(|names| names.chars().map(String::from).collect())
        .collect();
    let mut pairs = Vec::new();
    for (left, right) in columns.iter().zip(&columns[1..]) {
        // Stepping down either column in turn joins the two with edges that never cross.
        let (mut from, mut to) = (0, 0);
        while from < left.len() && to < right.len() {
            pairs.push((&left[from], &right[to]));
            let steps_left = to + 1 == right.len() || from + 1 < left.len() && rng.bool();
            *(if steps_left { &mut from } else { &mut to }) += 1;
        }
        for pair in right.windows(2) {
            pairs
                .extend([(&pair[0], &pair[1]), (&pair[1], &pair[0])].get(usize::from(rng.u8(..3))));
        }
    }

    // The true cost of an easier problem is a consistent heuristic, and here each edge gets cheaper.
    let (mut builder, mut easier) = (GraphBuilder::default(), GraphBuilder::default());
    for (from, to) in pairs {
        let cost = rng.u8(1..=9);
        builder.edge(from, to, cost.into())?;
        easier.edge(from, to, rng.u8(1..=cost).max(rng.u8(1..=cost)).into())?;
    }
    for (across, column) in columns.iter().enumerate() {
        for (down, name) in column.iter().enumerate() {
            let rest = easier.start(name)?.goal("G")?.build()?.cheapest_path();
            builder.h(Heuristic::H1, name, rest.map_or(0.0, |path| path.cost()))?;
            builder.place(name, place((across, columns.len()), (down, column.len())))?;
        }
    }
    builder.start("S")?.goal("G")?.build()
}

/// Each argument is a number from 0, and how many there are.
fn place(across: (usize, usize), down: (usize, usize)) -> Point {
    let share = |(nth, count): (usize, usize)| {
        if count == 1 {
            0.5
        } else {
            nth as f64 / (count - 1) as f64
        }
    };
    ((share(across) * CANVAS.0).round(), share(down) * CANVAS.1)
}
