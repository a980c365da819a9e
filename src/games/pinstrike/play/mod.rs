//! Plays Pinstrike: the controls, the way from puzzle to puzzle, and the demo player.

mod commands;

use super::deal::{Dealer, HintSearch};
use super::rules::{Event, Hint, Mark, Move, PinstrikeRules};
use super::view::help::LESSON_TICKS;
use super::view::lanes::LaneLayout;
use super::view::throw::QUICK_FLIGHT_TICKS;
use super::view::{
    CHEER_TICKS, HintState, MISSES_UNGUIDED, POP, Phase, PinstrikeScreen, loss_menu, menus, prizes,
};
use crate::console::{
    Action, BotInput, Commands, Cues, Deals, Frame, Game, Input, InputError, MenuItem, Point,
    Prize, Prompts, Rules, Setup, Staging, Timer, TwoPlayers, View, cursor, sounds,
};
use commands::Command;

/// The buttons of the menu after a loss give these commands.
const LOSS_COMMANDS: [Command; loss_menu::LABELS.len()] =
    [Command::Hint, Command::Restart, Command::GiveUp];

pub(crate) struct Pinstrike {
    pub(super) rules: PinstrikeRules,
    pub(super) screen: PinstrikeScreen,
    dealer: Dealer,
    /// The search is about the rack as it has been since the last move.
    hint_search: Option<HintSearch>,
    /// So many throws down an empty lane have been refused since the last move.
    empty_throws: u32,
    is_hurrying: bool,
    is_by_finger: bool,
    has_voice: bool,
}

impl Pinstrike {
    /// Does a slice of the work on a hint, and returns the hint once it is known.
    fn search_hint(&mut self) -> Option<Hint> {
        let rack = self.rules.open_rack()?;
        let search = self.hint_search.get_or_insert_with(|| HintSearch::new(rack));
        search.work(rack);
        if let HintSearch::Unsolvable = search {
            self.screen.hint = HintState::Unsolvable;
        }
        if let HintSearch::Found(hint) = *search { Some(hint) } else { None }
    }

    fn refuse(&mut self, cues: &mut Cues) -> Option<Move> {
        self.screen.refusal = cues.refuse();
        None
    }

    fn control_loss(&mut self, layout: LaneLayout, input: &Input, cues: &mut Cues) -> Option<Move> {
        let (choice, count) = (&mut self.screen.loss_choice, LOSS_COMMANDS.len());
        let stepped = choice.saturating_add_signed(input.step().x as isize).min(count - 1);
        let under = |at| (0..count).find(|&place| loss_menu::button(layout, place).contains(at));
        let on_button = cursor::steer(choice, stepped, under, input, cues);
        let command = LOSS_COMMANDS[*choice];
        let is_chosen = on_button && input.pressed(Action::A) && !self.screen.guard.running();
        if is_chosen { self.command(command, cues) } else { None }
    }
}

impl Game for Pinstrike {
    type Rules = PinstrikeRules;

    fn start(setup: &Setup, rules: PinstrikeRules, bookmark: &str) -> Result<Self, InputError> {
        let lanes = rules.rack.as_ref().map_or(0, |rack| rack.board().size.x);
        let mut screen = PinstrikeScreen::default();
        screen.lane = bookmark.parse().ok().filter(|lane| (0..lanes).contains(lane)).unwrap_or(0);
        if rules.rack.is_none() && setup.puzzle.is_none() && setup.first_players_seed.is_none() {
            screen.phase = Phase::Lesson(Timer::new(LESSON_TICKS));
        }
        Ok(Self {
            rules,
            screen,
            dealer: Dealer::new(setup)?,
            hint_search: None,
            empty_throws: 0,
            is_hurrying: false,
            is_by_finger: false,
            has_voice: menus::has_voice(&setup.options),
        })
    }

    fn rules(&self) -> &PinstrikeRules {
        &self.rules
    }

    fn rules_mut(&mut self) -> &mut PinstrikeRules {
        &mut self.rules
    }

    fn control(&mut self, input: &Input, cues: &mut Cues) -> Option<Move> {
        // A finger presses only as it lifts, so its tap hurries the rest of the throw.
        self.is_by_finger = input.pointing().is_finger() && input.is_pointing();
        let was_tapped = self.is_hurrying || input.pressed(Action::A);
        self.is_hurrying = match self.is_by_finger {
            true => was_tapped && self.screen.is_throwing(),
            false => input.held(Action::A),
        };
        let screen = &mut self.screen;
        if let Phase::Lesson(_) = screen.phase {
            if input.any_pressed() {
                (screen.phase, screen.guard) = (Phase::Waiting, Timer::guard());
                cues.play(&POP);
            }
            return None;
        }
        let difficulty = self.rules.rack.as_ref()?.puzzle.difficulty;
        let is_pressed = commands::throw_buttons(difficulty).iter().any(|&it| input.pressed(it));
        let goes_on = is_pressed && !screen.is_throwing() && !screen.guard.running();
        let Some(rack) = self.rules.open_rack() else {
            if goes_on {
                screen.phase = Phase::Waiting;
            }
            return None;
        };
        let (board, layout) = (rack.board(), LaneLayout::filling_screen(&rack.puzzle));
        let is_for_child = difficulty.is_for_small_children();
        match commands::shortcut(input, difficulty) {
            // A stray hint would cut short the flight that the child is watching.
            Some(Command::Hint) if is_for_child && screen.is_throwing() => return None,
            Some(command) => return self.command(command, cues),
            None => {}
        }
        if rack.is_lost() {
            return match is_for_child {
                true if goes_on => self.command(Command::Hint, cues),
                false if !screen.is_throwing() => self.control_loss(layout, input, cues),
                _ => None,
            };
        }
        let lane = &mut screen.lane;
        let stepped = (*lane + input.step().x).clamp(0, board.size.x - 1);
        let on_lane = cursor::steer(lane, stepped, |at| layout.lane_at(at), input, cues);
        if !on_lane || !goes_on {
            return None;
        }
        // A small child should not lose a ball to an empty lane.
        if is_for_child && board.target(*lane).is_none() {
            self.empty_throws += 1;
            if self.empty_throws > MISSES_UNGUIDED {
                *lane =
                    board.lanes_with_pins().min_by_key(|it| it.abs_diff(*lane)).unwrap_or(*lane);
            }
            return self.refuse(cues);
        }
        Some(Move::Throw(*lane))
    }

    fn show(&mut self, event: Event, cues: &mut Cues) {
        (self.hint_search, self.empty_throws) = (None, 0);
        self.screen.show(event, &self.rules, cues);
    }

    fn animate(&mut self, cues: &mut Cues) {
        let is_hurried = self.is_hurrying && self.screen.is_throwing();
        self.screen.tick(&self.rules, self.has_voice && !is_hurried, cues);
    }

    fn busy(&self) -> bool {
        let is_last = self.rules.standing().ending.is_some();
        let is_showing = match self.screen.phase {
            Phase::Waiting => false,
            Phase::Cleared(timer) => is_last || timer.elapsed() < CHEER_TICKS,
            Phase::Lesson(_) | Phase::Throwing(_) | Phase::Walkthrough(_) => true,
        };
        is_showing || self.screen.guard.running() || self.screen.hint == HintState::Wanted
    }

    fn demo(&mut self, bot: &mut BotInput) {
        if self.screen.is_throwing() && !self.rules.difficulty().is_for_small_children() {
            return bot.hold(Action::A);
        }
        match self.search_hint() {
            _ if self.busy() => {}
            _ if self.is_hurrying => bot.rest(4),
            Some(hint) => bot.press_at(Point::new(hint.lane - self.screen.lane, 0), 6),
            None if self.rules.open_rack().is_none() => bot.tap(Action::A, 20),
            None => {}
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        self.screen.draw(&self.rules, None, frame, view);
    }

    fn prompts(&self) -> Prompts {
        use Action::{A, B, Y};
        match (&self.screen.phase, self.rules.open_rack()) {
            (Phase::Lesson(_), _) => Prompts::new([(A, "PLAY")]),
            (Phase::Throwing(_), _) if self.is_by_finger => Prompts::new([(A, "HURRY")]).aimed(1),
            (Phase::Throwing(_), _) => Prompts::new([(A, "HOLD TO HURRY")]).aimed(1),
            (Phase::Walkthrough(_), _) => Prompts::new([(A, "SKIP THE SOLUTION")]),
            (_, None) => Prompts::new([(A, "NEXT")]),
            (_, Some(rack)) if rack.puzzle.difficulty.is_for_small_children() => {
                match rack.is_lost() {
                    true => Prompts::new([(A, "GO BACK")]),
                    false => Prompts::new([(A, "THROW"), (Y, "HINT")]).aimed(1),
                }
            }
            (_, Some(rack)) if rack.is_lost() => {
                Prompts::new([(A, "CHOOSE"), (B, "UNDO")]).aimed(1)
            }
            _ => Prompts::new([(A, "THROW"), (B, "UNDO"), (Y, "HINT")]).aimed(1),
        }
    }

    fn results(&self) -> Vec<(&'static str, String)> {
        let count = |mark| self.rules.marks.iter().filter(|&&own| own == mark).count().to_string();
        vec![
            ("STRIKES", count(Mark::Strike)),
            ("SPARES", count(Mark::Spare)),
            ("HINTED", count(Mark::Hinted)),
            ("GIVEN UP", count(Mark::GaveUp)),
            ("THROWS", self.rules.throws.to_string()),
        ]
    }

    fn bookmark(&self) -> String {
        self.screen.lane.to_string()
    }
}

impl Deals for Pinstrike {
    fn poll_deal(&mut self) -> Option<Move> {
        if self.rules.open_rack().is_none() {
            return self.has_shown_turn().then(|| Move::Deal(self.dealer.deal(&self.rules)));
        }
        let HintState::Wanted = self.screen.hint else { return None };
        self.search_hint().map(Move::Hint)
    }

    fn check_deal(setup: &Setup, rules: &PinstrikeRules, step: &Move) -> Result<(), InputError> {
        Dealer::new(setup)?.check(rules, step)
    }
}

impl Commands for Pinstrike {
    type Command = Command;

    fn commands(&self) -> Vec<MenuItem<Command>> {
        commands::menu(&self.rules)
    }

    fn command(&mut self, command: Command, cues: &mut Cues) -> Option<Move> {
        match (command, self.screen.hint) {
            (Command::Hint, _) if self.screen.good_lane(&self.rules).is_some() => {
                return self.refuse(cues);
            }
            (Command::Hint, HintState::Hidden) => self.screen.hint = HintState::Wanted,
            (Command::Hint, _) => {}
            // Any other command calls off the search.
            (_, HintState::Wanted) => self.screen.hint = HintState::Hidden,
            _ => {}
        }
        let step = command.step()?;
        if self.rules.allows(&step) { Some(step) } else { self.refuse(cues) }
    }
}

impl TwoPlayers for Pinstrike {
    fn has_shown_turn(&self) -> bool {
        matches!(self.screen.phase, Phase::Waiting | Phase::Lesson(_))
    }

    fn draw_beside(&self, other: &Self, frame: &mut Frame, view: &View) {
        self.screen.draw(&self.rules, Some(&other.rules.marks), frame, view);
    }
}

impl Staging for Pinstrike {
    fn prizes(&self) -> Vec<Prize> {
        prizes::of_match(&self.rules, &self.rules.marks)
    }

    fn approach(&mut self, next: &Move, ticks: u32, cues: &mut Cues) {
        // A player who held `A` was quicker than the words.
        self.is_hurrying = self.screen.is_throwing() && ticks < 3 * QUICK_FLIGHT_TICKS;
        if let Move::Throw(lane) = *next
            && self.rules.allows(next)
            && cursor::time_to_step(lane - self.screen.lane, ticks)
        {
            self.screen.lane += (lane - self.screen.lane).signum();
            if let Phase::Lesson(_) = self.screen.phase {
                self.screen.phase = Phase::Waiting;
            }
            cues.play(&sounds::MOVE);
        }
    }
}
