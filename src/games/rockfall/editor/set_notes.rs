//! The lines of a set that the editor keeps as they are, and the author whom they name.

use crate::console::{ByteSize, SharedValue};
use crate::games::rockfall::rules::{Prose, TextSize, author_in};

#[derive(Default, PartialEq, Eq)]
pub(super) struct SetNotes {
    pub(super) lines: Vec<String>,
    pub(super) author: Prose,
    pub(super) size: TextSize,
}

impl SetNotes {
    pub(super) fn of(lines: Vec<String>) -> SharedValue<Self> {
        let author = author_in(&lines).unwrap_or_default().into();
        // A note that is a whole section has several lines.
        let size_of =
            |note: &String| TextSize { bytes: note.len() + 1, lines: note.lines().count() };
        SharedValue::new(Self { size: lines.iter().map(size_of).sum(), lines, author })
    }

    pub(super) fn with_author(&self, name: &str) -> SharedValue<Self> {
        let author = (!name.is_empty()).then(|| format!("Author={name}"));
        let others = self.lines.iter().filter(|&it| author_in(std::slice::from_ref(it)).is_none());
        Self::of(author.into_iter().chain(others.cloned()).collect())
    }
}

impl ByteSize for SetNotes {
    fn byte_size(&self) -> usize {
        self.size.bytes
    }
}
