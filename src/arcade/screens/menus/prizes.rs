//! The prizes that the player has collected: a shelf for each mode, and a prize for each cleared level.

use crate::arcade::machine::{Go, Machine, Screen};
use crate::arcade::pages::tiles::{Tile, TileMenu, arrange};
use crate::arcade::pages::{shelves, stars};
use crate::console::{
    Action, Color, Frame, GameInfo, Input, Music, Options, Pen, PictureButton, PictureMenus, Point,
    Prize, Prompts, Rect, SHELF_LENGTH, TICKS_PER_SECOND, Timer, View, goes_back, sounds, ui,
};

const PANEL: Rect = Rect::new(4, 4, 312, 165);
const SHELVES: Rect = Rect::new(PANEL.x + 6, PANEL.y + 28, 234, 132);
const MASCOT: Point = Point::new(279, 136);

#[derive(Clone, Copy)]
enum Item {
    Shelf,
    Back,
}

struct Prizes {
    game: &'static GameInfo,
    menus: &'static PictureMenus,
    menu: TileMenu,
    shelf: usize,
    /// The mascot cheers while this runs, which answers a press on a shelf.
    cheer: Timer,
}

/// Opens the page on the shelf of the mode that `options` are for.
pub(crate) fn open(menus: &'static PictureMenus, options: &Options) -> Box<dyn Screen> {
    let (game, mut menu) = (options.game, TileMenu::new(menus, options));
    let shelf = game.modes.iter().position(|mode| mode == options.mode()).unwrap_or(0);
    menu.cursor = shelf;
    Box::new(Prizes { game, menus, menu, shelf, cheer: Timer::default() })
}

impl Prizes {
    fn tiles(&self) -> Vec<Tile<Item>> {
        let named = self.game.modes.iter().zip(self.menus.shelf_names).enumerate();
        let shelves = named.map(|(shelf, (mode, words))| {
            let (sheet, cell) = (self.menus.large_prizes, shelf * SHELF_LENGTH);
            let button =
                PictureButton { sheet, cell, caption: mode.title, words, needs_hold: false };
            Tile::new(Item::Shelf, button)
        });
        let back = Tile::new(Item::Back, self.menus.back);
        arrange(shelves.chain([back]).collect(), PANEL.bottom() + 7, 42, 3)
    }

    /// Returns the stars that a level of the open shelf has earned, if it has been cleared.
    fn stars(&self, machine: &Machine, level: u32) -> Option<u8> {
        let set = self.game.modes[self.shelf].id;
        machine.data.progress(self.game).bests(set, level).map(|bests| bests.stars)
    }
}

impl Screen for Prizes {
    fn name(&self, _: &Machine) -> &'static str {
        "prizes"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        self.cheer.tick();
        if goes_back(input) {
            machine.cues.play(&sounds::BACK);
            return Go::Back;
        }
        match self.menu.control(&self.tiles(), input, &mut machine.cues) {
            Some(Item::Back) => return Go::Back,
            Some(Item::Shelf) => self.cheer = Timer::new(TICKS_PER_SECOND),
            None => {}
        }
        if self.menu.cursor < self.game.modes.len() {
            self.shelf = self.menu.cursor;
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        shelves::wallpaper(frame, machine, self.menus);
        let title = format!("PRIZES: {}", self.game.modes[self.shelf].title);
        ui::titled_panel(frame, PANEL, self.game.accent, &title);
        let prize = |level| Prize {
            shelf: self.shelf,
            level,
            is_won: self.stars(machine, level).is_some(),
        };
        let prizes: Vec<_> = (1..=SHELF_LENGTH as u32).map(prize).collect();
        shelves::draw(frame, self.menus, SHELVES, &prizes);
        for (place, prize) in prizes.iter().enumerate() {
            if let Some(earned) = self.stars(machine, prize.level) {
                let corner = shelves::foot(SHELVES, place) + Point::new(-stars::WIDTH / 2, 8);
                stars::row(frame, corner, earned);
            }
        }
        let won = prizes.iter().filter(|prize| prize.is_won).count();
        let menus = self.menus;
        let mascot = if self.cheer.running() { menus.cheering_mascot } else { menus.waving_mascot };
        mascot(frame, view, MASCOT);
        let tally = format!("{won}/{SHELF_LENGTH}");
        Pen::arcade(Color::White).centered().write(frame, MASCOT.x, MASCOT.y + 8, &tally);
        self.menu.draw(frame, view, &self.tiles());
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([(Action::B, "BACK")])
    }

    fn music(&self, _: &Machine) -> Option<Music> {
        Some(Music::of(&self.game.music.title))
    }
}
