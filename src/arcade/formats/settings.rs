//! What players and operators can set.

use std::collections::BTreeMap;

use super::Price;
use crate::console::{BySeat, Mode, Seat, Volumes, cursor};

/// Each has a number for its value; a switch has 0 or 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Setting {
    Effects,
    Music,
    Voice,
    Fullscreen,
    FilledScaling,
    Scanlines,
    ReducedMotion,
    GameSpeed,
    CoinsPerCredit,
    CreditsPerCoin,
    MinutesPerCredit,
    PauseSeconds,
    AttractSound,
    IdleSeconds,
    Rotation,
    Overscan,
    SwapSides,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Range {
    Switch,
    /// A switch with other words for off and on.
    Either([&'static str; 2]),
    Volume,
    /// From the first to the second, in steps of the third.
    Numbers(u32, u32, u32),
}

pub(crate) struct Spec {
    /// Its name in the file.
    pub(crate) key: &'static str,
    pub(crate) label: &'static str,
    pub(crate) range: Range,
    default: u32,
    pub(crate) about: &'static str,
}

impl Setting {
    pub(super) const ALL: [Self; 17] = {
        use Setting::*;
        [
            Effects,
            Music,
            Voice,
            Fullscreen,
            FilledScaling,
            Scanlines,
            ReducedMotion,
            GameSpeed,
            CoinsPerCredit,
            CreditsPerCoin,
            MinutesPerCredit,
            PauseSeconds,
            AttractSound,
            IdleSeconds,
            Rotation,
            Overscan,
            SwapSides,
        ]
    };

    #[rustfmt::skip]
    pub(crate) const fn spec(self) -> Spec {
        use Range::{Either, Numbers, Switch, Volume};
        let (key, label, range, default, about) = match self {
            Self::Effects => ("effects", "EFFECTS", Volume, 10, "The volume of sound effects."),
            Self::Music => ("music", "MUSIC", Volume, 9, "The volume of the tunes."),
            Self::Voice => ("voice", "VOICE", Volume, 10, "The volume of spoken words."),
            Self::Fullscreen => ("fullscreen", "FULLSCREEN", Switch, 0,
                "F11 switches it too. A kiosk is always fullscreen."),
            Self::FilledScaling => ("scaling", "SCALING", Either(["whole", "fill"]), 0,
                "Whole keeps every pixel the same size. Fill uses all the room."),
            Self::Scanlines => ("scanlines", "SCANLINES", Switch, 0,
                "Dark lines between rows, as on a picture tube."),
            Self::ReducedMotion => ("reduced_motion", "REDUCED MOTION", Switch, 0,
                "No shaking, wipes, drifting stars or particles."),
            Self::GameSpeed => ("game_speed", "GAME SPEED", Numbers(50, 100, 10), 100,
                "In percent, for games against the clock but not the day's try. Slowed is unranked."),
            Self::CoinsPerCredit => ("coins_per_credit", "COINS A CREDIT", Numbers(0, 9, 1), 0,
                "What a game costs in a kiosk. 0 is free play."),
            Self::CreditsPerCoin => ("credits_per_coin", "CREDITS A COIN", Numbers(1, 9, 1), 1,
                "The credits that those coins buy: 2 and 3 make three games for two coins."),
            Self::MinutesPerCredit => ("minutes_per_credit", "MINUTES A CREDIT", Numbers(0, 60, 1), 10,
                "How long a paid game lasts until it takes another credit. 0 is no limit."),
            Self::PauseSeconds => ("pause_seconds", "PAUSE SECONDS", Numbers(0, 600, 10), 120,
                "How long a kiosk's game may be paused, all told. 0 is no limit."),
            Self::AttractSound => ("attract_sound", "ATTRACT SOUND", Switch, 0,
                "Whether the cabinet makes sound while nobody plays."),
            Self::IdleSeconds => ("idle_seconds", "IDLE SECONDS", Numbers(5, 600, 1), 20,
                "Until attract mode starts. A game is given three times as long, and a puzzle nine."),
            Self::Rotation => ("rotation", "ROTATION", Numbers(0, 270, 90), 0,
                "Turns the picture clockwise, in degrees."),
            Self::Overscan => ("overscan", "OVERSCAN", Numbers(0, 15, 1), 0,
                "A black margin in percent, for a screen that hides its edges."),
            Self::SwapSides => ("swap_sides", "SWAP SIDES", Switch, 0,
                "Two encoders take their sides from their USB ports. This swaps them."),
        };
        Spec { key, label, range, default, about }
    }
}

impl Range {
    pub(super) fn values(self) -> Vec<u32> {
        match self {
            Self::Switch | Self::Either(_) => vec![0, 1],
            Self::Volume => (0..=Volumes::MAX).collect(),
            Self::Numbers(low, high, step) => (low..=high).step_by(step as usize).collect(),
        }
    }

    pub(crate) fn word(self, value: u32) -> String {
        match self {
            Self::Switch => Self::Either(["off", "on"]).word(value),
            Self::Either([off, on]) => if value == 0 { off } else { on }.to_owned(),
            Self::Volume | Self::Numbers(..) => value.to_string(),
        }
    }
}

/// The controls of the actions that were bound anew on one device, by the action's name.
pub(crate) type KeyMap = BTreeMap<&'static str, Vec<String>>;

/// One seat's.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct SeatKeyMaps {
    pub(crate) keys: KeyMap,
    /// By the pad's name.
    pub(crate) pads: BTreeMap<String, KeyMap>,
}

impl SeatKeyMaps {
    pub(crate) fn of_pad(&mut self, name: &str) -> &mut KeyMap {
        self.pads.entry(name.to_owned()).or_default()
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    /// Those that are off their defaults.
    values: BTreeMap<Setting, u32>,
    /// `None` leaves the sound card as it is.
    pub(crate) master_volume: Option<u32>,
    /// The id of the device to try first.
    pub(crate) sound_device: Option<String>,
    pub(crate) layouts: BySeat<SeatKeyMaps>,
    /// By game: the mode that a kiosk offers, or `None` if it does not offer the game.
    pub(crate) offers: BTreeMap<&'static str, Option<&'static Mode>>,
}

/// Only what differs between the two is changed, so two windows can each change their own setting.
#[derive(Debug, Clone)]
pub(crate) struct SettingsChange {
    pub(crate) before: Settings,
    pub(crate) after: Settings,
}

fn change_entries<K: Ord + Clone, V: PartialEq + Clone>(
    own: &mut BTreeMap<K, V>,
    before: &BTreeMap<K, V>,
    after: &BTreeMap<K, V>,
) {
    own.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
    let changed = after.iter().filter(|&(key, value)| before.get(key) != Some(value));
    own.extend(changed.map(|(key, value)| (key.clone(), value.clone())));
}

impl Settings {
    pub(crate) const NOT_OFFERED: &str = "off";

    pub(crate) fn apply(&mut self, SettingsChange { before, after }: &SettingsChange) {
        change_entries(&mut self.values, &before.values, &after.values);
        change_entries(&mut self.offers, &before.offers, &after.offers);
        for seat in Seat::BOTH {
            let (before, after) = (&before.layouts[seat], &after.layouts[seat]);
            change_entries(&mut self.layouts[seat].keys, &before.keys, &after.keys);
            change_entries(&mut self.layouts[seat].pads, &before.pads, &after.pads);
        }
        if before.master_volume != after.master_volume {
            self.master_volume = after.master_volume;
        }
        if before.sound_device != after.sound_device {
            self.sound_device.clone_from(&after.sound_device);
        }
    }

    pub(crate) fn get(&self, setting: Setting) -> u32 {
        self.values.get(&setting).copied().unwrap_or(setting.spec().default)
    }

    pub(crate) fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) != 0
    }

    /// `value` is one of its range.
    pub(crate) fn set(&mut self, setting: Setting, value: u32) {
        self.values.remove(&setting);
        if value != setting.spec().default {
            self.values.insert(setting, value);
        }
    }

    /// Moves a setting `by` values along, round the ends.
    pub(crate) fn turn(&mut self, setting: Setting, by: i32) {
        let values = setting.spec().range.values();
        let place = values.partition_point(|&value| value < self.get(setting));
        self.set(setting, values[cursor::wrap(place, by, values.len())]);
    }

    pub(crate) fn volumes(&self) -> Volumes {
        let [effects, music, voice] =
            [Setting::Effects, Setting::Music, Setting::Voice].map(|setting| self.get(setting));
        Volumes { effects, music, voice }
    }

    /// In a kiosk. `None` is free play.
    pub(crate) fn price(&self) -> Option<Price> {
        let coins = self.get(Setting::CoinsPerCredit).into();
        (coins > 0).then(|| Price { coins, credits: self.get(Setting::CreditsPerCoin).into() })
    }
}
