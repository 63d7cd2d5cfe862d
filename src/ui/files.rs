//! Mazes and traces in by picker, drop and paste, and out as files.

use std::error::Error;

use leptos::prelude::*;
use pathrace::formats::arrival::refusal;
use pathrace::formats::{self, Picture};

use super::platform::files::{self, Download, Incoming, UserFile};
use super::platform::time;
use super::popup::{DialogName, Popup, Popups, use_popups};
use super::store::{Store, use_store};
use crate::model::frame::BackgroundWork;
use crate::model::messages::Topic;
use crate::model::opening::{self, ReadFile};
use crate::model::share::Share;

#[component]
pub fn FilePicker() -> impl IntoView {
    let (store, popups) = (use_store(), use_popups());
    let chosen = move |event| open_files(store, popups, files::take_chosen(&event));
    view! { <input type="file" multiple hidden aria-label="Maze files" on:change=chosen /> }
}

pub fn accept_drops_and_pastes(store: Store, popups: Popups) {
    files::on_drop_or_paste(move |incoming| match incoming {
        _ if popups.peek() == Some(Popup::Dialog(DialogName::Check)) => take_trace(store, incoming),
        Incoming::Files(files) => open_files(store, popups, files),
        Incoming::Text(text) => {
            store.update(|model| {
                model.open(|editor, drafts| opening::open_stray_text(&text, editor, drafts))
            });
            close_popups(store, popups);
        }
    });
}

fn take_trace(store: Store, incoming: Incoming) {
    leptos::task::spawn_local(async move {
        let trace = match incoming {
            Incoming::Text(text) => Ok(text),
            Incoming::Files(files) => match &files[..] {
                [file] => match read(file).await {
                    Ok(Decoded::Text(text)) => Ok(text),
                    Ok(Decoded::Picture(_)) => {
                        Err("That is a picture, and a trace is text.".into())
                    }
                    Err(cause) => Err(format!("Could not read {}: {cause}.", file.name())),
                },
                _ => {
                    Err("Drop one trace at a time. The command `pathrace check` takes many.".into())
                }
            },
        };
        store.update(|model| match trace {
            Ok(text) => model.change_check(|check| check.set_text(&text)),
            Err(why) => model.change_check(|check| check.refuse(why)),
        });
    });
}

fn open_files(store: Store, popups: Popups, chosen: Vec<UserFile>) {
    leptos::task::spawn_local(async move {
        let mut files = Vec::new();
        // One file too many is enough to be refused for.
        for file in chosen.iter().take(opening::MOST_FILES + 1) {
            let name = file.name();
            files.push(match read(file).await {
                Ok(Decoded::Text(text)) => {
                    // Taking a big text over from the browser is work enough for one task.
                    time::pause().await;
                    store.peek(|model| ReadFile::new(Some(&name), &text, &model.document()))
                }
                Ok(Decoded::Picture(picture)) => ReadFile::of_picture(&name, picture),
                Err(cause) => {
                    let why = refusal(Some(&name), &cause);
                    return store.update(|model| {
                        model.change_messages(|messages| messages.complain(Topic::Document, why))
                    });
                }
            });
        }
        time::pause().await;
        open(store, popups, files);
    });
}

pub fn open(store: Store, popups: Popups, files: Vec<ReadFile>) {
    if store.update(|model| model.open(|editor, drafts| opening::open(files, editor, drafts))) {
        close_popups(store, popups);
    }
}

enum Decoded {
    Text(String),
    Picture(Picture),
}

/// The browser decodes text and most pictures. Decoders of our own would not fit in the page.
async fn read(file: &UserFile) -> Result<Decoded, Box<dyn Error>> {
    const UNREAD: &str = "the browser could not read it";
    formats::check_size(file.size())?;
    let bytes = file.bytes().await.ok_or(UNREAD)?;
    Ok(if Picture::is_netpbm(&bytes) {
        Decoded::Picture(Picture::read_netpbm(&bytes)?)
    } else if Picture::is_encoded(&bytes)? {
        let ([width, height], strips) = file
            .pixels()
            .await
            .ok_or("the picture is damaged, or too big for this browser")?;
        Decoded::Picture(Picture::from_rgba_strips(width, height, strips)?)
    } else {
        Decoded::Text(file.text().await.ok_or(UNREAD)?)
    })
}

/// Closes any menu or dialog, unless it is the one that asks about what has just come in.
fn close_popups(store: Store, popups: Popups) {
    match store.peek(|model| model.drafts().is_asking()) {
        true => popups.show(DialogName::Open),
        false => popups.close(),
    }
}

pub fn save_maze(store: Store) {
    let maze = store.update(|model| model.change_editor(|editor| editor.save()));
    save(store, ".txt", maze.as_bytes());
}

pub fn save_deck(store: Store) {
    let deck = store.update(|model| model.change_editor(|editor| editor.save_deck()));
    save_as("pathrace-deck.txt", deck.as_bytes());
}

/// A file without the answers is not all of the user's work, so that does not count as saving it.
pub fn save_shared(store: Store, what: Share) {
    let leaves_out =
        store.peek(|model| what.could_have_answers(&model.document())) && !what.has_answers;
    let text = || store.peek(|model| what.text(&model.document()));
    match (what.is_whole_deck, leaves_out) {
        (true, false) => save_deck(store),
        (false, false) => save_maze(store),
        (true, true) => save_as("pathrace-deck-questions.txt", text().as_bytes()),
        (false, true) => save(store, "-question.txt", text().as_bytes()),
    }
}

/// Downloads text under the maze's name with this ending.
pub fn save(store: Store, ending: &str, text: &[u8]) {
    let stem = store.peek(|model| model.document().file_stem());
    save_as(&(stem + ending), text);
}

fn save_as(name: &str, text: &[u8]) {
    let mut download = Download::default();
    download.add(text);
    download.save(name);
}

/// Hands each piece of an exported trace to the browser as it is written, and saves it after the last.
pub fn save_exports(store: Store) {
    let progress = store.watch(|model| model.export().progress());
    let is_running = store.watch(|model| model.export().is_running());
    let mut download = Download::default();
    Effect::new(move || {
        let (_, is_running) = (progress.get(), is_running.get());
        match store.peek(|model| model.take_exported_piece()) {
            Some(piece) => {
                download.add(&piece.bytes);
                if let Some(name) = piece.completes {
                    std::mem::take(&mut download).save(&name);
                }
            }
            None if !is_running => download = Download::default(),
            None => {}
        }
    });
}
