//! Tree search is the same loop on another space: that of all the paths from the start. Two paths to
//! one place are two nodes there, so nothing is ever reached twice, and nothing has to be closed.

use rustc_hash::FxHashSet;

use super::{Cost, Edge, EventSink, Node, Reached, Space, Status, Ties};
use crate::engine::queue::PlainFrontier;

/// A path, known by where it ends and by the path that it extends. The textbook calls it a search node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SearchNode<S> {
    pub state: S,
    pub g: Cost,
    /// Which expansion made it, counted from 1. The start has 0.
    pub parent: u32,
    /// Its place among the children of that expansion.
    pub nth: u32,
}

/// The space of the paths through another space.
pub(crate) struct PathSpace<'a, Inner, Blank> {
    pub inner: &'a Inner,
    /// The inner space looks its neighbours up in a memory. This one stays empty.
    pub blank: &'a Blank,
    /// Whether a path may not come back to a state that it has already.
    pub checks_path: bool,
}

impl<'a, Inner: Space<Blank>, Blank: Reached<Node: Node>> Space<Tree<Blank::Node>>
    for PathSpace<'a, Inner, Blank>
{
    fn starts(&self) -> impl Iterator<Item = SearchNode<Blank::Node>> {
        self.inner.starts().map(|state| SearchNode {
            state,
            g: 0,
            parent: 0,
            nth: 0,
        })
    }

    fn usual_cost(&self) -> Cost {
        self.inner.usual_cost()
    }

    fn is_goal(&self, node: SearchNode<Blank::Node>) -> bool {
        self.inner.is_goal(node.state)
    }

    fn h(&self, node: SearchNode<Blank::Node>) -> Cost {
        self.inner.h(node.state)
    }

    fn place_in(&self, ties: Ties, node: SearchNode<Blank::Node>) -> Cost {
        self.inner.place_in(ties, node.state)
    }

    fn edges_from<Sink: EventSink<SearchNode<Blank::Node>>, Test: Fn(Status, Cost) -> bool>(
        &self,
        node: SearchNode<Blank::Node>,
        tree: &Tree<Blank::Node>,
        _: &mut Sink,
        _: Test,
    ) -> impl Iterator<Item = Edge<Tree<Blank::Node>>> + use<'a, Inner, Blank, Sink, Test> {
        let steps = self
            .inner
            .edges_from(node.state, self.blank, &mut |_| {}, |_, _| true);
        let steps = steps.filter(|step| !(self.checks_path && tree.on_route.contains(&step.to)));
        let parent = tree.expanded.len() as u32;
        let extended = steps.zip(0..).map(|(Edge { to, cost, .. }, nth)| Edge {
            to: SearchNode {
                state: to,
                g: node.g + cost,
                parent,
                nth,
            },
            cost,
            came_from: (),
        });
        extended.collect::<Vec<_>>().into_iter()
    }
}

/// What tree search remembers: the nodes that it has expanded, so that it can follow a path back.
#[derive(Clone, Debug)]
pub(crate) struct Tree<S> {
    expanded: Vec<Expansion<S>>,
    queued: u32,
    /// The expansions on the way to the latest one, by their numbers, and their states.
    route: Vec<u32>,
    on_route: FxHashSet<S>,
    /// How many expanded nodes no longer lead to a queued one. The textbook's program forgets those.
    dead_ends: u32,
}

#[derive(Clone, Copy, Debug)]
struct Expansion<S> {
    node: SearchNode<S>,
    depth: usize,
    /// How many of its children are queued, or lead to a node that is.
    live_children: u32,
}

impl<S> Default for Tree<S> {
    fn default() -> Self {
        Self {
            expanded: Vec::new(),
            queued: 0,
            route: Vec::new(),
            on_route: FxHashSet::default(),
            dead_ends: 0,
        }
    }
}

impl<S: Node> Tree<S> {
    /// The node that was expanded last.
    pub fn latest(&self) -> Option<SearchNode<S>> {
        self.expanded.last().map(|latest| latest.node)
    }

    /// How many nodes it needs now: those queued, and those on the way to them or to the latest one.
    pub fn kept(&self) -> u32 {
        self.queued + self.expanded.len() as u32 - self.dead_ends
    }

    fn expansion(&self, number: u32) -> Option<&Expansion<S>> {
        self.expanded.get((number as usize).checked_sub(1)?)
    }

    /// Counts an expansion as a dead end if none of its children is live, and so on up the tree.
    fn forget_dead_end(&mut self, mut number: u32) {
        while let Some(&dead) = self.expansion(number).filter(|own| own.live_children == 0) {
            self.dead_ends += 1;
            number = dead.node.parent;
            if let Some(parent) = (number as usize).checked_sub(1) {
                let children = &mut self.expanded[parent].live_children;
                *children = children.saturating_sub(1);
            }
        }
    }

    /// Makes the route lead to the latest expansion. Only the part after the fork changes, so a deep
    /// search does not walk its whole path in every tick.
    fn move_route(&mut self) {
        let (mut number, mut fresh) = (self.expanded.len() as u32, Vec::new());
        while let Some(step) = self.expansion(number)
            && self.route.get(step.depth) != Some(&number)
        {
            fresh.push(number);
            number = step.node.parent;
        }
        let shared = self.expansion(number).map_or(0, |fork| fork.depth + 1);
        let state_of = |number: u32| self.expanded[number as usize - 1].node.state;
        for left in self.route.drain(shared..) {
            self.on_route.remove(&state_of(left));
        }
        self.on_route.extend(fresh.iter().copied().map(state_of));
        self.route.extend(fresh.iter().rev());
    }
}

impl<S: Node> Reached for Tree<S> {
    type Node = SearchNode<S>;
    /// A search node knows its own parent.
    type Parent = ();
    type Frontier = PlainFrontier<SearchNode<S>>;

    fn reset(&mut self) {
        *self = Self::default();
    }

    fn add_start(&mut self, _: SearchNode<S>) {
        self.queued += 1;
    }

    fn status(&self, _: SearchNode<S>) -> Status {
        Status::Unseen
    }

    fn set_route(&mut self, node: SearchNode<S>, _: Cost, (): ()) {
        self.queued += 1;
        self.expanded[node.parent as usize - 1].live_children += 1;
    }

    fn close(&mut self, node: SearchNode<S>) -> Cost {
        self.forget_dead_end(self.expanded.len() as u32);
        let depth = self
            .expansion(node.parent)
            .map_or(0, |parent| parent.depth + 1);
        self.expanded.push(Expansion {
            node,
            depth,
            live_children: 0,
        });
        self.queued -= 1;
        self.move_route();
        node.g
    }

    fn give_up_on(&mut self, node: SearchNode<S>) {
        self.queued -= 1;
        self.expanded[node.parent as usize - 1].live_children -= 1;
        // The latest expansion is kept until the next.
        if (node.parent as usize) < self.expanded.len() {
            self.forget_dead_end(node.parent);
        }
    }

    fn queued(&self) -> u32 {
        self.queued
    }

    fn cost_so_far(&self, node: SearchNode<S>) -> Cost {
        node.g
    }

    fn came_from(&self, node: SearchNode<S>) -> Option<SearchNode<S>> {
        self.expansion(node.parent).map(|parent| parent.node)
    }
}
