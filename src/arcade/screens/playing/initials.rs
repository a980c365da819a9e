//! Three letters for a score that is already stored.

use crate::arcade::formats::ScoreChange;
use crate::arcade::machine::{Go, IdleClass, Machine, Route, Screen};
use crate::arcade::pages::{chrome, table};
use crate::console::{
    Action, Color, Device, Font, Frame, GameInfo, Icon, Input, MID_X, Music, Pen, Players, Point,
    Prompts, Rect, Seat, Sound, TROPHIES, View, confirms, cursor, goes_back, sound, sounds, ui,
};

static HIGH_SCORE: Sound = sound!("console/high-score");

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.- ";
const PANEL: Rect = Rect::new(46, 52, 228, 124);

struct Initials {
    game: &'static GameInfo,
    /// The seat whose game has just ended, or `None` for an entry of an earlier game.
    seat: Option<Seat>,
    id: String,
    /// Each letter is a place in [`LETTERS`].
    letters: [usize; 3],
    cursor: usize,
}

pub(crate) fn open(
    machine: &mut Machine,
    game: &'static GameInfo,
    seat: Seat,
    id: String,
) -> Box<dyn Screen> {
    machine.cues.play(&HIGH_SCORE);
    if let Some(session) = &mut machine.session {
        session.is_signed[seat] = true;
    }
    Box::new(Initials::new(machine, game, Some(seat), id))
}

pub(crate) fn open_late(machine: &Machine, game: &'static GameInfo, id: String) -> Box<dyn Screen> {
    Box::new(Initials::new(machine, game, None, id))
}

/// Returns a letter's box with the arrows above and below it.
fn slot(place: usize) -> Rect {
    Rect::new(113 + 34 * place as i32, PANEL.y + 62, 26, 52)
}

/// Returns the area of one of the keys that a pointer gets.
fn key(letter: usize) -> Rect {
    const A_ROW: usize = 20;
    Rect::new(
        10 + 15 * (letter % A_ROW) as i32,
        PANEL.bottom() + 7 + 19 * (letter / A_ROW) as i32,
        14,
        18,
    )
}

fn draw_keys(frame: &mut Frame) {
    for (place, &letter) in LETTERS.iter().enumerate() {
        let (area, text) = (key(place), char::from(letter).to_string());
        ui::button(frame, area);
        Pen::arcade(Color::White).write(frame, area.x + 4, area.y + 5, &text);
    }
}

fn draw_slot(frame: &mut Frame, area: Rect, letter: char, lit: bool, with_arrows: bool) {
    let face = Rect::around(area.center(), 26, 26);
    let (rim, paper, ink) = match lit {
        true => (Color::Yellow, Color::Navy, Color::Yellow),
        false => (Color::Slate, Color::Ink, Color::White),
    };
    frame.rounded(face, rim);
    frame.rounded(face.inset(1), paper);
    let letter = letter.to_string().replace(' ', "_");
    Pen::arcade(ink).write_large(frame, face.corner() + Point::new(6, 6), &letter);
    if with_arrows {
        let pen = Pen::arcade(Color::Cyan).centered();
        pen.write(frame, area.center().x + 1, area.y + 3, "▲");
        pen.write(frame, area.center().x + 1, area.bottom() - 10, "▼");
    }
}

impl Initials {
    /// Starts on the letters that the entry has so far, or else on the player's last.
    fn new(machine: &Machine, game: &'static GameInfo, seat: Option<Seat>, id: String) -> Self {
        let entry = machine.data.scores().find(game, &id).map(|(.., entry)| entry);
        let begun = entry.filter(|entry| entry.partly_signed).map(|entry| &*entry.initials);
        let last = machine.data.last_initials(seat.unwrap_or(Seat::One));
        let mut text = begun.or(last).unwrap_or("").bytes();
        let place = |letter| LETTERS.iter().position(|&own| own == letter);
        let letters = [(); 3].map(|()| text.next().and_then(place).unwrap_or(0));
        Self { game, seat, id, letters, cursor: 0 }
    }

    fn finish(&self, machine: &mut Machine) -> Go {
        machine.data.keep_initials(self.seat.unwrap_or(Seat::One), self.text());
        self.seat.map_or(Go::Back, |_| Go::To(Route::NewEntry(self.game, self.id.clone())))
    }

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
        let typed =
            input.click().and_then(|at| (0..LETTERS.len()).find(|&it| key(it).contains(at)));
        if let Some(letter) = typed {
            self.letters[self.cursor] = letter;
            self.cursor = (self.cursor + 1).min(2);
            machine.cues.play(&sounds::MOVE);
        } else if let Some(at) = input.click() {
            let Some(place) = (0..3).find(|&place| slot(place).contains(at)) else {
                return Go::Stay;
            };
            (self.cursor, turn) = (place, if at.y < slot(place).center().y { 1 } else { -1 });
        } else if confirms(input) {
            machine.cues.play_shifted(&sounds::CONFIRM, 2 * self.cursor as i32);
            let (id, initials, is_partial) = (self.id.clone(), self.text(), self.cursor < 2);
            machine.data.change_scores(ScoreChange::Sign { id, initials, is_partial });
            if !is_partial {
                return self.finish(machine);
            }
            self.cursor += 1;
        } else if goes_back(input) && self.cursor == 0 && self.seat.is_none() {
            machine.cues.play(&sounds::BACK);
            return Go::Back;
        } else if goes_back(input) {
            machine.cues.play(if self.cursor > 0 { &sounds::BACK } else { &sounds::REFUSE });
            self.cursor = self.cursor.saturating_sub(1);
        }
        if turn != 0 {
            let letter = &mut self.letters[self.cursor];
            *letter = cursor::wrap(*letter, turn, LETTERS.len());
            machine.cues.play(&sounds::MOVE);
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        chrome::backdrop(frame, machine, view, Some(self.game));
        let players = machine.session.as_ref().map(|session| session.launch.setup.options.players);
        let (accent, title) = match players.zip(self.seat) {
            Some((Players::Two, seat)) => {
                (seat.color().darker(), format!("{}: YOUR INITIALS!", seat.title()))
            }
            _ => (self.game.accent, "ENTER YOUR INITIALS!".to_owned()),
        };
        ui::titled_panel(frame, PANEL, accent, &title);
        if let Some((_, place, entry)) = machine.data.scores().find(self.game, &self.id) {
            let (rank, score) = (table::ordinal(place), entry.score.to_string());
            Pen::arcade(Color::Red).centered().write(
                frame,
                MID_X,
                PANEL.y + 25,
                &format!("{rank} PLACE"),
            );
            let at = Point::new(MID_X + 1 - Font::Arcade.width(&score), PANEL.y + 39);
            Pen::arcade(Color::White).write_large(frame, at, &score);
            for x in [PANEL.x + 32, PANEL.right() - 32] {
                frame.blit_centered(
                    TROPHIES.cell(place.min(Icon::MEDALS.len()) - 1),
                    Point::new(x, slot(0).center().y),
                );
            }
        }
        if view.labels.device == Device::Pointer {
            draw_keys(frame);
        }
        for (place, letter) in self.text().chars().enumerate() {
            let lit = place == self.cursor;
            draw_slot(
                frame,
                slot(place),
                letter,
                lit,
                lit || view.labels.device == Device::Pointer,
            );
        }
    }

    fn prompts(&self, _: &Machine) -> Prompts {
        Prompts::new([
            (Action::A, if self.cursor == 2 { "DONE" } else { "NEXT" }),
            (Action::B, "BACK"),
        ])
    }

    fn music(&self, _: &Machine) -> Option<Music> {
        Some(Music::of(&self.game.music.title))
    }

    fn seat(&self, _: &Machine) -> Option<Seat> {
        self.seat
    }

    fn idle_class(&self, _: &Machine) -> Option<IdleClass> {
        Some(IdleClass::Progress)
    }
}
