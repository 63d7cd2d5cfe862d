use pathrace::engine::{Algorithm, Search, random_routes};

use super::opening::{MAP, SCEN};
use super::*;

#[test]
fn the_table_and_the_csv_agree_with_separate_searches() {
    let mut model = Model::default();
    model.view.trial.count = Some(20);
    model.compare();
    settle(&mut model);
    let comparison = model.comparison.as_ref().unwrap();
    let (mut expanded, mut cheapest, mut worst) = (0, 0, 0.0_f64);
    let csv = comparison.csv();
    for (nth, (start, goal)) in random_routes(model.maze().grid(), 20, 1)
        .into_iter()
        .enumerate()
    {
        let maze = model.maze().with_route(start, goal).unwrap();
        let [greedy, best] = [Algorithm::Greedy, Algorithm::Dijkstra].map(|it| {
            let mut search = Search::new(&maze, model.rules().movement, it.into()).unwrap();
            (search.by_ref().count(), search.path().unwrap().cost())
        });
        let row = format!(",3,Greedy,{},{:.4},{:.4},", greedy.0, greedy.1, best.1);
        assert!(csv.lines().nth(nth * 4 + 3).unwrap().contains(&row));
        expanded += greedy.0;
        cheapest += usize::from(greedy.1 == best.1);
        worst = worst.max(greedy.1 / best.1 - 1.0);
    }
    let table = comparison.table();
    assert_eq!(table[3][1], ((expanded + 10) / 20).to_string());
    assert_eq!(table[3][2], format!("{}%", cheapest * 5));
    assert_eq!(table[3][4], format!("{:.0}%", worst * 100.0));
    assert_eq!(table[4][2..5], ["100%", "0%", "0%"]);
}

#[test]
fn scenarios_without_a_path_or_with_a_blocked_end_are_counted_apart() {
    let mut model = Model::default();
    model.open(&[file("yard.map", MAP), file("yard.map.scen", SCEN)]);
    model.compare();
    settle(&mut model);
    let comparison = model.comparison.as_ref().unwrap();
    assert_eq!(
        comparison.status(),
        "4 of 4 routes done. Without a path: 1. Left out, with an end on a wall: 1."
    );
    let (_, _, (x, y)) = comparison.points()[4];
    assert_eq!(comparison.route_at(x + 1, y), Some(2));
    model.open_compared(2);
    assert_eq!(
        (
            model.scenario(),
            model.is_finished(),
            model.comparison.is_some()
        ),
        (2, true, true)
    );
}

#[test]
fn cancelling_keeps_what_is_done_and_painting_drops_it() {
    let mut model = Model::default();
    model.compare();
    (0..10).for_each(|_| frame(&mut model, 16.0));
    model.comparison.as_mut().unwrap().cancel();
    let (done, planned) = model.comparison.as_ref().unwrap().progress();
    assert!(0 < done && done < planned && !model.is_busy());
    model.clear();
    assert!(model.comparison.is_none());
}
