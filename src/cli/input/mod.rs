//! Opens a maze or a graph as the page would, with flags for what the page would ask.

mod files;
mod settling;

use std::fmt::Display;
use std::path::Path;

use clap::Args;
use pathrace::engine::{Contestant, Course, FormulaError, Heuristic, Movement, World};
use pathrace::formats::{
    self, Content, Deck, Opened, Picture, Question, Reading, Rules, Setup, graph,
};

use super::{Fallible, warn};
use crate::analysis::arrival::{self, refusal};
use crate::analysis::explain::conventions::change_course;
use crate::analysis::words::capitalised;
use files::read_bytes;
use settling::FORMS;

pub use files::{files_in, is_stdin, read};

const FIXED_SYMBOLS: &str = "This kind of file has fixed symbols, so it takes no legend.";

#[derive(Args)]
#[command(next_help_heading = "The maze or graph, and its rules")]
pub struct MazeFlags {
    /// Whose conventions the searches follow: pathrace, cs50, cs188 or aima
    #[arg(short, long, value_name = "NAME")]
    course: Option<Course>,
    /// The steps that are allowed: 4, 8, 8-cut or 8-any
    #[arg(short, long, visible_alias = "movement", value_name = "RULE")]
    moves: Option<Movement>,
    /// What a diagonal step costs
    #[arg(long, value_name = "COST", value_parser = ["1", "sqrt2"])]
    diagonal: Option<String>,
    /// The heuristic of every search that has one: a name, or on a maze a formula such as 'dx + dy', which
    /// becomes h1
    #[arg(long, value_name = "FORMULA", allow_hyphen_values = true)]
    heuristic: Option<String>,

    /// What symbols mean, as in '0=wall,space=plain': wall, plain, 2 to 9, start or goal
    #[arg(
        short,
        long,
        value_name = "SYMBOL=MEANING,...",
        allow_hyphen_values = true
    )]
    legend: Vec<String>,
    /// Which maze of a deck, or which grid of a file with several, counted from 1
    #[arg(long, value_name = "NUMBER")]
    nth: Option<usize>,
    /// The length of a row, for a maze that is one flat list
    #[arg(long, value_name = "CELLS")]
    width: Option<usize>,
    /// Read cells that are given as two numbers the other way round
    #[arg(long)]
    swap_axes: bool,
    /// Count cells that are given as two numbers from 1
    #[arg(long)]
    from_one: bool,

    /// What the lines of a maze stand for
    #[arg(long, value_name = "FORM", value_parser = FORMS.map(|form| form.0))]
    read_as: Option<String>,
    /// How many rows and columns of a maze's text to leave out
    #[arg(long, value_name = "TOP,BOTTOM,LEFT,RIGHT", value_delimiter = ',')]
    crop: Vec<usize>,
    /// How many rows and columns of a maze's text make one cell, as 1,2 does for walls drawn as ##
    #[arg(long, value_name = "HIGH,WIDE", value_delimiter = ',')]
    cell: Vec<usize>,
    /// The size up to which floor is added to a grid or a list of wall cells
    #[arg(long, value_name = "ROWS,COLUMNS", value_delimiter = ',')]
    size: Vec<usize>,
    /// Which way a graph's edges go, where its text does not say
    #[arg(long, value_name = "WAY", value_parser = ["one-way", "two-way"])]
    edges: Option<String>,

    /// Where the searches start: ROW,COLUMN in a maze, or a node of a graph
    #[arg(long, value_name = "NODE")]
    start: Option<String>,

    /// The goal, in the same way. On a graph, several are given one by one, or with commas
    #[arg(long, value_name = "NODE")]
    goal: Vec<String>,
}

impl MazeFlags {
    /// The maze under the flags' rules, and what the page would say of it. That also goes to stderr.
    pub fn open(&self, path: &Path) -> Fallible<(Setup, String)> {
        let name = match is_stdin(path) {
            true => "standard input".into(),
            false => path.display().to_string(),
        };
        let refuse = |cause: &dyn Display| refusal(Some(&name), cause);
        let bytes = read_bytes(path).map_err(|cause| refuse(&cause))?;
        if Picture::is_encoded(&bytes).unwrap_or(true) {
            return Err(refuse(&"it is a picture of a kind that only the page reads. Open it there, and choose Save maze").into());
        }
        // The flags' rules go in first, so that the notices speak of them, and again, to win over the file's.
        let chosen = self.applied_to(Rules::default());
        let reading = self.read(&bytes, &chosen);
        let (mut deck, mut has_grids) = (Vec::new(), false);
        let mut of_deck = |read: Deck| {
            let mut opened = Opened::from(read.on_show.clone());
            opened.notices.push(arrival::deck_notice(&read, ""));
            deck = read.setups;
            opened
        };
        let mut opened: Opened = match reading.map_err(|cause| refuse(&cause))? {
            Reading::Content(Content::Scenarios(_)) => {
                return Err(refuse(&"it lists routes, and the maze is in their .map").into());
            }
            Reading::Draft(mut draft) => {
                let questions: Vec<String> =
                    draft.questions().iter().map(Question::to_string).collect();
                self.settle(&mut draft, &name)?;
                let mut opened = arrival::of_draft(&draft, &chosen)
                    .map_err(|cause| refuse(&cause))?
                    .0;
                opened.notices.extend(questions.into_iter().filter(|_| {
                    !self.has_answers() && self.nth.is_none() && !self.has_graph_answers()
                }));
                has_grids = true;
                opened
            }
            Reading::Content(_) if self.has_answers() => return Err(FIXED_SYMBOLS.into()),
            Reading::Content(Content::GraphDraft(mut draft)) => {
                self.settle_graph(&mut draft, &name)?;
                arrival::of_graph(&draft, &chosen).map_err(|cause| refuse(&cause))?
            }
            Reading::Content(_) if self.has_graph_answers() && self.cells().is_none() => {
                return Err(
                    "--start and --goal take ROW,COLUMN in a maze. Names and --edges are for a file that holds one graph.".into(),
                );
            }
            Reading::Content(Content::Setup(opened)) => *opened,
            Reading::Content(Content::Map(map)) => arrival::of_map(map, &chosen, chosen.movement),
            Reading::Content(Content::Deck(read)) => of_deck(*read),
            Reading::Content(_) => return Err(refuse(&"it holds no maze").into()),
        };
        if let Some(nth) = self.nth.filter(|_| !has_grids) {
            let picked = deck.into_iter().nth(nth.wrapping_sub(1));
            opened = picked
                .ok_or(format!("{name} is no deck with a maze {nth}."))?
                .into();
        }
        if let (World::Maze(maze), Some([start, goal])) = (
            &mut opened.setup.world,
            self.cells()
                .filter(|_| self.has_graph_answers() && !has_grids),
        ) {
            *maze = maze
                .with_route(start.unwrap_or(maze.start()), goal.unwrap_or(maze.goal()))
                .map_err(|cause| refuse(&cause))?;
        }
        opened.setup.rules = self
            .applied_to(opened.setup.rules)
            .on(opened.setup.world.kind());
        self.give_heuristic(&mut opened.setup)?;
        let notice = opened.notices.join(" ");
        if !notice.is_empty() {
            warn(&notice);
        }
        Ok((opened.setup, notice))
    }

    /// A flag that only a grid takes says that the file is one, and so does a flag that only a graph takes.
    fn read(&self, bytes: &[u8], chosen: &Rules) -> Result<Reading, formats::Error> {
        let of_grid = |draft: formats::Draft| Reading::Draft(draft.into());
        if Picture::is_netpbm(bytes) {
            return Picture::read_netpbm(bytes)?.draft(chosen).map(of_grid);
        }
        let text = encoding_rs::UTF_8.decode(bytes).0;
        let picks_a_grid = self.nth.is_some() || self.read_as.is_some() || !self.crop.is_empty();
        match formats::read_or_offer(&text, chosen) {
            Err(error) if picks_a_grid => formats::read_as_grid(&text, chosen)
                .map(of_grid)
                .or(Err(error)),
            Ok(Reading::Content(Content::GraphDraft(_))) if picks_a_grid => {
                formats::read_as_grid(&text, chosen).map(of_grid)
            }
            reading @ Ok(Reading::Content(_)) => reading,
            reading @ Ok(Reading::Draft(_)) if self.cells().is_some() => reading,
            _ if self.has_graph_answers() => graph::draft(&text, chosen)
                .map(|draft| Reading::Content(Content::GraphDraft(draft.into()))),
            reading => reading,
        }
    }

    /// The heuristic that `--heuristic` stands for, if it was given.
    pub fn heuristic(&self, problem: &World) -> Option<Heuristic> {
        let named = |name: &str| {
            Course::default()
                .read_on(problem.kind(), &format!("astar heuristic={name}"))
                .ok()
                .filter(|_| !name.contains(' '))
        };
        Some(named(self.heuristic.as_ref()?).map_or(Heuristic::H1, |search| search.heuristic))
    }

    fn give_heuristic(
        &self,
        Setup {
            world: problem,
            rules,
            ..
        }: &mut Setup,
    ) -> Fallible<()> {
        let Some((text, heuristic)) = self.heuristic.as_ref().zip(self.heuristic(problem)) else {
            return Ok(());
        };
        let is_name =
            heuristic != Heuristic::H1 || ["h", "h1"].contains(&text.to_lowercase().as_str());
        match problem {
            World::Maze(maze) if !is_name => {
                let at = |error: FormulaError| {
                    format!(
                        "At character {} of the formula, {error}.",
                        text[..error.place().start].chars().count() + 1
                    )
                };
                maze.set_formula(heuristic, Some(text.parse().map_err(at)?))
                    .map_err(|error| format!("{}.", capitalised(&error.to_string())))?;
            }
            World::Graph(_) if !is_name => {
                return Err("On a graph, --heuristic names a table: h1, h2, h3 or h4.".into());
            }
            _ => require(heuristic, problem)?,
        }
        rules
            .panels
            .iter_mut()
            .for_each(|search| search.heuristic = heuristic);
        Ok(())
    }

    /// A search as a flag names it. It has the heuristic of `--heuristic`, unless it names its own.
    pub fn search(
        &self,
        name: &str,
        Setup {
            world: problem,
            rules,
            ..
        }: &Setup,
    ) -> Fallible<Contestant> {
        let mut search = rules.course.read_on(problem.kind(), name)?;
        if !name.contains("heuristic=") {
            search.heuristic = self.heuristic(problem).unwrap_or(search.heuristic);
        }
        require(search.heuristic, problem)?;
        match problem.maze().is_some() || !search.algorithm.describe().jumps {
            true => Ok(search),
            false => {
                Err(format!("{} runs on mazes only.", search.algorithm.describe().title).into())
            }
        }
    }

    fn applied_to(&self, mut rules: Rules) -> Rules {
        if let Some(course) = self.course.filter(|&course| course != rules.course) {
            change_course(&mut rules, course);
        }
        let steps = self.moves.unwrap_or(rules.movement);
        let had_unit = steps.has_unit_diagonals() || rules.movement.has_unit_diagonals();
        let is_unit = self.diagonal.as_ref().map_or(had_unit, |cost| cost == "1");
        rules.movement = steps.with_unit_diagonals(is_unit);
        rules
    }
}

fn require(heuristic: Heuristic, problem: &World) -> Fallible<()> {
    match heuristic.own_number().is_none()
        || problem
            .problem(Movement::Four)
            .own_heuristics()
            .any(|own| own == heuristic)
    {
        true => Ok(()),
        false => Err(format!("The file has no {heuristic}.").into()),
    }
}
