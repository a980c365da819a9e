//! Rock Fall's medals, and the moves that earn them.

use super::play::RockFall;
use super::rules::{CaveEvent, CurrentCave, Event, LEVELS, MagicState, RockFallRules, Species};
use crate::console::{Awards, Conditions, Medal, Medals, Seat, Sheet, earned, sheet};

static MOUNT: Sheet = sheet!("rockfall/medal-mount.png");
static EMBLEMS: Sheet = sheet!("rockfall/medals.png", 16, 16);

pub(super) const MEDALS: Medals = Medals {
    mount: &MOUNT,
    emblems: &EMBLEMS,
    all: &[
        &GEM_BURST,
        &BUTTERFLY,
        &MILLER,
        &BOTTLED_UP,
        &GREEDY,
        &UNSCATHED,
        &LEVEL_FIVE,
        &ARCHITECT,
    ],
};

static GEM_BURST: Medal = Medal {
    id: "gem-burst",
    title: "GEM BURST",
    how: "Burst a diamond with a rock, in a basic cave.",
    emblem: 0,
    needs: Conditions::Practice,
};

static BUTTERFLY: Medal = Medal {
    id: "butterfly",
    title: "BUTTERFLY",
    how: "Drop something heavy on a butterfly.",
    emblem: 1,
    needs: Conditions::Practice,
};

static MILLER: Medal = Medal {
    id: "miller",
    title: "MILLER",
    how: "Send something through a magic wall.",
    emblem: 2,
    needs: Conditions::Practice,
};

static BOTTLED_UP: Medal = Medal {
    id: "bottled-up",
    title: "BOTTLED UP",
    how: "Shut an amoeba in, until it turns to diamonds.",
    emblem: 3,
    needs: Conditions::Practice,
};

static GREEDY: Medal = Medal {
    id: "greedy",
    title: "GREEDY",
    how: "Beat the quota, and leave no diamond behind.",
    emblem: 4,
    needs: Conditions::Practice,
};

static UNSCATHED: Medal = Medal {
    id: "unscathed",
    title: "UNSCATHED",
    how: "Win a game's first five caves without a slip.",
    emblem: 5,
    needs: Conditions::Standard,
};

static LEVEL_FIVE: Medal = Medal {
    id: "level-five",
    title: "HARD HAT",
    how: "Win a classic or a deep cave on level 5.",
    emblem: 6,
    needs: Conditions::Standard,
};

pub(super) static ARCHITECT: Medal = Medal {
    id: "architect",
    title: "ARCHITECT",
    how: "Prove that a cave from the editor can be won.",
    emblem: 7,
    needs: Conditions::Custom,
};

/// Whatever was in the air as a cave began has landed after so many steps.
const SETTLING_STEPS: u32 = 16;

impl Awards for RockFall {
    fn medals(rules: &RockFallRules, events: &Vec<Event>, _: Seat) -> Vec<&'static Medal> {
        let (
            Some(CurrentCave { cave, entrance, start, rewound, .. }),
            Some(Event::Stepped(_, steps)),
        ) = (&rules.current, events.first())
        else {
            return Vec::new();
        };
        let is_alive = cave.hatched && cave.outcome.is_none() && !cave.player_gone();
        let is_digging = is_alive && cave.steps > SETTLING_STEPS;
        // An amoeba may shut itself in while nobody plays.
        let has_set_off = cave.player != *entrance;
        let saw = |wanted| is_digging && steps.iter().any(|&(it, _)| it == wanted) && has_set_off;
        let is_won = cave.won() && !rewound;
        let is_emptied = || !cave.grid.cells().iter().any(|cell| cell.is_diamond());
        let caves_won = rules.totals().caves_won;
        let has_no_slip = caves_won == rules.attempts && rules.rewinds == 0;
        earned([
            (&GEM_BURST, saw(CaveEvent::Burst)),
            (&BUTTERFLY, saw(CaveEvent::Crushed(Species::Butterfly))),
            (&MILLER, saw(CaveEvent::Milled) && cave.magic == MagicState::Active),
            (&BOTTLED_UP, saw(CaveEvent::AmoebaEnclosed)),
            (&GREEDY, is_won && cave.diamonds > cave.quota && is_emptied()),
            (&UNSCATHED, is_won && has_no_slip && caves_won == 5),
            (&LEVEL_FIVE, is_won && start.level == LEVELS as u32),
        ])
    }
}
