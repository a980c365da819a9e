//! Reads the sections of a BDCFF file into caves.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::keys::PartialCave;
use super::sections::{CaveLines, FileLine, Sections, joined, last_with_key, section, split};
use super::value_reader::{ValueError, ValueReader};
use super::{CaveDef, CaveFile, CaveReplay, Lives, MAX_SIDE, commands, warnings};
use crate::console::{InputError, Point, Rect, quoted};
use crate::games::rockfall::rules::cave::{
    Blueprint, CaveRoute, Compat, Element, LEVELS, Object, PerLevel,
};

/// The cells that one cave's drawing commands may visit: 4,500 times a standard cave.
const MAX_DRAWING_WORK: u64 = 4_000_000;
/// A longer list of what a cave lacks would tell nobody more.
const MAX_MISSING: usize = 16;
/// Longer text in `[game]` is a title picture, which would be copied into every cave.
const MAX_INHERITED_BYTES: usize = 500;

/// Returns true for BDCFF, where a lone cave needs no header.
pub(super) fn recognises(text: &str, compat: Compat) -> bool {
    let mut tags = text.lines().filter_map(|text| FileLine::new(0, text, compat).tag());
    tags.any(|tag| matches!(tag.as_str(), "bdcff" | "game" | "/cave"))
}

/// Returns the lines that tell of a set, a cave or a replay, and that a copy should keep.
fn notes(lines: &[FileLine]) -> Vec<String> {
    const KEYS: [&str; 8] =
        ["Author", "Description", "Story", "Remark", "Date", "Player", "Comment", "RecordedWith"];
    let is_note = |line: &&FileLine| KEYS.iter().any(|key| line.has_key(key));
    lines.iter().filter(is_note).map(|line| format!("{}={}", line.key(), line.prose())).collect()
}

pub(super) fn read(text: &str, compat: Compat) -> Result<CaveFile, InputError> {
    let Sections { mut game, codes, caves } = split(text, compat)?;
    if caves.is_empty() {
        return Err(InputError::at(1, "this BDCFF file has no [cave] section"));
    }
    let find = |key: &str| last_with_key(&game, key);
    let name = find("Name").map_or("", FileLine::prose).to_owned();
    let notes = notes(&game);
    let old_version = find("Version").is_none_or(|line| line.value() == "0.32");
    let lives = read_lives(find("Lives"), find("BonusLife"))?;

    let own = |line: &FileLine| line.has_key("Name") || line.has_key("Description");
    game.retain(|line| !own(line) && line.text.len() <= MAX_INHERITED_BYTES);
    let mut defaults = PartialCave::new(compat);
    defaults.apply(&game)?;
    let preamble = format!("[BDCFF]\n{}{}", section("mapcodes", &codes), section("game", &game));
    let codes = read_codes(&codes, compat)?;
    let read = |(number, lines)| read_cave(number, lines, defaults.clone(), &codes, old_version);
    let caves = (1..).zip(&caves).map(read).collect::<Result<_, _>>()?;
    Ok(CaveFile { is_bdcff: true, name, notes, lives, caves, preamble })
}

fn read_lives(lives: Option<&FileLine>, bonus: Option<&FileLine>) -> Result<Lives, InputError> {
    let usual = [Lives::USUAL.start, Lives::USUAL.most, Lives::USUAL.bonus_every];
    let [mut start, mut most, mut bonus_every] = usual.map(|number| number as i32);
    for (line, slots) in [(lives, vec![&mut start, &mut most]), (bonus, vec![&mut bonus_every])] {
        if let Some(line) = line {
            ValueReader::new(line.value(), Compat::NONE)
                .each(slots, ValueReader::number)
                .map_err(|why| line.error(why))?;
        }
    }
    let start = start.clamp(1, Lives::LIMIT as i32);
    let (most, bonus_every) =
        (most.clamp(start, Lives::LIMIT as i32) as u32, bonus_every.max(0) as u32);
    Ok(Lives { start: start as u32, most, bonus_every })
}

/// The file's own map codes, each with its element or the name of one that we lack.
type Codes = FxHashMap<char, Result<Element, String>>;

fn read_codes(lines: &[FileLine], compat: Compat) -> Result<Codes, InputError> {
    let mut codes = Codes::default();
    for line in lines {
        let mut chars = line.bare.chars();
        match (chars.next(), chars.as_str().strip_prefix('=').map(str::trim)) {
            (Some(code), Some(name)) => {
                let mut values = ValueReader::new(name, compat);
                let element = values.element().ok().filter(|_| values.foreign.is_empty());
                codes.insert(code, element.ok_or_else(|| name.to_ascii_uppercase()));
            }
            _ if line.has_key("Length") && line.value() == "1" => {}
            _ => return Err(line.error("a map code is one character, as in c=ELEMENT".to_owned())),
        }
    }
    Ok(codes)
}

/// The elements that a cave's map and objects hold.
#[derive(Default)]
struct UsedElements {
    known: BTreeSet<Element>,
    missing: BTreeSet<String>,
    /// A map character that stands for nothing.
    undefined: Option<char>,
}

fn read_cave(
    number: usize,
    lines: &CaveLines,
    mut partial: PartialCave,
    codes: &Codes,
    old_version: bool,
) -> Result<CaveDef, InputError> {
    partial.apply(&lines.properties)?;
    let PartialCave { mut def, mut mentions, intermission_size, compat } = partial;
    let mut used = UsedElements::default();
    let blueprint = &mut def.blueprint;
    let has_size = lines.properties.iter().any(|line| line.has_key("Size"));
    let own_size = intermission_size.filter(|_| blueprint.physics.intermission && !has_size);
    blueprint.size = own_size.unwrap_or(blueprint.size);
    let is_cut =
        old_version && blueprint.physics.intermission && lines.map.is_empty() && own_size.is_none();
    if !lines.map.is_empty() {
        blueprint.map = Some(read_map(&lines.map, blueprint.size, codes, compat, &mut used)?);
        mentions.retain(|key, _| key != "initialfill" && key != "randomfill");
    } else if is_cut {
        (blueprint.size, blueprint.visible) = (Point::new(40, 22), Some(Rect::new(0, 0, 20, 12)));
    }
    read_objects(&lines.objects, blueprint, compat, &mut used)?;
    if is_cut {
        // An intermission of BDCFF 0.32 is the corner of a full-sized cave.
        let edge = blueprint.border.or_space();
        let rest = [Rect::new(19, 0, 21, 22), Rect::new(0, 11, 40, 11)];
        blueprint
            .objects
            .extend(rest.map(|area| (Object::Box { area, edge, inside: edge }, [true; LEVELS])));
    }
    used.known.extend([blueprint.border, blueprint.fill.base]);

    // One property's product can set off another, so go round until none is left to.
    while let Some(key) = mentions.iter().find_map(|(key, mention)| {
        let set_off = used.known.iter().copied().any(mention.concerns);
        set_off.then(|| key.clone())
    }) {
        if let Some(mention) = mentions.remove(&key) {
            used.known.extend(mention.known);
            used.missing.extend(mention.foreign);
        }
    }
    def.warnings = warnings::of(&def.blueprint.physics, &used.known);
    def.warnings.extend(used.undefined.map(|code| {
        format!("its map code {} is not defined, and plays as steel", quoted(&code.to_string()))
    }));
    def.notes = notes(&lines.properties);
    def.notes.retain(|note| !note.to_ascii_lowercase().starts_with("description="));
    def.missing = used.missing.into_iter().take(MAX_MISSING).collect();

    if def.name.is_empty() {
        def.name = format!("Cave {number}");
    }
    let replays = lines.replays.iter().map(|(bare, lines)| read_replay(*bare, lines));
    def.replays = replays.collect::<Result<_, _>>()?;
    let (map, objects) = (section("map", &lines.map), section("objects", &lines.objects));
    let properties = joined(&lines.properties);
    def.source = format!("[cave]\nName=Cave {number}\n{properties}{map}{objects}[/cave]\n");
    Ok(def)
}

fn read_map(
    lines: &[FileLine],
    size: Point,
    codes: &Codes,
    compat: Compat,
    used: &mut UsedElements,
) -> Result<Vec<Vec<Element>>, InputError> {
    let most = MAX_SIDE as usize;
    if let Some(line) = lines.get(most).or(lines.iter().find(|l| l.text.chars().count() > most)) {
        return Err(InputError::at(line.number, format!("a cave has at most {most}x{most} cells")));
    }
    let mut look_up = |code: char| {
        if used.missing.len() >= MAX_MISSING {
            return Element::Space;
        }
        let default = || match Element::coded(code).filter(|&it| compat.has(it)) {
            Some(element) => Ok(element),
            None if compat.classic_only => Err(format!("map code {code}")),
            None => {
                used.undefined.get_or_insert(code);
                Ok(Element::Unknown)
            }
        };
        match codes.get(&code).cloned().unwrap_or_else(default) {
            Ok(element) => {
                used.known.insert(element);
                element
            }
            Err(name) => {
                used.missing.insert(name);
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
    lines: &[FileLine],
    blueprint: &mut Blueprint,
    compat: Compat,
    used: &mut UsedElements,
) -> Result<(), InputError> {
    let (mut levels, mut work) = ([true; LEVELS], 0);
    for line in lines {
        if let Some(tag) = line.tag() {
            levels = read_levels(&tag).map_err(|cause| InputError::at(line.number, cause))?;
            continue;
        }
        if line.key().is_empty() {
            return Err(line.error(format!("{} is not COMMAND=VALUES", quoted(line.text))));
        }
        let mut values = ValueReader::new(line.value(), compat);
        let object = commands::read(&line.key().to_ascii_lowercase(), &mut values);
        let Some(object) = object.map_err(|cause| line.error(cause))? else {
            used.missing.insert(line.key().to_owned());
            continue;
        };
        work += object.work((blueprint.size.x * blueprint.size.y) as u64);
        if work > MAX_DRAWING_WORK {
            let cause = format!("a cave's drawing commands cover at most {MAX_DRAWING_WORK} cells");
            return Err(line.error(cause));
        }
        used.known.extend(values.known);
        used.missing.extend(values.foreign);
        blueprint.objects.push((object, levels));
    }
    Ok(())
}

/// Reads `level=1,3`, or `/level`, after which all levels count again.
fn read_levels(tag: &str) -> Result<PerLevel<bool>, ValueError> {
    let Some((_, list)) = tag.split_once('=') else { return Ok([true; LEVELS]) };
    let mut levels = [false; LEVELS];
    for level in list.split(',') {
        levels[ValueReader::new(level, Compat::NONE).within(1, LEVELS as i32)? as usize - 1] = true;
    }
    Ok(levels)
}

fn read_replay(bare: bool, lines: &[FileLine]) -> Result<CaveReplay, InputError> {
    let mut replay = CaveReplay { notes: notes(lines), ..CaveReplay::new(CaveRoute::default()) };
    if !bare {
        (replay.success, replay.score) = (false, Some(0));
    }
    let mut set = |line: &FileLine| {
        let values = &mut ValueReader::new(line.value(), Compat::NONE);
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
    lines.iter().try_for_each(|line| set(line).map_err(|cause| line.error(cause)))?;
    Ok(replay)
}
