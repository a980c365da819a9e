//! The play screen.

use super::board::{LINES, SIDE, SPIKE, TILES, Tile, tiles_of};
use super::hint::Hint;
use super::logic::ONLY_SPIKE;
use super::play::Bananas;
use super::rules::{MARKED, Outcome, Round};
use super::tiles::{self, JUNGLE, NOTE_KEYS, PITCH};
use crate::console::{Color, Device, Font, Frame, MID_X, Pen, Point, Rect, Rules, View, hud, ui};

pub(super) const BOARD: Rect = Rect::new(71, 17, PITCH * SIDE as i32, PITCH * SIDE as i32);
const MESSAGE: Point = Point::new(MID_X, 210);
const GOAL: &str = "Flip every 2 and 3, but never Spike.\nEach line counts its bananas and Spikes.";
/// The tiles of a finished round turn over one diagonal after another.
pub(super) const REVEAL_START: u32 = 40;
pub(super) const FLIP_TICKS: u32 = 12;

pub(super) fn area(tile: Tile) -> Rect {
    let at = BOARD.corner() + tile.cell() * PITCH;
    Rect::new(at.x, at.y, PITCH - 1, PITCH - 1)
}

pub(super) fn tile_at(point: Point) -> Option<Tile> {
    let inside = point - BOARD.corner();
    BOARD.contains(point).then(|| Tile::at(Point::new(inside.x / PITCH, inside.y / PITCH)))
}

pub(super) fn draw(game: &Bananas, frame: &mut Frame, view: &View) {
    frame.blit(JUNGLE.whole(), 0, 0);
    tiles::cast(frame, view, game.mood(), Point::new(3, 128), Point::new(254, 128));
    frame.fill(hud::BOTTOM, Color::Black);
    hud::scores(frame, view, game.rules.standing().score);
    hud::lives(frame, tiles::life_icon(), game.rules.lives);
    hud::badges(frame, game.rules.daily_levels.map_or(game.rules.level, |_| game.rules.dealt));
    let Some(round) = &game.rules.round else { return };
    hud::corner(frame, view, "POT", &round.pot().to_string());

    frame.rounded(Rect { w: 6 * PITCH - 1, h: 6 * PITCH - 1, ..BOARD }.inset(-1), Color::Black);
    for line in 0..LINES {
        let cell = if line < SIDE {
            Point::new(SIDE as i32, line as i32)
        } else {
            Point::new((line - SIDE) as i32, SIDE as i32)
        };
        tiles::clue(
            frame,
            BOARD.corner() + cell * PITCH,
            round.sight.clues[line],
            round.sight.is_finished(line),
        );
    }
    (0..TILES).for_each(|tile| draw_tile(game, round, Tile(tile), frame, view));
    bunches_left(round, frame);
    game.particles.draw(frame, view);
    match (round.outcome, &game.shown_hint) {
        (Some(outcome), _) => draw_outcome(game, outcome, frame, view),
        (None, Some(shown)) => {
            if let Hint::Line(_, line) = shown.hint {
                let first = area(Tile(tiles_of(line)[0]));
                let lit = if line < SIDE {
                    Rect { w: 6 * PITCH - 1, ..first }
                } else {
                    Rect { h: 6 * PITCH - 1, ..first }
                };
                [lit, lit.inset(-1)].into_iter().for_each(|edge| frame.outline(edge, Color::Cyan));
            }
            ui::message(frame, view, MESSAGE, Color::Aqua, &shown.reason);
        }
        (None, None) if noting_by_click(game, view) => {
            ui::message(frame, view, MESSAGE, Color::Aqua, "Click a digit on any tile to note it")
        }
        (None, None) if game.hint_wanted => {
            ui::message(frame, view, MESSAGE, Color::Aqua, "Thinking...")
        }
        (None, None) if game.rules.dealt == 1 && game.rules.bananas == 0 => {
            ui::message(frame, view, MESSAGE, Color::Fern, GOAL)
        }
        (None, None) if game.arrival.running() => {
            ui::message(frame, view, MESSAGE, Color::Fern, &arrival(&game.rules))
        }
        (None, None) => {}
    }
    if round.outcome.is_none() {
        ui::brackets(
            frame,
            area(game.cursor).inset(-2),
            if game.noting() { Color::Cyan } else { Color::White },
        );
        ui::refusal(frame, area(game.cursor).center(), game.refusal);
        if noting_by_click(game, view) {
            memo_keys(
                frame,
                round.memos[game.cursor.0],
                area(game.cursor).center(),
                10,
                Font::Small,
            );
        } else if game.noting() {
            memo_pad(frame, round.memos[game.cursor.0]);
        }
    }
}

fn draw_tile(game: &Bananas, round: &Round, tile: Tile, frame: &mut Frame, view: &View) {
    let (mut at, value) = (area(tile).corner(), round.board.0[tile.0]);
    if tile == game.cursor {
        at.x += game.refusal.shake(view);
    }
    if round.sight.flipped[tile.0].is_some() {
        return tiles::flipping(frame, at, value, game.flips[tile.0].progress());
    }
    let delay = REVEAL_START + 3 * (tile.cell().x + tile.cell().y) as u32;
    if let Some(ticks) =
        game.aftermath.elapsed().checked_sub(delay).filter(|_| round.outcome.is_some())
    {
        tiles::flipping(frame, at, value, (ticks as f32 / FLIP_TICKS as f32).min(1.0));
        // What the player did not flip is dimmed, but for a Spike, which is worth seeing.
        if ticks >= FLIP_TICKS && value != SPIKE {
            frame.recolor(area(tile), Color::darker);
        }
        return;
    }

    let pen = Pen::small(Color::White).centered().outlined();
    let middle = at + Point::new(15, 11);
    match game.shown_hint.as_ref().map(|shown| (shown.hint, shown)) {
        Some((Hint::Odds(percents), _)) => {
            tiles::covered(frame, at, 0, Color::White);
            pen.write(frame, middle.x, middle.y, &format!("{}%", percents[tile.0]));
        }
        Some((hint, _)) if hint.safe_tile() == Some(tile) => {
            tiles::covered(frame, at, 0, Color::White);
            Pen::arcade(Color::Lime).write_large(
                frame,
                at + Point::new(8, 7 - view.cycle(2, 20) as i32),
                "✓",
            );
        }
        Some((Hint::Line(_, line), shown)) if tiles_of(line).contains(&tile.0) => {
            let possible = shown.possible[tile.0];
            tiles::covered(
                frame,
                at,
                if possible == ONLY_SPIKE { MARKED } else { possible },
                Color::White,
            );
        }
        _ => {
            tiles::covered(frame, at, round.memos[tile.0], Color::Cream);
            let (row, column) = (tile.0 / SIDE, SIDE + tile.0 % SIDE);
            if round.memos[tile.0] == 0
                && (round.sight.is_finished(row) || round.sight.is_finished(column))
            {
                frame.recolor(area(tile), Color::darker);
            }
        }
    }
}

/// In the corner between the numbers: the twos and threes still to find.
fn bunches_left(round: &Round, frame: &mut Frame) {
    let Some(mix) = round.sight.mix else { return };
    ui::panel(frame, Rect::new(257, 76, 60, 38), Color::Fern);
    Pen::small(Color::Lime).centered().write(frame, 288, 81, "TO FIND");
    for (y, value, name) in [(92, 2, "TWOS  "), (102, 3, "THREES")] {
        let found = round.sight.flipped.iter().filter(|&&flipped| flipped == Some(value)).count();
        let left = usize::from(mix[usize::from(value)]) - found;
        Pen::small(Color::White).centered().write(frame, 288, y, &format!("{name} {left}"));
    }
}

fn memo_pad(frame: &mut Frame, memo: u8) {
    let pad = Rect::new(6, 62, 58, 62);
    ui::panel(frame, pad, Color::Aqua);
    Pen::small(Color::Cyan).centered().write(frame, pad.center().x + 1, pad.y + 5, "MEMO");
    memo_keys(frame, memo, pad.center() + Point::new(0, 5), 14, Font::Arcade);
    Pen::small(Color::Grey).write(frame, pad.center().x - 2, pad.center().y + 2, "+");
}

/// The pointer would move the cursor on its way to the pad, so its keys lie on the tile itself.
fn noting_by_click(game: &Bananas, view: &View) -> bool {
    game.pad_open && view.labels.device == Device::Pointer
}

/// The four values, each `reach` from `center` in the direction that notes it.
fn memo_keys(frame: &mut Frame, memo: u8, center: Point, reach: i32, font: Font) {
    for (value, key) in NOTE_KEYS.into_iter().enumerate() {
        let (at, side) = (center + key.step() * reach, 2 * font.advance() - 3);
        let (paper, ink) = match memo >> value & 1 {
            1 => (Color::Cream, Color::Black),
            _ => (Color::Slate, Color::White),
        };
        frame.rounded(Rect::around(at, side, side), paper);
        Pen::new(font, ink).centered().write(frame, at.x + 1, at.y - 3, &value.to_string());
    }
}

fn draw_outcome(game: &Bananas, outcome: Outcome, frame: &mut Frame, view: &View) {
    let (accent, text) = match outcome {
        Outcome::Won { pot, bonus, life } => {
            let praise =
                if life { "EVERY BUNCH, AND AN EXTRA LIFE!" } else { "EVERY BUNCH FOUND!" };
            (Color::Gold, format!("{praise}\nPOT {pot} × 10 + SPEED {bonus}"))
        }
        Outcome::Bitten => {
            (Color::Red, format!("SPIKE TAKES THE POT!\nLIVES LEFT: {}", game.rules.lives))
        }
    };
    ui::message(frame, view, MESSAGE, accent, &text);
}

fn arrival(rules: &super::rules::Harvest) -> String {
    match rules.daily_levels {
        Some(levels) => format!("BOARD {} OF {}", rules.dealt, levels.len()),
        None => format!("STAGE {}", rules.level),
    }
}
