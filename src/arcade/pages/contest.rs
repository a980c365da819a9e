//! The results of a game with two sides.

use super::chrome;
use crate::arcade::playing::Session;
use crate::console::{Color, Contest, Frame, MID_X, Pen, Point, Rect, Seat, TROPHIES, View, ui};

/// Each seat's column has its middle here.
const COLUMNS: [i32; 2] = [66, 254];
const ROW_HEIGHT: i32 = 13;

pub(crate) fn draw(frame: &mut Frame, view: &View, session: &Session, contest: &Contest) {
    let figures = Seat::BOTH.map(|seat| session.run.results(seat));
    let panel =
        Rect::around(Point::new(MID_X, 120), 280, 122 + ROW_HEIGHT * figures[0].len() as i32);
    ui::panel(frame, panel, session.launch.game.accent);
    let (verdict, color) =
        (view.verdict(contest), contest.leader.map_or(Color::White, Seat::color));
    Pen::arcade(color).write_headline(frame, MID_X, panel.y + 9, &verdict);

    let top = panel.y + 30;
    let [first, second] = session.tally().0.map(|wins| wins.min(99));
    let tally = format!("{first}-{second}");
    Pen::small(Color::Silver).centered().write(frame, MID_X, top + 14, "MATCHES WON");
    Pen::arcade(Color::White).write_headline(frame, MID_X, top + 27, &tally);
    for (seat, x) in Seat::BOTH.into_iter().zip(COLUMNS) {
        let cup = usize::from(contest.leader == Some(seat.other()));
        frame.blit_centered(TROPHIES.cell(cup), Point::new(x, top + 25));
        Pen::arcade(seat.color()).centered().write(
            frame,
            x,
            top + 55,
            &view.name_of(contest, seat),
        );
    }

    let scores = ("SCORE", contest.sides.0.map(|side| side.score.to_string()));
    let [ones, twos] = figures;
    let rows = ones.into_iter().zip(twos).map(|((label, one), (_, two))| (label, [one, two]));
    for (place, (label, values)) in [scores].into_iter().chain(rows).enumerate() {
        let row =
            Rect::new(panel.x + 6, top + 68 + ROW_HEIGHT * place as i32, panel.w - 12, ROW_HEIGHT);
        chrome::stripe(frame, place, row);
        Pen::small(Color::Yellow).centered().write(frame, MID_X, row.y + 3, label);
        for (x, value) in COLUMNS.into_iter().zip(values) {
            Pen::arcade(Color::White).centered().write(frame, x, row.y + 3, &value);
        }
    }
}
