//! What players and operators can set, declared as a game declares its options.

use std::collections::BTreeMap;

use crate::console::{GameInfo, OptionSpec, Options, Role, Values, Volumes};

pub(super) const SWITCH: &[&str] = &["off", "on"];
pub(crate) const VOLUME_KEYS: [&str; 3] = ["effects", "music", "voice"];
/// The settings that only the operator menu shows.
pub(crate) const OPERATOR_KEYS: [&str; 5] =
    ["coins_per_credit", "attract_sound", "idle_seconds", "rotation", "overscan"];

const fn spec(
    (key, label): (&'static str, &'static str),
    values: Values,
    default: &'static str,
    about: &'static str,
) -> OptionSpec {
    OptionSpec { key, label, about, values, default, role: Role::Comfort }
}

const VOLUME: Values = Values::Numbers(0, Volumes::MAX);

#[rustfmt::skip]
const SPECS: &[OptionSpec] = &[
    spec(("effects", "EFFECTS"), VOLUME, "10", "The volume of sound effects."),
    spec(("music", "MUSIC"), VOLUME, "9", "The volume of the tunes."),
    spec(("voice", "VOICE"), VOLUME, "10", "The volume of spoken words."),
    spec(("fullscreen", "FULLSCREEN"), Values::Words(SWITCH), "off", "F11 switches it too. A kiosk is always fullscreen."),
    spec(("scaling", "SCALING"), Values::Words(&["whole", "fill"]), "whole", "Whole keeps every pixel the same size. Fill uses all the room."),
    spec(("scanlines", "SCANLINES"), Values::Words(SWITCH), "off", "Dark lines between rows, as on a picture tube."),
    spec(("reduced_motion", "REDUCED MOTION"), Values::Words(SWITCH), "off", "No shaking, wipes, drifting stars or particles."),
    spec(("game_speed", "GAME SPEED"), Values::Words(&["50", "60", "70", "80", "90", "100"]), "100", "In percent, for the games against the clock. A slowed game is not ranked."),
    spec(("coins_per_credit", "COINS A CREDIT"), Values::Numbers(0, 9), "0", "What a game costs in a kiosk. 0 is free play."),
    spec(("attract_sound", "ATTRACT SOUND"), Values::Words(SWITCH), "off", "Whether the cabinet makes sound while nobody plays."),
    spec(("idle_seconds", "IDLE SECONDS"), Values::Numbers(5, 600), "20", "Until attract mode starts. A game in play is given three times as long."),
    spec(("rotation", "ROTATION"), Values::Words(&["0", "90", "180", "270"]), "0", "Turns the picture clockwise, in degrees."),
    spec(("overscan", "OVERSCAN"), Values::Numbers(0, 15), "0", "A black margin in percent, for a screen that hides its edges."),
];

/// The controls of the actions that were bound anew on one device, by the action's name.
pub(crate) type Layout = BTreeMap<&'static str, Vec<String>>;

#[derive(Debug, Clone)]
pub(crate) struct Settings {
    pub(crate) values: Options,
    pub(crate) keys: Layout,
    /// By the pad's name.
    pub(crate) pads: BTreeMap<String, Layout>,
    /// By game: the variant that a kiosk offers, or [`Settings::NOT_OFFERED`].
    pub(crate) offers: BTreeMap<&'static str, String>,
}

impl Default for Settings {
    fn default() -> Self {
        let (keys, pads, offers) = Default::default();
        Self { values: Options::defaults(SPECS), keys, pads, offers }
    }
}

impl Settings {
    pub(crate) const NOT_OFFERED: &str = "off";

    pub(crate) fn is_on(&self, key: &str) -> bool {
        self.values.word(key) == "on"
    }

    pub(crate) fn volumes(&self) -> Volumes {
        let [effects, music, voice] = VOLUME_KEYS.map(|key| self.values.number(key));
        Volumes { effects, music, voice }
    }

    /// The variant of a game that a kiosk plays, if it offers the game.
    pub(crate) fn offer(&self, info: &GameInfo) -> Option<String> {
        let chosen = self.offers.get(info.id).cloned();
        chosen
            .or_else(|| info.variants().into_iter().next())
            .filter(|offer| offer != Self::NOT_OFFERED)
    }
}
