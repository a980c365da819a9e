//! Writes the caves of a binary set as BDCFF. Stars are stored by this text, so it must not change.

use std::collections::BTreeMap;

use super::record::{CaveText, WIDTH};
use super::tables::Table;
use crate::games::rockfall::rules::cave::Element;

/// Elements without a map code of their own get letters from here on, of which there are enough.
const FIRST_SPARE_CODE: u32 = 0x100;

/// Returns the map code of each of the codes that occur in `cells`, and adds those that are new to `spare`.
fn map_codes(
    cells: &[u8],
    table: &Table,
    spare: &mut BTreeMap<String, char>,
) -> [Option<char>; 256] {
    let mut codes = [None; 256];
    for &cell in cells {
        codes[usize::from(cell)].get_or_insert_with(|| {
            let name = table.name(cell);
            let next = char::from_u32(FIRST_SPARE_CODE + spare.len() as u32).unwrap_or_default();
            match Element::named(&name.to_ascii_uppercase()).map(Element::code) {
                Some(own @ 1..) => own.into(),
                _ => *spare.entry(name).or_insert(next),
            }
        });
    }
    codes
}

fn write_cave(text: &mut String, cave: &CaveText, spare: &mut BTreeMap<String, char>) {
    let CaveText { name, is_intermission, is_small, is_selectable, keys, map, objects } = cave;
    let visible = if *is_small { "19 11" } else { "39 21" };
    *text += &format!("[cave]\nName={name}\nSize=40 22 0 0 {visible}\n");
    *text += &format!(
        "Intermission={is_intermission}\nSelectable={is_selectable}\n{}\n",
        keys.join("\n")
    );
    if let Some((cells, table)) = map {
        let codes = map_codes(cells, table, spare);
        *text += "[map]\n";
        for row in cells.chunks(WIDTH) {
            text.extend(row.iter().filter_map(|&cell| codes[usize::from(cell)]).chain(['\n']));
        }
        *text += "[/map]\n";
    }
    *text += &format!("[objects]\n{}\n[/objects]\n[/cave]\n", objects.join("\n"));
}

pub(super) fn write(name: &str, defaults: &str, caves: &[CaveText]) -> String {
    let (mut text, mut spare) = (String::new(), BTreeMap::new());
    caves.iter().for_each(|cave| write_cave(&mut text, cave, &mut spare));
    let codes: String = spare.iter().map(|(name, code)| format!("{code}={name}\n")).collect();
    // The mark at the start spares the reader a guess at the encoding.
    format!(
        "\u{feff}[BDCFF]\nVersion=0.5\n[mapcodes]\n{codes}[/mapcodes]\n[game]\nName={name}\n{defaults}\n{text}[/game]\n[/BDCFF]\n"
    )
}
