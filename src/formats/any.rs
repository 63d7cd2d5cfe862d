//! Setups and decks that may hold a graph. [`Setup`] and [`Deck`] hold only mazes.

use super::{About, Content, Deck, Error, ErrorKind, Moment, Opened, Rules, Setup};
use crate::engine::World;

/// A [`Setup`] for a maze or a graph. Make one with `World::into` and change what you need.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnySetup {
    /// What is searched.
    pub problem: World,
    /// Who races, and how.
    pub rules: Rules,
    /// The title, the question and the note.
    pub about: About,
    /// How far the race has been played.
    pub moment: Moment,
}

/// An [`AnySetup`] that was read, and what the reader had to decide.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnyOpened {
    /// What was read.
    pub setup: AnySetup,
    /// Sentences to show the user, such as which nodes have no `h`.
    pub notices: Vec<String>,
}

/// A [`Deck`] of mazes and graphs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnyDeck {
    /// Its mazes and graphs, in order.
    pub setups: Vec<AnySetup>,
    /// The one to show: the first, unless a link says otherwise.
    pub on_show: AnySetup,
    /// Which of them that is, or was before it was changed.
    pub place: Option<usize>,
    /// Sentences to show the user.
    pub notices: Vec<String>,
}

impl From<World> for AnySetup {
    fn from(problem: World) -> Self {
        Self {
            rules: Rules::default().on(problem.kind()),
            problem,
            about: About::default(),
            moment: Moment::Tick(0),
        }
    }
}

impl From<Setup> for AnySetup {
    fn from(
        Setup {
            maze,
            rules,
            about,
            moment,
        }: Setup,
    ) -> Self {
        Self {
            problem: maze.into(),
            rules,
            about,
            moment,
        }
    }
}

/// Fails for a graph.
impl TryFrom<AnySetup> for Setup {
    type Error = Error;

    fn try_from(
        AnySetup {
            problem,
            rules,
            about,
            moment,
        }: AnySetup,
    ) -> Result<Self, Error> {
        match problem {
            World::Maze(maze) => Ok(Self {
                maze,
                rules,
                about,
                moment,
            }),
            World::Graph(_) => Err(Error::new(
                ErrorKind::NoMaze,
                "it holds a graph, and not a maze",
            )),
        }
    }
}

impl From<AnySetup> for AnyOpened {
    fn from(setup: AnySetup) -> Self {
        Self {
            setup,
            notices: Vec::new(),
        }
    }
}

impl From<Opened> for AnyOpened {
    fn from(Opened { setup, notices, .. }: Opened) -> Self {
        Self {
            setup: setup.into(),
            notices,
        }
    }
}

impl From<Deck> for AnyDeck {
    fn from(
        Deck {
            mazes,
            on_show,
            place,
            notices,
        }: Deck,
    ) -> Self {
        Self {
            setups: mazes.into_iter().map(Into::into).collect(),
            on_show: on_show.into(),
            place,
            notices,
        }
    }
}

/// Fails if it holds a graph.
impl TryFrom<AnyDeck> for Deck {
    type Error = Error;

    fn try_from(
        AnyDeck {
            setups,
            on_show,
            place,
            notices,
        }: AnyDeck,
    ) -> Result<Self, Error> {
        let mazes = setups.into_iter().map(Setup::try_from);
        Ok(Self {
            mazes: mazes.collect::<Result<_, _>>()?,
            on_show: on_show.try_into()?,
            place,
            notices,
        })
    }
}

impl AnyDeck {
    /// The narrowest kind of content that holds it. A link to one maze or graph has no setups.
    pub(super) fn into_content(self) -> Content {
        match (Deck::try_from(self.clone()), self.setups.is_empty()) {
            (Ok(deck), true) => Content::Maze(Box::new(deck.on_show.into())),
            (Ok(deck), false) => Content::Deck(Box::new(deck)),
            (Err(_), true) => Content::Graph(Box::new(self.on_show.into())),
            (Err(_), false) => Content::AnyDeck(Box::new(self)),
        }
    }
}

pub(super) fn widened(mazes: &[Setup]) -> Vec<AnySetup> {
    mazes.iter().cloned().map(Into::into).collect()
}
