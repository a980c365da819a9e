//! The core of a game in play: [`Rules`] with a cursor, a picture and sound around them.
//!
//! ```text
//! Input -> Game::control -> Move -> Rules::apply -> Events -> Game::show
//!                             \-> the record
//! ```
//!
//! Watching a record is the same loop, with the record in the place of the player and the dealer.

use super::{Rules, Setup};
use crate::console::audio::Cues;
use crate::console::base::InputError;
use crate::console::gfx::Frame;
use crate::console::players::{BotInput, Input};
use crate::console::ui::{Prompts, View};

pub(crate) type MoveOf<G> = <<G as Game>::Rules as Rules>::Move;
pub(crate) type EventsOf<G> = <<G as Game>::Rules as Rules>::Events;

/// Each tick polls the dealer, then runs `control`, and then `animate`. Once the game is over, only
/// `animate` runs.
pub(crate) trait Game: Sized + 'static {
    type Rules: Rules;

    /// Begins with new `rules`, or resumes with rules that a record has brought up to date and
    /// the [`Game::bookmark`] of that moment. Fails if the setup's puzzle or file is wrong.
    fn start(setup: &Setup, rules: Self::Rules, bookmark: &str) -> Result<Self, InputError>;
    fn rules(&self) -> &Self::Rules;
    /// Only the driver calls this, to apply a move.
    fn rules_mut(&mut self) -> &mut Self::Rules;
    /// Steers the cursor, runs the clocks, and returns the move that comes of it. In a duel or for a
    /// team it runs once for each seat.
    fn control(&mut self, input: &Input, cues: &mut Cues) -> Option<MoveOf<Self>>;
    /// Starts the animation and the sound of a move that the rules have taken. In a replay, a move
    /// may come while the last one is still being shown.
    fn show(&mut self, events: EventsOf<Self>, cues: &mut Cues);
    /// Moves the picture on by a tick.
    fn animate(&mut self, cues: &mut Cues);
    /// True while a press would have to wait. The end of a game is announced once this is false.
    fn busy(&self) -> bool;
    /// Lets the demo player think, in each tick in which it is not resting.
    fn demo(&mut self, bot: &mut BotInput);
    /// Draws the whole screen, HUD included.
    fn draw(&self, frame: &mut Frame, view: &View);
    /// Says what the buttons do now. The console draws them, and turns a click on one into its action.
    fn prompts(&self) -> Prompts;
    /// Returns up to five figures for the results page besides the score, such as `("DIAMONDS", "15")`.
    fn results(&self) -> Vec<(&'static str, String)>;
    /// Returns one line with the clocks and the cursor that no move has recorded yet.
    fn bookmark(&self) -> String {
        String::new()
    }
}
