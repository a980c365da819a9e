//! Writes text with a pen, in two fixed-width fonts of capitals.
//!
//! ```text
//! Pen::arcade(Color::Cyan).centered().outlined().write(frame, MID_X, 116, "READY");
//! ```

use std::array::from_fn;
use std::borrow::Cow;
use std::sync::LazyLock;

use super::{Color, Frame, Point, Rect, Sheet, sheet};

static ARCADE: Sheet = sheet!("console/font-arcade.png", 8, 8);
static SMALL: Sheet = sheet!("console/font-small.png", 6, 8);

/// A sheet holds ASCII from the space to `_`, and then these.
const SYMBOLS: &str = "←↑→↓◀▶▲▼×★♥✓∞·€£";

/// A glyph is true where it has ink. Those of the small font leave two columns empty.
type Glyph = [[bool; 8]; 8];

static GLYPHS: LazyLock<[Vec<Glyph>; 2]> = LazyLock::new(|| {
    let count = (b' '..=b'_').len() + SYMBOLS.chars().count();
    [&ARCADE, &SMALL].map(|sheet| {
        let has_ink = |index, x, y| sheet.cell(index).pixel(x as i32, y as i32).is_some();
        (0..count).map(|index| from_fn(|y| from_fn(|x| has_ink(index, x, y)))).collect()
    })
});

/// Yields the places that have ink.
fn dots(glyph: &Glyph) -> impl Iterator<Item = Point> {
    Rect::new(0, 0, 8, 8).points().filter(|dot| glyph[dot.y as usize][dot.x as usize])
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Font {
    /// The 8x8 font is for the HUD, headings and menus.
    Arcade,
    /// The 6x8 font is for sentences.
    Small,
}

impl Font {
    /// Returns the distance from one character to the next.
    pub(crate) const fn advance(self) -> i32 {
        match self {
            Self::Arcade => 8,
            Self::Small => 6,
        }
    }

    /// Spells `text` with the characters that the fonts have: `Straße` as `Strasse`, `é` as `e`.
    pub(crate) fn spelled(text: &str) -> Cow<'_, str> {
        let is_drawn = |character: char| character.is_ascii() || SYMBOLS.contains(character);
        if text.chars().all(is_drawn) {
            return text.into();
        }
        let spelling = |character: char| match is_drawn(character) {
            true => character.to_string(),
            false => deunicode::deunicode_char(character).unwrap_or("?").to_owned(),
        };
        text.chars().map(spelling).collect()
    }

    pub(crate) fn width(self, text: &str) -> i32 {
        Self::spelled(text).chars().count() as i32 * self.advance()
    }

    /// Returns `text`, cut with dots if it is wider than `width`.
    pub(crate) fn fit(self, text: &str, width: i32) -> String {
        if self.width(text) <= width {
            return text.to_owned();
        }
        let kept = (width / self.advance() - 2).max(0) as usize;
        Self::spelled(text).chars().take(kept).chain("..".chars()).collect()
    }

    /// Breaks `text` into lines no wider than `width`, between words where it can.
    pub(crate) fn wrap(self, text: &str, width: i32) -> Vec<String> {
        let columns = (width / self.advance()).max(1) as usize;
        let mut lines: Vec<String> = Vec::new();
        for word in Self::spelled(text).split_whitespace() {
            let word: Vec<char> = word.chars().collect();
            for piece in word.chunks(columns) {
                match lines.last_mut() {
                    Some(line) if line.chars().count() + 1 + piece.len() <= columns => {
                        line.push(' ');
                        line.extend(piece);
                    }
                    _ => lines.push(piece.iter().collect()),
                }
            }
        }
        lines
    }

    fn glyph(self, character: char) -> &'static Glyph {
        let symbol = || SYMBOLS.chars().position(|symbol| symbol == character);
        let ascii = |byte: u8| usize::from(byte - b' ');
        let index = match character.to_ascii_uppercase() {
            plain @ ' '..='_' => ascii(plain as u8),
            '`' => ascii(b'\''),
            '{' => ascii(b'('),
            '|' => ascii(b'/'),
            '}' => ascii(b')'),
            '~' => ascii(b'-'),
            _ => symbol().map_or(ascii(b'?'), |place| ascii(b'`') + place),
        };
        &GLYPHS[self as usize][index]
    }
}

/// A pen holds the font, colour, alignment and outline of text.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Pen {
    pub(crate) font: Font,
    pub(crate) color: Color,
    /// This many halves of the text lie left of `x`.
    halves_left: i32,
    outlined: bool,
}

impl Pen {
    pub(crate) const fn new(font: Font, color: Color) -> Self {
        Self { font, color, halves_left: 0, outlined: false }
    }

    pub(crate) const fn arcade(color: Color) -> Self {
        Self::new(Font::Arcade, color)
    }

    pub(crate) const fn small(color: Color) -> Self {
        Self::new(Font::Small, color)
    }

    pub(crate) const fn centered(self) -> Self {
        Self { halves_left: 1, ..self }
    }

    /// Makes the text end at `x`.
    pub(crate) const fn right(self) -> Self {
        Self { halves_left: 2, ..self }
    }

    /// Adds a black edge, which keeps light text legible on any picture.
    pub(crate) const fn outlined(self) -> Self {
        Self { outlined: true, ..self }
    }

    /// Returns where something `width` wide starts if this pen puts it at `x`.
    pub(crate) const fn start(self, x: i32, width: i32) -> i32 {
        x - width * self.halves_left / 2
    }

    /// Writes one line whose top is `y`.
    pub(crate) fn write(self, frame: &mut Frame, x: i32, y: i32, text: &str) {
        const AROUND: [(i32, i32); 8] =
            [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        let text = &*Font::spelled(text);
        let lefts = (self.start(x, self.font.width(text))..).step_by(self.font.advance() as usize);
        let glyphs = lefts.zip(text.chars()).filter(|&(_, character)| character != ' ');
        let glyphs = glyphs.map(|(x, character)| (x, self.font.glyph(character)));
        if self.outlined {
            for (x, glyph) in glyphs.clone() {
                for (dx, dy) in AROUND {
                    frame.stencil(glyph, Point::new(x + dx, y + dy), Color::Black);
                }
            }
        }
        #[cfg(test)]
        if let Some(fault) = glyphs.clone().find_map(|(x, glyph)| self.fault(frame, glyph, x, y)) {
            frame.illegible.push(format!("{text:?} {fault}"));
        }
        for (x, glyph) in glyphs {
            frame.stencil(glyph, Point::new(x, y), self.color);
        }
    }

    /// Writes at twice the size, centred on `x`, and with a black edge if the pen has one.
    pub(crate) fn write_headline(self, frame: &mut Frame, x: i32, y: i32, text: &str) {
        let at = Point::new(x + 1 - self.font.width(text), y);
        for (dx, dy) in [(-1, -1), (1, -1), (-1, 2), (2, 2)].into_iter().filter(|_| self.outlined) {
            Self { color: Color::Black, ..self }.write_large(frame, at + Point::new(dx, dy), text);
        }
        self.write_large(frame, at, text);
    }

    /// Writes at twice the size, from the top left.
    pub(crate) fn write_large(self, frame: &mut Frame, at: Point, text: &str) {
        let lefts = (at.x..).step_by(2 * self.font.advance() as usize);
        for (x, character) in lefts.zip(Font::spelled(text).chars()) {
            for dot in dots(self.font.glyph(character)) {
                frame.fill(Rect::new(x + 2 * dot.x, at.y + 2 * dot.y, 2, 2), self.color);
            }
        }
    }

    /// Returns why the glyph would be hard to read if it were drawn here now.
    #[cfg(test)]
    fn fault(self, frame: &Frame, glyph: &Glyph, x: i32, y: i32) -> Option<String> {
        let under: Vec<_> = dots(glyph).filter_map(|dot| frame.get(x + dot.x, y + dot.y)).collect();
        let faint: Vec<_> = under.iter().filter(|back| back.contrast(self.color) < 4.5).collect();
        // A star or a spark behind a letter does no harm; another letter or a bright patch does.
        (faint.len() > 2).then(|| format!("is {:?} on {:?}", self.color, faint[0]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(text: &str) -> Vec<Color> {
        let mut frame = Frame::default();
        Pen::arcade(Color::White).write(&mut frame, 0, 0, text);
        frame.pixels().to_vec()
    }

    #[test]
    fn case_and_accents_fold_and_the_rest_is_a_question_mark() {
        for (name, drawn) in [
            ("Höhle é", "HOHLE E"),
            ("Ho\u{308}hle e\u{301}", "HOHLE E"),
            ("Straße Ærø Łódź", "STRASSE AERO LODZ"),
            ("Zoltán’s – ő", "ZOLTAN'S - O"),
            ("Пещера {1}", "PESHCHERA (1)"),
            ("\u{1b}\u{e000}", "??"),
        ] {
            assert!(written(name) == written(drawn), "{name}");
            assert_eq!(Font::Arcade.width(name), Font::Arcade.width(drawn), "{name}");
        }
        assert!(SYMBOLS.chars().all(|symbol| written(&symbol.to_string()) != written("?")));
    }

    #[test]
    fn wrapping_breaks_between_words_and_inside_long_ones() {
        assert_eq!(Font::Arcade.wrap("a bb ccc abcdefg", 40), ["a bb", "ccc", "abcde", "fg"]);
        assert_eq!(Font::Arcade.fit("abcdefg", 40), "abc..");
    }

    #[test]
    fn faint_and_overlapping_text_is_reported() {
        let mut frame = Frame::default();
        Pen::arcade(Color::White).write(&mut frame, 0, 0, "GOOD");
        assert!(frame.illegible.is_empty());
        Pen::arcade(Color::Navy).write(&mut frame, 0, 20, "FAINT");
        Pen::arcade(Color::Yellow).write(&mut frame, 2, 0, "OVER");
        assert_eq!(frame.illegible.len(), 2);
    }
}
