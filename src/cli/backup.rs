//! Implements `backup` and `restore`.

use serde_json::json;

use super::args::BackupArgs;
use super::failure::{Failure, Outcome, read_file};
use crate::arcade::storage::{MAX_BACKUP_BYTES, RestoreError, has_other_results};
use crate::host::{HostError, files, storage, warn};

pub(super) fn backup(BackupArgs { file, data, output }: &BackupArgs) -> Outcome {
    let name = files::shown(file);
    let Some(folder) = data.folder().filter(|folder| folder.is_dir()) else {
        let place = data.folder().map_or("--data-dir".to_owned(), |folder| files::shown(&folder));
        return Err(Failure::at(&place, "there is no such data folder"));
    };
    let backup = storage::for_reading(Some(folder)).backup();
    let backup = backup.map_err(|error| HostError::writing(file, error))?;
    // A slip in the name or in the command must not cost a file, or somebody's only backup.
    if file.metadata().is_ok_and(|it| it.is_file() && it.len() > 0) {
        let earlier = read_file(file, MAX_BACKUP_BYTES)?;
        let is_whole = backup.file_count > 0 && backup.left_out.is_empty();
        let refusal = match has_other_results(&earlier, &backup.zip) {
            Err(_) => Some("it is there and is no backup that can be read"),
            Ok(false) if is_whole => None,
            Ok(_) => Some("it holds more than a new backup would"),
        };
        refusal
            .map_or(Ok(()), |it| Err(Failure::at(&name, format!("{it}, so it is not replaced"))))?;
    }
    files::save(file, &backup.zip)?;
    let (count, bytes) = (backup.file_count, backup.zip.len());
    let object =
        json!({ "file": name, "files": count, "bytes": bytes, "left_out": backup.left_out });
    output.print(&object, &format!("{name}: {count} files, {bytes} bytes"))?;
    match &backup.left_out[..] {
        [] => Ok(()),
        lines => Err(Failure::Failed(format!("the backup lacks {}", lines.join("; ")))),
    }
}

pub(super) fn restore(BackupArgs { file, data, output }: &BackupArgs) -> Outcome {
    let zip = read_file(file, MAX_BACKUP_BYTES)?;
    let folder = data.folder().ok_or(Failure::at("--data-dir", "there is no home folder"))?;
    let mut store = storage::for_writing(Some(folder));
    let added = store.restore(&zip).map_err(|error| match error {
        RestoreError::Refused(_) => Failure::at(&files::shown(file), error),
        RestoreError::Failed(_) => Failure::Failed(error.to_string()),
    })?;
    store.take_notices().iter().for_each(|notice| warn(notice));
    output.print(&json!(added), &added.to_string())
}
