//! A text that is half read. `source.rs` holds what the readers found, and `maze/` and `graph.rs` make a
//! problem of that under a person's answers.

mod graph;
mod kind;
mod marks;
mod maze;
mod source;

use std::sync::Arc;

pub use graph::GraphDraft;
pub use maze::MazeDraft;

use super::grids::Grids;
use super::table::Cut;
use crate::engine::SpaceKind;
use crate::formats::error::quoted;
use crate::formats::own::header;
use crate::formats::{Answers, Error, ErrorKind, Opened, Question, Rules, Table, Topic};
use source::Source;

/// A maze or a graph that is half read. It opens once it has no [`questions`](Self::questions).
///
/// ```
/// use pathrace::formats::{self, Answers, Content, Rules};
///
/// let mut answers = Answers::default();
/// let Content::Draft(draft) = formats::read(b"S Elm 4\nElm G 2", &Rules::default(), &answers)? else {
///     panic!("this is no text of Pathrace's own");
/// };
/// assert!(draft.open().is_err());
/// answers.two_way = Some(true);
/// assert!(draft.answered(answers)?.open().is_ok());
/// # Ok::<(), formats::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Draft {
    source: Arc<Source>,
    answers: Answers,
    reading: Reading,
    /// Which of its choices is read.
    chosen: usize,
    questions: Vec<Question>,
}

#[derive(Clone, Debug)]
enum Reading {
    Maze(Box<MazeDraft>),
    Graph(GraphDraft),
}

impl Draft {
    pub(in crate::formats) fn of_text(
        text: &str,
        current: &Rules,
        answers: &Answers,
    ) -> Result<Self, Error> {
        Self::new(&Source::of_text(text, current)?.into(), answers.clone())
    }

    pub(super) fn of_picture(
        table: Table,
        has_red_start: bool,
        rules: &Rules,
        notices: Vec<String>,
    ) -> Result<Self, Error> {
        let empty = Source::empty(rules);
        let grids = Grids {
            notices,
            has_red_start,
            fault: None,
            ..(*empty.grids).clone()
        };
        Self::new(
            &Source {
                picture: Some(table),
                grids: grids.into(),
                ..empty
            }
            .into(),
            Answers::default(),
        )
    }

    /// The same text under other answers. Fails if it cannot be read so.
    pub fn answered(&self, answers: Answers) -> Result<Self, Error> {
        Self::new(&self.source, answers)
    }

    fn new(source: &Arc<Source>, answers: Answers) -> Result<Self, Error> {
        let (kind, rival) = match answers.implied_kind() {
            Some(kind) => (kind, None),
            None => kind::likeliest(source, answers.nth.is_some())?,
        };
        let mut draft = match kind {
            SpaceKind::Graph => Self::of_graph(source, answers)?,
            _ => Self::of_maze(source, answers)?,
        };
        let cause = "it could be read as a maze or as a graph";
        draft
            .questions
            .splice(..0, rival.map(|_| Question::new(Topic::Kind, None, cause)));
        draft.questions.extend(draft.left_over());
        draft
            .questions
            .retain(|question| !draft.answers.settles(question.topic));
        // The symbols of our own text are fixed, so a doubt about them means a mistake.
        let is_mistake = |question: &&Question| {
            draft.is_versioned() && matches!(question.topic, Topic::Legend | Topic::Crop)
        };
        draft
            .questions
            .iter()
            .find(is_mistake)
            .map(|question| question.error.clone())
            .map_or(Ok(draft), Err)
    }

    fn of_maze(source: &Arc<Source>, answers: Answers) -> Result<Self, Error> {
        let (grids, mut questions) = (&source.grids, Vec::new());
        let chosen = answers.nth.unwrap_or(grids.rivals[0]);
        let sheet = grids.sheets.get(chosen);
        let table = match (&source.picture, sheet) {
            (Some(table), _) if !answers.cuts() => (table.clone(), Cut::default()),
            (Some(_), _) => {
                return Err(Error::new(
                    ErrorKind::Setting,
                    "a picture is cut and cropped in the page",
                ));
            }
            (_, Some(sheet)) => maze::table_of(sheet, &answers, &mut questions)?,
            (_, None) => {
                return Err(grids
                    .fault
                    .clone()
                    .unwrap_or_else(|| no_such(chosen, &choices(source, true))));
            }
        };
        if let (Some(error), None) = (&grids.fault, answers.nth) {
            questions.insert(
                0,
                Question {
                    topic: Topic::Which,
                    error: error.clone(),
                },
            );
        }
        questions.extend(several(
            grids.rivals.len(),
            "grids",
            sheet.map_or("", |sheet| &sheet.name),
        ));
        let maze = MazeDraft::new(grids, sheet, table, &answers, &mut questions)?;
        Ok(Self {
            source: source.clone(),
            answers,
            reading: Reading::Maze(maze.into()),
            chosen,
            questions,
        })
    }

    fn of_graph(source: &Arc<Source>, answers: Answers) -> Result<Self, Error> {
        let chosen = answers.nth.unwrap_or(0);
        let found = source
            .graphs
            .get(chosen)
            .ok_or_else(|| match source.graphs.is_empty() {
                true => Error::new(
                    ErrorKind::NoMaze,
                    "it holds no graph: expected lines such as “S -> A: 2”",
                ),
                false => no_such(chosen, &choices(source, false)),
            })?;
        let mut questions = Vec::from_iter(several(source.graphs.len(), "graphs", &found.title()));
        let graph = GraphDraft::new(found.clone(), &answers, &mut questions)?;
        Ok(Self {
            source: source.clone(),
            answers,
            reading: Reading::Graph(graph),
            chosen,
            questions,
        })
    }

    /// What a person has said so far.
    pub fn answers(&self) -> &Answers {
        &self.answers
    }

    /// What is still open.
    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    /// The maze, if it is read as one.
    pub fn maze(&self) -> Option<&MazeDraft> {
        match &self.reading {
            Reading::Maze(maze) => Some(maze),
            Reading::Graph(_) => None,
        }
    }

    /// The graph, if it is read as one.
    pub fn graph(&self) -> Option<&GraphDraft> {
        match &self.reading {
            Reading::Graph(graph) => Some(graph),
            Reading::Maze(_) => None,
        }
    }

    /// The name and the size of each grid in the text, or of each graph, and which of them is read.
    pub fn choices(&self) -> (Vec<String>, usize) {
        (choices(&self.source, self.maze().is_some()), self.chosen)
    }

    /// Whether it is Pathrace's own versioned text.
    pub fn is_versioned(&self) -> bool {
        header::is_versioned(&self.source.text)
    }

    /// Fails with the first question, if there is one.
    pub fn open(&self) -> Result<Opened, Error> {
        self.questions
            .first()
            .map_or_else(|| self.preview(), |question| Err(question.error.clone()))
    }

    /// The maze or the graph as it stands, with guesses for what is still open.
    pub fn preview(&self) -> Result<Opened, Error> {
        match &self.reading {
            Reading::Maze(maze) => maze.open(),
            Reading::Graph(graph) => graph.open(),
        }
    }

    /// How it is read, in words.
    pub fn reading(&self) -> String {
        match &self.reading {
            Reading::Maze(maze) => maze.reading(),
            Reading::Graph(graph) => graph.reading(),
        }
    }

    /// The rules that were current when it was read.
    pub(super) fn chosen_rules(&self) -> &Rules {
        &self.source.rules
    }
}

fn several(count: usize, things: &str, name: &str) -> Option<Question> {
    let cause = format!(
        "it holds {count} {things}, and the first guess is {}",
        quoted(name)
    );
    (count > 1).then(|| Question::new(Topic::Which, None, cause))
}

fn choices(source: &Source, of_mazes: bool) -> Vec<String> {
    let grids = source
        .grids
        .sheets
        .iter()
        .map(|sheet| format!("{} ({}×{})", sheet.name, sheet.size().1, sheet.size().0));
    let graphs = source
        .graphs
        .iter()
        .map(|found| format!("{} ({} edges)", found.title(), found.listing.edges.len()));
    if of_mazes {
        grids.collect()
    } else {
        graphs.collect()
    }
}

fn no_such(nth: usize, choices: &[String]) -> Error {
    let listed: Vec<String> = choices
        .iter()
        .zip(1..)
        .map(|(name, nth)| format!("{nth} is {name}"))
        .collect();
    Error::new(
        ErrorKind::Setting,
        format!(
            "it has no number {}: {}",
            nth.wrapping_add(1),
            listed.join(", ")
        ),
    )
}
