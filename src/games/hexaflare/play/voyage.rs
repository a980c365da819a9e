//! Runs a voyage: the chart, a stage, its verdict, and then the next.

use super::{AimControl, Command, Intent, LONG_PRESS_TICKS, PlayerState};
use crate::console::{
    Action, BotInput, Commands, Cues, Deals, Ending, Frame, Game, Input, InputError, MenuItem,
    Music, Prompts, Rect, Rules, Seat, SecondChance, Setup, Staging, Timer, TwoPlayers, View,
    require, sounds,
};
use crate::games::hexaflare::deal::{
    HumanlikeBot, Skill, next_arrival, require_due, voyage_pieces,
};
use crate::games::hexaflare::rules::{
    Event, Move, STAGES, StageStatus, VoyageEvent, VoyageMove, VoyageRules,
};
use crate::games::hexaflare::view::{
    AimStyle, CLEAR, Camera, FINALE_AREA, LEVEL_UP, Tutorial, VoyagePhase, VoyageScreen,
    stage_theme,
};

const CHART_TICKS: u32 = 220;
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
    seat: Seat,
    seed: u64,
}

fn player_of(rules: &VoyageRules, steering: AimStyle, bookmark: &str) -> PlayerState {
    let camera = Camera::on(&rules.playfield.board, stage_theme(rules.number));
    PlayerState::new(camera, &rules.playfield.board, steering, bookmark)
}

impl Voyage {
    fn is_aiming(&self) -> bool {
        matches!(self.phase, VoyagePhase::Playing) && self.rules.status == StageStatus::UnderWay
    }

    fn burn_rate(&self) -> u32 {
        if self.rules.stage().has_clock() { self.rules.playfield.burn_rate() } else { 0 }
    }

    /// Wraps a playfield's move. A stage without a clock has no fuel to score.
    fn as_move(&self, step: Move) -> VoyageMove {
        VoyageMove::Play(match step {
            Move::Drop(aim, _) if !self.rules.stage().has_clock() => Move::Drop(aim, 0),
            other => other,
        })
    }
}

impl Game for Voyage {
    type Rules = VoyageRules;

    fn start(setup: &Setup, rules: VoyageRules, bookmark: &str) -> Result<Self, InputError> {
        Ok(Self {
            player: player_of(&rules, AimStyle::for_player(setup, setup.seat()), bookmark),
            phase: match rules.status {
                StageStatus::UnderWay => VoyagePhase::Playing,
                _ => VoyagePhase::Aftermath(Timer::default()),
            },
            rules,
            tutorial: Tutorial::default(),
            bot: HumanlikeBot::new(Skill::STRONG, setup.seed),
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
        if let VoyagePhase::Chart(_, timer) = self.phase
            && timer.elapsed() > CHART_GUARD_TICKS
            && input.any_pressed()
        {
            self.phase = VoyagePhase::Playing;
            cues.play(&sounds::CONFIRM);
            return None;
        }
        if !self.is_aiming() {
            return None;
        }
        let (playfield, before) = (&self.rules.playfield, self.player.control.aim);
        let mut action = self.player.steer(input, cues);
        self.tutorial.watch(before, self.player.control.aim);
        if self.rules.number == 1 {
            action = action.filter(|&action| action == Intent::Drop);
            if input.pressed(Action::X) || input.held_for(Action::B) == Some(LONG_PRESS_TICKS) {
                self.player.control.switch_steering();
                cues.play(&sounds::CONFIRM);
            }
        }
        if self.busy() {
            return None;
        }
        self.player.act(action, playfield, self.burn_rate(), cues).map(|step| self.as_move(step))
    }

    fn show(&mut self, event: VoyageEvent, cues: &mut Cues) {
        match event {
            VoyageEvent::Arrived { from } => {
                let AimControl { steering, has_pointer, .. } = self.player.control;
                self.player = player_of(&self.rules, steering, "");
                self.player.control.has_pointer = has_pointer;
                self.phase = VoyagePhase::Chart(from, Timer::new(CHART_TICKS));
                cues.play(&LEVEL_UP);
            }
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
        self.player.animate(&self.rules.playfield, cues);
        let is_over = self.rules.status != StageStatus::UnderWay && !self.player.is_animating();
        let has_won = self.rules.standing().ending == Some(Ending::Won);
        match &mut self.phase {
            VoyagePhase::Chart(_, timer) => {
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
                if has_ended && has_won && self.rules.number as usize == STAGES.len() {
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
            VoyagePhase::Playing => self.player.is_animating() || !self.is_aiming(),
            VoyagePhase::Aftermath(timer) => {
                timer.running() || self.rules.standing().ending.is_none()
            }
            VoyagePhase::Finale(ticks) => ticks < FINALE_TICKS,
        }
    }

    fn demo(&mut self, input: &mut BotInput) {
        if !self.busy() {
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
            VoyageMove::Play(_) => Ok(()),
        }
    }
}

impl Commands for Voyage {
    type Command = Command;

    fn commands(&self) -> Vec<MenuItem<Command>> {
        self.player.commands(&self.rules.playfield, !self.busy())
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

    fn habit(&self, seat: Seat) -> Option<&'static str> {
        (seat == self.seat).then(|| self.player.control.steering.word())
    }
}

impl Staging for Voyage {
    fn approach(&mut self, next: &VoyageMove, ticks: u32, cues: &mut Cues) {
        let VoyageMove::Play(Move::Drop(goal, _)) = *next else { return };
        // The player may have skipped the chart.
        if matches!(self.phase, VoyagePhase::Chart(..)) && ticks < CHART_LEAD_TICKS {
            self.phase = VoyagePhase::Playing;
        }
        if !self.busy() {
            self.player.fuel.burn(self.burn_rate());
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
        let pace = if self.rules.stage().has_clock() { 96 + 2 * playfield.level() } else { 84 };
        let danger =
            matches!(self.phase, VoyagePhase::Playing) && self.player.view.in_danger(playfield);
        Music { pace, danger, ..usual }
    }
}
