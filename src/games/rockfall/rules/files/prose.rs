//! A text from a cave file, such as a name. It may be megabytes long, so only a copy gets all of it.

use std::fmt;
use std::sync::Arc;

/// No screen has room for more of one text.
const SHOWN_BYTES: usize = 1000;

/// Returns as much of a text as is ever shown.
pub(super) fn beginning(text: &str) -> &str {
    &text[..text.floor_char_boundary(SHOWN_BYTES)]
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Prose(Arc<str>);

impl Prose {
    pub(crate) fn whole(&self) -> &str {
        &self.0
    }

    pub(crate) fn shown(&self) -> &str {
        beginning(&self.0)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<T: Into<Arc<str>>> From<T> for Prose {
    fn from(text: T) -> Self {
        Self(text.into())
    }
}

/// This writes what is shown.
impl fmt::Display for Prose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.shown())
    }
}
