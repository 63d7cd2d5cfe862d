//! The searches that may leave part of a problem out.

use fastrand::Rng;
use pathrace::engine::*;

use crate::common::graphs::random_graph;
use crate::common::{assert_close, oracle, pick, random_maze};
use crate::naive;

const SEARCHES: [&str; 9] = [
    "dls limit=0",
    "dls limit=2",
    "dls",
    "hill-climbing",
    "hill-climbing backtrack=yes",
    "beam width=1",
    "beam",
    "beam width=3",
    "dfbnb",
];

fn on_graph(text: &str) -> Contestant {
    Course::default().read_on(SpaceKind::Graph, text).unwrap()
}

fn recorded<P: Problem>(problem: P, search: Contestant) -> Trace<P> {
    let mut trace = Trace::new(problem, search).unwrap();
    trace.record(usize::MAX);
    trace
}

#[test]
fn each_runs_on_a_graph_as_its_naive_twin_does() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..400 {
        let graph = random_graph(&mut rng, 8);
        for search in SEARCHES.map(on_graph) {
            let mut ours = Search::new(&graph, search).unwrap();
            let run = naive::pruning::Run {
                order: ours.by_ref().map(|step| step.node).collect(),
                path: ours.path().map(|path| path.nodes().to_vec()),
                is_stuck: ours.is_stuck(),
            };
            assert_eq!(
                run,
                naive::pruning::run(&graph, search),
                "{search}\n{graph}"
            );
        }
    }
}

/// Each tick takes the front of the frontier, and the referee agrees that it is legal and whole.
fn check_frontiers(problem: DynProblem, search: Contestant) {
    let trace = recorded(problem.clone(), search);
    let mut referee = Referee::new(&problem, search, Habits::default()).unwrap();
    for tick in 1..=trace.ticks() {
        let (before, taken) = (
            trace.queue(Side::Forward, tick - 1),
            trace.taken(tick).unwrap(),
        );
        assert_eq!(referee.objection(taken.node), None, "{search}, tick {tick}");
        referee.take(taken.node);
        if trace.round(tick).is_none() {
            assert_eq!(before[0].arrival, taken.arrival, "{search}, tick {tick}");
            assert_eq!(before.len(), trace.queue_len(tick - 1));
            let after = trace.queue(Side::Forward, tick);
            for dropped in trace.dropped(tick) {
                assert_eq!(dropped.dropped_at, Some(tick));
                assert!(after.iter().all(|entry| entry.arrival != dropped.arrival));
            }
        }
    }
    if trace.search().path().is_none() || search.algorithm == Algorithm::BranchAndBound {
        assert!(referee.has_run_out(), "{search}");
    }
}

#[test]
fn the_trace_and_the_referee_follow_each_with_any_memory() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..150 {
        let (graph, maze) = (random_graph(&mut rng, 7), random_maze(&mut rng, 6));
        for name in SEARCHES {
            let visited = pick(&mut rng, &["all", "path"]);
            check_frontiers(
                graph.clone().into(),
                on_graph(&format!("{name} visited={visited}")),
            );
            check_frontiers(maze.problem(Movement::Four).into(), name.parse().unwrap());
        }
    }
}

#[test]
fn on_a_maze_branch_and_bound_is_optimal_and_backtracking_is_complete() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..300 {
        let (maze, movement) = (random_maze(&mut rng, 9), pick(&mut rng, Movement::ALL));
        let lowest = oracle(&maze, movement, |cost, length| cost * length);
        let solve = |name: &str| {
            let search: Contestant = name.parse().unwrap();
            Search::new(maze.problem(movement), search)
                .unwrap()
                .solve()
                .unwrap()
        };
        assert_close(
            solve("dfbnb").map_or(-1.0, |path| path.cost()),
            lowest.unwrap_or(-1.0),
        );
        for complete in [
            "hill-climbing backtrack=yes",
            "beam width=99",
            "dls limit=99",
        ] {
            assert_eq!(
                solve(complete).is_some(),
                lowest.is_some(),
                "{complete}\n{maze}"
            );
        }
    }
}

#[test]
fn a_dropped_node_is_neither_queued_nor_expanded() {
    let graph: Graph = "h: S=3, A=1, B=2, G=0\nS -> A\nS -> B\nB -> G"
        .parse()
        .unwrap();
    let trace = recorded(&graph, on_graph("beam width=1"));
    let b = graph.node("B").unwrap();
    assert_eq!(trace.state(b, Side::Forward, 1), NodeState::Dropped);
    assert_eq!(trace.closed_since(b, Side::Forward, 2), None);
    assert!(trace.search().is_stuck() && trace.ticks() == 2);
}
