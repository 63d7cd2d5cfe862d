//! A student who does what a worksheet's rules say, and nothing else, arrives at its key.

use fastrand::Rng;
use pathrace::engine::{EdgeOrder, Graph, Heuristic, NodeId};

use super::*;
use crate::model::document::random_graph;

#[derive(Clone)]
struct Entry {
    /// From the start to its node.
    path: Vec<NodeId>,
    g: f64,
    arrival: usize,
}

impl Entry {
    fn node(&self) -> NodeId {
        self.path[self.path.len() - 1]
    }
}

/// Knows the graph and the words of the rules, and none of the search's settings.
struct Student<'a> {
    graph: &'a Graph,
    rules: String,
    frontier: Vec<Entry>,
    added: Vec<Entry>,
    expanded: Vec<NodeId>,
}

impl Student<'_> {
    fn is_told(&self, words: &str) -> bool {
        self.rules.contains(words)
    }

    fn rank(&self, entry: &Entry) -> [f64; 3] {
        let (h, arrival) = (
            self.graph.h(Heuristic::H1, entry.node()),
            entry.arrival as f64,
        );
        let first_told = |choices: &[(&str, f64)]| {
            let told = choices.iter().find(|choice| self.is_told(choice.0));
            told.map_or(0.0, |choice| choice.1)
        };
        [
            first_told(&[
                ("lowest g", entry.g),
                ("lowest h", h),
                ("lowest f", entry.g + h),
            ]),
            first_told(&[
                ("lower h", h),
                ("alphabet.", entry.node().index() as f64),
                ("alphabet,", entry.node().index() as f64),
            ]),
            first_told(&[("added first", arrival), ("added last", -arrival)]),
        ]
    }

    fn may_add(&self, from: &Entry, to: NodeId, g: f64) -> bool {
        let last = self.added.iter().rfind(|entry| entry.node() == to);
        let is_cheaper = self.is_told("or cheaper") && last.is_some_and(|last| g < last.g);
        !(self.is_told("never added again") && self.expanded.contains(&to)
            || self.is_told("not on its path") && from.path.contains(&to)
            || self.is_told("if new") && last.is_some() && !is_cheaper)
    }

    fn add(&mut self, path: Vec<NodeId>, g: f64) {
        let entry = Entry {
            path,
            g,
            arrival: self.added.len() + 1,
        };
        if self.is_told("throw its old entry away") {
            self.frontier.retain(|old| old.node() != entry.node());
        }
        self.added.push(entry.clone());
        self.frontier.push(entry);
    }

    /// The node that is taken, and the first five of the frontier afterwards.
    fn tick(&mut self) -> (String, String) {
        let taken = self.frontier.remove(0);
        self.expanded.push(taken.node());
        let mut edges = self
            .graph
            .edges_from(taken.node(), EdgeOrder::Alphabetical)
            .to_vec();
        edges.retain(|_| !self.graph.is_goal(taken.node()));
        if self.is_told("backward") {
            edges.reverse();
        }
        for edge in edges {
            if self.may_add(&taken, edge.to, taken.g + edge.cost()) {
                self.add(
                    [&taken.path[..], &[edge.to]].concat(),
                    taken.g + edge.cost(),
                );
                if self.is_told("as soon as you add the goal") && self.graph.is_goal(edge.to) {
                    break;
                }
            }
        }
        let mut frontier = std::mem::take(&mut self.frontier);
        frontier.sort_by(|one, other| self.rank(one).partial_cmp(&self.rank(other)).unwrap());
        self.frontier = frontier;
        let name = |entry: &Entry| self.graph.name(entry.node());
        let first: Vec<&str> = self.frontier.iter().take(5).map(name).collect();
        (name(&taken).into(), first.join(", "))
    }
}

#[test]
fn following_the_rules_gives_the_key() {
    let mut rng = Rng::with_seed(1);
    for seed in 0..200 {
        let mut pick = |choices: &[&'static str]| choices[rng.usize(..choices.len())];
        let search = [
            pick(&[
                "bfs",
                "dfs",
                "dfs stack=once",
                "dfs stack=again",
                "dijkstra",
                "dijkstra ties=last-queued",
                "greedy",
                "astar",
                "astar ties=lower-h",
                "astar reopen=yes",
            ]),
            pick(&["", "", "visited=none", "visited=path"]),
            pick(&["", "", "goal=queued"]),
        ]
        .join(" ");
        let graph = random_graph(seed % 20)
            .to_string()
            .replace("->", pick(&["->", "--"]));
        let model = Page::default();
        assert!(model.open(&[file("graph.txt", &format!("panel 4: {search}\n{graph}"))]));
        let (sheet, world) = (model.worksheet().unwrap(), model.world());
        let mut student = Student {
            graph: world.graph().unwrap(),
            rules: sheet.rules.join(" "),
            frontier: Vec::new(),
            added: Vec::new(),
            expanded: Vec::new(),
        };
        student.add(vec![student.graph.start()], 0.0);
        for row in &sheet.key[1..] {
            let key = (row[1].clone(), row[row.len() - 1].replace(", …", ""));
            assert_eq!(
                student.tick(),
                key,
                "{search}, tick {}: {}",
                row[0],
                student.rules
            );
        }
    }
}

#[test]
fn the_rules_give_the_edges_where_the_drawing_has_no_room_for_their_costs() {
    let rules = |nodes: usize| {
        let pairs = (0..nodes).flat_map(|to| (0..to).map(move |from| (from, to)));
        let edges: String = pairs
            .map(|(from, to)| format!("N{from} -- N{to}: {}\n", 1000 + to))
            .collect();
        let model = Page::default();
        assert!(model.open(&[file("graph.txt", &format!("start: N0\ngoal: N1\n{edges}"))]));
        model.worksheet().unwrap().rules.concat()
    };
    assert!(rules(25).contains("; N3 ↔ N24: 1024;"));
    assert!(!rules(4).contains('↔'));
}
