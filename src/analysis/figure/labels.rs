//! Finds each label a spot where it covers nothing.

use super::geometry::{Curve, Point, Rect, cross, distance, toward};
use super::rect_index::RectIndex;

/// Lines are avoided only while there are few enough for that to be possible.
const MOST_LINES_AVOIDED: usize = 150;

/// With more labels than this, each takes the best spot that is free and does not move again.
const MOST_LABELS_SHUFFLED: usize = 200;
const ROUNDS: i32 = 40;

/// From the rim of a node to its label, in pixels.
const GAP: f64 = 2.5;

/// How bad each fault of a spot is.
const COST_ON_ANOTHER_LINE: f64 = 3.0;
const NEEDS_A_LEADER: f64 = 1.6;
const NAME_ON_A_LINE: f64 = 6.0;
const NEAR_ANOTHER_NODE: f64 = 8.0;

/// Where a label may stand, as shares of the way right and down from its node, the best first.
const SIDES: [Point; 20] = [
    (0.0, -1.0),
    (0.0, 1.0),
    (1.0, 0.0),
    (-1.0, 0.0),
    (0.35, -1.0),
    (-0.35, -1.0),
    (0.35, 1.0),
    (-0.35, 1.0),
    (1.0, 0.5),
    (-1.0, 0.5),
    (1.0, -0.5),
    (-1.0, -0.5),
    (0.7, -1.0),
    (-0.7, -1.0),
    (0.7, 1.0),
    (-0.7, 1.0),
    (1.0, -1.0),
    (-1.0, -1.0),
    (1.0, 1.0),
    (-1.0, 1.0),
];

/// About how wide a text is, in letter heights. It errs on the wide side, since fonts differ.
pub fn text_width(text: &str) -> f64 {
    let width = |letter: char| match letter {
        'i' | 'j' | 'l' | 'I' | '.' | ',' | '\'' | ' ' => 0.32,
        'f' | 'r' | 't' | '-' => 0.43,
        '+' | '=' | '#' => 0.84,
        'm' | 'w' | 'M' | 'W' | '①'..='⑳' => 0.98,
        '\u{2e80}'.. => 1.1,
        _ if letter.is_uppercase() => 0.74,
        _ => 0.64,
    };
    text.chars().map(width).sum()
}

/// The line from a node to its label, if the label stands too far off to do without one.
pub(super) fn leader(label: Rect, node: Point, radius: f64) -> Option<[Point; 2]> {
    let end = label.nearest(node);
    (distance(end, node) > (radius + GAP) * 1.42).then(|| [toward(node, end, radius), end])
}

pub(super) struct Spots {
    size: Point,
    font: f64,
    radius: f64,
    nodes: RectIndex,
    /// The pieces of the lines to avoid, each with its line and its bounds.
    segments: Vec<(usize, [Point; 2], Rect)>,
    is_small: bool,
    /// For each label, the spots that it could take, and how bad each is before other labels are counted.
    options: Vec<Vec<(Rect, f64)>>,
}

impl Spots {
    pub fn new<'a>(
        (size, font): (Point, f64),
        (centres, radius): (&[Point], f64),
        lines: impl ExactSizeIterator<Item = &'a Curve>,
    ) -> Self {
        let mut nodes = RectIndex::new(size, centres.len());
        for (nth, &centre) in centres.iter().enumerate() {
            nodes.set(
                nth,
                Some(Rect::around(centre, (0.0, 0.0)).grown(radius + 1.0)),
            );
        }
        let count = lines.len();
        let avoided = lines.filter(|_| count <= MOST_LINES_AVOIDED).enumerate();
        let segments = avoided.flat_map(|(nth, curve)| {
            curve
                .segments()
                .map(move |ends| (nth, ends, Rect::of_segment(ends)))
        });
        Self {
            size,
            font,
            radius,
            nodes,
            segments: segments.collect(),
            is_small: centres.len() + count <= MOST_LABELS_SHUFFLED,
            options: Vec::new(),
        }
    }

    pub fn avoids_lines(&self) -> bool {
        !self.segments.is_empty()
    }

    /// Adds a label that goes next to a node, or else further off on a [`leader`].
    pub fn add_beside(&mut self, node: Point, size: Point) {
        let rings: &[f64] = if self.is_small {
            &[0.0, 1.1, 2.0, 3.0]
        } else {
            &[0.0]
        };
        let mut spots = Vec::new();
        for &ring in rings {
            let gap = self.radius + GAP + ring * self.font;
            for (nth, (right, down)) in SIDES.into_iter().enumerate() {
                let x = (node.0 + right * (gap + size.0 / 2.0))
                    .min(self.size.0 - size.0 / 2.0)
                    .max(size.0 / 2.0);
                let spot = Rect::around((x, node.1 + down * (gap + size.1 / 2.0)), size);
                if self.is_open(spot) {
                    let lines = NAME_ON_A_LINE * self.cuts(spot, None);
                    spots.push((
                        spot,
                        0.02 * nth as f64 + 0.4 * ring + lines + self.doubt(spot, node),
                    ));
                }
            }
        }
        self.add(spots);
    }

    /// How hard it is to tell that a label at this spot is that node's.
    fn doubt(&self, spot: Rect, node: Point) -> f64 {
        let others = |area| {
            self.nodes
                .meeting(area)
                .filter(|other| distance(other.centre(), node) > 0.01)
        };
        let has_rival = |reach: f64| {
            others(spot.grown(reach)).any(|other| spot.distance_to(other.centre()) < reach)
        };
        match leader(spot, node, self.radius) {
            None => {
                NEAR_ANOTHER_NODE * f64::from(has_rival(spot.distance_to(node) + 0.6 * self.font))
            }
            Some(line) => {
                let is_blocked = others(Rect::of_segment(line)).any(|other| other.is_cut_by(line));
                let crossed = self
                    .segments
                    .iter()
                    .filter(|segment| cross(segment.1, line));
                NEEDS_A_LEADER * (1 + crossed.count()) as f64
                    + NEAR_ANOTHER_NODE
                        * f64::from(is_blocked || has_rival(self.radius + GAP + 0.5 * self.font))
            }
        }
    }

    /// Adds a label that goes on a line: at its middle if it can, and beside it only if it must.
    pub fn add_along(&mut self, line: usize, curve: &Curve, size: Point) {
        let (from, to) = (curve.at(0.4), curve.at(0.6));
        let length = distance(from, to).max(1e-9);
        let aside = (
            (to.1 - from.1) / length * size.0 * 0.6,
            (from.0 - to.0) / length * size.1 * 0.7,
        );
        // On a short line the label would hide the line itself.
        let is_short = distance(curve.at(0.0), curve.at(1.0)) < size.0 + 1.5 * size.1;
        let sides: &[f64] = if self.is_small {
            &[0.0, 1.0, -1.0, 1.8, -1.8, 2.6, -2.6]
        } else {
            &[0.0]
        };
        let mut spots = Vec::new();
        for share in [0.5_f64, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8] {
            let (x, y) = curve.at(share);
            for &side in sides {
                let spot = Rect::around((x + side * aside.0, y + side * aside.1), size);
                if self.is_open(spot) {
                    let off = 0.8 * f64::from((side == 0.0) == is_short)
                        + 2.0 * (side.abs() - 1.0).max(0.0);
                    let lines = COST_ON_ANOTHER_LINE * self.cuts(spot, Some(line));
                    spots.push((spot, (share - 0.5).abs() + off + lines));
                }
            }
        }
        self.add(spots);
    }

    fn add(&mut self, mut spots: Vec<(Rect, f64)>) {
        spots.sort_by(|one, other| one.1.total_cmp(&other.1));
        self.options.push(spots);
    }

    /// Whether a spot lies within the figure and covers no node.
    fn is_open(&self, spot: Rect) -> bool {
        let room = Rect::sized(self.size).grown(1.9);
        room.contains((spot.left, spot.top))
            && room.contains((spot.right, spot.bottom))
            && self.nodes.meeting(spot).next().is_none()
    }

    /// How many lines run through a spot, apart from the label's own.
    fn cuts(&self, spot: Rect, own: Option<usize>) -> f64 {
        let is_cut = |&&(line, ends, bounds): &&(usize, _, Rect)| {
            bounds.meets(spot) && Some(line) != own && spot.is_cut_by(ends)
        };
        self.segments.iter().filter(is_cut).count() as f64
    }

    /// Each label's spot, in the order in which they were added. In a crowded figure, some find none.
    pub fn choose(self) -> Vec<Option<Rect>> {
        let (labels, mut rng) = (0..self.options.len(), fastrand::Rng::with_seed(1));
        let mut taken = RectIndex::new(self.size, labels.len());
        // Covering another label is cheap at first, and gets dearer with each round. So of two that want
        // one spot, the one with the better second choice gives way. Some chance gets them out of a rut.
        for round in (0..ROUNDS).filter(|_| self.is_small) {
            let price = 0.3 * 1.14_f64.powi(round);
            for label in labels.clone() {
                self.settle(label, &mut taken, price * (0.5 + rng.f64()));
            }
        }
        labels
            .clone()
            .for_each(|label| self.settle(label, &mut taken, f64::INFINITY));
        labels.map(|label| taken.get(label)).collect()
    }

    /// Moves a label to its best spot, when covering another has this price.
    fn settle(&self, label: usize, taken: &mut RectIndex, price: f64) {
        taken.set(label, None);
        let mut best = (None, f64::INFINITY);
        for &(spot, badness) in &self.options[label] {
            if badness >= best.1 {
                break;
            }
            let covered = taken
                .meeting(spot)
                .map(|other| other.overlap(spot))
                .reduce(f64::max);
            let depth = |area: f64| 1.0 + area / (spot.size().0 * spot.size().1);
            let total = badness + covered.map_or(0.0, |area| price * depth(area));
            if total < best.1 {
                best = (Some(spot), total);
            }
        }
        taken.set(label, best.0);
    }
}
