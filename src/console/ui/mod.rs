//! Provides the widgets of every screen: panels, cursors, lists, captions and prompts.

mod buttons;
mod captions;
pub(crate) mod cursor;
pub(crate) mod finale;
pub(crate) mod hud;
mod icons;
mod keyboard;
mod list;
mod menu;
mod particles;
mod prompts;
mod row;
mod view;

pub(crate) use buttons::Buttons;
pub(crate) use captions::{caption, paragraph, write};
pub(crate) use icons::Icon;
pub(crate) use keyboard::{Keyboard, TypingEnd};
pub(crate) use list::{List, ListLayout};
pub(crate) use menu::{Choice, Menu, ROW_HEIGHT, confirms, goes_back, has_large_rows, row_height};
pub(crate) use particles::*;
pub(crate) use prompts::Prompts;
pub(crate) use row::Row;
pub(crate) use view::*;

use crate::console::gfx::{Color, Font, Frame, Pen, Point, Rect, SCREEN, Sheet, Timer, sheet};

/// The cells are a left click, a right click, a cross and a finger.
static MARKS: Sheet = sheet!("console/marks.png", 11, 11);
const CROSS: usize = 2;
const FINGER: usize = 3;

/// Draws a dark plate with a rim of `accent`. Any light colour is legible on it.
pub(crate) fn panel(frame: &mut Frame, area: Rect, accent: Color) {
    frame.rounded(area.inset(-1), Color::Black);
    frame.rounded(area, accent.darker());
    frame.rounded(Rect { h: area.h - 1, ..area }, accent);
    frame.fill(Rect::new(area.x + 2, area.y, area.w - 4, 1), accent.lighter());
    frame.rounded(area.inset(2), Color::Ink);
}

/// Draws a panel whose first 20 rows are a riveted plate with its title.
pub(crate) fn titled_panel(frame: &mut Frame, area: Rect, accent: Color, title: &str) {
    frame.recolor(area.moved(3, 4), Color::dimmed);
    panel(frame, area, accent);
    let plate = Rect::new(area.x + 2, area.y + 2, area.w - 4, 16);
    let shade = accent.darker().darker();
    frame.fill(plate, shade);
    frame.gradient(Rect { h: 3, ..plate }, &[accent.darker(), shade]);
    frame.fill(Rect { y: plate.bottom() - 1, h: 1, ..plate }, accent.darker());
    frame.fill(Rect { y: plate.bottom(), h: 1, ..plate }, Color::Black);
    for x in [plate.x + 2, plate.right() - 4] {
        frame.fill(Rect::new(x, plate.y + 7, 2, 3), Color::Black);
        frame.fill(Rect::new(x, plate.y + 7, 2, 2), accent.lighter());
    }
    let title = Font::Arcade.fit(title, plate.w - 10);
    Pen::arcade(Color::White).centered().outlined().write(
        frame,
        area.center().x,
        area.y + 6,
        &title,
    );
}

/// Most waits are over in fewer ticks, before anything need be shown.
pub(crate) const QUIET_TICKS: u32 = 10;

/// Says what is being waited for, once `ticks` show that it takes long enough to be noticed.
pub(crate) fn please_wait(frame: &mut Frame, ticks: u32, accent: Color, title: &str) {
    if ticks < QUIET_TICKS {
        return;
    }
    let plate = Rect::around(SCREEN.center(), 176, 36);
    titled_panel(frame, plate, accent, title);
    for dot in 0..3 {
        let color = if ticks / 10 % 3 == dot as u32 { Color::Yellow } else { Color::Slate };
        frame.fill(Rect::new(plate.center().x - 14 + 12 * dot, plate.y + 24, 4, 4), color);
    }
}

/// Draws lamps that chase each other round `area`.
pub(crate) fn marquee(frame: &mut Frame, view: &View, area: Rect, color: Color) {
    const PITCH: i32 = 10;
    let (right, bottom) = (area.right() - 1, area.bottom() - 1);
    let corners = [(area.x, area.y), (right, area.y), (right, bottom), (area.x, bottom)];
    let corners = corners.map(|(x, y)| Point::new(x, y));
    let lamps = (0..4).flat_map(|side| {
        let count = [area.w, area.h][side % 2] / PITCH;
        (0..count)
            .map(move |it| corners[side].lerp(corners[(side + 1) % 4], it as f32 / count as f32))
    });
    let beat = if view.reduced_motion { 0 } else { view.cycle(3, 10) };
    for (place, at) in (0..).zip(lamps) {
        let is_lit = place % 3 == beat;
        frame.disc(at, 3, Color::Black);
        frame.disc(at, 2, if is_lit { color } else { color.darker().darker() });
        frame.set(at.x - 1, at.y - 1, if is_lit { Color::White } else { color.darker() });
    }
}

/// Draws four corners round `area`: the cursor of every puzzle.
pub(crate) fn brackets(frame: &mut Frame, area: Rect, color: Color) {
    const ARM: i32 = 7;
    for (grow, color) in [(1, Color::Black), (0, color)] {
        for (right, low) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            for (w, h) in [(ARM, 2), (2, ARM)] {
                let arm =
                    Rect::new(area.x + right * (area.w - w), area.y + low * (area.h - h), w, h);
                frame.fill(arm.inset(-grow), color);
            }
        }
    }
}

/// Draws a [`caption`] around `center`, on a plate that fits it.
pub(crate) fn message(frame: &mut Frame, view: &View, center: Point, accent: Color, text: &str) {
    let widest =
        text.lines().map(|line| captions::width(view, Font::Small, line)).max().unwrap_or(0);
    let plate = Rect::around(center, widest + 14, 7 + 10 * text.lines().count() as i32);
    panel(frame, plate, accent);
    caption(frame, view, Point::new(center.x, plate.y + 5), text);
}

/// Draws the bar behind the chosen row of a list.
pub(crate) fn highlight(frame: &mut Frame, area: Rect) {
    frame.rounded(area, Color::Blue);
    frame.rounded(area.inset(1), Color::Navy);
}

/// Draws what lies behind a list's row, and returns the line of `height` pixels in its middle. A
/// row that is large enough for a finger has a rim, so that it looks like a button.
pub(crate) fn row_face(frame: &mut Frame, area: Rect, height: i32, is_chosen: bool) -> Rect {
    let face = if area.h > height { area.inset(1) } else { area };
    if is_chosen {
        highlight(frame, face);
    } else if area.h > height {
        frame.rounded(face, Color::Slate);
        frame.rounded(face.inset(1), Color::Ink);
    }
    Rect { y: area.y + (area.h - height) / 2, h: height, ..area }
}

/// Draws the face of something to click.
pub(crate) fn button(frame: &mut Frame, area: Rect) {
    frame.mark_target(area);
    frame.rounded(area, Color::Sky);
    frame.rounded(area.inset(1), Color::Navy);
}

/// Draws one of a row of buttons, which is lit while it is on.
pub(crate) fn toggle(frame: &mut Frame, area: Rect, is_on: bool) {
    frame.mark_target(area);
    if is_on { button(frame, area) } else { frame.rounded(area, Color::Charcoal) }
}

pub(crate) fn labelled_toggle(frame: &mut Frame, area: Rect, is_on: bool, label: &str) {
    toggle(frame, area, is_on);
    let middle = area.center();
    Pen::small(Color::White).centered().write(frame, middle.x + 1, middle.y - 3, label);
}

/// Draws a cross while a refusal's timer runs, for players with no motion or sound.
pub(crate) fn refusal(frame: &mut Frame, center: Point, timer: Timer) {
    if timer.running() {
        frame.blit_centered(MARKS.cell(CROSS), center);
    }
}
