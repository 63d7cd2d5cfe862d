//! A graph under a person's answers: its direction and its ends, and what is still open about those.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::formats::error::quoted;
use crate::formats::import::choice::choose;
use crate::formats::import::graph::Found;
use crate::formats::own::graph::listing::{Listing, Way, is_no_goal};
use crate::formats::{Answers, Error, Opened, Question, Topic};

/// What a [`Draft`](super::Draft) makes of a graph. What the text leaves open is guessed until it is answered.
#[derive(Clone, Debug)]
pub struct GraphDraft {
    pub(super) found: Arc<Found>,
    is_two_way: bool,
    /// The start and the goals, each with the words that say where it came from.
    ends: [(Vec<String>, String); 2],
}

impl GraphDraft {
    /// The nodes' names, in the order in which they first appear.
    pub fn names(&self) -> &[String] {
        &self.found.listing.names
    }

    /// How many edges the text lists.
    pub fn edge_count(&self) -> usize {
        self.found.listing.edges.len()
    }

    /// Whether every edge goes both ways, be it by the text or by an answer.
    pub fn is_two_way(&self) -> bool {
        self.is_two_way || self.is_written_two_way()
    }

    /// Whether the text itself has every edge both ways, so that no answer changes that.
    pub fn is_written_two_way(&self) -> bool {
        !has_one_way_edge(&self.found.listing, |_| true)
    }

    /// The start's name.
    pub fn start(&self) -> &str {
        &self.ends[0].0[0]
    }

    /// The goals' names, if it has any.
    pub fn goals(&self) -> &[String] {
        &self.ends[1].0
    }

    pub(super) fn new(
        found: Arc<Found>,
        answers: &Answers,
        questions: &mut Vec<Question>,
    ) -> Result<Self, Error> {
        found.listing.fault.clone().map_or(Ok(()), Err)?;
        let is_open = has_one_way_edge(&found.listing, |way| way == Way::Open);
        if is_open {
            questions.push(Question::new(
                Topic::Direction,
                None,
                "the graph does not say whether its edges go one way or both",
            ));
        }
        questions.extend(doubt_about_h(&found.listing));
        let mut end = |end: usize| {
            // A name may itself hold a comma.
            let parted = |name: &String| {
                if found.listing.has(name) || end == 0 {
                    '\n'
                } else {
                    ','
                }
            };
            let given = answers.ends[end]
                .iter()
                .flat_map(|name| name.split(parted(name)));
            if let (1, [name]) = (end, &answers.ends[end][..])
                && is_no_goal(name)
                && !found.listing.has(name)
            {
                return Ok((Vec::new(), "as you chose".into()));
            }
            let given: Vec<String> = given
                .map(|name| found.listing.known(name.trim()))
                .collect::<Result<_, _>>()?;
            Ok::<_, Error>(if given.is_empty() {
                guess_end(&found, end, questions)
            } else {
                (given, "as you chose".into())
            })
        };
        Ok(Self {
            ends: [end(0)?, end(1)?],
            is_two_way: answers.two_way.unwrap_or(is_open),
            found,
        })
    }

    pub(super) fn open(&self) -> Result<Opened, Error> {
        self.found.listing.open(
            self.start(),
            self.goals(),
            self.is_two_way,
            &self.found.settings,
        )
    }

    /// Its size, and where its ends and its `h` came from.
    pub(super) fn reading(&self) -> String {
        let counted = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        let (nodes, edges) = (
            counted(self.names().len(), "node"),
            counted(self.edge_count(), "edge"),
        );
        let [(_, start), (goals, goal)] = &self.ends;
        let h = self
            .found
            .listing
            .h_line
            .map_or("It has no h".into(), |line| {
                format!("Its h is from line {line}")
            });
        format!(
            "Read as a graph of {nodes} and {edges}, from {} ({start}) to {} ({goal}). {h}.",
            self.start(),
            match goals.len() {
                0 => "no goal".into(),
                count => goals[..count.min(5)].join(" or "),
            }
        )
    }
}

/// A table of `h` may have more nodes than the graph, or fewer. If it has both, a name is probably misspelt.
fn doubt_about_h(listing: &Listing) -> Option<Question> {
    let cause = listing.tables.iter().find_map(|table| {
        let mut given = HashMap::new();
        if let Some((name, _)) = table
            .iter()
            .find(|(name, h)| *given.entry(name).or_insert(h) != h)
        {
            return Some(format!(
                "the table of h has two numbers for {}",
                quoted(name)
            ));
        }
        let (unknown, _) = table.iter().find(|(name, _)| !listing.has(name))?;
        let has_gap = listing.names.iter().any(|name| !given.contains_key(name));
        has_gap.then(|| format!("the table of h has {}, which is no node", quoted(unknown)))
    })?;
    Some(Question::new(Topic::LeftOver, listing.h_line, cause))
}

/// Whether an edge of some way has no edge of the same cost coming back.
fn has_one_way_edge(listing: &Listing, is_wanted: impl Fn(Way) -> bool) -> bool {
    let mut edges = listing
        .edges
        .iter()
        .filter(|edge| edge.way != Way::Both && is_wanted(edge.way))
        .peekable();
    edges.peek().is_some() && {
        let all: HashSet<_> = listing
            .one_way_edges(false)
            .map(|(ends, cost)| (ends, cost.to_bits()))
            .collect();
        edges.any(|edge| {
            !all.contains(&(
                [edge.ends[1], edge.ends[0]],
                edge.cost.unwrap_or(1.0).to_bits(),
            ))
        })
    }
}

/// The start (0) or the goals (1), and where they came from. What the text states beats a node's name, and a
/// goal that is only named like one is ruled out by an `h` that is 0 elsewhere and not there.
fn guess_end(found: &Found, end: usize, questions: &mut Vec<Question>) -> (Vec<String>, String) {
    let Found { listing, hints, .. } = found;
    // A program that starts from A has a G by chance, and a graph that is lettered up to T has an S by chance too.
    let is_lettered = match listing.ends[0].first() {
        Some((start, _)) => found.name.is_some() && !start[0].starts_with(['S', 's']),
        None => ('A'..='T').all(|letter| listing.has(&letter.to_string())),
    };
    let (name, topic) = [("start", Topic::Start), ("goal", Topic::Goal)][end];
    let at_zero = || {
        listing.tables[0]
            .iter()
            .filter(|(node, h)| end == 1 && *h == 0.0 && listing.has(node))
            .map(|(node, _)| node)
    };
    let is_ruled_out = |names: &Vec<String>| {
        at_zero().next().is_some()
            && listing.tables[0]
                .iter()
                .any(|(node, h)| *node == names[0] && *h > 0.0)
    };
    let stated = listing.ends[end]
        .iter()
        .map(|(names, line)| ((names.clone(), Some(*line)), 0));
    let by_name = listing.ends_of(end).filter(|names| {
        let is_by_chance = is_lettered && names[0].len() == 1;
        !is_ruled_out(names) && !is_by_chance && hints[end].iter().all(|hint| *hint == names[0])
    });
    match choose(
        stated
            .chain(by_name.map(|names| ((names, None), 1)))
            .collect(),
        |one, other| one.0 == other.0,
    ) {
        Some(((names, line), rival)) => {
            let cause = format!(
                "this gives another {name} than {}, which is taken",
                quoted(names.first().map_or("none", String::as_str))
            );
            questions.extend(rival.map(|(_, line)| Question::new(topic, line, cause)));
            (
                names,
                line.map_or("by its name".into(), |line| format!("line {line}")),
            )
        }
        None => {
            questions.push(Question::new(
                topic,
                None,
                format!("the graph does not say which node is the {name}"),
            ));
            let guess = hints[end].as_ref().or(at_zero().next());
            (
                vec![
                    guess
                        .unwrap_or(&listing.names[end * (listing.names.len() - 1)])
                        .clone(),
                ],
                "a guess".into(),
            )
        }
    }
}
