//! An event's overall standing, its podium, and the line that announces it.

use super::{chrome, table};
use crate::arcade::formats::{Contender, Event, TABLE_LENGTH};
use crate::arcade::machine::Machine;
use crate::console::ui::{self, finale};
use crate::console::{Color, Font, Frame, MID_X, Pen, Point, Rect, TROPHIES, View, WIDTH};

const FLOOR: i32 = 196;
/// The middle, the height and the colour of the winner's step, the second's and the third's.
const STEPS: [(i32, i32, Color); 3] =
    [(MID_X, 66, Color::Gold), (MID_X - 76, 52, Color::Silver), (MID_X + 76, 42, Color::Clay)];

/// Returns a length of time as `2 DAYS`, `1H 05M` or `12 MIN`, rounded up to the minute.
pub(crate) fn duration(seconds: u32) -> String {
    let minutes = seconds.div_ceil(60);
    match (minutes / 60, minutes % 60) {
        (hours @ 48.., _) => format!("{} DAYS", hours / 24),
        (0, minutes) => format!("{minutes} MIN"),
        (1, 0) => "1 HOUR".to_owned(),
        (hours, 0) => format!("{hours} HOURS"),
        (hours, minutes) => format!("{hours}H {minutes:02}M"),
    }
}

pub(crate) fn time_left(machine: &Machine, event: &Event) -> String {
    match event.seconds_left(machine.data.now()) {
        0 => "FINAL STANDING".to_owned(),
        seconds => format!("{} LEFT", duration(seconds)),
    }
}

/// Names a running event along the top of the launcher.
pub(crate) fn banner(frame: &mut Frame, machine: &Machine) {
    if let Some(event) = machine.running_event() {
        let name = Font::Small.fit(&event.name, 200);
        frame.fill(Rect::new(0, 0, WIDTH, 10), Color::Navy);
        let line = format!("★ {name} · {} ★", time_left(machine, event));
        Pen::small(Color::Yellow).centered().write(frame, MID_X, 1, &line);
    }
}

pub(crate) fn draw_standing(frame: &mut Frame, machine: &Machine, view: &View, event: &Event) {
    chrome::backdrop(frame, machine, view, None);
    ui::titled_panel(frame, table::PANEL, Color::Gold, &event.name);
    table::draw_head(frame, &time_left(machine, event), ["POINTS", "WINS", "NAME"]);
    let standing = event.standing();
    for row in 0..TABLE_LENGTH {
        chrome::stripe(frame, row, table::row_area(row));
        match standing.get(row) {
            Some(Contender { rank, initials, points, places }) => {
                let wins = places.iter().filter(|&&place| place == 1).count().to_string();
                table::draw_row(frame, row, *rank, Some([&points.to_string(), &wins, initials]));
            }
            None => table::draw_row(frame, row, row + 1, None),
        }
    }
}

fn draw_step(frame: &mut Frame, view: &View, place: usize, contender: Option<&Contender>) {
    let (x, height, color) = STEPS[place];
    let step = Rect::new(x - 36, FLOOR - height, 72, height);
    ui::panel(frame, step, color);
    let Some(Contender { rank, initials, points, .. }) = contender else { return };
    // The trophies come down in the order in which a host would call them.
    let arrival = finale::progress(view, 20 + 30 * (STEPS.len() - 1 - place) as u32, 20);
    let lift = ((1.0 - arrival * arrival) * 60.0) as i32;
    if arrival > 0.0 {
        frame.blit_centered(TROPHIES.cell(rank - 1), Point::new(x, step.y - 26 - lift));
        Pen::arcade(Color::White).write_headline(frame, x, step.y + 7, initials.trim());
        let line = format!("{points} {}", if *points == 1 { "POINT" } else { "POINTS" });
        Pen::small(Color::Yellow).centered().write(frame, x + 1, step.y + 27, &line);
    }
}

pub(crate) fn draw_podium(frame: &mut Frame, machine: &Machine, view: &View, event: &Event) {
    let standing = event.standing();
    chrome::starfield(frame, view);
    finale::fireworks(frame, view, &[Color::Gold, Color::Pink, Color::Cyan, Color::Lime]);
    let floor = Rect::new(0, FLOOR, WIDTH, 30);
    frame.gradient(floor, &[Color::Navy, Color::Midnight, Color::Black]);
    chrome::bottom_bar(frame, machine);
    (0..STEPS.len()).for_each(|place| draw_step(frame, view, place, standing.get(place)));
    let plate = Rect::around(Point::new(MID_X, 36), 236, 36);
    ui::titled_panel(frame, plate, Color::Gold, &event.name);
    let verdict = match &standing[..] {
        [] => "NOBODY SIGNED A SCORE".to_owned(),
        [_, second, ..] if second.rank == 1 => "A TIE FOR FIRST PLACE!".to_owned(),
        [winner, ..] => format!("{} WINS!", winner.initials.trim()),
    };
    Pen::arcade(Color::Yellow).centered().write(frame, MID_X, plate.y + 23, &verdict);
    let rest = standing.iter().skip(STEPS.len()).take(5);
    let rest: Vec<_> =
        rest.map(|it| format!("{} {}", table::ordinal(it.rank), it.initials)).collect();
    Pen::small(Color::White).centered().outlined().write(
        frame,
        MID_X,
        FLOOR + 10,
        &rest.join("  "),
    );
}
