//! The keypad under the bottles, on which a level is copied and a hidden layer is named.

use super::{BoardLayout, LiquidColors, planks};
use crate::console::{
    Action, Color, Cues, Font, Frame, Input, MID_X, Pen, Point, Rect, View, WIDTH, cursor, hud, ui,
};
use crate::games::colorsort::rules::{Board, HIDDEN, Spot};

const TOP: i32 = 152;
const KEY: Point = Point::new(WIDTH / 10, 26);
const BUTTON_ROW: Rect = Rect::new(0, TOP + 2 * KEY.y, WIDTH, 36);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Key {
    Color(u8),
    Erase,
    Step(i32),
    Layer,
    Height,
    Play,
    ShowMe,
    Undo,
}

impl Key {
    fn label(self, board: &Board) -> String {
        match self {
            Self::Color(_) => String::new(),
            Self::Erase => "DEL".into(),
            Self::Step(..0) => "◀\nBOTTLE".into(),
            Self::Step(_) => "▶\nBOTTLE".into(),
            Self::Layer => "▼\nLAYER".into(),
            Self::Height => format!("{}\nHIGH", board.height()),
            Self::Play => "PLAY".into(),
            Self::ShowMe => "SHOW\nME".into(),
            Self::Undo => "TAKE BACK THE POUR".into(),
        }
    }
}

pub(crate) struct Keypad {
    keys: Vec<(Key, Rect)>,
    pub(crate) cursor: usize,
}

impl Keypad {
    pub(crate) fn for_copying() -> Self {
        use Key::*;
        let colors = (1..=HIDDEN).map(Color).chain([Erase]);
        Self::new(colors, &[Step(-1), Step(1), Layer, Height, Play, ShowMe])
    }

    pub(crate) fn for_revealing() -> Self {
        Self::new((1..HIDDEN).map(Key::Color), &[Key::Undo])
    }

    fn new(small: impl Iterator<Item = Key>, buttons: &[Key]) -> Self {
        let small: Vec<_> = small.collect();
        let (columns, width) = (small.len() as i32 / 2, BUTTON_ROW.w / buttons.len() as i32);
        let left = MID_X - columns * KEY.x / 2;
        let key = |place: i32| {
            Rect::new(left + place % columns * KEY.x, TOP + place / columns * KEY.y, KEY.x, KEY.y)
        };
        let button = |place: i32| Rect { x: 1 + place * width, w: width - 1, ..BUTTON_ROW };
        let buttons = buttons.iter().copied().zip((0..).map(button));
        Self { keys: small.into_iter().zip((0..).map(key)).chain(buttons).collect(), cursor: 0 }
    }

    pub(crate) fn len(&self) -> usize {
        self.keys.len()
    }

    /// Returns the key that is pressed in this tick.
    pub(crate) fn control(&mut self, input: &Input, cues: &mut Cues) -> Option<Key> {
        let areas: Vec<_> = self.keys.iter().map(|&(_, area)| area).collect();
        let is_on_key = cursor::steer_among(&mut self.cursor, &areas, input, cues);
        (is_on_key && input.pressed(Action::A)).then_some(self.keys[self.cursor].0)
    }

    /// Draws the board with a mark on the layer at `spot`, and the keys under it.
    pub(crate) fn draw(
        &self,
        frame: &mut Frame,
        view: &View,
        board: &Board,
        spot: Spot,
        palette: &'static LiquidColors,
    ) {
        let layout = BoardLayout::over_keypad(board);
        let style = layout.style.holding(palette);
        planks(frame, layout);
        layout.mark_targets(frame);
        for (place, &bottle) in board.bottles().iter().enumerate() {
            if place == spot.0 {
                style.halo(frame, layout.area(place).corner(), Color::Yellow);
            }
            style.stand(frame, bottle, layout.area(place).corner());
        }
        let layer = style.layer_area(spot.1, layout.area(spot.0).corner());
        for (margin, color) in [(-2, Color::Black), (-1, Color::White), (0, Color::Black)] {
            frame.outline(layer.inset(margin), color);
        }
        frame.fill(Rect::new(0, TOP - 1, WIDTH, hud::BOTTOM.bottom()), Color::Black);
        for &(key, area) in &self.keys {
            frame.mark_target(area);
            let (face, middle) = (area.inset(1), area.center());
            let Key::Color(color) = key else {
                ui::button(frame, face);
                let label = key.label(board);
                let top = middle.y + 2 - 5 * label.lines().count() as i32;
                ui::caption(frame, view, Point::new(middle.x + 1, top), &label);
                continue;
            };
            frame.rounded(face, style.liquid(color).darker());
            frame.rounded(Rect { h: face.h - 2, ..face }, style.liquid(color));
            style.glyph(frame, color, Point::new(face.x + 4, middle.y - 5));
            draw_count(frame, board, color, face);
        }
        ui::brackets(frame, self.keys[self.cursor].1, Color::White);
    }
}

/// Shows how many layers a colour in use still lacks, or a tick if none.
fn draw_count(frame: &mut Frame, board: &Board, color: u8, face: Rect) {
    let (ink, text) = match (board.layers_of(color), board.missing_of(color)) {
        (0, _) => return,
        (hidden, _) if color == HIDDEN => (Color::White, hidden.to_string()),
        (_, 0) => (Color::Lime, "✓".to_owned()),
        (_, missing) => (Color::Yellow, missing.to_string()),
    };
    let plate = Rect::around(
        Point::new(face.right() - 9, face.center().y - 1),
        5 + Font::Small.width(&text),
        13,
    );
    frame.rounded(plate, Color::Black);
    Pen::small(ink).write(frame, plate.x + 3, plate.y + 3, &text);
}

/// Draws a line of advice in the top bar, to the right of the pause button.
pub(crate) fn draw_advice(frame: &mut Frame, view: &View, color: Color, text: &str) {
    ui::write(frame, view, Pen::small(color).right(), Point::new(WIDTH - 3, 5), text);
}
