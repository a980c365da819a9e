//! What a cave sounds like.

use super::cave::{Cave, Element, Faller, Happening, Role, Species};
use crate::console::{Cues, Point, Sound, sound, split_mix};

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

static POCKET: Sound = sound!("rockfall/pocket");
static UNLOCK: Sound = sound!("rockfall/unlock");
static SWITCH: Sound = sound!("rockfall/switch");
static WIND: Sound = sound!("rockfall/wind");
static TELEPORT: Sound = sound!("rockfall/teleport");
static FUSE: Sound = sound!("rockfall/fuse");
static ROCKET: Sound = sound!("rockfall/rocket");
static HAMMER: Sound = sound!("rockfall/hammer");
static STIR: Sound = sound!("rockfall/stir");
static CRACK: Sound = sound!("rockfall/crack");
static KNOCK: Sound = sound!("rockfall/knock");
static GRAVITY: Sound = sound!("rockfall/gravity");
static ACID: Sound = sound!("rockfall/acid");
static WATER: Sound = sound!("rockfall/water");
static SIZZLE: Sound = sound!("rockfall/sizzle");
static BUBBLE: Sound = sound!("rockfall/bubble");
static REPLICATE: Sound = sound!("rockfall/replicate");
static BELT: Sound = sound!("rockfall/belt");
static BITE: Sound = sound!("rockfall/bite");
static MOO: Sound = sound!("rockfall/moo");
static MOAN: Sound = sound!("rockfall/moan");
static RUMBLE: Sound = sound!("rockfall/rumble");

/// What a creature sounds like as it moves.
fn voice(creature: Element) -> Option<(&'static Sound, i32)> {
    match creature.role() {
        Role::Fly(Species::Firefly, _) => Some((&BUZZ, 0)),
        Role::Fly(Species::Beetle, _) => Some((&BUZZ, -5)),
        Role::Fly(Species::Dragonfly, _) => Some((&BUZZ, 7)),
        Role::Fly(Species::Butterfly, _) => Some((&FLUTTER, 0)),
        Role::Fly(Species::Moth, _) => Some((&FLUTTER, -5)),
        Role::Fly(Species::Stonefly, _) => Some((&FLUTTER, -12)),
        Role::Haunts => Some((&MOAN, 0)),
        Role::Chases => Some((&RUMBLE, 0)),
        _ => None,
    }
}

/// Plays the last step's happenings, each kind once however often it happened.
pub(super) fn play_step(cave: &Cave, cues: &mut Cues) {
    const PENTATONIC: [i32; 5] = [0, 3, 5, 7, 10];
    let mut played: Vec<&Sound> = Vec::new();
    let wobble = (split_mix(cave.steps.into()) % 5) as usize;
    for &(happening, at) in &cave.happenings {
        let Point { x, y } = at - cave.player;
        let within = |cells: i32| x.abs() <= cells && y.abs() <= cells;
        let fly_is_heard = within(4) && cave.steps.is_multiple_of(4);
        let (effect, shift) = match happening {
            Happening::Walked => (&WALK, cave.steps as i32 % 2 * 2),
            Happening::Dug(_) => (&DIG, wobble as i32),
            Happening::Pushed => (&PUSH, 0),
            Happening::Collected => (&COLLECT, PENTATONIC[cave.diamonds as usize % 5]),
            Happening::Burst => (&BURST, 0),
            Happening::Blast => (&BLAST, 0),
            Happening::SmallBlast => (&BLAST, 5),
            Happening::Pocketed => (&POCKET, 0),
            Happening::Unlocked => (&UNLOCK, 0),
            Happening::Switched => (&SWITCH, cave.steps as i32 % 2 * 3),
            Happening::Wound => (&WIND, 0),
            Happening::Teleported => (&TELEPORT, 0),
            Happening::Lit => (&FUSE, 0),
            Happening::Fired => (&ROCKET, 0),
            Happening::Pounded => (&HAMMER, 0),
            Happening::Stirred => (&STIR, wobble as i32),
            Happening::GravityChanged => (&GRAVITY, 0),
            Happening::Killed => (&DIE, 0),
            Happening::Hatched => (&HATCH, 0),
            Happening::ExitOpened => (&OPEN, 0),
            Happening::Penalty => (&PENALTY, 0),
            _ if !within(14) => continue,
            Happening::Landed(Faller::Rock | Faller::FlyingRock) => (&ROCK, 0),
            Happening::Landed(Faller::MegaRock) => (&ROCK, -5),
            Happening::Landed(Faller::Diamond | Faller::FlyingDiamond) => {
                (&DIAMOND, PENTATONIC[wobble])
            }
            Happening::Landed(Faller::Nut | Faller::Nitro) => (&KNOCK, 0),
            Happening::Landed(Faller::Clod | Faller::LooseDirt) => (&DIG, -5),
            Happening::Cracked => (&CRACK, 0),
            Happening::Corroded => (&ACID, 0),
            Happening::Flooded => (&WATER, 0),
            Happening::Sank => (&SIZZLE, 0),
            Happening::Bubbled => (&BUBBLE, wobble as i32),
            Happening::Popped => (&BUBBLE, 12),
            Happening::Replicated => (&REPLICATE, 0),
            Happening::Conveyed => (&BELT, 0),
            Happening::Bit => (&BITE, 0),
            Happening::Lowed => (&MOO, 0),
            Happening::Milled => (&MILL, 0),
            Happening::Seeped => (&SEEP, 0),
            Happening::AmoebaGrew => (&AMOEBA, PENTATONIC[wobble]),
            Happening::WallGrew => (&WALL, 0),
            Happening::Slid(_) | Happening::Turned => match voice(cave.grid.get(at)) {
                Some(voice) if fly_is_heard => voice,
                _ => continue,
            },
            Happening::Blocked => continue,
        };
        if !played.contains(&effect) {
            played.push(effect);
            cues.play_shifted(effect, shift);
        }
    }
}
