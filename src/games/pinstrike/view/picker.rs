//! Describes the racks of counting to the level picker.

use std::rc::Rc;

use super::lanes::LaneLayout;
use crate::console::{LevelSet, Levels, Preview, random};
use crate::games::pinstrike::deal::counting::{deal, recipe};
use crate::games::pinstrike::rules::MATCH_LENGTH;

const ID: &str = "counting";

pub(crate) const LEVELS: Levels = Levels {
    choose: "CHOOSE A RACK",
    option: "level",
    effort_unit: "MISSES",
    legend: None,
    built_in: &[(ID, MATCH_LENGTH)],
    open: |_| Ok(Rc::new(CountingLevels)),
};

struct CountingLevels;

impl LevelSet for CountingLevels {
    fn id(&self) -> &str {
        ID
    }

    fn name(&self) -> &str {
        "Counting"
    }

    fn count(&self) -> u32 {
        MATCH_LENGTH
    }

    fn level_name(&self, rack: u32) -> &str {
        recipe(rack).0
    }

    fn is_playable(&self, _: u32) -> bool {
        true
    }

    fn preview(&self, rack: u32) -> Preview {
        let (puzzle, _) = deal(rack, &mut random(0, rack.into()));
        Preview {
            goal: format!("COUNT TO {}", recipe(rack).3),
            remark: format!("{} balls", puzzle.balls.len()),
            picture: Box::new(move |frame, _, area| {
                let layout = LaneLayout::new(&puzzle, area.center(), 42);
                layout.floor(frame, None);
                layout.pins(frame, &puzzle.board);
            }),
        }
    }

    fn targets(&self, _: u32) -> [u32; 2] {
        [2, 0]
    }
}
