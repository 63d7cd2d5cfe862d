//! Names and numbers as the page spells them.

use pathrace::engine::{Algorithm, Contestant, Generator, Heuristic, Movement, Promise, Ties};
use pathrace::formats::Rules;

/// Stands where there is no value.
pub const DASH: &str = "–";

/// Rows of text. The first row, and the first field of each row, are headings.
pub type Table = Vec<Vec<String>>;

pub fn row(fields: &[&str]) -> Vec<String> {
    fields.iter().map(|&field| field.into()).collect()
}

/// A number with this many decimals. Done in integers, because formatting floats would add 8 kB to
/// the page.
pub fn fixed(value: f64, decimals: u32) -> String {
    let scale = 10_u64.pow(decimals);
    let scaled = (value.abs() * scale as f64).round() as u64;
    let sign = if value < 0.0 && scaled > 0 { "-" } else { "" };
    match decimals as usize {
        0 => format!("{sign}{scaled}"),
        width => format!("{sign}{}.{:0width$}", scaled / scale, scaled % scale),
    }
}

/// A cost: whole if it is whole, and otherwise to two decimals.
pub fn amount(value: f64) -> String {
    fixed(
        value,
        if (value - value.round()).abs() < 1e-9 {
            0
        } else {
            2
        },
    )
}

/// An amount, or a dash.
pub fn amount_or_dash(value: Option<f64>) -> String {
    value.map_or(DASH.into(), amount)
}

/// A share as a percentage that never rounds something to nothing.
pub fn percent(share: f64) -> String {
    match share * 100.0 {
        it if it <= 0.0 => "0%".into(),
        it if it < 0.005 => "<0.01%".into(),
        it if it < 0.095 => format!("{}%", fixed(it, 2)),
        it if it < 9.95 => format!("{}%", fixed(it, 1)),
        it => format!("{}%", fixed(it, 0)),
    }
}

/// `12,345`.
pub fn count(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", count(thousands), number % 1000),
    }
}

/// `1 step`, `2 steps`.
pub fn counted(number: usize, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        count(number),
        if number == 1 { "" } else { "s" }
    )
}

pub fn ordinal(number: usize) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{}{ending}", count(number))
}

/// `a, b and c`.
pub fn listed(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// One line of CSV. Every field is made by the program, so none can be a formula.
pub fn csv_line(fields: &[String]) -> String {
    let quote = |field: &String| match field.as_str() {
        DASH => String::new(),
        _ if field.contains(',') => format!("\"{field}\""),
        _ => field.clone(),
    };
    fields.iter().map(quote).collect::<Vec<_>>().join(",") + "\r\n"
}

pub fn algorithm(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Jps => "Jump Point Search",
        Algorithm::BidirectionalBfs => "Bidirectional BFS",
        Algorithm::BidirectionalDijkstra => "Bidirectional Dijkstra",
        Algorithm::BidirectionalAStar => "Bidirectional A*",
        other => short_algorithm(other),
    }
}

fn short_algorithm(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Bfs => "BFS",
        Algorithm::Dijkstra => "Dijkstra",
        Algorithm::Greedy => "Greedy",
        Algorithm::Dfs => "DFS",
        Algorithm::Jps => "JPS",
        Algorithm::BidirectionalBfs => "Bi-BFS",
        Algorithm::BidirectionalDijkstra => "Bi-Dijkstra",
        Algorithm::BidirectionalAStar => "Bi-A*",
        _ => "A*",
    }
}

pub fn heuristic(heuristic: Heuristic) -> &'static str {
    match heuristic {
        Heuristic::Manhattan => "Manhattan",
        Heuristic::Octile => "Octile",
        Heuristic::Euclidean => "Euclidean",
        Heuristic::Chebyshev => "Chebyshev",
        _ => "Automatic",
    }
}

pub fn ties(ties: Ties) -> &'static str {
    match ties {
        Ties::FirstQueued => "First queued wins",
        _ => "Lower h wins",
    }
}

pub fn movement(movement: Movement) -> &'static str {
    match movement {
        Movement::Eight => "8-way",
        Movement::EightCutting => "8-way, cutting corners",
        _ => "4-way",
    }
}

pub fn generator(generator: Generator) -> &'static str {
    match generator {
        Generator::Perfect => "Perfect maze",
        Generator::Loops => "Maze with loops",
        Generator::Rooms => "Rooms",
        Generator::Caves => "Caves",
        _ => "Scattered",
    }
}

/// The settings that a contestant uses and that are not the default.
pub fn differences(contestant: Contestant) -> Vec<String> {
    let plain = Contestant::from(contestant.algorithm);
    let mut differences = Vec::new();
    if contestant.algorithm.uses_heuristic() && contestant.heuristic != plain.heuristic {
        differences.push(heuristic(contestant.heuristic).into());
    }
    if contestant.algorithm.uses_weight() && contestant.weight != plain.weight {
        differences.push(format!("weight {}", weight(contestant)));
    }
    if contestant.algorithm.uses_weight() && contestant.ties != plain.ties {
        differences.push("FIFO ties".into());
    }
    differences
}

pub fn weight(contestant: Contestant) -> String {
    let digits = fixed(contestant.weight.get(), 2);
    digits.trim_end_matches('0').trim_end_matches('.').into()
}

/// Whether its settings give up a promise that its algorithm makes by default.
pub fn breaks_promise(contestant: Contestant, movement: Movement) -> bool {
    contestant.promise(movement) != Contestant::from(contestant.algorithm).promise(movement)
}

pub fn promise(contestant: Contestant, movement: Movement) -> String {
    match contestant.promise(movement) {
        Promise::LowestCost => "Promises the cheapest path.".into(),
        Promise::WithinFactor(factor) => format!(
            "The heuristic can overestimate, so the path may cost up to {} times the cheapest.",
            amount((factor * 100.0 - 1e-6).ceil() / 100.0)
        ),
        Promise::FewestSteps => "Promises the fewest steps, whatever they cost.".into(),
        Promise::ShortestLength => {
            "Promises the shortest path, and plans as if mud were plain.".into()
        }
        _ => "Promises a path, not a good one.".into(),
    }
}

/// The shortest name that tells a panel from the other three.
pub fn label(rules: &Rules, panel: usize) -> String {
    let own = rules.panels[panel];
    let name = short_algorithm(own.algorithm);
    let twins = || {
        rules
            .panels
            .iter()
            .filter(|other| other.algorithm == own.algorithm)
    };
    let settings = differences(own);
    if twins().count() == 1 {
        name.into()
    } else if twins()
        .filter(|&&twin| differences(twin) == settings)
        .count()
        > 1
        || settings.len() > 1
    {
        format!("{name} #{}", panel + 1)
    } else if let [setting] = &settings[..] {
        format!("{name} ({})", setting.replace("weight ", "w="))
    } else {
        name.into()
    }
}
