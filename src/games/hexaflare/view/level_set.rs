//! The voyage's stages as the level picker sees them.

use std::rc::Rc;

use super::{HexLayout, Sky, stage_theme};
use crate::console::{ClearedLevel, Frame, LevelSet, Levels, Point, Preview, Rect};
use crate::games::hexaflare::rules::{STAGE_COUNT, STAGES, VoyageStage, stage_index, stages_under};

const ID: &str = "voyage";

pub(crate) const LEVELS: Levels = Levels {
    choose: "CHOOSE A STAR",
    option: "level",
    effort_unit: "PIECES",
    legend: None,
    built_in: &[(ID, STAGE_COUNT as u32)],
    open: |_| Ok(Rc::new(VoyageLevels)),
};

struct VoyageLevels;

fn stage(number: u32) -> &'static VoyageStage {
    &STAGES[stage_index(number)]
}

impl LevelSet for VoyageLevels {
    fn id(&self) -> &str {
        ID
    }

    fn name(&self) -> &str {
        "The voyage"
    }

    fn count(&self) -> u32 {
        STAGE_COUNT as u32
    }

    fn level_name(&self, number: u32) -> &str {
        stage(number).name
    }

    fn is_playable(&self, _: u32) -> bool {
        true
    }

    fn preview(&self, number: u32) -> Preview {
        let (stage, board) = (stage(number), stage(number).playfield().board);
        let layout = HexLayout::new(Point::new(160, 120), 0);
        let rings = board.radius.min(4);
        let mut picture = Frame::default();
        Sky::new(stage_theme(number), layout, rings, rings).draw(&mut picture);
        layout.pile(&mut picture, &board, true);
        Preview {
            picture: Box::new(move |frame, _, area| {
                let shown = Rect::around(layout.center, area.w, area.h);
                frame.shifted(area.corner() - shown.corner(), |frame| frame.copy(&picture, shown));
            }),
            goal: stage.task(),
            remark: stage.advice.to_owned(),
        }
    }

    fn targets(&self, number: u32) -> [u32; 2] {
        stage(number).par
    }

    fn stars_under(&self, rules_version: u32, cleared: &ClearedLevel) -> u8 {
        cleared.stars(stages_under(rules_version)[stage_index(cleared.level)].par)
    }
}
