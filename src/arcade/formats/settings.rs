//! Holds the settings that players and operators can change, and merges changes to them.

use std::collections::BTreeMap;

use super::{Member, Price, ProfileId};
use crate::console::{BySeat, GameInfo, Mode, OptionKind, OptionSpec, Seat, Values, Volumes};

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
    OwnLevels,
}

pub(super) const VOLUME: Values = Values::Numbers(0, Volumes::MAX);

impl Setting {
    /// Each profile has its own value for these. The others are the machine's.
    pub(crate) const ACCESS: [Self; 3] = [Self::Voice, Self::ReducedMotion, Self::GameSpeed];
    pub(super) const ALL: [Self; 18] = {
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
            OwnLevels,
        ]
    };

    #[rustfmt::skip]
    pub(crate) const fn spec(self) -> OptionSpec {
        use Values::{Numbers, Steps, Words};
        let (key, label, values, default, about) = match self {
            Self::Effects => ("effects", "EFFECTS", VOLUME, "10", "The volume of sound effects."),
            Self::Music => ("music", "MUSIC", VOLUME, "9", "The volume of the tunes."),
            Self::Voice => ("voice", "VOICE", VOLUME, "10", "The volume of spoken words."),
            Self::Fullscreen => ("fullscreen", "FULLSCREEN", Values::SWITCH, "off",
                "Fills the whole screen. A kiosk always does."),
            Self::FilledScaling => ("scaling", "SCALING", Words(&["whole", "fill"]), "whole",
                "Whole keeps every pixel the same size. Fill uses all the room, as a phone does anyway."),
            Self::Scanlines => ("scanlines", "SCANLINES", Values::SWITCH, "off",
                "Dark lines between rows, as on a picture tube."),
            Self::ReducedMotion => ("reduced_motion", "REDUCED MOTION", Values::SWITCH, "off",
                "No shaking, wipes, drifting stars or particles."),
            Self::GameSpeed => ("game_speed", "GAME SPEED", Steps(50, 100, 10), "100",
                "In percent, for games against the clock but not the day's try. Slowed is unranked."),
            Self::CoinsPerCredit => ("coins_per_credit", "COINS A CREDIT", Numbers(0, 9), "0",
                "What a game costs in a kiosk. 0 is free play."),
            Self::CreditsPerCoin => ("credits_per_coin", "CREDITS A COIN", Numbers(1, 9), "1",
                "The credits that those coins buy: 2 and 3 make three games for two coins."),
            Self::MinutesPerCredit => ("minutes_per_credit", "MINUTES A CREDIT", Numbers(0, 60), "10",
                "How long a paid game lasts until it takes another credit. 0 is no limit."),
            Self::PauseSeconds => ("pause_seconds", "PAUSE SECONDS", Steps(0, 600, 10), "120",
                "How long a kiosk's game may be paused, all told. 0 is no limit."),
            Self::AttractSound => ("attract_sound", "ATTRACT SOUND", Values::SWITCH, "off",
                "Whether the cabinet makes sound while nobody plays."),
            Self::IdleSeconds => ("idle_seconds", "IDLE SECONDS", Numbers(5, 600), "20",
                "Until attract mode starts. A game is given three times as long, and a puzzle nine."),
            Self::Rotation => ("rotation", "ROTATION", Steps(0, 270, 90), "0",
                "Turns the picture clockwise, in degrees."),
            Self::Overscan => ("overscan", "OVERSCAN", Numbers(0, 15), "0",
                "A black margin in percent, for a screen that hides its edges."),
            Self::SwapSides => ("swap_sides", "SWAP SIDES", Values::SWITCH, "off",
                "Two encoders take their sides from their USB ports. This swaps them."),
            Self::OwnLevels => ("cave_files", "CAVE FILES", Values::SWITCH, "off",
                "A kiosk offers the cave sets that were copied in. They have no high scores."),
        };
        OptionSpec { key, label, about, values, default, kind: OptionKind::Comfort }
    }
}

/// Holds the values of [`Setting::ACCESS`], by their keys.
pub(crate) type Access = BTreeMap<String, String>;

/// Maps the name of each rebound action to its controls on one device.
pub(crate) type KeyMap = BTreeMap<&'static str, Vec<String>>;

/// The bindings that one seat has changed.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct SeatKeyMaps {
    pub(crate) keys: KeyMap,
    /// Each pad's map is found by the pad's name.
    pub(crate) pads: BTreeMap<String, KeyMap>,
}

impl SeatKeyMaps {
    pub(crate) fn of_pad(&mut self, name: &str) -> &mut KeyMap {
        self.pads.entry(name.to_owned()).or_default()
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    /// Only the settings that are off their defaults are listed.
    values: BTreeMap<Setting, String>,
    /// `None` leaves the sound card as it is.
    pub(crate) master_volume: Option<u32>,
    /// The id of the device to try first.
    pub(crate) sound_device: Option<String>,
    pub(crate) layouts: BySeat<SeatKeyMaps>,
    /// Maps a game's id to the modes that a kiosk offers. A game that is not listed offers its default.
    pub(crate) offers: BTreeMap<&'static str, Vec<&'static Mode>>,
    /// The operator's own words for what a game costs, or nothing.
    pub(crate) price_text: String,
    /// Shared links lead to the page at this address.
    pub(crate) page_address: Option<String>,
}

/// A change touches only what differs between `before` and `after`, so two windows can each change their own setting.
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
    pub(super) const NOT_OFFERED: &str = "off";
    /// So many letters fit beside the prompt in attract mode.
    pub(crate) const LONGEST_PRICE_TEXT: usize = 16;

    /// Returns the modes in which a kiosk offers a game, outside an event.
    pub(crate) fn offer(&self, game: &GameInfo) -> Vec<&'static Mode> {
        self.offers.get(game.id).cloned().unwrap_or_else(|| vec![game.default_ranked_mode()])
    }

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
        if before.page_address != after.page_address {
            self.page_address.clone_from(&after.page_address);
        }
        if before.price_text != after.price_text {
            self.price_text.clone_from(&after.price_text);
        }
        if before.sound_device != after.sound_device {
            self.sound_device.clone_from(&after.sound_device);
        }
    }

    /// Returns the value as a menu shows it.
    pub(crate) fn word(&self, setting: Setting) -> &str {
        self.values.get(&setting).map_or(setting.spec().default, String::as_str)
    }

    /// Returns the value as a number. A word counts as its place in the list, so a switch is 0 or 1.
    pub(crate) fn get(&self, setting: Setting) -> u32 {
        let word = self.word(setting);
        word.parse().ok().or_else(|| setting.spec().values.index_of(word)).unwrap_or(0)
    }

    pub(crate) fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) != 0
    }

    /// Sets a value that the setting takes, given as [`Settings::get`] returns it.
    pub(crate) fn set(&mut self, setting: Setting, value: u32) {
        match setting.spec().values {
            words @ Values::Words(_) => self.set_word(setting, words.text(value)),
            _ => self.set_word(setting, value.to_string()),
        }
    }

    pub(super) fn set_word(&mut self, setting: Setting, word: String) {
        self.values.remove(&setting);
        if word != setting.spec().default {
            self.values.insert(setting, word);
        }
    }

    /// Moves a setting `by` values along, wrapping round the ends.
    pub(crate) fn turn(&mut self, setting: Setting, by: i32) {
        self.set_word(setting, setting.spec().turn(self.word(setting), by));
    }

    pub(crate) fn access(&self) -> Access {
        let own = self.values.iter().filter(|(setting, _)| Setting::ACCESS.contains(setting));
        own.map(|(setting, word)| (setting.spec().key.to_owned(), word.clone())).collect()
    }

    /// Returns these settings with other values for access. One that is missing or wrong is at its default.
    pub(crate) fn with_access(&self, access: &Access) -> Self {
        let mut settings = self.clone();
        for setting in Setting::ACCESS {
            let spec = setting.spec();
            let word = access.get(spec.key).and_then(|word| spec.parse(word).ok());
            settings.set_word(setting, word.unwrap_or(spec.default.to_owned()));
        }
        settings
    }

    /// Returns the machine's settings as they hold for one profile.
    pub(crate) fn for_member(&self, member: &Member) -> Self {
        if member.id == ProfileId::FIRST { self.clone() } else { self.with_access(&member.access) }
    }

    pub(crate) fn volumes(&self) -> Volumes {
        let [effects, music, voice] =
            [Setting::Effects, Setting::Music, Setting::Voice].map(|setting| self.get(setting));
        Volumes { effects, music, voice }
    }

    /// Returns a kiosk's price, or `None` for free play.
    pub(crate) fn price(&self) -> Option<Price> {
        let coins = self.get(Setting::CoinsPerCredit).into();
        (coins > 0).then(|| Price { coins, credits: self.get(Setting::CreditsPerCoin).into() })
    }
}
