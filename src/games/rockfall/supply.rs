//! Where a game's caves come from: a file, or the maker.

use std::sync::Arc;

use super::cave::Edition;
use super::cave_file;
use super::files::{CaveFile, Entry, Lives};
use super::maker::{HARDEST, Maker};
use crate::console::{DAYS_A_WEEK, InputError, Setup};

/// The difficulty of each cave of a day, from Monday.
pub(super) const DAILY: [&[u32]; DAYS_A_WEEK] =
    [&[1, 1, 2], &[1, 2, 2], &[2, 2, 2], &[2, 2, 3], &[3, 3], &[3, 4], &[4, 5]];
/// Without end, each difficulty lasts for so many caves, but the hardest.
const CAVES_A_DIFFICULTY: u32 = 2;
const MADE_LIVES: Lives = Lives { start: 3, most: 9, bonus_every: 1000 };

pub(super) enum Supply {
    File(Arc<CaveFile>),
    Made(Box<Workbench>),
}

pub(super) struct Workbench {
    seed: u64,
    daily: Option<&'static [u32]>,
    /// With its number.
    making: Option<(u32, Maker)>,
    made: Option<(u32, Entry)>,
}

/// A cave that is ready to be entered.
pub(super) struct Delivery {
    pub(super) number: u32,
    pub(super) source: String,
    pub(super) is_last: bool,
}

fn playable_from(file: &CaveFile, first: u32) -> Option<u32> {
    (first..=file.caves.len() as u32).find(|&number| file.playable(number).is_ok())
}

impl Supply {
    pub(super) fn new(setup: &Setup, edition: Edition) -> Result<Self, InputError> {
        // Two who take turns get the same caves.
        let (seed, daily) = (
            setup.rivals_seed.unwrap_or(setup.seed),
            setup.options.weekday().map(|day| DAILY[day]),
        );
        let made = || Self::Made(Box::new(Workbench { seed, daily, making: None, made: None }));
        Ok(cave_file(setup, edition)?.map_or_else(made, Self::File))
    }

    pub(super) fn is_made(&self) -> bool {
        matches!(self, Self::Made(_))
    }

    pub(super) fn lives(&self) -> Lives {
        if let Self::File(file) = self { file.lives } else { MADE_LIVES }
    }

    /// Fails if a game cannot start there. Unless it `was_chosen`, any later cave will do.
    pub(super) fn check_start(&self, number: u32, was_chosen: bool) -> Result<(), InputError> {
        match self {
            Self::File(file) if was_chosen || playable_from(file, 1).is_none() => {
                file.playable(number).map(drop)
            }
            Self::File(_) | Self::Made(_) => Ok(()),
        }
    }

    /// With its replays, if it is at hand.
    pub(super) fn entry(&self, number: u32) -> Option<&Entry> {
        match self {
            Self::File(file) => file.playable(number).ok(),
            Self::Made(bench) => {
                bench.made.as_ref().filter(|&&(own, _)| own == number).map(|(_, entry)| entry)
            }
        }
    }

    /// The first cave from this number on. `None` if there is none, or not yet: each call does a
    /// slice of the making.
    pub(super) fn fetch(&mut self, first: u32) -> Option<Delivery> {
        match self {
            Self::File(file) => {
                let number = playable_from(file, first)?;
                let source = file.extract(file.playable(number).ok()?);
                Some(Delivery {
                    number,
                    source,
                    is_last: playable_from(file, number + 1).is_none(),
                })
            }
            Self::Made(bench) => bench.fetch(first),
        }
    }
}

impl Workbench {
    fn fetch(&mut self, number: u32) -> Option<Delivery> {
        let number = self.daily.map_or(number, |day| number.min(day.len() as u32));
        let climbing = number.div_ceil(CAVES_A_DIFFICULTY).min(HARDEST);
        let difficulty = self.daily.map_or(climbing, |day| day[number.max(1) as usize - 1]);
        self.making.take_if(|(own, _)| *own != number);
        let (_, maker) = self
            .making
            .get_or_insert_with(|| (number, Maker::new(self.seed, number.into(), difficulty)));
        let entry = maker.work()?;
        let source = Entry { replays: Vec::new(), ..entry.clone() }.to_bdcff();
        (self.making, self.made) = (None, Some((number, entry)));
        Some(Delivery {
            number,
            source,
            is_last: self.daily.is_some_and(|day| number == day.len() as u32),
        })
    }
}
