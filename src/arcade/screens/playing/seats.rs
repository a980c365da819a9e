//! Asks two players for their seats again before their game goes on, so that no scores are swapped.

use crate::arcade::machine::{Go, Machine, Route, Screen};
use crate::arcade::pages::seats::{self, Sides};
use crate::arcade::playing::Session;
use crate::console::{
    Action, BySeat, Choice, Frame, Icon, Input, Menu, Music, Prompts, Row, Seat, View,
};

#[derive(Clone, Copy)]
enum Item {
    Resume,
    Swap,
}

struct Seats {
    menu: Menu,
    seated: BySeat<bool>,
}

pub(crate) fn open(machine: &Machine) -> Box<dyn Screen> {
    Box::new(Seats { menu: Menu::default(), seated: seats::taken(machine) })
}

fn rows(machine: &Machine, session: &Session) -> Vec<Row<Item>> {
    let sides = session.run.contest().map(|contest| contest.sides);
    let standing = Seat::BOTH.map(|seat| {
        let side = sides.map_or(session.run.standing(), |sides| sides[seat]);
        seats::standing(machine, seat, session.launch.partner, side.level, side.score)
    });
    vec![
        Row::new(Item::Resume, "GO ON").icon(Icon::Play).about(standing.join("\n")),
        Row::new(Item::Swap, "SWAP SEATS")
            .icon(Icon::Turn)
            .enabled(seats::taken(machine).0 == [true; 2])
            .about("Your card lights up when you steer. Swap if it has the wrong name."),
    ]
}

impl Screen for Seats {
    fn name(&self, _: &Machine) -> &'static str {
        "seats"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        let has_joined = seats::greet_newcomer(&mut self.seated, machine);
        let Some(session) = machine.session.as_ref().filter(|_| !has_joined) else {
            return Go::NewPage;
        };
        let rows = rows(machine, session);
        let list = seats::layout(rows.len(), input.pointing()).1;
        match self.menu.control(list, &rows, input, &mut machine.cues) {
            None => Go::Stay,
            Some(Choice::Back) => Go::To(Route::Pause),
            Some(Choice::Row(Item::Resume, _)) => Go::To(Route::Unpause),
            Some(Choice::Row(Item::Swap, _)) => {
                machine.devices.swap_seats(machine.data.settings());
                self.menu = Menu::default();
                Go::NewPage
            }
        }
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let Some(session) = &machine.session else { return };
        let sides = Sides { partner: session.launch.partner, has_computer: false };
        let rows = rows(machine, session);
        seats::draw(frame, machine, view, session.launch.game, sides, (&self.menu, &rows));
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([(Action::A, "CHOOSE"), (Action::B, "PAUSE MENU")]).aimed(1)
    }

    fn music(&self, machine: &Machine) -> Option<Music> {
        Some(machine.session.as_ref()?.run.music().waiting())
    }

    fn seats_players(&self) -> bool {
        true
    }
}
