//! A finding summed up, for the page and the command alike.

use pathrace::engine::{Setting, Source};

use super::answer::Answer;
use super::parts::order::Order;
use super::parts::{Mark, Marked, Part};
use super::reading::Coordinates;

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub outcome: Outcome,
    /// Whether every part that was judged is right.
    pub is_right: bool,
    /// The mark of each [`Part`] that the answer has.
    pub parts: [Option<Mark>; 5],
    /// The first tick that is wrong. A path or a cost has none.
    pub tick: Option<usize>,
    /// The answer in a sentence or two, with the likeliest cause if there is one.
    pub headline: String,
    /// What a grader must know too: further faults, and what the judgement rests on.
    pub cautions: Vec<String>,
    pub details: Vec<String>,
    /// The mean of the parts that were judged.
    pub score: f64,
    pub coordinates: Coordinates,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It is right, and some settings give these very picks.
    Exact,
    Legal,
    /// Its only fault is that it stops early.
    Unfinished,
    Wrong,
    /// It has a path and no order, and nothing else is wrong with it. The path may be.
    Path,
}

impl Outcome {
    /// Its name in the page's hooks and the command's output.
    pub fn name(self) -> &'static str {
        ["exact", "legal", "unfinished", "wrong", "path"][self as usize]
    }

    fn of(parts: &[Option<Mark>; 5], order: Option<&Order>) -> Self {
        let is_wrong = |part: Part| parts[part as usize] == Some(Mark::Wrong);
        let has_other_fault = [Part::Numbers, Part::Frontier, Part::Cost]
            .into_iter()
            .any(is_wrong);
        match order {
            _ if has_other_fault => Self::Wrong,
            None if parts[Part::Path as usize].is_some_and(|mark| mark != Mark::Unread) => {
                Self::Path
            }
            _ if is_wrong(Part::Path) => Self::Wrong,
            Some(order) if order.is_unfinished() => Self::Unfinished,
            _ if is_wrong(Part::Order) => Self::Wrong,
            Some(order) if order.is_exact => Self::Exact,
            _ => Self::Legal,
        }
    }
}

impl Report {
    pub(super) fn new(
        answer: &Answer,
        parts: &[Option<Marked>; 5],
        order: Option<&Order>,
        where_from: Option<String>,
    ) -> Self {
        let with_mark = |mark| parts.iter().flatten().filter(move |part| part.mark == mark);
        let said = |part: &Marked| Some(part.said.clone()).filter(|said| !said.is_empty());
        let marks = parts
            .each_ref()
            .map(|part| part.as_ref().map(|part| part.mark));
        let (outcome, mut faults) = (
            Outcome::of(&marks, order),
            with_mark(Mark::Wrong).filter_map(said),
        );
        // What is said of the first right part follows the word “Correct”, or is not needed.
        let mut praise = with_mark(Mark::Right).filter_map(said);
        let order_praise = order
            .filter(|order| order.is_right())
            .and_then(|_| praise.next());
        let headline = match (faults.next(), order_praise) {
            (Some(fault), Some(_)) => format!("{fault} The order of expansion is right."),
            (Some(fault), None) => fault,
            (None, Some(praise)) => format!("Correct: {praise}"),
            (None, None) => format!(
                "Correct, though the order of expansion was not checked. {}",
                praise.next().unwrap_or_default()
            ),
        };
        let how_read = [
            where_from.map(|lines| format!("The trace is read from {lines}.")),
            (answer.coordinates != Coordinates::OURS)
                .then(|| format!("Cells are read as {}.", answer.coordinates.title())),
            answer
                .reading
                .has_crashed
                .then(|| "The program crashed.".into()),
        ];
        let remarks = order.map(|order| order.remarks(answer)).unwrap_or_default();
        let first_tick = with_mark(Mark::Wrong).filter_map(|part| part.tick).min();
        Self {
            outcome,
            is_right: with_mark(Mark::Wrong).next().is_none(),
            parts: marks,
            tick: first_tick.filter(|_| outcome == Outcome::Wrong),
            headline,
            cautions: faults
                .chain(without_h(answer))
                .chain(how_read.into_iter().flatten())
                .collect(),
            details: remarks
                .into_iter()
                .chain(with_mark(Mark::Unread).filter_map(said))
                .chain(
                    praise
                        .take(1)
                        .filter(|_| marks[Part::Path as usize] == Some(Mark::Right)),
                )
                .chain(heuristic_used(answer))
                .collect(),
            score: score(&marks, order),
            coordinates: answer.coordinates,
        }
    }

    /// Each part that is worth naming, with its mark in a word or a sign.
    pub fn marks(&self) -> impl Iterator<Item = (Part, &'static str)> {
        Part::ALL.into_iter().filter_map(|part| {
            let sign = match self.parts[part as usize] {
                Some(Mark::Right) => "✓",
                Some(Mark::Wrong) if part == Part::Order && self.outcome == Outcome::Unfinished => {
                    "unfinished"
                }
                Some(Mark::Wrong) => "✗",
                Some(Mark::Unread) => "not checked",
                None if matches!(part, Part::Numbers | Part::Frontier) => return None,
                None => "not given",
            };
            Some((part, sign))
        })
    }
}

/// The order counts by its share of legal ticks, and each other part as 0 or 1.
fn score(marks: &[Option<Mark>; 5], order: Option<&Order>) -> f64 {
    let points = Part::ALL
        .into_iter()
        .filter_map(|part| match (marks[part as usize]?, order) {
            (Mark::Unread, _) => None,
            (_, Some(order)) if part == Part::Order => Some(order.score),
            (mark, _) => Some(f64::from(mark == Mark::Right)),
        });
    points.clone().sum::<f64>() / points.count() as f64
}

fn without_h(Answer { assignment, .. }: &Answer) -> Option<String> {
    let lacks_h = assignment.search.algorithm.takes(Setting::Heuristic)
        && assignment.source_of_h() == Source::Missing;
    lacks_h.then(|| {
        format!(
            "The graph has no h, so {} was judged with h = 0 at every node.",
            assignment.title()
        )
    })
}

fn heuristic_used(Answer { assignment, .. }: &Answer) -> Option<String> {
    let (heuristic, _) = assignment.problem.heuristic(assignment.search.heuristic);
    let maze = assignment
        .problem
        .cells()
        .filter(|_| assignment.search.algorithm.takes(Setting::Heuristic))?;
    let formula = maze
        .formula(heuristic)
        .map_or(" distance".into(), |formula| format!(" = {formula}"));
    Some(format!(
        "It was judged with {}{formula} as h, which says nothing about your own h function.",
        heuristic.title()
    ))
}
