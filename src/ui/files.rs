//! Mazes in by picker, drop and paste, and out as files.

use js_sys::Uint8Array;
use leptos::prelude::*;
use pathrace::formats;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, FileList, HtmlInputElement};

use super::browser;
use super::state::{read, update};
use crate::model::File;

pub fn picker() -> AnyView {
    let chosen = |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(files) = input.files() {
            open_files(&files);
        }
        // Or choosing the same file again would do nothing.
        input.set_value("");
    };
    view! { <input type="file" multiple hidden aria-label="Maze files" on:change=chosen /> }
        .into_any()
}

pub fn pick() {
    if let Some(input) = browser::find("input[type=file]") {
        input.click();
    }
}

pub fn accept_drops_and_pastes() {
    browser::listen(&window(), "dragover", |event: DragEvent| {
        event.prevent_default()
    });
    browser::listen(&window(), "drop", |event: DragEvent| {
        let Some(data) = event.data_transfer() else {
            return;
        };
        if has_files(&data) || !browser::is_typing(&event) {
            event.prevent_default();
            open_transfer(&data, has_files(&data));
        }
    });
    browser::listen(&window(), "paste", |event: ClipboardEvent| {
        if let Some(data) = event
            .clipboard_data()
            .filter(|_| !browser::is_typing(&event))
        {
            event.prevent_default();
            // Copied spreadsheet cells come with a picture of themselves, which is not the maze.
            let is_picture = data
                .files()
                .and_then(|it| it.get(0))
                .is_some_and(|it| it.type_().starts_with("image/"));
            open_transfer(&data, has_files(&data) && !is_picture);
        }
    });
}

fn has_files(data: &DataTransfer) -> bool {
    data.files().is_some_and(|files| files.length() > 0)
}

fn open_transfer(data: &DataTransfer, as_files: bool) {
    match data.files().filter(|_| as_files) {
        Some(files) => open_files(&files),
        None => open_text(data.get_data("text/plain").unwrap_or_default()),
    }
}

pub fn open_text(text: String) {
    let bytes = text.into_bytes();
    open(&[File { name: None, bytes }]);
}

fn open(files: &[File]) {
    update(|model| {
        model.view.popup = None;
        model.open(files);
    });
}

fn open_files(list: &FileList) {
    // The list is live, and is about to be emptied. A third file is enough to be refused for.
    let chosen: Vec<web_sys::File> = (0..3).filter_map(|nth| list.get(nth)).collect();
    leptos::task::spawn_local(async move {
        let mut files = Vec::new();
        for file in chosen {
            let name = Some(file.name());
            if let Err(error) = formats::check_size(file.size() as usize) {
                return update(|model| model.refuse(name.as_deref(), &error));
            }
            let Ok(buffer) = file.array_buffer().await else {
                return update(|model| {
                    model.refuse(name.as_deref(), &"the browser could not read it")
                });
            };
            let bytes = Uint8Array::new(&buffer).to_vec();
            files.push(File { name, bytes });
        }
        open(&files);
    });
}

pub fn save_maze() {
    save(".txt", &update(|model| model.save()));
}

pub fn save_trace() {
    match read(|model| model.trace_csv()) {
        Some(csv) => save("-trace.csv", &csv),
        None => update(|model| model.error = "This search has no finished trace to export.".into()),
    }
}

/// Downloads text under the maze's name with this ending.
pub fn save(ending: &str, text: &str) {
    browser::download_text(&(read(|model| model.file_stem()) + ending), text);
}
