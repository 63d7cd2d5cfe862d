//! The file's own lines, with what was used and what was left.

use leptos::prelude::*;
use pathrace::formats::Mark;

use crate::model::drafts::source::SourceLine;
use crate::ui::controls::Show;
use crate::ui::platform::{focus, time};
use crate::ui::store::use_store;

#[component]
pub fn SourceText() -> impl IntoView {
    let lines = use_store().watch(|model| model.drafts().source());
    let has_left = move || lines.read().iter().any(|line| line.mark == Mark::Left);
    // Once the dialog is on show, the list scrolls to the first line that is asked about.
    time::after(0.0, || focus::bring_into_view(".source li[data-use=left]"));
    let row = |SourceLine { number, text, mark }| {
        let how = match mark {
            Mark::Left => "left",
            Mark::Used => "used",
            Mark::Data | Mark::Other => "other",
        };
        view! { <li data-use=how><span>{number}</span><span>{text}</span></li> }
    };
    view! {
        <div class="source">
            <ol aria-label="The lines of the file" tabindex=0>{move || lines.get().into_iter().map(row).collect_view()}</ol>
            <p class="hint">
                <span data-use="used">{"Used"}</span>
                <Show when=has_left><span data-use="left">{"Left over"}</span></Show>
            </p>
        </div>
    }
}
