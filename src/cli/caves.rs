//! The `cave` commands.

use std::path::Path;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::args::{CaveArgs, CaveChoice, CaveCommand};
use super::failure::{Failure, Outcome, print, read_file};
use crate::console::printable;
use crate::games::rockfall::{
    Cave, CaveFile, CaveMaker, CaveOutcome, CaveRoute, MAX_FILE_BYTES, Solver, map_rows,
};
use crate::host::{entropy, files, warn};

pub(super) fn dispatch(command: &CaveCommand) -> Outcome {
    match command {
        CaveCommand::List(args) => list(args),
        CaveCommand::Check(args) => check(args),
        CaveCommand::Convert { file } => {
            let text =
                read(file)?.to_bdcff().map_err(|error| Failure::at(&files::shown(file), error))?;
            print_file(&text)
        }
        CaveCommand::Solve { args, choice, seconds } => solve(args, *choice, *seconds),
        CaveCommand::Make { seed, difficulty } => print_file(
            &CaveMaker::new(seed.unwrap_or_else(entropy), 0, *difficulty).finish().to_bdcff(),
        ),
        CaveCommand::Run { args, choice, seed, moves } => {
            let route = moves.parse().map_err(|error| Failure::at("--moves", error))?;
            run(args, *choice, *seed as u32, &route)
        }
    }
}

fn read(path: &Path) -> Outcome<CaveFile> {
    CaveFile::read(&read_file(path, MAX_FILE_BYTES)?)
        .map_err(|error| Failure::at(&files::shown(path), error))
}

/// A name may hold control characters, which must not reach a terminal.
fn print_file(text: &str) -> Outcome {
    print(&text.lines().map(printable).collect::<Vec<_>>().join("\n"))
}

fn list(args: &CaveArgs) -> Outcome {
    (1..).zip(&read(&args.file)?.caves).try_for_each(|(number, def): (u32, _)| {
        let (name, missing, size) = (&def.name, &def.missing, def.blueprint.size);
        let object = json!({ "cave": number, "name": name, "missing": missing, "warnings": def.warnings, "width": size.x, "height": size.y });
        let lack = if missing.is_empty() { String::new() } else { format!("  (needs {})", missing.join(", ")) };
        let warnings: String = def.warnings.iter().map(|warning| format!("  (warning: {warning})")).collect();
        args.output.print(&object, &format!("{number:4}  {name}{lack}{warnings}"))
    })
}

fn check(args: &CaveArgs) -> Outcome {
    let file = read(&args.file)?;
    for (number, def) in (1..).zip(&file.caves) {
        def.warnings.iter().for_each(|warning| warn(&format!("warning: cave {number}: {warning}")));
    }
    let (mut checked, mut wrong) = (0, 0);
    for (number, def) in (1..).zip(&file.caves).filter(|(_, def)| !def.replays.is_empty()) {
        if let Err(lack) = file.playable(number) {
            warn(&format!("not checked: {lack}"));
            continue;
        }
        for (place, replay) in (1_u32..).zip(&def.replays) {
            let (cave, matches) = replay.check(&def.blueprint);
            let Cave { score, steps, .. } = cave;
            let object = json!({ "cave": number, "replay": place, "won": cave.won(), "score": score, "steps": steps, "matches": matches });
            let verdict = if matches { "as recorded" } else { "NOT as recorded" };
            args.output.print(
                &object,
                &format!("cave {number}, replay {place}: {}, {verdict}", summary(&cave)),
            )?;
            (checked, wrong) = (checked + 1, wrong + u32::from(!matches));
        }
    }
    match wrong {
        0 if checked == 0 && !args.output.json => print("no replays to check"),
        0 => Ok(()),
        _ => Err(Failure::Failed(format!("{wrong} of {checked} replays do not end as recorded"))),
    }
}

fn run(args: &CaveArgs, choice: CaveChoice, seed: u32, route: &CaveRoute) -> Outcome {
    let CaveChoice { cave: number, level } = choice;
    let file = read(&args.file)?;
    let def =
        file.playable(number).map_err(|error| Failure::at(&files::shown(&args.file), error))?;
    let mut cave = def.blueprint.build(level, seed);
    let start_checksum = cave.grid.checksum();
    cave.run(route);
    let dead = !cave.won() && (cave.outcome.is_some() || cave.player_gone());
    let mut object = json!({ "won": cave.won(), "dead": dead, "score": cave.score, "diamonds": cave.diamonds, "steps": cave.steps });
    if file.is_bdcff {
        object["start_checksum"] = start_checksum.into();
        object["checksum"] = cave.grid.checksum().into();
    } else if args.output.json {
        object["map"] = map_rows(&cave.grid).into();
    } else {
        print(&map_rows(&cave.grid).join("\n"))?;
    }
    args.output.print(&object, &summary(&cave))
}

fn solve(args: &CaveArgs, choice: CaveChoice, seconds: u32) -> Outcome {
    let CaveChoice { cave: number, level } = choice;
    let file = read(&args.file)?;
    let def =
        file.playable(number).map_err(|error| Failure::at(&files::shown(&args.file), error))?;
    def.warnings.iter().for_each(|warning| warn(&format!("warning: cave {number}: {warning}")));
    let (mut solver, limit, start) =
        (Solver::new(&def.blueprint, level), Duration::from_secs(seconds.into()), Instant::now());
    let style = ProgressStyle::with_template("solving {wide_bar} {elapsed}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(limit.as_millis() as u64).with_style(style);
    let mut win = None;
    while win.is_none() && start.elapsed() < limit {
        win = solver.work(Solver::SLICE);
        bar.set_position(start.elapsed().as_millis() as u64);
    }
    bar.finish_and_clear();
    let Some(win) = win else {
        let object = json!({ "cave": number, "level": level, "solvable": null, "seed": null, "moves": null });
        return args.output.print(
            &object,
            &format!("gave up after {seconds} s; there may still be a way to win it"),
        );
    };
    let (seed, moves, steps) = (win.seed, win.route.to_string(), win.route.length());
    let object = json!({ "cave": number, "level": level, "solvable": true, "seed": seed, "moves": moves, "steps": steps, "score": win.score });
    args.output
        .print(&object, &format!("solvable in {steps} steps: --seed {seed} --moves \"{moves}\""))
}

fn summary(cave: &Cave) -> String {
    let end = match cave.outcome {
        Some(CaveOutcome::Won) => "won",
        Some(CaveOutcome::OutOfTime) => "out of time",
        _ if cave.player_gone() => "dead",
        _ => "not finished",
    };
    format!("{end}, score {}, diamonds {}, steps {}", cave.score, cave.diamonds, cave.steps)
}
