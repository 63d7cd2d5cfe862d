//! Numbers as people and programs write them. Each is read whole or not at all.

use super::error::quoted;
use super::{Error, ErrorKind};

const UNITS: [&str; 14] = [
    "km", "kms", "m", "mi", "mile", "miles", "min", "mins", "minutes", "hr", "hrs", "hours", "ms",
    "sec",
];

/// Reads a cost or an `h`, as files and the page's fields give them. `what` names it in the error.
pub fn read_amount(text: &str, what: &str) -> Result<f64, Error> {
    let could_be_thousands = text.split_once(',').is_some_and(|(whole, rest)| {
        whole != "0" && !whole.contains('.') && rest.len() == 3 && !rest.contains('.')
    });
    let why = match number(text) {
        None => "is not a number",
        Some(_) if could_be_thousands => {
            "could be thousands or a decimal. Write it without a comma"
        }
        Some(..0.0) if what == "h" => "is negative, and no path costs less than 0",
        Some(..0.0) => {
            "is negative. These searches count on a path never getting cheaper as it grows"
        }
        Some(amount @ ..=1e6) => return Ok(amount),
        Some(_) => "is over the limit of a million",
    };
    let cause = format!("the {what} {} {why}", quoted(text));
    Err(Error::new(ErrorKind::Malformed, cause))
}

/// Reads `4.`, `1e3`, `2,5`, `−3`, `4.0f` or `1.500,25`.
pub(super) fn number(text: &str) -> Option<f64> {
    let digits = text.trim_start_matches(['-', '−', '+', '.']);
    if !digits.starts_with(|c: char| c.is_ascii_digit()) || text.len() > 60 {
        return None;
    }
    let without_type = text.strip_suffix('f').filter(|rest| rest.contains('.'));
    let text = without_type.unwrap_or(text);
    text.parse().ok().or_else(|| {
        // The last mark is the decimal one. Marks of the other kind must part groups of three.
        let point = text.rfind(['.', ',']).unwrap_or(text.len());
        let (whole, rest) = text.split_at(point);
        let mark = if rest.starts_with(',') { '.' } else { ',' };
        let is_grouped = whole.split(mark).skip(1).all(|group| group.len() == 3);
        let plain = whole.replace(mark, "").replace('−', "-") + &rest.replace(',', ".");
        plain.parse().ok().filter(|_| is_grouped)
    })
}

pub(super) fn is_number(text: &str) -> bool {
    number(text).is_some()
}

/// Whether it could be a cost or an `h`.
pub(super) fn is_amount(text: &str) -> bool {
    is_number(split_unit(text).0) || is_infinity(text)
}

pub(super) fn is_infinity(text: &str) -> bool {
    let name = text.rsplit(['.', '_']).next().unwrap_or(text);
    let names = ["inf", "infinity", "∞"];
    names.iter().any(|word| name.eq_ignore_ascii_case(word))
}

/// The two parts of `75 km`. Where there is no known unit, the second is empty.
pub(super) fn split_unit(text: &str) -> (&str, &str) {
    let (rest, unit) = text.split_at(text.trim_end_matches(char::is_alphabetic).len());
    match UNITS.iter().any(|known| known.eq_ignore_ascii_case(unit))
        && rest.trim_end().ends_with(|c: char| c.is_ascii_digit())
    {
        true => (rest.trim_end(), unit),
        false => (text, ""),
    }
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}
