//! Mazes coming in from files and pasted text, and going out again.

use std::fmt::Display;
use std::sync::Arc;

use pathrace::engine::{Maze, Movement};
use pathrace::formats::movingai::{self, Scenarios};
use pathrace::formats::{self, Content, Moment, Opened, Setup, text};

use super::{Benchmark, Document, Origin};
use crate::model::Model;
use crate::model::messages::Cause;
use crate::model::view::Tab;

/// Something to open. Pasted text has no name.
pub struct File {
    pub name: Option<String>,
    pub bytes: Vec<u8>,
}

/// A maze that has been read, and is not yet on the boards.
struct Arrival {
    document: Document,
    moment: Moment,
    notices: Vec<String>,
}

impl Model {
    /// Opens a maze, a `.scen`, or one of each. If anything is wrong, the maze stays as it is.
    /// Says whether it opened.
    pub fn open(&mut self, files: &[File]) -> bool {
        let opened = self.try_open(files);
        opened
            .map_err(|why| self.messages.complain(Cause::Document, why))
            .is_ok()
    }

    /// Opens text that was pasted or dropped on the page, which is easily done by mistake. So it must
    /// plainly be a maze, and not only readable as one.
    pub fn open_stray_text(&mut self, text: String) {
        let bytes = text.into_bytes();
        let is_short = bytes.len() < 1000;
        match is_short.then(|| formats::read(&bytes, self.rules())) {
            Some(Ok(Content::Maze(opened))) if !is_plainly_a_maze(&opened) => self.messages.note(
                Cause::Run,
                "The pasted text does not look like a maze, so nothing has changed. To open it anyway, use File › Paste a maze.",
            ),
            _ => _ = self.open(&[File { name: None, bytes }]),
        }
    }

    pub fn refuse(&mut self, name: &str, cause: &dyn Display) {
        self.messages
            .complain(Cause::Document, refusal(Some(name), cause));
    }

    fn try_open(&mut self, files: &[File]) -> Result<(), String> {
        let (mut maze, mut routes) = (None, None);
        for file in files {
            let name = file.name.as_deref();
            let is_second =
                match formats::read(&file.bytes, self.rules()).map_err(|it| refusal(name, &it))? {
                    Content::Scenarios(scenarios) => {
                        routes.replace((name, Arc::new(scenarios))).is_some()
                    }
                    Content::Map(map) => maze.replace(self.map_arrival(map, file)).is_some(),
                    Content::Maze(opened) => maze.replace(maze_arrival(*opened, file)).is_some(),
                    _ => return Err(refusal(name, &"it holds no maze")),
                };
            if is_second {
                return Err(refusal(
                    name,
                    &"open one maze at a time, with at most one .scen",
                ));
            }
        }
        match (maze, routes) {
            (Some(maze), routes) => self.open_maze(maze, routes),
            (None, Some((name, scenarios))) => self.open_routes(name, scenarios),
            (None, None) => Ok(()),
        }
    }

    fn map_arrival(&self, map: Maze, file: &File) -> Arrival {
        let mut document = Document {
            rules: *self.rules(),
            is_saved: file.name.is_some(),
            ..Setup::from(map).into()
        };
        document.origin = Origin::Benchmark(Benchmark {
            map_name: file.name.clone(),
            other_ground: movingai::read_water(&String::from_utf8_lossy(&file.bytes)),
            row: 1,
            ..Benchmark::default()
        });
        let mut notices = Vec::new();
        if std::mem::replace(&mut document.rules.movement, Movement::Eight) != Movement::Eight {
            notices.push("Moving AI maps use 8-way movement, so that is now the rule.".into());
        }
        Arrival {
            document,
            moment: Moment::Tick(0),
            notices,
        }
    }

    fn open_maze(
        &mut self,
        arrival: Arrival,
        routes: Option<(Option<&str>, Arc<Scenarios>)>,
    ) -> Result<(), String> {
        let Arrival {
            mut document,
            mut moment,
            mut notices,
        } = arrival;
        let fits = |scenarios: &Scenarios| scenarios.check(document.maze.grid(), None);
        let scenarios = match routes {
            Some((name, scenarios)) => {
                fits(&scenarios).map_err(|error| refusal(name, &error))?;
                Some(scenarios)
            }
            None => self.editor.take_waiting_routes(|it| fits(it).is_ok()),
        };
        if let Some(scenarios) = scenarios {
            notices.extend(document.take_routes(scenarios));
            moment = Moment::Tick(0);
        }
        self.open_document("the opening of a maze", moment, document);
        self.add_notices(&notices);
        Ok(())
    }

    fn open_routes(&mut self, name: Option<&str>, scenarios: Arc<Scenarios>) -> Result<(), String> {
        if let Err(error) = scenarios.check(self.document().maze.grid(), None) {
            self.editor.keep_waiting_routes(scenarios);
            return Err(format!(
                "{} Open that map, and they will be used.",
                refusal(name, &error)
            ));
        }
        let (is_saved, mut doubt) = (self.document().is_saved, None);
        self.edit_and_go("the opening of routes", Some(Moment::Tick(0)), |document| {
            (doubt, document.is_saved) = (document.take_routes(Arc::clone(&scenarios)), is_saved);
        });
        self.viewport.fit();
        if let Some(doubt) = doubt {
            // Their own map may be next.
            self.editor.keep_waiting_routes(scenarios);
            self.add_notices(&[doubt]);
        }
        Ok(())
    }

    pub(in crate::model) fn open_document(
        &mut self,
        name: &'static str,
        moment: Moment,
        document: Document,
    ) {
        self.replace(name, document, moment);
        let about = self.document().about().clone();
        if !about.question.is_empty() || !about.note.is_empty() {
            self.show_tab(Tab::Learn);
            let words = if about.question.is_empty() {
                about.note
            } else {
                about.question
            };
            self.messages
                .say(format!("Opened {}. {words}", about.title));
        }
    }

    /// After whatever the opening itself had to say.
    fn add_notices(&mut self, notices: &[String]) {
        let all = format!("{} {}", self.messages.notice(), notices.join(" "));
        self.messages.note(Cause::Run, all.trim());
    }

    /// The maze as a file, which opens at tick 0.
    pub fn save(&mut self) -> String {
        self.end_step();
        self.editor.mark_saved();
        text::write(&self.document().setup(Moment::Tick(0)))
    }
}

impl Document {
    /// Takes routes of the right size. Gives a notice if they name another map.
    fn take_routes(&mut self, scenarios: Arc<Scenarios>) -> Option<String> {
        let mut benchmark = self.benchmark().cloned().unwrap_or_default();
        let doubt = scenarios
            .check(self.maze.grid(), benchmark.map_name.as_deref())
            .err();
        benchmark.take(scenarios, &mut self.maze);
        self.origin = Origin::Benchmark(benchmark);
        doubt.map(|it| {
            format!(
                "The .scen is used, since the size is right, although {}.",
                it.cause()
            )
        })
    }
}

fn maze_arrival(opened: Opened, file: &File) -> Arrival {
    Arrival {
        moment: opened.setup.moment,
        document: Document {
            is_saved: file.name.is_some(),
            ..opened.setup.into()
        },
        notices: opened.notices,
    }
}

/// `25` and a column of prices read as mazes too, but have no endpoints and no walls.
fn is_plainly_a_maze(opened: &Opened) -> bool {
    let grid = opened.setup.maze.grid();
    let ground = || grid.cells().map(|cell| grid.get(cell));
    let is_drawn = ground().any(|it| it.is_wall()) || !ground().any(|it| it.is_mud());
    opened.has_endpoints || grid.rows().min(grid.cols()) > 1 && is_drawn
}

pub(super) fn refusal(name: Option<&str>, cause: &dyn Display) -> String {
    format!(
        "Could not open {}: {cause}.",
        name.unwrap_or("the pasted text")
    )
}
