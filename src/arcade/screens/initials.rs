//! Three letters for a score that is already stored.

use super::{Go, Screen, chrome, launcher, scores, title};
use crate::arcade::machine::Machine;
use crate::arcade::menu::{confirms, goes_back};
use crate::arcade::stored::{Request, Table};
use crate::console::{
    Action, Cartridge, Color, Frame, Input, Music, Pen, Point, Prompts, Rect, Score, View, score,
    sounds,
};

static HIGH_SCORE: Score = score!("console/high-score");

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.- ";
const PANEL: Rect = Rect::new(60, 52, 200, 124);

struct Initials {
    game: &'static Cartridge,
    table: Table,
    id: String,
    /// Places in [`LETTERS`].
    letters: [usize; 3],
    cursor: usize,
}

pub(super) fn initials(
    machine: &mut Machine,
    game: &'static Cartridge,
    table: Table,
    id: String,
) -> Box<dyn Screen> {
    machine.cues.play(&HIGH_SCORE);
    Box::new(Initials { game, table, id, letters: [0; 3], cursor: 0 })
}

/// A letter's box with the arrows above and below it.
fn slot(place: usize) -> Rect {
    Rect::new(113 + 34 * place as i32, PANEL.y + 62, 26, 52)
}

impl Initials {
    fn text(&self) -> String {
        self.letters.iter().map(|&letter| char::from(LETTERS[letter])).collect()
    }
}

impl Screen for Initials {
    fn name(&self, _: &Machine) -> &'static str {
        "initials"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        let mut turn = input.step().x - input.step().y;
        if let Some(at) = input.click() {
            let Some(place) = (0..3).find(|&place| slot(place).contains(at)) else {
                return Go::Stay;
            };
            (self.cursor, turn) = (place, if at.y < slot(place).center().y { 1 } else { -1 });
        } else if confirms(input) {
            machine.cues.play_shifted(&sounds::CONFIRM, 2 * self.cursor as i32);
            machine.requests.push(Request::Sign { id: self.id.clone(), initials: self.text() });
            if self.cursor == 2 {
                let table = scores::with_entry(self.game, &self.table, &self.id, machine);
                return Go::Restart(vec![
                    launcher::launcher(machine, Some(self.game)),
                    title::title(self.game),
                    table,
                ]);
            }
            self.cursor += 1;
        } else if goes_back(input) {
            machine.cues.play(if self.cursor > 0 { &sounds::BACK } else { &sounds::REFUSE });
            self.cursor = self.cursor.saturating_sub(1);
        }
        if turn != 0 {
            let letter = &mut self.letters[self.cursor];
            *letter = (*letter as i32 + turn).rem_euclid(LETTERS.len() as i32) as usize;
            machine.cues.play(&sounds::MOVE);
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        chrome::backdrop(frame, machine, view, Some(self.game.info));
        chrome::titled_panel(frame, PANEL, self.game.info.accent, "ENTER YOUR INITIALS!");
        if let Some((.., place, entry)) =
            machine.scores.entries().find(|(.., entry)| entry.id == self.id)
        {
            Pen::arcade(Color::Red).centered().write(
                frame,
                160,
                PANEL.y + 28,
                &format!("{} PLACE", scores::ordinal(place)),
            );
            Pen::arcade(Color::White).centered().write(
                frame,
                160,
                PANEL.y + 42,
                &entry.score.to_string(),
            );
        }
        for (place, letter) in self.text().chars().enumerate() {
            let (area, lit) = (slot(place), place == self.cursor);
            let face = Rect::around(area.center(), 26, 26);
            frame.rounded(face, if lit { Color::Yellow } else { Color::Slate });
            frame.rounded(face.inset(1), if lit { Color::Navy } else { Color::Ink });
            Pen::arcade(if lit { Color::Yellow } else { Color::White }).write_large(
                frame,
                face.corner() + Point::new(6, 6),
                &letter.to_string().replace(' ', "_"),
            );
            if lit || view.labels.device == crate::console::Device::Pointer {
                Pen::arcade(Color::Cyan).centered().write(
                    frame,
                    area.center().x + 1,
                    area.y + 3,
                    "▲",
                );
                Pen::arcade(Color::Cyan).centered().write(
                    frame,
                    area.center().x + 1,
                    area.bottom() - 10,
                    "▼",
                );
            }
        }
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([
            (Action::A, if self.cursor == 2 { "DONE" } else { "NEXT" }),
            (Action::B, "BACK"),
        ])
    }

    fn music(&self, _: &Machine) -> Option<Music> {
        Some(Music::of(self.game.info.tune))
    }

    fn holds_progress(&self) -> bool {
        true
    }
}
