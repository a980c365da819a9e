//! Runs one game, or two that take turns and hand the screen to each other.

use super::{
    EventsOf, GameInfo, MatchResult, Medal, MoveOf, Playable, Rules, Setup, SlowMove, TurnOrder,
};
use crate::console::audio::{Cues, Sound, sound};
use crate::console::base::InputError;
use crate::console::gfx::{Color, Frame, MID_X, Pen, Point, Rect, Timer};
use crate::console::players::{Contest, Ending, Seat};
use crate::console::ui::{self, View, hud};

static CALL: Sound = sound!("console/call");

/// The next player is announced for long enough to pass a pad.
const ANNOUNCE_TICKS: u32 = 120;
const OUT_TICKS: u32 = 110;
const BOOKMARK_SEPARATOR: &str = "|";

enum Phase {
    Playing,
    /// The player on the screen is out, and the other is not.
    Out(Timer),
    /// A screen that announces the next player hides the game, which stands still.
    Announcing(Timer),
}

pub(crate) struct TurnManager<G> {
    pub(crate) info: &'static GameInfo,
    /// Holds each player's game, in the order of the seats.
    pub(crate) games: Vec<G>,
    /// This seat's game is on the screen. It lags behind the rules' turn while the last turn is shown.
    shown: Seat,
    phase: Phase,
}

impl<G: Playable> TurnManager<G> {
    pub(crate) fn start(
        setup: &Setup,
        rules: Vec<G::Rules>,
        bookmark: &str,
    ) -> Result<Self, InputError> {
        let mut bookmarks = bookmark.splitn(rules.len(), BOOKMARK_SEPARATOR);
        let games = Seat::BOTH.into_iter().zip(rules).map(|(seat, rules)| {
            G::start(&setup.for_seat(seat), rules, bookmarks.next().unwrap_or(""))
        });
        let games: Vec<G> = games.collect::<Result<_, _>>()?;
        let phase = if games.len() > 1 {
            Phase::Announcing(Timer::new(ANNOUNCE_TICKS))
        } else {
            Phase::Playing
        };
        Ok(Self {
            info: setup.options.game,
            shown: TurnOrder::of(&games, G::rules).turn(),
            games,
            phase,
        })
    }

    pub(crate) fn bookmark(&self) -> String {
        self.games.iter().map(G::bookmark).collect::<Vec<_>>().join(BOOKMARK_SEPARATOR)
    }

    pub(crate) fn order(&self) -> TurnOrder<'_, G::Rules> {
        TurnOrder::of(&self.games, G::rules)
    }

    pub(crate) fn match_result(&self) -> MatchResult {
        let match_result = self.order().match_result();
        let contest = match_result.contest.map(|it| Contest { turn: self.turn_shown(), ..it });
        MatchResult { contest, ..match_result }
    }

    /// Returns the seat on the screen, or `None` unless two take turns.
    pub(crate) fn turn_shown(&self) -> Option<Seat> {
        (self.games.len() > 1).then_some(self.shown)
    }

    /// Returns the game that is on the screen.
    pub(crate) fn game(&self) -> &G {
        self.game_of(self.shown)
    }

    pub(crate) fn game_mut(&mut self) -> &mut G {
        &mut self.games[self.shown as usize]
    }

    /// Returns a seat's game. In a duel both seats have the same one.
    pub(crate) fn game_of(&self, seat: Seat) -> &G {
        self.games.get(seat as usize).unwrap_or(&self.games[0])
    }

    /// True if the game on the screen is the one that may move.
    pub(crate) fn is_up(&self) -> bool {
        self.order().turn() == self.shown
    }

    pub(crate) fn takes_input(&self) -> bool {
        matches!(self.phase, Phase::Playing) && self.game().rules().standing().ending.is_none()
    }

    /// True if a player may make this move. In turns nobody may take one back, which would end the
    /// ranked run of both.
    pub(crate) fn admits(&self, step: &MoveOf<G>) -> bool {
        self.games.len() == 1 || (self.is_up() && !G::Rules::reopens(step))
    }

    /// Returns [`Rules::is_choice`] for a move that has not been applied yet.
    pub(crate) fn is_choice(&self, step: &MoveOf<G>) -> bool {
        self.order().mover(step).is_some_and(|seat| self.game_of(seat).rules().is_choice(step))
    }

    pub(crate) fn slow_move(&self, step: &MoveOf<G>) -> Option<SlowMove<G::Rules>> {
        self.game_of(self.order().mover(step)?).rules().slow_move(step)
    }

    pub(crate) fn busy(&self) -> bool {
        !matches!(self.phase, Phase::Playing) || self.game().busy()
    }

    /// Has `apply` make a move, shows it, and returns the medals that it has earned.
    pub(crate) fn perform(
        &mut self,
        step: &MoveOf<G>,
        apply: impl FnOnce(&mut G::Rules) -> Result<EventsOf<G>, InputError>,
        cues: &mut Cues,
    ) -> Result<Vec<(Seat, &'static Medal)>, InputError> {
        let seat = self.order().mover(step).unwrap_or(self.shown);
        let is_seen = seat == self.shown && matches!(self.phase, Phase::Playing);
        let (game, mut unheard) = (&mut self.games[seat as usize], Cues::default());
        let events = apply(game.rules_mut())?;
        let medals = medals_of::<G>(game.rules(), &events, seat);
        game.show(events, if is_seen { cues } else { &mut unheard });
        // In a replay, nobody has pressed the button that cut the last turn's ending short.
        if self.games.len() > 1 && (seat != self.shown || G::Rules::reopens(step)) {
            self.announce(cues);
        }
        Ok(medals)
    }

    pub(crate) fn animate(&mut self, cues: &mut Cues) {
        if let Phase::Announcing(timer) = &mut self.phase {
            if timer.tick() {
                self.phase = Phase::Playing;
                self.game_mut().get_ready();
            }
            return;
        }
        self.game_mut().animate(cues);
        if let Phase::Out(timer) = &mut self.phase {
            if timer.tick() {
                self.announce(cues);
            }
        } else if !self.is_up() && self.order().standing().ending.is_none() {
            self.close_turn(cues);
        }
    }

    fn close_turn(&mut self, cues: &mut Cues) {
        match self.game().rules().standing().ending {
            None if self.game().has_shown_turn() => self.announce(cues),
            Some(ending) if !self.game().busy() => {
                self.phase = Phase::Out(Timer::new(OUT_TICKS));
                cues.play(self.info.music.jingle(ending));
            }
            _ => {}
        }
    }

    fn announce(&mut self, cues: &mut Cues) {
        self.shown = self.order().turn();
        self.phase = Phase::Announcing(Timer::new(ANNOUNCE_TICKS));
        cues.play_shifted(&CALL, 5 * self.shown as i32);
    }

    pub(crate) fn draw(&self, frame: &mut Frame, view: &View) {
        let Some(contest) = self.match_result().contest else {
            return self.game().draw(frame, view);
        };
        let view = &View { contest: Some(contest), ..view.clone() };
        match (&self.phase, contest.turn) {
            (Phase::Announcing(_), Some(seat)) => {
                draw_announcement(frame, self.info, view, seat, &contest)
            }
            (_, Some(seat)) => self.game().draw_beside(self.game_of(seat.other()), frame, view),
            (_, None) => self.game().draw(frame, view),
        }
        if let Phase::Out(_) = self.phase {
            let has_won = contest.sides[self.shown].ending == Some(Ending::Won);
            let title = format!(
                "{} {}",
                view.name_of(&contest, self.shown),
                if has_won { "IS DONE" } else { "GAME OVER" }
            );
            hud::banner_clear_of(frame, self.game().final_scene(), &title, &[]);
        }
    }
}

/// In a duel one side's move may earn the other a medal, but the computer earns none.
fn medals_of<G: Playable>(
    rules: &G::Rules,
    events: &EventsOf<G>,
    mover: Seat,
) -> Vec<(Seat, &'static Medal)> {
    let duel = rules.contest();
    let can_earn = |&seat: &Seat| duel.map_or(seat == mover, |duel| !duel.is_computer(seat));
    let of_seat = |seat| G::medals(rules, events, seat).into_iter().map(move |it| (seat, it));
    Seat::BOTH.into_iter().filter(can_earn).flat_map(of_seat).collect()
}

fn draw_announcement(
    frame: &mut Frame,
    info: &GameInfo,
    view: &View,
    seat: Seat,
    contest: &Contest,
) {
    let (own, other) = (contest.sides[seat], contest.sides[seat.other()]);
    (info.backdrop)(frame, view);
    frame.fill(hud::BOTTOM, Color::Black);
    hud::scores(frame, view, own.score);
    frame.blit_centered(info.logo.whole(), Point::new(MID_X, 56));

    let plate = Rect::new(88, 110, 144, 66);
    ui::panel(frame, plate, seat.color().darker());
    ui::marquee(frame, view, plate.inset(-5), seat.color());
    Pen::arcade(seat.color()).write_headline(
        frame,
        MID_X,
        plate.y + 10,
        &view.name_of(contest, seat),
    );
    let stage = format!("STAGE {}", own.level);
    Pen::arcade(Color::White).centered().write(frame, MID_X, plate.y + 34, &stage);
    let remark = match own.score.abs_diff(other.score) {
        0 => "GET READY".to_owned(),
        lead if own.score > other.score => format!("{lead} AHEAD"),
        lag => format!("{lag} BEHIND"),
    };
    Pen::small(Color::Yellow).centered().write(frame, MID_X, plate.y + 49, &remark);
}
