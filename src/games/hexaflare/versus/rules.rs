//! Rounds, the shared pieces, attacks and the rising heat.

use std::fmt;
use std::str::FromStr;

use serde_json::Value;

use super::cinders::{Cinders, power};
use crate::console::{
    BySeat, Contest, Ending, InputError, Options, Players, Rules, Seat, Standing, Words, require,
};
use crate::games::hexaflare::furnace::{Furnace, MOST_PULSES, Nature, TOP_LEVEL, Totals};
use crate::games::hexaflare::moves;
use crate::games::hexaflare::pieces::Piece;
use crate::games::hexaflare::star::Star;

pub(super) const FIELD: i32 = 4;
pub(super) const WINS_NEEDED: u32 = 2;
/// The heat rises at this interval.
pub(super) const SECONDS_A_HEAT: u32 = 10;
/// Stars are molten until this heat, so that even a beginner has a round worth playing.
pub(super) const COOLING: u32 = 5;
/// From this heat on, each rise rains cinders on both, and more each time.
pub(super) const FIRST_RAIN: u32 = 9;
/// With this handicap, a star never cools.
const MELTING_HANDICAP: u32 = 3;
/// More pieces are dealt once either side is this near the last.
const PIECES_IN_HAND: usize = 2;
const ROUND_BONUS: u64 = 2000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Move {
    /// For both.
    Deal(Vec<Piece>),
    /// A drop, a hold or a pulse.
    By(Seat, moves::Move),
    Heat,
    Round,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Deal(pieces) => moves::Move::Deal(pieces.clone()).fmt(f),
            Self::By(seat, step) => write!(f, "{} {step}", seat.name()),
            Self::Heat => f.write_str("heat"),
            Self::Round => f.write_str("round"),
        }
    }
}

impl FromStr for Move {
    type Err = InputError;

    fn from_str(line: &str) -> Result<Self, InputError> {
        let mut words = Words::new(line);
        let step = match words.word()? {
            "deal" => Self::Deal(words.parse_all()?),
            "heat" => Self::Heat,
            "round" => Self::Round,
            seat => Self::By(
                Seat::named(seat).ok_or_else(|| Words::unexpected(seat))?,
                words.rest().parse()?,
            ),
        };
        words.end(step)
    }
}

pub(super) struct Side {
    pub(super) furnace: Furnace,
    pub(super) cinders: Cinders,
    handicap: u32,
    pub(super) wins: u32,
    pub(super) sent: u32,
    earlier: Totals,
}

impl Side {
    fn new(handicap: u32, round: u32, level: u32) -> Self {
        let nature = Nature { is_molten: true, ..Nature::USUAL };
        let mut furnace = Furnace::new(Star::new(FIELD, 0), nature, level);
        (furnace.pulses, furnace.rescues) = (MOST_PULSES, u32::MAX);
        let cinders = Cinders::new(handicap, round);
        Self { furnace, cinders, handicap, wins: 0, sent: 0, earlier: Totals::default() }
    }

    pub(super) fn totals(&self) -> Totals {
        self.earlier.and(self.furnace.totals)
    }

    pub(super) fn burn_rate(&self) -> u32 {
        self.furnace.burn_rate() * 2 / (2 + self.handicap)
    }

    /// Returns the cinders that it sends.
    fn play(&mut self, step: &moves::Move) -> Result<u32, InputError> {
        require(
            !matches!(step, moves::Move::Deal(_) | moves::Move::Continue),
            "a player cannot do that",
        )?;
        self.furnace.apply(step)?;
        let power = self.furnace.waves().map(|(rings, wave)| power(rings, wave)).sum();
        let sent = self.cinders.put_out(power).saturating_sub(1);
        if let moves::Move::Drop(..) = step {
            if power == 0 && self.cinders.ripe > 0 && !self.furnace.over {
                self.furnace.rain(self.cinders.fall(self.furnace.star.circuit()).into_iter());
            }
            self.cinders.ripen();
        }
        self.sent += sent;
        Ok(sent)
    }
}

pub(crate) struct Duel {
    pub(super) sides: BySeat<Side>,
    /// From 1.
    pub(super) round: u32,
    pub(super) heat: u32,
    /// This round's.
    pub(super) pieces: Vec<Piece>,
    first_level: u32,
    /// A round against a better computer pays more.
    round_bonus: u64,
    has_computer: bool,
}

impl Duel {
    /// Of this round, once it is over.
    pub(super) fn loser(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.sides[seat].furnace.over)
    }

    pub(super) fn winner(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.sides[seat].wins == WINS_NEEDED)
    }

    pub(super) fn wants_pieces(&self) -> bool {
        let is_short =
            |side: &Side| side.furnace.dealt as usize + PIECES_IN_HAND > self.pieces.len();
        self.sides.0.iter().any(is_short)
    }

    fn refill(&mut self) -> Result<(), InputError> {
        for Side { furnace, .. } in &mut self.sides.0 {
            let next = self
                .pieces
                .get(furnace.dealt as usize..)
                .and_then(|rest| rest.get(..furnace.pieces_wanted()));
            if let Some(pieces) = next {
                furnace.apply(&moves::Move::Deal(pieces.to_vec()))?;
            }
        }
        Ok(())
    }

    fn raise_heat(&mut self) {
        self.heat = self.heat.saturating_add(1);
        for side in &mut self.sides.0 {
            side.furnace.first_level = (side.furnace.first_level + 1).min(TOP_LEVEL);
            side.furnace.nature.is_molten =
                self.heat < COOLING || side.handicap >= MELTING_HANDICAP;
            side.cinders.receive(rain_at(self.heat));
        }
    }

    fn next_round(&mut self) {
        (self.round, self.heat) = (self.round + 1, 0);
        self.pieces.clear();
        for side in &mut self.sides.0 {
            let fresh = Side::new(side.handicap, self.round, self.first_level);
            *side = Side { wins: side.wins, sent: side.sent, earlier: side.totals(), ..fresh };
        }
    }
}

/// The cinders that each side gets as the heat rises to this.
pub(super) fn rain_at(heat: u32) -> u32 {
    (heat.min(30) + 1).saturating_sub(FIRST_RAIN).pow(2)
}

impl Rules for Duel {
    const VERSION: u32 = 1;
    type Move = Move;
    type Events = ();

    fn new(_: u32, options: &Options) -> Self {
        let (first_level, has_computer) =
            (options.number("level"), options.players == Players::One);
        let handicaps = BySeat(["handicap", "handicap2"].map(|key| options.number(key)));
        Self {
            sides: BySeat::new(|seat| Side::new(handicaps[seat], 1, first_level)),
            round: 1,
            heat: 0,
            pieces: Vec::new(),
            first_level,
            round_bonus: ROUND_BONUS
                * if has_computer { options.pick("rival", [1, 3, 9]) } else { 1 },
            has_computer,
        }
    }

    fn apply(&mut self, step: &Move) -> Result<(), InputError> {
        require(
            self.loser().is_some() == (*step == Move::Round),
            "that move is not possible here",
        )?;
        match step {
            Move::Deal(pieces) => {
                require(
                    self.wants_pieces() && pieces.len() == usize::from(Piece::KINDS),
                    "that is not the next bag",
                )?;
                self.pieces.extend(pieces);
            }
            &Move::By(seat, ref step) => {
                let sent = self.sides[seat].play(step)?;
                let has_lost = self.sides[seat].furnace.over;
                let other = &mut self.sides[seat.other()];
                other.cinders.receive(sent);
                if has_lost {
                    other.wins += 1;
                    other.furnace.totals.score += self.round_bonus;
                }
            }
            Move::Heat => self.raise_heat(),
            Move::Round => self.next_round(),
        }
        self.refill()
    }

    fn is_choice(&self, step: &Move) -> bool {
        match step {
            Move::By(Seat::Two, _) if self.has_computer => false,
            Move::By(_, step) => step.is_choice(),
            Move::Deal(_) | Move::Heat | Move::Round => false,
        }
    }

    fn standing(&self) -> Standing {
        let ending = self.winner().map(|seat| {
            if seat == Seat::Two && self.has_computer { Ending::Lost } else { Ending::Won }
        });
        Standing {
            score: self.sides[Seat::One].totals().score,
            level: self.round,
            ending,
            practice: false,
        }
    }

    fn contest(&self) -> Option<Contest> {
        let side = |seat| Standing {
            score: self.sides[seat].totals().score,
            ending: self
                .winner()
                .map(|winner| if winner == seat { Ending::Won } else { Ending::Lost }),
            ..self.standing()
        };
        let leader = BySeat::new(|seat| self.sides[seat].wins).leader();
        Some(Contest {
            sides: BySeat::new(side),
            turn: None,
            leader,
            has_computer: self.has_computer,
        })
    }

    fn state(&self) -> Value {
        self.state_of(Seat::One)
    }

    fn state_of(&self, seat: Seat) -> Value {
        let side = &self.sides[seat];
        let mut state = side.furnace.state(side.totals());
        state["wins"] = side.wins.into();
        state["cinders"] = side.cinders.waiting().into();
        state
    }
}
