//! Keeps the file of `--record`, which follows the first game of a run.

use std::path::PathBuf;

use crate::arcade::formats::Transcript;
use crate::arcade::storage::Request;
use crate::host::system::{HostError, files};

/// The file is one record, and has to be written whole. So a long one skips checkpoints, and
/// each costs this much on average.
const BYTES_A_CHECKPOINT: usize = 128 << 10;

pub(super) struct RecordFile {
    path: PathBuf,
    transcript: Option<Transcript>,
    /// Counts the checkpoints since the file was last up to date, and is `None` while it is.
    behind: Option<usize>,
    told_of_failure: bool,
}

impl RecordFile {
    pub(super) fn new(path: PathBuf) -> Self {
        Self { path, transcript: None, behind: None, told_of_failure: false }
    }

    /// Returns what the player should be told.
    pub(super) fn follow(&mut self, requests: &[Request]) -> Option<String> {
        for request in requests {
            match (request, &mut self.transcript) {
                (Request::Checkpoint(checkpoint), _) if checkpoint.serial > 0 => {}
                (Request::Checkpoint(checkpoint), transcript) => {
                    match transcript {
                        Some(transcript) if checkpoint.first_move > 0 => {
                            transcript.extend(&checkpoint.record)
                        }
                        _ => *transcript = Some(Transcript::new(&checkpoint.record)),
                    }
                    self.behind = self.behind.or(Some(0));
                }
                (Request::Sync, _) => self.behind = self.behind.map(|checkpoints| checkpoints + 1),
                _ => {}
            }
        }
        let (transcript, behind) = self.transcript.as_ref().zip(self.behind)?;
        if transcript.len() >= behind * BYTES_A_CHECKPOINT && !transcript.header.over {
            return None;
        }
        let fault = self.flush().err();
        let notice = fault.as_ref().filter(|_| !self.told_of_failure).map(HostError::to_string);
        self.told_of_failure = fault.is_some();
        notice
    }

    pub(super) fn flush(&mut self) -> Result<(), HostError> {
        if let Some((transcript, _)) = self.transcript.as_ref().zip(self.behind) {
            self.behind = Some(0);
            files::save(&self.path, transcript.text(None, 0).as_bytes())?;
            self.behind = None;
        }
        Ok(())
    }
}
