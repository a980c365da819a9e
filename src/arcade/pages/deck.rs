//! A cabinet's control panel, on which any switch can be lit.

use crate::arcade::machine::Machine;
use crate::console::{Action, Color, Frame, Pen, Point, Sheet, sheet};

static DECK: Sheet = sheet!("console/deck.png");
/// The sheet has four arrows, four buttons, a small button and the stick's ball; below them are the same, lit.
static PARTS: Sheet = sheet!("console/deck-parts.png", 28, 28);

const STICK: Point = Point::new(52, 48);
const BIG_BUTTONS: [(Action, Point); 4] = [
    (Action::A, Point::new(134, 72)),
    (Action::B, Point::new(167, 65)),
    (Action::X, Point::new(200, 65)),
    (Action::Y, Point::new(233, 72)),
];
const SMALL_BUTTONS: [(Action, i32); 2] = [(Action::Start, 162), (Action::Escape, 208)];
/// The coin door's switches stand in a row below the panel.
const DOOR_SWITCHES: [(Action, &str); 4] = [
    (Action::Coin, "COIN 1"),
    (Action::Coin2, "COIN 2"),
    (Action::Credit, "CREDIT"),
    (Action::Service, "SERVICE"),
];
/// The columns of [`PARTS`].
const FIRST_BUTTON: i32 = 4;
const SMALL_BUTTON: i32 = 8;
const BALL: i32 = 9;

/// Draws the panel, 272 by 124 pixels, centred below `top`.
pub(crate) fn draw(
    frame: &mut Frame,
    top: Point,
    machine: &Machine,
    is_lit: impl Fn(Action) -> bool,
) {
    let part = |column, action| PARTS.at(column, is_lit(action).into());
    frame.shifted(top - Point::new(DECK.whole().width() / 2, 0), |frame| {
        frame.blit(DECK.whole(), 0, 0);
        let mut ball = STICK;
        for (column, action) in (0..).zip(Action::DIRECTIONS) {
            frame.blit_centered(part(column, action), STICK + action.step() * 25);
            ball = ball + action.step() * if is_lit(action) { 6 } else { 0 };
        }
        frame.blit_centered(PARTS.at(BALL, 0), ball);
        for (column, (action, at)) in (FIRST_BUTTON..).zip(BIG_BUTTONS) {
            frame.blit_centered(part(column, action), at);
            let y = at.y - if is_lit(action) { 3 } else { 5 };
            Pen::arcade(Color::Black).centered().write(frame, at.x, y, action.name());
        }
        for (action, x) in SMALL_BUTTONS {
            frame.blit_centered(part(SMALL_BUTTON, action), Point::new(x, 26));
            Pen::small(Color::White).centered().write(frame, x, 8, action.name());
        }
        let switches = DOOR_SWITCHES.into_iter().filter(|&(it, _)| machine.devices.has(it));
        for ((action, label), x) in switches.zip((12..).step_by(67)) {
            frame.blit_centered(part(SMALL_BUTTON, action), Point::new(x, 115));
            Pen::small(Color::White).write(frame, x + 12, 112, label);
        }
    });
}
