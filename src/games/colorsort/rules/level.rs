//! Reads a level as people write it, and answers in their names for the colours.

use super::puzzle::{USUAL_LETTERS, write_board};
use super::splitting::{Names, is_hidden, is_room, split};
use super::{Board, Bottle, HEIGHTS, HIDDEN, MAX_BOTTLES, MAX_COLORS, Puzzle, USUAL_HEIGHT};
use crate::console::{InputError, quoted, require};

/// No level comes near this, however it is spaced.
const MAX_BYTES: usize = 8192;
/// People also write these for empty room. They are read so only if the level has no other room.
const FILLERS: [&str; 6] = ["x", "⬜", "⚪", "⬛", "⚫", "□"];
/// Each colour of the vivid palette goes by these names, so that a copy looks like its original.
const KNOWN_NAMES: [&[&str]; MAX_COLORS] = [
    &["red", "🟥", "🔴"],
    &["blue", "🟦", "🔵"],
    &["yellow", "🟨", "🟡"],
    &["green", "🟩", "🟢"],
    &["orange", "🟧", "🟠"],
    &["purple", "🟪", "🟣"],
    &["cyan", "light blue"],
    &["pink"],
    &["white", "⬜", "⚪"],
    &["brown", "🟫", "🟤"],
    &["lime", "light green"],
    &["navy", "dark blue"],
    &["grey", "gray", "⬛", "⚫"],
    &["maroon"],
    &["teal", "dark green"],
    &["olive"],
    &["peach"],
    &["lilac", "violet"],
];

#[derive(Debug)]
pub(crate) struct Level {
    pub(crate) puzzle: Puzzle,
    /// Each colour has the name that it was given, or none if the level lacks it.
    names: [Option<String>; MAX_COLORS],
}

/// One way of taking the names in a text.
#[derive(Clone, Copy)]
struct Reading<'a> {
    bottles: &'a Names,
    /// `r` and `R` are two colours.
    minds_case: bool,
    /// This name stands for empty room, and not for a colour.
    filler: Option<&'static str>,
}

impl Level {
    /// Without a `height`, that is four if the level allows it, and else that of the fullest bottle.
    pub(crate) fn read(text: &str, height: Option<u32>) -> Result<Self, InputError> {
        require(text.len() <= MAX_BYTES, &format!("a level has at most {MAX_BYTES} bytes"))?;
        let splits = split(text)?;
        let readings = splits.iter().flat_map(Reading::all);
        let (mut found, mut refusal) = (Vec::new(), None);
        for reading in readings {
            match reading.level(height) {
                Ok(level) => found.push((reading, level)),
                Err(error) => refusal = refusal.or(Some(error)),
            }
        }
        if !found.iter().any(|(_, level)| level.has_room()) {
            let filled = FILLERS.map(|it| Reading {
                bottles: &splits[0],
                minds_case: false,
                filler: Some(it),
            });
            let levels = filled.into_iter().filter_map(|it| Some((it, it.level(height).ok()?)));
            found.extend(levels.filter(|(_, level)| level.has_room()).take(1));
        }
        // Nobody means a level in which nothing can be poured, if the text has another meaning.
        if found.iter().any(|(_, level)| level.has_room()) {
            found.retain(|(_, level)| level.has_room());
        }
        let mut found = found.into_iter();
        let Some((reading, level)) = found.next() else {
            return Err(refusal.unwrap_or(InputError::new("there is no colour in it")));
        };
        match found.find(|(_, other)| other.pattern() != level.pattern()) {
            Some((other, _)) => Err(InputError::new(reading.difference_from(other))),
            None => Ok(level),
        }
    }

    /// Writes a position of this level in its own names.
    pub(crate) fn text(&self, board: &Board) -> String {
        let names = || self.names.iter().flatten();
        let gap = match names().all(|name| name.chars().count() == 1) {
            true => "",
            false if names().any(|name| name.contains(' ')) => ", ",
            false => " ",
        };
        write_board(board, gap, |place| self.names[place].clone().unwrap_or_default())
    }

    pub(crate) fn has_room(&self) -> bool {
        let board = &self.puzzle.board;
        board.bottles().iter().any(|bottle| bottle.level() < board.height())
    }

    /// Returns what two readings share if they differ only in their names.
    fn pattern(&self) -> (u32, Vec<Vec<Option<usize>>>) {
        let bottles = self.puzzle.board.bottles();
        let first_place =
            |color| bottles.iter().flat_map(|it| it.colors()).position(|own| own == color);
        let pattern = bottles.iter().map(|bottle| bottle.colors().map(first_place).collect());
        (self.puzzle.board.height(), pattern.collect())
    }
}

impl<'a> Reading<'a> {
    /// Yields the readings that the names leave open, the most likely first.
    fn all(bottles: &'a Names) -> impl Iterator<Item = Self> {
        let plain = Self { bottles, minds_case: false, filler: None };
        let has_zero = plain.layers().any(|(_, name)| name == "0");
        let others = [
            has_zero.then_some(Self { filler: Some("0"), ..plain }),
            plain.other_spelling().map(|_| Self { minds_case: true, ..plain }),
        ];
        [plain].into_iter().chain(others.into_iter().flatten())
    }

    /// Yields every name with the number of its bottle.
    fn layers(self) -> impl Iterator<Item = (usize, &'a str)> {
        let bottles = (1..).zip(self.bottles);
        bottles.flat_map(|(number, names)| names.iter().map(move |name| (number, name.as_str())))
    }

    /// Returns the first name that differs from an earlier one only in its capitals.
    fn other_spelling(self) -> Option<(usize, &'a str, &'a str)> {
        self.layers().find_map(|(number, name)| {
            let (_, first) = self.layers().find(|(_, own)| own.eq_ignore_ascii_case(name))?;
            (first != name).then_some((number, name, first))
        })
    }

    fn is_room(self, name: &str) -> bool {
        is_room(name) || self.filler.is_some_and(|it| it.eq_ignore_ascii_case(name))
    }

    fn is_same(self, name: &str, other: &str) -> bool {
        if self.minds_case { name == other } else { name.to_lowercase() == other.to_lowercase() }
    }

    /// Returns each bottle's layers, without the room above them.
    fn liquids(self) -> Result<Vec<&'a [String]>, InputError> {
        let count = self.bottles.len();
        require(
            count <= MAX_BOTTLES,
            &format!("there are {count} bottles; the most is {MAX_BOTTLES}"),
        )?;
        let liquid = |(number, names): (usize, &'a Vec<String>)| {
            let top = names.iter().rposition(|name| !self.is_room(name));
            let layers = &names[..top.map_or(0, |top| top + 1)];
            let is_odd = |sign: char| {
                sign.is_control() || (sign.is_ascii_punctuation() && !"#-_".contains(sign))
            };
            let odd = layers.iter().find(|name| !is_hidden(name) && name.contains(is_odd));
            let cause = match odd {
                _ if names.is_empty() => "is missing; write - for an empty one".to_owned(),
                _ if layers.iter().any(|name| self.is_room(name)) => {
                    "has a gap under a colour; write each from the bottom up".to_owned()
                }
                Some(odd) => format!("has {}, which is no colour", quoted(odd)),
                None if layers.len() as u32 > *HEIGHTS.end() => {
                    format!("has {} layers; the most is {}", layers.len(), HEIGHTS.end())
                }
                None => return Ok(layers),
            };
            Err(InputError::new(format!("bottle {number} {cause}")))
        };
        (1..).zip(self.bottles).map(liquid).collect()
    }

    /// Gives each name a colour. A usual letter or a known name keeps its own, and the rest take what is left.
    fn colors(self, liquids: &[&[String]]) -> Result<[Option<String>; MAX_COLORS], InputError> {
        let mut used: Vec<String> = Vec::new();
        for name in liquids.iter().copied().flatten().filter(|name| !is_hidden(name)) {
            if used.iter().all(|own| !self.is_same(own, name)) {
                let is_a_letter = name.len() == 1 && !self.minds_case;
                used.push(if is_a_letter { name.to_ascii_uppercase() } else { name.clone() });
            }
        }
        let count = used.len();
        require(count > 0, "there is no colour in it")?;
        require(
            count <= MAX_COLORS,
            &format!("there are {count} colours; the most is {MAX_COLORS}"),
        )?;
        used.sort();
        let mut names: [_; MAX_COLORS] = std::array::from_fn(|place| {
            let is_its = |name: &String| {
                name.as_bytes() == [USUAL_LETTERS[place]]
                    || KNOWN_NAMES[place].contains(&&*name.to_lowercase())
            };
            used.iter().position(is_its).map(|found| used.remove(found))
        });
        let free = names.iter_mut().filter(|name| name.is_none());
        free.zip(used).for_each(|(free, name)| *free = Some(name));
        Ok(names)
    }

    fn level(self, height: Option<u32>) -> Result<Level, InputError> {
        let liquids = self.liquids()?;
        let names = self.colors(&liquids)?;
        let color = |name: &String| {
            let is_it =
                |own: &Option<String>| own.as_ref().is_some_and(|own| self.is_same(own, name));
            names.iter().position(is_it).map_or(HIDDEN, |place| place as u8 + 1)
        };
        let bottles: Vec<_> = liquids.iter().map(|it| Bottle::of(it.iter().map(color))).collect();
        let board = Board::new(height.unwrap_or_else(|| likely_height(&bottles)), bottles);
        let capital = |name: &Option<String>| match name.as_deref()?.as_bytes() {
            &[letter] if letter.is_ascii_uppercase() => Some(letter),
            _ => None,
        };
        let has_letters = names.iter().all(|name| name.is_none() || capital(name).is_some());
        let letters = std::array::from_fn(|place| {
            capital(&names[place]).filter(|_| has_letters).unwrap_or(USUAL_LETTERS[place])
        });
        let level = Level { puzzle: Puzzle { board, letters }, names };
        level.check_counts().map(|()| level)
    }

    fn difference_from(self, other: Self) -> String {
        let mut pairs = (1..).zip(self.bottles.iter().zip(other.bottles));
        let zero = self.layers().find(|&(_, name)| name == "0");
        let doubt = match (pairs.find(|(_, (own, theirs))| own != theirs), self.other_spelling()) {
            (Some((number, (own, theirs))), _) => {
                let [own, theirs] = [own, theirs].map(|names| quoted(&names[0]));
                format!("bottle {number} may begin with the colour {own} or {theirs}")
            }
            (None, Some((number, name, first))) if self.minds_case != other.minds_case => {
                format!("{} in bottle {number} may or may not be {}", quoted(name), quoted(first))
            }
            (None, _) => {
                let number = zero.map_or(1, |(number, _)| number);
                format!("\"0\" in bottle {number} may be a colour or empty room")
            }
        };
        format!(
            "this can be read in two ways: {doubt}; write one capital for each colour, and - for room"
        )
    }
}

/// If no height adds up, this returns the one with which the least is missing, for the message.
fn likely_height(bottles: &[Bottle]) -> u32 {
    let fullest = bottles.iter().map(|bottle| bottle.level()).fold(*HEIGHTS.start(), u32::max);
    let misfit = |&height: &u32| {
        let board = Board::new(height, bottles.iter().copied());
        let colors = (1..=MAX_COLORS as u8).filter(|&color| board.missing_of(color) > 0);
        if board.adds_up() { 0 } else { 1 + colors.count() }
    };
    [fullest.max(USUAL_HEIGHT), fullest].into_iter().min_by_key(misfit).unwrap_or(fullest)
}

impl Level {
    fn check_counts(&self) -> Result<(), InputError> {
        let (board, height) = (&self.puzzle.board, self.puzzle.board.height());
        if let Some((number, bottle)) =
            (1..).zip(board.bottles()).find(|(_, it)| it.level() > height)
        {
            let cause = format!("bottle {number} has {} layers; it holds {height}", bottle.level());
            return Err(InputError::new(cause));
        } else if board.adds_up() {
            return Ok(());
        }
        let describe = |color: u8, name: &str| {
            let holders =
                (1..).zip(board.bottles()).filter(|(_, it)| it.colors().any(|own| own == color));
            let holders: Vec<_> = holders.map(|(number, _): (u32, _)| number.to_string()).collect();
            let plural = |count: usize| if count == 1 { "" } else { "s" };
            let layers = board.layers_of(color) as usize;
            let (s, bottles, list) = (plural(layers), plural(holders.len()), holders.join(", "));
            format!("{name} has {layers} layer{s}, in bottle{bottles} {list}")
        };
        let colors = (1..).zip(&self.names).filter(|&(color, _)| board.missing_of(color) > 0);
        let mut wrong: Vec<_> = colors
            .map(|(color, name)| {
                describe(color, &format!("colour {}", name.as_deref().unwrap_or("")))
            })
            .collect();
        wrong.extend((board.layers_of(HIDDEN) > 0).then(|| describe(HIDDEN, "?")));
        let fullest = board.bottles().iter().position(|bottle| bottle.level() == height);
        let reason = fullest
            .filter(|_| height != USUAL_HEIGHT)
            .map(|it| format!(", as bottle {} has {height}", it + 1));
        let (wrong, reason) = (wrong.join("; "), reason.unwrap_or_default());
        Err(InputError::new(format!("{wrong}; each colour needs {height} or a multiple{reason}")))
    }
}
