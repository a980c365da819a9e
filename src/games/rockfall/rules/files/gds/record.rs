//! Reads one cave's bytes without ever passing the file's end, and collects the BDCFF that they stand for.

use std::fmt::Display;

use super::tables::{C64_COLORS, KIT, Table};

pub(super) const WIDTH: usize = 40;
pub(super) const HEIGHT: usize = 22;
pub(super) const END_OF_COMMANDS: u8 = 0xff;
/// The Kit's code for two cells of steel.
const STEEL_PAIR: u8 = 0x44;

/// What is wrong with a record, at an offset from its start.
pub(super) struct Damage(pub(super) usize, pub(super) &'static str);

pub(super) struct RecordReader<'a> {
    /// The bytes reach from the record's start to the file's end.
    pub(super) bytes: &'a [u8],
    pub(super) offset: usize,
}

impl<'a> RecordReader<'a> {
    pub(super) fn slice(&mut self, count: usize) -> Result<&'a [u8], Damage> {
        let taken = self.bytes.get(self.offset..self.offset + count);
        self.offset += count;
        taken.ok_or(Damage(self.bytes.len(), "is cut short"))
    }

    pub(super) fn byte(&mut self) -> Result<u8, Damage> {
        Ok(self.slice(1)?[0])
    }

    pub(super) fn numbers<const N: usize>(&mut self) -> Result<[i32; N], Damage> {
        let bytes = self.slice(N)?;
        Ok(std::array::from_fn(|place| bytes[place].into()))
    }

    pub(super) fn element(&mut self, table: &Table) -> Result<String, Damage> {
        Ok(table.name(self.byte()?))
    }
}

/// One cave, on its way to being a `[cave]` section.
#[derive(Default)]
pub(super) struct CaveText {
    pub(super) name: String,
    pub(super) is_intermission: bool,
    /// Only the cave's top left quarter is shown.
    pub(super) is_small: bool,
    pub(super) is_selectable: bool,
    pub(super) keys: Vec<String>,
    /// The map has a code for each cell, in reading order, and the table that explains them.
    pub(super) map: Option<(Vec<u8>, &'static Table)>,
    pub(super) objects: Vec<String>,
}

pub(super) fn words<T: Display>(values: impl IntoIterator<Item = T>) -> String {
    values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(" ")
}

/// A counter that starts at 0 goes round before it ends, and so counts to `most`.
pub(super) fn zero_as(most: u32, value: impl Into<u32>) -> u32 {
    Some(value.into()).filter(|&value| value > 0).unwrap_or(most)
}

pub(super) fn fraction(millionths: u32) -> f64 {
    f64::from(millionths) / 1e6
}

/// Returns the corners of a box, as BDCFF gives them.
pub(super) fn corners([x, y, width, height]: [i32; 4]) -> String {
    words([x, y, x + width - 1, y + height - 1])
}

impl CaveText {
    pub(super) fn set(&mut self, key: &str, value: impl Display) {
        self.keys.push(format!("{key}={value}"));
    }

    pub(super) fn set_effect(&mut self, effect: &str, element: impl Display) {
        self.set("Effect", format!("{effect} {element}"));
    }

    /// The colours are the border's, the background's, three foregrounds, the amoeba's and the slime's.
    pub(super) fn set_c64_colors(&mut self, colors: [u8; 7]) {
        self.set("Colors", words(colors.map(|color| C64_COLORS[usize::from(color % 16)].0)));
    }

    pub(super) fn set_atari_colors(&mut self, colors: [u8; 7]) {
        self.set("Colors", words(colors.map(|color| format!("Atari{color:02x}"))));
    }

    pub(super) fn set_amoeba_threshold(&mut self, cells: u32) {
        self.set("AmoebaThreshold", (f64::from(cells) / (WIDTH * HEIGHT) as f64).min(1.0));
    }

    pub(super) fn set_acid(&mut self, food: &str, chance: u8) {
        self.set(
            "AcidProperties",
            format!("{food} {}", fraction(u32::from(chance) * 1_000_000 / 255)),
        );
    }

    pub(super) fn set_random_fill(&mut self, table: &Table, codes: &[u8], thresholds: &[u8]) {
        let layers =
            codes.iter().zip(thresholds).map(|(&code, it)| format!("{} {it}", table.name(code)));
        self.set("RandomFill", words(layers));
    }

    /// Takes rows of the Kit's map, which begin at `first_row`. All other rows are steel.
    pub(super) fn set_kit_map(&mut self, first_row: usize, packed: &[u8]) {
        let mut pairs = [STEEL_PAIR; WIDTH * HEIGHT / 2];
        pairs[first_row * WIDTH / 2..][..packed.len()].copy_from_slice(packed);
        self.map = Some((pairs.iter().flat_map(|pair| [pair / 16, pair % 16]).collect(), &KIT));
    }

    pub(super) fn draw(&mut self, command: &str, values: impl Display) {
        self.objects.push(format!("{command}={values}"));
    }

    /// Draws a line of `count` cells.
    pub(super) fn draw_line(
        &mut self,
        [x, y]: [i32; 2],
        [dx, dy]: [i32; 2],
        count: i32,
        element: &str,
    ) {
        let ends = words([x, y, x + (count - 1) * dx, y + (count - 1) * dy]);
        self.draw("Line", format!("{ends} {element}"));
    }

    /// Draws the cell with this number in reading order, if the cave has it.
    pub(super) fn draw_cell(&mut self, number: i32, element: &str) {
        if let Some(number) = usize::try_from(number).ok().filter(|&it| it < WIDTH * HEIGHT) {
            self.draw("Point", format!("{} {} {element}", number % WIDTH, number / WIDTH));
        }
    }
}
