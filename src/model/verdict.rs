//! The result in sentences, from what has happened up to the tick on show and nothing later.

use pathrace::engine::{Algorithm, Contestant, Heuristic, Movement, Path, Weight};

use super::Model;
use super::race::{Status, overpay};
use super::words::{self, amount, count, counted, listed, ordinal, percent};

/// A sentence with a bold opening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    pub lead: String,
    pub rest: String,
}

fn sentence(lead: impl Into<String>, rest: impl Into<String>) -> Sentence {
    let (lead, rest) = (lead.into(), rest.into());
    Sentence { lead, rest }
}

pub fn sentences(model: &Model) -> Vec<Sentence> {
    let (race, tick) = (model.race(), model.tick());
    let name = |panel: usize| words::label(model.rules(), panel);
    let names = |panels: &[usize]| listed(&panels.iter().map(|&it| name(it)).collect::<Vec<_>>());
    let those = |test: &dyn Fn(usize) -> bool| (0..4).filter(|&it| test(it)).collect::<Vec<_>>();
    let work = |panel: usize| counted(race.expanded(panel, tick), "expansion");

    let first = those(&|panel| race.place(panel, tick) == Some(1));
    let mut verdict = vec![match first.first() {
        None if tick == 0 => sentence(
            "Four searches, one maze.",
            " Press Play. On every tick, each search expands one cell. Paint walls and mud, or drag S and G, at any time.",
        ),
        None => sentence(
            "Nobody has finished yet.",
            " On every tick, each search expands one cell.",
        ),
        Some(&leader) if race.path(leader, tick).is_none() => sentence(
            "There is no path.",
            format!(
                " {} ran out of cells first, after {}.",
                names(&first),
                work(leader)
            ),
        ),
        Some(&leader) => sentence(
            format!("{} finished first", names(&first)),
            format!(", after {}.", work(leader)),
        ),
    }];

    if let Some(best) = race.best() {
        let excess = |panel| race.path(panel, tick).map(|path| overpay(path, best));
        let cheapest = those(&|panel| excess(panel) == Some(None));
        let cost = amount(best.cost());
        let effort = |panel: &&usize| race.expanded(**panel, tick);
        if let Some((&least, &most)) = cheapest
            .iter()
            .min_by_key(effort)
            .zip(cheapest.iter().max_by_key(effort))
        {
            let rest = match race.expanded(most, tick) {
                slowest if slowest == race.expanded(least, tick) => {
                    format!(", cost {cost}, after {}.", work(least))
                }
                slowest => format!(
                    ", cost {cost}. {} needed {}, {} {}.",
                    name(least),
                    work(least),
                    name(most),
                    count(slowest)
                ),
            };
            verdict.push(sentence(
                format!("{} found the cheapest path", names(&cheapest)),
                rest,
            ));
        } else if model.is_finished() {
            verdict.push(sentence(
                "Nobody found the cheapest path",
                format!(", which costs {cost}."),
            ));
        }
        for panel in 0..4 {
            if let (Some(path), Some(Some(share))) = (race.path(panel, tick), excess(panel)) {
                let lead = format!(
                    "{} overpaid by {}",
                    name(panel),
                    amount(path.cost() - best.cost())
                );
                let why = cause(
                    model.rules().panels[panel],
                    model.rules().movement,
                    path,
                    best,
                );
                verdict.push(sentence(
                    lead,
                    format!(
                        " ({}): {why}, so it {}.",
                        percent(share),
                        evidence(path, best)
                    ),
                ));
            }
        }
    }

    for panel in 0..4 {
        let scanned = race.trace(panel).map_or(0, |trace| trace.scanned(tick));
        if race.status(panel, tick) == Status::Unavailable {
            verdict.push(sentence(
                format!("{} sits this race out", name(panel)),
                ": it needs 8-way movement.",
            ));
        } else if scanned > 0 && race.ended(panel, tick).is_some() {
            let lead = format!("{} also scanned {}", name(panel), counted(scanned, "cell"));
            verdict.push(sentence(lead, ", which its expansions do not count."));
        }
    }
    verdict
}

/// What in this search lets it overpay.
fn cause(contestant: Contestant, movement: Movement, path: &Path, best: &Path) -> String {
    let manhattan = contestant.heuristic == Heuristic::Manhattan && movement != Movement::Four;
    match contestant.algorithm {
        Algorithm::Bfs | Algorithm::BidirectionalBfs => "it counts steps, not their cost".into(),
        Algorithm::Greedy => "it looks only at the distance left".into(),
        Algorithm::Dfs => "it follows the newest cell wherever it leads".into(),
        Algorithm::Jps
            if path.length() < best.length() + 1e-9
                || !words::breaks_promise(contestant, movement) =>
        {
            "it plans as if mud were plain".into()
        }
        _ if contestant.weight > Weight::ONE => {
            format!(
                "weight {} makes its heuristic overestimate",
                words::weight(contestant)
            )
        }
        _ if manhattan => "Manhattan distance overestimates when diagonals are allowed".into(),
        _ => "its heuristic overestimates".into(),
    }
}

/// Where the extra cost went. A cost is a length plus what mud adds, so it is one of those or both.
fn evidence(path: &Path, best: &Path) -> String {
    let detour = path.length() - best.length();
    let mud = (path.cost() - path.length()) - (best.cost() - best.length());
    let mut facts = Vec::new();
    if mud > 1e-9 {
        let crossed = format!("crossed {}", counted(path.mud_cells(), "mud cell"));
        facts.push(match best.mud_cells() {
            0 => crossed,
            fewer if fewer < path.mud_cells() => {
                format!("{crossed} where {} would do", count(fewer))
            }
            _ => format!("{crossed}, paying {} more for mud", amount(mud)),
        });
    }
    if detour > 1e-9 {
        facts.push(format!("took a detour {} longer", amount(detour)));
    }
    listed(&facts)
}

/// A panel's standing in a few words, and the class that colours it.
pub fn badge(model: &Model, panel: usize) -> (String, &'static str) {
    let (race, tick) = (model.race(), model.tick());
    match race.status(panel, tick) {
        Status::Unavailable => ("unavailable".into(), "warn"),
        Status::Ready => ("ready".into(), ""),
        Status::Running => ("searching".into(), ""),
        Status::NoPath => ("no path".into(), "warn"),
        Status::Found(path) => {
            let place = ordinal(race.place(panel, tick).unwrap_or(1));
            match race.best().map(|best| overpay(path, best)) {
                None => (place, ""),
                Some(None) => (format!("{place} · cheapest"), "good"),
                Some(Some(share)) => (format!("{place} · +{}", percent(share)), "warn"),
            }
        }
    }
}
