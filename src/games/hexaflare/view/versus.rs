//! The screen of versus: two boards, each with its instruments above and below.

use super::{
    AimStyle, Camera, HOME, HexLayout, PULSE_ICONS, PlayerScene, SEND, VERSUS_THEMES, fuel_bar,
    instruments, miniature, owners_badge, sky,
};
use crate::console::{
    Action, BySeat, Color, Cues, Frame, MID_X, Pen, Point, Prompts, Rect, Rules, SCREEN, Seat,
    Timer, View, ease_in_out, hop, hud, ui,
};
use crate::games::hexaflare::rules::{
    COOLING, CORE, FIRST_RAIN, GARBAGE, Hex, MOST_PULSES, VERSUS_RADIUS, VersusRules, VersusSide,
    WINS_NEEDED,
};

pub(crate) const VERSUS_BOARDS: Rect = Rect::new(0, 52, SCREEN.w, 152);
const FLIGHT_TICKS: u32 = 44;

fn half(seat: Seat) -> Rect {
    Rect::new(MID_X * seat as i32, hud::FIELD.y, MID_X, hud::FIELD.h)
}

pub(crate) fn versus_camera(seat: Seat) -> Camera {
    Camera::fixed(layout(seat), half(seat), VERSUS_RADIUS)
}

fn layout(seat: Seat) -> HexLayout {
    HexLayout::upright(Point::new(half(seat).center().x, 124))
}

/// Returns the column that is `x` from the outer edge of a seat's half.
fn from_edge(seat: Seat, x: i32) -> i32 {
    if seat == Seat::One { x } else { SCREEN.w - x }
}

#[derive(Clone, Copy)]
pub(crate) enum VersusPhase {
    Ready(Timer),
    Playing,
    /// The round's last move has been shown, and its winner is named.
    Aftermath(Timer),
}

/// Garbage that is drawn flying to the other board. The rules have it there already.
pub(crate) struct GarbageFlight {
    to: Seat,
    count: u32,
    pub(crate) timer: Timer,
}

pub(crate) struct VersusView {
    pub(crate) phase: VersusPhase,
    pub(crate) flights: Vec<GarbageFlight>,
    sky: Frame,
}

impl VersusView {
    pub(crate) fn new(phase: VersusPhase) -> Self {
        let mut sky = Frame::default();
        sky::space(&mut sky, &HOME);
        for (seat, theme) in Seat::BOTH.into_iter().zip(&VERSUS_THEMES) {
            sky.clipped(half(seat), |sky| sky::corona(sky, theme, layout(seat), VERSUS_RADIUS));
        }
        sky.fill(hud::BOTTOM, Color::Black);
        Self { phase, flights: Vec::new(), sky }
    }

    pub(crate) fn send_garbage(&mut self, to: Seat, count: u32) {
        if count > 0 {
            self.flights.push(GarbageFlight { to, count, timer: Timer::new(FLIGHT_TICKS) });
        }
    }

    pub(crate) fn animate(&mut self, cues: &mut Cues) {
        if let VersusPhase::Ready(timer) | VersusPhase::Aftermath(timer) = &mut self.phase {
            timer.tick();
        }
        if matches!(self.phase, VersusPhase::Ready(timer) if !timer.running()) {
            self.phase = VersusPhase::Playing;
        }
        for flight in &mut self.flights {
            flight.timer.tick();
            if flight.timer.elapsed() == FLIGHT_TICKS / 2 {
                cues.play_shifted(&SEND, flight.count.min(7) as i32);
            }
        }
        self.flights.retain(|flight| flight.timer.running());
    }

    /// Draws all but the clock and the banner.
    pub(crate) fn draw(
        &self,
        frame: &mut Frame,
        view: &View,
        rules: &VersusRules,
        scenes: &BySeat<PlayerScene>,
        is_a_person: BySeat<bool>,
    ) {
        frame.copy(&self.sky, SCREEN);
        let is_aiming = rules.loser().is_none();
        for seat in Seat::BOTH {
            let (side, scene) = (&rules.sides[seat], &scenes[seat]);
            // The rules know who has won a round before the last piece is seen to land.
            let is_win_unshown =
                rules.loser() == Some(seat.other()) && matches!(self.phase, VersusPhase::Playing);
            instruments(frame, seat, scene, side.wins - u32::from(is_win_unshown));
            frame.clipped(half(seat), |frame| {
                frame.shifted(Point::new(scene.view.animation.shake(view), 0), |frame| {
                    scene.draw(frame, view, is_aiming);
                    if is_aiming {
                        scene.draw_piece_of(Some(seat), frame, view);
                    }
                });
                let flying = self.flights.iter().filter(|it| it.to == seat).map(|it| it.count);
                waiting_garbage(frame, view, seat, side, scene, flying.sum());
                scene.view.animation.draw_effects(frame, view, layout(seat));
                scene.draw_caption(frame, is_aiming);
            });
            if is_a_person[seat] && rules.winner().is_none() {
                prompts(frame, view, seat, scene.steering);
            }
        }
        self.flights.iter().for_each(|flight| draw_flight(frame, flight));
        hud::scores(frame, view, rules.standing().score);
        for seat in Seat::BOTH {
            owners_badge(frame, seat, Point::new(from_edge(seat, 62), 8));
        }
    }

    pub(crate) fn draw_banner(&self, frame: &mut Frame, rules: &VersusRules, shows_ready: bool) {
        match (self.phase, rules.loser()) {
            (VersusPhase::Ready(_), _) => {
                hud::banner(frame, &format!("ROUND {}", rules.round), &["READY"])
            }
            (VersusPhase::Aftermath(_), Some(loser)) => {
                let x = half(loser.other()).center().x;
                Pen::arcade(Color::Yellow).outlined().write_headline(frame, x, 116, "WINNER");
            }
            _ if shows_ready => instruments::ready(frame, Rect::default()),
            _ => {}
        }
    }
}

fn instruments(frame: &mut Frame, seat: Seat, scene: &PlayerScene, wins: u32) {
    let (playfield, fuel) = (scene.playfield, scene.fuel);
    let mut pocket = |y, label, piece: Option<_>, is_dim| {
        let panel = Rect::around(Point::new(from_edge(seat, 24), y), 46, 38);
        ui::panel(frame, panel, seat.color().darker().darker());
        Pen::small(Color::Silver).centered().write(frame, panel.center().x + 1, panel.y + 3, label);
        if let Some(piece) = piece {
            miniature(frame, panel.center() + Point::new(0, 4), piece, is_dim);
        }
    };
    pocket(37, "NEXT", playfield.queue.get(1).copied(), false);
    pocket(204, "HOLD", playfield.held, !playfield.can_hold());
    for place in 0..WINS_NEEDED {
        let at = Point::new(from_edge(seat, 148 - 13 * place as i32), 26);
        let tint = |color| if place < wins { color } else { Color::Slate };
        HexLayout::new(at, 1).tinted(frame, at, 2, tint);
    }
    for place in 0..MOST_PULSES {
        let at = Point::new(from_edge(seat, 148 - 14 * place as i32), 205);
        frame.blit_centered(PULSE_ICONS.cell(usize::from(place < playfield.pulses)), at);
    }
    fuel_bar(frame, Rect::around(Point::new(from_edge(seat, 103), 219), 104, 7), fuel);
}

/// Draws each waiting cell over the way that it will fall. Those that land next show their path.
fn waiting_garbage(
    frame: &mut Frame,
    view: &View,
    seat: Seat,
    side: &VersusSide,
    scene: &PlayerScene,
    flying: u32,
) {
    let (VersusSide { garbage, playfield, .. }, layout) = (side, layout(seat));

    let count = garbage.waiting().saturating_sub(flying);
    let board = &playfield.board;
    for (number, cursor) in (0..count.min(16)).zip(garbage.places(board.circuit())) {
        if number < garbage.next_batch() {
            scene.draw_due_garbage(frame, view, cursor);
        } else {
            let at = layout.at(Hex::on_ring(VERSUS_RADIUS + 1, cursor));
            HexLayout::new(at, 0).cell(frame, CORE, GARBAGE);
        }
    }
    if count > 0 {
        let at = Point::new(from_edge(seat, 132), 44);
        HexLayout::new(at - Point::new(12, 0), 1).cell(frame, CORE, GARBAGE);
        let text = format!("×{}", count.min(99));
        Pen::arcade(Color::Coral).outlined().write(frame, at.x - 4, at.y - 3, &text);
    }
}

/// Draws flying garbage, which leaves once the flare has been seen.
fn draw_flight(frame: &mut Frame, GarbageFlight { to, count, timer }: &GarbageFlight) {
    let (from, goal) = (layout(to.other()).center, Point::new(from_edge(*to, 120), 44));
    for number in 0..(*count).min(6) {
        let progress = 2.4 * timer.progress() - 1.1 - 0.06 * number as f32;
        if (0.0..1.0).contains(&progress) {
            let at = from.lerp(goal, ease_in_out(progress))
                - Point::new(0, (30.0 * hop(progress)) as i32);
            HexLayout::new(at, 1).cell(frame, CORE, GARBAGE);
        }
    }
}

fn prompts(frame: &mut Frame, view: &View, seat: Seat, steering: AimStyle) {
    let items = match steering {
        AimStyle::Circle => [(Action::A, "TURN"), (Action::Down, "DROP"), (Action::Y, "PULSE")],
        AimStyle::Point => [(Action::B, "TURN"), (Action::A, "DROP"), (Action::Y, "PULSE")],
    };
    // Alone against the computer, any device plays.
    let is_alone = view.contest.is_some_and(|contest| contest.has_computer);
    let labels = if is_alone { &view.labels } else { &view.seat_labels[seat] };
    let view = View { labels: labels.clone(), ..view.clone() };
    frame.clipped(Rect { h: SCREEN.h, ..half(seat) }, |frame| {
        Prompts::new(items).at(half(seat).center().x, hud::BOTTOM.y + 3).draw(frame, &view);
    });
}

pub(crate) fn draw_versus_clock(frame: &mut Frame, heat: u32, seconds: u32) {
    let (color, weather) = match heat {
        ..COOLING => (Color::Gold, "MOLTEN"),
        COOLING..FIRST_RAIN => (Color::Ice, "COOLED"),
        FIRST_RAIN.. => (Color::Coral, "FIRESTORM"),
    };
    let time = format!("{}:{:02}", (seconds / 60).min(9), seconds % 60);
    for (y, line) in [(178, &*time), (187, weather)] {
        Pen::small(color).centered().outlined().write(frame, MID_X, y, line);
    }
}
