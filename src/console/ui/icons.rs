//! Names the small pictures beside the rows of menus and tables.

use crate::console::gfx::{Sheet, Sprite, sheet};
use crate::console::players::Action;

static ICONS: Sheet = sheet!("console/menu-icons.png", 11, 11);

/// The icons are listed in the order of their sheet.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Icon {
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
    Folder,
    Play,
    Two,
    Calendar,
    Star,
    Question,
    Dots,
    Pencil,
    Bulb,
    Flag,
    Door,
    Eye,
    Plus,
    Copy,
    Disk,
    Rosette,
}

impl Icon {
    pub(crate) const MEDALS: [Self; 3] = [Self::GoldMedal, Self::SilverMedal, Self::BronzeMedal];

    pub(crate) fn sprite(self) -> Sprite<'static> {
        ICONS.cell(self as usize)
    }

    pub(crate) fn of_action(action: Action) -> Self {
        match action {
            Action::Up => Self::Up,
            Action::Down => Self::Down,
            Action::Left => Self::Left,
            Action::Right => Self::Right,
            Action::A => Self::GreenButton,
            Action::B => Self::RedButton,
            Action::X => Self::BlueButton,
            Action::Y => Self::YellowButton,
            Action::Start | Action::Credit | Action::Point(..) | Action::Tilt(..) => {
                Self::WhiteButton
            }
            Action::Escape => Self::Back,
            Action::Coin | Action::Coin2 => Self::Coin,
            Action::Service => Self::Gear,
        }
    }
}
