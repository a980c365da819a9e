//! Implements the commands that only report: scores, progress, daily, doctor, completions and man.

use std::path::Path;

use clap::CommandFactory;
use serde_json::json;

use super::args::{Cli, DataArgs, OutputArgs};
use super::failure::{Failure, Outcome, print};
use crate::arcade::formats::{Bests, Entry, Profile, Ranking, Scores, SharedFile};
use crate::arcade::storage::{Contents, Obstacle, SaveHeader, record_name};
use crate::console::{GameInfo, Medal};
use crate::games::GAMES;
use crate::host::{HostError, Renderer, doctor, now, storage, warn};

/// Reads the data folder without changing it. A report that could be wrong because `file` cannot be
/// read is not made.
fn read_data(data: &DataArgs, file: &str) -> Outcome<Contents> {
    let mut store = storage::for_reading(data.folder());
    let contents = store.open();
    contents.notices.iter().for_each(|notice| warn(notice));
    match store.obstacle(file) {
        Some(Obstacle::Unreadable) => Err(Failure::Failed(format!("{file} could not be read"))),
        _ => Ok(contents),
    }
}

pub(super) fn scores(data: &DataArgs, output: &OutputArgs) -> Outcome {
    let scores = read_data(data, Scores::FILE)?.scores;
    if scores.entries().next().is_none() && !output.json {
        return print("no scores yet");
    }
    for (game, table, place, Entry { initials, score, level, day, id, ticks, .. }) in
        scores.entries()
    {
        let (date, record) = (day.to_string(), record_name::<Scores>(id));
        let line =
            format!("{game:<10} {table:<9} {place:>2}  {initials:<3} {score:>9}  {date}  {record}");
        let object = json!({
            "game": game, "table": table, "rank": place, "initials": initials,
            "score": score, "level": level, "date": date, "record": record, "ticks": ticks,
        });
        output.print(&object, &line)?;
    }
    Ok(())
}

pub(super) fn progress(data: &DataArgs, output: &OutputArgs) -> Outcome {
    let profile = read_data(data, Profile::FILE)?.profile;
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
        for (id, set) in &progress.sets {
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
        for (Medal { id, title, how, .. }, day) in progress.medals(info) {
            let date = day.to_string();
            let object =
                json!({ "game": game, "medal": id, "title": title, "how": how, "date": date });
            output.print(&object, &format!("  medal {title:<10}  {date}  {how}"))?;
        }
    }
    Ok(())
}

pub(super) fn daily(data: &DataArgs, output: &OutputArgs) -> Outcome {
    let (Contents { profile, saves, .. }, now) = (read_data(data, Profile::FILE)?, now());
    let (day, mut results) = (now.date, 0);
    for game in GAMES {
        let is_todays = |SaveHeader { record, .. }: &SaveHeader| {
            record.game == *game && record.ranking == Ranking::Daily(day)
        };
        let progress = profile.of(game);
        if let Some(result) = progress.daily_result(day, day, saves.iter().any(is_todays)) {
            let line = progress.share_line(game, day, result);
            let object = json!({
                "game": game.id, "date": day.to_string(), "score": result.score,
                "ticks": result.ticks, "streak": progress.streak(day), "share": line,
                "next_in": now.seconds_left,
            });
            output.print(&object, &line)?;
            results += 1;
        }
    }
    if results == 0 && !output.json {
        print("no daily challenge has been played today")
    } else {
        Ok(())
    }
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
