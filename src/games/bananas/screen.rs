//! The play screen.

use super::board::{LINES, SIDE, SPIKE, TILES, Tile, tiles_of};
use super::hint::Hint;
use super::logic::ONLY_SPIKE;
use super::play::Bananas;
use super::rules::{Harvest, MARKED, Outcome, Round};
use super::tiles::{self, JUNGLE, PITCH};
use super::{coach, expedition, pad, scenery, sides};
use crate::console::{Color, Device, Frame, MID_X, Pen, Point, Rect, Rules, View, hud, ui};

pub(super) const BOARD: Rect = Rect::new(71, 17, PITCH * SIDE as i32, PITCH * SIDE as i32);
/// The length of a line of tiles with its clue.
const LINE_LENGTH: i32 = (SIDE as i32 + 1) * PITCH - 1;
const MESSAGE: Point = Point::new(MID_X, 210);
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
    let (rules, walk) = (&game.rules, game.supply.walk());
    let round = rules.round.as_ref().filter(|_| walk.is_none() && game.finale.is_none());
    let level = round.map_or(rules.level, |round| round.level);
    frame.blit(if rules.is_expedition() { scenery::of_round(level) } else { JUNGLE.whole() }, 0, 0);
    match (walk, game.finale) {
        (Some(timer), _) => scenery::draw_walk(frame, view, level, timer.progress()),
        (None, Some(ticks)) => scenery::draw_finale(frame, view, ticks),
        (None, None) => {
            tiles::cast(frame, view, game.mood(), Point::new(3, 128), Point::new(254, 128))
        }
    }
    frame.fill(hud::BOTTOM, Color::Black);
    hud::scores(frame, view, rules.standing().score);
    hud::lives(frame, tiles::life_icon(), rules.lives);
    hud::badges(frame, if rules.daily_levels.is_some() { rules.dealt } else { rules.level });
    if let Some(round) = round {
        draw_round(game, round, frame, view);
    }
}

fn draw_round(game: &Bananas, round: &Round, frame: &mut Frame, view: &View) {
    let rules = &game.rules;
    match rules.hints_left() {
        Some(count) => {
            hud::corner(frame, view, "PAY", &expedition::pay(round.level).to_string());
            sides::hints_left(frame, count);
        }
        None => hud::corner(frame, view, "POT", &round.pot().to_string()),
    }
    if round.outcome.is_none() {
        sides::bonus(frame, rules, game.seconds());
    }
    draw_board(game, round, frame, view);
    sides::bunches_left(round, frame);
    game.stage.particles.draw(frame, view);
    let is_won = matches!(round.outcome, Some(Outcome::Won { .. }));
    if !is_won && let Some(Hint::Line(_, line)) = game.shown_hint.as_ref().map(|shown| shown.hint) {
        light_line(frame, line);
    }
    if let Some((accent, text)) = message(game, round, view) {
        ui::message(frame, view, MESSAGE, accent, &text);
    }
    let is_first_round = rules.is_expedition() && round.level == 1;
    if let Some(Outcome::Bitten(tile)) = round.outcome {
        draw_bite(game, tile, frame, view);
    } else if is_first_round && game.shown_hint.is_some() && !game.noting() {
        sides::note(frame, view, Color::Aqua, "Go to the\n✓ and flip\nwith {a}");
    }
    if round.outcome.is_none() {
        draw_cursor(game, round, frame, view);
    }
}

fn draw_board(game: &Bananas, round: &Round, frame: &mut Frame, view: &View) {
    frame.rounded(Rect { w: LINE_LENGTH, h: LINE_LENGTH, ..BOARD }.inset(-1), Color::Black);
    for line in 0..LINES {
        let cell = if line < SIDE {
            Point::new(SIDE as i32, line as i32)
        } else {
            Point::new((line - SIDE) as i32, SIDE as i32)
        };
        let at = BOARD.corner() + cell * PITCH;
        tiles::clue(frame, at, round.sight.clues[line], round.sight.is_finished(line));
    }
    (0..TILES).for_each(|tile| draw_tile(game, round, Tile(tile), frame, view));
}

fn light_line(frame: &mut Frame, line: usize) {
    let first = area(Tile(tiles_of(line)[0]));
    let lit = if line < SIDE {
        Rect { w: LINE_LENGTH, ..first }
    } else {
        Rect { h: LINE_LENGTH, ..first }
    };
    bold_outline(frame, lit, Color::Cyan);
}

fn bold_outline(frame: &mut Frame, area: Rect, color: Color) {
    frame.outline(area, color);
    frame.outline(area.inset(-1), color);
}

/// What stands under the board, with its accent.
fn message(game: &Bananas, round: &Round, view: &View) -> Option<(Color, String)> {
    let rules = &game.rules;
    Some(match (round.outcome, &game.shown_hint) {
        (Some(Outcome::Won { pay, bonus, life, .. }), _) => {
            let praise =
                if life { "EVERY BUNCH, AND AN EXTRA LIFE!" } else { "EVERY BUNCH FOUND!" };
            let pay = if rules.is_expedition() {
                format!("PAY {pay}")
            } else {
                format!("POT {} × 10", pay / 10)
            };
            (Color::Gold, format!("{praise}\n{pay} + SPEED {bonus}"))
        }
        (_, Some(shown)) => (Color::Aqua, shown.reason.clone()),
        (Some(Outcome::Bitten(_)), None) => return None,
        _ if noting_by_click(game, view) => {
            (Color::Aqua, "Pick a digit on any tile to note it".to_owned())
        }
        _ if game.hint_wanted => (Color::Aqua, "Thinking...".to_owned()),
        _ if let Some(tip) = coach::tip(rules, round) => (Color::Fern, tip.to_owned()),
        _ if rules.dealt == 1 && rules.bananas == 0 => (Color::Fern, coach::GOAL.to_owned()),
        _ if game.stage.arrival.running() => (Color::Fern, arrival(rules)),
        _ => return None,
    })
}

fn draw_bite(game: &Bananas, tile: Tile, frame: &mut Frame, view: &View) {
    bold_outline(frame, area(tile), Color::Red);
    ui::brackets(frame, area(tile).inset(-3), Color::Coral);
    let was_fair = game.shown_hint.as_ref().is_none_or(|shown| shown.hint.safe_tile().is_some());
    let text =
        if was_fair { "Spike! The\n✓ tile was\nsafe" } else { "Bad luck:\nit was\na guess" };
    sides::note(frame, view, Color::Red, text);
}

fn draw_cursor(game: &Bananas, round: &Round, frame: &mut Frame, view: &View) {
    let (area, memo) = (area(game.cursor), round.memos[game.cursor.0]);
    ui::brackets(frame, area.inset(-2), if game.noting() { Color::Cyan } else { Color::White });
    ui::refusal(frame, area.center(), game.stage.refusal);
    if noting_by_click(game, view) {
        pad::draw_on_tile(frame, memo, area.center());
    } else if game.noting() {
        pad::draw(frame, memo);
    }
}

fn draw_tile(game: &Bananas, round: &Round, tile: Tile, frame: &mut Frame, view: &View) {
    let (mut at, value) = (area(tile).corner(), round.board.0[tile.0]);
    if tile == game.cursor {
        at.x += game.stage.refusal.shake(view);
    }
    if round.sight.flipped[tile.0].is_some() {
        return tiles::flipping(frame, at, value, game.stage.flips[tile.0].progress());
    }
    let delay = REVEAL_START + 3 * (tile.cell().x + tile.cell().y) as u32;
    let is_explained = game.shown_hint.as_ref().is_some_and(|shown| shown.hint.is_about(tile));
    if round.outcome.is_some()
        && !is_explained
        && let Some(ticks) = game.aftermath.elapsed().checked_sub(delay)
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
        _ if round.outcome.is_none() && round.is_marked(tile) => {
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

/// The pointer would move the cursor on its way to the pad, so its keys lie on the tile itself.
fn noting_by_click(game: &Bananas, view: &View) -> bool {
    game.pad_open && view.labels.device == Device::Pointer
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
