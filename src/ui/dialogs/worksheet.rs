use leptos::either::Either;
use leptos::prelude::*;

use crate::analysis::exercise::worksheet::Picture;
use crate::model::Model;
use crate::ui::controls::{Button, Choice, DataTable, Illustration, Select};
use crate::ui::platform;
use crate::ui::store::use_store;

#[component]
pub fn WorksheetPages() -> impl IntoView {
    let sheet = use_store().peek(Model::worksheet);
    let sheet = match sheet {
        Ok(sheet) => sheet,
        Err(reason) => return Either::Left(view! { <p>{reason}</p> }),
    };
    let pages = RwSignal::new("sheet");
    let choices = [
        ("sheet", "Worksheet only"),
        ("both", "Worksheet and key"),
        ("key", "Key only"),
    ];
    let choices = choices
        .map(|(name, label)| Choice::new(name, name, label))
        .to_vec();
    let subject = match sheet.picture {
        Picture::Table(rows) => Either::Left(view! { <DataTable class="sheet-maze" rows /> }),
        Picture::Drawing(drawing) => {
            let drawing = *drawing;
            Either::Right(view! { <Illustration drawing label="The graph" /> })
        }
    };
    let key_title = format!("Answer key. {}", sheet.title);
    Either::Right(view! {
        <div class="fields">
            <Button class="primary" label="Print" on_press=platform::print />
            <Select label="Pages" choices chosen=Memo::new(move |_| pages.get()) on_choose=Callback::new(move |choice| pages.set(choice)) />
        </div>
        <div class="sheet" hidden=move || pages.get() == "key">
            <p class="sheet-name">{"Name:"}</p>
            <h2>{sheet.title}</h2>
            <p class="sheet-question" hidden=sheet.question.is_empty()>{sheet.question.clone()}</p>
            <p>{sheet.task}</p>
            {subject}
            <div class="sheet-rules">{sheet.rules.into_iter().map(|rule| view! { <p>{rule}</p> }).collect_view()}</div>
            <DataTable class="sheet-trace" rows=sheet.blank />
        </div>
        <div class="sheet answers" hidden=move || pages.get() == "sheet">
            <h2>{key_title}</h2>
            <p>{sheet.result}</p>
            <DataTable class="sheet-trace" rows=sheet.key />
        </div>
    })
}
