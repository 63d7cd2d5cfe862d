use leptos::either::Either;
use leptos::prelude::*;

use crate::analysis::worksheet::worksheet;
use crate::ui::controls::{Button, DataTable};
use crate::ui::platform;
use crate::ui::store::use_store;

#[component]
pub fn WorksheetPages() -> impl IntoView {
    let sheet = use_store().peek(|model| {
        let (race, subject) = (model.race.read(), model.view.read().subject());
        worksheet(
            race.maze(),
            race.lane(subject),
            &model.document().about().title,
        )
    });
    let sheet = match sheet {
        Ok(sheet) => sheet,
        Err(reason) => return Either::Left(view! { <p>{reason}</p> }),
    };
    let key_title = format!("Answer key. {}", sheet.title);
    Either::Right(view! {
        <div class="fields">
            <Button class="primary" label="Print" on_press=platform::print />
            <p class="hint">{"The answer key prints on a page of its own."}</p>
        </div>
        <div class="sheet">
            <h2>{sheet.title}</h2>
            <p>{sheet.task}</p>
            <DataTable class="sheet-maze" rows=sheet.maze />
            <div class="sheet-rules">{sheet.rules.into_iter().map(|rule| view! { <p>{rule}</p> }).collect_view()}</div>
            <DataTable class="sheet-trace" rows=sheet.blank />
        </div>
        <div class="sheet answers">
            <h2>{key_title}</h2>
            <p>{sheet.result}</p>
            <DataTable class="sheet-trace" rows=sheet.key />
        </div>
    })
}
