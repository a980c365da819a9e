//! What is kept between runs, and its formats. The arcade touches no file itself: it sends
//! [`Request`]s, and shows only the [`News`] that comes back, so what was shown has been stored.

mod books;
mod date;
mod record;
mod scores;
mod settings;
mod settings_file;

use std::sync::Arc;

pub(crate) use books::{Booking, Books};
pub(crate) use date::Date;
pub(crate) use record::{MAX_RECORD_BYTES, Ranking, Record};
pub(crate) use scores::{Entry, Scores, TABLE_LENGTH, Table};
pub(crate) use settings::{Layout, OPERATOR_KEYS, Settings, VOLUME_KEYS};

use crate::console::InputError;

#[derive(Clone)]
pub(crate) enum Request {
    SaveSettings(Settings),
    /// Enters a finished game in its table, if it is good enough.
    AddScore(Record, Date),
    Sign {
        id: String,
        initials: String,
    },
    ResetScores,
    Book(Booking),
    SaveUnfinished(Unfinished),
    /// By the game's id.
    DropUnfinished(&'static str),
    /// For `--record`.
    SaveRecord(Record),
    /// By the id of its entry in the scores.
    LoadRecord(String),
    /// By its name in the data folder's `caves/`.
    LoadLevels(String),
    ListLevels,
    Quit,
}

pub(crate) enum News {
    Settings(Settings),
    Scores(Scores),
    Books(Books),
    /// They come oldest first.
    Unfinished(Unfinished),
    Record(Record),
    LevelFiles(Vec<String>),
    Levels {
        name: String,
        bytes: Arc<[u8]>,
    },
    Notice(String),
}

#[derive(Clone)]
pub(crate) struct Unfinished {
    pub(crate) record: Record,
    /// The user's file of levels that it is playing.
    pub(crate) file: Option<Arc<[u8]>>,
}

/// Refuses a file that a later Quarterbox wrote.
fn check_version(found: u64, known: u64) -> Result<(), InputError> {
    match found {
        0 => Err(InputError::new("there is no version 0")),
        _ if found > known => Err(InputError::new(format!(
            "it is from a newer Quarterbox (version {found}; this one reads up to {known})"
        ))),
        _ => Ok(()),
    }
}

/// Reads a JSON file whose `version` field is looked at before anything else.
fn from_json<T: serde::de::DeserializeOwned>(text: &str, known: u64) -> Result<T, InputError> {
    #[derive(serde::Deserialize)]
    struct Versioned {
        version: u64,
    }
    let fault =
        |error: serde_json::Error| InputError::new(crate::console::printable(&error.to_string()));
    check_version(serde_json::from_str::<Versioned>(text).map_err(fault)?.version, known)?;
    serde_json::from_str(text).map_err(fault)
}

fn to_json(content: &impl serde::Serialize, version: u64) -> String {
    let mut value = serde_json::json!(content);
    value["version"] = version.into();
    format!("{value:#}\n")
}

/// A file of the data folder.
pub(crate) trait Stored: Default + Clone {
    const FILE: &'static str;
    fn read(text: &str) -> Result<Self, InputError>;
    fn write(&self) -> String;
}

#[cfg(test)]
mod tests;
