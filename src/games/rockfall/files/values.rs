//! The space-separated values of one BDCFF line.

use std::str::SplitWhitespace;

use crate::console::quoted;
use crate::games::rockfall::cave::{CERTAIN, Element, Output, PerLevel};

/// Why a line cannot be read.
pub(super) type Fault = String;

pub(super) struct Values<'a> {
    words: std::iter::Peekable<SplitWhitespace<'a>>,
    /// The elements named so far.
    pub(super) known: Vec<Element>,
    /// The names that are no element of ours.
    pub(super) foreign: Vec<String>,
}

impl<'a> Values<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { words: text.split_whitespace().peekable(), known: Vec::new(), foreign: Vec::new() }
    }

    pub(super) fn left(&self) -> usize {
        // No line has a use for more, and counting a huge one again and again would be slow.
        self.words.clone().take(32).count()
    }

    pub(super) fn word(&mut self) -> Result<&'a str, Fault> {
        self.words.next().ok_or_else(|| "a value is missing".to_owned())
    }

    pub(super) fn wide_number(&mut self) -> Result<i64, Fault> {
        let word = self.word()?;
        let number =
            word.parse().ok().filter(|number: &i64| number.unsigned_abs() <= u32::MAX.into());
        number.ok_or_else(|| format!("{} is not a whole number of 32 bits", quoted(word)))
    }

    /// Seeds and checksums are written signed or unsigned.
    pub(super) fn bits(&mut self) -> Result<i32, Fault> {
        self.wide_number().map(|number| number as i32)
    }

    pub(super) fn within(&mut self, least: i32, most: i32) -> Result<i32, Fault> {
        match self.wide_number()? {
            number if (least.into()..=most.into()).contains(&number) => Ok(number as i32),
            number => Err(format!("{number} is outside the limits, {least} to {most}")),
        }
    }

    /// Small enough that no sum or product of such numbers overflows in play.
    pub(super) fn number(&mut self) -> Result<i32, Fault> {
        self.within(-1_000_000, 1_000_000)
    }

    pub(super) fn flag(&mut self) -> Result<bool, Fault> {
        let word = self.word()?;
        match word.to_ascii_lowercase().as_str() {
            "true" | "on" | "yes" | "1" => Ok(true),
            "false" | "off" | "no" | "0" => Ok(false),
            _ => Err(format!("{} is neither true nor false", quoted(word))),
        }
    }

    /// The fractions up to the first that lies outside 0 to 1, which voids the rest of its line.
    pub(super) fn fractions(&mut self) -> Result<Vec<f64>, Fault> {
        let mut fractions = Vec::new();
        for word in self.words.by_ref().take(5) {
            let fraction: f64 =
                word.parse().map_err(|_| format!("{} is not a number", quoted(word)))?;
            if !(0.0..=1.0).contains(&fraction) {
                break;
            }
            fractions.push(fraction);
        }
        Ok(fractions)
    }

    pub(super) fn chances(&mut self) -> Result<Vec<u32>, Fault> {
        let millionths = |fraction: f64| (fraction * f64::from(CERTAIN) + 0.5) as u32;
        Ok(self.fractions()?.into_iter().map(millionths).collect())
    }

    pub(super) fn element(&mut self) -> Result<Output, Fault> {
        let word = self.word()?.to_ascii_uppercase();
        let name = word.strip_prefix("SCANN_").unwrap_or(&word);
        let element = match name.strip_suffix('0') {
            Some(stem) => Element::named(&format!("{stem}1")),
            None => Element::named(name),
        };
        match element {
            Some(element) => self.known.push(element),
            None if name == "NONE" => {}
            None => self.foreign.push(name.to_owned()),
        }
        Ok(element)
    }

    /// An element and its threshold. One that is never drawn does not count as used.
    pub(super) fn layer(&mut self) -> Result<(Output, i32), Fault> {
        let (known, foreign) = (self.known.len(), self.foreign.len());
        let layer = (self.element()?, self.number()?);
        if layer.1 <= 0 {
            self.known.truncate(known);
            self.foreign.truncate(foreign);
        }
        Ok(layer)
    }

    /// Reads into as many of `slots` as there are values for.
    pub(super) fn each<'s, T: 's>(
        &mut self,
        slots: impl IntoIterator<Item = &'s mut T>,
        read: fn(&mut Self) -> Result<T, Fault>,
    ) -> Result<(), Fault> {
        for slot in slots {
            if self.words.peek().is_some() {
                *slot = read(self)?;
            }
        }
        Ok(())
    }

    pub(super) fn levels(&mut self, slots: &mut PerLevel) -> Result<(), Fault> {
        let count = self.left().min(slots.len());
        let given: Vec<_> = (0..count).map(|_| self.number()).collect::<Result<_, _>>()?;
        spread(&given, slots);
        Ok(())
    }
}

/// The last value given fills the remaining levels.
pub(super) fn spread<T: Copy>(given: &[T], slots: &mut PerLevel<T>) {
    for (level, &value) in given.iter().enumerate().take(slots.len()) {
        slots[level..].fill(value);
    }
}
