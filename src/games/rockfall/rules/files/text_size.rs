//! The size of a text, and the limits that a cave file has on it.

use std::iter::Sum;

use crate::console::spend;

pub(crate) const MAX_FILE_BYTES: usize = 16 << 20;
pub(crate) const MAX_LINES: usize = 1_000_000;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct TextSize {
    pub(crate) bytes: usize,
    pub(crate) lines: usize,
}

impl TextSize {
    pub(crate) async fn of(text: &str) -> Self {
        let mut lines = 0;
        for piece in text.as_bytes().chunks(1 << 16) {
            lines += piece.iter().filter(|&&byte| byte == b'\n').count();
            spend(piece.len() / 8).await;
        }
        Self { bytes: text.len(), lines }
    }

    pub(crate) fn fits_a_file(self) -> bool {
        self.bytes <= MAX_FILE_BYTES && self.lines <= MAX_LINES
    }
}

impl Sum for TextSize {
    fn sum<I: Iterator<Item = Self>>(sizes: I) -> Self {
        sizes.fold(Self::default(), |sum, size| Self {
            bytes: sum.bytes + size.bytes,
            lines: sum.lines + size.lines,
        })
    }
}
