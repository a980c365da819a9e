//! The map of the screens: they lie on a stack, with the launcher at the bottom.

use super::guard::Guard;
use super::machine::{Go, Machine, Presence, ProfilePage, Route, Screen, ServicePage};
use super::screens::cabinet::{
    attract, bookkeeping, erasing, event_setup, games_on_offer, input_test, operator, prices,
    sound, standing, stick, test_pattern,
};
use super::screens::household::{child, faces, gate, naming, offers, profile, profiles};
use super::screens::menus::{
    bindings, daily, help, launcher, medals, more, options, picker, prizes, scores, settings,
    title, today,
};
use super::screens::playing::{
    ask, countdown, initials, legend, lobby, pause, picture_pause, picture_results, play, replay,
    results, seats,
};
use super::screens::storage::{editor, files, loading, saves, share};
use crate::console::{Frame, GameInfo, Input, Music, SeatInputs, View};

/// What a screen means for those that come after it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LayerKind {
    /// A scene comes and goes with a wipe.
    Scene,
    /// An overlay comes and goes at once.
    Overlay,
    /// A dialog comes and goes at once, and is drawn over the screen below.
    Dialog,
    Game,
    Pause,
    Service,
    Editor,
    Files,
    Picker,
}

struct Layer {
    screen: Box<dyn Screen>,
    kind: LayerKind,
    /// The ticks that the layer has spent on top.
    age: u32,
}

pub(super) struct Router {
    stack: Vec<Layer>,
    guard: Guard,
}

impl Router {
    pub(super) fn new(machine: &mut Machine, first: Vec<Route>) -> Self {
        let mut router = Self { stack: Vec::new(), guard: Guard::default() };
        router.restart(machine, None);
        first.into_iter().for_each(|route| router.open(machine, route));
        router
    }

    fn top_layer(&self) -> &Layer {
        self.stack.last().expect("the launcher is never taken away")
    }

    pub(super) fn top(&self) -> &dyn Screen {
        self.top_layer().screen.as_ref()
    }

    fn has(&self, kind: LayerKind) -> bool {
        self.stack.iter().any(|layer| layer.kind == kind)
    }

    pub(super) fn is_in_play(&self) -> bool {
        self.top_layer().kind == LayerKind::Game
    }

    /// True if a game is open, perhaps under its pause menu.
    #[cfg(any(target_family = "wasm", test))]
    pub(super) fn has_a_game(&self) -> bool {
        self.has(LayerKind::Game)
    }

    pub(super) fn is_paused(&self) -> bool {
        self.has(LayerKind::Pause)
    }

    pub(super) fn is_in_editor(&self) -> bool {
        self.has(LayerKind::Editor)
    }

    pub(super) fn is_in_service(&self) -> bool {
        self.has(LayerKind::Service)
    }

    #[cfg(any(target_family = "wasm", test))]
    pub(super) fn is_at_the_bottom(&self) -> bool {
        self.stack.len() == 1
    }

    /// True while the top screen is so new that it takes no press.
    pub(super) fn is_guarded(&self) -> bool {
        self.guard.is_up()
    }

    pub(super) fn guard(&mut self, inputs: &mut SeatInputs) {
        self.guard.filter(inputs);
    }

    pub(super) fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        let Some(top) = self.stack.last_mut() else { return Go::Stay };
        top.age = top.age.wrapping_add(1);
        top.screen.tick(machine, input)
    }

    pub(super) fn work(&mut self, machine: &mut Machine) -> Option<Go> {
        self.stack.last_mut()?.screen.work(machine)
    }

    pub(super) fn finish(&mut self, machine: &mut Machine) {
        self.stack.iter_mut().for_each(|layer| layer.screen.finish(machine));
    }

    pub(super) fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let lowest =
            self.stack.iter().rposition(|layer| layer.kind != LayerKind::Dialog).unwrap_or(0);
        let mut view = view.clone();
        for layer in &self.stack[lowest..] {
            view.tick = layer.age;
            frame.forget_targets();
            layer.screen.draw(frame, machine, &view);
        }
        self.top().prompts(machine).draw(frame, &view);
    }

    pub(super) fn music(&self, machine: &Machine) -> Option<Music> {
        self.stack.iter().rev().find_map(|layer| layer.screen.music(machine))
    }

    /// True if the way there is a wipe.
    pub(super) fn changes_scene(&self, go: &Go) -> bool {
        use Route::{Ask, Bind, Continue, Countdown, Opening, Pause, Unpause};
        match go {
            Go::Stay
            | Go::NewPage
            | Go::To(
                Ask(_) | Bind(..) | Continue(..) | Countdown(_) | Opening(_) | Pause | Unpause,
            ) => false,
            Go::Back => !matches!(
                self.top_layer().kind,
                LayerKind::Overlay | LayerKind::Dialog | LayerKind::Pause
            ),
            Go::To(_) | Go::Instead(_) => true,
        }
    }

    pub(super) fn follow(&mut self, machine: &mut Machine, go: Go) {
        match go {
            Go::Stay => return,
            Go::NewPage => {}
            Go::Back => self.stack.truncate((self.stack.len() - 1).max(1)),
            Go::To(route) => self.open(machine, route),
            Go::Instead(route) => {
                self.follow(machine, Go::Back);
                self.open(machine, route);
            }
        }
        self.guard.raise();
    }

    fn open(&mut self, machine: &mut Machine, route: Route) {
        let route = if machine.has_a_child() { route.for_a_child() } else { Some(route) };
        let Some(route) = route else { return };
        let in_play = machine.session.as_ref().map(|session| session.launch.game);
        if matches!(route, Route::Launcher(_) | Route::Attract | Route::Title(_) | Route::Today) {
            machine.devices.seating.close();
        }
        match route {
            Route::Launcher(game) => {
                machine.review_presence();
                self.restart(machine, game);
            }
            Route::Today => {
                self.restart(machine, in_play);
                self.push(LayerKind::Scene, today::open(machine));
            }
            Route::Faces => self.push(LayerKind::Scene, faces::open(machine)),
            Route::Gate => self.push(LayerKind::Scene, gate::open(machine)),
            Route::Profiles(page) => {
                if let ProfilePage::Added(_) = page {
                    self.stack.pop();
                }
                self.push(LayerKind::Scene, profile_page(machine, page));
            }
            Route::Attract => {
                machine.forget_picked_modes();
                self.stack.truncate(1);
                self.push(LayerKind::Scene, attract::open(machine));
            }
            Route::Standing => {
                self.stack.truncate(1);
                self.push(LayerKind::Scene, standing::open(machine));
            }
            Route::Title(game) => {
                self.restart(machine, Some(game));
                self.push(LayerKind::Scene, title::open(game));
            }
            Route::Lobby(game, players) => {
                self.push(LayerKind::Scene, lobby::open(machine, game, players))
            }
            Route::More(game) => self.push(LayerKind::Scene, more::open(game)),
            Route::Options(game) => self.push(LayerKind::Scene, options::open(game)),
            Route::Help(game) => self.push(LayerKind::Scene, help::open(game)),
            Route::Legend(game, lines) => self.push(LayerKind::Scene, legend::open(game, lines)),
            // A file may be dropped on the window in the middle of a game.
            Route::Files(game, ..) if self.has(LayerKind::Game) => {
                machine.leave_game();
                self.open(machine, Route::Title(game));
                self.open(machine, route);
            }
            Route::Files(game, levels, source) => {
                self.replace(LayerKind::Files, files::open(machine, game, levels, source))
            }
            Route::Opening(task) => {
                self.stack.retain(|layer| layer.kind != LayerKind::Dialog);
                self.push(LayerKind::Dialog, loading::open_file(task))
            }
            Route::FindFile => self.push(LayerKind::Scene, files::open_search(machine)),
            Route::Share(game, level) => {
                self.push(LayerKind::Scene, share::open(machine, game, level))
            }
            Route::Editor(game, levels) => {
                self.push(LayerKind::Editor, editor::open(machine, game, levels))
            }
            Route::BackToEditor => self.go_back_to(LayerKind::Editor),
            Route::Scores(game) => self.push(LayerKind::Scene, scores::open(machine, game)),
            Route::Medals(game) => self.push(LayerKind::Scene, medals::open(game)),
            Route::Prizes(menus, options) => {
                self.push(LayerKind::Scene, prizes::open(menus, &options))
            }
            Route::Saves(game) => self.push(LayerKind::Scene, saves::open(game)),
            Route::Daily(game) => self.push(LayerKind::Scene, daily::open(machine, game)),
            Route::Picker(launch, first) if self.has(LayerKind::Game) => {
                machine.leave_game();
                self.open(machine, Route::OnlyPicker(launch, first));
            }
            Route::Picker(launch, first) => {
                if let Some(set) = launch.levels.clone() {
                    self.replace(LayerKind::Picker, picker::open(machine, launch, set, first));
                }
            }
            Route::OnlyPicker(launch, first) => {
                self.open(machine, Route::Title(launch.game));
                if let Some(list) = machine.list_behind(&launch) {
                    self.open(machine, list);
                }
                self.open(machine, Route::Picker(launch, first));
            }
            // It stops a game as a pause does, and a cabinet counts it as one.
            Route::Ask(question) if self.has(LayerKind::Game) => {
                self.push(LayerKind::Pause, ask::open_over_game(question))
            }
            Route::Ask(question) => {
                self.stack.retain(|layer| layer.kind != LayerKind::Dialog);
                self.push(LayerKind::Dialog, ask::open(question))
            }
            Route::Replay(playback) => self.push(LayerKind::Scene, replay::open(playback)),
            Route::OnlyReplay(playback) => {
                self.push(LayerKind::Scene, replay::open_alone(playback))
            }

            Route::Continue(game, slot) => {
                self.stack.retain(|layer| layer.kind != LayerKind::Dialog);
                self.push(LayerKind::Dialog, loading::open_save(machine, game, slot))
            }
            Route::Play => {
                self.restart(machine, in_play);
                self.push(LayerKind::Game, play::open());
            }
            Route::PlayPaused => {
                self.open(machine, Route::Play);
                self.open(machine, Route::Pause);
            }
            Route::Seats => {
                self.open(machine, Route::Play);
                self.push(LayerKind::Pause, seats::open(machine));
            }
            Route::Unpause => self.go_back_to(LayerKind::Game),
            Route::Pause => {
                self.open(machine, Route::Unpause);
                self.push(
                    LayerKind::Pause,
                    picture_pause::open(machine).unwrap_or_else(pause::open),
                );
            }
            Route::Countdown(reason) => {
                self.push(LayerKind::Overlay, countdown::open(machine, reason))
            }
            Route::Results => {
                self.restart(machine, in_play);
                self.push(
                    LayerKind::Scene,
                    picture_results::open(machine).unwrap_or_else(results::open),
                );
            }
            Route::Initials(game, seat, id) => {
                self.restart(machine, Some(game));
                self.push(LayerKind::Scene, initials::open(machine, game, seat, id));
            }
            Route::LateInitials(game, id) => {
                self.push(LayerKind::Scene, initials::open_late(machine, game, id))
            }
            Route::NewEntry(game, table, id) => {
                let is_match =
                    machine.session.as_ref().is_some_and(|it| it.run.contest().is_some());
                let goes_on = is_match || !machine.venue.takes_coins;
                self.open(machine, if goes_on { Route::Results } else { Route::Title(game) });
                self.push(LayerKind::Scene, scores::open_on_entry(machine, game, table, id));
            }

            Route::Settings => self.push(LayerKind::Scene, settings::open()),
            Route::Controls => self.push(LayerKind::Scene, bindings::open(machine)),
            Route::Bind(station, action, how) => {
                self.push(LayerKind::Overlay, bindings::listen(machine, station, action, how));
            }
            Route::Operator => self.push(LayerKind::Service, operator::open(machine)),
            Route::Service(page) => self.push(LayerKind::Scene, service_page(machine, page)),
        }
    }

    fn go_back_to(&mut self, kind: LayerKind) {
        let place = self.stack.iter().position(|layer| layer.kind == kind);
        self.stack.truncate(place.unwrap_or(0) + 1);
    }

    fn restart(&mut self, machine: &Machine, game: Option<&GameInfo>) {
        self.stack.clear();
        let bottom = match machine.presence() {
            Presence::Nobody => faces::open(machine),
            Presence::Adult => launcher::open(machine, game),
            Presence::Child => child::open(machine, game),
        };
        self.push(LayerKind::Scene, bottom);
    }

    /// Takes the place of any layer of this kind, and of all that lie on it.
    fn replace(&mut self, kind: LayerKind, screen: Box<dyn Screen>) {
        self.stack.truncate(self.stack.iter().take_while(|layer| layer.kind != kind).count());
        self.push(kind, screen);
    }

    fn push(&mut self, kind: LayerKind, screen: Box<dyn Screen>) {
        self.stack.push(Layer { screen, kind, age: 0 });
    }
}

fn profile_page(machine: &Machine, page: ProfilePage) -> Box<dyn Screen> {
    match page {
        ProfilePage::List => profiles::open(),
        ProfilePage::Add => naming::open_new(),
        ProfilePage::Edit(id) | ProfilePage::Added(id) => profile::open(id),
        ProfilePage::Name(id) => naming::open_name(machine, id),
        ProfilePage::Initials(id) => naming::open_initials(id),
        ProfilePage::Games(id) => offers::open(machine, id),
    }
}

fn service_page(machine: &mut Machine, page: ServicePage) -> Box<dyn Screen> {
    match page {
        ServicePage::Offers => games_on_offer::open(),
        ServicePage::Prices => prices::open(),
        ServicePage::PriceText => prices::open_text(machine),
        ServicePage::Screen => operator::screen(),
        ServicePage::Event => event_setup::open(machine),
        ServicePage::EventName => event_setup::open_name(),
        ServicePage::EventModes => event_setup::open_modes(),
        ServicePage::Stick => stick::open(machine),
        ServicePage::Backups => stick::open_backups(machine),
        ServicePage::Erase => erasing::open(),
        ServicePage::EraseIn(game) => scores::open_to_erase(machine, game),
        ServicePage::Sound => sound::open(machine),
        ServicePage::InputTest => input_test::open(),
        ServicePage::TestPattern => test_pattern::open(),
        ServicePage::Bookkeeping => bookkeeping::open(),
        ServicePage::Confirm(reset) => erasing::confirm(reset),
        ServicePage::Power => operator::power(),
    }
}
