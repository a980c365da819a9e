//! Keeps the data folder in `localStorage`. A file is one item: when it was written, a space, and
//! then a character for each byte.

use std::cell::Cell;
use std::io::{self, ErrorKind};

use wasm_bindgen::JsValue;

use super::dom::{cause, window};
use crate::arcade::storage::{Entries, Storage};

/// Other pages of the same host share the storage.
const PREFIX: &str = "quarterbox/";

thread_local! {
    static HAS_WRITTEN: Cell<bool> = const { Cell::new(false) };
}

/// Returns whether this tab has changed the storage since the last call.
pub(super) fn take_has_written() -> bool {
    HAS_WRITTEN.take()
}

pub(super) struct LocalStorage {
    /// The time of the last write, in milliseconds. It rises with each write, though the clock may
    /// not.
    last_write: u128,
}

fn fault(error: JsValue) -> io::Error {
    io::Error::other(cause(&error))
}

fn items() -> io::Result<web_sys::Storage> {
    window().local_storage().map_err(fault)?.ok_or(ErrorKind::Unsupported.into())
}

fn item(name: &str) -> io::Result<String> {
    items()?.get_item(&format!("{PREFIX}{name}")).map_err(fault)?.ok_or(ErrorKind::NotFound.into())
}

impl LocalStorage {
    /// Returns `None` if the browser blocks its storage.
    pub(super) fn open() -> Option<Self> {
        items().ok().map(|_| Self { last_write: 0 })
    }
}

impl Storage for LocalStorage {
    fn read(&self, name: &str, most: usize) -> io::Result<Vec<u8>> {
        let item = item(name)?;
        let content = item.split_once(' ').map_or(&*item, |(_, content)| content);
        Ok(content.chars().take(most).map(|it| it as u8).collect())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        HAS_WRITTEN.set(true);
        // Other tabs tell by this that the file has changed.
        let last = self.last_write.max(self.written_at(name).unwrap_or(0));
        self.last_write = (js_sys::Date::now() as u128).max(last.saturating_add(1));
        let mut item = format!("{} ", self.last_write);
        item.extend(bytes.iter().copied().map(char::from));
        let full = |_| io::Error::new(ErrorKind::StorageFull, "the browser's storage is full");
        items()?.set_item(&format!("{PREFIX}{name}"), &item).map_err(full)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        HAS_WRITTEN.set(true);
        items()?.remove_item(&format!("{PREFIX}{name}")).map_err(fault)
    }

    fn list(&self, folder: &str) -> io::Result<Entries> {
        let items = items()?;
        let keys = (0..items.length().map_err(fault)?).filter_map(|place| items.key(place).ok()?);
        let paths = keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned()));
        Ok(Entries::among(paths, folder))
    }

    fn written_at(&self, name: &str) -> Option<u128> {
        Some(item(name).ok()?.split(' ').next()?.parse().unwrap_or(0))
    }
}
