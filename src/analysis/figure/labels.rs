//! Finds each label a spot where it covers nothing.

use super::geometry::{Curve, Point, Rect, distance};

/// Lines are avoided only while there are few enough for that to be possible.
const MOST_LINES_AVOIDED: usize = 150;

/// With more labels than this, each takes the first free spot and does not move again.
const MOST_LABELS_SHUFFLED: usize = 200;

/// The side of the squares by which placed labels are filed, in pixels.
const BUCKET: f64 = 64.0;

/// How much covering anything counts, against crossing a line at 1.
const COVERING: f64 = 20.0;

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

pub(super) struct Spots {
    room: Rect,
    /// The nodes, which stay where they are, and then each label's spot once it has one.
    taken: Vec<Option<Rect>>,
    nodes: usize,
    buckets: std::collections::HashMap<(i32, i32), Vec<usize>>,
    segments: Vec<(usize, [Point; 2])>,
    /// For each label, the spots that it could take, and how bad each is before other labels are counted.
    options: Vec<Vec<(Rect, f64)>>,
}

impl Spots {
    pub fn new<'a>(
        size: Point,
        nodes: impl Iterator<Item = Rect>,
        lines: impl ExactSizeIterator<Item = &'a Curve>,
    ) -> Self {
        let avoided = if lines.len() <= MOST_LINES_AVOIDED {
            lines.len()
        } else {
            0
        };
        let segments = lines
            .take(avoided)
            .enumerate()
            .flat_map(|(nth, curve)| curve.segments().map(move |segment| (nth, segment)));
        let mut spots = Self {
            room: Rect::sized(size).grown(2.0),
            taken: Vec::new(),
            nodes: 0,
            buckets: Default::default(),
            segments: segments.collect(),
            options: Vec::new(),
        };
        for node in nodes {
            spots.taken.push(None);
            spots.take(spots.nodes, Some(node));
            spots.nodes += 1;
        }
        spots
    }

    /// Adds a label that goes next to a node: above or below it if it can.
    pub fn add_beside(&mut self, (x, y): Point, gap: f64, size: Point) {
        let sides = [
            (0.0, -1.0),
            (0.0, 1.0),
            (1.0, 0.0),
            (-1.0, 0.0),
            (1.0, -1.0),
            (-1.0, -1.0),
            (1.0, 1.0),
            (-1.0, 1.0),
            (0.5, -1.0),
            (-0.5, -1.0),
            (0.5, 1.0),
            (-0.5, 1.0),
            (1.0, 0.5),
            (-1.0, 0.5),
            (1.0, -0.5),
            (-1.0, -0.5),
        ];
        let spots = sides
            .into_iter()
            .zip(0..)
            .map(|((right, down), nth): (Point, u8)| {
                let wish = x + right * (gap + size.0 / 2.0);
                let inside = wish
                    .min(self.room.right - size.0 / 2.0 - 1.0)
                    .max(self.room.left + size.0 / 2.0 + 1.0);
                let spot = Rect::around((inside, y + down * (gap + size.1 / 2.0)), size);
                // A label that is as near to another node could be taken for that node's.
                let is_near = |node: &&Rect| {
                    distance(node.centre(), (x, y)) > 1.0
                        && node.grown(size.1 * 0.3).overlap(spot) > 0.0
                };
                let rivals = self.taken[..self.nodes]
                    .iter()
                    .flatten()
                    .filter(is_near)
                    .count();
                (spot, 0.03 * f64::from(nth) + 0.7 * rivals as f64)
            });
        self.add(spots.collect(), None);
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
        let mut spots = Vec::new();
        for side in [0.0, 1.0, -1.0] {
            for share in [0.5_f64, 0.4, 0.6, 0.3, 0.7, 0.2] {
                let (x, y) = curve.at(share);
                let badness =
                    (share - 0.5).abs() + if (side == 0.0) == is_short { 0.8 } else { 0.0 };
                spots.push((
                    Rect::around((x + side * aside.0, y + side * aside.1), size),
                    badness,
                ));
            }
        }
        self.add(spots, Some(line));
    }

    fn add(&mut self, mut spots: Vec<(Rect, f64)>, own_line: Option<usize>) {
        for (spot, badness) in &mut spots {
            let cuts = self
                .segments
                .iter()
                .filter(|&&(line, segment)| Some(line) != own_line && spot.is_cut_by(segment));
            let is_inside = self.room.contains((spot.left, spot.top))
                && self.room.contains((spot.right, spot.bottom));
            // A cost on another line could be taken for that line's.
            *badness += cuts.count() as f64 * if own_line.is_some() { 2.0 } else { 1.0 }
                + if is_inside { 0.0 } else { 5.0 * COVERING };
        }
        self.options.push(spots);
        self.taken.push(None);
    }

    /// Each label's spot, in the order in which they were added. In a crowded figure, some find none.
    pub fn choose(mut self) -> Vec<Option<Rect>> {
        let (labels, mut rng) = (self.options.len(), fastrand::Rng::with_seed(1));
        let is_small = labels <= MOST_LABELS_SHUFFLED;
        // Each label in turn takes its best spot. Some chance in the early rounds undoes a bad beginning.
        for round in (0..if is_small { 24_u8 } else { 1 }).rev() {
            let chance = f64::from(round.saturating_sub(3)) / 20.0;
            for label in 0..labels {
                let own = self.nodes + label;
                self.take(own, None);
                let judged = self.options[label].iter().map(|&(spot, badness)| {
                    (
                        spot,
                        badness + self.covering(spot) + rng.f64() * chance * chance * COVERING,
                    )
                });
                let best = judged.min_by(|one, other| one.1.total_cmp(&other.1));
                self.take(
                    own,
                    best.filter(|best| is_small || best.1 < COVERING)
                        .map(|best| best.0),
                );
            }
        }
        self.taken.split_off(self.nodes)
    }

    fn covering(&self, spot: Rect) -> f64 {
        let near = buckets_of(spot)
            .filter_map(|bucket| self.buckets.get(&bucket))
            .flatten();
        let shared: f64 = near
            .filter_map(|&other| self.taken[other])
            .map(|other| other.overlap(spot))
            .sum();
        if shared > 0.01 {
            COVERING + shared / 10.0
        } else {
            0.0
        }
    }

    fn take(&mut self, owner: usize, spot: Option<Rect>) {
        for bucket in std::mem::replace(&mut self.taken[owner], spot)
            .into_iter()
            .flat_map(buckets_of)
        {
            self.buckets
                .entry(bucket)
                .or_default()
                .retain(|&other| other != owner);
        }
        for bucket in spot.into_iter().flat_map(buckets_of) {
            self.buckets.entry(bucket).or_default().push(owner);
        }
    }
}

fn buckets_of(rect: Rect) -> impl Iterator<Item = (i32, i32)> {
    let [left, top, right, bottom] =
        [rect.left, rect.top, rect.right, rect.bottom].map(|at| (at / BUCKET).floor() as i32);
    (left..=right).flat_map(move |x| (top..=bottom).map(move |y| (x, y)))
}
