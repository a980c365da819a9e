//! The caves of First Boulder, Crazy Light and Crazy Dream 7, which share a block of settings.

use super::record::{
    CaveText, Damage, END_OF_COMMANDS, HEIGHT, RecordReader, WIDTH, corners, fraction, words,
    zero_as,
};
use super::tables::{
    CRAZY_DREAM, CRAZY_LIGHT, CRAZY_LIGHT_UPRIGHT, FIRST_BOULDER, FIRST_BOULDER_UPRIGHT, Table,
};

const MAP_BYTES: usize = WIDTH * HEIGHT;
const NAME_BYTES: usize = 14;
/// Crazy Light packs a map and 64 bytes of settings.
const UNPACKED_BYTES: usize = MAP_BYTES + 64;
const RUN: u8 = 0xbf;
/// A cave that was saved as a file of its own begins so, and has no name.
const NAMELESS: [u8; 5] = [0x00, 0xc4, 0x44, 0x4c, 0x50];
/// The two bytes for the amoeba's growth lie here in the settings.
const GROWTH: usize = 0x12;

fn name_of(bytes: &[u8]) -> String {
    let letter = |(place, &byte): (usize, &u8)| match byte {
        0x0c..=0x1e => b",!./0123456789:*<=>"[usize::from(byte - 0x0c)],
        0x21..=0x3a => byte - 0x21 + if place == 0 { b'A' } else { b'a' },
        0x3b => b'(',
        0x3d => b')',
        0x3f => b'_',
        0x76 => b'?',
        _ => b' ',
    };
    bytes[..NAME_BYTES].iter().enumerate().map(letter).map(char::from).collect()
}

/// Reads the settings that all three games have.
fn read_settings(block: &[u8], growth: &[u8], table: &Table, slime_outputs: &Table) -> CaveText {
    let digits =
        |at: usize| block[at..at + 3].iter().fold(0, |sum, &digit| 10 * sum + u32::from(digit));
    let word = |at: usize| u32::from(u16::from_be_bytes([block[at], block[at + 1]]));
    let element = |at: usize| table.name(block[at]);
    let slime =
        |at: usize| format!("{} {}", element(at), slime_outputs.name(usize::from(block[at]) + 3));
    let is_intermission = block[0x19] != 0;
    let mut cave = CaveText {
        is_intermission,
        is_small: is_intermission && block[0x1c] == 0,
        ..CaveText::default()
    };
    cave.set("CaveTime", zero_as(1000, digits(0)));
    cave.set("DiamondsRequired", zero_as(1000, digits(3)));
    cave.set("DiamondValue", words([digits(9), digits(6)]));
    cave.set("AmoebaTime", zero_as(999, word(0xc)));
    cave.set("MagicWallTime", word(0xe));
    cave.set(
        "AmoebaGrowthProb",
        words(growth.iter().map(|byte| fraction(1_000_000 >> (byte >> 2).count_ones()))),
    );
    cave.set("CaveDelay", block[0x1a]);
    cave.set("SlimePermeabilityC64", block[0x1b]);
    cave.set("EnemyDirectionProperties.startbackwards", block[0x1f] == 0x2d);
    cave.set("EnemyDirectionProperties.time", if block[0x10] != 0 { block[0x11] } else { 0 });
    cave.set_amoeba_threshold(word(0x20));
    cave.set("BonusTime", block[0x22]);
    cave.set("PenaltyTime", block[0x23]);
    cave.set("BiterProperties", format!("{} {}", block[0x24], element(0x2d)));
    cave.set("MagicWallProperties.convertamoeba", block[0x25] == 0);
    cave.set_effect("BOMBEXPLOSIONeffect", element(0x26));
    cave.set_effect("EXPLOSIONEffect", element(0x27));
    cave.set_effect("BOULDERbouncingeffect", element(0x28));
    cave.set_effect("DIAMONDBIRTHEffect", element(0x29));
    cave.set("MagicWallProperties", element(0x2a));
    cave.set("BladderProperties", element(0x2b));
    cave.set_effect("DIAMONDfallingeffect", element(0x2c));
    cave.set("SlimeProperties", words([slime(0x2e), slime(0x2f)]));
    cave
}

fn set_colors(cave: &mut CaveText, block: &[u8], amoeba: u8) {
    let [border, background, first, second, third] =
        std::array::from_fn(|place| block[0x14 + place]);
    cave.set_c64_colors([border, background, first, second, third % 8, amoeba, first]);
}

/// The older games keep diagonal steps in the byte that else holds the flies' time.
fn has_diagonal_steps(block: &[u8]) -> bool {
    block[0x10] == 0 && block[0x11] != 0
}

fn has_turned_walls(block: &[u8]) -> bool {
    block[0x1e] == 0x2f
}

fn set_magic_sound(cave: &mut CaveText, block: &[u8]) {
    cave.set("MagicWallProperties.sound", block[0x1d] == 0xf1);
}

/// `place` counts the caves from 0.
pub(super) fn read_first_boulder(
    reader: &mut RecordReader,
    place: usize,
) -> Result<CaveText, Damage> {
    let (map, block) = reader.slice(1024)?.split_at(MAP_BYTES);
    let mut cave = read_settings(block, &block[GROWTH..][..2], &FIRST_BOULDER, &FIRST_BOULDER);
    (cave.name, cave.is_selectable) = (name_of(&block[0x30..]), place.is_multiple_of(5));
    cave.map = Some((map.to_vec(), &FIRST_BOULDER));
    set_colors(&mut cave, block, block[0x16]);
    set_magic_sound(&mut cave, block);
    cave.set("DiagonalMovement", has_diagonal_steps(block));
    cave.set("ExpandingWallDirection.changed", has_turned_walls(block));
    Ok(cave)
}

fn unpack(reader: &mut RecordReader) -> Result<Vec<u8>, Damage> {
    let mut unpacked = Vec::new();
    while unpacked.len() < UNPACKED_BYTES {
        let (offset, byte) = (reader.offset, reader.byte()?);
        let [value, count] = if byte == RUN { reader.numbers()? } else { [byte.into(), 1] };
        if byte == RUN && offset + count as usize >= 1024 {
            return Err(Damage(offset, "has too long a map"));
        }
        unpacked.extend(std::iter::repeat_n(value as u8, count as usize));
    }
    Ok(unpacked)
}

pub(super) fn read_crazy_light(reader: &mut RecordReader) -> Result<CaveText, Damage> {
    let is_nameless = reader.bytes.starts_with(&NAMELESS);
    let head = reader.slice(if is_nameless { NAMELESS.len() } else { 1 + NAME_BYTES })?;
    let unpacked = unpack(reader)?;
    let (map, block) = unpacked.split_at(MAP_BYTES);
    let version = &block[0x30..0x34];
    let (is_newest, is_old) = (version == b"V3.0", version == b"V2.2" || version == b"V2.6");
    let (table, upright): (&Table, &Table) = if is_old {
        (&FIRST_BOULDER, &FIRST_BOULDER_UPRIGHT)
    } else {
        (&CRAZY_LIGHT, &CRAZY_LIGHT_UPRIGHT)
    };
    // GDash takes these two bytes from the packed file, and its recordings depend on that slip.
    let growth = reader
        .bytes
        .get(MAP_BYTES + GROWTH..MAP_BYTES + GROWTH + 2)
        .unwrap_or(&block[GROWTH..][..2]);
    let mut cave =
        read_settings(block, growth, table, if is_newest { table } else { &FIRST_BOULDER });
    cave.name = if is_nameless { String::new() } else { name_of(&head[1..]) };
    cave.is_selectable = if is_nameless { !cave.is_intermission } else { head[0] == 0 };
    cave.map = Some((map.to_vec(), if has_turned_walls(block) { upright } else { table }));
    set_colors(&mut cave, block, block[0x18] % 8);
    set_magic_sound(&mut cave, block);
    cave.set(
        "DiagonalMovement",
        if is_newest { block[0x34] != 0 } else { has_diagonal_steps(block) },
    );
    if is_newest {
        cave.set_effect("AMOEBABOULDEReffect", table.name(block[0x36]));
        cave.set_effect("AMOEBADIAMONDeffect", table.name(block[0x37]));
        cave.set_acid(&table.name(block[0x39]), block[0x38]);
        cave.set_effect("EXPANDINGWALLLOOKSLIKEeffect", table.name(block[0x3b]));
        cave.set_effect("DIRTLOOKSLIKEeffect", table.name(block[0x3c]));
    }
    Ok(cave)
}

pub(super) fn read_crazy_dream(reader: &mut RecordReader) -> Result<CaveText, Damage> {
    let (head, block, table) = (reader.slice(NAME_BYTES + 1)?, reader.slice(0x49)?, &*CRAZY_DREAM);
    let mut cave = read_settings(block, &block[GROWTH..][..2], table, table);
    (cave.name, cave.is_selectable) = (name_of(head), head[NAME_BYTES] != 0);
    set_colors(&mut cave, block, block[0x18] % 8);
    cave.set("ExpandingWallDirection.changed", has_turned_walls(block));
    cave.set("DiagonalMovement", block[0x34] % 2 == 1);
    cave.set("GravitationChangeDelay", block[0x35]);
    cave.set("PneumaticHammer.frames", block[0x36]);
    cave.set("PneumaticHammer.wallsreappearframes", block[0x37]);
    cave.set_acid(&table.name(block[0x39]), block[0x38]);
    cave.set("Gravitation", ["up", "down", "left", "right"][usize::from(block[0x3a] % 4)]);
    cave.set("SnapEffect", if block[0x3a] & 4 != 0 { "EXPLOSION1" } else { "SPACE" });
    cave.set("PneumaticHammer.wallsreappear", block[0x3f] != 0);
    cave.set("RandSeed", block[0x40]);
    cave.set_random_fill(table, &block[0x41..0x45], &block[0x45..]);
    let mut copied = [0, 0, 1, 1];
    loop {
        match reader.byte()? {
            END_OF_COMMANDS => return Ok(cave),
            command @ (1..=4 | 0xb) => read_command(reader, &mut cave, command)?,
            6 => copied = reader.numbers()?,
            7 => cave.draw(
                "CopyPaste",
                format!("{} {} nomirror noflip", corners(copied), words(reader.numbers::<2>()?)),
            ),
            _ => {}
        }
    }
}

/// Reads one of Crazy Dream's commands that begin with an element and a place.
fn read_command(reader: &mut RecordReader, cave: &mut CaveText, command: u8) -> Result<(), Damage> {
    let (element, [x, y]) = (reader.element(&CRAZY_DREAM)?, reader.numbers()?);
    match command {
        1 => cave.draw("Point", format!("{x} {y} {element}")),
        2 | 3 => {
            let [w, h] = reader.numbers()?;
            cave.draw(
                if command == 2 { "Rectangle" } else { "FillRect" },
                format!("{} {element}", corners([x, y, w, h])),
            );
        }
        4 => {
            let [count, step] = reader.numbers()?;
            let (dx, dy) = ((step - 128) % WIDTH as i32, (step - 128) / WIDTH as i32);
            match dx.abs().max(dy.abs()) {
                0 | 1 => cave.draw_line([x, y], [dx, dy], count, &element),
                _ => (0..count).for_each(|it| {
                    cave.draw_cell(x + it * dx + WIDTH as i32 * (y + it * dy), &element)
                }),
            }
        }
        _ => {
            let [dx, dy, columns, rows] = reader.numbers()?;
            cave.draw("Raster", format!("{} {element}", words([x, y, columns, rows, dx, dy])));
        }
    }
    Ok(())
}
