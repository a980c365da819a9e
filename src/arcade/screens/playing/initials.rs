//! Three letters for a score that is already stored.

use crate::arcade::formats::{Placed, ScoreChange, ScoreTable};
use crate::arcade::machine::{Go, IdleClass, Machine, Route, Screen};
use crate::arcade::pages::{chrome, table};
use crate::console::{
    Action, Color, Device, Font, Frame, GameInfo, Icon, Input, Keystroke, MID_X, Music, Pen,
    Players, Point, Prompts, Rect, Seat, Shortcut, Sound, TROPHIES, View, confirms, cursor,
    goes_back, sound, sounds, ui,
};

static HIGH_SCORE: Sound = sound!("console/high-score");

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.- ";
const BLANK: usize = LETTERS.len() - 1;
const LENGTH: usize = 3;
const PANEL: Rect = Rect::new(46, 52, 228, 124);

struct Initials {
    game: &'static GameInfo,
    /// The seat whose game has just ended, or `None` for an entry of an earlier game.
    seat: Option<Seat>,
    id: String,
    /// Each letter is a place in [`LETTERS`].
    letters: [usize; LENGTH],
    /// Typing takes the cursor past the last letter.
    cursor: usize,
    /// The last change was typed, so that confirming takes the whole name and not one letter.
    is_typed: bool,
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

fn has_own_keyboard(machine: &Machine) -> bool {
    let devices = &machine.devices;
    devices.labels.device == Device::Pointer && ui::has_large_rows(devices.pointing)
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
        let entry = machine.data.scores().find(&id).map(|it| it.entry);
        let begun = entry.filter(|entry| entry.partly_signed).map(|entry| &*entry.initials);
        let last = machine.data.last_initials(seat.unwrap_or(Seat::One));
        let mut text = begun.or(last).unwrap_or("").bytes();
        let place = |letter| LETTERS.iter().position(|&own| own == letter);
        let letters = [(); LENGTH].map(|()| text.next().and_then(place).unwrap_or(0));
        Self { game, seat, id, letters, cursor: 0, is_typed: false }
    }

    fn sign(&self, machine: &mut Machine, is_partial: bool) {
        let (id, initials) = (self.id.clone(), self.text());
        machine.data.change_scores(ScoreChange::Sign { id, initials, is_partial });
    }

    /// The table is passed on, because an event drops an entry that is not its player's best.
    fn leave(&self, table: Option<ScoreTable>) -> Go {
        self.seat.map_or(Go::Back, |_| Go::To(Route::NewEntry(self.game, table, self.id.clone())))
    }

    /// A phone has its own keyboard, so its player does not go through the letters.
    fn is_complete(&self, machine: &Machine) -> bool {
        self.is_typed || self.cursor >= LENGTH - 1 || has_own_keyboard(machine)
    }

    fn confirm(&mut self, machine: &mut Machine) -> Go {
        let is_complete = self.is_complete(machine);
        if is_complete && self.letters == [BLANK; LENGTH] {
            machine.cues.play(&sounds::REFUSE);
            return Go::Stay;
        }
        machine.cues.play_shifted(&sounds::CONFIRM, 2 * self.cursor as i32);
        let table = machine.data.scores().find(&self.id).map(|it| it.table);
        self.sign(machine, !is_complete);
        if is_complete {
            let is_team =
                machine.session.as_ref().is_some_and(|it| it.launch.setup.options.is_team());
            if !is_team {
                machine.data.keep_initials(self.seat.unwrap_or(Seat::One), self.text());
            }
            return self.leave(table);
        }
        self.cursor += 1;
        if self.is_complete(machine) { Go::NewPage } else { Go::Stay }
    }

    /// The first letter that is typed takes the place of the old ones from there on.
    fn type_letter(&mut self, machine: &mut Machine, letter: char) {
        let plain = Font::spelled(letter.encode_utf8(&mut [0; 4])).to_ascii_uppercase();
        let place = plain.bytes().next().and_then(|it| LETTERS.iter().position(|&own| own == it));
        let Some(place) = place.filter(|_| self.cursor < LENGTH) else {
            return machine.cues.play(&sounds::REFUSE);
        };
        self.letters[self.cursor..].fill(BLANK);
        self.letters[self.cursor] = place;
        (self.cursor, self.is_typed) = (self.cursor + 1, true);
        self.sign(machine, true);
        machine.cues.play(&sounds::MOVE);
    }

    fn erase(&mut self, machine: &mut Machine) {
        (self.cursor, self.is_typed) = (self.cursor.saturating_sub(1), true);
        self.letters[self.cursor..].fill(BLANK);
        machine.cues.play(&sounds::BACK);
    }

    fn step_back(&mut self, machine: &mut Machine) {
        if self.is_typed {
            return self.erase(machine);
        }
        machine.cues.play(if self.cursor > 0 { &sounds::BACK } else { &sounds::REFUSE });
        self.cursor = self.cursor.saturating_sub(1);
    }

    fn turn(&mut self, machine: &mut Machine, place: usize, by: i32) {
        self.letters[place] = cursor::wrap(self.letters[place], by, LETTERS.len());
        (self.cursor, self.is_typed) = (place, false);
        // A player may take the last letter for the end, and walk away.
        if place == LENGTH - 1 {
            self.sign(machine, true);
        }
        machine.cues.play(&sounds::MOVE);
    }

    fn click(&mut self, machine: &mut Machine, at: Point) {
        if let Some(letter) = (0..LETTERS.len()).find(|&it| key(it).contains(at)) {
            self.type_letter(machine, LETTERS[letter].into());
        } else if let Some(place) = (0..LENGTH).find(|&place| slot(place).contains(at)) {
            self.turn(machine, place, if at.y < slot(place).center().y { 1 } else { -1 });
        }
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
        for keystroke in input.keystrokes() {
            match keystroke {
                Keystroke::Letter(letter) => self.type_letter(machine, letter),
                Keystroke::Backspace => self.erase(machine),
                Keystroke::Enter => return self.confirm(machine),
            }
        }
        // A thumb that is still mashing B must not skip the initials of the game just ended.
        let may_back_out = self.seat.is_none() || has_own_keyboard(machine);
        let leaves = input.shortcut() == Some(Shortcut::Back)
            || input.pressed(Action::Escape)
            || (may_back_out && goes_back(input) && self.cursor == 0);
        let by = input.step().x - input.step().y;
        match input.click() {
            Some(_) if has_own_keyboard(machine) => {}
            Some(at) => self.click(machine, at),
            None if confirms(input) => return self.confirm(machine),
            None if leaves => {
                machine.cues.play(&sounds::BACK);
                return self.seat.map_or(Go::Back, |_| Go::To(Route::Results));
            }
            None if goes_back(input) => self.step_back(machine),
            None if by != 0 => self.turn(machine, self.cursor.min(LENGTH - 1), by),
            None => {}
        }
        Go::Stay
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        chrome::backdrop(frame, machine, view, Some(self.game));
        let options = machine.session.as_ref().map(|session| &session.launch.setup.options);
        let (accent, title) = match options.zip(self.seat) {
            Some((options, _)) if options.is_team() => {
                (self.game.accent, "YOUR TEAM'S INITIALS!".to_owned())
            }
            Some((options, seat)) if options.players == Players::Two => {
                (seat.color().darker(), format!("{}: YOUR INITIALS!", seat.title()))
            }
            _ => (self.game.accent, "ENTER YOUR INITIALS!".to_owned()),
        };
        ui::titled_panel(frame, PANEL, accent, &title);
        if let Some((place, Placed { entry, .. })) =
            machine.place_of(&self.id).zip(machine.data.scores().find(&self.id))
        {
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
        let has_keys = view.labels.device == Device::Pointer && !has_own_keyboard(machine);
        let advice = match view.labels.device {
            Device::Pointer if has_keys => None,
            Device::Pointer => Some("Tap the letters to type"),
            Device::Keyboard => Some("Type them, or turn each with {up}{down}"),
            Device::Gamepad => None,
        };
        if let Some(advice) = advice {
            ui::message(frame, view, Point::new(MID_X, PANEL.bottom() + 14), accent, advice);
        }
        if has_keys {
            draw_keys(frame);
        }
        for (place, letter) in self.text().chars().enumerate() {
            let lit = place == self.cursor.min(LENGTH - 1);
            draw_slot(
                frame,
                slot(place),
                letter,
                lit,
                has_keys || (lit && !has_own_keyboard(machine)),
            );
        }
    }

    fn prompts(&self, machine: &Machine) -> Prompts {
        let is_on_keys = machine.devices.labels.device == Device::Keyboard;
        let confirm = if is_on_keys { Action::Start } else { Action::A };
        Prompts::new([
            (confirm, if self.is_complete(machine) { "DONE" } else { "NEXT" }),
            (Action::B, if self.is_typed || is_on_keys { "ERASE" } else { "BACK" }),
        ])
    }

    fn has_text_field(&self) -> bool {
        true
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
