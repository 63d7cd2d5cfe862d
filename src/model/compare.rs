//! The four panels over many routes, worked through a slice at a time.

use std::fmt::Write;

use pathrace::engine::{Algorithm, Cell, Maze, Path, Search, random_routes};
use pathrace::formats::{Rules, Setup};

use super::chart::{Frame, Plot, round_up};
use super::inspect::{Table, row};
use super::race::{SLICE, overpay};
use super::words::{self, DASH, count, counted, csv_line, fixed, percent};
use super::{Model, Now};

pub const MAX_ROUTES: usize = 20_000;
const MOST_PLOTTED: usize = 300;
pub const FRAME: Frame = Frame {
    size: (640, 230),
    left: 40,
    right: 24,
};

/// What the dialog's fields hold.
pub struct Trial {
    pub random: bool,
    pub count: Option<usize>,
    pub seed: u32,
    /// The route to open.
    pub route: usize,
}

impl Default for Trial {
    fn default() -> Self {
        Self {
            random: false,
            count: None,
            seed: 1,
            route: 1,
        }
    }
}

pub struct Comparison {
    maze: Maze,
    rules: Rules,
    /// Whether a route's number is its row in the `.scen`.
    from_scenarios: bool,
    planned: Vec<Route>,
    /// Routes left out because an end is on a wall.
    blocked: usize,
    runs: Vec<Run>,
    job: Option<Job>,
}

#[derive(Clone, Copy)]
struct Route {
    number: usize,
    start: Cell,
    goal: Cell,
}

#[derive(Default)]
struct Run {
    /// The length and the cost of a cheapest path.
    best: Option<(f64, f64)>,
    outcomes: [Option<Outcome>; 4],
}

#[derive(Clone, Copy, Default)]
struct Outcome {
    expanded: usize,
    milliseconds: f64,
    cost: Option<f64>,
    overpay: Option<f64>,
}

/// The route being worked on: first by an A* that finds the true optimum, then by each panel.
#[derive(Default)]
struct Job {
    /// Kept from turn to turn for its memory.
    search: Option<Search>,
    panel: Option<usize>,
    outcome: Outcome,
    best: Option<Path>,
    run: Run,
}

impl Comparison {
    /// Results stay true while the endpoints move, and not once the ground or the rules change.
    pub(super) fn is_for(&self, setup: &Setup) -> bool {
        (self.rules.movement, self.rules.panels) == (setup.rules.movement, setup.rules.panels)
            && self.maze.grid() == setup.maze.grid()
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// Stops, and keeps the routes that are done.
    pub fn cancel(&mut self) {
        self.job = None;
    }

    /// Routes done, and routes planned.
    pub fn progress(&self) -> (usize, usize) {
        (self.runs.len(), self.planned.len())
    }

    pub fn last_route(&self) -> usize {
        self.planned.last().map_or(1, |route| route.number)
    }

    pub(super) fn work(&mut self, now: Now) {
        let (Some(job), Some(route)) = (&mut self.job, self.planned.get(self.runs.len())) else {
            return self.cancel();
        };
        let contestant = job
            .panel
            .map_or(Algorithm::AStar.into(), |panel| self.rules.panels[panel]);
        let movement = self.rules.movement;
        if contestant.algorithm.supports(movement) {
            if let (0, Ok(maze)) = (
                job.outcome.expanded,
                self.maze.with_route(route.start, route.goal),
            ) {
                job.search = match job.search.take() {
                    Some(spent) => spent.restart(&maze, movement, contestant).ok(),
                    None => Search::new(&maze, movement, contestant).ok(),
                };
            }
            let Some(search) = &mut job.search else {
                return self.cancel();
            };
            let began = now();
            job.outcome.expanded += search.by_ref().take(SLICE).count();
            let path = search.path();
            job.outcome.milliseconds += now() - began;
            if !search.is_finished() {
                return;
            }
            let mut outcome = std::mem::take(&mut job.outcome);
            if let Some(panel) = job.panel {
                outcome.cost = path.as_ref().map(Path::cost);
                outcome.overpay = path
                    .zip(job.best.as_ref())
                    .and_then(|(path, best)| overpay(&path, best));
                job.run.outcomes[panel] = Some(outcome);
            } else {
                job.run.best = path.as_ref().map(|path| (path.length(), path.cost()));
                job.best = path;
            }
        }
        job.panel = Some(job.panel.map_or(0, |panel| panel + 1)).filter(|&next| next < 4);
        if job.panel.is_none() {
            self.runs.push(std::mem::take(&mut job.run));
        }
    }

    pub fn status(&self) -> String {
        let (done, planned) = self.progress();
        let mut status = format!("{} of {} done", count(done), counted(planned, "route"));
        status += if self.is_running() || done == planned {
            "."
        } else {
            ", then cancelled."
        };
        let sealed = self.runs.iter().filter(|run| run.best.is_none()).count();
        if sealed > 0 {
            status += &format!(" Without a path: {}.", count(sealed));
        }
        if self.blocked > 0 {
            status += &format!(" Left out, with an end on a wall: {}.", count(self.blocked));
        }
        status
    }

    /// Shares and overpay are over the routes that have a path.
    pub fn table(&self) -> Table {
        let headings = [
            "Search",
            "Mean expansions",
            "Cheapest paths",
            "Mean overpay",
            "Worst overpay",
            "Mean time",
        ];
        let mut table = vec![row(&headings)];
        for panel in 0..4 {
            let label = words::label(&self.rules, panel);
            let all = || self.runs.iter().filter_map(|run| run.outcomes[panel]);
            let mean =
                |value: fn(Outcome) -> f64| all().map(value).sum::<f64>() / all().count() as f64;
            let solved = all().filter(|it| it.cost.is_some()).count().max(1) as f64;
            let overpays = || all().filter_map(|it| it.overpay);
            let cheapest = all()
                .filter(|it| it.cost.is_some() && it.overpay.is_none())
                .count();
            table.push(match all().next() {
                None => row(&[&label, DASH, DASH, DASH, DASH, DASH]),
                Some(_) => vec![
                    label,
                    count(mean(|it| it.expanded as f64).round() as usize),
                    // Rounded down, so that 100% means all of them.
                    format!("{}%", cheapest * 100 / solved as usize),
                    percent(overpays().sum::<f64>() / solved),
                    percent(overpays().fold(0.0, f64::max)),
                    format!("{} ms", fixed(mean(|it| it.milliseconds), 2)),
                ],
            });
        }
        table
    }

    /// Expansions against route length, with a marker shape for each panel.
    pub fn plot(&self) -> Plot {
        const MARKERS: [&str; 4] = [
            "m-3 0h6m-3-3v6",
            "m-2-2h4v4h-4z",
            "m-3-3l6 6m0-6l-6 6",
            "m0-3l3 5h-6z",
        ];
        let (longest, decades) = self.scale();
        let levels: Vec<usize> = (0..=decades).map(|power| 10_usize.pow(power)).collect();
        let mut plot = FRAME.plot(
            "Cells expanded (logarithmic)",
            "length of the cheapest path",
            longest,
            &levels,
        );
        plot.summary =
            "Expansions against route length. The table gives the means, and the CSV every point."
                .into();
        for (_, panel, (x, y)) in self.points() {
            let _ = write!(plot.series[panel], "M{x} {y}{}", MARKERS[panel]);
        }
        plot
    }

    /// The number of the route whose point is at this place in the plot, or near it.
    pub fn route_at(&self, x: i32, y: i32) -> Option<usize> {
        let distance = |point: (i32, i32)| (point.0 - x).abs() + (point.1 - y).abs();
        let (number, _, point) = self.points().into_iter().min_by_key(|it| distance(it.2))?;
        (distance(point) <= 16).then_some(number)
    }

    /// The route number, panel and place of each point. Past a few hundred routes, an even sample.
    pub(super) fn points(&self) -> Vec<(usize, usize, (i32, i32))> {
        let (longest, decades) = self.scale();
        let every = self.runs.len().div_ceil(MOST_PLOTTED).max(1);
        let mut points = Vec::new();
        for (route, run) in self.planned.iter().zip(&self.runs).step_by(every) {
            for (panel, outcome) in run.outcomes.iter().enumerate() {
                if let Some(((length, _), outcome)) = run.best.zip(*outcome) {
                    let height = (outcome.expanded as f64).log10() / f64::from(decades);
                    points.push((
                        route.number,
                        panel,
                        FRAME.place(length / longest as f64, height),
                    ));
                }
            }
        }
        points
    }

    /// The ends of the two axes: a length, and a power of ten.
    fn scale(&self) -> (usize, u32) {
        let longest = self
            .runs
            .iter()
            .filter_map(|run| run.best)
            .fold(0.0, |most, best| best.0.max(most));
        let most = self
            .runs
            .iter()
            .flat_map(|run| run.outcomes)
            .flatten()
            .map(|it| it.expanded)
            .max();
        (
            round_up(longest.ceil() as usize),
            most.unwrap_or(1).max(1).ilog10() + 1,
        )
    }

    pub fn csv(&self) -> String {
        let mut csv = String::from(
            "route,start_row,start_col,goal_row,goal_col,panel,search,expanded,cost,lowest_cost,overpay_percent,milliseconds\r\n",
        );
        let decimals = |value: Option<f64>| value.map_or_else(String::new, |it| fixed(it, 4));
        for (
            Route {
                number,
                start,
                goal,
            },
            run,
        ) in self.planned.iter().zip(&self.runs)
        {
            for (panel, outcome) in run.outcomes.iter().enumerate() {
                let Some(outcome) = outcome else { continue };
                let _ = write!(
                    csv,
                    "{number},{},{},{},{},{},",
                    start.row,
                    start.col,
                    goal.row,
                    goal.col,
                    panel + 1
                );
                csv += &csv_line(&[
                    words::label(&self.rules, panel),
                    outcome.expanded.to_string(),
                    decimals(outcome.cost),
                    decimals(run.best.map(|best| best.1)),
                    decimals(outcome.cost.map(|_| outcome.overpay.unwrap_or(0.0) * 100.0)),
                    decimals(Some(outcome.milliseconds)),
                ]);
            }
        }
        csv
    }
}

impl Model {
    pub fn compares_random_routes(&self) -> bool {
        self.view.trial.random || self.routes().is_empty()
    }

    /// As many as were asked for. By default, a hundred random routes or the whole `.scen`.
    pub fn routes_to_compare(&self) -> usize {
        let (usual, most) = match self.routes().len() {
            _ if self.compares_random_routes() => (100, MAX_ROUTES),
            rows => (rows, rows.min(MAX_ROUTES)),
        };
        self.view.trial.count.unwrap_or(usual).clamp(1, most)
    }

    /// Begins on seeded random routes, or on evenly spaced rows of the `.scen`.
    pub fn compare(&mut self) {
        let wanted = self.routes_to_compare();
        let seed = self
            .compares_random_routes()
            .then_some(self.view.trial.seed);
        let (maze, all) = (self.maze().clone(), self.routes());
        let mut planned: Vec<Route> = match seed {
            Some(seed) => (1..)
                .zip(random_routes(maze.grid(), wanted, seed.into()))
                .map(|(number, (start, goal))| Route {
                    number,
                    start,
                    goal,
                })
                .collect(),
            None => (0..wanted as u64)
                .map(|nth| (nth * all.len() as u64 / wanted as u64) as usize)
                .map(|row| Route {
                    number: row + 1,
                    start: all[row].start,
                    goal: all[row].goal,
                })
                .collect(),
        };
        let asked = planned.len();
        planned.retain(|route| maze.with_route(route.start, route.goal).is_ok());
        self.pause();
        self.comparison = Some(Comparison {
            maze,
            rules: *self.rules(),
            from_scenarios: seed.is_none(),
            blocked: asked - planned.len(),
            planned,
            runs: Vec::new(),
            job: Some(Job::default()),
        });
    }

    /// Leaves the dialog for the finished race on the route of this number, or on the next compared.
    pub fn open_compared(&mut self, number: usize) {
        let Some(comparison) = &self.comparison else {
            return;
        };
        let routes = &comparison.planned;
        let Some(&route) = routes
            .iter()
            .find(|route| route.number >= number)
            .or(routes.last())
        else {
            return;
        };
        if comparison.from_scenarios && route.number <= self.routes().len() {
            self.pick_scenario(route.number);
        }
        self.set_route(route.start, route.goal);
        self.finish();
        (self.view.trial.route, self.view.popup) = (route.number, None);
    }
}
