//! Supplies a game's caves, from a file, from the climb or from the maker.

use std::sync::LazyLock;

use super::climb;
use super::maker::{CaveMaker, HARDEST};
use crate::console::{
    DAYS_A_WEEK, InputError, Setup, SharedValue, UserFile, at_once, fingerprint_in_slices,
};
use crate::games::rockfall::rules::{CaveDef, CaveFile, CaveText, Compat, Lives, Variant};

pub(crate) type BuiltIn = LazyLock<SharedValue<CaveFile>>;
pub(crate) static BASIC: BuiltIn = LazyLock::new(|| built_in(include_str!("caves/basic.txt")));
pub(crate) static CLASSIC: BuiltIn = LazyLock::new(|| built_in(include_str!("caves/classic.bd")));
pub(crate) static DEEP: BuiltIn = LazyLock::new(|| built_in(include_str!("caves/deep.bd")));
pub(crate) static DUO: BuiltIn = LazyLock::new(|| built_in(include_str!("caves/duo.bd")));

/// The difficulty of each cave of the daily challenge, from Monday to Sunday.
pub(crate) const DAILY: [&[u32]; DAYS_A_WEEK] =
    [&[1, 1, 2], &[1, 2, 2], &[2, 2, 2], &[2, 2, 3], &[3, 3], &[3, 4], &[4, 5]];
/// The endless mode gets harder after so many caves, until it is at its hardest.
const CAVES_A_DIFFICULTY: u32 = 2;
const MADE_LIVES: Lives = Lives { start: 3, most: 9, bonus_every: 1000 };
/// Points earn no lives in the climb, where dying again and again in a rich cave would never end.
const CLIMB_LIVES: Lives = Lives { start: Lives::FOR_A_CREDIT, most: 9, bonus_every: 0 };

fn built_in(text: &str) -> SharedValue<CaveFile> {
    SharedValue::new(CaveFile::parse(text).expect("a test reads the built-in caves"))
}

pub(crate) enum CaveSource {
    File(SharedValue<CaveFile>),
    Climb,
    Made(Box<MadeCaves>),
}

/// The cave that is being made and the one that was made last, each with its number.
pub(crate) struct MadeCaves {
    seed: u64,
    daily: Option<&'static [u32]>,
    making: Option<(u32, CaveMaker)>,
    made: Option<(u32, CaveDef)>,
}

pub(super) struct NextCave {
    pub(super) number: u32,
    pub(super) source: CaveText,
    pub(super) is_last: bool,
}

#[derive(Clone)]
pub(crate) struct UserCaves {
    pub(crate) file: SharedValue<CaveFile>,
    /// This is of the caves as they were read, so a file's encoding and line endings make no difference.
    pub(crate) fingerprint: u64,
}

impl UserCaves {
    pub(crate) async fn of(file: &UserFile) -> Result<Self, InputError> {
        Self::under(Compat::NONE, file).await
    }

    async fn under(compat: Compat, file: &UserFile) -> Result<Self, InputError> {
        file.content(compat, async move |bytes| {
            let file = CaveFile::read_as(bytes, compat).await?;
            let fingerprint = fingerprint_in_slices(file.content().map(str::as_bytes)).await;
            Ok(Self { file: SharedValue::new(file), fingerprint })
        })
        .await
    }

    /// A saved game plays the file under its own rules, and keeps stars under today's.
    pub(crate) async fn read_for_save(file: UserFile, rules_version: u32) {
        for compat in [Compat::NONE, Compat::of_version(rules_version)] {
            // The game names any fault as it starts.
            let _ = Self::under(compat, &file).await;
        }
    }
}

fn playable_from(file: &CaveFile, first: u32) -> Option<u32> {
    (first..=file.caves.len() as u32).find(|&number| file.playable(number).is_ok())
}

impl CaveSource {
    pub(crate) fn new(setup: &Setup, compat: Compat) -> Result<Self, InputError> {
        // Two who take turns get the same caves.
        let seed = setup.first_players_seed.unwrap_or(setup.seed);
        let daily = setup.options.weekday().map(|day| DAILY[day]);
        let made = || Self::Made(Box::new(MadeCaves { seed, daily, making: None, made: None }));
        Ok(match (&setup.file, setup.options.variant()) {
            (Some(file), _) => Self::File(at_once(UserCaves::under(compat, file))?.file),
            _ if daily.is_some() => made(),
            (None, Variant::Basic) => Self::File(BASIC.clone()),
            (None, Variant::Classic) => Self::File(CLASSIC.clone()),
            (None, Variant::Deep) => Self::File(DEEP.clone()),
            (None, Variant::Duo) => Self::File(DUO.clone()),
            (None, Variant::Campaign | Variant::Arcade) => Self::Climb,
            (None, Variant::Endless) => made(),
        })
    }

    pub(super) fn is_made(&self) -> bool {
        matches!(self, Self::Made(_))
    }

    pub(super) fn lives(&self) -> Lives {
        match self {
            Self::File(file) => file.lives,
            Self::Climb => CLIMB_LIVES,
            Self::Made(_) => MADE_LIVES,
        }
    }

    /// Returns a cave with its replays. Of the made caves, only the last is at hand.
    pub(super) fn def(&self, number: u32) -> Option<&CaveDef> {
        match self {
            Self::File(file) => file.playable(number).ok(),
            Self::Climb => Some(climb::cave(number)?.1),
            Self::Made(caves) => caves.made.as_ref().filter(|it| it.0 == number).map(|it| &it.1),
        }
    }

    /// Returns the first playable cave from this number on, or `None` if there is none or it is
    /// still being made. Each call does a slice of the making.
    pub(super) fn fetch(&mut self, first: u32) -> Option<NextCave> {
        match self {
            Self::File(file) => {
                let number = playable_from(file, first)?;
                let source = file.extract(file.playable(number).ok()?);
                let is_last = playable_from(file, number + 1).is_none();
                Some(NextCave { number, source, is_last })
            }
            Self::Climb => {
                let (file, def) = climb::cave(first)?;
                let is_last = first == climb::LENGTH;
                Some(NextCave { number: first, source: file.extract(def), is_last })
            }
            Self::Made(caves) => caves.fetch(first),
        }
    }
}

impl MadeCaves {
    fn fetch(&mut self, number: u32) -> Option<NextCave> {
        let number = self.daily.map_or(number, |day| number.min(day.len() as u32));
        let climbing = number.div_ceil(CAVES_A_DIFFICULTY).min(HARDEST);
        let difficulty = self.daily.map_or(climbing, |day| day[number.max(1) as usize - 1]);
        self.making.take_if(|(own, _)| *own != number);
        let begin = || (number, CaveMaker::new(self.seed, number.into(), difficulty));
        let def = self.making.get_or_insert_with(begin).1.work()?;
        let source = CaveDef { replays: Vec::new(), ..def.clone() }.to_bdcff().into();
        (self.making, self.made) = (None, Some((number, def)));
        let is_last = self.daily.is_some_and(|day| number == day.len() as u32);
        Some(NextCave { number, source, is_last })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::Task;

    #[test]
    fn reading_ahead_for_an_old_save_leaves_nothing_long_to_do_under_either_rules() {
        let file = UserFile::new("[cave]\nSize=40 22\n[/cave]\n".repeat(500).into_bytes());
        let is_quick = |compat| {
            let file = file.clone();
            Task::new(async move { UserCaves::under(compat, &file).await.unwrap() })
                .work()
                .is_some()
        };
        let both = [Compat::NONE, Compat::of_version(1)];
        assert_eq!(both.map(is_quick), [false; 2]);
        at_once(UserCaves::read_for_save(file.clone(), 1));
        assert_eq!(both.map(is_quick), [true; 2]);
    }
}
