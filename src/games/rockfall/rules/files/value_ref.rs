//! One value of a property, as it is read and written.

use std::fmt;

use super::value_reader::{ValueError, ValueReader, spread};
use crate::console::quoted;
use crate::games::rockfall::rules::cave::{
    CERTAIN, Element, ElementMatch, Heading, PerLevel, Timing,
};

const TIMINGS: [(&str, Timing); 7] = [
    ("ms", Timing::Milliseconds),
    ("bd1", Timing::Bd1),
    ("bd2", Timing::Bd2),
    ("plck", Timing::Plck),
    ("bd1atari", Timing::Bd1Atari),
    ("bd2ckatari", Timing::Bd2Atari),
    ("crdr7", Timing::CrazyDream7),
];

pub(crate) enum ValueRef<'a> {
    Flag(&'a mut bool),
    Number(&'a mut i32),
    Levels(&'a mut PerLevel),
    Chance(&'a mut u32),
    Chances(&'a mut PerLevel<u32>),
    Shares(&'a mut Option<PerLevel<f64>>),
    Product(&'a mut Element),
    Input(&'a mut ElementMatch),
    Layer(&'a mut (Element, i32)),
    Schedule(&'a mut Timing),
    Way(&'a mut Heading),
}

fn millionths(fraction: f64) -> u32 {
    (fraction * f64::from(CERTAIN) + 0.5) as u32
}

/// Reads one of `choices`, in upper or lower case.
pub(super) fn choice<T: Copy>(
    values: &mut ValueReader,
    choices: &[(&str, T)],
) -> Result<T, ValueError> {
    let word = values.word()?;
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
    found.map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
        format!("{} is not one of {}", quoted(word), names.join(", "))
    })
}

impl ValueRef<'_> {
    pub(super) fn read(self, values: &mut ValueReader) -> Result<(), ValueError> {
        match self {
            Self::Flag(flag) => *flag = values.flag()?,
            Self::Number(number) => *number = values.number()?,
            Self::Levels(levels) => values.levels(levels)?,
            Self::Chance(chance) => *chance = values.fraction()?.map_or(*chance, millionths),
            Self::Chances(chances) => {
                spread(&Vec::from_iter(values.fractions()?.into_iter().map(millionths)), chances);
            }
            Self::Shares(shares) => match &values.fractions()?[..] {
                [] => {}
                given => spread(given, shares.get_or_insert_default()),
            },
            Self::Product(element) => *element = values.element()?,
            Self::Input(sought) => *sought = values.sought()?,
            Self::Layer(layer) => *layer = values.layer()?,
            Self::Schedule(timing) => *timing = choice(values, &TIMINGS)?,
            Self::Way(way) => *way = choice(values, &Heading::ALL.map(|way| (way.name(), way)))?,
        }
        Ok(())
    }
}

/// Writes a value for each level, but for those at the end that only repeat the one before.
fn per_level<T: PartialEq + ToString>(levels: &[T]) -> String {
    let count = levels.windows(2).rposition(|pair| pair[0] != pair[1]).map_or(1, |last| last + 2);
    levels[..count].iter().map(T::to_string).collect::<Vec<_>>().join(" ")
}

impl fmt::Display for ValueRef<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fraction = |chance: u32| f64::from(chance) / f64::from(CERTAIN);
        match self {
            Self::Flag(flag) => flag.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Levels(levels) => f.write_str(&per_level(&levels[..])),
            Self::Chance(chance) => fraction(**chance).fmt(f),
            Self::Chances(chances) => f.write_str(&per_level(&chances.map(fraction))),
            Self::Shares(shares) => f.write_str(&shares.map_or(String::new(), |it| per_level(&it))),
            Self::Product(element) => f.write_str(element.name()),
            Self::Input(ElementMatch { element, is_fresh }) => {
                write!(f, "{}{}", if *is_fresh { "SCANN_" } else { "" }, element.name())
            }
            Self::Layer((element, threshold)) => write!(f, "{} {threshold}", element.name()),
            Self::Schedule(timing) => {
                f.write_str(TIMINGS.iter().find(|it| it.1 == **timing).map_or("", |it| it.0))
            }
            Self::Way(way) => f.write_str(way.name()),
        }
    }
}
