//! Draws the play screen of Flipping Bananas.

use super::tiles::{self, JUNGLE, PITCH};
use super::{
    BananasScreen, FLIP_TICKS, HintState, MemoPad, Phase, REVEAL_START, coach, finger, panels,
    scenery,
};
use crate::console::{Color, Device, Frame, MID_X, Pen, Point, Rect, View, hud, ui};
use crate::games::bananas::deal::logic::ONLY_SPIKE;
use crate::games::bananas::rules::{
    BananasRules, GameLength, Hint, LINES, MARKED, Round, RoundOutcome, SIDE, SPIKE, TILES, Tile,
    expedition, tiles_of,
};

const BOARD: Rect = Rect::new(71, 17, PITCH * SIDE as i32, PITCH * SIDE as i32);
/// A line of tiles is so long with its clue.
const LINE_LENGTH: i32 = (SIDE as i32 + 1) * PITCH - 1;
const MESSAGE: Point = Point::new(MID_X, 210);

pub(crate) fn area(tile: Tile) -> Rect {
    let at = BOARD.corner() + tile.cell() * PITCH;
    Rect::new(at.x, at.y, PITCH - 1, PITCH - 1)
}

pub(crate) fn tile_at(point: Point) -> Option<Tile> {
    let inside = point - BOARD.corner();
    BOARD.contains(point).then(|| Tile::at(Point::new(inside.x / PITCH, inside.y / PITCH)))
}

pub(crate) fn draw(screen: &BananasScreen, rules: &BananasRules, frame: &mut Frame, view: &View) {
    let shows_board = !matches!(screen.phase, Phase::Walk(_) | Phase::Finale(_));
    let round = rules.round.as_ref().filter(|_| shows_board);
    let level = round.map_or(rules.level, |round| round.level);
    frame.blit(if rules.is_expedition() { scenery::of_round(level) } else { JUNGLE.whole() }, 0, 0);
    match screen.phase {
        Phase::Walk(timer) => scenery::draw_walk(frame, view, level, timer.progress()),
        Phase::Finale(ticks) => scenery::draw_finale(frame, view, ticks),
        _ => tiles::cast(frame, view, screen.mood(rules), Point::new(3, 128), Point::new(254, 128)),
    }
    frame.fill(hud::BOTTOM, Color::Black);
    hud::scores(frame, view, rules.score);
    hud::lives(frame, tiles::life_icon(), rules.lives);
    hud::badges(frame, if rules.is_daily() { rules.dealt } else { rules.level });
    let Some(round) = round else { return };
    match rules.hints_left() {
        Some(count) => {
            hud::corner(frame, view, "PRIZE", &expedition::pay(round.level).to_string());
            panels::hints_left(frame, count);
        }
        None => hud::corner(frame, view, "POT", &round.pot().to_string()),
    }
    if round.outcome.is_none() {
        panels::bonus(frame, rules, screen.seconds());
    }
    draw_board(screen, round, frame, view);
    panels::bunches_left(round, frame);
    screen.particles.draw(frame, view);
    if let Some(Hint::Line(_, line)) = screen.shown_hint() {
        light_line(frame, line);
    }
    if let Some((accent, text)) = message(screen, rules, view) {
        ui::message(frame, view, MESSAGE, accent, &text);
    }
    let is_first_round = rules.is_expedition() && round.level == 1;
    if let Some(RoundOutcome::Lost(tile)) = round.outcome {
        draw_loss(screen, tile, frame, view);
    } else if screen.finger.is_some_and(|it| it.chosen.is_some()) {
        panels::note(frame, view, Color::Gold, "Tap it\nagain\nto flip");
    } else if is_first_round && screen.shown_hint().is_some() && screen.pad == MemoPad::Closed {
        let by_finger = screen.finger.map(|_| "Tap the ✓\ntwice\nto flip it");
        panels::note(
            frame,
            view,
            Color::Aqua,
            by_finger.unwrap_or("Go to the\n✓ and flip\nwith {a}"),
        );
    }
    if round.outcome.is_none() {
        draw_cursor(screen, round, frame, view);
        if let Some(controls) = screen.finger.filter(|_| screen.pad == MemoPad::Closed) {
            finger::draw_switch(frame, controls.mode);
        }
    }
}

fn draw_board(screen: &BananasScreen, round: &Round, frame: &mut Frame, view: &View) {
    frame.rounded(Rect { w: LINE_LENGTH, h: LINE_LENGTH, ..BOARD }.inset(-1), Color::Black);
    for line in 0..LINES {
        let (x, y) = if line < SIDE { (SIDE, line) } else { (line - SIDE, SIDE) };
        let at = BOARD.corner() + Point::new(x as i32, y as i32) * PITCH;
        tiles::clue(frame, at, round.visible.clues[line], round.visible.is_finished(line));
    }
    (0..TILES).for_each(|tile| draw_tile(screen, round, Tile(tile), frame, view));
}

fn light_line(frame: &mut Frame, line: usize) {
    let first = area(Tile(tiles_of(line)[0]));
    let (w, h) = if line < SIDE { (LINE_LENGTH, first.h) } else { (first.w, LINE_LENGTH) };
    bold_outline(frame, Rect { w, h, ..first }, Color::Cyan);
}

fn bold_outline(frame: &mut Frame, area: Rect, color: Color) {
    frame.outline(area, color);
    frame.outline(area.inset(-1), color);
}

/// Returns the message that stands under the board, with its accent.
fn message(screen: &BananasScreen, rules: &BananasRules, view: &View) -> Option<(Color, String)> {
    let round = rules.round.as_ref()?;
    Some(match (round.outcome, &screen.hint) {
        (Some(RoundOutcome::Won { pay, bonus, life, .. }), _) => {
            let praise =
                if life { "EVERY BUNCH, AND AN EXTRA LIFE!" } else { "EVERY BUNCH FOUND!" };
            let pay = if rules.is_expedition() {
                format!("PRIZE {pay}")
            } else {
                format!("POT {} × 10", pay / 10)
            };
            (Color::Gold, format!("{praise}\n{pay} + BONUS {bonus}"))
        }
        (_, HintState::Shown(shown)) => (Color::Aqua, shown.reason.clone()),
        (Some(RoundOutcome::Lost(_)), _) => return None,
        _ if noting_by_click(screen, view) => {
            (Color::Aqua, "Pick a digit on any tile to note it".to_owned())
        }
        (_, HintState::Wanted) => (Color::Aqua, "Thinking...".to_owned()),
        _ if let Some(lesson) = coach::lesson(rules, screen.finger.is_some()) => {
            (Color::Fern, lesson.to_owned())
        }
        _ if screen.arrival.running() => (Color::Fern, arrival(rules)),
        _ => return None,
    })
}

fn draw_loss(screen: &BananasScreen, tile: Tile, frame: &mut Frame, view: &View) {
    bold_outline(frame, area(tile), Color::Red);
    ui::brackets(frame, area(tile).inset(-3), Color::Coral);
    let was_fair = screen.shown_hint().is_none_or(|hint| hint.safe_tile().is_some());
    let text =
        if was_fair { "Spike! The\n✓ tile was\nsafe" } else { "Bad luck:\nit was\na guess" };
    panels::note(frame, view, Color::Red, text);
}

fn draw_cursor(screen: &BananasScreen, round: &Round, frame: &mut Frame, view: &View) {
    let (area, memo) = (area(screen.cursor), round.memos[screen.cursor.0]);
    let is_noting = screen.pad != MemoPad::Closed;
    if screen.finger.is_some_and(|it| it.chosen.is_some()) {
        bold_outline(frame, area, Color::Yellow);
    }
    ui::brackets(frame, area.inset(-2), if is_noting { Color::Cyan } else { Color::White });
    ui::refusal(frame, area.center(), screen.refusal);
    if noting_by_click(screen, view) {
        panels::memo_keys_on_tile(frame, memo, area.center());
    } else if is_noting {
        panels::memo_pad(frame, memo);
    }
}

fn draw_tile(screen: &BananasScreen, round: &Round, tile: Tile, frame: &mut Frame, view: &View) {
    let (mut at, value) = (area(tile).corner(), round.board.0[tile.0]);
    frame.mark_target(area(tile));
    if tile == screen.cursor {
        at.x += screen.refusal.shake(view);
    }
    if !round.visible.is_covered(tile) {
        return tiles::flipping(frame, at, value, screen.flips[tile.0].progress());
    }
    let delay = REVEAL_START + 3 * (tile.cell().x + tile.cell().y) as u32;
    let is_explained = screen.shown_hint().is_some_and(|hint| hint.is_about(tile));
    if round.outcome.is_some()
        && !is_explained
        && let Some(ticks) = screen.phase.revealed_ticks().checked_sub(delay)
    {
        tiles::flipping(frame, at, value, (ticks as f32 / FLIP_TICKS as f32).min(1.0));
        // What the player did not flip is dimmed, but for a Spike, which is worth seeing.
        if ticks >= FLIP_TICKS && value != SPIKE {
            frame.recolor(area(tile), Color::darker);
        }
        return;
    }

    let memo = round.memos[tile.0];
    match &screen.hint {
        HintState::Shown(shown) if let Hint::Odds(percents) = shown.hint => {
            tiles::covered(frame, at, 0, Color::White);
            let pen = Pen::small(Color::White).centered().outlined();
            pen.write(frame, at.x + 15, at.y + 11, &format!("{}%", percents[tile.0]));
        }
        // A mark stops a flip, so no hint may hide it.
        _ if round.outcome.is_none() && round.is_marked(tile) => {
            tiles::covered(frame, at, memo, Color::Cream)
        }
        HintState::Shown(shown) if shown.hint.safe_tile() == Some(tile) => {
            tiles::covered(frame, at, 0, Color::White);
            let bob = view.cycle(2, 20) as i32;
            Pen::arcade(Color::Lime).write_large(frame, at + Point::new(8, 7 - bob), "✓");
        }
        HintState::Shown(shown) if is_explained => {
            let candidates = shown.candidates[tile.0];
            let memo = if candidates == ONLY_SPIKE { MARKED } else { candidates };
            tiles::covered(frame, at, memo, Color::White);
        }
        _ => {
            tiles::covered(frame, at, memo, Color::Cream);
            let lines = [tile.0 / SIDE, SIDE + tile.0 % SIDE];
            if memo == 0 && lines.into_iter().any(|line| round.visible.is_finished(line)) {
                frame.recolor(area(tile), Color::darker);
            }
        }
    }
}

/// Returns true if the memo keys lie on the tile itself, because a mouse on its way to the pad
/// would move the cursor.
fn noting_by_click(screen: &BananasScreen, view: &View) -> bool {
    screen.pad == MemoPad::Open && view.labels.device == Device::Pointer && screen.finger.is_none()
}

/// Returns the area of the last lesson's tiles, or of the golden bunch.
pub(crate) fn final_scene(screen: &BananasScreen) -> Rect {
    let safe = screen.shown_hint().and_then(|hint| hint.safe_tile());
    match screen.phase {
        Phase::Finale(_) => Rect::new(0, 40, 2 * MID_X, 200),
        _ => safe.map_or(Rect::default(), |tile| area(tile).union(area(screen.cursor)).inset(-4)),
    }
}

fn arrival(rules: &BananasRules) -> String {
    match rules.length {
        GameLength::Daily(levels) => format!("BOARD {} OF {}", rules.dealt, levels.len()),
        GameLength::UpTo(_) => format!("ROUND {} OF {}", rules.level, expedition::ROUNDS),
        GameLength::Endless => format!("STAGE {}", rules.level),
    }
}
