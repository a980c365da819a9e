//! The picture and sound of one player's playfield.

use super::{
    AimStyle, BoardAnimation, COLLAPSE, Camera, DANGER, DROP, HOLD, owners_badge, owners_edge,
    owners_signs,
};
use crate::console::{
    Action, Color, Cues, Frame, Point, Prompts, Rect, SCREEN, Seat, Timer, View, ui,
};
use crate::games::hexaflare::rules::{
    Aim, Board, Event, FULL_FUEL, Features, GARBAGE, Hex, LOW_FUEL, Playfield, ring,
};

pub(crate) struct PlayerView {
    pub(crate) animation: BoardAnimation,
    pub(crate) camera: Camera,
    pub(crate) refusal: Timer,
    /// The pile has this height, as far as the player has been shown.
    height: i32,
}

impl PlayerView {
    pub(crate) fn new(camera: Camera, board: &Board) -> Self {
        let (animation, refusal) = Default::default();
        Self { animation, camera, refusal, height: board.height() }
    }

    pub(crate) fn show(&mut self, event: Event, board: &Board, cues: &mut Cues) {
        match event {
            Event::Held => cues.play(&HOLD),
            Event::Dropped(_) => {
                self.animation.skip_queue();
                cues.play(&DROP);
            }
            Event::Pulsed => {
                self.animation.skip_queue();
                self.animation.pulse(cues);
            }
            Event::Continued => {
                (self.animation, self.height) = (BoardAnimation::default(), board.height())
            }
            Event::Changed(board, change) => self.animation.enqueue(board, change),
        }
    }

    pub(crate) fn in_danger(&self, playfield: &Playfield) -> bool {
        let margin = i32::from(playfield.board.radius - playfield.board.solid_rings > 4);
        !playfield.is_lost && self.height >= playfield.board.radius - margin
    }

    /// Returns true in the tick in which the board comes to rest on the screen.
    pub(crate) fn animate(&mut self, playfield: &Playfield, cues: &mut Cues) -> bool {
        self.refusal.tick();
        self.camera.tick();
        let is_at_rest = self.animation.tick(self.camera.layout(), cues);
        if is_at_rest {
            self.height = playfield.board.height();
            self.camera.follow(&playfield.board);
            if playfield.is_lost {
                self.animation.blow_up(&playfield.board, self.camera.layout());
                cues.play(&COLLAPSE);
            } else if self.in_danger(playfield) {
                cues.play(&DANGER);
            }
        }
        is_at_rest
    }

    pub(crate) fn celebrate(&mut self) {
        self.animation.celebrate(self.camera.layout());
    }

    /// Returns true while a fall, a flare or the board's end is still being shown.
    pub(crate) fn busy(&self, playfield: &Playfield) -> bool {
        self.animation.running() || (playfield.is_lost && self.animation.jolt.running())
    }

    pub(crate) fn pile_area(&self, playfield: &Playfield) -> Rect {
        self.camera.layout().area_of(playfield.board.filled().map(|(cell, _)| cell))
    }
}

/// All that is needed to draw one player's playfield in this tick.
pub(crate) struct PlayerScene<'a> {
    pub(crate) playfield: &'a Playfield,
    pub(crate) view: &'a PlayerView,
    pub(crate) aim: Aim,
    pub(crate) steering: AimStyle,
    pub(crate) has_pointer: bool,
    pub(crate) fuel: u32,
    pub(crate) shows_ready: bool,
}

impl PlayerScene<'_> {
    /// Returns the prompts for the bottom left corner, from the rarest to the most needed.
    pub(crate) fn prompts(&self) -> Prompts {
        let mut items = Vec::new();
        let is_circling = self.steering == AimStyle::Circle && !self.has_pointer;
        let Features { has_pulses, has_hold, .. } = self.playfield.features;
        items.extend(has_pulses.then_some((Action::Y, "PULSE")));
        items
            .extend(has_hold.then_some((if is_circling { Action::Up } else { Action::X }, "HOLD")));
        if is_circling {
            items.extend([(Action::Right, "CIRCLE"), (Action::A, "TURN"), (Action::Down, "DROP")]);
        } else {
            items.push((Action::B, "TURN"));
            items.extend((!self.has_pointer).then_some((Action::A, "DROP")));
        }
        let top = SCREEN.h + 1 - 15 * items.len() as i32;
        Prompts::new(items).stacked().at(4, top)
    }

    /// Draws the board over its sky. With `is_aiming`, it shows where the next piece would land.
    pub(crate) fn draw(&self, frame: &mut Frame, view: &View, is_aiming: bool) {
        let (board, camera) = (&self.playfield.board, &self.view.camera);
        let layout = camera.layout();
        let (dot, color) = match self.view.in_danger(self.playfield) {
            true => (3 + view.cycle(2, 20) as i32, Color::Yellow),
            false => (2, Color::Apricot),
        };
        self.view.animation.draw_glow(frame, view, layout);
        ring(board.radius + 1)
            .for_each(|cell| frame.fill(Rect::around(layout.at(cell), dot, dot), color));
        self.view.animation.draw_pile(frame, camera, board);
        let Some(&piece) = self.playfield.queue.front().filter(|_| is_aiming) else { return };
        if !self.view.animation.running() {
            let path = board.path(piece, self.aim);
            layout.ghost(frame, camera.shown_part(&path, board), piece);
        }
    }

    /// Draws a garbage cell that will fall next from this place on the rim, and its way down.
    pub(crate) fn draw_due_garbage(&self, frame: &mut Frame, view: &View, cursor: i32) {
        let (board, camera) = (&self.playfield.board, &self.view.camera);
        let (layout, path) = (camera.layout(), board.fall_alone(cursor));
        for &cell in camera.shown_part(&path, board) {
            frame.fill(Rect::around(layout.at(cell), 2, 2), Color::Red);
        }
        let at = camera.drawn_in(layout.at(path[0]), board);
        frame.circle(at, 5 + layout.size + view.cycle(2, 15) as i32, Color::Red);
        layout.tinted(frame, at, GARBAGE, |color| color);
    }

    /// Returns the area of the piece being aimed, with its shadow.
    pub(crate) fn piece_area(&self) -> Rect {
        let Some(&piece) = self.playfield.queue.front() else { return Rect::default() };
        let (board, camera) = (&self.playfield.board, &self.view.camera);
        let cells = board.aimed(piece, self.aim);
        let by = camera.hover(cells, Hex::on_ring(board.radius + 1, self.aim.cursor), board);
        camera.layout().area_of(cells.into_iter()).moved(by.x, by.y).inset(-2)
    }

    /// Draws the words of a flare or a rescue, clear of a piece that is being aimed.
    pub(crate) fn draw_caption(&self, frame: &mut Frame, is_aiming: bool) {
        let piece = if is_aiming { self.piece_area() } else { Rect::default() };
        self.view.animation.draw_caption(frame, self.view.camera.layout().center, piece);
    }

    /// Draws the piece being aimed. It reaches into the corners, so it goes over the instruments.
    pub(crate) fn draw_piece(&self, frame: &mut Frame, view: &View) {
        self.draw_piece_of(None, frame, view);
    }

    /// Draws the piece with the marks of its `owner`, if it shares the screen with another.
    pub(crate) fn draw_piece_of(&self, owner: Option<Seat>, frame: &mut Frame, view: &View) {
        let Some(&piece) = self.playfield.queue.front() else { return };
        let (board, camera) = (&self.playfield.board, &self.view.camera);
        let layout = camera.layout();
        let cells = board.aimed(piece, self.aim);
        let rim = Hex::on_ring(board.radius + 1, self.aim.cursor);
        let cursor = camera.drawn_in(layout.at(rim), board);
        frame.circle(cursor, 2, Color::White);
        frame.shifted(camera.hover(cells, rim, board), |frame| {
            frame.shifted(Point::new(self.view.refusal.shake(view), 0), |frame| {
                match owner {
                    Some(seat) => owners_edge(frame, layout, seat, cells),
                    None => layout.shadow(frame, cells),
                }
                layout.piece(frame, cells, piece);
                if let Some(seat) = owner {
                    owners_signs(frame, layout, seat, cells);
                }
            });
            ui::refusal(frame, layout.at(cells[0]), self.view.refusal);
            // The fuel again, where the eye is.
            if self.fuel < LOW_FUEL {
                let radius = 6 + layout.size + (self.fuel * 60 / FULL_FUEL) as i32;
                frame.circle(layout.at(cells[0]), radius, Color::Coral);
            }
        });
        if let Some(seat) = owner {
            owners_badge(frame, seat, cursor);
        }
    }
}
