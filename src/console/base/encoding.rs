//! Turns a text file, however an editor saved it, into plain text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::{at_once, spend};

const PIECE: usize = 4096;
/// The detector takes a country's domain as a hint. A western one makes it favour Windows-1252.
const WESTERN_EUROPE: &[u8] = b"fr";

/// Decodes UTF-8, UTF-16 with a byte-order mark, or a legacy encoding such as Windows-1252. Every
/// line ending becomes `\n`.
pub(crate) fn decode_text(bytes: &[u8]) -> String {
    at_once(decode_text_in_slices(bytes))
}

pub(crate) async fn decode_text_in_slices(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The detector is slow, and a line of ASCII tells it nothing. A byte order mark overrules it.
    let unmarked = if encoding_rs::Encoding::for_bom(bytes).is_some() { &[] } else { bytes };
    for line in unmarked.split_inclusive(|&byte| byte == b'\n') {
        let telling = if line.is_ascii() { &[] } else { line };
        for piece in telling.chunks(PIECE) {
            detector.feed(piece, false);
            spend(piece.len() * 40).await;
        }
        spend(line.len() / 4 + 2).await;
    }
    detector.feed(&[], true);
    let (decoded, ..) = detector.guess(Some(WESTERN_EUROPE), Utf8Detection::Allow).decode(bytes);
    let mut text = String::with_capacity(decoded.len());
    // DOS editors end a file with Ctrl+Z.
    for line in decoded.trim_end_matches('\u{1a}').split_inclusive('\n') {
        match line.contains('\r') {
            true => text += &line.replace("\r\n", "\n").replace('\r', "\n"),
            false => text += line,
        }
        spend(line.len() / 4 + 16).await;
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_reads_the_same() {
        for name in ["né", "Höhle", "Größe", "Niño", "Åsa", "© 1984", "Rockford’s “cave” – 5 €"]
        {
            let marked = format!("\u{feff}{name}\r\nx");
            let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            let dos = encoding_rs::WINDOWS_1252.encode(&format!("{name}\rx\x1a")).0.into_owned();
            let plain = format!("{name}\nx");
            for bytes in [little, big, dos, marked.into_bytes(), plain.clone().into_bytes()] {
                assert_eq!(decode_text(&bytes), plain);
            }
        }
    }
}
