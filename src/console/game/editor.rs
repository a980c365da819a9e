//! A tool that makes levels. It stands beside [`Game`](super::Game): it has no score, record or
//! rules, and like a game it touches no file itself.

use super::GameInfo;
use crate::console::audio::Cues;
use crate::console::base::InputError;
use crate::console::gfx::Frame;
use crate::console::players::Input;
use crate::console::ui::{Prompts, View};

type Opened = Result<Box<dyn LevelEditor>, InputError>;

/// What a game says of its tool.
pub(crate) struct Workshop {
    /// Its row on the title screen.
    pub(crate) title: &'static str,
    /// Of the files that it saves, without the dot.
    pub(crate) extension: &'static str,
    /// With the last draft, if there is one. Fails only if that is damaged.
    pub(crate) open: fn(&'static GameInfo, Option<&str>) -> Opened,
}

pub(crate) trait LevelEditor {
    fn tick(&mut self, input: &Input, cues: &mut Cues);
    /// A slice of some long task. False if there is nothing to do.
    fn work(&mut self, cues: &mut Cues) -> bool;
    fn draw(&self, frame: &mut Frame, view: &View);
    fn prompts(&self) -> Prompts;
    /// Left alone, nothing in it moves quickly.
    fn is_calm(&self) -> bool;
    /// What it has come to want since this was last asked.
    fn take_requests(&mut self) -> Vec<EditorRequest>;
    /// A file that the user has picked or dropped.
    fn lend(&mut self, name: &str, bytes: &[u8]);
    /// The answer to [`EditorRequest::Save`]. `None` if it failed, of which the user has been told.
    fn saved(&mut self, stamp: Option<FileStamp>);
}

pub(crate) enum EditorRequest {
    /// This draft should be what it opens with, even after a power cut.
    Keep(String),
    Save(FileToSave),
    /// The user should pick a file.
    Borrow,
    Leave,
}

/// For the game's folder of level files.
#[derive(Clone)]
pub(crate) struct FileToSave {
    /// A new file is named after it.
    pub(crate) title: String,
    pub(crate) text: String,
    /// That file is replaced, but only if it is still as it was.
    pub(crate) replaces: Option<FileStamp>,
}

/// A file as a tool has left it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct FileStamp {
    pub(crate) name: String,
    pub(crate) fingerprint: u64,
}
