//! Implements the commands that start the arcade: the launcher, `play` and `run`.

use std::path::PathBuf;
use std::sync::Arc;

use super::args::{
    DataArgs, GameArgs, MachineArgs, OptionArgs, PlayArgs, ProfileArgs, RunArgs, WindowArgs,
};
use super::cave_files;
use super::failure::{Failure, Outcome};
use crate::arcade::formats::{Household, ProfileId};
use crate::arcade::storage::Contents;
use crate::arcade::storage::level_files::{self, Unpacked};
use crate::arcade::storage::library::SetSource;
use crate::arcade::{Arcade, Config, GameRequest, IfSaved, Opening, RequestPart};
use crate::console::{Frame, Options, Players, Script, View, at_once, quoted, require};
use crate::games::{self, GAMES};
use crate::host::storage::{self, DiskStore};
use crate::host::window::{self, WindowOptions};
use crate::host::{self, HostError, files, headless};

impl DataArgs {
    pub(super) fn folder(&self) -> Option<PathBuf> {
        self.data_dir.clone().or_else(storage::default_folder)
    }
}

impl ProfileArgs {
    /// Returns `None` if no profile is named.
    pub(super) fn find_in(&self, household: &Household) -> Outcome<Option<ProfileId>> {
        let find = |name: &String| {
            household.check_not_deleted(name).map_err(|error| Failure::at("--profile", error))?;
            let cause =
                format!("nobody is called {}; there are {}", quoted(name), household.names());
            household.named(name).map(|member| member.id).ok_or(Failure::at("--profile", cause))
        };
        self.profile.as_ref().map(find).transpose()
    }
}

/// The command that starts the arcade.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Starter {
    Launcher,
    Play,
    Run,
}

impl OptionArgs {
    pub(super) fn over(&self, mut options: Options) -> Outcome<Options> {
        for pair in &self.pairs {
            options.assign(pair).map_err(|error| Failure::at("--set", error))?;
        }
        Ok(options)
    }
}

impl WindowArgs {
    pub(super) fn options(&self, kiosk: bool, data: &DataArgs) -> WindowOptions {
        let fullscreen = (self.fullscreen || self.windowed).then_some(self.fullscreen);
        let (scale, renderer) = (self.scale, self.renderer);
        WindowOptions { kiosk, fullscreen, scale, renderer, data_folder: data.folder() }
    }
}

pub(super) fn launcher(machine: &MachineArgs, window: &WindowArgs) -> Outcome {
    in_a_window(machine, window, || start(Starter::Launcher, None, None, machine))
}

pub(super) fn play(PlayArgs { game, setup, machine, window }: &PlayArgs) -> Outcome {
    in_a_window(machine, window, || start(Starter::Play, Some(game), Some(setup), machine))
}

fn in_a_window(
    machine: &MachineArgs,
    window: &WindowArgs,
    start: impl FnOnce() -> Outcome<(Arcade, DiskStore)>,
) -> Outcome {
    host::keep_heap_locks_short();
    let (arcade, store) = start()?;
    Ok(window::run(arcade, store, window.options(machine.kiosk, &machine.data))?)
}

pub(super) fn run(args: &RunArgs) -> Outcome {
    let script = Script::parse(&args.script).map_err(|error| Failure::at("--script", error))?;
    let (mut arcade, mut store) =
        start(Starter::Run, args.game.as_deref(), Some(&args.setup), &args.machine)?;
    let frame = headless::run(&mut arcade, &mut store, &script, args.wav.as_deref())?;
    if let Some(path) = &args.screenshot {
        let png =
            frame.to_png(args.scale.into()).map_err(|error| HostError::writing(path, error))?;
        files::save(path, &png)?;
    }
    let report = arcade.report();
    let fields = ["screen", "tick", "game", "score", "level", "over"].into_iter();
    let words = fields.filter_map(|key| {
        Some(format!("{key} {}", report.get(key)?.to_string().trim_matches('"')))
    });
    let second =
        report["players"].get(1).map(|player| format!("player 2's score {}", player["score"]));
    args.output.print(&report, &words.chain(second).collect::<Vec<_>>().join(", "))?;
    if arcade.spared_a_save() {
        host::warn("a game of this kind is saved, so this one was not; --new replaces it");
    }
    Ok(store.check_saved()?)
}

fn start(
    starter: Starter,
    game: Option<&str>,
    args: Option<&GameArgs>,
    machine: &MachineArgs,
) -> Outcome<(Arcade, DiskStore)> {
    let (folder, if_saved) = match starter {
        Starter::Launcher | Starter::Play => (machine.data.folder(), IfSaved::Ask),
        Starter::Run => (machine.data.data_dir.clone(), IfSaved::Keep),
    };
    let record = args.and_then(|args| args.record.clone());
    // A command that fails must do so before `--new` has replaced a game.
    record.as_deref().map(files::check_folder_of).transpose()?;
    let config = Config {
        kiosk: machine.kiosk,
        mute: machine.mute,
        entropy: args.and_then(|args| args.seed).unwrap_or_else(host::entropy),
        seed_given: args.is_some_and(|args| args.seed.is_some()),
        in_browser: false,
        is_scripted: starter == Starter::Run,
    };
    if game.is_none() {
        std::thread::spawn(decode_first_cards);
    }
    let mut store = storage::for_writing(folder.clone());
    let mut stored = store.open_shared();
    let opening = match (game, args) {
        (Some(game), Some(args)) => {
            let if_saved = if args.new { IfSaved::Replace } else { if_saved };
            opening(game, args, config, &mut stored, if_saved)?
        }
        (None, Some(args)) => {
            let seed_alone = GameRequest { seed: args.seed, ..GameRequest::default() };
            let plain = args.request(None) == seed_alone && args.file.is_none() && !args.new;
            require(
                plain,
                "--set, --puzzle, --file, --code, --players, --daily, --new and --demo need a GAME",
            )?;
            Opening::Launcher
        }
        _ => Opening::Launcher,
    };
    let household = &stored.household;
    let player = match (&machine.who.profile, starter, game) {
        _ if machine.kiosk => Some(ProfileId::FIRST),
        (Some(_), Starter::Launcher, _) => machine.who.find_in(household)?,
        (Some(name), ..) => {
            Some(store.find_or_add(name).map_err(|it| Failure::at("--profile", it))?)
        }
        (None, _, None) => household.opening_player(),
        // A script has nobody to ask.
        (None, Starter::Run, Some(_)) => Some(household.usual()),
        (None, _, Some(_)) => (!household.has_several()).then(|| household.usual()),
    };
    if let Some(id) = player {
        store.admit(&mut stored, id);
    }
    stored.notices.iter().for_each(|notice| host::warn(notice));
    let mut store = DiskStore::new(store, folder, record);
    store.stick.clone_from(&machine.stick);
    Ok((Arcade::new(config, host::now(), stored, opening), store))
}

/// Drawing decodes a picture for good, so the launcher's first cards get ready while the data is read.
fn decode_first_cards() {
    let mut frame = Frame::default();
    for game in [GAMES[0], GAMES[1], GAMES[GAMES.len() - 1]] {
        (game.card)(&mut frame, &View::default());
    }
}

impl GameArgs {
    fn request(&self, file: Option<Arc<[u8]>>) -> GameRequest {
        GameRequest {
            daily: self.daily,
            demo: self.demo,
            seed: self.seed,
            players: self.players,
            puzzle: self.puzzle.clone(),
            file,
            code: self.code.clone(),
            options: self.options.pairs.clone(),
        }
    }
}

fn opening(
    id: &str,
    args: &GameArgs,
    config: Config,
    stored: &mut Contents,
    if_saved: IfSaved,
) -> Outcome<Opening> {
    let game = games::find(id)?;
    let file = match (&args.file, &game.level_files) {
        (Some(path), Some(levels)) => {
            let (name, bytes) = cave_files::read_bytes(levels, path)?;
            let at_path = |error| Failure::at(&files::shown(path), error);
            let Unpacked::Set(set) =
                at_once(level_files::unpack(levels, &name, &bytes)).map_err(at_path)?
            else {
                let is_plain =
                    args.options.pairs.is_empty() && !args.demo && args.players == Players::One;
                let cause = "it holds several sets; for --set, --players or --demo name one, as in pack.zip/set.bd";
                require(is_plain, cause).map_err(at_path)?;
                return Ok(Opening::Files(game, levels, SetSource::Zip(name, bytes)));
            };
            stored.notices.extend(set.warning);
            Some(set.text.bytes)
        }
        // The request says that this game plays no files.
        (path, _) => path.as_ref().map(|_| Arc::default()),
    };
    let usual = if config.kiosk {
        Options::for_cabinet(game, &stored.settings.offer(game), None)
    } else {
        Options::defaults(game)
    };
    let request = args.request(file);
    let session = request.start(usual, config.entropy).map_err(|(part, error)| {
        let path = args.file.as_deref().filter(|_| part == RequestPart::File);
        Failure::at(&path.map_or(format!("--{}", part.word()), files::shown), error)
    })?;
    require(
        !config.kiosk || session.launch.setup.options.mode().is_ranked,
        "--set: a kiosk offers only modes that have an ending",
    )?;
    Ok(match session.launch.starts_with_a_choice() {
        _ if args.daily => Opening::Daily(game, request.player(), if_saved),
        _ if args.code.is_some() => Opening::Received(Box::new(session), if_saved),
        true => Opening::Picker(Box::new(session.launch)),
        false => Opening::Game(Box::new(session), if_saved),
    })
}
