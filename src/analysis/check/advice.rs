//! What to do about a cause. The advice is about the step, so that it serves a pencil as well as a program.

use pathrace::engine::Algorithm;

use super::answer::Answer;
use super::cause::Cause;

impl Cause {
    /// What the answer seems to do, and what it should do.
    pub fn advice(&self, answer: &Answer) -> String {
        let assignment = answer.assignment;
        let in_code = self
            .in_code(assignment.search.algorithm)
            .filter(|_| answer.reading.is_printed);
        let remedy = self.remedy(assignment.search.algorithm);
        let said = format!(
            "Your order is right {}. {remedy}{}",
            self.condition(),
            in_code.unwrap_or_default()
        );
        assignment.problem.words().fill(&said)
    }

    fn condition(&self) -> String {
        match *self {
            Self::OtherSearch(other) => return format!("for {}", other.describe().title),
            Self::OtherHeuristic(other) if other.own_number().is_some() => {
                return format!("for the heuristic {other}");
            }
            Self::OtherHeuristic(other) => return format!("for {} distance", other.title()),
            Self::Misread(ref misreading) => return misreading.condition.clone(),
            Self::EarlyGoalTest => "for a search that stops as soon as it sees the goal",
            Self::EdgeCostPriority => "if the cost of the last step stands in place of g",
            Self::HAddedToG => "if each h along the way is added into g",
            Self::NoWeight => "for weight 1",
            Self::CheaperRouteDropped => "if each {node} keeps its first g",
            Self::NoVisitedSet => "for a search that forgets where it has been",
            Self::ExpandsDuplicates => "if a {node} is expanded each time that it was added",
        }
        .into()
    }

    fn remedy(&self, meant: Algorithm) -> &'static str {
        match *self {
            Self::OtherSearch(other) => instead_of(other, meant),
            Self::Misread(ref misreading) => misreading.remedy,
            Self::OtherHeuristic(_) => "If that is the h that you meant, choose it in the panel.",
            Self::EarlyGoalTest => {
                "A cheaper route may still be found, so test for the goal as you take it from the frontier."
            }
            Self::EdgeCostPriority => {
                "g is the cost of the whole path so far: the parent's g plus that step."
            }
            Self::HAddedToG => {
                "A neighbour's g is its parent's g plus the step, and not its parent's f plus the step."
            }
            Self::NoWeight => "In the priority, h should be multiplied by the weight.",
            Self::CheaperRouteDropped => {
                "When you reach a {node} of the frontier more cheaply, lower its g and add it again."
            }
            Self::NoVisitedSet => "Keep a visited set, and do not add a neighbour that is in it.",
            Self::ExpandsDuplicates => {
                "Mark a {node} as visited when you add it, or skip it when you take it and it is visited already."
            }
        }
    }

    /// The same in Python's terms, where those add something.
    fn in_code(&self, meant: Algorithm) -> Option<&'static str> {
        use Algorithm::*;
        match (meant, self) {
            (Bfs, Self::OtherSearch(Dfs)) => {
                Some(" In Python that is popleft() or pop(0), while pop() takes the newest.")
            }
            (Dfs, Self::OtherSearch(Bfs)) => {
                Some(" In Python that is pop(), while pop(0) takes the oldest.")
            }
            (Dijkstra | Greedy | AStar, Self::OtherSearch(Bfs | Dfs)) => {
                Some(" In Python, heapq.heappop does that.")
            }
            _ => None,
        }
    }
}

/// What sets the search that was `meant` apart from the one that was run.
fn instead_of(run: Algorithm, meant: Algorithm) -> &'static str {
    use Algorithm::*;
    match (meant, run) {
        (AStar, Greedy) => "Look at the priority: is g missing from it? It should be g + h.",
        (AStar, Dijkstra) => "Look at the priority: is h missing from it? It should be g + h.",
        (AStar, _) => "Take the {node} with the lowest g + h.",
        (Greedy, _) => "Take the {node} with the lowest h alone, without g.",
        (Dijkstra, _) => "Take the {node} with the lowest g alone, without h.",
        (Bfs, _) => "BFS takes the {node} that has waited longest.",
        (Dfs, _) => "DFS takes the {node} that was added last.",
        (HillClimbing, _) => "Go on to the neighbour with the lowest h.",
        (Beam, _) => {
            "Keep only the entries of lowest h on each level, and take them in that order."
        }
        (BranchAndBound, _) => "Go depth first, and prune what cannot beat the best path so far.",
        (DepthLimited, _) => "Go depth first, and back up at the limit.",
        _ => "Each round goes only as far as its bound, and the next begins at the start again.",
    }
}
