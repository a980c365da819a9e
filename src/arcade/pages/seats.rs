//! The two seats side by side, each with its player and controller, over a menu.

use super::{chrome, faces, form};
use crate::arcade::devices::{ControlScheme, Source};
use crate::arcade::formats::ProfileId;
use crate::arcade::machine::Machine;
use crate::console::{
    Action, BySeat, Color, Frame, GameInfo, MID_X, Menu, Pen, Point, PointerKind, Rect, Row, Seat,
    Sheet, Sound, View, sheet, sound, ui,
};

/// The sheet has an empty chair, a keyboard, a pad, a cabinet's stick and the computer.
static PORTRAITS: Sheet = sheet!("console/seats.png", 56, 36);
static JOIN: Sound = sound!("console/call");

const CARD: Point = Point::new(134, 88);
const MOST_HEIGHT: i32 = 76;

#[derive(Clone, Copy)]
enum Portrait {
    Nobody,
    Keys,
    Pad,
    Stick,
    Computer,
}

/// Says who has the second seat.
#[derive(Clone, Copy)]
pub(crate) struct Sides {
    pub(crate) partner: Option<ProfileId>,
    pub(crate) has_computer: bool,
}

pub(crate) fn taken(machine: &Machine) -> BySeat<bool> {
    BySeat::new(|seat| machine.devices.seating.holder(seat).is_some())
}

/// Brings `seated` up to date, and returns true if somebody has just sat down. That press must do
/// nothing else, and nor must its double.
pub(crate) fn greet_newcomer(seated: &mut BySeat<bool>, machine: &mut Machine) -> bool {
    let before = std::mem::replace(seated, taken(machine));
    let newcomer = Seat::BOTH.into_iter().find(|&seat| seated[seat] && !before[seat]);
    if let Some(seat) = newcomer {
        machine.cues.play_shifted(&JOIN, 5 * seat as i32);
    }
    newcomer.is_some()
}

pub(crate) fn name(machine: &Machine, seat: Seat, partner: Option<ProfileId>) -> &str {
    let member = machine.data.member_at(seat, partner).filter(|member| member.has_a_name());
    member.map_or(seat.title(), |member| member.name())
}

pub(crate) fn standing(
    machine: &Machine,
    seat: Seat,
    partner: Option<ProfileId>,
    level: u32,
    score: u64,
) -> String {
    format!("{}: stage {level}, {score} points", name(machine, seat, partner))
}

/// Returns the panel and the list in it.
pub(crate) fn layout(rows: usize, pointing: PointerKind) -> (Rect, Rect) {
    let row_height = ui::row_height(pointing);
    // Five rows are shown, or two that are large enough for a finger.
    let most = (5 * ui::ROW_HEIGHT).max(2 * row_height).min(MOST_HEIGHT);
    let height = most.min(row_height * rows as i32);
    let panel = Rect::around(Point::new(MID_X, 112), 292, CARD.y + height + 59);
    (panel, Rect::new(panel.x + 7, panel.y + CARD.y + 28, panel.w - 14, height))
}

pub(crate) fn draw<Id>(
    frame: &mut Frame,
    machine: &Machine,
    view: &View,
    game: &GameInfo,
    sides: Sides,
    (menu, rows): (&Menu, &[Row<Id>]),
) {
    let (panel, list) = layout(rows.len(), view.pointing);
    chrome::backdrop(frame, machine, view, Some(game));
    ui::titled_panel(frame, panel, game.accent, "WHO IS PLAYING?");
    for (seat, x) in Seat::BOTH.into_iter().zip([list.x + 2, list.right() - 2 - CARD.x]) {
        draw_card(frame, machine, view, sides, seat, Rect::new(x, panel.y + 23, CARD.x, CARD.y));
    }
    menu.draw(frame, view, list, rows);
    form::draw_about(frame, list, rows.get(menu.cursor()));
}

fn draw_card(
    frame: &mut Frame,
    machine: &Machine,
    view: &View,
    sides: Sides,
    seat: Seat,
    area: Rect,
) {
    let is_computer = seat == Seat::Two && sides.has_computer;
    let is_panel = machine.venue.controls == ControlScheme::Panel;
    let portrait = match machine.devices.seating.holder(seat).map(|holder| &holder.source) {
        _ if is_computer => Portrait::Computer,
        None => Portrait::Nobody,
        Some(_) if is_panel => Portrait::Stick,
        Some(Source::Keyboard) => Portrait::Keys,
        Some(Source::Pad { .. }) => Portrait::Pad,
    };
    let is_empty = matches!(portrait, Portrait::Nobody);
    // Two pads look alike, so a card lights up under its own player's thumb.
    let is_lit = Action::DIRECTIONS.iter().any(|&it| machine.inputs.of(seat).held(it));
    let rim = if is_empty { Color::Slate } else { seat.color().darker() };
    frame.rounded(area.inset(-2 * i32::from(is_lit && !is_empty)), rim);
    frame.rounded(area.inset(1), if is_empty { Color::Ink } else { Color::Midnight });
    let middle = area.center().x;
    let title = if is_computer { "COMPUTER" } else { name(machine, seat, sides.partner) };
    Pen::arcade(seat.color()).centered().write(frame, middle, area.y + 6, title);
    let member = machine.data.member_at(seat, sides.partner).filter(|it| it.has_a_name());
    let center = Point::new(middle + if member.is_some() { 22 } else { 0 }, area.y + 36);
    frame.blit_centered(PORTRAITS.cell(portrait as usize), center);
    if let Some(member) = member {
        frame.blit_centered(faces::large(member), center - Point::new(54, 0));
    }
    let text = match portrait {
        Portrait::Computer => "A friend can join\nwith a button",
        Portrait::Nobody if is_panel => "Move the stick\nto join",
        Portrait::Nobody if view.pointing.is_finger() => "Share the screen,\nor join with a pad",
        Portrait::Nobody if taken(machine).0 == [false; 2] && seat == Seat::Two => {
            "Wait for the\nfirst player"
        }
        Portrait::Nobody => "Press a pad's button,\nor {a}, to join",
        Portrait::Keys => "{up}{left}{down}{right} {a}{b}\nReady!",
        Portrait::Pad | Portrait::Stick => "{a}{b}\nReady!",
    };
    let view = View { labels: view.seat_labels[seat].clone(), ..view.clone() };
    for (y, line) in (area.y + 60..).step_by(13).zip(text.lines()) {
        ui::caption(frame, &view, Point::new(middle, y), line);
    }
}
