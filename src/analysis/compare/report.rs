//! A comparison's results as a table, a plot and CSV.

use std::fmt::Write;

use super::{Comparison, Outcome};
use crate::analysis::explain::chart::{Axes, Label, Plot, SERIES, round_up};
use crate::analysis::race::label::{in_full, labels};
use crate::analysis::words::{DASH, Table, count, counted, csv, duration, percent, row};

const MOST_PLOTTED: usize = 300;
pub const AXES: Axes = Axes {
    size: (640, 196),
    left: 40,
    right: 20,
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
        if let Some(seconds) = self.seconds_left() {
            status += &format!(" About {} left.", duration(seconds));
        }
        let sealed = self.done().filter(|(_, run)| run.best.is_none()).count();
        if sealed > 0 {
            status += &format!(" Without a path: {}.", count(sealed));
        }
        let with_path = self.done().filter(|(_, run)| run.best.is_some());
        let given_up = with_path
            .flat_map(|(_, run)| run.outcomes)
            .flatten()
            .filter(|run| run.cost.is_none())
            .count();
        if given_up > 0 {
            status += &format!(
                " Runs that gave up, and count as not optimal: {}.",
                count(given_up)
            );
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
            "Optimal paths",
            "Mean excess",
            "Worst excess",
            "Mean ms",
        ];
        let mut table = vec![row(&headings)];
        for (panel, label) in self.labels() {
            let all = || self.done().filter_map(|(_, run)| run.outcomes[panel]);
            let mean =
                |value: fn(Outcome) -> f64| all().map(value).sum::<f64>() / all().count() as f64;
            let solved = self
                .done()
                .filter(|(_, run)| run.best.is_some())
                .count()
                .max(1) as f64;
            let arrived = all().filter(|run| run.cost.is_some()).count().max(1) as f64;
            let overpays = || all().filter_map(|run| run.overpay);
            let cheapest = all()
                .filter(|run| run.cost.is_some() && run.overpay.is_none())
                .count();
            table.push(match all().next() {
                None => row(&[&label, DASH, DASH, DASH, DASH, DASH]),
                Some(_) => vec![
                    label,
                    count(mean(|run| run.expanded as f64).round() as usize),
                    // Rounded down, so that 100% means all of them.
                    format!("{}%", cheapest * 100 / solved as usize),
                    percent(overpays().sum::<f64>() / arrived),
                    percent(overpays().fold(0.0, f64::max)),
                    format!("{:.2}", mean(|run| run.milliseconds)),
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
        let mut title = String::from("Cells expanded (logarithmic)");
        let done = self.progress().0;
        if done > MOST_PLOTTED {
            title += &format!(
                ", for a sample of {} of the {} routes",
                done.div_ceil(self.every()),
                count(done)
            );
        }
        let mut plot = AXES.plot(&title, "length of the optimal path", Some(longest), &levels);
        plot.summary = format!(
            "{title}, against route length. The table gives the means, and the CSV every route."
        );
        for (_, panel, (x, y)) in self.points() {
            let _ = write!(plot.series[panel], "M{x} {y}{}", MARKERS[panel]);
        }
        // The key stands below, two to a row, where the longest label has room.
        let (width, height) = AXES.size;
        for (panel, text) in self.labels() {
            let (x, y) = (
                AXES.left + (panel % 2) as i32 * (width - AXES.left) / 2,
                height + 8 + (panel / 2) as i32 * 16,
            );
            let _ = write!(plot.series[panel], "M{x} {y}{}", MARKERS[panel]);
            plot.labels.push(Label {
                x: x + 8,
                y,
                text,
                class: SERIES[panel],
            });
        }
        plot.view_box = format!("0 0 {width} {}", height + 34);
        plot
    }

    /// The number of the route whose point is at this place in the plot, or near it.
    pub fn route_at(&self, x: i32, y: i32) -> Option<usize> {
        let distance = |point: (i32, i32)| (point.0 - x).abs() + (point.1 - y).abs();
        let (number, _, point) = self
            .points()
            .into_iter()
            .min_by_key(|point| distance(point.2))?;
        (distance(point) <= 16).then_some(number)
    }

    /// The route number, panel and place of each point. Past a few hundred routes, an even sample.
    pub fn points(&self) -> Vec<(usize, usize, (i32, i32))> {
        let (longest, decades) = self.scale();
        let mut points = Vec::new();
        for (route, run) in self.done().step_by(self.every()) {
            for (panel, outcome) in run.outcomes.iter().enumerate() {
                if let Some(((length, _), outcome)) = run.best.zip(*outcome) {
                    let height = (outcome.expanded as f64).log10() / f64::from(decades);
                    points.push((
                        route.number,
                        panel,
                        AXES.place(length / longest as f64, height),
                    ));
                }
            }
        }
        points
    }

    fn labels(&self) -> impl Iterator<Item = (usize, String)> {
        labels(&self.rules)
            .into_iter()
            .enumerate()
            .filter(|(panel, _)| !self.rules.left_out[*panel])
    }

    /// One route in this many is plotted.
    fn every(&self) -> usize {
        self.progress().0.div_ceil(MOST_PLOTTED).max(1)
    }

    /// The ends of the two axes: a length, and a power of ten.
    fn scale(&self) -> (usize, u32) {
        let longest = self
            .done()
            .filter_map(|(_, run)| run.best)
            .fold(0.0, |most, best| best.0.max(most));
        let most = self
            .done()
            .flat_map(|(_, run)| run.outcomes)
            .flatten()
            .map(|run| run.expanded)
            .max();
        (
            round_up(longest.ceil() as usize),
            most.unwrap_or(1).max(1).ilog10() + 1,
        )
    }

    pub fn csv(&self) -> Vec<u8> {
        let headings = "route start_row start_col goal_row goal_col panel search expanded cost lowest_cost \
                        overpay_percent milliseconds cheapest_path_length";
        let labels = &labels(&self.rules);
        let decimals =
            |value: Option<f64>| value.map_or_else(String::new, |value| format!("{value:.4}"));
        let rows = self.done().flat_map(|(route, run)| {
            let (start, goal) = (route.maze.start(), route.maze.goal());
            run.outcomes
                .iter()
                .enumerate()
                .filter_map(move |(panel, outcome)| {
                    let outcome = outcome.as_ref()?;
                    let mut fields = vec![route.number.to_string()];
                    fields.extend(
                        [start.row, start.col, goal.row, goal.col].map(|nth| nth.to_string()),
                    );
                    fields.extend([
                        (panel + 1).to_string(),
                        in_full(&labels[panel], self.rules.course),
                        outcome.expanded.to_string(),
                        decimals(outcome.cost),
                        decimals(run.best.map(|(_, cost)| cost)),
                        decimals(outcome.cost.map(|_| outcome.overpay.unwrap_or(0.0) * 100.0)),
                        decimals(Some(outcome.milliseconds)),
                        decimals(run.best.map(|(length, _)| length)),
                    ]);
                    Some(fields)
                })
        });
        csv([headings.split(' ').map(String::from).collect()]
            .into_iter()
            .chain(rows))
    }
}
