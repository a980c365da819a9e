//! The pause menu of a game whose players cannot read. Nothing that leaves the game acts on a tap.

use crate::arcade::machine::{Go, Machine, Route, Screen};
use crate::arcade::pages::game;
use crate::arcade::pages::tiles::{Tile, TileMenu, arrange};
use crate::arcade::playing::Session;
use crate::console::{
    Action, Color, DragRole, Frame, Input, MID_X, MenuItem, Music, Pen, PictureMenus, Point,
    Prompts, Rect, Shortcut, TouchRole, View, goes_back, sounds, ui,
};

const PANEL: Rect = Rect::new(1, 81, 318, 142);

#[derive(Clone, Copy)]
enum Item {
    Resume,
    Command(MenuItem<usize>),
    Help,
    Settings,
    Leave,
    End,
}

struct PicturePause {
    menus: &'static PictureMenus,
    menu: TileMenu,
}

/// Returns `None` unless the game under way has picture menus.
pub(crate) fn open(machine: &Machine) -> Option<Box<dyn Screen>> {
    let launch = &machine.session.as_ref()?.launch;
    let menus = launch.game.picture_menus?;
    Some(Box::new(PicturePause { menus, menu: TileMenu::new(menus, &launch.setup.options) }))
}

impl PicturePause {
    fn tiles(&self, machine: &Machine, session: &Session) -> Vec<Tile<Item>> {
        let menus = self.menus;
        let mut tiles = vec![Tile::new(Item::Resume, menus.resume)];
        if !session.is_demo() {
            tiles.extend(session.run.commands().iter().zip(menus.commands).map(
                |(item, &button)| Tile {
                    enabled: item.enabled,
                    ..Tile::new(Item::Command(*item), button)
                },
            ));
        }
        tiles.push(Tile::new(Item::Help, menus.help));
        if machine.offers_settings() {
            tiles.push(Tile::new(Item::Settings, menus.settings));
        }
        if !machine.venue.has_operator {
            tiles.push(Tile::new(Item::Leave, menus.leave));
        }
        tiles.push(Tile::new(Item::End, menus.end));
        arrange(tiles, PANEL.y + 9, 52, 6)
    }
}

impl Screen for PicturePause {
    fn name(&self, _: &Machine) -> &'static str {
        "pause"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        let Some(session) = &machine.session else { return Go::Back };
        let (tiles, game) = (self.tiles(machine, session), session.launch.game);
        let chosen = if input.shortcut() == Some(Shortcut::Back) {
            // If the browser's Back resumed, it could never lead out of a game.
            Some(Item::Leave)
        } else if goes_back(input) || input.pressed(Action::Start) {
            machine.cues.play(&sounds::BACK);
            Some(Item::Resume)
        } else {
            self.menu.control(&tiles, input, &mut machine.cues)
        };
        let Some(item) = chosen else { return Go::Stay };
        match item {
            Item::Resume => Go::Back,
            Item::Command(item) => machine.propose_command(&item, Go::Back),
            Item::Help => Go::To(Route::Help(game)),
            Item::Settings => Go::To(Route::Settings),
            Item::Leave => {
                machine.leave_game();
                Go::To(Route::Launcher(Some(game)))
            }
            Item::End => {
                machine.end_game();
                Go::To(Route::Results)
            }
        }
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let Some(session) = &machine.session else { return };
        let tiles = self.tiles(machine, session);
        game::draw_dimmed(frame, machine, view, session);
        // The mascot lies behind the panel as if under a blanket.
        (self.menus.sleeping_mascot)(frame, view, Point::new(MID_X, PANEL.y + 17));
        ui::panel(frame, PANEL, session.launch.game.accent);
        self.menu.draw(frame, view, &tiles);
        let caption = self.menu.button(&tiles).caption;
        Pen::arcade(Color::White).centered().write(frame, MID_X, PANEL.bottom() - 14, caption);
    }

    fn prompts(&self, machine: &Machine) -> Prompts {
        let tiles = machine.session.as_ref().map(|session| self.tiles(machine, session));
        let needs_hold = tiles.is_some_and(|tiles| self.menu.button(&tiles).needs_hold);
        let verb = if needs_hold { "HOLD DOWN" } else { "CHOOSE" };
        Prompts::new([(Action::A, verb), (Action::B, "RESUME")]).aimed(1)
    }

    fn touch_role(&self, _: &Machine) -> TouchRole {
        TouchRole { drag: DragRole::Hold, has_long_press: false }
    }

    fn music(&self, machine: &Machine) -> Option<Music> {
        Some(machine.session.as_ref()?.run.music().waiting())
    }

    fn calm(&self, _: &Machine) -> bool {
        true
    }

    fn has_credit_line(&self) -> bool {
        false
    }
}
