//! Mazes coming in from files, links and scenarios, and going out again.

use std::rc::Rc;

use pathrace::engine::Movement;
use pathrace::formats::movingai::{Route, Scenarios};
use pathrace::formats::{self, Content, Moment, Setup, link, text};

use super::Model;
use super::view::Tab;
use super::words::amount;

/// Something to open. Pasted text has no name.
pub struct File {
    pub name: Option<String>,
    pub bytes: Vec<u8>,
}

/// Where the maze came from, if that was a benchmark.
#[derive(Clone, Default)]
pub struct Source {
    map_name: Option<String>,
    scenarios: Option<Rc<Scenarios>>,
    /// The row picked last, counted from 1.
    scenario: usize,
}

impl Source {
    pub fn bytes(&self) -> usize {
        self.scenarios
            .as_ref()
            .map_or(0, |it| size_of_val(it.routes()))
    }
}

impl Model {
    /// Opens a maze, a `.scen`, or one of each. If anything is wrong, the maze stays as it is.
    pub fn open(&mut self, files: &[File]) {
        if let Err(error) = self.try_open(files) {
            self.error = error;
        }
    }

    pub fn refuse(&mut self, name: Option<&str>, cause: &dyn std::fmt::Display) {
        self.error = refusal(name, cause);
    }

    fn try_open(&mut self, files: &[File]) -> Result<(), String> {
        let (mut maze, mut routes) = (None, None);
        for File { name, bytes } in files {
            let name = name.as_deref();
            let is_second =
                match formats::read(bytes, self.rules()).map_err(|it| refusal(name, &it))? {
                    Content::Scenarios(scenarios) => routes.replace((name, scenarios)).is_some(),
                    Content::Map(map) => {
                        let mut setup = Setup::from(map);
                        setup.rules = *self.rules();
                        setup.rules.movement = Movement::Eight;
                        let notice = "Moving AI maps use 8-way movement, so that is now the rule.";
                        let switched = self.rules().movement != Movement::Eight;
                        maze.replace((
                            setup,
                            name,
                            if switched {
                                notice.into()
                            } else {
                                String::new()
                            },
                        ))
                        .is_some()
                    }
                    Content::Maze(opened) => maze
                        .replace((opened.setup, None, opened.notices.join(" ")))
                        .is_some(),
                    _ => false,
                };
            if is_second {
                return Err(refusal(
                    name,
                    &"open one maze at a time, with at most one .scen",
                ));
            }
        }

        match (maze, routes) {
            (Some((setup, map_name, notice)), routes) => {
                let fits = |it: &Scenarios| it.check(setup.maze.grid(), map_name);
                let scenarios = match routes {
                    Some((name, it)) => {
                        Some(fits(&it).map(|()| it).map_err(|it| refusal(name, &it))?)
                    }
                    None => self.waiting_routes.take_if(|it| fits(it).is_ok()),
                };
                self.open_with_routes(setup, map_name.map(Into::into), scenarios);
                self.notice = notice;
            }
            (None, Some((name, scenarios))) => {
                let map_name = self.source.map_name.clone();
                if let Err(error) = scenarios.check(self.maze().grid(), map_name.as_deref()) {
                    self.waiting_routes = Some(scenarios);
                    return Err(format!(
                        "{} Open that map, and they will be used.",
                        refusal(name, &error)
                    ));
                }
                let (setup, unsaved) = (self.setup.clone(), self.unsaved);
                self.open_with_routes(setup, map_name, Some(scenarios));
                self.unsaved = unsaved;
            }
            (None, None) => {}
        }
        Ok(())
    }

    /// With scenarios, begins on the first whose ends are free.
    fn open_with_routes(
        &mut self,
        mut setup: Setup,
        map_name: Option<String>,
        scenarios: Option<Scenarios>,
    ) {
        let routes = scenarios.iter().flat_map(|it| (1..).zip(it.routes()));
        let mut usable = routes
            .filter_map(|(row, it)| Some((row, setup.maze.with_route(it.start, it.goal).ok()?)));
        let mut scenario = 1;
        if let Some((row, maze)) = usable.next() {
            (scenario, setup.maze, setup.moment) = (row, maze, Moment::Tick(0));
        }
        let scenarios = scenarios.map(Rc::new);
        self.open_setup(
            setup,
            Source {
                map_name,
                scenarios,
                scenario,
            },
        );
    }

    pub(super) fn open_setup(&mut self, setup: Setup, source: Source) {
        self.replace(setup, source, true);
        self.unsaved = false;
        if !self.about().question.is_empty() || !self.about().note.is_empty() {
            self.show_tab(Tab::Learn);
        }
    }

    /// Opens the code in the page's own address.
    pub fn open_link(&mut self, code: &str) {
        match link::read(code) {
            Ok(setup) => self.open_setup(setup, Source::default()),
            Err(error) => self.refuse(Some("the link"), &error),
        }
    }

    /// The app as it opens at an address with this fragment. There is nothing to undo yet.
    pub fn at_address(fragment: &str) -> Self {
        let mut model = Self::default();
        if !fragment.is_empty() {
            model.open_link(fragment);
            model.history.undo.clear();
        }
        model
    }

    /// None where the maze is too big for a link.
    pub fn link(&self) -> Option<String> {
        link::write(&self.setup)
    }

    /// The maze as a file, which opens at tick 0.
    pub fn save(&mut self) -> String {
        self.unsaved = false;
        let mut setup = self.setup.clone();
        setup.moment = Moment::Tick(0);
        text::write(&setup)
    }

    /// A name for saved files, from the title if there is one.
    pub fn file_stem(&self) -> String {
        let title = self.about().title.to_ascii_lowercase();
        let words = title.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric());
        let words: Vec<&str> = words
            .filter(|word| (1..30).contains(&word.len()))
            .take(6)
            .collect();
        if words.is_empty() {
            "pathrace".into()
        } else {
            words.join("-")
        }
    }

    /// Whether closing the page would lose edits, because the address cannot hold them.
    pub fn would_lose_edits(&self) -> bool {
        self.unsaved && self.maze().grid().area() > link::MAX_CELLS
    }

    /// The routes of the loaded `.scen`, or none.
    pub fn routes(&self) -> &[Route] {
        self.source.scenarios.as_ref().map_or(&[], |it| it.routes())
    }

    pub fn scenario(&self) -> usize {
        self.source.scenario
    }

    /// Goes to a row of the `.scen`, counted from 1.
    pub fn pick_scenario(&mut self, row: usize) {
        let Some(&Route { start, goal, .. }) = self.routes().get(row.wrapping_sub(1)) else {
            self.error = format!(
                "There is no such scenario: they run from 1 to {}.",
                self.routes().len()
            );
            return;
        };
        self.source.scenario = row;
        self.error.clear();
        match self.maze().with_route(start, goal) {
            Ok(_) => {
                self.set_route(start, goal);
                self.seek(0);
            }
            Err(error) => self.error = format!("Scenario {row} has a blocked end: {error}."),
        }
    }

    /// The published length of the picked scenario beside our lowest cost.
    pub fn published_length(&self) -> String {
        let Some(route) = self.routes().get(self.scenario().wrapping_sub(1)) else {
            return String::new();
        };
        let say = |length: Option<f64>| length.map_or("no path".into(), amount);
        let ours = self.race.best().map(|best| best.cost());
        let rest = if (route.start, route.goal) != (self.maze().start(), self.maze().goal()) {
            "the endpoints are elsewhere".into()
        } else if !self.race.is_solved() && ours.is_none() {
            "ours …".into()
        } else if route.agrees_with(ours) {
            format!("ours {} ✓", say(ours))
        } else if self.rules().movement == Movement::Eight {
            format!("ours {} on this ground", say(ours))
        } else {
            format!("ours {} under another movement rule", say(ours))
        };
        format!("published {} · {rest}", say(route.length))
    }
}

fn refusal(name: Option<&str>, cause: &dyn std::fmt::Display) -> String {
    format!(
        "Could not open {}: {cause}.",
        name.unwrap_or("the pasted text")
    )
}
