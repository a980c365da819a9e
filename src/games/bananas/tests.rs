use proptest::prelude::*;

use super::answer::solve;
use super::deal::logic::{self, Deductions};
use super::deal::{OddsSolver, faults, twin_of};
use super::rules::Variant::{Expedition, Fair, Shuffle};
use super::rules::*;
use super::view::{BARK, Phase, WIN, screen, tiles};
use super::*;
use crate::console::testing::{self, assert_distinct_in_grey, check_game, seeded};
use crate::console::{Action, Device, Ending, InputEvent, Point, Rules, RunningGame, Scripted};

type Rig = testing::Rig<Bananas>;

const EXAMPLE: &str = "12000/13113/00121/00003/11120";
/// These two boards look the same until a tile of the top left square is flipped.
const TWINS: [&str; 2] = ["20111/02111/11111/11111/11111", "02111/20111/11111/11111/11111"];

/// Finds every board that looks like this, tile by tile with none of the game's own reasoning.
fn enumerate(visible: &VisibleBoard, values: &mut Vec<u8>, found: &mut Vec<Board>) {
    let tile = values.len();
    if tile == TILES {
        let board = Board(values[..].try_into().unwrap());
        let fits = visible.counts.is_none_or(|counts| counts == board.counts());
        return found.extend(fits.then_some(board));
    }
    for value in (0..4).filter(|&value| visible.flipped[tile].is_none_or(|seen| seen == value)) {
        values.push(value);
        let fits = |line: usize| {
            let so_far = tiles_of(line).into_iter().filter_map(|tile| values.get(tile).copied());
            let (Clue { bananas, spikes }, sum) = (visible.clues[line], so_far.clone().sum::<u8>());
            let zeros = so_far.clone().filter(|&value| value == SPIKE).count() as u8;
            let left = (SIDE - so_far.count()) as u8;
            (sum..=sum + 3 * left).contains(&bananas) && (zeros..=zeros + left).contains(&spikes)
        };
        if fits(tile / SIDE) && fits(SIDE + tile % SIDE) {
            enumerate(visible, values, found);
        }
        values.pop();
    }
}

impl testing::Tested for Bananas {
    const INFO: &'static GameInfo = &INFO;
}

fn dealt(variant: Variant, level: u32, seed: u64) -> Board {
    Generator::new(variant, level, seed, 0).finish()
}

impl Rig {
    fn round(&self) -> &Round {
        self.game().rules.round.as_ref().unwrap()
    }

    fn hinted_tile(&self) -> Option<Tile> {
        self.game().screen.shown_hint()?.safe_tile()
    }

    fn flip(&mut self, tile: Tile) -> &mut Self {
        let at = screen::area(tile).center();
        self.script(&format!("point:{},{} a", at.x, at.y))
    }

    fn flip_spike(&mut self) -> &mut Self {
        self.flip(Tile(self.round().board.0.iter().position(|&value| value == SPIKE).unwrap()))
    }

    fn wait_until(&mut self, has_come: impl Fn(&Bananas) -> bool) -> &mut Self {
        assert!((0..30_000).any(|_| has_come(self.script("wait:1").game())));
        self
    }

    fn lives_and_flips(&self) -> (u32, usize) {
        (self.game().rules.lives, self.round().visible.flips())
    }
}

#[test]
fn it_passes_the_checks_of_every_game() {
    check_game::<Bananas>("");
    check_game::<Bananas>("deal=shuffle level=3");
    check_game::<Bananas>("deal=expedition");
}

#[test]
fn every_level_has_its_tile_counts_and_needs_no_guess() {
    let spikes = [6, 7, 8, 10, 10, 10, 11, 11, 12, 13, 13];
    let twos = [3, 3, 4, 3, 4, 4, 4, 5, 5, 4, 4];
    let threes = [1, 2, 2, 3, 3, 4, 4, 4, 4, 5, 5];
    for (i, seed) in (0..11).flat_map(|i| (0..20).map(move |seed| (i, seed))) {
        let board = dealt(Fair, i as u32 + 1, seed);
        let ones = 25 - spikes[i] - twos[i] - threes[i];
        assert_eq!(board.counts(), [spikes[i], ones, twos[i], threes[i]]);
        let (flips, won) = logic::play_out(&board, logic::safe_by_lines);
        assert!(won && flips.iter().all(|tile| board.0[tile.0] != SPIKE));
    }
}

#[test]
fn a_seed_deals_the_same_everywhere() {
    assert_eq!(deal(&Rig::setup("", 0).options, 1, 0), "32102/11110/10012/11111/01011");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_round_ends_exactly_with_the_last_bunch(seed: u64, order in Just(Vec::from_iter(0..TILES)).prop_shuffle()) {
        let (board, mut rules) = (dealt(Shuffle, 1, seed), BananasRules::new(1, &Rig::setup("", 0).options));
        rules.apply(&Move::Deal(board)).unwrap();
        let last = order.iter().rposition(|&tile| board.0[tile] >= 2).unwrap();
        for (place, &tile) in order.iter().enumerate().take(last + 1).filter(|&(_, &tile)| board.0[tile] != SPIKE) {
            rules.apply(&Move::Flip(Tile(tile), 0)).unwrap();
            prop_assert_eq!(rules.level, 1 + u32::from(place == last));
        }
    }

    #[test]
    fn line_logic_and_odds_agree_with_exhaustive_enumeration(seed: u64, level in 1..11_u32, shown: u32, told: bool) {
        let board = dealt(Shuffle, level, seed);
        let flipped = std::array::from_fn(|tile| Some(board.0[tile]).filter(|&value| value != SPIKE && shown >> tile & 1 == 1));
        let visible = VisibleBoard { flipped, counts: told.then(|| level_counts(level)), ..board.covered() };
        let mut boards = Vec::new();
        enumerate(&visible, &mut Vec::new(), &mut boards);

        let (candidates, solver) = (Deductions::from(&visible).candidates, OddsSolver::new(&visible).finish());
        prop_assert_eq!(solver.boards, boards.len() as u64);
        for (tile, candidates) in candidates.into_iter().enumerate() {
            prop_assert!(boards.iter().all(|board| candidates >> board.0[tile] & 1 == 1));
            let counts = [0, 1, 2, 3].map(|value| boards.iter().filter(|board| board.0[tile] == value).count() as u64);
            prop_assert_eq!(solver.values[tile], counts);
        }
    }

    #[test]
    fn clues_are_refused_exactly_when_no_board_fits(seed: u64, level in 1..11_u32, swaps: [u8; 2], tile in 0..TILES, value in 0..4_u8) {
        let mut visible = dealt(Shuffle, level, seed).covered();
        let [one, other] = swaps.map(|it| usize::from(it) % LINES);
        visible.clues.swap(one, other);
        visible.flipped[tile] = Some(value);
        let (mut boards, clues) = (Vec::new(), Clues::from(visible));
        enumerate(&visible, &mut Vec::new(), &mut boards);
        let counted = solve(&Rig::setup("", 0).options, &clues.to_string()).map(|it| it.details["boards"].clone());
        prop_assert_eq!(counted.ok(), (!boards.is_empty()).then(|| boards.len().into()));
        prop_assert!(boards.is_empty() || faults::find(&clues).is_none());
    }
}

#[test]
fn boards_that_look_the_same_get_the_same_hints() {
    let hints = TWINS.map(|board| {
        let mut rig = Rig::typed("", board);
        let mut hints = Vec::new();
        loop {
            let hint = rig.script("y settle").game().screen.shown_hint().unwrap();
            hints.push(hint);
            let Some(tile) = hint.safe_tile() else { break };
            rig.flip(tile).script("settle");
        }
        rig.snapshot("bananas/odds");
        hints
    });
    assert_eq!(hints[0], hints[1]);
    assert!(matches!(hints[0].last(), Some(Hint::Odds([50, 50, 0, ..]))));
    assert_eq!(solve(&Rig::setup("", 0).options, TWINS[0]).unwrap().solvable, Some(false));
}

#[test]
fn a_wrong_board_is_refused_with_the_reason() {
    let refusal = |row| EXAMPLE.replace("00121", row).parse::<Board>().unwrap_err().to_string();
    assert_eq!(refusal("0121"), "row 3 has 4 tiles; it needs 5");
    assert_eq!(refusal("00421"), "row 3 has \"4\"; a tile is 0, 1, 2 or 3");
}

#[test]
fn a_marked_tile_does_not_flip_and_a_chord_notes_without_marking() {
    let mut rig = Rig::typed("", EXAMPLE);
    let memo = |rig: &mut Rig| rig.round().memos[0];
    assert_eq!((memo(rig.script("b a")), rig.run.standing().score), (MARKED, 0));
    rig.script("b").send(InputEvent::Press(Action::B));
    rig.script("wait:16 right down wait:6").snapshot("bananas/memo");
    rig.send(InputEvent::Release(Action::B));
    assert_eq!(memo(rig.script("wait:1")), 0b0110);
    assert_eq!(memo(rig.script("x up point:74,31 a x")), 0b1111);
    assert_eq!(rig.script("a").run.standing().score, 10);
}

#[test]
fn the_pointer_notes_on_the_tile_and_a_stray_click_leaves_the_pad_open() {
    let mut rig = Rig::typed("", EXAMPLE);
    rig.view.labels.device = Device::Pointer;
    rig.script("point:180,232 a point:35,84 a point:155,61 a").snapshot("bananas/memo-pointer");
    assert_eq!((rig.round().memos[7], rig.run.standing().score), (0b0010, 0));
}

#[test]
fn the_bonus_stands_while_a_lesson_shows_and_drains_once_it_is_gone() {
    let seconds = |rig: &mut Rig| rig.script("settle wait:600").game().screen.seconds();
    for level in 1..=4 {
        assert_eq!(seconds(&mut Rig::new(&format!("deal=expedition level={level}"), 1)), 0);
    }
    let mut rig = Rig::typed("", "13211/00000/00000/00000/00000");
    assert_eq!(seconds(&mut rig), 0);
    assert_eq!(seconds(rig.script("a")), 10);
}

#[test]
fn a_win_pays_the_pot_and_three_spikes_end_the_game() {
    let mut rig = Rig::typed("", "23111/00000/00000/00000/00000");
    rig.script("a right a wait:100").snapshot("bananas/won");
    assert_eq!((rig.run.standing().score, rig.run.standing().level), (50 + 60 + 120, 2));
    for lives in [2, 1, 0] {
        let move_on = if lives == 2 { "settle" } else { "settle a settle" };
        assert!(rig.script(move_on).flip_spike().script("wait:55").heard(&BARK));
        assert!(rig.run.state()["lives"] == lives && rig.run.standing().level == 2);
    }
    assert_eq!(rig.snapshot("bananas/bitten").run.standing().ending, Some(Ending::Lost));
}

#[test]
fn the_demo_player_passes_level_ten_unbitten_and_stops_at_five_lives() {
    let mut rig = Rig::demo("", 3);
    rig.script("wait:14000");
    assert!(rig.run.standing().level > 11 && rig.game().rules.dealt <= rig.game().rules.wins + 1);
    assert_eq!(rig.run.state()["lives"], 5);
}

#[test]
fn a_hint_lights_its_line_and_costs_points() {
    Rig::new("level=6", 4).script("y settle").snapshot("bananas/hint");
    let mut rig = Rig::typed("", EXAMPLE);
    rig.script("down a right a right a right a y settle y");
    assert_eq!(rig.run.standing().score, 60 - 50);
}

#[test]
fn the_big_moments_do_not_strobe() {
    Rig::demo("level=10", 1).watch_through(&WIN);
    assert!(Rig::typed("", EXAMPLE).watched().script("right*2 a settle").heard(&BARK));
}

#[test]
fn no_two_tiles_differ_by_colour_alone() {
    // A face's value, or the memo on its back.
    let faces = (0..4).map(Ok).chain([0, 1, 2, 4, 8, MARKED].map(Err));
    assert_distinct_in_grey(&Vec::from_iter(faces), |frame, tile| match *tile {
        Ok(value) => tiles::flipping(frame, Point::default(), value, 1.0),
        Err(memo) => tiles::covered(frame, Point::default(), memo, Color::Cream),
    });
}

#[test]
fn the_daily_challenge_has_an_ending_and_gets_harder_from_monday_to_sunday() {
    let hardness = DAILY_LEVELS.map(|levels| levels.iter().sum::<u32>() * 12 / levels.len() as u32);
    assert!(hardness.is_sorted_by(|earlier, later| earlier < later), "{hardness:?}");
    println!("the demo player's seconds: {:?}", testing::check_daily::<Bananas>());
}

#[test]
fn a_released_daily_challenge_of_fair_boards_still_plays() {
    let mut rig = Rig::demo("deal=fair weekday=5", 7);
    rig.wait_until(|game| game.rules.ending() == Some(Ending::Won)).assert_log_agrees();
    assert_eq!((rig.game().rules.dealt, rig.round().board.counts()), (3, level_counts(7)));
}

#[test]
fn two_take_turns_by_the_round_on_boards_that_are_as_hard_and_never_the_same() {
    testing::check_turns::<Bananas>("", 120);
    for (seed, level) in (0..60).zip((1..=10).cycle()) {
        let model = dealt(if seed % 3 > 0 { Fair } else { Shuffle }, level, seed);
        let twin = twin_of(model, seed + 1, 0);
        assert!(twin != model && twin.counts() == model.counts());
        assert_eq!(logic::crossings(&twin), logic::crossings(&model), "{model}");
    }
}

#[test]
fn fair_boards_have_the_crossings_that_were_measured() {
    for (level, expected) in [(1, 0.95..1.25), (10, 1.75..2.05)] {
        let all = (0..1000).map(|seed| logic::crossings(&dealt(Fair, level, seed)).unwrap());
        let mean = f64::from(all.sum::<u32>()) / 1000.0;
        assert!(expected.contains(&mean), "level {level}: {mean}");
    }
}

#[test]
fn an_expedition_climbs_and_never_needs_a_guess() {
    for (round, seed) in (1..=15).flat_map(|round| (0..4).map(move |seed| (round, seed))) {
        let board = dealt(Expedition, round, seed);
        let allowed = match round {
            1 => 0..=1,
            2..8 => 0..=2,
            8..12 => 2..=3,
            12..15 => 3..=3,
            _ => 4..=4,
        };
        assert!(allowed.contains(&logic::crossings(&board).unwrap()), "round {round}: {board}");
        assert!(round < 8 || board.covered().clues.iter().all(|clue| clue.spikes > 0));
    }
}

#[test]
fn the_first_press_of_an_expedition_never_finds_spike() {
    for seed in 0..40 {
        let mut rig = Rig::new("deal=expedition", seed);
        assert_eq!(rig.script("settle a").lives_and_flips(), (3, 1), "seed {seed}");
    }
}

#[test]
fn the_demo_player_finishes_the_expedition_through_five_lands() {
    let mut rig = Rig::demo("deal=expedition", 1);
    for round in [1, 4, 7, 10, 13] {
        rig.wait_until(|game| game.rules.open_round().is_some_and(|it| it.level == round));
        rig.script("wait:20").snapshot(&format!("bananas/round-{round}"));
    }
    rig.wait_until(|game| matches!(game.screen.phase, Phase::Walk(_)));
    rig.script("wait:70").snapshot("bananas/walk");
    rig.wait_until(|game| matches!(game.screen.phase, Phase::Finale(_)));
    let standing = rig.watched().script("settle").snapshot("bananas/finale").run.standing();
    assert_eq!((standing.ending, standing.level), (Some(Ending::Won), 15));
    rig.assert_log_agrees();
}

#[test]
fn an_expedition_has_five_hints_and_a_round_is_a_run_of_its_own() {
    let mut rig = Rig::new("deal=expedition level=2", 1);
    for left in [4, 3, 2, 1, 0, 0] {
        assert_eq!(rig.script("settle y settle").run.state()["hints"], left);
        if let Some(tile) = rig.hinted_tile() {
            rig.flip(tile);
        }
    }

    let mut rig = Rig::demo("deal=expedition level=3", 1);
    let cleared =
        (0..9000).find_map(|_| rig.script("wait:1").run.take_cleared_levels().pop()).unwrap().0;
    let mut alone = BananasRules::new(1, &Rig::setup("deal=expedition", 0).options);
    let log = rig.run.log();
    let moves = log.moves.iter().map(|step| step.text.to_string());
    for step in [cleared.opening.to_string()].into_iter().chain(moves) {
        alone.apply(&step.parse().unwrap()).unwrap();
    }
    assert_eq!((alone.score, alone.level, alone.ending()), (cleared.score, 3, Some(Ending::Won)));
}

#[test]
fn after_spike_a_safe_tile_is_explained_until_the_player_moves_on() {
    for options in ["level=4", "deal=expedition level=6"] {
        let mut rig = Rig::new(options, 2);
        let safe = rig.flip_spike().script("wait:3600 settle").hinted_tile().unwrap();
        assert!(rig.round().board.0[safe.0] != SPIKE && rig.game().rules.dealt == 1);
        if options.contains("expedition") {
            rig.snapshot("bananas/lesson");
        }
        assert_eq!(rig.script("wait:9000").game().rules.dealt, 1);
        assert_eq!((rig.script("a settle").game().rules.dealt, rig.game().rules.lives), (2, 2));
    }
}

#[test]
fn a_press_that_was_meant_for_next_flips_nothing() {
    let won = "wait:100 down a right*2 down*2 a right a down a";
    for late in ["wait:275 a wait:30", "wait:100 a wait:8 a wait:30"] {
        let mut rig = Rig::new("", 9);
        assert_eq!(rig.script(won).script(late).lives_and_flips(), (3, 0), "{late}");
    }
    assert_eq!(Rig::new("", 9).script(won).script("settle a").run.state()["flipped"], 1);
}

#[test]
fn a_step_made_just_before_b_is_let_go_keeps_the_mark() {
    for held in [3, 12, 40] {
        let mut rig = Rig::typed("", EXAMPLE);
        rig.send(InputEvent::Press(Action::B));
        rig.script(&format!("wait:{held} right")).send(InputEvent::Release(Action::B));
        assert_eq!(rig.script("wait:2").round().memos[0], MARKED);
        assert_eq!(rig.game().screen.cursor, Tile(1));
    }
}
