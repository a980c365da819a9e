//! The row of buttons under the cave.

use super::brush::Brush;
use super::canvas::{Canvas, FIELD};
use super::palette;
use crate::console::{Color, Frame, Point, Rect, Sheet, hud, sheet, ui};
use crate::games::rockfall::tiles::Painter;

static ICONS: Sheet = sheet!("rockfall/tools.png", 16, 16);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Button {
    Element,
    Brush(Brush),
    Undo,
    Redo,
    Zoom,
    Test,
    Menu,
}

/// All but the first have their icons in this order.
pub(super) const BUTTONS: [(Button, &str); 12] = [
    (Button::Element, "CHOOSE AN ELEMENT"),
    (Button::Brush(Brush::Pencil), "PENCIL: HOLD IT DOWN TO DRAW"),
    (Button::Brush(Brush::Line), "LINE: PRESS AT EACH END"),
    (Button::Brush(Brush::Box), "BOX: PRESS AT TWO CORNERS"),
    (Button::Brush(Brush::Block), "SOLID BOX: PRESS AT TWO CORNERS"),
    (Button::Brush(Brush::Fill), "FILL ALL THAT IS ALIKE"),
    (Button::Brush(Brush::Scatter), "SCATTER: PRESS AT TWO CORNERS"),
    (Button::Undo, "UNDO"),
    (Button::Redo, "REDO"),
    (Button::Zoom, "ZOOM"),
    (Button::Test, "TEST PLAY"),
    (Button::Menu, "MENU: PROPERTIES, CAVES, SAVING"),
];

fn area(place: usize) -> Rect {
    Rect::new(5 + 26 * place as i32, FIELD.bottom() + 1, 24, hud::BOTTOM.y - FIELD.bottom())
}

pub(super) fn at(point: Point) -> Option<usize> {
    (0..BUTTONS.len()).find(|&place| area(place).inset(-1).contains(point))
}

pub(super) fn draw(frame: &mut Frame, canvas: &Canvas, painter: &Painter, focus: Option<usize>) {
    for (place, (button, _)) in BUTTONS.into_iter().enumerate() {
        let face = area(place);
        if button == Button::Brush(canvas.brush) {
            ui::button(frame, face);
        } else {
            frame.rounded(face, Color::Charcoal);
        }
        match place.checked_sub(1) {
            Some(icon) => frame.blit_centered(ICONS.cell(icon), face.center()),
            None => palette::draw_tagged(
                frame,
                painter,
                canvas.element,
                Point::default(),
                face.center() - Point::new(8, 8),
            ),
        }
    }
    if let Some(place) = focus {
        ui::brackets(frame, area(place).inset(-1), Color::Yellow);
    }
}
