//! `pathrace race`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use pathrace::engine::{Algorithm, Cell, Contestant, Path, Side, Trace};
use pathrace::formats::Named;
use serde_json::{Value, json};

use super::Outcome;
use super::input::MazeFlags;
use crate::model::Model;
use crate::model::explain::verdict;
use crate::model::race::{Frame, Lane};
use crate::model::words::{DASH, amount_or_dash, row};

#[derive(Args)]
pub struct Race {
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
    let names: Vec<&str> = Algorithm::ALL.iter().map(|it| it.name()).collect();
    format!(
        "One to four searches in place of the maze's own, as in 'dfs,astar weight=2'\n\nSearches: {}\n\n{SETTINGS}",
        names.join(", ")
    )
}

const SETTINGS: &str = "Settings:
  heuristic=manhattan|octile|euclidean|chebyshev   weight=0..5   order=udlr
  ties=lower-h|first-queued|last-queued|row-column|column-row
  stack=once|again|recursive   goal=expanded|uncounted|queued   reopen=no|yes";

impl Race {
    pub fn run(&self, out: &mut impl Write) -> Outcome<()> {
        let (mut model, notice) = self.flags.open(&self.maze)?;
        let course = model.rules().course;
        let searches: Vec<Contestant> = self
            .search
            .iter()
            .map(|it| course.read(it))
            .collect::<Result<_, _>>()?;
        if searches.len() > 4 {
            return Err("A race has room for four searches.".into());
        } else if !searches.is_empty() {
            model.set_searches(&searches);
        }
        if let Some(name) = &self.trace {
            // A bare name means the panel's search, with its settings.
            let named = course.read(name)?;
            let mut racing = model.race().lanes().iter().map(Lane::contestant);
            let own = racing.find(|it| it.algorithm == named.algorithm && !name.contains('='));
            model.set_searches(&[own.unwrap_or(named)]);
        }
        model.finish();
        while model.is_busy() {
            work(&mut model);
        }
        match (&self.trace, self.json) {
            (Some(_), _) => trace(&mut model, self.json, out),
            (None, true) => Ok(writeln!(out, "{}", results(&model, &notice))?),
            (None, false) => table(&model, out),
        }
    }
}

/// One frame's work, as the page would do it.
fn work(model: &mut Model) {
    let began = std::time::Instant::now();
    model.frame(Frame::default(), &|| began.elapsed().as_secs_f64() * 1000.0);
}

fn table(model: &Model, out: &mut impl Write) -> Outcome<()> {
    let tick = model.tick();
    let mut rows = vec![row(&["Search", "Expanded", "Steps", "Cost", "Result"])];
    for lane in model.race().lanes() {
        let steps = lane
            .path(tick)
            .map_or(DASH.into(), |it| it.steps().to_string());
        let cost = amount_or_dash(lane.path(tick).map(Path::cost));
        rows.push(vec![
            lane.label().into(),
            lane.expanded(tick).to_string(),
            steps,
            cost,
            verdict::badge(model, lane).0,
        ]);
    }
    let [a, b, c, d] = [0, 1, 2, 3].map(|nth| {
        rows.iter()
            .map(|it| it[nth].chars().count())
            .max()
            .unwrap_or(0)
    });
    for it in &rows {
        writeln!(
            out,
            "{:a$}  {:>b$}  {:>c$}  {:>d$}  {}",
            it[0], it[1], it[2], it[3], it[4]
        )?;
    }
    Ok(writeln!(out, "\n{}", sentences(model).join("\n"))?)
}

fn sentences(model: &Model) -> Vec<String> {
    verdict::sentences(model)
        .into_iter()
        .map(|it| it.lead + &it.rest)
        .collect()
}

fn pair(cell: Cell) -> [u16; 2] {
    [cell.row, cell.col]
}

fn results(model: &Model, notice: &str) -> Value {
    let (maze, tick) = (model.maze(), model.tick());
    let panel = |lane: &Lane| {
        let path = lane.path(tick);
        json!({
            "panel": lane.panel() + 1,
            "algorithm": lane.contestant().algorithm.name(),
            "settings": lane.contestant().to_string(),
            "label": lane.label(),
            "status": lane.status(tick).name(),
            "expanded": lane.expanded(tick),
            "ticks": lane.ticks(tick),
            "steps": path.map(Path::steps),
            "cost": path.map(Path::cost),
            "path": path.map(|it| it.cells().iter().copied().map(pair).collect::<Vec<_>>()),
        })
    };
    json!({
        "rows": maze.grid().rows(),
        "cols": maze.grid().cols(),
        "start": pair(maze.start()),
        "goal": pair(maze.goal()),
        "moves": model.movement().name(),
        "course": model.rules().course.name(),
        "lowest_cost": model.race().best().map(Path::cost),
        "panels": model.race().lanes().iter().map(panel).collect::<Vec<_>>(),
        "verdict": sentences(model),
        "notice": notice,
    })
}

fn trace(model: &mut Model, is_json: bool, out: &mut impl Write) -> Outcome<()> {
    model.export_trace();
    let trace = model.subject().trace().ok_or(model.messages().error())?;
    if is_json {
        write!(out, "[")?;
        for tick in 1..=trace.ticks() {
            write!(
                out,
                "{}\n{}",
                if tick == 1 { "" } else { "," },
                json!(tick_of(trace, tick))
            )?;
        }
        return Ok(writeln!(out, "\n]")?);
    }
    while model.is_busy() {
        work(model);
        out.write_all(&model.export_mut().take_piece().unwrap_or_default().bytes)?;
    }
    Ok(())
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
        "side": if step.side == Side::Forward { "forward" } else { "backward" },
        "queued": trace.queued_in(tick).iter().copied().map(pair).collect::<Vec<_>>(),
    }))
}
