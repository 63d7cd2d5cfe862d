//! A maze in a picture: a pixel for each cell, or a block of pixels.

mod lattice;
mod robot;

use std::io::Cursor;
use std::ops::Range;
use std::sync::Arc;

use image::ImageDecoder;
use image::codecs::pnm::PnmDecoder;

use super::table::{Notation, Table, TableBuilder};
use super::text::Settings;
use super::{Crop, Draft, Error, ErrorKind, Rules};

use crate::engine::MAX_SIDE;
pub use robot::RobotMap;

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
    pixels: Arc<[u8]>,
    threshold: u8,
    cell_size: usize,
    /// Where the cells meet, across and down, unless they are all `cell_size` whole pixels.
    lattice: Option<[Vec<usize>; 2]>,
    /// The third grey of a robot's occupancy map, which is where the robot has not looked.
    unknown: Option<u8>,
    crop: Crop,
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
        // A bitmap that is stored from the top down has a negative height.
        let height = if bytes.starts_with(b"BM") {
            (size.height as i32).unsigned_abs() as usize
        } else {
            size.height
        };
        check_size(size.width, height).map(|()| true)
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

    /// The same from strips of whole rows, so that a large picture need never be held in full colour.
    pub fn from_rgba_strips(
        width: usize,
        height: usize,
        strips: impl Iterator<Item = Vec<u8>>,
    ) -> Result<Self, Error> {
        check_size(width, height)?;
        let mut tones = Vec::with_capacity(width * height);
        strips.for_each(|strip| tones.extend(strip.chunks_exact(4).map(tone)));
        match tones.len() == width * height {
            true => Ok(Self::new(width, tones.into())),
            false => Err(Error::new(
                ErrorKind::Malformed,
                "the picture is cut off or damaged",
            )),
        }
    }

    /// Its width and its height in pixels.
    pub fn size(&self) -> [usize; 2] {
        [self.width, self.pixels.len() / self.width]
    }

    /// A pixel as it is read: a grey, or plain green or red. Panics outside the picture.
    pub fn colour(&self, x: usize, y: usize) -> [u8; 3] {
        match self.pixels[y * self.width + x] {
            GREEN => [0, 190, 60],
            RED => [230, 30, 30],
            grey => [grey; 3],
        }
    }

    /// How many pixels are left out.
    pub fn crop(&self) -> Crop {
        self.crop
    }

    /// Leaves out others, and looks for the cells again. A crop that leaves nothing is passed over.
    pub fn set_crop(&mut self, crop @ [top, bottom, left, right]: Crop) {
        if left.saturating_add(right) < self.size()[0]
            && top.saturating_add(bottom) < self.size()[1]
        {
            self.crop = crop;
            self.find_cells();
        }
    }

    /// Cuts it into so many equal cells across and down, of a pixel or more.
    pub fn set_cell_counts(&mut self, counts: [usize; 2]) {
        self.set_lattice([0, 1].map(|axis| {
            let span = &self.outer[axis];
            let count = counts[axis].clamp(1, span.len().min(MAX_SIDE));
            (0..=count)
                .map(|nth| span.start + (nth * span.len() + count / 2) / count)
                .collect()
        }));
    }

    /// The pixels of each column and of each row of cells.
    pub fn spans(&self) -> [Vec<Range<usize>>; 2] {
        let size = self.cell_size;
        [0, 1].map(|axis| {
            if let Some(lattice) = &self.lattice {
                return lattice[axis]
                    .windows(2)
                    .map(|lines| lines[0]..lines[1])
                    .collect();
            }
            // An outer wall becomes one cell thick, however thick it is in the picture.
            let (inner, outer) = (&self.inner[axis], &self.outer[axis]);
            let before = (inner.start > outer.start)
                .then(|| inner.start.saturating_sub(size).max(outer.start)..inner.start);
            let cuts = inner
                .clone()
                .step_by(size)
                .map(|from| from..(from + size).min(inner.end));
            let after =
                (inner.end < outer.end).then(|| inner.end..(inner.end + size).min(outer.end));
            before.into_iter().chain(cuts).chain(after).collect()
        })
    }

    /// How many pixels make the side of a cell.
    pub fn cell_size(&self) -> usize {
        self.cell_size
    }

    /// Sets the side of a cell in pixels, raised if the maze would be over [`MAX_SIDE`] cells a side.
    pub fn set_cell_size(&mut self, pixels: usize) {
        self.lattice.take_if(|_| pixels != self.cell_size);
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
        let ([width, height], [top, bottom, left, right]) = (self.size(), self.crop);
        let whole = [left..width - right, top..height - bottom];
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
        let table = self.table()?;
        let notice = "A small change of the threshold changes which parts are connected, so look closely at thin walls and narrow gaps.";
        let notices = self
            .is_fragile(&table)
            .then(|| notice.into())
            .into_iter()
            .collect();
        Ok(Draft::of_picture(
            table,
            Settings::new(*rules, crate::engine::SpaceKind::Maze),
            notices,
        ))
    }

    fn table(&self) -> Result<Table, Error> {
        let keeps_thin_walls = self.lattice.is_none()
            && self.cell_size > 1
            && self.cell_size == self.least_cell_size();
        let mut spans = self.spans();
        if self.lattice.is_some() {
            spans
                .iter_mut()
                .flatten()
                .for_each(|span| *span = lattice::middle(span));
        }
        let mut builder = TableBuilder::new();
        for band in &spans[1] {
            builder.push(
                0,
                spans[0]
                    .iter()
                    .map(|span| self.symbol([span.clone(), band.clone()], keeps_thin_walls)),
            )?;
        }
        builder.finish(Notation::Picture)
    }

    /// Whether a threshold a little higher or lower gives another number of separate regions.
    fn is_fragile(&self, table: &Table) -> bool {
        const NUDGE: u8 = 12;
        let nudged = [
            self.threshold.saturating_sub(NUDGE),
            self.threshold.saturating_add(NUDGE).min(BRIGHTEST),
        ];
        let differs = |threshold| {
            Self {
                threshold,
                ..self.clone()
            }
            .table()
            .is_ok_and(|other| other != *table && regions(&other) != regions(table))
        };
        self.pixels
            .iter()
            .any(|tone| (nudged[0]..nudged[1]).contains(tone))
            && nudged.into_iter().any(differs)
    }

    fn new(width: usize, pixels: Arc<[u8]>) -> Self {
        let mut counts = [0; 256];
        for &tone in pixels.iter() {
            counts[usize::from(tone)] += 1;
        }
        let count = |tone: u8| counts[usize::from(tone)];
        let commonest = |tones: std::ops::RangeInclusive<u8>| {
            tones.max_by_key(|&tone| count(tone)).unwrap_or(0)
        };
        let [wall, third, free] = [0..=59, 60..=219, 240..=BRIGHTEST].map(commonest);
        let is_enough = count(third) * 50 > pixels.len() && (count(wall) > 0 || third > 190)
            || third == UNKNOWN && count(third) > 0;
        let unknown = Some(third).filter(|_| {
            is_enough
                && count(free) > 0
                && (count(wall) + count(third) + count(free)) * 10 >= pixels.len() * 9
        });
        let mut greys = (0..=BRIGHTEST).filter(|&tone| count(tone) * 200 > pixels.len());
        let (darkest, lightest) = unknown
            .zip(Some(free))
            .or(greys.next().zip(greys.next_back()))
            .unwrap_or((0, BRIGHTEST));
        let threshold = darkest.midpoint(lightest) + 1;
        let mut picture = Self {
            width,
            pixels,
            threshold,
            cell_size: 1,
            lattice: None,
            unknown,
            crop: [0; 4],
            outer: PixelBox::default(),
            inner: PixelBox::default(),
        };
        picture.find_cells();
        picture
    }

    /// Cells of whole pixels are taken as they are, unless the edges show much larger ones.
    fn find_cells(&mut self) {
        self.lattice = None;
        self.set_threshold(self.threshold);
        // In ROS's own maps, each pixel is a cell.
        if self.unknown == Some(UNKNOWN) {
            return self.set_cell_size(1);
        }
        self.set_cell_size(self.whole_cell_size());
        if let Some(lattice) = lattice::find(self, (2.5 * self.cell_size as f64).max(3.0)) {
            self.set_lattice(lattice);
        }
    }

    fn set_lattice(&mut self, lattice: [Vec<usize>; 2]) {
        let (across, count) = (&lattice[0], lattice[0].len() - 1);
        self.cell_size = (across[count] - across[0] + count / 2) / count;
        self.lattice = Some(lattice);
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

    /// How often dark and light change places just before each column and each row of an area.
    fn edges(&self, [columns, rows]: &PixelBox) -> [Vec<usize>; 2] {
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
        edges
    }

    /// The largest cell size that puts at least 95% of the changes between dark and light on cell edges.
    fn whole_cell_size(&self) -> usize {
        let ([columns, rows], edges) = (&self.inner, self.edges(&self.inner));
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
        let largest = if all == 0 {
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
            unknown += usize::from(Some(tone) == self.unknown);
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

/// How many separate regions its light cells make.
fn regions(table: &Table) -> usize {
    let is_light: Vec<bool> = table
        .texts()
        .map(|text| !["dark", "unknown"].contains(&text))
        .collect();
    let mut is_left: Vec<bool> = table
        .cells()
        .iter()
        .map(|&symbol| is_light[usize::from(symbol)])
        .collect();
    let (cols, mut count) = (table.cols(), 0);
    for first in 0..is_left.len() {
        count += usize::from(is_left[first]);
        let mut waiting = vec![first];
        while let Some(place) = waiting.pop() {
            if is_left.get_mut(place).is_some_and(std::mem::take) {
                waiting.extend([place.wrapping_sub(cols), place + cols]);
                waiting.extend(
                    (place % cols > 0)
                        .then(|| place - 1)
                        .into_iter()
                        .chain((place % cols + 1 < cols).then_some(place + 1)),
                );
            }
        }
    }
    count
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
