//! Implements the commands that only report: progress, daily, doctor, completions and man.

use std::path::Path;

use clap::CommandFactory;
use serde_json::json;

use super::args::{Cli, DataArgs, OutputArgs, ProfileArgs};
use super::failure::{Failure, Outcome, print};
use crate::arcade::formats::{Bests, Household, Profile, Ranking, SharedFile};
use crate::arcade::storage::{Contents, Obstacle, ProfileContents, SaveHeader, Store};
use crate::console::{GameInfo, Medal, quoted};
use crate::games::GAMES;
use crate::host::{HostError, Renderer, doctor, now, storage, warn};

/// Tells of the files' troubles. A report that could be wrong because `file` cannot be read is not made.
pub(super) fn check(store: &Store, contents: &Contents, file: &str) -> Outcome {
    contents.notices.iter().for_each(|notice| warn(notice));
    match store.obstacle(file) {
        Some(Obstacle::Unreadable) => Err(Failure::Failed(format!("{file} could not be read"))),
        _ => Ok(()),
    }
}

/// Reads one profile without changing the data folder.
fn read_profile(who: &ProfileArgs, data: &DataArgs) -> Outcome<ProfileContents> {
    let mut store = storage::for_reading(data.folder());
    let mut contents = store.open_shared();
    check(&store, &contents, Household::FILE)?;
    contents.notices.clear();
    let id = who.find_in(&contents.household)?.unwrap_or(contents.household.usual());
    store.admit(&mut contents, id);
    check(&store, &contents, &id.path(Profile::FILE))?;
    if who.profile.is_none() && contents.household.has_several() {
        let names = contents.household.names();
        let own = contents.household.member(id).map_or("", |member| member.name());
        warn(&format!("this is {}; --profile chooses among {names}", quoted(own)));
    }
    Ok(contents.player.unwrap_or_default())
}

pub(super) fn progress(
    only_medals: bool,
    who: &ProfileArgs,
    data: &DataArgs,
    output: &OutputArgs,
) -> Outcome {
    let profile = read_profile(who, data)?.profile;
    // A program that reads the lines may count on their all being of one kind.
    let has_medals = only_medals || !output.json;
    // The editor's medal needs no game.
    let is_played = |game: &GameInfo| {
        let progress = profile.of(game);
        progress.lifetime.games > 0 || progress.medals(game).next().is_some()
    };
    if !output.json && !GAMES.iter().copied().any(is_played) {
        return print("nothing has been played yet");
    }
    for info in GAMES.iter().copied() {
        let (game, progress) = (info.id, profile.of(info));
        let all = progress.lifetime;
        if !output.json && is_played(info) {
            let (games, wins, minutes) = (all.games, all.wins, all.seconds / 60);
            print(&format!("{game}: played {games}, won {wins}, minutes {minutes}"))?;
        }
        for (id, set) in progress.sets.iter().filter(|_| !only_medals) {
            for (level, Bests { stars, score, effort, .. }) in &set.levels {
                let object = json!({
                    "game": game, "set": id, "name": set.name, "level": level,
                    "stars": stars, "best": score, "effort": effort,
                });
                let stars = "*".repeat((*stars).into());
                let line = format!("  {id:<24} {level:>4}  {stars:<3} {score:>9}  {}", set.name);
                output.print(&object, &line)?;
            }
        }
        for (Medal { id, title, how, .. }, day) in progress.medals(info).filter(|_| has_medals) {
            let date = day.to_string();
            let object =
                json!({ "game": game, "medal": id, "title": title, "how": how, "date": date });
            output.print(&object, &format!("  medal {title:<10}  {date}  {how}"))?;
        }
    }
    Ok(())
}

pub(super) fn daily(
    as_one_text: bool,
    who: &ProfileArgs,
    data: &DataArgs,
    output: &OutputArgs,
) -> Outcome {
    let (ProfileContents { profile, saves, .. }, now) = (read_profile(who, data)?, now());
    let day = now.date;
    let result_in = |game: &'static GameInfo| {
        let is_todays = |SaveHeader { record, .. }: &SaveHeader| {
            record.game == game && record.ranking == Ranking::Daily(day)
        };
        (game, profile.of(game).daily_result(day, day, saves.iter().any(is_todays)))
    };
    let games = GAMES.iter().copied().filter(|game| game.daily_mode().is_some());
    let results: Vec<_> = games.map(result_in).collect();
    let Some(text) = profile.share_day(day, &results) else {
        return if output.json {
            Ok(())
        } else {
            print("no daily challenge has been played today")
        };
    };
    let done: Vec<_> = results.into_iter().filter_map(|(game, it)| Some((game, it?))).collect();
    if as_one_text {
        let object = json!({
            "date": day.to_string(), "done": done.len(), "streak": profile.streak(day),
            "share": text, "next_in": now.seconds_left,
        });
        return output.print_lines(&object, &text);
    }
    for (game, result) in done {
        let line = profile.of(game).share_line(game, day, result);
        let object = json!({
            "game": game.id, "date": day.to_string(), "score": result.score, "ticks": result.ticks,
            "streak": profile.of(game).streak(day), "share": line, "next_in": now.seconds_left,
        });
        output.print(&object, &line)?;
    }
    Ok(())
}

pub(super) fn doctor(renderer: Renderer, data: &DataArgs, output: &OutputArgs) -> Outcome {
    let findings = doctor::examine(renderer, data.folder().as_deref());
    for finding in &findings {
        let verdict = if finding.ok { "ok" } else { "FAULT" };
        let line = format!("{:<10} {verdict:<6} {}", finding.part, finding.detail);
        output.print(&json!(finding), &line)?;
        if let Some(advice) = finding.advice.filter(|_| !output.json) {
            print(&format!("{:18}{advice}", ""))?;
        }
    }
    let faulty: Vec<_> =
        findings.iter().filter(|finding| !finding.ok).map(|finding| finding.part).collect();
    if faulty.is_empty() {
        Ok(())
    } else {
        Err(Failure::Failed(format!("faults found: {}", faulty.join(", "))))
    }
}

pub(super) fn completions(shell: clap_complete::Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "quarterbox", &mut script);
    print(String::from_utf8_lossy(&script).trim_end())
}

pub(super) fn manual(folder: &Path) -> Outcome {
    let written = std::fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(Cli::command(), folder));
    Ok(written.map_err(|error| HostError::writing(folder, error))?)
}
