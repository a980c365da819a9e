//! Describes the expedition's rounds to the level picker.

use std::rc::Rc;

use super::scenery;
use super::tiles::{self, Mood};
use crate::console::{LevelSet, Levels, Point, Preview};
use crate::games::bananas::rules::expedition::{self, ROUNDS, bonus_seconds};

const ID: &str = "expedition";

pub(crate) const LEVELS: Levels = Levels {
    choose: "CHOOSE A ROUND",
    option: "level",
    effort_unit: "SECONDS",
    legend: None,
    built_in: &[(ID, ROUNDS)],
    open: |_| Ok(Rc::new(ExpeditionLevels)),
};

struct ExpeditionLevels;

impl LevelSet for ExpeditionLevels {
    fn id(&self) -> &str {
        ID
    }

    fn name(&self) -> &str {
        "The expedition"
    }

    fn count(&self) -> u32 {
        ROUNDS
    }

    fn level_name(&self, number: u32) -> &str {
        expedition::name(number)
    }

    fn is_playable(&self, _: u32) -> bool {
        true
    }

    fn preview(&self, round: u32) -> Preview {
        let [spikes, _, twos, threes] = expedition::counts(round);
        let remark = match expedition::crossings(round) {
            0 => "One line at a time will do.".to_owned(),
            1 => "Once, you must cross a row with a column.".to_owned(),
            count => format!("{count} times, you must cross rows with columns."),
        };
        Preview {
            picture: Box::new(move |frame, view, area| {
                frame.shifted(area.corner(), |frame| {
                    frame.blit(scenery::of_round(round), -80, -118);
                    tiles::cast(frame, view, Mood::Calm, Point::new(6, 10), Point::new(92, 10));
                });
            }),
            goal: format!("{} BUNCHES, {spikes} SPIKES", twos + threes),
            remark,
        }
    }

    fn targets(&self, round: u32) -> [u32; 2] {
        [bonus_seconds(round), bonus_seconds(round) / 2]
    }
}
