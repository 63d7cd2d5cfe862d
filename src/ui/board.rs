//! A panel's stage: the painted cells, and the lines, numbers and markers over them.

use leptos::html::Div;
use leptos::prelude::*;
use pathrace::engine::Cell;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, ResizeObserver};

use super::painters::Painter;
use super::state::{cached, on_change, paint_with, text, update, watch};
use super::{browser, charts, gestures, keys};
use crate::model::view::Tool;
use crate::model::words::fixed;
use crate::model::{Model, overlay};

pub fn board(panel: usize) -> AnyView {
    let stage = NodeRef::<Div>::new();
    on_change(Box::new(move || {
        stage.get().iter().for_each(|stage| attach(stage, panel))
    }));
    let mut painter = Painter::default();
    on_change(Box::new(move || {
        if let Some(host) = stage.get().and_then(|stage| stage.first_element_child()) {
            paint_with(|model| painter.paint(model, panel, &host));
        }
    }));

    // A path across a huge maze is too long to trace again on every frame.
    let path_key = text(move |model| {
        let shown = model.race().path(panel, model.tick()).is_some();
        let window = model.window();
        format!(
            "{} {shown} {} {}",
            model.race().generation(),
            window.stride,
            overlay::view_box(window)
        )
    });
    let path = cached(path_key, Box::new(move |model| model.path_line(panel)));
    let route = text(move |model| model.route_line(panel));
    let drawing = vec![
        charts::stroke("arrows", text(move |model| model.arrows(panel))),
        charts::stroke("casing", path),
        charts::stroke("path-line", path),
        charts::stroke("casing thin", route),
        charts::stroke("route-line", route),
        charts::labels(watch(move |model| model.numbers(panel))),
        charts::labels(watch(move |model| model.rulers(panel))),
    ];
    let markers = vec![
        marker("marker latest", "", move |model| model.latest(panel)),
        marker("marker end start-mark", "S", |model| {
            Some(model.maze().start())
        }),
        marker("marker end goal-mark", "G", |model| {
            Some(model.maze().goal())
        }),
        marker("marker pointed", "", |model| model.view.pointed),
        marker("marker pinned", "", |model| model.view.pinned),
        marker("marker cursor", "", |model| Some(model.view.cursor)),
    ];
    view! {
        <div
            node_ref=stage
            class=text(stage_class)
            tabindex="0"
            role="application"
            aria-label="Maze. Arrows move, Enter paints, S and G move the endpoints."
        >
            <div class="cells" aria-hidden="true" prop:style=text(geometry)>
                <svg viewBox=text(|model| overlay::view_box(model.window()))>{drawing}</svg>
                {markers}
            </div>
        </div>
    }
    .into_any()
}

fn stage_class(model: &Model) -> String {
    let pointer = match model.view.tool {
        Tool::Pan => " grabs",
        Tool::Pin | Tool::Guess => " picks",
        _ if model.can_grab() => " grabs",
        _ => "",
    };
    let flag = |is_set, class| if is_set { class } else { "" };
    let numbered = flag(model.shows_numbers(), " numbered");
    let clipped = flag(model.is_big(), " clipped");
    let ruled = flag(model.shows_rulers(), " ruled");
    let shared = flag(model.maze().start() == model.maze().goal(), " one-end");
    format!("stage{pointer}{numbered}{clipped}{ruled}{shared}")
}

/// Where the cells in view lie on the stage. Set through the CSSOM, which the security policy allows.
fn geometry(model: &Model) -> String {
    let (window, size) = (model.window(), model.viewport.cell_size());
    let (left, top) = model.viewport.corner_of(window.corner);
    let [left, top, width, height, size, units] = [
        left,
        top,
        f64::from(window.cols) * size,
        f64::from(window.rows) * size,
        size,
        f64::from(overlay::UNIT) / size,
    ]
    .map(|it| fixed(it, 3));
    format!(
        "left:{left}px;top:{top}px;width:{width}px;height:{height}px;--cell:{size}px;--units:{units}"
    )
}

fn marker(
    class: &'static str,
    letter: &'static str,
    cell: impl Fn(&Model) -> Option<Cell> + Send + Sync + 'static,
) -> AnyView {
    let place = text(move |model| match cell(model) {
        Some(cell) => {
            let (at, corner) = (
                model.viewport.centre_of(cell),
                model.viewport.corner_of(model.window().corner),
            );
            format!(
                "translate:{}px {}px",
                fixed(at.0 - corner.0, 1),
                fixed(at.1 - corner.1, 1)
            )
        }
        None => "display:none".into(),
    });
    view! { <i class=class prop:style=place>{letter}</i> }.into_any()
}

fn attach(stage: &HtmlElement, panel: usize) {
    gestures::listen(stage);
    keys::listen_on_board(stage, panel);
    // Measured before there are any cells, they are laid out once and not twice.
    if panel == 0 {
        measure();
    }
    let resized = Closure::<dyn Fn()>::new(measure).into_js_value();
    if let Ok(observer) = ResizeObserver::new(resized.unchecked_ref()) {
        observer.observe(stage);
    }
}

/// All boards take the size of the smallest stage, so that a cell is in the same place in each.
fn measure() {
    let stages =
        (0..4).filter_map(|panel| browser::find(&format!("[data-panel='{panel}'] .stage")));
    let sizes = stages.map(|stage| (stage.client_width(), stage.client_height()));
    let smallest = sizes
        .filter(|size| size.0 > 0)
        .reduce(|a, b| (a.0.min(b.0), a.1.min(b.1)));
    if let Some((width, height)) = smallest {
        update(|model| model.viewport.set_stage((width.into(), height.into())));
    }
}
