//! The page on which an element is picked, from all that there are.

use super::pages::PANEL;
use super::palette::{self, PaletteRow};
use crate::console::{Color, Cues, Frame, Input, MID_X, Pen, Point, Rect, View, cursor, ui};
use crate::games::rockfall::rules::{Appearance, Behavior, Element};
use crate::games::rockfall::view::tiles::{TILE, TileRenderer};

const ROWS_SHOWN: usize = 8;
const PITCH: i32 = 19;
/// The groups' names stand to the left of this corner.
const FIRST_CELL: Point = Point::new(PANEL.x + 77, PANEL.y + 20);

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
    if tiles.solid(element, Point::default()).is_none() {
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
    rows: Vec<PaletteRow>,
    /// The cursor's row and column.
    place: (usize, usize),
    top: usize,
    /// A finger has scrolled so many pixels, which do not yet make a row.
    dragged: i32,
}

impl ElementPicker {
    pub(super) fn on(element: Element, recent: &[Element]) -> Self {
        let rows = palette::rows(recent);
        let find = |(row, own): (usize, &PaletteRow)| {
            Some((row, own.elements.iter().position(|&it| it == element)?))
        };
        let place = rows.iter().enumerate().find_map(find).unwrap_or_default();
        let mut picker = Self { rows, place, top: 0, dragged: 0 };
        picker.scroll();
        picker
    }

    /// Keeps the cursor in view, with a row of margin.
    fn scroll(&mut self) {
        let row = self.place.0;
        let top = self.top.max((row + 2).saturating_sub(ROWS_SHOWN)).min(row.saturating_sub(1));
        self.top = top.min(self.rows.len() - ROWS_SHOWN);
    }

    pub(super) fn element(&self) -> Element {
        self.rows[self.place.0].elements[self.place.1]
    }

    fn area(&self, (row, column): (usize, usize)) -> Rect {
        let corner = FIRST_CELL + Point::new(column as i32, row as i32 - self.top as i32) * PITCH;
        Rect::new(corner.x, corner.y, TILE, TILE)
    }

    fn shown(&self) -> impl Iterator<Item = (usize, usize)> {
        let cells =
            |row: usize| (0..self.rows[row].elements.len()).map(move |column| (row, column));
        (self.top..self.top + ROWS_SHOWN).flat_map(cells)
    }

    /// Moves the cursor. Returns false if a click should not pick the element under it.
    pub(super) fn steer(&mut self, input: &Input, cues: &mut Cues) -> bool {
        let (step, before) = (input.step(), self.place);
        let row = cursor::wrap(before.0, step.y, self.rows.len());
        let length = self.rows[row].elements.len();
        let stepped = (row, cursor::wrap(before.1.min(length - 1), step.x, length));
        let under = |at| self.shown().find(|&place| self.area(place).inset(-2).contains(at));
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
        (self.top, self.dragged) = (top.min(self.rows.len() - ROWS_SHOWN), dragged % PITCH);
    }

    pub(super) fn draw(&self, frame: &mut Frame, view: &View, tiles: &TileRenderer) {
        let element = self.element();
        super::pages::draw_panel(frame, &title(element));
        for place @ (row, column) in self.shown() {
            let (area, own) = (self.area(place), &self.rows[row]);
            if column == 0 && (row == self.top || own.group != self.rows[row - 1].group) {
                let color = if own.group == self.rows[self.place.0].group {
                    Color::Yellow
                } else {
                    Color::Silver
                };
                Pen::small(color).right().write(frame, area.x - 4, area.y + 5, own.group);
            }
            frame.mark_target(area);
            draw_tagged(frame, tiles, own.elements[column], Point::default(), area.corner());
        }
        if self.shown().any(|place| place == self.place) {
            ui::brackets(frame, self.area(self.place).inset(-2), Color::Yellow);
        }
        ui::caption(frame, view, Point::new(MID_X, PANEL.bottom() - 25), palette::line(element));
        let foot = format!("{}  ROW {} OF {}", element.name(), self.place.0 + 1, self.rows.len());
        Pen::small(Color::Silver).centered().write(frame, MID_X, PANEL.bottom() - 13, &foot);
    }
}
