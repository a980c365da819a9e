//! A cave's page of properties: those of every cave, and those that its elements use.

use std::collections::BTreeSet;

use super::document::Document;
use super::drag::Travel;
use super::pages::Line;
use super::{drawing, palette};
use crate::console::Point;
use crate::games::rockfall::cave::{
    CERTAIN, Element, Grid, Heading, LEVELS, PerLevel, Sought, Timing,
};
use crate::games::rockfall::files::{Entry, Field, MAX_SIDE, MOODS, PROPERTIES};

const SMALLEST_SIDE: i32 = 3;
const LARGEST_NUMBER: i32 = 9999;
const PERCENT: u32 = CERTAIN / 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    Name,
    Advice,
    /// With the way in which it grows.
    Size(Point),
    Colors,
    Value(Slot),
}

/// A property, and one of its values.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Slot(usize, usize);

impl Slot {
    fn field(self, entry: &mut Entry) -> Field<'_> {
        (PROPERTIES[self.0].fields)(entry).swap_remove(self.1)
    }

    /// If its value is an element, which is picked and not turned.
    pub(super) fn element(self, entry: &Entry) -> Option<Element> {
        match self.field(&mut entry.without_drawing()) {
            Field::Product(&mut element) | Field::Input(&mut Sought { element, .. }) => {
                Some(element)
            }
            _ => None,
        }
    }

    pub(super) fn pick(self, entry: &mut Entry, element: Element) {
        match self.field(entry) {
            Field::Product(own) => *own = element,
            Field::Input(own) => *own = Sought { element, is_fresh: false },
            _ => {}
        }
    }

    /// `level` counts from 0. A value that is picked has no travel.
    fn travel(self, entry: &Entry, level: usize) -> Option<Travel> {
        let number = |from| Travel::Line { from, least: 0, most: LARGEST_NUMBER };
        let percent = |from| Travel::Line { from, least: 0, most: 100 };
        Some(match self.field(&mut entry.without_drawing()) {
            Field::Flag(_) => Travel::Ring(2),
            Field::Number(own) => number(*own),
            Field::Levels(levels) => number(levels[level]),
            Field::Chance(own) => percent(percent_of_chance(*own)),
            Field::Chances(levels) => percent(percent_of_chance(levels[level])),
            Field::Shares(shares) => {
                percent(percent_of_share(shares.unwrap_or(usual_shares(entry))[level]))
            }
            Field::Way(_) => Travel::Ring(Heading::ALL.len()),
            Field::Product(_) | Field::Input(_) | Field::Layer(_) | Field::Schedule(_) => {
                return None;
            }
        })
    }

    /// `level` counts from 0, and `turns` lies within the travel.
    fn turn(self, entry: &mut Entry, level: usize, turns: i32) {
        let chance = |chance: u32| (percent_of_chance(chance) + turns) as u32 * PERCENT;
        let number = |number: i32| number + turns;
        let (usual_shares, pace) = (usual_shares(entry), entry.plan.physics.frame_time);
        match self.field(entry) {
            Field::Flag(flag) => *flag ^= true,
            Field::Number(own) => *own = number(*own),
            Field::Levels(levels) => turn_levels(levels, level, number),
            Field::Chance(own) => *own = chance(*own),
            Field::Chances(levels) => {
                turn_levels(levels, level, chance);
                entry.plan.physics.slime.predictable = false;
            }
            Field::Shares(shares) => {
                let share = |share: f64| f64::from(percent_of_share(share) + turns) / 100.0;
                turn_levels(shares.get_or_insert(usual_shares), level, share);
            }
            Field::Way(way) => *way = way.turned(turns),
            Field::Product(_) | Field::Input(_) | Field::Layer(_) | Field::Schedule(_) => {}
        }
        // A step's length counts only where no old machine sets the pace.
        if entry.plan.physics.frame_time != pace {
            entry.plan.physics.timing = Timing::Milliseconds;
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
fn usual_shares(entry: &Entry) -> PerLevel<f64> {
    [(200.0 / f64::from(entry.plan.size.x * entry.plan.size.y)).min(1.0); LEVELS]
}

/// `None` if the cave has colours of its own.
fn mood_of(cave: &Entry) -> Option<usize> {
    MOODS.iter().position(|&(_, palette)| palette == cave.palette)
}

/// The levels above that had the same value follow it.
fn turn_levels<T: Copy + PartialEq>(
    levels: &mut PerLevel<T>,
    level: usize,
    change: impl Fn(T) -> T,
) {
    let old = levels[level];
    levels[level..].iter_mut().take_while(|own| **own == old).for_each(|own| *own = change(old));
}

fn shown(field: &Field, level: usize) -> String {
    let percent = |chance: u32| format!("{}%", percent_of_chance(chance));
    match field {
        Field::Flag(flag) => if **flag { "YES" } else { "NO" }.to_owned(),
        Field::Levels(levels) => levels[level].to_string(),
        Field::Chance(chance) => percent(**chance),
        Field::Chances(levels) => percent(levels[level]),
        Field::Shares(shares) => {
            shares.map_or("200 CELLS".to_owned(), |shares| format!("{:.0}%", shares[level] * 100.0))
        }
        Field::Product(element) => palette::title(**element),
        Field::Input(sought) => palette::title(sought.element),
        Field::Number(_) | Field::Way(_) | Field::Layer(_) | Field::Schedule(_) => {
            field.to_string()
        }
    }
}

pub(super) fn lines(document: &Document, grid: &Grid) -> Vec<Line<Setting>> {
    let (cave, level) = (document.cave(), document.level as usize - 1);
    let mood = mood_of(cave).map_or("ITS OWN", |place| MOODS[place].0);
    let mut lines = vec![
        Line::new(Setting::Name, "NAME").showing(&cave.name),
        Line::new(Setting::Advice, "ADVICE").showing(&cave.remark),
        Line::new(Setting::Size(Point::new(1, 0)), "WIDTH").turning(grid.width),
        Line::new(Setting::Size(Point::new(0, 1)), "HEIGHT").turning(grid.height),
        Line::new(Setting::Colors, "COLOURS").turning(mood),
    ];
    let (present, mut values): (BTreeSet<_>, _) =
        (grid.cells().iter().copied().collect(), cave.without_drawing());

    for (place, property) in
        PROPERTIES.iter().enumerate().filter(|(_, it)| present.iter().copied().any(it.concerns))
    {
        let fields = (property.fields)(&mut values);
        for (value, (field, &label)) in fields
            .iter()
            .zip(property.labels)
            .enumerate()
            .filter(|(_, (_, label))| !label.is_empty())
        {
            let line = Line::new(Setting::Value(Slot(place, value)), label);
            lines.push(if matches!(field, Field::Product(_) | Field::Input(_)) {
                line.showing(shown(field, level))
            } else {
                line.turning(shown(field, level))
            });
        }
    }
    lines
}

/// `None` for the settings that left and right do not change.
pub(super) fn travel(cave: &Entry, level: u32, setting: Setting) -> Option<Travel> {
    match setting {
        Setting::Size(way) => {
            let from = cave.plan.size.dot(way);
            Some(Travel::Line { from, least: SMALLEST_SIDE, most: MAX_SIDE })
        }
        // Colours of its own are one more stop on the ring.
        Setting::Colors => Some(Travel::Ring(MOODS.len() + usize::from(mood_of(cave).is_none()))),
        Setting::Value(slot) => slot.travel(cave, level as usize - 1),
        Setting::Name | Setting::Advice => None,
    }
}

/// `turns` lies within the setting's [`travel`], and is not 0.
pub(super) fn turn(cave: &mut Entry, level: u32, setting: Setting, turns: i32) {
    match setting {
        Setting::Size(way) => {
            let size = cave.plan.size + way * turns;
            drawing::resize(&mut cave.plan, level, size);
        }
        Setting::Colors => {
            let from = mood_of(cave).unwrap_or(MOODS.len() - 1);
            cave.palette = MOODS[(from + turns as usize) % MOODS.len()].1.to_owned();
        }
        Setting::Value(slot) => slot.turn(cave, level as usize - 1, turns),
        Setting::Name | Setting::Advice => {}
    }
}
