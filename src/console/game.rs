//! What a game is to the console.
//!
//! ```text
//! Input -> Game::control -> Move -> Game::perform -> Rules::apply
//!                             \-> the record
//! ```
//!
//! [`Rules`] are pure and change only by moves, so a list of moves is a whole game. [`Game`] adds
//! the cursor, animation and sound. Watching a record is the same loop with the record in the
//! place of `deal` and `control`.

use std::fmt::Display;
use std::str::FromStr;
use std::sync::Arc;

use serde_json::Value;

use super::{
    Action, Contest, Cues, Engine, Frame, GameInfo, Hand, Icon, Input, InputError, Legend,
    Milestone, Music, Options, Prompts, Rect, Seat, View, scatter,
};

/// A game's state as plain data, which must come out the same on every machine.
pub(crate) trait Rules: Sized {
    /// Rises when rules, scoring or deals change. Records of every lower version must still pass.
    const VERSION: u32;

    /// One line of a record. It carries all that the rules need (the deal, the time taken, a
    /// hint's answer), so that playing a record runs no dealer and no solver.
    type Move: Display + FromStr<Err = InputError>;

    /// The state before anything is dealt.
    fn new(version: u32, options: &Options) -> Self;

    /// Refuses an illegal move, and then changes nothing. Moves come from files too.
    fn apply(&mut self, step: &Self::Move) -> Result<(), InputError>;

    /// Whether this move, made now, is a player's doing. The game makes the others by itself: deals,
    /// time passing, a piece that falls unsteered, the computer's moves in a duel.
    fn is_choice(&self, step: &Self::Move) -> bool;

    /// Whether this move may follow a lost game, which it takes up again as practice.
    fn reopens(_: &Self::Move) -> bool {
        false
    }

    fn standing(&self) -> Standing;

    /// The lives, rounds or puzzles that are over. When two take turns, each passes the turn on.
    fn turns(&self) -> u32 {
        self.standing().level
    }

    /// For rules under which two play head to head.
    fn contest(&self) -> Option<Contest> {
        None
    }

    /// The level that the last move has cleared, if it has.
    fn milestone(&self) -> Option<Milestone> {
        None
    }

    /// The `state` object of `run --json`.
    fn state(&self) -> Value;

    /// The same for one side of a [`Rules::contest`].
    fn state_of(&self, _: Seat) -> Value {
        self.state()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Standing {
    pub(crate) score: u64,
    /// Counts from 1.
    pub(crate) level: u32,
    pub(crate) ending: Option<Ending>,
    /// The player took help that keeps the game out of the high scores.
    pub(crate) practice: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    Lost,
}

/// A way to go on after a game is lost.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum SecondChance {
    /// To just before the loss.
    Rewind,
    /// With fresh lives, for a cabinet's coin.
    Continue,
}

pub(crate) type MoveOf<G> = <<G as Game>::Rules as Rules>::Move;

/// A game being played. Each tick runs `deal`, then `control`, each followed by `perform` if it
/// gave a move, and then `animate`. Once the game is over, only `animate` runs.
pub(crate) trait Game: Sized + 'static {
    type Rules: Rules;
    /// What the game adds to the pause menu.
    type Command: Copy;

    const INFO: &'static GameInfo;

    /// A mode that has rules of its own can be another type of game.
    fn engine(_: &Options) -> Engine {
        Engine::of::<Self>()
    }

    /// Begins with new `rules`, or resumes with rules that a record has brought up to date and
    /// the [`Game::bookmark`] of that moment. Fails if the setup's puzzle or file is wrong.
    fn start(setup: &Setup, rules: Self::Rules, bookmark: &str) -> Result<Self, InputError>;

    fn rules(&self) -> &Self::Rules;

    /// A move that the machine owes now: a puzzle, a piece, a solver's answer. It is asked once
    /// before the first tick, which should bring the first deal, and then in every tick.
    fn deal(&mut self) -> Option<MoveOf<Self>> {
        None
    }

    /// Refuses a move that deals something other than what `setup` would deal to these rules. It
    /// asks the dealer that [`Game::deal`] asks, and may take as long as that needs.
    fn check_deal(_: &Setup, _: &Self::Rules, _: &MoveOf<Self>) -> Result<(), InputError> {
        Ok(())
    }

    /// Steers the cursor, runs the clocks, and gives the move that comes of it, if any. Head to head it
    /// runs for each seat.
    fn control(&mut self, input: &Input, cues: &mut Cues) -> Option<MoveOf<Self>>;

    /// Applies a move to the rules at once, and starts showing it. In a replay it may come
    /// while the last one is still being shown.
    fn perform(&mut self, step: &MoveOf<Self>, cues: &mut Cues) -> Result<(), InputError>;

    /// Whether the move just performed may wait a second or two to be stored. Any other is stored at
    /// once, so that pulling the plug takes nothing back.
    fn is_routine(&self, _: &MoveOf<Self>) -> bool {
        false
    }

    /// Moves the picture on by a tick.
    fn animate(&mut self, cues: &mut Cues);

    /// In a replay, lets the cursor travel to the move that is due in so many ticks. It may be illegal.
    fn approach(&mut self, _next: &MoveOf<Self>, _ticks: u32, _: &mut Cues) {}

    /// Whether a press would have to wait. The end of a game is announced once this is false.
    fn busy(&self) -> bool;

    /// Whether the screen can go to the other player, now that [`Rules::turns`] has risen.
    fn has_shown_turn(&self) -> bool {
        !self.busy()
    }

    /// The player is about to see the game again, after something else has filled the screen.
    fn get_ready(&mut self) {}

    /// Lets the demo player think, in each tick in which its hand is not resting.
    fn demo(&mut self, hand: &mut Hand);

    /// Draws the whole screen, HUD included.
    fn draw(&self, frame: &mut Frame, view: &View);

    /// The same when two take turns, for a game that shows more of the other's than its score.
    fn draw_beside(&self, _other: &Self, frame: &mut Frame, view: &View) {
        self.draw(frame, view);
    }

    /// It has been won, and draws an ending of its own in place of [`GameInfo::finale`].
    fn shows_finale(&self) -> bool {
        false
    }

    /// What the banner at the game's end must not cover.
    fn final_scene(&self) -> Rect {
        Rect::default()
    }

    /// What the buttons do now. The console draws them, and turns a click on one into its action.
    fn prompts(&self) -> Prompts;

    fn commands(&self) -> Vec<MenuItem<Self::Command>> {
        Vec::new()
    }

    /// Carries out an enabled entry of the pause menu, which can open at any moment.
    fn command(&mut self, _: Self::Command, _: &mut Cues) -> Option<MoveOf<Self>> {
        None
    }

    /// The move that gives a lost game this chance, if it has one. See [`Rules::reopens`].
    fn second_chance(&self, _: SecondChance) -> Option<MoveOf<Self>> {
        None
    }

    /// Up to five figures for the results page, such as `("DIAMONDS", "15")`, besides the score.
    fn results(&self) -> Vec<(&'static str, String)>;

    /// The same for one side of a [`Rules::contest`].
    fn results_of(&self, _: Seat) -> Vec<(&'static str, String)> {
        self.results()
    }

    /// Of the level being played; see [`Levels::legend`](super::Levels::legend).
    fn legend(&self) -> Legend {
        Legend::new()
    }

    /// One line with the clocks and cursor that no move has recorded yet.
    fn bookmark(&self) -> String {
        String::new()
    }

    /// The value that the player has given a seat's [`Role::Habit`](super::Role::Habit) option.
    fn habit(&self, _: Seat) -> Option<&'static str> {
        None
    }

    /// The console fills in the stage.
    fn music(&self) -> Music {
        Music::of(&Self::INFO.music.play)
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct MenuItem<C> {
    pub(crate) icon: Icon,
    /// At most 16 characters.
    pub(crate) label: &'static str,
    pub(crate) enabled: bool,
    pub(crate) command: C,
    /// It makes the game practice, and this button is a shortcut to it. In a ranked game the
    /// console takes that press, and asks first.
    pub(crate) unranking_shortcut: Option<Action>,
}

impl<C> MenuItem<C> {
    pub(crate) const fn new(icon: Icon, label: &'static str, enabled: bool, command: C) -> Self {
        Self { icon, label, enabled, command, unranking_shortcut: None }
    }
}

/// Who has the controls.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Player {
    Person,
    /// Nothing should wait for a person's choice.
    Demo,
    /// The game will be asked to deal nothing.
    Record,
}

/// What a game is started with.
#[derive(Debug, Clone)]
pub(crate) struct Setup {
    pub(crate) options: Options,
    pub(crate) seed: u64,
    /// For the second of two who take turns, the first's seed. What that deals has been watched, so
    /// a puzzle should be as hard and yet another; see [`twin`](super::twin).
    pub(crate) rivals_seed: Option<u64>,
    /// The first puzzle, as typed. A game that resumes past its first deal starts without it.
    pub(crate) puzzle: Option<String>,
    /// The bytes of a user's file of levels. A replay comes without it.
    pub(crate) file: Option<Arc<[u8]>>,
    pub(crate) player: Player,
}

impl Setup {
    pub(crate) fn new(options: Options, seed: u64) -> Self {
        Self { options, seed, rivals_seed: None, puzzle: None, file: None, player: Player::Person }
    }

    /// Whose game it is, when two take turns.
    pub(crate) fn seat(&self) -> Seat {
        if self.rivals_seed.is_some() { Seat::Two } else { Seat::One }
    }

    pub(super) fn for_seat(&self, seat: Seat) -> Self {
        match seat {
            Seat::One => self.clone(),
            Seat::Two => Self {
                seed: scatter(!self.seed),
                rivals_seed: Some(self.seed),
                puzzle: None,
                ..self.clone()
            },
        }
    }

    /// The typed puzzle, read as the game's own type.
    pub(crate) fn typed<P: FromStr>(&self) -> Result<Option<P>, P::Err> {
        self.puzzle.as_deref().map(str::parse).transpose()
    }
}
