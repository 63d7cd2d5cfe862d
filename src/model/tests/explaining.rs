use pathrace::engine::{Algorithm, Generator, Movement, Search, Weight};

use super::*;
use crate::analysis::explain::{chart, inspect};
use crate::analysis::words::{self, amount, count, percent};

#[test]
fn the_verdict_says_who_won_who_overpaid_and_why() {
    let model = case("mud-shortcut");
    model.finish();
    assert_eq!(
        model.verdict(),
        "Greedy finished first, after 7 expansions. \
         Dijkstra and A* found the optimal path, which costs 10. A* needed 11 expansions, and Dijkstra 12. \
         BFS's path costs 36 more than the optimal one (360%): it counts steps, not their cost, so it crossed 5 mud cells. \
         Greedy's path costs 36 more than the optimal one (360%): it looks only at the distance left, so it crossed 5 mud cells."
    );
    let model = case("greedy-detour");
    model.finish();
    assert!(model.verdict().ends_with("so it took a detour 4 longer."));
    let model = case("sealed-goal");
    model.finish();
    assert!(model.verdict().starts_with("There is no path."));
}

#[test]
fn cheapest_means_the_true_optimum_when_no_panel_promises_it() {
    let model = case("mud-shortcut");
    (0..4).for_each(|panel| model.set_algorithm(panel, Algorithm::Bfs));
    model.finish();
    assert!(
        model
            .verdict()
            .contains("Nobody found the optimal path, which costs 10.")
    );
    assert_eq!(
        verdict::badge(&model.race.read(), model.tick(), model.race.read().lane(2)).0,
        "360% over optimal"
    );
}

/// Builds the claims again from searches of its own, and looks for each in the verdict.
#[test]
fn every_number_in_a_verdict_is_true_and_none_comes_early() {
    for seed in 0..300 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let model = model_of(Generator::Scatter.generate(9, 13, seed).unwrap());
        model.set_movement(*rng.choice(Movement::ALL).unwrap());
        for panel in 0..4 {
            model.set_algorithm(panel, *rng.choice(Algorithm::ALL).unwrap());
            model.tune(panel, |it| {
                it.weight = Weight::new(rng.u8(0..4).into()).unwrap()
            });
        }
        settle(&model);
        let last = model.race.read().ticks();
        model.seek(rng.usize(..=last * 3 / 2));
        let run = |who| {
            let mut search = Search::new(model.maze().problem(model.rules().movement), who).ok()?;
            Some((search.by_ref().count(), search.path()?))
        };
        let best = run(Algorithm::Dijkstra.into()).unwrap().1.cost();
        let ended = model
            .rules()
            .panels
            .map(|who| run(who).filter(|it| it.0 <= model.tick()));
        let soonest = ended.iter().flatten().map(|it| it.0).min();
        let sentences = verdict::sentences(&model.race.read(), model.tick());
        for (panel, result) in ended.iter().enumerate() {
            let race = model.race.read();
            let name = race.lane(panel).label();
            let about = |ending: &str| {
                let names = |lead: &str| Some(lead.split_once(ending)?.0.replace(" and ", ", "));
                let is_named =
                    |lead| names(lead).is_some_and(|it| it.split(", ").any(|it| it == name));
                sentences
                    .iter()
                    .find(|it| is_named(&it.lead))
                    .map(|it| format!("{}{}", it.lead, it.rest))
            };
            let (first, cheapest, overpaid) = (
                about(" finished"),
                about(" found the"),
                about("'s path costs"),
            );
            let Some((expanded, path)) = result else {
                assert_eq!((first, cheapest, overpaid), (None, None, None));
                // A search that has got stuck has ended too, and has its flag.
                let flags = chart::flags(&race, model.tick());
                assert_eq!(
                    flags.iter().any(|flag| flag.0 == name),
                    race.lane(panel).ended(model.tick()).is_some()
                );
                assert_eq!(
                    chart::bars(&model.race.read(), model.tick())[panel].1[2],
                    chart::Bar {
                        text: words::DASH.into(),
                        share: 0.0
                    }
                );
                continue;
            };
            assert_eq!(first.is_some(), Some(*expanded) == soonest);
            assert!(first.is_none_or(|it| it.contains(&format!("after {} exp", count(*expanded)))));
            let extra = path.cost() - best;
            if extra < 1e-9 {
                assert!(
                    overpaid.is_none()
                        && cheapest
                            .unwrap()
                            .contains(&format!("costs {}", amount(best)))
                );
                continue;
            }
            let said = overpaid.unwrap();
            assert!(
                cheapest.is_none()
                    && said.contains(&format!(
                        " {} more than the optimal one ({})",
                        amount(extra),
                        percent(extra / best)
                    ))
            );
            assert!(
                said.contains(&format!(
                    "crossed {} mud",
                    path.nodes()[1..]
                        .iter()
                        .filter(|&&cell| model.maze().grid().get(cell).is_mud())
                        .count()
                )) || !said.contains("crossed")
            );
            assert!(
                said.contains("crossed") || said.contains("detour"),
                "{said}"
            );
        }
    }
}

#[test]
fn the_pseudocode_fills_in_this_ticks_numbers() {
    let model = case("open-field");
    let notes = |model: &Page| {
        model
            .pseudocode()
            .into_iter()
            .map(|it| it.note)
            .collect::<Vec<_>>()
    };
    model.seek(3);
    assert_eq!(
        notes(&model),
        [
            "",
            "took (0,2): f = 2 + 9 = 11, tied with 2 others, lower h and then first added wins",
            "",
            "added (0,3) (1,2)"
        ]
    );
    assert_eq!(
        inspect::queue_table(model.race.read().lane(3), 3, 4)[1],
        ["next", "(0,3)", "3", "8", "11"]
    );
    model.set_subject(0);
    assert_eq!(
        notes(&model)[1],
        "took (1,0): #3, the oldest of 3 in the frontier"
    );
}

#[test]
fn the_inspector_shows_a_cell_as_it_was_at_the_tick() {
    let model = model("moves: 8\nS9G\n...");
    model.toggle_pin(Cell::new(0, 2));
    let dijkstra = |model: &Page| {
        inspect::node_table(
            &model.race.read(),
            model.tick(),
            model.pointer.read().inspected(),
        )[2]
        .join("|")
    };
    assert_eq!(dijkstra(&model), "Dijkstra|not reached|–|–|–|–");
    model.seek(3);
    assert_eq!(
        dijkstra(&model),
        "Dijkstra|2nd in frontier|2.83|–|2.83|(1,1)"
    );
    model.finish();
    assert_eq!(dijkstra(&model), "Dijkstra|expanded at 5|2.83|–|2.83|(1,1)");
}

#[test]
fn the_first_disagreement_is_found_or_said_not_to_exist() {
    let model = case("open-field");
    model.find_disagreement();
    assert_eq!(
        model.notice(),
        "At tick 3, A* expands (0,2) and Dijkstra expands (1,0)."
    );
    assert_eq!(model.tick(), 3);
    model.set_subject(0);
    model.find_disagreement();
    assert_eq!(
        model.notice(),
        "BFS and Dijkstra expand the same cell in every tick."
    );
}

#[test]
fn numbers_are_spelled_without_losing_anything() {
    assert_eq!([46.0, 8.656, 99.999].map(amount), ["46", "8.66", "100.00"]);
    assert_eq!(
        [0.0, 0.00001, 0.0003, 0.034, 0.83].map(percent),
        ["0%", "<0.01%", "0.03%", "3.4%", "83%"]
    );
    assert_eq!(
        [21.25, 21.15, 0.0].map(|it| words::rounded(it, 1)),
        ["21.3", "21.2", "0.0"]
    );
    assert_eq!([7, 1000, 1_048_576].map(count), ["7", "1,000", "1,048,576"]);
    assert_eq!(
        [1, 2, 11, 23].map(words::ordinal),
        ["1st", "2nd", "11th", "23rd"]
    );
    assert_eq!(
        [1, 10, 11, 61, 100, 101].map(chart::round_up),
        [2, 10, 20, 80, 100, 200]
    );
}
