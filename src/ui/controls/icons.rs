//! Outlines on a 16×16 grid, as SVG path data.

pub const WALL: &str = "M2 3h12v10H2zM2 8h12M8 3v5M5 8v5M11 8v5";
pub const MUD: &str = "M2 7l5-5M2 13L13 2M7 14l7-7M12.5 14l1.5-1.5";
pub const ERASE: &str = "M6 13.5l-4-4 7-7 5 5-6 6zM5.5 6l5 5M8 13.5h6";
pub const UNDO: &str = "M5.5 3l-3 3 3 3M3 6h7a3.5 3.5 0 010 7H7";
pub const REDO: &str = "M10.5 3l3 3-3 3M13 6H6a3.5 3.5 0 000 7h3";
pub const PLAY: &str = "M4.5 2.5v11l9-5.5z";
pub const PAUSE: &str = "M4 3h2v10H4zM10 3h2v10h-2z";
pub const RESET: &str = "M3.5 3v10M12.5 3.5v9L6 8z";
pub const FINISH: &str = "M12.5 3v10M3.5 3.5v9L10 8z";
pub const BACK: &str = "M10 3L5 8l5 5";
pub const STEP: &str = "M6 3l5 5-5 5";
pub const UP: &str = "M3 10l5-5 5 5";
pub const DOWN: &str = "M3 6l5 5 5-5";
pub const CLOSE: &str = "M4 4l8 8M12 4l-8 8";
pub const SETTINGS: &str = "M2 5h12M2 11h12M6 2.5v5M10.5 8.5v5";
pub const ENLARGE: &str = "M9.5 2.5h4v4M6.5 13.5h-4v-4M13.5 2.5l-4 4M2.5 13.5l4-4";
pub const THEME: &str = "M8 2a6 6 0 000 12A6 6 0 008 2v12M9.5 2.5v11M11 3v10M12.5 4.5v7";
pub const HELP: &str = "M5.5 5.5a2.5 2.5 0 114 2C8.5 8.2 8 8.5 8 10M8 13v.1";
pub const PLUS: &str = "M3 8h10M8 3v10";
pub const MINUS: &str = "M3 8h10";
pub const MOVE: &str = "M8 2v12M2 8h12M6 4l2-2 2 2M6 12l2 2 2-2M4 6L2 8l2 2M12 6l2 2-2 2";
pub const CONNECT: &str = "M2 12.5a1.5 1.5 0 103 0 1.5 1.5 0 10-3 0M5 11l8-8M8.5 3H13v4.5";
pub const TREE: &str = "M2 8h4M14 3H9L6 8l3 5h5M9 3l2.5 4.5H14";
pub const TABLE: &str = "M2 3h12v10H2zM2 6.5h12M2 9.75h12M6 3v10";
