//! A graph and its rules stay as the user made them.

use pathrace::engine::{Algorithm, Generator, Visited};

use super::graphs::{edit, graph, keys, opened, point, sample, shape};
use super::*;
use crate::model::document::{GraphEdit, random_graph};
use crate::model::graph_text;
use crate::model::pointer::{GraphKey, Selection};

fn connect(model: &Page, from: &str, to: &str) {
    model.pick_tool(Tool::Connect);
    drag_through(model, mouse, &[point(model, from), point(model, to)]);
}

fn type_cost(model: &Page, cost: &str) {
    model.run(|model| model.edit_selection(|selection| selection.with_cost(cost.into())));
}

fn edges(model: &Page) -> String {
    shape(model).replace("start: S; goal: G; ", "")
}

#[test]
fn the_way_back_is_an_edge_of_its_own() {
    for (there, back, expected) in [
        (7, 1, "S -> G: 7; G -> S: 1"),
        (1, 7, "S -> G: 1; G -> S: 7"),
        (7, 7, "S -- G: 7"),
    ] {
        let model = opened(&format!("S -> G: {there}"));
        connect(&model, "G", "S");
        type_cost(&model, &back.to_string());
        assert_eq!(edges(&model), expected);
    }
    let model = opened("S -> G: 1");
    connect(&model, "G", "S");
    model.run(|model| model.edit_selection(Selection::removal));
    assert_eq!(edges(&model), "S -> G: 1");
}

#[test]
fn a_change_of_direction_says_which_cost_it_drops() {
    let model = opened("S -> G: 7\nG -> S: 1");
    let ends = ["G", "S"].map(|name| graph(&model).node(name).unwrap());
    edit(&model, GraphEdit::SetDirection(ends, true));
    assert!(model.notice().contains("from S to G, which cost 7"));
}

#[test]
fn a_line_that_goes_both_ways_has_one_cost() {
    let model = opened("S -- G: 7");
    connect(&model, "G", "S");
    type_cost(&model, "2");
    assert_eq!(edges(&model), "S -- G: 2");

    let model = opened("S -> G: 1");
    connect(&model, "G", "S");
    model.run(|model| model.edit_selection(|it| Some(GraphEdit::SetDirection(it.ends()?, true))));
    type_cost(&model, "3");
    assert_eq!(edges(&model), "S -- G: 3");
}

#[test]
fn escape_takes_back_only_an_edge_that_has_just_been_drawn() {
    use GraphKey::*;
    let model = opened("S -> G: 7");
    let before = graph(&model);
    keys(&model, &[Cycle(1), Use(Tool::Connect), Cycle(1), Enter]);
    assert_eq!(edges(&model), "S -> G: 7; G -> S: 1");
    model.run(|model| model.cancel_selection());
    assert_eq!(graph(&model), before);

    connect(&model, "S", "G");
    model.run(|model| model.cancel_selection());
    connect(&model, "G", "S");
    type_cost(&model, "2");
    model.run(|model| model.cancel_selection());
    assert_eq!(edges(&model), "S -> G: 7; G -> S: 2");
}

#[test]
fn escape_outside_its_fields_leaves_a_new_edge() {
    let model = opened("S -> G: 7");
    connect(&model, "G", "S");
    model.back_out();
    assert_eq!(model.pointer.read().selection(), None);
    assert_eq!(edges(&model), "S -> G: 7; G -> S: 1");
}

#[test]
fn tree_search_outlasts_a_change_of_search_and_of_the_panels() {
    let all_are = |model: &Page, visited| {
        let panels = model.rules().panels;
        assert_eq!(panels.map(|search| search.visited), [visited; 4]);
    };
    for visited in [Visited::None, Visited::Path] {
        let model = sample("lure");
        model.set_panel_count(3);
        model.run(|model| model.editor.write().set_visited(visited));
        let reopened = opened(&model.save());
        for model in [model, reopened] {
            model.set_panel_count(4);
            for search in [Algorithm::Dfs, Algorithm::Iddfs, Algorithm::Greedy] {
                model.set_algorithm(0, search);
                all_are(&model, visited);
            }
        }
    }
    let model = sample("lure");
    model.set_algorithm(0, Algorithm::Iddfs);
    assert_eq!(model.rules().panels[0].visited, Visited::Path);
    model.set_algorithm(0, Algorithm::Dfs);
    all_are(&model, Visited::All);
}

#[test]
fn tree_search_outlasts_a_search_that_cannot_show_it() {
    for (panels, between) in [
        (4, Algorithm::BidirectionalBfs),
        (1, Algorithm::BidirectionalBfs),
        (1, Algorithm::Iddfs),
    ] {
        let model = sample("lure");
        model.set_panel_count(panels);
        model.run(|model| model.editor.write().set_visited(Visited::Path));
        model.set_algorithm(0, between);
        model.set_algorithm(0, Algorithm::Dfs);
        assert_eq!(model.rules().panels[0].visited, Visited::Path);
    }
}

#[test]
fn a_field_reads_a_number_as_the_text_does() {
    let model = opened("S -> G: 7");
    let ends = [graph(&model).start(), graph(&model).goals()[0]];
    for (typed, cost, error) in [
        ("1,200", 7.0, "“1,200” could be thousands or a decimal"),
        ("far", 7.0, "“far” is not a number"),
        ("2,5", 2.5, ""),
        ("0,125", 0.125, ""),
        ("1200", 1200.0, ""),
    ] {
        edit(&model, GraphEdit::SetCost(ends, true, typed.into()));
        assert_eq!(graph(&model).edge(ends[0], ends[1]).unwrap().cost(), cost);
        assert!(model.error().contains(error) && model.error().is_empty() == error.is_empty());
    }
}

#[test]
fn a_seed_on_a_graph_makes_a_graph() {
    let model = sample("lure");
    model.run(|model| model.editor.write().generate_another(Generator::Rooms, 12));
    assert_eq!(graph(&model), random_graph(12));
    assert_eq!(model.document().seed(), Some(12));
}

#[test]
fn nodes_stay_where_they_are_dragged_and_other_units_are_fitted() {
    let places = |model: &Page| {
        let tenths = |&(x, y): &Point| ((x * 10.0).round() / 10.0, (y * 10.0).round() / 10.0);
        model
            .race
            .read()
            .places()
            .iter()
            .map(tenths)
            .collect::<Vec<_>>()
    };
    for [goal, start] in [
        [(50.0, 40.0), (50.0, 0.0)],
        [(9.0, 3.5), (0.0, 0.0)],
        [(100.0, 20.0), (93.3, 20.0)],
    ] {
        let model = opened("at: S=0 20, G=100 20\nS -> G");
        let node = |name| graph(&model).node(name).unwrap();
        edit(&model, GraphEdit::MoveNode(node("S"), start));
        edit(&model, GraphEdit::MoveNode(node("G"), goal));
        assert_eq!(places(&model), [goal, start]);
        assert_eq!(places(&opened(&model.save())), [goal, start]);
    }
    let typed = opened("at: S=0 0, G=2 0\nS -> G");
    assert_eq!(places(&typed), [(100.0, 20.0), (0.0, 20.0)]);
}

#[test]
fn text_that_was_not_applied_waits_for_its_own_graph() {
    let model = opened("S -> G: 7");
    let shown = || model.graph_texts.read().text(&model.document());
    model.add_to_deck();
    model
        .graph_texts
        .write()
        .set("S -> Half".into(), &model.document());
    model.run(|model| model.editor.write().start_graph(random_graph(1)));
    assert!(shown().starts_with("pathrace: 3") && model.would_lose_work());
    model.open_from_deck(0);
    assert!(shown() == "S -> Half" && model.would_lose_work());

    model
        .graph_texts
        .write()
        .set("S -> G: 2".into(), &model.document());
    edit(&model, GraphEdit::AddNode((50.0, 0.0)));
    model.update_in_deck();
    model.run(|model| model.editor.write().start_graph(random_graph(1)));
    model.open_from_deck(0);
    assert!(model.graph_texts.read().is_behind(&model.document()));
    let typed = graph_text::read(&shown(), &model.document()).unwrap();
    model.run(|model| model.apply_graph_text(typed.setup));
    assert!(edges(&model) == "S -> G: 2" && !model.would_lose_work());
}
