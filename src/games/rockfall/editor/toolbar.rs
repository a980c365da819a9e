//! The row of buttons under the cave.

use super::brush::Brush;
use super::canvas::{Canvas, FIELD};
use super::picker;
use crate::console::{Color, Frame, Point, Rect, Sheet, hud, sheet, ui};
use crate::games::rockfall::view::tiles::TileRenderer;

static ICONS: Sheet = sheet!("rockfall/tools.png", 16, 16);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ToolButton {
    Element,
    Brush(Brush),
    Undo,
    Redo,
    Zoom,
    Test,
    Menu,
}

/// The icon sheet has all buttons but the first, in this order.
pub(super) const BUTTONS: [(ToolButton, &str); 12] = [
    (ToolButton::Element, "CHOOSE AN ELEMENT"),
    (ToolButton::Brush(Brush::Pencil), "PENCIL: HOLD IT DOWN TO DRAW"),
    (ToolButton::Brush(Brush::Line), "LINE: PRESS AT EACH END"),
    (ToolButton::Brush(Brush::Box), "BOX: PRESS AT TWO CORNERS"),
    (ToolButton::Brush(Brush::Block), "SOLID BOX: PRESS AT TWO CORNERS"),
    (ToolButton::Brush(Brush::Fill), "FILL ALL THAT IS ALIKE"),
    (ToolButton::Brush(Brush::Scatter), "SCATTER: PRESS AT TWO CORNERS"),
    (ToolButton::Undo, "UNDO"),
    (ToolButton::Redo, "REDO"),
    (ToolButton::Zoom, "ZOOM"),
    (ToolButton::Test, "TEST PLAY"),
    (ToolButton::Menu, "MENU: PROPERTIES, CAVES, SAVING"),
];

fn area(place: usize) -> Rect {
    Rect::new(5 + 26 * place as i32, FIELD.bottom() + 1, 24, hud::BOTTOM.y - FIELD.bottom())
}

pub(super) fn at(point: Point) -> Option<usize> {
    (0..BUTTONS.len()).find(|&place| area(place).inset(-1).contains(point))
}

pub(super) fn draw(frame: &mut Frame, canvas: &Canvas, tiles: &TileRenderer, focus: Option<usize>) {
    for (place, (button, _)) in BUTTONS.into_iter().enumerate() {
        let face = area(place);
        frame.mark_target(face);
        if button == ToolButton::Brush(canvas.brush) {
            ui::button(frame, face);
        } else {
            frame.rounded(face, Color::Charcoal);
        }
        let corner = face.center() - Point::new(8, 8);
        match place.checked_sub(1) {
            Some(icon) => frame.blit_centered(ICONS.cell(icon), face.center()),
            None => picker::draw_tagged(frame, tiles, canvas.element, Point::default(), corner),
        }
    }
    if let Some(place) = focus {
        ui::brackets(frame, area(place).inset(-1), Color::Yellow);
    }
}
