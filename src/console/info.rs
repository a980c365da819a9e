//! What a game says of itself, as data.

use serde_json::Value;

use super::{
    Color, Frame, InputError, Levels, OptionSpec, Options, Rect, Role, Sheet, Soundtrack, Values,
    View, WEEKDAY, Workshop,
};

/// Where a help page may draw. The console draws the panel and the title around it.
pub(crate) const HELP_AREA: Rect = Rect::new(16, 40, 288, 168);
/// The size of a game's picture in the launcher.
pub(crate) const CARD: Rect = Rect::new(0, 0, 144, 96);

pub(crate) type Painter = fn(&mut Frame, &View);

/// All that the console knows of a game that is not being played.
pub(crate) struct GameInfo {
    /// Its name on the command line and in stored files.
    pub(crate) id: &'static str,
    pub(crate) aliases: &'static [&'static str],
    pub(crate) title: &'static str,
    /// At most 44 characters.
    pub(crate) tagline: &'static str,
    /// The rim of its menus: a mid-tone.
    pub(crate) accent: Color,
    /// At most 288x64. The title screen centres it on row 56.
    pub(crate) logo: &'static Sheet,
    /// The whole screen behind the title, options and results. The title's menu covers the
    /// middle 144 columns of rows 104 to 216, so characters stand at the sides.
    pub(crate) backdrop: Painter,
    /// The scene after a win, unless the mode [has its own](super::Game::shows_finale). Its view's
    /// tick starts with it.
    pub(crate) finale: Painter,
    /// Its picture in the launcher, inside [`CARD`].
    pub(crate) card: Painter,
    /// The first page must be enough to start playing: attract mode shows only that.
    pub(crate) help: &'static [HelpPage],
    pub(crate) music: &'static Soundtrack,
    pub(crate) options: &'static [OptionSpec],
    /// For each value of the [`Role::Table`] option, what it is, in at most 50 characters.
    pub(crate) modes: &'static [(&'static str, &'static str)],
    /// Values of the [`Role::Table`] option under which a game never ends.
    /// They have no high scores, and a kiosk does not offer them.
    pub(crate) endless: &'static [&'static str],
    pub(crate) manner: Manner,
    pub(crate) levels: Option<Levels>,
    pub(crate) level_files: Option<LevelFiles>,
    pub(crate) puzzles: Option<Puzzles>,
    /// The mode in which two play at once, or one against the computer. Its rules have a
    /// [`contest`](super::Rules::contest).
    pub(crate) duel: Option<&'static str>,
    /// The mode that menus open on for a newcomer, if that is not the default.
    pub(crate) first_mode: Option<&'static str>,
    /// The mode of the daily challenge from this day on, counted from 1970. Earlier days are in the
    /// first mode that has an ending, and stay so.
    pub(crate) daily_mode: Option<(&'static str, u16)>,
}

impl GameInfo {
    /// The option that picks its mode, rule set or difficulty.
    pub(crate) fn table_option(&self) -> Option<&OptionSpec> {
        self.options.iter().find(|spec| matches!(spec.role, Role::Table))
    }

    /// What these options play, in a line.
    pub(crate) fn about_mode(&self, options: &Options) -> &'static str {
        let mode = self.table_option().map(|spec| options.word(spec.key));
        let own = self.modes.iter().find(|&&(name, _)| Some(name) == mode);
        own.map_or(self.tagline, |&(_, line)| line)
    }

    pub(crate) fn tier_option(&self) -> Option<&OptionSpec> {
        self.options.iter().find(|spec| matches!(spec.role, Role::Tier(_)))
    }

    pub(crate) fn is_duel(&self, options: &Options) -> bool {
        self.table_option().is_some_and(|spec| Some(options.word(spec.key)) == self.duel)
            && options.weekday().is_none()
    }

    pub(crate) fn levels_in(&self, options: &Options) -> Option<&Levels> {
        self.levels
            .as_ref()
            .filter(|levels| (levels.apply_to)(options) && options.weekday().is_none())
    }

    pub(crate) fn legend(&self) -> Option<&'static str> {
        self.levels.as_ref()?.legend
    }

    pub(crate) fn has_daily(&self) -> bool {
        self.options.iter().any(|spec| matches!(spec.role, Role::Daily))
    }

    /// Those of the daily challenge on a day of the week. Monday is 0.
    pub(crate) fn daily_options(&self, weekday: usize) -> Options {
        let mut options = self.options_for(None);
        // A game with no daily challenge has no such option, and is left as it is.
        let _ = options.set(WEEKDAY.key, &(weekday + 1).to_string());
        options
    }

    /// The name of what these options play: the mode, and the tier if that counts.
    pub(crate) fn mode_name(&self, options: &Options) -> String {
        let mode = self.table_option().map_or(Self::ONLY_VARIANT, |spec| options.word(spec.key));
        options.tier().map_or(mode.to_owned(), |tier| format!("{mode}-{tier}"))
    }

    /// Those of every mode and tier that has high scores.
    pub(crate) fn table_names(&self) -> Vec<String> {
        let mut names = Vec::new();
        for variant in self.variants() {
            let mut options = self.options_for(Some(&variant));
            names.push(variant);
            if let Some(tier) = self.tier_option() {
                for _ in 1..tier.values.offered(&options) {
                    options.turn(tier.key, 1);
                    names.extend(options.tier().map(|_| self.mode_name(&options)));
                }
            }
        }
        names
    }

    /// The modes, rule sets or difficulties that have an ending, and so high scores.
    pub(crate) fn variants(&self) -> Vec<String> {
        let Some(OptionSpec { values: Values::Words(words), .. }) = self.table_option() else {
            return vec![Self::ONLY_VARIANT.to_owned()];
        };
        words
            .iter()
            .filter(|word| !self.endless.contains(word))
            .map(|&word| word.to_owned())
            .collect()
    }

    /// The name of the one table of a game with no [`Role::Table`] option.
    pub(crate) const ONLY_VARIANT: &str = "all";

    /// The defaults, under one of [`GameInfo::variants`] or else the first.
    pub(crate) fn options_for(&self, variant: Option<&str>) -> Options {
        let mut options = Options::defaults(self.options);
        if let Some(spec) = self.table_option() {
            let variants = self.variants();
            let variant =
                variants.iter().find(|own| Some(own.as_str()) == variant).unwrap_or(&variants[0]);
            options.set(spec.key, variant).expect("a variant is one of the option's values");
        }
        options
    }
}

/// How the console should treat a game in play.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Manner {
    /// The game speed setting applies.
    pub(crate) can_be_slowed: bool,
    /// A pause hides the field, so that it is no way to think without the clock.
    pub(crate) hidden_in_pause: bool,
    /// It pauses itself when it has long been left alone.
    pub(crate) pauses_when_left: bool,
    /// Left alone, nothing in it moves quickly, so fewer frames need be drawn.
    pub(crate) comes_to_rest: bool,
    /// A player may think for minutes, so a kiosk waits longer.
    pub(crate) takes_thought: bool,
    /// It can be played with the pointer alone.
    pub(crate) takes_pointer: bool,
    /// With the pointer it needs the right button, which a finger lacks.
    #[cfg_attr(
        not(any(target_family = "wasm", test)),
        expect(dead_code, reason = "the page reads it")
    )]
    pub(crate) needs_right_click: bool,
}

impl Manner {
    pub(crate) const ACTION: Self = Self {
        can_be_slowed: true,
        hidden_in_pause: true,
        pauses_when_left: true,
        comes_to_rest: false,
        takes_thought: false,
        takes_pointer: false,
        needs_right_click: false,
    };
    pub(crate) const PUZZLE: Self = Self {
        can_be_slowed: false,
        hidden_in_pause: false,
        pauses_when_left: false,
        comes_to_rest: true,
        takes_thought: true,
        takes_pointer: true,
        needs_right_click: false,
    };
}

/// The files of levels that a game plays. It is given one in [`Setup::file`](super::Setup::file).
pub(crate) struct LevelFiles {
    /// Their name in menus.
    pub(crate) title: &'static str,
    /// Tells a player what they are, and where to put them.
    pub(crate) about: &'static str,
    /// Their subfolder of the data folder.
    pub(crate) folder: &'static str,
    /// A whole number of megabytes.
    pub(crate) max_bytes: usize,
    /// The content key of the level that a [`Milestone`](super::Milestone)'s opening move holds.
    pub(crate) content_key: fn(&str) -> Option<u64>,
    pub(crate) workshop: Option<Workshop>,
}

pub(crate) struct HelpPage {
    pub(crate) title: &'static str,
    /// Draws inside [`HELP_AREA`], on [`Color::Ink`].
    pub(crate) draw: Painter,
}

/// `deal`, `solve` and `--puzzle`, for a game whose puzzles have a text form.
#[derive(Clone, Copy)]
pub(crate) struct Puzzles {
    /// Puzzle number `index`, from 0, for a seed.
    pub(crate) deal: fn(options: &Options, seed: u64, index: u64) -> String,
    pub(crate) solve: fn(options: &Options, puzzle: &str) -> Result<Solution, InputError>,
    /// What `solve` says of a puzzle that has no solution.
    pub(crate) unsolvable: &'static str,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Solution {
    /// The puzzle in its clean form.
    pub(crate) puzzle: String,
    /// `None` if the search reached its limit and gave up.
    pub(crate) solvable: Option<bool>,
    pub(crate) moves: Vec<Value>,
}
