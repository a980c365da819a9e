//! Gives the pause menu, the results and the page of prizes their pictures and their voice.

use super::mascot::{self, Mood};
use super::prizes;
use super::screen::FLOOR;
use super::throw::NUMBERS;
use crate::console::{Options, PictureButton, PictureMenus, Sheet, Speech, sheet, speech};

static PICTURES: Sheet = sheet!("pinstrike/menu.png", 40, 40);

static PLAY: Speech = speech!("pinstrike/play");
static HELP_ME: Speech = speech!("pinstrike/help-me");
static GO_BACK: Speech = speech!("pinstrike/go-back");
static FORWARD: Speech = speech!("pinstrike/forward");
static START_OVER: Speech = speech!("pinstrike/start-over");
static SHOW_ME: Speech = speech!("pinstrike/show-me");
static HOW_TO_PLAY: Speech = speech!("pinstrike/how-to-play");
static SETTINGS: Speech = speech!("pinstrike/settings");
static GO_HOME: Speech = speech!("pinstrike/go-home");
static FINISH: Speech = speech!("pinstrike/finish");
static PLAY_AGAIN: Speech = speech!("pinstrike/play-again");
static INSERT_COIN: Speech = speech!("pinstrike/insert-coin");
static PRIZES: Speech = speech!("pinstrike/prizes");
static YOUR_NAME: Speech = speech!("pinstrike/your-name");
static HOLD_IT_DOWN: Speech = speech!("pinstrike/hold-it-down");

pub(crate) static MENUS: PictureMenus = PictureMenus {
    resume: tapped(0, "RESUME", &PLAY),
    commands: &[
        tapped(1, "HINT", &HELP_ME),
        tapped(2, "UNDO", &GO_BACK),
        tapped(3, "REDO", &FORWARD),
        tapped(4, "RESTART", &START_OVER),
        held(5, "GIVE UP", &SHOW_ME),
    ],
    help: tapped(6, "HOW TO PLAY", &HOW_TO_PLAY),
    settings: held(7, "SETTINGS", &SETTINGS),
    leave: held(8, "SAVE AND LEAVE", &GO_HOME),
    end: held(9, "END GAME", &FINISH),
    again: tapped(10, "PLAY AGAIN", &PLAY_AGAIN),
    coin: tapped(11, "INSERT COIN", &INSERT_COIN),
    prizes: tapped(12, "PRIZES", &PRIZES),
    initials: tapped(13, "YOUR INITIALS", &YOUR_NAME),
    back: tapped(2, "BACK", &GO_BACK),
    hold: &HOLD_IT_DOWN,
    shelf_names: &NUMBERS,
    has_voice,
    large_prizes: &prizes::LARGE,
    small_prizes: &prizes::SMALL,
    wallpaper: &FLOOR,
    sleeping_mascot: |frame, view, foot| Mood::Sleeping.draw(frame, view, &mascot::LARGE, foot),
    waving_mascot: |frame, view, foot| Mood::Waving.draw(frame, view, &mascot::LARGE, foot),
    cheering_mascot: |frame, view, foot| Mood::Cheering.draw(frame, view, &mascot::LARGE, foot),
};

pub(crate) fn has_voice(options: &Options) -> bool {
    options.pick("voice", [true, false])
}

const fn tapped(cell: usize, caption: &'static str, words: &'static Speech) -> PictureButton {
    PictureButton { sheet: &PICTURES, cell, caption, words, needs_hold: false }
}

const fn held(cell: usize, caption: &'static str, words: &'static Speech) -> PictureButton {
    PictureButton { needs_hold: true, ..tapped(cell, caption, words) }
}
