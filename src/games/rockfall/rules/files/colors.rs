//! BDCFF's `Colors` line. Colours are decoration, so one that cannot be read is passed over.

use super::gds::C64_COLORS;

/// The red, green and blue of each of an Atari's hues at brightness 0, before they are held within a byte.
const ATARI_HUES: [[i32; 16]; 3] = [
    [0, 56, 63, 58, 42, 17, -11, -37, -56, -63, -58, -42, -17, 11, 37, 56],
    [0, 0, -14, -26, -31, -31, -24, -13, 0, 14, 26, 31, 31, 24, 13, 0],
    [0, -148, -93, -20, 56, 122, 164, 173, 148, 93, 20, -56, -122, -164, -173, -148],
];

/// `Colors` lines that suit our hues, each with a word for it.
pub(crate) const MOODS: [(&str, &str); 12] = [
    ("Amber", "Orange Gray2 White"),
    ("Ashen", "Gray2 Red White"),
    ("Copper", "Red Yellow White"),
    ("Dusty", "Yellow Brown White"),
    ("Mossy", "Green Gray2 White"),
    ("Sunken", "Cyan Yellow White"),
    ("Midnight", "Blue Purple White"),
    ("Royal", "Purple Yellow White"),
    ("Rusty", "Orange Red White"),
    ("Frozen", "Blue Cyan White"),
    ("Emerald", "Gray2 Green White"),
    ("Scarlet", "Red Blue White"),
];

/// Returns the first two foreground colours, which the original used for dirt and for walls.
pub(super) fn read(line: &str) -> Option<[[u8; 3]; 2]> {
    let words: Vec<_> = line.split_whitespace().take(7).collect();
    match words[..] {
        [dirt, walls, _] | [_, _, dirt, walls, _, ..] => Some([color(dirt)?, color(walls)?]),
        _ => None,
    }
}

fn color(word: &str) -> Option<[u8; 3]> {
    if let Some(digits) = word.to_ascii_lowercase().strip_prefix("atari") {
        let byte = u8::from_str_radix(digits, 16).ok()?;
        let (hue, brightness) = (usize::from(byte / 16), i32::from(byte % 16));
        return Some(ATARI_HUES.map(|hues| (hues[hue] + 16 * brightness).clamp(0, 255) as u8));
    }
    let named =
        C64_COLORS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, rgb)| rgb);
    let digits = word.trim_start_matches('#');
    let hex = || u32::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 6);
    let [_, r, g, b] = named.or_else(hex)?.to_be_bytes();
    Some([r, g, b])
}
