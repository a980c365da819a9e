//! The commands that only tell something: `scores`, `doctor`, `completions` and `man`.

use std::path::Path;

use clap::CommandFactory;
use serde_json::json;

use super::args::{Cli, DataArgs, OutputArgs};
use super::failure::{Failure, Outcome, print};
use crate::arcade::store::record_name;
use crate::arcade::stored::Entry;
use crate::host::store::Keeper;
use crate::host::{Fault, Renderer, doctor};

pub(super) fn scores(data: &DataArgs, output: &OutputArgs) -> Outcome {
    let scores = Keeper::open(data.folder(), None).1.scores;
    if scores.entries().next().is_none() && !output.json {
        return print("no scores yet");
    }
    scores.entries().try_for_each(
        |(game, table, place, Entry { initials, score, level, day, id })| {
            let (date, record) = (day.to_string(), record_name(id));
            let line = format!(
                "{game:<10} {table:<9} {place:>2}  {initials:<3} {score:>9}  {date}  {record}"
            );
            let object = json!({
                "game": game, "table": table, "rank": place, "initials": initials,
                "score": score, "level": level, "date": date, "record": record,
            });
            output.print(&object, &line)
        },
    )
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
