//! Turns a text file, however an editor saved it, into plain text.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252 (which covers
/// Latin-1). Every line ending becomes `\n`.
pub(crate) fn decode_text(bytes: &[u8]) -> String {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, _) = encoding.decode_without_bom_handling(&bytes[mark..]);
    // DOS editors end a file with Ctrl+Z.
    let text = text.trim_end_matches('\u{1a}');
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.to_owned()
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_reads_the_same() {
        let units = || "né\r\nx".encode_utf16();
        let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
        let marked = [&[0xff, 0xfe], &little[..]].concat();
        for bytes in [&little, &big, &marked, &b"n\xe9\rx\x1a"[..], "\u{feff}né\nx".as_bytes()] {
            assert_eq!(decode_text(bytes), "né\nx");
        }
    }
}
