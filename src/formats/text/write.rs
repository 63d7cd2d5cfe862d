use super::VERSION;
use crate::engine::{Contestant, Ground};
use crate::formats::{About, Moment, Named, Rules, Setup};

/// The setup as maze text. Reading it gives the same setup, with its words [tidied](About::tidy).
pub fn write(setup: &Setup) -> String {
    let Setup {
        maze,
        rules,
        about,
        moment,
    } = setup;
    let mut text = String::new();
    let mut set = |key: &str, value: &str| {
        text.push_str(format!("{key}: {value}").trim_end());
        text.push('\n');
    };

    set("pathrace", &VERSION.to_string());
    for (key, words) in [
        ("title", &about.title),
        ("question", &about.question),
        ("note", &about.note),
    ] {
        About::tidy(words).lines().for_each(|line| set(key, line));
    }
    set("moves", rules.movement.name());
    let defaults = Rules::default();
    if rules.mud != defaults.mud && rules.mud.is_mud() {
        set("mud", &rules.mud.cost().to_string());
    }
    for (panel, &contestant) in rules.panels.iter().enumerate() {
        if contestant != defaults.panels[panel] {
            set(&format!("panel {}", panel + 1), &describe(contestant));
        }
    }
    match moment {
        Moment::Tick(0) => {}
        Moment::Tick(tick) => set("tick", &tick.to_string()),
        Moment::End => set("tick", "end"),
    }

    // A letter in the grid would hide mud or the other endpoint, so such an end becomes a setting.
    let (grid, start, goal) = (maze.grid(), maze.start(), maze.goal());
    let mut letters = Vec::new();
    for (key, letter, cell) in [("start", 'S', start), ("goal", 'G', goal)] {
        if grid.get(cell).is_mud() || letter == 'G' && start == goal {
            set(key, &format!("{},{}", cell.row, cell.col));
        } else {
            letters.push((cell, letter));
        }
    }
    for cell in grid.cells() {
        let letter = letters.iter().find(|(at, _)| *at == cell);
        text.push(match (letter, grid.get(cell)) {
            (Some(&(_, letter)), _) => letter,
            (_, Ground::WALL) => '#',
            (_, Ground::PLAIN) => '.',
            (_, mud) => char::from(b'0' + mud.cost()),
        });
        if usize::from(cell.col) + 1 == grid.cols() {
            text.push('\n');
        }
    }
    text
}

fn describe(contestant: Contestant) -> String {
    let plain = Contestant::from(contestant.algorithm);
    let mut words = contestant.algorithm.name().to_owned();
    if contestant.heuristic != plain.heuristic {
        words += &format!(" heuristic={}", contestant.heuristic.name());
    }
    if contestant.weight != plain.weight {
        let hundredths = (contestant.weight.get() * 100.0).round() as u32;
        words += &format!(" weight={}.{:02}", hundredths / 100, hundredths % 100);
    }
    if contestant.ties != plain.ties {
        words += &format!(" ties={}", contestant.ties.name());
    }
    words
}
