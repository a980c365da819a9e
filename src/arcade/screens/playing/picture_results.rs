//! The results of a game whose players cannot read: the prizes that it won, and pictures to choose.

use crate::arcade::formats::{Ranking, clock};
use crate::arcade::machine::{Go, Machine, Route, Screen};
use crate::arcade::pages::tiles::{Tile, TileMenu, arrange};
use crate::arcade::pages::{game, shelves, table};
use crate::arcade::playing::Session;
use crate::console::{
    Action, Color, Contest, Frame, Input, MID_X, Music, Pen, PictureButton, PictureMenus, Point,
    Prompts, Rect, Seat, TROPHIES, View, goes_back, hud, sounds, ui,
};

const PANEL: Rect = Rect::new(4, 19, 312, 141);
const SHELVES: Rect = Rect::new(PANEL.x + 6, PANEL.y + 6, 234, 100);
/// The mascot, or each player's cup, stands here beside the shelves.
const SIDE_X: i32 = 279;

#[derive(Clone, Copy)]
enum Item {
    Again,
    Prizes,
    Leave,
    Initials,
}

struct PictureResults {
    menus: &'static PictureMenus,
    menu: TileMenu,
}

/// Returns `None` unless the game that has ended has picture menus.
pub(crate) fn open(machine: &Machine) -> Option<Box<dyn Screen>> {
    let launch = &machine.session.as_ref()?.launch;
    let menus = launch.game.picture_menus?;
    Some(Box::new(PictureResults { menus, menu: TileMenu::new(menus, &launch.setup.options) }))
}

/// Returns a seat's place in the high scores, from 1.
fn place(machine: &Machine, session: &Session, seat: Seat) -> Option<usize> {
    machine.place_of(session.banked(seat)?)
}

/// Returns the way to the initials of the first entry that has none. A child is never made to go there.
fn way_to_initials(machine: &Machine, session: &Session) -> Option<Route> {
    let is_due = |&seat: &Seat| !session.is_signed[seat] && place(machine, session, seat).is_some();
    let seat = Seat::BOTH.into_iter().find(is_due)?;
    Some(Route::Initials(session.launch.game, seat, session.banked(seat)?.to_owned()))
}

/// Returns the few words under the mascot.
fn remark(machine: &Machine, session: &Session) -> String {
    match place(machine, session, Seat::One) {
        Some(place) => format!("{} PLACE", table::ordinal(place)),
        None if session.is_daily() => clock(session.ticks()),
        None if !session.is_ranked() => "NOT RANKED".to_owned(),
        None => String::new(),
    }
}

/// Draws the game's figures side by side, or for the day's try the line to share.
fn draw_figures(frame: &mut Frame, machine: &Machine, view: &View, session: &Session) {
    let top = SHELVES.bottom() + 6;
    if let Ranking::Daily(day) = session.launch.ranking
        && let Some(line) = machine.data.share_line(session.launch.game, day)
    {
        return ui::caption(frame, view, Point::new(MID_X, top + 1), &line.replacen(": ", "\n", 1));
    }
    let figures = session.run.results(Seat::One);
    for (column, (label, value)) in (0..).zip(&figures) {
        let x = MID_X + 30 * (2 * column + 1 - figures.len() as i32);
        Pen::arcade(Color::White).centered().write(frame, x, top, value);
        Pen::small(Color::Silver).centered().write(frame, x, top + 12, label);
    }
}

impl PictureResults {
    fn tiles(&self, machine: &Machine, session: &Session) -> Vec<Tile<Item>> {
        let menus = self.menus;
        let again = match machine.can_pay_for(&session.launch) {
            true => Tile::new(Item::Again, menus.again),
            false => Tile::new(Item::Again, menus.coin),
        };
        // The game is over, so leaving loses nothing.
        let leave = PictureButton { caption: "LEAVE", needs_hold: false, ..menus.leave };
        // The initials come last, so that nothing else changes its number when a slow disk answers.
        let all = [
            Some(again),
            machine.venue.keeps_profile.then(|| Tile::new(Item::Prizes, menus.prizes)),
            Some(Tile::new(Item::Leave, leave)),
            way_to_initials(machine, session).map(|_| Tile::new(Item::Initials, menus.initials)),
        ];
        arrange(all.into_iter().flatten().collect(), PANEL.bottom() + 7, 52, 12)
    }

    fn draw_alone(&self, frame: &mut Frame, machine: &Machine, view: &View, session: &Session) {
        let prizes = session.run.prizes(Seat::One);
        shelves::draw(frame, self.menus, SHELVES, &prizes);
        let mascot = match prizes.iter().any(|prize| prize.is_won) {
            true => self.menus.cheering_mascot,
            false => self.menus.waving_mascot,
        };
        mascot(frame, view, Point::new(SIDE_X, SHELVES.bottom() - 13));
        let pen = Pen::small(Color::White).centered();
        pen.write(frame, SIDE_X, SHELVES.bottom() - 10, &remark(machine, session));
        draw_figures(frame, machine, view, session);
    }

    fn draw_contest(&self, frame: &mut Frame, view: &View, session: &Session, contest: &Contest) {
        let heading = format!(
            "{}  {}-{}",
            view.verdict(contest),
            session.tally()[Seat::One],
            session.tally()[Seat::Two]
        );
        Pen::arcade(Color::White).centered().write(frame, MID_X, PANEL.y + 9, &heading);
        for (seat, top) in Seat::BOTH.into_iter().zip([PANEL.y + 26, PANEL.y + 82]) {
            let (pen, score) = (Pen::arcade(seat.color()), contest.sides[seat].score);
            pen.write(frame, SHELVES.x + 3, top + 9, &view.name_of(contest, seat));
            pen.right().write(frame, SHELVES.right() - 3, top + 9, &score.to_string());
            shelves::plank(frame, Rect { y: top + 45, ..SHELVES });
            for (x, prize) in (SHELVES.x + 13..).step_by(23).zip(session.run.prizes(seat)) {
                prize.draw(frame, self.menus.small_prizes, Point::new(x, top + 36));
            }
            let cup = usize::from(contest.leader == Some(seat.other()));
            frame.blit_centered(TROPHIES.cell(cup), Point::new(SIDE_X, top + 25));
        }
    }
}

impl Screen for PictureResults {
    fn name(&self, _: &Machine) -> &'static str {
        "results"
    }

    #[cfg(any(target_family = "wasm", test))]
    fn shared(&self, machine: &Machine) -> Option<crate::arcade::machine::Shared> {
        crate::arcade::machine::Shared::of(&machine.session.as_ref()?.launch)
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        let Some(session) = &machine.session else { return Go::Back };
        let last = &session.launch;
        if goes_back(input) {
            machine.cues.play(&sounds::BACK);
            return Go::To(machine.way_out(last));
        }
        let tiles = self.tiles(machine, session);
        let chosen = self.menu.control(&tiles, input, &mut machine.cues);
        match chosen.or(input.pressed(Action::X).then_some(Item::Again)) {
            None => Go::Stay,
            Some(Item::Again) if !machine.can_pay_for(last) => {
                self.menu.refuse(&mut machine.cues);
                Go::Stay
            }
            Some(Item::Again) => machine.play_again(),
            Some(Item::Prizes) => Go::To(Route::Prizes(self.menus, last.setup.options.clone())),
            Some(Item::Leave) => Go::To(machine.way_out(last)),
            Some(Item::Initials) => way_to_initials(machine, session).map_or(Go::Stay, Go::To),
        }
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let Some(session) = &machine.session else { return };
        shelves::wallpaper(frame, machine, self.menus);
        let mut view = game::view_of(machine, view, session);
        view.contest = view.contest.map(|contest| Contest { turn: None, ..contest });
        hud::scores(frame, &view, session.run.standing().score);
        ui::panel(frame, PANEL, session.launch.game.accent);
        match view.contest {
            Some(contest) => self.draw_contest(frame, &view, session, &contest),
            None => self.draw_alone(frame, machine, &view, session),
        }
        self.menu.draw(frame, &view, &self.tiles(machine, session));
    }

    fn prompts(&self, machine: &Machine) -> Prompts {
        let Some(session) = &machine.session else { return Prompts::default() };
        Prompts::new([(Action::A, self.menu.button(&self.tiles(machine, session)).caption)])
            .aimed(1)
    }

    fn music(&self, machine: &Machine) -> Option<Music> {
        Some(Music::of(&machine.session.as_ref()?.launch.game.music.title))
    }
}
