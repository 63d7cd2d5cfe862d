//! A whole [`Setup`] as a code for the fragment of an address.
//!
//! The code is `pathrace1.` and then, in URL-safe base64, the deflated maze text followed by the
//! CRC-32 of the deflated bytes.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use super::{Error, ErrorKind, Rules, Setup, text};

/// The most cells that a link holds: a maze of 256×256.
pub const MAX_CELLS: usize = 256 * 256;

/// Room for that many cells in the narrowest maze, and for the longest title, question and note.
const MAX_TEXT_BYTES: usize = 256 * 1024;
const NAME: &str = "pathrace";
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// The code for a setup, unless its maze has more than [`MAX_CELLS`] cells.
pub fn write(setup: &Setup) -> Option<String> {
    if setup.maze.grid().area() > MAX_CELLS {
        return None;
    }
    let mut bytes = compress_to_vec(text::write(setup).as_bytes(), 6);
    bytes.extend(CHECKSUM.checksum(&bytes).to_be_bytes());
    Some(format!("{NAME}1.{}", URL_SAFE_NO_PAD.encode(bytes)))
}

/// Reads a code, or a whole address that ends in one. Line breaks that mail has added do no harm.
pub fn read(link: &str) -> Result<Setup, Error> {
    let damaged = || {
        Error::new(
            ErrorKind::Malformed,
            "the link is cut off or damaged. Ask for it again, or for the file",
        )
    };
    let too_big = || {
        Error::new(
            ErrorKind::TooBig,
            "the link holds more than the limit for links, 256×256 cells",
        )
    };
    let (version, code) = find(link).ok_or_else(damaged)?;
    if version != "1" {
        return Err(Error::new(
            ErrorKind::Unsupported,
            "the link is damaged, or comes from a newer Pathrace",
        ));
    }
    // Line breaks may be inside the code, and words may follow it. The checksum tells where it ends.
    let is_in_code =
        |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_' || c.is_whitespace();
    let code = code.split(|c| !is_in_code(c)).next().unwrap_or(code);
    if code.len() > 2 * MAX_TEXT_BYTES {
        return Err(too_big());
    }
    let pieces: Vec<&str> = code.split_whitespace().collect();
    let intact = |count: usize| {
        let mut bytes = URL_SAFE_NO_PAD.decode(pieces[..count].concat()).ok()?;
        let checksum = bytes.split_off(bytes.len().checked_sub(4)?);
        (checksum == CHECKSUM.checksum(&bytes).to_be_bytes()).then_some(bytes)
    };
    let first_word = (1..pieces.len())
        .find(|&nth| pieces[nth].len() < 20)
        .unwrap_or(pieces.len());
    let mut counts = [pieces.len()]
        .into_iter()
        .chain(first_word.saturating_sub(2)..pieces.len().min(first_word + 20));
    let deflated = &counts
        .find_map(intact)
        .filter(|it| !it.is_empty())
        .ok_or_else(damaged)?;
    let maze = decompress_to_vec_with_limit(deflated, MAX_TEXT_BYTES).map_err(|_| too_big())?;
    Ok(text::read(&String::from_utf8_lossy(&maze), &Rules::default())?.setup)
}

pub(super) fn opens(text: &str) -> bool {
    find(text).is_some()
}

/// The text from a code on, where other words come before it.
pub(super) fn quoted_in(text: &str) -> Option<&str> {
    let mut from_name = text
        .match_indices(NAME)
        .take(100)
        .map(|(at, _)| &text[at..]);
    // Too short for a code, it is the name of a file.
    from_name.find(|rest| {
        find(rest).is_some_and(|(_, code)| {
            code.split_whitespace()
                .next()
                .is_some_and(|it| it.len() > 12)
        })
    })
}

/// The version and the rest of the code. It must open the text, or the fragment of an address that
/// does: a maze file may well quote a link in its note.
fn find(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let first_word = text.split(char::is_whitespace).next()?;
    let fragment = first_word.find('#').map_or(0, |hash| hash + 1);
    let (version, code) = text[fragment..].strip_prefix(NAME)?.split_once('.')?;
    version.parse::<u32>().is_ok().then_some((version, code))
}
