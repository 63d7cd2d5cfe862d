//! The path: whether it can be walked, and whether the search could have returned it.

use std::collections::HashSet;

use pathrace::engine::{Algorithm, GraphPath, KeptRoute, Path, Promise, Visited, World};

use super::order::Order;
use super::{Mark, Marked};
use crate::analysis::check::answer::Answer;
use crate::analysis::check::assignment::Assignment;
use crate::analysis::check::legality::Replay;
use crate::analysis::job::pace;
use crate::analysis::space::{Node, Nodes, Solution};
use crate::analysis::words::{count, counted, percent};

/// What the search should have found.
pub struct Expected {
    pub promise: Promise,
    pub optimal: Option<Solution>,
    pub fewest_steps: Option<usize>,
}

impl Expected {
    pub async fn of(assignment: &Assignment) -> Self {
        Self {
            promise: assignment.promise().await,
            optimal: assignment.path_of(Algorithm::Dijkstra).await,
            fewest_steps: assignment
                .path_of(Algorithm::Bfs)
                .await
                .map(|path| path.steps()),
        }
    }

    /// What the search would have found instead, if a path breaks its promise.
    fn better_than(&self, path: &Solution) -> Option<String> {
        let (best, fewest) = (self.optimal.as_ref()?, self.fewest_steps?);
        match self.promise {
            Promise::LowestCost if path.overpay(best).is_some() => Some("a cheaper one".into()),
            Promise::WithinFactor(factor) if path.cost() > factor * best.cost() + 1e-6 => {
                Some("a cheaper one".into())
            }
            Promise::FewestSteps if path.steps() > fewest => {
                Some(format!("one of {}", counted(fewest, "step")))
            }
            _ => None,
        }
    }
}

/// The path through these nodes, or the index of the first that cannot be stepped on.
pub fn priced(assignment: &Assignment, nodes: &[Node]) -> Result<Solution, usize> {
    let problem = &assignment.problem;
    let known = nodes
        .iter()
        .take_while(|&&node| problem.number(node).is_some());
    let path = match problem {
        World::Maze(maze) => Path::walk(
            &known.filter_map(|node| node.cell()).collect::<Vec<_>>(),
            maze.grid(),
            assignment.movement,
        )
        .map(Solution::Maze),
        World::Graph(graph) => GraphPath::walk(
            &known.filter_map(|node| node.id()).collect::<Vec<_>>(),
            graph,
        )
        .map(Solution::Graph),
    }?;
    match path.steps() + 1 {
        walked if walked < nodes.len() => Err(walked),
        _ => Ok(path),
    }
}

/// Judges a path by the picks if those are right, and otherwise by the search's promise.
pub async fn judge(
    answer: &Answer<'_>,
    nodes: &[Node],
    order: Option<&Order>,
    expected: &Expected,
) -> Marked {
    let assignment = answer.assignment;
    let wrong = |said: String| Marked::new(Mark::Wrong, said);
    if nodes[0] != assignment.problem.start_node() {
        return wrong(format!(
            "The path begins at {}, which is not the start.",
            answer.spell(nodes[0])
        ));
    }
    let path = match priced(assignment, nodes) {
        Ok(path) => path,
        Err(step) => return wrong(cannot_be_walked(answer, nodes, step).await),
    };
    let walked = format!(
        "can be walked, in {} at cost {}",
        counted(path.steps(), "step"),
        answer.amount(path.cost())
    );
    let (end, Some(best)) = (nodes[path.steps()], &expected.optimal) else {
        return wrong(format!(
            "No path leads to the goal, though this one {walked}."
        ));
    };
    if !assignment.problem.is_goal(end) {
        return wrong(format!(
            "The path ends at {}, which is not the goal. It {walked}.",
            answer.spell(end)
        ));
    }
    let said = match path.overpay(best) {
        None => format!("{walked}, and it is optimal."),
        Some(share) => {
            let share = if share.is_finite() {
                format!(" ({})", percent(share))
            } else {
                String::new()
            };
            format!(
                "{walked}, which is {} more{share} than the optimal path costs.",
                answer.amount(path.cost() - best.cost())
            )
        }
    };
    let would_have = expected
        .better_than(&path)
        .map(|better| format!("{} would have found {better}", assignment.title()));
    let fault = match order.filter(|order| order.run.is_complete()) {
        Some(order) => not_of_these_picks(answer, &path, order)
            .await
            .map(|why| would_have.unwrap_or(why)),
        None => would_have.or_else(|| comes_back(answer, nodes)),
    };
    match fault {
        Some(fault) => wrong(format!("The path is wrong: {fault}. It {said}")),
        None => Marked::new(Mark::Right, format!("The path {said}")),
    }
}

/// Judges the claim that there is no path.
pub fn judge_denial(answer: &Answer, expected: &Expected) -> Marked {
    match &expected.optimal {
        Some(best) => Marked::new(
            Mark::Wrong,
            format!(
                "It says that there is no path, but there is one that costs {}.",
                answer.amount(best.cost())
            ),
        ),
        None => Marked::new(Mark::Right, "There is indeed no path."),
    }
}

async fn cannot_be_walked(answer: &Answer<'_>, nodes: &[Node], step: usize) -> String {
    let advice = match answer.assignment.run(nodes).await.is_legal() {
        true => {
            " It is the order of expansion. The path is found by following parents back from the goal."
        }
        false => "",
    };
    format!(
        "The path cannot be walked: step {}, to {}, {}.{advice}",
        count(step),
        answer.spell(nodes[step]),
        answer.obstacle(nodes[step])
    )
}

/// Only a search that remembers nothing can return a path with a cycle in it.
fn comes_back(answer: &Answer, nodes: &[Node]) -> Option<String> {
    let mut seen = HashSet::new();
    let again = nodes.iter().find(|&&node| !seen.insert(node))?;
    let can = answer.assignment.search.in_effect().visited == Visited::None;
    (!can).then(|| {
        format!(
            "it comes back to {}, which a path of {} never does",
            answer.spell(*again),
            answer.assignment.title()
        )
    })
}

/// Why the picks cannot give a path, if they cannot.
async fn not_of_these_picks(answer: &Answer<'_>, path: &Solution, order: &Order) -> Option<String> {
    let (nodes, algorithm) = (path.nodes(), order.run.search.algorithm);
    let (goal, mut picks) = (nodes[path.steps()], order.picks.iter());
    let mut before_the_goal = picks
        .by_ref()
        .take_while(|&&pick| pick != goal || algorithm.deepens());
    if let Some(&skipped) = nodes[..path.steps()]
        .iter()
        .find(|&node| !before_the_goal.any(|pick| pick == node))
    {
        return Some(format!(
            "these picks cannot give it, since they do not expand {} in time",
            answer.spell(skipped)
        ));
    }
    let ends_elsewhere = order.run.goal != Some(goal) && !order.picks.contains(&goal);
    let can_give = match algorithm {
        _ if ends_elsewhere => false,
        // Programs differ on which route to a waiting node they keep.
        Algorithm::Greedy => true,
        Algorithm::Dfs => {
            let mut is_kept = false;
            for keeps in [KeptRoute::First, KeptRoute::Last] {
                is_kept |= arrival(answer.assignment, order, goal, Some(keeps)).await? == *path;
            }
            is_kept
        }
        Algorithm::Bfs | Algorithm::Iddfs => {
            path.steps() <= arrival(answer.assignment, order, goal, None).await?.steps()
        }
        _ => path
            .overpay(&arrival(answer.assignment, order, goal, None).await?)
            .is_none(),
    };
    if can_give {
        return None;
    }
    let route = arrival(answer.assignment, order, order.run.goal?, None)
        .await?
        .nodes();
    Some(format!(
        "these picks give the path {}",
        route
            .iter()
            .map(|&node| answer.spell(node))
            .take(12)
            .collect::<Vec<_>>()
            .join(", ")
            + if route.len() > 12 { ", …" } else { "" }
    ))
}

/// The path by which the picks get to a goal.
pub async fn arrival(
    assignment: &Assignment,
    order: &Order,
    goal: Node,
    keeps: Option<KeptRoute>,
) -> Option<Solution> {
    let (mut run_so, problem) = (assignment.with(order.run.search), &assignment.problem);
    run_so.habits.keeps = keeps;
    let (mut replay, number) = (Replay::new(&run_so), problem.number(goal)?);
    for (nth, &pick) in order.picks.iter().enumerate() {
        pace(nth).await;
        if pick == goal && replay.referee.is_waiting(number) {
            break;
        }
        replay.take(pick);
    }
    let route = replay
        .referee
        .route_to(number)?
        .into_iter()
        .map(|node| problem.numbered(node));
    priced(assignment, &route.collect::<Vec<_>>()).ok()
}
