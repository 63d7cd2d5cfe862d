//! The edits that change who races, and how.

use pathrace::engine::{Algorithm, Contestant, Course, Ground, Movement, Visited};
use pathrace::formats::Rules;

use super::{Document, Editor};
use crate::analysis::conventions::under_new_course;

impl Document {
    fn bench(&mut self, panel: usize) {
        if !self.rules.left_out[panel] {
            self.benched[panel] = Some(self.rules.panels[panel]);
            self.rules.leave_out(panel);
        }
    }

    fn change_course(&mut self, new: Course) {
        let old = std::mem::replace(&mut self.rules.course, new);
        for search in self.benched.iter_mut().flatten() {
            *search = under_new_course(*search, old, new);
        }
        // A course on the way may share a panel's own setting, which then no longer looks like its own.
        // So a panel that only courses have changed since starts again from how it was before them.
        for (search, before) in self.rules.panels.iter_mut().zip(&mut self.before_courses) {
            before.take_if(|&mut (own, course)| under_new_course(own, course, old) != *search);
            let (own, course) = *before.get_or_insert((*search, old));
            *search = under_new_course(own, course, new);
        }
    }
}

impl Editor {
    fn edit_rules(&mut self, name: &'static str, change: impl FnOnce(&mut Rules)) {
        self.edit(name, |document| change(&mut document.rules));
    }

    pub fn set_movement(&mut self, movement: Movement) {
        self.edit_rules("the change of movement", |rules| rules.movement = movement);
    }

    /// Each panel keeps the settings that are its own.
    pub fn set_course(&mut self, course: Course) {
        self.edit("the change of course", |document| {
            document.change_course(course)
        });
    }

    /// Puts another search in a panel, with the course's settings.
    pub fn set_algorithm(&mut self, panel: usize, algorithm: Algorithm) {
        let search = self
            .document
            .rules
            .course
            .adapt(algorithm.on(self.document.space()));
        self.edit_rules("the change of search", |rules| rules.seat(panel, search));
    }

    /// The last search stays.
    pub fn leave_out(&mut self, panel: usize) {
        if self.document.rules.racing().count() > 1 {
            self.edit("the removal of a panel", |document| document.bench(panel));
        }
    }

    /// Leaves the last panels out, or brings the first back as they were.
    pub fn set_panel_count(&mut self, count: usize) {
        self.edit("the number of panels", |document| {
            for panel in document.rules.racing().skip(count.max(1)) {
                document.bench(panel);
            }
            let Document { rules, benched, .. } = document;
            for (panel, benched) in benched.iter_mut().enumerate() {
                if rules.left_out[panel] && rules.racing().count() < count {
                    rules.seat(panel, benched.take().unwrap_or(rules.panels[panel]));
                }
            }
        });
    }

    pub fn tune(&mut self, panel: usize, search: Contestant) {
        self.edit_rules("the change of settings", |rules| {
            rules.panels[panel] = search
        });
    }

    /// Makes all the panels graph searches, or tree searches.
    pub fn set_visited(&mut self, visited: Visited) {
        self.edit_rules("the change of settings", |rules| {
            rules
                .panels
                .iter_mut()
                .for_each(|search| search.visited = visited)
        });
    }

    pub fn restore_classic_four(&mut self) {
        let space = self.document.space();
        self.edit_rules("the change of searches", |rules| {
            rules.panels = Algorithm::CLASSIC.map(|search| rules.course.adapt(search.on(space)));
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
