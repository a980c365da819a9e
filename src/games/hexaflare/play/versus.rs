//! Runs a versus match: two players at once, the round's clock, and the breaks between rounds.

use super::{Command, PlayerState};
use crate::console::{
    BotInput, BySeat, Commands, Cues, Deals, Frame, Game, Habits, Icon, Input, InputError,
    MenuItem, Music, Player, Prompts, Rect, Seat, Setup, Staging, TICKS_PER_SECOND, Timer,
    TwoPlayers, View, split_mix,
};
use crate::games::hexaflare::deal::{HumanlikeBot, Skill, require_due, versus_pieces};
use crate::games::hexaflare::rules::{
    COOLING, Move, SECONDS_A_HEAT, VersusEvent, VersusMove, VersusRules, rain_at,
};
use crate::games::hexaflare::view::{
    AimStyle, DANGER, LEVEL_UP, Steering, VERSUS_BOARDS, VERSUS_TUNE, VersusPhase, VersusView,
    draw_versus_clock, versus_camera,
};

const READY_TICKS: u32 = 90;
const AFTERMATH_TICKS: u32 = 170;
const HEAT_TICKS: u32 = SECONDS_A_HEAT * TICKS_PER_SECOND;

pub(crate) struct Versus {
    pub(crate) rules: VersusRules,
    pub(crate) players: BySeat<PlayerState>,
    pub(crate) view: VersusView,
    /// The heat last rose this many ticks ago.
    clock: u32,
    pub(crate) bots: BySeat<HumanlikeBot>,
    pub(crate) is_a_person: BySeat<bool>,
    seed: u64,
}

fn player_of(rules: &VersusRules, seat: Seat, steering: Steering, bookmark: &str) -> PlayerState {
    let camera = versus_camera(seat);
    PlayerState::new(camera, &rules.sides[seat].playfield.board, steering, bookmark)
}

impl Versus {
    pub(crate) fn seconds(&self) -> u32 {
        let since_rise = self.clock.min(HEAT_TICKS - 1) / TICKS_PER_SECOND;
        self.rules.heat.saturating_mul(SECONDS_A_HEAT).saturating_add(since_rise)
    }

    fn is_on(&self) -> bool {
        matches!(self.view.phase, VersusPhase::Playing) && self.rules.loser().is_none()
    }

    fn can_act(&self, seat: Seat) -> bool {
        self.is_on() && !self.players[seat].is_animating()
    }
}

impl Game for Versus {
    type Rules = VersusRules;

    fn start(setup: &Setup, rules: VersusRules, bookmark: &str) -> Result<Self, InputError> {
        let mut parts = bookmark.split(',');
        let mut part = || parts.next().unwrap_or("");
        let skill = setup.options.pick("rival", Skill::ALL);
        let phase = match rules.pieces.is_empty() {
            true => VersusPhase::Ready(Timer::new(READY_TICKS)),
            false => VersusPhase::Playing,
        };
        Ok(Self {
            clock: part().parse().unwrap_or(0).min(HEAT_TICKS),
            players: BySeat::new(|seat| {
                player_of(&rules, seat, Steering::for_player(setup, seat), part())
            }),
            view: VersusView::new(phase),
            rules,
            bots: BySeat::new(|seat| HumanlikeBot::new(skill, split_mix(setup.seed) ^ seat as u64)),
            is_a_person: BySeat::new(|seat| {
                setup.player == Player::Person && setup.options.players.seats().contains(&seat)
            }),
            seed: setup.seed,
        })
    }

    fn rules(&self) -> &VersusRules {
        &self.rules
    }

    fn rules_mut(&mut self) -> &mut VersusRules {
        &mut self.rules
    }

    fn control(&mut self, input: &Input, cues: &mut Cues) -> Option<VersusMove> {
        if self.rules.loser().is_some() {
            return None;
        }
        let (seat, can_act) = (input.seat(), self.can_act(input.seat()));
        let (side, player) = (&self.rules.sides[seat], &mut self.players[seat]);
        let action = player.steer(input, cues);
        if !can_act {
            return None;
        }
        let step = player.act(action, &side.playfield, side.burn_rate(), cues)?;
        Some(VersusMove::By(seat, step))
    }

    fn show(&mut self, event: Option<VersusEvent>, cues: &mut Cues) {
        match event {
            None => {}
            Some(VersusEvent::Played { seat, events, garbage }) => {
                self.view.phase = VersusPhase::Playing;
                self.view.send_garbage(seat.other(), garbage);
                self.players[seat].show(events, &self.rules.sides[seat].playfield, cues);
                self.bots[seat].reset();
            }
            Some(VersusEvent::HeatRose) => {
                self.clock = 0;
                if self.rules.heat == COOLING || rain_at(self.rules.heat) > 0 {
                    cues.play_shifted(&DANGER, -5);
                }
            }
            Some(VersusEvent::RoundBegan) => {
                for seat in Seat::BOTH {
                    let steering = self.players[seat].control.steering;
                    self.players[seat] = player_of(&self.rules, seat, steering, "");
                    self.bots[seat].reset();
                }
                (self.view.phase, self.clock) = (VersusPhase::Ready(Timer::new(READY_TICKS)), 0);
                self.view.flights.clear();
                cues.play(&LEVEL_UP);
            }
        }
    }

    fn animate(&mut self, cues: &mut Cues) {
        self.clock = self.clock.saturating_add(self.is_on().into());
        for seat in Seat::BOTH {
            self.players[seat].animate(&self.rules.sides[seat].playfield, cues);
        }
        let is_shown = self.players.0.iter().all(|player| !player.is_animating());
        if let (VersusPhase::Playing, Some(loser)) = (self.view.phase, self.rules.loser())
            && is_shown
        {
            self.view.phase = VersusPhase::Aftermath(Timer::new(AFTERMATH_TICKS));
            self.players[loser.other()].view.celebrate();
        }
        self.view.animate(cues);
    }

    /// The computer's falls keep nobody waiting.
    fn busy(&self) -> bool {
        let is_falling = |seat| self.is_a_person[seat] && self.players[seat].is_animating();
        match (self.rules.winner(), self.view.phase) {
            (Some(_), VersusPhase::Aftermath(timer)) => timer.elapsed() < AFTERMATH_TICKS / 2,
            _ => !self.is_on() || Seat::BOTH.into_iter().any(is_falling),
        }
    }

    fn demo(&mut self, input: &mut BotInput) {
        let seat = input.seat();
        if self.can_act(seat) {
            let (playfield, aim) =
                (&self.rules.sides[seat].playfield, self.players[seat].control.aim);
            self.bots[seat].play(playfield, aim, input);
        }
    }

    fn draw(&self, frame: &mut Frame, view: &View) {
        let scenes =
            BySeat::new(|seat| self.players[seat].scene(&self.rules.sides[seat].playfield));
        self.view.draw(frame, view, &self.rules, &scenes, self.is_a_person);
        draw_versus_clock(frame, self.rules.heat, self.seconds());
        self.view.draw_banner(frame, &self.rules, scenes[Seat::One].shows_ready);
    }

    /// Returns no prompts, because the screen draws each seat's own.
    fn prompts(&self) -> Prompts {
        Prompts::new([])
    }

    fn results(&self) -> Vec<(&'static str, String)> {
        self.results_of(Seat::One)
    }

    fn bookmark(&self) -> String {
        let [first, second] = self.players.0.each_ref().map(PlayerState::bookmark);
        format!("{},{first},{second}", self.clock)
    }
}

impl Deals for Versus {
    fn poll_deal(&mut self) -> Option<VersusMove> {
        if self.rules.loser().is_some() {
            let is_shown =
                matches!(self.view.phase, VersusPhase::Aftermath(timer) if !timer.running());
            return is_shown.then_some(VersusMove::Round);
        }
        if self.rules.wants_pieces() {
            return Some(VersusMove::Deal(versus_pieces(&self.rules, self.seed)));
        }
        (self.clock >= HEAT_TICKS).then_some(VersusMove::Heat)
    }

    fn check_deal(setup: &Setup, rules: &VersusRules, step: &VersusMove) -> Result<(), InputError> {
        let VersusMove::Deal(pieces) = step else { return Ok(()) };
        require_due(pieces, &versus_pieces(rules, setup.seed))
    }
}

impl Commands for Versus {
    type Command = (Seat, Command);

    fn commands(&self) -> Vec<MenuItem<Self::Command>> {
        const SPEEDS: [[&str; 3]; 2] = [
            ["1UP AIM: SLOW", "1UP AIM: MEDIUM", "1UP AIM: FAST"],
            ["2UP AIM: SLOW", "2UP AIM: MEDIUM", "2UP AIM: FAST"],
        ];
        let items = |seat: Seat| {
            let Steering { style, speed } = self.players[seat].control.steering;
            let other_style = match style {
                AimStyle::Circle => ["1UP: POINT", "2UP: POINT"][seat as usize],
                AimStyle::Point => ["1UP: CIRCLE", "2UP: CIRCLE"][seat as usize],
            };
            let speed = SPEEDS[seat as usize][speed as usize];
            [
                MenuItem::new(Icon::Stick, other_style, true, (seat, Command::SwitchStyle)),
                MenuItem::new(Icon::Snail, speed, true, (seat, Command::SwitchSpeed)),
            ]
        };
        Seat::BOTH.into_iter().filter(|&seat| self.is_a_person[seat]).flat_map(items).collect()
    }

    fn command(&mut self, (seat, command): Self::Command, _: &mut Cues) -> Option<VersusMove> {
        let step = self.players[seat].command(command, &self.rules.sides[seat].playfield)?;
        Some(VersusMove::By(seat, step))
    }
}

impl TwoPlayers for Versus {
    fn results_of(&self, seat: Seat) -> Vec<(&'static str, String)> {
        let side = &self.rules.sides[seat];
        let own = [("ROUNDS WON", side.wins.to_string()), ("CINDERS SENT", side.sent.to_string())];
        own.into_iter().chain(side.stats().figures().into_iter().skip(1)).collect()
    }

    fn habits(&self, seat: Seat) -> Habits {
        let steering = self.players[seat].control.steering;
        if self.is_a_person[seat] { steering.habits(seat) } else { Habits::new() }
    }
}

impl Staging for Versus {
    fn approach(&mut self, next: &VersusMove, ticks: u32, cues: &mut Cues) {
        for seat in Seat::BOTH {
            if self.can_act(seat) {
                self.players[seat].fuel.burn(self.rules.sides[seat].burn_rate());
            }
        }
        if let VersusMove::By(seat, Move::Drop(goal, _)) = *next {
            self.players[seat].control.approach(goal, ticks, cues);
        }
    }

    fn get_ready(&mut self) {
        if self.is_on() {
            self.players.0.iter_mut().for_each(|player| player.fuel.start_ready());
        }
    }

    fn final_scene(&self) -> Rect {
        VERSUS_BOARDS
    }

    fn music(&self, _: Music) -> Music {
        Music { pace: 100 + 2 * self.rules.heat.min(15), ..Music::of(&VERSUS_TUNE) }
    }
}
