//! A search and its settings on one line, as in `astar heuristic=octile weight=1.5`.

use std::fmt;
use std::str::FromStr;

use crate::engine::{Algorithm, Contestant, Course, Heuristic, SpaceKind, Ties, Weight};
use crate::formats::error::quoted;
use crate::formats::number;
use crate::formats::{Error, ErrorKind, names};

/// As in a `panel` line of maze text. Settings that have their default are left out.
impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Course::default().spell(*self))
    }
}

/// As in a `panel` line of maze text.
///
/// ```
/// use pathrace::engine::Contestant;
///
/// let hasty: Contestant = "A* weight=2".parse()?;
/// assert_eq!(hasty.to_string(), "astar weight=2.00");
/// # Ok::<(), pathrace::formats::Error>(())
/// ```
impl FromStr for Contestant {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Course::default().read(text)
    }
}

/// A `panel` line holds only the settings that differ from its course, so the course reads and writes
/// it.
impl Course {
    /// The contestant that a `panel` line of maze text means under this course.
    pub fn read(self, text: &str) -> Result<Contestant, Error> {
        self.read_on(SpaceKind::Maze, text)
    }

    /// The same for either kind of space.
    pub fn read_on(self, space: SpaceKind, text: &str) -> Result<Contestant, Error> {
        let text = text.to_ascii_lowercase().replace("a*", "astar");
        let (settings, name): (Vec<_>, Vec<_>) =
            text.split_whitespace().partition(|word| word.contains('='));
        let mut contestant = self.adapt(name.join(" ").parse::<Algorithm>()?.on(space));
        let on_graph = space == SpaceKind::Graph;
        for setting in settings {
            let refuse = |why| Error::new(ErrorKind::Setting, format!("{} {why}", quoted(setting)));
            match setting.split_once('=') {
                Some(("heuristic", "h" | "h1" | "automatic")) if on_graph => {
                    contestant.heuristic = Heuristic::Automatic
                }
                Some(("heuristic", name)) if on_graph => {
                    contestant.heuristic = names::parse(name, &Heuristic::OWN, |_| Vec::new())?
                }
                Some(("ties", name)) if on_graph => {
                    contestant.ties = names::parse(name, Ties::ON_GRAPHS, |_| Vec::new())?
                }
                Some(("order", name)) if on_graph => contestant.edge_order = name.parse()?,
                Some(("heuristic", name)) => {
                    contestant.heuristic =
                        super::header::own_heuristic(name).map_or_else(|| name.parse(), Ok)?
                }
                Some(("ties", name)) => contestant.ties = name.parse()?,
                Some(("order", initials)) => contestant.order = initials.parse()?,
                Some(("stack", name)) => contestant.stack = name.parse()?,
                Some(("goal", name)) => contestant.goal = name.parse()?,
                Some(("visited", name)) => contestant.visited = name.parse()?,
                Some(("reopen", "yes" | "true")) => contestant.reopen = true,
                Some(("reopen", "no" | "false")) => contestant.reopen = false,
                Some(("backtrack", "yes" | "true")) => contestant.backtracks = true,
                Some(("backtrack", "no" | "false")) => contestant.backtracks = false,
                Some(("limit", steps)) => {
                    contestant.limit = steps
                        .parse()
                        .map_err(|_| refuse("needs a whole number from 0 to 65535"))?
                }
                Some(("width", entries)) => {
                    let width = entries.parse().ok().filter(|&width| width > 0);
                    contestant.width =
                        width.ok_or_else(|| refuse("needs a whole number from 1 to 65535"))?;
                }
                Some(("weight", number)) => {
                    let weight = number::number(number).and_then(Weight::new);
                    contestant.weight =
                        weight.ok_or_else(|| refuse("needs a number from 0 to 5"))?;
                }
                Some(("reopen" | "backtrack", _)) => return Err(refuse("needs yes or no")),
                _ => return Err(refuse("is no setting")),
            }
        }
        Ok(contestant)
    }

    pub(in crate::formats) fn spell(self, contestant: Contestant) -> String {
        let settings = |panel: Contestant| {
            [
                format!(" heuristic={}", panel.heuristic),
                format!(" weight={:.2}", panel.weight.get()),
                match panel.space {
                    SpaceKind::Maze => format!(" order={}", panel.order),
                    SpaceKind::Graph => format!(" order={}", panel.edge_order),
                },
                format!(" ties={}", panel.ties),
                format!(" stack={}", panel.stack),
                format!(" goal={}", panel.goal),
                format!(" reopen={}", if panel.reopen { "yes" } else { "no" }),
                format!(" limit={}", panel.limit),
                format!(" width={}", panel.width),
                format!(" backtrack={}", if panel.backtracks { "yes" } else { "no" }),
                format!(" visited={}", panel.visited),
            ]
        };
        let usual = settings(self.adapt(contestant.algorithm.on(contestant.space)));
        let own = settings(contestant)
            .into_iter()
            .filter(|setting| !usual.contains(setting));
        contestant.algorithm.to_string() + &own.collect::<String>()
    }
}
