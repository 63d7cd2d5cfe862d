//! `pathrace race`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use pathrace::engine::{Algorithm, Cell, Contestant, Path, Trace};
use pathrace::formats::Named;
use serde_json::{Value, json};

use super::Fallible;
use super::input::MazeFlags;
use crate::analysis::race::{Lane, Race};
use crate::analysis::words::{DASH, amount_or_dash};
use crate::analysis::{export, verdict};

#[derive(Args)]
pub struct RaceCommand {
    /// A maze as text, a table, source code, a link or a Moving AI map; - is standard input
    #[arg(default_value = "-")]
    maze: PathBuf,
    /// One to four searches in place of the maze's own, each with any settings, as in 'dfs,astar weight=2'
    #[arg(short, long, visible_alias = "searches", value_delimiter = ',', long_help = searches_help())]
    search: Vec<String>,
    /// Print this search's trace as CSV, in place of the results
    #[arg(short, long, value_name = "SEARCH")]
    trace: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: MazeFlags,
}

fn searches_help() -> String {
    let names: Vec<&str> = Algorithm::ALL.iter().map(|search| search.name()).collect();
    format!(
        "One to four searches in place of the maze's own, as in 'dfs,astar weight=2'\n\nSearches: {}\n\n{SETTINGS}",
        names.join(", ")
    )
}

const SETTINGS: &str = "Settings:
  heuristic=manhattan|octile|euclidean|chebyshev   weight=0..5   order=udlr
  ties=lower-h|first-queued|last-queued|row-column|column-row
  stack=once|again|recursive   goal=expanded|uncounted|queued   reopen=no|yes";

impl RaceCommand {
    pub fn run(&self, out: &mut impl Write) -> Fallible<()> {
        let (setup, notice) = self.flags.open(&self.maze)?;
        let (mut rules, course) = (setup.rules, setup.rules.course);
        let searches = self.search.iter().map(|name| course.read(name));
        let mut searches: Vec<Contestant> = searches.collect::<Result<_, _>>()?;
        if searches.len() > 4 {
            return Err("A race has room for four searches.".into());
        } else if let Some(name) = &self.trace {
            // A bare name means the panel's search, with its settings.
            if searches.is_empty() {
                searches.extend(rules.racing().map(|panel| rules.panels[panel]));
            }
            let named = course.read(name)?;
            searches.retain(|own| own.algorithm == named.algorithm && !name.contains('='));
            searches = vec![*searches.first().unwrap_or(&named)];
        }
        if !searches.is_empty() {
            (0..4).for_each(|panel| rules.leave_out(panel));
            for (panel, search) in searches.into_iter().enumerate() {
                rules.seat(panel, search);
            }
        }
        let mut race = Race::new(&setup.maze, &rules, None);
        while !race.is_solved() {
            race.work(false);
        }
        match (&self.trace, self.json) {
            (Some(_), _) => trace(&race, self.json, out),
            (None, true) => Ok(writeln!(out, "{}", results(&race, &notice))?),
            (None, false) => table(&race, out),
        }
    }
}

fn table(race: &Race, out: &mut impl Write) -> Fallible<()> {
    let tick = race.ticks();
    let mut rows = vec![["Search", "Expanded", "Steps", "Cost", "Result"].map(String::from)];
    for lane in race.lanes() {
        let steps = lane
            .path(tick)
            .map_or(DASH.into(), |path| path.steps().to_string());
        let cost = amount_or_dash(lane.path(tick).map(Path::cost));
        rows.push([
            lane.label().into(),
            lane.expanded(tick).to_string(),
            steps,
            cost,
            verdict::badge(race, tick, lane).0,
        ]);
    }
    let width = |nth: usize| rows.iter().map(|row| row[nth].chars().count()).max();
    let [a, b, c, d] = [0, 1, 2, 3].map(|nth| width(nth).unwrap_or(0));
    for [search, expanded, steps, cost, result] in &rows {
        writeln!(
            out,
            "{search:a$}  {expanded:>b$}  {steps:>c$}  {cost:>d$}  {result}"
        )?;
    }
    Ok(writeln!(
        out,
        "\n{}",
        verdict::in_full(race, tick).join("\n")
    )?)
}

fn pair(cell: Cell) -> [u16; 2] {
    [cell.row, cell.col]
}

fn results(race: &Race, notice: &str) -> Value {
    let (maze, tick) = (race.maze(), race.ticks());
    let panel = |lane: &Lane| {
        let path = lane.path(tick);
        json!({
            "panel": lane.panel() + 1,
            "algorithm": lane.contestant().algorithm.name(),
            "settings": lane.contestant().to_string(),
            "label": lane.label(),
            "status": lane.standing(tick).name(),
            "expanded": lane.expanded(tick),
            "ticks": lane.ticks(tick),
            "steps": path.map(Path::steps),
            "cost": path.map(Path::cost),
            "path": path.map(|path| path.cells().iter().copied().map(pair).collect::<Vec<_>>()),
        })
    };
    json!({
        "rows": maze.grid().rows(),
        "cols": maze.grid().cols(),
        "start": pair(maze.start()),
        "goal": pair(maze.goal()),
        "moves": race.rules().movement.name(),
        "course": race.rules().course.name(),
        "lowest_cost": race.best().map(Path::cost),
        "panels": race.lanes().iter().map(panel).collect::<Vec<_>>(),
        "verdict": verdict::in_full(race, tick),
        "notice": notice,
    })
}

/// The trace of a race that has one lane.
fn trace(race: &Race, is_json: bool, out: &mut impl Write) -> Fallible<()> {
    let lane = race.lane(0);
    let trace = lane
        .trace()
        .ok_or(export::refusal(lane).unwrap_or_default())?;
    if is_json {
        write!(out, "[")?;
        for tick in 1..=trace.ticks() {
            let comma = if tick == 1 { "" } else { "," };
            write!(out, "{comma}\n{}", json!(tick_of(trace, tick)))?;
        }
        return Ok(writeln!(out, "\n]")?);
    }
    let mut pieces = export::pieces(lane, race.rules().course).results();
    Ok(pieces.try_for_each(|piece| out.write_all(&piece))?)
}

fn tick_of(trace: &Trace, tick: usize) -> Option<Value> {
    let step = trace.step(tick)?;
    let visit = trace.visit(step.cell, step.side, tick)?;
    Some(json!({
        "tick": tick,
        "row": step.cell.row,
        "col": step.cell.col,
        "g": visit.g,
        "h": visit.h,
        "priority": visit.priority,
        "side": export::side_name(step.side),
        "queued": trace.queued_in(tick).iter().copied().map(pair).collect::<Vec<_>>(),
    }))
}
