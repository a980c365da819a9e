//! The screen of a game under way, up to its `GAME OVER`.

use crate::arcade::machine::{
    ContinueReason, FULL_SPEED, Go, IdleClass, Machine, Route, Screen, WARNING,
};
use crate::arcade::pages::{chrome, game, stars};
use crate::arcade::playing::Session;
use crate::console::{
    Action, Color, Device, DragRole, Ending, Frame, Input, MenuItem, Music, Pen, Point, Prompts,
    Rect, Seat, SeatInputs, SecondChance, Shortcut, Sound, TICKS_PER_SECOND, Timer, TouchRole,
    View, confirms, count_down, hud, sound, sounds, ui,
};

static PAUSE: Sound = sound!("console/pause");

const PAUSE_BUTTON: Rect = Rect::new(82, 1, 16, 14);
const REMINDER_TICKS: u32 = 8 * TICKS_PER_SECOND;
const BANNER_TICKS: u32 = 150;
const FINALE_TICKS: u32 = 8 * TICKS_PER_SECOND;
/// Presses that were meant for the game must not skip its end.
const BANNER_DEAF_TICKS: u32 = 60;
const STARS_TICKS: u32 = 150;
const UNATTENDED_TICKS: u32 = 600 * TICKS_PER_SECOND;

#[derive(Default)]
struct Play {
    /// A slowed game skips ticks, and must not miss the presses in them.
    inputs: SeatInputs,
    /// The game is owed so many percent of a tick.
    owed: u32,
    untouched_ticks: u32,
    /// The ticks since the end was announced.
    banner: Option<u32>,
    /// The stars that the level just cleared has earned.
    stars: Option<(u8, Timer)>,
}

pub(crate) fn open() -> Box<dyn Screen> {
    Box::<Play>::default()
}

/// With `2UP` in the bar, there is room for nothing more than the button.
fn pause_button(machine: &Machine) -> Rect {
    if turn_shown(machine).is_some() { Rect { x: 55, ..PAUSE_BUTTON } } else { PAUSE_BUTTON }
}

/// A board may begin right under the button, so the score beside it pauses too.
fn pause_target(button: Rect) -> Rect {
    Rect::new(0, 0, button.right() + 8, hud::TOP.h)
}

fn asks_for_a_pause(input: &Input) -> bool {
    input.first_pressed([Action::Start, Action::Escape]).is_some()
        || input.shortcut() == Some(Shortcut::Back)
}

fn turn_shown(machine: &Machine) -> Option<Seat> {
    machine.session.as_ref()?.run.contest()?.turn
}

/// Draws a button for the pointer, and for the others a reminder that soon goes.
fn draw_way_to_pause(frame: &mut Frame, view: &View, button: Rect) {
    let left = if view.labels.device == Device::Pointer {
        frame.mark_target(pause_target(button));
        ui::button(frame, button);
        button.x + 5
    } else if view.tick < REMINDER_TICKS && button == PAUSE_BUTTON {
        ui::write(frame, view, Pen::small(Color::White).right(), Point::new(104, 4), "{start}");
        106
    } else {
        return;
    };
    for x in [left, left + 4] {
        frame.fill(Rect::new(x, 4, 2, 8), Color::White);
    }
}

impl Play {
    fn run(&mut self, machine: &mut Machine) {
        let speed = machine.session_speed();
        let Machine { session: Some(session), data, cues, inputs, devices, .. } = machine else {
            return;
        };
        self.inputs.follow(inputs);
        self.inputs.are_shared = devices.seating.holder(Seat::Two).is_none();
        self.owed += speed;
        session.was_slowed |= speed < FULL_SPEED;
        if let Some(left) = self.owed.checked_sub(FULL_SPEED) {
            self.owed = left;
            self.inputs.advance();
            session.act(data, cues, |run, cues| run.tick(&self.inputs, cues));
        }
        count_down(&mut self.stars);
        if let Some(earned) = session.last_stars.take() {
            self.stars = Some((earned, Timer::new(STARS_TICKS)));
        }
        if let (None, Some(ending)) = (self.banner, session.run.standing().ending)
            && !session.run.busy()
        {
            self.banner = Some(0);
            let has_winner = session.run.contest().is_some_and(|it| !it.has_computer);
            let music = session.launch.game.music;
            cues.play(music.jingle(if has_winner { Ending::Won } else { ending }));
        }
    }

    /// Returns whatever keeps a live game from going on in this tick.
    fn stop(&mut self, machine: &mut Machine, input: &Input) -> Option<Route> {
        let session = machine.session.as_mut().filter(|session| session.is_live())?;
        session.paid_time.count_play();
        if session.paid_time.warns_now() {
            machine.cues.play(&WARNING);
        }
        self.untouched_ticks = if input.any_pressed() { 0 } else { self.untouched_ticks + 1 };
        let is_unattended = session.launch.game.flags.pauses_when_left
            && !session.is_demo()
            && self.untouched_ticks > UNATTENDED_TICKS;
        if session.paid_time.play_seconds() == Some(0) {
            Some(Route::Countdown(ContinueReason::TimeUp))
        } else if asks_for_a_pause(input) || is_unattended {
            self.untouched_ticks = 0;
            machine.cues.play(&PAUSE);
            Some(Route::Pause)
        } else {
            machine.take_question_of_speed()
        }
    }

    /// Returns where a game that is over leads, once its ending has been seen.
    fn leave_ending(&mut self, machine: &mut Machine, input: &Input) -> Option<Go> {
        let ticks = self.banner.as_mut()?;
        *ticks += 1;
        let has_finale = machine.session.as_ref()?.run.presentation().finale.is_some();
        let is_over = *ticks >= if has_finale { FINALE_TICKS } else { BANNER_TICKS };
        let is_skipped = self.takes_presses() && confirms(input);
        if self.offers_another_game(machine) && input.pressed(Action::X) {
            Some(machine.play_again())
        } else if !(is_over || is_skipped || input.shortcut() == Some(Shortcut::Back)) {
            None
        } else if offers(machine, SecondChance::Continue) {
            Some(Go::To(Route::Countdown(ContinueReason::GameOver)))
        } else {
            Some(Go::To(Route::Results))
        }
    }

    /// True once the end has been announced for long enough.
    fn takes_presses(&self) -> bool {
        self.banner.is_some_and(|ticks| ticks >= BANNER_DEAF_TICKS)
    }

    /// At a cabinet the offer to continue comes first, and the results offer another game.
    fn offers_another_game(&self, machine: &Machine) -> bool {
        self.takes_presses() && !machine.venue.takes_coins
    }
}

/// True if a lost game offers this chance. A daily challenge has none.
fn offers(machine: &Machine, kind: SecondChance) -> bool {
    let offers = |it: &Session| it.run.has_second_chance(kind) && !it.is_demo() && !it.is_daily();
    machine.venue.second_chance == kind && machine.session.as_ref().is_some_and(offers)
}

/// Deals with Ctrl+Z and its like, and with a button that would end a ranked run.
fn take_shortcut(machine: &mut Machine, input: &Input) -> Option<Go> {
    let session = machine.live_session().filter(|it| input.is_stirred() && !it.is_demo())?;
    let is_meant = |item: &MenuItem<usize>| {
        let by_button = item.unranking_shortcut.is_some_and(|it| input.pressed(it));
        let by_keys = item.shortcut.is_some_and(|it| input.shortcut() == Some(it));
        by_keys || (by_button && item.enabled && session.is_ranked())
    };
    let item = session.run.commands().into_iter().find(is_meant)?;
    if !item.enabled || (session.is_days_try() && item.unranking_shortcut.is_some()) {
        machine.cues.play(&sounds::REFUSE);
        return Some(Go::Stay);
    }
    Some(machine.propose_command(&item, Go::Stay))
}

/// The stars drop in one by one, in the top bar where they hide nothing.
fn draw_stars(frame: &mut Frame, view: &View, earned: u8, timer: Timer) {
    let plate = hud::high_score_area(false);
    let shown = if view.reduced_motion { earned } else { earned.min((timer.elapsed() / 12) as u8) };
    frame.fill(plate, Color::Black);
    Pen::small(Color::Yellow).write(frame, plate.x + 6, 5, "CLEARED");
    stars::row(frame, Point::new(plate.right() - 6 - stars::WIDTH, 4), shown);
}

impl Screen for Play {
    fn name(&self, _: &Machine) -> &'static str {
        "play"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        if machine.session.as_ref().is_some_and(|session| session.run.recording().is_full()) {
            machine.end_game();
            machine.notices.post("The game's record has reached its limit of 32 MB.".to_owned());
            return Go::To(Route::Results);
        }
        if let Some(go) = self.leave_ending(machine, input) {
            return go;
        }
        let rewinds = input.pressed(Action::Y) || input.shortcut() == Some(Shortcut::Undo);
        if rewinds && offers(machine, SecondChance::Rewind) {
            machine.take_second_chance(SecondChance::Rewind);
            self.banner = None;
            return Go::Stay;
        }
        if let Some(go) = take_shortcut(machine, input) {
            return go;
        }
        if let Some(route) = self.stop(machine, input) {
            return Go::To(route);
        }
        self.run(machine);
        machine.remember_habits();
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let Some(session) = &machine.session else { return };
        game::draw(frame, machine, view, session);
        if let Some((tick, finale)) = self.banner.zip(session.run.presentation().finale) {
            game::draw_finale(frame, machine, &View { tick, ..view.clone() }, session, finale);
        } else if self.banner.is_some() {
            crate::arcade::playing::draw_ending(
                frame,
                &game::view_of(machine, view, session),
                session.run.as_ref(),
            );
        } else if session.is_demo() {
            chrome::label(frame, view, session.run.presentation().bar_center, "DEMO");
        } else {
            draw_way_to_pause(frame, view, pause_button(machine));
        }
        if let Some((earned, timer)) = self.stars.filter(|_| machine.venue.keeps_profile) {
            draw_stars(frame, view, earned, timer);
        }
    }

    fn prompts(&self, machine: &Machine) -> Prompts {
        let again = self.offers_another_game(machine).then_some((Action::X, "PLAY AGAIN"));
        let rewind =
            offers(machine, SecondChance::Rewind).then_some((Action::Y, "PRACTICE REWIND"));
        if again.or(rewind).is_some() {
            return Prompts::new(Vec::from_iter(again.into_iter().chain(rewind)));
        }
        let Some(session) = &machine.session else { return Prompts::default() };
        let commands = if session.is_days_try() { session.run.commands() } else { Vec::new() };
        let refused = commands.into_iter().filter_map(|item| item.unranking_shortcut);
        refused.fold(session.run.presentation().prompts, Prompts::without)
    }

    fn seat(&self, machine: &Machine) -> Option<Seat> {
        turn_shown(machine)
    }

    fn seats_players(&self) -> bool {
        true
    }

    fn button_at(&self, machine: &Machine, at: Point) -> Option<Action> {
        self.prompts(machine).hit(at, machine.devices.pointing).or(pause_target(pause_button(
            machine,
        ))
        .contains(at)
        .then_some(Action::Start))
    }

    fn touch_role(&self, machine: &Machine) -> TouchRole {
        let flags = machine.live_session().map(|session| session.launch.game.flags);
        TouchRole {
            drag: DragRole::Point,
            has_long_press: flags.is_some_and(|it| it.has_long_press),
        }
    }

    fn music(&self, machine: &Machine) -> Option<Music> {
        let session = machine.session.as_ref()?;
        let music = session.run.music();
        Some(if session.is_live() { music } else { music.waiting() })
    }

    fn busy(&self, machine: &Machine) -> bool {
        machine.live_session().is_none_or(|session| session.run.busy())
    }

    fn delays_medals(&self, machine: &Machine) -> bool {
        self.stars.is_some() || machine.session.as_ref().is_some_and(|session| session.run.busy())
    }

    fn calm(&self, machine: &Machine) -> bool {
        let rests =
            |session: &Session| session.launch.game.flags.comes_to_rest && !session.is_demo();
        machine.session.as_ref().is_some_and(rests)
    }

    fn interruption(&self, machine: &Machine) -> Go {
        let playing = |session: &Session| !session.is_demo();
        if machine.live_session().is_some_and(playing) { Go::To(Route::Pause) } else { Go::Stay }
    }

    fn idle_class(&self, machine: &Machine) -> Option<IdleClass> {
        let session = machine.live_session().filter(|session| !session.is_demo())?;
        Some(if session.launch.game.flags.takes_thought {
            IdleClass::Thought
        } else {
            IdleClass::Progress
        })
    }

    fn has_credit_line(&self) -> bool {
        false
    }
}
