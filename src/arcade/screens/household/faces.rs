//! The household's faces, of which one press picks the player.

use crate::arcade::formats::{Member, ProfileId};
use crate::arcade::machine::{Go, Machine, Presence, ProfilePage, Route, Screen, unsaved};
use crate::arcade::pages::{chrome, faces};
use crate::console::{
    Action, Buttons, Color, Font, Frame, Input, MID_X, Music, Pen, Point, Prompts, Rect, View,
    confirms, cursor, goes_back, sounds, ui,
};

const TILE: Point = Point::new(70, 68);
const PITCH: Point = Point::new(TILE.x + 4, TILE.y + 5);
const COLUMNS: usize = 4;
const BUTTON_ROW: i32 = 205;

#[derive(Clone, Copy)]
enum Item {
    Face(ProfileId),
    Add,
    Manage,
    Back,
    Quit,
}

struct Faces {
    /// The cursor counts the tiles, and then the buttons.
    cursor: usize,
    /// This profile has been picked, and the store has yet to send it.
    picked: Option<ProfileId>,
}

pub(crate) fn open(machine: &Machine) -> Box<dyn Screen> {
    let household = machine.data.household();
    let own = if can_go_back(machine) { machine.data.player() } else { household.last };
    // Whoever has just come out of a child's profile wants another one.
    let place_of = |id| household.present().position(|it| it.id == id && !it.is_child);
    let cursor = place_of(own).or(place_of(household.usual())).unwrap_or(0);
    Box::new(Faces { cursor, picked: None })
}

fn can_go_back(machine: &Machine) -> bool {
    machine.presence() != Presence::Nobody
}

/// Returns the panel and the tiles in it.
fn layout(machine: &Machine) -> (Rect, Vec<(Item, Rect)>) {
    let household = machine.data.household();
    let faces = household.present().map(|member| Item::Face(member.id));
    let items: Vec<_> = faces.chain(household.has_room().then_some(Item::Add)).collect();
    let rows = items.len().div_ceil(COLUMNS) as i32;
    let panel = Rect::around(Point::new(MID_X, 102), 308, 28 + rows * PITCH.y);
    let mut tiles = Vec::new();
    for (y, row) in (panel.y + 25..).step_by(PITCH.y as usize).zip(items.chunks(COLUMNS)) {
        let left = MID_X + 2 - PITCH.x * row.len() as i32 / 2;
        let areas = (left..).step_by(PITCH.x as usize).map(|x| Rect::new(x, y, TILE.x, TILE.y));
        tiles.extend(row.iter().copied().zip(areas));
    }
    (panel, tiles)
}

fn buttons(machine: &Machine) -> Buttons<Item> {
    let way_out = match can_go_back(machine) {
        true => Some((Item::Back, "BACK")),
        false => machine.venue.can_quit.then_some((Item::Quit, "QUIT")),
    };
    let items = [(Item::Manage, "CHANGE PROFILES")].into_iter().chain(way_out).collect();
    Buttons { items, top: BUTTON_ROW }
}

fn draw_tile(frame: &mut Frame, view: &View, area: Rect, member: Option<&Member>, is_lit: bool) {
    let (rim, paper, ink) = match is_lit {
        true => (Color::Yellow, Color::Navy, Color::Yellow),
        false => (Color::Stone, Color::Slate, Color::White),
    };
    frame.mark_target(area);
    frame.rounded(area.inset(-i32::from(is_lit)), rim);
    frame.rounded(area.inset(1), paper);
    let nod = if is_lit && !view.reduced_motion { view.cycle(2, 30) as i32 } else { 0 };
    let center = Point::new(area.center().x, area.y + 24 - nod);
    match member {
        Some(member) => frame.blit_centered(faces::large(member), center),
        None => draw_plus(frame, center),
    }
    let name = Font::Small.fit(member.map_or("NEW PLAYER", Member::name), area.w - 4);
    Pen::small(ink).centered().write(frame, center.x + 1, area.y + 47, &name);
    if member.is_some_and(|member| member.is_child) {
        Pen::small(Color::Cyan).centered().write(frame, center.x + 1, area.y + 57, "CHILD");
    }
}

fn draw_plus(frame: &mut Frame, center: Point) {
    frame.disc(center, 15, Color::Black);
    frame.disc(center, 14, Color::Forest);
    frame.disc(center - Point::new(1, 1), 12, Color::Fern);
    for (shift, color) in [(1, Color::Forest), (0, Color::White)] {
        frame.fill(Rect::around(center, 17, 5).moved(shift, shift), color);
        frame.fill(Rect::around(center, 5, 17).moved(shift, shift), color);
    }
}

impl Screen for Faces {
    fn name(&self, _: &Machine) -> &'static str {
        "faces"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        if self.picked.is_some() {
            return Go::Stay;
        }
        let (mut targets, buttons) = (layout(machine).1, buttons(machine));
        targets.extend((0..).zip(&buttons.items).map(|(place, it)| (it.0, buttons.area(place))));
        let (items, areas): (Vec<_>, Vec<_>) = targets.into_iter().unzip();
        let is_on = cursor::steer_among(&mut self.cursor, &areas, input, &mut machine.cues);
        let item = match items[self.cursor] {
            _ if goes_back(input) && can_go_back(machine) => Item::Back,
            item if is_on && confirms(input) => item,
            _ => return Go::Stay,
        };
        machine.cues.play(if let Item::Back = item { &sounds::BACK } else { &sounds::CONFIRM });
        match item {
            Item::Face(id) => {
                machine.data.open_profile(id);
                self.picked = Some(id);
                Go::Stay
            }
            Item::Add => Go::To(Route::Profiles(ProfilePage::Add)),
            Item::Manage => Go::To(Route::Profiles(ProfilePage::List)),
            Item::Back => Go::To(Route::Launcher(machine.data.last_played())),
            Item::Quit => unsaved::quit(machine),
        }
    }

    fn work(&mut self, machine: &mut Machine) -> Option<Go> {
        let id = self.picked.take_if(|id| machine.data.is_open(*id))?;
        machine.sign_in(id);
        Some(Go::To(Route::Launcher(machine.data.last_played())))
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let (panel, tiles) = layout(machine);
        chrome::starfield(frame, view);
        chrome::bottom_bar(frame, machine);
        ui::titled_panel(frame, panel, chrome::HOUSE_ACCENT, "WHO ARE YOU?");
        for (place, &(item, area)) in tiles.iter().enumerate() {
            let member = if let Item::Face(id) = item { machine.data.member(id) } else { None };
            draw_tile(frame, view, area, member, place == self.cursor);
        }
        buttons(machine).draw(frame, self.cursor.checked_sub(tiles.len()));
    }

    fn prompts(&self, machine: &Machine) -> Prompts {
        let has_back = can_go_back(machine) && !machine.devices.pointing.is_finger();
        let back = has_back.then_some((Action::B, "BACK"));
        Prompts::new(Vec::from_iter([(Action::A, "CHOOSE")].into_iter().chain(back))).aimed(1)
    }

    fn music(&self, _: &Machine) -> Option<Music> {
        Some(chrome::LAUNCHER_MUSIC)
    }

    fn busy(&self, _: &Machine) -> bool {
        self.picked.is_some()
    }
}
