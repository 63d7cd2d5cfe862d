//! The first ticks of a search on paper: the problem, the rules, an empty table and its key.

use pathrace::engine::{Contestant, GoalTest, Setting, Side, Stack, Ties, Trace, Visited};
use pathrace::formats::About;

use super::export::{headings, trace_row};
use crate::analysis::explain::{conventions, pseudocode};
use crate::analysis::figure::Drawing;
use crate::analysis::race::Lane;
use crate::analysis::words::{Table, counted, row};

/// The most ticks that a student is asked for.
const MOST_TICKS: usize = 40;
/// How many entries of the frontier a student has room to write.
const FRONTIER_ENTRIES: usize = 5;
const H_COLUMN: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Worksheet {
    pub title: String,
    /// The problem's own question, if it has one.
    pub question: String,
    pub task: String,
    pub picture: Picture,
    pub rules: Vec<String>,
    pub blank: Table,
    pub key: Table,
    pub result: String,
}

/// What is searched, as its board puts it on paper.
pub struct Subject {
    pub picture: Picture,
    /// Sentences that name the start and the goals.
    pub ends: String,
    /// What the picture cannot show.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    Table(Table),
    Drawing(Box<Drawing>),
}

/// A lane's worksheet, or why there is none.
pub fn worksheet(lane: &Lane, about: &About, subject: Subject) -> Result<Worksheet, &'static str> {
    let entry = lane.contestant().algorithm.describe();
    let trace = lane.trace().filter(|_| {
        entry.can_be_checked && !entry.has_rounds && !entry.prunes && !lane.is_user_trace()
    });
    let trace = trace
        .ok_or("Worksheets are for BFS, DFS, Dijkstra, Greedy and A*. Choose one beside Search.")?;
    let (name, [blank, key]) = (lane.label(), tables(lane, trace));
    let ending = match lane.path(usize::MAX) {
        Some(path) => format!(
            "a path of {} that costs {}",
            counted(path.steps(), "step"),
            lane.amount(path.cost())
        ),
        None if lane.finished(usize::MAX).is_none() => "no answer: it gives up".into(),
        None => "no path".into(),
    };
    Ok(Worksheet {
        title: match about.title.as_str() {
            "" => format!("{name} by hand"),
            title => format!("{title}: {name} by hand"),
        },
        question: about.question.clone(),
        task: format!(
            "Fill in one row for each tick, until the search ends or the table is full. Write the first {FRONTIER_ENTRIES} of the frontier in order, next {} first. {}",
            lane.problem().words().node,
            subject.ends
        ),
        picture: subject.picture,
        rules: [rules_in_words(lane), subject.notes].concat(),
        blank,
        key,
        result: format!(
            "{name} ends after {} with {ending}.{}",
            counted(trace.ticks(), "tick"),
            match lane.expanded(usize::MAX) {
                all if all == trace.ticks() => String::new(),
                fewer => format!(
                    " The goal is not counted, which leaves {}.",
                    counted(fewer, "expansion")
                ),
            }
        ),
    })
}

/// The blank table and its key.
fn tables(lane: &Lane, trace: &Trace) -> [Table; 2] {
    let ticks = trace.ticks().min(MOST_TICKS);
    let headings = [headings(lane.problem()), row(&["frontier"])].concat();
    let key_row = |tick| {
        let mut row = trace_row(lane.problem(), trace, tick, |node| lane.name(node))?;
        row.push(frontier(lane, trace, tick));
        Some(row)
    };
    let (mut blank, mut key) = (vec![headings.clone()], vec![headings]);
    key.extend((1..=ticks).filter_map(key_row));
    // Spare rows, so that the table does not tell how long the search takes.
    let rows = ticks.next_multiple_of(10);
    blank.extend((1..=rows).map(|tick| row(&[&tick.to_string(), "", "", "", "", "", ""])));
    if !lane.contestant().algorithm.takes(Setting::Heuristic) {
        key.iter_mut()
            .chain(&mut blank)
            .for_each(|row| drop(row.remove(H_COLUMN)));
    }
    [blank, key]
}

fn frontier(lane: &Lane, trace: &Trace, tick: usize) -> String {
    let queue = trace.queue(Side::Forward, tick);
    let first = queue.iter().take(FRONTIER_ENTRIES);
    let mut names: Vec<String> = first.map(|visit| lane.name(visit.node)).collect();
    names.extend((queue.len() > FRONTIER_ENTRIES).then(|| "…".into()));
    names.join(lane.problem().words().separator)
}

fn rules_in_words(lane: &Lane) -> Vec<String> {
    let (contestant, problem) = (lane.contestant().in_effect(), lane.problem());
    let mut rules = vec![
        problem.words().costs.into(),
        problem.order_in_words(contestant),
        tick_rule(lane),
        problem.words().fill(&repeat_rule(contestant)),
    ];
    let is_informed = contestant.algorithm.takes(Setting::Heuristic);
    rules.extend(is_informed.then(|| problem.h_in_words(contestant.heuristic)));
    rules.push(priority_rule(contestant));
    rules
}

fn tick_rule(lane: &Lane) -> String {
    let contestant = lane.contestant().in_effect();
    let (take, queue) = (pseudocode::rule(lane), conventions::queues(contestant));
    let queue = match queue.strip_prefix("all ") {
        Some(rest) => format!("all its {rest}"),
        None => format!("its {queue}"),
    };
    let rest = match contestant.goal {
        GoalTest::Queued => {
            format!(", and add to the frontier {queue}. Stop as soon as you add the goal")
        }
        _ => format!(". Stop if it is the goal. Otherwise add to the frontier {queue}"),
    };
    format!(
        "At first the frontier holds only the start. In each tick, take {take}{rest}. An empty frontier ends the search."
    )
}

/// What becomes of a node that is reached more than once.
fn repeat_rule(contestant: Contestant) -> String {
    const REPLACED: &str = "If you add a {node} that is still in the frontier, throw its old entry away, and count the new one as added now.";
    const CHEAPER: &str = "A {node} is new if it has never been added, and cheaper if its g is now lower than when it was last added.";
    const CLOSED: &str = "An expanded {node} is never added again.";
    match contestant.visited {
        Visited::All if contestant.reopen => format!("{CHEAPER} {REPLACED} An expanded {{node}} that is added again is expanded again."),
        Visited::All if contestant.algorithm.describe().counts_cost => format!("{CHEAPER} {REPLACED} {CLOSED}"),
        Visited::All if contestant.stack != Stack::Once => format!("{REPLACED} {CLOSED}"),
        Visited::All => "A {node} is new if it has never been added, so none is added twice.".into(),
        _ => "This is tree search: each path to a {node} is an entry of its own, and none replaces another.".into(),
    }
}

fn priority_rule(contestant: Contestant) -> String {
    if !contestant.algorithm.takes(Setting::Ties) {
        return "The priority is the number of arrival: the start is #1, and each entry that you add gets the next number.".into();
    }
    // Only in tree search can two entries of one node tie.
    let goes_by_node = matches!(
        contestant.ties,
        Ties::Alphabetical | Ties::RowColumn | Ties::ColumnRow
    );
    let last_resort = match goes_by_node && contestant.is_tree_search() {
        true => ", then to the entry added first",
        false => "",
    };
    format!(
        "The priority is {}. Ties go to {}{last_resort}.",
        pseudocode::symbol(contestant),
        conventions::ties(contestant)
    )
}
