//! Mazes coming in from files and pasted text, and going out again.

use std::fmt::Display;
use std::sync::Arc;

use pathrace::engine::{Course, Maze, Movement};
use pathrace::formats::movingai::{self, Scenarios};
use pathrace::formats::{
    self, Content, Draft, Meaning, Moment, Opened, Picture, Reading, Rules, Setup, text,
};

use super::draft::Pending;
use super::{Benchmark, Document, Origin};
use crate::model::Model;
use crate::model::messages::{Cause, Offers};
use crate::model::view::Tab;
use crate::model::words::listed;

/// Text to open. Pasted text has no name.
pub struct File {
    pub name: Option<String>,
    pub text: String,
}

/// A file that has been read, and is not yet open. For a big one, each half is work enough for a task.
pub struct ReadFile {
    name: Option<String>,
    holds: Result<Holding, String>,
}

enum Holding {
    Maze(Found),
    Routes(Arc<Scenarios>),
}

/// What was read from one file that holds a maze.
enum Found {
    Ready(Box<Arrival>),
    Draft(Box<Pending>),
    /// With whether it came from a file.
    Deck(Box<formats::Deck>, bool),
}

/// A maze that has been read, and is not yet on the boards.
struct Arrival {
    document: Document,
    moment: Moment,
    notices: Vec<String>,
}

/// A `.scen`, with its file's name.
pub(super) type Routes = (Option<String>, Arc<Scenarios>);

impl Model {
    /// Opens a maze, a `.scen`, or one of each, or asks what the maze's symbols mean. If anything is
    /// wrong, the maze stays as it is. Says whether all went well.
    pub fn open(&mut self, files: &[File]) -> bool {
        self.open_read(files.iter().map(|file| self.read(file)).collect())
    }

    /// The first half of [`Self::open`], which changes nothing.
    pub fn read(&self, file: &File) -> ReadFile {
        let name = file.name.as_deref();
        let holds = formats::read_or_draft(&file.text, self.chosen_rules())
            .map_err(|error| refusal(name, &error))
            .and_then(|reading| self.holding(reading, file));
        ReadFile {
            name: file.name.clone(),
            holds,
        }
    }

    /// The second half.
    pub fn open_read(&mut self, files: Vec<ReadFile>) -> bool {
        let opened = self.try_open(files, false);
        self.report(opened)
    }

    /// Opens text that was pasted or dropped on the page, which is easily done by mistake. So it must
    /// plainly be a maze, and not only readable as one.
    pub fn open_stray_text(&mut self, text: String) {
        let opened = self.try_open(vec![self.read(&File { name: None, text })], true);
        self.report(opened);
    }

    /// Asks about a picture.
    pub fn open_picture(&mut self, name: &str, picture: Picture) {
        match Pending::of_picture(name, picture, self.chosen_rules()) {
            Ok(pending) => self.drafts.ask(pending),
            Err(error) => self.refuse(name, &error),
        }
    }

    pub fn refuse(&mut self, name: &str, cause: &dyn Display) {
        self.report(Err(refusal(Some(name), cause)));
    }

    pub(super) fn report(&mut self, outcome: Result<(), String>) -> bool {
        outcome
            .map_err(|why| self.messages.complain(Cause::Document, why))
            .is_ok()
    }

    /// What a file that says nothing of rules is raced under.
    fn chosen_rules(&self) -> &Rules {
        &self.document().chosen_rules
    }

    fn holding(&self, reading: Reading, file: &File) -> Result<Holding, String> {
        let name = file.name.as_deref();
        Ok(Holding::Maze(match reading {
            Reading::Draft(draft) => Found::Draft(Pending::of_text(name, *draft).into()),
            Reading::Content(Content::Map(map)) => Found::Ready(self.map_arrival(map, file).into()),
            Reading::Content(Content::Maze(it)) => Found::Ready(Arrival::new(*it, name).into()),
            Reading::Content(Content::Deck(deck)) => Found::Deck(deck, name.is_some()),
            Reading::Content(Content::Scenarios(it)) => return Ok(Holding::Routes(it.into())),
            Reading::Content(_) => return Err(refusal(name, &"it holds no maze")),
        }))
    }

    fn try_open(&mut self, files: Vec<ReadFile>, is_stray: bool) -> Result<(), String> {
        let (mut maze, mut routes) = (None, None);
        for ReadFile { name, holds } in files {
            let is_second = match holds? {
                Holding::Maze(found) => maze.replace(found).is_some(),
                Holding::Routes(it) => routes.replace((name.clone(), it)).is_some(),
            };
            if is_second {
                return Err(refusal(
                    name.as_deref(),
                    &"open one maze at a time, with at most one .scen",
                ));
            }
        }
        match (maze, routes) {
            (Some(Found::Ready(arrival)), routes) => self.open_maze(*arrival, routes),
            (Some(Found::Deck(deck, is_saved)), _) => {
                self.open_deck(*deck, is_saved);
                Ok(())
            }
            (Some(Found::Draft(pending)), _) if is_stray && !is_plainly_a_maze(pending.draft()) => {
                let notice = "The pasted text does not look like a maze, so nothing has changed. To open it anyway, use File › Paste a maze.";
                self.messages.note(Cause::Run, notice);
                Ok(())
            }
            (Some(Found::Draft(pending)), routes) if pending.draft().doubt().is_some() => {
                self.drafts.ask(pending.with_routes(routes));
                Ok(())
            }
            (Some(Found::Draft(pending)), routes) => self.open_pending(pending.with_routes(routes)),
            (None, Some((name, scenarios))) => self.open_routes(name.as_deref(), scenarios),
            (None, None) => Ok(()),
        }
    }

    /// Opens a draft as it stands, with a notice of how it was read that leads back to its legend.
    pub(super) fn open_pending(&mut self, pending: Pending) -> Result<(), String> {
        let (draft, name) = (pending.draft(), pending.name());
        let mut arrival = Arrival::new(draft.open().map_err(|error| refusal(name, &error))?, name);
        if draft.is_versioned() {
            return self.open_maze(arrival, pending.routes());
        }
        if !arrival.notices.contains(&draft.reading()) {
            arrival.notices.insert(0, draft.reading());
        }
        arrival
            .notices
            .extend(carried_over(self.chosen_rules(), &arrival.document.rules));
        let course = draft
            .course()
            .filter(|&it| it != arrival.document.rules.course);
        let remark = |course: Course| {
            format!(
                "It looks like a maze from {}, whose programs count differently.",
                course.title()
            )
        };
        arrival.notices.extend(course.map(remark));
        self.open_maze(arrival, pending.routes())?;
        self.messages.offer(Offers {
            legend: true,
            course,
        });
        self.drafts.keep(pending);
        Ok(())
    }

    fn map_arrival(&self, map: Maze, file: &File) -> Arrival {
        let mut document = Document {
            rules: *self.chosen_rules(),
            is_saved: file.name.is_some(),
            ..Setup::from(map).into()
        };
        document.origin = Origin::Benchmark(Benchmark {
            map_name: file.name.clone(),
            other_ground: movingai::read_water(&file.text),
            row: 1,
            ..Benchmark::default()
        });
        let mut notices = Vec::new();
        document.rules.movement = Movement::Eight;
        if self.movement() != Movement::Eight {
            notices.push("Moving AI maps use 8-way movement, so that is now the rule.".into());
        }
        Arrival {
            document,
            moment: Moment::Tick(0),
            notices,
        }
    }

    fn open_maze(&mut self, arrival: Arrival, routes: Option<Routes>) -> Result<(), String> {
        let Arrival {
            mut document,
            mut moment,
            mut notices,
        } = arrival;
        let fits = |scenarios: &Scenarios| scenarios.check(document.maze.grid(), None);
        let scenarios = match routes {
            Some((name, scenarios)) => {
                fits(&scenarios).map_err(|error| refusal(name.as_deref(), &error))?;
                Some(scenarios)
            }
            None => self
                .editor
                .take_waiting_routes(|it| document.benchmark().is_some() && fits(it).is_ok()),
        };
        if let Some(scenarios) = scenarios {
            notices.extend(document.take_routes(scenarios));
            moment = Moment::Tick(0);
        }
        self.open_document("the opening of a maze", moment, document);
        self.messages.add_note(Cause::Run, &notices.join(" "));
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
            self.messages.add_note(Cause::Run, &doubt);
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

    /// The maze as a file, which opens at tick 0.
    pub fn save(&mut self) -> String {
        self.end_edit();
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

impl Arrival {
    fn new(opened: Opened, file_name: Option<&str>) -> Self {
        Self {
            moment: opened.setup.moment,
            document: Document {
                is_saved: file_name.is_some(),
                ..opened.setup.into()
            },
            notices: opened.notices,
        }
    }
}

/// Names the user's own rules that a file without any is raced under.
fn carried_over(chosen: &Rules, used: &Rules) -> Option<String> {
    let (mut usual, mut kept) = (Rules::default(), Vec::new());
    if chosen.course != usual.course && used.course == chosen.course {
        kept.push(format!("course ({})", chosen.course.title()));
        usual.set_course(chosen.course);
    }
    if chosen.movement != usual.movement && used.movement == chosen.movement {
        kept.push(format!("movement ({})", chosen.movement.title()));
    }
    let searches = |it: &Rules| (it.panels, it.left_out);
    if searches(chosen) != searches(&usual) && searches(used) == searches(chosen) {
        kept.push("searches".into());
    }
    (!kept.is_empty()).then(|| format!("Your choice of {} stays.", listed(&kept)))
}

/// `25` and a column of prices read as mazes too.
fn is_plainly_a_maze(draft: &Draft) -> bool {
    let (rows, cols) = (draft.table().rows(), draft.table().cols());
    if draft.needs_width() {
        return rows * cols > 2 * draft.table().symbols().len();
    }
    let has = |wanted| draft.legend().iter().any(|(_, meaning)| meaning == wanted);
    let is_all_plain = draft
        .legend()
        .iter()
        .all(|(_, meaning)| meaning == Meaning::PLAIN);
    let is_area = rows > 1
        && cols > 2
        && (has(Meaning::WALL) || draft.doubt().is_some() || is_all_plain && rows * cols > 11);
    let has_ends = || draft.doubt().is_none() && draft.open().is_ok_and(|it| it.has_endpoints);
    draft.is_versioned() || is_area || rows.min(cols) > 3 || has_ends()
}

pub(super) fn refusal(name: Option<&str>, cause: &dyn Display) -> String {
    format!(
        "Could not open {}: {cause}.",
        name.unwrap_or("the pasted text")
    )
}
