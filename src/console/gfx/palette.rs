//! Names the 64 colours. `sprites/palette.png` gives their values, in the same order.

use std::sync::LazyLock;

use super::sprite::decode;

macro_rules! palette {
    ($([$($name:ident),+],)+) => {
        /// Each row of names is a ramp of the palette, from dark to light.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub(crate) enum Color { $($($name,)+)+ }

        impl Color {
            pub(crate) const ALL: [Self; 64] = [$($(Self::$name,)+)+];
            pub(crate) const RAMPS: &[&[Self]] = &[$(&[$(Self::$name),+]),+];
        }
    };
}

palette! {
    [Black, Ink, Charcoal, Slate, Stone, Grey, Silver, White],
    [Midnight, Navy, Cobalt, Blue, Sky, Ice],
    [Abyss, Ocean, Aqua, Cyan],
    [Pine, Teal, Jade, Mint, Foam],
    [Thicket, Forest, Fern, Green, Leaf, Lime],
    [Olive, Brass, Gold, Yellow, Cream],
    [Russet, Rust, Orange, Apricot],
    [Peat, Bark, Brown, Clay, Tan, Sand],
    [Wine, Maroon, Crimson, Red, Coral, Peach],
    [Berry, Magenta, Pink, Blush],
    [Dusk, Grape, Indigo, Purple, Violet, Orchid],
    [Plum, Mauve, Lilac],
    [Steel],
}

static RGB: LazyLock<[[u8; 3]; 64]> = LazyLock::new(|| {
    let (_, pixels) =
        decode(include_bytes!("../../../sprites/palette.png"), |[r, g, b, _]| [r, g, b]);
    std::array::from_fn(|index| pixels[index])
});

/// Each colour has a darker and a lighter neighbour on its ramp.
const NEIGHBOURS: [(Color, Color); 64] = {
    let mut table = [(Color::Black, Color::White); 64];
    let mut row = 0;
    while row < Color::RAMPS.len() {
        let ramp = Color::RAMPS[row];
        let mut step = 1;
        while step < ramp.len() {
            table[ramp[step] as usize].0 = ramp[step - 1];
            table[ramp[step - 1] as usize].1 = ramp[step];
            step += 1;
        }
        row += 1;
    }
    // These ramps start or stop well short of black and white, so they borrow a step.
    table[Color::Olive as usize].0 = Color::Bark;
    table[Color::Russet as usize].0 = Color::Bark;
    table[Color::Berry as usize].0 = Color::Dusk;
    table[Color::Plum as usize].0 = Color::Dusk;
    table[Color::Steel as usize] = (Color::Charcoal, Color::Sky);
    table
};

impl Color {
    /// Compares two rows of one length. With no early exit, that vectorises.
    #[inline]
    pub(crate) fn all_equal(one: &[Self], other: &[Self]) -> bool {
        one.iter().zip(other).fold(0, |any, (&a, &b)| any | (a as u8 ^ b as u8)) == 0
    }

    pub(crate) fn rgb(self) -> [u8; 3] {
        RGB[self as usize]
    }

    pub(crate) const fn darker(self) -> Self {
        NEIGHBOURS[self as usize].0
    }

    pub(crate) const fn lighter(self) -> Self {
        NEIGHBOURS[self as usize].1
    }

    /// Returns the colour in the shade. A step down its ramp would make a pale colour vivid.
    pub(crate) const fn dimmed(self) -> Self {
        use Color::*;
        match self {
            Ink => Ink,
            White => Grey,
            Silver => Stone,
            Ice | Sky => Steel,
            Cyan => Ocean,
            Foam | Mint => Teal,
            Lime | Leaf => Fern,
            Cream | Yellow => Brass,
            Sand | Peach | Apricot | Coral => Clay,
            Tan => Brown,
            Blush | Orchid => Mauve,
            Violet | Purple => Plum,
            other => other.darker(),
        }
    }

    pub(crate) fn nearest(rgb: [u8; 3]) -> Self {
        const EYE_WEIGHTS: [i32; 3] = [3, 4, 2];
        let distance = |color: &Self| -> i32 {
            let own = color.rgb();
            (0..3).map(|i| EYE_WEIGHTS[i] * (i32::from(own[i]) - i32::from(rgb[i])).pow(2)).sum()
        };
        Self::ALL.into_iter().min_by_key(distance).unwrap_or(Self::Black)
    }

    /// Returns the relative luminance as WCAG defines it, from 0 to 1.
    #[cfg(test)]
    pub(crate) fn luminance(self) -> f32 {
        static TABLE: LazyLock<[f32; 64]> = LazyLock::new(|| {
            let linear = |channel: u8| match f32::from(channel) / 255.0 {
                low @ ..=0.04045 => low / 12.92,
                high => ((high + 0.055) / 1.055).powf(2.4),
            };
            RGB.map(|[r, g, b]| 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b))
        });
        TABLE[self as usize]
    }

    /// Returns the WCAG contrast ratio, from 1 to 21.
    #[cfg(test)]
    pub(crate) fn contrast(self, other: Self) -> f32 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        a.max(b) / a.min(b)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ramps_run_from_dark_to_light() {
        for color in Color::ALL.into_iter().filter(|c| ![Color::Black, Color::White].contains(c)) {
            assert!(color.darker().luminance() < color.luminance(), "{color:?}");
            assert!(color.lighter().luminance() > color.luminance(), "{color:?}");
        }
    }

    #[test]
    fn no_colour_stands_twice() {
        for color in Color::ALL {
            assert_eq!(Color::nearest(color.rgb()), color);
        }
    }
}
