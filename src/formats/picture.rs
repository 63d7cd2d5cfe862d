//! A maze in a picture: a pixel for each cell, or a block of pixels.

use std::io::Cursor;
use std::ops::Range;

use image::ImageDecoder;
use image::codecs::pnm::PnmDecoder;

use super::table::{Notation, TableBuilder};
use super::text::Settings;
use super::{Draft, Error, ErrorKind, Rules};
use crate::engine::MAX_SIDE;

/// A picture's pixels, and how they are to become cells.
///
/// ```
/// use pathrace::formats::{Picture, Rules};
///
/// let picture = Picture::read_netpbm(b"P2 3 2 255  255 0 255  255 255 255")?;
/// assert_eq!(picture.draft(&Rules::default())?.open()?.setup.maze.to_string(), "S#.\n..G\n");
/// # Ok::<(), pathrace::formats::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    /// Row by row: a brightness up to [`BRIGHTEST`], or one of the two colours.
    pixels: Vec<u8>,
    threshold: u8,
    cell_size: usize,
    /// Whether it has the three greys of a robot's occupancy map.
    is_occupancy_map: bool,
    /// The picture without any margin of floor around its outer wall.
    outer: PixelBox,
    /// The part of `outer` that is left without its solid outer wall.
    inner: PixelBox,
}

/// Columns and rows of pixels.
type PixelBox = [Range<usize>; 2];

const BRIGHTEST: u8 = 253;
const GREEN: u8 = 254;
const RED: u8 = 255;
/// The grey that ROS, the robot software, writes where the robot has not looked.
const UNKNOWN: u8 = 205;

impl Picture {
    /// The most pixels that a picture may have.
    pub const MAX_PIXELS: usize = 36_000_000;

    /// Whether the bytes are a PNG, JPEG, GIF, BMP or WebP, which the caller must decode for
    /// [`Self::from_rgba`]. Fails if its header says that it is too big.
    pub fn is_encoded(bytes: &[u8]) -> Result<bool, Error> {
        // Text can begin with "BM" as a bitmap does, so a zero byte is required as well.
        let Some(size) = imagesize::blob_size(bytes)
            .ok()
            .filter(|_| bytes.contains(&0))
        else {
            return Ok(false);
        };
        check_size(size.width, size.height).map(|()| true)
    }

    /// Whether the bytes are a PGM, PBM or PPM.
    pub fn is_netpbm(bytes: &[u8]) -> bool {
        matches!(bytes, [b'P', b'1'..=b'6', gap, ..] if gap.is_ascii_whitespace())
            && PnmDecoder::new(Cursor::new(bytes)).is_ok()
    }

    /// Decodes a PGM, PBM or PPM, such as a ROS occupancy map.
    pub fn read_netpbm(bytes: &[u8]) -> Result<Self, Error> {
        let damaged = |_| Error::new(ErrorKind::Malformed, "the picture is cut off or damaged");
        let decoder = PnmDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        check_size(width as usize, height as usize)?;
        let channels = decoder.color_type().channel_count();
        let pixel_bytes = decoder.color_type().bytes_per_pixel();
        let mut samples = vec![0; decoder.total_bytes() as usize];
        decoder.read_image(&mut samples).map_err(damaged)?;
        let sample = |pixel: &[u8], channel: u8| match pixel
            .chunks((pixel_bytes / channels).into())
            .nth(channel.into())
        {
            Some(&[one, other]) => (u16::from_ne_bytes([one, other]) >> 8) as u8,
            sample => sample.map_or(0, |bytes| bytes[0]),
        };
        let tones = samples.chunks(pixel_bytes.into()).map(|pixel| {
            let [red, green, blue] =
                [0, 1, 2].map(|channel| sample(pixel, if channels < 3 { 0 } else { channel }));
            tone(&[red, green, blue, u8::MAX])
        });
        Ok(Self::new(width as usize, tones.collect()))
    }

    /// From four bytes a pixel, row by row. What is transparent counts as white.
    pub fn from_rgba(width: usize, rgba: &[u8]) -> Result<Self, Error> {
        let height = rgba.len().checked_div(4 * width).unwrap_or(0);
        check_size(width, height)?;
        Ok(Self::new(
            width,
            rgba.chunks_exact(4)
                .take(width * height)
                .map(tone)
                .collect(),
        ))
    }

    /// How many pixels make the side of a cell.
    pub fn cell_size(&self) -> usize {
        self.cell_size
    }

    /// Sets the side of a cell in pixels, raised if the maze would be over [`MAX_SIDE`] cells a side.
    pub fn set_cell_size(&mut self, pixels: usize) {
        let longest = self.outer.iter().map(Range::len).max().unwrap_or(1);
        self.cell_size = pixels.min(longest).max(self.least_cell_size());
    }

    /// The brightness, from 0 to 255, below which a pixel is dark.
    pub fn threshold(&self) -> u8 {
        self.threshold
    }

    /// Changes that brightness, and finds the margins again.
    pub fn set_threshold(&mut self, threshold: u8) {
        self.threshold = threshold.clamp(1, BRIGHTEST);
        let whole = [0..self.width, 0..self.pixels.len() / self.width];
        let drawn = self
            .bounds(&whole, |tone| self.is_dark(tone))
            .filter(|area| self.is_walled(area));
        self.outer = drawn.unwrap_or(whole);
        self.inner = self
            .bounds(&self.outer, |tone| !self.is_dark(tone))
            .unwrap_or(self.outer.clone());
        self.set_cell_size(self.cell_size);
    }

    /// Its cells, as the symbols `dark`, `light`, `green`, `red` and `unknown`.
    pub fn draft(&self, rules: &Rules) -> Result<Draft, Error> {
        let size = self.cell_size;
        // An outer wall becomes one cell thick, however thick it is in the picture.
        let [across, down] = [0, 1].map(|axis| {
            let (inner, outer) = (&self.inner[axis], &self.outer[axis]);
            let before = (inner.start > outer.start)
                .then(|| inner.start.saturating_sub(size).max(outer.start)..inner.start);
            let cuts = inner
                .clone()
                .step_by(size)
                .map(|from| from..(from + size).min(inner.end));
            let after =
                (inner.end < outer.end).then(|| inner.end..(inner.end + size).min(outer.end));
            before
                .into_iter()
                .chain(cuts)
                .chain(after)
                .collect::<Vec<_>>()
        });
        let keeps_thin_walls = size > 1 && size == self.least_cell_size();
        let mut builder = TableBuilder::new();
        for band in &down {
            builder.push(
                0,
                across
                    .iter()
                    .map(|span| self.symbol([span.clone(), band.clone()], keeps_thin_walls)),
            )?;
        }
        Ok(Draft::new(
            builder.finish(Notation::Picture)?,
            Settings::new(*rules, crate::engine::SpaceKind::Maze),
            Vec::new(),
        ))
    }

    fn new(width: usize, pixels: Vec<u8>) -> Self {
        let mut counts = [0; 256];
        for &tone in &pixels {
            counts[usize::from(tone)] += 1;
        }
        let [wall, unknown, free] = [0, UNKNOWN, BRIGHTEST].map(|tone| counts[usize::from(tone)]);
        let is_occupancy_map =
            unknown > 0 && free > 0 && (wall + unknown + free) * 10 >= pixels.len() * 9;
        let mut greys =
            (0..=BRIGHTEST).filter(|&tone| counts[usize::from(tone)] * 200 > pixels.len());
        let (darkest, lightest) = greys
            .next()
            .zip(greys.next_back())
            .unwrap_or((0, BRIGHTEST));
        let threshold = if is_occupancy_map {
            230
        } else {
            darkest.midpoint(lightest) + 1
        };
        let mut picture = Self {
            width,
            pixels,
            threshold,
            cell_size: 1,
            is_occupancy_map,
            outer: PixelBox::default(),
            inner: PixelBox::default(),
        };
        picture.set_threshold(threshold);
        picture.set_cell_size(picture.detect_cell_size());
        picture
    }

    fn is_dark(&self, tone: u8) -> bool {
        tone < self.threshold
    }

    fn row(&self, y: usize, columns: &Range<usize>) -> &[u8] {
        &self.pixels[y * self.width..][columns.clone()]
    }

    fn least_cell_size(&self) -> usize {
        let least = |axis: usize| match self.outer[axis].len() {
            ..=MAX_SIDE => 1,
            _ => self.inner[axis].len().div_ceil(MAX_SIDE - 2),
        };
        least(0).max(least(1))
    }

    /// The smallest box within an area that holds all the pixels that pass the test.
    fn bounds(&self, [columns, rows]: &PixelBox, test: impl Fn(u8) -> bool) -> Option<PixelBox> {
        let spans = rows.clone().filter_map(|y| {
            let (row, test) = (self.row(y, columns), |&tone: &u8| test(tone));
            Some([
                columns.start + row.iter().position(test)?
                    ..columns.start + row.iter().rposition(test)? + 1,
                y..y + 1,
            ])
        });
        spans.reduce(|all, one| {
            [0, 1]
                .map(|axis| all[axis].start.min(one[axis].start)..all[axis].end.max(one[axis].end))
        })
    }

    /// Whether at least 70% of an area's edge is dark, and the area is not dark throughout.
    fn is_walled(&self, area @ [columns, rows]: &PixelBox) -> bool {
        let horizontal = columns
            .clone()
            .flat_map(|x| [(x, rows.start), (x, rows.end - 1)]);
        let vertical = rows
            .clone()
            .flat_map(|y| [(columns.start, y), (columns.end - 1, y)]);
        let dark = horizontal
            .chain(vertical)
            .filter(|&(x, y)| self.is_dark(self.pixels[y * self.width + x]));
        dark.count() * 10 >= 14 * (columns.len() + rows.len())
            && self.bounds(area, |tone| !self.is_dark(tone)).is_some()
    }

    /// The largest cell size that puts at least 95% of the changes between dark and light on cell
    /// edges.
    fn detect_cell_size(&self) -> usize {
        let [columns, rows] = &self.inner;
        let mut edges = [vec![0_usize; columns.len()], vec![0; rows.len()]];
        for y in rows.clone() {
            let row = self.row(y, columns);
            let above = self.row(y.saturating_sub(1).max(rows.start), columns);
            for x in 0..row.len() {
                edges[0][x] +=
                    usize::from(self.is_dark(row[x]) != self.is_dark(row[x.saturating_sub(1)]));
                edges[1][y - rows.start] +=
                    usize::from(self.is_dark(row[x]) != self.is_dark(above[x]));
            }
        }
        let all: usize = edges.iter().flatten().sum();
        let walls = (0..2).flat_map(|axis| {
            [
                self.inner[axis].start - self.outer[axis].start,
                self.outer[axis].end - self.inner[axis].end,
            ]
        });
        let thinnest_wall = walls
            .filter(|&thickness| thickness > 0)
            .min()
            .unwrap_or(usize::MAX);
        let fits = |&size: &usize| {
            let on_edges: usize = edges
                .iter()
                .flat_map(|counts| counts.iter().step_by(size))
                .sum();
            columns.len() % size == 0 && rows.len() % size == 0 && on_edges * 20 >= all * 19
        };
        let largest = if all == 0 || self.is_occupancy_map {
            1
        } else {
            thinnest_wall.min(columns.len()).min(rows.len())
        };
        (2..=largest).rev().find(fits).unwrap_or(1)
    }

    fn symbol(&self, [columns, rows]: PixelBox, keeps_thin_walls: bool) -> &'static str {
        let (mut dark, mut unknown, mut green, mut red) = (0, 0, 0, 0);
        for &tone in rows.clone().flat_map(|y| self.row(y, &columns)) {
            dark += usize::from(self.is_dark(tone));
            unknown += usize::from(tone == UNKNOWN && self.is_occupancy_map);
            green += usize::from(tone == GREEN);
            red += usize::from(tone == RED);
        }
        let all = columns.len() * rows.len();
        let is_dark = dark * 2 > all || keeps_thin_walls && dark >= columns.len().min(rows.len());
        match is_dark {
            true if unknown * 2 > dark => "unknown",
            true => "dark",
            false if green * 8 > all => "green",
            false if red * 8 > all => "red",
            false => "light",
        }
    }
}

/// A pixel's brightness, unless it is plainly green or red.
#[inline]
fn tone(rgba: &[u8]) -> u8 {
    let alpha = u32::from(rgba[3]);
    let [red, green, blue] =
        [0, 1, 2].map(|nth| (u32::from(rgba[nth]) * alpha + 255 * (255 - alpha)) / 255);
    if green > red.max(blue) + 40 {
        GREEN
    } else if red > green.max(blue) + 90 {
        RED
    } else {
        ((red * 77 + green * 150 + blue * 29) >> 8).min(BRIGHTEST.into()) as u8
    }
}

fn check_size(width: usize, height: usize) -> Result<(), Error> {
    match width.checked_mul(height) {
        Some(0) => Err(Error::new(ErrorKind::NoMaze, "the picture has no pixels")),
        Some(..=Picture::MAX_PIXELS) => Ok(()),
        _ => Err(Error::new(
            ErrorKind::TooBig,
            format!("the picture has {width}×{height} pixels, over the limit of 36 million"),
        )),
    }
}
