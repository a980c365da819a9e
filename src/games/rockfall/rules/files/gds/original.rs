//! The caves of Boulder Dash and Boulder Dash II, which are a random fill and drawing commands.

use super::Machine;
use super::record::{
    CaveText, Damage, END_OF_COMMANDS, RecordReader, WIDTH, corners, words, zero_as,
};
use super::tables::{ORIGINAL, Table};

/// The first game counts rows from the top of the screen, where two are taken by the score.
const HIDDEN_ROWS: i32 = 2;
/// The second game's bitmaps give an address, and the cave begins at this one.
const CAVE_ADDRESS: i32 = 2128;
const CAVES_BEFORE_INTERMISSIONS: usize = 16;
const ROW: i32 = WIDTH as i32;

fn step(direction: i32) -> [i32; 2] {
    const STEPS: [[i32; 2]; 9] =
        [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -2]];
    *STEPS.get(direction as usize).unwrap_or(&STEPS[0])
}

/// A file has its sixteen caves first. They are played with an intermission after every four.
pub(super) fn put_in_playing_order(caves: &mut Vec<CaveText>) {
    let intermissions = caves.split_off(caves.len().min(CAVES_BEFORE_INTERMISSIONS));
    caves.iter_mut().step_by(4).for_each(|cave| cave.is_selectable = true);
    for (count, cave) in intermissions.into_iter().enumerate() {
        caves.insert(5 * count + 4, CaveText { is_intermission: true, is_small: true, ..cave });
    }
}

fn set_colors(cave: &mut CaveText, machine: Machine, colors: &[u8], c64_amoeba: u8) {
    match (machine, colors) {
        (Machine::Atari, &[first, second, third, amoeba, background]) => {
            cave.set_atari_colors([background, background, first, second, third, amoeba, amoeba]);
        }
        _ => {
            cave.set_c64_colors([0, 0, colors[0], colors[1], colors[2] % 8, c64_amoeba, c64_amoeba])
        }
    }
}

pub(super) fn read_first(
    reader: &mut RecordReader,
    machine: Machine,
    table: &Table,
) -> Result<CaveText, Damage> {
    let (head, mut cave) = (reader.slice(0x20)?, CaveText::default());
    cave.set("MagicWallTime", head[1]);
    cave.set("AmoebaTime", zero_as(999, head[1]));
    cave.set("DiamondValue", words(&head[2..4]));
    cave.set("RandSeed", words(&head[4..9]));
    cave.set("DiamondsRequired", words(head[9..0xe].iter().map(|it| zero_as(100, it % 100))));
    cave.set("CaveTime", words(head[0xe..0x13].iter().map(|&it| zero_as(999, it))));
    cave.set_random_fill(table, &head[0x18..0x1c], &head[0x1c..]);
    cave.set_acid(&table.known_name(head[0x1c]).unwrap_or("DIRT".to_owned()), head[0x16]);
    cave.set_effect("ACIDEffect", if head[0x17] & 4 != 0 { "EXPLOSION3" } else { "ACID" });
    set_colors(&mut cave, machine, &head[0x13..0x18], head[0x15] % 8);
    loop {
        let (offset, command) = (reader.offset, reader.byte()?);
        match command {
            END_OF_COMMANDS => return Ok(cave),
            _ if offset >= 0xff => return Err(Damage(offset, "has commands without an end")),
            0x0f => draw_grid(&mut cave, &reader.element(table)?, reader.numbers()?),
            _ => read_first_command(reader, &mut cave, command, table)?,
        }
    }
}

fn read_first_command(
    reader: &mut RecordReader,
    cave: &mut CaveText,
    command: u8,
    table: &Table,
) -> Result<(), Damage> {
    let (element, [x, y]) = (table.name(command % 0x40), reader.numbers()?);
    let y = y - HIDDEN_ROWS;
    if command < 0x40 {
        cave.draw("Point", format!("{x} {y} {element}"));
        return Ok(());
    }
    match (command, reader.numbers()?) {
        (..0x80, [count @ 1..128, direction]) => {
            cave.draw_line([x, y], step(direction), count, &element)
        }
        (..0x80, _) => {}
        (..0xc0, [w, h]) => cave.draw(
            "FillRect",
            format!("{} {element} {}", corners([x, y, w, h]), reader.element(table)?),
        ),
        (_, [w, h]) => cave.draw("Rectangle", format!("{} {element}", corners([x, y, w, h]))),
    }
    Ok(())
}

fn draw_grid(cave: &mut CaveText, element: &str, [x, y, columns, rows, dx, dy]: [i32; 6]) {
    // A step of 0 draws the same cell again and again.
    let columns = if dx == 0 { columns.min(1) } else { columns };
    for row in (0..rows).map(|row| y - HIDDEN_ROWS + row * (dy + 1)) {
        (0..columns).for_each(|column| cave.draw_cell(x + column * dx + ROW * row, element));
    }
}

pub(super) fn read_second(reader: &mut RecordReader, machine: Machine) -> Result<CaveText, Damage> {
    let (head, mut cave) = (reader.slice(0x1a)?, CaveText::default());
    cave.set("MagicWallTime", head[0]);
    cave.set("AmoebaTime", zero_as(999, head[0]));
    cave.set("DiamondValue", words(&head[1..3]));
    cave.set("CaveTime", words(&head[3..8]));
    cave.set("DiamondsRequired", words(head[8..0xd].iter().map(|&it| zero_as(1000, it))));
    cave.set("RandSeed", words(&head[0xd..0x12]));
    cave.set_random_fill(&ORIGINAL, &head[0x16..], &head[0x12..0x16]);
    loop {
        match reader.byte()? {
            END_OF_COMMANDS => break,
            command => read_second_command(reader, &mut cave, command)?,
        }
    }
    reader.byte()?;
    let colors = reader.slice(if machine == Machine::Atari { 5 } else { 3 })?;
    set_colors(&mut cave, machine, colors, colors[0]);
    Ok(cave)
}

fn read_second_command(
    reader: &mut RecordReader,
    cave: &mut CaveText,
    command: u8,
) -> Result<(), Damage> {
    let element = if command <= 6 { reader.element(&ORIGINAL)? } else { String::new() };
    match command {
        0 => {
            let [y, x, direction, count] = reader.numbers()?;
            cave.draw_line([x, y], step(direction / 2), count, &element);
        }
        1 => {
            let [y, x, h, w] = reader.numbers()?;
            cave.draw("Rectangle", format!("{} {element}", corners([x, y, w, h])));
        }
        2 => {
            let ([y, x, h, w], inside) = (reader.numbers()?, reader.element(&ORIGINAL)?);
            cave.draw("FillRect", format!("{} {element} {inside}", corners([x, y, w, h])));
        }
        3 => {
            let [y, x] = reader.numbers()?;
            cave.draw("Point", format!("{x} {y} {element}"));
        }
        4 => {
            let [y, x, rows, columns, dy, dx] = reader.numbers()?;
            cave.draw("Raster", format!("{} {element}", words([x, y, columns, rows, dx, dy])));
        }
        5 => {
            let [count, low, high] = reader.numbers()?;
            let bits = reader
                .slice(count as usize)?
                .iter()
                .flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1));
            let cells = (low + 256 * high - CAVE_ADDRESS..).zip(bits).filter(|&(_, bit)| bit == 1);
            cells.for_each(|(cell, _)| cave.draw_cell(cell, &element));
        }
        6 => {
            let (added, [offset]) = (reader.element(&ORIGINAL)?, reader.numbers()?);
            cave.draw("Add", format!("{} {} {element} {added}", offset % ROW, offset / ROW));
        }
        7 => cave.set("SlimePermeabilityC64", reader.byte()?),
        9 => cave.set_kit_map(1, &reader.slice(402)?[2..]),
        _ => {}
    }
    Ok(())
}
