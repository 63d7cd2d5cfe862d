//! Buttons, fields, menus, tables and plots. They know nothing of the model but its plain data.

mod button;
mod fields;
pub mod icons;
mod menu;
mod plot;
mod select;
mod table;

pub use button::Button;
pub use fields::{NumberField, Progress, Slider, TextBox};
pub use menu::{Menu, MenuItem};
pub use plot::{Chart, Labels};
pub use select::{Choice, Select};
pub use table::DataTable;
