//! The game under way, in play or behind a menu.

use crate::arcade::Session;
use crate::arcade::machine::Machine;
use crate::console::{Color, Ending, Frame, MID_X, Painter, Pen, Running, View, hud};

/// With the score to beat.
pub(in crate::arcade) fn view_of(machine: &Machine, view: &View, session: &Session) -> View {
    let high_score = machine.data.scores().best(session.table());
    View {
        high_score,
        is_daily: session.is_daily(),
        contest: session.run.contest(),
        ..view.clone()
    }
}

pub(in crate::arcade) fn draw(
    frame: &mut Frame,
    machine: &Machine,
    view: &View,
    session: &Session,
) {
    session.run.draw(frame, &View { tick: session.run.recording().ticks(), ..view_of(machine, view, session) });
}

/// With an empty bottom bar.
pub(in crate::arcade) fn draw_dimmed(
    frame: &mut Frame,
    machine: &Machine,
    view: &View,
    session: &Session,
) {
    let info = session.plan.game;
    // A daily challenge is against the clock in every game.
    if info.flags.hidden_in_pause || session.is_daily() {
        let still = View { tick: 0, ..view_of(machine, view, session) };
        (info.backdrop)(frame, &still);
        hud::scores(frame, &still, score_shown(session));
    } else {
        draw(frame, machine, view, session);
    }
    frame.recolor(hud::FIELD, Color::dimmed);
    frame.fill(hud::BOTTOM, Color::Black);
}

/// That of the player whose game is on the screen.
pub(in crate::arcade) fn score_shown(session: &Session) -> u64 {
    let in_turn = session.run.contest().and_then(|contest| Some(contest.sides[contest.turn?]));
    in_turn.unwrap_or(session.run.standing()).score
}

pub(in crate::arcade) fn draw_ending(frame: &mut Frame, run: &dyn Running) {
    let title =
        if run.standing().ending == Some(Ending::Won) { "CONGRATULATIONS" } else { "GAME OVER" };
    match run.contest() {
        None => hud::banner_clear_of(frame, run.surroundings().final_scene, title, &[]),
        Some(contest) => hud::banner_clear_of(frame, run.surroundings().final_scene, &contest.verdict(), &[]),
    }
}

pub(in crate::arcade) fn draw_finale(
    frame: &mut Frame,
    machine: &Machine,
    view: &View,
    session: &Session,
    finale: Painter,
) {
    frame.clear(Color::Black);
    frame.clipped(hud::FIELD, |frame| finale(frame, view));
    let mut view = view_of(machine, view, session);
    view.contest.iter_mut().for_each(|contest| contest.turn = None);
    hud::scores(frame, &view, session.run.standing().score);
    if let Some(contest) = view.contest {
        Pen::arcade(Color::Yellow).centered().write(
            frame,
            MID_X,
            hud::BOTTOM.y + 5,
            &contest.verdict(),
        );
    }
}
