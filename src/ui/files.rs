//! Mazes in by picker, drop and paste, and out as files.

use leptos::prelude::*;
use pathrace::formats::{self, Picture};

use super::platform::files::{self, Download, Incoming, UserFile};
use super::popup::{DialogName, Popups, use_popups};
use super::store::{Store, use_store};
use crate::model::document::File;

#[component]
pub fn FilePicker() -> impl IntoView {
    let (store, popups) = (use_store(), use_popups());
    let chosen = move |event| open_files(store, popups, files::take_chosen(&event));
    view! { <input type="file" multiple hidden aria-label="Maze files" on:change=chosen /> }
}

pub fn accept_drops_and_pastes(store: Store, popups: Popups) {
    files::on_drop_or_paste(move |incoming| match incoming {
        Incoming::Files(files) => open_files(store, popups, files),
        Incoming::Text(text) => {
            store.update(|model| model.open_stray_text(text));
            make_way(store, popups);
        }
    });
}

fn open_files(store: Store, popups: Popups, chosen: Vec<UserFile>) {
    leptos::task::spawn_local(async move {
        let mut files = Vec::new();
        // A third file is enough to be refused for.
        for file in chosen.iter().take(3) {
            let name = file.name();
            if let Err(error) = formats::check_size(file.size()) {
                return store.update(|model| model.refuse(&name, &error));
            }
            let Some(bytes) = file.bytes().await else {
                return store.update(|model| model.refuse(&name, &"the browser could not read it"));
            };
            match Picture::is_encoded(&bytes) {
                Ok(false) => {}
                Ok(true) => return open_picture(store, file).await,
                Err(error) => return store.update(|model| model.refuse(&name, &error)),
            }
            files.push(File {
                name: Some(name),
                bytes,
            });
        }
        if store.update(|model| model.open(&files)) {
            make_way(store, popups);
        }
    });
}

/// Closes any menu or dialog, unless it is the one that asks about what has just come in.
pub fn make_way(store: Store, popups: Popups) {
    match store.peek(|model| model.drafts().is_asking()) {
        true => popups.show(DialogName::Open),
        false => popups.close(),
    }
}

async fn open_picture(store: Store, file: &UserFile) {
    let pixels = file.pixels().await;
    store.update(|model| match pixels {
        Some((width, rgba)) => model.open_picture(&file.name(), width, &rgba),
        None => model.refuse(
            &file.name(),
            &"the picture is damaged, or too big for this browser",
        ),
    });
}

pub fn save_maze(store: Store) {
    save(store, ".txt", store.update(|model| model.save()).as_bytes());
}

/// Downloads text under the maze's name with this ending.
pub fn save(store: Store, ending: &str, text: &[u8]) {
    let mut download = Download::default();
    download.add(text);
    download.save(&(store.peek(|model| model.document().file_stem()) + ending));
}

/// Hands each piece of an exported trace to the browser as it is written, and saves it after the last.
pub fn save_exports(store: Store) {
    let state = store.watch(|model| {
        (
            model.export().has_piece(),
            model.export_progress(),
            model.export().is_running(),
        )
    });
    let mut download = Download::default();
    Effect::new(move || {
        let (has_piece, _, is_running) = state.get();
        match has_piece
            .then(|| store.update(|model| model.export_mut().take_piece()))
            .flatten()
        {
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
