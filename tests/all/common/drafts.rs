//! Texts that are read as far as a draft, or opened.

use std::fs;

use pathrace::engine::SpaceKind;
use pathrace::formats::{self, Answers, Content, Draft, Error, Opened, Rules, Topic};

pub fn read(bytes: impl AsRef<[u8]>) -> Result<Content, Error> {
    formats::read(bytes.as_ref(), &Rules::default(), &Answers::default())
}

/// As the command opens it: a question is an error.
pub fn open(bytes: impl AsRef<[u8]>) -> Result<Opened, Error> {
    match read(bytes)? {
        Content::Setup(opened) => Ok(*opened),
        Content::Draft(draft) => draft.open(),
        other => panic!("{other:?}"),
    }
}

pub fn offer(bytes: impl AsRef<[u8]>) -> Result<Draft, Error> {
    draft_of(bytes.as_ref(), None)
}

/// Reads a text as a maze or a graph, whatever it is more like.
pub fn draft_of(bytes: &[u8], kind: Option<SpaceKind>) -> Result<Draft, Error> {
    let answers = Answers {
        kind,
        ..Answers::default()
    };
    match formats::read(bytes, &Rules::default(), &answers)? {
        Content::Draft(draft) => Ok(*draft),
        other => panic!("{}\n{other:?}", String::from_utf8_lossy(bytes)),
    }
}

/// Adds to a draft's answers. On failure it stays as it was.
pub fn answer(draft: &mut Draft, change: impl FnOnce(&mut Answers)) -> Result<(), Error> {
    let mut answers = draft.answers().clone();
    change(&mut answers);
    draft.answered(answers).map(|answered| *draft = answered)
}

pub fn sample(name: &str) -> String {
    fs::read_to_string(format!("tests/data/doubts/{name}")).unwrap()
}

pub fn is_asked(draft: &Draft) -> bool {
    !draft.questions().is_empty()
}

pub fn topics(draft: &Draft) -> Vec<Topic> {
    draft.questions().iter().map(|it| it.topic).collect()
}
