//! The second general test: one reading survives. It chooses between a maze and a graph, between the ways to
//! read a grid's walls and numbers, and between the statements of a graph's ends.

/// How well a reader's find fits its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Sure,
    Likely,
    Possible,
    /// It could be read so, with symbols that would have to be guessed.
    Doubtful,
    /// It is read so only if someone asks.
    Unlikely,
}

/// The reading with the least evidence against it, and another with as little if that gives a different
/// problem. Of equals, the one that was proposed first is chosen.
pub fn choose<T, Evidence: Ord>(
    readings: Vec<(T, Evidence)>,
    is_same: impl Fn(&T, &T) -> bool,
) -> Option<(T, Option<T>)> {
    let mut readings = readings;
    readings.sort_by(|one, other| one.1.cmp(&other.1));
    let mut readings = readings.into_iter();
    let (best, least) = readings.next()?;
    let rival = readings.find(|(other, evidence)| *evidence == least && !is_same(&best, other));
    Some((best, rival.map(|(rival, _)| rival)))
}
