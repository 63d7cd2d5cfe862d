//! The built-in lessons. Each is an ordinary maze file with a title, a question and a note.

use pathrace::formats::{Rules, Setup, text};

use super::Model;
use super::opening::Source;

const FILES: [&str; 8] = [
    include_str!("../../lessons/1-open-field.txt"),
    include_str!("../../lessons/2-mud-shortcut.txt"),
    include_str!("../../lessons/3-trap.txt"),
    include_str!("../../lessons/4-winding-maze.txt"),
    include_str!("../../lessons/5-ties.txt"),
    include_str!("../../lessons/6-weights.txt"),
    include_str!("../../lessons/7-manhattan.txt"),
    include_str!("../../lessons/8-meeting-and-jumping.txt"),
];

pub fn all() -> Vec<Setup> {
    let read = |file| text::read(file, &Rules::default()).ok();
    FILES
        .into_iter()
        .filter_map(read)
        .map(|opened| opened.setup)
        .collect()
}

impl Model {
    pub fn open_lesson(&mut self, lesson: &Setup) {
        self.open_setup(lesson.clone(), Source::default());
        self.view.enlarged = None;
    }
}
