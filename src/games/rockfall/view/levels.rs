//! A file of caves, or the climb, as the level picker sees it.

use std::cell::Cell;
use std::rc::Rc;

use super::legend;
use super::tiles::{TileRenderer, Tint};
use crate::console::{
    ByteSize, InputError, Legend, LevelOwner, LevelSet, Levels, Options, Preview, Rect, Setup,
    SharedValue, Work, at_once, fingerprint_in_slices, in_background,
};
use crate::games::rockfall::deal::{CLASSIC, CaveSource, DUO, UserCaves, climb};
use crate::games::rockfall::rules::{
    Cave, CaveDef, CaveFile, Compat, Move, Prose, Reader, Variant,
};

pub(crate) const DUO_CAVES: u32 = 20;

pub(crate) const PICKER: Levels = Levels {
    choose: "CHOOSE A CAVE",
    option: "cave",
    effort_unit: "STEPS",
    legend: Some("IN THIS CAVE"),
    built_in: &[climb::PARTS[0], climb::PARTS[1], climb::PARTS[2], ("duo", DUO_CAVES)],
    open,
};

/// Two and three stars allow these percentages of the steps of the cave's own winning route.
const PERCENT_OF_ROUTE: [u32; 2] = [250, 150];
/// Without a route, the stars allow these percentages of the steps that there is time for.
const PERCENT_OF_CLOCK: [u32; 2] = [75, 50];
/// With no clock either, a route is taken to cross the cave, plus this many steps for each diamond.
const STEPS_A_DIAMOND: u32 = 8;

struct CaveLevels {
    id: String,
    file: SharedValue<CaveFile>,
    is_users: bool,
    level: u32,
    /// A picker asks three things of one cave, and a large one is slow to build.
    last_built: Cell<Option<(u32, Rc<Cave>)>>,
}

/// True if the caves are played on the level that the options name.
fn has_levels(file: &SharedValue<CaveFile>) -> bool {
    file.is_bdcff && !file.is(&DUO)
}

fn open(setup: &Setup) -> Result<Rc<dyn LevelSet>, InputError> {
    let file = match CaveSource::new(setup, Compat::NONE)? {
        CaveSource::File(file) => file,
        CaveSource::Climb => return Ok(Rc::new(Climb::new(&setup.options))),
        CaveSource::Made(_) => return Err(InputError::new("these caves have no list")),
    };
    let is_users = setup.file.is_some();
    let level = if has_levels(&file) { setup.options.number("level") } else { 1 };
    let mut id = match &setup.file {
        Some(file) => format!("caves-{:016x}", at_once(UserCaves::of(file))?.fingerprint),
        None => setup.options.mode().id.to_owned(),
    };
    if level > 1 {
        id += &format!("-{level}");
    }
    Ok(Rc::new(CaveLevels { id, file, is_users, level, last_built: Cell::default() }))
}

/// Returns the key that a cave's stars are stored under. Words and colours make no difference to it.
async fn content_key(def: &CaveDef, is_bdcff: bool, level: u32) -> Option<u64> {
    if !def.missing.is_empty() {
        return None;
    }
    let mut bare = CaveDef {
        name: Prose::default(),
        remark: Prose::default(),
        notes: Vec::new(),
        drawing_notes: Vec::new(),
        time_to_beat: None,
        palette: Prose::default(),
        replays: Vec::new(),
        ..def.clone()
    };
    // A copy says that all of it is visible, where its original said nothing.
    let size = bare.blueprint.size;
    bare.blueprint.visible.take_if(|visible| *visible == Rect::new(0, 0, size.x, size.y));
    let (rules, text) =
        (format!("{is_bdcff} {level} "), bare.to_bdcff_for(Reader::Quarterbox).await);
    Some(fingerprint_in_slices([rules.as_bytes(), text.as_bytes()]).await)
}

pub(crate) fn content_key_of_opening(opening: &str) -> Option<u64> {
    let Move::Enter(start) = opening.parse().ok()? else { return None };
    let file = CaveFile::parse(&start.source.joined()).ok()?;
    let level = if file.is_bdcff { start.level } else { 1 };
    at_once(content_key(file.caves.first()?, file.is_bdcff, level))
}

impl CaveLevels {
    fn place(&self, number: u32) -> usize {
        (number as usize).clamp(1, self.file.caves.len()) - 1
    }

    fn def(&self, number: u32) -> &CaveDef {
        &self.file.caves[self.place(number)]
    }

    async fn built(&self, number: u32) -> Rc<Cave> {
        let cave = match self.last_built.take() {
            Some((own, cave)) if own == number => cave,
            _ => Rc::new(self.def(number).blueprint.build_in_slices(self.level, 0).await),
        };
        self.last_built.set(Some((number, Rc::clone(&cave))));
        cave
    }
}

fn goal(cave: &Cave) -> String {
    let quota = match cave.quota {
        ..=0 => "ALL DIAMONDS".to_owned(),
        1 => "1 DIAMOND".to_owned(),
        quota => format!("{quota} DIAMONDS"),
    };
    cave.seconds_left().map_or(quota.clone(), |seconds| format!("{quota} IN {seconds} S"))
}

impl LevelSet for CaveLevels {
    fn id(&self) -> &str {
        &self.id
    }

    fn name(&self) -> &str {
        match (self.is_users, self.file.is_bdcff) {
            (true, _) if self.file.name.is_empty() => self.level_name(1),
            (true, _) => self.file.name.shown(),
            (false, true) if self.file.is(&CLASSIC) => "Classic caves",
            (false, true) => self.file.name.shown(),
            (false, false) => "Basic caves",
        }
    }

    fn author(&self) -> Option<&str> {
        self.file.author()
    }

    fn count(&self) -> u32 {
        self.file.caves.len() as u32
    }

    fn level_name(&self, number: u32) -> &str {
        self.def(number).name.shown()
    }

    fn is_playable(&self, number: u32) -> bool {
        self.def(number).missing.is_empty()
    }

    fn preview(&self, number: u32) -> Preview {
        let def = self.def(number);
        let (cave, shown) = (at_once(self.built(number)), def.blueprint.shown());
        let tint = Tint::new(def.colors());
        let (goal, remark) = match def.missing.join(", ") {
            missing if missing.is_empty() && !def.warnings.is_empty() => {
                ("WARNING".to_owned(), def.warnings.join("; "))
            }
            missing if missing.is_empty() => (goal(&cave), super::screen::advice_of(def)),
            missing => ("CANNOT BE PLAYED".to_owned(), format!("It needs {missing}")),
        };
        let def = def.without_drawing();
        Preview {
            picture: Box::new(move |frame, view, area| {
                let _ =
                    TileRenderer::of(&def, &cave, &tint, view).map(frame, &cave.grid, shown, area);
            }),
            goal,
            remark,
        }
    }

    fn content_key(&self, number: u32) -> Work<'_, Option<u64>> {
        if !self.is_users {
            return Box::pin(async { None });
        }
        let (file, place, level) = (self.file.clone(), self.place(number), self.level);
        Box::pin(in_background(self.def(number).byte_size(), async move || {
            content_key(&file.caves[place], file.is_bdcff, level).await
        }))
    }

    fn prepare(&self, number: u32) -> Work<'_, ()> {
        Box::pin(async move { drop(self.built(number).await) })
    }

    fn legend(&self, number: u32) -> Legend {
        legend::of(self.def(number), &at_once(self.built(number)))
    }

    fn targets(&self, number: u32) -> [u32; 2] {
        let def = self.def(number);
        let cave = at_once(self.built(number));
        // One person who swaps between two diggers can earn every star.
        let route = def.solo_win_on(self.level).or(def.win_on(self.level));
        let (steps, percents) = match (route, cave.steps_on_the_clock()) {
            (Some(replay), _) => (replay.route.length().into(), PERCENT_OF_ROUTE),
            (None, Some(steps)) => (steps, PERCENT_OF_CLOCK),
            (None, None) => {
                let across = def.blueprint.shown().w + def.blueprint.shown().h;
                let for_diamonds = u64::from(STEPS_A_DIAMOND) * cave.quota.max(1) as u64;
                (across as u64 + for_diamonds, PERCENT_OF_ROUTE)
            }
        };
        percents.map(|percent| (steps * u64::from(percent) / 100).try_into().unwrap_or(u32::MAX))
    }

    fn has_tiers(&self) -> bool {
        has_levels(&self.file)
    }

    fn starts_with_a_choice(&self) -> bool {
        self.is_users && self.file.is_bdcff
    }
}

/// The climb has no caves of its own, so each cave's stars are those of the set that lends it.
struct Climb {
    id: &'static str,
    parts: [CaveLevels; 3],
    is_campaign: bool,
}

impl Climb {
    fn new(options: &Options) -> Self {
        let parts = std::array::from_fn(|part| CaveLevels {
            id: climb::PARTS[part].0.to_owned(),
            file: SharedValue::clone(climb::FILES[part]),
            is_users: false,
            level: 1,
            last_built: Cell::default(),
        });
        let is_campaign = options.variant::<Variant>() == Variant::Campaign;
        Self { id: options.mode().id, parts, is_campaign }
    }

    fn ask<'a, T>(&'a self, number: u32, question: fn(&'a CaveLevels, u32) -> T) -> T {
        let (part, own) = climb::locate(number).unwrap_or((0, 1));
        question(&self.parts[part], own)
    }
}

impl LevelSet for Climb {
    fn id(&self) -> &str {
        self.id
    }

    fn name(&self) -> &str {
        "All fifty caves"
    }

    fn count(&self) -> u32 {
        climb::LENGTH
    }

    fn level_name(&self, number: u32) -> &str {
        self.ask(number, CaveLevels::level_name)
    }

    fn is_playable(&self, _: u32) -> bool {
        true
    }

    fn preview(&self, number: u32) -> Preview {
        self.ask(number, CaveLevels::preview)
    }

    fn legend(&self, number: u32) -> Legend {
        self.ask(number, CaveLevels::legend)
    }

    fn targets(&self, number: u32) -> [u32; 2] {
        self.ask(number, CaveLevels::targets)
    }

    fn owner(&self, number: u32) -> LevelOwner<'_> {
        self.ask(number, CaveLevels::owner)
    }

    fn keeps_place(&self) -> bool {
        self.is_campaign
    }
}
