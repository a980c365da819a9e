//! The texts that are typed on the keyboard.

use super::document::Document;
use super::{Editor, Page};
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
            Self::Set | Self::Copy => document.set().name.whole(),
            Self::Author => document.set().notes.author.whole(),
            Self::Cave => document.cave().name.whole(),
            Self::Advice => document.cave().remark.whole(),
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

    pub(super) fn apply(self, editor: &mut Editor, text: String) -> Result<(), InputError> {
        let document = &mut editor.document;
        match self {
            Self::Set | Self::Copy | Self::Cave if text.is_empty() => {
                return Err(InputError::new("A name cannot be empty, so nothing was done."));
            }
            Self::Copy => {
                document.rename(text)?;
                document.ask_to_save();
            }
            _ if text == self.text(document) => {}
            Self::Set => document.rename(text)?,
            Self::Author => editor.set_author(text),
            Self::Cave => editor.annotate(|def| def.name = text.into()),
            Self::Advice => editor.annotate(|def| def.remark = text.into()),
        }
        Ok(())
    }
}
