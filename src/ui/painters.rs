//! The two ways to show a picture: classes on a CSS grid, or pixels on a canvas.

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlElement, ImageData};

use super::browser::{self, create, set};
use super::{state, theme};
use crate::model::Model;
use crate::model::picture::{Look, Picture};
use crate::model::raster::Raster;

#[derive(Default)]
pub struct Painter {
    picture: Picture,
    /// The element with `data-board`, and the rows and columns that it was made for.
    board: Option<(HtmlElement, (usize, usize))>,
    /// The CSS grid's cells, each with the look that it has now.
    cells: Vec<(Element, Option<Look>)>,
    raster: Raster,
}

impl Painter {
    pub fn paint(&mut self, model: &mut Model, panel: usize, host: &Element) {
        let size = (model.maze().grid().rows(), model.maze().grid().cols());
        let board = match &self.board {
            Some((board, made_for)) if *made_for == size => board.clone(),
            _ if model.is_big() => {
                // Swapping the boards fills this frame. The pixels wait for the next.
                self.replace_board(host, size, true);
                return browser::after(0, Box::new(|| state::update(|_| {})));
            }
            _ => self.replace_board(host, size, false),
        };
        if !model.is_big() {
            self.patch_classes(model, panel);
        } else if model.shows(panel) {
            self.patch_pixels(model, panel, board.unchecked_ref());
        }
    }

    /// Touches only the cells whose look differs.
    fn patch_classes(&mut self, model: &mut Model, panel: usize) {
        model.paint(panel, &mut self.picture, |slot, look| {
            let (element, shown) = &mut self.cells[slot];
            let before = shown.replace(look);
            let cost = |look: Look| look.ground.is_mud().then(|| look.ground.cost());
            if before == Some(look) {
                return;
            }
            element.set_class_name(&look.classes());
            match cost(look) {
                same if same == before.and_then(cost) => {}
                Some(cost) => set(element, "data-cost", &cost.to_string()),
                None => drop(element.remove_attribute("data-cost")),
            }
        });
    }

    fn patch_pixels(&mut self, model: &mut Model, panel: usize, canvas: &HtmlCanvasElement) {
        let raster = &mut self.raster;
        if raster.prepare(model.window(), model.viewport.cell_size(), theme::palette()) {
            self.picture = Picture::default();
            canvas.set_width(raster.width as u32);
            canvas.set_height(raster.height as u32);
        }
        // Cells of a few pixels stay crisp. Anything else is near one pixel to one, and is smoothed.
        let crisp = (2.0..4.5).contains(&model.viewport.cell_size());
        let _ = canvas.class_list().toggle_with_force("crisp", crisp);
        let mut changed = false;
        model.paint(panel, &mut self.picture, |slot, look| {
            raster.draw(slot, look);
            changed = true;
        });
        if changed {
            put(raster, canvas);
        }
    }

    fn replace_board(
        &mut self,
        host: &Element,
        (rows, cols): (usize, usize),
        is_big: bool,
    ) -> HtmlElement {
        if let Some((old, _)) = std::mem::take(self).board {
            old.remove();
        }
        let board: HtmlElement = create(if is_big { "canvas" } else { "div" });
        set(&board, "data-board", "");
        set(&board, "data-rows", &rows.to_string());
        set(&board, "data-cols", &cols.to_string());
        if !is_big {
            let tracks = format!("repeat({rows},1fr)/repeat({cols},1fr)");
            let _ = board.style().set_property("grid-template", &tracks);
            for slot in 0..rows * cols {
                let cell: Element = create("div");
                set(&cell, "data-r", &(slot / cols).to_string());
                set(&cell, "data-c", &(slot % cols).to_string());
                let _ = board.append_child(&cell);
                self.cells.push((cell, None));
            }
        }
        let _ = host.prepend_with_node_1(&board);
        self.board = Some((board.clone(), (rows, cols)));
        board
    }
}

pub fn context(canvas: &HtmlCanvasElement) -> CanvasRenderingContext2d {
    canvas
        .get_context("2d")
        .ok()
        .flatten()
        .unwrap_throw()
        .unchecked_into()
}

/// Copies a raster to a canvas of its size.
pub fn put(raster: &Raster, canvas: &HtmlCanvasElement) {
    if let Ok(image) =
        ImageData::new_with_u8_clamped_array(Clamped(&raster.pixels), raster.width as u32)
    {
        let _ = context(canvas).put_image_data(&image, 0.0, 0.0);
    }
}
