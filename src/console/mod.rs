//! The machine that a game sees: a 320x240 picture, a chip synth, one set of controls and a
//! tick of 60 Hz. Nothing here touches a clock, a file or a thread. Start at [`Game`].

mod cartridge;
pub(crate) mod cursor;
mod encoding;
mod error;
mod game;
mod gfx;
mod hand;
mod history;
pub(crate) mod hud;
mod input;
mod motion;
mod options;
mod particles;
mod random;
mod script;
mod sound;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod ui;
mod view;
mod words;

pub(crate) use cartridge::{Cartridge, Log, Running, Start, TimedMove};
pub(crate) use encoding::decode_text;
pub(crate) use error::{InputError, printable, quoted, require, safe_json};
pub(crate) use game::{
    CARD, Ending, Game, GameInfo, HELP_AREA, HelpPage, MenuItem, MoveOf, Puzzles, Rules, Setup,
    Solution, Standing,
};
pub(crate) use gfx::{
    Color, Font, Frame, HEIGHT, Pen, Point, Rect, SCREEN, Sheet, Sprite, WIDTH, sheet,
};
pub(crate) use hand::Hand;
pub(crate) use history::History;
pub(crate) use input::{Action, Event, Input};
pub(crate) use motion::{Timer, ease_in_out, ease_out, hop, lerp};
pub(crate) use options::{OptionSpec, Options, Role, Values};
pub(crate) use particles::{Burst, Particles};
pub(crate) use random::{Random, random, scatter};
pub(crate) use script::{Script, Scripted};
pub(crate) use sound::{
    Cue, Cues, Mixer, Music, Part, SAMPLE_RATE, SAMPLES_PER_TICK, Score, Speech, Volumes,
    common as sounds, score, speech,
};
pub(crate) use ui::Prompts;
pub(crate) use view::{Device, Labels, View};
pub(crate) use words::Words;

pub(crate) const TICKS_PER_SECOND: u32 = 60;
