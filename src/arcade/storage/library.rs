//! A user's folder of level files, as a host describes it.

use std::path::PathBuf;

/// A place in the folder of levels. The default is the folder itself.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Place {
    /// The path from the folder is kept as the system has it, which need not be text.
    pub(crate) path: PathBuf,
    /// The number of a file in the zip that `path` names.
    pub(crate) member: Option<usize>,
}

#[derive(Debug, Clone)]
pub(crate) struct ListedFile {
    pub(crate) name: String,
    /// A zip counts as a folder.
    pub(crate) is_folder: bool,
    pub(crate) place: Place,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Listing {
    pub(crate) place: Place,
    pub(crate) name: String,
    /// The full path, to tell a player.
    pub(crate) path: String,
    /// Folders come first.
    pub(crate) items: Vec<ListedFile>,
}
