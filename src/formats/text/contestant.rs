//! A search and its settings on one line, as in `astar heuristic=octile weight=1.5`.

use std::fmt;
use std::str::FromStr;

use crate::engine::{Algorithm, Contestant, Weight};
use crate::formats::error::quoted;
use crate::formats::lines::decimal;
use crate::formats::{Error, ErrorKind};

/// As in a `panel` line of maze text. Settings that have their default are left out.
impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plain = Self::from(self.algorithm);
        let mut words = self.algorithm.to_string();
        if self.heuristic != plain.heuristic {
            words += &format!(" heuristic={}", self.heuristic);
        }
        if self.weight != plain.weight {
            words += &format!(" weight={:.2}", self.weight.get());
        }
        if self.ties != plain.ties {
            words += &format!(" ties={}", self.ties);
        }
        f.pad(&words)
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
        let text = text.to_ascii_lowercase().replace("a*", "astar");
        let (settings, name): (Vec<_>, Vec<_>) =
            text.split_whitespace().partition(|it| it.contains('='));
        let mut contestant = Self::from(name.join(" ").parse::<Algorithm>()?);
        for setting in settings {
            let refuse = |why| Error::new(ErrorKind::Setting, format!("{} {why}", quoted(setting)));
            match setting.split_once('=') {
                Some(("heuristic", name)) => contestant.heuristic = name.parse()?,
                Some(("ties", name)) => contestant.ties = name.parse()?,
                Some(("weight", number)) => {
                    let weight = decimal(number).and_then(Weight::new);
                    contestant.weight =
                        weight.ok_or_else(|| refuse("needs a number from 0 to 5"))?;
                }
                _ => return Err(refuse("is no setting")),
            }
        }
        Ok(contestant)
    }
}
