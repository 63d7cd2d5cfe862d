//! A graph and its rules stay as the user made them.

use pathrace::engine::{Algorithm, Visited};

use super::graphs::{edit, graph, opened, sample};
use super::*;
use crate::model::document::GraphEdit;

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
        edit(&model, GraphEdit::SetCost(ends, typed.into()));
        assert_eq!(graph(&model).edge(ends[0], ends[1]).unwrap().cost(), cost);
        assert!(model.error().contains(error) && model.error().is_empty() == error.is_empty());
    }
}
