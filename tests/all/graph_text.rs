//! Reading and writing graphs.

use crate::common::drafts::{answer, draft_of, offer, open, read, topics};
use crate::common::graphs::{file, names, random_graph_of, rows};
use crate::common::pick;
use fastrand::Rng;
use pathrace::engine::*;
use pathrace::formats::{self, Deck, Draft, Moment, Setup, Topic, deck, link, text};

/// As the page and the command read it, with no hint that it is a graph.
fn draft(text: &str) -> Result<Draft, formats::Error> {
    offer(text).inspect(|draft| {
        assert!(
            draft.graph().is_some(),
            "this was read as no graph:\n{text}"
        )
    })
}

/// Edges whose direction is open go one way.
fn opened(text: &str) -> (Graph, String) {
    let mut draft = draft(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    answer(&mut draft, |it| it.two_way = Some(false)).unwrap();
    let opened = draft
        .open()
        .unwrap_or_else(|error| panic!("{error}\n{text}"));
    (
        opened.setup.world.graph().unwrap().clone(),
        opened.notices.join(" "),
    )
}

#[test]
fn every_form_opens_as_it_is_saved_and_as_it_is_typed() {
    for row in rows("forms/expected.tsv") {
        let text = file(&format!("forms/{}", row[0]));
        assert_eq!(
            topics(&draft(&text).unwrap()).contains(&Topic::Direction),
            !row[1].is_empty(),
            "{row:?}"
        );
        let (graph, _) = opened(&text);
        let mut search = Search::new(&graph, Algorithm::AStar.on(SpaceKind::Graph)).unwrap();
        let order: Vec<NodeId> = search.by_ref().map(|step| step.node).collect();
        assert_eq!(
            [
                names(&graph, &order),
                search.path().unwrap().cost().to_string()
            ],
            row[2..],
            "{row:?}"
        );
        for variant in [
            text.replace('\n', "\r\n"),
            format!("\u{feff}\n\n{}", text.replace('\n', "  \n\n")),
            format!("```\n{text}\n```"),
        ] {
            assert_eq!(opened(&variant).0, graph, "{variant}");
        }
    }
}

#[test]
fn other_ways_to_write_a_graph_give_the_same_graph() {
    let plain = "S -> A: 1.5\nS -> G: 9\nA -> G: 2";
    let with_h = format!("h: S=3, A=2, G=0\n{plain}");
    let forms = [
        "Exercise 3: a small search\nS → A 1,5\nS → G 9\nA → G 2",
        "S -> A (1.5), G (9)\nG <- A = 2  # the last one",
        "S -> A (cost 1.5)\nS -> G [weight=9]\nA -> G, 2",
        "S: A 1.5, G 9\nA: G 2\nG:",
        "S: A(1.5), G(9)\nA: G(2)",
        "graph = {'S': [(1.5, 'A'), (9, 'G')], 'A': [(2, 'G')], 'G': None}",
        "graph = {'S': ['A', 'G'], 'A': ['G']}\ncosts = {'SA': 1.5, 'SG': 9, 'AG': 2}",
        "graph = {'S': ['A', 'G'], 'A': ['G']}\ncosts = {('S', 'A'): 1.5, ('S', 'G'): 9, ('A', 'G'): 2}",
        "Graph = Dict[Node, Dict[Node, float]]\nHeur = Dict[Node, float]\n\ngraph: Graph = {\n'S': {'A': 1.5, 'G': 9},\n'A': {'G': 2},\n'G': {}\n}",
        "graph.S = {A: 1.5, G: 9}\ngraph.A = {G: 2}\ngraph.G = {}",
        "origem,destino,peso\nS,A,1.5\nS,G,9\nA,G,2",
        "digraph { edge [label=9]; S -> A [label=\"1.5km\"]; S -> G; A -> G [label=\"(2)\"] }",
        "S-A 1.5\nS-G 9\nA - G: 2",
        "My graph\n3 3\nS A 1.5\nS G 9\nA G 2\nEND OF INPUT",
        "Weight\tSource\tTarget\tType\n1.5\tS\tA\tDirected\n9\tS\tG\tDirected\n2\tA\tG\tDirected",
        "\"Node 1\",\"Node 2\",\"Distance (km)\"\n\"S\",\"A\",\"1,5\"\n,,\nS,G,9\nA,G,2",
        "| From | To | Cost |\n|---|---|---|\n| S | A | 1.5 |\n| S | G | 9 |\n| A | G | 2 |",
        "(S, A, 1.5)\n(S, G, 9)\n(A, G, 2)",
        "  S A G\nS - 1.5 9\nA inf - 2\nG inf inf -",
        "def add_edge(self, u, v, w):\n    pass\ng.add_edge('S', 'A', weight=1.5)\ng.add_edge('S', 'G', weight=9)\ng.add_edge('A', 'G', weight=2)",
        "addEdge(adj, \"S\", \"A\", 1.5);\naddEdge(adj, \"S\", \"G\", 9);\naddEdge(adj, \"A\", \"G\", 2);",
        "graph = {}\ngraph['S'] = {}\ngraph['S']['A'] = 1.5\ngraph['S']['G'] = 9\ngraph['A'] = {'G': 2}",
        "adj['S'].push_back({'A', 1.5});\nadj['S'].push_back({'G', 9});\nadj['A'].push_back({'G', 2});",
        "m.put(\"S\", Arrays.asList(new Edge(\"A\", 1.5), new Edge(\"G\", 9)));\nm.put(\"A\", Arrays.asList(new Edge(\"G\", 2)));",
        "roads = Graph(dict(S=dict(A=1.5, G=9), A=dict(G=2)))",
        "const graph = {S: [{node: 'A', cost: 1.5}, {node: 'G', cost: 9}], A: [{node: 'G', cost: 2}], G: []};",
        r#"{"links": [{"source": "S", "target": "A", "weight": 1.5}, {"source": "S", "target": "G", "weight": 9}, {"source": "A", "target": "G", "weight": 2}]}"#,
        "names = ['S', 'A', 'G']\nadj = [[0, 1.5, 9], [float('inf'), 0, 2], [INF, INF, 0]]",
        "// A drawing\nstrict Digraph \"x y\" { node [shape=circle]; {rank=same; A G}\n S -> A [label=\"1.5\"]; S:e -> G [weight=9] /* last */ G -> A [dir=back, label=2] }",
        "digraph { 0 [label=S]; 1 [label=\"A\"]; 2 [label=G]; 0 -> 1 [label=1.5]; 0 -> 2 [label=9]; 1 -> 2 [label=2] }",
    ];
    let forms_with_h = [
        format!("{plain}\n\nHeuristic values\nS: 3\nA = 2\nG 0"),
        r#"{"nodes": [{"id": "S", "h": 3}, {"id": "A", "h": 2}, {"id": "G", "h": 0}], "edges": [["S", "A", 1.5], ["S", "G", 9], ["A", "G", 2]]}"#.into(),
        "Edges:\nS,A,1.5\nS,G,9\nA,G,2\n\nNode,h\nS,3\nA,2\nG,0".into(),
        "H_dist = {'S': 3, 'A': 2, 'G': 0}\nnodes = {'S': [['A', 1.5], ['G', 9]], 'A': [['G', 2]], 'G': None}".into(),
        "digraph { S [label=\"S\\nh=3\"]; A [h=2]; G [xlabel=\"h=0\"]; S -> A [label=1.5]; S -> G [label=9]; A -> G [label=2] }".into(),
    ];
    let all = forms
        .iter()
        .map(|form| (*form, plain))
        .chain(forms_with_h.iter().map(|form| (&**form, &*with_h)));
    for (form, expected) in all {
        assert_eq!(
            opened(form).0.to_string(),
            expected.parse::<Graph>().unwrap().to_string(),
            "{form}"
        );
    }
}

#[test]
fn the_ends_come_from_the_text_or_are_asked_for() {
    let ends = |text: &str| {
        let draft = draft(text).unwrap();
        let graph = draft.graph().unwrap();
        (
            format!("{} {}", graph.start(), graph.goals().join(" ")),
            topics(&draft).contains(&Topic::Goal),
        )
    };
    let graph = "graph = {'A': ['B', 'C'], 'B': ['D'], 'C': ['D'], 'D': []}\n";
    assert_eq!(ends(graph), ("A D".into(), true));
    assert_eq!(
        ends(&format!("{graph}start = 'B'\ngoals = ['C', 'D']")),
        ("B C D".into(), false)
    );
    assert_eq!(
        ends(&format!("{graph}print(bfs(graph, 'A', 'C'))")),
        ("A C".into(), false)
    );
    assert_eq!(
        ends("Start: Room 1\nGoal: Room 3\nRoom 1 -- Room 2\nRoom 2 -- Room 3: 4"),
        ("Room 1 Room 3".into(), false)
    );
    assert_eq!(
        ends("5 6\n0 1 4\n0 2 3\n1 2 1\n1 3 2\n2 3 4\n3 4 2\n0 4"),
        ("0 4".into(), false)
    );
}

#[test]
fn a_program_whose_nodes_are_called_a_and_b_is_no_maze_from_a_to_b() {
    let (graph, _) = opened(
        "nodes = {'S': [('A', 1), ('B', 2)], 'A': [('C', 3), ('D', 4)], 'B': [('G', 5), ('E', 1)], 'G': None}",
    );
    assert_eq!(graph.cheapest_path().unwrap().cost(), 7.0);
}

#[test]
fn grids_that_resemble_a_graph_stay_mazes() {
    let mazes = [
        "0 1 0\n0 1 0\n0 0 0\n1 1 0\n0 0 0",
        "S--#\n#--#\n#--G",
        "+--+--+\n|S    |\n+--+  +\n|G    |\n+--+--+",
        "graph = [[0, 1, 0], [0, 0, 0], [1, 1, 0]]",
        "moves = {'U': (-1, 0), 'D': (1, 0)}\nback = {'U': 'D', 'D': 'U'}\nmaze = [[0, 1, 0], [0, 0, 0], [1, 1, 0]]",
        "wall,wall,wall\nstart,space,goal\nwall,wall,wall",
    ];
    for maze in mazes {
        assert!(offer(maze).unwrap().maze().is_some(), "{maze}");
    }
}

#[test]
fn a_fault_is_refused_with_its_line_and_cause() {
    let faults = [
        ("S -> A: 1\nA -> G: -2", 2, "is negative"),
        ("S A 1\nA B 2\nB G -2", 3, "is negative"),
        ("S -> A: x\nA -> G", 1, "not a number"),
        ("S -> A: 1\nA -> G: 1,200", 2, "thousands"),
        ("S -> A\nA -> G: 1000001", 2, "a million"),
        ("h: S=1, A\nh2: S=-1\nS -> A\nA -> G", 1, "needs its h"),
        ("start: s\nS -> A\nA -> G", 1, "Letter case counts"),
        ("start: S, A\nS -> A\nA -> G", 1, "a second start"),
        ("S -> A\nA -> G\nA ->", 3, "was not read"),
        (
            "pathrace: 3\npanel 1: dfs order=udlr\nS -> G",
            2,
            "cannot be",
        ),
        ("pathrace: 5\nS -> G", 1, "newer Pathrace"),
        ("at: S=1\nS -> G", 1, "an x and a y"),
        ("digraph {\n S -> A\n A -> }", 3, "not DOT"),
        (
            "graph = {'S': {'A': 1},\n 'A': {'G': -1}}",
            2,
            "is negative",
        ),
        (
            "x = 1\ngraph = {'S': {'A': 1},\n 'A': {'G': 1}",
            2,
            "never closed",
        ),
    ];
    for (text, line, cause) in faults {
        let error = open(text).expect_err(text);
        assert!(
            error.line() == Some(line) && error.cause().contains(cause),
            "{text}\n{error}"
        );
    }
}

#[test]
fn what_the_reader_decided_is_in_a_notice() {
    let (graph, notice) = opened("h: S=1\nh2: S=1, G=0, Z=2\nS -> G: 5\nS -> G: 0.12345678");
    assert_eq!(
        graph.to_string(),
        "start: S\ngoal: G\nh1: G=0, S=1\nh2: G=0, S=1\nS -> G: 0.123457\n"
    );
    for words in ["leaves out “G”", "has “Z”", "the cheaper stays", "rounded"] {
        assert!(notice.contains(words), "{notice}");
    }
}

fn random_setup(rng: &mut Rng) -> Setup {
    const PIECES: [&str; 30] = [
        "S", "G", "h", "H", "at", "start", "title", "pathrace", "cost", "inf", "1", "2.5", "-",
        "->", "--", ":", "=", ",", " ", "\"", "'", "\\", "(", "#", "//", "Ø", "東京", "🙂",
        "digraph", "{",
    ];
    let name = |rng: &mut Rng| {
        (0..rng.u8(1..4))
            .map(|_| pick(rng, &PIECES))
            .collect::<String>()
    };
    let names: Vec<String> = (0..rng.u8(1..7)).map(|_| name(rng)).collect();
    let mut setup = Setup::from(World::from(random_graph_of(rng, &names)));
    setup.rules.set_course(pick(rng, Course::ALL));
    let panel = &mut setup.rules.panels[rng.usize(..4)];
    panel.visited = pick(rng, Visited::ALL);
    panel.ties = pick(rng, Ties::ON_GRAPHS);
    panel.edge_order = pick(rng, EdgeOrder::ALL);
    panel.heuristic = pick(rng, &[Heuristic::Automatic, Heuristic::H2]);
    setup.about.title = name(rng).trim().into();
    setup.moment = pick(rng, &[Moment::Tick(0), Moment::Tick(3), Moment::End]);
    setup
}

#[test]
fn any_graph_comes_back_from_its_file_its_link_and_a_deck() {
    let mut rng = Rng::with_seed(4);
    let maze = Setup::from(World::from(crate::common::maze("S.G")));
    for _ in 0..3000 {
        let setup = random_setup(&mut rng);
        let written = text::write(&setup);
        assert_eq!(open(&written), Ok(setup.clone().into()), "{written}");

        let setups = [setup.clone(), maze.clone(), setup.clone()];
        assert_eq!(
            deck::write(&setups).parse::<Deck>().unwrap().setups,
            setups,
            "{written}"
        );
        let linked = link::read(&link::write(&setup, &setups, Some(2)).unwrap()).unwrap();
        assert_eq!(
            (linked.on_show, &linked.setups[..], linked.place),
            (setup, &setups[..], Some(2))
        );
    }
}

#[test]
fn damaged_text_never_panics_and_what_opens_can_be_saved() {
    let mut texts: Vec<String> = rows("forms/expected.tsv")
        .iter()
        .map(|row| file(&format!("forms/{}", row[0])))
        .collect();
    texts.push(file("towns.txt") + "at: Kiln=1 2\n");
    let (mut rng, mut opened) = (Rng::with_seed(5), 0);
    let signs: Vec<char> = "\n \t,;:=-><()[]{}\"'\\#/*.019eSGhØ∞→".chars().collect();
    for _ in 0..6000 {
        let mut letters: Vec<char> = texts[rng.usize(..texts.len())].chars().collect();
        for _ in 0..rng.u8(1..6) {
            let at = rng.usize(..=letters.len());
            let end = letters.len().min(at + pick(&mut rng, &[0, 1, 1, 5, 1000]));
            letters.splice(at..end, rng.bool().then(|| pick(&mut rng, &signs)));
        }
        let text: String = letters.into_iter().collect();
        let _ = read(&text);
        if let Ok(draft) = draft_of(text.as_bytes(), Some(SpaceKind::Graph)) {
            let graph = draft
                .preview()
                .unwrap()
                .setup
                .world
                .graph()
                .unwrap()
                .clone();
            assert_eq!(graph.to_string().parse(), Ok(graph), "{text}");
            opened += 1;
        }
    }
    assert!(opened > 2000, "{opened}");
}

#[test]
fn what_version_3_saved_opens_whole() {
    let fixture =
        |ending| std::fs::read_to_string(format!("tests/data/fixtures/version-3{ending}")).unwrap();
    let saved: Deck = fixture("-deck.txt").parse().unwrap();
    let [graph, maze] = &saved.setups[..] else {
        panic!("the deck holds two")
    };
    assert_eq!(
        graph.world.graph().unwrap().cheapest_path().unwrap().cost(),
        2.75
    );
    assert_eq!(
        graph.rules.panels[3].to_string(),
        "astar heuristic=h2 order=listed goal=uncounted"
    );
    assert_eq!(maze.rules.panels[0].visited, Visited::None);
    assert_eq!(
        (text::write(graph), deck::write(&saved.setups)),
        (fixture(".txt"), fixture("-deck.txt"))
    );
    assert_eq!(&link::read(&fixture(".link")).unwrap().on_show, graph);
    assert_eq!(link::read(&fixture("-deck.link")), Ok(saved));
}

#[test]
fn what_version_4_saved_opens_whole() {
    let saved = std::fs::read_to_string("tests/data/fixtures/version-4.txt").unwrap();
    let setup = &saved.parse::<Deck>().unwrap().on_show;
    let [limited, climbing, beam, _] = setup.rules.panels;
    assert_eq!(
        (limited.limit, climbing.backtracks, beam.width),
        (2, true, 3)
    );
    assert!(setup.world.graph().unwrap().goals().is_empty());
    assert_eq!(text::write(setup), saved);
    let linked = std::fs::read_to_string("tests/data/fixtures/version-4.link").unwrap();
    assert_eq!(&link::read(&linked).unwrap().on_show, setup);
}

#[test]
fn in_version_3_none_is_a_name() {
    let saved: Deck = "pathrace: 3\ngoal: none\nS -> none".parse().unwrap();
    assert_eq!(saved.on_show.world.graph().unwrap().goals().len(), 1);
    assert!(text::write(&saved.on_show).starts_with("pathrace: 3"));
}
