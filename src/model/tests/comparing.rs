use pathrace::engine::{Algorithm, Search, random_routes};

use super::opening::{MAP, SCEN};
use super::*;

#[test]
fn the_table_and_the_csv_agree_with_separate_searches() {
    let model = Page::default();
    model.compare.write().set_count(20);
    model.run_comparison();
    settle(&model);
    let compare = model.compare.read();
    let comparison = compare.comparison().unwrap();
    let (mut expanded, mut cheapest, mut worst) = (0, 0, 0.0_f64);
    let csv = String::from_utf8(comparison.csv()).unwrap();
    for (nth, (start, goal)) in random_routes(model.maze().grid(), 20, 1)
        .into_iter()
        .enumerate()
    {
        let maze = model.maze().with_route(start, goal).unwrap();
        let [greedy, best] = [Algorithm::Greedy, Algorithm::Dijkstra].map(|it| {
            let mut search = Search::new(maze.problem(model.rules().movement), it).unwrap();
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
    let model = Page::default();
    model.open(&[file("yard.map", MAP), file("yard.map.scen", SCEN)]);
    model.run_comparison();
    settle(&model);
    let compare = model.compare.read();
    let comparison = compare.comparison().unwrap();
    assert_eq!(
        comparison.status(),
        "4 of 4 routes done. Without a path: 1. Left out, with an end on a wall: 1."
    );
    let (_, _, (x, y)) = comparison.points()[4];
    assert_eq!(comparison.route_at(x + 1, y), Some(2));
    drop(compare);
    assert!(model.open_compared(2));
    assert_eq!(
        (
            model.document().scenario(),
            model.is_finished(),
            !model.comparison_is_stale()
        ),
        (2, true, true)
    );
}

#[test]
fn cancelling_keeps_what_is_done_and_painting_makes_it_out_of_date() {
    let model = Page::default();
    model.run_comparison();
    (0..10).for_each(|_| frame(&model, 16.0));
    model.compare.write().cancel();
    let (done, planned) = model.compare.read().comparison().unwrap().progress();
    assert!(0 < done && done < planned && !model.is_busy());
    drag(&model, Tool::Wall, &[(0, 0), (0, 9)]);
    assert_eq!(
        model.compare.read().comparison().unwrap().progress(),
        (done, planned)
    );
    assert!(model.comparison_is_stale() && !model.open_compared(1));
    model.undo();
    assert!(!model.comparison_is_stale() && model.open_compared(1));
}

#[test]
fn the_csv_has_the_plots_x_and_each_searchs_settings() {
    let model = model("panel 4: astar weight=3 heuristic=octile\ngoal: 0,1\nS9\n");
    model.compare.write().set_count(1);
    model.run_comparison();
    settle(&model);
    let compare = model.compare.read();
    let comparison = compare.comparison().unwrap();
    let csv = String::from_utf8(comparison.csv()).unwrap();
    assert!(
        csv.lines()
            .next()
            .unwrap()
            .ends_with(",milliseconds,cheapest_path_length")
    );
    let last = csv.lines().last().unwrap();
    assert!(
        last.contains(",4,\"A* (Octile, weight 3)\",") && last.ends_with(",1.0000"),
        "{last}"
    );
    assert_eq!(comparison.table()[4][0], "A* (Octile, weight 3)");
}

#[test]
fn a_long_run_says_how_long_is_left_and_its_plot_says_that_it_is_a_sample() {
    let model = model("S..\n..G");
    model.compare.write().set_count(900);
    model.run_comparison();
    while model.compare.read().comparison().unwrap().progress().0 < 300 {
        frame(&model, 16.0);
    }
    // The test's clock makes each of a route's five searches take a little over 3 ms.
    let status = model.compare.read().comparison().unwrap().status();
    assert!(status.ends_with("About 11 seconds left."), "{status}");
    settle(&model);
    let plot = model.compare.read().comparison().unwrap().plot();
    assert!(
        plot.labels[0]
            .text
            .ends_with("for a sample of 300 of the 900 routes")
    );
}

#[test]
fn a_route_that_was_not_compared_is_not_swapped_for_another() {
    let model = Page::default();
    model.open(&[file("yard.map", MAP), file("yard.map.scen", SCEN)]);
    model.compare.write().set_count(2);
    model.run_comparison();
    settle(&model);
    assert!(!model.open_compared(2));
    assert_eq!(
        model.error(),
        "Route 2 is not among those compared. Nearest: 1 and 3."
    );
    assert_eq!(model.document().scenario(), 1);
}
