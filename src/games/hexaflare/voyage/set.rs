//! The stars as the level picker sees them.

use std::rc::Rc;

use super::stars::{PORTS, port};
use crate::console::{LevelSet, Levels, Point, Preview, Rect};
use crate::games::hexaflare::cells::Lens;
use crate::games::hexaflare::sky;

const ID: &str = "voyage";

pub(in crate::games::hexaflare) const LEVELS: Levels = Levels {
    choose: "CHOOSE A STAR",
    option: "level",
    effort_unit: "PIECES",
    legend: None,
    built_in: &[(ID, PORTS.len() as u32)],
    open: |_| Ok(Rc::new(Stars)),
};

struct Stars;

impl LevelSet for Stars {
    fn id(&self) -> &str {
        ID
    }

    fn name(&self) -> &str {
        "The voyage"
    }

    fn count(&self) -> u32 {
        PORTS.len() as u32
    }

    fn level_name(&self, number: u32) -> &str {
        port(number).name
    }

    fn is_playable(&self, _: u32) -> bool {
        true
    }

    fn preview(&self, number: u32) -> Preview {
        let (port, star) = (port(number), port(number).furnace().star);
        let lens = Lens::new(Point::new(160, 120), 0);
        let mut picture = sky::around(&port.theme, lens, star.field.min(4), star.field.min(4));
        lens.pile(&mut picture, &star, true);
        Preview {
            picture: Box::new(move |frame, _, area| {
                let shown = Rect::around(lens.center, area.w, area.h);
                frame.shifted(area.corner() - shown.corner(), |frame| frame.copy(&picture, shown));
            }),
            goal: port.task(),
            remark: port.advice.to_owned(),
        }
    }

    fn targets(&self, number: u32) -> [u32; 2] {
        port(number).par
    }
}
