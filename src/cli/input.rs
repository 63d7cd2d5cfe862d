//! Opens a maze as the page would, with flags for what the page would ask.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use pathrace::engine::{Course, Movement};
use pathrace::formats::{self, Draft, Meaning};

use super::{Outcome, printable};
use crate::model::Model;
use crate::model::document::File;

#[derive(Args)]
#[command(next_help_heading = "The maze and its rules")]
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
    /// What symbols mean, as in '0=wall,space=plain': wall, plain, 2 to 9, start or goal
    #[arg(
        short,
        long,
        value_name = "SYMBOL=MEANING,...",
        allow_hyphen_values = true
    )]
    legend: Vec<String>,
    /// Which maze of a deck to use, counted from 1
    #[arg(long, value_name = "NUMBER")]
    nth: Option<usize>,
    /// The length of a row, for a maze that is one flat list
    #[arg(long, value_name = "CELLS")]
    width: Option<usize>,
    /// Read endpoints that are given as two numbers the other way round
    #[arg(long)]
    swap_axes: bool,
}

impl MazeFlags {
    /// The model with the maze open, and what the page would say of it. That also goes to stderr.
    pub fn open(&self, path: &Path) -> Outcome<(Model, String)> {
        let name = if is_stdin(path) {
            "standard input".into()
        } else {
            path.display().to_string()
        };
        let text = read(path).map_err(|cause| format!("Could not open {name}: {cause}."))?;
        let mut model = Model::default();
        if formats::movingai::read_scenarios(&text).is_ok() {
            return Err(format!(
                "Could not open {name}: it lists routes, and the maze is in their .map."
            )
            .into());
        }
        // First, so that the notice speaks of the right rules, and again, to win over the file's own.
        self.set_rules(&mut model);
        if !model.open(&[File {
            name: Some(name.clone()),
            text,
        }]) {
            return Err(model.messages().error().into());
        }
        if !self.legend.is_empty() || self.width.is_some() || self.swap_axes {
            self.answer(&mut model)?;
        } else if let Some(draft) = model.drafts().draft() {
            return Err(question(&name, draft).into());
        }
        if let Some(nth) = self.nth {
            let count = model.deck().mazes().len();
            model.open_from_deck(
                nth.checked_sub(1)
                    .filter(|&it| it < count)
                    .ok_or(format!("{name} is no deck with a maze {nth}."))?,
            );
        }
        let notice = model.messages().notice().to_owned();
        self.set_rules(&mut model);
        if !notice.is_empty() {
            eprintln!("{}", printable(&notice));
        }
        Ok((model, notice))
    }

    fn set_rules(&self, model: &mut Model) {
        if let Some(course) = self.course.filter(|&it| it != model.rules().course) {
            model.set_course(course);
        }
        let steps = self.moves.unwrap_or(model.movement());
        let had_unit = steps.has_unit_diagonals() || model.movement().has_unit_diagonals();
        model.set_movement(
            steps.with_unit_diagonals(self.diagonal.as_ref().map_or(had_unit, |it| it == "1")),
        );
    }

    /// Does what a user would do in the Open maze dialog.
    fn answer(&self, model: &mut Model) -> Outcome<()> {
        let drafts = model.drafts_mut();
        if !drafts.is_asking() {
            drafts.ask_again();
        }
        let legend = drafts
            .draft()
            .ok_or("This kind of file has fixed symbols, so it takes no legend.")?
            .legend()
            .clone();
        for (symbol, meaning) in meanings(&self.legend.join(","))? {
            legend
                .get(&symbol)
                .ok_or(format!("The maze has no symbol “{symbol}”."))?;
            drafts.set_meaning(&symbol, meaning);
        }
        self.width
            .into_iter()
            .for_each(|width| drafts.set_width(width));
        if self.swap_axes {
            drafts.swap_axes();
        }
        drafts.summary()?;
        model.open_draft();
        Ok(())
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
    }
    let axes = if draft.has_open_axes() {
        ", and --swap-axes if its endpoints are the other way round"
    } else {
        ""
    };
    let doubt = draft.doubt().map(ToString::to_string).unwrap_or_default();
    format!(
        "Could not open {name} without help: {doubt}. If this guess is right, add {flags}{axes}"
    )
}

/// A symbol may itself be a comma or an equals sign.
fn meanings(list: &str) -> Outcome<Vec<(String, Meaning)>> {
    let (mut all, mut entry) = (Vec::new(), String::new());
    for piece in list.split_inclusive(',') {
        entry += piece;
        if let Some((symbol, meaning)) = entry.rsplit_once('=').filter(|it| it.1 != ",") {
            let symbol = Some(symbol.trim_start())
                .filter(|it| !it.is_empty())
                .unwrap_or(symbol);
            all.push((
                symbol.replace("space", " "),
                meaning.trim_end_matches(',').parse()?,
            ));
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
pub fn read(path: &Path) -> Outcome<String> {
    let source: Box<dyn Read> = match is_stdin(path) {
        true => Box::new(io::stdin()),
        false => Box::new(std::fs::File::open(path)?),
    };
    let mut bytes = Vec::new();
    source
        .take(formats::MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    formats::check_size(bytes.len())?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// A file, or the files in a folder and below it, in the order of their names.
pub fn files_in(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = path.read_dir() else {
        return vec![path.into()];
    };
    let is_shown = |it: &std::fs::DirEntry| !it.file_name().to_string_lossy().starts_with('.');
    let mut inside: Vec<PathBuf> = entries
        .flatten()
        .filter(is_shown)
        .map(|it| it.path())
        .collect();
    inside.sort();
    inside
        .into_iter()
        .flat_map(|it| {
            if it.is_symlink() {
                vec![it]
            } else {
                files_in(&it)
            }
        })
        .collect()
}
