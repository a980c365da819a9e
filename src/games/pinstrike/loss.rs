//! The ways on from a lost puzzle. They lie over the tees, so that the pins stay in view.

use super::alley::{self, Alley};
use super::commands::Command;
use crate::console::{Action, Color, Cues, Frame, Input, Pen, Rect, cursor, hud};

const CHOICES: [(&str, Command); 3] =
    [("GO BACK", Command::Hint), ("RESTART", Command::Restart), ("GIVE UP", Command::GiveUp)];

fn bar(alley: Alley) -> Rect {
    let height = (hud::BOTTOM.y - alley.area.bottom()).min(26);
    Rect { y: hud::BOTTOM.y - height, h: height, ..hud::BOTTOM }
}

fn button(alley: Alley, place: usize) -> Rect {
    let bar = bar(alley);
    Rect::around(bar.center(), 76, (bar.h - 4).max(16)).moved(79 * place as i32 - 40, 0)
}

pub(super) fn control(
    choice: &mut usize,
    alley: Alley,
    input: &Input,
    cues: &mut Cues,
) -> Option<Command> {
    let stepped = choice.saturating_add_signed(input.step().x as isize).min(CHOICES.len() - 1);
    let under = |at| (0..CHOICES.len()).find(|&place| button(alley, place).contains(at));
    let on_button = cursor::steer(choice, stepped, under, input, cues);
    (on_button && input.pressed(Action::A)).then_some(CHOICES[*choice].1)
}

/// Each choice has a sign too, for those who cannot read yet.
pub(super) fn draw(frame: &mut Frame, alley: Alley, title: &str, chosen: usize) {
    let (bar, middle) = (bar(alley), bar(alley).center().y);
    frame.fill(bar, Color::Black);
    Pen::small(Color::Cyan).centered().write(frame, 41, middle - 3, title);
    for (place, (label, _)) in CHOICES.into_iter().enumerate() {
        let area = button(alley, place);
        let (paper, ink) = match place == chosen {
            true => (Color::White, Color::Black),
            false => (Color::Charcoal, Color::White),
        };
        frame.rounded(area, paper);
        frame.blit_with(alley::sign(place), area.x + 1, middle - 12, |_| ink);
        Pen::small(ink).write(frame, area.x + 27, middle - 3, label);
    }
}
