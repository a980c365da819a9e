//! Hexaflare: drop four-cell pieces into a hexagonal star, and complete its rings.

mod blast;
mod bot;
mod camera;
mod cells;
mod finale;
mod furnace;
mod helm;
mod hex;
mod instruments;
mod moves;
mod orbit;
mod pictures;
mod pieces;
mod pilot;
mod play;
mod rules;
mod show;
mod sky;
mod star;
mod tank;
mod versus;
mod voyage;

pub(super) use play::Hexaflare;

use crate::console::{
    Color, GameInfo, Manner, OptionSpec, Options, Role, Seat, Sheet, Soundtrack, Values, WEEKDAY,
    sheet, soundtrack,
};

use helm::Steering;

static LOGO: Sheet = sheet!("hexaflare/logo.png");
static MUSIC: Soundtrack = soundtrack!("hexaflare");

static INFO: GameInfo = GameInfo {
    id: "hexaflare",
    aliases: &[],
    title: "Hexaflare",
    tagline: "Fill the rings before the star bursts.",
    accent: Color::Magenta,
    logo: &LOGO,
    backdrop: pictures::backdrop,
    finale: finale::draw,
    card: pictures::card,
    help: pictures::HELP,
    music: &MUSIC,
    options: OPTIONS,
    modes: &[
        ("arcade", "One star, ever faster, for a high score."),
        ("original", "No previews, no hold and no pulse."),
        ("giant", "A solid core, so only wide rings can flare."),
        ("voyage", "Twelve stars to light, each with its own goal."),
        ("versus", "A duel, against a friend or the computer."),
    ],
    endless: &[],
    manner: Manner { takes_pointer: true, ..Manner::ACTION },
    levels: Some(voyage::LEVELS),
    level_files: None,
    puzzles: None,
    duel: Some("versus"),
    first_mode: Some("voyage"),
    daily_mode: None,
};

const OPTIONS: &[OptionSpec] = &[
    OptionSpec {
        key: "mode",
        label: "MODE",
        about: "A voyage has twelve stars. Versus is a duel. The others go on until the star is full.",
        values: Values::Words(&["arcade", "original", "giant", "voyage", "versus"]),
        default: "arcade",
        role: Role::Table,
    },
    OptionSpec {
        key: "level",
        label: "FIRST LEVEL",
        about: "Higher levels burn fuel faster, and score more. On a voyage, the first star.",
        values: Values::Numbers(1, 12),
        default: "1",
        role: Role::Rule,
    },
    OptionSpec {
        key: "rings",
        label: "RINGS",
        about: "The star's size, with the four rings in which you aim. Not for a voyage or versus.",
        values: Values::Numbers(7, 12),
        default: "12",
        role: Role::Rule,
    },
    OptionSpec {
        key: "rival",
        label: "RIVAL",
        about: "In versus, how well the computer plays.",
        values: Values::Words(&["easy", "normal", "hard"]),
        default: "normal",
        role: Role::Rival,
    },
    handicap("handicap", "1UP HANDICAP"),
    handicap("handicap2", "2UP HANDICAP"),
    steering("1UP STEERING", Seat::One),
    steering("2UP STEERING", Seat::Two),
    WEEKDAY,
];

const fn handicap(key: &'static str, label: &'static str) -> OptionSpec {
    OptionSpec {
        key,
        label,
        about: "Help in versus: more time and fewer cinders. At 3, the star never cools.",
        values: Values::Numbers(0, 3),
        default: "0",
        role: Role::Handicap,
    }
}

const fn steering(label: &'static str, seat: Seat) -> OptionSpec {
    OptionSpec {
        key: Steering::KEYS[seat as usize],
        label,
        about: "Circle goes round with left and right. Point sends the piece where the stick points.",
        values: Values::Words(Steering::WORDS),
        default: "circle",
        role: Role::Habit(seat),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Arcade,
    Original,
    Giant,
    Voyage,
    Versus,
}

impl Mode {
    fn of(options: &Options) -> Self {
        options
            .pick("mode", [Self::Arcade, Self::Original, Self::Giant, Self::Voyage, Self::Versus])
    }
}

#[cfg(test)]
mod tests;
