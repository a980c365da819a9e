//! The play screen.

use super::board::{LINES, SIDE, SPIKE, TILES, Tile, tiles_of};
use super::hint::Hint;
use super::logic::ONLY_SPIKE;
use super::play::Bananas;
use super::rules::{Harvest, MARKED, Outcome, Round};
use super::tiles::{self, JUNGLE, NOTE_KEYS, PITCH};
use super::{expedition, scenery, sides};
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
    let (rules, round) = (
        &game.rules,
        game.rules.round.as_ref().filter(|_| game.walk.is_none() && game.finale.is_none()),
    );
    let level = round.map_or(rules.level, |round| round.level);
    frame.blit(if rules.is_expedition() { scenery::of_round(level) } else { JUNGLE.whole() }, 0, 0);
    match (&game.walk, game.finale) {
        (Some((_, timer)), _) => scenery::draw_walk(frame, view, level, timer.progress()),
        (None, Some(ticks)) => scenery::draw_finale(frame, view, ticks),
        (None, None) => {
            tiles::cast(frame, view, game.mood(), Point::new(3, 128), Point::new(254, 128))
        }
    }
    frame.fill(hud::BOTTOM, Color::Black);
    hud::scores(frame, view, game.rules.standing().score);
    hud::lives(frame, tiles::life_icon(), game.rules.lives);
    hud::badges(frame, game.rules.daily_levels.map_or(game.rules.level, |_| game.rules.dealt));
    let Some(round) = round else { return };
    match rules.hints_left() {
        Some(count) => {
            hud::corner(frame, view, "PAY", &expedition::pay(level).to_string());
            sides::hints_left(frame, count);
        }
        None => hud::corner(frame, view, "POT", &round.pot().to_string()),
    }
    if round.outcome.is_none() {
        sides::bonus(frame, rules, game.seconds());
    }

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
    sides::bunches_left(round, frame);
    game.particles.draw(frame, view);
    match (round.outcome, &game.shown_hint) {
        (Some(Outcome::Won { pay, bonus, life, .. }), _) => {
            let praise =
                if life { "EVERY BUNCH, AND AN EXTRA LIFE!" } else { "EVERY BUNCH FOUND!" };
            let pay = if rules.is_expedition() {
                format!("PAY {pay}")
            } else {
                format!("POT {} × 10", pay / 10)
            };
            ui::message(
                frame,
                view,
                MESSAGE,
                Color::Gold,
                &format!("{praise}\n{pay} + SPEED {bonus}"),
            );
        }
        (Some(Outcome::Bitten(_)), None) => {}
        (_, Some(shown)) => {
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
        (None, None) if let Some(tip) = tip(rules, round) => {
            ui::message(frame, view, MESSAGE, Color::Fern, tip)
        }
        (None, None) if game.rules.dealt == 1 && game.rules.bananas == 0 => {
            ui::message(frame, view, MESSAGE, Color::Fern, GOAL)
        }
        (None, None) if game.arrival.running() => {
            ui::message(frame, view, MESSAGE, Color::Fern, &arrival(&game.rules))
        }
        (None, None) => {}
    }
    if let Some(Outcome::Bitten(tile)) = round.outcome {
        [0, -1].into_iter().for_each(|grow| frame.outline(area(tile).inset(grow), Color::Red));
        ui::brackets(frame, area(tile).inset(-3), Color::Coral);
        let was_fair =
            game.shown_hint.as_ref().is_none_or(|shown| shown.hint.safe_tile().is_some());
        let text =
            if was_fair { "Spike! The\n✓ tile was\nsafe" } else { "Bad luck:\nit was\na guess" };
        sides::note(frame, view, Color::Red, text);
    } else if rules.is_expedition() && level == 1 && game.shown_hint.is_some() && !game.noting() {
        sides::note(frame, view, Color::Aqua, "Go to the\n✓ and flip\nwith {a}");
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
    let is_explained = game.shown_hint.as_ref().is_some_and(|shown| shown.hint.is_about(tile));
    if let Some(ticks) = game
        .aftermath
        .elapsed()
        .checked_sub(delay)
        .filter(|_| round.outcome.is_some() && !is_explained)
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
        // A mark stops a flip, so no hint may hide it.
        _ if round.outcome.is_none() && round.memos[tile.0] & MARKED != 0 => {
            tiles::covered(frame, at, round.memos[tile.0], Color::Cream)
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

/// What the first rounds of an expedition teach, until the player has tried it.
fn tip(rules: &Harvest, round: &Round) -> Option<&'static str> {
    let has_marked = round.memos.iter().any(|memo| memo & MARKED != 0);
    let has_noted = round.memos.iter().any(|memo| memo & !MARKED != 0);
    Some(match round.level {
        _ if !rules.is_expedition() || rules.daily_levels.is_some() => return None,
        1 => GOAL,
        2 if !has_marked => "Sure where Spike is? Mark him with {b},\nand that tile will not flip.",
        3 if round.sight.flipped.iter().flatten().count() < 8 => {
            "When no line tells more by itself,\ncross a row with a column."
        }
        4 if !has_noted => "Hold {b} and push a direction\nto note what a tile could be.",
        _ => return None,
    })
}

/// The tiles of the last lesson, or the golden bunch.
pub(super) fn final_scene(game: &Bananas) -> Rect {
    let safe = game.shown_hint.as_ref().and_then(|shown| shown.hint.safe_tile());
    match game.finale {
        Some(_) => Rect::new(0, 40, 2 * MID_X, 200),
        None => safe.map_or(Rect::default(), |tile| area(tile).union(area(game.cursor)).inset(-4)),
    }
}

fn arrival(rules: &Harvest) -> String {
    match rules.daily_levels {
        Some(levels) => format!("BOARD {} OF {}", rules.dealt, levels.len()),
        None if rules.is_expedition() => format!("ROUND {} OF {}", rules.level, expedition::ROUNDS),
        None => format!("STAGE {}", rules.level),
    }
}
