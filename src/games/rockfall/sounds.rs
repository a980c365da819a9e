//! What a cave sounds like.

use super::cave::{Cave, Happening};
use crate::console::{Cues, Point, Score, scatter, score};

pub(super) static TUNE: Score = score!("rockfall/tune");
pub(super) static CLEAR: Score = score!("rockfall/clear");
pub(super) static CLOCK: Score = score!("rockfall/clock");
pub(super) static LIFE: Score = score!("rockfall/life");
pub(super) static REWIND: Score = score!("rockfall/rewind");
pub(super) static DIE: Score = score!("rockfall/die");
pub(super) static DIG: Score = score!("rockfall/dig");
pub(super) static BURST: Score = score!("rockfall/burst");
pub(super) static WALK: Score = score!("rockfall/walk");
static PUSH: Score = score!("rockfall/push");
static COLLECT: Score = score!("rockfall/collect");
static ROCK: Score = score!("rockfall/rock");
static DIAMOND: Score = score!("rockfall/diamond");
pub(super) static BLAST: Score = score!("rockfall/blast");
static HATCH: Score = score!("rockfall/hatch");
static OPEN: Score = score!("rockfall/open");
static MILL: Score = score!("rockfall/mill");
static SEEP: Score = score!("rockfall/seep");
static AMOEBA: Score = score!("rockfall/amoeba");
static WALL: Score = score!("rockfall/wall");
static BUZZ: Score = score!("rockfall/buzz");
static FLUTTER: Score = score!("rockfall/flutter");
static PENALTY: Score = score!("rockfall/penalty");

/// Plays the last step's happenings, each kind once however often it happened.
pub(super) fn play_step(cave: &Cave, cues: &mut Cues) {
    const PENTATONIC: [i32; 5] = [0, 3, 5, 7, 10];
    let mut played: Vec<&Score> = Vec::new();
    let wobble = (scatter(cave.steps.into()) % 5) as usize;
    for &(happening, at) in &cave.happenings {
        let Point { x, y } = at - cave.player;
        let within = |cells: i32| x.abs() <= cells && y.abs() <= cells;
        let fly_is_heard = within(4) && cave.steps.is_multiple_of(4);
        let (effect, shift) = match happening {
            Happening::Walked => (&WALK, cave.steps as i32 % 2 * 2),
            Happening::Dug => (&DIG, wobble as i32),
            Happening::Pushed => (&PUSH, 0),
            Happening::Collected => (&COLLECT, PENTATONIC[cave.diamonds as usize % 5]),
            Happening::Burst => (&BURST, 0),
            Happening::Blast => (&BLAST, 0),
            Happening::Killed => (&DIE, 0),
            Happening::Hatched => (&HATCH, 0),
            Happening::ExitOpened => (&OPEN, 0),
            Happening::Penalty => (&PENALTY, 0),
            _ if !within(14) => continue,
            Happening::RockLanded => (&ROCK, 0),
            Happening::DiamondLanded => (&DIAMOND, PENTATONIC[wobble]),
            Happening::Milled => (&MILL, 0),
            Happening::Seeped => (&SEEP, 0),
            Happening::AmoebaGrew => (&AMOEBA, PENTATONIC[wobble]),
            Happening::WallGrew => (&WALL, 0),
            _ if fly_is_heard && cave.grid.get(at).is_firefly() => (&BUZZ, 0),
            _ if fly_is_heard && cave.grid.get(at).is_butterfly() => (&FLUTTER, 0),
            _ => continue,
        };
        if !played.contains(&effect) {
            played.push(effect);
            cues.play_shifted(effect, shift);
        }
    }
}
