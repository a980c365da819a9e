//! What only some games have. Every method has a default, so a game without it writes an empty `impl`.

use super::{Awards, Game, Legend, MoveOf, Prize, Setup};
use crate::console::audio::{Cues, Music};
use crate::console::base::InputError;
use crate::console::gfx::{Frame, Rect};
use crate::console::players::{Action, Seat, Shortcut};
use crate::console::ui::{Icon, View};

/// All that the console needs to run a game.
pub(crate) trait Playable: Deals + Commands + TwoPlayers + Staging + Awards {}

impl<G: Deals + Commands + TwoPlayers + Staging + Awards> Playable for G {}

/// This trait is for a game in which the machine makes moves too: a puzzle, a piece, a solver's answer.
pub(crate) trait Deals: Game {
    /// Returns the move that the machine owes now. The driver polls once before the first tick, which
    /// should bring the first deal, and then in every tick.
    fn poll_deal(&mut self) -> Option<MoveOf<Self>> {
        None
    }

    /// Refuses a move that deals something other than what `setup` would deal to these rules. It
    /// asks the same dealer as [`Deals::poll_deal`], and may take as long as that needs.
    fn check_deal(_: &Setup, _: &Self::Rules, _: &MoveOf<Self>) -> Result<(), InputError> {
        Ok(())
    }
}

/// This trait is for a game that adds to the pause menu, or that can go on after a loss.
pub(crate) trait Commands: Game {
    type Command: Copy;

    fn commands(&self) -> Vec<MenuItem<Self::Command>> {
        Vec::new()
    }

    /// Carries out an enabled entry of the pause menu, which can open at any moment.
    fn command(&mut self, _: Self::Command, _: &mut Cues) -> Option<MoveOf<Self>> {
        None
    }

    /// True while the game takes a pasted puzzle.
    fn takes_paste(&self) -> bool {
        false
    }

    /// Returns the move that enters a pasted puzzle.
    fn paste(&mut self, _text: &str, _: &mut Cues) -> Result<Option<MoveOf<Self>>, InputError> {
        Ok(None)
    }

    /// True while the digit keys type, and are no buttons.
    fn takes_digits(&self) -> bool {
        false
    }

    /// Explains the things in the level being played; see [`Levels::legend`](super::Levels::legend).
    fn legend(&self) -> Legend {
        Legend::new()
    }

    /// Returns the move that gives a lost game this chance. See [`Rules::reopens`](super::Rules::reopens).
    fn second_chance(&self, _: SecondChance) -> Option<MoveOf<Self>> {
        None
    }
}

/// This trait is for a game that does more for two players than to take turns.
pub(crate) trait TwoPlayers: Game {
    /// True once the screen can go to the other player, after [`Rules::turns`](super::Rules::turns) has risen.
    fn has_shown_turn(&self) -> bool {
        !self.busy()
    }

    /// Draws a turn, for a game that shows more of the other player's game than its score.
    fn draw_beside(&self, _other: &Self, frame: &mut Frame, view: &View) {
        self.draw(frame, view);
    }

    /// Returns [`Game::results`] for one side of a duel.
    fn results_of(&self, _: Seat) -> Vec<(&'static str, String)> {
        self.results()
    }

    /// Returns a seat's habits as they now stand in play.
    fn habits(&self, _: Seat) -> Habits {
        Habits::new()
    }
}

/// Lists the key and the value of options of the kind [`OptionKind::Habit`](super::OptionKind::Habit).
pub(crate) type Habits = Vec<(&'static str, &'static str)>;

/// This trait is for a game that takes part in what the console shows around it: replays, endings and music.
pub(crate) trait Staging: Game {
    /// In a replay, lets the cursor travel to the move that is due in so many ticks. That move may be illegal.
    fn approach(&mut self, _next: &MoveOf<Self>, _ticks: u32, _: &mut Cues) {}

    /// The player is about to see the game again, after something else has filled the screen.
    fn get_ready(&mut self) {}

    /// True if a won game draws an ending of its own in place of [`GameInfo::finale`](super::GameInfo::finale).
    fn shows_finale(&self) -> bool {
        false
    }

    /// Returns the area that the banner at the game's end must not cover.
    fn final_scene(&self) -> Rect {
        Rect::default()
    }

    /// Returns this game's prizes, won or not, for results that have [pictures](super::PictureMenus).
    fn prizes(&self) -> Vec<Prize> {
        Vec::new()
    }

    /// Changes the game's `usual` tune to suit the moment.
    fn music(&self, usual: Music) -> Music {
        usual
    }
}

/// A way to go on after a game is lost.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum SecondChance {
    /// A rewind goes back to just before the loss.
    Rewind,
    /// A continue gives fresh lives, for a cabinet's coin.
    Continue,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct MenuItem<C> {
    pub(crate) icon: Icon,
    /// A label has at most 16 characters.
    pub(crate) label: &'static str,
    pub(crate) enabled: bool,
    pub(crate) command: C,
    /// It makes the game practice, and this button is a shortcut to it. In a ranked game the
    /// console takes that press, and asks first.
    pub(crate) unranking_shortcut: Option<Action>,
    /// The keyboard's undo or redo carries out this entry.
    pub(crate) shortcut: Option<Shortcut>,
}

impl<C> MenuItem<C> {
    pub(crate) const fn new(icon: Icon, label: &'static str, enabled: bool, command: C) -> Self {
        Self { icon, label, enabled, command, unranking_shortcut: None, shortcut: None }
    }

    pub(crate) fn on(self, shortcut: Shortcut) -> Self {
        Self { shortcut: Some(shortcut), ..self }
    }
}
