//! The way out of a child's profile. A child may stumble on the hold, so it also takes some reading.

use rand::seq::IndexedRandom;

use crate::arcade::machine::{Go, Machine, Route, Screen};
use crate::arcade::pages::chrome;
use crate::console::{
    Action, Color, Font, Frame, Input, MID_X, Pen, Point, Prompts, Rect, TICKS_PER_SECOND, Timer,
    View, goes_back, random, sounds, ui,
};

/// One in 1,024 who press arrows at random gets so many right.
const LENGTH: usize = 5;
const PATIENCE_TICKS: u32 = 15 * TICKS_PER_SECOND;
const PANEL: Rect = Rect::new(24, 50, 272, 124);
const ARROWS: [(Action, &str); 4] =
    [(Action::Left, "◀"), (Action::Up, "▲"), (Action::Down, "▼"), (Action::Right, "▶")];

struct Gate {
    wanted: Vec<Action>,
    done: usize,
    patience: Timer,
}

pub(crate) fn open(machine: &mut Machine) -> Box<dyn Screen> {
    let (mut dice, mut wanted) = (random(machine.next_seed(), 0), Vec::new());
    while wanted.len() < LENGTH {
        // One arrow, pressed again and again, must never be the answer.
        let arrow = ARROWS.choose(&mut dice).map(|&(action, _)| action);
        wanted.extend(arrow.filter(|action| wanted.last() != Some(action)));
    }
    Box::new(Gate { wanted, done: 0, patience: Timer::new(PATIENCE_TICKS) })
}

fn button(place: usize) -> Rect {
    Rect::new(MID_X - 95 + 50 * place as i32, PANEL.y + 72, 40, 40)
}

/// Returns the arrow that was pressed or clicked in this tick.
fn arrow(input: &Input) -> Option<Action> {
    let is_meant = |&place: &usize| {
        input.pressed(ARROWS[place].0) || input.click().is_some_and(|at| button(place).contains(at))
    };
    (0..ARROWS.len()).find(is_meant).map(|place| ARROWS[place].0)
}

impl Screen for Gate {
    fn name(&self, _: &Machine) -> &'static str {
        "gate"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        self.patience.tick();
        if arrow(input) == Some(self.wanted[self.done]) {
            machine.cues.play_shifted(&sounds::MOVE, 2 * self.done as i32);
            (self.done, self.patience) = (self.done + 1, Timer::new(PATIENCE_TICKS));
        } else if input.any_pressed() || goes_back(input) || !self.patience.running() {
            machine.cues.play(&sounds::BACK);
            return Go::Back;
        }
        if self.done < LENGTH {
            return Go::Stay;
        }
        machine.sign_out();
        Go::To(Route::Launcher(None))
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        chrome::backdrop(frame, machine, view, None);
        ui::titled_panel(frame, PANEL, chrome::HOUSE_ACCENT, "FOR GROWN-UPS");
        let advice = "To leave this profile, press in turn:";
        Pen::small(Color::Silver).centered().write(frame, MID_X, PANEL.y + 29, advice);
        let words: Vec<_> = self.wanted.iter().map(|action| action.name()).collect();
        let mut x = MID_X - Font::Arcade.width(&words.join(" ")) / 2;
        for (place, word) in words.into_iter().enumerate() {
            let color = if place < self.done { Color::Grey } else { Color::White };
            Pen::arcade(color).write(frame, x, PANEL.y + 47, word);
            if place == self.done {
                frame.fill(Rect::new(x, PANEL.y + 57, Font::Arcade.width(word), 2), Color::Yellow);
            }
            x += Font::Arcade.width(word) + Font::Arcade.advance();
        }
        for (place, (_, sign)) in ARROWS.into_iter().enumerate() {
            ui::button(frame, button(place));
            let at = button(place).center() - Point::new(7, 7);
            Pen::arcade(Color::White).write_large(frame, at, sign);
        }
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([(Action::B, "BACK")])
    }
}
