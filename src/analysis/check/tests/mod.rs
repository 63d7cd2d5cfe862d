//! The checker, given texts as people and programs write them.

mod accused;
mod kinds;
mod overlooked;
mod properties;
mod styles;
mod tables;

use pathrace::engine::{Contestant, Course, Graph, Maze, Movement, World};

use super::{Assignment, Finding, Mark, Options, Part, Report, judge};
use crate::analysis::job::Job;

const EXAM: &str =
    "h1: S=5, A=4, B=3, C=1, G=0\nS -> A: 1\nS -> B: 3\nA -> C: 7\nA -> G: 9\nB -> C: 2\nC -> G: 2";
const NUMBERED: &str = "start: 0\ngoal: 4\n0 -- 1: 4\n0 -- 2: 1\n2 -- 1: 2\n1 -- 3: 1\n3 -- 4: 3";
const TOWNS: &str =
    "start: Ash\ngoal: Yew\nAsh -- Elm: 2\nAsh -- Oak: 3\nElm -- Yew: 4\nOak -- Yew: 1";

fn finding(assignment: &Assignment, text: &str, options: Options) -> Result<Finding, String> {
    let job = Job::of(judge(assignment.clone(), text.into(), options));
    job.results().next().unwrap()
}

fn problem(text: &str) -> World {
    match text.contains("->") || text.contains("--") {
        true => text.parse::<Graph>().unwrap().into(),
        false => text.parse::<Maze>().unwrap().into(),
    }
}

fn assignment(text: &str, search: &str) -> Assignment {
    let problem = problem(text);
    let search: Contestant = Course::default().read_on(problem.kind(), search).unwrap();
    Assignment::new(&problem.problem(Movement::Four), search)
}

fn report(problem: &str, search: &str, text: &str) -> Result<Report, String> {
    finding(&assignment(problem, search), text, Options::default()).map(|finding| finding.report)
}

/// A sign for each part in order: `+` for right, `x` for wrong, `?` for unread and `.` for absent.
fn marks(problem: &str, search: &str, text: &str) -> String {
    let sign = |mark: Option<Mark>| mark.map_or('.', |mark| ['+', '?', 'x'][mark as usize]);
    report(problem, search, text).map_or("unreadable".into(), |report| {
        report.parts.map(sign).iter().collect()
    })
}

#[track_caller]
fn assert_marks(problem: &str, search: &str, answers: &[(&str, &str)]) {
    let differs = |&&(text, expected): &&(&str, &str)| marks(problem, search, text) != expected;
    let story = |&(text, expected): &(&str, &str)| {
        format!(
            "{text}\nshould be {expected}, and is {}: {:?}\n",
            marks(problem, search, text),
            report(problem, search, text)
        )
    };
    let wrong: Vec<String> = answers.iter().filter(differs).map(story).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// The same for texts that follow a right order of the exam's A*.
#[track_caller]
fn assert_marks_after_order(answers: &[(&str, &str)]) {
    for (text, expected) in answers {
        let text = format!("Expanded: S A B C G\n{text}");
        assert_marks(EXAM, "astar", &[(&text, expected)]);
    }
}
