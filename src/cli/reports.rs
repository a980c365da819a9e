//! The commands that only tell something: scores, progress, faults, completions, the manual.

use std::path::Path;

use clap::CommandFactory;
use serde_json::json;

use super::args::{Cli, DataArgs, OutputArgs};
use super::failure::{Failure, Outcome, print};
use crate::arcade::store::{Contents, record_name};
use crate::arcade::stored::{Bests, Entry, Ranking, Scores};
use crate::games::GAMES;
use crate::host::store::Keeper;
use crate::host::{Fault, Renderer, doctor, today};

pub(super) fn scores(data: &DataArgs, output: &OutputArgs) -> Outcome {
    let (mut keeper, Contents { scores, .. }) = Keeper::open(data.folder(), None);
    keeper.tidy();
    if scores.entries().next().is_none() && !output.json {
        return print("no scores yet");
    }
    scores.entries().try_for_each(
        |(game, table, place, Entry { initials, score, level, day, id, ticks })| {
            let (date, record) = (day.to_string(), record_name::<Scores>(id));
            let line = format!(
                "{game:<10} {table:<9} {place:>2}  {initials:<3} {score:>9}  {date}  {record}"
            );
            let object = json!({
                "game": game, "table": table, "rank": place, "initials": initials,
                "score": score, "level": level, "date": date, "record": record, "ticks": ticks,
            });
            output.print(&object, &line)
        },
    )
}

pub(super) fn progress(data: &DataArgs, output: &OutputArgs) -> Outcome {
    let profile = Keeper::open(data.folder(), None).1.profile;
    let played: Vec<_> = GAMES.iter().map(|game| (game.info.id, profile.of(game.info))).collect();
    if !output.json && played.iter().all(|(_, progress)| progress.lifetime.games == 0) {
        return print("nothing has been played yet");
    }
    for (game, progress) in played {
        let all = progress.lifetime;
        if !output.json && all.games > 0 {
            print(&format!(
                "{game}: played {}, won {}, minutes {}",
                all.games,
                all.wins,
                all.seconds / 60
            ))?;
        }
        for (id, set) in &progress.sets {
            for (level, Bests { stars, score, effort, .. }) in &set.levels {
                let object = json!({
                    "game": game, "set": id, "name": set.name, "level": level,
                    "stars": stars, "best": score, "effort": effort,
                });
                let stars = "*".repeat((*stars).into());
                output.print(
                    &object,
                    &format!("  {id:<24} {level:>4}  {stars:<3} {score:>9}  {}", set.name),
                )?;
            }
        }
    }
    Ok(())
}

pub(super) fn daily(data: &DataArgs, output: &OutputArgs) -> Outcome {
    let (Contents { profile, saves, .. }, day) = (Keeper::open(data.folder(), None).1, today());
    let mut results = 0;
    for game in GAMES {
        let progress = profile.of(game.info);
        let is_waiting =
            saves.iter().any(|(_, it)| it.game == game && it.ranking == Ranking::Daily(day));
        let result = progress.dailies.get(&day).filter(|_| !is_waiting);
        if let Some((result, line)) = result.zip(progress.share_line(game.info, day)) {
            let object = json!({
                "game": game.info.id, "date": day.to_string(), "score": result.score,
                "ticks": result.ticks, "streak": progress.streak(day), "share": line,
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
        output.print(
            &json!(finding),
            &format!("{:<10} {verdict:<6} {}", finding.part, finding.detail),
        )?;
        finding
            .advice
            .filter(|_| !output.json)
            .map_or(Ok(()), |advice| print(&format!("{:18}{advice}", "")))?;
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
    Ok(written.map_err(|error| Fault::writing(folder, error))?)
}
