//! Draws the HUD of every game: scores along the top, lives and stage badges along the bottom.

use super::View;
use crate::console::gfx::{
    Color, Font, Frame, MID_X, Pen, Point, Rect, Sheet, Sprite, WIDTH, sheet,
};
use crate::console::players::Seat;

pub(crate) const TOP: Rect = Rect::new(0, 0, WIDTH, 16);
pub(crate) const BOTTOM: Rect = Rect::new(0, 224, WIDTH, 16);
/// The field lies between the top and bottom bars.
pub(crate) const FIELD: Rect = Rect::new(0, TOP.bottom(), WIDTH, BOTTOM.y - TOP.bottom());

const LABEL: Pen = Pen::arcade(Color::Red);
const DIGITS: Pen = Pen::arcade(Color::White);
const MARGIN: i32 = 4;

static BADGES: Sheet = sheet!("console/badges.png", 13, 13);
/// Each badge on the sheet has a worth and a width.
const BADGE_KINDS: [(u32, i32); 6] = [(1, 7), (5, 7), (10, 13), (20, 13), (30, 13), (50, 13)];

/// Returns where `HIGH SCORE` stands. Play does not need it, so a plate may cover it.
pub(crate) fn high_score_area(takes_turns: bool) -> Rect {
    if takes_turns { Rect::new(72, 0, 76, TOP.h) } else { Rect::new(MID_X - 44, 0, 88, TOP.h) }
}

/// Draws the black top bar with `1UP`, `HIGH SCORE` and any `2UP`. `score` is that of the player on the
/// screen, as far as it has been shown.
pub(crate) fn scores(frame: &mut Frame, view: &View, score: u64) {
    frame.fill(TOP, Color::Black);
    let is_lit = view.blink() || view.reduced_motion;
    let mut best = view.high_score.max(score);
    match view.contest {
        None if view.is_team => player_score(frame, 64, is_lit.then_some("TEAM"), score),
        None => player_score(frame, 64, is_lit.then_some("1UP"), score),
        Some(contest) => {
            for (seat, right) in Seat::BOTH.into_iter().zip([52, WIDTH - MARGIN]) {
                let is_up = contest.turn == Some(seat);
                let name =
                    if contest.is_computer(seat) { "CPU" } else { ["1UP", "2UP"][seat as usize] };
                let own = if is_up { score } else { contest.sides[seat].score };
                player_score(frame, right, (is_lit || !is_up).then_some(name), own);
                if is_up {
                    Pen::small(seat.color()).write(frame, right - 40, 0, "▶");
                }
                best = best.max(if contest.is_computer(seat) { 0 } else { own });
            }
        }
    }
    let title = match view.is_daily {
        true => "DAILY",
        false if view.takes_turns() => "HIGH",
        false => "HIGH SCORE",
    };
    let middle = high_score_area(view.takes_turns()).center().x;
    LABEL.centered().write(frame, middle, 0, title);
    DIGITS.centered().write(frame, middle, 8, &format!("{best:02}"));
}

fn player_score(frame: &mut Frame, right: i32, name: Option<&str>, score: u64) {
    if let Some(name) = name {
        LABEL.write(frame, right - 32, 0, name);
    }
    let digits = format!("{score:02}");
    DIGITS.write(frame, (right - Font::Arcade.width(&digits)).max(0), 8, &digits);
}

/// Draws in the right third of the top bar, which moves left to make room for `2UP`.
pub(crate) fn figures(frame: &mut Frame, view: &View, draw: impl FnOnce(&mut Frame)) {
    frame.shifted(Point::new(if view.takes_turns() { -58 } else { 0 }, 0), draw);
}

/// Draws a figure of at most 12 characters in the right third of the top bar.
pub(crate) fn corner(frame: &mut Frame, view: &View, label: &str, value: &str) {
    figures(frame, view, |frame| {
        LABEL.right().write(frame, WIDTH - 2 * MARGIN, 0, label);
        DIGITS.right().write(frame, WIDTH - 2 * MARGIN, 8, value);
    });
}

/// Draws the lives as icons at the bottom left, or as a number if there are more than five.
pub(crate) fn lives(frame: &mut Frame, icon: Sprite, lives: u32) {
    let y = BOTTOM.center().y - icon.height() / 2;
    let shown = if lives > 5 { 1 } else { lives as i32 };
    for place in 0..shown {
        frame.blit(icon, MARGIN + place * (icon.width() + 1), y);
    }
    if lives > 5 {
        DIGITS.write(frame, MARGIN + icon.width() + 2, BOTTOM.y + 5, &format!("×{lives}"));
    }
}

/// Draws badges that add up to `stage`, at the bottom right and at most 72 pixels wide.
pub(crate) fn badges(frame: &mut Frame, stage: u32) {
    const ROOM: i32 = 72;
    let right = WIDTH - MARGIN;
    let kinds = badge_kinds(stage);
    let width: i32 = kinds.iter().map(|&kind| BADGE_KINDS[kind].1 + 1).sum();
    if width > ROOM {
        DIGITS.right().write(frame, right, BOTTOM.y + 5, &stage.to_string());
        return;
    }
    let mut x = right - width;
    for kind in kinds {
        frame.blit(BADGES.cell(kind), x, BOTTOM.y + 2);
        x += BADGE_KINDS[kind].1 + 1;
    }
}

/// Returns the fewest badges that add up to `stage`, largest first, but stops once they are too wide.
fn badge_kinds(mut stage: u32) -> Vec<usize> {
    let next = || {
        let kind = BADGE_KINDS.iter().rposition(|&(worth, _)| worth <= stage)?;
        stage -= BADGE_KINDS[kind].0;
        Some(kind)
    };
    std::iter::from_fn(next).take(12).collect()
}

/// Draws a title such as `READY` in cyan, mid-screen, with smaller lines of `detail` below.
pub(crate) fn banner(frame: &mut Frame, title: &str, detail: &[&str]) {
    banner_clear_of(frame, Rect::default(), title, detail);
}

/// Draws a [`banner`], above or below the middle if it would cover `subject` there.
pub(crate) fn banner_clear_of(frame: &mut Frame, subject: Rect, title: &str, detail: &[&str]) {
    let widths = detail.iter().map(|line| Font::Small.width(line));
    let width = widths.fold(Font::Arcade.width(title), i32::max);
    let height = 23 + 11 * detail.len() as i32;
    let mut plate = Rect::around(FIELD.center(), width + 24, height);
    if !plate.intersection(subject).is_empty() {
        let is_low = subject.center().y > plate.center().y;
        plate.y = if is_low { subject.y - height } else { subject.bottom() };
        plate.y = plate.y.clamp(FIELD.y, BOTTOM.bottom() - height);
    }
    super::panel(frame, plate, Color::Ocean);
    Pen::arcade(Color::Cyan).centered().write(frame, MID_X, plate.y + 8, title);
    for (y, line) in (plate.y + 20..).step_by(11).zip(detail) {
        Pen::small(Color::White).centered().write(frame, MID_X, y, line);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn badges_add_up_to_the_stage() {
        let worths =
            |stage| badge_kinds(stage).iter().map(|&k| BADGE_KINDS[k].0).collect::<Vec<_>>();
        assert_eq!(worths(97), [50, 30, 10, 5, 1, 1]);
        assert_eq!(worths(24), [20, 1, 1, 1, 1]);
    }
}
