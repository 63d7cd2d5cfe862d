//! All of a file is read, or Pathrace asks. Each file in `reading/` stands for a kind.

use std::fs;

use fastrand::Rng;
use pathrace::engine::*;
use pathrace::formats::{Draft, Picture, RobotMap, Rules, Topic, graph_size};

use crate::common::drafts::{answer, is_asked, offer, open, topics};
use crate::common::{drawn, pick};

#[cfg(feature = "cli")]
#[test]
fn each_kind_of_file_is_right_or_asks() {
    let table = fs::read_to_string("tests/data/reading/expected.tsv").unwrap();
    for row in table.lines().skip(1) {
        let [name, flags, must, figures @ ..] = &row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let path = format!("tests/data/reading/{name}");
        let arguments = ["race", &path, "--json"]
            .into_iter()
            .chain(flags.split_whitespace());
        let (status, out, errors) = crate::command::run(&Vec::from_iter(arguments), b"");
        if status != 0 {
            assert!(status == 2 && must.contains("asks"), "{name}: {errors}");
            continue;
        }
        assert!(must.contains("right"), "{name}: {errors}");
        let race: serde_json::Value = serde_json::from_str(&out).unwrap();
        let h = || {
            let graph = graph_of(&offer(fs::read(&path).unwrap()).unwrap());
            Some(graph.h(Heuristic::H1, graph.start()))
        };
        let found: [&dyn Fn() -> Option<f64>; 3] = [
            &|| race["nodes"].as_f64(),
            &|| race["lowest_cost"].as_f64(),
            &h,
        ];
        for (expected, found) in figures.iter().zip(found).filter(|it| !it.0.is_empty()) {
            assert_eq!(found(), expected.parse().ok(), "{name}: {out}");
        }
    }
}

fn graph_of(draft: &Draft) -> Graph {
    draft
        .preview()
        .unwrap()
        .setup
        .world
        .graph()
        .unwrap()
        .clone()
}

/// What stands before the edges, an edge, what stands after them, and a node's `h`. `F`, `T`, `C`, `N` and `H`
/// after a `$` stand for the data.
const GRAPH_FORMS: [[&str; 5]; 12] = [
    ["", "$F -> $T: $C\n", "", "h($N) = $H\n", ""],
    ["", "$F→$T ($C), ", "\nh:", " $N=$H", "\n"],
    ["", "$F $T $C\n", "\n", "$N $H\n", ""],
    [
        "from;note;to;cost\n",
        "$F;;$T;$C\n",
        "\nnode;h\n",
        "$N;$H\n",
        "",
    ],
    ["", "$F $T {'weight': $C}\n", "", "", ""],
    [
        "edges = [",
        "('$F', '$T', $C), ",
        "]\nh = {",
        "'$N': $H, ",
        "}\n",
    ],
    [
        "G = nx.DiGraph()\n",
        "G.add_edge('$F', '$T', weight=$C)\n",
        "",
        "G.add_node('$N', h=$H)\n",
        "",
    ],
    [
        "void main() {\n",
        "  g.addEdge(\"$F\", \"$T\", $C);\n",
        "",
        "  h.put(\"$N\", $H);\n",
        "}\n",
    ],
    [
        "{\"links\": [",
        "{\"source\": \"$F\", \"target\": \"$T\", \"weight\": $C},",
        "], \"nodes\": [",
        "{\"id\": \"$N\", \"h\": $H},",
        "]}",
    ],
    [
        "digraph {\n",
        "$F -> $T [label=\"$C\"]\n",
        "",
        "$N [h=$H]\n",
        "}",
    ],
    [
        "flowchart LR\n",
        "$F -->|$C| $T\n",
        "",
        "$N[\"$N<br>h=$H\"]\n",
        "",
    ],
    [
        "<graphml><graph edgedefault='directed'>",
        "<edge source='$F' target='$T'><data key='weight'>$C</data></edge>",
        "",
        "<node id='$N'><data key='h'>$H</data></node>",
        "</graph></graphml>",
    ],
];

#[test]
fn a_change_to_any_number_or_name_changes_the_graph_or_is_asked_about() {
    let nodes = ["S", "Ash", "Elm", "Oak", "G"];
    for (seed, [head, edge, middle, entry, tail]) in (0..240).zip(GRAPH_FORMS.into_iter().cycle()) {
        let rng = &mut Rng::with_seed(seed);
        let pairs = (0..5).flat_map(|from| (from + 1..5).map(move |to| (from, to)));
        let (mut edges, mut hs, mut expected) = (Vec::new(), Vec::new(), GraphBuilder::default());
        for (from, to) in
            pairs.filter(|(from, to)| to - from == 1 || seed.rotate_right(*from as u32) % 3 == 0)
        {
            let cost = rng.u8(2..60);
            expected.edge(nodes[from], nodes[to], cost.into()).unwrap();
            edges.push([nodes[from].into(), nodes[to].into(), cost.to_string()]);
        }
        for node in nodes.into_iter().filter(|_| !entry.is_empty()) {
            let h = if node == "G" { 0 } else { rng.u8(1..9) };
            expected.h(Heuristic::H1, node, h.into()).unwrap();
            hs.push([node.into(), h.to_string()]);
        }
        let write = |edges: &[[String; 3]], hs: &[[String; 2]]| {
            let edges = edges.iter().map(|[from, to, cost]| {
                edge.replace("$F", from)
                    .replace("$T", to)
                    .replace("$C", cost)
            });
            let hs = hs
                .iter()
                .map(|[node, h]| entry.replace("$N", node).replace("$H", h));
            format!(
                "{head}{}{middle}{}{tail}",
                String::from_iter(edges),
                String::from_iter(hs)
            )
        };
        let opened = |text: &str| {
            let mut draft = offer(text)?;
            answer(&mut draft, |it| it.two_way = Some(false))?;
            draft
                .open()
                .map(|it| it.setup.world.graph().unwrap().to_string())
        };
        let expected = expected
            .start("S")
            .unwrap()
            .goal("G")
            .unwrap()
            .build()
            .unwrap()
            .to_string();
        let text = write(&edges, &hs);
        assert_eq!(opened(&text).as_ref(), Ok(&expected), "{text}");
        for place in 0..3 * edges.len() + 2 * hs.len() {
            let (mut edges, mut hs) = (edges.clone(), hs.clone());
            let word = edges
                .iter_mut()
                .flatten()
                .chain(hs.iter_mut().flatten())
                .nth(place)
                .unwrap();
            *word = pick(rng, &["Yew", "77", "None", "77.", "1/2", "7e1", "x9"]).into();
            let text = write(&edges, &hs);
            assert_ne!(opened(&text).as_ref(), Ok(&expected), "{text}");
        }
    }
}

#[test]
fn a_maze_under_any_convention_opens_as_itself_or_is_asked_about() {
    let (mut at_once, mut tried) = (0, 0);
    for seed in 0..1500 {
        let rng = &mut Rng::with_seed(seed);
        let mut grid = Grid::new(rng.usize(5..10), rng.usize(5..10)).unwrap();
        let cells: Vec<Cell> = grid.cells().collect();
        let ends = [pick(rng, &cells), pick(rng, &cells)];
        for &cell in cells.iter().filter(|cell| !ends.contains(cell)) {
            grid.set(
                cell,
                pick(rng, &[Ground::WALL, Ground::PLAIN, Ground::PLAIN]),
            );
        }
        let maze = Maze::new(grid.clone(), ends[0], ends[1]).unwrap();
        if ends[0] == ends[1] || maze.cheapest_path(Movement::Four).is_none() {
            continue;
        }
        let (is_one_floor, (is_xy, base)) =
            (rng.bool(), pick(rng, &[(false, 0), (true, 0), (false, 1)]));
        let digits = cells
            .iter()
            .map(|&cell| u8::from(grid.get(cell).is_wall() != is_one_floor));
        let digits: Vec<u8> = digits.collect();
        let [start, goal] = ends.map(|Cell { row, col }| {
            if is_xy {
                (col + base, row + base)
            } else {
                (row + base, col + base)
            }
        });
        let text = format!(
            "maze = {:?}\nstart = {start:?}\ngoal = {goal:?}",
            Vec::from_iter(digits.chunks(grid.cols()))
        );
        tried += 1;
        if let Ok(opened) = open(&text) {
            assert_eq!(opened.setup.world, maze.into(), "{text}");
            at_once += 1;
        }
    }
    assert!(tried > 500 && at_once > 10, "{at_once} of {tried}");
}

#[test]
fn what_is_left_over_is_quoted_and_only_as_read_settles_it() {
    let graph = "graph = {'S': {'A': 1}, 'A': {'G': 2}}\n";
    let maze = "maze = [[0, 1, 0], [0, 0, 0], [0, 0, 0]]\n";
    for (data, rest) in [
        (graph, "del graph['A']"),
        (graph, "blocked = ['A']"),
        (graph, "dist = {'S': 0, 'A': 9, 'G': 9}"),
        (graph, "graph.update(more)"),
        (maze, "maze[1][1] = 1"),
        (maze, "lava = [(2, 1)]"),
        (maze, "costFn = 'lambda pos: 2 ** pos[0]'"),
        ("S -> G: 1\n", "Close the road from S to G"),
    ] {
        let mut draft = offer(format!("{data}{rest}")).unwrap();
        assert_eq!(topics(&draft), [Topic::LeftOver], "{rest}");
        assert!(
            draft.questions()[0]
                .to_string()
                .starts_with(&format!("Line 2: “{rest}”"))
        );
        answer(&mut draft, |it| it.as_read = true).unwrap();
        assert!(draft.open().is_ok());
    }
    for (data, rest) in [
        (graph, "INF = 9999999\nprint(graph['S'])"),
        (maze, "print(maze[0][1])\nsize = (800, 600)"),
        (
            "def __init__(self):\n    self.maze = [[0, 1, 0], [0, 0, 0], [0, 0, 0]]\n",
            "maze = Maze()",
        ),
    ] {
        assert!(
            !is_asked(&offer(format!("{data}{rest}")).unwrap()),
            "{rest}"
        );
    }
}

#[test]
fn one_answer_settles_one_question() {
    let mut draft =
        offer("a = [[0,1,0],[0,0,2]]\nstart = (1, 0)\ngoal = (0, 2)\na[0][0] = 1").unwrap();
    assert_eq!(topics(&draft), [Topic::Legend, Topic::LeftOver]);
    answer(&mut draft, |it| {
        it.legend.push(("2".into(), "plain".parse().unwrap()))
    })
    .unwrap();
    assert_eq!(
        (topics(&draft), drawn(&draft)),
        (vec![Topic::LeftOver], ".#G/S..".into())
    );
}

#[test]
fn a_grid_has_the_ends_with_its_number_and_may_stand_among_prose() {
    let mut draft = offer("maze1 = [[0,1,0],[0,0,0],[0,0,0]]\nmaze2 = [[0,0,0],[0,1,0]]\nstart1 = (0, 0)\ngoal1 = (2, 2)\nstart2 = (1, 0)\ngoal2 = (1, 2)").unwrap();
    answer(&mut draft, |it| it.nth = Some(1)).unwrap();
    assert_eq!((topics(&draft), drawn(&draft)), (vec![], ".../S#G".into()));
    let draft = offer("# Lab 2\n\nSolve this, in 10 minutes:\n\n```text\nS.#\n..G\n```\n\n- Hand it in (by Friday).").unwrap();
    assert_eq!((topics(&draft), drawn(&draft)), (vec![], "S.#/..G".into()));
}

#[test]
fn the_first_guess_at_other_symbols_is_the_right_way_up() {
    for wall in ["-1", "99"] {
        let text = "1,W,1\n1,W,1\n1,1,1".replace('W', wall);
        assert_eq!(drawn(&offer(text).unwrap()), "S#./.#./..G");
    }
    let text = "m = [['x','o','x'],['x','x','x']]\nstart = (0, 0)\ngoal = (0, 2)";
    assert_eq!(
        drawn(&offer(text.replace("'o'", "'.'")).unwrap()),
        "S#G/..."
    );
    let cs50 = [[255, 0, 0, 255], [212, 97, 85, 255], [0, 171, 28, 255]].concat();
    assert_eq!(
        drawn(
            &Picture::from_rgba(3, &cs50)
                .unwrap()
                .draft(&Rules::default())
                .unwrap()
        ),
        "S.G"
    );
}

#[test]
fn a_robots_map_is_one_room_in_each_mode() {
    let file = |name: &str| fs::read(format!("tests/data/reading/robot/ros-{name}")).unwrap();
    let seen = |mode: &str, picture: Picture| {
        let map = RobotMap::read(str::from_utf8(&file(&format!("{mode}.yaml"))).unwrap());
        drawn(
            &map.unwrap()
                .apply_to(&picture)
                .draft(&Rules::default())
                .unwrap(),
        )
    };
    let [raw, trinary] = ["raw", "trinary"].map(|mode| {
        seen(
            mode,
            Picture::read_netpbm(&file(&format!("{mode}.pgm"))).unwrap(),
        )
    });
    assert_eq!(raw, trinary);
    let see_through = [[255; 4], [255, 255, 255, 0], [255; 4], [255; 4]].concat();
    assert_eq!(
        seen("scale", Picture::from_rgba(4, &see_through).unwrap()).replace(['S', 'G'], "."),
        ".#.."
    );
}

#[test]
fn formats_are_read_by_their_definitions() {
    let lines = |text: &str| {
        let graph = graph_of(&offer(text).unwrap()).to_string();
        graph.lines().skip(2).collect::<Vec<_>>().join("; ")
    };
    for (text, expected) in [
        ("from,to,cost\nS,G,1\nLone,,\n", "nodes: Lone; S -- G: 1"),
        ("from,to,note,cost\nS,G,\"one,\ntwo\",2\n", "S -- G: 2"),
        (
            "S -> Cafe\u{301}: 1e3\nCaf\u{e9} -> G: 4.",
            "S -> Café: 1000; Café -> G: 4",
        ),
        (
            "flowchart TD\n a((S)) -- 2 --> b[G] & c:::big\n c ~~~ b\n c -.- b",
            "S -> G: 2; S -> c: 2; c -- G: 1",
        ),
        (
            "author: someone\nS -> G: 1\nG -> S (2), A (3)",
            "S -> G: 1; G -> S: 2; G -> A: 3",
        ),
    ] {
        assert_eq!(lines(text), expected, "{text}");
    }
    let aima = graph_of(&offer("m = UndirectedGraph(dict(S=dict(A=1), A=dict(G=2)))").unwrap());
    let edges = aima.edges_from(aima.node("A").unwrap(), EdgeOrder::Listed);
    assert_eq!(
        Vec::from_iter(edges.iter().map(|edge| aima.name(edge.to))),
        ["G", "S"]
    );
    for (text, format) in [
        ("graph [\n node [ id 0 ]\n]", "GML"),
        ("<?xml?>\n<gexf>", "GEXF"),
        ("*Vertices 2\n1 a", "Pajek"),
    ] {
        assert!(open(text).unwrap_err().cause().contains(format));
    }
}

#[test]
fn our_own_text_parses_strictly() {
    assert!("[[0, 1], [0, 0]]".parse::<Maze>().is_err() && "S G 1".parse::<Graph>().is_err());
    let opened = open("pathrace: 3\nauthor: someone\nS -> G").unwrap();
    assert!(opened.notices[0].contains("was skipped"));
}

#[test]
fn a_search_on_other_costs_or_another_graph_is_asked_about() {
    let graph = "G = nx.DiGraph()\nG.add_edge('S', 'A', weight=1, time=9)\nG.add_edge('A', 'G', weight=1, time=9)\n";
    for (rest, is_left) in [
        ("nx.dijkstra_path(G, 'S', 'G', weight='time')", true),
        ("nx.dijkstra_path(G, 'S', 'G', weight='weight')", false),
        ("H = G.reverse()\nnx.dijkstra_path(H, 'S', 'G')", true),
        ("n = G.order()\nnx.dijkstra_path(G, 'S', 'G')", false),
        ("h = [2, 1, 0]", true),
    ] {
        let draft = offer(format!("{graph}{rest}")).unwrap();
        assert_eq!(topics(&draft).contains(&Topic::LeftOver), is_left, "{rest}");
    }
}

#[test]
fn a_flag_on_an_edge_gives_its_direction_or_is_asked_about() {
    let draft = offer("from,to,cost,oneway\nS,A,1,yes\nA,G,2,no").unwrap();
    assert_eq!(topics(&draft), []);
    assert!(
        graph_of(&draft)
            .to_string()
            .ends_with("S -> A: 1\nA -- G: 2\n")
    );
    let draft = offer("from,to,cost,blocked\nS,A,1,yes\nA,G,2,no").unwrap();
    assert_eq!(topics(&draft), [Topic::Direction, Topic::LeftOver]);
}

#[test]
fn the_letters_s_and_g_are_no_ends_in_a_whole_alphabet() {
    let edges = ('A'..='Y')
        .zip('B'..)
        .map(|(from, to)| format!("'{from}': ['{to}'], "));
    let text = format!(
        "graph = {{{}}}\nhere = 'A'\nthere = 'Q'",
        String::from_iter(edges)
    );
    let mut draft = offer(text).unwrap();
    assert_eq!(topics(&draft)[..2], [Topic::Start, Topic::Goal]);
    answer(&mut draft, |it| {
        it.ends = [vec!["A".into()], vec!["Q".into()]]
    })
    .unwrap();
    assert_eq!(topics(&draft), []);
}

#[test]
fn the_notice_gives_the_line_that_sets_the_ends() {
    let text = "def bfs(graph, start, goal):\n    pass\ngraph = {'A': ['B'], 'B': ['C']}\nstart = 'A'\ngoal = 'C'";
    let reading = offer(text).unwrap().reading();
    assert!(
        reading.ends_with("from A (line 4) to C (line 5). It has no h."),
        "{reading}"
    );
}

#[test]
fn words_of_code_are_no_nodes_but_a_string_may_hold_a_graph() {
    let code = "void Graph::link(int V) {\n  this->count = V;\n  this->first = next->last;\n  next->last = V;\n}";
    assert!(open(code).unwrap_err().cause().contains("no maze or graph"));
    let draft =
        offer("import sys\ntext = '''\nS -> A: 1\nA -> B: 1\nB -> C: 1\nC -> G: 2\n'''").unwrap();
    assert_eq!(draft.graph().unwrap().edge_count(), 4);
}

#[test]
fn rows_that_each_node_heads_once_list_its_neighbours() {
    for text in ["# \nS A B\nA G\nB G\nG", "0 1 2\n1 3\n2 3\n3"] {
        let draft = offer(text).unwrap();
        assert_eq!(draft.graph().unwrap().edge_count(), 4, "{text}");
        assert_eq!(topics(&draft)[0], Topic::Direction);
    }
}

/// What stands before, for and after each of many nodes, all on one line. `$` is its number, and `%` the next.
const LONG_LINES: [[&str; 3]; 7] = [
    ["[", "[\"n$\", \"n%\", 2], ", "]"],
    ["{\"nodes\": [", "{\"id\": \"n$\"}, ", "], \"links\": []}"],
    ["pathrace: 3\nh1: ", "n$=1, ", "\nS -> G"],
    ["", "n$→n% (2), ", ""],
    ["", "g.addEdge(\"n$\", \"n%\", 2); ", ""],
    ["digraph { ", "n$ -> ", "G [label=\"exit 12\"] }"],
    ["graph LR; ", "n$ --> n%; ", ""],
];

fn long_line([head, each, tail]: [&str; 3], count: usize) -> String {
    let item = |nth: usize| {
        each.replace('$', &nth.to_string())
            .replace('%', &(nth + 1).to_string())
    };
    format!("{head}{}{tail}", String::from_iter((0..count).map(item)))
}

#[test]
fn the_beginning_of_a_text_shows_that_its_graph_is_big() {
    let size = |text: &str| graph_size(&text.as_bytes()[..text.len() / 2], &Rules::default());
    for form in LONG_LINES {
        assert!(size(&long_line(form, 1000))[0] > 300, "{form:?}");
    }
    let square = |costs: usize| {
        let row = |row: usize| Vec::from_iter((0..400).map(|col| row.abs_diff(col) % costs));
        format!("{:?}", Vec::from_iter((0..30).map(row)))
    };
    assert!(size(&square(50))[0] > 300);
    assert_eq!(size(&square(2)), [0, 0], "this could be a maze");
}

#[test]
fn the_first_row_of_a_symmetric_matrix_is_no_heading() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..300 {
        let (side, no_edge) = (rng.usize(3..8), pick(&mut rng, &["0", "", "inf"]));
        let mut cells = vec![vec![no_edge.to_owned(); side]; side];
        for (row, col) in (0..side).flat_map(|row| (0..row).map(move |col| (row, col))) {
            if col + 1 == row || rng.u8(..4) > 0 {
                cells[row][col] = rng.u8(2..30).to_string();
                cells[col][row] = cells[row][col].clone();
            }
        }
        let text = Vec::from_iter(cells.iter().map(|row| row.join(","))).join("\n");
        let draft = offer(&text).unwrap();
        let graph = draft.graph().unwrap_or_else(|| panic!("{text}"));
        assert_eq!(graph.names().len(), side, "{text}");
    }
    for headed in [
        ",0,1,2\n0,0,5,0\n1,5,0,7\n2,0,7,0",
        ",1,2,3\n1,,5,\n2,5,,7\n3,,7,",
    ] {
        assert_eq!(offer(headed).unwrap().graph().unwrap().names().len(), 3);
    }
}

#[test]
fn costs_may_stand_apart_from_lists_that_a_comprehension_made() {
    let lists = "graph, cost = [[] for i in range(12)], {}\ngraph[0].append(1)\ngraph[1].append(11)\ngraph[11].append(1)\n";
    let costs = "cost[(0, 1)] = 2\ncost[(1, 11)] = 5\n";
    let whole = offer(format!("{lists}{costs}cost[(11, 1)] = 9")).unwrap();
    assert!(
        graph_of(&whole)
            .to_string()
            .ends_with("0 -> 1: 2\n1 -> 11: 5\n11 -> 1: 9\n")
    );
    let partial = offer(format!("{lists}cost[(1, 11)] = 5")).unwrap();
    assert!(topics(&partial).contains(&Topic::LeftOver));
}

#[test]
fn each_flowchart_of_a_page_is_a_graph_of_its_own() {
    let block = |edges| format!("# Notes\n```mermaid\ngraph LR\n{edges}\n```\n");
    let mut draft = offer(block("S --5--> A\nA --5--> G") + &block("S --1--> G")).unwrap();
    assert_eq!(topics(&draft), [Topic::Which]);
    for (nth, cost) in [(0, 10.0), (1, 1.0)] {
        answer(&mut draft, |it| it.nth = Some(nth)).unwrap();
        assert_eq!(graph_of(&draft).cheapest_path().unwrap().cost(), cost);
    }
}

#[test]
fn a_comment_on_0_and_1_is_evidence() {
    let ring = "maze = [[0,1,1,1,0],[0,1,0,1,0],[0,1,0,1,0],[0,1,1,1,0],[0,0,0,0,0]]";
    assert!(!is_asked(
        &offer(format!("# 1 = wall, 0 = open\n{ring}")).unwrap()
    ));
    let draft = offer(format!("# 1 = open, 0 = wall\n{ring}")).unwrap();
    assert_eq!(topics(&draft), [Topic::Legend]);
    assert!(drawn(&draft).starts_with('#'));
}
