//! Reads and writes the system's clipboard.

use std::sync::mpsc::{Receiver, channel};

/// Asks on a thread, because the program that owns the clipboard may be slow to answer.
pub(super) fn ask_for_text() -> Receiver<Result<String, arboard::Error>> {
    let (sender, receiver) = channel();
    std::thread::spawn(move || {
        sender.send(arboard::Clipboard::new().and_then(|mut it| it.get_text()))
    });
    receiver
}

/// The result must be kept, since under X11 a copied text lasts only as long as its owner.
pub(super) fn copy(text: String) -> Result<arboard::Clipboard, arboard::Error> {
    let mut clipboard = arboard::Clipboard::new()?;
    clipboard.set_text(text).map(|()| clipboard)
}
