//! The small pictures beside the rows of menus and tables.

use crate::console::{Action, Sheet, Sprite, sheet};

static ICONS: Sheet = sheet!("console/menu-icons.png", 11, 11);

/// In the order of the sheet.
#[derive(Debug, Clone, Copy)]
pub(super) enum Icon {
    Speaker,
    Note,
    Voice,
    Fullscreen,
    Lens,
    Tube,
    Snail,
    Clock,
    Stick,
    Coin,
    Hourglass,
    Turn,
    Margin,
    Gear,
    Cabinet,
    Bars,
    Book,
    Bin,
    Power,
    File,
    Undo,
    Keys,
    Back,
    Up,
    Down,
    Left,
    Right,
    GreenButton,
    RedButton,
    BlueButton,
    YellowButton,
    WhiteButton,
    GoldMedal,
    SilverMedal,
    BronzeMedal,
}

impl Icon {
    pub(super) const MEDALS: [Self; 3] = [Self::GoldMedal, Self::SilverMedal, Self::BronzeMedal];

    pub(super) fn sprite(self) -> Sprite<'static> {
        ICONS.cell(self as usize)
    }

    pub(super) fn of_action(action: Action) -> Self {
        match action {
            Action::Up => Self::Up,
            Action::Down => Self::Down,
            Action::Left => Self::Left,
            Action::Right => Self::Right,
            Action::A => Self::GreenButton,
            Action::B => Self::RedButton,
            Action::X => Self::BlueButton,
            Action::Y => Self::YellowButton,
            Action::Start | Action::Point(..) => Self::WhiteButton,
            Action::Escape => Self::Back,
            Action::Coin => Self::Coin,
            Action::Service => Self::Gear,
        }
    }

    pub(super) fn of_setting(key: &str) -> Self {
        match key {
            "effects" | "attract_sound" => Self::Speaker,
            "music" => Self::Note,
            "voice" => Self::Voice,
            "fullscreen" => Self::Fullscreen,
            "scaling" => Self::Lens,
            "scanlines" => Self::Tube,
            "reduced_motion" => Self::Snail,
            "game_speed" => Self::Clock,
            "coins_per_credit" => Self::Coin,
            "idle_seconds" => Self::Hourglass,
            "rotation" => Self::Turn,
            "overscan" => Self::Margin,
            _ => Self::Gear,
        }
    }
}
