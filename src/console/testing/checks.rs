//! Holds the checks that every game must pass.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::access::check_presses_are_seen;
use super::{FlashMeter, Rig, Tested};
use crate::console::audio::Cues;
use crate::console::base::{Random, random};
use crate::console::game::{
    CARD, DAYS_A_WEEK, GameInfo, HELP_AREA, MOST_MEDALS, Medal, Options, Player, RunningGame,
    SecondChance, Setup, Start,
};
use crate::console::gfx::{Color, Frame, HEIGHT, Point, SCREEN, TICKS_PER_SECOND, WIDTH};
use crate::console::players::{Action, Ending, InputEvent, Scripted, Seat};
use crate::console::ui::View;

/// Plays one tick of someone hitting `buttons` and waving the pointer at random.
pub(crate) fn mash(on: &mut impl Scripted, buttons: &[Action], rng: &mut Random) {
    let (button, seat) = (*buttons.choose(rng).unwrap(), *Seat::BOTH.choose(rng).unwrap());
    match rng.random_range(0..20) {
        0..3 => on.send_from(seat, InputEvent::Press(button)),
        3..12 => {
            Seat::BOTH.into_iter().for_each(|seat| on.send_from(seat, InputEvent::Release(button)))
        }
        12 => on.send(InputEvent::Press(Action::Point(
            rng.random_range(0..WIDTH),
            rng.random_range(0..HEIGHT),
        ))),
        _ => {}
    }
    on.step();
}

/// Runs every check under these options.
pub(crate) fn check_game<G: Tested>(options: &str) {
    check_pictures::<G>();
    check_demo::<G>(options);
    check_presses_are_seen::<G>(options);
    (0..2).for_each(|seed| check_mashing::<G>(options, seed));
    check_mashing::<G>(&format!("{options} 2up"), 2);
}

/// Checks that two demo players both score within `seconds`, and that the second hands the turn back.
pub(crate) fn check_turns<G: Tested>(options: &str, seconds: u32) -> Rig<G> {
    let mut rig = Rig::<G>::demo(&format!("{options} 2up"), 1);
    let mut turns = vec![Seat::One];
    for _ in 0..seconds {
        let contest = rig.script(&format!("wait:{TICKS_PER_SECOND}")).run.contest().unwrap();
        assert!(rig.frame().illegible.is_empty(), "{:?}", rig.frame().illegible);
        turns.extend(contest.turn.filter(|turn| Some(turn) != turns.last()));
        if turns.len() == 3 {
            assert!(contest.sides.0.iter().all(|side| side.score > 0), "{contest:?}");
            rig.assert_log_agrees();
            return rig;
        }
    }
    panic!("the turns were {turns:?}");
}

/// Checks that the demo player wins each weekday's daily, and returns the seconds that it takes.
pub(crate) fn check_daily<G: Tested>() -> [u32; DAYS_A_WEEK] {
    std::array::from_fn(|weekday| {
        let options = Options::daily(G::INFO, weekday);
        let mut rig =
            Rig::<G>::start(Setup { player: Player::Demo, ..Setup::new(options, 7) }, Start::New)
                .unwrap();
        let ends = |_: &u32| {
            rig.script(&format!("wait:{TICKS_PER_SECOND}")).run.standing().ending.is_some()
        };
        let seconds = (1..=300).find(ends).expect("it has not ended in five minutes");
        assert_eq!(rig.run.standing().ending, Some(Ending::Won), "weekday {weekday}");
        rig.assert_log_agrees();
        seconds
    })
}

/// Checks that a game counts as played once `script` has run, and not after 20 idle seconds.
#[track_caller]
pub(crate) fn check_played_by<G: Tested>(setup: Setup, script: &str) {
    let left_alone = format!("wait:{}", 20 * TICKS_PER_SECOND);
    for (script, is_play) in [(&*left_alone, false), (script, true)] {
        let mut rig = Rig::<G>::start(setup.clone(), Start::New).unwrap();
        let log = rig.script(script).run.log();
        let resumed = Rig::<G>::resume(setup.clone(), &log).unwrap();
        let answers =
            [rig.run.recording().has_been_played, resumed.run.recording().has_been_played];
        assert_eq!(answers, [is_play; 2], "{log:?}");
    }
}

/// Checks that the game's medals fit their places, and that test games have `earned` exactly those.
#[track_caller]
pub(crate) fn check_medals(info: &GameInfo, earned: impl IntoIterator<Item = &'static Medal>) {
    let declared: BTreeSet<_> = info.medals.all.iter().map(|medal| medal.id).collect();
    assert!(declared.len() == info.medals.all.len() && declared.len() <= MOST_MEDALS);
    for medal in info.medals.all {
        assert!(medal.title.len() <= 10 && medal.how.len() <= 48, "{} is too long", medal.id);
    }
    assert_eq!(BTreeSet::from_iter(earned.into_iter().map(|medal| medal.id)), declared);
}

fn check_pictures<G: Tested>() {
    let info = G::INFO;
    let pages = info.help.iter().map(|page| (page.draw, SCREEN));
    for (draw, area) in pages.chain([(info.card, CARD)]) {
        for tick in (0..600).step_by(37) {
            let mut frame = Frame::default();
            frame.clear(Color::Ink);
            frame.clipped(area, |frame| draw(frame, &View { tick, ..View::default() }));
            assert!(frame.illegible.is_empty(), "{:?}", frame.illegible);
            let spills =
                |at: Point| !HELP_AREA.contains(at) && frame.get(at.x, at.y) != Some(Color::Ink);
            assert_eq!(
                SCREEN.points().find(|&at| area == SCREEN && spills(at)),
                None,
                "a help page would be cut"
            );
        }
    }
    let (mut frame, mut flashes) = (Frame::default(), FlashMeter::default());
    for tick in 0..480 {
        frame.clear(Color::Black);
        (info.finale)(&mut frame, &View { tick, ..View::default() });
        assert!(flashes.accepts(&frame));
    }
    assert!(frame.illegible.is_empty(), "{:?}", frame.illegible);
    assert!(info.modes.iter().all(|mode| (1..=50).contains(&mode.about.len())));
    assert!(info.options().iter().all(|spec| spec.values.index_of(spec.default).is_some()));
}

/// Checks that the demo player scores within 30 seconds, with legible text and no strobing.
fn check_demo<G: Tested>(options: &str) {
    let mut rig = Rig::<G>::demo(options, 1);
    rig.watched().script(&format!("wait:{}", 30 * TICKS_PER_SECOND));
    assert!(rig.run.standing().score > 0, "the demo player has not scored");
    rig.assert_log_agrees();
}

fn check_mashing<G: Tested>(options: &str, seed: u64) {
    use Action::{A, B, Down, Left, Right, Up, X, Y};
    let (mut rig, mut rng) = (Rig::<G>::new(options, seed), random(seed, 0));
    for tick in 1..=3000 {
        mash(&mut rig, &[Up, Down, Left, Right, A, B, X, Y], &mut rng);
        if tick % 173 == 0 {
            rig.run.command(rng.random_range(0..8), &mut Cues::default());
        }
        rig.run.take_second_chance(SecondChance::Continue, &mut Cues::default());
        if tick % 23 == 0 {
            rig.frame();
        }
        if tick % 1000 == 0 {
            rig.assert_log_agrees();
        }
    }
}
