//! Reads what a BDCFF cave holds: the map codes, the map and the objects.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::sections::{CaveLines, FileLine};
use super::value_reader::{ValueError, ValueReader};
use super::{ENTRY_EFFORT, MAX_SIDE, commands, dialects, notes};
use crate::console::{InputError, Point, quoted, spend};
use crate::games::rockfall::rules::cave::{
    Compat, Element, ElementMatch, LEVELS, Object, PerLevel,
};

/// The cells that one cave's drawing commands may visit: 4,500 times a standard cave.
const MAX_DRAWING_WORK: u64 = 4_000_000;
/// A longer list of what a cave lacks would tell nobody more.
pub(super) const MAX_MISSING: usize = 16;
const MAX_WARNINGS: usize = 4;

/// The file's own map codes, each with its element or the name of one that we lack.
pub(super) type Codes = FxHashMap<char, Result<ElementMatch, String>>;

pub(super) fn read_codes(lines: &[FileLine], compat: Compat) -> Result<Codes, InputError> {
    let mut codes = Codes::default();
    for line in lines {
        let mut chars = line.bare.chars();
        match (chars.next(), chars.as_str().strip_prefix('=').map(str::trim)) {
            (Some(code), Some(name)) => {
                let mut values = ValueReader::new(name, compat);
                let element = values.sought().ok().filter(|_| values.foreign.is_empty());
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
pub(super) struct UsedElements {
    pub(super) known: BTreeSet<Element>,
    pub(super) missing: BTreeSet<String>,
    /// Each of these names a map code that does not play as it was meant.
    pub(super) warnings: Vec<String>,
}

/// Returns what a map code plays as that nobody has defined, and notes a warning if one is due.
fn stand_in_for(code: char, compat: Compat, warnings: &mut Vec<String>) -> Element {
    let undefined =
        || format!("its map code {} is not defined, and plays as steel", quoted(&code.to_string()));
    let (element, warning) =
        match dialects::map_code(code).filter(|_| !compat.ignores_other_dialects) {
            Some((element, warning)) => (element, warning.map(str::to_owned)),
            None => (Element::Unknown, Some(undefined())),
        };
    warnings.extend(warning.filter(|_| warnings.len() < MAX_WARNINGS));
    element
}

/// A map holds only plain elements, so each cell whose code names a fresh one is drawn once more.
pub(super) fn fresh_cells(
    lines: &[FileLine],
    size: Point,
    codes: &Codes,
    compat: Compat,
) -> Vec<(Object, PerLevel<bool>)> {
    let fresh =
        |code: &char| codes.get(code)?.clone().ok().filter(|it| it.is_fresh).map(|it| it.element);
    if compat.draws_nothing_fresh || codes.keys().all(|code| fresh(code).is_none()) {
        return Vec::new();
    }
    let cells = (0..size.y).zip(lines).flat_map(|(y, line)| {
        (0..size.x)
            .zip(line.text.chars())
            .filter_map(move |(x, code)| Some((Point::new(x, y), fresh(&code)?)))
    });
    let point = |(at, element)| {
        Object::Fresh(Box::new(Object::Line { from: at, to: at, element }), vec![element])
    };
    cells.map(|cell| (point(cell), [true; LEVELS])).collect()
}

/// Returns each comment among the objects, with the place of the object that it stands before or beside.
pub(super) fn drawing_notes(lines: &CaveLines, first: usize) -> Vec<(usize, String)> {
    let (mut notes, mut place) = (Vec::new(), first);
    let mut own_lines = lines.drawing_comments.iter().peekable();
    for count in 0..=lines.objects.len() {
        while let Some((_, line)) = own_lines.next_if(|(before, _)| *before == count) {
            notes.extend(notes::comment(line).map(|note| (place, note)));
        }
        if let Some(line) = lines.objects.get(count) {
            notes.extend(notes::comment(line).map(|note| (place, note)));
            place += usize::from(line.tag().is_none());
        }
    }
    notes
}

pub(super) fn read_map(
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
            None => Ok(stand_in_for(code, compat, &mut used.warnings)),
        };
        match codes.get(&code).map(|it| it.clone().map(|it| it.element)).unwrap_or_else(default) {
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

pub(super) async fn read_objects(
    lines: &[FileLine<'_>],
    size: Point,
    objects: &mut Vec<(Object, PerLevel<bool>)>,
    compat: Compat,
    used: &mut UsedElements,
) -> Result<(), InputError> {
    let (mut levels, mut work) = ([true; LEVELS], 0);
    for line in lines {
        spend(ENTRY_EFFORT).await;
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
        work += object.work((size.x * size.y) as u64);
        if work > MAX_DRAWING_WORK {
            let cause = format!("a cave's drawing commands cover at most {MAX_DRAWING_WORK} cells");
            return Err(line.error(cause));
        }
        used.known.extend(values.known);
        used.missing.extend(values.foreign);
        let is_plain = values.fresh.is_empty() || compat.draws_nothing_fresh;
        let object = if is_plain { object } else { Object::Fresh(Box::new(object), values.fresh) };
        objects.push((object, levels));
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
