//! The formats of all that is kept between runs.

#[cfg(not(target_family = "wasm"))]
mod audit;
mod books;
mod dailies;
mod date;
mod event;
mod household;
mod member;
mod profile;
mod record;
mod record_text;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod reports;
mod score_table;
mod scores;
mod settings;
mod settings_file;
mod stars;
mod streak;
mod toml_file;

use std::collections::BTreeSet;

pub(crate) use books::{Account, Booking, Books, Meter, Price, Slot};
pub(crate) use dailies::{DailyTry, DayResults};
pub(crate) use date::{Date, LocalTime, clock};
pub(crate) use event::{Contender, Event, EventChange, EventId, EventPhase};
pub(crate) use household::{Household, HouseholdChange, MOST_PROFILES};
pub(crate) use member::{
    INITIALS_LENGTH, LONGEST_NAME, Member, MemberChange, ProfileId, signature,
};
pub(crate) use profile::{Lifetime, Profile, ProfileChange, Progress, ProgressChange};
pub(crate) use record::{Claim, MAX_RECORD_BYTES, Ranking, Record, Sidecar, Stage};
pub(crate) use record_text::Transcript;
pub(crate) use score_table::{Entry, ScoreTable, TABLE_LENGTH, TableKind};
pub(crate) use scores::{Placed, ScoreChange, Scores};
pub(crate) use settings::{Access, KeyMap, Setting, Settings, SettingsChange};
pub(crate) use settings_file::ParsedSettings;
pub(crate) use stars::{Bests, Clearance, SetContents};

use crate::console::{InputError, check_version};

/// The limit of the settings and of the list of profiles.
pub(crate) const MAX_SMALL_FILE_BYTES: usize = 1 << 20;

/// Reads a JSON file whose `version` field is looked at before anything else.
pub(super) fn from_json<T: serde::de::DeserializeOwned>(
    text: &str,
    known: u64,
) -> Result<T, InputError> {
    #[derive(serde::Deserialize)]
    struct Versioned {
        version: u64,
    }
    let fault =
        |error: serde_json::Error| InputError::new(crate::console::printable(&error.to_string()));
    // A profile is large and is written with its version first, which saves reading it twice.
    let leading =
        text.strip_prefix("{\"version\":").and_then(|it| it.split_once(',')?.0.parse().ok());
    let version = match leading {
        Some(version) => version,
        None => serde_json::from_str::<Versioned>(text).map_err(fault)?.version,
    };
    check_version(version, known)?;
    serde_json::from_str(text).map_err(fault)
}

pub(super) fn to_json(content: &impl serde::Serialize, version: u64) -> String {
    let mut value = serde_json::json!(content);
    value["version"] = version.into();
    format!("{value:#}\n")
}

/// A file that several copies of the program may change at once. So what is kept until it can be
/// written is not its content, but the changes to make to whatever it holds by then.
pub(crate) trait SharedFile: Default + Clone + PartialEq {
    const FILE: &'static str;
    const MAX_BYTES: usize = MAX_SMALL_FILE_BYTES;
    type Change: Clone;

    fn read(text: &str) -> Result<Self, InputError>;
    fn write(&self) -> String;
    fn apply(&mut self, change: &Self::Change);
    /// Takes in a backup's file. The better of each stays, so a second merge changes nothing.
    fn merge(&mut self, other: &Self);
}

/// A shared file that names records, each of which is a file of its own.
pub(crate) trait Indexed: SharedFile {
    const FOLDER: &'static str;

    fn ids(&self) -> BTreeSet<String>;
    /// The record that a change may bring in.
    fn record_of(change: &Self::Change) -> Option<&Record>;
}

#[cfg(test)]
mod tests;
