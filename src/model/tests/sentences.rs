//! What must be true of all that the page says, whatever the user has done.

use super::*;
use crate::analysis::explain::{chart, inspect};
use crate::analysis::race::Lane;
use crate::analysis::words::{amount, counted};

/// `fresh` shows the same race at the same tick, and has no past.
pub fn check(model: &Page, fresh: &Page, place: &str) {
    let (race, tick) = (model.race.read(), model.tick());
    let mut prose = verdict::in_full(&race, tick);
    prose.extend([model.practice_prompt(), model.error(), model.notice()]);
    prose.extend(
        model
            .check
            .read()
            .report()
            .map(|report| report.headline.clone()),
    );
    prose.extend(model.compare.read().comparison().map(|run| run.status()));
    prose.extend(model.worksheet().map(|sheet| sheet.result));
    for sentence in prose.iter().filter(|sentence| !sentence.is_empty()) {
        let begins_well = sentence.starts_with(|c: char| c.is_uppercase() || c.is_ascii_digit());
        let is_whole = begins_well && sentence.ends_with(['.', '?']);
        assert!(is_whole, "{place}: “{sentence}”");
    }
    for text in prose.iter().chain(&tables(model)).chain([&model.spoken()]) {
        let has_gap = ["  ", " ,", "NaN", "inf ", "()", "( "]
            .iter()
            .any(|gap| text.contains(gap));
        assert!(!has_gap, "{place}: “{text}”");
    }

    if let Some(practice) = &*model.practice.read() {
        let name = race.lane(practice.exercise().panel).label();
        assert!(
            !name.is_empty() && model.practice_prompt().contains(name),
            "{place}"
        );
    }
    check_figures(model, place);
    let is_ours_alone = !race.lanes().iter().any(Lane::is_user_trace);
    if !race.has_work(true) && is_ours_alone {
        fresh.set_subject(model.subject());
        assert_eq!(model.verdict(), fresh.verdict(), "{place}");
        assert_eq!(tables(model), tables(fresh), "{place}");
    }
}

/// The verdict's winner and its lowest cost, against searches that have nothing to do with the page.
fn check_figures(model: &Page, place: &str) {
    let (race, verdict) = (model.race.read(), model.verdict());
    let cheapest = race.maze().unwrap().cheapest_path(model.movement());
    if verdict.contains("found the optimal path") {
        let cost = amount(cheapest.as_ref().unwrap().cost());
        let phrases = [format!("path, cost {cost}"), format!("which costs {cost}")];
        assert!(
            phrases.iter().any(|phrase| verdict.contains(phrase)),
            "{place}: {verdict}"
        );
    }
    assert!(
        !verdict.contains("There is no path") || cheapest.is_none(),
        "{place}"
    );
    let first = |lane: &&Lane| race.place(lane, model.tick()) == Some(1);
    if let Some(winner) = race.lanes().iter().find(first) {
        let (ticks, expanded) = (winner.ticks(usize::MAX), winner.expanded(usize::MAX));
        let work = [counted(ticks, "tick"), counted(expanded, "expansion")];
        let opening = &verdict::in_full(&race, model.tick())[0];
        let is_named =
            opening.contains(winner.label()) && work.iter().any(|words| opening.contains(words));
        assert!(is_named, "{place}: {verdict}");
    }
}

/// Every other word and number that depends on nothing but the race, the tick and the subject.
fn tables(model: &Page) -> Vec<String> {
    let (race, tick, board) = (model.race.read(), model.tick(), model.board());
    let mut all =
        inspect::node_table(&race, tick, Some(race.maze().unwrap().goal().into())).concat();
    all.extend(inspect::queue_table(race.lane(model.subject()), tick, 50).concat());
    all.extend(
        model
            .pseudocode()
            .into_iter()
            .flat_map(|line| [line.code, line.note]),
    );
    all.push(chart::queue_plot(&race, tick, None).summary);
    all.extend(
        chart::bars(&race, tick)
            .into_iter()
            .flat_map(|(_, bars)| bars.map(|bar| bar.text)),
    );
    all.extend(chart::flags(&race, tick).into_iter().map(|(name, _)| name));
    for lane in race.lanes() {
        all.push(verdict::badge(&race, tick, lane).0);
        // The overlays depend on the view too, so they only have to be worked out without a panic.
        let panel = lane.panel();
        board.route_line(panel, tick, &model.pointer.read());
        let _ = (
            board.path_line(panel, tick),
            board.arrows(panel, tick),
            board.numbers(panel, tick),
        );
    }
    all
}
