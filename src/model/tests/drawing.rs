//! A graph and its rules stay as the user made them.

use pathrace::engine::{Algorithm, Visited};

use super::graphs::{opened, sample};
use super::*;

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
