//! Implements `replay`, which shows a record, checks it, or makes a GIF of it.

use std::io::{IsTerminal, Write};
use std::path::Path;

use serde_json::json;

use super::args::ReplayArgs;
use super::failure::{Failure, Outcome, read_file};
use crate::arcade::formats::{MAX_RECORD_BYTES, Record};
use crate::arcade::storage::Contents;
use crate::arcade::{Arcade, Config, Opening, Playback, describe_players};
use crate::console::{InputError, TICKS_PER_SECOND, at_once, decode_text};
use crate::host::storage::DiskStore;
use crate::host::{self, HostError, files, gif, window};

const MAX_GIF_MINUTES: u32 = 30;
const BAR_WIDTH: usize = 30;

pub(super) fn replay(args: &ReplayArgs) -> Outcome {
    let name = files::shown(&args.file);
    let text = decode_text(&read_file(&args.file, MAX_RECORD_BYTES)?);
    // A long unfinished game has its earlier moves in other files.
    let slot = args.file.file_stem().unwrap_or_default().to_string_lossy();
    let beside = |part: &str| match files::read(&args.file.with_file_name(part), MAX_RECORD_BYTES) {
        Ok(bytes) => Ok(decode_text(&bytes)),
        Err(error) => Err(InputError::new(format!("{part}: {error}"))),
    };
    let record = Record::read(&text)
        .and_then(|record| record.gather(&slot, beside))
        .map_err(|error| Failure::at(&name, error))?;
    if args.verify {
        return verify(args, &name, &record);
    }
    let ticks = record.log.ticks;
    let playback = at_once(Playback::of(record)).map_err(|error| Failure::at(&name, error))?;
    match &args.gif {
        Some(_) if ticks > MAX_GIF_MINUTES * 60 * TICKS_PER_SECOND => {
            Err(Failure::at(&name, format!("a GIF is made of at most {MAX_GIF_MINUTES} minutes")))
        }
        Some(path) => write_gif(playback, path),
        None => {
            // Watching takes the player's settings, and stores nothing.
            let settings = host::storage::for_reading(args.data.folder()).open_shared().settings;
            let store = DiskStore::new(host::storage::for_writing(None), None, None);
            let stored = Contents { settings, ..Contents::default() };
            let config = Config { mute: args.mute, ..Config::default() };
            let arcade = Arcade::new(config, host::now(), stored, Opening::Replay(playback));
            Ok(window::run(arcade, store, args.window.options(false, &args.data))?)
        }
    }
}

fn verify(args: &ReplayArgs, name: &str, record: &Record) -> Outcome {
    let judged = record.judge();
    let (score, over) = judged.as_ref().map_or((record.score, record.over), |found| {
        (found.standing.score, found.standing.ending.is_some())
    });
    let players =
        judged.as_ref().ok().copied().filter(|it| it.contest.is_some()).map(describe_players);
    let second = record.second.map_or(String::new(), |claim| format!(" to {}", claim.score));
    let verdict = judged.and_then(|found| record.verify(found).and_then(|()| record.audit(found)));
    let (game, valid) = (record.game.id, verdict.is_ok());
    let line = format!(
        "{game}, score {score}{second}, {}: {}",
        if over { "over" } else { "unfinished" },
        if valid { "valid" } else { "NOT valid" }
    );
    let mut object = json!({ "game": game, "score": score, "over": over, "valid": valid });
    if let Some(players) = players {
        object["players"] = players.into();
    }
    args.output.print(&object, &line)?;
    verdict.map_err(|error| Failure::Failed(format!("{name}: {error}")))
}

fn write_gif(playback: Playback, path: &Path) -> Outcome {
    let mut terminal = Some(std::io::stderr()).filter(IsTerminal::is_terminal);
    let mut shown = None;
    let gif = gif::encode(playback, |done, all| {
        let percent = done as usize * 100 / all as usize;
        if let Some(terminal) = terminal.as_mut().filter(|_| shown != Some(percent)) {
            shown = Some(percent);
            let (bar, end) =
                ("#".repeat(percent * BAR_WIDTH / 100), if done == all { "\n" } else { "" });
            let _ = write!(terminal, "\r[{bar:BAR_WIDTH$}] {percent:3}%{end}");
        }
    });
    let gif = gif.map_err(|error| HostError::writing(path, error))?;
    Ok(files::save(path, &gif)?)
}
