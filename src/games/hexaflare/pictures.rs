//! Hexaflare outside play: its backdrop, its card in the launcher and its help pages.

use std::sync::LazyLock;

use super::cells::{BLAZE, Lens};
use super::hex::{CORE, hex, ring};
use super::pieces::Piece;
use super::sky::{self, HOME};
use super::star::{Aim, CINDER, Star};
use crate::console::{CARD, Color, Frame, HelpPage, MID_X, Point, Rect, Sheet, View, sheet, ui};

static SUNRISE: Sheet = sheet!("hexaflare/backdrop.png");

pub(super) const HELP: &[HelpPage] = &[
    HelpPage { title: "FILL A RING", draw: rings },
    HelpPage { title: "STAY ALIVE", draw: tools },
    HelpPage { title: "OR POINT THE WAY", draw: pointing },
    HelpPage { title: "VERSUS", draw: versus },
];

const JEWEL: Piece = Piece(1);

pub(super) fn backdrop(frame: &mut Frame, view: &View) {
    frame.blit(SUNRISE.whole(), 0, 0);
    let turns = if view.reduced_motion { 0 } else { view.cycle(6, 40) as i32 };
    for (center, piece, way) in
        [(Point::new(44, 124), Piece(0), 1), (Point::new(274, 160), Piece(7), -1)]
    {
        Lens::new(center, 2).piece(frame, piece.cells(turns * way), piece);
    }
}

/// A piece circles, drops into the gap of ring 1, and the ring flares.
fn film(frame: &mut Frame, view: &View, lens: Lens) {
    let mut star = Star::new(3, 0);
    let pile =
        [(1, 0, 0), (1, -1, 0), (2, -1, 0), (0, 1, 2), (1, 1, 2), (0, 2, 2), (2, 0, 6), (3, -1, 6)];
    pile.into_iter().for_each(|(q, r, fill)| star.set(hex(q, r), Some(fill)));
    let time = view.tick % 200;
    let cursor = (time as i32 / 14 - 4).min(0).rem_euclid(star.circuit());
    let path: Vec<_> = star.fall(star.aimed(JEWEL, Aim { cursor, turns: 0 })).collect();
    ring(star.field + 1)
        .for_each(|cell| frame.fill(Rect::around(lens.at(cell), 2, 2), Color::Apricot));
    if time >= 140 {
        star.lock(path[path.len() - 1], JEWEL);
        star.come_to_rest(false, |_, _| {});
    }
    lens.comb(frame, star.field, HOME.comb);
    lens.pile(frame, &star, time < 140);
    match time {
        ..90 => {
            lens.ghost(frame, &path, JEWEL);
            lens.piece(frame, path[0], JEWEL);
        }
        90..115 => lens.piece(frame, path[(path.len() - 1).min((time as usize - 90) / 3)], JEWEL),
        115..140 => ring(1).chain([CORE]).for_each(|cell| lens.cell(frame, cell, BLAZE)),
        _ => {}
    }
}

pub(super) fn card(frame: &mut Frame, view: &View) {
    const LENS: Lens = Lens::new(Point::new(76, 48), 1);
    static SKY: LazyLock<Frame> = LazyLock::new(|| sky::around(&HOME, LENS, 3, 3));
    frame.copy(&SKY, CARD);
    film(frame, &View { tick: view.tick + 70, ..view.clone() }, LENS);
}

fn rings(frame: &mut Frame, view: &View) {
    film(frame, view, Lens::new(Point::new(106, 108), 2));
    let keys = "{left}{right} Circle\n\n{a}{b} Turn\n\n{down} Drop\n\n{up} Hold\n\n{y} Pulse";
    ui::paragraph(frame, view, Point::new(200, 64), keys);
    ui::caption(
        frame,
        view,
        Point::new(MID_X, 182),
        "Fill the amber cells: a full ring flares.\nKeep the pile inside the dotted line.",
    );
}

fn tools(frame: &mut Frame, view: &View) {
    let lens = |y| Lens::new(Point::new(46, y), 0);
    lens(62).piece(frame, Piece(3).cells(view.cycle(6, 30) as i32), Piece(3));
    ui::paragraph(
        frame,
        view,
        Point::new(80, 47),
        "A piece falls in one lump, led by\nits dot, to where the outline is.\nHold ({up}) keeps it for later.",
    );
    let mut star = Star::new(2, 0);
    ring(2).take(8).chain(ring(1).skip(1)).for_each(|cell| star.set(cell, Some(4)));
    if view.cycle(2, 60) == 1 {
        star.come_to_rest(true, |_, _| {});
    }
    lens(108).comb(frame, star.field, HOME.comb);
    lens(108).pile(frame, &star, true);
    ui::paragraph(
        frame,
        view,
        Point::new(80, 92),
        "A pulse ({y}, or hold {a} and {b})\nshakes every cell inward, to fill\na buried hole.",
    );
    let advice = "When the fuel runs out, the piece drops.\nFuel that is left scores.\n\n\
                  Every 12 flares bring a level and a pulse.\nOuter rings and chains score more.";
    ui::caption(frame, view, Point::new(MID_X, 146), advice);
}

fn pointing(frame: &mut Frame, view: &View) {
    let (lens, star) = (Lens::new(Point::new(80, 104), 1), Star::new(2, 0));
    let cursor = [3, 7, 14, 10, 0][view.cycle(5, 50) as usize];
    let cells = star.aimed(JEWEL, Aim { cursor, turns: 0 });
    lens.comb(frame, star.field, HOME.comb);
    lens.piece(frame, cells, JEWEL);
    let ball = lens.center.lerp(lens.at(cells[0]), 0.3);
    frame.disc(lens.center, 5, Color::Slate);
    frame.line(lens.center, ball, Color::Silver);
    frame.disc(ball, 5, Color::Crimson);
    frame.disc(ball - Point::new(1, 1), 2, Color::Coral);
    let keys = "The stick points\n\n{a} Drop\n\n{b} Turn\n\n{x} or long {b}: hold\n\n{y} or long {b}+{a}: pulse";
    ui::paragraph(frame, view, Point::new(150, 58), keys);
    let advice = "Choose it in the pause menu.\nA mouse: click to drop, right click to turn.\nA finger: touch to aim, and again to drop.";
    ui::caption(frame, view, Point::new(MID_X, 172), advice);
}

fn versus(frame: &mut Frame, view: &View) {
    let [left, right] = [84, 236].map(|x| Lens::upright(Point::new(x, 92)));
    let time = view.tick % 160;
    [left, right].iter().for_each(|lens| lens.comb(frame, 2, HOME.comb));
    ring(1).take(4).chain([CORE]).for_each(|cell| right.cell(frame, cell, 3));
    ring(2)
        .filter(|_| time < 50)
        .for_each(|cell| left.cell(frame, cell, if time < 30 { 4 } else { BLAZE }));
    for cell in ring(3).skip(12).take(2).filter(|_| time >= 50) {
        let at = left.center.lerp(right.at(cell), ((time - 50) as f32 / 30.0).min(1.0));
        right.tinted(frame, at, CINDER, |color| color);
    }
    let advice = "Chains and outer rings send cinders.\nThey wait at the rim for one piece,\nand any flare of yours puts some out.\n\n\
        A full star costs a pulse, or else the round.\nPieces melt into the gaps until 0:50.\nFrom 1:30 on, cinders rain on both.";
    ui::caption(frame, view, Point::new(MID_X, 135), advice);
}
