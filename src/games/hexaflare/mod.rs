//! Hexaflare: drop four-cell pieces into a hexagonal star, and complete its rings.

mod deal;
mod medals;
mod play;
mod rules;
mod view;

pub(super) use play::Marathon;

use crate::console::{
    Color, GameInfo, Matchup, Mode, OptionKind, OptionSpec, PlayFlags, Point, Seat, Sheet,
    Soundtrack, Values, sheet, soundtrack,
};
use play::{Versus, Voyage};
use rules::Variant;
use view::{AimSpeed, AimStyle, HELP, LEVELS, draw_backdrop, draw_card, draw_finale};

static LOGO: Sheet = sheet!("hexaflare/logo.png");
static MUSIC: Soundtrack = soundtrack!("hexaflare");

pub(super) static INFO: GameInfo = GameInfo {
    id: "hexaflare",
    title: "Hexaflare",
    tagline: "Fill the rings before the star bursts.",
    accent: Color::Magenta,
    logo: &LOGO,
    backdrop: draw_backdrop,
    finale: draw_finale,
    card: draw_card,
    card_focus: Point::new(76, 48),
    help: HELP,
    music: &MUSIC,
    mode_key: "mode",
    modes: &MODES,
    medals: medals::MEDALS,
    flags: PlayFlags { takes_pointer: true, ..PlayFlags::ACTION },
    levels: Some(LEVELS),
    level_files: None,
    puzzles: None,
    picture_menus: None,
};

static MODES: [Mode; 5] = [
    Mode {
        id: "arcade",
        title: "ARCADE",
        about: "One star, ever faster, for a high score.",
        score_to_beat: 5000,
        options: &[LEVEL, RINGS, STEERING_1, SPEED_1, STEERING_2, SPEED_2],
        is_daily: true,
        ..Mode::of::<Marathon>(&Variant::Arcade)
    },
    Mode {
        id: "original",
        title: "ORIGINAL",
        about: "No previews, no hold and no pulse.",
        score_to_beat: 5000,
        options: &[LEVEL, RINGS, STEERING_1, SPEED_1, STEERING_2, SPEED_2],
        ..Mode::of::<Marathon>(&Variant::Original)
    },
    Mode {
        id: "giant",
        title: "GIANT",
        about: "A solid core, so only wide rings can flare.",
        score_to_beat: 5000,
        options: &[LEVEL, RINGS, STEERING_1, SPEED_1, STEERING_2, SPEED_2],
        ..Mode::of::<Marathon>(&Variant::Giant)
    },
    Mode {
        id: "voyage",
        title: "VOYAGE",
        about: "Twelve stars to light, each with its own goal.",
        score_to_beat: 5000,
        options: &[LEVEL, STEERING_1, SPEED_1, STEERING_2, SPEED_2],
        has_levels: true,
        is_default: true,
        ..Mode::of::<Voyage>(&Variant::Voyage)
    },
    Mode {
        id: "versus",
        title: "VERSUS",
        about: "A duel, against a friend or the computer.",
        score_to_beat: 5000,
        matchup: Matchup::Duel,
        options: &[LEVEL, RIVAL, HANDICAP_1, HANDICAP_2, STEERING_1, SPEED_1, STEERING_2, SPEED_2],
        ..Mode::of::<Versus>(&Variant::Versus)
    },
];

const LEVEL: OptionSpec = OptionSpec {
    key: "level",
    label: "FIRST LEVEL",
    about: "Higher levels burn fuel faster, and score more. On a voyage, the first star.",
    values: Values::Numbers(1, 12),
    default: "1",
    kind: OptionKind::Rule,
};

const RINGS: OptionSpec = OptionSpec {
    key: "rings",
    label: "RINGS",
    about: "The star's size, with the four rings in which you aim.",
    values: Values::Numbers(7, 12),
    default: "12",
    kind: OptionKind::Rule,
};

const RIVAL: OptionSpec = OptionSpec {
    key: "rival",
    label: "RIVAL",
    about: "In versus, how well the computer plays.",
    values: Values::Words(&["easy", "normal", "hard"]),
    default: "normal",
    kind: OptionKind::Rival,
};

const HANDICAP_1: OptionSpec = handicap("handicap", "1UP HANDICAP");
const HANDICAP_2: OptionSpec = handicap("handicap2", "2UP HANDICAP");
const STEERING_1: OptionSpec = steering("1UP STEERING", Seat::One);
const STEERING_2: OptionSpec = steering("2UP STEERING", Seat::Two);
const SPEED_1: OptionSpec = speed("1UP AIM SPEED", Seat::One);
const SPEED_2: OptionSpec = speed("2UP AIM SPEED", Seat::Two);

const fn handicap(key: &'static str, label: &'static str) -> OptionSpec {
    OptionSpec {
        key,
        label,
        about: "Help in versus: more time and fewer cinders. At 3, the star never cools.",
        values: Values::Numbers(0, 3),
        default: "0",
        kind: OptionKind::Handicap,
    }
}

const fn steering(label: &'static str, seat: Seat) -> OptionSpec {
    OptionSpec {
        key: AimStyle::KEYS[seat as usize],
        label,
        about: "Circle goes round with left and right. Point sends the piece where the stick points.",
        values: Values::Words(AimStyle::WORDS),
        default: "circle",
        kind: OptionKind::Habit(seat),
    }
}

const fn speed(label: &'static str, seat: Seat) -> OptionSpec {
    OptionSpec {
        key: AimSpeed::KEYS[seat as usize],
        label,
        about: "How fast the piece goes round the star while you hold a direction.",
        values: Values::Words(AimSpeed::WORDS),
        default: "fast",
        kind: OptionKind::Habit(seat),
    }
}

#[cfg(test)]
mod tests;
