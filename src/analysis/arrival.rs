//! What the user is told about a maze that has just been read.

use std::fmt::Display;

use pathrace::engine::{Course, Maze, Movement, SpaceKind};
use pathrace::formats::graph::GraphDraft;
use pathrace::formats::{Deck, Draft, Error, Opened, Rules, Setup};

use crate::analysis::words::{counted, listed};

/// Opens a draft as it stands. Its notices say how it was read, and which of the user's `chosen` rules
/// apply to it. Also gives the course that it seems to come from, unless that is in force already.
pub fn of_draft(draft: &Draft, chosen: &Rules) -> Result<(Opened, Option<Course>), Error> {
    let mut opened = draft.open()?;
    if draft.is_versioned() {
        return Ok((opened, None));
    }
    let (notices, rules) = (&mut opened.notices, &opened.setup.rules);
    if !notices.contains(&draft.reading()) {
        notices.insert(0, draft.reading());
    }
    notices.extend(carried_over(chosen, rules, SpaceKind::Maze));
    let course = draft.course().filter(|&course| course != rules.course);
    notices.extend(course.map(Course::title).map(|course| {
        format!("It looks like a maze from {course}, whose programs count differently.")
    }));
    Ok((opened, course))
}

/// The same for a graph.
pub fn of_graph(draft: &GraphDraft, chosen: &Rules) -> Result<Opened, Error> {
    let mut opened = draft.open()?;
    if !draft.is_versioned() {
        let (nodes, edges) = (
            counted(draft.names().len(), "node"),
            counted(draft.edge_count(), "edge"),
        );
        let goals = draft.goals()[..draft.goals().len().min(5)].join(" or ");
        opened.notices.insert(
            0,
            format!(
                "Read as a graph of {nodes} and {edges}, from {} to {goals}.",
                draft.start()
            ),
        );
        opened
            .notices
            .extend(carried_over(chosen, &opened.setup.rules, SpaceKind::Graph));
    }
    Ok(opened)
}

/// A Moving AI map under the user's `chosen` rules, except that it always has 8-way movement.
pub fn of_map(map: Maze, chosen: &Rules, movement_until_now: Movement) -> Opened {
    let mut opened = Opened::from(Setup::from(map));
    opened.setup.rules = chosen.on(SpaceKind::Maze);
    opened.setup.rules.movement = Movement::Eight;
    if movement_until_now != Movement::Eight {
        let notice = "Moving AI maps use 8-way movement, so that is now the rule.";
        opened.notices.push(notice.into());
    }
    opened
}

/// The size of a deck, a `remark` that begins with a space, and the first of the reader's notices.
pub fn deck_notice(deck: &Deck, remark: &str) -> String {
    let graphs = deck
        .setups
        .iter()
        .filter(|setup| setup.world.graph().is_some())
        .count();
    let sizes = [(deck.setups.len() - graphs, "maze"), (graphs, "graph")]
        .into_iter()
        .filter(|size| size.0 > 0);
    let size = listed(
        &sizes
            .map(|(number, noun)| counted(number, noun))
            .collect::<Vec<_>>(),
    );
    let notices = deck.notices[..deck.notices.len().min(3)].join(" ");
    let notice = format!("Opened a deck of {size}.{remark} {notices}");
    notice.trim().into()
}

pub fn refusal(name: Option<&str>, cause: &dyn Display) -> String {
    let name = name.unwrap_or("the pasted text");
    format!("Could not open {name}: {cause}.")
}

/// Names those of the user's own rules that stay in force, because the file did not set them.
fn carried_over(chosen: &Rules, used: &Rules, space: SpaceKind) -> Option<String> {
    let (chosen, mut usual, mut kept) = (&chosen.on(space), Rules::default().on(space), Vec::new());
    if chosen.course != usual.course && used.course == chosen.course {
        kept.push(format!("course ({})", chosen.course.title()));
        usual.set_course(chosen.course);
    }
    if chosen.movement != usual.movement && used.movement == chosen.movement {
        kept.push(format!("movement ({})", chosen.movement.title()));
    }
    let searches = |rules: &Rules| (rules.panels, rules.left_out);
    if searches(chosen) != searches(&usual) && searches(used) == searches(chosen) {
        kept.push("searches".into());
    }
    (!kept.is_empty()).then(|| format!("Your choice of {} stays.", listed(&kept)))
}
