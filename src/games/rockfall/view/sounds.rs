//! The sounds of a cave's events.

use crate::console::{Cues, Point, Sound, sound, split_mix};
use crate::games::rockfall::rules::{
    Behavior, Cave, CaveEvent, CaveEvents, Element, Faller, Species,
};

pub(crate) static CLEAR: Sound = sound!("rockfall/clear");
pub(crate) static CLOCK: Sound = sound!("rockfall/clock");
pub(crate) static LIFE: Sound = sound!("rockfall/life");
pub(crate) static REWIND: Sound = sound!("rockfall/rewind");
pub(crate) static DIE: Sound = sound!("rockfall/die");
pub(crate) static STUCK: Sound = sound!("rockfall/stuck");
pub(crate) static DIG: Sound = sound!("rockfall/dig");
pub(crate) static BURST: Sound = sound!("rockfall/burst");
pub(crate) static WALK: Sound = sound!("rockfall/walk");
static PUSH: Sound = sound!("rockfall/push");
static COLLECT: Sound = sound!("rockfall/collect");
static ROCK: Sound = sound!("rockfall/rock");
static DIAMOND: Sound = sound!("rockfall/diamond");
pub(crate) static BLAST: Sound = sound!("rockfall/blast");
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

/// Returns the sound of a creature that moves, and its shift in pitch.
fn voice(creature: Element) -> Option<(&'static Sound, i32)> {
    match creature.behavior() {
        Behavior::Fly(Species::Firefly, _) => Some((&BUZZ, 0)),
        Behavior::Fly(Species::Beetle, _) => Some((&BUZZ, -5)),
        Behavior::Fly(Species::Dragonfly, _) => Some((&BUZZ, 7)),
        Behavior::Fly(Species::Butterfly, _) => Some((&FLUTTER, 0)),
        Behavior::Fly(Species::Moth, _) => Some((&FLUTTER, -5)),
        Behavior::Fly(Species::Stonefly, _) => Some((&FLUTTER, -12)),
        Behavior::Haunts => Some((&MOAN, 0)),
        Behavior::Chases => Some((&RUMBLE, 0)),
        _ => None,
    }
}

/// Plays the last step's events, each kind once however often it happened.
pub(crate) fn play_step(cave: &Cave, events: &CaveEvents, cues: &mut Cues) {
    const PENTATONIC: [i32; 5] = [0, 3, 5, 7, 10];
    let mut played: Vec<&Sound> = Vec::new();
    let wobble = (split_mix(cave.steps.into()) % 5) as usize;
    for &(event, at) in events {
        let Point { x, y } = at - cave.player;
        let within = |cells: i32| x.abs() <= cells && y.abs() <= cells;
        let fly_is_heard = within(4) && cave.steps.is_multiple_of(4);
        let (effect, shift) = match event {
            CaveEvent::Walked => (&WALK, cave.steps as i32 % 2 * 2),
            CaveEvent::Dug(_) => (&DIG, wobble as i32),
            CaveEvent::Pushed => (&PUSH, 0),
            CaveEvent::Collected => (&COLLECT, PENTATONIC[cave.diamonds as usize % 5]),
            CaveEvent::Burst => (&BURST, 0),
            CaveEvent::Blast => (&BLAST, 0),
            CaveEvent::SmallBlast => (&BLAST, 5),
            CaveEvent::Pocketed => (&POCKET, 0),
            CaveEvent::Unlocked => (&UNLOCK, 0),
            CaveEvent::Switched => (&SWITCH, cave.steps as i32 % 2 * 3),
            CaveEvent::Wound => (&WIND, 0),
            CaveEvent::Teleported => (&TELEPORT, 0),
            CaveEvent::Lit => (&FUSE, 0),
            CaveEvent::Fired => (&ROCKET, 0),
            CaveEvent::Pounded => (&HAMMER, 0),
            CaveEvent::Stirred => (&STIR, wobble as i32),
            CaveEvent::GravityChanged => (&GRAVITY, 0),
            CaveEvent::Killed => (&DIE, 0),
            CaveEvent::Hatched => (&HATCH, 0),
            CaveEvent::ExitOpened => (&OPEN, 0),
            CaveEvent::Sheltered => (&HATCH, 7),
            CaveEvent::Penalty => (&PENALTY, 0),
            _ if !within(14) => continue,
            CaveEvent::Landed(Faller::Rock | Faller::FlyingRock) => (&ROCK, 0),
            CaveEvent::Landed(Faller::MegaRock) => (&ROCK, -5),
            CaveEvent::Landed(Faller::Diamond | Faller::FlyingDiamond) => {
                (&DIAMOND, PENTATONIC[wobble])
            }
            CaveEvent::Landed(Faller::Nut | Faller::Nitro) => (&KNOCK, 0),
            CaveEvent::Landed(Faller::Clod | Faller::LooseDirt) => (&DIG, -5),
            CaveEvent::Cracked => (&CRACK, 0),
            CaveEvent::Corroded => (&ACID, 0),
            CaveEvent::Flooded => (&WATER, 0),
            CaveEvent::Sank => (&SIZZLE, 0),
            CaveEvent::Bubbled => (&BUBBLE, wobble as i32),
            CaveEvent::Popped => (&BUBBLE, 12),
            CaveEvent::Replicated => (&REPLICATE, 0),
            CaveEvent::Conveyed => (&BELT, 0),
            CaveEvent::Bit => (&BITE, 0),
            CaveEvent::Lowed => (&MOO, 0),
            CaveEvent::Milled => (&MILL, 0),
            CaveEvent::Seeped => (&SEEP, 0),
            CaveEvent::AmoebaGrew => (&AMOEBA, PENTATONIC[wobble]),
            CaveEvent::WallGrew => (&WALL, 0),
            CaveEvent::Slid(_) | CaveEvent::Turned => match voice(cave.grid.get(at)) {
                Some(voice) if fly_is_heard => voice,
                _ => continue,
            },
            CaveEvent::Blocked | CaveEvent::Crushed(_) | CaveEvent::AmoebaEnclosed => continue,
        };
        if !played.contains(&effect) {
            played.push(effect);
            cues.play_shifted(effect, shift);
        }
    }
}
