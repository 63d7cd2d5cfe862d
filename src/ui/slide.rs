//! The four boards as one picture for a slide.

use std::f64::consts::TAU;

use pathrace::engine::Cell;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

use super::state::read;
use super::{browser, painters, theme};
use crate::model::overlay::{self, UNIT};
use crate::model::picture::{Lattice, Picture};
use crate::model::raster::Raster;
use crate::model::viewport::Window;
use crate::model::words::{self, amount, count};
use crate::model::{Model, verdict};

/// In pixels: the room for one board, for its caption, and around both.
const BOARD: (f64, f64) = (984.0, 720.0);
const CAPTION: f64 = 52.0;
const MARGIN: f64 = 44.0;

pub fn save() {
    let (canvas, name) = read(|model| (draw(model), model.file_stem() + ".png"));
    let ready = Closure::once_into_js(move |blob: Option<Blob>| {
        blob.map_or((), |blob| browser::download(&name, &blob))
    });
    let _ = canvas.to_blob(ready.unchecked_ref());
}

fn draw(model: &Model) -> HtmlCanvasElement {
    let grid = model.maze().grid();
    let fit = (BOARD.0 / grid.cols() as f64).min(BOARD.1 / grid.rows() as f64);
    let cell_size = if fit >= 5.0 { fit.floor() } else { fit };
    let size = (
        cell_size * grid.cols() as f64,
        cell_size * grid.rows() as f64,
    );
    let slot = (BOARD.0 + MARGIN, size.1.ceil() + CAPTION + MARGIN);
    let canvas = blank(2.0 * slot.0 + MARGIN, 2.0 * slot.1 + MARGIN);
    let pen = painters::context(&canvas);
    pen.set_fill_style_str(&theme::colour("--surface"));
    pen.fill_rect(0.0, 0.0, canvas.width().into(), canvas.height().into());

    let mut lattice = Lattice::default();
    lattice.sample(grid, Window::whole(grid, cell_size), 0);
    for panel in 0..4 {
        let mut raster = Raster::default();
        raster.prepare(lattice.window, cell_size, theme::palette());
        Picture::default().update(&model.scene(panel), &lattice, |slot, look| {
            raster.draw(slot, look)
        });
        let board = blank(raster.width as f64, raster.height as f64);
        painters::put(&raster, &board);

        pen.save();
        let _ = pen.translate(
            MARGIN + slot.0 * (panel % 2) as f64,
            MARGIN + CAPTION + slot.1 * (panel / 2) as f64,
        );
        caption(&pen, model, panel);
        let _ = pen.translate(((BOARD.0 - size.0) / 2.0).floor(), 0.0);
        pen.set_image_smoothing_enabled(cell_size < 2.0);
        let _ =
            pen.draw_image_with_html_canvas_element_and_dw_and_dh(&board, 0.0, 0.0, size.0, size.1);
        let scale = cell_size / f64::from(UNIT);
        let _ = pen.scale(scale, scale);
        // Lines and endpoints are drawn as if a cell were at least 16 pixels.
        route(
            &pen,
            model,
            panel,
            lattice.window,
            cell_size.max(16.0) / scale,
        );
        pen.restore();
    }
    canvas
}

fn blank(width: f64, height: f64) -> HtmlCanvasElement {
    let canvas: HtmlCanvasElement = browser::create("canvas");
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    canvas
}

fn caption(pen: &CanvasRenderingContext2d, model: &Model, panel: usize) {
    let (race, tick) = (model.race(), model.tick());
    let mut figures = format!(
        "{} · expanded {}",
        verdict::badge(model, panel).0,
        count(race.expanded(panel, tick))
    );
    if let Some(path) = race.path(panel, tick) {
        figures += &format!(
            " · steps {} · cost {}",
            count(path.steps()),
            amount(path.cost())
        );
    }
    pen.set_fill_style_str(&theme::colour("--ink"));
    write(
        pen,
        &words::label(model.rules(), panel),
        "bold 32px",
        "left",
        (0.0, -26.0),
        290.0,
    );
    write(
        pen,
        &figures,
        "26px",
        "right",
        (BOARD.0, -26.0),
        BOARD.0 - 300.0,
    );
}

fn route(pen: &CanvasRenderingContext2d, model: &Model, panel: usize, window: Window, cell: f64) {
    let line = model
        .race()
        .path(panel, model.tick())
        .map(|path| overlay::line(path.cells(), window));
    if let Some(Ok(line)) = line.map(|data| Path2d::new_with_path_string(&data)) {
        pen.set_line_join("round");
        for (token, width) in [("--casing", 0.46), ("--path", 0.28)] {
            pen.set_stroke_style_str(&theme::colour(token));
            pen.set_line_width(cell * width);
            pen.stroke_with_path(&line);
        }
    }
    let end = |at: Cell, letter: &str, token: &str| {
        let ((x, y), radius) = (overlay::centre(at), cell * 0.62);
        let (x, y) = (f64::from(x), f64::from(y));
        pen.set_fill_style_str(&theme::colour(token));
        pen.begin_path();
        match letter {
            "S" => drop(pen.arc(x, y, radius, 0.0, TAU)),
            _ => pen.rect(x - radius, y - radius, 2.0 * radius, 2.0 * radius),
        }
        pen.fill();
        pen.set_fill_style_str(&theme::colour("--on-end"));
        write(
            pen,
            letter,
            &format!("bold {}px", words::fixed(cell * 0.85, 1)),
            "center",
            (x, y),
            cell,
        );
    };
    end(model.maze().start(), "S", "--start");
    end(model.maze().goal(), "G", "--goal");
}

fn write(
    pen: &CanvasRenderingContext2d,
    words: &str,
    font: &str,
    align: &str,
    (x, y): (f64, f64),
    room: f64,
) {
    pen.set_font(&format!("{font} system-ui, sans-serif"));
    pen.set_text_align(align);
    pen.set_text_baseline("middle");
    let _ = pen.fill_text_with_max_width(words, x, y, room);
}
