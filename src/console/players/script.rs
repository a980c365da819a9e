//! Plays scripts such as `left*3 a settle right:30 p2.down point:160,120 wait:60`.

use super::{Action, InputEvent, Keystroke, Seat, Shortcut};
use crate::console::base::{InputError, quoted};
use crate::console::gfx::{HEIGHT, TICKS_PER_SECOND, WIDTH};

/// A script may last two days, which is enough for any soak test and keeps a typo from hanging a run.
const MAX_TICKS: u64 = 48 * 3600 * TICKS_PER_SECOND as u64;
/// `settle` gives up after ten minutes of game time.
const SETTLE_LIMIT: u32 = 600 * TICKS_PER_SECOND;

/// These words stand for what a keyboard does besides pressing buttons.
const KEY_WORDS: [(&str, InputEvent); 8] = [
    ("backspace", InputEvent::Type(Keystroke::Backspace)),
    ("enter", InputEvent::Type(Keystroke::Enter)),
    ("undo", InputEvent::Shortcut(Shortcut::Undo)),
    ("redo", InputEvent::Shortcut(Shortcut::Redo)),
    ("save", InputEvent::Shortcut(Shortcut::Save)),
    ("copy", InputEvent::Shortcut(Shortcut::Copy)),
    ("cut", InputEvent::Shortcut(Shortcut::Cut)),
    ("paste", InputEvent::Shortcut(Shortcut::Paste)),
];

/// A script can be played on anything that implements this trait.
pub(crate) trait Scripted {
    fn send_from(&mut self, seat: Seat, event: InputEvent);
    fn step(&mut self);
    /// True if a press would be taken now.
    fn settled(&self) -> bool;

    #[cfg(test)]
    fn send(&mut self, event: InputEvent) {
        self.send_from(Seat::One, event);
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum ScriptWord {
    /// Holds a button down for `ticks` and up for one, `times` over.
    Hold {
        seat: Seat,
        action: Action,
        ticks: u32,
        times: u32,
    },
    /// Sends these events, in one tick.
    Send(Seat, Vec<InputEvent>),
    Wait(u32),
    Settle,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Script(Vec<ScriptWord>);

impl Script {
    pub(crate) fn parse(text: &str) -> Result<Self, InputError> {
        let mut total = 0;
        let words = text.split_whitespace().zip(1..).map(|(text, place)| {
            let fault = |why| InputError::new(format!("word {place}, {}: {why}", quoted(text)));
            let word = ScriptWord::parse(text).map_err(fault)?;
            total += word.ticks();
            if total > MAX_TICKS {
                return Err(fault(format!("a script lasts at most {MAX_TICKS} ticks")));
            }
            Ok(word)
        });
        words.collect::<Result<_, _>>().map(Self)
    }

    pub(crate) fn play(&self, on: &mut impl Scripted) {
        for word in &self.0 {
            match *word {
                ScriptWord::Hold { seat, action, ticks, times } => {
                    for _ in 0..times {
                        on.send_from(seat, InputEvent::Press(action));
                        (0..ticks).for_each(|_| on.step());
                        on.send_from(seat, InputEvent::Release(action));
                        on.step();
                    }
                }
                ScriptWord::Send(seat, ref events) => {
                    events.iter().for_each(|&event| on.send_from(seat, event));
                    on.step();
                }
                ScriptWord::Wait(ticks) => (0..ticks).for_each(|_| on.step()),
                ScriptWord::Settle => {
                    for _ in 0..SETTLE_LIMIT {
                        if on.settled() {
                            break;
                        }
                        on.step();
                    }
                }
            }
        }
    }
}

/// Splits the seat off a name. A name without one is player 1's.
fn split_seat(name: &str) -> (Seat, &str) {
    let split = name.split_once('.').and_then(|(seat, name)| Some((Seat::named(seat)?, name)));
    split.unwrap_or((Seat::One, name))
}

impl ScriptWord {
    fn parse(written: &str) -> Result<Self, String> {
        let text = &*written.to_ascii_lowercase();
        if let Some(&(_, event)) = KEY_WORDS.iter().find(|(word, _)| *word == text) {
            return Ok(Self::Send(Seat::One, vec![event]));
        } else if text.starts_with("type:") {
            let letters = written["type:".len()..].chars().map(Keystroke::Letter);
            return Ok(Self::Send(Seat::One, letters.map(InputEvent::Type).collect()));
        }
        let count = |digits: &str| {
            digits.parse().map_err(|_| format!("expected a whole number up to {MAX_TICKS}"))
        };
        let hold = |name: &str, ticks, times| {
            let (seat, name) = split_seat(name);
            let action = Action::named(name).ok_or_else(|| {
                let names = Action::BUTTONS.map(|(_, name)| name).join(", ");
                format!("expected one of {names} (after p1. or p2. for a seat), point:X,Y, tilt:X,Y, type:TEXT, backspace, enter, undo, redo, save, wait:TICKS or settle")
            });
            action.map(|action| Self::Hold { seat, action, ticks, times })
        };
        Ok(match (text.split_once(':'), text.split_once('*')) {
            _ if text == "settle" => Self::Settle,
            (Some(("wait", ticks)), _) => Self::Wait(count(ticks)?),
            (Some(("point", place)), _) => Self::point(place).ok_or_else(|| {
                format!("expected point:X,Y with X below {WIDTH} and Y below {HEIGHT}")
            })?,
            (Some((name, lean)), _) if split_seat(name).1 == "tilt" => {
                Self::tilt(split_seat(name).0, lean)
                    .ok_or("expected tilt:X,Y with both from -100 to 100")?
            }
            (Some((name, ticks)), _) => hold(name, count(ticks)?, 1)?,
            (_, Some((name, times))) => hold(name, 1, count(times)?)?,
            _ => hold(text, 1, 1)?,
        })
    }

    fn point(place: &str) -> Option<Self> {
        let (x, y) = place.split_once(',')?;
        let (x, y) = (x.parse().ok()?, y.parse().ok()?);
        ((0..WIDTH).contains(&x) && (0..HEIGHT).contains(&y))
            .then(|| Self::Send(Seat::One, vec![InputEvent::Press(Action::Point(x, y))]))
    }

    fn tilt(seat: Seat, lean: &str) -> Option<Self> {
        let (x, y) = lean.split_once(',')?;
        let percent = |text: &str| text.parse().ok().filter(|it| (-100..=100).contains(it));
        Some(Self::Send(seat, vec![InputEvent::Press(Action::Tilt(percent(x)?, percent(y)?))]))
    }

    fn ticks(&self) -> u64 {
        match *self {
            Self::Hold { ticks, times, .. } => (u64::from(ticks) + 1) * u64::from(times),
            Self::Wait(ticks) => ticks.into(),
            Self::Send(..) | Self::Settle => 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_word_is_read() {
        let hold =
            |action, ticks, times| ScriptWord::Hold { seat: Seat::One, action, ticks, times };
        let expected = vec![
            hold(Action::A, 1, 1),
            hold(Action::Left, 1, 3),
            hold(Action::Up, 30, 1),
            ScriptWord::Send(Seat::One, vec![InputEvent::Press(Action::Point(160, 120))]),
            ScriptWord::Send(Seat::One, vec![InputEvent::Type(Keystroke::Letter('K'))]),
            ScriptWord::Send(Seat::One, vec![InputEvent::Shortcut(Shortcut::Undo)]),
            ScriptWord::Hold { seat: Seat::Two, action: Action::Down, ticks: 1, times: 2 },
            ScriptWord::Wait(60),
            ScriptWord::Settle,
        ];
        let script =
            Script::parse(" A left*3\nup:30 point:160,120 type:K undo P2.down*2 wait:60 settle");
        assert_eq!(script, Ok(Script(expected)));
    }

    #[test]
    fn a_wrong_word_is_named_with_its_place() {
        for bad in [
            "jump",
            "p3.a",
            "tilt:0,101",
            "p2.wait:1",
            "p2.",
            "left*x",
            "wait:-1",
            "point:320,0",
            "point:1",
            "a*4000000000",
        ] {
            let message = Script::parse(&format!("a {bad}")).unwrap_err().to_string();
            assert!(message.starts_with(&format!("word 2, \"{bad}\": ")), "{message}");
        }
    }
}
