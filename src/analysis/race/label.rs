//! What a search is called: in sentences, tables, plots, pictures and files alike.

use pathrace::engine::{Contestant, Course, GoalTest, Setting, Ties, Visited};
use pathrace::formats::Rules;

/// Each panel's search with its settings, as in `A* (weight 3)`. Twins get their panel's number.
pub fn labels(rules: &Rules) -> [String; 4] {
    let plain = rules.panels.map(|contestant| {
        let name = contestant.algorithm.describe().short_title;
        match settings(contestant, rules.course).join(", ") {
            none if none.is_empty() => name.into(),
            settings => format!("{name} ({settings})"),
        }
    });
    std::array::from_fn(|panel| {
        let is_twin = |&other: &usize| plain[other] == plain[panel];
        match rules.racing().filter(is_twin).count() {
            0 | 1 => plain[panel].clone(),
            _ => format!("{} #{}", plain[panel], panel + 1),
        }
    })
}

/// Labels leave the course out, so whatever shows them on their own adds this.
pub fn course(course: Course) -> Option<String> {
    (course != Course::default()).then(|| format!("as in {}", course.title()))
}

/// A label with its course, for a file.
pub fn in_full(label: &str, of: Course) -> String {
    course(of).map_or(label.into(), |course| format!("{label} {course}"))
}

/// The settings that a contestant uses and that are not its course's.
pub fn settings(contestant: Contestant, course: Course) -> Vec<String> {
    let usual = in_brief(course.adapt(contestant.algorithm.on(contestant.space)));
    let own = in_brief(contestant.in_effect()).into_iter();
    // A limit or a width means nothing unless it is said, whatever its value.
    let numbers = [
        (Setting::Limit, "limit", contestant.limit),
        (Setting::Width, "width", contestant.width),
    ];
    let numbers = numbers
        .into_iter()
        .filter(|number| contestant.algorithm.takes(number.0));
    let numbers = numbers.map(|(_, name, value)| format!("{name} {value}"));
    numbers
        .chain(own.filter(|setting| !usual.contains(setting)))
        .collect()
}

fn in_brief(search: Contestant) -> [String; 9] {
    let ties = match search.ties {
        Ties::LowerH if search.algorithm.takes(Setting::Weight) => "ties by lower h",
        Ties::LastQueued => "LIFO ties",
        Ties::RowColumn => "ties by row",
        Ties::ColumnRow => "ties by column",
        Ties::Alphabetical => "alphabetical ties",
        _ => "FIFO ties",
    };
    let goal = match search.goal {
        GoalTest::Uncounted => "goal uncounted",
        GoalTest::Queued => "early goal test",
        _ => "goal counted",
    };
    [
        search.heuristic.title().into(),
        format!("weight {}", search.weight.get()),
        search.order_label(),
        ties.into(),
        format!("stack {}", search.stack),
        goal.into(),
        if search.reopen { "reopens" } else { "" }.into(),
        if search.backtracks { "backtracks" } else { "" }.into(),
        match search.visited {
            Visited::None => "tree search",
            Visited::Path => "path checking",
            _ => "graph search",
        }
        .into(),
    ]
}
