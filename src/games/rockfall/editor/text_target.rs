//! The texts that are typed on the keyboard.

use super::Page;
use super::document::Document;
use crate::console::InputError;
use crate::console::ui::Keyboard;

const LONGEST_NAME: usize = 24;
const LONGEST_ADVICE: usize = 90;

#[derive(Clone, Copy)]
pub(super) enum TextTarget {
    Set,
    /// The set is saved under this name, as a new file.
    Copy,
    Author,
    Cave,
    Advice,
}

impl TextTarget {
    fn text(self, document: &Document) -> &str {
        match self {
            Self::Set | Self::Copy => &document.set().name,
            Self::Author => document.set().author(),
            Self::Cave => &document.cave().name,
            Self::Advice => &document.cave().remark,
        }
    }

    /// Returns the keyboard's page, with the text as it stands.
    pub(super) fn page(self, document: &Document) -> Page {
        let (title, longest) = match self {
            Self::Set => ("THE SET'S NAME", LONGEST_NAME),
            Self::Copy => ("SAVE THE SET AS", LONGEST_NAME),
            Self::Author => ("WHO MADE THE SET?", LONGEST_NAME),
            Self::Cave => ("THE CAVE'S NAME", LONGEST_NAME),
            Self::Advice => ("ADVICE AS IT STARTS", LONGEST_ADVICE),
        };
        Page::Typing(self, Keyboard::new(title, self.text(document), longest))
    }

    pub(super) fn apply(self, document: &mut Document, text: String) -> Result<(), InputError> {
        match self {
            Self::Set | Self::Copy | Self::Cave if text.is_empty() => {
                return Err(InputError::new("A name cannot be empty, so nothing was done."));
            }
            Self::Copy => {
                document.rename(text);
                document.ask_to_save();
            }
            _ if text == self.text(document) => {}
            Self::Set => document.rename(text),
            Self::Author => document.change_set(|set| set.set_author(&text)),
            Self::Cave => document.annotate(|def| def.name = text),
            Self::Advice => document.annotate(|def| def.remark = text),
        }
        Ok(())
    }
}
