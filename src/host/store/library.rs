//! The user's level files: folders, the zips in which sets are published, and the files in both.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use zip::ZipArchive;

use crate::arcade::library::{Item, Listing, Place};
use crate::arcade::store::News;
use crate::console::{LevelFiles, printable, too_large};
use crate::host::files;

const MAX_ZIP_BYTES: usize = 32 << 20;
const MAX_ZIP_MEMBERS: usize = 50_000;

/// What lies at a place: a list, or a file of levels.
pub(super) fn browse(data_folder: Option<&Path>, levels: &LevelFiles, place: &Place) -> News {
    let Some(data_folder) = data_folder else { return News::Listing(Listing::default()) };
    let root = data_folder.join(levels.folder);
    let path = root.join(&place.path);
    let name = files::shown(Path::new(path.file_name().unwrap_or_default()));
    let listing = |mut items: Vec<Item>| {
        sort(&mut items);
        let path = files::shown(&std::path::absolute(&path).unwrap_or(path.clone()));
        News::Listing(Listing { place: place.clone(), name: name.clone(), path, items })
    };
    let found = match place.member {
        Some(member) => unpack(&path, member, levels.max_bytes),
        None if path.is_dir() || *place == Place::default() => {
            // So that it is there to be found. If it cannot be made, it is simply empty.
            let _ = fs::create_dir_all(&root);
            Ok(listing(folder_items(&path, place)))
        }
        None if is_zip(&path) => zip_items(&path, place).map(listing),
        None => files::read(&path, levels.max_bytes).map(|bytes| file(&name, bytes)),
    };
    found.unwrap_or_else(|error| News::Notice(format!("{name}: {}", printable(&error.to_string()))))
}

fn file(name: &str, bytes: Vec<u8>) -> News {
    News::Levels { name: name.to_owned(), bytes: bytes.into() }
}

fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// As a person would: 2 before 10, and whatever the case.
fn sort(items: &mut Vec<Item>) {
    let mut keyed: Vec<_> = items.drain(..).map(|item| (item.name.to_lowercase(), item)).collect();
    keyed.sort_by(|(a_key, a), (b_key, b)| {
        b.is_folder.cmp(&a.is_folder).then_with(|| alphanumeric_sort::compare_str(a_key, b_key))
    });
    items.extend(keyed.into_iter().map(|(_, item)| item));
}

/// Or what macOS adds to a zip.
fn is_hidden(name: &str) -> bool {
    name.split('/').any(|part| part.starts_with('.') || part.starts_with("__MACOSX"))
}

fn folder_items(path: &Path, place: &Place) -> Vec<Item> {
    let entries = fs::read_dir(path).into_iter().flatten().flatten();
    let items = entries.filter_map(|entry| {
        // Links are followed, and what is neither file nor folder could block for good.
        let kind = entry.path().metadata().ok().filter(|kind| kind.is_dir() || kind.is_file())?;
        Some(Item {
            name: files::shown(Path::new(&entry.file_name())),
            is_folder: kind.is_dir() || is_zip(&entry.path()),
            place: Place { path: place.path.join(entry.file_name()), member: None },
        })
    });
    items.filter(|item| !is_hidden(&item.name)).collect()
}

fn open_zip(path: &Path) -> io::Result<ZipArchive<io::BufReader<File>>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_ZIP_BYTES as u64 {
        return Err(too_large(MAX_ZIP_BYTES));
    }
    let zip = ZipArchive::new(io::BufReader::new(file))?;
    if zip.len() > MAX_ZIP_MEMBERS {
        return Err(io::Error::other(format!(
            "it holds more than the limit of {MAX_ZIP_MEMBERS} files"
        )));
    }
    Ok(zip)
}

/// All its files in one list, named from the deepest folder that holds them all.
fn zip_items(path: &Path, place: &Place) -> io::Result<Vec<Item>> {
    let mut zip = open_zip(path)?;
    let mut members = Vec::new();
    for number in 0..zip.len() {
        let name = String::from_utf8_lossy(zip.by_index_raw(number)?.name_raw()).replace('\\', "/");
        members.extend((!name.ends_with('/') && !is_hidden(&name)).then_some((number, name)));
    }
    let first = members.first().map_or("", |(_, name)| name);
    let mut folders = first.rmatch_indices('/').map(|(end, _)| &first[..=end]);
    let shared = folders.find(|folder| members.iter().all(|(_, name)| name.starts_with(folder)));
    let item = |(number, name): &(usize, String)| Item {
        name: printable(&name[shared.map_or(0, str::len)..]),
        is_folder: false,
        place: Place { member: Some(*number), ..place.clone() },
    };
    Ok(members.iter().map(item).collect())
}

fn unpack(path: &Path, member: usize, limit: usize) -> io::Result<News> {
    let mut zip = open_zip(path)?;
    let member = zip.by_index(member)?;
    let name = String::from_utf8_lossy(member.name_raw()).into_owned();
    // The size that a zip claims need not be true.
    let mut bytes = Vec::new();
    member.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(too_large(limit)) } else { Ok(file(&name, bytes)) }
}
