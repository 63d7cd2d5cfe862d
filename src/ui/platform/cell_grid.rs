//! A board as a CSS grid, whose cells are patched one by one.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, NodeList};

use super::{create, new_board, set};
use crate::model::board::look::Look;

thread_local! {
    /// The last blank board, and its size. Copying it is several times quicker than making it.
    static BLANK: RefCell<Option<(HtmlElement, (usize, usize))>> = const { RefCell::new(None) };
}

pub struct CellGrid {
    board: Element,
    cells: NodeList,
    /// The look that each cell has now.
    looks: Vec<Look>,
}

impl CellGrid {
    pub fn new(host: &Element, size: (usize, usize)) -> Self {
        let copy = BLANK.with_borrow_mut(|blank| {
            blank.take_if(|(_, made_for)| *made_for != size);
            blank
                .get_or_insert_with(|| (blank_board(size), size))
                .0
                .clone_node_with_deep(true)
        });
        let board: Element = copy.unwrap_throw().unchecked_into();
        let _ = host.prepend_with_node_1(&board);
        let cells = board.query_selector_all("[data-r]").unwrap_throw();
        Self {
            board,
            cells,
            looks: vec![Look::BLANK; size.0 * size.1],
        }
    }

    /// Touches the cell only if its look differs.
    pub fn patch(&mut self, slot: usize, look: Look) {
        let before = std::mem::replace(&mut self.looks[slot], look);
        if before == look {
            return;
        }
        let element: Element = self.cells.get(slot as u32).unwrap_throw().unchecked_into();
        element.set_class_name(&look.classes());
        let cost = |look: Look| look.ground.is_mud().then(|| look.ground.cost());
        match cost(look) {
            same if same == cost(before) => {}
            Some(cost) => set(&element, "data-cost", &cost.to_string()),
            None => drop(element.remove_attribute("data-cost")),
        }
    }
}

fn blank_board((rows, cols): (usize, usize)) -> HtmlElement {
    let board: HtmlElement = new_board("div", (rows, cols));
    let _ = board.style().set_property(
        "grid-template",
        &format!("repeat({rows},1fr)/repeat({cols},1fr)"),
    );
    for row in 0..rows {
        let line: Element = create("span");
        for col in 0..cols {
            let cell: Element = create("div");
            set(&cell, "data-r", &row.to_string());
            set(&cell, "data-c", &col.to_string());
            set(&cell, "class", "");
            let _ = line.append_child(&cell);
        }
        let _ = board.append_child(&line);
    }
    board
}

impl Drop for CellGrid {
    fn drop(&mut self) {
        self.board.remove();
    }
}
