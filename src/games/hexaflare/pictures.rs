//! Hexaflare outside play: its backdrop, its card in the launcher and its help pages.

use std::sync::LazyLock;

use super::cells::{BLAZE, Lens};
use super::hex::{CORE, hex, ring};
use super::pieces::Piece;
use super::screen;
use super::star::{Aim, Star};
use crate::console::{CARD, Color, Frame, HelpPage, MID_X, Point, Rect, Sheet, View, sheet, ui};

static SUNRISE: Sheet = sheet!("hexaflare/backdrop.png");

pub(super) const HELP: &[HelpPage] = &[
    HelpPage { title: "FILL A RING", draw: rings },
    HelpPage { title: "STAY ALIVE", draw: tools },
];

const JEWEL: Piece = Piece(1);

pub(super) fn backdrop(frame: &mut Frame, view: &View) {
    frame.blit(SUNRISE.whole(), 0, 0);
    let turns = if view.reduced_motion { 0 } else { view.cycle(6, 40) as i32 };
    for (center, piece, way) in
        [(Point::new(44, 124), Piece(0), 1), (Point::new(274, 160), Piece(7), -1)]
    {
        Lens { center, size: 2 }.piece(frame, piece.cells(turns * way), piece);
    }
}

/// A piece circles, drops into the gap of ring 1, and the ring flares.
fn film(frame: &mut Frame, view: &View, lens: Lens) {
    let mut star = Star::new(7, false);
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
    lens.comb(frame, star.field);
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
    const LENS: Lens = Lens { center: Point::new(76, 48), size: 1 };
    static SKY: LazyLock<Frame> = LazyLock::new(|| screen::sky(LENS, 3));
    frame.copy(&SKY, CARD);
    film(frame, &View { tick: view.tick + 70, ..view.clone() }, LENS);
}

fn rings(frame: &mut Frame, view: &View) {
    film(frame, view, Lens { center: Point::new(106, 108), size: 2 });
    let keys = "{left}{right} Circle\n\n{a}{b} Turn\n\n{down} Drop\n\n{up} Hold\n\n{y} Pulse";
    ui::paragraph(frame, view, Point::new(200, 64), keys);
    ui::caption(
        frame,
        view,
        Point::new(MID_X, 182),
        "A full ring flares, and the rest falls in.\nKeep the pile inside the dotted line.",
    );
}

fn tools(frame: &mut Frame, view: &View) {
    let lens = |y| Lens { center: Point::new(46, y), size: 0 };
    lens(62).piece(frame, Piece(3).cells(view.cycle(6, 30) as i32), Piece(3));
    ui::paragraph(
        frame,
        view,
        Point::new(80, 52),
        "A piece falls in one lump, led by\nits dot, to where the outline is.",
    );
    let mut star = Star::new(6, false);
    ring(2).take(8).chain(ring(1).skip(1)).for_each(|cell| star.set(cell, Some(4)));
    if view.cycle(2, 60) == 1 {
        star.come_to_rest(true, |_, _| {});
    }
    lens(108).comb(frame, star.field);
    lens(108).pile(frame, &star, true);
    ui::paragraph(
        frame,
        view,
        Point::new(80, 92),
        "A pulse ({y}, or {a} and {b} together)\nshakes every cell inward, to fill\na buried hole.",
    );
    let advice = "When the fuel runs out, the piece drops.\nFuel that is left scores.\n\n\
                  Every 12 flares bring a level and a pulse.\nOuter rings and chains score more.";
    ui::caption(frame, view, Point::new(MID_X, 146), advice);
}
