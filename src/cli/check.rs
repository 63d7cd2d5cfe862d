//! `pathrace check`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use pathrace::engine::Algorithm;
use pathrace::formats::Named;
use serde_json::{Value, json};

use super::input::{self, MazeFlags};
use super::{Outcome, Status, printable};
use crate::model::Model;
use crate::model::check::{Finding, Reading};

pub const STATUSES: &str = "Results:
  exact       some settings give these very picks
  legal       every pick is right, and only the ties are its own
  wrong       a pick is not right
  path        it is a path, which is right if the search could have returned it
  unreadable  it cannot be opened, or holds no cells

Exit status:
  0  every trace is right, as far as it goes (see --strict)
  1  one is wrong
  2  one is unreadable, or the maze or a flag is";

#[derive(Args)]
pub struct Check {
    /// The maze that the programs ran on; - is standard input
    maze: PathBuf,
    /// Files with the cells in the order of their expansion, or folders of such files
    #[arg(required = true, value_name = "TRACE")]
    traces: Vec<PathBuf>,
    /// What they are meant as: bfs, dijkstra, greedy, astar or dfs, with any settings, as in 'astar
    /// weight=2' [default: whichever fits each best]
    #[arg(short, long, visible_alias = "as")]
    search: Option<String>,
    /// How cells are printed: row-col, x-y or x-y-up, with -1 added if they count from 1 [default:
    /// whichever fits each best]
    #[arg(long, value_name = "READING", value_parser = reading)]
    cells: Option<Reading>,
    /// Count as wrong a trace that stops early, and a path in place of a trace
    #[arg(long)]
    strict: bool,
    /// Print a JSON array, with one trace on each line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: MazeFlags,
}

fn reading(name: &str) -> Result<Reading, String> {
    let names: Vec<&str> = Reading::CHOICES.iter().map(|it| it.name()).collect();
    Reading::named(name).ok_or(format!("it is not one of {}", names.join(", ")))
}

impl Check {
    pub fn run(&self, out: &mut impl Write) -> Outcome<Status> {
        if self
            .traces
            .iter()
            .chain([&self.maze])
            .filter(|it| input::is_stdin(it))
            .count()
            > 1
        {
            return Err("Standard input can hold the maze or one trace, and no more.".into());
        }
        let (mut model, _) = self.flags.open(&self.maze)?;
        let searches = self.searches(&mut model)?;
        let files: Vec<PathBuf> = self
            .traces
            .iter()
            .flat_map(|it| input::files_in(it))
            .collect();
        if files.is_empty() {
            return Err("There are no files in that folder.".into());
        }
        let mut worst = Status::Right;
        for (nth, file) in files.iter().enumerate() {
            let finding = self
                .judge(&model, &searches, file)
                .map_err(|why| why.to_string());
            let (status, line) = self.describe(file, finding);
            worst = worst.max(status);
            if self.json {
                let (before, after) = (
                    if nth == 0 { "[" } else { " " },
                    if nth + 1 == files.len() { "]" } else { "," },
                );
                writeln!(out, "{before}{line}{after}")?;
            } else {
                let [file, result, message] = ["file", "result", "message"]
                    .map(|key| printable(line[key].as_str().unwrap_or_default()));
                match status == Status::Wrong && result != "wrong" {
                    true => writeln!(out, "{file}: wrong ({result}): {message}")?,
                    false => writeln!(out, "{file}: {result}: {message}")?,
                }
            }
        }
        Ok(worst)
    }

    /// What a trace may be meant as.
    fn searches(&self, model: &mut Model) -> Outcome<Vec<Algorithm>> {
        let Some(name) = &self.search else {
            return Ok(Algorithm::ALL
                .iter()
                .copied()
                .filter(|it| it.can_replay())
                .collect());
        };
        let search = model.rules().course.read(name)?;
        if !search.algorithm.can_replay() {
            return Err("Only bfs, dijkstra, greedy, astar and dfs can be checked.".into());
        } else if name.contains('=') {
            model.set_searches(&[search]);
        }
        Ok(vec![search.algorithm])
    }

    fn judge(&self, model: &Model, searches: &[Algorithm], file: &Path) -> Outcome<Finding> {
        let text: Arc<str> = input::read(file)?.into();
        let mut findings = Vec::new();
        for &meant in searches {
            let mut job = model.judging(text.clone(), meant, self.cells);
            findings.push(
                std::iter::repeat_with(|| job.work())
                    .flatten()
                    .next()
                    .expect("a job ends")?,
            );
        }
        Ok(findings
            .into_iter()
            .rev()
            .max_by_key(fit)
            .expect("there is a search"))
    }

    fn describe(&self, file: &Path, finding: Result<Finding, String>) -> (Status, Value) {
        let file = file.display().to_string();
        let finding = match finding {
            Ok(finding) => finding,
            Err(why) => {
                return (
                    Status::Unreadable,
                    json!({ "file": file, "result": "unreadable", "right": false, "message": why }),
                );
            }
        };
        let report = finding.report();
        let is_right =
            report.is_right && (!self.strict || finding.is_complete() && finding.walk.is_none());
        let line = json!({
            "file": file,
            "result": report.result,
            "right": is_right,
            "complete": finding.is_complete(),
            "tick": report.tick,
            "algorithm": finding.standard.search.algorithm.name(),
            "settings": finding.settings().map(|it| it.to_string()),
            "course": finding.course().map(Named::name),
            "cells": finding.trace.as_ref().map(|it| it.reading.name()),
            "message": if finding.walk.is_some() { format!("{} {}", report.headline, report.details.join(" ")).trim().into() } else { report.headline },
            "details": report.details,
        });
        (
            if is_right {
                Status::Right
            } else {
                Status::Wrong
            },
            line,
        )
    }
}

/// How well a search explains a trace. Any walk is a legal run of DFS, so that says little.
fn fit(finding: &Finding) -> impl Ord + use<> {
    let report = finding.report();
    let rank = match report.result {
        "exact" => 4,
        "legal" if finding.standard.search.algorithm != Algorithm::Dfs => 3,
        "path" => 2,
        "legal" => 1,
        _ => 0,
    };
    (rank, report.is_right, finding.is_complete(), report.tick)
}
