//! Files, folders and standard input.

use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use pathrace::formats;

use crate::cli::{Fallible, warn};

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// UTF-8, unless a byte-order mark says otherwise.
pub fn read(path: &Path) -> Fallible<String> {
    Ok(encoding_rs::UTF_8.decode(&read_bytes(path)?).0.into_owned())
}

pub(super) fn read_bytes(path: &Path) -> Fallible<Vec<u8>> {
    if is_stdin(path) && io::stdin().is_terminal() {
        warn(
            "Waiting for input. Type or paste it and press Ctrl+D (Ctrl+Z on Windows), or press Ctrl+C and name a file.",
        );
    }
    let source: Box<dyn Read> = match is_stdin(path) {
        true => Box::new(io::stdin()),
        false => Box::new(std::fs::File::open(path)?),
    };
    let mut bytes = Vec::new();
    source
        .take(formats::MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    formats::check_size(bytes.len())?;
    Ok(bytes)
}

/// A file, or the files in a folder and below it, in the order of their names.
pub fn files_in(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = path.read_dir() else {
        return vec![path.into()];
    };
    let is_shown =
        |entry: &std::fs::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    let mut inside: Vec<PathBuf> = entries
        .flatten()
        .filter(is_shown)
        .map(|entry| entry.path())
        .collect();
    // Opening a named pipe would wait for ever, and no device is a submission.
    inside.retain(|path| path.is_file() || path.is_dir() || !path.exists());
    inside.sort();
    inside
        .into_iter()
        .flat_map(|path| {
            if path.is_symlink() {
                vec![path]
            } else {
                files_in(&path)
            }
        })
        .collect()
}
