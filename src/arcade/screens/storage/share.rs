//! Copies a level's link, and shows it as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::arcade::machine::{Go, HostCommand, Machine, Screen};
use crate::console::{
    Action, Color, Font, Frame, GameInfo, Input, Pen, Point, Prompts, Rect, SharedLevel,
    TICKS_PER_SECOND, Timer, View, confirms, goes_back, sounds, ui,
};

const PICTURE: Rect = Rect::new(2, 2, 220, 220);
const WORDS: Rect = Rect::new(PICTURE.right() + 2, PICTURE.y, 94, PICTURE.h);
/// A reader needs so many white modules on each side.
const MARGIN: i32 = 4;

struct Share {
    accent: Color,
    level: SharedLevel,
    /// There is a link only if the address of a page is known.
    link: Option<String>,
    /// A very large level does not fit in one.
    qr_code: Option<QrCode>,
    copied_again: Timer,
}

pub(crate) fn open(machine: &mut Machine, game: &GameInfo, level: SharedLevel) -> Box<dyn Screen> {
    let link = machine.link_to(&format!("game={}&code={}", game.id, level.code));
    let qr_code = QrCode::encode_text(link.as_ref().unwrap_or(&level.code), QrCodeEcc::Low).ok();
    let screen =
        Share { accent: game.accent, level, link, qr_code, copied_again: Timer::default() };
    screen.copy(machine);
    Box::new(screen)
}

fn draw_qr_code(frame: &mut Frame, code: &QrCode) {
    let scale = PICTURE.w / (code.size() + 2 * MARGIN);
    let area = Rect::around(PICTURE.center(), code.size() * scale, code.size() * scale);
    frame.fill(PICTURE, Color::White);
    for at in
        Rect::new(0, 0, code.size(), code.size()).points().filter(|at| code.get_module(at.x, at.y))
    {
        let corner = area.corner() + at * scale;
        frame.fill(Rect::new(corner.x, corner.y, scale, scale), Color::Black);
    }
}

impl Share {
    fn copy(&self, machine: &mut Machine) {
        machine
            .host_commands
            .push(HostCommand::Copy(self.link.as_ref().unwrap_or(&self.level.code).clone()));
    }
}

impl Screen for Share {
    fn name(&self, _: &Machine) -> &'static str {
        "share"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        self.copied_again.tick();
        if goes_back(input) {
            machine.cues.play(&sounds::BACK);
            return Go::Back;
        } else if confirms(input) {
            machine.cues.play(&sounds::CONFIRM);
            self.copy(machine);
            self.copied_again = Timer::new(TICKS_PER_SECOND);
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame, _: &Machine, view: &View) {
        frame.clear(Color::Black);
        match &self.qr_code {
            Some(code) => draw_qr_code(frame, code),
            None => {
                let at = PICTURE.center() - Point::new(0, 8);
                ui::caption(frame, view, at, "Too long for a QR code.\nSend it in a message.");
            }
        }
        ui::titled_panel(frame, WORDS, self.accent, "SHARE");
        let advice = match self.link {
            Some(_) => "The link is copied. Send it, or scan this with a phone.",
            None => {
                "The code is copied. Send it, or scan this. Your friend pastes it into Quarterbox."
            }
        };
        let name = Font::Small.fit(&self.level.name, 2 * WORDS.w - 24);
        let mut y = WORDS.y + 24;
        for (color, text) in
            [(Color::Yellow, &*name), (Color::Cyan, &self.level.remark), (Color::White, advice)]
        {
            for line in Font::Small.wrap(text, WORDS.w - 10).into_iter().take(7) {
                Pen::small(color).centered().write(frame, WORDS.center().x + 1, y, &line);
                y += 10;
            }
            y += 8;
        }
        if self.copied_again.running() {
            Pen::small(Color::Lime).centered().write(
                frame,
                WORDS.center().x,
                WORDS.bottom() - 16,
                "✓ COPIED",
            );
        }
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([(Action::A, "COPY AGAIN"), (Action::B, "BACK")])
    }

    fn calm(&self, _: &Machine) -> bool {
        true
    }
}
