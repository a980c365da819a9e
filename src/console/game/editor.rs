//! Defines a level editor, which has no score, record or rules. Like a game, it touches no file itself.

use std::sync::Arc;

use super::{GameInfo, Medal, UserFile};
use crate::console::audio::Cues;
use crate::console::base::{InputError, Task};
use crate::console::gfx::Frame;
use crate::console::players::{Input, TouchRole};
use crate::console::ui::{Prompts, View};

pub(crate) type EditorOpening = Task<Result<Box<dyn LevelEditor>, InputError>>;

/// A game describes its level editor with this.
pub(crate) struct EditorInfo {
    /// The editor's row on the title screen has this text.
    pub(crate) title: &'static str,
    /// The editor's files have this extension, given without the dot.
    pub(crate) extension: &'static str,
    /// [`EditorRequest::Award`] earns this medal.
    pub(crate) medal: &'static Medal,
    /// Opens the editor with the last draft, if there is one. Fails only if the draft is damaged.
    pub(crate) open: fn(&'static GameInfo, Option<String>) -> EditorOpening,
}

pub(crate) trait LevelEditor {
    fn tick(&mut self, input: &Input, cues: &mut Cues);
    /// Does a slice of any long task, and returns false if there is nothing to do.
    fn work(&mut self, cues: &mut Cues) -> bool;
    /// Completes any change that the user has made, since the program may be about to end.
    fn finish(&mut self);
    fn draw(&self, frame: &mut Frame, view: &View);
    fn prompts(&self) -> Prompts;
    /// True while the editor wants typed text.
    fn has_text_field(&self) -> bool;
    /// True while a paste is for something that was copied in the editor.
    fn can_paste(&self) -> bool;
    fn touch_role(&self) -> TouchRole;
    /// True if nothing on the screen moves quickly while the editor is left alone.
    fn is_calm(&self) -> bool;
    /// Returns what the editor has asked for since the last call.
    fn take_requests(&mut self) -> Vec<EditorRequest>;
    /// Hands the editor a file that the user has picked or dropped.
    fn open_file(&mut self, name: String, file: UserFile);
    /// Answers [`EditorRequest::Save`]. `None` means that saving failed, and the user has been told.
    fn saved(&mut self, stamp: Option<FileStamp>);
}

pub(crate) enum EditorRequest {
    /// The editor should next open with this draft, even after a power cut.
    StoreDraft(Task<String>),
    Save(FileToSave),
    Share(SharedLevel),
    /// A level of the user's own has been proved to be winnable.
    Award,
    /// The user should pick a file.
    PickFile,
    /// Another page has appeared, which should not take the second half of a double tap.
    Guard,
    Leave,
}

/// The user wants to send this level to a friend.
pub(crate) struct SharedLevel {
    pub(crate) name: String,
    pub(crate) code: String,
    /// The remark says whether the level is known to be winnable.
    pub(crate) remark: String,
}

/// The editor wants this file written to the game's folder of level files.
#[derive(Clone)]
pub(crate) struct FileToSave {
    /// A new file is named after this title.
    pub(crate) title: String,
    pub(crate) text: Arc<str>,
    /// This file is replaced, but only if it has not changed since it was stamped.
    pub(crate) replaces: Option<FileStamp>,
}

/// A stamp identifies a file as the editor last saved it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct FileStamp {
    pub(crate) name: String,
    pub(crate) fingerprint: u64,
}
