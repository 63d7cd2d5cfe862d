//! The searches on a program's own states.

use fastrand::Rng;
use pathrace::engine::*;

use crate::common::graphs::random_graph;
use crate::common::pick;

/// A graph that keeps its numbers to itself, so that it is searched like any problem of a program's own.
struct Hidden(Graph);

impl Problem for Hidden {
    type State = String;

    fn start(&self) -> String {
        self.0.name(self.0.start()).into()
    }

    fn is_goal(&self, name: &String) -> bool {
        self.0.is_goal(self.0.node(name).unwrap())
    }

    fn moves(&self, name: &String) -> impl IntoIterator<Item = (String, f64)> {
        let edges = self
            .0
            .edges_from(self.0.node(name).unwrap(), EdgeOrder::Listed);
        edges
            .iter()
            .map(|edge| (self.0.name(edge.to).into(), edge.cost()))
    }

    fn h(&self, name: &String) -> f64 {
        self.0.h(Heuristic::H1, self.0.node(name).unwrap())
    }
}

#[test]
fn own_states_are_searched_like_the_same_graph() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..1500 {
        let graph = random_graph(&mut rng, 8);
        let settings = format!(
            "{} ties={} stack={} goal={} visited={} reopen={} weight={}",
            pick(
                &mut rng,
                &[
                    "bfs", "dfs", "dijkstra", "greedy", "astar", "iddfs", "idastar"
                ]
            ),
            pick(&mut rng, &["first-queued", "last-queued", "lower-h"]),
            pick(&mut rng, Stack::ALL),
            pick(&mut rng, GoalTest::ALL),
            pick(&mut rng, Visited::ALL),
            pick(&mut rng, &["yes", "no"]),
            pick(&mut rng, &[0.5, 1.0, 2.0]),
        );
        let on_graph =
            Course::default().read_on(SpaceKind::Graph, &format!("{settings} order=listed"));
        let mut theirs = Search::new(&graph, on_graph.unwrap()).unwrap();
        let mut ours = Search::new(
            Hidden(graph.clone()),
            settings.parse::<Contestant>().unwrap(),
        )
        .unwrap();
        let expected: Vec<_> = theirs
            .by_ref()
            .take(200)
            .map(|step| (graph.name(step.node).into(), step.g, step.h))
            .collect();
        let steps: Vec<_> = ours
            .by_ref()
            .take(200)
            .map(|step| (step.node, step.g, step.h))
            .collect();
        assert_eq!(steps, expected, "{settings}\n{graph}");
        assert_eq!(
            ours.path(),
            theirs
                .path()
                .map(|path| path.map(|node| graph.name(node).into()))
        );
    }
}

#[test]
fn own_states_have_a_trace_and_an_audit() {
    let text = "h: S=0, A=6, B=0, C=0, G=0\nS -> A: 1\nS -> B: 1\nA -> C: 1\nB -> C: 3\nC -> G: 5";
    let problem = Hidden(text.parse().unwrap());
    let mut trace = Trace::new(&problem, Algorithm::AStar).unwrap();
    trace.record(usize::MAX);
    assert_eq!(trace.order(usize::MAX).collect::<String>(), "SBCAG");
    assert_eq!(
        trace.state("A".to_owned(), Side::Forward, 3),
        NodeState::Queued
    );
    assert_eq!(
        trace.route(&trace.taken(5).unwrap()).nodes(),
        ["S", "B", "C", "G"]
    );
    let audit = Audit::of(&problem).unwrap();
    assert!(audit.is_admissible());
    assert_eq!(
        audit.steepest.map(|edge| edge.from + &edge.to).as_deref(),
        Some("AC")
    );
}

/// Counts from one number to another, or for ever.
struct Counting(i64, Option<i64>);

impl Problem for Counting {
    type State = i64;

    fn start(&self) -> i64 {
        self.0
    }

    fn is_goal(&self, &number: &i64) -> bool {
        Some(number) == self.1
    }

    fn moves(&self, number: &i64) -> impl IntoIterator<Item = (i64, f64)> {
        [(number + 1, 0.1), (number - 1, 0.1)]
    }

    fn backward(&self) -> Option<impl Problem<State = i64>> {
        Some(Self(self.1?, Some(self.0)))
    }
}

#[test]
fn a_problem_that_can_be_turned_round_is_searched_from_both_ends() {
    for algorithm in [
        Algorithm::BidirectionalBfs,
        Algorithm::BidirectionalDijkstra,
        Algorithm::BidirectionalAStar,
    ] {
        let path = Search::new(Counting(0, Some(3)), algorithm)
            .unwrap()
            .solve()
            .unwrap()
            .unwrap();
        assert_eq!((path.nodes(), path.cost()), (&[0, 1, 2, 3][..], 0.3));
        assert!(matches!(
            Search::new(Counting(0, None), algorithm).err(),
            Some(Error::CannotRun(_))
        ));
    }
}

#[test]
fn a_space_without_end_is_searched_as_far_as_is_asked() {
    let mut search = Search::new(Counting(0, None), Algorithm::Bfs).unwrap();
    assert_eq!(search.nth(200_000).map(|step| step.node), Some(-100_000));
    assert_eq!(Audit::of(Counting(0, None)), Err(Error::TooManyStates));
}

/// Counts up from 0 to 2. From 9, which cannot be reached, a move also leads to 2.
struct Upward {
    is_backward: bool,
}

impl Problem for Upward {
    type State = u8;

    fn start(&self) -> u8 {
        if self.is_backward { 2 } else { 0 }
    }

    fn is_goal(&self, &state: &u8) -> bool {
        state == 2 - self.start()
    }

    fn moves(&self, &state: &u8) -> impl IntoIterator<Item = (u8, f64)> {
        let all = [(0, 1), (1, 2), (9, 2)].into_iter();
        all.map(|(from, to)| {
            if self.is_backward {
                (to, from)
            } else {
                (from, to)
            }
        })
        .filter(move |&(from, _)| from == state)
        .map(|(_, to)| (to, 1.0))
    }

    fn backward(&self) -> Option<impl Problem<State = u8>> {
        Some(Self { is_backward: true })
    }
}

#[test]
fn what_only_a_backward_search_finds_is_no_node_of_the_problem() {
    let problem = DynProblem::of_states(Upward { is_backward: false }, Words::STATES);
    let mut search = Search::new(problem.clone(), Algorithm::BidirectionalBfs).unwrap();
    assert_eq!(search.solve().unwrap().unwrap().cost(), 2.0);
    let names = Vec::from_iter(problem.nodes().map(|node| problem.name(node)));
    assert_eq!(names, ["0", "1", "2"]);
}
