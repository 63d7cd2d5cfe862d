//! The boards: what is in view, what each cell looks like, and what pointers and keys do there.

mod arrangement;
mod blocks;
mod cheapest;
mod cursor;
mod hand;
pub mod look;
pub mod markers;
mod numbers;
pub mod overlay;
pub mod picture;
mod pointing;
pub mod raster;
mod viewport;

pub use arrangement::Room;
pub use blocks::Blocks;
pub use cheapest::Cheapest;
pub use hand::{Hand, Tool};
pub use pointing::{Button, Pointer};
pub use viewport::{Point, Viewport, Window};
