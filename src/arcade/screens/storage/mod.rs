//! The screens that open what is stored: saved games, files of levels and the editor.

pub(crate) mod editor;
pub(crate) mod files;
pub(crate) mod loading;
pub(crate) mod saves;
pub(crate) mod share;
