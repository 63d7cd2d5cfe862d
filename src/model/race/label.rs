//! What a search is called: in sentences, tables, plots, pictures and files alike.

use pathrace::engine::{Contestant, Ties};
use pathrace::formats::Rules;

/// Each panel's search with its settings, as in `A* (weight 3)`. Twins get their panel's number.
pub fn labels(rules: &Rules) -> [String; 4] {
    let plain = rules.panels.map(|contestant| {
        let name = contestant.algorithm.describe().short_title;
        match settings(contestant).join(", ") {
            none if none.is_empty() => name.into(),
            settings => format!("{name} ({settings})"),
        }
    });
    std::array::from_fn(
        |panel| match plain.iter().filter(|&it| *it == plain[panel]).count() {
            1 => plain[panel].clone(),
            _ => format!("{} #{}", plain[panel], panel + 1),
        },
    )
}

/// The settings that a contestant uses and that are not the default.
pub fn settings(contestant: Contestant) -> Vec<String> {
    let (algorithm, plain) = (contestant.algorithm, Contestant::from(contestant.algorithm));
    let mut settings = Vec::new();
    if algorithm.uses_heuristic() && contestant.heuristic != plain.heuristic {
        settings.push(contestant.heuristic.title().into());
    }
    if algorithm.uses_weight() && contestant.weight != plain.weight {
        settings.push(format!("weight {}", contestant.weight.get()));
    }
    if algorithm.uses_weight() && contestant.ties != plain.ties {
        settings.push(match contestant.ties {
            Ties::FirstQueued => "FIFO ties".into(),
            other => other.title().into(),
        });
    }
    settings
}
