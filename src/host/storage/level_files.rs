//! Lists and opens the user's level files, in folders and in the zips in which sets are published.

use std::fs;
use std::path::Path;

use crate::arcade::storage::library::{ListedFile, Listing, Place};
use crate::arcade::storage::{StoreEvent, level_files, level_zip};
use crate::console::{LevelFiles, printable};
use crate::host::system::files;

/// Returns the listing of a folder or a zip, or else the content of a file of levels.
pub(super) fn browse(data_folder: Option<&Path>, levels: &LevelFiles, place: &Place) -> StoreEvent {
    let Some(data_folder) = data_folder else { return StoreEvent::Listing(Listing::default()) };
    let root = data_folder.join(levels.folder);
    let path = root.join(&place.path);
    let name = files::shown_name(&path);
    let listing = |mut items: Vec<ListedFile>| {
        sort(&mut items);
        let path = files::shown(&std::path::absolute(&path).unwrap_or(path.clone()));
        StoreEvent::Listing(Listing { place: place.clone(), name: name.clone(), path, items })
    };
    let zip = || files::read(&path, level_zip::MAX_BYTES);
    let found = match place.member {
        Some(member) => zip().and_then(|zip| level_zip::unpack(&zip, member, levels.max_bytes)),
        None if path.is_dir() || *place == Place::default() => {
            // So that it is there to be found. If it cannot be made, it is simply empty.
            let _ = fs::create_dir_all(&root);
            Ok(listing(folder_items(&path, place)))
        }
        None if is_zip(&path) => zip().and_then(|zip| level_zip::items(&zip, place)).map(listing),
        None => files::read(&path, levels.max_bytes).map(|bytes| file(&name, bytes)),
    };
    found.unwrap_or_else(|error| {
        StoreEvent::Notice(format!("{name}: {}", printable(&error.to_string())))
    })
}

/// Opens a file of levels that was dropped on the window.
pub(crate) fn dropped_levels(path: &Path) -> StoreEvent {
    let name = files::shown_name(path);
    match files::read(path, level_files::kinds().map(|kind| kind.max_bytes).max().unwrap_or(0)) {
        Ok(bytes) => file(&name, bytes),
        Err(error) => StoreEvent::Notice(format!("{name}: {error}")),
    }
}

fn file(name: &str, bytes: Vec<u8>) -> StoreEvent {
    StoreEvent::Levels { name: name.to_owned(), bytes: bytes.into() }
}

fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// Sorts folders first, 2 before 10, and without regard to case.
fn sort(items: &mut Vec<ListedFile>) {
    let mut keyed: Vec<_> = items.drain(..).map(|item| (item.name.to_lowercase(), item)).collect();
    keyed.sort_by(|(a_key, a), (b_key, b)| {
        b.is_folder.cmp(&a.is_folder).then_with(|| alphanumeric_sort::compare_str(a_key, b_key))
    });
    items.extend(keyed.into_iter().map(|(_, item)| item));
}

fn folder_items(path: &Path, place: &Place) -> Vec<ListedFile> {
    let entries = fs::read_dir(path).into_iter().flatten().flatten();
    let items = entries.filter_map(|entry| {
        // Links are followed, and what is neither file nor folder could block for good.
        let kind = entry.path().metadata().ok().filter(|kind| kind.is_dir() || kind.is_file())?;
        Some(ListedFile {
            name: files::shown(Path::new(&entry.file_name())),
            is_folder: kind.is_dir() || is_zip(&entry.path()),
            place: Place { path: place.path.join(entry.file_name()), member: None },
        })
    });
    items.filter(|item| !level_zip::is_hidden(&item.name)).collect()
}
