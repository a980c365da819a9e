//! The text of one cave, as a record carries it.

use std::sync::Arc;

use crate::console::ByteSize;

/// The parts are shared with the cave's file, since joining them may take longer than a frame.
#[derive(Debug, Clone)]
pub(crate) struct CaveText {
    pub(super) preamble: Arc<str>,
    pub(super) cave: Arc<str>,
}

impl CaveText {
    /// Returns a cave file that holds this one cave.
    pub(crate) fn joined(&self) -> String {
        [&*self.preamble, &self.cave].concat()
    }
}

impl ByteSize for CaveText {
    fn byte_size(&self) -> usize {
        self.preamble.len() + self.cave.len()
    }
}

impl From<String> for CaveText {
    fn from(file: String) -> Self {
        Self { preamble: Arc::default(), cave: file.into() }
    }
}
