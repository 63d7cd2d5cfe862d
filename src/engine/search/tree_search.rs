//! Runs a search on the space of `paths.rs`, and reports what it does in terms of the space beneath.

use super::paths::{PathSpace, SearchNode, Tree};
use super::{BestFirst, Deepening, Event, EventSink, Node, Progress, Pruning, Reached, Space};
use super::{Contestant, Strategy, TakenPath, Visited};

/// Without a visited set a search may go round a cycle for ever, so it gives up after this many ticks.
const MOST_TICKS: usize = 10_000;
/// It also gives up once this many paths wait, as they soon would at a node with very many edges.
const MOST_PATHS: u32 = 4_000_000;

#[derive(Clone, Debug)]
pub(crate) struct TreeSearch<Blank: Reached<Node: Node>> {
    search: Loop<Tree<Blank::Node>>,
    blank: Blank,
    checks_path: bool,
    most_kept: u32,
    /// The path to the goal, once it has been found.
    found: Option<SearchNode<Blank::Node>>,
}

#[derive(Clone, Debug)]
enum Loop<Memory: Reached> {
    BestFirst(BestFirst<Memory>),
    Deepening(Deepening<Memory>),
    Pruning(Pruning<Memory>),
}

impl<Blank: Reached<Node: Node>> TreeSearch<Blank> {
    /// Takes a memory that has just been reset.
    pub fn new(
        blank: Blank,
        inner: &impl Space<Blank>,
        contestant: Contestant,
        strategy: &Strategy,
    ) -> Self {
        let checks_path = contestant.visited == Visited::Path;
        let space = PathSpace {
            inner,
            blank: &blank,
            checks_path,
        };
        let search = if contestant.algorithm.describe().has_rounds {
            Loop::Deepening(Deepening::new(Tree::default(), &space, strategy))
        } else {
            let mut search = BestFirst::new(Tree::default());
            search.start(&space, strategy);
            match strategy.thinning {
                Some(thinning) => Loop::Pruning(Pruning::new(search, &space, strategy, thinning)),
                None => Loop::BestFirst(search),
            }
        };
        Self {
            search,
            blank,
            checks_path,
            most_kept: 0,
            found: None,
        }
    }

    /// One tick.
    #[inline(never)]
    pub fn step(
        &mut self,
        inner: &impl Space<Blank>,
        strategy: &Strategy,
        events: &mut dyn EventSink<Blank::Node>,
    ) -> Progress<Blank::Node> {
        let space = PathSpace {
            inner,
            blank: &self.blank,
            checks_path: self.checks_path,
        };
        let mut by_state = |event| {
            by_state(event)
                .into_iter()
                .for_each(|event| events.record(event))
        };
        let progress = match &mut self.search {
            Loop::Deepening(rounds) => rounds.step(&space, strategy, &mut by_state),
            Loop::BestFirst(search) => search.run(&space, strategy, &mut by_state),
            Loop::Pruning(pruning) => pruning.step(&space, strategy, &mut by_state),
        };
        if let (Loop::BestFirst(_) | Loop::Pruning(_), Some(taken)) =
            (&self.search, self.tree().latest())
        {
            self.most_kept = self.most_kept.max(self.tree().kept());
            events.record(Event::TookPath(TakenPath {
                queued_in: taken.parent,
                nth: taken.nth,
                kept: self.most_kept,
            }));
        }
        match progress {
            Progress::Found(goal) => Progress::Found(self.found.insert(goal).state),
            Progress::NoPath => Progress::NoPath,
            Progress::Stuck => Progress::Stuck,
            Progress::Running if self.ticks() < MOST_TICKS && self.tree().queued() < MOST_PATHS => {
                Progress::Running
            }
            Progress::Running | Progress::CutShort => Progress::CutShort,
        }
    }

    fn ticks(&self) -> usize {
        match &self.search {
            Loop::BestFirst(search) | Loop::Pruning(Pruning { search, .. }) => search.ticks,
            Loop::Deepening(rounds) => rounds.ticks,
        }
    }

    /// The states of the path that was found, from the goal back to the start.
    pub fn way_back(&self) -> impl Iterator<Item = Blank::Node> {
        let nodes = self
            .found
            .into_iter()
            .flat_map(|goal| self.tree().way_back(goal));
        nodes.map(|node| node.state)
    }

    fn tree(&self) -> &Tree<Blank::Node> {
        match &self.search {
            Loop::BestFirst(search) | Loop::Pruning(Pruning { search, .. }) => &search.reached,
            Loop::Deepening(rounds) => &rounds.reached,
        }
    }
}

/// An event with each path's last state in place of the path.
fn by_state<S>(event: Event<SearchNode<S>>) -> Option<Event<S>> {
    Some(match event {
        Event::Queued(node, g) => Event::Queued(node.state, g),
        Event::TickEnded { node, g, waiting } => Event::TickEnded {
            node: node.state,
            g,
            waiting,
        },
        Event::Round(bound) => Event::Round(bound),
        Event::Grouped(group) => Event::Grouped(group),
        Event::Dropped(entry) => Event::Dropped(entry),
        Event::Improved => Event::Improved,
        // A round of tree search remembers no state, so it has no new ones to count.
        Event::Entered { node, g, depth, .. } => Event::Entered {
            node: node.state,
            g,
            depth,
            is_new: false,
        },
        Event::Met(..) | Event::Repeated | Event::TookPath(_) | Event::Scanned { .. } => {
            return None;
        }
    })
}
