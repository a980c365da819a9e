//! The pages on which the operator plans, starts and ends an event.

use crate::arcade::formats::{Event, EventChange, EventId, EventPhase, ScoreChange};
use crate::arcade::machine::{EventPlan, Go, Machine, Reset, Route, Screen, ServicePage};
use crate::arcade::pages::form::{self, Form};
use crate::arcade::pages::offers::{Offer, offer_row, offered, possible, toggled};
use crate::arcade::pages::{event, text_field};
use crate::console::ui::Keyboard;
use crate::console::{Icon, Row, cursor, split_mix};

const HOUR: u32 = 60;
const DAY: u32 = 24 * HOUR;
/// An event may last for one of these numbers of minutes.
const LENGTHS: [u32; 16] = [
    15,
    30,
    45,
    HOUR,
    90,
    2 * HOUR,
    3 * HOUR,
    4 * HOUR,
    6 * HOUR,
    8 * HOUR,
    12 * HOUR,
    DAY,
    3 * DAY,
    7 * DAY,
    14 * DAY,
    30 * DAY,
];

#[derive(Clone, Copy)]
enum Item {
    Page(ServicePage),
    Length,
    Deal,
    Start,
    Close,
    GoOn,
}

struct EventSetup;

/// The plan lasts as long as the program runs, so that leaving the page loses nothing.
pub(crate) fn open(machine: &mut Machine) -> Box<dyn Screen> {
    if machine.event_plan.modes.is_empty() {
        let (name, modes) = ("Game Night".to_owned(), offered(machine.data.settings()));
        let modes = if modes.is_empty() { possible().take(1).collect() } else { modes };
        machine.event_plan = EventPlan { name, modes, minutes: 3 * HOUR, has_one_deal: false };
    }
    form::screen("event", "EVENT", EventSetup)
}

fn rows_of_plan(plan: &EventPlan) -> Vec<Row<Item>> {
    let modes = plan.modes.len();
    vec![
        Row::new(Item::Page(ServicePage::EventName), "NAME")
            .icon(Icon::Pencil)
            .showing(&plan.name)
            .about(format!("Players read: {}", plan.name)),
        Row::new(Item::Page(ServicePage::EventModes), "GAMES")
            .icon(Icon::Cabinet)
            .showing(format!("{modes} {}", if modes == 1 { "mode" } else { "modes" }))
            .about("Only these are offered while it runs. Each has a table of its own."),
        Row::new(Item::Length, "LENGTH")
            .icon(Icon::Clock)
            .turning(event::duration(60 * plan.minutes))
            .about("The time runs on while the cabinet is switched off."),
        Row::new(Item::Deal, "SAME DEAL")
            .icon(Icon::Copy)
            .turning(if plan.has_one_deal { "yes" } else { "no" })
            .about("Every try gets the same boards and pieces, so luck plays no part."),
        Row::new(Item::Start, "START THE EVENT")
            .icon(Icon::Play)
            .about("The all-time tables stay as they are."),
    ]
}

fn start(machine: &mut Machine) {
    // A run with a given seed must not give two events one id.
    let earlier = machine.data.scores().events().last().map_or(0, |event| event.id.0);
    let (id, seed) =
        (EventId(split_mix(machine.next_seed() ^ u64::from(earlier)) as u32), machine.next_seed());
    let EventPlan { name, modes, minutes, has_one_deal } = &machine.event_plan;
    let mut event = Event::new(id, name.clone(), machine.data.now(), 60 * minutes);
    event.seed = has_one_deal.then_some(seed);
    modes.iter().for_each(|(game, mode)| event.add_mode(game, mode));
    machine.data.change_scores(ScoreChange::BeginEvent(Box::new(event)));
}

impl Form for EventSetup {
    type Id = Item;

    fn rows(&self, machine: &Machine) -> Vec<Row<Item>> {
        let Some(shown) = machine.event() else { return rows_of_plan(&machine.event_plan) };
        if machine.running_event().is_some() {
            let status = format!("{}: {}", shown.name, event::time_left(machine, shown));
            let end = Item::Page(ServicePage::Confirm(Reset::Event));
            return vec![Row::new(end, "END IT NOW").icon(Icon::Flag).about(status)];
        }
        let about = format!("{} is over.\nIts tables stay in the scores and backups.", shown.name);
        let mut rows =
            vec![Row::new(Item::Close, "TAKE THE PODIUM DOWN").icon(Icon::Door).about(about)];
        if let Some(left @ 1..) = shown.seconds.checked_sub(shown.seconds_run) {
            let about = format!(
                "If a slip or a wrong clock ended it. It gets {} more.",
                event::duration(left)
            );
            rows.push(Row::new(Item::GoOn, "LET IT GO ON").icon(Icon::Play).about(about));
        }
        rows
    }

    fn choose(&mut self, item: Item, by: i32, machine: &mut Machine) -> Go {
        let plan = &mut machine.event_plan;
        match item {
            Item::Page(page) => return Go::To(Route::Service(page)),
            Item::Length => {
                let place = LENGTHS.iter().position(|&it| it == plan.minutes).unwrap_or(0);
                plan.minutes = LENGTHS[cursor::wrap(place, by, LENGTHS.len())];
            }
            Item::Deal => plan.has_one_deal = !plan.has_one_deal,
            Item::Start => {
                start(machine);
                machine.notices.post("The event has begun.".to_owned());
                return Go::Back;
            }
            Item::GoOn => {
                machine.change_event(EventChange::GoOn(machine.data.now()));
                return Go::Back;
            }
            Item::Close => {
                machine.change_event(EventChange::Reach(EventPhase::Closed));
                return Go::NewPage;
            }
        }
        Go::Stay
    }
}

pub(crate) fn open_name() -> Box<dyn Screen> {
    let keyboard = Keyboard::new("THE EVENT'S NAME", "", Event::LONGEST_NAME);
    text_field::screen(keyboard, |machine, name| {
        if !name.is_empty() {
            machine.event_plan.name = name;
        }
        Ok(Go::Back)
    })
}

struct EventModes;

pub(crate) fn open_modes() -> Box<dyn Screen> {
    form::screen("event-games", "THE EVENT'S GAMES", EventModes)
}

impl Form for EventModes {
    type Id = Offer;

    fn rows(&self, machine: &Machine) -> Vec<Row<Offer>> {
        possible().map(|offer| offer_row(offer, offer, &machine.event_plan.modes)).collect()
    }

    fn choose(&mut self, offer: Offer, _: i32, machine: &mut Machine) -> Go {
        machine.event_plan.modes = toggled(&machine.event_plan.modes, offer);
        Go::Stay
    }
}
