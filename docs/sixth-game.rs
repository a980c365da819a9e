//! Bullseye: stop a sliding light in the middle.

use std::fmt;
use std::str::FromStr;

use serde_json::{Value, json};

use crate::console::{
    Action, BotInput, Color, Cues, Ending, Frame, Game, GameInfo, HelpPage, Input, InputError,
    MID_X, Mode, Options, PlayFlags, Point, Prompts, Rules, Setup, Sheet, Soundtrack, Standing,
    View, Words, finale, hud, require, sheet, sounds, soundtrack, ui,
};
use crate::console::{Awards, Commands, Deals, Staging, TwoPlayers};
use crate::console::{Conditions, Medal, Medals, Seat, earned};

const SHOTS: u32 = 5;
const REACH: u32 = 100;

// Borrowed until it has its own.
static LOGO: Sheet = sheet!("console/logo.png");
static MUSIC: Soundtrack = soundtrack!("hexaflare");
static MOUNT: Sheet = sheet!("hexaflare/medal-mount.png");
static EMBLEMS: Sheet = sheet!("hexaflare/medals.png", 16, 16);

static SHARP_EYE: Medal = Medal {
    id: "sharp-eye",
    title: "SHARP EYE",
    how: "Score 450 in five shots.",
    emblem: 0,
    needs: Conditions::Standard,
};

pub(super) static INFO: GameInfo = GameInfo {
    id: "bullseye",
    title: "Bullseye",
    tagline: "Stop the light in the middle.",
    accent: Color::Red,
    logo: &LOGO,
    backdrop: |frame, _| frame.clear(Color::Midnight),
    finale: |frame, view| {
        frame.clear(Color::Midnight);
        finale::fireworks(frame, view, &[Color::Red, Color::Gold]);
        finale::words(frame, view, "GOOD SHOOTING", "The light can rest now.");
    },
    card_focus: Point::new(72, 48),
    card: |frame, _| {
        frame.clear(Color::Midnight);
        frame.circle(Point::new(72, 48), 20, Color::Red);
    },
    help: &[HelpPage {
        title: "AIM WELL",
        draw: |frame, view| ui::caption(frame, view, Point::new(MID_X, 110), "{a} stops the light"),
    }],
    music: &MUSIC,
    mode_key: "mode",
    modes: &[Mode {
        id: "five",
        title: "FIVE SHOTS",
        about: "The closer, the better.",
        is_daily: true,
        ..Mode::of::<Bullseye>(&())
    }],
    medals: Medals { mount: &MOUNT, emblems: &EMBLEMS, all: &[&SHARP_EYE] },
    flags: PlayFlags::ACTION,
    levels: None,
    level_files: None,
    puzzles: None,
    picture_menus: None,
};

/// How far from the middle the light was stopped.
pub(crate) struct Shot(u32);

impl fmt::Display for Shot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Shot {
    type Err = InputError;

    fn from_str(line: &str) -> Result<Self, InputError> {
        Words::new(line).parse().map(Self)
    }
}

#[derive(Default)]
pub(crate) struct Tally {
    shots: u32,
    score: u64,
}

impl Rules for Tally {
    const VERSION: u32 = 1;
    type Move = Shot;
    type Events = ();

    fn new(_: u32, _: &Options) -> Self {
        Self::default()
    }

    fn apply(&mut self, &Shot(miss): &Shot) -> Result<(), InputError> {
        require(miss <= REACH, "the light never goes that far")?;
        self.shots += 1;
        self.score += u64::from(REACH - miss);
        Ok(())
    }

    fn is_choice(&self, _: &Shot) -> bool {
        true
    }

    fn standing(&self) -> Standing {
        let ending = (self.shots == SHOTS).then_some(Ending::Won);
        Standing { score: self.score, level: 1, ending, practice: false }
    }

    fn turns(&self) -> u32 {
        self.shots
    }

    fn state(&self) -> Value {
        json!({ "shots": self.shots })
    }
}

pub(crate) struct Bullseye {
    rules: Tally,
    ticks: u32,
    /// In pixels a tick. The daily challenge is quicker at the weekend.
    speed: u32,
}

impl Bullseye {
    fn light(&self) -> i32 {
        REACH as i32 - (self.ticks * self.speed % (4 * REACH)).abs_diff(2 * REACH) as i32
    }
}

impl Game for Bullseye {
    type Rules = Tally;

    fn start(setup: &Setup, rules: Tally, _: &str) -> Result<Self, InputError> {
        let speed = 2 + setup.options.weekday().unwrap_or(0) as u32 / 5;
        Ok(Self { rules, ticks: 0, speed })
    }

    fn rules(&self) -> &Tally {
        &self.rules
    }

    fn rules_mut(&mut self) -> &mut Tally {
        &mut self.rules
    }

    fn control(&mut self, input: &Input, _: &mut Cues) -> Option<Shot> {
        input.pressed(Action::A).then(|| Shot(self.light().unsigned_abs()))
    }

    fn show(&mut self, _: (), cues: &mut Cues) {
        self.ticks = 0;
        cues.play(&sounds::CONFIRM);
    }

    fn animate(&mut self, _: &mut Cues) {
        self.ticks += 1;
    }

    fn busy(&self) -> bool {
        false
    }

    fn demo(&mut self, hand: &mut BotInput) {
        if self.light().abs() < 6 {
            hand.tap(Action::A, 10);
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        frame.clear(Color::Midnight);
        hud::scores(frame, view, self.rules.score);
        frame.circle(Point::new(MID_X, 120), 9, Color::Red);
        frame.disc(Point::new(MID_X + self.light(), 120), 5, Color::Yellow);
    }

    fn prompts(&self) -> Prompts {
        Prompts::new([(Action::A, "STOP")])
    }

    fn results(&self) -> Vec<(&'static str, String)> {
        vec![("SHOTS", self.rules.shots.to_string())]
    }
}

impl Awards for Bullseye {
    fn medals(rules: &Tally, _: &(), _: Seat) -> Vec<&'static Medal> {
        earned([(&SHARP_EYE, rules.score >= 450)])
    }
}

impl Deals for Bullseye {}

impl Commands for Bullseye {
    type Command = ();
}

impl TwoPlayers for Bullseye {}

impl Staging for Bullseye {}

#[cfg(test)]
impl crate::console::testing::Tested for Bullseye {
    const INFO: &'static GameInfo = &INFO;
}

#[test]
fn it_passes_the_checks_of_every_game() {
    crate::console::testing::check_game::<Bullseye>("");
    crate::console::testing::check_daily::<Bullseye>();
    crate::console::testing::check_turns::<Bullseye>("", 30);
}

#[test]
fn every_medal_can_be_earned() {
    let mut rig = crate::console::testing::Rig::<Bullseye>::demo("", 1);
    crate::console::testing::check_medals(&INFO, rig.script("wait:1800").medals());
}
