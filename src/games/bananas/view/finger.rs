//! Shows what a tap will do, for a player who has only a finger.

use crate::console::{Color, Frame, Pen, Point, Rect, hud};
use crate::games::bananas::rules::Tile;

const SWITCH: Rect = Rect::new(72, hud::BOTTOM.y + 2, 82, 13);
/// The prompts stand beside the switch, around this column.
pub(crate) const PROMPTS_X: i32 = 198;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum TapMode {
    #[default]
    Flip,
    Mark,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct FingerControls {
    pub(crate) mode: TapMode,
    /// A first tap has chosen this tile, and a second will flip it.
    pub(crate) chosen: Option<Tile>,
}

fn positions() -> [(TapMode, &'static str, Rect); 2] {
    let half = Rect { w: SWITCH.w / 2, ..SWITCH };
    [(TapMode::Flip, "FLIP", half), (TapMode::Mark, "MARK", half.moved(half.w, 0))]
}

/// Returns the position of the switch that is at `at`.
pub(crate) fn mode_at(at: Point) -> Option<TapMode> {
    positions().into_iter().find(|(.., area)| area.contains(at)).map(|(mode, ..)| mode)
}

pub(super) fn draw_switch(frame: &mut Frame, mode: TapMode) {
    frame.rounded(SWITCH, Color::Silver);
    frame.rounded(SWITCH.inset(1), Color::Ink);
    for (own, label, area) in positions() {
        frame.mark_target(area);
        if own == mode {
            frame.rounded(area, if mode == TapMode::Flip { Color::Yellow } else { Color::Coral });
        }
        let ink = if own == mode { Color::Black } else { Color::Silver };
        Pen::small(ink).centered().write(frame, area.center().x + 1, area.y + 3, label);
    }
}
