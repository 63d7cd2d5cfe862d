//! Sorts the numbers beside a trace's picks by where they stand.

use std::collections::HashMap;

use crate::analysis::check::answer::Answer;
use crate::analysis::check::choosing::Trace;
use crate::analysis::check::reading::{Amount, Item, Label, Pair, Place, Row};
use crate::analysis::job::pace;

/// No pick has more numbers than this that are worth judging.
const MOST_SERIES: usize = 12;

/// The numbers that stand in the same place beside each pick.
pub struct Series {
    pub label: Label,
    /// Whether nothing else that they could be about stands nearer to them.
    pub is_the_picks_own: bool,
    /// The line that they stand on, if they are a row apart from the picks.
    pub row: Option<u32>,
    /// Each after its pick's place among the picks.
    pub values: Vec<(usize, f64)>,
}

/// Those beside the picks, and those in rows that are not on the `used` lines.
pub async fn all(answer: &Answer<'_>, trace: &Trace, used: &[u32]) -> Vec<Series> {
    let mut all = beside_picks(answer, trace).await;
    all.extend(in_rows(answer, trace, used));
    all
}

/// Those that at least half of the picks have.
async fn beside_picks(answer: &Answer<'_>, trace: &Trace) -> Vec<Series> {
    let (reading, items) = (answer.reading, trace.candidate.items(answer.reading));
    let list = &reading.lists[trace.candidate.list];
    let (mut all, mut by_place) = (Vec::<Series>::new(), HashMap::new());
    for (nth, item) in items.iter().enumerate() {
        pace(nth + 1).await;
        // A program may print a pick's numbers on the lines below it.
        let next_line = items
            .get(nth + 1)
            .filter(|_| list.is_column())
            .map_or(item.line, |next| next.line);
        let below = reading
            .amounts_on(item.line + 1..next_line.max(item.line + 1))
            .iter();
        let below = below.filter(|amount| {
            amount.owner.is_none()
                && !matches!(amount.label, Label::Unlabelled | Label::Tick | Label::Count)
        });
        // A line for each level or round begins with the number of that.
        let is_of_the_pick =
            |amount: &&Amount| list.place != Place::AllOfEachLine || amount.at > item.at[0];
        let mut places = Vec::new();
        for amount in reading
            .beside(list, item)
            .filter(is_of_the_pick)
            .chain(below)
            .take(MOST_SERIES)
        {
            let is_own = list.place != Place::Sentences && is_own(amount, item, answer);
            let kind = (
                amount.label,
                is_own,
                amount.line == item.line && amount.at < item.at[0],
            );
            let place = (
                kind,
                places.iter().filter(|&&earlier| earlier == kind).count(),
            );
            places.push(kind);
            let number = *by_place.entry(place).or_insert(all.len());
            if number == all.len() {
                all.push(Series {
                    label: amount.label,
                    is_the_picks_own: is_own,
                    row: None,
                    values: Vec::new(),
                });
            }
            all[number]
                .values
                .push((nth + trace.unlisted(), amount.value));
        }
    }
    all.retain(|series| {
        2 * series.values.len() >= items.len() && series.values.len() >= items.len().min(2)
    });
    all
}

/// The rows below the picks that have a number for each.
fn in_rows(answer: &Answer, trace: &Trace, used: &[u32]) -> Vec<Series> {
    let (reading, items) = (answer.reading, trace.candidate.items(answer.reading));
    let is_of_the_picks = |row: &&Row| {
        let names_them =
            |heading: &Vec<Pair>| heading.iter().eq(items.iter().map(|item| &item.pair));
        row.values.len() == items.len()
            && row.line > items[items.len() - 1].line
            && row.drafts.is_empty()
            && row.heading.as_ref().is_none_or(names_them)
            && !(reading.has_numbered_nodes && row.label == Label::Unlabelled)
            && answer.covers(row.line)
            && used.binary_search(&row.line).is_err()
    };
    reading
        .rows
        .iter()
        .filter(is_of_the_picks)
        .take(MOST_SERIES)
        .map(|row| Series {
            label: row.label,
            is_the_picks_own: false,
            row: Some(row.line),
            values: (trace.unlisted()..)
                .zip(row.values.iter().copied())
                .collect(),
        })
        .collect()
}

fn is_own(amount: &Amount, item: &Item, answer: &Answer) -> bool {
    let is_nearest = amount.owner_at() == Some(item.at[0]) || answer.reading.has_numbered_nodes;
    // An unlabelled number may be half of another cell.
    amount.line == item.line
        && is_nearest
        && (amount.label != Label::Unlabelled || !answer.reading.has_numbered_nodes)
}
