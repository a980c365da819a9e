//! How the sections of a BDCFF file add up to caves.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::keys::Draft;
use super::sections::{CaveLines, Line, Sections, joined, last_with_key, section, split};
use super::values::{Fault, Values};
use super::{CaveFile, Entry, Lives, MAX_SIDE, Replay, commands, warnings};
use crate::console::{InputError, Point, Rect, quoted};
use crate::games::rockfall::cave::{Edition, Element, LEVELS, Object, PerLevel, Plan, Route};

/// The cells that one cave's drawing commands may visit: 4,500 times a standard cave.
const MAX_DRAWING_WORK: u64 = 4_000_000;
/// A longer list of what a cave lacks would tell nobody more.
const MAX_MISSING: usize = 16;
/// Longer text in `[game]` is a title picture, which would be copied into every cave.
const MAX_INHERITED_BYTES: usize = 500;

/// A lone cave needs no header.
pub(super) fn recognises(text: &str, edition: Edition) -> bool {
    let mut tags = text.lines().filter_map(|text| Line::new(0, text, edition).tag());
    tags.any(|tag| matches!(tag.as_str(), "bdcff" | "game" | "/cave"))
}

/// The lines that tell of a set, a cave or a replay, and that a copy should keep.
fn notes(lines: &[Line]) -> Vec<String> {
    const KEYS: [&str; 8] =
        ["Author", "Description", "Story", "Remark", "Date", "Player", "Comment", "RecordedWith"];
    let is_note = |line: &&Line| KEYS.iter().any(|key| line.has_key(key));
    lines.iter().filter(is_note).map(|line| format!("{}={}", line.key(), line.prose())).collect()
}

pub(super) fn read(text: &str, edition: Edition) -> Result<CaveFile, InputError> {
    let Sections { mut game, codes, caves } = split(text, edition)?;
    if caves.is_empty() {
        return Err(InputError::at(1, "this BDCFF file has no [cave] section"));
    }
    let find = |key: &str| last_with_key(&game, key);
    let name = find("Name").map_or("", Line::prose).to_owned();
    let notes = notes(&game);
    let old_version = find("Version").is_none_or(|line| line.value() == "0.32");
    let lives = read_lives(find("Lives"), find("BonusLife"))?;

    let own = |line: &Line| line.has_key("Name") || line.has_key("Description");
    game.retain(|line| !own(line) && line.text.len() <= MAX_INHERITED_BYTES);
    let mut defaults = Draft::new(edition);
    defaults.apply(&game)?;
    let preamble = format!("[BDCFF]\n{}{}", section("mapcodes", &codes), section("game", &game));
    let codes = read_codes(&codes, edition)?;
    let caves = (1..)
        .zip(&caves)
        .map(|(number, lines)| read_cave(number, lines, defaults.clone(), &codes, old_version));
    Ok(CaveFile {
        is_bdcff: true,
        name,
        notes,
        lives,
        caves: caves.collect::<Result<_, _>>()?,
        preamble,
    })
}

fn read_lives(lives: Option<&Line>, bonus: Option<&Line>) -> Result<Lives, InputError> {
    let usual = [Lives::USUAL.start, Lives::USUAL.most, Lives::USUAL.bonus_every];
    let [mut start, mut most, mut bonus_every] = usual.map(|number| number as i32);
    for (line, slots) in [(lives, vec![&mut start, &mut most]), (bonus, vec![&mut bonus_every])] {
        if let Some(line) = line {
            Values::new(line.value(), Edition::Latest)
                .each(slots, Values::number)
                .map_err(|why| line.fault(why))?;
        }
    }
    let start = start.clamp(1, Lives::LIMIT as i32);
    let (most, bonus_every) =
        (most.clamp(start, Lives::LIMIT as i32) as u32, bonus_every.max(0) as u32);
    Ok(Lives { start: start as u32, most, bonus_every })
}

/// For each map character of the file's own, its element or the name of one that we lack.
type Codes = FxHashMap<char, Result<Element, String>>;

fn read_codes(lines: &[Line], edition: Edition) -> Result<Codes, InputError> {
    let mut codes = Codes::default();
    for line in lines {
        let mut chars = line.bare.chars();
        match (chars.next(), chars.as_str().strip_prefix('=').map(str::trim)) {
            (Some(code), Some(name)) => {
                let mut values = Values::new(name, edition);
                let element = values.element().ok().filter(|_| values.foreign.is_empty());
                codes.insert(code, element.ok_or_else(|| name.to_ascii_uppercase()));
            }
            _ if line.has_key("Length") && line.value() == "1" => {}
            _ => return Err(line.fault("a map code is one character, as in c=ELEMENT".to_owned())),
        }
    }
    Ok(codes)
}

/// What a cave's map and objects hold.
#[derive(Default)]
struct Contents {
    known: BTreeSet<Element>,
    missing: BTreeSet<String>,
    /// A map character that stands for nothing.
    undefined: Option<char>,
}

fn read_cave(
    number: usize,
    lines: &CaveLines,
    mut draft: Draft,
    codes: &Codes,
    old_version: bool,
) -> Result<Entry, InputError> {
    draft.apply(&lines.properties)?;
    let Draft { mut entry, mut mentions, intermission_size, edition } = draft;
    let mut contents = Contents::default();
    let plan = &mut entry.plan;
    let has_size = lines.properties.iter().any(|line| line.has_key("Size"));
    let own_size = intermission_size.filter(|_| plan.physics.intermission && !has_size);
    plan.size = own_size.unwrap_or(plan.size);
    let is_cut =
        old_version && plan.physics.intermission && lines.map.is_empty() && own_size.is_none();
    if !lines.map.is_empty() {
        plan.map = Some(read_map(&lines.map, plan.size, codes, edition, &mut contents)?);
        mentions.retain(|key, _| key != "initialfill" && key != "randomfill");
    } else if is_cut {
        (plan.size, plan.visible) = (Point::new(40, 22), Some(Rect::new(0, 0, 20, 12)));
    }
    read_objects(&lines.objects, plan, edition, &mut contents)?;
    if is_cut {
        // An intermission of BDCFF 0.32 is the corner of a full-sized cave.
        let edge = plan.border.or_space();
        let rest = [Rect::new(19, 0, 21, 22), Rect::new(0, 11, 40, 11)];
        plan.objects
            .extend(rest.map(|area| (Object::Box { area, edge, inside: edge }, [true; LEVELS])));
    }
    contents.known.extend([plan.border, plan.fill.base]);

    // One property's product can set off another, so go round until none is left to.
    while let Some(key) = mentions.iter().find_map(|(key, mention)| {
        let set_off = contents.known.iter().copied().any(mention.concerns);
        set_off.then(|| key.clone())
    }) {
        if let Some(mention) = mentions.remove(&key) {
            contents.known.extend(mention.known);
            contents.missing.extend(mention.foreign);
        }
    }
    entry.warnings = warnings::of(&entry.plan.physics, &contents.known);
    entry.warnings.extend(contents.undefined.map(|code| {
        format!("its map code {} is not defined, and plays as steel", quoted(&code.to_string()))
    }));
    entry.notes = notes(&lines.properties);
    entry.notes.retain(|note| !note.to_ascii_lowercase().starts_with("description="));
    entry.missing = contents.missing.into_iter().take(MAX_MISSING).collect();

    if entry.name.is_empty() {
        entry.name = format!("Cave {number}");
    }
    let replays = lines.replays.iter().map(|(bare, lines)| read_replay(*bare, lines));
    entry.replays = replays.collect::<Result<_, _>>()?;
    let (map, objects) = (section("map", &lines.map), section("objects", &lines.objects));
    let properties = joined(&lines.properties);
    entry.source = format!("[cave]\nName=Cave {number}\n{properties}{map}{objects}[/cave]\n");
    Ok(entry)
}

fn read_map(
    lines: &[Line],
    size: Point,
    codes: &Codes,
    edition: Edition,
    contents: &mut Contents,
) -> Result<Vec<Vec<Element>>, InputError> {
    let most = MAX_SIDE as usize;
    if let Some(line) = lines.get(most).or(lines.iter().find(|l| l.text.chars().count() > most)) {
        return Err(InputError::at(line.number, format!("a cave has at most {most}x{most} cells")));
    }
    let mut look_up = |code: char| {
        if contents.missing.len() >= MAX_MISSING {
            return Element::Space;
        }
        let default = || match (Element::coded(code).filter(|&it| edition.has(it)), edition) {
            (Some(element), _) => Ok(element),
            (None, Edition::First) => Err(format!("map code {code}")),
            (None, Edition::Latest) => {
                contents.undefined.get_or_insert(code);
                Ok(Element::Unknown)
            }
        };
        match codes.get(&code).cloned().unwrap_or_else(default) {
            Ok(element) => {
                contents.known.insert(element);
                element
            }
            Err(name) => {
                contents.missing.insert(name);
                Element::Space
            }
        }
    };
    // A map has few kinds of character, and a large file has millions of each.
    let (mut ascii, mut others) = ([None; 128], FxHashMap::default());
    let mut element = |code: char| {
        let slot = ascii.get_mut(code as usize).unwrap_or_else(|| others.entry(code).or_default());
        *slot.get_or_insert_with(|| look_up(code))
    };
    let rows = lines.iter().take(size.y as usize);
    Ok(rows
        .map(|line| line.text.chars().take(size.x as usize).map(&mut element).collect())
        .collect())
}

fn read_objects(
    lines: &[Line],
    plan: &mut Plan,
    edition: Edition,
    contents: &mut Contents,
) -> Result<(), InputError> {
    let (mut levels, mut work) = ([true; LEVELS], 0);
    for line in lines {
        if let Some(tag) = line.tag() {
            levels = read_levels(&tag).map_err(|cause| InputError::at(line.number, cause))?;
            continue;
        }
        if line.key().is_empty() {
            return Err(line.fault(format!("{} is not COMMAND=VALUES", quoted(line.text))));
        }
        let mut values = Values::new(line.value(), edition);
        let object = commands::read(&line.key().to_ascii_lowercase(), &mut values);
        let Some(object) = object.map_err(|cause| line.fault(cause))? else {
            contents.missing.insert(line.key().to_owned());
            continue;
        };
        work += object.work((plan.size.x * plan.size.y) as u64);
        if work > MAX_DRAWING_WORK {
            let cause = format!("a cave's drawing commands cover at most {MAX_DRAWING_WORK} cells");
            return Err(line.fault(cause));
        }
        contents.known.extend(values.known);
        contents.missing.extend(values.foreign);
        plan.objects.push((object, levels));
    }
    Ok(())
}

/// From `level=1,3`, or from `/level`, after which all levels count again.
fn read_levels(tag: &str) -> Result<PerLevel<bool>, Fault> {
    let Some((_, list)) = tag.split_once('=') else { return Ok([true; LEVELS]) };
    let mut levels = [false; LEVELS];
    for level in list.split(',') {
        levels[Values::new(level, Edition::Latest).within(1, LEVELS as i32)? as usize - 1] = true;
    }
    Ok(levels)
}

fn read_replay(bare: bool, lines: &[Line]) -> Result<Replay, InputError> {
    let mut replay = Replay { notes: notes(lines), ..Replay::new(Route::default()) };
    if !bare {
        (replay.success, replay.score) = (false, Some(0));
    }
    let mut set = |line: &Line| {
        let values = &mut Values::new(line.value(), Edition::Latest);
        match line.key().to_ascii_lowercase().as_str() {
            "level" => replay.level = values.within(1, LEVELS as i32)? as u32,
            "randomseed" => replay.seed = values.bits()? as u32,
            "score" => replay.score = Some(values.wide_number()?),
            "success" => replay.success = values.flag()?,
            "checksum" => replay.checksum = values.bits()? as u32,
            "movements" | "" => replay.route.append(line.value()).map_err(|error| error.cause)?,
            _ => {}
        }
        Ok(())
    };
    lines.iter().try_for_each(|line| set(line).map_err(|cause| line.fault(cause)))?;
    Ok(replay)
}
