//! Looks as pixels, for the canvas painter and for saved pictures. It draws what `board.css` does.

use pathrace::engine::NodeState;

use super::look::{Look, SHADES};
use crate::model::viewport::Window;

pub type Rgb = [u8; 3];

/// The CSS custom properties that a [`Palette`] holds, in its order.
pub const TOKENS: [&str; 13] = [
    "--plain",
    "--line",
    "--wall",
    "--mud",
    "--hatch",
    "--scanned",
    "--scan-dot",
    "--queued",
    "--queued-back",
    "--expanded",
    "--expanded-back",
    "--early",
    "--late",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Palette(pub [Rgb; TOKENS.len()]);

/// An RGBA image with one square tile for each block of a window.
#[derive(Default)]
pub struct Raster {
    pixels: Vec<u8>,
    width: usize,
    height: usize,
    across: usize,
    tile: usize,
    palette: Palette,
}

/// Below this many pixels a tile is one flat colour.
const SMALLEST_DETAIL: usize = 5;

impl Raster {
    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    /// Width and height in pixels.
    pub fn size(&self) -> (u32, u32) {
        (self.width as u32, self.height as u32)
    }

    /// Makes room for a window. Says whether the pixels are no longer what was drawn.
    pub fn prepare(&mut self, window: Window, cell_size: f64, palette: Palette) -> bool {
        let tile = match cell_size.round() as usize {
            tile if tile < SMALLEST_DETAIL => 1,
            tile => tile,
        };
        let (across, down) = window.blocks();
        let wanted = (across * tile, down * tile, tile, palette);
        let changed = wanted != (self.width, self.height, self.tile, self.palette);
        (self.width, self.height, self.tile, self.palette) = wanted;
        self.across = across;
        self.pixels.resize(self.width * self.height * 4, u8::MAX);
        changed
    }

    #[inline(always)]
    pub fn draw(&mut self, slot: usize, look: Look) {
        if self.tile > 1 {
            return self.draw_detail(slot, look);
        }
        let [_, _, wall, .., queued, queued_back, _, _, _, _] = self.palette.0;
        let colour = match look.state {
            NodeState::Queued if look.backward => queued_back,
            NodeState::Queued => queued,
            _ => self.fill(look),
        };
        let [red, green, blue] = if look.rock == 0 {
            colour
        } else {
            mix(colour, wall, look.rock)
        };
        self.pixels[slot * 4..slot * 4 + 4].copy_from_slice(&[red, green, blue, u8::MAX]);
    }

    /// The ground, with the state's tint over it.
    #[inline(always)]
    fn fill(&self, look: Look) -> Rgb {
        let [
            plain,
            _,
            wall,
            mud,
            _,
            scanned,
            _,
            _,
            _,
            expanded,
            expanded_back,
            early,
            late,
        ] = self.palette.0;
        let tint = match look.state {
            _ if look.ground.is_wall() => return wall,
            NodeState::Expanded if look.shade > 0 => {
                Some(mix(early, late, (look.shade - 1) * (255 / (SHADES - 1))))
            }
            NodeState::Expanded if look.backward => Some(expanded_back),
            NodeState::Expanded => Some(expanded),
            NodeState::Scanned => Some(scanned),
            _ => None,
        };
        if !look.ground.is_mud() {
            return tint.unwrap_or(plain);
        }
        let ground = mix(plain, mud, 75 + look.ground.cost() * 20);
        tint.map_or(ground, |tint| mix(ground, tint, 140))
    }

    fn draw_detail(&mut self, slot: usize, look: Look) {
        let [_, line, _, _, hatch, _, scan_dot, queued, queued_back, ..] = self.palette.0;
        let (size, fill) = (self.tile, self.fill(look));
        let hatch = mix(fill, hatch, 40 + look.ground.cost() * 14);
        let edge = if look.ground.is_wall() {
            fill
        } else {
            mix(fill, line, 110)
        };
        let corner = slot / self.across * size * self.width + slot % self.across * size;
        for y in 0..size {
            let row = &mut self.pixels[(corner + y * self.width) * 4..][..size * 4];
            for (x, pixel) in row.chunks_exact_mut(4).enumerate() {
                // Distances from the tile's centre, where `size` is its edge.
                let (dx, dy) = ((2 * x + 1).abs_diff(size), (2 * y + 1).abs_diff(size));
                // Even costs are hatched the other way, so that no two neighbouring costs look alike.
                let slanted = if look.ground.cost() % 2 == 1 {
                    x + y
                } else {
                    size + x - y
                };
                let within = |percent: usize| dx.max(dy) * 100 < size * percent;
                let [red, green, blue] = match look.state {
                    NodeState::Queued if look.backward && (dx + dy) * 100 < size * 80 => {
                        queued_back
                    }
                    NodeState::Queued if !look.backward && within(55) => queued,
                    NodeState::Scanned if within(22) => scan_dot,
                    NodeState::Expanded if look.backward && within(60) && dy * 100 <= size * 12 => {
                        queued_back
                    }
                    _ if look.ground.is_mud() && slanted * 2 % size < 2 + size / 8 => hatch,
                    _ if x + 1 == size || y + 1 == size => edge,
                    _ => fill,
                };
                pixel.copy_from_slice(&[red, green, blue, u8::MAX]);
            }
        }
    }
}

/// `share` out of 255 of the second colour.
#[inline]
fn mix(one: Rgb, other: Rgb, share: u8) -> Rgb {
    let (share, rest) = (u32::from(share), u32::from(255 - share));
    let channel =
        |nth: usize| ((u32::from(one[nth]) * rest + u32::from(other[nth]) * share) / 255) as u8;
    [channel(0), channel(1), channel(2)]
}
