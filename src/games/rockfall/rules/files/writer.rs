//! Writes caves as BDCFF 0.5: plain keys, and only those that differ from the defaults.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Write};

use super::commands::MAZES;
use super::properties::{KeyForm, PROPERTIES, Quirk};
use super::value_ref::ValueRef;
use super::{CaveDef, CaveReplay, ENTRY_EFFORT, Lives, TimeToBeat};
use crate::console::{Point, Rect, spend};
use crate::games::rockfall::rules::cave::{Element, LEVELS, Maze, Object, PerLevel};

/// These characters are free for map codes, as they mean nothing else anywhere in a line.
const SPARE_CODES: &str = "0123456789AIJKLNSTUVYZfhijklmnptuyz!#$%&()*+,-:<>?@^_{|}~";

const ALL_LEVELS: PerLevel<bool> = [true; LEVELS];

/// Comparing the properties of a cave with the usual ones takes so much effort.
const PROPERTIES_EFFORT: usize = 12_000;

/// A file of caves that is to be written.
pub(crate) struct Bdcff<'a> {
    pub(crate) name: &'a str,
    pub(crate) notes: &'a [String],
    pub(crate) lives: Lives,
    pub(crate) caves: Vec<&'a CaveDef>,
    pub(crate) reader: Reader,
}

/// Says who is to read a text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reader {
    /// Records and stars depend on this text, so it must not change for a cave that could always be written.
    Quarterbox,
    /// GDash shows only 40x22 cells of a cave that does not say what is visible.
    Anyone,
}

/// Map codes for the elements that have none of their own, as far as there are spare ones.
type SpareCodes = BTreeMap<Element, char>;

impl Bdcff<'_> {
    pub(crate) async fn append_to(&self, text: &mut String) {
        self.write(text).await.expect("a string takes any text");
    }

    async fn write(&self, f: &mut impl Write) -> fmt::Result {
        let mut uncoded = BTreeSet::new();
        for row in self.caves.iter().flat_map(|cave| cave.blueprint.map.iter().flatten()) {
            uncoded.extend(row.iter().copied().filter(|cell| cell.code() == 0));
            spend(row.len() / 2).await;
        }
        let codes: SpareCodes = uncoded.into_iter().zip(SPARE_CODES.chars()).collect();
        writeln!(f, "[BDCFF]\nVersion=0.5")?;
        if !codes.is_empty() {
            writeln!(f, "[mapcodes]\nLength=1")?;
            codes
                .iter()
                .try_for_each(|(element, code)| writeln!(f, "{code}={}", element.name()))?;
            writeln!(f, "[/mapcodes]")?;
        }
        let Lives { start, most, bonus_every } = self.lives;
        writeln!(f, "[game]")?;
        prose(f, "Name", self.name)?;
        note_lines(f, self.notes)?;
        writeln!(f, "Levels={LEVELS}\nLives={start} {most}\nBonusLife={bonus_every}")?;
        note_sections(f, self.notes)?;
        for def in &self.caves {
            cave(f, def, &codes, self.reader).await?;
            spend(PROPERTIES_EFFORT).await;
        }
        writeln!(f, "[/game]\n[/BDCFF]")
    }
}

fn prose(f: &mut impl Write, key: &str, text: &str) -> fmt::Result {
    if text.is_empty() { Ok(()) } else { writeln!(f, "{key}={}", text.replace(['\n', '\r'], " ")) }
}

/// A note that is a whole section has several lines.
fn note_lines(f: &mut impl Write, notes: &[String]) -> fmt::Result {
    notes.iter().filter(|note| !note.contains('\n')).try_for_each(|note| writeln!(f, "{note}"))
}

fn note_sections(f: &mut impl Write, notes: &[String]) -> fmt::Result {
    notes.iter().filter(|note| note.contains('\n')).try_for_each(|note| writeln!(f, "{note}"))
}

async fn cave(
    f: &mut impl Write,
    def: &CaveDef,
    codes: &SpareCodes,
    reader: Reader,
) -> fmt::Result {
    let blueprint = &def.blueprint;
    writeln!(f, "\n[cave]")?;
    prose(f, "Name", def.name.whole())?;
    prose(f, "Description", def.remark.whole())?;
    note_lines(f, &def.notes)?;
    if let Some(TimeToBeat { level, millis }) = def.time_to_beat {
        writeln!(f, "TimeToBeat={level} {millis}")?;
    }
    let visible = blueprint.visible.or((reader == Reader::Anyone).then(|| blueprint.shown()));
    let visible = visible.map_or(String::new(), |area| format!(" {}", corners(area)));
    writeln!(f, "Size={}{visible}", pair(blueprint.size))?;
    prose(f, "Colors", def.palette.whole())?;
    properties(f, def)?;
    let mut objects = Vec::new();
    if let Some(rows) = &blueprint.map {
        writeln!(f, "[map]")?;
        for (y, row) in (0..).zip(rows) {
            for (x, &element) in (0..).zip(row) {
                let code = match element.code() {
                    0 => codes.get(&element).copied(),
                    own => Some(char::from(own)),
                };
                if code.is_none() {
                    let at = Point::new(x, y);
                    objects.push((Object::Line { from: at, to: at, element }, ALL_LEVELS));
                }
                f.write_char(code.unwrap_or('.'))?;
            }
            writeln!(f)?;
            spend(row.len()).await;
        }
        writeln!(f, "[/map]")?;
    }
    let mut drawing = Drawing { f, levels: None };
    for (object, levels) in &objects {
        drawing.line(&command(object), *levels).await?;
    }
    let mut notes = def.drawing_notes.iter().peekable();
    for (place, (object, levels)) in blueprint.objects.iter().enumerate() {
        while let Some((_, note)) = notes.next_if(|(before, _)| *before <= place) {
            drawing.line(note, *levels).await?;
        }
        drawing.line(&command(object), *levels).await?;
    }
    for (_, note) in notes {
        drawing.line(note, ALL_LEVELS).await?;
    }
    drawing.finish()?;
    note_sections(f, &def.notes)?;
    for own in &def.replays {
        replay(f, own, def).await?;
    }
    writeln!(f, "[/cave]")
}

fn properties(f: &mut impl Write, def: &CaveDef) -> fmt::Result {
    let (mut own, mut usual) = (def.without_drawing(), CaveDef::default());
    let text = |fields: Vec<ValueRef>| {
        fields.iter().map(ValueRef::to_string).collect::<Vec<_>>().join(" ")
    };
    for property in PROPERTIES {
        let values = text((property.fields)(&mut own));
        let is_written = match property.quirk {
            Some(Quirk::WrittenIf(holds)) => holds(&def.blueprint.physics),
            Some(Quirk::LackedIf(_) | Quirk::OtherDialect) | None => {
                values != text((property.fields)(&mut usual))
            }
        };
        match property.form {
            _ if !is_written => {}
            KeyForm::Key => writeln!(f, "{}={values}", property.name)?,
            KeyForm::Effect => writeln!(f, "Effect={} {values}", property.name)?,
        }
    }
    Ok(())
}

fn pair(point: Point) -> String {
    format!("{} {}", point.x, point.y)
}

fn corners(area: Rect) -> String {
    format!("{} {} {}", pair(area.corner()), area.right() - 1, area.bottom() - 1)
}

fn seeds(seeds: PerLevel) -> String {
    seeds.map(|seed| seed.to_string()).join(" ")
}

/// Writes an `[objects]` section, if it gets any line.
struct Drawing<'a, W> {
    f: &'a mut W,
    /// The last line was for these levels.
    levels: Option<PerLevel<bool>>,
}

impl<W: Write> Drawing<'_, W> {
    async fn line(&mut self, line: &str, levels: PerLevel<bool>) -> fmt::Result {
        if self.levels != Some(levels) {
            match self.levels.replace(levels) {
                None => writeln!(self.f, "[objects]")?,
                Some(ALL_LEVELS) => {}
                Some(_) => writeln!(self.f, "[/Level]")?,
            }
            if levels != ALL_LEVELS {
                let numbers = (1..=LEVELS).filter(|level| levels[level - 1]);
                let numbers: Vec<_> = numbers.map(|level| level.to_string()).collect();
                writeln!(self.f, "[Level={}]", numbers.join(","))?;
            }
        }
        spend(ENTRY_EFFORT).await;
        writeln!(self.f, "{line}")
    }

    fn finish(self) -> fmt::Result {
        match self.levels {
            None => Ok(()),
            Some(ALL_LEVELS) => writeln!(self.f, "[/objects]"),
            Some(_) => writeln!(self.f, "[/Level]\n[/objects]"),
        }
    }
}

fn command(object: &Object) -> String {
    match *object {
        Object::Fresh(ref object, ref elements) => {
            let mark = |word: &str| match elements.iter().any(|it| it.name() == word) {
                true => format!("SCANN_{word}"),
                false => word.to_owned(),
            };
            command(object).split(' ').map(mark).collect::<Vec<_>>().join(" ")
        }
        Object::Line { from, to, element } if from == to => {
            format!("Point={} {}", pair(from), element.name())
        }
        Object::Line { from, to, element } => {
            format!("Line={} {} {}", pair(from), pair(to), element.name())
        }
        Object::Box { area, edge, inside: Element::Nothing } => {
            format!("Rectangle={} {}", corners(area), edge.name())
        }
        Object::Box { area, edge, inside } => {
            format!("FillRect={} {} {}", corners(area), edge.name(), inside.name())
        }
        Object::Raster { from, count, gap, element } => {
            format!("Raster={} {} {} {}", pair(from), pair(count), pair(gap), element.name())
        }
        Object::Add { offset, search, element, backward } => {
            let name = if backward { "AddBackward" } else { "Add" };
            format!("{name}={} {} {}", pair(offset), search.name(), element.name())
        }
        Object::Scatter { area, seeds: own, mix, only, c64 } => {
            let name = if c64 { "RandomFillC64" } else { "RandomFill" };
            let used = mix.layers.iter().filter(|&&(_, threshold)| threshold > 0);
            let layers: String = used
                .map(|(element, threshold)| format!(" {} {threshold}", element.name()))
                .collect();
            let only =
                if only == Element::Nothing { String::new() } else { format!(" {}", only.name()) };
            format!("{name}={} {} {}{layers}{only}", corners(area), seeds(own), mix.base.name())
        }
        Object::Flood { from, element, limit, boundary } => {
            let name = if boundary { "BoundaryFill" } else { "FloodFill" };
            format!("{name}={} {} {}", pair(from), element.name(), limit.name())
        }
        Object::Copy { area, to, mirror, flip } => {
            let [mirror, flip] = [mirror, flip].map(|is_so| if is_so { "" } else { "no" });
            format!("CopyPaste={} {} {mirror}mirror {flip}flip", corners(area), pair(to))
        }
        Object::Maze(Maze { area, wall_width, path_width, bias, seeds: own, wall, path, kind }) => {
            let kind = MAZES.iter().find(|it| it.1 == kind).map_or("", |it| it.0);
            let shape = format!("{} {wall_width} {path_width} {bias}", corners(area));
            format!("Maze={shape} {} {} {} {kind}", seeds(own), wall.name(), path.name())
        }
    }
}

async fn replay(f: &mut impl Write, replay: &CaveReplay, def: &CaveDef) -> fmt::Result {
    let CaveReplay { level, seed, success, checksum, route, .. } = replay;
    // A bare demo claims no score, but a replay must.
    let score = match replay.score {
        Some(score) => score,
        None => replay.check_in_slices(&def.blueprint).await.0.score,
    };
    writeln!(f, "[replay]\nLevel={level}\nRandomSeed={}", *seed as i32)?;
    replay.notes.iter().try_for_each(|note| writeln!(f, "{note}"))?;
    writeln!(f, "Score={score}\nSuccess={success}\nCheckSum={}", *checksum as i32)?;
    let movements = route.to_string();
    spend(6 * ENTRY_EFFORT + 4 * movements.len()).await;
    writeln!(f, "Movements={movements}\n[/replay]")
}
