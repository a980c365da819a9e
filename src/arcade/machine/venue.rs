//! What a machine lets its players do. A screen asks for the one capability that it needs.

use crate::arcade::devices::ControlScheme;
use crate::console::SecondChance;

pub(crate) struct Venue {
    pub(crate) controls: ControlScheme,
    /// The machine has profiles, with each player's stars, dailies and options.
    pub(crate) keeps_profile: bool,
    /// The operator, and not the player, chooses the games, their modes and the settings.
    pub(crate) has_operator: bool,
    /// Games are paid for at their titles, and limited in time, as the operator has set.
    pub(crate) takes_coins: bool,
    pub(crate) takes_pointer: bool,
    /// A touch screen can show a stick and buttons.
    pub(crate) has_touch_pad: bool,
    /// The player can put files into the data folder.
    pub(crate) shows_data_folder: bool,
    pub(crate) can_quit: bool,
    /// A continued game for two asks who sits where. A cabinet's sides and a script's seats are fixed.
    pub(crate) asks_for_seats: bool,
    /// A lost game offers this. A free rewind would make one coin last for ever.
    pub(crate) second_chance: SecondChance,
}

impl Venue {
    pub(crate) const DESKTOP: Self = Self {
        controls: ControlScheme::Desk,
        keeps_profile: true,
        has_operator: false,
        takes_coins: false,
        takes_pointer: true,
        has_touch_pad: false,
        shows_data_folder: true,
        can_quit: true,
        asks_for_seats: true,
        second_chance: SecondChance::Rewind,
    };
    pub(crate) const BROWSER: Self = Self {
        controls: ControlScheme::Page,
        has_touch_pad: true,
        shows_data_folder: false,
        can_quit: false,
        ..Self::DESKTOP
    };
    pub(crate) const CABINET: Self = Self {
        controls: ControlScheme::Panel,
        keeps_profile: false,
        has_operator: true,
        takes_coins: true,
        takes_pointer: false,
        can_quit: false,
        asks_for_seats: false,
        second_chance: SecondChance::Continue,
        ..Self::DESKTOP
    };
}
