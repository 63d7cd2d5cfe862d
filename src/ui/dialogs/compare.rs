//! Runs the panels' searches over many routes.

use leptos::prelude::*;

use crate::analysis::compare::Comparison;
use crate::analysis::compare::report::AXES;
use crate::model::Model;
use crate::model::compare::MAX_ROUTES;
use crate::model::frame::BackgroundWork;
use crate::ui::controls::{Button, Chart, Choice, DataTable, NumberField, Progress, Select, Show};
use crate::ui::files;
use crate::ui::platform::pointer;
use crate::ui::popup::use_popups;
use crate::ui::store::use_store;

#[component]
pub fn CompareRoutes() -> impl IntoView {
    let store = use_store();
    let has_routes = store.watch(|model| !model.document().routes().is_empty());
    let is_random = store.watch(|model| model.compare().is_random(&model.document()));
    let is_running = store.watch(|model| model.compare().is_running());
    let has_results = store.watch(|model| model.compare().comparison().is_some());
    let run_or_cancel = store.command(move |model| match is_running.get() {
        true => model.change_compare(|compare| compare.cancel()),
        false => model.run_comparison(),
    });
    view! {
        <p class="hint">{"One route can flatter a search. Run the panels’ searches over many routes on this maze."}</p>
        <div class="fields">
            <Show when=move || has_routes.get()>
                <Select
                    label="Routes"
                    choices=vec![Choice::new(false, false, "From the .scen"), Choice::new(true, true, "Random")]
                    chosen=is_random
                    on_choose=store.setter(|model, random| model.change_compare(|compare| compare.want_random(random)))
                />
            </Show>
            <NumberField
                label="How many"
                min=1.0
                max=MAX_ROUTES as f64
                value=store.watch(|model| model.compare().count(&model.document()) as f64)
                on_enter=store.setter(|model, count| model.change_compare(|compare| compare.set_count(count as usize)))
            />
            <Show when=move || is_random.get()>
                <NumberField
                    label="Seed"
                    max=f64::from(u32::MAX)
                    value=store.watch(|model| f64::from(model.compare().seed()))
                    on_enter=store.setter(|model, seed| model.change_compare(|compare| compare.set_seed(seed as u32)))
                />
            </Show>
            <Button
                class="primary"
                label=move || if is_running.get() { "Cancel" } else { "Run" }
                on_press=run_or_cancel
            />
            <Show when=move || is_running.get()>
                <Progress label="Routes done" done_of=store.watch(|model| of(model, Comparison::progress)) />
            </Show>
        </div>
        <Show when=move || has_results.get()>
            <CompareResults />
        </Show>
    }
}

#[component]
fn CompareResults() -> impl IntoView {
    let (store, popups) = (use_store(), use_popups());
    let is_stale = store.watch(|model| model.compare().is_stale(&model.document()));
    let route = RwSignal::new(1.0);
    let open = move |number| {
        if store.update(|model| model.open_compared(number)) {
            popups.close();
        }
    };
    let pick = move |event| {
        let (x, y) = pointer::point_in_drawing(&event, AXES.size.0);
        store
            .peek(|model| model.compare().comparison()?.route_at(x, y))
            .into_iter()
            .for_each(open);
    };
    let export = move || {
        let csv = store.peek(|model| of(model, Comparison::csv));
        files::save(store, "-routes.csv", &csv);
    };
    view! {
        <Show when=move || is_stale.get()>
            <p class="caution">{"Out of date: the maze or the searches have changed since this was run."}</p>
        </Show>
        <p>{store.watch(|model| of(model, Comparison::status))}</p>
        <DataTable class="facts comparison" rows=store.watch(|model| of(model, Comparison::table)) />
        <div class="points" on:click=pick>
            <Chart plot=store.watch(|model| of(model, Comparison::plot)) />
        </div>
        <div class="fields">
            <p class="hint">{"Pick a point to open its race, or:"}</p>
            <NumberField
                label="Route"
                min=1.0
                max=store.watch(|model| of(model, Comparison::last_route) as f64)
                value=route
                on_enter=Callback::new(move |number| route.set(number))
            />
            <Button label="Open race" on_press=move || open(route.get() as usize) />
            <div class="tools last">
                <Button label="Export CSV" on_press=export />
            </div>
        </div>
    }
}

fn of<T: Default>(model: &Model, look: fn(&Comparison) -> T) -> T {
    let value = model.compare().comparison().map(look);
    value.unwrap_or_default()
}
