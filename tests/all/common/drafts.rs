//! Texts that are read as far as a draft.

use std::fs;

use pathrace::formats::{self, Draft, Error, Reading, Rules};

pub fn offer(text: &str) -> Result<Draft, Error> {
    match formats::read_or_offer(text, &Rules::default())? {
        Reading::Draft(draft) => Ok(*draft),
        other => panic!("{text}\n{other:?}"),
    }
}

pub fn sample(name: &str) -> String {
    fs::read_to_string(format!("tests/data/doubts/{name}")).unwrap()
}

pub fn is_asked(draft: &Draft) -> bool {
    draft.doubt().is_some() || !draft.questions().is_empty()
}
