//! The operator's ways of erasing scores, and the questions before anything that cannot be undone.

use crate::arcade::formats::{Booking, EventChange, EventPhase, ScoreChange};
use crate::arcade::machine::{Go, Machine, Reset, Route, Screen, ServicePage};
use crate::arcade::pages::form::{self, Form};
use crate::console::{Icon, Row};
use crate::games::GAMES;

struct Erasing;

pub(crate) fn open() -> Box<dyn Screen> {
    form::screen("erase", "ERASE SCORES", Erasing)
}

impl Form for Erasing {
    type Id = ServicePage;

    fn rows(&self, _: &Machine) -> Vec<Row<ServicePage>> {
        let games = GAMES.iter().map(|&game| {
            Row::new(ServicePage::EraseIn(game), game.title)
                .icon(Icon::GoldMedal)
                .about("Pick an entry, and then erase it or its whole table.")
        });
        let all = Row::new(ServicePage::Confirm(Reset::Scores), "ALL SCORES").icon(Icon::Bin);
        games.chain([all.about("Empties every table. It asks first.")]).collect()
    }

    fn choose(&mut self, page: ServicePage, _: i32, _: &mut Machine) -> Go {
        Go::To(Route::Service(page))
    }
}

pub(crate) fn confirm(reset: Reset) -> Box<dyn Screen> {
    match reset {
        Reset::Scores => form::screen("reset", "ERASE ALL SCORES?", reset),
        Reset::Credits => form::screen("clear-credits", "CLEAR CREDITS?", reset),
        Reset::Event => form::screen("end-event", "END THE EVENT NOW?", reset),
        Reset::Period => form::screen("new-period", "START A NEW PERIOD?", reset),
    }
}

impl Form for Reset {
    type Id = bool;

    fn rows(&self, _: &Machine) -> Vec<Row<bool>> {
        let (icon, keep, erase, about) = match self {
            Self::Scores => (
                Icon::GoldMedal,
                "KEEP THEM",
                "ERASE THEM ALL",
                "Every score and its replay goes for good. The tables of events stay.",
            ),
            Self::Credits => (
                Icon::Coin,
                "KEEP THEM",
                "CLEAR THEM",
                "The coins that paid for them stay in the books.",
            ),
            Self::Event => (
                Icon::Rosette,
                "LET IT RUN",
                "END IT",
                "A game that has begun still counts. Then comes the podium.",
            ),
            Self::Period => (
                Icon::Book,
                "GO ON COUNTING",
                "START FROM ZERO",
                "The lifetime meter goes on, and cannot be reset.",
            ),
        };
        vec![
            Row::new(false, keep).icon(icon).about(about),
            Row::new(true, erase).icon(Icon::Bin).about(about),
        ]
    }

    fn choose(&mut self, is_sure: bool, _: i32, machine: &mut Machine) -> Go {
        let data = &mut machine.data;
        match self {
            _ if !is_sure => {}
            Self::Scores => data.change_scores(ScoreChange::Reset),
            Self::Credits => data.book(Booking::ClearCredits),
            Self::Event => machine.change_event(EventChange::Reach(EventPhase::Over)),
            Self::Period => data.book(Booking::NewPeriod),
        }
        Go::Back
    }
}
