//! From the bytes of a file, or from pixels in full colour, to a picture's tones.

use std::io::Cursor;

use image::ImageDecoder;
use image::codecs::pnm::PnmDecoder;

use super::{BRIGHTEST, GREEN, Picture, RED};
use crate::formats::{Error, ErrorKind};

/// CS50's `maze.py` paints its goal and the cells that it explored in these colours, and its start in red.
const CS50_GOAL: [u8; 3] = [0, 171, 28];
const CS50_EXPLORED: [u8; 3] = [212, 97, 85];

impl Picture {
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
        let damaged = |_| damaged();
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
        Self::from_rgba_strips(width, height, [&rgba[..4 * width * height]].into_iter())
    }

    /// The same from strips of whole rows, so that a large picture need never be held in full colour.
    pub fn from_rgba_strips(
        width: usize,
        height: usize,
        strips: impl Iterator<Item = impl AsRef<[u8]>>,
    ) -> Result<Self, Error> {
        check_size(width, height)?;
        let (mut tones, mut see_through) = (Vec::with_capacity(width * height), Vec::new());
        let mut is_from_cs50 = false;
        for strip in strips {
            for pixel in strip.as_ref().chunks_exact(4) {
                if pixel[3] < u8::MAX {
                    see_through.resize(tones.len(), false);
                    see_through.push(true);
                }
                is_from_cs50 |= pixel[..3] == CS50_GOAL;
                tones.push(tone(pixel));
            }
        }
        if tones.len() != width * height {
            return Err(damaged());
        }
        Ok(Self {
            see_through: see_through.into(),
            is_from_cs50,
            ..Self::new(width, tones.into())
        })
    }
}

fn damaged() -> Error {
    Error::new(ErrorKind::Malformed, "the picture is cut off or damaged")
}

/// A pixel's brightness, unless it is plainly green or red.
#[inline]
fn tone(rgba: &[u8]) -> u8 {
    let alpha = u32::from(rgba[3]);
    let [red, green, blue] =
        [0, 1, 2].map(|nth| (u32::from(rgba[nth]) * alpha + 255 * (255 - alpha)) / 255);
    if rgba[..3] == CS50_EXPLORED {
        BRIGHTEST
    } else if green > red.max(blue) + 40 {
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
