//! The caves of the Construction Kit: as the C64 and the Atari keep them, and as No One's packer does.

use super::Machine;
use super::record::{CaveText, Damage, RecordReader, words, zero_as};
use super::tables::{ORIGINAL, pictured};

const RECORD_BYTES: usize = 512;
/// A packed cave has twenty rows of twenty bytes.
const PACKED_MAP_BYTES: usize = 400;
const SLIME_MASKS: [u8; 9] = [0, 16, 24, 56, 60, 124, 126, 254, 255];
/// A record with one of these pairs before its name has a name, and says by it whether it is selectable.
const SELECTABLE: [u8; 2] = [0x19, 0x1a];
const NOT_SELECTABLE: [u8; 2] = [0x0e, 0x0f];
/// Tools that add effects leave one of these pieces of machine code.
const EFFECT_MARKS: [[u8; 3]; 2] = [[0x20, 0x90, 0x46], [0xa9, 0x1c, 0x85]];

/// Both forms have the same eight figures in the same order.
fn set_figures(
    cave: &mut CaveText,
    [delay, time, quota, value, bonus, slime, amoeba, magic]: [u8; 8],
    most_time: u32,
) {
    cave.set("CaveDelay", delay);
    cave.set("CaveTime", zero_as(most_time, time));
    cave.set("DiamondsRequired", zero_as(1000, quota));
    cave.set("DiamondValue", words([value, bonus]));
    cave.set("SlimePermeabilityC64", SLIME_MASKS.get(usize::from(slime)).unwrap_or(&255));
    cave.set("AmoebaTime", zero_as(999, amoeba));
    cave.set("MagicWallTime", magic);
}

fn set_colors(cave: &mut CaveText, [border, background, first, second, third]: [u8; 5]) {
    cave.set_c64_colors([border, background, first, second, third % 8, third % 8, third % 8]);
}

pub(super) fn read(reader: &mut RecordReader, machine: Machine) -> Result<CaveText, Damage> {
    let (record, mut cave) = (reader.slice(RECORD_BYTES)?, CaveText::default());
    cave.set_kit_map(0, &record[20..20 * 22]);
    set_figures(&mut cave, std::array::from_fn(|place| record[0x1b8 + 2 * place]), 999);
    cave.is_intermission = record[0x1da] != 0;
    cave.is_small = cave.is_intermission;
    let colors @ [a, b, c, d, e] = std::array::from_fn(|place| record[0x1db + 2 * place]);
    match machine {
        Machine::C64 => set_colors(&mut cave, colors),
        Machine::Atari => cave.set_atari_colors([0, e, a, b, c, d, d]),
    }
    if EFFECT_MARKS.iter().any(|mark| record[0x1e5..].starts_with(mark)) {
        cave.set_effect("BOULDERbouncingeffect", ORIGINAL.name(record[0x1ea]));
        cave.set_effect("DIAMONDfallingeffect", ORIGINAL.name(record[0x1eb]));
        cave.set_effect("EXPLOSION3S", ORIGINAL.name(record[0x1ec]));
        cave.set_effect("DIRTLOOKSLIKEeffect", pictured(record[0x1ed]));
        cave.set_effect("EXPANDINGWALLLOOKSLIKEeffect", pictured(record[0x1ee]));
        cave.set_amoeba_threshold(record[0x1ef].into());
    }
    cave.is_selectable = !cave.is_intermission;
    if has_selection_mark(&record[0x1f0..]) {
        cave.is_selectable = record[0x1f0..].starts_with(&SELECTABLE);
        let letters = record[0x1f2..0x1fe].iter().filter(|byte| (32..128).contains(*byte));
        cave.name = letters.map(|&byte| char::from(byte)).collect();
    }
    Ok(cave)
}

fn has_selection_mark(bytes: &[u8]) -> bool {
    bytes.starts_with(&SELECTABLE) || bytes.starts_with(&NOT_SELECTABLE)
}

/// A set in which every fifth cave is an intermission can be started after each of them, and nowhere else.
pub(super) fn select_as_the_original_does(caves: &mut [CaveText], payload: &[u8]) {
    let is_regular = caves.len().is_multiple_of(5)
        && caves.iter().enumerate().all(|(place, cave)| cave.is_intermission == (place % 5 == 4));
    if is_regular && !payload.get(0x1f2..).is_some_and(has_selection_mark) {
        caves.iter_mut().enumerate().for_each(|(place, cave)| cave.is_selectable = place % 5 == 0);
    }
}

/// `place` counts the caves from 0.
pub(super) fn read_packed(reader: &mut RecordReader, place: usize) -> Result<CaveText, Damage> {
    let (head, mut cave) = (reader.slice(14)?, CaveText::default());
    set_figures(&mut cave, std::array::from_fn(|place| head[place]), 0);
    set_colors(&mut cave, std::array::from_fn(|place| head[8 + place]));
    cave.set_kit_map(1, &unpack(reader, head[13])?);
    (cave.is_intermission, cave.is_selectable) = (place % 5 == 4, place.is_multiple_of(5));
    cave.is_small = cave.is_intermission;
    Ok(cave)
}

fn unpack(reader: &mut RecordReader, escape: u8) -> Result<Vec<u8>, Damage> {
    let mut map = Vec::new();
    while map.len() < PACKED_MAP_BYTES {
        let byte = reader.byte()?;
        if byte != escape {
            map.push(byte);
            continue;
        }
        let value = reader.byte()?;
        loop {
            // The highest count stands for one less, and for more to come.
            let count = reader.byte()?;
            map.extend(std::iter::repeat_n(value, count.min(254).into()));
            if count < 255 || map.len() >= PACKED_MAP_BYTES {
                break;
            }
        }
    }
    if map.len() > PACKED_MAP_BYTES {
        Err(Damage(reader.offset - 1, "has too long a map"))
    } else {
        Ok(map)
    }
}
