//! The searches on labelled graphs, against known answers and against each other.

use crate::common::graphs::{file, names, random_graph, rows};
use crate::common::pick;
use fastrand::Rng;
use pathrace::engine::*;

fn search(text: &str) -> Contestant {
    Course::default().read_on(SpaceKind::Graph, text).unwrap()
}

/// The order in which it takes the nodes, and the finished search.
fn run(graph: &Graph, contestant: Contestant) -> (Vec<NodeId>, Search<&Graph>) {
    let mut search = Search::new(graph, contestant).unwrap();
    (search.by_ref().map(|step| step.node).collect(), search)
}

fn order(graph: &str, settings: &str) -> String {
    let graph = graph.parse().unwrap();
    names(&graph, &run(&graph, search(settings)).0)
}

#[test]
fn every_known_answer_holds() {
    let rows = rows("expected.tsv");
    assert_eq!(rows.len(), 140);
    for row in rows {
        let graph: Graph = file(&row[0]).parse().unwrap();
        let (order, search) = run(&graph, search(&row[1]));
        let path = search.path();
        let status = match (&path, search.is_cut_short()) {
            (Some(_), _) => "found",
            (None, true) => "gave-up",
            (None, false) => "no-path",
        };
        let ours = [
            status.into(),
            search.expanded().to_string(),
            path.as_ref()
                .map_or(String::new(), |path| path.cost().to_string()),
            names(&graph, &order),
            path.map_or(String::new(), |path| names(&graph, path.nodes())),
        ];
        for (ours, known) in ours.iter().zip(&row[2..]) {
            // The table leaves out the ten thousand nodes of a search that gives up.
            assert!(
                ours == known || status == "gave-up" && known.is_empty(),
                "{row:?}: {ours}"
            );
        }
    }
}

#[test]
fn decimals_add_up_exactly() {
    let graph = "S -> A: 0.1\nA -> Y: 0.2\nS -> Z: 0.3\nZ -> G: 1";
    assert_eq!(order(graph, "dijkstra"), "S,A,Y,Z,G");
    assert_eq!(order(graph, "dijkstra ties=first-queued"), "S,A,Z,Y,G");
}

#[test]
fn names_sort_without_case_and_with_digits_as_numbers() {
    assert_eq!(
        order("S -> N10\nS -> n3\nS -> N2\nS -> a\nN10 -> G", "bfs"),
        "S,a,N2,n3,N10,G"
    );
}

#[test]
fn only_jump_point_search_refuses_a_graph() {
    let graph: Graph = "S -> G".parse().unwrap();
    for &algorithm in Algorithm::ALL {
        let refusal =
            (algorithm == Algorithm::Jps).then_some(Error::CannotRun("runs on mazes only"));
        assert_eq!(Search::new(&graph, algorithm).err(), refusal);
    }
}

/// Bellman and Ford's relaxation, which shares nothing with the engine.
fn lowest(graph: &Graph, price: fn(GraphEdge) -> f64) -> Option<f64> {
    let mut costs = vec![f64::INFINITY; graph.nodes().len()];
    costs[graph.start().index()] = 0.0;
    for edge in graph.nodes().flat_map(|_| graph.edges()) {
        costs[edge.to.index()] = costs[edge.to.index()].min(costs[edge.from.index()] + price(edge));
    }
    let to_goals = graph.goals().iter().map(|goal| costs[goal.index()]);
    to_goals
        .min_by(f64::total_cmp)
        .filter(|cost| cost.is_finite())
}

#[test]
fn dijkstra_finds_the_lowest_cost_and_bfs_the_fewest_steps_whatever_they_remember() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..400 {
        let graph = random_graph(&mut rng, 7);
        let visited = pick(&mut rng, &["all", "path"]);
        let path = |name: &str| {
            run(&graph, search(&format!("{name} visited={visited}")))
                .1
                .path()
        };
        assert_eq!(
            path("dijkstra").map(|path| path.cost()),
            lowest(&graph, GraphEdge::cost),
            "{graph}"
        );
        for name in ["bfs", "iddfs"] {
            assert_eq!(
                path(name).map(|path| path.steps() as f64),
                lowest(&graph, |_| 1.0),
                "{name} {graph}"
            );
        }
    }
}

#[test]
fn the_bidirectional_searches_keep_their_promises_with_one_way_edges_and_several_goals() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..2000 {
        let graph = random_graph(&mut rng, 9);
        let path = |algorithm: Algorithm| {
            let path = Search::new(&graph, algorithm).unwrap().solve().unwrap()?;
            assert_eq!(
                DynProblem::from(graph.clone()).walk(path.nodes()).as_ref(),
                Ok(&path)
            );
            assert!(path.nodes()[0] == graph.start() && graph.is_goal(path.nodes()[path.steps()]));
            Some(path)
        };
        let (cost, steps) = (lowest(&graph, GraphEdge::cost), lowest(&graph, |_| 1.0));
        assert_eq!(
            path(Algorithm::BidirectionalDijkstra).map(|path| path.cost()),
            cost,
            "{graph}"
        );
        assert_eq!(
            path(Algorithm::BidirectionalBfs).map(|path| path.steps() as f64),
            steps,
            "{graph}"
        );
        let mut informed = Algorithm::BidirectionalAStar.on(SpaceKind::Graph);
        informed.heuristic = Heuristic::H1;
        let found = path(informed.algorithm).map(|path| path.cost());
        match informed.promise_after(&graph.audit(Heuristic::H1), &graph) {
            Promise::LowestCost => assert_eq!(found, cost, "{graph}"),
            _ => assert_eq!(found.is_some(), cost.is_some(), "{graph}"),
        }
    }
}

#[test]
fn a_trace_takes_the_front_of_its_frontier_in_each_tick() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..600 {
        let graph = random_graph(&mut rng, 6);
        let mut contestant = pick(&mut rng, &Algorithm::ALL[..5]).on(SpaceKind::Graph);
        contestant.visited = pick(&mut rng, Visited::ALL);
        contestant.ties = pick(&mut rng, Ties::ON_GRAPHS);
        contestant.stack = pick(&mut rng, Stack::ALL);
        contestant.goal = pick(&mut rng, GoalTest::ALL);
        contestant.edge_order = pick(&mut rng, EdgeOrder::ALL);
        contestant.reopen = rng.bool();
        let mut trace = Trace::new(&graph, contestant).unwrap();
        trace.record(200);
        for (step, tick) in Search::new(&graph, contestant)
            .unwrap()
            .zip(1..=trace.ticks())
        {
            let (taken, frontier) = (
                trace.taken(tick).unwrap(),
                trace.queue(Side::Forward, tick - 1),
            );
            assert_eq!(
                (taken.node, taken.g),
                (step.node, step.g),
                "{contestant} {graph}"
            );
            assert_eq!(
                (frontier[0].arrival, frontier.len()),
                (taken.arrival, trace.queue_len(tick - 1)),
                "{contestant} {graph}"
            );
        }
    }
}

/// An open maze as a graph, whose nodes list their edges in the order in which a maze tries them.
fn as_graph(maze: &Maze) -> Graph {
    let (grid, mut builder) = (maze.grid(), GraphBuilder::default());
    for cell in grid.cells().filter(|&cell| !grid.get(cell).is_wall()) {
        let h = cell.row.abs_diff(maze.goal().row) + cell.col.abs_diff(maze.goal().col);
        builder
            .h(Heuristic::H1, &cell.to_string(), h.into())
            .unwrap();
        for (down, right) in [(-1, 0), (0, 1), (1, 0), (0, -1)] {
            let next = Cell::new(
                cell.row.wrapping_add_signed(down),
                cell.col.wrapping_add_signed(right),
            );
            if !grid.get(next).is_wall() {
                builder
                    .edge(
                        &cell.to_string(),
                        &next.to_string(),
                        grid.get(next).cost().into(),
                    )
                    .unwrap();
            }
        }
    }
    builder
        .start(&maze.start().to_string())
        .unwrap()
        .goal(&maze.goal().to_string())
        .unwrap();
    builder.build().unwrap()
}

#[test]
fn tree_search_on_a_maze_goes_as_on_the_same_graph() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..300 {
        let maze = crate::common::random_maze(&mut rng, 4);
        let name = pick(
            &mut rng,
            &[
                "bfs", "dfs", "dijkstra", "greedy", "astar", "iddfs", "idastar",
            ],
        );
        let settings = format!(
            "{name} ties=first-queued stack=once visited={}",
            pick(&mut rng, &["path", "none"])
        );
        let (graph, on_graph) = (as_graph(&maze), search(&format!("{settings} order=listed")));
        let theirs = Search::new(&graph, on_graph).unwrap().take(300);
        let theirs: Vec<_> = theirs
            .map(|step| (graph.name(step.node).to_owned(), step.g))
            .collect();

        let mut trace = Trace::new(
            maze.problem(Movement::Four),
            settings.parse::<Contestant>().unwrap(),
        )
        .unwrap();
        trace.record(2000);
        let taken = (1..=300).map_while(|tick| trace.taken(tick));
        let ours: Vec<_> = taken
            .map(|visit| (visit.node.to_string(), visit.g))
            .collect();
        assert_eq!(ours, theirs, "{settings}\n{maze}");
        for tick in (1..=ours.len()).filter(|_| !on_graph.algorithm.describe().has_rounds) {
            assert_eq!(
                trace
                    .queue(Side::Forward, tick - 1)
                    .first()
                    .map(|visit| visit.arrival),
                trace.taken(tick).map(|visit| visit.arrival),
                "{settings}\n{maze}"
            );
        }
    }
}
