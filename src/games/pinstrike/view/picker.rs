//! Describes each difficulty's racks to the level picker.

use std::rc::Rc;

use super::lanes::{LaneLayout, approach};
use super::{help, prizes};
use crate::console::{LevelSet, Levels, Point, Preview, random};
use crate::games::pinstrike::deal::counting;
use crate::games::pinstrike::rules::{Difficulty, MATCH_LENGTH};

pub(crate) const LEVELS: Levels = Levels {
    choose: "CHOOSE A RACK",
    option: "level",
    effort_unit: "MISSES",
    legend: None,
    built_in: &[
        (Difficulty::Easiest.name(), MATCH_LENGTH),
        (Difficulty::Easy.name(), MATCH_LENGTH),
        (Difficulty::Medium.name(), MATCH_LENGTH),
        (Difficulty::Hard.name(), MATCH_LENGTH),
        (Difficulty::Hardest.name(), MATCH_LENGTH),
        (Difficulty::Counting.name(), MATCH_LENGTH),
    ],
    open: |setup| Ok(Rc::new(Racks(setup.options.variant()))),
};

struct Racks(Difficulty);

impl LevelSet for Racks {
    fn id(&self) -> &str {
        self.0.name()
    }

    fn name(&self) -> &str {
        ["Easiest", "Easy", "Medium", "Hard", "Hardest", "Counting"][self.0 as usize]
    }

    fn count(&self) -> u32 {
        MATCH_LENGTH
    }

    fn level_name(&self, rack: u32) -> &str {
        prizes::name(self.0, rack)
    }

    fn is_playable(&self, _: u32) -> bool {
        true
    }

    fn preview(&self, rack: u32) -> Preview {
        let (puzzle, goal) = match self.0 {
            Difficulty::Counting => (
                counting::deal(rack, &mut random(0, rack.into())).0,
                format!("COUNT TO {}", counting::recipe(rack).2),
            ),
            other => (help::lesson_puzzle(other), "CLEAR EVERY PIN".to_owned()),
        };
        let (prize, size) = (prizes::of_rack(self.0, rack), puzzle.board.size);
        Preview {
            goal,
            remark: "The rack is dealt afresh each time.".to_owned(),
            picture: Box::new(move |frame, _, area| {
                // The tees of a deep board are cut off, so that its pins can be larger.
                let pitch = (112 / size.x).min(78 / size.y).min(52);
                let height = size.y * pitch + approach(pitch);
                let center = area.center() + Point::new(-21, (height + 6 - area.h).max(0) / 2);
                let layout = LaneLayout::new(&puzzle, center, pitch);
                layout.floor(frame, None);
                layout.rack(frame, &puzzle.board);
                prize.draw(frame, &prizes::LARGE, Point::new(area.right() - 20, area.center().y));
            }),
        }
    }

    fn targets(&self, _: u32) -> [u32; 2] {
        [2, 0]
    }
}
