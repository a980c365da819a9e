//! Takes in dropped and picked files, and lists what can be downloaded.

use std::io::Cursor;

use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, Element, Event, File, FileList, HtmlAnchorElement, HtmlDialogElement, Url};

use super::dom::{JsResult, document, element, listener, show, window};
use super::{WebApp, local_time, lock, with_app};
use crate::arcade::CHILD_OPENS_NOTHING;
use crate::arcade::storage::{MAX_BACKUP_BYTES, StoreEvent, is_backup, level_files, level_zip};
use crate::console::{printable, too_large};

fn dialog() -> HtmlDialogElement {
    element("belongings")
}

pub(super) fn is_shown() -> bool {
    dialog().open()
}

pub(super) fn close() {
    dialog().close();
}

pub(super) fn open(files: Option<FileList>) {
    let Some(files) = files else { return };
    let files: Vec<File> = (0..files.length()).filter_map(|place| files.get(place)).collect();
    spawn_local(async move {
        for file in files {
            let content = match file.size() > MAX_BACKUP_BYTES as f64 {
                true => Err(format!("{}: {}", file.name(), too_large(MAX_BACKUP_BYTES)).into()),
                false => JsFuture::from(file.array_buffer()).await,
            };
            with_app(|_| {
                close();
                let bytes = Uint8Array::new(&content?).to_vec();
                lock::in_turn(move |app| app.take_file(file.name(), bytes));
                Ok(())
            });
        }
    });
}

fn download(name: &str, bytes: &[u8]) -> JsResult {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))?;
    let link: HtmlAnchorElement = element("download");
    // Only now, because the browser reads it after the click has returned.
    Url::revoke_object_url(&link.href())?;
    link.set_href(&Url::create_object_url_with_blob(&blob)?);
    link.set_download(name);
    link.click();
    Ok(())
}

fn child(parent: &Element, tag: &str, text: &str) -> JsResult<Element> {
    let child = document().create_element(tag)?;
    child.set_text_content(Some(text));
    Ok(parent.append_child(&child)?.unchecked_into())
}

impl WebApp {
    fn take_file(&mut self, name: String, bytes: Vec<u8>) {
        if self.arcade.has_a_child() {
            return self.tell(CHILD_OPENS_NOTHING.to_owned());
        } else if level_zip::is_zip(&bytes) && is_backup(Cursor::new(&bytes)) {
            match self.store.restore(&bytes) {
                Ok(added) => self.arcade.receive(StoreEvent::Done(added.to_string())),
                Err(error) => self.tell(format!("{}: {error}", printable(&name))),
            }
            return self.serve();
        }
        let bytes = bytes.into();
        if let Some(levels) =
            level_files::kinds().find(|it| level_files::holds_sets(it, &name, &bytes))
            && let Err(error) = self.store.keep_levels(levels, &name, &bytes)
        {
            self.tell(format!("{} is opened but not kept: {error}", printable(&name)));
        }
        self.arcade.receive(StoreEvent::Levels { name, bytes });
    }

    pub(super) fn show_files(&mut self) -> JsResult {
        self.arcade.lose_focus();
        self.arcade.checkpoint(local_time());
        self.exchange();
        self.row_listeners.clear();
        show("last-game", self.arcade.last_game().is_some());
        let (caves, records): (Element, Element) = (element("caves"), element("records"));
        [&caves, &records].iter().for_each(|list| list.set_text_content(None));
        for file in self.store.level_exports() {
            let row = self.add_row(&caves, file.name.clone(), file.path.clone())?;
            let button = child(&row, "button", "Remove")?;
            self.row_listeners.push(listener(&button, "click", move |app, _: &Event| {
                if window().confirm_with_message(&format!("Remove {}?", file.name))? {
                    app.store.discard(&file.path);
                    row.remove();
                }
                Ok(())
            }));
        }
        for file in self.store.record_exports() {
            self.add_row(&records, file.name, file.path)?;
        }
        dialog().show_modal()
    }

    fn add_row(&mut self, list: &Element, name: String, path: String) -> JsResult<Element> {
        let row = child(list, "li", "")?;
        child(&row, "span", &printable(&name))?;
        let button = child(&row, "button", "Download")?;
        self.row_listeners.push(listener(&button, "click", move |app, _: &Event| {
            download(&name, &app.store.content(&path).map_err(|error| error.to_string())?)
        }));
        Ok(row)
    }

    pub(super) fn download_backup(&mut self) -> JsResult {
        let backup = self.store.backup().map_err(|error| error.to_string())?;
        download(&format!("quarterbox-{}.zip", local_time().date), &backup.zip)
    }

    pub(super) fn download_last_game(&mut self) -> JsResult {
        let Some(record) = self.arcade.last_game() else { return Ok(()) };
        let name = format!("{}-{}.txt", record.game.id, record.score);
        download(&name, record.to_string().as_bytes())
    }
}
