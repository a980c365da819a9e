//! One board with its queue, hold, pulses and score. Every mode is played on one or two playfields.

use std::collections::VecDeque;

use serde_json::{Value, json};

use super::{Aim, Board, BoardChange, CascadeStep, Event, GARBAGE, Move, Piece, PlayStats, Rescue};
use crate::console::{InputError, require};

pub(crate) const FULL_FUEL: u32 = 10_000;
/// The player is warned when less fuel than this is left.
pub(crate) const LOW_FUEL: u32 = FULL_FUEL / 4;
/// A flare that leaves the board bare scores this, times the level.
pub(crate) const ALL_CLEAR_POINTS: u64 = 1000;
/// A drop scores a point, times the level, for each so much fuel that is left.
const FUEL_A_POINT: u32 = 200;
pub(crate) const FLARES_A_LEVEL: u32 = 12;
pub(crate) const MOST_PULSES: u32 = 3;
pub(crate) const TOP_LEVEL: u32 = 24;
const PREVIEWS: usize = 2;

/// What a mode allows, and how its board behaves.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Features {
    pub(crate) has_previews: bool,
    pub(crate) has_hold: bool,
    pub(crate) has_pulses: bool,
    /// Flares raise the level.
    pub(crate) levels_up: bool,
    /// The board settles after every drop, and not only after a flare. The screen calls it molten.
    pub(crate) always_settles: bool,
}

impl Features {
    /// Returns previews, hold and pulses if `has_tools`, and nothing else.
    pub(crate) fn with_tools(has_tools: bool) -> Self {
        let [has_previews, has_hold, has_pulses] = [has_tools; 3];
        Self { has_previews, has_hold, has_pulses, ..Self::default() }
    }
}

pub(crate) struct Playfield {
    pub(crate) board: Board,
    pub(crate) features: Features,
    /// The queue holds the piece being aimed, and then the previews.
    pub(crate) queue: VecDeque<Piece>,
    pub(crate) held: Option<Piece>,
    pub(crate) pulses: u32,
    /// An unspent pulse will save a full board this many more times.
    pub(crate) rescues: u32,
    /// A board that fills within this many drops is saved at no cost.
    pub(crate) safe_drops: u32,
    /// The level is this, and more if the mode levels up.
    pub(crate) base_level: u32,
    pub(crate) dealt: u64,
    /// A playfield whose pieces can run out may drop this many.
    pub(crate) supply: Option<u32>,
    pub(crate) stats: PlayStats,
    pub(crate) is_lost: bool,
    hold_used: bool,
}

impl Playfield {
    pub(crate) fn new(board: Board, features: Features, level: u32) -> Self {
        Self {
            board,
            features,
            queue: VecDeque::new(),
            held: None,
            pulses: features.has_pulses.into(),
            rescues: 0,
            safe_drops: 0,
            base_level: level,
            dealt: 0,
            supply: None,
            stats: PlayStats::default(),
            is_lost: false,
            hold_used: false,
        }
    }

    pub(crate) fn level(&self) -> u32 {
        let climbed =
            if self.features.levels_up { self.stats.flares() / FLARES_A_LEVEL } else { 0 };
        (self.base_level + climbed).min(TOP_LEVEL)
    }

    /// Returns the fuel that a tick of aiming costs.
    pub(crate) fn burn_rate(&self) -> u32 {
        20 + 8 * self.level()
    }

    pub(crate) fn pieces_wanted(&self) -> usize {
        let room = 1 + if self.features.has_previews { PREVIEWS } else { 0 } - self.queue.len();
        // A held piece is replaced, so that the last drop still has a piece to aim.
        let undealt = |all| u64::from(all) + u64::from(self.held.is_some()) - self.dealt;
        self.supply.map_or(room, |all| room.min(undealt(all) as usize))
    }

    pub(crate) fn drops_left(&self) -> Option<u32> {
        Some(self.supply? - self.stats.drops)
    }

    pub(crate) fn can_hold(&self) -> bool {
        self.features.has_hold && !self.hold_used && !self.queue.is_empty()
    }

    /// Returns true if a pulse would move something. `apply` also takes idle ones, which records
    /// have.
    pub(crate) fn can_pulse(&self) -> bool {
        self.pulses > 0 && self.board.has_loose_cells()
    }

    pub(crate) fn apply(&mut self, step: &Move) -> Result<Vec<Event>, InputError> {
        let mut events = Vec::new();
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
                events.push(Event::Held);
            }
            Move::Pulse => {
                require(self.pulses > 0, "there is no pulse to use")?;
                self.pulses -= 1;
                events.push(Event::Pulsed);
                self.come_to_rest(true, &mut events);
            }
            Move::Continue => {
                require(self.is_lost, "the game is not lost")?;
                self.board = Board::new(self.board.radius, self.board.solid_rings);
                self.is_lost = false;
                events.push(Event::Continued);
            }
        }
        Ok(events)
    }

    fn drop_piece(&mut self, aim: Aim, fuel: u32) -> Result<Vec<Event>, InputError> {
        let in_range =
            (0..self.board.circuit()).contains(&aim.cursor) && (0..Aim::TURNS).contains(&aim.turns);
        require(in_range && fuel <= FULL_FUEL, "no piece can be dropped like that")?;
        let piece =
            self.queue.pop_front().ok_or_else(|| InputError::new("there is no piece to drop"))?;
        let path = self.board.path(piece, aim);
        let (landing, blocked) = (path[path.len() - 1], path.len() == 1);
        let fall = Event::changed(&self.board, BoardChange::Fell { piece, path });
        let mut events = vec![Event::Dropped(aim), fall];
        self.board.lock(landing, piece);
        (self.stats.drops, self.hold_used) = (self.stats.drops + 1, false);
        self.stats.score += u64::from(fuel / FUEL_A_POINT * self.level());
        if !blocked {
            self.come_to_rest(self.features.always_settles, &mut events);
        }
        self.check_overflow(&mut events);
        Ok(events)
    }

    /// Drops garbage cells from these places on the rim, one after another.
    pub(crate) fn drop_garbage(&mut self, places: Vec<i32>, events: &mut Vec<Event>) {
        let before = self.board.clone();
        let fall = |cursor| {
            let path = self.board.fall_alone(cursor);
            self.board.set(path[path.len() - 1], Some(GARBAGE));
            path
        };
        let paths = places.into_iter().map(fall).collect();
        events.push(Event::changed(&before, BoardChange::GarbageFell(paths)));
        self.come_to_rest(self.features.always_settles, events);
        self.check_overflow(events);
    }

    /// Makes the next ring solid, replacing what lay there.
    pub(crate) fn grow(&mut self, events: &mut Vec<Event>) {
        self.board.grow();
        events.push(Event::changed(&self.board, BoardChange::Grew));
        self.come_to_rest(false, events);
    }

    fn check_overflow(&mut self, events: &mut Vec<Event>) {
        self.is_lost = self.board.height() > self.board.radius;
        if self.is_lost && (1..=self.safe_drops).contains(&self.stats.drops) {
            self.rescue(Rescue::SafeDrop, events);
        } else if self.is_lost && self.rescues > 0 && self.pulses > 0 {
            (self.rescues, self.pulses) = (self.rescues - 1, self.pulses - 1);
            self.rescue(Rescue::Pulse, events);
            self.come_to_rest(true, events);
        }
    }

    fn rescue(&mut self, by: Rescue, events: &mut Vec<Event>) {
        let before = self.board.clone();
        let burnt = self.board.burn_beyond((self.board.radius - 2).max(self.board.solid_rings));
        events.push(Event::changed(&before, BoardChange::Rescued(by, burnt)));
        self.is_lost = false;
    }

    fn come_to_rest(&mut self, settles: bool, events: &mut Vec<Event>) {
        let (level, flares_before) = (u64::from(self.level()), self.stats.flares());
        let stats = &mut self.stats;
        self.board.come_to_rest(settles, |board, step| {
            let change = match step {
                CascadeStep::Settled => BoardChange::Settled,
                CascadeStep::Flare { rings, wave } => {
                    let points = 100 * rings.iter().sum::<i32>() as u64 * u64::from(wave) * level;
                    stats.score += points;
                    rings.iter().for_each(|&ring| stats.flares_by_ring[ring as usize - 1] += 1);
                    stats.longest_chain = stats.longest_chain.max(wave);
                    BoardChange::Flared { rings: rings.to_vec(), wave, points }
                }
            };
            events.push(Event::changed(board, change));
        });
        if stats.flares() > flares_before && self.board.is_bare() {
            stats.score += ALL_CLEAR_POINTS * level;
        }
        if self.features.has_pulses {
            let earned = stats.flares() / FLARES_A_LEVEL - flares_before / FLARES_A_LEVEL;
            self.pulses = (self.pulses + earned).min(MOST_PULSES);
        }
    }

    /// Returns the JSON state with `stats`, which may include earlier stages or rounds.
    pub(crate) fn state(&self, stats: PlayStats) -> Value {
        json!({
            "drops": stats.drops,
            "flares": stats.flares(),
            "flares_by_ring": stats.flares_by_ring,
            "cells": self.board.filled().count(),
            "pulses": self.pulses,
            "piece": self.queue.front().map(|piece| piece.name()),
            "held": self.held.map(Piece::name),
        })
    }
}
