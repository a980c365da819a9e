//! Hexaflare's medals, and the moves that earn them.

use super::play::{Marathon, Versus, Voyage};
use super::rules::{
    BoardChange, Event, MarathonRules, STAGE_COUNT, VersusEvent, VersusRules, VoyageEvent,
    VoyageRules,
};
use crate::console::{Awards, Conditions, Medal, Medals, Seat, Sheet, earned, sheet};

static MOUNT: Sheet = sheet!("hexaflare/medal-mount.png");
static EMBLEMS: Sheet = sheet!("hexaflare/medals.png", 16, 16);

pub(super) const MEDALS: Medals = Medals {
    mount: &MOUNT,
    emblems: &EMBLEMS,
    all: &[
        &SHOCKWAVE,
        &TWIN_RINGS,
        &CHAIN,
        &WIDE_RING,
        &CLEAR_SKY,
        &WHITE_HOT,
        &VOYAGER,
        &DUELLIST,
    ],
};

static SHOCKWAVE: Medal = Medal {
    id: "shockwave",
    title: "SHOCKWAVE",
    how: "Set off a flare with a pulse.",
    emblem: 0,
    needs: Conditions::Practice,
};

static TWIN_RINGS: Medal = Medal {
    id: "twin-rings",
    title: "TWIN RINGS",
    how: "Flare two rings at the same moment.",
    emblem: 1,
    needs: Conditions::Practice,
};

static CHAIN: Medal = Medal {
    id: "chain",
    title: "CHAIN OF 3",
    how: "Set off a chain of three flares.",
    emblem: 2,
    needs: Conditions::Practice,
};

static WIDE_RING: Medal = Medal {
    id: "wide-ring",
    title: "WIDE RING",
    how: "Flare the fourth ring, or a wider one.",
    emblem: 3,
    needs: Conditions::Practice,
};

static CLEAR_SKY: Medal = Medal {
    id: "clear-sky",
    title: "CLEAR SKY",
    how: "Empty the star in arcade, original or giant.",
    emblem: 4,
    needs: Conditions::Practice,
};

static WHITE_HOT: Medal = Medal {
    id: "white-hot",
    title: "WHITE HOT",
    how: "Climb from level 1 to 10 on a single star.",
    emblem: 5,
    needs: Conditions::Standard,
};

static VOYAGER: Medal = Medal {
    id: "voyager",
    title: "VOYAGER",
    how: "Light all twelve stars in one voyage.",
    emblem: 6,
    needs: Conditions::Standard,
};

static DUELLIST: Medal = Medal {
    id: "duellist",
    title: "DUELLIST",
    how: "Beat the computer in versus, on normal or hard.",
    emblem: 7,
    needs: Conditions::Standard,
};

/// Yields the rings and the wave of each flare among a move's events.
fn flares(events: &[Event]) -> impl Iterator<Item = (&[i32], u32)> {
    events.iter().filter_map(|event| match event {
        Event::Changed(_, BoardChange::Flared { rings, wave, .. }) => Some((&rings[..], *wave)),
        _ => None,
    })
}

/// Returns the medals that a move can earn in any mode.
fn for_flares(events: &[Event]) -> Vec<&'static Medal> {
    let is_pulse = matches!(events.first(), Some(Event::Pulsed));
    earned([
        (&SHOCKWAVE, is_pulse && flares(events).next().is_some()),
        (&TWIN_RINGS, flares(events).any(|(rings, _)| rings.len() >= 2)),
        (&CHAIN, flares(events).any(|(_, wave)| wave >= 3)),
        (&WIDE_RING, flares(events).any(|(rings, _)| rings.iter().any(|&ring| ring >= 4))),
    ])
}

impl Awards for Marathon {
    fn medals(rules: &MarathonRules, events: &Vec<Event>, _: Seat) -> Vec<&'static Medal> {
        let (playfield, has_flared) = (&rules.playfield, flares(events).next().is_some());
        let own = earned([
            (&CLEAR_SKY, has_flared && playfield.board.is_bare()),
            (&WHITE_HOT, has_flared && playfield.base_level == 1 && playfield.level() >= 10),
        ]);
        [for_flares(events), own].concat()
    }
}

impl Awards for Voyage {
    fn medals(rules: &VoyageRules, event: &VoyageEvent, _: Seat) -> Vec<&'static Medal> {
        let VoyageEvent::Played(events) = event else { return Vec::new() };
        [for_flares(events), earned([(&VOYAGER, rules.cleared as usize == STAGE_COUNT)])].concat()
    }
}

impl Awards for Versus {
    fn medals(rules: &VersusRules, event: &Option<VersusEvent>, seat: Seat) -> Vec<&'static Medal> {
        let Some(VersusEvent::Played { seat: mover, events, .. }) = event else {
            return Vec::new();
        };
        let own_events = if *mover == seat { &events[..] } else { &[] };
        let has_won = rules.winner() == Some(seat) && rules.has_skilled_computer();
        [for_flares(own_events), earned([(&DUELLIST, has_won)])].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::super::INFO;
    use super::*;
    use crate::console::testing::{Rig, check_medals};
    use crate::console::{Ending, RunningGame};

    const TWELVE_MINUTES: &str = "wait:43200";

    #[test]
    fn every_medal_is_earned() {
        let all = [
            Rig::<Marathon>::demo("mode=arcade", 2).script("wait:30000").medals(),
            Rig::<Voyage>::demo("mode=voyage", 2).script(TWELVE_MINUTES).medals(),
            Rig::<Versus>::demo("mode=versus", 1).script(TWELVE_MINUTES).medals(),
        ];
        check_medals(&INFO, all.concat());
    }

    #[test]
    fn an_easy_rival_or_a_handicap_earns_no_medal_for_the_duel() {
        for options in ["mode=versus rival=easy", "mode=versus handicap=3"] {
            let mut rig = Rig::<Versus>::demo(options, 1);
            assert_eq!(rig.script(TWELVE_MINUTES).run.standing().ending, Some(Ending::Won));
            assert!(!rig.medal_ids().contains(&"duellist"), "{options}");
        }
    }
}
