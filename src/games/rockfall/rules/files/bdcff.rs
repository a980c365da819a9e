//! Reads the sections of a BDCFF file into caves.

use super::drawing::{
    Codes, MAX_MISSING, UsedElements, drawing_notes, fresh_cells, read_codes, read_map,
    read_objects,
};
use super::keys::PartialCave;
use super::sections::{
    CaveLines, FileLine, Sections, by_key, joined, section, split, without_comments,
};
use super::value_reader::ValueReader;
use super::{
    CaveDef, CaveFile, CaveReplay, ENTRY_EFFORT, LINE_EFFORT, Lives, notes, prose, warnings,
};
use crate::console::{InputError, Point, Rect, SharedValue, spend};
use crate::games::rockfall::rules::cave::{CaveRoute, Compat, LEVELS, Object};

/// Longer text in `[game]` is a title picture, which would be copied into every cave.
const MAX_INHERITED_BYTES: usize = 500;
/// Reading a cave takes so much effort, apart from its length.
const CAVE_EFFORT: usize = 4000;

/// Returns true for BDCFF, where a lone cave needs no header.
pub(super) async fn recognises(text: &str, compat: Compat) -> bool {
    for line in text.lines() {
        if let Some("bdcff" | "game" | "/cave") = FileLine::new(0, line, compat).tag().as_deref() {
            return true;
        }
        spend(LINE_EFFORT + line.len() / 8).await;
    }
    false
}

pub(super) async fn read(text: &str, compat: Compat) -> Result<CaveFile, InputError> {
    let Sections { game, codes, caves, other_sections } = split(text, compat).await?;
    if caves.is_empty() {
        return Err(InputError::at(1, "this BDCFF file has no [cave] section"));
    }
    let comments_on_codes = codes.iter().filter_map(notes::comment);
    let notes = notes::of_set(&game)
        .await
        .into_iter()
        .chain(comments_on_codes)
        .chain(other_sections)
        .collect();
    let mut game = without_comments(&game);
    let last_lines = by_key(&game).await;
    let find = |key: &str| last_lines.get(&key.to_ascii_lowercase());
    let name = find("Name").map_or("", FileLine::prose).into();
    let old_version = find("Version").is_none_or(|line| line.value() == "0.32");
    let lives = read_lives(find("Lives"), find("BonusLife"))?;

    let own = |line: &FileLine| line.has_key("Name") || line.has_key("Description");
    game.retain(|line| !own(line) && line.text.len() <= MAX_INHERITED_BYTES);
    let mut defaults = PartialCave::new(compat);
    defaults.apply(&game).await?;
    let preamble = format!("[BDCFF]\n{}{}", section("mapcodes", &codes), section("game", &game));
    let codes = read_codes(&codes, compat)?;
    let mut defs = Vec::new();
    for (number, lines) in (1..).zip(&caves) {
        let def = read_cave(number, lines, defaults.clone(), &codes, old_version).await?;
        spend(CAVE_EFFORT + 2 * def.source.len()).await;
        defs.push(def);
    }
    let (preamble, text_bytes) = (preamble.into(), text.len());
    Ok(CaveFile { is_bdcff: true, name, notes, lives, caves: defs, preamble, text_bytes })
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

async fn read_cave(
    number: usize,
    lines: &CaveLines<'_>,
    mut partial: PartialCave,
    codes: &Codes,
    old_version: bool,
) -> Result<CaveDef, InputError> {
    let properties = without_comments(&lines.properties);
    partial.apply(&properties).await?;
    let PartialCave { mut def, mut mentions, intermission_size, compat, unknown_keys } = partial;
    let (mut used, mut objects) = (UsedElements::default(), Vec::new());
    let blueprint = &mut def.blueprint;
    let has_size = properties.iter().any(|line| line.has_key("Size"));
    let own_size = intermission_size.filter(|_| blueprint.physics.intermission && !has_size);
    blueprint.size = own_size.unwrap_or(blueprint.size);
    let is_cut =
        old_version && blueprint.physics.intermission && lines.map.is_empty() && own_size.is_none();
    if !lines.map.is_empty() {
        blueprint.map = Some(read_map(&lines.map, blueprint.size, codes, compat, &mut used)?);
        objects = fresh_cells(&lines.map, blueprint.size, codes, compat);
        mentions.retain(|key, _| key != "initialfill" && key != "randomfill");
    } else if is_cut {
        (blueprint.size, blueprint.visible) = (Point::new(40, 22), Some(Rect::new(0, 0, 20, 12)));
    }
    def.drawing_notes = drawing_notes(lines, objects.len());
    read_objects(&lines.objects, blueprint.size, &mut objects, compat, &mut used).await?;
    if is_cut {
        // An intermission of BDCFF 0.32 is the corner of a full-sized cave.
        let edge = blueprint.border.or_space();
        let rest = [Rect::new(19, 0, 21, 22), Rect::new(0, 11, 40, 11)];
        objects.extend(rest.map(|area| (Object::Box { area, edge, inside: edge }, [true; LEVELS])));
    }
    blueprint.objects = SharedValue::new(objects);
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
    def.warnings.extend(used.warnings.into_iter().chain(notes::warning_of(&unknown_keys)));
    def.notes = notes::of_cave(&lines.properties).await;
    def.notes.extend_from_slice(&lines.other_sections);
    def.missing =
        used.missing.iter().take(MAX_MISSING).map(|it| prose::beginning(it).to_owned()).collect();

    if def.name.is_empty() {
        def.name = format!("Cave {number}").into();
    }
    for (is_bare, lines) in &lines.replays {
        def.replays.push(read_replay(*is_bare, lines).await?);
    }
    let (map, objects) = (section("map", &lines.map), section("objects", &lines.objects));
    let properties = joined(&properties);
    def.source = format!("[cave]\nName=Cave {number}\n{properties}{map}{objects}[/cave]\n").into();
    def.text_size = lines.size;
    Ok(def)
}

async fn read_replay(bare: bool, lines: &[FileLine<'_>]) -> Result<CaveReplay, InputError> {
    let mut replay = CaveReplay {
        notes: notes::of_replay(lines).await,
        ..CaveReplay::new(CaveRoute::default())
    };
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
    for line in without_comments(lines) {
        set(&line).map_err(|cause| line.error(cause))?;
        spend(ENTRY_EFFORT + 4 * line.text.len()).await;
    }
    Ok(replay)
}
