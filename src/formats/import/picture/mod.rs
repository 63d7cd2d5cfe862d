//! A maze in a picture: a pixel for each cell, a block of pixels, or rooms with thin lines between them.

mod cells;
mod decode;
mod lattice;
mod margins;
mod robot;

use std::ops::Range;
use std::sync::Arc;

use crate::engine::MAX_SIDE;
use crate::formats::{Crop, Form};
pub use robot::RobotMap;

/// A picture's pixels, and how they are to become cells.
///
/// ```
/// use pathrace::formats::{Picture, Rules};
///
/// let picture = Picture::read_netpbm(b"P2 3 2 255  255 0 255  255 255 255")?;
/// let draft = picture.draft(&Rules::default())?;
/// assert_eq!(draft.preview()?.setup.world.maze().unwrap().to_string(), "S#.\n..G\n");
/// # Ok::<(), pathrace::formats::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    /// Row by row: a brightness up to [`BRIGHTEST`], or one of the two colours.
    pixels: Arc<[u8]>,
    /// Which pixels are not opaque, as far as the last that is not.
    see_through: Arc<[bool]>,
    /// Whether red is its start and green its goal.
    is_from_cs50: bool,
    threshold: u8,
    cell_size: usize,
    /// Where the cells meet, across and down, unless they are all `cell_size` whole pixels.
    lattice: Option<[Vec<usize>; 2]>,
    /// The third grey of a robot's occupancy map, which is where the robot has not looked.
    unknown: Option<u8>,
    /// Whether the lines of the lattice are the walls, and become cells of their own.
    has_rooms: bool,
    has_light_walls: bool,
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

    /// [`Form::Grid`], or [`Form::Rooms`] where its walls are taken for thin lines.
    pub fn form(&self) -> Form {
        if self.has_rooms {
            Form::Rooms
        } else {
            Form::Grid
        }
    }

    /// Looks for the cells again. Any form other than [`Form::Rooms`] counts as a grid.
    pub fn set_form(&mut self, form: Form) {
        self.has_rooms = form == Form::Rooms;
        self.find_cells();
    }

    /// Says which shade the outer wall has, so that it is not cut off as a margin.
    pub fn set_light_walls(&mut self, has_light_walls: bool) {
        let before = self.outer.clone();
        self.has_light_walls = has_light_walls;
        self.find_margins();
        if self.outer != before {
            self.find_cells();
        }
    }

    /// How many cells it has across and down, or how many rooms.
    pub fn cell_counts(&self) -> [usize; 2] {
        self.spans()
            .map(|spans| spans.len() / (1 + usize::from(self.has_rooms)))
    }

    /// Cuts it into so many equal cells or rooms across and down, of a pixel or more.
    pub fn set_cell_counts(&mut self, counts: [usize; 2]) {
        let most = |pixels: usize| match self.has_rooms {
            true => (pixels / lattice::LEAST_ROOM).min(MAX_SIDE / 2 - 1),
            false => pixels.min(MAX_SIDE),
        };
        self.set_lattice([0, 1].map(|axis| {
            let span = &self.outer[axis];
            let count = counts[axis].min(most(span.len())).max(1);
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
        if pixels != self.cell_size {
            (self.lattice, self.has_rooms) = (None, false);
        }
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
        self.find_margins();
        self.set_cell_size(self.cell_size);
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
            see_through: Arc::default(),
            is_from_cs50: false,
            threshold,
            cell_size: 1,
            lattice: None,
            unknown,
            has_rooms: false,
            has_light_walls: false,
            crop: [0; 4],
            outer: PixelBox::default(),
            inner: PixelBox::default(),
        };
        picture.find_cells();
        picture
    }

    fn is_dark(&self, tone: u8) -> bool {
        tone < self.threshold
    }

    /// 0 for dark, 1 for the third grey and 2 for light.
    fn shade(&self, tone: u8) -> u8 {
        if self.is_dark(tone) {
            u8::from(Some(tone) == self.unknown)
        } else {
            2
        }
    }

    fn row(&self, y: usize, columns: &Range<usize>) -> &[u8] {
        &self.pixels[y * self.width..][columns.clone()]
    }
}
