//! BDCFF's `Engine`: the defaults of the old games.

use super::Entry;
use crate::games::rockfall::cave::{Edition, Element, Strain, Timing};

#[derive(Clone, Copy)]
pub(super) enum Preset {
    Bd1,
    Bd2,
    Plck,
    FirstBoulder,
    CrazyLight,
    CrazyDream,
}

pub(super) fn find(name: &str, edition: Edition) -> Option<Preset> {
    match (name.to_ascii_lowercase().as_str(), edition) {
        ("bd1", _) => Some(Preset::Bd1),
        ("bd2", _) => Some(Preset::Bd2),
        ("plck", _) => Some(Preset::Plck),
        ("1stb", Edition::Latest) => Some(Preset::FirstBoulder),
        ("crli", Edition::Latest) => Some(Preset::CrazyLight),
        ("crdr", Edition::Latest) => Some(Preset::CrazyDream),
        _ => None,
    }
}

impl Preset {
    pub(super) fn apply(self, entry: &mut Entry, edition: Edition) {
        let physics = &mut entry.plan.physics;
        (entry.plan.objects_wrap, physics.line_shift, physics.pal) = (true, true, true);
        if matches!(self, Self::Bd1 | Self::Bd2 | Self::Plck) {
            physics.magic_wall.converts_amoeba = false;
            physics.first_player_leads &= edition == Edition::First;
        } else {
            (physics.amoeba_timer_waits_for_hatching, physics.amoeba_timer_starts_at_once) =
                (true, false);
            (physics.doll.collects_diamonds, physics.doll.crushable) = (true, true);
            (physics.magic_wall.waits_for_hatching, physics.short_explosions) = (true, false);
            physics[Strain::First].enclosed = Element::DiamondBirth1;
        }
        match self {
            Self::Bd1 => {
                (physics.timing, physics.delay) = (Timing::Bd1, [12, 6, 3, 1, 0]);
                physics.magic_wall.breaks_scan = true;
            }
            Self::Bd2 => {
                (physics.timing, physics.delay) = (Timing::Bd2, [9, 8, 7, 6, 6]);
                physics.amoeba_timer_starts_at_once = false;
            }
            Self::Plck => {
                (physics.timing, physics.scan_border) = (Timing::Plck, false);
                physics.amoeba_timer_starts_at_once = false;
            }
            Self::FirstBoulder => {
                (physics.timing, physics.reverses_at_hatching) = (Timing::Plck, true);
                entry.looks.dirt = Element::Gravel;
            }
            Self::CrazyLight => {
                (physics.timing, physics.magic_wall.zero_is_forever) = (Timing::Plck, false)
            }
            Self::CrazyDream => {
                (physics.timing, physics.magic_wall.zero_is_forever) = (Timing::CrazyDream7, false);
                (physics.gravity.affects_all, physics.water_never_falls) = (false, true);
                physics.gravity.diamonds_in_skeleton = 1;
            }
        }
    }
}
