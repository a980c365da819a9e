//! The `-RESULTS-` page, with the game's own figures.

use super::{Go, Screen, chrome, initials, title};
use crate::arcade::machine::Machine;
use crate::arcade::menu::{confirms, goes_back};
use crate::arcade::stored::Ranking;
use crate::console::{
    Action, Color, Frame, Input, Music, Pen, Point, Prompts, Rect, View, hud, sounds, ui,
};

struct Results;

pub(super) fn results() -> Box<dyn Screen> {
    Box::new(Results)
}

impl Screen for Results {
    fn name(&self, _: &Machine) -> &'static str {
        "results"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        let Some(session) =
            machine.session.as_ref().filter(|_| confirms(input) || goes_back(input))
        else {
            return Go::Stay;
        };
        let record = session.record();
        machine.cues.play(&sounds::CONFIRM);
        match record.table().filter(|_| machine.scores.holds(&record.id())) {
            Some(table) => {
                Go::Replace(initials::initials(machine, record.game, table, record.id()))
            }
            None => Go::Replace(title::title(record.game)),
        }
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let Some(session) = &machine.session else { return };
        let (info, standing, figures) =
            (session.game.info, session.run.standing(), session.run.results());
        chrome::backdrop(frame, machine, view, Some(info));
        hud::scores(
            frame,
            &View { high_score: machine.best(session.table()), ..view.clone() },
            standing.score,
        );
        frame.blit_centered(info.logo.whole(), Point::new(160, 48));
        let panel = Rect::new(72, 84, 176, 56 + 12 * figures.len() as i32);
        ui::panel(frame, panel, info.accent);
        Pen::arcade(Color::Red).centered().write(frame, 160, panel.y + 8, "-RESULTS-");
        let mut y = panel.y + 23;
        for (label, value) in figures {
            Pen::small(Color::Yellow).write(frame, panel.x + 10, y, label);
            Pen::arcade(Color::White).right().write(frame, panel.right() - 9, y, &value);
            y += 12;
        }
        frame.fill(Rect::new(panel.x + 8, y, panel.w - 16, 1), info.accent.darker());
        Pen::arcade(Color::Cyan).write(frame, panel.x + 10, y + 6, "SCORE");
        Pen::arcade(Color::Cyan).right().write(
            frame,
            panel.right() - 9,
            y + 6,
            &standing.score.to_string(),
        );
        let remark = match machine.best(session.table()) {
            _ if session.ranking == Ranking::Unranked || standing.practice => "NOT RANKED",
            best if standing.score > 0 && standing.score >= best => "★ THE BEST SO FAR ★",
            _ => "THANK YOU FOR PLAYING",
        };
        Pen::small(Color::Silver).centered().write(frame, 160, y + 20, remark);
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([(Action::A, "NEXT")])
    }

    fn music(&self, machine: &Machine) -> Option<Music> {
        machine.session.as_ref().map(|session| Music::of(session.game.info.tune))
    }
}
