//! Why A* or Dijkstra missed the optimal path. A weight, an early goal test or a fault of `h` is blamed only
//! if the search, run again without it, does better. Where two must both go for that, both are blamed.

mod culprit;

use pathrace::engine::{
    Contestant, DynProblem, GoalTest, NodeId, Path, Setting, Source, Visited, Weight,
};

use crate::analysis::job::solve;
use crate::analysis::race::Lane;
use crate::analysis::words::listed;
use culprit::Culprit;

#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    /// What made the difference, as a clause. None if no setting and no fault of `h` did.
    pub cause: Option<String>,
    /// Sentences on where it went wrong, and on what would mend it.
    pub evidence: Vec<String>,
    /// The node or the edge that mattered.
    pub node: Option<NodeId>,
    pub edge: Option<[NodeId; 2]>,
}

/// Whether a lane overpays, and has a setting or an `h` that could be to blame.
pub fn applies(lane: &Lane, best: &Path) -> bool {
    let search = lane.contestant().in_effect();
    let can_be_misled = search.algorithm.takes(Setting::Weight)
        || search.algorithm.describe().counts_cost && search.goal == GoalTest::Queued;
    let overpays = lane
        .path(usize::MAX)
        .is_some_and(|path| path.overpay(best).is_some());
    can_be_misled && overpays && !lane.is_user_trace()
}

/// For a lane to which it [`applies`].
pub fn diagnose(lane: &Lane, best: &Path) -> impl Future<Output = Diagnosis> + use<> {
    let case = Case {
        problem: lane.problem().clone(),
        search: lane.contestant().in_effect(),
        is_admissible: lane.audit().is_some_and(|audit| audit.is_admissible()),
        path: lane.path(usize::MAX).unwrap_or(best).clone(),
        best: best.clone(),
    };
    async move { case.diagnose().await }
}

fn without_h(mut search: Contestant) -> Contestant {
    search.weight = Weight::new(0.0).unwrap_or_default();
    search
}

/// A clause that says so, if a search's heuristic is one of ours and overestimates on this problem.
pub fn overestimate(problem: &DynProblem, search: Contestant) -> Option<String> {
    match problem.heuristic(search.heuristic) {
        (heuristic, Source::BuiltIn { overestimates, .. }) => Some(format!(
            "{} distance overestimates {}",
            heuristic.title(),
            overestimates?
        )),
        _ => None,
    }
}

struct Case {
    problem: DynProblem,
    search: Contestant,
    is_admissible: bool,
    path: Path,
    best: Path,
}

impl Case {
    async fn diagnose(&self) -> Diagnosis {
        let (mut unweighted, mut patient) = (self.search, self.search);
        (unweighted.weight, patient.goal) =
            (self.search.weight.min(Weight::ONE), GoalTest::Expanded);
        let mut plain = unweighted;
        plain.goal = GoalTest::Expanded;
        let mut blames_weight =
            unweighted != self.search && self.beats(unweighted, &self.path).await;
        let mut blames_goal_test =
            self.search.goal == GoalTest::Queued && self.beats(patient, &self.path).await;
        let plain_path = self.path_of(plain).await;
        // Each of the two may be enough to lose the optimal path.
        if !blames_weight
            && !blames_goal_test
            && plain_path
                .as_ref()
                .is_some_and(|plain| self.path.overpay(plain).is_some())
        {
            (blames_weight, blames_goal_test) = (true, true);
        }
        let misled_path = match plain_path {
            Some(path) if self.h_makes_worse(plain, &path).await => Some(path),
            _ => None,
        };
        // So may h and the goal test, and then it does no better without h alone.
        blames_goal_test |= misled_path.is_some()
            && self.search.goal == GoalTest::Queued
            && !self.beats(without_h(self.search), &self.path).await;
        let culprit = match &misled_path {
            Some(path) => Culprit::find(self, plain, path).await,
            None if blames_weight => {
                Culprit::find(
                    self,
                    patient,
                    &self.path_of(patient).await.unwrap_or(self.path.clone()),
                )
                .await
            }
            None => None,
        };
        let culprit =
            culprit.or_else(|| Culprit::last_edge(&self.path).filter(|_| blames_goal_test));
        let of_h = misled_path.map(|_| self.fault_of_h(culprit.as_ref()));
        let of_weight = blames_weight.then(|| self.fault_of_weight(of_h.is_some()));
        let of_goal_test =
            blames_goal_test.then(|| "it stops at the first route to the goal that it sees".into());
        let causes: Vec<String> = [of_h, of_weight, of_goal_test]
            .into_iter()
            .flatten()
            .collect();
        let remedies = self.remedies().await.filter(|_| culprit.is_some());
        Diagnosis {
            cause: (!causes.is_empty()).then(|| listed(&causes)),
            evidence: culprit
                .iter()
                .map(|culprit| culprit.sentence(&self.problem))
                .chain(remedies.map(String::from))
                .collect(),
            node: culprit.as_ref().map(Culprit::node),
            edge: culprit.as_ref().and_then(Culprit::edge),
        }
    }

    /// None if it gives up.
    async fn path_of(&self, search: Contestant) -> Option<Path> {
        match search == self.search {
            true => Some(self.path.clone()),
            false => solve(&self.problem, search).await,
        }
    }

    async fn beats(&self, search: Contestant, path: &Path) -> bool {
        self.path_of(search)
            .await
            .is_some_and(|own| path.overpay(&own).is_some())
    }

    /// Whether a search that finds this path would do better without `h`. All but one would be optimal.
    async fn h_makes_worse(&self, search: Contestant, path: &Path) -> bool {
        match search.algorithm.describe().jumps {
            true => self.beats(without_h(search), path).await,
            false => path.overpay(&self.best).is_some(),
        }
    }

    fn fault_of_h(&self, culprit: Option<&Culprit>) -> String {
        if let Some(fault) = overestimate(&self.problem, self.search) {
            return fault;
        }
        match culprit {
            Some(Culprit::TooHigh { .. }) => "its heuristic is not admissible",
            Some(_) if self.is_admissible => "its heuristic is admissible but not consistent",
            Some(_) => "its heuristic is not consistent",
            None => "its heuristic misleads it",
        }
        .into()
    }

    fn fault_of_weight(&self, is_h_at_fault: bool) -> String {
        let weight = self.search.weight.get();
        let is_too_high =
            |(node, g): (NodeId, f64)| weight * self.h(node) > self.best.cost() - g + 1e-7;
        match self.along_the_best().skip(1).any(is_too_high)
            || self.search.algorithm.describe().has_rounds
        {
            _ if is_h_at_fault => format!("weight {weight} adds to that"),
            true => format!("weight {weight} makes its heuristic overestimate"),
            false => format!("weight {weight} makes its heuristic inconsistent"),
        }
    }

    /// Each remedy is tried, since only that can tell.
    async fn remedies(&self) -> Option<&'static str> {
        let search = self.search;
        if !search.algorithm.takes(Setting::Reopen)
            || search.is_tree_search()
            || search.reopen
            || search.goal == GoalTest::Queued
        {
            return None;
        }
        let (mut reopening, mut as_tree) = (search, search);
        (reopening.reopen, as_tree.visited) = (true, Visited::None);
        let is_optimal =
            async |search| Some(self.path_of(search).await?.overpay(&self.best).is_none());
        Some(
            match (is_optimal(reopening).await?, is_optimal(as_tree).await) {
                (true, Some(true)) => "Reopening or tree search would mend it.",
                (false, Some(false)) => "Neither reopening nor tree search would mend it.",
                (true, _) => "Reopening would mend it.",
                (false, Some(true)) => "Tree search would mend it.",
                (false, None) => "Reopening would not mend it.",
            },
        )
    }

    fn h(&self, node: NodeId) -> f64 {
        self.problem.h(self.search.heuristic, node)
    }

    /// The nodes of the optimal path, each with its `g` there.
    fn along_the_best(&self) -> impl Iterator<Item = (NodeId, f64)> {
        let step = |(last, g): &mut (NodeId, f64), node| {
            *g += self
                .problem
                .cost(*last, node)
                .filter(|_| *last != node)
                .unwrap_or(0.0);
            *last = node;
            Some((node, *g))
        };
        self.best
            .nodes()
            .iter()
            .copied()
            .scan((self.problem.start(), 0.0), step)
    }
}
