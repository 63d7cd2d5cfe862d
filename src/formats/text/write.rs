use std::fmt::{self, Write};

use crate::engine::{
    Contestant, Course, Ground, Heuristic, Maze, Movement, Problem, SpaceKind, Ties, Visited,
};
use crate::formats::{About, AnySetup, Moment, Named, Rules, Setup};

/// The setup as maze text. Reading it gives the same setup, with its words [tidied](About::tidy).
pub fn write(setup: &Setup) -> String {
    write_any(&setup.clone().into())
}

/// The same for a maze or a graph.
pub fn write_any(setup: &AnySetup) -> String {
    let AnySetup {
        problem,
        rules,
        about,
        moment,
    } = setup;
    let (space, rules) = (problem.kind(), &rules.on(problem.kind()));
    let mut text = String::new();
    let mut set = |key: &str, value: &str| {
        text.push_str(format!("{key}: {value}").trim_end());
        text.push('\n');
    };

    set("pathrace", oldest_version(problem, rules));
    for (key, words) in [
        ("title", &about.title),
        ("question", &about.question),
        ("note", &about.note),
    ] {
        About::tidy(words).lines().for_each(|line| set(key, line));
    }
    if space == SpaceKind::Maze {
        set("moves", rules.movement.with_unit_diagonals(false).name());
    }
    if rules.movement.has_unit_diagonals() {
        set("diagonal", "1");
    }
    let mut defaults = Rules::default().on(space);
    if rules.course != defaults.course {
        set("course", rules.course.name());
        defaults.set_course(rules.course);
    }
    if rules.mud != defaults.mud {
        set("mud", &symbol(rules.mud).to_string());
    }
    for (panel, &contestant) in rules.panels.iter().enumerate() {
        let key = format!("panel {}", panel + 1);
        if rules.left_out[panel] {
            set(&key, "none");
        } else if contestant != defaults.panels[panel] {
            set(&key, &rules.course.spell(contestant));
        }
    }
    match moment {
        Moment::Tick(0) => {}
        Moment::Tick(tick) => set("tick", &tick.to_string()),
        Moment::End => set("tick", "end"),
    }
    match problem {
        Problem::Maze(maze) => text + &maze.to_string(),
        Problem::Graph(graph) => text + &graph.to_string(),
    }
}

fn oldest_version(problem: &Problem, rules: &Rules) -> &'static str {
    let has_formulas = |maze: &Maze| {
        Heuristic::OWN
            .into_iter()
            .any(|own| maze.formula(own).is_some())
    };
    let is_new = |panel: &Contestant| {
        panel.visited != Visited::All || panel.heuristic.own_number().is_some()
    };
    if problem.maze().is_none_or(has_formulas) || rules.panels.iter().any(is_new) {
        "3"
    } else if fits_version_1(rules) {
        "1"
    } else {
        "2"
    }
}

/// Whether a page that knows only version 1 would show the same numbers.
fn fits_version_1(rules: &Rules) -> bool {
    let is_known = |panel: &Contestant| {
        let mut known = Course::Pathrace.adapt(panel.algorithm);
        (known.heuristic, known.weight, known.ties) = (panel.heuristic, panel.weight, panel.ties);
        *panel == known
            && !panel.algorithm.deepens()
            && matches!(panel.ties, Ties::LowerH | Ties::FirstQueued)
    };
    matches!(
        rules.movement,
        Movement::Four | Movement::Eight | Movement::EightCutting
    ) && rules.course == Course::Pathrace
        && rules.left_out == [false; 4]
        && rules.panels.iter().all(is_known)
}

/// The formulas and the grid of maze text, with a line break after each row.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (own, formula) in Heuristic::OWN
            .into_iter()
            .filter_map(|own| Some((own, self.formula(own)?)))
        {
            // A formula that an edit has pushed out of range is written as it now counts, so that the file opens.
            match self.check_formula(formula) {
                Ok(()) => writeln!(f, "{own}: {formula}")?,
                Err(_) => writeln!(f, "{own}: {}", formula.clamped())?,
            }
        }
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
