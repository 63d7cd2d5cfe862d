//! A panel's stage: the painted cells, the lines, numbers and markers over them, and its input.

use leptos::html::Div;
use leptos::prelude::*;
use pathrace::engine::Cell;

use super::painter::Painter;
use crate::model::Model;
use crate::model::board::markers::Marker;
use crate::model::board::{Tool, overlay};
use crate::ui::controls::Labels;
use crate::ui::keys;
use crate::ui::platform::{self, events, focus, keyboard, pointer, time};
use crate::ui::popup::use_popups;
use crate::ui::store::{Store, use_store};
use crate::ui::theme::use_theme;

#[component]
pub fn Stage(panel: usize) -> impl IntoView {
    let (store, popups) = (use_store(), use_popups());
    let node = NodeRef::<Div>::new();
    Effect::new(move || {
        if let Some(stage) = node.get() {
            // Measured before there are any cells, they are laid out once and not twice.
            if panel == 0 {
                measure(store);
            }
            events::on_resize(&stage, move || measure(store));
        }
    });
    view! {
        <div
            node_ref=node
            class=store.watch(stage_class)
            tabindex="0"
            role="application"
            aria-label="Maze. Arrows move, Enter paints, S and G move the endpoints."
            on:pointerdown=move |event| {
                pointer::capture(&event);
                focus::release();
                // A click that closes a menu does nothing else.
                if let Some(button) = pointer::button(&event).filter(|_| popups.peek().is_none()) {
                    store.update(|model| model.pointer_down(pointer::read(&event), button));
                }
            }
            on:pointermove=move |event| store.update(|model| {
                if event.buttons() == 0 {
                    model.pointer_up(event.pointer_id());
                }
                model.pointer_moved(pointer::read(&event));
            })
            on:pointerup=move |event| store.update(|model| model.pointer_up(event.pointer_id()))
            on:lostpointercapture=move |event| store.update(|model| model.pointer_up(event.pointer_id()))
            on:pointercancel=move |event| store.update(|model| model.pointer_cancelled(event.pointer_id()))
            on:pointerleave=move |_| store.update(|model| model.point_at(None))
            on:touchstart=move |event| {
                if store.peek(|model| model.hand().has_hold()) {
                    event.prevent_default();
                }
            }
            // No menu for the right button, and no focus for any: after painting, the arrows should step.
            on:contextmenu=|event| event.prevent_default()
            on:mousedown=|event| event.prevent_default()
            on:wheel=move |event| {
                if event.ctrl_key() || store.peek(|model| model.race().is_big() || model.viewport().is_zoomed()) {
                    event.prevent_default();
                    let (factor, about) = (pointer::zoom_factor(&event), pointer::point(&event));
                    store.update(|model| model.viewport_mut().zoom_by(factor, Some(about)));
                }
            }
            on:keydown=move |event| keyboard::handle(&event, |press| store.update(|model| keys::on_board(model, press)))
            on:keyup=move |event| {
                if event.key() == "Shift" {
                    store.update(Model::release);
                }
            }
            on:focus=move |_| store.update(|model| model.focus_board(panel))
            on:blur=move |_| store.update(Model::release)
        >
            <div class="window" aria-hidden="true">
                <Cells panel />
                <Frame class="latest" cell=store.watch(move |model| model.latest(panel)) />
                <Frame class="pointed" cell=store.watch(|model| model.hand().pointed()) />
                <Frame class="pinned" cell=store.watch(|model| model.hand().pinned()) />
            </div>
            // Outside the window, which would clip them at the edge of the maze.
            <Endpoint class="start-mark" letter="S" marker=store.watch(|model| model.end_markers()[0]) />
            <Endpoint class="goal-mark" letter="G" marker=store.watch(|model| model.end_markers()[1]) />
            <Frame class="cursor" cell=store.watch(|model| Some(model.hand().cursor())) />
        </div>
    }
}

/// The board, which a painter puts in, and the drawing over it.
#[component]
fn Cells(panel: usize) -> impl IntoView {
    let (store, theme) = (use_store(), use_theme());
    let node = NodeRef::<Div>::new();
    let mut painter: Option<Painter> = None;
    Effect::new(move || {
        let Some(host) = node.get() else { return };
        store.paint_with(|model| {
            painter.take_if(|painter| !painter.fits(model));
            let is_new = painter.is_none();
            let painter = painter.get_or_insert_with(|| Painter::new(model, &host));
            if is_new && model.race().is_big() {
                // Swapping the boards fills this frame. The pixels wait for the next.
                time::after(0.0, move || store.wake());
            } else {
                painter.paint(model, panel, theme);
            }
        });
    });

    // A path across a huge maze is too long to trace again on every frame.
    let path_of = move |model: &Model| {
        let is_shown = model.race().lane(panel).path(model.tick()).is_some();
        is_shown.then(|| (model.race().generation(), model.window()))
    };
    let path = store.watch_by(path_of, move |model| model.path_line(panel));
    let cheapest_of = |model: &Model| {
        model
            .cheapest_paths()
            .map(|_| (model.race().generation(), model.window()))
    };
    let cheapest = store.watch_by(cheapest_of, Model::cheapest_area);
    let route = store.watch(move |model| model.route_line(panel));
    view! {
        <div node_ref=node class="cells" prop:style=store.watch(geometry)>
            <svg viewBox=store.watch(|model| overlay::view_box(model.window()))>
                <path class="cheapest" d=cheapest />
                <path class="arrows" d=store.watch(move |model| model.arrows(panel)) />
                <path class="casing" d=path />
                <path class="path-line" d=path />
                <path class="casing thin" d=route />
                <path class="route-line" d=route />
                <Labels labels=store.watch(move |model| model.numbers(panel)) />
                <Labels labels=store.watch(move |model| model.rulers(panel)) />
            </svg>
        </div>
    }
}

/// An outline round one cell.
#[component]
fn Frame(class: &'static str, cell: Memo<Option<Cell>>) -> impl IntoView {
    let store = use_store();
    let viewport = store.watch(|model| *model.viewport());
    let place = Memo::new(move |_| {
        let viewport = viewport.read();
        let in_view = cell.get().filter(|&cell| viewport.window().contains(cell));
        placed(in_view.map(|cell| (viewport.centre_of(cell), viewport.cell_size().max(6.0))))
    });
    view! { <i class=format!("marker {class}") prop:style=place></i> }
}

#[component]
fn Endpoint(
    class: &'static str,
    letter: &'static str,
    marker: Memo<Option<Marker>>,
) -> impl IntoView {
    let place = move || placed(marker.get().map(|it| (it.centre, it.size)));
    let mud = move || marker.get().and_then(|it| it.mud);
    view! { <i class=format!("marker end {class}") aria-hidden="true" data-mud=mud prop:style=place>{letter}</i> }
}

/// The style of a square with this centre and size. Set through the CSSOM, which the policy allows.
fn placed(square: Option<((f64, f64), f64)>) -> String {
    square.map_or("display:none".into(), |((x, y), size)| {
        format!("translate:{x:.1}px {y:.1}px;--size:{size:.1}px")
    })
}

fn stage_class(model: &Model) -> String {
    let classes = [
        ("stage", true),
        ("grabs", model.can_grab()),
        ("picks", matches!(model.tool(), Tool::Pin | Tool::Guess)),
        ("numbered", model.shows_numbers()),
        (
            "clipped",
            model.race().is_big() || model.viewport().is_zoomed(),
        ),
        ("ruled", model.shows_rulers()),
        ("scrolls", model.lets_swipes_scroll()),
    ];
    classes
        .iter()
        .filter(|it| it.1)
        .map(|it| it.0)
        .collect::<Vec<_>>()
        .join(" ")
}

/// Where the cells in view lie on the stage.
fn geometry(model: &Model) -> String {
    let (window, size) = (model.window(), model.viewport().cell_size());
    let (left, top) = model.viewport().corner_of(window.corner);
    let (width, height) = (f64::from(window.cols) * size, f64::from(window.rows) * size);
    let units = f64::from(overlay::UNIT) / size;
    format!(
        "left:{left:.3}px;top:{top:.3}px;width:{width:.3}px;height:{height:.3}px;--cell:{size:.3}px;--units:{units:.3}"
    )
}

/// All boards take the size of the smallest stage, so that a cell is in the same place in each.
fn measure(store: Store) {
    if let Some((width, height)) =
        platform::sizes_of(".stage").reduce(|a, b| (a.0.min(b.0), a.1.min(b.1)))
    {
        store.update(|model| {
            model
                .viewport_mut()
                .set_stage((width.into(), height.into()))
        });
    }
}
