//! BDCFF's `Colors` line. Colours are decoration, so one that cannot be read is passed over.

const C64: [(&str, u32); 16] = [
    ("black", 0x000000),
    ("white", 0xffffff),
    ("red", 0x9f4e44),
    ("cyan", 0x6abfc6),
    ("purple", 0xa057a3),
    ("green", 0x5cab5e),
    ("blue", 0x50459b),
    ("yellow", 0xc9d487),
    ("orange", 0xa1683c),
    ("brown", 0x6d5412),
    ("lightred", 0xcb7e75),
    ("gray1", 0x626262),
    ("gray2", 0x898989),
    ("lightgreen", 0x9ae29b),
    ("lightblue", 0x887ecb),
    ("gray3", 0xadadad),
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
    let named = C64.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, rgb)| rgb);
    let digits = word.trim_start_matches('#');
    let hex = || u32::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 6);
    let [_, r, g, b] = named.or_else(hex)?.to_be_bytes();
    Some([r, g, b])
}
