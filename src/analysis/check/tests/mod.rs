//! The checker, given texts as people and programs write them.

mod kinds;
mod properties;
mod styles;

use pathrace::engine::{Contestant, Course, Graph, Maze, Movement, World};

use super::{Assignment, Finding, Mark, Options, Part, Report, judge};
use crate::analysis::job::Job;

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
    Assignment::new(&problem, Movement::Four, search)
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
