//! The machine that a game sees: a 320x240 picture, a chip synth, one set of controls and a
//! tick of 60 Hz. Nothing here touches a clock or a file, or starts a thread by itself. Start at [`Game`].

mod audio;
mod base;
mod game;
mod gfx;
mod players;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod ui;

pub(crate) use self::{audio::*, base::*, game::*, gfx::*, players::*};
pub(crate) use ui::finale::TROPHIES;
pub(crate) use ui::{
    Burst, Buttons, Choice, Device, Icon, Labels, Menu, Particles, Prompts, ROW_HEIGHT, Row, View,
    confirms, cursor, finale, goes_back, hud,
};
