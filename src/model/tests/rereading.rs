//! Opening a maze, and reading it another way, drop nothing that the user has given.

use pathrace::formats::Picture;

use super::*;
use crate::model::drafts::Drafts;
use crate::model::opening::{self, ReadFile};

/// Five cells by three of two pixels each, with two black corners and one grey cell.
fn picture_file(name: &str) -> ReadFile {
    let tone = |pixel: usize| match (pixel / 10 / 2, pixel % 10 / 2) {
        (0, 0) | (2, 4) => " 0",
        (1, 3) => " 180",
        _ => " 255",
    };
    let pgm = format!("P2 10 6 255{}\n", (0..60).map(tone).collect::<String>());
    ReadFile::of_picture(name, Picture::read_netpbm(pgm.as_bytes()).unwrap())
}

fn open_together(model: &Page, files: Vec<ReadFile>) -> bool {
    model.run(|model| opening::open(files, &mut model.editor.write(), &mut model.drafts.write()))
}

#[test]
fn no_file_beside_a_picture_is_passed_over() {
    let model = Page::default();
    let text = |name, text| ReadFile::new(Some(name), text, &model.document());
    for second in [picture_file("b"), text("b", "S.G")] {
        assert!(!open_together(&model, vec![picture_file("a"), second]));
        assert!(
            model
                .error()
                .starts_with("Could not open b: open one maze at a time")
        );
        assert!(!model.drafts.read().is_asking());
    }
    let settings = text("a.yaml", "image: a.pgm\nresolution: 0.05");
    assert!(open_together(&model, vec![settings, picture_file("a")]));
    assert_eq!(model.drafts.read().picture().unwrap().cell_size(), 1);
}

#[test]
fn endpoints_that_were_placed_stay_on_their_spots_in_a_picture() {
    let model = Page::default();
    open_together(&model, vec![picture_file("a")]);
    let mut drafts = model.drafts.write();
    drafts.set_cell_size(2);
    drafts.place(0, Cell::new(2, 1));
    drafts.place(1, Cell::new(0, 4));
    drafts.set_threshold(100);
    assert_eq!(drafts.maze().unwrap().to_string(), "#...G\n.....\n.S..#\n");
    drafts.set_threshold(200);
    assert_eq!(drafts.maze().unwrap().to_string(), "#...G\n...#.\n.S..#\n");
    drafts.set_cell_size(1);
    assert_eq!(drafts.ends(), [Cell::new(4, 2), Cell::new(0, 8)].map(Some));
}

#[test]
fn another_reading_keeps_the_painting_the_endpoints_and_the_words() {
    let model = Page::default();
    model.open(&[file("a.txt", "S..#.\n..#..\n..3.G")]);
    drag(&model, Tool::Wall, &[(1, 1)]);
    drag(&model, Tool::Erase, &[(0, 3)]);
    drag(&model, Tool::Wall, &[(2, 4), (1, 4), (0, 4), (0, 3)]);
    drag(&model, Tool::Wall, &[(2, 4)]);
    model.describe(Field::Title, "Mine");
    let read_again = |change: fn(&mut Drafts)| {
        model.drafts.write().ask_again();
        change(&mut model.drafts.write());
        model.open_draft();
        picture(&model)
    };
    let dearer = read_again(|drafts| drafts.set_meaning("3", "7".parse().unwrap()));
    assert_eq!(dearer, "S..G.\n.##..\n..7.#");
    assert!(model.notice().ends_with("Your painting is kept."));
    assert!(model.document().about().title == "Mine" && !model.document().is_saved());

    assert_eq!(
        read_again(|drafts| drafts.set_crop([0, 1, 0, 0])),
        "S..G.\n.##.."
    );
    assert!(model.notice().ends_with("Undo brings them back."));
    model.undo();
    assert_eq!(picture(&model), dearer);
}

#[test]
fn the_open_dialog_is_taken_up_where_it_was_left() {
    let model = Page::default();
    open_together(&model, vec![picture_file("a")]);
    model.put_off_opening();
    assert!(!model.drafts.read().can_resume() && model.notice().is_empty());

    open_together(&model, vec![picture_file("a")]);
    model.drafts.write().place(0, Cell::new(0, 2));
    model.put_off_opening();
    assert!(!model.drafts.read().is_asking() && model.notice().contains("Go on opening"));
    model.drafts.write().resume();
    model.open_draft();
    assert_eq!(model.maze().start(), Cell::new(0, 2));
    assert!(!model.drafts.read().can_resume());

    model.drafts.write().ask_again();
    model.drafts.write().place(0, Cell::new(0, 3));
    model.put_off_opening();
    model.drafts.write().ask_again();
    model.open_draft();
    assert_eq!(model.maze().start(), Cell::new(0, 3));
}

#[test]
fn another_reading_keeps_a_scen_that_came_later() {
    let model = Page::default();
    model.open(&[file("a.txt", "S..\n.#G")]);
    model.open(&[file("a.scen", "version 1\n0\ta.map\t3\t2\t0\t0\t2\t0\t2")]);
    model.drafts.write().ask_again();
    model.open_draft();
    assert_eq!(
        (model.document().routes().len(), picture(&model)),
        (1, "S.G\n.#.".into())
    );
}

#[test]
fn reading_a_painted_maze_as_a_graph_says_what_it_leaves_behind() {
    const LEFT: &str = "Your work on the maze has no place in a graph. Undo brings it back.";
    for is_painted in [false, true] {
        let model = Page::default();
        model.open(&[file("a.txt", "0 1 0 0\n0 0 1 0\n0 0 0 1\n0 0 0 0")]);
        if model.drafts.read().is_asking() {
            model.open_draft();
        }
        if is_painted {
            drag(&model, Tool::Wall, &[(2, 1)]);
        }
        let maze = picture(&model);
        model.drafts.write().ask_again();
        model.drafts.write().read_as_graph();
        model.open_draft();
        assert!(model.world().graph().is_some());
        assert_eq!(model.notice().contains(LEFT), is_painted);
        model.undo();
        assert_eq!(picture(&model), maze);
    }
}
