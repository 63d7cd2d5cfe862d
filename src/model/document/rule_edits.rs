//! The edits that change who races, and how.

use pathrace::engine::{Algorithm, Contestant, Course, Ground, Movement, Weight};
use pathrace::formats::Rules;

use super::Editor;
use crate::model::messages::Topic;

impl Editor {
    fn edit_rules(&mut self, name: &'static str, change: impl FnOnce(&mut Rules)) {
        self.edit(name, |document| change(&mut document.rules));
    }

    pub fn set_movement(&mut self, movement: Movement) {
        self.edit_rules("the change of movement", |rules| rules.movement = movement);
    }

    pub fn set_course(&mut self, course: Course) {
        self.edit_rules("the change of course", |rules| rules.set_course(course));
    }

    /// Puts another search in a panel, with the course's settings.
    pub fn set_algorithm(&mut self, panel: usize, algorithm: Algorithm) {
        let search = self.document.rules.course.adapt(algorithm);
        self.edit_rules("the change of search", |rules| rules.seat(panel, search));
    }

    /// The last search stays.
    pub fn leave_out(&mut self, panel: usize) {
        if self.document.rules.racing().count() > 1 {
            self.edit_rules("the removal of a panel", |rules| rules.leave_out(panel));
        }
    }

    /// Leaves the last panels out, or brings the first back.
    pub fn set_panel_count(&mut self, count: usize) {
        self.edit_rules("the number of panels", |rules| {
            for panel in rules.racing().skip(count.max(1)) {
                rules.leave_out(panel);
            }
            for panel in 0..4 {
                rules.left_out[panel] &= rules.racing().count() >= count;
            }
        });
    }

    pub fn tune(&mut self, panel: usize, change: impl FnOnce(&mut Contestant)) {
        self.edit_rules("the change of settings", |rules| {
            change(&mut rules.panels[panel])
        });
    }

    pub fn set_weight(&mut self, panel: usize, weight: f64) {
        match Weight::new(weight) {
            Some(weight) => self.tune(panel, |search| search.weight = weight),
            None => self
                .messages()
                .complain(Topic::Document, "A weight runs from 0 to 5."),
        }
    }

    pub fn restore_classic_four(&mut self) {
        self.edit_rules("the change of searches", |rules| {
            rules.panels = Algorithm::CLASSIC.map(|search| rules.course.adapt(search));
            rules.left_out = [false; 4];
        });
    }

    /// Sets the cost that the brush paints from now on. It is part of a drag of its slider.
    pub fn set_mud(&mut self, mud: Ground) {
        self.edit_within_step("the change of mud cost", |document| {
            document.rules.mud = mud
        });
    }
}
