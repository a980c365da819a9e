//! The game under way, in play or behind a menu.

use crate::arcade::Session;
use crate::arcade::machine::Machine;
use crate::console::{Color, Ending, Frame, View, hud};

pub(in crate::arcade) fn draw(
    frame: &mut Frame,
    machine: &Machine,
    view: &View,
    session: &Session,
) {
    let high_score = machine.data.scores().best(session.table());
    session.run.draw(frame, &View { tick: session.run.ticks(), high_score, ..view.clone() });
}

/// With an empty bottom bar.
pub(in crate::arcade) fn draw_dimmed(
    frame: &mut Frame,
    machine: &Machine,
    view: &View,
    session: &Session,
) {
    let info = session.game.info;
    if info.manner.hidden_in_pause {
        let high_score = machine.data.scores().best(session.table());
        let still = View { tick: 0, high_score, ..view.clone() };
        (info.backdrop)(frame, &still);
        hud::scores(frame, &still, session.run.standing().score);
    } else {
        draw(frame, machine, view, session);
    }
    frame.recolor(hud::FIELD, Color::dimmed);
    frame.fill(hud::BOTTOM, Color::Black);
}

pub(in crate::arcade) fn draw_ending(frame: &mut Frame, ending: Ending) {
    hud::banner(frame, if ending == Ending::Won { "CONGRATULATIONS" } else { "GAME OVER" }, &[]);
}
