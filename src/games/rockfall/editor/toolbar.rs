//! The row of buttons under the cave.

use super::brush::Brush;
use super::canvas::{Canvas, FIELD};
use super::picker;
use crate::console::{Color, Frame, Point, PointerKind, Rect, Sheet, cursor, hud, sheet, ui};
use crate::games::rockfall::view::tiles::TileRenderer;

static ICONS: Sheet = sheet!("rockfall/tools.png", 16, 16);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ToolButton {
    Element,
    Brush(Brush),
    Paste,
    Undo,
    Redo,
    Zoom,
    Test,
    Menu,
}

/// The icon sheet has all buttons but the first, in this order.
pub(super) const BUTTONS: [(ToolButton, &str); 14] = [
    (ToolButton::Element, "CHOOSE AN ELEMENT"),
    (ToolButton::Brush(Brush::Pencil), "PENCIL: HOLD IT DOWN TO DRAW"),
    (ToolButton::Brush(Brush::Line), "LINE: PRESS AT EACH END"),
    (ToolButton::Brush(Brush::Box), "BOX: PRESS AT TWO CORNERS"),
    (ToolButton::Brush(Brush::Block), "SOLID BOX: PRESS AT TWO CORNERS"),
    (ToolButton::Brush(Brush::Fill), "FILL ALL THAT IS ALIKE"),
    (ToolButton::Brush(Brush::Scatter), "SCATTER: PRESS AT TWO CORNERS"),
    (ToolButton::Brush(Brush::Select), "SELECT, TO COPY, MOVE, FLIP OR FILL"),
    (ToolButton::Paste, "PASTE WHAT WAS COPIED"),
    (ToolButton::Undo, "UNDO"),
    (ToolButton::Redo, "REDO"),
    (ToolButton::Zoom, "ZOOM"),
    (ToolButton::Test, "TEST PLAY"),
    (ToolButton::Menu, "MENU: PROPERTIES, CAVES, SAVING"),
];

/// Yields the faces of so many buttons in the row under the cave.
pub(super) fn button_areas(count: usize) -> impl Iterator<Item = Rect> {
    let pitch = 312 / count as i32;
    let area = move |x| Rect::new(x, FIELD.bottom() + 1, pitch - 2, hud::BOTTOM.y - FIELD.bottom());
    (5..).step_by(pitch as usize).map(area).take(count)
}

/// The buttons that show, as places in [`BUTTONS`].
pub(super) struct Toolbar(Vec<usize>);

impl Toolbar {
    /// A phone has room for one brush only, whose button leads on to the next.
    pub(super) fn new(pointing: PointerKind, brush: Brush, has_clip: bool) -> Self {
        let is_shown = |&place: &usize| match BUTTONS[place].0 {
            ToolButton::Brush(own) => own == brush || !ui::has_large_rows(pointing),
            ToolButton::Paste => has_clip,
            _ => true,
        };
        Self((0..BUTTONS.len()).filter(is_shown).collect())
    }

    fn areas(&self) -> impl Iterator<Item = (usize, Rect)> {
        self.0.iter().copied().zip(button_areas(self.0.len()))
    }

    pub(super) fn at(&self, point: Point) -> Option<usize> {
        self.areas().find(|(_, area)| area.inset(-1).contains(point)).map(|(place, _)| place)
    }

    /// Returns the button that is `by` further along.
    pub(super) fn step(&self, place: usize, by: i32) -> usize {
        let here = self.0.iter().position(|&own| own == place).unwrap_or(0);
        self.0[cursor::wrap(here, by, self.0.len())]
    }

    /// Returns the brush that a press of this brush's button picks.
    pub(super) fn pick(&self, brush: Brush) -> Brush {
        let brushes = BUTTONS.iter().filter_map(|(button, _)| match button {
            ToolButton::Brush(own) => Some(*own),
            _ => None,
        });
        let next = brushes.cycle().skip_while(|&own| own != brush).nth(1);
        let is_shown =
            |brush| self.0.iter().any(|&place| BUTTONS[place].0 == ToolButton::Brush(brush));
        next.filter(|&next| !is_shown(next)).unwrap_or(brush)
    }

    pub(super) fn draw(
        &self,
        frame: &mut Frame,
        canvas: &Canvas,
        tiles: &TileRenderer,
        focus: Option<usize>,
    ) {
        for (place, face) in self.areas() {
            ui::toggle(frame, face, BUTTONS[place].0 == ToolButton::Brush(canvas.brush));
            let corner = face.center() - Point::new(8, 8);
            match place.checked_sub(1) {
                Some(icon) => frame.blit_centered(ICONS.cell(icon), face.center()),
                None => picker::draw_tagged(frame, tiles, canvas.element, Point::default(), corner),
            }
        }
        if let Some((_, face)) = self.areas().find(|&(place, _)| Some(place) == focus) {
            ui::brackets(frame, face.inset(-1), Color::Yellow);
        }
    }
}
