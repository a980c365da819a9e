//! The `cave` commands.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::args::{CaveArgs, CaveChoice, CaveCommand};
use super::cave_files::{self, NamedSet};
use super::failure::{Failure, Outcome, print};
use crate::console::{at_once, printable};
use crate::games::rockfall::{
    Cave, CaveDef, CaveMaker, CaveOutcome, CaveRoute, Reader, Solver, code, map_rows,
};
use crate::host::{entropy, files, warn};

pub(super) fn dispatch(command: &CaveCommand) -> Outcome {
    match command {
        CaveCommand::List(args) => list(args),
        CaveCommand::Check(args) => check(args),
        CaveCommand::Convert { file } => {
            let text = cave_files::only_set(file)?
                .to_bdcff()
                .map_err(|error| Failure::at(&files::shown(file), error))?;
            print_file(&text)
        }
        CaveCommand::Code { args, cave } => print_code(args, *cave),
        CaveCommand::Solve { args, choice, seconds } => solve(args, *choice, *seconds),
        CaveCommand::Make { seed, difficulty } => {
            let cave = CaveMaker::new(seed.unwrap_or_else(entropy), 0, *difficulty).finish();
            print_file(&at_once(cave.to_bdcff_for(Reader::Anyone)))
        }
        CaveCommand::Run { args, choice, seed, moves } => {
            let route = moves.parse().map_err(|error| Failure::at("--moves", error))?;
            run(args, *choice, *seed as u32, &route)
        }
    }
}

/// A name may hold control characters, which must not reach a terminal.
fn print_file(text: &str) -> Outcome {
    print(&text.lines().map(printable).collect::<Vec<_>>().join("\n"))
}

fn list(args: &CaveArgs) -> Outcome {
    cave_files::for_each_set(&args.file, |NamedSet { member, file, caves_before }| {
        if let Some(member) = member.as_ref().filter(|_| !args.output.json) {
            print(&printable(member))?;
        }
        (caves_before + 1..)
            .zip(&file.caves)
            .try_for_each(|(number, def)| list_cave(args, member.as_deref(), number, def))
    })
}

fn list_cave(args: &CaveArgs, member: Option<&str>, number: u32, def: &CaveDef) -> Outcome {
    let (name, missing, size) = (def.name.whole(), &def.missing, def.blueprint.size);
    let mut object = json!({ "cave": number, "name": name, "missing": missing, "warnings": def.warnings, "width": size.x, "height": size.y });
    if let Some(member) = member {
        object["file"] = member.into();
    }
    let lack = if missing.is_empty() {
        String::new()
    } else {
        format!("  (needs {})", missing.join(", "))
    };
    let warnings: String =
        def.warnings.iter().map(|warning| format!("  (warning: {warning})")).collect();
    args.output.print(&object, &format!("{number:4}  {name}{lack}{warnings}"))
}

fn print_code(args: &CaveArgs, number: u32) -> Outcome {
    let (def, file) = cave_files::cave(&args.file, number)?;
    let (code, time) = at_once(code::write(&def, &file.notes))
        .map_err(|error| Failure::at(&files::shown(&args.file), error))?;
    let object = json!({ "code": code, "cave": number, "name": def.name.whole(), "millis_to_beat": time.map(|it| it.millis) });
    args.output.print(&object, &format!("{code}  {}: {}", def.name, code::remark(time)))
}

fn check(args: &CaveArgs) -> Outcome {
    let mut verdicts = Vec::new();
    cave_files::for_each_set(&args.file, |set| {
        check_set(args, &set).map(|own| verdicts.extend(own))
    })?;
    match (verdicts.iter().filter(|&&matches| !matches).count(), verdicts.len()) {
        (_, 0) if !args.output.json => print("no replays to check"),
        (0, _) => Ok(()),
        (wrong, checked) => {
            Err(Failure::Failed(format!("{wrong} of {checked} replays do not end as recorded")))
        }
    }
}

/// Returns for each replay whether it ends as recorded.
fn check_set(
    args: &CaveArgs,
    NamedSet { file, caves_before, .. }: &NamedSet,
) -> Outcome<Vec<bool>> {
    let caves = || (caves_before + 1..).zip(&file.caves);
    for (number, def) in caves() {
        cave_files::tell_warnings(number, def);
    }
    let mut verdicts = Vec::new();
    for (number, def) in caves().filter(|(_, def)| !def.replays.is_empty()) {
        if let Err(lack) = file.playable(number - caves_before) {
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
            verdicts.push(matches);
        }
    }
    Ok(verdicts)
}

fn run(args: &CaveArgs, choice: CaveChoice, seed: u32, route: &CaveRoute) -> Outcome {
    let CaveChoice { cave: number, level } = choice;
    let (def, file) = cave_files::cave(&args.file, number)?;
    let mut cave = def.blueprint.build(level, seed);
    let start_checksum = cave.checksum();
    cave.run(route);
    let dead = !cave.won() && (cave.outcome.is_some() || cave.player_gone());
    let mut object = json!({ "won": cave.won(), "dead": dead, "score": cave.score, "diamonds": cave.diamonds, "steps": cave.steps });
    if file.is_bdcff {
        object["start_checksum"] = start_checksum.into();
        object["checksum"] = cave.checksum().into();
    } else if args.output.json {
        object["map"] = map_rows(&cave.grid).into();
    } else {
        print(&map_rows(&cave.grid).join("\n"))?;
    }
    args.output.print(&object, &summary(&cave))
}

fn solve(args: &CaveArgs, choice: CaveChoice, seconds: u32) -> Outcome {
    let CaveChoice { cave: number, level } = choice;
    let (def, _) = cave_files::cave(&args.file, number)?;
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
