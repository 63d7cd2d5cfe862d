//! The boards: what is in view, what each cell looks like, and what pointers and keys do there.

mod blocks;
mod cursor;
mod hand;
pub mod look;
pub mod markers;
pub mod overlay;
pub mod picture;
mod pointing;
pub mod raster;
mod viewport;

pub use blocks::Blocks;
pub use hand::{Hand, Tool};
pub use pointing::{Button, Pointer};
pub use viewport::{Point, Viewport, Window};
