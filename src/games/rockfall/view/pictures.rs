//! Rock Fall outside play: its backdrop, its card in the launcher and its help pages.

use super::digger::Pose;
use super::tiles::{TILE, TileRenderer, Tint};
use crate::console::{
    Color, Frame, HELP_AREA, HelpPage, MID_X, Point, Rect, Seat, Sheet, View, sheet, ui,
};
use crate::games::rockfall::rules::Element::{self, *};

static CAVERN: Sheet = sheet!("rockfall/backdrop.png");
/// The cells show the digger standing, blinking, and twice cheering.
pub(crate) static PORTRAIT: Sheet = sheet!("rockfall/portrait.png", 48, 64);

pub(crate) const HELP: &[HelpPage] = &[
    HelpPage { title: "DIG FOR DIAMONDS", draw: basics },
    HelpPage { title: "BASIC CAVES", draw: bursting },
    HelpPage { title: "CLASSIC CAVES", draw: |frame, view| legend(frame, view, CREATURES) },
    HelpPage { title: "CLASSIC WALLS", draw: |frame, view| legend(frame, view, WALLS) },
    HelpPage { title: "TWO DIGGERS", draw: two_diggers },
];

pub(crate) fn cavern(frame: &mut Frame) {
    frame.blit(CAVERN.whole(), 0, 0);
}

pub(crate) fn backdrop(frame: &mut Frame, view: &View) {
    cavern(frame);
    frame.blit(PORTRAIT.cell(usize::from(view.tick % 200 < 10)), 30, 137);
}

pub(crate) fn card(frame: &mut Frame, view: &View) {
    let cave = "..r..rr.d/.rd..d.../......www/    .d.r./.r. ...d./wwww.d..X";
    rows(frame, view, Point::default(), cave);
    frame.blit(Pose::Walking(view.cycle(4, 6)).sprite(), 3 * TILE, 3 * TILE);
}

/// Draws rows of BDCFF map codes joined by `/`, where `@` is the digger and `!` the open exit.
fn rows(frame: &mut Frame, view: &View, corner: Point, rows: &str) {
    let tint = Tint::new(None);
    let tiles = TileRenderer::plain(&tint, view);
    let is_dirt = |cell: Point| {
        let row = rows.split('/').nth(cell.y as usize).unwrap_or_default();
        row.chars().nth(cell.x as usize) == Some('.')
    };
    for (y, row) in (0..).zip(rows.split('/')) {
        for (x, code) in (0..).zip(row.chars()) {
            let element =
                Element::coded(code).unwrap_or(if code == '@' { Player } else { OpenExit });
            let (cell, at) = (Point::new(x, y), corner + Point::new(x, y) * TILE);
            if rows.len() > 1 {
                tiles.hollow(frame, cell, at, is_dirt);
            }
            if element != Space {
                tiles.draw(frame, element, cell, at);
            }
        }
    }
}

/// Draws three little films side by side, each with a caption below.
fn films(frame: &mut Frame, view: &View, films: [&[&str]; 3], captions: [&str; 3]) {
    for ((x, stills), caption) in (HELP_AREA.x..).step_by(96).zip(films).zip(captions) {
        // The first and the last still stay for longer.
        let still = (view.cycle(10, 18) as usize).saturating_sub(1).min(stills.len() - 1);
        frame.outline(Rect::new(x + 8, HELP_AREA.y + 5, 80, 64).inset(-1), Color::Slate);
        rows(frame, view, Point::new(x + 8, HELP_AREA.y + 5), stills[still]);
        ui::caption(frame, view, Point::new(x + 48, HELP_AREA.y + 78), caption);
    }
}

fn basics(frame: &mut Frame, view: &View) {
    let dig = [
        "...../@.dd./...../..X..",
        "...../ @dd./...../..X..",
        "...../  @d./...../..X..",
        "...../   @./...../..!..",
        "...../    ./...@./..!..",
        "...../    ./..@ ./..!..",
    ];
    let push = [
        "...../@r  ./... ./.....",
        "...../ @r ./... ./.....",
        "...../  @r./... ./.....",
        "...../  @ ./...r./.....",
    ];
    let dodge = [
        "..r../.@.../.. ../.....",
        "..r../. @../.. ../.....",
        "..r../.  @./.. ../.....",
        ".. ../. r@./.. ../.....",
        ".. ../.  @./..r../.....",
    ];
    let captions =
        ["Diamonds\nopen the exit", "Push one rock\nat a time", "Whatever falls\non you kills"];
    films(frame, view, [&dig, &push, &dodge], captions);
    let controls = "{left}{up}{down}{right} Dig\n\n{x} See the whole of a large cave";
    ui::caption(frame, view, Point::new(MID_X, 162), controls);
}

fn bursting(frame: &mut Frame, view: &View) {
    let rest = ["..r../..@../...../....."];
    let burst = ["..r../.. ../..d../.....", ".. ../..r../..d../.....", ".. ../.ddd./.ddd./.ddd."];
    let stack = ["..r../.   ./. r ./.....", ".. ../. r ./. r ./....."];
    let captions = [
        "A resting rock\ndoes no harm",
        "A falling rock\nbursts a diamond\ninto nine",
        "Nothing rolls",
    ];
    films(frame, view, [&rest, &burst, &stack], captions);
    let advice = "Stand clear of a burst.\n\nStuck? Start again from the pause menu.";
    ui::caption(frame, view, Point::new(MID_X, 162), advice);
}

fn legend(frame: &mut Frame, view: &View, lines: &[(&str, &str)]) {
    for (y, (codes, text)) in (HELP_AREA.y + 4..).step_by(23).zip(lines) {
        rows(frame, view, Point::new(HELP_AREA.x + 50 - TILE * codes.len() as i32, y), codes);
        ui::paragraph(frame, view, Point::new(HELP_AREA.x + 58, y - 1), text);
    }
}

fn two_diggers(frame: &mut Frame, view: &View) {
    let tint = Tint::new(None);
    let tiles = TileRenderer::plain(&tint, view);
    for (y, (things, text)) in (HELP_AREA.y + 4..).step_by(27).zip(FOR_TWO) {
        for (x, &thing) in (HELP_AREA.x + 14..).step_by(18).zip(things) {
            let pose =
                Pose::Standing.sprite_of(if x > HELP_AREA.x + 14 { Seat::Two } else { Seat::One });
            tiles.draw_posed(frame, thing, Point::default(), Point::new(x, y), pose);
        }
        ui::paragraph(frame, view, Point::new(HELP_AREA.x + 58, y - 1), text);
    }
}

/// The second of a line's things is the rabbit, if it is a digger.
const FOR_TWO: &[([Element; 2], &str)] = &[
    ([Player, Player], "In DUO you share the diamonds, the\nkeys and the score."),
    ([OpenExit, Player], "Both must reach the exit. Step back\nout if the other still needs you."),
    ([SunPlate, SunGate], "A gate is open while a digger or a\nrock is on a plate with its sign."),
    ([Rock, Player], "Your head holds up a resting rock.\nThe other can push it across."),
    ([Player, Explosion2], "If either dies, the cave starts\nagain for both."),
    (
        [Entrance, PartnerEntrance],
        "Alone, press {b} to swap diggers.\nStuck? Restart from the pause menu.",
    ),
];

const CREATURES: &[(&str, &str)] = &[
    ("rd", "Rocks and diamonds roll off each\nother and off bricks."),
    ("Q", "A firefly follows walls, and explodes\nwhen touched or crushed."),
    ("c", "A butterfly does too, and leaves\nnine diamonds."),
    ("a", "Amoeba grows. Shut in, it turns to\ndiamonds; too big, to rocks."),
    ("FG", "If a fly touches the doll, you die.\nCrushing it can cost time."),
    ("@d", "Hold {a} and push a direction to\ngrab without moving."),
    ("P", "You hatch here. At home, {y} rewinds\na few seconds, as practice."),
];

const WALLS: &[(&str, &str)] = &[
    ("w", "Brick can be blown up."),
    ("WE", "Steel cannot, unless it is cracked.\nSome steel hides an exit."),
    ("M", "Once struck, a magic wall swaps rocks\nand diamonds for a while."),
    ("s", "Slime lets rocks and diamonds\nseep through."),
    ("xve", "These walls grow the way they point.\nIn files, they may look like brick."),
    ("X!", "Seconds left at the exit score.\nPoints earn extra lives."),
];
