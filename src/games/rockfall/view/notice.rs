//! The plate that says why an attempt has failed, and how to go on.

use crate::console::{Color, Frame, MID_X, Pen, Point, Rect, View, hud, ui};
use crate::games::rockfall::rules::DeadEnd;

/// The middle of the plate keeps this far from the edge, where what is carried is shown.
const MARGIN: i32 = 45;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Failure {
    Died,
    OutOfTime,
    DeadEnd(DeadEnd),
}

/// What `A` does about a failure.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Remedy {
    Retry,
    SpendLife,
    EndGame,
    /// The next life comes by itself, and the press only brings it sooner.
    Hurry,
}

impl Remedy {
    pub(crate) fn label(self) -> &'static str {
        if self == Self::EndGame { "GIVE UP" } else { "RETRY" }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Notice {
    pub(crate) failure: Failure,
    pub(crate) remedy: Remedy,
    pub(crate) can_skip: bool,
}

impl Notice {
    /// Draws the plate in the half of the field that the digger is not in.
    pub(super) fn draw(self, frame: &mut Frame, view: &View, digger: Point) {
        let title = match self.failure {
            Failure::Died => "OUCH!",
            Failure::OutOfTime => "OUT OF TIME",
            Failure::DeadEnd(DeadEnd::NoExit) => "THERE IS NO EXIT",
            Failure::DeadEnd(DeadEnd::WalledIn) => "NO WAY OUT",
            Failure::DeadEnd(DeadEnd::TooFewDiamonds) => "TOO FEW DIAMONDS LEFT",
        };
        let offer = match self.remedy {
            Remedy::Retry if self.can_skip => "{a} Try again   {b} Skip cave",
            Remedy::Retry | Remedy::Hurry => "{a} Try again",
            Remedy::SpendLife => "{a} Try again, for a life",
            Remedy::EndGame => "{a} Give up the last life",
        };
        let is_low = digger.y + 8 > hud::FIELD.center().y;
        let y = if is_low { hud::FIELD.y + MARGIN } else { hud::FIELD.bottom() - MARGIN };
        let plate = Rect::around(Point::new(MID_X, y), 208, 38);
        ui::panel(frame, plate, Color::Rust);
        Pen::arcade(Color::Yellow).centered().write(frame, MID_X, plate.y + 8, title);
        ui::caption(frame, view, Point::new(MID_X, plate.y + 23), offer);
    }
}
