//! The Share button, and its dialog for when there is a choice or a link cannot simply be copied.

use leptos::prelude::*;

use crate::model::Model;
use crate::model::messages::Topic;
use crate::model::share::Share;
use crate::ui::controls::{Button, Choice, Select, Show, TextBox};
use crate::ui::files;
use crate::ui::platform::{self, focus, history};
use crate::ui::popup::{DialogName, Popups, use_popups};
use crate::ui::store::{Store, use_store};

pub fn share(store: Store, popups: Popups) {
    let ask = move || popups.show(DialogName::Share);
    match store.peek(|model| link(model, Share::without_asking(&model.document())?)) {
        Some(link) => copy(store, popups, link, ask),
        None => ask(),
    }
}

/// A `file:` address is no use to others and shows the sender's folders, so from disk it is only the code.
fn link(model: &Model, what: Share) -> Option<String> {
    let code = what.code(&model.document(), model.playback().document_moment())?;
    Some(history::public_page().map_or(code.clone(), |page| format!("{page}#{code}")))
}

fn copy(store: Store, popups: Popups, link: String, on_refusal: impl FnOnce() + 'static) {
    leptos::task::spawn_local(async move {
        let notice = match (platform::files::copy(&link).await, history::public_page()) {
            (false, _) => return on_refusal(),
            (true, Some(_)) => "Link copied.",
            (true, None) => "Code copied. Anyone can paste it into their own Pathrace.",
        };
        popups.close();
        store
            .update(|model| model.change_messages(|messages| messages.note(Topic::Moment, notice)));
    });
}

#[component]
pub fn ShareChoices() -> impl IntoView {
    let (store, popups) = (use_store(), use_popups());
    let settled = store.peek(|model| Share::without_asking(&model.document()));
    let what = RwSignal::new(settled.unwrap_or_default());
    // Without a choice to make, the button has tried to copy already.
    let is_refused = RwSignal::new(settled.is_some());
    let link = store.watch(move |model| link(model, what.get()));
    let action = move || match link.get() {
        None => view! { <AsFile what=what.get() /> }.into_any(),
        Some(link) if is_refused.get() => view! {
            <p>{"The browser did not allow copying, so copy this by hand."}</p>
            <div class="typed">
                <TextBox label="Link or code" rows=6 text=link />
            </div>
        }
        .into_any(),
        Some(link) => {
            let copy = move || copy(store, popups, link.clone(), move || is_refused.set(true));
            view! { <Button class="primary" label="Copy link" on_press=copy /> }.into_any()
        }
    };
    focus::move_soon_to("dialog .primary");
    view! {
        {settled.is_none().then(|| view! { <Contents what /> })}
        {action}
    }
}

#[component]
fn Contents(what: RwSignal<Share>) -> impl IntoView {
    let store = use_store();
    let could_have_answers =
        store.watch(move |model| what.get().could_have_answers(&model.document()));
    let this_one = store.in_its_words("Only this {whole}");
    let has_deck = store.peek(|model| !model.document().deck().mazes().is_empty());
    view! {
        <div class="fields">
            <Show when=move || has_deck>
                <Select label="What to share"
                    choices=vec![Choice::new(false, "one", &this_one.get_untracked()), Choice::new(true, "deck", "The whole deck")]
                    chosen=Memo::new(move |_| what.get().is_whole_deck)
                    on_choose=Callback::new(move |chosen| what.write().is_whole_deck = chosen)
                />
            </Show>
            <Show when=move || could_have_answers.get()>
                <Select label="Answers"
                    choices=vec![Choice::new(false, "no", "Leave the notes out, and rewind"), Choice::new(true, "yes", "Include the notes")]
                    chosen=Memo::new(move |_| what.get().has_answers)
                    on_choose=Callback::new(move |chosen| what.write().has_answers = chosen)
                />
            </Show>
        </div>
    }
}

#[component]
fn AsFile(what: Share) -> impl IntoView {
    let (store, popups) = (use_store(), use_popups());
    let (words, label) = match what.is_whole_deck {
        true => (
            "This deck is too big for a link, which holds 65,536 cells and about as many letters in all. Send it as a file.",
            "Save deck",
        ),
        false if !store.is_maze().get_untracked() => (
            "This graph is too big for a link. Send it as a file.",
            "Save graph",
        ),
        false => (
            "This maze is too big for a link, which holds up to 256×256 cells. Send it as a file.",
            "Save maze",
        ),
    };
    let save = move || {
        files::save_shared(store, what);
        popups.close();
    };
    view! {
        <p>{words}</p>
        <Button class="primary" label on_press=save />
    }
}
