//! Why a search's path costs more than it had to.

use pathrace::engine::{Crossing, Path};

use crate::analysis::race::Lane;
use crate::analysis::words::{
    Sentence, Spelling, as_shown, count, counted, listed, percent, sentence, some_amount,
};

/// None if the path is as cheap as the best.
pub fn explain(lane: &Lane, path: &Path, best: &Path) -> Option<Sentence> {
    // There is no share of a path that costs nothing.
    let share = Some(path.overpay(best)?)
        .filter(|share| share.is_finite())
        .map_or(String::new(), |share| format!(" ({})", percent(share)));
    let crossing = |path| lane.problem().crossing(path);
    let (extra, excess, evidence) = match crossing(path).zip(crossing(best)) {
        Some((own, least)) => {
            let excess = Excess::new(path.cost() - best.cost(), own.length - least.length);
            (
                rounded_extra(path, best),
                excess,
                excess.evidence(own, least),
            )
        }
        None => {
            let evidence = format!("took the path {}", lane.problem().names(path.nodes(), 8));
            (
                lane.amount(path.cost() - best.cost()),
                Excess::default(),
                evidence,
            )
        }
    };
    Some(sentence(
        format!(
            "{}'s path costs {extra} more than the optimal one",
            lane.label()
        ),
        format!(
            "{share}: {}it {evidence}.{}",
            excess
                .cause(lane)
                .map(|cause| lane.problem().words().fill(&cause) + ", so ")
                .unwrap_or_default(),
            lane.diagnosis()
                .iter()
                .flat_map(|found| &found.evidence)
                .map(|said| format!(" {said}"))
                .collect::<String>()
        ),
    ))
}

/// The two costs are rounded on their own, so their difference as shown may be 0.01 off.
fn rounded_extra(path: &Path, best: &Path) -> String {
    let extra = path.cost() - best.cost();
    let adds_up = (as_shown(path.cost()) - as_shown(best.cost()) - as_shown(extra)).abs() < 1e-6;
    format!(
        "{}{}",
        if adds_up || extra < 0.005 {
            ""
        } else {
            "about "
        },
        some_amount(extra)
    )
}

/// Where the extra cost went. A cost is a length plus what mud adds, so it is one of those or both.
#[derive(Clone, Copy, Default)]
struct Excess {
    detour: Option<f64>,
    mud: Option<f64>,
}

impl Excess {
    fn new(extra: f64, detour: f64) -> Self {
        let [detour, mud] =
            [detour, extra - detour].map(|part| Some(part).filter(|&part| part > 1e-6));
        Self { detour, mud }
    }

    /// What in this search let it overpay, once that is known.
    fn cause(&self, lane: &Lane) -> Option<String> {
        if lane.is_user_trace() {
            return Some("it went where its picks led".into());
        }
        let weakness = lane.contestant().algorithm.describe().weakness;
        match (
            weakness,
            lane.diagnosis().and_then(|found| found.cause.clone()),
        ) {
            // It is blind to mud and its heuristic overestimates. Each answers for its own part.
            (Some(weakness), Some(_)) if self.detour.is_none() => Some(weakness.into()),
            (Some(weakness), Some(why)) if self.mud.is_some() => {
                Some(format!("{weakness}, and {why}"))
            }
            (weakness, why) => why.or(weakness.map(String::from)),
        }
    }

    fn evidence(&self, path: Crossing, best: Crossing) -> String {
        let crossed = format!("crossed {}", counted(path.mud_cells, "mud cell"));
        let mud = self.mud.map(|mud| match best.mud_cells {
            0 => crossed,
            fewer if fewer < path.mud_cells => {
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
