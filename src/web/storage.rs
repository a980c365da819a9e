//! The data folder in `localStorage`. A file is an item: when it was written, a space, and then a
//! character for each byte.

use std::io::{self, ErrorKind};

use wasm_bindgen::JsValue;

use super::dom::{cause, window};
use crate::arcade::store::Storage;

/// Other pages of the same host share the storage.
const PREFIX: &str = "quarterbox/";

pub(super) struct LocalStorage {
    /// In milliseconds. It rises with each write, though the clock may not.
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
    /// `None` if the browser blocks it.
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
        self.last_write = (js_sys::Date::now() as u128).max(self.last_write + 1);
        let mut item = format!("{} ", self.last_write);
        item.extend(bytes.iter().copied().map(char::from));
        let full = |_| io::Error::new(ErrorKind::StorageFull, "the browser's storage is full");
        items()?.set_item(&format!("{PREFIX}{name}"), &item).map_err(full)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        items()?.remove_item(&format!("{PREFIX}{name}")).map_err(fault)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let Ok(items) = items() else { return Vec::new() };
        let keys = (0..items.length().unwrap_or(0)).filter_map(|place| items.key(place).ok()?);
        let inside = keys.filter_map(|key| {
            let path = key.strip_prefix(PREFIX)?;
            let (parent, name) = path.rsplit_once('/').unwrap_or(("", path));
            (parent == folder).then(|| name.to_owned())
        });
        let mut names: Vec<_> = inside.collect();
        names.sort();
        names
    }

    fn written_at(&self, name: &str) -> Option<u128> {
        Some(item(name).ok()?.split(' ').next()?.parse().unwrap_or(0))
    }
}
