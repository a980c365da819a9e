//! One row in a game's table of modes. Menus, the command line, links, saves, score tables and
//! records all read that table.

use std::any::Any;
use std::fmt;

use super::{Engine, OptionSpec, Playable};

pub(crate) struct Mode {
    /// The id names the mode on the command line and in stored files.
    pub(crate) id: &'static str,
    pub(crate) title: &'static str,
    /// One line of at most 50 characters describes the mode on the title screen.
    pub(crate) about: &'static str,
    pub(crate) matchup: Matchup,
    /// A ranked mode has an ending and a score table, so a cabinet can offer it.
    pub(crate) is_ranked: bool,
    /// A new cabinet's table has this factory score on top. A few minutes of fair play should beat it.
    pub(crate) score_to_beat: u64,
    /// On a cabinet and for two players, where a game must end, the mode with this id is played instead.
    pub(crate) stand_in: Option<&'static str>,
    pub(crate) options: &'static [OptionSpec],
    /// The mode plays the game's [`Levels`](super::Levels), which brings the picker and stars.
    pub(crate) has_levels: bool,
    /// A puzzle that is given as text picks the first mode that takes one.
    pub(crate) takes_puzzle: bool,
    /// A user's file of levels picks the first mode that takes one.
    pub(crate) takes_file: bool,
    /// A newcomer's title screen opens on this mode, and so do `play`, `run` and a link.
    pub(crate) is_default: bool,
    /// The daily challenge is played in this mode.
    pub(crate) is_daily: bool,
    pub(crate) engine: Engine,
    /// The game's own value for this mode, which its rules get from [`Options::variant`](super::Options::variant).
    pub(crate) variant: &'static (dyn Any + Sync),
}

/// How two people play a mode.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Matchup {
    Turns,
    /// Both play at once, or one plays the computer. The rules have a [`contest`](super::Rules::contest).
    Duel,
    /// Both play one game at once, for one score. Only a pair is ranked.
    Team,
}

impl Mode {
    /// Returns a plain ranked mode that `G` plays, for a row to fill in.
    pub(crate) const fn of<G: Playable>(variant: &'static (dyn Any + Sync)) -> Self {
        Self {
            id: "",
            title: "",
            about: "",
            matchup: Matchup::Turns,
            is_ranked: true,
            score_to_beat: 1000,
            stand_in: None,
            options: &[],
            has_levels: false,
            takes_puzzle: false,
            takes_file: false,
            is_default: false,
            is_daily: false,
            engine: Engine::of::<G>(),
            variant,
        }
    }

    pub(crate) fn option(&self, key: &str) -> Option<&'static OptionSpec> {
        self.options.iter().find(|spec| spec.key.eq_ignore_ascii_case(key))
    }
}

impl PartialEq for Mode {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Mode {}

impl fmt::Debug for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)
    }
}
