//! A comparison's results as a table, a plot and CSV.

use std::fmt::Write;

use super::{Comparison, Outcome};
use crate::model::chart::{Frame, Label, Plot, SERIES, round_up};
use crate::model::words::{self, DASH, Table, count, counted, csv_line, fixed, percent, row};

const MOST_PLOTTED: usize = 300;
pub const FRAME: Frame = Frame {
    size: (640, 230),
    left: 40,
    right: 110,
};

impl Comparison {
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
            "Mean ms",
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
                    fixed(mean(|it| it.milliseconds), 2),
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
        // The key stands to the right of the points.
        for (panel, class) in SERIES.into_iter().enumerate() {
            let (x, y) = FRAME.place(1.03, 0.9 - 0.1 * panel as f64);
            let _ = write!(plot.series[panel], "M{x} {y}{}", MARKERS[panel]);
            let text = words::label(&self.rules, panel);
            plot.labels.push(Label {
                x: x + 8,
                y,
                text,
                class,
            });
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
    pub fn points(&self) -> Vec<(usize, usize, (i32, i32))> {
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
        for (route, run) in self.planned.iter().zip(&self.runs) {
            let (number, start, goal) = (route.number, route.start, route.goal);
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
