//! Attract mode: each game's title, help, demo and scores in turn, and between games an event's standing.

use crate::arcade::formats::{ScoreTable, Setting};
use crate::arcade::machine::{Go, IdleClass, Machine, Route, Screen};
use crate::arcade::pages::chrome::{self, Side};
use crate::arcade::pages::{self, table};
use crate::arcade::playing::Playback;
use crate::arcade::storage::Query;
use crate::console::{
    CARD, Color, Deferred, Frame, GameInfo, Input, InputError, MID_X, Music, Options, Player,
    Players, Point, Prompts, RunningGame, SeatInputs, Setup, Start, TICKS_PER_SECOND, Task, View,
    hud,
};

/// Each round stands a little elsewhere, so that nothing burns into a tube.
const DRIFT: [Point; 4] =
    [Point::new(0, 0), Point::new(2, 1), Point::new(-1, 2), Point::new(-2, 0)];

enum AttractPage {
    Title,
    Help,
    Record(Playback),
    Demo(Box<dyn RunningGame>),
    Together(Box<dyn RunningGame>),
    Scores,
    Event,
}

struct Attract {
    game: &'static GameInfo,
    round: usize,
    page: AttractPage,
    ticks: u32,
    /// The best game's record is checked during the page before it.
    best: Option<Deferred<Result<Playback, InputError>>>,
}

pub(crate) fn open(machine: &Machine) -> Box<dyn Screen> {
    let (game, page) = (machine.games()[0], first_page(machine));
    Box::new(Attract { game, round: 0, page, ticks: 0, best: None })
}

fn first_page(machine: &Machine) -> AttractPage {
    if machine.event().is_some() { AttractPage::Event } else { AttractPage::Title }
}

impl Attract {
    fn page_is_over(&self) -> bool {
        let seconds = self.ticks / TICKS_PER_SECOND;
        match &self.page {
            AttractPage::Title | AttractPage::Scores => seconds >= 6,
            AttractPage::Help | AttractPage::Event => seconds >= 9,
            AttractPage::Record(playback) => seconds >= 30 || playback.ended(),
            AttractPage::Demo(run) | AttractPage::Together(run) => {
                seconds >= 30 || (run.standing().ending.is_some() && !run.busy())
            }
        }
    }

    fn demo(&self, machine: &mut Machine, options: Options) -> Option<Box<dyn RunningGame>> {
        let setup = Setup { player: Player::Demo, ..Setup::new(options, machine.next_seed()) };
        setup.start(Start::New).ok()
    }

    fn next_page(&mut self, machine: &mut Machine) -> AttractPage {
        match self.page {
            AttractPage::Event => AttractPage::Title,
            AttractPage::Title => {
                // The record is asked for a page ahead, so that it is there in time. An event's would show its deal.
                let table = ScoreTable::of(&machine.options(self.game));
                let best =
                    table.and_then(|table| machine.data.scores().table(&table).first().cloned());
                machine.data.loaded_record = None;
                if let Some(entry) = best {
                    machine.data.ask(Query::Record(entry.id));
                }
                AttractPage::Help
            }
            AttractPage::Help => match self.best.take().and_then(Deferred::into_ready) {
                Some(Ok(playback)) => AttractPage::Record(playback),
                Some(Err(_)) | None => self
                    .demo(machine, machine.options(self.game))
                    .map_or(AttractPage::Scores, AttractPage::Demo),
            },
            AttractPage::Record(_) | AttractPage::Demo(_) => {
                let for_two =
                    machine.simultaneous_mode(self.game).map(|mode| Options::new(self.game, mode));
                for_two
                    .and_then(|mut options| {
                        options.players = Players::Two;
                        self.demo(machine, options)
                    })
                    .map_or(AttractPage::Scores, AttractPage::Together)
            }
            AttractPage::Together(_) => AttractPage::Scores,
            AttractPage::Scores => {
                let games = machine.games();
                self.round += 1;
                self.game = games[self.round % games.len()];
                machine.forget_picked_modes();
                machine.turn_mode(self.game, (self.round / games.len()) as i32);
                first_page(machine)
            }
        }
    }

    fn draw_page(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let info = self.game;
        match (&self.page, machine.table(info)) {
            (AttractPage::Event, _) if let Some(event) = machine.event() => {
                match machine.running_event() {
                    Some(_) => pages::event::draw_standing(frame, machine, view, event),
                    None => pages::event::draw_podium(frame, machine, view, event),
                }
            }
            (AttractPage::Help, _) => pages::help(frame, machine, view, info, 0),
            (AttractPage::Record(playback), _) => playback.draw(frame, view),
            (AttractPage::Demo(run) | AttractPage::Together(run), table) => {
                run.draw(frame, &View { high_score: machine.high_score(table), ..view.clone() })
            }
            (AttractPage::Scores, Some(table)) => {
                table::draw(frame, machine, view, info, &table, None)
            }
            _ => {
                pages::poster(frame, machine, view, info, info.tagline);
                chrome::card(frame, view, info, CARD.moved(88, 112), info.accent);
            }
        }
        self.draw_invitation(frame, machine, view);
    }

    /// Draws the whole bottom bar, so that the prompt never shares it with a game's lives. The
    /// credits and the price change sides with each game, so that neither burns in.
    fn draw_invitation(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let mut ends = [Side::Left, Side::Right];
        ends.rotate_left(self.round % 2);
        frame.fill(hud::BOTTOM, Color::Black);
        chrome::credits(frame, machine, ends[0]);
        chrome::price(frame, machine, ends[1]);
        chrome::label(
            frame,
            view,
            MID_X,
            machine.coin_prompt(1).as_deref().unwrap_or("PUSH START"),
        );
    }
}

impl Screen for Attract {
    fn name(&self, _: &Machine) -> &'static str {
        "attract"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        if input.any_pressed() {
            machine.forget_picked_modes();
            return Go::To(Route::Launcher(Some(self.game)));
        }
        match &mut self.page {
            AttractPage::Record(playback) => playback.tick(&mut machine.cues),
            AttractPage::Demo(run) | AttractPage::Together(run) => {
                run.tick(&SeatInputs::default(), &mut machine.cues)
            }
            _ => {}
        }
        self.ticks += 1;
        if self.page_is_over() {
            (self.page, self.ticks) = (self.next_page(machine), 0);
        }
        Go::Stay
    }

    fn work(&mut self, machine: &mut Machine) -> Option<Go> {
        let AttractPage::Help = self.page else { return None };
        if let Some(record) = machine.data.loaded_record.take() {
            self.best = Some(Deferred::Working(Task::new(Playback::of(record))));
        }
        self.best.as_mut().filter(|best| best.get().is_none())?.work();
        Some(Go::Stay)
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        frame.clear(Color::Black);
        let view = View { tick: self.ticks, ..view.clone() };
        frame.shifted(DRIFT[self.round % DRIFT.len()], |frame| {
            self.draw_page(frame, machine, &view)
        });
        // Each page fades in from black, which also rests every pixel.
        if self.ticks < 16 {
            frame.dither(frame.visible(), Color::Black, 16 - self.ticks as i32);
        }
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::default()
    }

    fn music(&self, _: &Machine) -> Option<Music> {
        match &self.page {
            AttractPage::Together(run) => Some(run.music()),
            _ => Some(Music::of(&self.game.music.title)),
        }
    }

    fn is_hushed(&self, machine: &Machine) -> bool {
        !machine.data.settings().is_on(Setting::AttractSound)
    }

    fn is_between_games(&self) -> bool {
        true
    }

    fn idle_class(&self, _: &Machine) -> Option<IdleClass> {
        None
    }
}
