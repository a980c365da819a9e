//! Runs a voyage: the chart, a stage, its verdict, and then the next.

use super::{AimControl, Command, Intent, LONG_PRESS_TICKS, PlayerState};
use crate::console::{
    Action, BotInput, Commands, Cues, Deals, Ending, Frame, Game, Habits, Input, InputError,
    MenuItem, Music, Prompts, Rect, Rules, Seat, SecondChance, Setup, Staging, Timer, TwoPlayers,
    View, require, sounds,
};
use crate::games::hexaflare::deal::{
    HumanlikeBot, Skill, next_arrival, require_due, voyage_pieces,
};
use crate::games::hexaflare::rules::{
    Event, Move, Pace, STAGE_COUNT, StageStatus, VoyageEvent, VoyageMove, VoyageRules,
};
use crate::games::hexaflare::view::{
    CLEAR, Camera, FINALE_AREA, LEVEL_UP, Steering, Tutorial, VoyagePhase, VoyageScreen,
    stage_theme,
};

const CHART_TICKS: u32 = 360;
/// An offer that nobody answers ends in a try at full speed.
const OFFER_TICKS: u32 = 600;
/// Presses that were meant for the last stage cannot skip the chart for this many ticks.
const CHART_GUARD_TICKS: u32 = 30;
/// In a replay, the chart makes way this long before a drop.
const CHART_LEAD_TICKS: u32 = 60;
const AFTERMATH_TICKS: u32 = 130;
const FINALE_TICKS: u32 = 420;

pub(crate) struct Voyage {
    pub(crate) rules: VoyageRules,
    pub(crate) player: PlayerState,
    pub(crate) phase: VoyagePhase,
    pub(crate) tutorial: Tutorial,
    pub(crate) bot: HumanlikeBot,
    /// This runs after the chart or the offer, so that a double tap drops no piece.
    guard: Timer,
    seat: Seat,
    seed: u64,
}

fn player_of(rules: &VoyageRules, steering: Steering, bookmark: &str) -> PlayerState {
    let camera = Camera::on(&rules.playfield.board, stage_theme(rules.number));
    PlayerState::new(camera, &rules.playfield.board, steering, bookmark)
}

impl Voyage {
    fn is_aiming(&self) -> bool {
        matches!(self.phase, VoyagePhase::Playing) && self.rules.status == StageStatus::UnderWay
    }

    fn can_act(&self) -> bool {
        self.is_aiming() && !self.player.is_animating() && !self.guard.running()
    }

    fn leave_chart(&mut self, cues: &mut Cues) {
        (self.phase, self.guard) = (VoyagePhase::Playing, Timer::guard());
        cues.play(&sounds::CONFIRM);
    }

    /// Takes A or B alone, so that a careless drop answers nothing.
    fn answer_offer(&mut self, input: &Input, cues: &mut Cues) -> Option<VoyageMove> {
        let answer = input.first_pressed([Action::A, Action::B])?;
        self.leave_chart(cues);
        (answer == Action::B).then_some(VoyageMove::SlowDown)
    }

    fn play(&mut self, input: &Input, cues: &mut Cues) -> Option<VoyageMove> {
        let (playfield, before) = (&self.rules.playfield, self.player.control.aim);
        let mut action = self.player.steer(input, cues);
        self.tutorial.watch(before, self.player.control.aim);
        if self.rules.number == 1 {
            action = action.filter(|&action| action == Intent::Drop);
            if input.pressed(Action::X) || input.held_for(Action::B) == Some(LONG_PRESS_TICKS) {
                self.player.control.switch_style();
                cues.play(&sounds::CONFIRM);
            }
        }
        if !self.can_act() {
            return None;
        }
        let step = self.player.act(action, playfield, self.rules.burn_rate(), cues)?;
        Some(self.as_move(step))
    }

    /// Wraps a playfield's move, without its fuel where that does not score.
    fn as_move(&self, step: Move) -> VoyageMove {
        VoyageMove::Play(match step {
            Move::Drop(aim, _) if !self.rules.scores_fuel() => Move::Drop(aim, 0),
            other => other,
        })
    }
}

impl Game for Voyage {
    type Rules = VoyageRules;

    fn start(setup: &Setup, rules: VoyageRules, bookmark: &str) -> Result<Self, InputError> {
        Ok(Self {
            player: player_of(&rules, Steering::for_player(setup, setup.seat()), bookmark),
            phase: match rules.status {
                _ if rules.pace == Pace::SlowerOnOffer => {
                    VoyagePhase::Offer(Timer::new(OFFER_TICKS))
                }
                StageStatus::UnderWay => VoyagePhase::Playing,
                _ => VoyagePhase::Aftermath(Timer::default()),
            },
            rules,
            tutorial: Tutorial::default(),
            bot: HumanlikeBot::new(Skill::STRONG, setup.seed),
            guard: Timer::default(),
            seat: setup.seat(),
            seed: setup.seed,
        })
    }

    fn rules(&self) -> &VoyageRules {
        &self.rules
    }

    fn rules_mut(&mut self) -> &mut VoyageRules {
        &mut self.rules
    }

    fn control(&mut self, input: &Input, cues: &mut Cues) -> Option<VoyageMove> {
        match self.phase {
            VoyagePhase::Chart(_, timer)
                if timer.elapsed() > CHART_GUARD_TICKS && input.any_pressed() =>
            {
                self.leave_chart(cues);
                None
            }
            VoyagePhase::Offer(_) if !self.busy() => self.answer_offer(input, cues),
            _ if self.is_aiming() => self.play(input, cues),
            _ => None,
        }
    }

    fn show(&mut self, event: VoyageEvent, cues: &mut Cues) {
        match event {
            VoyageEvent::Arrived { from } => {
                let AimControl { steering, has_pointer, .. } = self.player.control;
                self.player = player_of(&self.rules, steering, "");
                self.player.control.has_pointer = has_pointer;
                self.phase = match self.rules.pace {
                    Pace::SlowerOnOffer => VoyagePhase::Offer(Timer::new(OFFER_TICKS)),
                    Pace::Full | Pace::Slower => VoyagePhase::Chart(from, Timer::new(CHART_TICKS)),
                };
                cues.play(&LEVEL_UP);
            }
            VoyageEvent::SlowedDown => self.phase = VoyagePhase::Playing,
            VoyageEvent::Continued => self.phase = VoyagePhase::Aftermath(Timer::default()),
            VoyageEvent::Played(events) if events.is_empty() => return,
            VoyageEvent::Played(events) => {
                self.phase = VoyagePhase::Playing;
                self.tutorial.has_pulsed |= matches!(events[0], Event::Pulsed);
                self.player.show(events, &self.rules.playfield, cues);
            }
        }
        self.bot.reset();
    }

    fn animate(&mut self, cues: &mut Cues) {
        self.guard.tick();
        self.player.animate(&self.rules.playfield, cues);
        let is_over = self.rules.status != StageStatus::UnderWay && !self.player.is_animating();
        let has_won = self.rules.standing().ending == Some(Ending::Won);
        match &mut self.phase {
            VoyagePhase::Chart(_, timer) | VoyagePhase::Offer(timer) => {
                let has_ended = timer.tick();
                if has_ended {
                    self.phase = VoyagePhase::Playing;
                }
            }
            VoyagePhase::Playing if is_over => {
                self.phase = VoyagePhase::Aftermath(Timer::new(AFTERMATH_TICKS));
                if self.rules.status != StageStatus::Failed {
                    self.player.view.celebrate();
                    cues.play(&CLEAR);
                } else if !self.rules.playfield.is_lost {
                    cues.play(&sounds::REFUSE);
                }
            }
            VoyagePhase::Playing => {}
            VoyagePhase::Aftermath(timer) => {
                let has_ended = timer.tick();
                if has_ended && has_won && self.rules.number as usize == STAGE_COUNT {
                    self.phase = VoyagePhase::Finale(0);
                    cues.play_shifted(&CLEAR, 5);
                }
            }
            VoyagePhase::Finale(ticks) => *ticks = ticks.saturating_add(1),
        }
    }

    fn busy(&self) -> bool {
        match self.phase {
            VoyagePhase::Chart(..) => true,
            VoyagePhase::Offer(timer) => timer.elapsed() <= CHART_GUARD_TICKS,
            VoyagePhase::Playing => !self.can_act(),
            VoyagePhase::Aftermath(timer) => {
                timer.running() || self.rules.standing().ending.is_none()
            }
            VoyagePhase::Finale(ticks) => ticks < FINALE_TICKS,
        }
    }

    fn demo(&mut self, input: &mut BotInput) {
        if self.can_act() {
            self.bot.play(&self.rules.playfield, self.player.control.aim, input);
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let (scene, is_aiming) = (self.player.scene(&self.rules.playfield), self.is_aiming());
        let Self { rules, phase, tutorial, .. } = self;
        VoyageScreen { rules, phase, tutorial, scene, is_aiming }.draw(frame, view);
    }

    fn prompts(&self) -> Prompts {
        match self.phase {
            VoyagePhase::Chart(..) => Prompts::new([(Action::A, "GO")]),
            VoyagePhase::Offer(_) => {
                Prompts::new([(Action::A, "FULL SPEED"), (Action::B, "SLOWER")])
            }
            VoyagePhase::Playing => self.player.scene(&self.rules.playfield).prompts(),
            VoyagePhase::Aftermath(_) | VoyagePhase::Finale(_) => Prompts::default(),
        }
    }

    fn results(&self) -> Vec<(&'static str, String)> {
        let mut figures = self.rules.stats().figures();
        figures.insert(0, ("STARS CLEARED", self.rules.cleared.to_string()));
        figures
    }

    fn bookmark(&self) -> String {
        self.player.bookmark()
    }
}

impl Deals for Voyage {
    fn poll_deal(&mut self) -> Option<VoyageMove> {
        if let Some(arrival) = next_arrival(&self.rules) {
            return self.has_shown_turn().then_some(arrival);
        }
        let pieces = voyage_pieces(&self.rules, self.seed);
        (!pieces.is_empty()).then_some(VoyageMove::Play(Move::Deal(pieces)))
    }

    fn check_deal(setup: &Setup, rules: &VoyageRules, step: &VoyageMove) -> Result<(), InputError> {
        match step {
            VoyageMove::Arrive { .. } => require(
                next_arrival(rules).as_ref() == Some(step),
                "a voyage takes the stars in order, and ends with the twelfth",
            ),
            VoyageMove::Play(Move::Deal(pieces)) => {
                require_due(pieces, &voyage_pieces(rules, setup.seed))
            }
            VoyageMove::SlowDown | VoyageMove::Play(_) => Ok(()),
        }
    }
}

impl Commands for Voyage {
    type Command = Command;

    fn commands(&self) -> Vec<MenuItem<Command>> {
        self.player.commands(&self.rules.playfield, self.can_act())
    }

    fn command(&mut self, command: Command, _: &mut Cues) -> Option<VoyageMove> {
        self.player.command(command, &self.rules.playfield).map(VoyageMove::Play)
    }

    fn second_chance(&self, kind: SecondChance) -> Option<VoyageMove> {
        (kind == SecondChance::Continue).then_some(VoyageMove::Play(Move::Continue))
    }
}

impl TwoPlayers for Voyage {
    fn has_shown_turn(&self) -> bool {
        matches!(self.phase, VoyagePhase::Aftermath(timer) if !timer.running())
    }

    fn habits(&self, seat: Seat) -> Habits {
        if seat == self.seat { self.player.control.steering.habits(seat) } else { Habits::new() }
    }
}

impl Staging for Voyage {
    fn approach(&mut self, next: &VoyageMove, ticks: u32, cues: &mut Cues) {
        let VoyageMove::Play(Move::Drop(goal, _)) = *next else { return };
        // The player may have skipped the chart, or declined the offer.
        if matches!(self.phase, VoyagePhase::Chart(..) | VoyagePhase::Offer(_))
            && ticks < CHART_LEAD_TICKS
        {
            self.phase = VoyagePhase::Playing;
        }
        if self.can_act() {
            self.player.fuel.burn(self.rules.burn_rate());
        }
        self.player.control.approach(goal, ticks, cues);
    }

    fn get_ready(&mut self) {
        if self.is_aiming() {
            self.player.fuel.start_ready();
        }
    }

    fn shows_finale(&self) -> bool {
        matches!(self.phase, VoyagePhase::Finale(_))
    }

    fn final_scene(&self) -> Rect {
        match self.phase {
            VoyagePhase::Finale(_) => FINALE_AREA,
            _ => self.player.view.pile_area(&self.rules.playfield),
        }
    }

    fn music(&self, usual: Music) -> Music {
        let playfield = &self.rules.playfield;
        let pace = if self.rules.scores_fuel() { 96 + 2 * playfield.level() } else { 84 };
        let danger =
            matches!(self.phase, VoyagePhase::Playing) && self.player.view.in_danger(playfield);
        Music { pace, danger, ..usual }
    }
}
