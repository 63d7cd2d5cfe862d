//! The dialogs that are mostly a box of text.

use leptos::prelude::*;
use pathrace::formats::About;

use crate::model::document::Field;
use crate::model::opening::ReadFile;
use crate::ui::controls::{Button, TextBox};
use crate::ui::files;
use crate::ui::popup::use_popups;
use crate::ui::store::use_store;

#[component]
pub fn Describe() -> impl IntoView {
    let popups = use_popups();
    view! {
        <p class="hint">{use_store().in_its_words("These travel in the {whole}'s link and file, and show in the Learn tab like a built-in lesson.")}</p>
        <Words label="Title" rows=1 field=Field::Title />
        <Words label="Question to guess before the race" rows=2 field=Field::Question />
        <Words label="Note on what to notice" rows=4 field=Field::Note />
        <Button class="primary" label="Done" on_press=move || popups.close() />
    }
}

#[component]
fn Words(label: &'static str, rows: u8, field: Field) -> impl IntoView {
    let store = use_store();
    let text = store.peek(|model| field.of(&mut model.document().about().clone()).clone());
    let on_type = store.edit_with(move |editor, words: String| editor.describe(field, &words));
    view! { <TextBox label rows limit=About::MAX_CHARS text on_type /> }
}

#[component]
pub fn Paste(draft: RwSignal<String>) -> impl IntoView {
    let (store, popups) = (use_store(), use_popups());
    let on_type = Callback::new(move |text| {
        draft.set(text);
        store.update(|model| model.change_messages(|messages| messages.dismiss_error()));
    });
    let open = move || {
        let file = store.peek(|model| ReadFile::new(None, &draft.read(), &model.document()));
        files::open(store, popups, vec![file]);
    };
    view! {
        <div class="typed">
            <TextBox label="A maze as text, a table or source code, or a code or link" rows=10 text=draft.get_untracked() on_type />
        </div>
        <p class="hint">{". plain   # wall   2–9 mud   S start   G goal"}</p>
        <p class="hint">{"For a graph, write an edge on each line: S -> A: 2"}</p>
        <Button class="primary" label="Open" on_press=open />
    }
}
