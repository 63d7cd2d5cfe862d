//! The searches on a space that is no grid: a few lettered nodes with one-way edges.

use std::collections::HashMap;

use super::*;
use crate::engine::grid::{Journey, Neighbours, Records};
use crate::engine::queue::PlainFrontier;
use crate::engine::{Generator, Movement};

#[derive(Default)]
struct Notebook(HashMap<char, (Status, Option<char>)>);

impl Reached for Notebook {
    type Node = char;
    type Parent = char;
    type Frontier = PlainFrontier<char>;

    fn reset(&mut self, start: char) {
        self.0 = [(start, (Status::Queued(0), None))].into();
    }

    fn status(&self, node: char) -> Status {
        self.0.get(&node).map_or(Status::Unseen, |known| known.0)
    }

    fn set_route(&mut self, node: char, cost: Cost, parent: char) {
        self.0.insert(node, (Status::Queued(cost), Some(parent)));
    }

    fn close(&mut self, node: char) -> Cost {
        let cost = self.cost_so_far(node);
        self.0.get_mut(&node).unwrap().0 = Status::Closed(cost);
        cost
    }

    fn queued(&self) -> u32 {
        self.0.keys().filter(|&&node| !self.is_closed(node)).count() as u32
    }

    fn cost_so_far(&self, node: char) -> Cost {
        match self.status(node) {
            Status::Queued(cost) | Status::Closed(cost) => cost,
            Status::Unseen => panic!("{node} has not been reached"),
        }
    }

    fn came_from(&self, node: char) -> Option<char> {
        self.0[&node].1
    }
}

/// The cheapest path is S A C G, at 7. The `h` of A is admissible and inconsistent, so A* reaches C
/// through B first, and has to reopen it.
struct Diamond;

const EDGES: [(char, char, Cost); 5] = [
    ('S', 'A', 1),
    ('S', 'B', 1),
    ('A', 'C', 1),
    ('B', 'C', 3),
    ('C', 'G', 5),
];

impl Space<Notebook> for Diamond {
    fn start(&self) -> char {
        'S'
    }

    fn is_goal(&self, node: char) -> bool {
        node == 'G'
    }

    fn h(&self, node: char) -> Cost {
        HUNDREDTHS * if node == 'A' { 6 } else { 0 }
    }

    fn place_in(&self, _: Ties, node: char) -> Cost {
        node.into()
    }

    fn edges_from<Sink: EventSink<char>, Test: Fn(Status, Cost) -> bool>(
        &self,
        node: char,
        _: &Notebook,
        _: &mut Sink,
        _: Test,
    ) -> impl Iterator<Item = Edge<Notebook>> + use<Sink, Test> {
        let edges =
            EDGES
                .into_iter()
                .filter(|&(from, ..)| from == node)
                .map(|(came_from, to, cost)| Edge {
                    to,
                    cost,
                    came_from,
                });
        edges.collect::<Vec<_>>().into_iter()
    }
}

/// Writes down the node of each tick, and never asks for a pause.
impl EventSink<char> for String {
    fn record(&mut self, event: Event<char>) {
        if let Event::TickEnded(node, _) = event {
            self.push(node);
        }
    }

    fn wants_pause(&self) -> bool {
        false
    }
}

fn path(reached: &Notebook) -> String {
    let backward: String = reached.way_back('G').collect();
    backward.chars().rev().collect()
}

#[test]
fn the_loop_searches_a_space_that_is_no_grid() {
    for (search, expected_order, expected_path) in [
        ("bfs", "SABCG", "SACG"),
        ("bfs goal=queued", "SABC", "SACG"),
        ("dfs", "SBCG", "SBCG"),
        ("dijkstra", "SABCG", "SACG"),
        ("dijkstra ties=last-queued", "SBACG", "SACG"),
        ("greedy", "SBCG", "SBCG"),
        ("astar", "SBCAG", "SBCG"),
        ("astar reopen=yes", "SBCACG", "SACG"),
    ] {
        let strategy = Strategy::of(search.parse().unwrap());
        let (mut loop_state, mut order) = (BestFirst::new(Notebook::default()), String::new());
        loop_state.start(&Diamond, &strategy);
        let progress = loop_state.run(&Diamond, &strategy, &mut order);
        assert_eq!(
            (progress, order, path(&loop_state.reached)),
            (
                Progress::Found('G'),
                expected_order.into(),
                expected_path.into()
            ),
            "{search}"
        );
    }
}

#[test]
fn so_does_a_search_in_rounds() {
    let strategy = Strategy::of(Algorithm::IdaStar.into());
    let mut search = Deepening::new(Notebook::default(), &Diamond, &strategy);
    let mut order = String::new();
    while search.step(&Diamond, &strategy, &mut order) == Progress::Running {}
    // The bounds are 0, 1, 4 and 7.
    assert_eq!(order, ["S", "SB", "SBC", "SACG"].concat());
    assert_eq!(path(&search.reached), "SACG");
}

/// These are the edits that a student might make to the test in the loop.
#[test]
fn the_grids_shortcut_skips_no_edge_that_a_test_would_pass() {
    let tests: [fn(Status, Cost) -> bool; 6] = [
        |status, new| matches!(status, Status::Queued(old) if new < old),
        |status, new| matches!(status, Status::Queued(old) if new <= old),
        |status, new| matches!(status, Status::Queued(old) if new > old),
        |status, new| matches!(status, Status::Queued(old) if new < old + 5000),
        |status, new| matches!(status, Status::Closed(old) if new > old),
        |status, _| matches!(status, Status::Closed(_)),
    ];
    let maze = Generator::Scatter.generate(15, 21, 1).unwrap();
    let journey = Journey::new(&maze, Movement::Eight, Algorithm::AStar.into());
    let space = Neighbours {
        formula: None,
        grid: maze.grid(),
        journey,
    };
    let (strategy, mut search) = (
        Strategy::by(Order::LowestF),
        BestFirst::new(Records::default()),
    );
    search.reached.set_layout(maze.grid().layout());
    search.start(&space, &strategy);
    let (mut taken, mut passed) = (OneTick(None), [0; 6]);
    while search.run(&space, &strategy, &mut taken) == Progress::Running {
        let (cell, reached) = (taken.0.unwrap(), &search.reached);
        for (nth, test) in tests.iter().enumerate() {
            let test = |status, cost| test(status, reached.cost_so_far(cell) + cost);
            let all = space.edges_from(cell, reached, &mut taken, |_, _| true);
            let expected = all.filter(|edge| test(reached.status(edge.to), edge.cost));
            let expected: Vec<_> = expected.map(|edge| edge.to).collect();
            let edges = space
                .edges_from(cell, reached, &mut taken, test)
                .filter(|edge| test(reached.status(edge.to), edge.cost));
            assert_eq!(edges.map(|edge| edge.to).collect::<Vec<_>>(), expected);
            passed[nth] += expected.len();
        }
    }
    assert!(passed[1..].iter().all(|&count| count > 0), "{passed:?}");
}
