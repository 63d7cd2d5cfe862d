//! The picker, drops, the clipboard and downloads.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::{event_target, window};
use wasm_bindgen::prelude::*;
use web_sys::{
    Blob, BlobPropertyBag, ClipboardEvent, ColorSpaceConversion, DataTransfer, DragEvent, Event,
    FileList, FileReader, HtmlAnchorElement, HtmlInputElement, ImageBitmap, ImageBitmapOptions,
    MouseEvent, Url,
};

use super::canvas::Canvas;
use super::events::{is_typing, listen};
use super::{create, find, time};

pub struct UserFile(web_sys::File);

impl UserFile {
    pub fn name(&self) -> String {
        self.0.name()
    }

    pub fn size(&self) -> usize {
        self.0.size() as usize
    }

    pub async fn bytes(&self) -> Option<Vec<u8>> {
        Some(Uint8Array::new(&self.0.array_buffer().await.ok()?).to_vec())
    }

    /// UTF-8, unless a byte-order mark says otherwise.
    pub async fn text(&self) -> Option<String> {
        let reader = FileReader::new().ok()?;
        reader.read_as_text(&self.0).ok()?;
        Promise::new(&mut |done, _| reader.set_onloadend(Some(&done)))
            .await
            .ok()?;
        reader.result().ok()?.as_string()
    }

    /// The size of a picture in any format that the browser knows, and its RGBA bytes in strips of whole rows.
    pub async fn pixels(&self) -> Option<([usize; 2], impl Iterator<Item = Vec<u8>>)> {
        const PIXELS_A_STRIP: u32 = 1 << 20;
        // A file's gamma would turn the grey that a robot's map has for unknown into floor.
        let options = ImageBitmapOptions::new();
        options.set_color_space_conversion(ColorSpaceConversion::None);
        let decoding =
            window().create_image_bitmap_with_blob_and_image_bitmap_options(&self.0, &options);
        let picture: ImageBitmap = decoding.ok()?.await.ok()?.unchecked_into();
        let (width, height) = (picture.width(), picture.height());
        let (rows, canvas) = (PIXELS_A_STRIP.div_ceil(width), Canvas::picture((1, 1)));
        let strip = move |top: u32| {
            canvas.resize((width, rows.min(height - top)));
            let pixels = canvas.pixels_of(&picture, top);
            if top + rows >= height {
                picture.close();
            }
            pixels
        };
        Some((
            [width as usize, height as usize],
            (0..height).step_by(rows as usize).map_while(strip),
        ))
    }
}

pub enum Incoming {
    Files(Vec<UserFile>),
    Text(String),
}

pub fn show_picker() {
    find("input[type=file]")
        .iter()
        .for_each(|input| input.click());
}

/// The files in a picker's `change` event.
pub fn take_chosen(event: &Event) -> Vec<UserFile> {
    let input: HtmlInputElement = event_target(event);
    let files = list(input.files());
    // Or choosing the same file again would do nothing.
    input.set_value("");
    files
}

/// Text that goes into a field is left to the field.
pub fn on_drop_or_paste(handler: impl Fn(Incoming) + Copy + 'static) {
    let text =
        |data: &DataTransfer| Incoming::Text(data.get_data("text/plain").unwrap_or_default());
    listen(&window(), "dragover", |event: DragEvent| {
        event.prevent_default()
    });
    listen(&window(), "drop", move |event: DragEvent| {
        let Some(data) = event.data_transfer() else {
            return;
        };
        let files = list(data.files());
        if !files.is_empty() || !is_typing(&event) {
            event.prevent_default();
            handler(if files.is_empty() {
                text(&data)
            } else {
                Incoming::Files(files)
            });
        }
    });

    // On Linux, letting go of the middle button pastes whatever was selected last. Here it pans.
    let middle_released = Rc::new(Cell::new(f64::MIN));
    let released = Rc::clone(&middle_released);
    listen(&window(), "pointerup", move |event: MouseEvent| {
        if event.button() == 1 {
            released.set(time::now());
        }
    });
    listen(&window(), "paste", move |event: ClipboardEvent| {
        let has_file = event.clipboard_data().is_some_and(|data| {
            data.get_data("text/plain")
                .is_ok_and(|text| text.is_empty())
                && !list(data.files()).is_empty()
        });
        let is_meant =
            (has_file || !is_typing(&event)) && time::now() > middle_released.get() + 200.0;
        if let Some(data) = event.clipboard_data().filter(|_| is_meant) {
            event.prevent_default();
            let mut files = list(data.files());
            // Copied spreadsheet cells come with a picture of themselves, which is not the maze.
            let has_cells = data
                .get_data("text/plain")
                .is_ok_and(|text| text.contains(['\t', '\n']));
            files.retain(|file| !(has_cells && file.0.type_().starts_with("image/")));
            handler(if files.is_empty() {
                text(&data)
            } else {
                Incoming::Files(files)
            });
        }
    });
}

/// Text of more than `most` bytes that is being pasted into a field, which then does not get it.
pub fn take_long_paste(event: &Event, most: usize) -> Option<String> {
    let text = event
        .dyn_ref::<ClipboardEvent>()?
        .clipboard_data()?
        .get_data("text/plain")
        .ok()?;
    (text.len() > most).then(|| {
        event.prevent_default();
        text
    })
}

fn list(files: Option<FileList>) -> Vec<UserFile> {
    let all = |files: FileList| (0..files.length()).filter_map(move |nth| files.get(nth));
    files.into_iter().flat_map(all).map(UserFile).collect()
}

/// Says whether the browser allowed it. A page served over plain HTTP has no clipboard at all.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && clipboard.write_text(text).await.is_ok()
}

/// The same for HTML, which a word processor pastes as what it shows. Other programs get its source.
pub async fn copy_html(html: &str) -> bool {
    let write = || {
        let forms = js_sys::Object::new();
        for kind in ["text/html", "text/plain"] {
            let options = BlobPropertyBag::new();
            options.set_type(kind);
            let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&html.into()), &options)
                .ok()?;
            js_sys::Reflect::set(&forms, &kind.into(), &blob).ok()?;
        }
        // It is looked up by name, because Firefox has it only from version 127.
        let class = window().get("ClipboardItem")?;
        let item = js_sys::Reflect::construct(
            class.unchecked_ref::<js_sys::Function>(),
            &Array::of1(&forms),
        )
        .ok()?;
        Some(window().navigator().clipboard().write(&Array::of1(&item)))
    };
    match write() {
        Some(written) => written.await.is_ok(),
        None => false,
    }
}

/// A text file that is built in pieces, which the browser holds outside the page's memory.
#[derive(Default)]
pub struct Download(Vec<Blob>);

impl Download {
    pub fn add(&mut self, bytes: &[u8]) {
        let piece = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)));
        self.0.push(piece.unwrap_throw());
    }

    pub fn save(self, name: &str) {
        let kind = BlobPropertyBag::new();
        kind.set_type("text/plain");
        let pieces: Array = self.0.into_iter().collect();
        download(
            name,
            &Blob::new_with_blob_sequence_and_options(&pieces, &kind).unwrap_throw(),
        );
    }
}

pub(super) fn download(name: &str, blob: &Blob) {
    let Ok(url) = Url::create_object_url_with_blob(blob) else {
        return;
    };
    let anchor: HtmlAnchorElement = create("a");
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    time::after(60_000.0, move || drop(Url::revoke_object_url(&url)));
}
