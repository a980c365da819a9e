//! The commands that start the arcade: the launcher, `play` and `run`.

use std::path::PathBuf;

use super::args::{DataArgs, GameArgs, MachineArgs, OptionArgs, PlayArgs, RunArgs, WindowArgs};
use super::failure::{Failure, Outcome, read_file};
use crate::arcade::stored::{News, Ranking, Table};
use crate::arcade::{Arcade, Config, Opening, Session};
use crate::console::{Frame, Options, Script, Setup, require};
use crate::games::{self, rockfall::files::MAX_FILE_BYTES};
use crate::host::store::{self, Store};
use crate::host::window::{self, Wishes};
use crate::host::{self, Fault, files, headless};

impl DataArgs {
    pub(super) fn folder(&self) -> Option<PathBuf> {
        self.data_dir.clone().or_else(store::default_folder)
    }
}

impl OptionArgs {
    pub(super) fn over(&self, mut options: Options) -> Outcome<Options> {
        self.pairs
            .iter()
            .try_for_each(|pair| options.assign(pair))
            .map_err(|error| Failure::at("--set", error))?;
        Ok(options)
    }
}

impl WindowArgs {
    pub(super) fn wishes(&self, kiosk: bool, data: &DataArgs) -> Wishes {
        let fullscreen = (self.fullscreen || self.windowed).then_some(self.fullscreen);
        Wishes {
            kiosk,
            fullscreen,
            scale: self.scale,
            renderer: self.renderer,
            data_folder: data.folder(),
        }
    }
}

pub(super) fn launcher(machine: &MachineArgs, window: &WindowArgs) -> Outcome {
    let (arcade, store) = start(None, None, machine, machine.data.folder())?;
    Ok(window::run(arcade, store, window.wishes(machine.kiosk, &machine.data))?)
}

pub(super) fn play(PlayArgs { game, setup, machine, window }: &PlayArgs) -> Outcome {
    let (arcade, store) = start(Some(game), Some(setup), machine, machine.data.folder())?;
    Ok(window::run(arcade, store, window.wishes(machine.kiosk, &machine.data))?)
}

pub(super) fn run(args: &RunArgs) -> Outcome {
    let script = Script::parse(&args.script).map_err(|error| Failure::at("--script", error))?;
    let folder = args.machine.data.data_dir.clone();
    let (mut arcade, store) =
        start(args.game.as_deref(), Some(&args.setup), &args.machine, folder)?;
    headless::run(&mut arcade, store, &script, args.wav.as_deref())?;
    if let Some(path) = &args.screenshot {
        let mut frame = Frame::default();
        arcade.draw(&mut frame);
        let png = frame.to_png(args.scale.into()).map_err(|error| Fault::writing(path, error))?;
        files::replace(path, &png).map_err(|error| Fault::writing(path, error))?;
    }
    let report = arcade.report();
    let fields = ["screen", "tick", "game", "score", "level", "over"].into_iter();
    let words = fields.filter_map(|key| {
        Some(format!("{key} {}", report.get(key)?.to_string().trim_matches('"')))
    });
    args.output.print(&report, &words.collect::<Vec<_>>().join(", "))
}

fn start(
    game: Option<&str>,
    args: Option<&GameArgs>,
    machine: &MachineArgs,
    folder: Option<PathBuf>,
) -> Outcome<(Arcade, Store)> {
    let record = args.and_then(|args| args.record.clone());
    let config = Config {
        kiosk: machine.kiosk,
        mute: machine.mute,
        record: record.is_some(),
        entropy: args.and_then(|args| args.seed).unwrap_or_else(host::entropy),
        seed_given: args.is_some_and(|args| args.seed.is_some()),
    };
    let mut store = Store::new(folder, record);
    let stored = store.open();
    let opening = match (game, args) {
        (Some(game), Some(args)) => Opening::Game(Box::new(session(game, args, config, &stored)?)),
        (None, Some(GameArgs { options, puzzle, file, demo, .. })) => {
            let plain = options.pairs.is_empty() && puzzle.is_none() && file.is_none() && !demo;
            require(plain, "--set, --puzzle, --file and --demo need a GAME")?;
            Opening::Launcher
        }
        _ => Opening::Launcher,
    };
    Ok((Arcade::new(config, host::today(), stored, opening), store))
}

fn session(name: &str, args: &GameArgs, config: Config, stored: &[News]) -> Outcome<Session> {
    let game = games::find(name)?;
    let (info, id) = (game.info, game.info.id);
    require(
        args.puzzle.is_none() || info.puzzles.is_some(),
        &format!("--puzzle: {id} has no puzzles"),
    )?;
    require(args.file.is_none() || info.takes_file, &format!("--file: {id} plays no files"))?;
    let offer = stored.iter().find_map(|news| {
        if let News::Settings(settings) = news { settings.offer(info) } else { None }
    });
    let defaults = if config.kiosk {
        info.options_for(offer.as_deref())
    } else {
        Options::defaults(info.options)
    };
    let options = args.options.over(defaults)?;
    require(
        !config.kiosk || Table::of(info, &options).is_some(),
        "--set: a kiosk offers only modes that have an ending",
    )?;

    let file = args.file.as_deref().map(|path| read_file(path, MAX_FILE_BYTES)).transpose()?;
    let setup = Setup {
        puzzle: args.puzzle.clone(),
        file: file.map(Into::into),
        demo: args.demo,
        ..Setup::new(options, config.entropy)
    };
    let ranking = if config.seed_given { Ranking::Unranked } else { Ranking::Ranked };
    Session::new(game, setup, ranking).map_err(|error| match (&args.file, &args.puzzle) {
        (Some(path), _) => Failure::at(&files::shown(path), error),
        (_, Some(_)) => Failure::at("--puzzle", error),
        _ => Failure::at("--set", error),
    })
}
