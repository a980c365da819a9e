//! Describes a game's numbered levels, so that the console can offer them and keep stars.

use std::fmt::Display;
use std::rc::Rc;
use std::sync::Arc;

use super::Setup;
use crate::console::base::{InputError, Work};
use crate::console::gfx::{Frame, Rect};
use crate::console::ui::View;

pub(crate) const MOST_STARS: u8 = 3;

type SharedSet = Rc<dyn LevelSet>;
/// Draws inside the area.
type AreaPainter = dyn Fn(&mut Frame, &View, Rect);

pub(crate) struct Levels {
    /// The title screen's row that opens the picker has this text.
    pub(crate) choose: &'static str,
    /// The option with this key says which level a game starts with.
    pub(crate) option: &'static str,
    /// [`ClearedLevel::effort`] counts in this unit.
    pub(crate) effort_unit: &'static str,
    /// A level's [`Legend`] has this title, if levels have one.
    pub(crate) legend: Option<&'static str>,
    /// Lists the id and the size of each of the game's own sets, for the launcher's card.
    pub(crate) built_in: &'static [(&'static str, u32)],
    /// Opens the set that a game with this setup plays.
    pub(crate) open: fn(&Setup) -> Result<SharedSet, InputError>,
}

/// A set holds levels that are numbered from 1.
pub(crate) trait LevelSet {
    /// Returns the id under which progress is stored, so it must never change. It is made of letters,
    /// digits and dashes, and for a user's file it comes from the content.
    fn id(&self) -> &str;
    fn name(&self) -> &str;
    fn count(&self) -> u32;
    fn level_name(&self, number: u32) -> &str;
    fn is_playable(&self, number: u32) -> bool;
    /// Returns a level's preview. The picker asks only when its cursor comes to that level.
    fn preview(&self, number: u32) -> Preview;
    /// Returns the most effort that earns two stars, and the most that earns three.
    fn targets(&self, number: u32) -> [u32; 2];

    fn author(&self) -> Option<&str> {
        None
    }

    /// Returns a key that is equal for levels that play alike, or `None` in a built-in set.
    fn content_key(&self, _: u32) -> Work<'_, Option<u64>> {
        Box::pin(async { None })
    }

    /// Does in slices what the preview, the targets and the legend of this level would do at once.
    fn prepare(&self, _: u32) -> Work<'_, ()> {
        Box::pin(async {})
    }

    /// Returns where a level's stars are stored, which for a borrowed level is in the set that lends it.
    fn owner(&self, number: u32) -> LevelOwner<'_> {
        LevelOwner { id: self.id(), name: self.name(), number }
    }

    /// True if a new game goes on at the level on which the last one stood, past any that were skipped.
    fn keeps_place(&self) -> bool {
        false
    }

    fn legend(&self, _: u32) -> Legend {
        Legend::new()
    }

    /// True if the game's [`OptionKind::Tier`](super::OptionKind::Tier) option changes these levels.
    fn has_tiers(&self) -> bool {
        false
    }

    /// True if the set, given on the command line, opens in the picker and not on its first level.
    fn starts_with_a_choice(&self) -> bool {
        false
    }

    fn stars(&self, cleared: &ClearedLevel) -> u8 {
        cleared.stars(self.targets(cleared.level))
    }

    /// Returns the stars of a game under this rules version, whose levels may have had other targets.
    fn stars_under(&self, _rules_version: u32, cleared: &ClearedLevel) -> u8 {
        self.stars(cleared)
    }
}

/// Names the set that a level belongs to, and gives the level's number there.
pub(crate) struct LevelOwner<'a> {
    pub(crate) id: &'a str,
    pub(crate) name: &'a str,
    pub(crate) number: u32,
}

pub(crate) struct Preview {
    pub(crate) picture: Box<AreaPainter>,
    /// Says what the player must do, or that the level cannot be played.
    pub(crate) goal: String,
    pub(crate) remark: String,
}

/// A legend explains the things in a level.
pub(crate) type Legend = Vec<LegendLine>;

pub(crate) struct LegendLine {
    /// The picture is 16 pixels square.
    pub(crate) picture: Box<AreaPainter>,
    /// The text has at most 47 characters.
    pub(crate) text: &'static str,
}

/// The rules report this when a move clears a level.
#[derive(Clone)]
pub(crate) struct ClearedLevel {
    pub(crate) level: u32,
    /// The score counts that level alone.
    pub(crate) score: u64,
    /// The effort is the time or the moves that the level took.
    pub(crate) effort: u32,
    /// True if the player took help, so that the run earns one star and sets no best.
    pub(crate) helped: bool,
    /// This move, and then the last `moves` of the log, make a whole game of that level alone.
    pub(crate) opening: Arc<dyn Display + Send + Sync>,
    pub(crate) moves: usize,
}

impl ClearedLevel {
    /// Returns the stars that it earns against these [`LevelSet::targets`].
    pub(crate) fn stars(&self, targets: [u32; 2]) -> u8 {
        1 + targets.into_iter().filter(|&most| self.effort <= most && !self.helped).count() as u8
    }
}
