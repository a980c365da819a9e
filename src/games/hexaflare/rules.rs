//! The queue, hold, pulses, fuel, levels and score.

use std::collections::VecDeque;
use std::fmt;
use std::str::FromStr;

use serde_json::{Value, json};

use super::pieces::Piece;
use super::star::{Aim, Cells, Star, Upheaval};
use crate::console::{Ending, InputError, Options, Rules, Standing, Words, require};

pub(super) const FULL_TANK: u32 = 10_000;
pub(super) const FLARES_A_LEVEL: u32 = 12;
pub(super) const MOST_PULSES: u32 = 3;
const TOP_LEVEL: u32 = 24;
const PREVIEWS: usize = 2;
/// Monday's daily challenge starts on level 1 with this many pieces. Each later day starts a level
/// higher, and has more pieces because they go faster.
const DAILY_PIECES: u32 = 70;
const MORE_PIECES_A_DAY: u32 = 5;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Move {
    Deal(Vec<Piece>),
    /// With the fuel that was left.
    Drop(Aim, u32),
    Hold,
    Pulse,
    Continue,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Deal(pieces) => write!(
                f,
                "deal {}",
                pieces.iter().map(|piece| piece.name()).collect::<Vec<_>>().join(" ")
            ),
            Self::Drop(Aim { cursor, turns }, fuel) => write!(f, "drop {cursor} {turns} {fuel}"),
            Self::Hold => f.write_str("hold"),
            Self::Pulse => f.write_str("pulse"),
            Self::Continue => f.write_str("continue"),
        }
    }
}

impl FromStr for Move {
    type Err = InputError;

    fn from_str(line: &str) -> Result<Self, InputError> {
        let mut words = Words::new(line);
        let step = match words.word()? {
            "deal" => Self::Deal(
                words.rest().split_whitespace().map(str::parse).collect::<Result<_, _>>()?,
            ),
            "drop" => {
                Self::Drop(Aim { cursor: words.parse()?, turns: words.parse()? }, words.parse()?)
            }
            "hold" => Self::Hold,
            "pulse" => Self::Pulse,
            "continue" => Self::Continue,
            other => return Err(Words::unexpected(other)),
        };
        words.end(step)
    }
}

/// One thing that a move did, for the screen to show afterwards.
pub(super) enum Happening {
    Fell { piece: Piece, path: Vec<Cells> },
    Flared { rings: Vec<i32>, wave: u32, points: u64 },
    Settled,
}

pub(crate) struct Furnace {
    pub(super) star: Star,
    /// The piece being aimed, and then the previews.
    pub(super) queue: VecDeque<Piece>,
    pub(super) held: Option<Piece>,
    pub(super) pulses: u32,
    /// The original has no previews, hold or pulses.
    pub(super) original: bool,
    pub(super) dealt: u64,
    pub(super) drops: u32,
    pub(super) flares: u32,
    pub(super) longest_chain: u32,
    pub(super) over: bool,
    /// What the last drop or pulse did, each with the star as it then stood.
    pub(super) happenings: Vec<(Star, Happening)>,
    /// In a daily challenge, the drops after which it is won.
    pub(super) goal: Option<u32>,
    continued: bool,
    first_level: u32,
    hold_used: bool,
    score: u64,
}

impl Furnace {
    pub(super) fn level(&self) -> u32 {
        (self.first_level + self.flares / FLARES_A_LEVEL).min(TOP_LEVEL)
    }

    /// The fuel that a tick of aiming costs.
    pub(super) fn burn_rate(&self) -> u32 {
        20 + 8 * self.level()
    }

    pub(super) fn pieces_wanted(&self) -> usize {
        1 + if self.original { 0 } else { PREVIEWS } - self.queue.len()
    }

    pub(super) fn can_hold(&self) -> bool {
        !self.original && !self.hold_used && !self.queue.is_empty()
    }

    fn drop_piece(&mut self, aim: Aim, fuel: u32) -> Result<(), InputError> {
        let in_range =
            (0..self.star.circuit()).contains(&aim.cursor) && (0..6).contains(&aim.turns);
        require(in_range && fuel <= FULL_TANK, "no piece can be dropped like that")?;
        let piece =
            self.queue.pop_front().ok_or_else(|| InputError::new("there is no piece to drop"))?;
        let path: Vec<_> = self.star.fall(self.star.aimed(piece, aim)).collect();
        let (landing, blocked) = (path[path.len() - 1], path.len() == 1);
        self.happenings = vec![(self.star.clone(), Happening::Fell { piece, path })];
        self.star.lock(landing, piece);
        (self.drops, self.hold_used) = (self.drops + 1, false);
        self.score += u64::from(fuel / 200 * self.level());
        if !blocked {
            self.come_to_rest(false);
        }
        self.over = blocked || self.star.height() > self.star.field;
        Ok(())
    }

    fn come_to_rest(&mut self, pulse: bool) {
        let (level, flares_before) = (u64::from(self.level()), self.flares);
        self.star.come_to_rest(pulse, |star, upheaval| {
            let happening = match upheaval {
                Upheaval::Settled => Happening::Settled,
                Upheaval::Flare { rings, wave } => {
                    let points = 100 * rings.iter().sum::<i32>() as u64 * u64::from(wave) * level;
                    (self.score, self.flares) =
                        (self.score + points, self.flares + rings.len() as u32);
                    self.longest_chain = self.longest_chain.max(wave);
                    Happening::Flared { rings: rings.to_vec(), wave, points }
                }
            };
            self.happenings.push((star.clone(), happening));
        });
        if self.flares > flares_before && self.star.is_bare() {
            self.score += 1000 * level;
        }
        if !self.original {
            let earned = self.flares / FLARES_A_LEVEL - flares_before / FLARES_A_LEVEL;
            self.pulses = (self.pulses + earned).min(MOST_PULSES);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Arcade,
    Original,
    Giant,
}

impl Rules for Furnace {
    const VERSION: u32 = 1;
    type Move = Move;

    fn new(_: u32, options: &Options) -> Self {
        let mode = options.pick("mode", [Mode::Arcade, Mode::Original, Mode::Giant]);
        let weekday = options.weekday().map(|day| day as u32);
        let original = mode == Mode::Original;
        Self {
            star: Star::new(options.number("rings") as i32, mode == Mode::Giant),
            queue: VecDeque::new(),
            held: None,
            pulses: u32::from(!original),
            original,
            dealt: 0,
            drops: 0,
            flares: 0,
            longest_chain: 0,
            over: false,
            happenings: Vec::new(),
            goal: weekday.map(|day| DAILY_PIECES + MORE_PIECES_A_DAY * day),
            continued: false,
            first_level: weekday.map_or(options.number("level"), |day| 1 + day),
            hold_used: false,
            score: 0,
        }
    }

    fn apply(&mut self, step: &Move) -> Result<(), InputError> {
        match step {
            Move::Drop(aim, fuel) => return self.drop_piece(*aim, *fuel),
            Move::Deal(pieces) => {
                require(pieces.len() == self.pieces_wanted(), "the queue has no room for these")?;
                self.queue.extend(pieces);
                self.dealt += pieces.len() as u64;
            }
            Move::Hold => {
                require(self.can_hold(), "this piece cannot be held")?;
                let released = std::mem::replace(&mut self.held, self.queue.pop_front());
                if let Some(piece) = released {
                    self.queue.push_front(piece);
                }
                self.hold_used = true;
            }
            Move::Pulse => {
                require(self.pulses > 0, "there is no pulse to use")?;
                self.pulses -= 1;
                self.happenings.clear();
                self.come_to_rest(true);
            }
            Move::Continue => {
                require(self.over, "the game is not lost")?;
                (self.star, self.over, self.continued) = (self.star.emptied(), false, true);
            }
        }
        Ok(())
    }

    fn reopens(step: &Move) -> bool {
        *step == Move::Continue
    }

    fn standing(&self) -> Standing {
        Standing {
            score: self.score,
            level: self.level(),
            ending: self
                .over
                .then_some(Ending::Lost)
                .or((self.goal == Some(self.drops)).then_some(Ending::Won)),
            practice: self.continued,
        }
    }

    fn state(&self) -> Value {
        json!({
            "drops": self.drops,
            "flares": self.flares,
            "cells": self.star.filled().count(),
            "pulses": self.pulses,
            "piece": self.queue.front().map(|piece| piece.name()),
            "held": self.held.map(Piece::name),
        })
    }
}
