//! Other people's files: grids, graphs, pictures and benchmark maps, however they were written down.

pub(in crate::formats) mod draft;
mod ends;
pub mod graph;
pub(in crate::formats) mod grids;
pub(in crate::formats) mod legend;
mod lexer;
pub mod movingai;
pub(in crate::formats) mod picture;
pub(in crate::formats) mod question;
pub(in crate::formats) mod table;
