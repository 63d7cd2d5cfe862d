//! Teaching: lessons, practice and worksheets.

pub mod lessons;
pub mod practice;
pub mod present;
pub mod worksheet;
