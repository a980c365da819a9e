//! The machine that a game sees: a 320x240 picture, a chip synth, one set of controls and a
//! tick of 60 Hz. Nothing here touches a clock, a file or a thread. Start at [`Game`].

mod audio;
mod engine;
mod extras;
mod mode;
mod option_spec;
mod recording;
mod rules;
mod setup;
pub(crate) mod cursor;
mod driver;
mod encoding;
mod error;
pub(crate) mod finale;
mod game;
mod gfx;
mod hand;
mod history;
pub(crate) mod hud;
mod info;
mod input;
mod inputs;
mod levels;
mod log;
mod motion;
mod options;
mod particles;
mod random;
mod script;
mod seat;
mod sides;
pub(crate) mod slices;
mod table;
#[cfg(test)]
pub(crate) mod testing;
mod tool;
pub(crate) mod ui;
mod view;
mod words;

pub(crate) use audio::{
    Cue, Cues, Mixer, Music, Part, SAMPLE_RATE, SAMPLES_PER_TICK, Sound, Soundtrack, Speech,
    Volumes, common as sounds, sound, soundtrack, speech,
};
pub(crate) use extras::{Commands, Deals, MenuItem, Playable, SecondChance, Staging, TwoPlayers};
pub(crate) use mode::{Matchup, Mode};
pub(crate) use recording::Recording;
pub(crate) use rules::{Ending, Rules, Standing};
pub(crate) use setup::{Player, Setup};
pub(crate) use engine::{Engine, Resuming, Start};
pub(crate) use driver::Running;
pub(crate) use encoding::decode_text;
pub(crate) use error::{
    InputError, check_version, printable, quoted, require, safe_json, too_large,
};
pub(crate) use finale::TROPHIES;
pub(crate) use game::{Game, MoveOf};
pub(crate) use gfx::{
    Color, Font, Frame, HEIGHT, MID_X, Pen, Point, Rect, SCREEN, Sheet, Sprite, WIDTH, sheet,
};
pub(crate) use hand::Hand;
pub(crate) use history::History;
pub(crate) use info::{
    CARD, GameInfo, HELP_AREA, HelpPage, LevelFiles, PlayFlags, Painter, Puzzles, Solution,
};
pub(crate) use input::{Action, Event, Input};
pub(crate) use inputs::Inputs;
pub(crate) use levels::{Legend, LegendLine, LevelSet, Levels, MOST_STARS, Milestone, Preview};
pub(crate) use log::{Log, MAX_LOG_BYTES, TimedMove};
pub(crate) use motion::{Timer, count_down, ease_in_out, ease_out, hop, lerp};
pub(crate) use options::Options;
pub(crate) use option_spec::{DAYS_A_WEEK, OptionKind, OptionSpec, Values, WEEKDAY};
pub(crate) use particles::{Burst, Particles};
pub(crate) use random::{Random, fingerprint, random, scatter, twin};
pub(crate) use script::{Script, Scripted};
pub(crate) use seat::{BySeat, Contest, Players, Seat};
pub(crate) use sides::Reckoning;
pub(crate) use tool::{Manuscript, Stamp, Tool, Wish, Workshop};
pub(crate) use ui::{Icon, Prompts};
pub(crate) use view::{Device, Labels, Pointing, View};
pub(crate) use words::Words;

pub(crate) const TICKS_PER_SECOND: u32 = 60;
