//! The command line's grammar.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, value_parser};

use crate::console::{GameInfo, OptionSpec, Players};
use crate::games::GAMES;
use crate::host::Renderer;

/// A retro fantasy console with five games. With no command it opens the launcher.
#[derive(Parser)]
#[command(name = "quarterbox", version, args_conflicts_with_subcommands = true, after_help = games_help(false))]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
    #[command(flatten)]
    pub(super) machine: MachineArgs,
    #[command(flatten)]
    pub(super) window: WindowArgs,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Go straight into a game, past its title
    #[command(after_help = games_help(true))]
    Play(PlayArgs),
    /// Play a script of actions with no window, as fast as it goes
    #[command(after_help = games_help(true))]
    Run(RunArgs),
    /// Print puzzles as text, one a line
    #[command(after_help = games_help(true))]
    Deal(DealArgs),
    /// Solve a puzzle, or each one on standard input
    #[command(after_help = games_help(true))]
    Solve(SolveArgs),
    /// Work with Rock Fall's cave files
    #[command(subcommand)]
    Cave(CaveCommand),
    /// Watch a record, check it or turn it into a GIF
    Replay(ReplayArgs),
    /// Print the high scores
    Scores {
        /// Print the latest event's standing and tables instead, or those of the event with this name
        #[arg(long, value_name = "NAME")]
        event: Option<Option<String>>,
        #[command(flatten)]
        data: DataArgs,
        #[command(flatten)]
        output: OutputArgs,
    },
    /// Print a cabinet's coins, credits, plays and time, by game, mode and day
    Books {
        #[command(flatten)]
        data: DataArgs,
        #[command(flatten)]
        output: OutputArgs,
    },
    /// Print each cleared level with its stars and best score, and the medals
    Progress {
        /// Print only the medals. With --json they are printed only with this
        #[arg(long)]
        medals: bool,
        #[command(flatten)]
        profile: ProfileArgs,
        #[command(flatten)]
        data: DataArgs,
        #[command(flatten)]
        output: OutputArgs,
    },
    /// Print today's results in the daily challenges, as lines to pass on
    Daily {
        /// Print one text for the whole day
        #[arg(long)]
        share: bool,
        #[command(flatten)]
        profile: ProfileArgs,
        #[command(flatten)]
        data: DataArgs,
        #[command(flatten)]
        output: OutputArgs,
    },
    /// Write everything in the data folder into one zip
    Backup(BackupArgs),
    /// Add a backup to the data folder, replacing nothing
    Restore(BackupArgs),
    /// Check the display, pads, sound and data folder, and say what to do about each fault
    Doctor {
        /// The presenter to try
        #[arg(long, value_enum, default_value_t)]
        renderer: Renderer,
        #[command(flatten)]
        data: DataArgs,
        #[command(flatten)]
        output: OutputArgs,
    },
    /// Print a shell's completions
    Completions { shell: clap_complete::Shell },
    /// Write the manual pages into a folder
    Man { folder: PathBuf },
}

#[derive(Args)]
pub(super) struct OutputArgs {
    /// Print one JSON object a line
    #[arg(long)]
    pub(super) json: bool,
}

#[derive(Args)]
pub(super) struct DataArgs {
    /// Where settings, scores and saved games are kept
    #[arg(long, value_name = "DIR")]
    pub(super) data_dir: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct ProfileArgs {
    /// Whose stars, saves and dailies to use; play and run create a name that is new
    #[arg(long, value_name = "NAME")]
    pub(super) profile: Option<String>,
}

#[derive(Args)]
pub(super) struct BackupArgs {
    /// The zip
    pub(super) file: PathBuf,
    #[command(flatten)]
    pub(super) data: DataArgs,
    #[command(flatten)]
    pub(super) output: OutputArgs,
}

#[derive(Args)]
pub(super) struct MachineArgs {
    /// Run as an unattended cabinet
    #[arg(long, conflicts_with = "profile")]
    pub(super) kiosk: bool,
    /// Use this folder as the operator's USB stick
    #[arg(long, value_name = "DIR", requires = "kiosk")]
    pub(super) stick: Option<PathBuf>,
    /// Make no sound
    #[arg(long)]
    pub(super) mute: bool,
    #[command(flatten)]
    pub(super) who: ProfileArgs,
    #[command(flatten)]
    pub(super) data: DataArgs,
}

#[derive(Args)]
pub(super) struct WindowArgs {
    /// Fill the screen
    #[arg(long, conflicts_with = "windowed")]
    pub(super) fullscreen: bool,
    /// Open in a window
    #[arg(long)]
    pub(super) windowed: bool,
    /// The window's size, in multiples of 320x240
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=16))]
    pub(super) scale: Option<u32>,
    /// What enlarges the picture; only auto falls back
    #[arg(long, value_enum, default_value_t)]
    pub(super) renderer: Renderer,
}

#[derive(Args)]
pub(super) struct OptionArgs {
    /// Set one of the game's options; may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE")]
    pub(super) pairs: Vec<String>,
}

#[derive(Args)]
pub(super) struct GameArgs {
    /// Deal from this seed
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    #[command(flatten)]
    pub(super) options: OptionArgs,
    /// Start with this puzzle, written as `deal` prints it
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(super) puzzle: Option<String>,
    /// Play these caves: BDCFF, .gds, text maps, or a zip of them
    #[arg(long, value_name = "CAVES")]
    pub(super) file: Option<PathBuf>,
    /// Play the cave in this code or link
    #[arg(long, value_name = "CODE", conflicts_with = "file")]
    pub(super) code: Option<String>,
    /// Keep a record of the first game in this file
    #[arg(long, value_name = "FILE")]
    pub(super) record: Option<PathBuf>,
    /// Play today's daily challenge
    #[arg(long, conflicts_with_all = ["seed", "pairs", "puzzle", "file", "code"])]
    pub(super) daily: bool,
    /// Replace a saved game of the same kind
    #[arg(long, conflicts_with_all = ["daily", "demo"])]
    pub(super) new: bool,
    /// 1, or 2 to take turns or play at once
    #[arg(long, value_name = "N", default_value = "1")]
    pub(super) players: Players,
    /// Let the demo player play
    #[arg(long)]
    pub(super) demo: bool,
}

#[derive(Args)]
pub(super) struct PlayArgs {
    /// One of the games below
    pub(super) game: String,
    #[command(flatten)]
    pub(super) setup: GameArgs,
    #[command(flatten)]
    pub(super) machine: MachineArgs,
    #[command(flatten)]
    pub(super) window: WindowArgs,
}

#[derive(Args)]
pub(super) struct RunArgs {
    /// One of the games below; without it the run starts in the launcher
    pub(super) game: Option<String>,
    /// Words such as: a  left*3  left:30  p2.down  point:160,120  wait:60  settle
    #[arg(long, value_name = "S", default_value = "")]
    pub(super) script: String,
    /// Save the last frame
    #[arg(long, value_name = "PNG")]
    pub(super) screenshot: Option<PathBuf>,
    /// The screenshot's size, in multiples of 320x240
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=16))]
    pub(super) scale: u8,
    /// Save all that would be heard
    #[arg(long, value_name = "FILE")]
    pub(super) wav: Option<PathBuf>,
    #[command(flatten)]
    pub(super) setup: GameArgs,
    #[command(flatten)]
    pub(super) machine: MachineArgs,
    #[command(flatten)]
    pub(super) output: OutputArgs,
}

#[derive(Args)]
pub(super) struct DealArgs {
    /// A game with puzzles
    pub(super) game: String,
    /// The same seed deals the same puzzles on every machine
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// How many, up to a million
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(..=1_000_000))]
    pub(super) count: u64,
    #[command(flatten)]
    pub(super) options: OptionArgs,
    #[command(flatten)]
    pub(super) output: OutputArgs,
}

#[derive(Args)]
pub(super) struct SolveArgs {
    /// A game with puzzles
    pub(super) game: String,
    /// As `deal` prints it, a sorting level as you would write it, or the 20 clues of a Bananas board
    #[arg(allow_hyphen_values = true)]
    pub(super) puzzle: Option<String>,
    /// The rest of a puzzle that has spaces
    pub(super) more: Vec<String>,
    #[command(flatten)]
    pub(super) options: OptionArgs,
    #[command(flatten)]
    pub(super) output: OutputArgs,
}

#[derive(Args)]
pub(super) struct CaveArgs {
    /// BDCFF, .gds, text maps, a zip of them, or one set in a zip, as in pack.zip/set.bd
    pub(super) file: PathBuf,
    #[command(flatten)]
    pub(super) output: OutputArgs,
}

#[derive(Args, Clone, Copy)]
pub(super) struct CaveChoice {
    /// The cave's number in the file
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(super) cave: u32,
    /// The difficulty of a BDCFF cave
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=5))]
    pub(super) level: u32,
}

#[derive(Subcommand)]
pub(super) enum CaveCommand {
    /// Name each cave, and what it uses that Rock Fall lacks
    List(CaveArgs),
    /// Play each replay in the file, and compare it with what it claims
    Check(CaveArgs),
    /// Print a set as BDCFF, as the editor would write it
    Convert {
        /// BDCFF or .gds, which may lie in a zip
        file: PathBuf,
    },
    /// Print one cave as a short code, for a message
    Code {
        #[command(flatten)]
        args: CaveArgs,
        /// The cave's number in the file
        #[arg(long, value_name = "N", default_value_t = 1)]
        cave: u32,
    },
    /// Look for moves that win a cave, and give up after a while
    Solve {
        #[command(flatten)]
        args: CaveArgs,
        #[command(flatten)]
        choice: CaveChoice,
        /// When to give up
        #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..=86_400))]
        seconds: u32,
    },
    /// Print a new cave as BDCFF, with a replay that wins it
    Make {
        /// The same seed makes the same cave on every machine
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// From 1 to 5
        #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u32).range(1..=5))]
        difficulty: u32,
    },
    /// Play moves in a cave, and then at most 16 idle steps
    Run {
        #[command(flatten)]
        args: CaveArgs,
        #[command(flatten)]
        choice: CaveChoice,
        /// The seed of a BDCFF cave's chances
        #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
        #[arg(value_parser = value_parser!(i64).range(i64::from(i32::MIN)..=u32::MAX.into()))]
        seed: i64,
        /// As in ".10 r13 u4": a dot waits, a number repeats, a capital grabs
        #[arg(long, value_name = "TEXT", default_value = "")]
        moves: String,
    },
}

#[derive(Args)]
pub(super) struct ReplayArgs {
    /// A file from --record, or from the data folder's records/
    pub(super) file: PathBuf,
    /// Check its moves and its score, with no window
    #[arg(long, conflicts_with = "gif")]
    pub(super) verify: bool,
    /// Write it as an animated GIF, with no window
    #[arg(long, value_name = "OUT")]
    pub(super) gif: Option<PathBuf>,
    /// Make no sound
    #[arg(long)]
    pub(super) mute: bool,
    #[command(flatten)]
    pub(super) data: DataArgs,
    #[command(flatten)]
    pub(super) window: WindowArgs,
    #[command(flatten)]
    pub(super) output: OutputArgs,
}

fn games_help(with_options: bool) -> String {
    let mut text = String::from("Games:");
    for info in GAMES.iter().copied() {
        text += &format!("\n  {:<10} {}. {}", info.id, info.title, info.tagline);
        if with_options {
            text += &modes_help(info);
        }
    }
    text
}

fn modes_help(game: &GameInfo) -> String {
    let (key, default) = (game.mode_key, game.default_mode().id);
    let mut text = format!("\n    --set {key}=...  (default {default})");
    for mode in game.modes {
        text += &format!("\n          {:<11} {}", mode.id, mode.about);
    }
    for OptionSpec { key, values, default, about, .. } in game.options() {
        let users = game.modes.iter().filter(|mode| mode.option(key).is_some());
        let users: Vec<_> = users.map(|mode| mode.id).collect();
        text += &format!("\n    --set {key}=...  {} (default {default})", values.describe());
        if (1..game.modes.len()).contains(&users.len()) {
            text += &format!(", in {}", users.join(", "));
        }
        text += &format!("\n          {about}");
    }
    text
}
