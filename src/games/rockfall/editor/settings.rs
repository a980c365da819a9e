//! A cave's page of properties: those of every cave, and those that its elements use.

use std::collections::BTreeSet;

use super::document::Document;
use super::drag::KnobRange;
use super::pages::row;
use super::{picker, resize};
use crate::console::Point;
use crate::console::ui::Row;
use crate::games::rockfall::rules::{
    CERTAIN, CaveDef, Element, ElementMatch, Grid, Heading, LEVELS, MAX_SIDE, MOODS, PROPERTIES,
    PerLevel, Timing, ValueRef,
};

const SMALLEST_SIDE: i32 = 3;
const LARGEST_NUMBER: i32 = 9999;
const PERCENT: u32 = CERTAIN / 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CaveSetting {
    Name,
    Advice,
    /// The cave's size is changed along this axis.
    Size(Point),
    Colors,
    Value(ValueIndex),
}

/// The index of a property in [`PROPERTIES`], and that of one of its values.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ValueIndex(usize, usize);

impl ValueIndex {
    fn field(self, def: &mut CaveDef) -> ValueRef<'_> {
        (PROPERTIES[self.0].fields)(def).swap_remove(self.1)
    }

    /// Returns the value if it is an element, which is picked and not turned.
    pub(super) fn element(self, def: &CaveDef) -> Option<Element> {
        match self.field(&mut def.without_drawing()) {
            ValueRef::Product(&mut element)
            | ValueRef::Input(&mut ElementMatch { element, .. }) => Some(element),
            _ => None,
        }
    }

    pub(super) fn pick(self, def: &mut CaveDef, element: Element) {
        match self.field(def) {
            ValueRef::Product(own) => *own = element,
            ValueRef::Input(own) => *own = ElementMatch { element, is_fresh: false },
            _ => {}
        }
    }

    /// `level` counts from 0. A value that is picked has no range.
    fn range(self, def: &CaveDef, level: usize) -> Option<KnobRange> {
        let number = |from| KnobRange::Span { from, least: 0, most: LARGEST_NUMBER };
        let percent = |from| KnobRange::Span { from, least: 0, most: 100 };
        Some(match self.field(&mut def.without_drawing()) {
            ValueRef::Flag(_) => KnobRange::Ring(2),
            ValueRef::Number(own) => number(*own),
            ValueRef::Levels(levels) => number(levels[level]),
            ValueRef::Chance(own) => percent(percent_of_chance(*own)),
            ValueRef::Chances(levels) => percent(percent_of_chance(levels[level])),
            ValueRef::Shares(shares) => {
                percent(percent_of_share(shares.unwrap_or(usual_shares(def))[level]))
            }
            ValueRef::Way(_) => KnobRange::Ring(Heading::ALL.len()),
            _ => return None,
        })
    }

    /// `level` counts from 0, and `turns` lies within the range.
    fn turn(self, def: &mut CaveDef, level: usize, turns: i32) {
        let chance = |chance: u32| (percent_of_chance(chance) + turns) as u32 * PERCENT;
        let number = |number: i32| number + turns;
        let (usual_shares, pace) = (usual_shares(def), def.blueprint.physics.frame_time);
        match self.field(def) {
            ValueRef::Flag(flag) => *flag ^= true,
            ValueRef::Number(own) => *own = number(*own),
            ValueRef::Levels(levels) => turn_levels(levels, level, number),
            ValueRef::Chance(own) => *own = chance(*own),
            ValueRef::Chances(levels) => {
                turn_levels(levels, level, chance);
                def.blueprint.physics.slime.predictable = false;
            }
            ValueRef::Shares(shares) => {
                let share = |share: f64| f64::from(percent_of_share(share) + turns) / 100.0;
                turn_levels(shares.get_or_insert(usual_shares), level, share);
            }
            ValueRef::Way(way) => *way = way.turned(turns),
            _ => {}
        }
        // A step's length counts only where no old machine sets the pace.
        if def.blueprint.physics.frame_time != pace {
            def.blueprint.physics.timing = Timing::Milliseconds;
        }
    }
}

fn percent_of_chance(chance: u32) -> i32 {
    (chance.saturating_add(PERCENT / 2) / PERCENT) as i32
}

fn percent_of_share(share: f64) -> i32 {
    (share * 100.0).round() as i32
}

/// A cave that names no limit for an amoeba has one of 200 cells.
fn usual_shares(def: &CaveDef) -> PerLevel<f64> {
    [(200.0 / f64::from(def.blueprint.size.x * def.blueprint.size.y)).min(1.0); LEVELS]
}

/// Returns `None` if the cave has colours of its own.
fn mood_of(cave: &CaveDef) -> Option<usize> {
    MOODS.iter().position(|&(_, palette)| palette == cave.palette.whole())
}

/// Changes a level's value, and that of the levels above it that had the same.
fn turn_levels<T: Copy + PartialEq>(
    levels: &mut PerLevel<T>,
    level: usize,
    change: impl Fn(T) -> T,
) {
    let old = levels[level];
    levels[level..].iter_mut().take_while(|own| **own == old).for_each(|own| *own = change(old));
}

fn shown(field: &ValueRef, level: usize) -> String {
    let percent = |chance: u32| format!("{}%", percent_of_chance(chance));
    match field {
        ValueRef::Flag(flag) => if **flag { "YES" } else { "NO" }.to_owned(),
        ValueRef::Levels(levels) => levels[level].to_string(),
        ValueRef::Chance(chance) => percent(**chance),
        ValueRef::Chances(levels) => percent(levels[level]),
        ValueRef::Shares(shares) => {
            shares.map_or("200 CELLS".to_owned(), |shares| format!("{:.0}%", shares[level] * 100.0))
        }
        ValueRef::Product(element) => picker::title(**element),
        ValueRef::Input(sought) => picker::title(sought.element),
        _ => field.to_string(),
    }
}

pub(super) fn rows(document: &Document, grid: &Grid) -> Vec<Row<CaveSetting>> {
    let (cave, level) = (document.cave(), document.level as usize - 1);
    let mood = mood_of(cave).map_or("ITS OWN", |place| MOODS[place].0);
    let mut lines = vec![
        row(CaveSetting::Name, "NAME").showing(cave.name.shown()),
        row(CaveSetting::Advice, "ADVICE").showing(cave.remark.shown()),
        row(CaveSetting::Size(Point::new(1, 0)), "WIDTH").turning(grid.width.to_string()),
        row(CaveSetting::Size(Point::new(0, 1)), "HEIGHT").turning(grid.height.to_string()),
        row(CaveSetting::Colors, "COLOURS").turning(mood),
    ];
    let (present, mut values): (BTreeSet<_>, _) =
        (grid.cells().iter().copied().collect(), cave.without_drawing());

    for (place, property) in PROPERTIES.iter().enumerate() {
        if !present.iter().copied().any(property.concerns) {
            continue;
        }
        let fields = (property.fields)(&mut values).into_iter().zip(property.labels).enumerate();
        for (value, (field, &label)) in fields.filter(|(_, (_, label))| !label.is_empty()) {
            let line = row(CaveSetting::Value(ValueIndex(place, value)), label);
            let is_picked = matches!(field, ValueRef::Product(_) | ValueRef::Input(_));
            let text = shown(&field, level);
            lines.push(if is_picked { line.showing(text) } else { line.turning(text) });
        }
    }
    lines
}

/// Returns `None` for the settings that left and right do not change.
pub(super) fn range(cave: &CaveDef, level: u32, setting: CaveSetting) -> Option<KnobRange> {
    match setting {
        CaveSetting::Size(way) => {
            let from = cave.blueprint.size.dot(way);
            Some(KnobRange::Span { from, least: SMALLEST_SIDE, most: MAX_SIDE })
        }
        // Colours of its own are one more stop on the ring.
        CaveSetting::Colors => {
            Some(KnobRange::Ring(MOODS.len() + usize::from(mood_of(cave).is_none())))
        }
        CaveSetting::Value(index) => index.range(cave, level as usize - 1),
        CaveSetting::Name | CaveSetting::Advice => None,
    }
}

/// `turns` lies within the setting's [`range`], and is not 0.
pub(super) async fn turn(cave: &mut CaveDef, level: u32, setting: CaveSetting, turns: i32) {
    match setting {
        CaveSetting::Size(way) => {
            let size = cave.blueprint.size + way * turns;
            resize::resize(&mut cave.blueprint, level, size).await;
        }
        CaveSetting::Colors => {
            let from = mood_of(cave).unwrap_or(MOODS.len() - 1);
            cave.palette = MOODS[(from + turns as usize) % MOODS.len()].1.into();
        }
        CaveSetting::Value(index) => index.turn(cave, level as usize - 1, turns),
        CaveSetting::Name | CaveSetting::Advice => {}
    }
}
