//! Draws what is seen outside play: the backdrop, the launcher's card and the help pages.

use super::{PourAnimation, SMALL, WALL, plank};
use crate::console::{
    Color, Frame, HelpPage, Icon, MID_X, Pen, Point, Rect, Sheet, View, sheet, ui,
};
use crate::games::colorsort::rules::Bottle;

static BACKDROP: Sheet = sheet!("colorsort/backdrop.png");

pub(crate) const HELP: &[HelpPage] = &[
    HelpPage { title: "ONE COLOUR A BOTTLE", draw: pouring },
    HelpPage { title: "PAR AND HELP", draw: scoring },
    HelpPage { title: "WAYS TO PLAY", draw: modes },
];

pub(crate) fn backdrop(frame: &mut Frame, view: &View) {
    frame.blit(BACKDROP.whole(), 0, 0);
    for (x, color, delay) in [
        (31, Color::Mint, 0),
        (62, Color::Apricot, 5),
        (259, Color::Orchid, 9),
        (290, Color::Lime, 3),
    ] {
        let rise = (view.cycle(12, 10) as i32 + delay) % 12;
        frame.set(x + rise / 3 % 2, 197 - rise / 2, color);
    }
}

/// Shows a pour of two layers that corks the receiver, over and over.
fn pour_loop(frame: &mut Frame, view: &View, source: Point, receiver: Point) {
    let (from, to) = (Bottle::of([3, 1, 2, 2]), Bottle::of([2, 2]));
    match view.tick % 180 {
        time @ 50..120 => {
            let pouring =
                PourAnimation { source: (from, source), receiver: (to, receiver), layers: 2 };
            SMALL.pour(frame, &pouring, (time - 50) as f32 / 70.0);
        }
        ..50 => {
            SMALL.stand(frame, from, source);
            SMALL.stand(frame, to, receiver);
        }
        _ => {
            SMALL.stand(frame, from.without(2), source);
            SMALL.stand(frame, to.with(2, 2), receiver);
            SMALL.cork(frame, receiver, 0);
        }
    }
}

pub(crate) fn card(frame: &mut Frame, view: &View) {
    frame.blit(WALL.whole(), -150, -60);
    plank(frame, 0, 91, 144);
    SMALL.stand(frame, Bottle::of([4, 5, 3, 1]), Point::new(8, 19));
    SMALL.stand(frame, Bottle::of([5, 4, 4, 5]), Point::new(112, 19));
    pour_loop(frame, view, Point::new(43, 19), Point::new(78, 19));
}

fn pouring(frame: &mut Frame, view: &View) {
    plank(frame, 30, 140, 260);
    pour_loop(frame, view, Point::new(66, 68), Point::new(106, 68));
    let rule = "Pour onto the same colour\nor into an empty bottle";
    ui::caption(frame, view, Point::new(96, 152), rule);
    SMALL.stand(frame, Bottle::of([1, 4, 3]), Point::new(204, 62));
    SMALL.halo(frame, Point::new(244, 68), Color::Red);
    SMALL.stand(frame, Bottle::of([4, 1]), Point::new(244, 68));
    Pen::arcade(Color::Coral).write_large(frame, Point::new(249, 50), "×");
    ui::caption(frame, view, Point::new(236, 152), "Never onto\nanother colour");
    let controls = "{left}{right} Move   {a} Pick, then pour   {b} Undo";
    ui::caption(frame, view, Point::new(MID_X, 186), controls);
}

fn scoring(frame: &mut Frame, view: &View) {
    plank(frame, 22, 150, 64);
    for (x, color) in [(26, 3), (58, 4)] {
        SMALL.stand(frame, Bottle::of([color; 4]), Point::new(x, 78));
        SMALL.cork(frame, Point::new(x, 78), 0);
    }
    let text = "Every deal can be solved. Par is\nthe fewest pours that do it, and\nscores double.\n\n\
                {y} shows the best next pour, for\na fifth of the points.\n\n{x} redoes what you undid.\n\nThe bottles that can take what\nyou have picked light up.";
    ui::paragraph(frame, view, Point::new(98, 56), text);
}

fn modes(frame: &mut Frame, view: &View) {
    let levels = "A hundred, from easy to fiendish.\nPar with no hint earns three stars.";
    let journey = "From 3 colours to 14. Each gives par\n+ 3 pours; a pour or hint spends one.";
    let modes = [
        (Icon::Star, "LEVELS", levels),
        (Icon::Flag, "JOURNEY", journey),
        (Icon::Turn, "SINGLE", "Deal after deal, of any size."),
        (Icon::Copy, "COPY", "Enter a level from a phone game,\nthen play it or be shown it."),
    ];
    for (y, (icon, name, words)) in (45..).step_by(41).zip(modes) {
        frame.rounded(Rect::new(22, y, 32, 32), Color::Grape);
        frame.blit_scaled(icon.sprite(), Rect::new(27, y + 5, 22, 22));
        Pen::arcade(Color::Yellow).write(frame, 62, y + 1, name);
        ui::paragraph(frame, view, Point::new(62, y + 13), words);
    }
}
