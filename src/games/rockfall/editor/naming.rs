//! The texts that are typed on the keyboard.

use super::Page;
use super::document::Document;
use super::keyboard::Keyboard;

const LONGEST_NAME: usize = 24;
const LONGEST_ADVICE: usize = 90;

#[derive(Clone, Copy)]
pub(super) enum Naming {
    Set,
    Cave,
    Advice,
}

impl Naming {
    /// The keyboard, with the text as it stands.
    pub(super) fn page(self, document: &Document) -> Page {
        let (title, text, longest) = match self {
            Self::Set => ("THE SET'S NAME", &document.set().name, LONGEST_NAME),
            Self::Cave => ("THE CAVE'S NAME", &document.cave().name, LONGEST_NAME),
            Self::Advice => ("ADVICE AS IT STARTS", &document.cave().remark, LONGEST_ADVICE),
        };
        Page::Naming(self, Keyboard::new(title, text, longest))
    }

    pub(super) fn apply(self, document: &mut Document, text: String) {
        match self {
            Self::Set | Self::Cave if text.is_empty() => {}
            Self::Set => document.change_set(|set| set.name = text),
            Self::Cave => document.annotate(|entry| entry.name = text),
            Self::Advice => document.annotate(|entry| entry.remark = text),
        }
    }
}
