//! Starting and saving with a large household, beside an empty data folder. It fails if a start takes
//! over 1.5 times as long, or if the frame after a save takes over 16 ms.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant, SystemTime};

use quarterbox::workbench::Saving;
use serde_json::{Map, Value, json};

const GAMES: [&str; 5] = ["rockfall", "bananas", "colorsort", "hexaflare", "pinstrike"];
const PROFILES: u64 = 8;
const DAYS: u64 = 3 * 365;
const SETS: u64 = 1000;
/// A game has about so many tables, besides those of 31 days.
const TABLES: u64 = 8;
const ROUNDS: usize = 101;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn write(path: &Path, text: &str) -> Outcome {
    fs::create_dir_all(path.parent().ok_or("no folder")?)?;
    Ok(fs::write(path, text)?)
}

fn object(entries: impl Iterator<Item = (String, Value)>) -> Value {
    entries.collect::<Map<_, _>>().into()
}

/// The text is laid out as the program writes it.
fn profile(today: u64) -> String {
    let days = today - DAYS..today;
    let result =
        |day| json!({ "score": 48_210, "ticks": 13_260, "state": "final", "at": day * 86_400 });
    let dailies = object(days.clone().map(|day| (day.to_string(), result(day))));
    let order = Vec::from_iter(days);
    let progress = json!({ "dailies": dailies, "daily_order": order });
    let mut games = object(GAMES.into_iter().map(|game| (game.to_owned(), progress.clone())));
    let set = |n| json!({ "name": format!("Set {n}"), "levels": { "1": { "stars": 1, "score": 0, "content": n } } });
    games[GAMES[0]]["sets"] = object((0..SETS).map(|n| (format!("file-{n:016x}"), set(n))));
    format!(r#"{{"version":3,"games":{games},"daily_order":{}}}"#, json!(order))
}

fn scores(today: u64) -> Value {
    let mut ids = 0u64..;
    let mut table = |day: u64| -> Vec<Value> {
        let entry = |id| json!({ "initials": "ANN", "score": 900, "level": 3, "day": day, "id": format!("{id:016x}") });
        ids.by_ref().take(10).map(entry).collect()
    };
    let tables = GAMES.map(|game| {
        let mut tables = object((0..TABLES).map(|n| (format!("mode-{n}"), table(today).into())));
        tables["daily"] = (0..31).flat_map(|ago| table(today - ago)).collect();
        (game.to_owned(), tables)
    });
    json!({ "version": 2, "tables": object(tables.into_iter()) })
}

fn fill(folder: &Path) -> Outcome {
    let today = SystemTime::UNIX_EPOCH.elapsed()?.as_secs() / 86_400;
    let member = |id| json!({ "id": format!("{id:016x}"), "name": format!("P{id}"), "face": id });
    let household = json!({ "version": 1, "profiles": Vec::from_iter((0..PROFILES).map(member)) });
    write(&folder.join("household.json"), &household.to_string())?;
    write(&folder.join("scores.json"), &format!("{:#}", scores(today)))?;
    for id in 0..PROFILES {
        let own = if id == 0 { String::new() } else { format!("profiles/{id:016x}") };
        write(&folder.join(own).join("profile.json"), &profile(today))?;
    }
    for id in 0..GAMES.len() as u64 * (TABLES + 31) * 10 {
        write(&folder.join(format!("records/{id:016x}.txt")), "")?;
    }
    let cave = "#####\n#P@X#\n#####\n";
    (0..SETS).try_for_each(|n| write(&folder.join(format!("caves/set-{n}.txt")), cave))
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// Times the whole program with no window, up to its first picture.
fn start(folder: &Path, flags: &[&str]) -> Duration {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quarterbox"));
    command.arg("run").arg("--data-dir").arg(folder).args(flags).stdout(Stdio::null());
    timed(|| assert!(command.status().is_ok_and(|status| status.success())))
}

fn main() -> Outcome {
    let (empty, full) = (tempfile::tempdir()?, tempfile::tempdir()?);
    fill(full.path())?;
    let starts = [(empty.path(), &[][..]), (full.path(), &[]), (full.path(), &["--profile", "P5"])];
    let mut saving = Saving::new(full.path());
    let mut times: [Vec<Duration>; 5] = Default::default();
    saving.frame();
    for _ in 0..ROUNDS {
        let [first, second, third] = starts.map(|(folder, flags)| start(folder, flags));
        let round = [first, second, third, timed(|| saving.save()), timed(|| saving.frame())];
        times.iter_mut().zip(round).for_each(|(all, time)| all.push(time));
    }
    times.iter_mut().for_each(|all| all.sort_unstable());
    let [bare, faces, launcher, save, frame] = times.each_ref().map(|all| all[ROUNDS / 2]);
    let ratios = [faces, launcher].map(|time| time.div_duration_f64(bare));
    let worst_frame = times[4][ROUNDS - 1];
    println!("start on an empty folder: {bare:.1?}");
    println!("start on the faces: {faces:.1?}, {:.2} times as long", ratios[0]);
    println!("start in one profile: {launcher:.1?}, {:.2} times as long", ratios[1]);
    println!("a save, on the store's thread: {save:.1?}");
    println!("the frame after it: {frame:.1?}, at worst {worst_frame:.1?}");
    match ratios.iter().all(|&ratio| ratio <= 1.5) && worst_frame.as_millis() < 16 {
        true => Ok(()),
        false => Err("a limit was passed".into()),
    }
}
