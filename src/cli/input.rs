//! Opens a maze or a graph as the page would, with flags for what the page would ask.

use std::fmt::Display;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use pathrace::engine::{Cell, Contestant, Course, FormulaError, Heuristic, Movement, Problem};
use pathrace::formats::graph::{self, GraphDraft};
use pathrace::formats::{
    self, AnyDeck, AnyOpened, AnySetup, Content, Draft, ErrorKind, Form, Meaning, Picture,
    Question, Reading, Rules,
};

use super::{Fallible, warn};
use crate::analysis::arrival::{self, refusal};
use crate::analysis::audit::own_heuristics;
use crate::analysis::conventions::change_course;
use crate::analysis::words::capitalised;

const FIXED_SYMBOLS: &str = "This kind of file has fixed symbols, so it takes no legend.";

const FORMS: [(&str, Form); 4] = [
    ("grid", Form::Grid),
    ("rooms", Form::Rooms),
    ("open-sides", Form::OpenSides),
    ("walls", Form::WallCells),
];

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
    /// Read endpoints that are given as two numbers the other way round
    #[arg(long)]
    swap_axes: bool,

    /// What the lines of a maze stand for
    #[arg(long, value_name = "FORM", value_parser = FORMS.map(|form| form.0))]
    read_as: Option<String>,
    /// How many rows and columns of a maze's text to leave out
    #[arg(long, value_name = "TOP,BOTTOM,LEFT,RIGHT", value_delimiter = ',')]
    crop: Vec<usize>,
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
    pub fn open(&self, path: &Path) -> Fallible<(AnySetup, String)> {
        let name = match is_stdin(path) {
            true => "standard input".into(),
            false => path.display().to_string(),
        };
        let refuse = |cause: &dyn Display| refusal(Some(&name), cause);
        let bytes = read_bytes(path).map_err(|cause| refuse(&cause))?;
        if Picture::is_encoded(&bytes).unwrap_or(true) {
            return Err(refuse(&"it is a picture of a kind that only the page reads. Open it there, and choose Save maze").into());
        }
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        // The flags' rules go in first, so that the notices speak of them, and again, to win over the file's.
        let chosen = self.applied_to(Rules::default());
        let mut reading = match Picture::is_netpbm(&bytes) {
            true => Picture::read_netpbm(&bytes)
                .and_then(|picture| picture.draft(&chosen))
                .map(|draft| Reading::Draft(draft.into())),
            false => formats::read_or_offer(&text, &chosen),
        };
        let is_grid = matches!(reading, Ok(Reading::Draft(_)));
        // A flag that only a graph takes says that it is one.
        if self.has_graph_answers()
            && !matches!(reading, Ok(Reading::Content(_)))
            && !(is_grid && self.cells().is_some())
        {
            reading = graph::draft(&text, &chosen)
                .map(|draft| Reading::Content(Content::GraphDraft(draft.into())));
        }
        let (mut deck, mut has_grids) = (Vec::new(), false);
        let mut of_deck = |read: AnyDeck| {
            let mut opened = AnyOpened::from(read.on_show.clone());
            opened.notices.push(arrival::deck_notice(&read, ""));
            deck = read.setups;
            opened
        };
        let mut opened: AnyOpened = match reading.map_err(|cause| refuse(&cause))? {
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
                opened.into()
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
            Reading::Content(Content::Maze(opened)) => (*opened).into(),
            Reading::Content(Content::Graph(opened)) => *opened,
            Reading::Content(Content::Map(map)) => {
                arrival::of_map(map, &chosen, chosen.movement).into()
            }
            Reading::Content(Content::Deck(read)) => of_deck((*read).into()),
            Reading::Content(Content::AnyDeck(read)) => of_deck(*read),
            Reading::Content(_) => return Err(refuse(&"it holds no maze").into()),
        };
        if let Some(nth) = self.nth.filter(|_| !has_grids) {
            let picked = deck.into_iter().nth(nth.wrapping_sub(1));
            opened = picked
                .ok_or(format!("{name} is no deck with a maze {nth}."))?
                .into();
        }
        if let (Problem::Maze(maze), Some([start, goal])) = (
            &mut opened.setup.problem,
            self.cells()
                .filter(|_| self.has_graph_answers() && !has_grids),
        ) {
            *maze = maze
                .with_route(start.unwrap_or(maze.start()), goal.unwrap_or(maze.goal()))
                .map_err(|cause| refuse(&cause))?;
        }
        opened.setup.rules = self
            .applied_to(opened.setup.rules)
            .on(opened.setup.problem.kind());
        self.give_heuristic(&mut opened.setup)?;
        let notice = opened.notices.join(" ");
        if !notice.is_empty() {
            warn(&notice);
        }
        Ok((opened.setup, notice))
    }

    /// The heuristic that `--heuristic` stands for, if it was given.
    pub fn heuristic(&self, problem: &Problem) -> Option<Heuristic> {
        let named = |name: &str| {
            Course::default()
                .read_on(problem.kind(), &format!("astar heuristic={name}"))
                .ok()
                .filter(|_| !name.contains(' '))
        };
        Some(named(self.heuristic.as_ref()?).map_or(Heuristic::H1, |search| search.heuristic))
    }

    fn give_heuristic(&self, AnySetup { problem, rules, .. }: &mut AnySetup) -> Fallible<()> {
        let Some((text, heuristic)) = self.heuristic.as_ref().zip(self.heuristic(problem)) else {
            return Ok(());
        };
        let is_name =
            heuristic != Heuristic::H1 || ["h", "h1"].contains(&text.to_lowercase().as_str());
        match problem {
            Problem::Maze(maze) if !is_name => {
                let at = |error: FormulaError| {
                    format!(
                        "At character {} of the formula, {error}.",
                        text[..error.place().start].chars().count() + 1
                    )
                };
                maze.set_formula(heuristic, Some(text.parse().map_err(at)?))
                    .map_err(|error| format!("{}.", capitalised(&error.to_string())))?;
            }
            Problem::Graph(_) if !is_name => {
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
        AnySetup { problem, rules, .. }: &AnySetup,
    ) -> Fallible<Contestant> {
        let mut search = rules.course.read_on(problem.kind(), name)?;
        if !name.contains("heuristic=") {
            search.heuristic = self.heuristic(problem).unwrap_or(search.heuristic);
        }
        require(search.heuristic, problem)?;
        match problem.maze().is_some() || search.algorithm.runs_on_graphs() {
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

    fn has_answers(&self) -> bool {
        !self.legend.is_empty()
            || self.width.is_some()
            || self.swap_axes
            || self.read_as.is_some()
            || !self.crop.is_empty()
    }

    /// The start and the goal, unless a flag names something that is no cell.
    fn cells(&self) -> Option<[Option<Cell>; 2]> {
        let cell = |flag: Option<&String>| match flag {
            None => Some(None),
            Some(flag) => {
                let (row, col) = flag.trim_matches(['(', ')']).split_once(',')?;
                Some(Some(Cell::new(
                    row.trim().parse().ok()?,
                    col.trim().parse().ok()?,
                )))
            }
        };
        Some([cell(self.start.as_ref())?, cell(self.goal.first())?])
            .filter(|_| self.edges.is_none() && self.goal.len() < 2)
    }

    fn has_graph_answers(&self) -> bool {
        self.edges.is_some() || self.start.is_some() || !self.goal.is_empty()
    }

    /// Applies the flags that say how a graph is to be read. Fails if it needs more of them.
    fn settle_graph(&self, draft: &mut GraphDraft, name: &str) -> Fallible<()> {
        let refuse = |cause| refusal(Some(name), &cause);
        if let Some(way) = &self.edges {
            draft.set_two_way(way == "two-way");
        }
        if let Some(start) = &self.start {
            draft.set_start(start).map_err(refuse)?;
        }
        if !self.goal.is_empty() {
            // A name may itself hold a comma.
            let parted = |goal: &String| {
                if draft.names().contains(goal) {
                    '\n'
                } else {
                    ','
                }
            };
            let goals: Vec<&str> = self
                .goal
                .iter()
                .flat_map(|goal| goal.split(parted(goal)).map(str::trim))
                .collect();
            draft.set_goals(&goals).map_err(refuse)?;
        }
        let Some(doubt) = draft.doubt() else {
            return Ok(());
        };
        let flags = [
            (
                draft.has_open_direction(),
                "--edges one-way or --edges two-way",
            ),
            (draft.has_open_start(), "--start NODE"),
            (draft.has_open_goal(), "--goal NODE"),
        ];
        let flags: Vec<&str> = flags
            .into_iter()
            .filter(|flag| flag.0)
            .map(|flag| flag.1)
            .collect();
        Err(format!(
            "Could not open {name} without help: {doubt}. Add {}.",
            flags.join(", and ")
        )
        .into())
    }

    /// Applies the flags that say how a grid is to be read. Fails if it needs them and has none.
    fn settle(&self, draft: &mut Draft, name: &str) -> Fallible<()> {
        let refuse = |cause| refusal(Some(name), &cause);
        if self.has_answers() && draft.is_versioned() {
            return Err(FIXED_SYMBOLS.into());
        }
        if let Some(nth) = self.nth {
            draft
                .choose_grid(nth.wrapping_sub(1))
                .map_err(|_| format!("{name} has no maze {nth}."))?;
        }
        if let Some((_, form)) = FORMS
            .into_iter()
            .find(|form| Some(form.0) == self.read_as.as_deref())
        {
            draft.set_form(form).map_err(refuse)?;
        }
        if !self.crop.is_empty() {
            let crop = self.crop[..]
                .try_into()
                .map_err(|_| "--crop takes four numbers, as in 1,0,1,0.")?;
            draft.set_crop(crop).map_err(refuse)?;
        }
        let [start, goal] = self.cells().unwrap_or_default();
        // A legend says nothing about uneven rows, and endpoints answer only a doubt about endpoints.
        let is_answered = match draft.doubt().map(formats::Error::kind) {
            Some(ErrorKind::Ragged | ErrorKind::NoMaze) if !draft.needs_width() => false,
            Some(ErrorKind::Endpoint) => self.has_answers() || start.or(goal).is_some(),
            Some(_) => !self.legend.is_empty() || self.width.is_some() || self.swap_axes,
            None => !self.legend.is_empty() || !draft.questions().iter().any(Question::is_absurd),
        };
        if !is_answered {
            return Err(question(name, draft).into());
        }
        start.into_iter().for_each(|cell| draft.place_start(cell));
        goal.into_iter().for_each(|cell| draft.place_goal(cell));
        for (symbol, meaning) in meanings(&self.legend.join(","))? {
            let is_the_word = symbol != "space" || draft.legend().get("space").is_some();
            let symbol = if is_the_word { &symbol } else { " " };
            if !draft.legend_mut().set(symbol, meaning) {
                return Err(format!("The maze has no symbol “{symbol}”.").into());
            }
        }
        if self.swap_axes {
            draft.swap_axes();
        }
        if draft.needs_width() {
            let fitted = draft.set_width(self.width.unwrap_or(draft.table().cols()));
            fitted.map_err(|cause| refusal(Some(name), &cause))?;
        }
        Ok(())
    }
}

fn require(heuristic: Heuristic, problem: &Problem) -> Fallible<()> {
    match heuristic.own_number().is_none() || own_heuristics(problem).any(|own| own == heuristic) {
        true => Ok(()),
        false => Err(format!("The file has no {heuristic}.").into()),
    }
}

/// Why a maze cannot open unasked, and the flags that would open it as it was guessed.
fn question(name: &str, draft: &Draft) -> String {
    let entry =
        |(symbol, meaning)| format!("{}={meaning}", if symbol == " " { "space" } else { symbol });
    let legend: Vec<String> = draft.legend().iter().map(entry).collect();
    let mut flags = format!("--legend '{}'", legend.join(",").replace('\'', r"'\''"));
    if draft.needs_width() {
        flags += &format!(" --width {}", draft.table().cols());
    } else if draft
        .doubt()
        .is_some_and(|doubt| matches!(doubt.kind(), ErrorKind::Ragged | ErrorKind::NoMaze))
    {
        let [top, bottom, left, right] = draft.crop();
        flags = format!(
            "--nth {} --crop {top},{bottom},{left},{right} {flags}",
            draft.chosen_grid() + 1
        );
    }
    let axes = if draft.has_open_axes() {
        ", and --swap-axes if its endpoints are the other way round"
    } else {
        ""
    };
    let doubt = draft
        .doubt()
        .map(|doubt| format!(": {doubt}"))
        .unwrap_or_default();
    let questions: String = draft
        .questions()
        .iter()
        .map(|question| format!(" {question}"))
        .collect();
    let graph = if questions.contains("graph") {
        "If it is a graph, add --edges two-way. "
    } else {
        ""
    };
    format!(
        "Could not open {name} without help{doubt}.{questions} {graph}If this guess is right, add {flags}{axes}"
    )
}

/// A symbol may itself be a comma or an equals sign.
fn meanings(list: &str) -> Fallible<Vec<(String, Meaning)>> {
    let (mut all, mut entry) = (Vec::new(), String::new());
    for piece in list.split_inclusive(',') {
        entry += piece;
        if let Some((symbol, meaning)) = entry.rsplit_once('=').filter(|halves| halves.1 != ",") {
            let symbol = Some(symbol.trim_start())
                .filter(|symbol| !symbol.is_empty())
                .unwrap_or(symbol);
            all.push((symbol.to_owned(), meaning.trim_end_matches(',').parse()?));
            entry.clear();
        }
    }
    match entry.is_empty() {
        true => Ok(all),
        false => Err(format!("In --legend, “{entry}” needs a meaning, as in 0=wall.").into()),
    }
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// UTF-8, unless a byte-order mark says otherwise.
pub fn read(path: &Path) -> Fallible<String> {
    Ok(encoding_rs::UTF_8.decode(&read_bytes(path)?).0.into_owned())
}

fn read_bytes(path: &Path) -> Fallible<Vec<u8>> {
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
