//! What the player sees while something cannot be stored: a sign, and a question before quitting.

use super::{Answer, Go, HostCommand, Machine, Question, Route};
use crate::console::{Color, Font, Frame, Icon, Pen, hud};

const SIGN: &str = "NOT SAVED";
pub(crate) const BACKUP: &str = "SAVE A BACKUP";

pub(crate) fn set(machine: &mut Machine, is_unsaved: bool) {
    let was_unsaved = std::mem::replace(&mut machine.data.is_unsaved, is_unsaved);
    if is_unsaved && !was_unsaved && machine.offers_settings() {
        machine.notices.post("SETTINGS can save a backup of it all.".to_owned());
    }
}

pub(crate) fn draw_sign(frame: &mut Frame, machine: &Machine) {
    if !machine.data.is_unsaved {
        return;
    }
    let contest = machine.live_session().and_then(|session| session.run.contest());
    let plate = hud::high_score_area(contest.is_some_and(|contest| contest.turn.is_some()));
    frame.fill(plate, Color::Black);
    frame.rounded(plate, Color::Red);
    frame.rounded(plate.inset(1), Color::Black);
    let left = plate.center().x - (Font::Small.width(SIGN) + 13) / 2;
    frame.blit(Icon::Disk.sprite(), left, 2);
    Pen::small(Color::White).write(frame, left + 14, 5, SIGN);
}

/// Asks first if quitting would lose something. A second request quits, as a window must close.
pub(crate) fn quit(machine: &mut Machine) -> Go {
    let can_ask = machine.venue.can_quit && !machine.has_a_child() && !machine.is_asking_to_quit;
    if !(machine.data.is_unsaved && can_ask) {
        machine.host_commands.push(HostCommand::Quit);
        return Go::Stay;
    }
    machine.is_asking_to_quit = true;
    Go::To(Route::Ask(Question {
        accent: Color::Red,
        title: SIGN,
        text: "Quitting loses some of your play. A backup keeps it.",
        answers: vec![
            ("GO BACK".to_owned(), Answer::Nothing),
            (BACKUP.to_owned(), Answer::Backup),
            ("QUIT ANYWAY".to_owned(), Answer::Quit),
        ],
    }))
}
