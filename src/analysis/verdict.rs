//! The result in sentences, from what has happened up to a tick and nothing later.

use pathrace::engine::Path;

use super::{promise, rounds};
use crate::analysis::race::{Lane, Race, Standing, overpay};
use crate::analysis::words::{
    amount, as_shown, count, counted, listed, ordinal, percent, some_amount,
};

/// A sentence with a bold opening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    pub lead: String,
    pub rest: String,
}

pub(super) fn sentence(lead: impl Into<String>, rest: impl Into<String>) -> Sentence {
    Sentence {
        lead: lead.into(),
        rest: rest.into(),
    }
}

pub fn sentences(race: &Race, tick: usize) -> Vec<Sentence> {
    let lanes = race.lanes();
    let mut verdict = vec![leader(race, tick)];
    if let Some(best) = race.best() {
        verdict.extend(cheapest(race, tick, best));
        verdict.extend(
            lanes
                .iter()
                .filter_map(|lane| overpaid(lane, lane.path(tick)?, best)),
        );
    }
    for lane in lanes {
        let scanned = lane.trace().map_or(0, |trace| trace.scanned(tick));
        if !lane.can_run() {
            let why = format!(": it {}.", promise::obstacle(lane.movement()));
            verdict.push(sentence(
                format!("{} sits this race out", lane.label()),
                why,
            ));
        } else if tick == 0 {
            let idea = if lane.is_user_trace() {
                "takes the cells that you listed"
            } else {
                lane.contestant().algorithm.describe().idea
            };
            verdict.push(sentence(lane.label(), format!(" {idea}.")));
        } else if lane.standing(tick) == Standing::GaveUp {
            let verb = if lane.is_user_trace() {
                "stops"
            } else {
                "gave up"
            };
            verdict.push(sentence(
                format!("{} {verb}", lane.label()),
                format!(" after {}, short of the goal.", work(lane, tick)),
            ));
        } else if scanned > 0 && lane.ended(tick).is_some() {
            let lead = format!("{} also scanned {}", lane.label(), counted(scanned, "cell"));
            verdict.push(sentence(lead, ", work that its expansions do not count."));
        }
        verdict.extend(rounds::memory(lane, tick));
    }
    verdict
}

/// The verdict as plain sentences.
pub fn in_full(race: &Race, tick: usize) -> Vec<String> {
    let sentences = sentences(race, tick).into_iter();
    sentences.map(|said| said.lead + &said.rest).collect()
}

/// The verdict's openings alone, for a slide.
pub fn in_brief(race: &Race, tick: usize) -> String {
    let leads = sentences(race, tick)
        .into_iter()
        .map(|said| said.lead.trim_end_matches('.').to_owned() + ".");
    leads.collect::<Vec<_>>().join(" ")
}

fn names(lanes: &[&Lane]) -> String {
    let labels: Vec<String> = lanes.iter().map(|lane| lane.label().into()).collect();
    listed(&labels)
}

fn work(lane: &Lane, tick: usize) -> String {
    counted(lane.expanded(tick), "expansion")
}

/// Lanes that end in one tick may count it differently.
fn shared_work(lanes: &[&Lane], one: &Lane, tick: usize) -> String {
    match lanes
        .iter()
        .all(|lane| lane.expanded(tick) == one.expanded(tick))
    {
        true => work(one, tick),
        false => counted(one.ticks(tick), "tick"),
    }
}

/// Who has ended first, or how things stand until then.
fn leader(race: &Race, tick: usize) -> Sentence {
    const SO_MANY: [&str; 4] = [
        "One search",
        "Two searches",
        "Three searches",
        "Four searches",
    ];
    let first: Vec<&Lane> = race
        .lanes()
        .iter()
        .filter(|lane| race.place(lane, tick) == Some(1))
        .collect();
    let runners = race.runners();
    // A search that runs alone is not in a race, so it is not "first".
    let (first_of_all, every_tick) = match runners {
        1 => ("", "On every tick, it expands one cell."),
        _ => (" first", "On every tick, each search expands one cell."),
    };
    match first.first() {
        None if runners == 0 => sentence(
            "Nobody can race.",
            " Change the movement rule, or choose other searches.",
        ),
        None if tick == 0 => sentence(
            format!("{}, one maze.", SO_MANY[runners - 1]),
            format!(" Press Play. {every_tick} Paint walls and mud, or drag S and G, at any time."),
        ),
        None if race.is_over(tick) && runners == 1 => sentence("It did not reach the goal.", ""),
        None if race.is_over(tick) => sentence("Nobody reached the goal.", ""),
        None if runners == 1 => sentence("It is still searching.", format!(" {every_tick}")),
        None => sentence("Nobody has finished yet.", format!(" {every_tick}")),
        Some(leader) if leader.path(tick).is_none() => sentence(
            "There is no path.",
            format!(
                " {} ran out of cells{first_of_all}, after {}.",
                names(&first),
                work(leader, tick)
            ),
        ),
        Some(leader) => sentence(
            format!("{} finished{first_of_all}", names(&first)),
            format!(", after {}.", shared_work(&first, leader, tick)),
        ),
    }
}

fn cheapest(race: &Race, tick: usize, best: &Path) -> Option<Sentence> {
    let cost = amount(best.cost());
    let is_cheapest = |lane: &&Lane| {
        lane.path(tick)
            .is_some_and(|path| overpay(path, best).is_none())
    };
    let finders: Vec<&Lane> = race.lanes().iter().filter(is_cheapest).collect();
    let Some(least) = finders.iter().min_by_key(|lane| lane.expanded(tick)) else {
        let lead = match race.runners() {
            1 => "It missed the cheapest path",
            _ => "Nobody found the cheapest path",
        };
        return race
            .is_over(tick)
            .then(|| sentence(lead, format!(", which costs {cost}.")));
    };
    let most = finders.iter().max_by_key(|lane| lane.expanded(tick))?;
    let rest = match most.expanded(tick) {
        same if same == least.expanded(tick) => {
            format!(", cost {cost}, after {}.", work(least, tick))
        }
        more => format!(
            ", cost {cost}. {} needed {}, {} {}.",
            least.label(),
            work(least, tick),
            most.label(),
            count(more)
        ),
    };
    Some(sentence(
        format!("{} found the cheapest path", names(&finders)),
        rest,
    ))
}

fn overpaid(lane: &Lane, path: &Path, best: &Path) -> Option<Sentence> {
    let (share, extra) = (overpay(path, best)?, path.cost() - best.cost());
    // The two costs are rounded on their own, so their difference as shown may be 0.01 off.
    let adds_up = (as_shown(path.cost()) - as_shown(best.cost()) - as_shown(extra)).abs() < 1e-6;
    let about = if adds_up || extra < 0.005 {
        ""
    } else {
        "about "
    };
    let excess = Excess::new(path, best);
    Some(sentence(
        format!("{} overpaid by {about}{}", lane.label(), some_amount(extra)),
        format!(
            " ({}): {}, so it {}.",
            percent(share),
            excess.cause(lane),
            excess.evidence(path, best)
        ),
    ))
}

/// Where the extra cost went. A cost is a length plus what mud adds, so it is one of those or both.
struct Excess {
    detour: Option<f64>,
    mud: Option<f64>,
}

impl Excess {
    fn new(path: &Path, best: &Path) -> Self {
        let detour = path.length() - best.length();
        let [detour, mud] = [detour, path.cost() - best.cost() - detour]
            .map(|part| Some(part).filter(|&part| part > 1e-6));
        Self { detour, mud }
    }

    /// What in this search let it overpay.
    fn cause(&self, lane: &Lane) -> String {
        let contestant = lane.contestant();
        if lane.is_user_trace() {
            return "it went where its picks led".into();
        }
        let weakness = contestant.algorithm.describe().weakness;
        match (weakness, promise::breach(contestant, lane.movement())) {
            // It is blind to mud and its heuristic overestimates. Each answers for its own part.
            (Some(weakness), Some(_)) if self.detour.is_none() => weakness.into(),
            (Some(weakness), Some(why)) if self.mud.is_some() => format!("{weakness}, and {why}"),
            (_, Some(why)) => why,
            (weakness, None) => weakness
                .unwrap_or("it does not promise the cheapest path")
                .into(),
        }
    }

    fn evidence(&self, path: &Path, best: &Path) -> String {
        let crossed = format!("crossed {}", counted(path.mud_cells(), "mud cell"));
        let mud = self.mud.map(|mud| match best.mud_cells() {
            0 => crossed,
            fewer if fewer < path.mud_cells() => {
                format!("{crossed} where {} would do", count(fewer))
            }
            _ => format!("{crossed}, paying {} more for mud", some_amount(mud)),
        });
        let detour = self
            .detour
            .map(|length| format!("took a detour {} longer", some_amount(length)));
        listed(&mud.into_iter().chain(detour).collect::<Vec<_>>())
    }
}

/// A lane's standing in a few words, and the class that colours it.
pub fn badge(race: &Race, tick: usize, lane: &Lane) -> (String, &'static str) {
    match lane.standing(tick) {
        Standing::Unavailable => ("unavailable".into(), "warn"),
        Standing::Ready => ("ready".into(), ""),
        Standing::Running => ("searching".into(), ""),
        Standing::NoPath => ("no path".into(), "warn"),
        Standing::GaveUp if lane.is_user_trace() => ("stops here".into(), "warn"),
        Standing::GaveUp => ("gave up".into(), "warn"),
        Standing::Found(path) => {
            let place = match race.runners() {
                1 => "finished".into(),
                _ => ordinal(race.place(lane, tick).unwrap_or(1)),
            };
            match race.best().map(|best| overpay(path, best)) {
                None => (place, ""),
                Some(None) => (format!("{place} · cheapest"), "good"),
                Some(Some(share)) => (format!("{place} · +{}", percent(share)), "warn"),
            }
        }
    }
}
