//! Finds a picture's cells from where its edges repeat, whole pixels or not.
//!
//! Wind an axis round a circle, one turn for each cell. At the right pitch all the edges land together, even
//! if gutters, ruled lines or blur have moved them a little, and where they land is the offset.

use std::f64::consts::TAU;
use std::ops::Range;

use super::Picture;
use crate::engine::MAX_SIDE;

/// How closely the edges must land together, from 0 to 1.
const LEAST_AGREEMENT: f64 = 0.6;

/// A few edges agree with many pitches by chance.
const FEWEST_CELLS: usize = 5;

/// How many pitches are tried on each axis, the largest first.
const MOST_PITCHES: usize = 3;

/// The fewest pixels in which a room and a line fit.
pub(super) const LEAST_ROOM: usize = 4;

/// The lines between the cells, across and down.
pub(super) fn find(picture: &Picture, least_pitch: f64) -> Option<[Vec<usize>; 2]> {
    let [across, down] = both_candidates(picture, least_pitch);
    let mut pairs = across
        .iter()
        .flat_map(|across| down.iter().map(|down| [across.clone(), down.clone()]));
    pairs.find(|lattice| explains(picture, lattice))
}

/// The lines on which the thin walls between rooms lie.
pub(super) fn of_rooms(picture: &Picture) -> Option<[Vec<usize>; 2]> {
    let [across, down] =
        both_candidates(picture, LEAST_ROOM as f64).map(|all| all.into_iter().next());
    Some([across?, down?])
}

/// Gives each line a span of its own, which reaches a quarter of the way into the rooms beside it. The
/// first and the last reach to the `outer` edge, since an outer wall may lie to either side of its line.
pub(super) fn widened(lines: &[usize], outer: &Range<usize>) -> Vec<usize> {
    let rooms = lines.windows(2).flat_map(|room| {
        let reach = (room[1] - room[0]) / 4;
        [room[0] + reach, room[1] - reach]
    });
    [outer.start]
        .into_iter()
        .chain(rooms)
        .chain([outer.end])
        .collect()
}

fn both_candidates(picture: &Picture, least_pitch: f64) -> [Vec<Vec<usize>>; 2] {
    let edges = picture.edges(&picture.outer);
    [0, 1].map(|axis| candidates(&edges[axis], &picture.outer[axis], least_pitch))
}

/// The part of a cell that is sampled, which keeps clear of whatever is drawn between cells.
pub(super) fn middle(span: &Range<usize>) -> Range<usize> {
    let rim = span.len() * 3 / 10;
    span.start + rim..span.end - rim
}

fn candidates(edges: &[usize], span: &Range<usize>, least_pitch: f64) -> Vec<Vec<usize>> {
    const STEPS_A_CELL: usize = 8;
    let (length, total) = (edges.len() as f64, edges.iter().sum::<usize>() as f64);
    // The sum of the edges as arrows on the circle: how far they agree, and at what angle.
    let wind = |step: usize| {
        let pitch = length * STEPS_A_CELL as f64 / step as f64;
        let ((sin, cos), mut arrow, mut sum) = ((TAU / pitch).sin_cos(), (1.0, 0.0), (0.0, 0.0));
        for &count in edges {
            sum = (
                sum.0 + count as f64 * arrow.0,
                sum.1 + count as f64 * arrow.1,
            );
            arrow = (arrow.0 * cos - arrow.1 * sin, arrow.0 * sin + arrow.1 * cos);
        }
        (
            sum.0.hypot(sum.1) / total,
            pitch,
            sum.1.atan2(sum.0) / TAU * pitch,
        )
    };
    let most_cells = ((length / least_pitch) as usize).min(MAX_SIDE / 4);
    let windings: Vec<_> = ((FEWEST_CELLS - 1) * STEPS_A_CELL..=(most_cells + 1) * STEPS_A_CELL)
        .map(wind)
        .collect();
    let is_peak = |three: &&[(f64, f64, f64)]| {
        three[1].0 >= LEAST_AGREEMENT.max(three[0].0).max(three[2].0) && three[1].1 >= least_pitch
    };
    let lines = |three: &[(f64, f64, f64)]| {
        let (_, pitch, offset) = three[1];
        // A cell counts if more than half of it is in the picture.
        let all = (0..)
            .map(|nth| offset + f64::from(nth) * pitch)
            .take_while(|&line| line < length + pitch / 2.0);
        all.map(|line| span.start + line.round().clamp(0.0, length) as usize)
            .collect::<Vec<_>>()
    };
    let has_edges = |lines: &Vec<usize>| {
        let reach = edges.len() / lines.len() / 4 + 1;
        let near = |line: usize| {
            &edges[(line - span.start).saturating_sub(reach)
                ..(line - span.start + reach + 1).min(edges.len())]
        };
        lines
            .iter()
            .filter(|&&line| near(line).iter().any(|&count| count > 0))
            .count()
            * 2
            >= lines.len()
    };
    windings
        .windows(3)
        .filter(is_peak)
        .map(lines)
        .filter(|lines| lines.len() > FEWEST_CELLS)
        .filter(has_edges)
        .take(MOST_PITCHES)
        .collect()
}

/// Whether nearly every cell is one shade in its middle, and both shades occur. Where thin walls run between
/// rooms, the edges repeat too, but every middle is light.
fn explains(picture: &Picture, [across, down]: &[Vec<usize>; 2]) -> bool {
    let samples = |lines: &[usize]| {
        let middle = middle(&(lines[0]..lines[1]));
        [
            middle.start,
            middle.start + middle.len() / 2,
            middle.end - 1,
        ]
    };
    let (mut mixed, mut dark, all) = (0, 0, (across.len() - 1) * (down.len() - 1));
    for rows in down.windows(2).map(samples) {
        for columns in across.windows(2).map(samples) {
            let tones = rows
                .iter()
                .flat_map(|y| columns.map(|x| picture.pixels[y * picture.width + x]));
            let count = tones.filter(|&tone| picture.shade(tone) == 0).count();
            (mixed, dark) = (
                mixed + usize::from((2..8).contains(&count)),
                dark + usize::from(count > 4),
            );
        }
    }
    mixed * 25 <= all && dark * 25 >= all && dark < all
}
