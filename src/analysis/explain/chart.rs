//! Bars, flags and plots as plain data that the page only has to lay out.

use std::fmt::Write;

use crate::analysis::race::{Lane, Race};
use crate::analysis::words::{DASH, Spelling, capitalised, count};

/// Text at a place in an SVG.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub x: i32,
    pub y: i32,
    pub text: String,
    pub class: &'static str,
}

/// The class that gives each panel's series its colour and dashes.
pub const SERIES: [&str; 4] = ["series s0", "series s1", "series s2", "series s3"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plot {
    pub view_box: String,
    /// SVG path data.
    pub axes: String,
    pub series: [String; 4],
    pub labels: Vec<Label>,
    /// The text equivalent.
    pub summary: String,
}

/// The rectangle that a plot's data fills, within an SVG of some size.
#[derive(Clone, Copy)]
pub struct Axes {
    pub size: (i32, i32),
    pub left: i32,
    pub right: i32,
}

impl Axes {
    const TOP: i32 = 22;
    const BOTTOM: i32 = 18;

    /// The place of a point whose coordinates run from 0 to 1.
    pub fn place(self, x: f64, y: f64) -> (i32, i32) {
        let (width, height) = (
            self.size.0 - self.left - self.right,
            self.size.1 - Self::TOP - Self::BOTTOM,
        );
        let scaled = |share: f64, length: i32| (share * f64::from(length)).round() as i32;
        (
            self.left + scaled(x, width),
            Self::TOP + scaled(1.0 - y, height),
        )
    }

    /// A plot with its axes drawn and labelled. `levels` are the values of evenly spaced grid lines.
    pub fn plot(self, title: &str, x_name: &str, x_max: Option<usize>, levels: &[usize]) -> Plot {
        let mut plot = Plot {
            view_box: format!("0 0 {} {}", self.size.0, self.size.1),
            ..Plot::default()
        };
        let mut label = |(x, y), text, class| plot.labels.push(Label { x, y, text, class });
        label((0, 8), title.into(), "from");
        let (end, below) = (self.place(1.0, 0.0).0, self.size.1 - 7);
        label((self.left, below), "0".into(), "");
        label(((self.left + end) / 2, below), x_name.into(), "");
        // It ends where the axis does, so that it fits however many digits it has.
        label((end, below), x_max.map(count).unwrap_or_default(), "to");
        for (nth, &level) in levels.iter().enumerate() {
            let (x, y) = self.place(0.0, nth as f64 / (levels.len() - 1) as f64);
            let _ = write!(plot.axes, "M{x} {y}H{end}");
            let text = match level {
                1_000_000.. if level % 1_000_000 == 0 => format!("{}M", level / 1_000_000),
                1000.. if level % 1000 == 0 => format!("{}k", level / 1000),
                _ => level.to_string(),
            };
            label((x - 5, y), text, "to");
        }
        plot
    }
}

/// The least of 2, 4, 6, 8, 10, 20, 40 and so on that is at least `value`.
pub fn round_up(value: usize) -> usize {
    let step = 2 * 10_usize.pow(value.saturating_sub(1).max(1).ilog10());
    value.div_ceil(step).max(1) * step
}

/// Queue size by tick, up to a tick. The axis names the length of the race only if that is given.
pub fn queue_plot(race: &Race, tick: usize, named_length: Option<usize>) -> Plot {
    const POINTS: usize = 110;
    let axes = Axes {
        size: (290, 104),
        left: 36,
        right: 4,
    };
    let length = race.ticks().max(1);
    let curves = [0, 1, 2, 3].map(|panel| {
        let Some(trace) = race.lane(panel).trace().filter(|_| tick > 0) else {
            return Vec::new();
        };
        let end = race.lane(panel).ticks(tick);
        let ticks = (0..end).step_by(length.div_ceil(POINTS)).chain([end]);
        ticks.map(|tick| (tick, trace.queue_len(tick))).collect()
    });
    let sizes = curves.iter().flatten().map(|&(_, size)| size);
    let top = round_up(sizes.fold(10, usize::max));
    let mut plot = axes.plot(
        &capitalised(&race.problem().words().fill("{node}s in the frontier")),
        "tick",
        named_length,
        &[0, top / 2, top],
    );
    plot.summary = "Frontier size by tick.".into();

    let place = |&(tick, size): &(usize, usize)| {
        axes.place(tick as f64 / length as f64, size as f64 / top as f64)
    };
    for (panel, curve) in curves.iter().enumerate() {
        for (nth, (x, y)) in curve.iter().map(place).enumerate() {
            let pen = if nth == 0 { 'M' } else { 'L' };
            let _ = write!(plot.series[panel], "{pen}{x} {y}");
        }
        if let Some(&(tick, size)) = curve.last() {
            let (name, cells) = (race.lane(panel).label(), race.problem().counted(size));
            let _ = write!(plot.summary, " {name}: {cells} at tick {tick}.");
        }
    }
    plot
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    pub text: String,
    /// Its length as a share of the longest so far.
    pub share: f64,
}

/// For each lane: its label, and its bars for cells expanded, for the most cells kept and for path cost.
pub fn bars(race: &Race, tick: usize) -> Vec<(String, [Bar; 3])> {
    let lanes = race.lanes();
    let values = |lane: &Lane| {
        let kept = lane.trace().map(|trace| trace.kept(tick) as f64);
        [
            Some(lane.expanded(tick) as f64),
            kept,
            lane.path(tick).map(|path| path.cost()),
        ]
    };
    let bar = |lane: &Lane, column: usize| {
        let value = values(lane)[column];
        let all = lanes.iter().filter_map(|other| values(other)[column]);
        let most = all.fold(1.0, f64::max);
        let text = value.map_or(DASH.into(), |value| {
            if column < 2 {
                count(value as usize)
            } else {
                lane.amount(value)
            }
        });
        Bar {
            text,
            share: value.unwrap_or(0.0) / most,
        }
    };
    let bars = |lane| [0, 1, 2].map(|column| bar(lane, column));
    let row = |lane| (Lane::label(lane).into(), bars(lane));
    lanes.iter().map(row).collect()
}

/// The searches that have ended, in order, each with its share of the timeline.
pub fn flags(race: &Race, tick: usize) -> Vec<(String, f64)> {
    let ends = race
        .lanes()
        .iter()
        .filter_map(|lane| Some((lane, lane.ended(tick)?)));
    let mut flags: Vec<_> = ends
        .map(|(lane, end)| (lane.label().into(), end as f64 / race.ticks() as f64))
        .collect();
    flags.sort_by(|one, other| one.1.total_cmp(&other.1));
    flags
}
