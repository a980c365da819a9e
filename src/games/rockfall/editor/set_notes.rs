//! The lines of a set that the editor keeps as they are, and the author whom they name.

use crate::console::{ByteSize, SharedValue};
use crate::games::rockfall::rules::{Prose, author_in};

#[derive(Default, PartialEq, Eq)]
pub(super) struct SetNotes {
    pub(super) lines: Vec<String>,
    pub(super) author: Prose,
    bytes: usize,
}

impl SetNotes {
    pub(super) fn of(lines: Vec<String>) -> SharedValue<Self> {
        let author = author_in(&lines).unwrap_or_default().into();
        SharedValue::new(Self { bytes: lines.iter().map(String::len).sum(), lines, author })
    }

    pub(super) fn with_author(&self, name: &str) -> SharedValue<Self> {
        let author = (!name.is_empty()).then(|| format!("Author={name}"));
        let others = self.lines.iter().filter(|&it| author_in(std::slice::from_ref(it)).is_none());
        Self::of(author.into_iter().chain(others.cloned()).collect())
    }
}

impl ByteSize for SetNotes {
    fn byte_size(&self) -> usize {
        self.bytes
    }
}
