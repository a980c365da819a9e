//! The space-separated values of one BDCFF line.

use std::str::SplitWhitespace;

use super::dialects;
use crate::console::quoted;
use crate::games::rockfall::rules::cave::{
    Compat, Element, ElementMatch, LEVELS, PerLevel, Traits,
};

/// Why a line cannot be read.
pub(super) type ValueError = String;

pub(super) struct ValueReader<'a> {
    pub(super) compat: Compat,
    words: std::iter::Peekable<SplitWhitespace<'a>>,
    /// The elements named so far.
    pub(super) known: Vec<Element>,
    /// Those of them that were named as fresh.
    pub(super) fresh: Vec<Element>,
    /// The names that are no element of ours.
    pub(super) foreign: Vec<String>,
}

impl<'a> ValueReader<'a> {
    pub(super) fn new(text: &'a str, compat: Compat) -> Self {
        let words = text.split_whitespace().peekable();
        Self { compat, words, known: Vec::new(), fresh: Vec::new(), foreign: Vec::new() }
    }

    pub(super) fn left(&self) -> usize {
        // No line has a use for more, and counting a huge one again and again would be slow.
        self.words.clone().take(32).count()
    }

    pub(super) fn word(&mut self) -> Result<&'a str, ValueError> {
        self.words.next().ok_or_else(|| "a value is missing".to_owned())
    }

    pub(super) fn wide_number(&mut self) -> Result<i64, ValueError> {
        let word = self.word()?;
        let number =
            word.parse().ok().filter(|number: &i64| number.unsigned_abs() <= u32::MAX.into());
        number.ok_or_else(|| format!("{} is not a whole number of 32 bits", quoted(word)))
    }

    /// Seeds and checksums are written signed or unsigned.
    pub(super) fn bits(&mut self) -> Result<i32, ValueError> {
        self.wide_number().map(|number| number as i32)
    }

    pub(super) fn within(&mut self, least: i32, most: i32) -> Result<i32, ValueError> {
        match self.wide_number()? {
            number if (least.into()..=most.into()).contains(&number) => Ok(number as i32),
            number => Err(format!("{number} is outside the limits, {least} to {most}")),
        }
    }

    /// Reads a number so small that no sum or product of such numbers overflows in play.
    pub(super) fn number(&mut self) -> Result<i32, ValueError> {
        self.within(-1_000_000, 1_000_000)
    }

    pub(super) fn flag(&mut self) -> Result<bool, ValueError> {
        let word = self.word()?;
        match word.to_ascii_lowercase().as_str() {
            "true" | "on" | "yes" | "1" => Ok(true),
            "false" | "off" | "no" | "0" => Ok(false),
            _ => Err(format!("{} is neither true nor false", quoted(word))),
        }
    }

    /// Reads a fraction. One outside 0 to 1 is `None`, and voids the rest of its line.
    pub(super) fn fraction(&mut self) -> Result<Option<f64>, ValueError> {
        let word = self.word()?;
        let fraction: f64 =
            word.parse().map_err(|_| format!("{} is not a number", quoted(word)))?;
        if !(0.0..=1.0).contains(&fraction) {
            self.words = "".split_whitespace().peekable();
            return Ok(None);
        }
        Ok(Some(fraction))
    }

    /// Reads up to one fraction for each level.
    pub(super) fn fractions(&mut self) -> Result<Vec<f64>, ValueError> {
        let mut fractions = Vec::new();
        while fractions.len() < LEVELS && self.left() > 0 {
            fractions.extend(self.fraction()?);
        }
        Ok(fractions)
    }

    /// A name that is no element of ours is noted, and reads as nothing.
    pub(super) fn sought(&mut self) -> Result<ElementMatch, ValueError> {
        let word = self.word()?.to_ascii_uppercase();
        let name = word.strip_prefix("SCANN_").unwrap_or(&word);
        // Stage 0 is stage 1 while it is fresh.
        let first_stage = || Element::named(&format!("{}1", name.strip_suffix('0')?));
        let plain = Element::named(name)
            .or_else(|| dialects::element(name).filter(|_| !self.compat.ignores_other_dialects));
        let element = plain.or_else(first_stage).filter(|&it| self.compat.has(it));
        match element {
            Some(element) => self.known.push(element),
            None => self.foreign.push(name.to_owned()),
        }
        let element = element.unwrap_or(Element::Nothing);
        let is_marked = (name != word || plain.is_none()) && !self.compat.ignores_fresh_marks;
        let is_fresh = is_marked && element.is(Traits::FRESH);
        self.fresh.extend(is_fresh.then_some(element));
        Ok(ElementMatch { element, is_fresh })
    }

    pub(super) fn element(&mut self) -> Result<Element, ValueError> {
        Ok(self.sought()?.element)
    }

    /// Reads an element and its threshold. One that is never drawn does not count as used.
    pub(super) fn layer(&mut self) -> Result<(Element, i32), ValueError> {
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
        read: fn(&mut Self) -> Result<T, ValueError>,
    ) -> Result<(), ValueError> {
        for slot in slots {
            if self.words.peek().is_some() {
                *slot = read(self)?;
            }
        }
        Ok(())
    }

    pub(super) fn levels(&mut self, slots: &mut PerLevel) -> Result<(), ValueError> {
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
