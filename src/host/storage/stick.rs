//! Writes to an operator's USB stick and reads from it. Nothing on a stick is replaced, removed or run.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::arcade::formats::{Date, reports};
use crate::arcade::storage::stick::{StickReport, StickTask};
use crate::arcade::storage::{MAX_BACKUP_BYTES, Store, is_backup, level_files, level_zip};
use crate::console::printable;
use crate::host::system::files;

/// A search looks so many folders deep, and at so many names.
const DEEPEST: usize = 4;
const MOST_NAMES: usize = 50_000;
/// One copy takes at most so much of the cabinet's disk, which also has to fit into a backup.
const MOST_LEVEL_BYTES: u64 = 200 << 20;

/// Finds the stick: the folder that the operator has named, or else the first that is mounted for this user.
fn find(named: Option<&Path>) -> Option<PathBuf> {
    match named {
        Some(folder) => folder.is_dir().then(|| folder.to_owned()),
        None => mounted().into_iter().min(),
    }
}

#[cfg(unix)]
fn mounted() -> Vec<PathBuf> {
    use std::os::unix::fs::MetadataExt;
    let user = std::env::var_os("USER").unwrap_or_default();
    let device = |path: &Path| path.metadata().map(|it| it.dev()).ok();
    let parents = ["/media", "/run/media"].map(|media| Path::new(media).join(&user));
    let folders = parents.iter().flat_map(fs::read_dir).flatten().flatten().map(|it| it.path());
    // A pulled stick may leave its folder behind, which lies on the cabinet's own disk.
    folders
        .filter(|it| device(it).is_some() && device(it) != it.parent().and_then(device))
        .collect()
}

#[cfg(not(unix))]
fn mounted() -> Vec<PathBuf> {
    Vec::new()
}

pub(super) fn serve(
    store: &mut Store,
    named: Option<&Path>,
    task: &StickTask,
    today: Date,
) -> StickReport {
    let Some(stick) = find(named) else {
        let advice =
            "No stick was found. Put in one that is FAT or exFAT, wait a moment, and try again.";
        return StickReport::Failed(advice.to_owned());
    };
    let done = match task {
        StickTask::Write => write(store, &stick, today).map(StickReport::Done),
        StickTask::ListBackups => list_backups(&stick).map(StickReport::Backups),
        StickTask::Restore(path) => restore(store, path).map(StickReport::Done),
        StickTask::CopyLevels => copy_levels(store, &stick).map(StickReport::Copied),
    };
    done.unwrap_or_else(|error| StickReport::Failed(explain(&error, &stick)))
}

fn explain(error: &io::Error, stick: &Path) -> String {
    let cause = match error.kind() {
        _ if fs::read_dir(stick).is_err() => "The stick is gone, or cannot be read".to_owned(),
        ErrorKind::StorageFull => "There is no room left".to_owned(),
        ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied => {
            "The stick is read-only".to_owned()
        }
        _ => printable(&error.to_string()),
    };
    format!("{cause}. Nothing is lost, and you can pull the stick.")
}

/// Makes a folder that was not there before, so that a write that is cut short harms no earlier one.
fn new_folder(stick: &Path, today: Date) -> io::Result<PathBuf> {
    let later = (2..).map(|number| format!("quarterbox-{today}-{number}"));
    let mut paths =
        [format!("quarterbox-{today}")].into_iter().chain(later).map(|it| stick.join(it));
    let folder = paths.find(|path| !path.exists()).unwrap_or_default();
    fs::create_dir(&folder).map(|()| folder)
}

fn write(store: &Store, stick: &Path, today: Date) -> io::Result<String> {
    let (backup, (scores, books, price)) = (store.backup()?, store.figures());
    let contents = [
        ("books.csv", reports::books_csv(&books, price)?),
        ("scores.csv", reports::scores_csv(&scores)?),
        ("backup.zip", backup.zip),
    ];
    let folder = new_folder(stick, today)?;
    let written =
        contents.iter().try_for_each(|(name, bytes)| files::replace(&folder.join(name), bytes));
    if let Err(error) = written.and_then(|()| sync_folder(stick)) {
        drop(fs::remove_dir_all(&folder));
        return Err(error);
    }
    let done = format!("{} has the backup, the books and the scores.", files::shown_name(&folder));
    Ok(match &backup.left_out[..] {
        [] => done,
        lines => format!("{done} The backup lacks {}", lines.join("; ")),
    })
}

/// A new folder's name is on the stick only once its parent is synced. Windows cannot open a folder.
fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    level_files::has_extension(&path.to_string_lossy(), extensions)
}

/// Returns the files that are not hidden and have one of these extensions. Links are not followed.
fn search(stick: &Path, extensions: &[&str]) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(stick)?;
    let walk = WalkDir::new(stick).min_depth(1).max_depth(DEEPEST).sort_by_file_name().into_iter();
    let shown = walk.filter_entry(|it| !level_zip::is_hidden(&it.file_name().to_string_lossy()));
    let entries: Vec<_> = shown.flatten().take(MOST_NAMES + 1).collect();
    if entries.len() > MOST_NAMES {
        return Err(io::Error::other(format!("The stick has more than {MOST_NAMES} files")));
    }
    let plain = entries.into_iter().filter(|entry| entry.file_type().is_file());
    Ok(plain.map(walkdir::DirEntry::into_path).filter(|it| has_extension(it, extensions)).collect())
}

fn list_backups(stick: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    let mut paths = search(stick, &["zip"])?;
    paths.retain(|path| File::open(path).is_ok_and(is_backup));
    paths.sort_by_cached_key(|path| path.metadata().and_then(|it| it.modified()).ok());
    let named = |path: PathBuf| (files::shown(path.strip_prefix(stick).unwrap_or(&path)), path);
    match paths.is_empty() {
        true => Err(io::Error::other("The stick has no backup")),
        false => Ok(paths.into_iter().rev().map(named).collect()),
    }
}

/// The whole file is read before anything changes, so pulling the stick cannot leave half a restore.
fn restore(store: &mut Store, path: &Path) -> io::Result<String> {
    let zip = files::read(path, MAX_BACKUP_BYTES)?;
    let refusal = |error| {
        io::Error::other(format!("{} cannot be restored: {error}", files::shown_name(path)))
    };
    store.restore(&zip).map(|added| added.to_string()).map_err(refusal)
}

fn copy_levels(store: &mut Store, stick: &Path) -> io::Result<String> {
    let (mut found, mut new, mut bytes_found) = (0, 0, 0);
    let mut refused = Vec::new();
    for levels in level_files::kinds() {
        for path in search(stick, &[levels.extensions, &["zip"]].concat())? {
            let bytes = match files::read(&path, level_files::MAX_BYTES).map(std::sync::Arc::from) {
                Ok(bytes) if level_files::holds_sets(levels, &files::shown_name(&path), &bytes) => {
                    bytes
                }
                Err(error) if error.kind() != ErrorKind::FileTooLarge => return Err(error),
                _ if has_extension(&path, &["zip"]) => continue,
                _ => {
                    refused.push(files::shown_name(&path));
                    continue;
                }
            };
            bytes_found += bytes.len() as u64;
            if bytes_found > MOST_LEVEL_BYTES {
                let limit = MOST_LEVEL_BYTES >> 20;
                return Err(io::Error::other(format!("Only the first {limit} MB were copied")));
            }
            found += 1;
            new += usize::from(store.keep_levels(levels, &files::shown_name(&path), &bytes)?);
        }
    }
    let refused = match &refused[..] {
        [] => String::new(),
        [only] => format!(" {only} does not open"),
        [first, more @ ..] => format!(" {first} and {} more do not open", more.len()),
    };
    match found {
        0 if refused.is_empty() => Err(io::Error::other("The stick has no cave sets")),
        0 => Err(io::Error::other(refused.trim_start())),
        _ => Ok(format!(
            "Cave sets copied: {new}. Already here: {}. Players find them on the title.{refused}",
            found - new
        )),
    }
}
