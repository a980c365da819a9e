//! The frame around the screens outside play: the starfield, titled panels and the credit line.

use crate::arcade::formats::Settings;
use crate::arcade::machine::Machine;
use crate::console::{
    Color, Font, Frame, GameInfo, HEIGHT, Music, Pen, Rect, Sheet, Sound, View, WIDTH, hud, sheet,
    sound, split_mix, ui,
};

static HALL: Sheet = sheet!("console/hall.png");
static TUNE: Sound = sound!("console/launcher");
pub(crate) const LAUNCHER_MUSIC: Music = Music::of(&TUNE);
pub(crate) const HOUSE_ACCENT: Color = Color::Cobalt;
const PRICE_WIDTH: i32 = Settings::LONGEST_PRICE_TEXT as i32 * Font::Small.advance();

pub(crate) fn sky(frame: &mut Frame) {
    frame.clear(Color::Black);
    frame.gradient(Rect::new(0, 130, WIDTH, 110), &[Color::Black, Color::Midnight, Color::Dusk]);
}

pub(crate) fn starfield(frame: &mut Frame, view: &View) {
    const COLORS: [Color; 6] =
        [Color::Blue, Color::Red, Color::Gold, Color::Aqua, Color::Violet, Color::Silver];
    sky(frame);
    let drift = if view.reduced_motion { 0 } else { u64::from(view.tick) };
    for star in 0..110 {
        let (bits, depth) = (split_mix(star), 1 + star % 3);
        let y = ((bits >> 16) + drift * depth / 6) % HEIGHT as u64;
        let color = COLORS[(bits >> 40) as usize % COLORS.len()];
        let twinkles = (drift / 20 + (bits >> 50)).is_multiple_of(5);
        frame.set(
            (bits % WIDTH as u64) as i32,
            y as i32,
            if twinkles || depth == 1 { color.darker() } else { color },
        );
    }
}

/// Draws the game's backdrop, or else a row of cabinets under the stars.
pub(crate) fn backdrop(frame: &mut Frame, machine: &Machine, view: &View, game: Option<&GameInfo>) {
    match game {
        Some(info) => (info.backdrop)(frame, view),
        None => {
            starfield(frame, view);
            frame.blit(HALL.whole(), 0, 0);
        }
    }
    bottom_bar(frame, machine);
}

/// Draws the black bar for the prompts, with a cabinet's credits in it.
pub(crate) fn bottom_bar(frame: &mut Frame, machine: &Machine) {
    frame.fill(hud::BOTTOM, Color::Black);
    if machine.venue.takes_coins {
        credits(frame, machine, Side::Left);
    }
}

/// One end of the bottom bar.
#[derive(Clone, Copy)]
pub(crate) enum Side {
    Left,
    Right,
}

fn write_in_bar(frame: &mut Frame, side: Side, color: Color, text: &str) {
    let (pen, x) = match side {
        Side::Left => (Pen::small(color), 4),
        Side::Right => (Pen::small(color).right(), WIDTH - 3),
    };
    pen.write(frame, x, hud::BOTTOM.y + 5, &Font::Small.fit(text, PRICE_WIDTH));
}

pub(crate) fn credits(frame: &mut Frame, machine: &Machine, side: Side) {
    write_in_bar(frame, side, Color::White, &machine.credit_line());
}

pub(crate) fn price(frame: &mut Frame, machine: &Machine, side: Side) {
    write_in_bar(frame, side, Color::Lime, &machine.price_line().unwrap_or_default());
}

pub(crate) fn card(frame: &mut Frame, view: &View, info: &GameInfo, area: Rect, rim: Color) {
    ui::panel(frame, area.inset(-3), rim);
    frame.clipped(area, |frame| frame.shifted(area.corner(), |frame| (info.card)(frame, view)));
}

/// Every other row of a table is a shade lighter, to lead the eye along it.
pub(crate) fn stripe(frame: &mut Frame, row: usize, area: Rect) {
    if row.is_multiple_of(2) {
        frame.rounded(area, Color::Charcoal);
    }
}

/// Draws a word in the bottom bar, where a player's prompts would be.
pub(crate) fn label(frame: &mut Frame, view: &View, x: i32, text: &str) {
    if view.blink() || view.reduced_motion {
        Pen::arcade(Color::Yellow).centered().outlined().write(frame, x, hud::BOTTOM.y + 5, text);
    }
}
