//! The `-RESULTS-` page, with the game's own figures.

use super::{Go, Route, Screen};
use crate::arcade::machine::Machine;
use crate::arcade::menu::{confirms, goes_back};
use crate::arcade::pages::chrome;
use crate::console::{
    Action, Color, Frame, Input, MID_X, Music, Pen, Point, Prompts, Rect, View, hud, sounds, ui,
};

#[derive(Default)]
struct Results {
    /// The player has pressed on, but a slow disk has not yet said whether there is an entry to sign.
    leaving: bool,
}

pub(in crate::arcade) fn open() -> Box<dyn Screen> {
    Box::<Results>::default()
}

impl Screen for Results {
    fn name(&self, _: &Machine) -> &'static str {
        "results"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        if !self.leaving && (confirms(input) || goes_back(input)) {
            self.leaving = true;
            machine.cues.play(&sounds::CONFIRM);
        }
        let is_ready = self.leaving && !machine.data.awaits_scores();
        let Some(session) = machine.session.as_ref().filter(|_| is_ready) else { return Go::Stay };
        Go::To(match session.banked().filter(|id| machine.data.scores().holds(id)) {
            Some(id) => Route::Initials(session.game, id.to_owned()),
            None => Route::Title(session.game),
        })
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let Some(session) = &machine.session else { return };
        let (info, standing, figures) =
            (session.game.info, session.run.standing(), session.run.results());
        chrome::backdrop(frame, machine, view, Some(info));
        hud::scores(
            frame,
            &View { high_score: machine.data.scores().best(session.table()), ..view.clone() },
            standing.score,
        );
        frame.blit_centered(info.logo.whole(), Point::new(MID_X, 48));
        let panel = Rect::new(72, 84, 176, 56 + 12 * figures.len() as i32);
        ui::panel(frame, panel, info.accent);
        Pen::arcade(Color::Red).centered().write(frame, MID_X, panel.y + 8, "-RESULTS-");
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
        let scores = machine.data.scores();
        let remark = match session.banked().and_then(|id| scores.find(info, id)) {
            Some((.., entry)) if !session.is_ranked() => format!("RANKED UP TO {}", entry.score),
            _ if !session.is_ranked() => "NOT RANKED".to_owned(),
            _ if standing.score >= scores.best(session.table()).max(1) => {
                "★ THE BEST SO FAR ★".to_owned()
            }
            _ => "THANK YOU FOR PLAYING".to_owned(),
        };
        Pen::small(Color::Silver).centered().write(frame, MID_X, y + 20, &remark);
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([(Action::A, "NEXT")])
    }

    fn music(&self, machine: &Machine) -> Option<Music> {
        machine.session.as_ref().map(|session| Music::of(session.game.info.tune))
    }
}
