//! Reads the text of a score. `docs/art-and-sound.md` describes it.

use super::sound::{Instrument, Note, Song, Track, Wave};
use crate::console::{InputError, quoted};

const STEPS_PER_BEAT: f32 = 4.0;

pub(super) fn parse(text: &str) -> Result<Song, InputError> {
    let mut song = Song { steps_per_second: 8.0, steps_per_bar: 16, ..Song::default() };
    for (line, number) in text.lines().zip(1..) {
        let words: Vec<_> =
            line.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
        read_line(&mut song, &words).map_err(|cause| InputError::at(number, cause))?;
    }
    let longest = song.tracks.iter().map(Track::steps).max().unwrap_or(0);
    let misfit = |track: &&Track| match track.steps() {
        0 => true,
        steps => song.looped && !longest.is_multiple_of(steps),
    };
    match song.tracks.iter().find(misfit) {
        Some(track) => Err(InputError::new(format!(
            "{} has {} steps, which do not divide the longest voice's {longest}",
            track.name,
            track.steps()
        ))),
        None => Ok(song),
    }
}

fn read_line(song: &mut Song, words: &[&str]) -> Result<(), String> {
    match *words {
        [] => {}
        ["loop"] => song.looped = true,
        ["tempo", beats] => song.steps_per_second = positive(beats)? as f32 * STEPS_PER_BEAT / 60.0,
        ["bar", steps] => song.steps_per_bar = positive(steps)?,
        ["voice", name, wave, ref settings @ ..] => song.tracks.push(Track {
            name: name.to_owned(),
            instrument: instrument(wave, settings)?,
            notes: Vec::new(),
        }),
        [label, ref notes @ ..] => {
            let name = label.strip_suffix(':');
            let track = song.tracks.iter_mut().find(|track| Some(track.name.as_str()) == name);
            let track = track.ok_or_else(|| format!("{} names no voice", quoted(label)))?;
            read_notes(track, notes, song.steps_per_bar)?;
        }
    }
    Ok(())
}

fn instrument(wave: &str, settings: &[&str]) -> Result<Instrument, String> {
    let wave = match wave {
        "pulse12" => Wave::Pulse(0.125),
        "pulse25" => Wave::Pulse(0.25),
        "pulse50" => Wave::Pulse(0.5),
        "triangle" => Wave::Triangle,
        "noise" => Wave::Noise,
        _ => return Err(format!("{} is not a wave", quoted(wave))),
    };
    let mut voice = Instrument {
        wave,
        volume: 0.5,
        attack: 0.0,
        decay: 0.1,
        sustain: 1.0,
        release: 0.02,
        vibrato: 0.0,
    };
    for setting in settings {
        let (field, unit, value) = match setting.split_once('=') {
            Some(("volume", percent)) => (&mut voice.volume, 100.0, percent),
            Some(("sustain", percent)) => (&mut voice.sustain, 100.0, percent),
            Some(("vibrato", cents)) => (&mut voice.vibrato, 100.0, cents),
            Some(("attack", ms)) => (&mut voice.attack, 1000.0, ms),
            Some(("decay", ms)) => (&mut voice.decay, 1000.0, ms),
            Some(("release", ms)) => (&mut voice.release, 1000.0, ms),
            _ => return Err(format!("{} is not a setting of a voice", quoted(setting))),
        };
        *field = number(value)? as f32 / unit;
    }
    Ok(voice)
}

fn read_notes(track: &mut Track, words: &[&str], steps_per_bar: u32) -> Result<(), String> {
    for &word in words {
        if word == "|" {
            match track.steps() % steps_per_bar {
                0 => continue,
                over => {
                    return Err(format!(
                        "a bar line of {} falls {over} steps into a bar",
                        track.name
                    ));
                }
            }
        }
        let (sound, steps) = match word.split_once(':') {
            Some((sound, steps)) => (sound, positive(steps)?),
            None => (word, track.notes.last().map_or(1, |note| note.steps)),
        };
        track.notes.push(note(sound, steps)?);
    }
    Ok(())
}

fn note(sound: &str, steps: u32) -> Result<Note, String> {
    if sound == "-" {
        return Ok(Note { steps, pitches: Vec::new(), slide: 0.0 });
    }
    let (chord, target) = sound.split_once('>').map_or((sound, None), |(a, b)| (a, Some(b)));
    let pitches = chord.split('+').map(pitch).collect::<Result<Vec<_>, _>>()?;
    let slide = target.map(pitch).transpose()?.map_or(0.0, |target| target - pitches[0]);
    Ok(Note { steps, pitches, slide })
}

/// The MIDI number of a name such as `c4`, `f#5` or `bb2`.
fn pitch(name: &str) -> Result<f32, String> {
    const SCALE: &[u8] = b"c.d.ef.g.a.b";
    let wrong = || format!("{} is not a note", quoted(name));
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter @ b'a'..=b'g', octave @ b'0'..=b'9'] => (letter, 0.0, octave),
        [letter @ b'a'..=b'g', b'#', octave @ b'0'..=b'9'] => (letter, 1.0, octave),
        [letter @ b'a'..=b'g', b'b', octave @ b'0'..=b'9'] => (letter, -1.0, octave),
        _ => return Err(wrong()),
    };
    let degree = SCALE.iter().position(|&own| own == letter).ok_or_else(wrong)?;
    Ok(f32::from(octave - b'0' + 1) * 12.0 + degree as f32 + accidental)
}

fn number(text: &str) -> Result<u32, String> {
    text.parse::<u16>()
        .map(u32::from)
        .map_err(|_| format!("{} is not a whole number", quoted(text)))
}

fn positive(text: &str) -> Result<u32, String> {
    Some(number(text)?).filter(|&value| value > 0).ok_or_else(|| "0 is too small".to_owned())
}
