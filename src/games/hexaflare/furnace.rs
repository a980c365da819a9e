//! One star with its queue, hold, pulses and score. Every mode is played at one or two of these.

use std::collections::VecDeque;

use serde_json::{Value, json};

use super::hex::Hex;
use super::moves::Move;
use super::pieces::Piece;
use super::star::{Aim, CINDER, Cells, Star, Upheaval};
use crate::console::{InputError, require};

pub(super) const FULL_TANK: u32 = 10_000;
/// Below this, the player is warned.
pub(super) const LOW_FUEL: u32 = FULL_TANK / 4;
/// For a flare that leaves the star bare, times the level.
pub(super) const ALL_CLEAR_POINTS: u64 = 1000;
/// A drop scores a point, times the level, for each so much fuel that is left.
const FUEL_A_POINT: u32 = 200;
pub(super) const FLARES_A_LEVEL: u32 = 12;
pub(super) const MOST_PULSES: u32 = 3;
pub(super) const TOP_LEVEL: u32 = 24;
/// The largest star's.
const MOST_RINGS: usize = 8;
const PREVIEWS: usize = 2;

/// One thing that a move did, for the screen to show afterwards.
pub(super) enum Happening {
    Fell {
        piece: Piece,
        path: Vec<Cells>,
    },
    Flared {
        rings: Vec<i32>,
        wave: u32,
        points: u64,
    },
    Settled,
    /// Each cinder's way down.
    Rained(Vec<Vec<Hex>>),
    /// A pulse has saved a full star, and these cells burn away.
    Rescued(Vec<Hex>),
    /// The heart has taken a ring.
    Grew,
}

/// What a mode allows, and how its star behaves.
#[derive(Debug, Clone, Copy)]
pub(super) struct Nature {
    pub(super) has_previews: bool,
    pub(super) has_hold: bool,
    pub(super) has_pulses: bool,
    /// Flares raise the level.
    pub(super) climbs: bool,
    /// Every drop settles, as if it had flared.
    pub(super) is_molten: bool,
}

impl Nature {
    pub(super) const USUAL: Self = Self {
        has_previews: true,
        has_hold: true,
        has_pulses: true,
        climbs: false,
        is_molten: false,
    };
}

/// The figures that add up from star to star.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Totals {
    pub(super) score: u64,
    pub(super) drops: u32,
    pub(super) flares_by_ring: [u32; MOST_RINGS],
    pub(super) longest_chain: u32,
}

impl Totals {
    pub(super) fn flares(&self) -> u32 {
        self.flares_by_ring.iter().sum()
    }

    pub(super) fn and(self, other: Self) -> Self {
        Self {
            score: self.score + other.score,
            drops: self.drops + other.drops,
            flares_by_ring: std::array::from_fn(|at| {
                self.flares_by_ring[at] + other.flares_by_ring[at]
            }),
            longest_chain: self.longest_chain.max(other.longest_chain),
        }
    }

    pub(super) fn figures(&self) -> Vec<(&'static str, String)> {
        let figures = [
            ("PIECES", self.drops),
            ("FLARES", self.flares()),
            ("LONGEST CHAIN", self.longest_chain),
        ];
        figures.map(|(label, figure)| (label, figure.to_string())).into()
    }
}

pub(super) struct Furnace {
    pub(super) star: Star,
    pub(super) nature: Nature,
    /// The piece being aimed, and then the previews.
    pub(super) queue: VecDeque<Piece>,
    pub(super) held: Option<Piece>,
    pub(super) pulses: u32,
    /// How many more times an unspent pulse will save a full star.
    pub(super) rescues: u32,
    pub(super) first_level: u32,
    pub(super) dealt: u64,
    /// All the pieces that there are, if they can run out.
    pub(super) supply: Option<u64>,
    pub(super) totals: Totals,
    pub(super) over: bool,
    /// What the last drop or pulse did, each with the star as it then stood.
    pub(super) happenings: Vec<(Star, Happening)>,
    hold_used: bool,
}

impl Furnace {
    pub(super) fn new(star: Star, nature: Nature, level: u32) -> Self {
        Self {
            star,
            nature,
            queue: VecDeque::new(),
            held: None,
            pulses: nature.has_pulses.into(),
            rescues: 0,
            first_level: level,
            dealt: 0,
            supply: None,
            totals: Totals::default(),
            over: false,
            happenings: Vec::new(),
            hold_used: false,
        }
    }

    pub(super) fn level(&self) -> u32 {
        let climbed = if self.nature.climbs { self.totals.flares() / FLARES_A_LEVEL } else { 0 };
        (self.first_level + climbed).min(TOP_LEVEL)
    }

    /// The fuel that a tick of aiming costs.
    pub(super) fn burn_rate(&self) -> u32 {
        20 + 8 * self.level()
    }

    pub(super) fn pieces_wanted(&self) -> usize {
        let room = 1 + if self.nature.has_previews { PREVIEWS } else { 0 } - self.queue.len();
        self.supply.map_or(room, |all| room.min((all - self.dealt) as usize))
    }

    pub(super) fn can_hold(&self) -> bool {
        self.nature.has_hold && !self.hold_used && !self.queue.is_empty()
    }

    /// The rules take a pulse that moves nothing, since records have them, but a player is refused it.
    pub(super) fn can_pulse(&self) -> bool {
        self.pulses > 0 && self.star.has_loose_cells()
    }

    /// The flares among the happenings: each wave's rings, and its number.
    pub(super) fn waves(&self) -> impl Iterator<Item = (&[i32], u32)> {
        self.happenings.iter().filter_map(|(_, happening)| match happening {
            Happening::Flared { rings, wave, .. } => Some((&rings[..], *wave)),
            _ => None,
        })
    }

    pub(super) fn apply(&mut self, step: &Move) -> Result<(), InputError> {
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
                self.happenings.clear();
            }
            Move::Pulse => {
                require(self.pulses > 0, "there is no pulse to use")?;
                self.pulses -= 1;
                self.happenings.clear();
                self.come_to_rest(true);
            }
            Move::Continue => {
                require(self.over, "the game is not lost")?;
                (self.star, self.over) = (self.star.emptied(), false);
            }
        }
        Ok(())
    }

    fn drop_piece(&mut self, aim: Aim, fuel: u32) -> Result<(), InputError> {
        let in_range =
            (0..self.star.circuit()).contains(&aim.cursor) && (0..Aim::TURNS).contains(&aim.turns);
        require(in_range && fuel <= FULL_TANK, "no piece can be dropped like that")?;
        let piece =
            self.queue.pop_front().ok_or_else(|| InputError::new("there is no piece to drop"))?;
        let path: Vec<_> = self.star.fall(self.star.aimed(piece, aim)).collect();
        let (landing, blocked) = (path[path.len() - 1], path.len() == 1);
        self.happenings = vec![(self.star.clone(), Happening::Fell { piece, path })];
        self.star.lock(landing, piece);
        (self.totals.drops, self.hold_used) = (self.totals.drops + 1, false);
        self.totals.score += u64::from(fuel / FUEL_A_POINT * self.level());
        if !blocked {
            self.come_to_rest(self.nature.is_molten);
        }
        self.check_the_brim();
        Ok(())
    }

    /// Lets cinders fall from these places on the rim, one after another.
    pub(super) fn rain(&mut self, places: impl Iterator<Item = i32>) {
        let before = self.star.clone();
        let fall = |cursor| {
            let path = self.star.fall_alone(cursor);
            self.star.set(path[path.len() - 1], Some(CINDER));
            path
        };
        let paths = places.map(fall).collect();
        self.happenings.push((before, Happening::Rained(paths)));
        self.come_to_rest(self.nature.is_molten);
        self.check_the_brim();
    }

    /// The heart takes the next ring, and what lay there is lost in it.
    pub(super) fn grow(&mut self) {
        self.star.grow();
        self.happenings.push((self.star.clone(), Happening::Grew));
        self.come_to_rest(false);
    }

    fn check_the_brim(&mut self) {
        self.over = self.star.height() > self.star.field;
        if self.over && self.rescues > 0 && self.pulses > 0 {
            (self.rescues, self.pulses, self.over) = (self.rescues - 1, self.pulses - 1, false);
            let before = self.star.clone();
            let burnt = self.star.burn_beyond((self.star.field - 2).max(self.star.heart));
            self.happenings.push((before, Happening::Rescued(burnt)));
            self.come_to_rest(true);
        }
    }

    fn come_to_rest(&mut self, settles: bool) {
        let (level, flares_before) = (u64::from(self.level()), self.totals.flares());
        let totals = &mut self.totals;
        self.star.come_to_rest(settles, |star, upheaval| {
            let happening = match upheaval {
                Upheaval::Settled => Happening::Settled,
                Upheaval::Flare { rings, wave } => {
                    let points = 100 * rings.iter().sum::<i32>() as u64 * u64::from(wave) * level;
                    totals.score += points;
                    rings.iter().for_each(|&ring| totals.flares_by_ring[ring as usize - 1] += 1);
                    totals.longest_chain = totals.longest_chain.max(wave);
                    Happening::Flared { rings: rings.to_vec(), wave, points }
                }
            };
            self.happenings.push((star.clone(), happening));
        });
        if totals.flares() > flares_before && self.star.is_bare() {
            totals.score += ALL_CLEAR_POINTS * level;
        }
        if self.nature.has_pulses {
            let earned = totals.flares() / FLARES_A_LEVEL - flares_before / FLARES_A_LEVEL;
            self.pulses = (self.pulses + earned).min(MOST_PULSES);
        }
    }

    /// `totals` are its own, or those of all the stars so far.
    pub(super) fn state(&self, totals: Totals) -> Value {
        json!({
            "drops": totals.drops,
            "flares": totals.flares(),
            "flares_by_ring": totals.flares_by_ring,
            "cells": self.star.filled().count(),
            "pulses": self.pulses,
            "piece": self.queue.front().map(|piece| piece.name()),
            "held": self.held.map(Piece::name),
        })
    }
}
