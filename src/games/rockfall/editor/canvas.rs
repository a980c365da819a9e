//! The cave under the cursor: scrolling, and strokes of the brush.

use super::brush::{Brush, spanned};
use super::{clip, picker};
use crate::console::{Action, Color, Cues, Frame, Input, Point, Rect, View, hud, ui};
use crate::games::rockfall::rules::{Element, Grid};
use crate::games::rockfall::view::sounds;
use crate::games::rockfall::view::tiles::{TILE, TileRenderer};

pub(super) const FIELD: Rect = Rect::new(0, hud::TOP.h, 320, 204 - hud::TOP.h);
/// A pointer this near an edge scrolls the cave.
const EDGE: i32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum StrokeEnd {
    /// The canvas's grid holds the stroke, and the document does not yet.
    Finished,
    /// The stroke has finished, and leaves this rectangle selected.
    Selected(Rect),
    Dropped,
}

/// A clip that follows the cursor until it is put down.
struct CarriedClip {
    clip: Grid,
    /// The clip floats over this.
    ground: Grid,
    /// A pointer has gone down, and puts the clip down as it lifts.
    is_pressed: bool,
}

pub(super) struct Canvas {
    pub(super) brush: Brush,
    pub(super) element: Element,
    pub(super) cursor: Point,
    /// A cell is this many pixels wide on the screen.
    cell: i32,
    /// The top left of the view, in pixels of the cave.
    camera: Point,
    /// The cave as it is shown, with the stroke that is under way.
    pub(super) grid: Grid,
    /// The stroke under way began in this cell; a pencil's was here last.
    anchor: Option<Point>,
    /// The pointer has been held down since the stroke began.
    is_dragging: bool,
    carried: Option<CarriedClip>,
    strokes: u64,
}

impl Canvas {
    pub(super) fn new(grid: Grid) -> Self {
        let start = grid.cells().iter().position(|cell| cell.is_start());
        // Beside the entrance, so that a first press does not wipe it out.
        let cursor = start.map_or(Point::default(), |index| grid.place(index) + Point::new(1, 0));
        let cursor = Point::new(cursor.x.min(grid.width - 1), cursor.y);
        let mut canvas = Self {
            brush: Brush::Pencil,
            element: Element::Diamond,
            cursor,
            cell: TILE,
            camera: Point::default(),
            grid,
            anchor: None,
            is_dragging: false,
            carried: None,
            strokes: 0,
        };
        canvas.follow_cursor();
        canvas
    }

    /// Shows another grid, and drops any stroke that is under way.
    pub(super) fn show(&mut self, grid: Grid) {
        (self.grid, self.anchor, self.carried) = (grid, None, None);
        self.cursor = self.within(self.cursor);
        self.scroll_to(self.camera);
    }

    pub(super) fn is_in_a_stroke(&self) -> bool {
        self.anchor.is_some() || self.is_carrying()
    }

    pub(super) fn is_carrying(&self) -> bool {
        self.carried.is_some()
    }

    /// Hangs a clip on the cursor by its middle.
    pub(super) fn carry(&mut self, clip: Grid, ground: Grid) {
        (self.carried, self.anchor) = (Some(CarriedClip { clip, ground, is_pressed: false }), None);
        self.show_carried();
    }

    /// Picks a part of the cave up where it is.
    pub(super) fn lift(&mut self, area: Rect) {
        let mut ground = self.grid.clone();
        clip::clear(&mut ground, area);
        self.cursor = area.corner() + Point::new(area.w / 2, area.h / 2);
        self.follow_cursor();
        self.carry(clip::copy(&self.grid, area), ground);
    }

    fn carried_area(&self) -> Option<Rect> {
        let Grid { width, height, .. } = self.carried.as_ref()?.clip;
        // A clip stays inside the cave. One that is larger can be pushed until its far edge is in.
        let start = |middle: i32, length: i32, room: i32| {
            (middle - length / 2).clamp((room - length).min(0), (room - length).max(0))
        };
        let (x, y) = (
            start(self.cursor.x, width, self.grid.width),
            start(self.cursor.y, height, self.grid.height),
        );
        Some(Rect::new(x, y, width, height))
    }

    /// Returns the cells that the carried clip covers.
    fn show_carried(&mut self) -> Option<Rect> {
        let (corner, carried) = (self.carried_area()?.corner(), self.carried.as_ref()?);
        self.grid.clone_from(&carried.ground);
        Some(clip::put(&mut self.grid, &carried.clip, corner))
    }

    fn control_carried(&mut self, input: &Input, is_pressed: bool) -> Option<StrokeEnd> {
        let (area, carried) = (self.show_carried()?, self.carried.as_mut()?);
        carried.is_pressed |= is_pressed;
        let is_put_down = carried.is_pressed && !(input.is_pointing() && input.held(Action::A));
        is_put_down.then_some(StrokeEnd::Selected(area))
    }

    pub(super) fn zoom(&mut self) {
        self.cell = if self.cell == TILE { TILE / 2 } else { TILE };
        self.follow_cursor();
    }

    fn within(&self, at: Point) -> Point {
        Point::new(at.x.clamp(0, self.grid.width - 1), at.y.clamp(0, self.grid.height - 1))
    }

    fn scroll_to(&mut self, camera: Point) {
        let along =
            |wanted: i32, slack: i32| if slack <= 0 { slack / 2 } else { wanted.clamp(0, slack) };
        self.camera = Point::new(
            along(camera.x, self.grid.width * self.cell - FIELD.w),
            along(camera.y, self.grid.height * self.cell - FIELD.h),
        );
    }

    fn follow_cursor(&mut self) {
        let (at, margin) = (self.cursor * self.cell, 3 * TILE);
        let along = |camera: i32, at: i32, view: i32| {
            camera.clamp(at + self.cell + margin - view, at - margin)
        };
        let Point { x, y } = self.camera;
        self.scroll_to(Point::new(along(x, at.x, FIELD.w), along(y, at.y, FIELD.h)));
    }

    fn area(&self, cell: Point) -> Rect {
        let corner = FIELD.corner() + cell * self.cell - self.camera;
        Rect::new(corner.x, corner.y, self.cell, self.cell)
    }

    /// Moves the cursor. Returns false while the pointer is in use, but on no cell.
    fn steer(&mut self, input: &Input) -> bool {
        let Some(at) = input.pointer() else {
            let steps = Action::DIRECTIONS.into_iter().filter(|&it| input.repeats_every(it, 14, 4));
            let cursor =
                self.within(steps.fold(self.cursor, |cursor, action| cursor + action.step()));
            if cursor != self.cursor {
                self.cursor = cursor;
                self.follow_cursor();
            }
            return true;
        };
        if !FIELD.contains(at) {
            return false;
        }
        let push = |at: i32, start: i32, end: i32| {
            i32::from(at >= end - EDGE) - i32::from(at < start + EDGE)
        };
        let (x, y) = (push(at.x, FIELD.x, FIELD.right()), push(at.y, FIELD.y, FIELD.bottom()));
        // A finger that has lifted leaves the pointer where it was.
        if input.held(Action::A) || !input.pointing().is_finger() {
            self.scroll_to(self.camera + Point::new(x, y) * 3);
        }
        let pixel = at - FIELD.corner() + self.camera;
        let cell = Point::new(pixel.x.div_euclid(self.cell), pixel.y.div_euclid(self.cell));
        self.cursor = self.within(cell);
        self.cursor == cell
    }

    /// `cave` shows no stroke.
    pub(super) fn control(
        &mut self,
        cave: &Grid,
        input: &Input,
        cues: &mut Cues,
    ) -> Option<StrokeEnd> {
        let before = self.cursor;
        let is_on_cell = self.steer(input);
        let is_pressed = is_on_cell && input.pressed(Action::A);
        let (from, is_new) = match self.anchor {
            _ if self.is_in_a_stroke() && ui::goes_back(input) => return Some(StrokeEnd::Dropped),
            _ if self.is_carrying() => return self.control_carried(input, is_pressed),
            Some(anchor) => (anchor, false),
            None if is_pressed => (self.cursor, true),
            None => return None,
        };
        if is_new || self.cursor != before {
            if self.brush.has_two_ends() {
                self.grid.clone_from(cave);
            }
            self.brush.apply(&mut self.grid, self.element, [from, self.cursor], self.strokes);
            cues.play(&sounds::DIG);
        }
        self.anchor = Some(if self.brush == Brush::Pencil { self.cursor } else { from });
        let ends_a_drag =
            self.is_dragging && !is_new && !input.held(Action::A) && self.cursor != from;
        self.is_dragging =
            (self.is_dragging || is_new) && input.is_pointing() && input.held(Action::A);
        let is_done = match self.brush.has_two_ends() {
            true => (is_pressed && !is_new) || ends_a_drag,
            false => self.brush == Brush::Fill || !input.held(Action::A),
        };
        self.strokes += u64::from(is_done);
        is_done.then_some(match self.brush {
            Brush::Select => StrokeEnd::Selected(spanned([from, self.cursor])),
            _ => StrokeEnd::Finished,
        })
    }

    /// Draws a line around some cells, in two colours so that it shows on any of them.
    pub(super) fn outline(&self, frame: &mut Frame, cells: Rect) {
        let area =
            Rect { w: cells.w * self.cell, h: cells.h * self.cell, ..self.area(cells.corner()) };
        frame.clipped(FIELD, |frame| {
            frame.outline(area.inset(-1), Color::Black);
            frame.outline(area, Color::Cyan);
            frame.outline(area.inset(1), Color::White);
        });
    }

    pub(super) fn draw(
        &self,
        frame: &mut Frame,
        view: &View,
        tiles: &TileRenderer,
        has_cursor: bool,
    ) {
        frame.mark_target(FIELD);
        frame.clipped(FIELD, |frame| {
            let first = Point::new(self.camera.x / self.cell, self.camera.y / self.cell);
            let seen =
                Rect::new(first.x, first.y, FIELD.w / self.cell + 2, FIELD.h / self.cell + 2);
            for cell in seen.intersection(self.grid.area()).points() {
                let (element, area) = (self.grid.get(cell), self.area(cell));
                if self.cell == TILE {
                    picker::draw_tagged(frame, tiles, element, cell, area.corner());
                } else {
                    frame.fill(area, Color::Black);
                    tiles.draw_small(frame, element, cell, area);
                }
            }
            let far_end = |anchor| if self.brush == Brush::Select { self.cursor } else { anchor };
            if let Some(cells) =
                self.carried_area().or(self.anchor.map(|it| spanned([it, far_end(it)])))
            {
                self.outline(frame, cells);
            }
            if has_cursor {
                let pulse = view.cycle(2, 30) as i32;
                ui::brackets(frame, self.area(self.cursor).inset(-2 - pulse), Color::Yellow);
            }
        });
    }
}
