//! A cabinet's control panel, on which any switch can be lit.

use crate::console::{Action, Color, Frame, Pen, Point, Sheet, sheet};

static DECK: Sheet = sheet!("console/deck.png");
/// Four arrows, four buttons, a small button and the stick's ball; below them the same, lit.
static PARTS: Sheet = sheet!("console/deck-parts.png", 28, 28);

const STICK: Point = Point::new(52, 48);
const BIG_BUTTONS: [(Action, Point); 4] = [
    (Action::A, Point::new(134, 72)),
    (Action::B, Point::new(167, 65)),
    (Action::X, Point::new(200, 65)),
    (Action::Y, Point::new(233, 72)),
];
const SMALL_BUTTONS: [(Action, i32); 4] =
    [(Action::Coin, 142), (Action::Start, 170), (Action::Escape, 198), (Action::Service, 226)];

/// It is 272 by 104 pixels, centred below `top`.
pub(super) fn draw(frame: &mut Frame, top: Point, is_lit: impl Fn(Action) -> bool) {
    let part = |column, action| PARTS.at(column, is_lit(action).into());
    frame.shifted(top - Point::new(DECK.whole().width() / 2, 0), |frame| {
        frame.blit(DECK.whole(), 0, 0);
        let mut ball = STICK;
        for (column, action) in (0..).zip(Action::DIRECTIONS) {
            frame.blit_centered(part(column, action), STICK + action.step() * 25);
            ball = ball + action.step() * if is_lit(action) { 6 } else { 0 };
        }
        frame.blit_centered(PARTS.at(9, 0), ball);
        for (column, (action, at)) in (4..).zip(BIG_BUTTONS) {
            frame.blit_centered(part(column, action), at);
            let y = at.y - if is_lit(action) { 3 } else { 5 };
            Pen::arcade(Color::Black).centered().write(frame, at.x, y, action.name());
        }
        for ((action, x), label_y) in SMALL_BUTTONS.into_iter().zip([34, 5].into_iter().cycle()) {
            frame.blit_centered(part(8, action), Point::new(x, 22));
            Pen::small(Color::White).centered().write(frame, x, label_y, action.name());
        }
    });
}
