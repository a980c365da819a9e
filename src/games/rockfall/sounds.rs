//! What a cave sounds like.

use super::cave::{Cave, Happening};
use crate::console::{Cues, Point, Sound, scatter, sound};

pub(super) static TUNE: Sound = sound!("rockfall/tune");
pub(super) static CLEAR: Sound = sound!("rockfall/clear");
pub(super) static CLOCK: Sound = sound!("rockfall/clock");
pub(super) static LIFE: Sound = sound!("rockfall/life");
pub(super) static REWIND: Sound = sound!("rockfall/rewind");
pub(super) static DIE: Sound = sound!("rockfall/die");
pub(super) static DIG: Sound = sound!("rockfall/dig");
pub(super) static BURST: Sound = sound!("rockfall/burst");
pub(super) static WALK: Sound = sound!("rockfall/walk");
static PUSH: Sound = sound!("rockfall/push");
static COLLECT: Sound = sound!("rockfall/collect");
static ROCK: Sound = sound!("rockfall/rock");
static DIAMOND: Sound = sound!("rockfall/diamond");
pub(super) static BLAST: Sound = sound!("rockfall/blast");
static HATCH: Sound = sound!("rockfall/hatch");
static OPEN: Sound = sound!("rockfall/open");
static MILL: Sound = sound!("rockfall/mill");
static SEEP: Sound = sound!("rockfall/seep");
static AMOEBA: Sound = sound!("rockfall/amoeba");
static WALL: Sound = sound!("rockfall/wall");
static BUZZ: Sound = sound!("rockfall/buzz");
static FLUTTER: Sound = sound!("rockfall/flutter");
static PENALTY: Sound = sound!("rockfall/penalty");

/// Plays the last step's happenings, each kind once however often it happened.
pub(super) fn play_step(cave: &Cave, cues: &mut Cues) {
    const PENTATONIC: [i32; 5] = [0, 3, 5, 7, 10];
    let mut played: Vec<&Sound> = Vec::new();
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
