//! Bursts, explosions and deaths.

use super::Element::{self, *};
use super::{CaveEvent, CaveOutcome, Heading, Scan, Traits};
use crate::console::{Point, Rect};

/// What a ghost's explosion may leave.
const SURPRISES: [Element; 16] = [
    Space,
    Space,
    Dirt,
    Dirt,
    Clock,
    Clock,
    Exit,
    Bomb,
    Bomb,
    Player,
    Ghost,
    Bubble,
    Diamond,
    Sweet,
    WaitingRock,
    BiterUp,
];

impl Scan<'_> {
    pub(super) fn burst(&mut self, center: Point) {
        for at in Rect::around(center, 3, 3).points() {
            let victim = self.cave.grid.get(at);
            if victim == Player {
                self.kill(at);
            }
            if !victim.is(Traits::PROOF) && !victim.is_exit() {
                self.write(at, Diamond);
            }
        }
        self.emit(CaveEvent::Burst, center);
    }

    /// Kills the player at once and without a blast, unless he has already left.
    pub(super) fn kill(&mut self, at: Point) {
        if self.cave.outcome.is_none() {
            self.cave.outcome = Some(CaveOutcome::Dead);
            self.emit(CaveEvent::Killed, at);
        }
    }

    pub(super) fn self_destruct(&mut self) {
        let tracked = self.cave.grid.place(self.cave.tracker.tracked);
        let (at, is_there) = match self.physics.laws.compat.self_destruct_takes_leader {
            true => (self.cave.player, self.seen(self.cave.player) == Some(Player)),
            false => (tracked, self.cave.is_living() && self.is(tracked, Traits::PLAYER)),
        };
        if is_there && self.physics.laws.death_is_quiet {
            self.write(at, Space);
            self.kill(at);
        } else if is_there {
            self.write(at, Explosion1);
            self.emit(CaveEvent::Killed, at);
        }
    }

    /// What is at `center` explodes.
    pub(super) fn blast(&mut self, center: Point) {
        let cause = self.cave.grid.get(center);
        let debris = match cause.species() {
            Some(species) => self.physics[species],
            None if matches!(cause, Nitro | FallingNitro | LitNitro) => NitroBlast1,
            None if cause == Mould => MouldBlast1,
            None => Explosion1,
        };
        self.result.cost += 1200;
        for at in Rect::around(center, 3, 3).points() {
            let victim = self.cave.grid.get(at);
            self.harm(victim, at);
            if victim == Doll && !self.physics.doll.destructible {
                self.write(at, TimePenalty);
            } else if at != center && matches!(self.seen(at), Some(Nitro | FallingNitro)) {
                self.write(at, LitNitro);
            } else if !victim.is(Traits::PROOF) {
                self.write(at, debris);
            }
        }
        self.emit(CaveEvent::Blast, center);
    }

    pub(super) fn small_blast(&mut self, center: Point, arms: [Point; 4], debris: Element) {
        self.result.cost += 650;
        for at in arms.map(|arm| center + arm).into_iter().chain([center]) {
            let victim = self.cave.grid.get(at);
            let is_spared =
                victim.is(Traits::PROOF) || (victim == Doll && !self.physics.doll.destructible);
            if !is_spared {
                self.harm(victim, at);
                self.write(at, debris);
            }
        }
        self.emit(CaveEvent::SmallBlast, center);
    }

    pub(super) fn crush_doll(&mut self, center: Point) {
        self.result.cost += 1000;
        for at in Rect::around(center, 3, 3).points() {
            self.harm(self.cave.grid.get(at), at);
            self.write(at, SteelBirth1);
        }
        self.write(center, TimePenalty);
        self.emit(CaveEvent::Blast, center);
    }

    pub(super) fn streak(&mut self, at: Point, rocket: Element, heading: Heading) {
        if self.empty(at + heading) {
            self.slide(at, heading.step(), rocket)
        } else {
            self.blast(at)
        }
    }

    pub(super) fn surprise(&mut self, at: Point) {
        let pick = self.cave.twister.below(SURPRISES.len() as u32);
        self.write(at, SURPRISES[pick as usize]);
    }

    fn harm(&mut self, victim: Element, at: Point) {
        self.result.doll_touched |= victim == Doll && self.physics.doll.any_harm_kills;
        if victim.is(Traits::PLAYER) {
            self.emit(CaveEvent::Killed, at);
        }
    }
}
