use std::fmt::{self, Write};

use super::VERSION;
use crate::engine::{Ground, Maze};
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
    if rules.mud != defaults.mud {
        set("mud", &symbol(rules.mud).to_string());
    }
    for (panel, &contestant) in rules.panels.iter().enumerate() {
        if contestant != defaults.panels[panel] {
            set(&format!("panel {}", panel + 1), &contestant.to_string());
        }
    }
    match moment {
        Moment::Tick(0) => {}
        Moment::Tick(tick) => set("tick", &tick.to_string()),
        Moment::End => set("tick", "end"),
    }
    text + &maze.to_string()
}

/// The grid of maze text, with a line break after each row.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A letter in the grid would hide mud or the other endpoint, so such an end becomes a setting.
        let (grid, start, goal) = (self.grid(), self.start(), self.goal());
        let mut letters = Vec::new();
        for (key, letter, cell) in [("start", 'S', start), ("goal", 'G', goal)] {
            if grid.get(cell).is_mud() || letter == 'G' && start == goal {
                writeln!(f, "{key}: {},{}", cell.row, cell.col)?;
            } else {
                letters.push((cell, letter));
            }
        }
        for cell in grid.cells() {
            let letter = letters.iter().find(|(at, _)| *at == cell);
            f.write_char(letter.map_or(symbol(grid.get(cell)), |&(_, letter)| letter))?;
            if usize::from(cell.col) + 1 == grid.cols() {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}

fn symbol(ground: Ground) -> char {
    match ground {
        Ground::WALL => '#',
        Ground::PLAIN => '.',
        mud => char::from(b'0' + mud.cost()),
    }
}
