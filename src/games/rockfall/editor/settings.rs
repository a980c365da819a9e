//! A cave's page of properties: those of every cave, and those that its elements use.

use std::collections::BTreeSet;

use super::document::Document;
use super::pages::Line;
use super::palette;
use crate::console::{Point, cursor};
use crate::games::rockfall::cave::{CERTAIN, Element, Grid, PerLevel, Sought, Timing};
use crate::games::rockfall::files::{Entry, Field, MAX_SIDE, MOODS, PROPERTIES};

const SMALLEST_SIDE: i32 = 3;
const PERCENT: u32 = CERTAIN / 100;

#[derive(Clone, Copy)]
pub(super) enum Setting {
    Name,
    Advice,
    /// With the way in which it grows.
    Size(Point),
    Colors,
    Value(Slot),
}

/// A property, and one of its values.
#[derive(Clone, Copy)]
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

    /// `level` counts from 0.
    fn turn(self, entry: &mut Entry, level: usize, by: i32) {
        let chance = |chance: u32| (chance / PERCENT).saturating_add_signed(by).min(100) * PERCENT;
        let number = |number: i32| (number + by).clamp(0, 9999);
        let cells = f64::from(entry.plan.size.x * entry.plan.size.y);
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
                let share = |share: f64| {
                    ((share * 100.0).round() + f64::from(by)).clamp(0.0, 100.0) / 100.0
                };
                turn_levels(shares.get_or_insert([(200.0 / cells).min(1.0); 5]), level, share);
            }
            Field::Way(way) => *way = way.turned(by.signum()),
            Field::Product(_) | Field::Input(_) | Field::Layer(_) | Field::Schedule(_) => {}
        }
    }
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
    let percent = |chance: u32| format!("{}%", (chance + PERCENT / 2) / PERCENT);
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
    let mood = MOODS
        .iter()
        .find(|&&(_, palette)| palette == cave.palette)
        .map_or("ITS OWN", |&(name, _)| name);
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

/// For the settings that left and right change.
pub(super) fn turn(document: &mut Document, setting: Setting, by: i32) {
    let (cave, level) = (document.cave(), document.level as usize - 1);
    match setting {
        Setting::Size(way) => {
            let size = cave.plan.size + way * by;
            document.resize(Point::new(
                size.x.clamp(SMALLEST_SIDE, MAX_SIDE),
                size.y.clamp(SMALLEST_SIDE, MAX_SIDE),
            ));
        }
        Setting::Colors => {
            let place = MOODS.iter().position(|&(_, palette)| palette == cave.palette).unwrap_or(0);
            document.annotate(|entry| {
                entry.palette = MOODS[cursor::wrap(place, by.signum(), MOODS.len())].1.to_owned()
            });
        }
        Setting::Value(slot) => document.change_cave(|entry| {
            let pace = entry.plan.physics.frame_time;
            slot.turn(entry, level, by);
            // A step's length counts only where no old machine sets the pace.
            if entry.plan.physics.frame_time != pace {
                entry.plan.physics.timing = Timing::Milliseconds;
            }
        }),
        Setting::Name | Setting::Advice => {}
    }
}
