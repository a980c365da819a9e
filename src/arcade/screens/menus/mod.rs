//! The screens from which a game is chosen and set up.

pub(crate) mod bindings;
pub(crate) mod daily;
pub(crate) mod help;
pub(crate) mod launcher;
pub(crate) mod medals;
pub(crate) mod more;
pub(crate) mod options;
pub(crate) mod picker;
pub(crate) mod prizes;
pub(crate) mod scores;
pub(crate) mod settings;
pub(crate) mod title;
pub(crate) mod today;
