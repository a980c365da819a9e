//! Plain text maps, read as people paste them from forums.

use std::iter::Peekable;

use super::{
    CaveDef, CaveFile, CaveReplay, LINE_EFFORT, Lives, MAX_CAVES, MAX_SIDE, TextSize, TimeToBeat,
    too_many_caves, warnings,
};
use crate::console::{InputError, Point, quoted, spend};
use crate::games::rockfall::rules::cave::{Blueprint, CaveRoute, Element, Grid, Physics};

/// The lines above a map.
#[derive(Default)]
struct MapHeader {
    name: Option<String>,
    hint: String,
    diamonds: Option<i32>,
    time: Option<i32>,
    route: Option<CaveRoute>,
    millis_to_beat: Option<u64>,
}

pub(super) async fn read(text: &str) -> Result<CaveFile, InputError> {
    let mut lines = (1..).zip(text.lines().map(str::trim)).peekable();
    let (mut caves, mut header) = (Vec::new(), MapHeader::default());
    while let Some((number, line)) = lines.next() {
        spend(LINE_EFFORT + line.len()).await;
        if !looks_like_map(line) {
            header.note(line).map_err(|cause| InputError::at(number, cause))?;
        } else if caves.len() == MAX_CAVES {
            return Err(too_many_caves(number));
        } else if !is_ruler(line, lines.peek().map(|&(_, next)| next)) {
            let rows = read_map((number, line), &mut lines)?;
            spend(8 * line.len() * rows.len()).await;
            caves.push(std::mem::take(&mut header).def(rows, caves.len() + 1));
        }
    }
    if caves.is_empty() {
        return Err(InputError::at(1, "no cave found; a map starts with a row of walls (#)"));
    }
    let lives = Lives { start: 1, most: Lives::LIMIT, bonus_every: 0 };
    let (name, notes, preamble) = Default::default();
    Ok(CaveFile { is_bdcff: false, name, notes, lives, caves, preamble, text_bytes: text.len() })
}

impl MapHeader {
    /// Takes in a `key: value` line. Any other line is a title or a legend.
    fn note(&mut self, line: &str) -> Result<(), String> {
        let Some((key, value)) = line.split_once(':') else { return Ok(()) };
        let (key, value) = (key.trim().to_ascii_lowercase(), value.trim());
        let number = |least: i32, most: i32| {
            let number = value.parse().ok().filter(|number| (least..=most).contains(number));
            number.ok_or_else(|| {
                format!("{key} is {}; it takes a number from {least} to {most}", quoted(value))
            })
        };
        match key.as_str() {
            "name" => {
                self.name = Some(value.replace('\u{a0}', " ")).filter(|name| !name.is_empty())
            }
            "hint" => self.hint = value.to_owned(),
            // A legend may say `diamonds: @`.
            "diamonds" if value == "@" => {}
            "diamonds" => self.diamonds = Some(number(0, MAX_SIDE * MAX_SIDE)?),
            "time" => self.time = Some(number(0, 9999)?).filter(|&seconds| seconds > 0),
            "time to beat" => self.millis_to_beat = value.parse().ok(),
            "route" => self.route = value.parse().ok(),
            _ => {}
        }
        Ok(())
    }

    fn def(self, rows: Vec<Vec<Element>>, number: usize) -> CaveDef {
        let drawn = rows.iter().flatten().filter(|cell| cell.is_diamond()).count();
        let quota = self.diamonds.unwrap_or(drawn as i32);
        let name = self.name.unwrap_or_else(|| format!("Cave {number}"));
        let (hint, time) = (&self.hint, self.time.unwrap_or(0));
        let mut source = format!("name: {name}\nhint: {hint}\ndiamonds: {quota}\ntime: {time}\n");
        source.extend(self.millis_to_beat.map(|millis| format!("time to beat: {millis}\n")));
        source.extend(rows.iter().flat_map(|row| row.iter().copied().map(symbol).chain(['\n'])));
        let time_to_beat = self.millis_to_beat.map(|millis| TimeToBeat { level: 1, millis });
        let physics = Physics::basic(quota, self.time);
        let warnings = warnings::of(&physics, &rows.iter().flatten().copied().collect());
        let size = Point::new(rows[0].len() as i32, rows.len() as i32);
        let blueprint = Blueprint { physics, size, map: Some(rows), ..Blueprint::default() };
        let replays = self.route.into_iter().map(CaveReplay::new).collect();
        CaveDef {
            name: name.into(),
            remark: self.hint.into(),
            blueprint,
            warnings,
            replays,
            time_to_beat,
            text_size: TextSize { bytes: source.len(), lines: source.lines().count() },
            source: source.into(),
            ..CaveDef::default()
        }
    }
}

fn element(symbol: char) -> Option<Element> {
    Some(match symbol {
        '#' => Element::Steel,
        '*' => Element::Dirt,
        ' ' | '\u{a0}' => Element::Space,
        'o' | 'O' => Element::Rock,
        '@' => Element::Diamond,
        'P' | 'p' => Element::Player,
        'X' | 'x' => Element::Exit,
        _ => return None,
    })
}

fn symbol(element: Element) -> char {
    match element {
        Element::Steel => '#',
        Element::Dirt => '*',
        Element::Rock | Element::FallingRock => 'o',
        Element::Diamond | Element::FallingDiamond => '@',
        Element::Player => 'P',
        Element::Exit | Element::OpenExit => 'X',
        _ => ' ',
    }
}

/// Returns the rows of a basic cave as they would be typed.
pub(crate) fn map_rows(grid: &Grid) -> Vec<String> {
    let rows = grid.cells().chunks(grid.width as usize);
    rows.map(|row| row.iter().copied().map(symbol).collect()).collect()
}

fn is_wall(line: &str) -> bool {
    line.bytes().all(|byte| byte == b'#')
}

/// A row with one typo still counts, so that it is reported and not passed over as a title.
fn looks_like_map(line: &str) -> bool {
    let walls = line.bytes().filter(|&byte| byte == b'#').count();
    let mut strangers = line.chars().filter(|&symbol| element(symbol).is_none());
    match (strangers.next(), strangers.next()) {
        (None, _) => walls > 0 && line.len() >= 3,
        (Some(_), None) => walls >= 3 && !line.contains(char::is_whitespace),
        _ => false,
    }
}

fn continues_map(line: &str, width: usize) -> bool {
    let framed = line.starts_with('#') && line.ends_with('#');
    looks_like_map(line) || (framed && line.chars().count() == width)
}

/// Returns true for a lone row of `#`, as under a title.
fn is_ruler(line: &str, next: Option<&str>) -> bool {
    let is_row = |next: &str| continues_map(next, line.len());
    is_wall(line) && next.is_some_and(|next| !is_row(next))
}

fn read_map<'a>(
    (top, first): (usize, &'a str),
    lines: &mut Peekable<impl Iterator<Item = (usize, &'a str)>>,
) -> Result<Vec<Vec<Element>>, InputError> {
    let width = first.chars().count();
    let (mut rows, mut player) = (Vec::new(), None);
    let (mut number, mut line) = (top, first);
    loop {
        let error = |cause: String| InputError::at(number, cause);
        if width > MAX_SIDE as usize || rows.len() == MAX_SIDE as usize {
            return Err(error(format!("a cave has at most {MAX_SIDE}x{MAX_SIDE} cells")));
        }
        let row = read_row(line, width).map_err(error)?;
        for _ in row.iter().filter(|&&cell| cell == Element::Player) {
            if let Some(earlier) = player.replace(number) {
                return Err(error(format!("a second player (P); the first is on line {earlier}")));
            }
        }
        rows.push(row);
        let closed = is_wall(line);
        let next = lines.next_if(|&(_, next)| match closed && rows.len() > 1 {
            true => continues_map(next, width),
            false => next.contains('#'),
        });
        match next {
            _ if rows.len() == 1 && !closed => return Err(error(gap("top"))),
            Some(next) => (number, line) = next,
            None if closed => break,
            None => return Err(error(gap("bottom"))),
        }
    }
    player.map(|_| rows).ok_or_else(|| InputError::at(top, "this map has no player (P)"))
}

fn read_row(line: &str, width: usize) -> Result<Vec<Element>, String> {
    let cells = line.chars().zip(1..).map(|(symbol, column)| {
        element(symbol).ok_or_else(|| {
            let symbol = quoted(&symbol.to_string());
            format!("unknown character {symbol} in column {column}; use # * o @ P X or a space")
        })
    });
    let row: Vec<_> = cells.collect::<Result<_, _>>()?;
    match row.len() {
        _ if !line.starts_with('#') => Err(gap("left")),
        _ if !line.ends_with('#') => Err(gap("right")),
        length if length != width => {
            Err(format!("this row is {length} cells wide, but the top row is {width}"))
        }
        _ => Ok(row),
    }
}

fn gap(side: &str) -> String {
    format!("there is a gap in the outer wall, at the {side}")
}
