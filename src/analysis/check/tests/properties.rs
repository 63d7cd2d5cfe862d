//! What holds for any answer, on random mazes and graphs.

use fastrand::Rng;
use pathrace::engine::{
    Algorithm, EdgeOrder, Generator, GoalTest, GraphBuilder, Ground, Heuristic, NeighbourOrder,
    Side, SpaceKind, Stack, Ties, Visited, Weight,
};
use pathrace::formats::Rules;

use super::styles::{STYLES, Style, Working};
use super::*;
use crate::analysis::exercise::export;
use crate::analysis::exercise::table::{self, Form};
use crate::analysis::race::Race;

const PLAIN_NAMES: [[&str; 9]; 4] = [
    ["S", "A", "B", "C", "D", "E", "F", "H", "G"],
    ["a", "b", "c", "d", "e", "f", "g", "h", "i"],
    [
        "Arad",
        "Sibiu",
        "Rimnicu Vilcea",
        "Pitesti",
        "Iasi",
        "Neamt",
        "Lugoj",
        "Zerind",
        "Bucharest",
    ],
    ["N1", "N2", "N3", "N10", "N11", "N12", "N20", "N21", "N7"],
];

const AWKWARD_NAMES: [[&str; 9]; 3] = [
    ["0", "1", "2", "3", "4", "5", "6", "7", "8"],
    [
        "a\"b", "a, b", "-x", "it's", "=1+1", "c\\d", "(e", "1.5", "Zoë",
    ],
    [
        "Start", "g", "f", "forward", "node", "DFS", "inf", "path", "Goal",
    ],
];

/// The first name is the start, and the last is the goal.
fn random_graph(names: &[&str], rng: &mut Rng) -> World {
    let mut builder = GraphBuilder::default();
    for (nth, name) in names.iter().enumerate() {
        builder
            .h(Heuristic::H1, name, rng.usize(..names.len() - nth) as f64)
            .unwrap();
        for _ in 0..2 {
            let (to, cost) = (rng.choice(names).unwrap(), f64::from(rng.u8(1..12)) / 2.0);
            match rng.bool() {
                true => builder.edge(name, to, cost).unwrap(),
                false => builder.two_way(name, to, cost).unwrap(),
            };
        }
    }
    builder
        .start(names[0])
        .unwrap()
        .goal(names[names.len() - 1])
        .unwrap();
    builder.build().unwrap().into()
}

fn random_maze(rng: &mut Rng) -> World {
    let mut maze = Generator::Scatter
        .generate(rng.usize(2..6), rng.usize(2..7), rng.u32(..).into())
        .unwrap();
    for cell in maze.grid().cells() {
        if !maze.grid().get(cell).is_wall() && rng.u8(..5) == 0 {
            maze.paint(cell, Ground::mud(rng.u8(2..5)).unwrap());
        }
    }
    maze.into()
}

/// The search with ties and an order of neighbours of its own.
fn with_own_ties(mut search: Contestant, rng: &mut Rng) -> Contestant {
    search.ties = *rng
        .choice(if search.space == SpaceKind::Maze {
            Ties::ALL
        } else {
            Ties::ON_GRAPHS
        })
        .unwrap();
    search.order = NeighbourOrder::all().nth(rng.usize(..24)).unwrap();
    search.edge_order = *rng.choice(EdgeOrder::ALL).unwrap();
    search.stack = *rng.choice(Stack::ALL).unwrap();
    search.in_effect()
}

fn raced(assignment: &Assignment, search: Contestant) -> Race {
    let mut rules = Rules::default().on(assignment.problem.defaults());
    (1..4).for_each(|panel| rules.leave_out(panel));
    rules.panels[0] = search;
    let mut race = Race::new(&assignment.problem, &rules, None);
    while !race.is_solved() {
        race.work(true);
    }
    race
}

/// None unless it finds a path, after enough ticks to go wrong in.
fn working(assignment: &Assignment, rng: &mut Rng) -> Option<Working> {
    let race = raced(assignment, with_own_ties(assignment.search, rng));
    let (trace, path) = (race.lane(0).trace()?, race.lane(0).path(usize::MAX)?);
    let name = |node| assignment.problem.name(node).replace(",", ", ");
    let tick = |tick| {
        let frontier = trace
            .queue(Side::Forward, tick)
            .iter()
            .map(|entry| name(entry.node))
            .collect();
        trace
            .taken(tick)
            .map(|taken| (name(taken.node), taken.g, frontier))
    };
    let ticks: Vec<_> = (1..).map_while(tick).collect();
    let working = Working {
        ticks,
        path: path.nodes().iter().copied().map(name).collect(),
        cost: path.cost(),
    };
    (working.ticks.len() > 3 && path.steps() > 1).then_some(working)
}

/// The same working with one part made wrong, if the style has that part.
fn damaged(
    mut working: Working,
    part: Part,
    style: &Style,
    no_such_node: &str,
    rng: &mut Rng,
) -> Option<Working> {
    let (nth, last) = (
        rng.usize(1..working.ticks.len() - 1),
        working.path.len() - 1,
    );
    match part {
        Part::Order if rng.bool() => working.ticks[nth].0 = no_such_node.into(),
        Part::Order => {
            let sees_the_goal = |tick: &(_, _, Vec<String>)| tick.2.contains(&working.path[last]);
            let before = working
                .ticks
                .iter()
                .position(sees_the_goal)
                .filter(|&ticks| ticks > 1)?;
            working.ticks.truncate(before);
        }
        Part::Numbers if style.has_numbers => working.ticks[nth].1 += 0.37,
        Part::Frontier if style.has_frontier && rng.bool() => {
            working.ticks[nth].2.push(no_such_node.into())
        }
        Part::Frontier if style.has_frontier => _ = working.ticks[nth].2.pop()?,
        Part::Numbers | Part::Frontier => return None,
        Part::Path if rng.bool() => working.path[rng.usize(1..last)] = no_such_node.into(),
        Part::Path => {
            _ = working
                .path
                .splice(1..1, [working.path[1].clone(), working.path[0].clone()])
        }
        Part::Cost => working.cost += 1.25,
    }
    Some(working)
}

#[test]
fn a_right_answer_passes_and_with_any_one_part_damaged_it_does_not() {
    let (mut rng, mut tried) = (Rng::with_seed(27), [0; 5]);
    for round in 0..150 {
        let (problem, no_such_node) = match round % 5 {
            4 => (random_maze(&mut rng), "(9, 9)"),
            nth => (
                random_graph(&PLAIN_NAMES[nth], &mut rng),
                ["X", "x", "Paris", "N99"][nth],
            ),
        };
        let search = rng.choice(&Algorithm::ALL[..5]).unwrap().on(problem.kind());
        let assignment = Assignment::new(&problem.problem(Movement::Four), search);
        let Some(working) = working(&assignment, &mut rng) else {
            continue;
        };
        for style in &STYLES {
            let judged = |working: &Working| {
                let text = (style.write)(working);
                let report =
                    finding(&assignment, &text, Options::default()).map(|finding| finding.report);
                let story = format!("{search} on\n{}\n{text}\n{report:?}", printed(&problem));
                (report.expect(&story), story)
            };
            let (right, story) = judged(&working);
            let given = [true, style.has_numbers, style.has_frontier, true, true];
            assert_eq!(
                right.parts,
                given.map(|is_given| is_given.then_some(Mark::Right)),
                "{story}"
            );
            assert!(
                right.is_right && right.score == 1.0 && right.headline.starts_with("Correct"),
                "{story}"
            );
            for part in Part::ALL {
                if let Some(damaged) = damaged(working.clone(), part, style, no_such_node, &mut rng)
                {
                    let (wrong, story) = judged(&damaged);
                    assert_eq!(
                        wrong.parts[part as usize],
                        Some(Mark::Wrong),
                        "{part:?} of {story}"
                    );
                    assert!(
                        !wrong.is_right && wrong.score < 1.0 && !wrong.headline.contains("Correct"),
                        "{story}"
                    );
                    tried[part as usize] += 1;
                }
            }
        }
    }
    assert!(tried.iter().all(|&count| count > 100), "{tried:?}");
}

#[test]
fn every_export_is_right_under_exact() {
    let mut rng = Rng::with_seed(5);
    let searches: Vec<Algorithm> = Algorithm::ALL
        .iter()
        .copied()
        .filter(|search| search.describe().can_be_checked)
        .collect();
    for round in 0..800 {
        let problem = match PLAIN_NAMES.iter().chain(&AWKWARD_NAMES).nth(round % 8) {
            Some(names) => random_graph(&names[rng.usize(..3) * rng.usize(..4)..], &mut rng),
            None => random_maze(&mut rng),
        };
        let mut search = with_own_ties(rng.choice(&searches).unwrap().on(problem.kind()), &mut rng);
        (search.goal, search.reopen) = (*rng.choice(GoalTest::ALL).unwrap(), rng.bool());
        search.weight = Weight::new(*rng.choice(&[1.0, 1.0, 2.5]).unwrap()).unwrap();
        // A tree search may take ten thousand ticks, so only a few are tried.
        if rng.u8(..10) == 0 {
            search.visited = *rng.choice(Visited::ALL).unwrap();
        }
        let movement = if problem.maze().is_some() {
            *rng.choice(Movement::ALL).unwrap()
        } else {
            Movement::Four
        };
        let assignment = Assignment::new(&problem.problem(movement), search.in_effect());
        let race = raced(&assignment, assignment.search);
        let export = export::pieces(race.lane(0), Course::default())
            .results()
            .flatten()
            .collect();
        let export = String::from_utf8(export).unwrap();
        let options = Options {
            is_exact: true,
            ..Options::default()
        };
        let report = finding(&assignment, &export, options).map(|finding| finding.report);
        let is_right = |report: &Report| {
            report.outcome.name() == "exact" && report.parts[..2] == [Some(Mark::Right); 2]
        };
        let head: Vec<&str> = export.lines().take(30).collect();
        assert!(
            report.as_ref().is_ok_and(is_right),
            "{} on\n{}\n{}\n{report:?}",
            assignment.search,
            printed(&problem),
            head.join("\n")
        );
    }
}

#[test]
fn every_table_of_ours_is_read_back_as_right() {
    let (mut rng, mut faults) = (Rng::with_seed(6), Vec::new());
    let searches = Algorithm::ALL
        .iter()
        .filter(|it| it.describe().can_be_checked);
    let searches = Vec::from_iter(searches.copied());
    for round in 0..900 {
        let names = PLAIN_NAMES
            .iter()
            .chain(&AWKWARD_NAMES)
            .nth(round % 7)
            .unwrap();
        let problem = random_graph(&names[rng.usize(..3)..], &mut rng);
        let search = rng.choice(&searches).unwrap().on(problem.kind());
        let assignment = Assignment::new(&problem.problem(Movement::Four), search);
        let race = raced(&assignment, search);
        let (style, form) = (
            table::Style::ALL[round % 3],
            rng.choice([Form::Markdown, Form::Csv, Form::Latex, Form::Html])
                .unwrap(),
        );
        let Ok(table) = table::Working::of(race.lane(0), style, 2000) else {
            continue;
        };
        let (text, options) = (
            table.written_as(form),
            Options {
                is_exact: true,
                ..Options::default()
            },
        );
        let report = finding(&assignment, &text, options).map(|finding| finding.report);
        let is_judged = |report: &Report| {
            report
                .parts
                .iter()
                .flatten()
                .filter(|&&mark| mark == Mark::Right)
                .count()
                > 1
        };
        if !report
            .as_ref()
            .is_ok_and(|report| report.outcome.name() == "exact" && is_judged(report))
        {
            faults.push(format!(
                "{search} {style:?} {form:?}\n{}\n{text}{report:?}",
                printed(&problem)
            ));
        }
    }
    faults.sort_by_key(String::len);
    assert!(
        faults.is_empty(),
        "{} tables, such as\n{}",
        faults.len(),
        faults[..faults.len().min(5)].join("\n\n")
    );
}

fn printed(problem: &World) -> String {
    problem
        .maze()
        .map(Maze::to_string)
        .or(problem.graph().map(Graph::to_string))
        .unwrap()
}
