//! The flags that answer what the Open maze dialog would ask, and the question where they are missing.

use pathrace::engine::Cell;
use pathrace::formats::graph::GraphDraft;
use pathrace::formats::{self, Draft, ErrorKind, Form, Meaning, Question};

use super::{FIXED_SYMBOLS, MazeFlags};
use crate::analysis::arrival::refusal;
use crate::cli::Fallible;

pub(super) const FORMS: [(&str, Form); 5] = [
    ("grid", Form::Grid),
    ("rooms", Form::Rooms),
    ("open-sides", Form::OpenSides),
    ("side-bits", Form::SideBits),
    ("walls", Form::WallCells),
];

impl MazeFlags {
    pub(super) fn has_answers(&self) -> bool {
        !self.legend.is_empty()
            || self.width.is_some()
            || self.swap_axes
            || self.from_one
            || self.read_as.is_some()
            || [&self.crop, &self.cell, &self.size]
                .iter()
                .any(|numbers| !numbers.is_empty())
    }

    /// The start and the goal, unless a flag names something that is no cell.
    pub(super) fn cells(&self) -> Option<[Option<Cell>; 2]> {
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

    pub(super) fn has_graph_answers(&self) -> bool {
        self.edges.is_some() || self.start.is_some() || !self.goal.is_empty()
    }

    /// Applies the flags that say how a graph is to be read. Fails if it needs more of them.
    pub(super) fn settle_graph(&self, draft: &mut GraphDraft, name: &str) -> Fallible<()> {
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
    pub(super) fn settle(&self, draft: &mut Draft, name: &str) -> Fallible<()> {
        let refuse = |cause| refusal(Some(name), &cause);
        if self.has_answers() && draft.is_versioned() {
            return Err(FIXED_SYMBOLS.into());
        }
        if let Some(nth) = self.nth {
            let listed = draft
                .grids()
                .zip(1..)
                .map(|((name, rows, cols), nth)| format!("{nth} is {name} ({cols}×{rows})"));
            let missing = format!(
                "{name} has no maze {nth}. Of its grids, {}.",
                listed.collect::<Vec<_>>().join(", ")
            );
            draft
                .choose_grid(nth.wrapping_sub(1))
                .map_err(|_| missing)?;
        }
        if let Some((_, form)) = FORMS
            .into_iter()
            .find(|form| Some(form.0) == self.read_as.as_deref())
        {
            draft.set_form(form).map_err(refuse)?;
        }
        if let Some(crop) = numbers(&self.crop, "--crop takes four numbers, as in 1,0,1,0.")? {
            draft.set_crop(crop).map_err(refuse)?;
        }
        if let Some(strides) = numbers(&self.cell, "--cell takes two numbers, as in 1,2.")? {
            draft.set_strides(strides).map_err(refuse)?;
        }
        if let Some(size) = numbers(&self.size, "--size takes two numbers, as in 10,12.")? {
            draft.set_size(size).map_err(refuse)?;
        }
        if self.from_one {
            draft.set_counts_from_one(true).map_err(refuse)?;
        }
        if self.swap_axes {
            draft.swap_axes();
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
        draft.place_ends([start, goal]);
        for (symbol, meaning) in meanings(&self.legend.join(","))? {
            let is_the_word = symbol != "space" || draft.legend().get("space").is_some();
            let symbol = if is_the_word { &symbol } else { " " };
            if !draft.legend_mut().set(symbol, meaning) {
                return Err(format!("The maze has no symbol “{symbol}”.").into());
            }
        }
        if draft.needs_width() {
            let fitted = draft.set_width(self.width.unwrap_or(draft.table().cols()));
            fitted.map_err(|cause| refusal(Some(name), &cause))?;
        }
        Ok(())
    }
}

/// The numbers of a flag, if it was given.
fn numbers<const COUNT: usize>(flag: &[usize], advice: &str) -> Fallible<Option<[usize; COUNT]>> {
    match flag.is_empty() {
        true => Ok(None),
        false => Ok(Some(flag.try_into().map_err(|_| advice)?)),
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
    let graph = if draft.questions().iter().any(Question::is_about_a_graph) {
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
