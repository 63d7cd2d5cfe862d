//! Buttons, fields, menus, tables and plots. They know nothing of the model but its plain data.

mod button;
mod drawing;
mod fields;
pub mod icons;
mod menu;
mod plot;
mod select;
mod show;
mod table;

pub use button::Button;
pub use drawing::{Illustration, Shapes};
pub use fields::{NumberField, Progress, Slider, TextBox, TextField};
pub use menu::{Menu, MenuItem};
pub use plot::{Chart, Labels};
pub use select::{Choice, Select};
pub use show::Show;
pub use table::DataTable;
