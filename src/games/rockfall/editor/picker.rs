//! The page on which an element is picked, from all that there are.

use std::sync::LazyLock;

use super::pages::PANEL;
use crate::console::{Color, Cues, Font, Frame, Input, MID_X, Pen, Point, Rect, View, cursor, ui};
use crate::games::rockfall::rules::Element::{self, *};
use crate::games::rockfall::rules::{Appearance, Behavior};
use crate::games::rockfall::view::legend;
use crate::games::rockfall::view::tiles::{TILE, TileRenderer};

const COLUMNS: usize = 16;
const ROWS_SHOWN: usize = 8;
const PITCH: i32 = 19;
const COMMON: [Element; COLUMNS] = [
    Space,
    Dirt,
    Wall,
    Steel,
    Rock,
    Diamond,
    Entrance,
    Exit,
    FireflyLeft,
    ButterflyLeft,
    Amoeba,
    MagicWall,
    Slime,
    RoundKey,
    RoundDoor,
    Bomb,
];

const FOR_TWO: [Element; 5] = [PartnerEntrance, SunPlate, SunGate, MoonPlate, MoonGate];

/// The common elements come first, then all that a cave may start with, then the passing stages.
static ORDER: LazyLock<Vec<Element>> = LazyLock::new(|| {
    let is_stage = |it: &Element| {
        use Behavior::*;
        let goes_on =
            matches!(it.behavior(), Becomes(_) | Floats(_) | Starves(_) | Falls(_) | GoesOff);
        (goes_on && *it != Bubble) || matches!(it.appearance(), Appearance::Passing(_))
    };
    let mut rest: Vec<_> =
        Element::all().filter(|it| !COMMON.contains(it) && *it != Nothing).collect();
    // What a cave for two needs follows the common row.
    rest.sort_by_key(|it| (is_stage(it), !FOR_TWO.contains(it)));
    COMMON.into_iter().chain(rest).collect()
});

/// Returns an element's own name in words, whatever it is disguised as.
pub(super) fn title(element: Element) -> String {
    let mut title = String::new();
    for letter in format!("{element:?}").chars() {
        let starts_word =
            letter.is_uppercase() || (letter.is_numeric() && !title.ends_with(char::is_numeric));
        if starts_word && !title.is_empty() {
            title.push(' ');
        }
        title.push(letter.to_ascii_uppercase());
    }
    title
}

/// Draws an element, with an arrow for a heading that does not show, or a mark for a disguise.
pub(super) fn draw_tagged(
    frame: &mut Frame,
    tiles: &TileRenderer,
    element: Element,
    cell: Point,
    at: Point,
) {
    if !tiles.is_solid(element) {
        frame.fill(Rect::new(at.x, at.y, TILE, TILE), Color::Black);
    }
    tiles.draw(frame, element, cell, at);
    let tag = match element.behavior() {
        Behavior::Fly(_, heading) | Behavior::Grazes(heading) => heading.arrow(),
        _ if matches!(element.appearance(), Appearance::As(_)) => "?",
        _ => return,
    };
    frame.fill(Rect::new(at.x + 9, at.y + 7, 7, 9), Color::Black);
    Pen::small(Color::Yellow).write(frame, at.x + 10, at.y + 8, tag);
}

pub(super) struct ElementPicker {
    place: usize,
    top: usize,
    /// A finger has scrolled so many pixels, which do not yet make a row.
    dragged: i32,
}

impl ElementPicker {
    pub(super) fn on(element: Element) -> Self {
        let place = ORDER.iter().position(|&own| own == element).unwrap_or(0);
        let mut picker = Self { place, top: 0, dragged: 0 };
        picker.scroll();
        picker
    }

    /// Keeps the cursor in view, with a row of margin.
    fn scroll(&mut self) {
        let row = self.place / COLUMNS;
        let top = self.top.max((row + 2).saturating_sub(ROWS_SHOWN)).min(row.saturating_sub(1));
        self.top = top.min(Self::rows() - ROWS_SHOWN);
    }

    fn rows() -> usize {
        ORDER.len().div_ceil(COLUMNS)
    }

    pub(super) fn element(&self) -> Element {
        ORDER[self.place]
    }

    fn shown(&self) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let area = |place: usize| {
            let (column, row) = ((place % COLUMNS) as i32, (place / COLUMNS) as i32);
            Rect::new(PANEL.x + 6 + column * PITCH, PANEL.y + 20 + row * PITCH, TILE, TILE)
        };
        (self.top * COLUMNS..ORDER.len()).zip((0..COLUMNS * ROWS_SHOWN).map(area))
    }

    /// Moves the cursor. Returns false if a click should not pick the element under it.
    pub(super) fn steer(&mut self, input: &Input, cues: &mut Cues) -> bool {
        let (step, before) = (input.step(), self.place);
        let stepped =
            cursor::wrap(self.place, step.x + step.y * COLUMNS as i32, Self::rows() * COLUMNS)
                .min(ORDER.len() - 1);
        let under = |at| self.shown().find(|(_, area)| area.inset(-2).contains(at)).map(|it| it.0);
        let is_on = input.pointer().is_none_or(|at| under(at).is_some());
        // Only a pointer that moves counts, or one at rest would scroll to the end.
        let to = input.hover().or(input.click()).and_then(under).unwrap_or(stepped);
        cues.move_cursor(&mut self.place, to);
        if input.pointing().is_finger() && step == Point::default() {
            self.follow_finger(input.scroll());
            // The elements are small, so a finger's first tap only shows which it has hit.
            return is_on && self.place == before;
        }
        self.scroll();
        is_on
    }

    fn follow_finger(&mut self, pixels: i32) {
        let dragged = self.dragged + pixels;
        let top = self.top.saturating_add_signed((dragged / PITCH) as isize);
        (self.top, self.dragged) = (top.min(Self::rows() - ROWS_SHOWN), dragged % PITCH);
    }

    pub(super) fn draw(&self, frame: &mut Frame, view: &View, tiles: &TileRenderer) {
        let element = self.element();
        super::pages::draw_panel(frame, &title(element));
        for (place, area) in self.shown() {
            frame.mark_target(area);
            draw_tagged(frame, tiles, ORDER[place], Point::default(), area.corner());
        }
        if let Some((_, area)) = self.shown().find(|&(place, _)| place == self.place) {
            ui::brackets(frame, area.inset(-2), Color::Yellow);
        }
        let line = match element.appearance() {
            Appearance::As(other) => format!("A player sees it as {}.", title(other)),
            _ => legend::line(element).unwrap_or_default().to_owned(),
        };
        ui::caption(frame, view, Point::new(MID_X, PANEL.bottom() - 25), &line);
        let foot =
            format!("{}  ROW {} OF {}", element.name(), self.place / COLUMNS + 1, Self::rows());
        let foot = Font::Small.fit(&foot, PANEL.w - 12);
        Pen::small(Color::Silver).centered().write(frame, MID_X, PANEL.bottom() - 13, &foot);
    }
}
