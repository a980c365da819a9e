//! The voyage's stages as the level picker sees them.

use std::rc::Rc;

use super::{HexLayout, sky, stage_theme};
use crate::console::{LevelSet, Levels, Point, Preview, Rect};
use crate::games::hexaflare::rules::{STAGES, stage};

const ID: &str = "voyage";

pub(crate) const LEVELS: Levels = Levels {
    choose: "CHOOSE A STAR",
    option: "level",
    effort_unit: "PIECES",
    legend: None,
    built_in: &[(ID, STAGES.len() as u32)],
    open: |_| Ok(Rc::new(VoyageLevels)),
};

struct VoyageLevels;

impl LevelSet for VoyageLevels {
    fn id(&self) -> &str {
        ID
    }

    fn name(&self) -> &str {
        "The voyage"
    }

    fn count(&self) -> u32 {
        STAGES.len() as u32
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
        let mut picture = sky::around(&stage_theme(number), layout, rings, rings);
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
}
