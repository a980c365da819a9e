//! Paces the cave in real time, and leads from cave to cave.

mod commands;
mod crew;
mod demo;
mod lookout;
mod restart;
mod steering;

use super::deal::Dealer;
use super::rules::{
    CaveOutcome, CurrentCave, Element, Event, Move, RockFallRules, Traits, Variant,
};
use super::view::notice::{Failure, Notice, Remedy};
use super::view::screen::{HURRY_SECONDS, PlayScreen, Zoom};
use super::view::tags::Control;
use super::view::{lesson, sounds};
use crate::console::{
    Action, BotInput, Cues, Deals, Frame, Game, Habits, Input, InputError, Legend, Music, Player,
    Prompts, Rules, Seat, Setup, Staging, Timer, TwoPlayers, View,
};
use crew::Crew;
use lookout::Lookout;
use restart::Restart;

/// A tick in the units of [`Cave::step_length`](super::rules::Cave::step_length), times the
/// default of the `speed` option.
const TICK: u32 = 50 * 8;

/// After a quick restart, `READY` lasts so many ticks, and then each step until the digger is out.
const QUICK_READY_TICKS: u32 = 10;
const HATCHING_STEP_TICKS: u32 = 2;

pub(crate) struct RockFall {
    pub(super) rules: RockFallRules,
    pub(super) screen: PlayScreen,
    dealer: Dealer,
    speed: u32,
    /// The time since the last step, in the units of [`TICK`].
    clock: u32,
    crew: Crew,
    lookout: Lookout,
    restart: Restart,
    player: Player,
    takes_turns: bool,
    /// A cave opens with a lesson about what is new in it.
    teaches: bool,
    /// A rewind gives a life back, which on a cabinet would make a credit last for ever.
    offers_rewind: bool,
}

impl RockFall {
    fn current(&self) -> Option<&CurrentCave> {
        self.rules.current.as_ref()
    }

    fn step_length(&self) -> u32 {
        match self.restart {
            Restart::Hatching => HATCHING_STEP_TICKS * TICK,
            _ => self.current().map_or(0, |it| it.cave.step_length() * self.speed).max(TICK),
        }
    }

    fn can_rewind(&self) -> bool {
        self.offers_rewind && self.current().is_some_and(CurrentCave::can_rewind)
    }

    fn is_waiting(&self) -> bool {
        self.screen.banner.running()
    }

    /// Returns what has gone wrong in this attempt, and what `A` does about it.
    fn notice(&self) -> Option<Notice> {
        let CurrentCave { cave, is_last_attempt, .. } = self.current()?;
        let failure = match cave.outcome {
            Some(CaveOutcome::Won) => return None,
            Some(CaveOutcome::OutOfTime) => Failure::OutOfTime,
            Some(CaveOutcome::Dead) => Failure::Died,
            None if cave.hatched && cave.player_gone() => Failure::Died,
            // `A` stops the stirring first.
            None if cave.gravity.is_suspended => return None,
            None => Failure::DeadEnd(self.lookout.dead_end()?),
        };
        let spare_lives = self.rules.lives.saturating_sub(cave.outcome.is_none().into());
        let remedy = match failure {
            _ if *is_last_attempt || self.player == Player::Record => return None,
            Failure::Died | Failure::OutOfTime if self.restarts_unasked() => return None,
            _ if !self.rules.has_lives => Remedy::Retry,
            Failure::DeadEnd(_) if spare_lives == 0 => Remedy::EndGame,
            Failure::DeadEnd(_) => Remedy::SpendLife,
            // The game is over, or it is the other player's turn.
            _ if spare_lives == 0 || self.takes_turns => return None,
            _ => Remedy::Hurry,
        };
        Some(Notice { failure, remedy, can_skip: self.rules.can_skip() })
    }

    /// Neither of two should have to wait for the other to press a button.
    fn restarts_unasked(&self) -> bool {
        self.rules.variant == Variant::Duo
    }

    /// True if `B` changes the digger that one person steers.
    pub(super) fn can_change_digger(&self) -> bool {
        self.current().is_some_and(|it| self.crew.can_change(&it.cave))
    }

    fn open_lesson(&mut self) {
        let is_new = |it: &&CurrentCave| self.teaches && it.cave.steps == 0 && it.failures == 0;
        let number = self.current().filter(is_new).map(|it| it.start.number);
        let lesson = if self.rules.variant == Variant::Duo { lesson::of_duo } else { lesson::of };
        self.screen.lesson = number.map_or_else(Legend::new, lesson);
        self.screen.is_advised = number.is_some() && self.rules.variant == Variant::Duo;
    }
}

impl Game for RockFall {
    type Rules = RockFallRules;

    fn start(setup: &Setup, rules: RockFallRules, bookmark: &str) -> Result<Self, InputError> {
        let (options, dealer) = (&setup.options, Dealer::new(setup, rules.compat)?);
        if setup.player != Player::Record && rules.current.is_none() {
            dealer.check_first_cave(options)?;
        }
        let mut screen = PlayScreen::new(options.pick("view", Zoom::ALL));
        screen.restart(&rules);
        let has_lessons = matches!(rules.variant, Variant::Campaign | Variant::Duo);
        let control = if options.is_team() { Control::Team } else { Control::Alone(Seat::One) };
        let mut game = Self {
            teaches: has_lessons && setup.file.is_none() && setup.player == Player::Person,
            offers_rewind: !options.on_credit,
            speed: options.number("speed"),
            clock: bookmark.parse::<u16>().map_or(0, u32::from),
            crew: Crew::new(control),
            lookout: Lookout::default(),
            restart: Restart::default(),
            player: setup.player,
            takes_turns: options.scoring_seats().len() > 1,
            rules,
            screen,
            dealer,
        };
        game.open_lesson();
        Ok(game)
    }

    fn rules(&self) -> &RockFallRules {
        &self.rules
    }

    fn rules_mut(&mut self) -> &mut RockFallRules {
        &mut self.rules
    }

    fn control(&mut self, input: &Input, cues: &mut Cues) -> Option<Move> {
        if let Some(step) = self.press_buttons(input, cues) {
            return Some(step);
        }
        let cave = &self.rules.current.as_ref().filter(|it| it.cave.outcome.is_none())?.cave;
        let pressed = self.crew.watch(input);
        if let Some(((seat, direction), scene)) = pressed.zip(self.screen.scene.as_mut()) {
            scene.face(seat, direction.step());
            if cave.grid.get(cave.digger(seat)).is(Traits::PLAYER) {
                cues.play(&sounds::WALK);
            }
            self.screen.set_off();
        }
        if !self.crew.is_last(input) {
            return None;
        }
        if !self.is_waiting() && self.screen.lesson.is_empty() {
            self.clock += TICK;
        }
        // Until a whole step's time has passed, this leaves the clock as it is.
        self.clock = self.clock.checked_sub(self.step_length())?;
        Some(Move::Step(self.crew.take(cave)))
    }

    fn show(&mut self, events: Vec<Event>, cues: &mut Cues) {
        // A slide ends just as the next step comes, which may be a tick sooner or later.
        let ticks = self.step_length().saturating_sub(self.clock).div_ceil(TICK);
        for event in &events {
            self.screen.show(event, &self.rules, ticks, cues);
            match event {
                Event::Started if self.restart.is_accepted() && !self.takes_turns => {
                    self.screen.banner = Timer::new(QUICK_READY_TICKS);
                    self.restart = Restart::Hatching;
                }
                Event::Started | Event::Rewound | Event::Skipped | Event::Continued => {
                    self.restart = Restart::NotOffered;
                }
                _ => continue,
            }
            (self.clock, self.lookout) = Default::default();
            if let Some(current) = &self.rules.current {
                self.crew.reset(&current.cave, current.failures > 0);
            }
            self.open_lesson();
        }
    }

    fn animate(&mut self, cues: &mut Cues) {
        self.screen.banner.tick();
        let (Some(scene), Some(current)) = (&mut self.screen.scene, &self.rules.current) else {
            return;
        };
        scene.animate(current, self.crew.control.followed());
        if matches!(self.restart, Restart::Hatching) && current.cave.player_is_born() {
            self.restart = Restart::NotOffered;
        }
        if self.player == Player::Person && current.cave.outcome.is_none() {
            self.lookout.tick(&current.cave);
        }
        let has_failed = current.cave.outcome.is_some() && !current.finished();
        let goes_on = self.rules.standing().ending.is_none();
        if has_failed && goes_on && self.restarts_unasked() && !self.restart.is_accepted() {
            self.restart.accept();
        }
        let failure = self.notice().map(|notice| notice.failure);
        if matches!((failure, &self.restart), (Some(Failure::DeadEnd(_)), Restart::NotOffered)) {
            cues.play(&sounds::STUCK);
        }
        self.restart.tick(failure.is_some());
    }

    fn busy(&self) -> bool {
        let Some(current) = self.current() else { return true };
        let goes_on = self.rules.has_lives || current.finished() || self.restart.is_accepted();
        let awaits_deal = current.cave.outcome.is_some() && self.rules.standing().ending.is_none();
        self.is_waiting() || (awaits_deal && goes_on)
    }

    fn demo(&mut self, bot: &mut BotInput) {
        let Some(CurrentCave { cave, start, .. }) = self.current().filter(|_| !self.is_waiting())
        else {
            return;
        };
        let route = match self.crew.control {
            Control::Team => self.dealer.known_win(start.number, start.level),
            Control::Alone(_) => self.dealer.known_solo_win(start.number, start.level),
        };
        match cave.outcome {
            None => demo::play(cave, route, self.crew.control, bot),
            Some(_) => bot.tap(Action::A, 1),
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let notice = self.notice().filter(|_| !self.restart.is_accepted());
        self.screen.draw(frame, view, &self.rules, self.crew.control, notice);
    }

    fn prompts(&self) -> Prompts {
        let Some(CurrentCave { cave, .. }) = self.current() else { return Prompts::default() };
        if !self.screen.lesson.is_empty() {
            return Prompts::new([(Action::A, "GO")]);
        } else if self.screen.shows_map {
            return Prompts::new([(Action::B, "CLOSE MAP")]);
        }
        let notice = self.notice();
        let held = cave.seats().iter().filter(|&&seat| self.crew.control.steers(seat));
        let forms = held.map(|&seat| cave.grid.get(cave.digger(seat)));
        let form = forms.min_by_key(|&form| form == Element::Player || !form.is(Traits::PLAYER));
        let action = match (notice, form) {
            (Some(notice), _) => Some(notice.remedy.label()),
            _ if cave.gravity.is_suspended => Some("STOP STIRRING"),
            _ if !cave.physics.laws.player_can_grab => None,
            (_, Some(Element::PlayerWithBomb)) => Some("BOMB"),
            (_, Some(Element::PlayerWithLauncher)) => Some("FIRE"),
            _ => Some("GRAB"),
        };
        let second = match notice {
            Some(notice) => notice.can_skip.then_some((Action::B, "SKIP")),
            None if self.can_change_digger() => Some((Action::B, "SWAP")),
            None => self.view_command().map(|(_, label)| (Action::X, label)),
        };
        let rewind =
            (self.offers_rewind && !cave.gravity.is_suspended).then_some((Action::Y, "REWIND"));
        let all = [action.map(|label| (Action::A, label)), second, rewind];
        Prompts::new(Vec::from_iter(all.into_iter().flatten()))
    }

    fn results(&self) -> Vec<(&'static str, String)> {
        let totals = self.rules.totals();
        let mut figures = vec![
            ("CAVES CLEARED", totals.caves_won.to_string()),
            ("DIAMONDS", totals.diamonds.to_string()),
            ("STEPS", totals.steps.to_string()),
        ];
        if self.rules.rewinds > 0 {
            figures.push(("REWINDS", self.rules.rewinds.to_string()));
        }
        figures
    }

    fn bookmark(&self) -> String {
        self.clock.to_string()
    }
}

impl Deals for RockFall {
    fn poll_deal(&mut self) -> Option<Move> {
        let is_retry_due = self.restart.is_due() || (self.rules.has_lives && !self.is_waiting());
        match self.current() {
            Some(current) if current.cave.outcome.is_none() => None,
            Some(current) if !current.finished() => is_retry_due
                .then(|| Move::Retry(self.dealer.retry_seed(&self.rules, &current.start))),
            Some(_) if self.is_waiting() => None,
            _ => self.dealer.next_start(&self.rules).map(Move::Enter),
        }
    }

    fn check_deal(setup: &Setup, rules: &RockFallRules, step: &Move) -> Result<(), InputError> {
        match *step {
            Move::Enter(ref start) => Dealer::new(setup, rules.compat)?.check_start(rules, start),
            Move::Retry(seed) => Dealer::new(setup, rules.compat)?.check_retry(rules, seed),
            _ => Ok(()),
        }
    }
}

impl TwoPlayers for RockFall {
    fn has_shown_turn(&self) -> bool {
        !self.is_waiting()
    }

    fn habits(&self, _: Seat) -> Habits {
        vec![("view", Zoom::WORDS[self.screen.zoom as usize])]
    }
}

impl Staging for RockFall {
    fn music(&self, usual: Music) -> Music {
        match self.current().map(|it| (it.cave.outcome, it.cave.seconds_left())) {
            Some((Some(_), _)) => usual.waiting(),
            Some((None, Some(..=HURRY_SECONDS))) => Music { pace: 115, danger: true, ..usual },
            _ => usual,
        }
    }
}
