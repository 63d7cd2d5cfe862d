use leptos::prelude::*;

use crate::analysis::words::Table;

/// The first row, and the first field of each row, are headings. On paper they repeat on each page.
#[component]
pub fn DataTable(class: &'static str, #[prop(into)] rows: Signal<Table>) -> impl IntoView {
    let headings = move || {
        let heading = |words: &String| view! { <th scope="col">{words.clone()}</th> };
        rows.read()
            .first()
            .map(|row| view! { <tr>{row.iter().map(heading).collect_view()}</tr> })
    };
    let field = |words: &String| view! { <td class:solid=words == "#" class:lettered=words.starts_with(['S', 'G'])>{words.clone()}</td> };
    let row = move |row: &Vec<String>| {
        view! {
            <tr>
                <th scope="row">{row[0].clone()}</th>
                {row[1..].iter().map(field).collect_view()}
            </tr>
        }
    };
    view! {
        <table class=class>
            <thead>{headings}</thead>
            <tbody>{move || rows.read().iter().skip(1).map(row).collect_view()}</tbody>
        </table>
    }
}
