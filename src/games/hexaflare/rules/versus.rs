//! The rules of versus: rounds, the shared pieces, attacks and the rising heat.

use std::fmt;
use std::str::FromStr;

use serde_json::Value;

use super::{
    Board, Event, Features, GarbageQueue, MOST_PULSES, Move, Piece, PlayStats, Playfield,
    TOP_LEVEL, attack_power,
};
use crate::console::{
    BySeat, Contest, Ending, InputError, Options, Players, Rules, Seat, Standing, Words, require,
};

pub(crate) const VERSUS_RADIUS: i32 = 4;
pub(crate) const WINS_NEEDED: u32 = 2;
/// The heat rises at this interval.
pub(crate) const SECONDS_A_HEAT: u32 = 10;
/// Boards settle after every drop until this heat, so that a beginner's round is worth playing.
pub(crate) const COOLING: u32 = 5;
/// From this heat on, each rise sends garbage to both sides, and more each time.
pub(crate) const FIRST_RAIN: u32 = 9;
/// With this handicap, a board settles after every drop at any heat.
const MELTING_HANDICAP: u32 = 3;
/// More pieces are dealt once either side is this near the last.
const PIECES_IN_HAND: usize = 2;
const ROUND_BONUS: u64 = 2000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum VersusMove {
    /// A deal adds a bag of pieces that both sides draw from.
    Deal(Vec<Piece>),
    /// One side drops, holds or pulses.
    By(Seat, Move),
    Heat,
    Round,
}

impl fmt::Display for VersusMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Deal(pieces) => Move::Deal(pieces.clone()).fmt(f),
            Self::By(seat, step) => write!(f, "{} {step}", seat.name()),
            Self::Heat => f.write_str("heat"),
            Self::Round => f.write_str("round"),
        }
    }
}

impl FromStr for VersusMove {
    type Err = InputError;

    fn from_str(line: &str) -> Result<Self, InputError> {
        let mut words = Words::new(line);
        let step = match words.word()? {
            "deal" => Self::Deal(words.parse_all()?),
            "heat" => Self::Heat,
            "round" => Self::Round,
            name => {
                let seat = Seat::named(name).ok_or_else(|| Words::unexpected(name))?;
                Self::By(seat, words.rest().parse()?)
            }
        };
        words.end(step)
    }
}

/// Every move but a deal has one of these events.
pub(crate) enum VersusEvent {
    /// `garbage` cells have joined the other side's queue.
    Played {
        seat: Seat,
        events: Vec<Event>,
        garbage: u32,
    },
    HeatRose,
    RoundBegan,
}

pub(crate) struct VersusSide {
    pub(crate) playfield: Playfield,
    pub(crate) garbage: GarbageQueue,
    handicap: u32,
    pub(crate) wins: u32,
    pub(crate) sent: u32,
    earlier: PlayStats,
}

impl VersusSide {
    fn new(handicap: u32, round: u32, level: u32) -> Self {
        let features = Features { always_settles: true, ..Features::with_tools(true) };
        let mut playfield = Playfield::new(Board::new(VERSUS_RADIUS, 0), features, level);
        (playfield.pulses, playfield.rescues) = (MOST_PULSES, u32::MAX);
        let garbage = GarbageQueue::new(handicap, round);
        Self { playfield, garbage, handicap, wins: 0, sent: 0, earlier: PlayStats::default() }
    }

    pub(crate) fn stats(&self) -> PlayStats {
        self.earlier.and(self.playfield.stats)
    }

    pub(crate) fn burn_rate(&self) -> u32 {
        self.playfield.burn_rate() * 2 / (2 + self.handicap)
    }

    /// Plays a move, and returns its events and the amount of garbage that it sends.
    fn play(&mut self, step: &Move) -> Result<(Vec<Event>, u32), InputError> {
        require(!matches!(step, Move::Deal(_) | Move::Continue), "a player cannot do that")?;
        let mut events = self.playfield.apply(step)?;
        let power = events.iter().map(attack_power).sum();
        let sent = self.garbage.cancel(power).saturating_sub(1);
        if let Move::Drop(..) = step {
            if power == 0 && self.garbage.due > 0 && !self.playfield.is_lost {
                let places = self.garbage.take_batch(self.playfield.board.circuit());
                self.playfield.drop_garbage(places, &mut events);
            }
            self.garbage.make_due();
        }
        self.sent += sent;
        Ok((events, sent))
    }
}

pub(crate) struct VersusRules {
    pub(crate) sides: BySeat<VersusSide>,
    /// Rounds count from 1.
    pub(crate) round: u32,
    pub(crate) heat: u32,
    /// Both sides draw from these pieces, which are all that this round has dealt.
    pub(crate) pieces: Vec<Piece>,
    first_level: u32,
    /// A round against a better computer pays more.
    round_bonus: u64,
    has_computer: bool,
}

impl VersusRules {
    /// Returns the loser of this round, once it is over.
    pub(crate) fn loser(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.sides[seat].playfield.is_lost)
    }

    pub(crate) fn winner(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.sides[seat].wins == WINS_NEEDED)
    }

    /// True against the computer at any strength but its easiest.
    pub(crate) fn has_skilled_computer(&self) -> bool {
        self.round_bonus > ROUND_BONUS
    }

    pub(crate) fn wants_pieces(&self) -> bool {
        let is_short =
            |side: &VersusSide| side.playfield.dealt as usize + PIECES_IN_HAND > self.pieces.len();
        self.sides.0.iter().any(is_short)
    }

    fn refill(&mut self) -> Result<(), InputError> {
        for VersusSide { playfield, .. } in &mut self.sides.0 {
            let first = playfield.dealt as usize;
            if let Some(pieces) = self.pieces.get(first..first + playfield.pieces_wanted()) {
                playfield.apply(&Move::Deal(pieces.to_vec()))?;
            }
        }
        Ok(())
    }

    fn raise_heat(&mut self) -> VersusEvent {
        self.heat = self.heat.saturating_add(1);
        for side in &mut self.sides.0 {
            side.playfield.base_level = (side.playfield.base_level + 1).min(TOP_LEVEL);
            side.playfield.features.always_settles =
                self.heat < COOLING || side.handicap >= MELTING_HANDICAP;
            side.garbage.receive(rain_at(self.heat));
        }
        VersusEvent::HeatRose
    }

    fn next_round(&mut self) -> VersusEvent {
        (self.round, self.heat) = (self.round + 1, 0);
        self.pieces.clear();
        for side in &mut self.sides.0 {
            let fresh = VersusSide::new(side.handicap, self.round, self.first_level);
            *side = VersusSide { wins: side.wins, sent: side.sent, earlier: side.stats(), ..fresh };
        }
        VersusEvent::RoundBegan
    }
}

/// Returns the garbage that each side gets when the heat rises to `heat`.
pub(crate) fn rain_at(heat: u32) -> u32 {
    (heat.min(30) + 1).saturating_sub(FIRST_RAIN).pow(2)
}

impl Rules for VersusRules {
    const VERSION: u32 = 1;
    type Move = VersusMove;
    type Events = Option<VersusEvent>;

    fn new(_: u32, options: &Options) -> Self {
        let (first_level, has_computer) =
            (options.number("level"), options.players == Players::One);
        let handicaps = BySeat(["handicap", "handicap2"].map(|key| options.number(key)));
        Self {
            sides: BySeat::new(|seat| VersusSide::new(handicaps[seat], 1, first_level)),
            round: 1,
            heat: 0,
            pieces: Vec::new(),
            first_level,
            round_bonus: ROUND_BONUS
                * if has_computer { options.pick("rival", [1, 3, 9]) } else { 1 },
            has_computer,
        }
    }

    fn apply(&mut self, step: &VersusMove) -> Result<Option<VersusEvent>, InputError> {
        let is_possible = self.loser().is_some() == (*step == VersusMove::Round);
        require(is_possible, "that move is not possible here")?;
        let event = match step {
            VersusMove::Deal(pieces) => {
                let is_next = self.wants_pieces() && pieces.len() == usize::from(Piece::KINDS);
                require(is_next, "that is not the next bag")?;
                self.pieces.extend(pieces);
                None
            }
            &VersusMove::By(seat, ref step) => {
                let (events, sent) = self.sides[seat].play(step)?;
                let has_lost = self.sides[seat].playfield.is_lost;
                let other = &mut self.sides[seat.other()];
                let garbage = other.garbage.receive(sent);
                if has_lost {
                    other.wins += 1;
                    other.playfield.stats.score += self.round_bonus;
                }
                Some(VersusEvent::Played { seat, events, garbage })
            }
            VersusMove::Heat => Some(self.raise_heat()),
            VersusMove::Round => Some(self.next_round()),
        };
        self.refill()?;
        Ok(event)
    }

    fn is_choice(&self, step: &VersusMove) -> bool {
        match step {
            VersusMove::By(Seat::Two, _) if self.has_computer => false,
            VersusMove::By(_, step) => step.is_choice(),
            VersusMove::Deal(_) | VersusMove::Heat | VersusMove::Round => false,
        }
    }

    fn standing(&self) -> Standing {
        let ending = self.winner().map(|seat| {
            if seat == Seat::Two && self.has_computer { Ending::Lost } else { Ending::Won }
        });
        let score = self.sides[Seat::One].stats().score;
        Standing { score, level: self.round, ending, practice: false }
    }

    fn contest(&self) -> Option<Contest> {
        let side = |seat| {
            let ending = |winner| if winner == seat { Ending::Won } else { Ending::Lost };
            let score = self.sides[seat].stats().score;
            Standing { score, ending: self.winner().map(ending), ..self.standing() }
        };
        let leader = BySeat::new(|seat| self.sides[seat].wins).leader();
        let sides = BySeat::new(side);
        Some(Contest { sides, turn: None, leader, has_computer: self.has_computer })
    }

    fn state(&self) -> Value {
        self.state_of(Seat::One)
    }

    fn state_of(&self, seat: Seat) -> Value {
        let side = &self.sides[seat];
        let mut state = side.playfield.state(side.stats());
        state["wins"] = side.wins.into();
        state["cinders"] = side.garbage.waiting().into();
        state
    }
}
