//! `pathrace check`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use pathrace::engine::Algorithm;
use pathrace::formats::{AnySetup, Named};
use serde_json::{Value, json};

use super::input::{self, MazeFlags};
use super::{Exit, Fallible, printable};
use crate::analysis::check::{Assignment, Coordinates, Finding, Options, TakenAs, judge};
use crate::analysis::job::Job;
use crate::analysis::words::{csv, row};

pub const STATUSES: &str = "Results:
  exact       some settings give these very picks
  legal       every pick is right, but its ties, repeats or numbers are its own
  wrong       a pick is not right, or its path cannot be walked
  path        it is a path, which is right if the search could have returned it
  unreadable  it cannot be opened, or nothing in it looks like a search

Exit status:
  0  every trace is right, as far as it goes (see --strict)
  1  one is wrong
  2  one is unreadable, or the maze or a flag is";

#[derive(Args)]
pub struct CheckCommand {
    /// The maze or the graph that the programs ran on; - is standard input
    maze: PathBuf,
    /// Files with the nodes in the order of their expansion, or folders of such files
    #[arg(required = true, value_name = "TRACE")]
    traces: Vec<PathBuf>,
    /// What they are meant as: bfs, dijkstra, greedy, astar or dfs, with any settings, as in 'astar
    /// weight=2' [default: whichever fits each best]
    #[arg(short, long, visible_alias = "as")]
    search: Option<String>,
    /// How cells are printed: row-col, x-y or x-y-up, with -1 added if they count from 1 [default:
    /// whichever fits each best]
    #[arg(long, value_name = "READING", value_parser = coordinates)]
    cells: Option<Coordinates>,
    /// Count as wrong a trace that stops early, and a path in place of a trace
    #[arg(long)]
    strict: bool,
    /// Hold each trace to the settings given: their order and ties, no repeats, to the end, and right numbers
    #[arg(long)]
    exact: bool,

    /// What a lone walk from the start to the goal is [default: whichever fits best]
    #[arg(long = "is", value_name = "KIND", value_parser = ["trace", "path"])]
    taken_as: Option<String>,

    /// Print a gradebook: file, result, first wrong tick, score and message
    #[arg(long, conflicts_with = "json")]
    csv: bool,

    /// Print a JSON array, with one trace on each line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: MazeFlags,
}

fn coordinates(name: &str) -> Result<Coordinates, String> {
    let names: Vec<&str> = Coordinates::CHOICES.iter().map(|how| how.name()).collect();
    Coordinates::named(name).ok_or(format!("it is not one of {}", names.join(", ")))
}

impl CheckCommand {
    pub fn run(&self, out: &mut impl Write) -> Fallible<Exit> {
        let paths = self.traces.iter().chain([&self.maze]);
        if paths.filter(|path| input::is_stdin(path)).count() > 1 {
            return Err("Standard input can hold the maze or one trace, and no more.".into());
        }
        let assignments = self.assignments(&self.flags.open(&self.maze)?.0)?;
        let files: Vec<PathBuf> = self
            .traces
            .iter()
            .flat_map(|path| input::files_in(path))
            .collect();
        if files.is_empty() {
            return Err("There are no files in that folder.".into());
        }
        let mut worst = Exit::Right;
        if self.csv {
            out.write_all(&csv([row(&[
                "file",
                "result",
                "first wrong tick",
                "score",
                "message",
            ])]
            .into_iter()))?;
        }
        for (nth, file) in files.iter().enumerate() {
            let finding = self
                .judge(&assignments, file)
                .map_err(|why| why.to_string());
            let (status, line) = self.describe(file, finding);
            worst = worst.max(status);
            if self.json {
                let (before, after) = (
                    if nth == 0 { "[" } else { " " },
                    if nth + 1 == files.len() { "]" } else { "," },
                );
                writeln!(out, "{before}{line}{after}")?;
            } else if self.csv {
                let field = |key| match &line[key] {
                    Value::Null => String::new(),
                    Value::String(text) => printable(text),
                    number => number.to_string(),
                };
                let mut fields = ["file", "result", "tick", "score", "message"].map(field);
                if status == Exit::Wrong && fields[1] != "wrong" {
                    fields[1] = format!("wrong ({})", fields[1]);
                }
                out.write_all(&csv([fields.into()].into_iter()))?;
            } else {
                let [file, result, message] = ["file", "result", "message"]
                    .map(|key| printable(line[key].as_str().unwrap_or_default()));
                match status == Exit::Wrong && result != "wrong" {
                    true => writeln!(out, "{file}: wrong ({result}): {message}")?,
                    false => writeln!(out, "{file}: {result}: {message}")?,
                }
            }
        }
        Ok(worst)
    }

    /// What a trace may be meant as. A search without settings has those of the maze's panel that runs it.
    fn assignments(&self, setup: &AnySetup) -> Fallible<Vec<Assignment>> {
        let AnySetup { problem, rules, .. } = setup;
        let as_in_panel = |algorithm: Algorithm| {
            // The page follows the last panel at first, so that one wins among twins.
            let twins = rules
                .racing()
                .filter(|&panel| rules.panels[panel].algorithm == algorithm);
            let own = twins
                .min_by_key(|&panel| panel != 3)
                .map(|panel| rules.panels[panel]);
            let mut search = own.unwrap_or(rules.course.adapt(algorithm.on(problem.kind())));
            search.heuristic = self.flags.heuristic(problem).unwrap_or(search.heuristic);
            search
        };
        let mut searches = match &self.search {
            Some(name) if name.contains('=') => vec![self.flags.search(name, setup)?],
            Some(name) => vec![as_in_panel(self.flags.search(name, setup)?.algorithm)],
            None => Algorithm::ALL.iter().copied().map(as_in_panel).collect(),
        };
        searches.retain(|search| search.algorithm.can_replay());
        if searches.is_empty() {
            return Err("Only bfs, dijkstra, greedy, astar and dfs can be checked.".into());
        }
        let assignment = |search| Assignment::new(problem, rules.movement, search);
        Ok(searches.into_iter().map(assignment).collect())
    }

    /// The finding under the assignment that explains the file best, and of equally good ones the first.
    fn judge(&self, assignments: &[Assignment], file: &Path) -> Fallible<Finding> {
        let text: Arc<str> = input::read(file)?.into();
        let taken_as = self.taken_as.as_ref().map(|kind| {
            if kind == "path" {
                TakenAs::Path
            } else {
                TakenAs::Trace
            }
        });
        let options = Options {
            coordinates: self.cells,
            list: None,
            taken_as,
            is_exact: self.exact,
        };
        let job = |task: &Assignment| Job::of(judge(task.clone(), text.clone(), options));
        let findings = assignments.iter().map(job).flat_map(Job::results);
        let findings: Vec<Finding> = findings.collect::<Result<_, _>>()?;
        let best = findings.into_iter().rev().max_by_key(fit);
        Ok(best.expect("there is an assignment"))
    }

    fn describe(&self, file: &Path, finding: Result<Finding, String>) -> (Exit, Value) {
        let file = file.display().to_string();
        let finding = match finding {
            Ok(finding) => finding,
            Err(why) => {
                return (
                    Exit::Unreadable,
                    json!({ "file": file, "result": "unreadable", "right": false, "message": why, "causes": [], "score": 0.0 }),
                );
            }
        };
        let report = finding.report();
        let is_right = report.is_right
            && (!self.strict && !self.exact || finding.is_complete() && !finding.is_path);
        let remarks = if finding.is_path {
            report.details.clone()
        } else {
            finding.how_it_was_read().into_iter().collect()
        };
        let causes = finding
            .trace
            .iter()
            .filter(|_| !finding.is_path)
            .flat_map(|trace| &trace.causes);
        let line = json!({
            "file": file,
            "result": report.result,
            "right": is_right,
            "complete": finding.is_complete(),
            "tick": report.tick,
            "algorithm": finding.assignment.search.algorithm.name(),
            "settings": finding.settings().map(|search| search.to_string()),
            "course": finding.course().map(Named::name),
            "cells": finding.trace.as_ref().and(finding.assignment.problem.maze()).map(|_| finding.coordinates.name()),
            "message": format!("{} {}", report.headline, remarks.join(" ")).trim(),
            "causes": causes.map(|cause| cause.name()).collect::<Vec<_>>(),
            "score": report.score.map(|score| (score * 1e4).round() / 1e4),
            "details": report.details,
        });
        (if is_right { Exit::Right } else { Exit::Wrong }, line)
    }
}

/// How well a search explains a trace. Any walk is a legal run of DFS, so that says little.
fn fit(finding: &Finding) -> impl Ord + use<> {
    let report = finding.report();
    let rank = match report.result {
        "exact" => 4,
        "legal" if finding.assignment.search.algorithm != Algorithm::Dfs => 3,
        "path" => 2,
        "legal" => 1,
        _ => 0,
    };

    (rank, report.is_right, finding.is_complete(), report.tick)
}
