//! Turns GDash's binary sets (`.gds`) into BDCFF. Each holds the caves of one 8-bit game, much as they
//! lay in its memory, behind a header that names the game.

mod kit;
mod later;
mod original;
mod quirks;
mod record;
mod tables;
mod writer;

pub(super) use tables::C64_COLORS;

use crate::console::{ImportedFile, InputError, quoted, require};
use crate::games::rockfall::rules::cave::MAX_CAVES;
use quirks::KnownSet;
use record::{CaveText, Damage, RecordReader};

pub(super) const MAGIC: &[u8] = b"GDash";
/// The header has the magic, three letters for the variant and the length of the rest.
const HEADER_BYTES: usize = 12;
const MAX_BYTES: usize = 2 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Machine {
    C64,
    Atari,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Variant {
    Kit(Machine),
    PackedKit,
    First(Machine),
    Second(Machine),
    FirstBoulder,
    CrazyLight,
    CrazyDream,
}

impl Variant {
    fn named(letters: &[u8]) -> Option<Self> {
        Some(match letters {
            b"PLC" => Self::Kit(Machine::C64),
            b"PCA" => Self::Kit(Machine::Atari),
            b"DLB" => Self::PackedKit,
            b"BD1" => Self::First(Machine::C64),
            b"B1A" => Self::First(Machine::Atari),
            b"BD2" => Self::Second(Machine::C64),
            b"B2A" => Self::Second(Machine::Atari),
            b"1ST" => Self::FirstBoulder,
            b"CRL" => Self::CrazyLight,
            b"CD7" => Self::CrazyDream,
            _ => return None,
        })
    }

    /// Returns the keys that all its caves have.
    fn defaults(self) -> &'static str {
        match self {
            Self::First(Machine::C64) => "Engine=BD1",
            Self::First(Machine::Atari) => "Engine=BD1\nCaveScheduling=bd1atari",
            Self::Second(Machine::C64) => "Engine=BD2",
            Self::Second(Machine::Atari) => "Engine=BD2\nCaveScheduling=bd2ckatari",
            Self::Kit(Machine::C64) | Self::PackedKit => "Engine=PLCK\nTimeValue=1",
            Self::Kit(Machine::Atari) => "Engine=PLCK\nTimeValue=1\nCaveScheduling=bd2ckatari",
            Self::FirstBoulder => "Engine=1stB\nTimeValue=1",
            Self::CrazyLight => "Engine=CrLi\nTimeValue=1",
            Self::CrazyDream => "Engine=CrDr\nTimeValue=1",
        }
    }

    fn most_caves(self) -> usize {
        if matches!(self, Self::PackedKit | Self::First(_) | Self::Second(_)) {
            20
        } else {
            MAX_CAVES
        }
    }

    fn read(
        self,
        reader: &mut RecordReader,
        place: usize,
        set: Option<KnownSet>,
    ) -> Result<CaveText, Damage> {
        match self {
            Self::Kit(machine) => kit::read(reader, machine),
            Self::PackedKit => kit::read_packed(reader, place),
            Self::First(machine) => original::read_first(reader, machine, KnownSet::table(set)),
            Self::Second(machine) => original::read_second(reader, machine),
            Self::FirstBoulder => later::read_first_boulder(reader, place),
            Self::CrazyLight => later::read_crazy_light(reader),
            Self::CrazyDream => later::read_crazy_dream(reader),
        }
    }

    /// Returns the caves up to the first bad record, and what is wrong with that.
    fn read_all(self, payload: &[u8], set: Option<KnownSet>) -> (Vec<CaveText>, Option<String>) {
        let (mut caves, mut start) = (Vec::new(), 0);
        while start < payload.len() && caves.len() < self.most_caves() {
            let mut reader = RecordReader { bytes: &payload[start..], offset: 0 };
            match self.read(&mut reader, caves.len(), set) {
                Ok(cave) => caves.push(cave),
                Err(Damage(offset, cause)) => {
                    let damage = describe(caves.len() + 1, cause, start + offset);
                    return (caves, Some(damage));
                }
            }
            start += reader.offset;
        }
        let is_too_long = start < payload.len() && self != Self::PackedKit;
        let damage = is_too_long
            .then(|| describe(caves.len() + 1, "is more than such a set can hold", start));
        (caves, damage)
    }
}

fn describe(cave: usize, cause: &str, offset_in_payload: usize) -> String {
    format!("cave {cave} {cause}, at offset {}", HEADER_BYTES + offset_in_payload)
}

/// Names the caves that have no name: by numbers, or by letters with a count of their own for intermissions.
fn name_the_rest(caves: &mut [CaveText], has_numbers: bool) {
    let (mut letters, mut numbers) = ('A'..='Z', 1..);
    for cave in caves.iter_mut().filter(|cave| cave.name.is_empty()) {
        let kind = if cave.is_intermission { "Intermission" } else { "Cave" };
        cave.name = match (has_numbers, cave.is_intermission) {
            (true, _) => format!("{kind} {:02}", numbers.next().unwrap_or(0)),
            (false, true) => format!("{kind} {}", numbers.next().unwrap_or(0)),
            (false, false) => format!("{kind} {}", letters.next().unwrap_or('Z')),
        };
    }
}

/// A file that is not as long as it says is refused. One with a bad record gives the caves before that.
pub(super) fn import(name: &str, bytes: &[u8]) -> Result<ImportedFile, InputError> {
    require(bytes.len() <= MAX_BYTES, "a .gds file holds at most 2 MB")?;
    let cut_header =
        || InputError::new(format!("it is cut short before cave 1, at offset {}", bytes.len()));
    let (header, payload) = bytes.split_first_chunk::<HEADER_BYTES>().ok_or_else(cut_header)?;
    let &[.., a, b, c, d] = header;
    let (letters, length) = (&header[MAGIC.len()..8], u32::from_le_bytes([a, b, c, d]) as usize);
    let variant = Variant::named(letters).ok_or_else(|| {
        let letters = quoted(&String::from_utf8_lossy(letters));
        InputError::new(format!(
            "{letters}, at offset {}, is no kind of .gds file that GDash has",
            MAGIC.len()
        ))
    })?;
    let set = KnownSet::of(letters, payload);
    let (mut caves, damage) = variant.read_all(&payload[..length.min(payload.len())], set);
    if length != payload.len() {
        let (place, cause) = match length > payload.len() {
            true => (payload.len(), "is missing"),
            false => (length, "lies past the end that the header gives"),
        };
        let damage = damage.unwrap_or_else(|| describe(caves.len() + 1, cause, place));
        return Err(InputError::new(format!(
            "{damage}: the file should have {} bytes",
            HEADER_BYTES as u64 + length as u64
        )));
    } else if caves.is_empty() {
        return Err(InputError::new(damage.unwrap_or_else(|| describe(1, "is missing", 0))));
    }
    match variant {
        Variant::Kit(Machine::C64) => kit::select_as_the_original_does(&mut caves, payload),
        Variant::First(_) | Variant::Second(_) => original::put_in_playing_order(&mut caves),
        _ => {}
    }
    caves.iter_mut().for_each(|cave| cave.name = cave.name.trim().to_owned());
    let has_numbers =
        matches!(variant, Variant::Kit(Machine::C64) | Variant::CrazyLight) || caves.len() > 26;
    name_the_rest(&mut caves, has_numbers);
    if let Some(set) = set {
        (1..).zip(&mut caves).for_each(|(number, cave)| set.change(cave, number));
    }
    let warning =
        damage.map(|damage| format!("{damage}, so only the {} before it are read", caves.len()));
    Ok(ImportedFile { text: writer::write(name, variant.defaults(), &caves), warning })
}

#[cfg(test)]
mod tests;
