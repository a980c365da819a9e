//! Draws copy mode: the board with its odds, the keypad, and a line of advice.

use super::advice::Advice;
use super::layout::{self, BOARD, KEYPAD};
use super::rules::Field;
use super::{BananasCopy, Focus};
use crate::console::{Color, Font, Frame, MID_X, Pen, Point, Rect, Rules, View, WIDTH, ui};
use crate::games::bananas::deal::Odds;
use crate::games::bananas::rules::{LINES, MARKED, SPIKE, TILES, Tile, line_name, number_text};
use crate::games::bananas::view::tiles;

const ADVICE: Rect = Rect::new(0, BOARD.y + BOARD.h + 1, WIDTH, 25);

pub(super) fn draw(copy: &BananasCopy, frame: &mut Frame, view: &View) {
    frame.clear(Color::Black);
    let title = format!("BOARD {}", copy.rules.standing().level);
    Pen::arcade(Color::Yellow).right().write(frame, BOARD.right(), 4, &title);
    if let Some(odds) = copy.advice.odds() {
        let count = if odds.boards == 1 {
            "1 WAY FITS".to_owned()
        } else {
            format!("{} WAYS FIT", odds.boards)
        };
        Pen::small(Color::Silver).centered().write(frame, KEYPAD.center().x, 5, &count);
    }
    let corner = layout::area(Field::Bananas(LINES - 1)).moved(tiles::PITCH, 0);
    frame.blit_centered(tiles::life_icon(), corner.center());
    (0..LINES).for_each(|line| draw_clue(copy, line, frame));
    (0..TILES).for_each(|tile| draw_tile(copy, Tile(tile), frame));
    draw_keypad(copy, frame, view);

    let area = layout::area(copy.field);
    frame.outline(area, Color::Yellow);
    frame.outline(area.inset(-1), Color::Yellow);
    let cursor = match copy.focus {
        Focus::Board => area.inset(-3),
        Focus::Keypad => layout::keys(copy.field)[copy.key].1,
    };
    if !view.pointing.is_finger() {
        ui::brackets(frame, cursor, Color::White);
    }
    ui::refusal(frame, area.center(), copy.refusal);
    let (color, text) = advice(copy);
    let lines = Font::Small.wrap(&text, WIDTH - 8);
    let top = ADVICE.center().y + 1 - 5 * lines.len() as i32;
    for (y, line) in (top..).step_by(10).zip(lines) {
        Pen::small(color).centered().write(frame, MID_X, y, &line);
    }
}

fn draw_clue(copy: &BananasCopy, line: usize, frame: &mut Frame) {
    let area = layout::area(Field::Bananas(line));
    frame.mark_target(area);
    let numbers = [Field::Bananas(line), Field::Spikes(line)].map(|field| {
        match (field.value(copy.rules.clues()), copy.first_digit) {
            (_, Some(digit)) if field == copy.field => format!("{digit}?"),
            (None, _) if field != copy.field => String::new(),
            (value, _) => number_text(value),
        }
    });
    tiles::clue_plate(frame, area.corner(), [&numbers[0], &numbers[1]], false);
}

fn draw_tile(copy: &BananasCopy, tile: Tile, frame: &mut Frame) {
    let area = layout::area(Field::Tile(tile));
    frame.mark_target(area);
    if let Some(value) = copy.rules.clues().known[tile.0] {
        return frame.blit(tiles::face(value), area.x, area.y);
    }
    let odds = copy.advice.odds();
    let risk = odds.map(|odds| odds.percent(tile, SPIKE));
    tiles::covered(frame, area.corner(), if risk == Some(100) { MARKED } else { 0 }, Color::White);
    let (Some(odds), Some(risk)) = (odds, risk) else { return };
    let pen = Pen::small(Color::White).centered().outlined();
    if risk < 100 && !odds.may_be_a_bunch(tile) {
        frame.recolor(area, |color| color.darker().darker());
    }
    match (risk, odds.may_be_a_bunch(tile)) {
        (100, _) => {}
        (0, true) => {
            Pen::arcade(Color::Lime).write_large(frame, area.corner() + Point::new(8, 7), "✓")
        }
        (0, false) => pen.write(frame, area.x + 15, area.y + 11, "✓"),
        (_, false) => pen.write(frame, area.x + 15, area.y + 11, "×"),
        (_, true) => pen.write(frame, area.x + 15, area.y + 11, &format!("{risk}%")),
    }
}

fn draw_keypad(copy: &BananasCopy, frame: &mut Frame, view: &View) {
    let heading = Rect { y: BOARD.y, h: KEYPAD.y - BOARD.y - 2, ..KEYPAD };
    ui::panel(frame, heading, Color::Fern);
    let question = match copy.field {
        Field::Bananas(line) => format!("{}:\nhow many bananas?", line_name(line)),
        Field::Spikes(line) => format!("{}:\nhow many Spikes?", line_name(line)),
        Field::Tile(tile) => format!("Tile {tile}:\nwhat was under it?"),
    };
    ui::caption(frame, view, Point::new(heading.center().x, heading.y + 6), &question);
    for (value, area) in layout::keys(copy.field) {
        let middle = area.center();
        frame.mark_target(area);
        ui::button(frame, area.inset(1));
        match (copy.field, value) {
            (_, None) => ui::caption(frame, view, middle + Point::new(0, -4), "NOT FLIPPED"),
            (Field::Tile(tile), Some(value)) => {
                frame.blit(tiles::face(value), middle.x - 15, area.y + 7);
                let chance =
                    copy.advice.odds().map(|odds| format!("{}%", odds.percent(tile, value)));
                Pen::small(Color::White).centered().write(
                    frame,
                    middle.x,
                    area.y + 42,
                    &chance.unwrap_or_default(),
                );
            }
            (field, Some(value)) => {
                let ink = if let Field::Bananas(_) = field { Color::Yellow } else { Color::White };
                Pen::arcade(ink).centered().write(
                    frame,
                    middle.x + 1,
                    middle.y - 4,
                    &value.to_string(),
                );
            }
        }
    }
}

fn advice(copy: &BananasCopy) -> (Color, String) {
    let has_spike = copy.rules.clues().known.contains(&Some(SPIKE));
    match &copy.advice {
        Advice::Fault(fault) => (Color::Coral, fault.clone()),
        Advice::NeedsNumbers => {
            (Color::White, "Copy the two numbers of each row and column.".to_owned())
        }
        Advice::Counting(_) => (Color::Silver, "Counting...".to_owned()),
        Advice::Known(_) if has_spike => {
            (Color::Coral, "Spike! Better luck on the next board.".to_owned())
        }
        Advice::Known(odds) => next_flip(odds),
    }
}

fn next_flip(odds: &Odds) -> (Color, String) {
    match odds.best().map(|tile| (tile, odds.percent(tile, SPIKE))) {
        None => (Color::Gold, "Every bunch is found!".to_owned()),
        Some((_, 0)) => (Color::Lime, "✓ is safe. A dark tile is not worth flipping, and the others show the chance of Spike.".to_owned()),
        Some((tile, risk)) => (Color::Yellow, format!("No bunch is safe. The best guess is {tile}, with a {risk}% chance of Spike.")),
    }
}
