//! Points, rectangles and the curves that edges follow.

use std::fmt::{self, Write};

pub type Point = (f64, f64);

pub fn distance(one: Point, other: Point) -> f64 {
    let (x, y) = (one.0 - other.0, one.1 - other.1);
    (x * x + y * y).sqrt()
}

/// The point that is a `share` of the way from one to the other.
pub fn between(from: Point, to: Point, share: f64) -> Point {
    (
        from.0 + (to.0 - from.0) * share,
        from.1 + (to.1 - from.1) * share,
    )
}

/// The point that is so far from one, in the direction of the other.
pub fn toward(from: Point, to: Point, length: f64) -> Point {
    between(from, to, length / distance(from, to).max(1e-9))
}

pub fn distance_to_segment(point: Point, [from, to]: [Point; 2]) -> f64 {
    let (x, y) = (to.0 - from.0, to.1 - from.1);
    let share = ((point.0 - from.0) * x + (point.1 - from.1) * y) / (x * x + y * y).max(1e-9);
    distance(point, between(from, to, share.clamp(0.0, 1.0)))
}

pub fn cross(one: [Point; 2], other: [Point; 2]) -> bool {
    let parts = |[from, to]: [Point; 2], ends: [Point; 2]| {
        let side = |(x, y): Point| (to.0 - from.0) * (y - from.1) - (to.1 - from.1) * (x - from.0);
        side(ends[0]) * side(ends[1]) < 0.0
    };
    parts(one, other) && parts(other, one)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Rect {
    pub fn sized((right, bottom): Point) -> Self {
        Self {
            left: 0.0,
            top: 0.0,
            right,
            bottom,
        }
    }

    pub fn around((x, y): Point, (width, height): Point) -> Self {
        Self {
            left: x - width / 2.0,
            top: y - height / 2.0,
            right: x + width / 2.0,
            bottom: y + height / 2.0,
        }
    }

    /// This runs in the layout's innermost loops. A comparison is much quicker there than `f64::min`, which
    /// WebAssembly has to call as a function.
    #[inline]
    pub fn of_segment([from, to]: [Point; 2]) -> Self {
        let sorted = |one: f64, other: f64| {
            if one < other {
                (one, other)
            } else {
                (other, one)
            }
        };
        let ((left, right), (top, bottom)) = (sorted(from.0, to.0), sorted(from.1, to.1));
        Self {
            left,
            top,
            right,
            bottom,
        }
    }

    pub fn enclosing(points: &[Point]) -> Self {
        let empty = Self {
            left: f64::MAX,
            top: f64::MAX,
            right: f64::MIN,
            bottom: f64::MIN,
        };
        points.iter().fold(empty, |all, &(x, y)| Self {
            left: all.left.min(x),
            top: all.top.min(y),
            right: all.right.max(x),
            bottom: all.bottom.max(y),
        })
    }

    pub fn centre(self) -> Point {
        between((self.left, self.top), (self.right, self.bottom), 0.5)
    }

    pub fn size(self) -> Point {
        (self.right - self.left, self.bottom - self.top)
    }

    pub fn grown(self, by: f64) -> Self {
        Self {
            left: self.left - by,
            top: self.top - by,
            right: self.right + by,
            bottom: self.bottom + by,
        }
    }

    #[inline]
    pub fn contains(self, (x, y): Point) -> bool {
        (self.left <= x) & (x <= self.right) & (self.top <= y) & (y <= self.bottom)
    }

    /// The point of it that is nearest to another.
    pub fn nearest(self, (x, y): Point) -> Point {
        (
            x.min(self.right).max(self.left),
            y.min(self.bottom).max(self.top),
        )
    }

    pub fn distance_to(self, point: Point) -> f64 {
        distance(self.nearest(point), point)
    }

    /// Whether the two share a point.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        (self.left <= other.right)
            & (other.left <= self.right)
            & (self.top <= other.bottom)
            & (other.top <= self.bottom)
    }

    /// The area that the two share.
    pub fn overlap(self, other: Self) -> f64 {
        let width = self.right.min(other.right) - self.left.max(other.left);
        let height = self.bottom.min(other.bottom) - self.top.max(other.top);
        width.max(0.0) * height.max(0.0)
    }

    pub fn is_cut_by(self, segment: [Point; 2]) -> bool {
        let Self {
            left,
            top,
            right,
            bottom,
        } = self;
        self.contains(segment[0])
            || cross(segment, [(left, top), (right, bottom)])
            || cross(segment, [(left, bottom), (right, top)])
    }
}

/// A cubic Bézier curve from the rim of one node to the rim of another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve {
    points: [Point; 4],
    is_straight: bool,
}

impl Curve {
    /// Its middle is `bend` to the left of the straight line.
    pub fn between(from: Point, to: Point, radius: f64, bend: f64) -> Self {
        let sideways = bend / 0.75 / distance(from, to).max(1e-9);
        let handle = |share| {
            let (x, y) = between(from, to, share);
            (
                x + (to.1 - from.1) * sideways,
                y - (to.0 - from.0) * sideways,
            )
        };
        let (start, end) = (
            toward(from, handle(0.3), radius),
            toward(to, handle(0.7), radius),
        );
        let points = match bend == 0.0 {
            true => [
                start,
                between(start, end, 1.0 / 3.0),
                between(start, end, 2.0 / 3.0),
                end,
            ],
            false => [start, handle(0.3), handle(0.7), end],
        };
        Self {
            points,
            is_straight: bend == 0.0,
        }
    }

    pub fn looped(centre: Point, radius: f64, height: f64, is_above: bool) -> Self {
        let y = centre.1 + (radius + height) * if is_above { -1.0 } else { 1.0 };
        let [left, right] = [-0.7, 0.7].map(|side| (centre.0 + side * height, y));
        Self {
            points: [
                toward(centre, left, radius),
                left,
                right,
                toward(centre, right, radius),
            ],
            is_straight: false,
        }
    }

    pub fn at(&self, share: f64) -> Point {
        let [a, b, c, d] = self.points;
        let (ab, bc, cd) = (
            between(a, b, share),
            between(b, c, share),
            between(c, d, share),
        );
        between(between(ab, bc, share), between(bc, cd, share), share)
    }

    /// It lies within these.
    pub fn bounds(&self) -> Rect {
        match self.is_straight {
            true => Rect::of_segment([self.points[0], self.points[3]]),
            false => Rect::enclosing(&self.points),
        }
    }

    pub fn segments(&self) -> impl Iterator<Item = [Point; 2]> {
        let pieces: u8 = if self.is_straight { 1 } else { 6 };
        (0..pieces)
            .map(move |nth| [nth, nth + 1].map(|end| self.at(f64::from(end) / f64::from(pieces))))
    }

    pub fn distance_to(&self, point: Point) -> f64 {
        self.segments()
            .map(|segment| distance_to_segment(point, segment))
            .fold(f64::MAX, f64::min)
    }

    /// Adds SVG path data for the line, and for an arrowhead of this length at its end.
    pub fn write_to(&self, (lines, heads): &mut (String, String), head: f64) {
        let [start, first, second, tip] = self.points;
        // A thick line would blunt the tip, so it ends inside the head.
        let (base, end) = (toward(tip, second, head), toward(tip, second, head * 0.7));
        if self.is_straight {
            write_command(lines, 'M', &[start, end]);
        } else {
            write_command(lines, 'M', &[start]);
            write_command(lines, 'C', &[first, second, end]);
        }
        if head > 0.0 {
            let (x, y) = ((tip.1 - base.1) * 0.42, (base.0 - tip.0) * 0.42);
            write_command(
                heads,
                'M',
                &[tip, (base.0 + x, base.1 + y), (base.0 - x, base.1 - y)],
            );
            heads.push('z');
        }
    }
}

fn write_command(path: &mut String, command: char, points: &[Point]) {
    path.push(command);
    for &(x, y) in points {
        let _ = write!(path, "{} {} ", Pixels(x), Pixels(y));
    }
}

/// A length that prints to a tenth of a pixel. A big drawing has tens of thousands, and whole numbers
/// print several times as fast as `{:.1}`.
#[derive(Clone, Copy)]
pub struct Pixels(pub f64);

impl fmt::Display for Pixels {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let tenths = (self.0.abs() * 10.0 + 0.5) as u32;
        if self.0 < 0.0 {
            out.write_char('-')?;
        }
        (tenths / 10).fmt(out)?;
        out.write_char('.')?;
        (tenths % 10).fmt(out)
    }
}
