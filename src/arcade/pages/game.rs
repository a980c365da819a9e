//! The game under way, in play or behind a menu.

use crate::arcade::machine::Machine;
use crate::arcade::playing::Session;
use crate::console::{BySeat, Color, Frame, MID_X, Painter, Pen, View, hud};

/// Returns the view with the score to beat.
pub(crate) fn view_of(machine: &Machine, view: &View, session: &Session) -> View {
    let high_score = machine.high_score(session.table());
    let name = |seat| {
        let member = machine.data.member_at(seat, session.launch.partner);
        member.filter(|it| it.has_a_name()).map(|it| it.name().to_owned())
    };
    View {
        names: BySeat::new(name),
        high_score,
        is_daily: session.is_daily(),
        contest: session.run.contest(),
        is_team: session.launch.setup.options.is_team(),
        ..view.clone()
    }
}

pub(crate) fn draw(frame: &mut Frame, machine: &Machine, view: &View, session: &Session) {
    session.run.draw(
        frame,
        &View { tick: session.run.recording().ticks(), ..view_of(machine, view, session) },
    );
}

/// Draws the game dimmed, with an empty bottom bar.
pub(crate) fn draw_dimmed(frame: &mut Frame, machine: &Machine, view: &View, session: &Session) {
    let info = session.launch.game;
    // A daily challenge is against the clock in every game.
    if info.flags.hidden_in_pause || session.is_daily() {
        let still = View { tick: 0, ..view_of(machine, view, session) };
        (info.backdrop)(frame, &still);
        hud::scores(frame, &still, score_shown(session));
    } else {
        draw(frame, machine, view, session);
    }
    frame.forget_targets();
    frame.recolor(hud::FIELD, Color::dimmed);
    frame.fill(hud::BOTTOM, Color::Black);
}

pub(crate) fn score_shown(session: &Session) -> u64 {
    let in_turn = session.run.contest().and_then(|contest| Some(contest.sides[contest.turn?]));
    in_turn.unwrap_or(session.run.standing()).score
}

pub(crate) fn draw_finale(
    frame: &mut Frame,
    machine: &Machine,
    view: &View,
    session: &Session,
    finale: Painter,
) {
    frame.clear(Color::Black);
    let mut view = view_of(machine, view, session);
    frame.clipped(hud::FIELD, |frame| finale(frame, &view));
    view.contest.iter_mut().for_each(|contest| contest.turn = None);
    hud::scores(frame, &view, session.run.standing().score);
    if let Some(contest) = view.contest {
        Pen::arcade(Color::Yellow).centered().write(
            frame,
            MID_X,
            hud::BOTTOM.y + 5,
            &view.verdict(&contest),
        );
    }
}
