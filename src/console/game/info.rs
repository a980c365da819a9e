//! Describes a game to the console, as data.

use serde_json::Value;

use super::{
    EditorInfo, Levels, Matchup, Medals, Mode, OptionKind, OptionSpec, Options, PictureMenus,
    UserFile, WEEKDAY,
};
use crate::console::audio::Soundtrack;
use crate::console::base::{InputError, Task};
use crate::console::gfx::{Color, Frame, Point, Rect, Sheet};
use crate::console::ui::View;

/// A help page may draw in this area. The console draws the panel and the title around it.
pub(crate) const HELP_AREA: Rect = Rect::new(16, 40, 288, 168);
/// A game's picture in the launcher has this size.
pub(crate) const CARD: Rect = Rect::new(0, 0, 144, 96);

pub(crate) type Painter = fn(&mut Frame, &View);

/// Holds all that the console knows of a game that is not being played.
pub(crate) struct GameInfo {
    /// The id names the game on the command line and in stored files.
    pub(crate) id: &'static str,
    pub(crate) title: &'static str,
    /// The tagline has at most 44 characters.
    pub(crate) tagline: &'static str,
    /// The game's menus have a rim of this colour, which should be a mid-tone.
    pub(crate) accent: Color,
    /// The logo is at most 288x64. The title screen centres it on row 56.
    pub(crate) logo: &'static Sheet,
    /// Draws the whole screen behind the title, options and results. The title's menu covers the middle
    /// 144 columns of rows 104 to 216, so characters stand at the sides.
    pub(crate) backdrop: Painter,
    /// Draws the scene after a win, unless the mode [has its own](super::Staging::shows_finale). The
    /// view's tick starts with the scene.
    pub(crate) finale: Painter,
    /// Draws the game's picture in the launcher, inside [`CARD`].
    pub(crate) card: Painter,
    /// A small picture of the game is cut out of its card around this point.
    pub(crate) card_focus: Point,
    /// The first page must be enough to start playing: attract mode shows only that.
    pub(crate) help: &'static [HelpPage],
    pub(crate) music: &'static Soundtrack,
    /// This key chooses a mode in `--set` and in records.
    pub(crate) mode_key: &'static str,
    /// A record that names no mode is of the first, and so are the puzzles of `deal` and `solve`.
    pub(crate) modes: &'static [Mode],
    pub(crate) medals: Medals,
    pub(crate) flags: PlayFlags,
    pub(crate) levels: Option<Levels>,
    pub(crate) level_files: Option<LevelFiles>,
    pub(crate) puzzles: Option<Puzzles>,
    pub(crate) picture_menus: Option<&'static PictureMenus>,
}

impl GameInfo {
    pub(crate) fn mode(&self, id: &str) -> Option<&'static Mode> {
        self.modes.iter().find(|mode| mode.id.eq_ignore_ascii_case(id))
    }

    pub(crate) fn mode_ids(&self) -> String {
        self.modes.iter().map(|mode| mode.id).collect::<Vec<_>>().join(", ")
    }

    pub(crate) fn default_mode(&self) -> &'static Mode {
        self.modes.iter().find(|mode| mode.is_default).unwrap_or(&self.modes[0])
    }

    pub(crate) fn daily_mode(&self) -> Option<&'static Mode> {
        self.modes.iter().find(|mode| mode.is_daily)
    }

    /// Returns the mode in which two play at once, as rivals or as a team.
    pub(crate) fn simultaneous_mode(&self) -> Option<&'static Mode> {
        self.modes.iter().find(|mode| mode.matchup != Matchup::Turns)
    }

    pub(crate) fn ranked_modes(&self) -> impl Iterator<Item = &'static Mode> + use<> {
        self.modes.iter().filter(|mode| mode.is_ranked)
    }

    /// Returns a mode's [stand-in](Mode::stand_in), or the mode itself if it has none.
    pub(crate) fn stand_in_for(&self, mode: &'static Mode) -> &'static Mode {
        mode.stand_in.and_then(|id| self.mode(id)).unwrap_or(mode)
    }

    /// Returns the default mode or its stand-in if that is ranked, and else the first mode that is.
    pub(crate) fn default_ranked_mode(&self) -> &'static Mode {
        let default = self.stand_in_for(self.default_mode());
        self.ranked_modes().min_by_key(|&mode| mode != default).unwrap_or(&self.modes[0])
    }

    /// Returns the options of all modes, each key once.
    pub(crate) fn options(&self) -> Vec<&'static OptionSpec> {
        let mut all: Vec<&OptionSpec> = Vec::new();
        for spec in self.modes.iter().flat_map(|mode| mode.options) {
            if all.iter().all(|own| own.key != spec.key) {
                all.push(spec);
            }
        }
        all.extend(self.daily_mode().map(|_| &WEEKDAY));
        all
    }

    /// Returns the highest version of the rules that this program knows for the game.
    pub(crate) fn rules_version(&self) -> u32 {
        self.modes.iter().map(|mode| mode.engine.rules_version).max().unwrap_or(1)
    }

    pub(crate) fn tier_option(&self) -> Option<&'static OptionSpec> {
        self.options().into_iter().find(|spec| spec.kind == OptionKind::Tier)
    }

    /// Returns the [name](Options::name) of every mode and tier that has a score table.
    pub(crate) fn table_names(&'static self) -> Vec<String> {
        let mut names = Vec::new();
        for mode in self.ranked_modes() {
            let mut options = Options::new(self, mode);
            names.push(options.name());
            for tier in mode.options.iter().filter(|spec| spec.kind == OptionKind::Tier) {
                for _ in 1..tier.values.offered() {
                    options.turn(tier, 1);
                    names.push(options.name());
                }
            }
        }
        names
    }

    pub(crate) fn legend(&self) -> Option<&'static str> {
        self.levels.as_ref()?.legend
    }
}

impl PartialEq for GameInfo {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// The flags say how the console should treat a game in play.
#[derive(Debug, Clone, Copy)]
pub(crate) struct PlayFlags {
    /// The game speed setting applies.
    pub(crate) can_be_slowed: bool,
    /// A pause hides the field, so that it is no way to think without the clock.
    pub(crate) hidden_in_pause: bool,
    /// The game pauses when it has long been left alone.
    pub(crate) pauses_when_left: bool,
    /// Nothing moves quickly while the game is left alone, so fewer frames need be drawn.
    pub(crate) comes_to_rest: bool,
    /// A player may think for minutes, so a kiosk waits longer.
    pub(crate) takes_thought: bool,
    /// The game can be played with the pointer alone.
    pub(crate) takes_pointer: bool,
    /// A finger's long press is a right click.
    pub(crate) has_long_press: bool,
}

impl PlayFlags {
    pub(crate) const ACTION: Self = Self {
        can_be_slowed: true,
        hidden_in_pause: true,
        pauses_when_left: true,
        comes_to_rest: false,
        takes_thought: false,
        takes_pointer: false,
        has_long_press: false,
    };
    pub(crate) const PUZZLE: Self = Self {
        can_be_slowed: false,
        hidden_in_pause: false,
        pauses_when_left: false,
        comes_to_rest: true,
        takes_thought: true,
        takes_pointer: true,
        has_long_press: false,
    };
}

/// Describes the level files that a game plays. It gets one in [`Setup::file`](super::Setup::file).
pub(crate) struct LevelFiles {
    /// Menus call the files by this title.
    pub(crate) title: &'static str,
    /// Tells a player what the files are, and where to put them.
    pub(crate) about: &'static str,
    /// The files live in this subfolder of the data folder.
    pub(crate) folder: &'static str,
    /// The files have one of these extensions, where they must be told from others.
    pub(crate) extensions: &'static [&'static str],
    /// Turns a binary file, by its name and its content, into the text that the game plays. Returns
    /// `None` for a file that is text already.
    pub(crate) import: fn(&str, &[u8]) -> Result<Option<ImportedFile>, InputError>,
    /// Reads a file ahead, so that whatever opens it next has nothing long to do.
    pub(crate) read: fn(UserFile) -> Task<Result<(), InputError>>,
    /// Reads a file ahead for a saved game, which has this version of the rules.
    pub(crate) read_for_save: fn(UserFile, u32) -> Task<()>,
    pub(crate) codes: Option<LevelCodes>,
    /// The size limit must be a whole number of megabytes.
    pub(crate) max_bytes: usize,
    /// Returns the content key of the level in a [cleared level](super::ClearedLevel)'s opening move.
    pub(crate) content_key: fn(&str) -> Option<u64>,
    pub(crate) editor: Option<EditorInfo>,
}

pub(crate) struct ImportedFile {
    pub(crate) text: String,
    /// The warning says what could not be read.
    pub(crate) warning: Option<String>,
}

/// Reads the short codes in which a level travels in a message.
#[derive(Clone, Copy)]
pub(crate) struct LevelCodes {
    /// Returns a text from where a code begins in it.
    pub(crate) find: fn(&str) -> Option<&str>,
    /// Returns the file that the code in a text stands for.
    pub(crate) read: fn(&str) -> Result<String, InputError>,
}

pub(crate) struct HelpPage {
    pub(crate) title: &'static str,
    /// Draws inside [`HELP_AREA`], on [`Color::Ink`].
    pub(crate) draw: Painter,
}

/// Serves `deal`, `solve` and `--puzzle`, for a game whose puzzles have a text form.
#[derive(Clone, Copy)]
pub(crate) struct Puzzles {
    /// Returns a seed's puzzle number `index`, which counts from 0.
    pub(crate) deal: fn(options: &Options, seed: u64, index: u64) -> String,
    pub(crate) solve: fn(options: &Options, puzzle: &str) -> Result<Solution, InputError>,
    /// True if a line of input is a puzzle by itself. Other lines are read together, up to a blank one.
    pub(crate) is_whole: fn(line: &str) -> bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Solution {
    /// The puzzle is written in its normal form.
    pub(crate) puzzle: String,
    /// This is `None` where that is not known.
    pub(crate) solvable: Option<bool>,
    /// The search has reached its limit.
    pub(crate) gave_up: bool,
    pub(crate) moves: Vec<Value>,
    /// Plain output has this answer after the puzzle.
    pub(crate) text: String,
    /// JSON output has the members of this object too.
    pub(crate) details: Value,
}

impl Solution {
    /// A `solvable` of `None` means that the search gave up. `failure` is the word for no solution.
    pub(crate) fn new(
        puzzle: String,
        solvable: Option<bool>,
        moves: Vec<Value>,
        failure: &str,
    ) -> Self {
        let (gave_up, details) = (solvable.is_none(), serde_json::json!({}));
        let mut solution = Self { puzzle, solvable, gave_up, moves, text: String::new(), details };
        let moves = solution.list_of_moves();
        solution.text = match solvable {
            Some(true) if moves.is_empty() => "already solved".to_owned(),
            Some(true) => moves,
            Some(false) if moves.is_empty() => failure.to_owned(),
            Some(false) => format!("{moves}, then {failure}"),
            None => "gave up".to_owned(),
        };
        solution
    }

    pub(crate) fn list_of_moves(&self) -> String {
        let words = self.moves.iter().map(|step| step.to_string().replace('"', ""));
        words.collect::<Vec<_>>().join(" ")
    }
}
