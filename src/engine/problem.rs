//! What a search needs to know of anything that it searches.

use std::hash::Hash;

use super::{NodeId, NumberedProblem};

/// The textbook's search problem. Implement it for a type of your own, and every [`Search`](super::Search),
/// the [`Trace`](super::Trace) and the [`Audit`](super::Audit) work on it. The crate's front page has a whole
/// example.
///
/// States are found as a search reaches them, so there may be any number. Costs and `h` are rounded to six
/// decimal places, so that 0.1 + 0.2 ties with 0.3.
pub trait Problem {
    /// One way that things can stand.
    type State: Clone + Eq + Hash;

    /// Where every search begins.
    fn start(&self) -> Self::State;

    /// Whether a search may stop here.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// The states that one move leads to, each with the cost of that move, in the order in which they are
    /// tried. A search panics at a cost that is negative, over a million or no number.
    fn moves(&self, state: &Self::State) -> impl IntoIterator<Item = (Self::State, f64)>;

    /// An estimate of the cost from a state to a goal. It counts as 0 to ten billion.
    fn h(&self, _state: &Self::State) -> f64 {
        0.0
    }

    /// The same problem from its goal back to its start, with every move turned round. Only the bidirectional
    /// searches need it. They end nowhere but at its start, so give it only for a problem with a single goal.
    fn backward(&self) -> Option<impl Problem<State = Self::State>> {
        None::<&Self>
    }

    /// Mazes and graphs have numbers for their nodes already, and are searched faster by those.
    #[doc(hidden)]
    fn numbered(&self) -> Option<Numbered<'_, Self::State>> {
        None
    }
}

/// A problem's own numbers for its states.
pub struct Numbered<'a, State> {
    pub(super) problem: &'a dyn NumberedProblem,
    pub(super) state: fn(NodeId) -> State,
    pub(super) number: fn(&State) -> NodeId,
}

impl<'a> Numbered<'a, NodeId> {
    /// For a problem whose states are its numbers.
    #[inline(always)]
    pub(super) fn as_they_are(problem: &'a dyn NumberedProblem) -> Option<Self> {
        Some(Self {
            problem,
            state: |node| node,
            number: |&node| node,
        })
    }
}

/// A search can borrow its problem.
impl<P: Problem + ?Sized> Problem for &P {
    type State = P::State;

    fn start(&self) -> P::State {
        P::start(self)
    }

    fn is_goal(&self, state: &P::State) -> bool {
        P::is_goal(self, state)
    }

    fn moves(&self, state: &P::State) -> impl IntoIterator<Item = (P::State, f64)> {
        P::moves(self, state)
    }

    fn h(&self, state: &P::State) -> f64 {
        P::h(self, state)
    }

    fn backward(&self) -> Option<impl Problem<State = P::State>> {
        P::backward(self)
    }

    #[inline(always)]
    fn numbered(&self) -> Option<Numbered<'_, P::State>> {
        P::numbered(self)
    }
}
