//! Two players at once, the round's clock, and the way from round to round.

use super::rules::{COOLING, Duel, FIELD, Move, SECONDS_A_HEAT, rain_at};
use super::screen;
use crate::console::{
    BotInput, BySeat, Cues, Frame, Game, Icon, Input, InputError, MenuItem, Music, Player, Prompts,
    Rect, Rules, Seat, Setup, Sound, TICKS_PER_SECOND, Timer, View, sound, split_mix,
};
use crate::console::{Commands, Deals, Staging, TwoPlayers};
use crate::games::hexaflare::camera::Camera;
use crate::games::hexaflare::helm::Steering;
use crate::games::hexaflare::moves;
use crate::games::hexaflare::orbit::{DANGER, Orbit};
use crate::games::hexaflare::pieces::{Piece, require_due};
use crate::games::hexaflare::pilot::{Pilot, Skill};
use crate::games::hexaflare::play::LEVEL;

static TUNE: Sound = sound!("hexaflare/versus");
pub(super) static SEND: Sound = sound!("hexaflare/send");

const READY_TICKS: u32 = 90;
const AFTERMATH_TICKS: u32 = 170;
const FLIGHT_TICKS: u32 = 44;
const HEAT_TICKS: u32 = SECONDS_A_HEAT * TICKS_PER_SECOND;
/// No two rounds are dealt the same pieces.
const PIECES_A_ROUND: u64 = 1_000_000;

/// Cinders on their way to the other star. The rules have them there already.
pub(super) struct Flight {
    pub(super) to: Seat,
    pub(super) count: u32,
    pub(super) timer: Timer,
}

pub(crate) struct Versus {
    pub(super) rules: Duel,
    pub(super) orbits: BySeat<Orbit>,
    pub(super) sky: Frame,
    pub(super) flights: Vec<Flight>,
    pub(super) ready: Timer,
    /// Runs once a round's last move has been shown.
    pub(super) aftermath: Option<Timer>,
    /// Ticks since the heat last rose.
    clock: u32,
    pub(super) pilots: BySeat<Pilot>,
    pub(super) is_a_person: BySeat<bool>,
    seed: u64,
}

fn orbit_of(rules: &Duel, seat: Seat, steering: Steering, bookmark: &str) -> Orbit {
    let camera = Camera::fixed(screen::lens(seat), screen::half(seat), FIELD);
    Orbit::new(camera, &rules.sides[seat].furnace, steering, bookmark)
}

fn next_bag(rules: &Duel, seed: u64) -> Vec<Piece> {
    let first = u64::from(rules.round - 1) * PIECES_A_ROUND + rules.pieces.len() as u64;
    (first..).take(Piece::KINDS.into()).map(|number| Piece::dealt(seed, number, true)).collect()
}

impl Versus {
    pub(super) fn seconds(&self) -> u32 {
        self.rules
            .heat
            .saturating_mul(SECONDS_A_HEAT)
            .saturating_add(self.clock.min(HEAT_TICKS - 1) / TICKS_PER_SECOND)
    }

    fn is_on(&self) -> bool {
        !self.ready.running() && self.rules.loser().is_none()
    }

    fn can_act(&self, seat: Seat) -> bool {
        self.is_on() && !self.orbits[seat].show.running()
    }

    fn show_move(&mut self, seat: Seat, step: &moves::Move, arrived: u32, cues: &mut Cues) {
        self.ready = Timer::default();
        self.orbits[seat].follow(step, &mut self.rules.sides[seat].furnace, cues);
        self.pilots[seat].look_again();
        if arrived > 0 {
            self.flights.push(Flight {
                to: seat.other(),
                count: arrived,
                timer: Timer::new(FLIGHT_TICKS),
            });
        }
    }
}

impl Game for Versus {
    type Rules = Duel;

    fn start(setup: &Setup, rules: Duel, bookmark: &str) -> Result<Self, InputError> {
        let mut parts = bookmark.split(',');
        let mut part = || parts.next().unwrap_or("");
        let skill = setup.options.pick("rival", Skill::ALL);
        Ok(Self {
            clock: part().parse().unwrap_or(0).min(HEAT_TICKS),
            orbits: BySeat::new(|seat| {
                orbit_of(&rules, seat, Steering::for_player(setup, seat), part())
            }),
            sky: screen::sky(),
            flights: Vec::new(),
            ready: Timer::new(if rules.pieces.is_empty() { READY_TICKS } else { 0 }),
            aftermath: None,
            rules,
            pilots: BySeat::new(|seat| Pilot::new(skill, split_mix(setup.seed) ^ seat as u64)),
            is_a_person: BySeat::new(|seat| {
                setup.player == Player::Person && setup.options.players.seats().contains(&seat)
            }),
            seed: setup.seed,
        })
    }

    fn rules(&self) -> &Duel {
        &self.rules
    }

    fn rules_mut(&mut self) -> &mut Duel {
        &mut self.rules
    }

    fn control(&mut self, input: &Input, cues: &mut Cues) -> Option<Move> {
        if self.rules.loser().is_some() {
            return None;
        }
        let (seat, can_act) = (input.seat(), self.can_act(input.seat()));
        let (side, orbit) = (&self.rules.sides[seat], &mut self.orbits[seat]);
        let order = orbit.steer(&side.furnace, input, cues);
        if !can_act {
            return None;
        }
        let step = orbit.obey(order, &side.furnace, side.burn_rate(), cues)?;
        Some(Move::By(seat, step))
    }

    fn perform(&mut self, step: &Move, cues: &mut Cues) -> Result<(), InputError> {
        let waiting = |rules: &Duel| BySeat::new(|seat| rules.sides[seat].cinders.waiting());
        let before = waiting(&self.rules);
        self.rules.apply(step)?;
        match step {
            Move::Deal(_) => {}
            &Move::By(seat, ref step) => {
                let arrived = waiting(&self.rules)[seat.other()] - before[seat.other()];
                self.show_move(seat, step, arrived, cues);
            }
            Move::Heat => {
                self.clock = 0;
                if self.rules.heat == COOLING || rain_at(self.rules.heat) > 0 {
                    cues.play_shifted(&DANGER, -5);
                }
            }
            Move::Round => {
                self.orbits = BySeat::new(|seat| {
                    orbit_of(&self.rules, seat, self.orbits[seat].helm.steering, "")
                });
                self.pilots.0.iter_mut().for_each(Pilot::look_again);
                (self.ready, self.aftermath, self.clock) = (Timer::new(READY_TICKS), None, 0);
                self.flights.clear();
                cues.play(&LEVEL);
            }
        }
        Ok(())
    }

    fn animate(&mut self, cues: &mut Cues) {
        self.clock = self.clock.saturating_add(self.is_on().into());
        self.ready.tick();
        for seat in Seat::BOTH {
            self.orbits[seat].animate(&self.rules.sides[seat].furnace, cues);
        }
        for flight in &mut self.flights {
            flight.timer.tick();
            if flight.timer.elapsed() == FLIGHT_TICKS / 2 {
                cues.play_shifted(&SEND, flight.count.min(7) as i32);
            }
        }
        self.flights.retain(|flight| flight.timer.running());
        let is_shown = self.orbits.0.iter().all(|orbit| !orbit.show.running());
        if let Some(loser) = self.rules.loser().filter(|_| is_shown) {
            let timer = self.aftermath.get_or_insert(Timer::new(AFTERMATH_TICKS));
            if timer.elapsed() == 0 {
                self.orbits[loser.other()].show.celebrate(screen::lens(loser.other()));
            }
            timer.tick();
        }
    }

    /// The computer's falls keep nobody waiting.
    fn busy(&self) -> bool {
        let is_falling = |seat| self.is_a_person[seat] && self.orbits[seat].show.running();
        match self.rules.winner() {
            Some(_) => self.aftermath.is_none_or(|timer| timer.elapsed() < AFTERMATH_TICKS / 2),
            None => !self.is_on() || Seat::BOTH.into_iter().any(is_falling),
        }
    }

    fn demo(&mut self, hand: &mut BotInput) {
        let seat = hand.seat();
        if self.can_act(seat) {
            self.pilots[seat].play(
                &self.rules.sides[seat].furnace,
                self.orbits[seat].helm.aim,
                hand,
            );
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        screen::draw(self, frame, view);
    }

    /// Each seat has its own, which the screen draws.
    fn prompts(&self) -> Prompts {
        Prompts::new([])
    }

    fn results(&self) -> Vec<(&'static str, String)> {
        self.results_of(Seat::One)
    }

    fn bookmark(&self) -> String {
        let [first, second] = self.orbits.0.each_ref().map(Orbit::bookmark);
        format!("{},{first},{second}", self.clock)
    }
}

impl Deals for Versus {
    fn poll_deal(&mut self) -> Option<Move> {
        if self.rules.loser().is_some() {
            return self.aftermath.filter(|timer| !timer.running()).map(|_| Move::Round);
        }
        let deal = self.rules.wants_pieces().then(|| Move::Deal(next_bag(&self.rules, self.seed)));
        deal.or((self.clock >= HEAT_TICKS).then_some(Move::Heat))
    }

    fn check_deal(setup: &Setup, rules: &Duel, step: &Move) -> Result<(), InputError> {
        let Move::Deal(pieces) = step else { return Ok(()) };
        require_due(pieces, &next_bag(rules, setup.seed))
    }
}

impl Commands for Versus {
    /// Whose steering to switch.
    type Command = Seat;

    fn commands(&self) -> Vec<MenuItem<Seat>> {
        let label = |seat: Seat| match self.orbits[seat].helm.steering {
            Steering::Circle => ["1UP: POINT", "2UP: POINT"][seat as usize],
            Steering::Point => ["1UP: CIRCLE", "2UP: CIRCLE"][seat as usize],
        };
        let people = Seat::BOTH.into_iter().filter(|&seat| self.is_a_person[seat]);
        people.map(|seat| MenuItem::new(Icon::Stick, label(seat), true, seat)).collect()
    }

    fn command(&mut self, seat: Seat, _: &mut Cues) -> Option<Move> {
        self.orbits[seat].helm.switch_steering();
        None
    }
}

impl TwoPlayers for Versus {
    fn results_of(&self, seat: Seat) -> Vec<(&'static str, String)> {
        let side = &self.rules.sides[seat];
        let own = [("ROUNDS WON", side.wins.to_string()), ("CINDERS SENT", side.sent.to_string())];
        own.into_iter().chain(side.totals().figures().into_iter().skip(1)).collect()
    }

    fn habit(&self, seat: Seat) -> Option<&'static str> {
        self.is_a_person[seat].then(|| self.orbits[seat].helm.steering.word())
    }
}

impl Staging for Versus {
    fn approach(&mut self, next: &Move, ticks: u32, cues: &mut Cues) {
        for seat in Seat::BOTH {
            if self.can_act(seat) {
                self.orbits[seat].tank.burn(self.rules.sides[seat].burn_rate());
            }
        }
        if let Move::By(seat, moves::Move::Drop(goal, _)) = *next {
            self.orbits[seat].approach(goal, ticks, &self.rules.sides[seat].furnace, cues);
        }
    }

    fn get_ready(&mut self) {
        if self.is_on() {
            self.orbits.0.iter_mut().for_each(|orbit| orbit.tank.give_a_look());
        }
    }

    fn final_scene(&self) -> Rect {
        screen::STARS
    }

    fn music(&self, _: Music) -> Music {
        Music { pace: 100 + 2 * self.rules.heat.min(15), ..Music::of(&TUNE) }
    }
}
