//! BDCFF's `Engine`: the defaults of the old games.

use super::CaveDef;
use crate::games::rockfall::rules::cave::{Compat, Element, Strain, Timing};

#[derive(Clone, Copy)]
pub(super) enum Preset {
    Bd1,
    Bd2,
    Plck,
    FirstBoulder,
    CrazyLight,
    CrazyDream,
}

pub(super) fn find(name: &str, compat: Compat) -> Option<Preset> {
    match name.to_ascii_lowercase().as_str() {
        "bd1" => Some(Preset::Bd1),
        "bd2" => Some(Preset::Bd2),
        "plck" => Some(Preset::Plck),
        _ if compat.classic_only => None,
        "1stb" => Some(Preset::FirstBoulder),
        "crli" => Some(Preset::CrazyLight),
        "crdr" => Some(Preset::CrazyDream),
        _ => None,
    }
}

impl Preset {
    pub(super) fn apply(self, def: &mut CaveDef, compat: Compat) {
        let physics = &mut def.blueprint.physics;
        (def.blueprint.objects_wrap, physics.line_shift, physics.pal) = (true, true, true);
        let is_early = matches!(self, Self::Bd1 | Self::Bd2 | Self::Plck);
        if !compat.engines_keep_lives {
            (def.life_on_entering, def.life_on_winning) = (is_early, !is_early);
        }
        if is_early {
            physics.magic_wall.converts_amoeba = false;
            physics.first_player_leads &= compat.engines_keep_leader;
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
                def.looks.dirt = Element::Gravel;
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
