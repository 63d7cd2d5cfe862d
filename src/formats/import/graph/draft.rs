use std::collections::HashSet;

use super::listing::{Listing, Mention, Way};
use crate::engine::{Graph, GraphBuilder, Heuristic};
use crate::formats::error::quoted;
use crate::formats::own::header::Settings;
use crate::formats::{Error, ErrorKind, Opened, Setup};

/// A graph that is half read: its direction and its ends can still be chosen. What the text leaves open
/// is guessed until then.
///
/// ```
/// use pathrace::formats::{Rules, graph};
///
/// let mut draft = graph::draft("Ash Elm 4\nElm Oak 2", &Rules::default())?;
/// assert!(draft.has_open_direction() && draft.has_open_goal());
/// draft.set_two_way(true);
/// draft.set_start("Oak")?;
/// draft.set_goals(&["Ash"])?;
/// assert_eq!(draft.open()?.setup.world.graph().unwrap().cheapest_path().unwrap().cost(), 6.0);
/// # Ok::<(), pathrace::formats::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct GraphDraft {
    listing: Listing,
    settings: Settings,
    is_two_way: bool,
    has_open_direction: bool,
    start: String,
    goals: Vec<String>,
    /// Whether the start, and the goals, are only guessed.
    is_guessed: [bool; 2],
}

impl GraphDraft {
    /// The nodes' names, in the order in which they first appear.
    pub fn names(&self) -> &[String] {
        &self.listing.names
    }

    /// How many edges the text lists.
    pub fn edge_count(&self) -> usize {
        self.listing.edges.len()
    }

    /// Whether it is Pathrace's own versioned text.
    pub fn is_versioned(&self) -> bool {
        self.settings.is_versioned
    }

    /// Whether nobody has yet said which way the edges go.
    pub fn has_open_direction(&self) -> bool {
        self.has_open_direction
    }

    /// Whether nobody has yet said where the start is.
    pub fn has_open_start(&self) -> bool {
        self.is_guessed[0]
    }

    /// Whether nobody has yet said where a goal is.
    pub fn has_open_goal(&self) -> bool {
        self.is_guessed[1]
    }

    /// Why a person should look at it before it opens, if they should.
    pub fn doubt(&self) -> Option<Error> {
        let (kind, open) = match (self.has_open_direction, self.is_guessed) {
            (true, [false, false]) => (ErrorKind::Symbol, "whether its edges go one way or both"),
            (true, _) => (
                ErrorKind::Symbol,
                "whether its edges go one way or both, or where its ends are",
            ),
            (false, [true, true]) => (
                ErrorKind::Endpoint,
                "which nodes are the start and the goal",
            ),
            (false, [true, false]) => (ErrorKind::Endpoint, "which node is the start"),
            (false, [false, true]) => (ErrorKind::Endpoint, "which node is the goal"),
            (false, [false, false]) => return None,
        };
        Some(Error::new(kind, format!("the graph does not say {open}")))
    }

    /// Whether every edge goes both ways, and not only those that are written so.
    pub fn is_two_way(&self) -> bool {
        self.is_two_way
    }

    /// Makes every edge go both ways, or only those that are written so.
    pub fn set_two_way(&mut self, is_two_way: bool) {
        (self.is_two_way, self.has_open_direction) = (is_two_way, false);
    }

    /// The start's name.
    pub fn start(&self) -> &str {
        &self.start
    }

    /// The goals' names.
    pub fn goals(&self) -> &[String] {
        &self.goals
    }

    /// Fails if there is no such node.
    pub fn set_start(&mut self, name: &str) -> Result<(), Error> {
        (self.start, self.is_guessed[0]) = (known(&self.listing, name)?, false);
        Ok(())
    }

    /// Fails if one of them is no node.
    pub fn set_goals(&mut self, names: &[&str]) -> Result<(), Error> {
        let goals = names.iter().map(|name| known(&self.listing, name));
        (self.goals, self.is_guessed[1]) = (goals.collect::<Result<_, _>>()?, false);
        Ok(())
    }

    /// The graph under the choices as they are now.
    pub fn open(&self) -> Result<Opened, Error> {
        let (listing, mut builder) = (&self.listing, GraphBuilder::default());
        for name in &listing.names {
            builder.node(name)?;
        }
        for ([from, to], cost) in self.one_way_edges() {
            builder.edge(&listing.names[from], &listing.names[to], cost)?;
        }
        builder.start(&self.start)?;
        for goal in &self.goals {
            builder.goal(goal)?;
        }
        for (name, place) in listing.places.iter().filter(|(name, _)| listing.has(name)) {
            builder.place(name, *place)?;
        }
        let mut notices = listing.notices[..listing.notices.len().min(3)].to_vec();
        for (table, entries) in Heuristic::OWN.into_iter().zip(&listing.tables) {
            for (name, h) in entries.iter().filter(|(name, _)| listing.has(name)) {
                builder.h(table, name, *h)?;
            }
            notices.extend(self.gaps(table, entries));
        }
        let graph = builder.build()?;
        notices.extend(self.repeats(&graph));
        notices.extend(
            listing
                .has_rounded
                .then(|| "Numbers were rounded to six decimal places.".into()),
        );
        let Settings {
            rules,
            about,
            moment,
            ..
        } = self.settings.clone();
        let (world, rules) = (graph.into(), rules.on(crate::engine::SpaceKind::Graph));
        Ok(Opened {
            setup: Setup {
                world,
                rules,
                about,
                moment,
            },
            notices,
            has_endpoints: self.is_guessed == [false; 2],
        })
    }

    pub(in crate::formats) fn open_if_settled(self) -> Result<Opened, Error> {
        self.doubt().map_or_else(|| self.open(), Err)
    }

    pub(super) fn new(mut listing: Listing, settings: Settings) -> Result<Self, Error> {
        let mentions: Vec<Mention> = listing
            .start
            .iter()
            .chain(&listing.goals)
            .cloned()
            .collect();
        let with_h: HashSet<String> = listing
            .tables
            .iter()
            .flatten()
            .map(|(name, _)| name.clone())
            .collect();
        // An end that stands nowhere else is more likely a slip of the hand than an island.
        for (name, line) in mentions {
            if listing.fault.is_some() {
                break;
            }
            match known(&listing, &name) {
                Err(error) if !with_h.contains(&name) && !listing.edges.is_empty() => {
                    listing.refuse(line, error.cause())
                }
                _ => _ = listing.node(&name, line),
            }
        }
        if let Some(fault) = listing.fault.take() {
            return Err(fault);
        }
        let (Some(first), Some(last)) = (listing.names.first(), listing.names.last()) else {
            return Err(Error::new(ErrorKind::NoMaze, "the graph has no nodes"));
        };
        let named = |names: [&str; 6]| {
            names
                .into_iter()
                .find(|name| listing.has(name))
                .map(String::from)
        };
        let start = listing
            .start
            .clone()
            .map(|(name, _)| name)
            .or(named(["Start", "start", "START", "S", "s", "S0"]));
        let mut seen = HashSet::new();
        let mut goals: Vec<String> = listing
            .goals
            .iter()
            .filter(|(name, _)| seen.insert(name))
            .map(|(name, _)| name.clone())
            .collect();
        if goals.is_empty() {
            // In a graph that is lettered from A, G is only the seventh node.
            let has_start = start.is_some();
            goals.extend(
                named(["Goal", "goal", "GOAL", "G", "g", "End"])
                    .filter(|name| has_start || name.len() > 1),
            );
        }
        let is_guessed = [start.is_none(), goals.is_empty()];
        if goals.is_empty() {
            let at_zero = listing.tables[0]
                .iter()
                .find(|(name, h)| *h == 0.0 && listing.has(name));
            goals.push(at_zero.map_or(last, |(name, _)| name).clone());
        }
        let has_open_direction = has_open_direction(&listing);
        Ok(Self {
            start: start.unwrap_or(first.clone()),
            goals,
            is_guessed,
            is_two_way: has_open_direction,
            has_open_direction,
            listing,
            settings,
        })
    }

    fn one_way_edges(&self) -> impl Iterator<Item = ([usize; 2], f64)> {
        self.listing.edges.iter().flat_map(|edge| {
            let [from, to] = edge.ends;
            let goes_back = (self.is_two_way || edge.way == Way::Both) && from != to;
            [([from, to], edge.cost), ([to, from], edge.cost)]
                .into_iter()
                .take(1 + usize::from(goes_back))
        })
    }

    /// Notices about the nodes that a table leaves out, and the names in it that are no nodes.
    fn gaps(
        &self,
        table: Heuristic,
        entries: &[(String, f64)],
    ) -> impl Iterator<Item = String> + use<> {
        let given: HashSet<&String> = entries.iter().map(|(name, _)| name).collect();
        let missing = self
            .names()
            .iter()
            .filter(|name| !given.is_empty() && !given.contains(name));
        let unknown = entries
            .iter()
            .map(|(name, _)| name)
            .filter(|name| !self.listing.has(name));
        [
            some_of(missing).map(|names| format!("{table} leaves out {names}, so h is 0 there.")),
            some_of(unknown).map(|names| {
                format!("{table} has {names}, which no edge has, and that was skipped.")
            }),
        ]
        .into_iter()
        .flatten()
    }

    fn repeats(&self, graph: &Graph) -> Option<String> {
        if self.one_way_edges().count() == graph.edges().len() {
            return None;
        }
        let mut seen = HashSet::new();
        let (ends, _) = self.one_way_edges().find(|&(ends, _)| !seen.insert(ends))?;
        let [from, to] = ends.map(|node| quoted(&self.names()[node]));
        Some(format!(
            "Of two edges with the same ends, such as from {from} to {to}, the cheaper stays."
        ))
    }
}

/// The direction makes no difference to a list that has each of its edges both ways already.
fn has_open_direction(listing: &Listing) -> bool {
    let open = || listing.edges.iter().filter(|edge| edge.way == Way::Open);
    let all: HashSet<_> = open()
        .map(|edge| (edge.ends, edge.cost.to_bits()))
        .collect();
    open().any(|edge| !all.contains(&([edge.ends[1], edge.ends[0]], edge.cost.to_bits())))
}

fn known(listing: &Listing, name: &str) -> Result<String, Error> {
    if listing.has(name) {
        return Ok(name.into());
    }
    let alike = listing
        .names
        .iter()
        .find(|own| own.to_lowercase() == name.to_lowercase());
    let hint = alike.map(|own| format!(". Letter case counts, and there is {}", quoted(own)));
    let cause = format!(
        "no edge has a node {}{}",
        quoted(name),
        hint.unwrap_or_default()
    );
    Err(Error::new(ErrorKind::Endpoint, cause))
}

/// The first three names, and how many more there are.
fn some_of<'a>(mut names: impl Iterator<Item = &'a String>) -> Option<String> {
    let first: Vec<String> = names.by_ref().take(3).map(|name| quoted(name)).collect();
    match names.count() {
        _ if first.is_empty() => None,
        0 => Some(first.join(", ")),
        more => Some(format!("{} and {more} more", first.join(", "))),
    }
}
