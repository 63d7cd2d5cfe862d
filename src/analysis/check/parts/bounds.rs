//! The depth limits or bounds of a search in rounds, which count as numbers.

use std::collections::BTreeMap;

use pathrace::engine::Setting;

use super::order::Order;
use super::{Mark, Marked};
use crate::analysis::check::answer::Answer;
use crate::analysis::check::legality::{Replay, Ruling};
use crate::analysis::check::reading::Bound;
use crate::analysis::job::pace;

pub async fn judge(answer: &Answer<'_>, order: Option<&Order>) -> Option<Marked> {
    let mut alike: BTreeMap<&str, Vec<&Bound>> = BTreeMap::new();
    for bound in &answer.reading.bounds {
        if bound.value.is_finite() && answer.covers(bound.line) {
            alike.entry(&bound.wording).or_default().push(bound);
        }
    }
    alike
        .values_mut()
        .for_each(|bounds| bounds.dedup_by_key(|bound| bound.value));
    // A single one may be the most that the program allows.
    alike.retain(|_, bounds| bounds.len() > 1);
    alike.first_key_value()?;
    let ours = match order.filter(|order| order.run.is_complete()) {
        Some(order) => of_each_round(answer, order).await,
        None => Vec::new(),
    };
    Marked::worst(alike.values().map(|theirs| {
        compare(answer, theirs, &ours).on(theirs.iter().map(|bound| bound.line).collect())
    }))
}

/// A round's bound is the highest depth or `f` that it takes, since it rose just enough to let that in.
async fn of_each_round(answer: &Answer<'_>, order: &Order) -> Vec<f64> {
    let assignment = answer.assignment.with(order.run.search);
    let (mut replay, mut bounds) = (Replay::new(&assignment), Vec::<f64>::new());
    for (nth, &pick) in order.picks.iter().enumerate() {
        pace(nth).await;
        if let Ruling::Legal(numbers) = replay.take(pick) {
            let value = numbers.priority.unwrap_or(numbers.g);
            match bounds.last_mut().filter(|_| numbers.depth > 0) {
                Some(bound) => *bound = bound.max(value),
                None => bounds.push(value),
            }
        }
    }
    bounds
}

fn compare(answer: &Answer, theirs: &[&Bound], ours: &[f64]) -> Marked {
    let assignment = answer.assignment;
    let has_h = assignment.search.algorithm.takes(Setting::Heuristic);
    let miss = |ours: &[f64], offset: f64| {
        (0..ours.len()).find(|&nth| !answer.agrees(theirs[nth].value, ours[nth] + offset))
    };
    let fits = |ours: &[f64], offset| ours.len() == theirs.len() && miss(ours, offset).is_none();
    // A limit may count nodes, and a program may print only the bound of the next round.
    if fits(ours, 0.0) || !has_h && fits(ours, 1.0) || fits(ours.get(1..).unwrap_or_default(), 0.0)
    {
        return Marked::right();
    }
    let is_certain = theirs.len() == ours.len() && (!has_h || assignment.gives_h());
    let Some(nth) = is_certain.then(|| miss(ours, 0.0)).flatten() else {
        return Marked::new(Mark::Unread, "The bounds of the rounds were not judged.");
    };
    let [theirs, ours] = [theirs[nth].value, ours[nth]].map(|value| answer.amount(value));
    let said = format!(
        "You give the bound of round {} as {theirs}, and it is {ours}.",
        nth + 1
    );
    Marked::new(Mark::Wrong, said)
}
