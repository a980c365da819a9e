//! One person in the household: what a profile is called, how it looks and what it may do.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Access, Entry, Setting};
use crate::console::{BySeat, Font, GameInfo, InputError, Mode, Options, Seat, require};
use crate::games::GAMES;

pub(crate) const LONGEST_NAME: usize = 16;
pub(crate) const INITIALS_LENGTH: usize = 3;
/// The first profile goes by this until it is given a name.
pub(super) const UNNAMED: &str = "Player";

/// An id names a profile's folder, and is written as 16 hex digits.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct ProfileId(pub(crate) u64);

impl ProfileId {
    /// This profile's files lie right in the data folder, where those of a single player always have.
    pub(crate) const FIRST: Self = Self(0);
    /// The other profiles have their folders in this one.
    pub(crate) const FOLDER: &str = "profiles";

    /// Returns the path of one of this profile's files or folders.
    pub(crate) fn path(self, name: &str) -> String {
        match self {
            Self::FIRST => name.to_owned(),
            _ => format!("{}/{self}/{name}", Self::FOLDER),
        }
    }
}

impl fmt::Display for ProfileId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl From<ProfileId> for String {
    fn from(id: ProfileId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for ProfileId {
    type Error = InputError;

    fn try_from(text: String) -> Result<Self, InputError> {
        let number = u64::from_str_radix(&text, 16).ok().filter(|_| Entry::is_id(&text));
        number.map(Self).ok_or_else(|| InputError::new("an id is not 16 hex digits"))
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Member {
    pub(crate) id: ProfileId,
    pub(super) name: Option<String>,
    /// The face is a place in the sheet of faces.
    pub(crate) face: usize,
    /// Without these, the name gives the initials.
    initials: Option<String>,
    #[serde(rename = "child")]
    pub(crate) is_child: bool,
    /// A child's launcher has these modes, by game.
    games: BTreeMap<String, BTreeSet<String>>,
    /// The first profile has its settings for access in the settings file instead.
    pub(crate) access: Access,
    /// A deleted profile keeps its files, so that it can be brought back.
    #[serde(rename = "deleted")]
    pub(crate) is_deleted: bool,
}

#[derive(Clone)]
pub(crate) enum MemberChange {
    Name(String),
    Face(usize),
    Initials(String),
    Child(bool),
    /// Puts a mode into a child's launcher, or takes it out.
    Offer(&'static GameInfo, &'static Mode, bool),
    Access(Setting, String),
    Deleted(bool),
}

/// Names that differ only in capitals or accents have the same key.
pub(super) fn name_key(name: &str) -> String {
    // Other scripts have many names with one Latin spelling.
    let fold = |letter: char| match letter {
        'À'..='ɏ' | '\u{300}'..='\u{36f}' | 'Ḁ'..='ỿ' => {
            deunicode::deunicode_char(letter).unwrap_or("").to_owned()
        }
        _ => letter.to_string(),
    };
    name.trim().chars().map(fold).collect::<String>().to_lowercase()
}

pub(super) fn check_name(name: &str) -> Result<(), InputError> {
    let length = name.trim().chars().count();
    require(
        (1..=LONGEST_NAME).contains(&length),
        &format!("a name has 1 to {LONGEST_NAME} letters"),
    )?;
    require(!name.contains(char::is_control), "a name has no control characters")
}

fn initials_in(text: &str) -> Option<String> {
    let spelled = Font::spelled(text).to_ascii_uppercase();
    let letters = spelled.chars().filter(char::is_ascii_alphanumeric).take(INITIALS_LENGTH);
    Some(letters.collect::<String>()).filter(|letters| !letters.is_empty())
}

impl Member {
    pub(super) fn new(id: ProfileId, name: &str, face: usize) -> Self {
        Self { id, name: Some(name.trim().to_owned()), face, ..Self::default() }
    }

    pub(crate) fn name(&self) -> &str {
        self.name.as_deref().unwrap_or(UNNAMED)
    }

    pub(crate) fn has_a_name(&self) -> bool {
        self.name.is_some()
    }

    /// Returns the letters that this player's scores get. Without any, the player is asked each time.
    pub(crate) fn initials(&self) -> Option<String> {
        let name = (self.has_a_name() || self.is_child).then(|| self.name());
        [self.initials.as_deref(), name].into_iter().flatten().find_map(initials_in)
    }

    pub(crate) fn offers(&self, game: &GameInfo, mode: &Mode) -> bool {
        self.games.get(game.id).is_some_and(|modes| modes.contains(mode.id))
    }

    /// Returns what a child's launcher shows, which is never nothing.
    pub(crate) fn offered(&self) -> Vec<(&'static GameInfo, &'static Mode)> {
        let all = GAMES.iter().flat_map(|&game| game.modes.iter().map(move |mode| (game, mode)));
        let chosen: Vec<_> = all.filter(|(game, mode)| self.offers(game, mode)).collect();
        let needs_no_reading = GAMES.iter().filter(|game| game.picture_menus.is_some());
        match chosen.is_empty() {
            true => needs_no_reading.map(|&game| (game, game.default_mode())).collect(),
            false => chosen,
        }
    }

    pub(super) fn apply(&mut self, change: &MemberChange) {
        match change {
            MemberChange::Name(name) => self.name = Some(name.trim().to_owned()),
            MemberChange::Face(face) => self.face = *face,
            MemberChange::Initials(text) => self.initials = initials_in(text),
            MemberChange::Child(is_child) => {
                self.is_child = *is_child;
                for (game, mode) in self.offered() {
                    self.apply(&MemberChange::Offer(game, mode, true));
                }
            }
            MemberChange::Offer(game, mode, is_offered) => {
                let modes = self.games.entry(game.id.to_owned()).or_default();
                modes.remove(mode.id);
                modes.extend(is_offered.then(|| mode.id.to_owned()));
            }
            MemberChange::Access(setting, word) => {
                self.access.insert(setting.spec().key.to_owned(), word.clone());
            }
            MemberChange::Deleted(is_deleted) => self.is_deleted = *is_deleted,
        }
    }
}

/// Returns the initials for a seat's score, unless they must be asked for. A team's are both players' first letters.
pub(crate) fn signature(
    options: &Options,
    seat: Seat,
    members: BySeat<Option<&Member>>,
) -> Option<String> {
    let initials = |seat: Seat| members[seat]?.initials();
    if !options.is_team() {
        return initials(seat);
    }
    let [one, two] = Seat::BOTH.map(|seat| initials(seat)?.chars().next());
    Some(format!("{}-{}", one?, two?))
}
