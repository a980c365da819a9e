//! Numbered levels: what a game tells of them, so that the console can offer them and keep stars.

use std::rc::Rc;

use super::Setup;
use crate::console::base::InputError;
use crate::console::gfx::{Frame, Rect};
use crate::console::ui::View;

pub(crate) const MOST_STARS: u8 = 3;

type SharedSet = Rc<dyn LevelSet>;
/// Draws inside the area.
type Picture = dyn Fn(&mut Frame, &View, Rect);

pub(crate) struct Levels {
    /// The row of the title screen that opens the picker.
    pub(crate) choose: &'static str,
    /// The option that says which level a game starts with.
    pub(crate) option: &'static str,
    /// What [`ClearedLevel::effort`] counts.
    pub(crate) effort_unit: &'static str,
    /// The title of a level's [`Legend`], if levels have one.
    pub(crate) legend: Option<&'static str>,
    /// The id and the size of each of the game's own sets, for the launcher's card.
    pub(crate) built_in: &'static [(&'static str, u32)],
    /// The set that a game with this setup plays.
    pub(crate) open: fn(&Setup) -> Result<SharedSet, InputError>,
}

/// Levels are numbered from 1.
pub(crate) trait LevelSet {
    /// Progress is stored under it, so it never changes. It is made of letters, digits and dashes,
    /// and for a user's file it comes from the content.
    fn id(&self) -> &str;
    fn name(&self) -> &str;
    fn count(&self) -> u32;
    fn level_name(&self, number: u32) -> &str;
    fn is_playable(&self, number: u32) -> bool;
    /// It is asked for only when the cursor comes to that level.
    fn preview(&self, number: u32) -> Preview;
    /// For two stars and for three: the most effort that earns them.
    fn targets(&self, number: u32) -> [u32; 2];

    /// Equal for levels that play alike, whatever their name and set. `None` in a set of the game's own.
    fn content_key(&self, _: u32) -> Option<u64> {
        None
    }

    fn legend(&self, _: u32) -> Legend {
        Legend::new()
    }

    /// The game's [`OptionKind::Tier`](super::OptionKind::Tier) option changes these levels.
    fn has_tiers(&self) -> bool {
        false
    }

    /// Given on the command line, it opens in the picker and not on its first level.
    fn starts_with_a_choice(&self) -> bool {
        false
    }

    fn stars(&self, cleared: &ClearedLevel) -> u8 {
        let targets = self.targets(cleared.level).into_iter();
        1 + targets.filter(|&most| cleared.effort <= most && !cleared.helped).count() as u8
    }
}

pub(crate) struct Preview {
    pub(crate) picture: Box<Picture>,
    /// What is to be done, or that it cannot be played.
    pub(crate) goal: String,
    pub(crate) remark: String,
}

/// What the things in a level are.
pub(crate) type Legend = Vec<LegendLine>;

pub(crate) struct LegendLine {
    /// 16 by 16.
    pub(crate) picture: Box<Picture>,
    /// At most 47 characters.
    pub(crate) text: &'static str,
}

/// A level that the last move has cleared.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct ClearedLevel {
    pub(crate) level: u32,
    /// In that level alone.
    pub(crate) score: u64,
    /// Its time or its moves.
    pub(crate) effort: u32,
    /// It earns one star, and sets no best.
    pub(crate) helped: bool,
    /// The run by itself is a whole game: this move, and then the last `moves` of the log.
    pub(crate) opening: String,
    pub(crate) moves: usize,
}
