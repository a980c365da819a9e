//! A user's folder of level files, as a host describes it.

use std::path::PathBuf;

/// The default is the folder itself.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Place {
    /// From the folder. It is kept as the system has it, which need not be text.
    pub(crate) path: PathBuf,
    /// The number of a file in the zip that `path` names.
    pub(crate) member: Option<usize>,
}

#[derive(Debug, Clone)]
pub(crate) struct Item {
    pub(crate) name: String,
    /// Or a zip.
    pub(crate) is_folder: bool,
    pub(crate) place: Place,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Listing {
    pub(crate) place: Place,
    pub(crate) name: String,
    /// In full, to tell a player.
    pub(crate) path: String,
    /// Folders first.
    pub(crate) items: Vec<Item>,
}
