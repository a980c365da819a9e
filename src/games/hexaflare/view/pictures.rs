//! Hexaflare outside play: its backdrop, its card in the launcher and its help pages.

use super::{BLAZE, HOME, HexLayout, Sky};
use crate::console::{CARD, Color, Frame, HelpPage, MID_X, Point, Rect, Sheet, View, sheet, ui};
use crate::games::hexaflare::rules::{Aim, Board, CORE, GARBAGE, Piece, hex, ring};

static SUNRISE: Sheet = sheet!("hexaflare/backdrop.png");

pub(crate) const HELP: &[HelpPage] = &[
    HelpPage { title: "FILL A RING", draw: rings },
    HelpPage { title: "STAY ALIVE", draw: tools },
    HelpPage { title: "OR POINT THE WAY", draw: pointing },
    HelpPage { title: "VERSUS", draw: versus },
];

const JEWEL: Piece = Piece(1);

pub(crate) fn draw_backdrop(frame: &mut Frame, view: &View) {
    frame.blit(SUNRISE.whole(), 0, 0);
    let turns = if view.reduced_motion { 0 } else { view.cycle(6, 40) as i32 };
    for (center, piece, way) in
        [(Point::new(44, 124), Piece(0), 1), (Point::new(274, 160), Piece(7), -1)]
    {
        HexLayout::new(center, 2).piece(frame, piece.cells(turns * way), piece);
    }
}

/// Draws a loop in which a piece circles, drops into the gap of ring 1, and flares it.
fn draw_first_flare(frame: &mut Frame, view: &View, layout: HexLayout) {
    let mut board = Board::new(3, 0);
    let pile =
        [(1, 0, 0), (1, -1, 0), (2, -1, 0), (0, 1, 2), (1, 1, 2), (0, 2, 2), (2, 0, 6), (3, -1, 6)];
    pile.into_iter().for_each(|(q, r, fill)| board.set(hex(q, r), Some(fill)));
    let time = view.tick % 200;
    let cursor = (time as i32 / 14 - 4).min(0).rem_euclid(board.circuit());
    let path = board.path(JEWEL, Aim { cursor, turns: 0 });
    ring(board.radius + 1)
        .for_each(|cell| frame.fill(Rect::around(layout.at(cell), 2, 2), Color::Apricot));
    if time >= 140 {
        board.lock(path[path.len() - 1], JEWEL);
        board.come_to_rest(false, |_, _| {});
    }
    layout.grid(frame, board.radius, HOME.grid);
    layout.pile(frame, &board, time < 140);
    match time {
        ..90 => {
            layout.ghost(frame, &path, JEWEL);
            layout.piece(frame, path[0], JEWEL);
        }
        90..115 => layout.piece(frame, path[(path.len() - 1).min((time as usize - 90) / 3)], JEWEL),
        115..140 => ring(1).chain([CORE]).for_each(|cell| layout.cell(frame, cell, BLAZE)),
        _ => {}
    }
}

pub(crate) fn draw_card(frame: &mut Frame, view: &View) {
    const LAYOUT: HexLayout = HexLayout::new(Point::new(76, 48), 1);
    static SKY: Sky = Sky::new(HOME, LAYOUT, 3, 3);
    frame.clipped(CARD, |frame| SKY.draw(frame));
    draw_first_flare(frame, &View { tick: view.tick + 70, ..view.clone() }, LAYOUT);
}

fn rings(frame: &mut Frame, view: &View) {
    draw_first_flare(frame, view, HexLayout::new(Point::new(106, 108), 2));
    let keys = "{left}{right} Circle\n\n{a}{b} Turn\n\n{down} Drop\n\n{up} Hold\n\n{y} Pulse";
    ui::paragraph(frame, view, Point::new(200, 64), keys);
    let advice = "Fill the amber cells: a full ring flares.\nKeep the pile inside the dotted line.";
    ui::caption(frame, view, Point::new(MID_X, 182), advice);
}

fn tools(frame: &mut Frame, view: &View) {
    let layout = |y| HexLayout::new(Point::new(46, y), 0);
    layout(62).piece(frame, Piece(3).cells(view.cycle(6, 30) as i32), Piece(3));
    let text = "A piece falls in one lump, led by\nits dot, to where the outline is.\nHold ({up}) keeps it for later.";
    ui::paragraph(frame, view, Point::new(80, 47), text);
    let mut board = Board::new(2, 0);
    ring(2).take(8).chain(ring(1).skip(1)).for_each(|cell| board.set(cell, Some(4)));
    if view.cycle(2, 60) == 1 {
        board.come_to_rest(true, |_, _| {});
    }
    layout(108).grid(frame, board.radius, HOME.grid);
    layout(108).pile(frame, &board, true);
    let text =
        "A pulse ({y}, or hold {a} and {b})\nshakes every cell inward, to fill\na buried hole.";
    ui::paragraph(frame, view, Point::new(80, 92), text);
    let advice = "When the fuel runs out, the piece drops.\nFuel that is left scores.\n\n\
                  Every 12 flares bring a level and a pulse.\nOuter rings and chains score more.";
    ui::caption(frame, view, Point::new(MID_X, 146), advice);
}

fn pointing(frame: &mut Frame, view: &View) {
    let (layout, board) = (HexLayout::new(Point::new(80, 104), 1), Board::new(2, 0));
    let cursor = [3, 7, 14, 10, 0][view.cycle(5, 50) as usize];
    let cells = board.aimed(JEWEL, Aim { cursor, turns: 0 });
    layout.grid(frame, board.radius, HOME.grid);
    layout.piece(frame, cells, JEWEL);
    let ball = layout.center.lerp(layout.at(cells[0]), 0.3);
    frame.disc(layout.center, 5, Color::Slate);
    frame.line(layout.center, ball, Color::Silver);
    frame.disc(ball, 5, Color::Crimson);
    frame.disc(ball - Point::new(1, 1), 2, Color::Coral);
    let keys = "The stick points\n\n{a} Drop\n\n{b} Turn\n\n{x} or long {b}: hold\n\n{y} or long {b}+{a}: pulse";
    ui::paragraph(frame, view, Point::new(150, 58), keys);
    let advice = "Choose it and the aim speed when you pause.\nA mouse: click to drop, right click to turn.\nA finger: touch to aim, and again to drop.";
    ui::caption(frame, view, Point::new(MID_X, 172), advice);
}

fn versus(frame: &mut Frame, view: &View) {
    let [left, right] = [84, 236].map(|x| HexLayout::upright(Point::new(x, 92)));
    let time = view.tick % 160;
    [left, right].iter().for_each(|layout| layout.grid(frame, 2, HOME.grid));
    ring(1).take(4).chain([CORE]).for_each(|cell| right.cell(frame, cell, 3));
    ring(2)
        .filter(|_| time < 50)
        .for_each(|cell| left.cell(frame, cell, if time < 30 { 4 } else { BLAZE }));
    for cell in ring(3).skip(12).take(2).filter(|_| time >= 50) {
        let at = left.center.lerp(right.at(cell), ((time - 50) as f32 / 30.0).min(1.0));
        right.tinted(frame, at, GARBAGE, |color| color);
    }
    let advice = "Chains and outer rings send cinders.\nThey wait at the rim for one piece,\nand any flare of yours puts some out.\n\n\
        A full star costs a pulse, or else the round.\nPieces melt into the gaps until 0:50.\nFrom 1:30 on, cinders rain on both.";
    ui::caption(frame, view, Point::new(MID_X, 135), advice);
}
