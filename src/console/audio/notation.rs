//! Reads the text of a score. `docs/art-and-sound.md` describes it.

use super::pitch::{Chord, pitch};
use super::sound::{Instrument, Note, Song, SongSection, Track, Wave};
use crate::console::base::{InputError, quoted};

const STEPS_PER_BEAT: f32 = 4.0;

#[derive(Default)]
struct ScoreParser {
    song: Song,
    /// These tracks make up the section being read.
    tracks: Vec<Track>,
    is_danger: bool,
    /// Each bar of the section has one chord.
    chords: Vec<Chord>,
}

pub(super) fn parse(text: &str) -> Result<Song, InputError> {
    let song = Song { steps_per_second: 8.0, steps_per_bar: 16, ..Song::default() };
    let mut parser = ScoreParser { song, ..ScoreParser::default() };
    for (line, number) in text.lines().zip(1..) {
        let words: Vec<_> =
            line.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
        parser.line(&words).map_err(|cause| InputError::at(number, cause))?;
    }
    parser.next_section(false).map_err(InputError::new)?;
    Ok(parser.song)
}

impl ScoreParser {
    fn line(&mut self, words: &[&str]) -> Result<(), String> {
        let song = &mut self.song;
        match *words {
            [] => {}
            ["loop"] => song.looped = true,
            ["tempo", beats] => {
                song.steps_per_second = positive(beats)? as f32 * STEPS_PER_BEAT / 60.0
            }
            ["bar", steps] => song.steps_per_bar = positive(steps)?,
            ["voice", name, wave, ref settings @ ..] => self.tracks.push(Track {
                name: name.to_owned(),
                instrument: instrument(wave, settings)?,
                notes: Vec::new(),
            }),
            ["section", _name] => self.next_section(false)?,
            ["danger"] => self.next_section(true)?,
            ["chords", ref names @ ..] => {
                self.chords = names.iter().map(|name| name.parse()).collect::<Result<_, _>>()?;
            }
            [label, ref notes @ ..] => self.notes(label, notes)?,
        }
        Ok(())
    }

    fn notes(&mut self, label: &str, words: &[&str]) -> Result<(), String> {
        let (name, bar) = (label.strip_suffix([':', '*']), self.song.steps_per_bar);
        let track = self.tracks.iter_mut().find(|track| Some(track.name.as_str()) == name);
        let track = track.ok_or_else(|| format!("{} names no voice", quoted(label)))?;
        if label.ends_with(':') {
            return words.iter().try_for_each(|word| read_word(track, word, bar, &self.chords));
        }
        // A figure goes on for as long as the chords do.
        let length = bar * self.chords.len() as u32;
        for word in words.iter().filter(|&&word| word != "|").cycle() {
            if track.steps() >= length {
                break;
            }
            read_word(track, word, bar, &self.chords)?;
        }
        Ok(())
    }

    fn next_section(&mut self, is_danger: bool) -> Result<(), String> {
        let steps = self.tracks.iter().map(Track::steps).max().unwrap_or(0);
        let misfit = |track: &&Track| track.steps() > 0 && !steps.is_multiple_of(track.steps());
        if let Some(track) = self.tracks.iter().find(misfit).filter(|_| self.song.looped) {
            let (name, own) = (&track.name, track.steps());
            return Err(format!(
                "{name} has {own} steps, which do not divide the longest voice's {steps}"
            ));
        }
        let section = SongSection { steps, tracks: self.tracks.clone() };
        match steps {
            0 => {}
            _ if self.is_danger => self.song.danger = Some(section),
            _ => self.song.sections.push(section),
        }
        self.tracks.iter_mut().for_each(|track| track.notes.clear());
        self.is_danger = is_danger;
        Ok(())
    }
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
        lowest_root: pitch("c3")?,
    };
    for setting in settings {
        let (field, unit, value) = match setting.split_once('=') {
            Some(("roots", lowest)) => {
                voice.lowest_root = pitch(lowest)?;
                continue;
            }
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

fn read_word(track: &mut Track, word: &str, bar: u32, chords: &[Chord]) -> Result<(), String> {
    if word == "|" {
        return match track.steps() % bar {
            0 => Ok(()),
            over => Err(format!("a bar line of {} falls {over} steps into a bar", track.name)),
        };
    }
    let (sound, steps) = match word.split_once(':') {
        Some((sound, steps)) => (sound, positive(steps)?),
        None => (word, track.notes.last().map_or(1, |note| note.steps)),
    };
    let chord = chords.get((track.steps() / bar) as usize);
    let tone = |name: &str| match (name.parse(), chord) {
        (Ok(degree), Some(chord)) => chord.tone(degree, track.instrument.lowest_root),
        _ => pitch(name),
    };
    let note = note(sound, steps, tone)?;
    track.notes.push(note);
    Ok(())
}

fn note(
    sound: &str,
    steps: u32,
    tone: impl Fn(&str) -> Result<f32, String>,
) -> Result<Note, String> {
    if sound == "-" {
        return Ok(Note { steps, pitches: Vec::new(), slide: 0.0 });
    }
    let (chord, target) = sound.split_once('>').map_or((sound, None), |(a, b)| (a, Some(b)));
    let pitches = chord.split('+').map(&tone).collect::<Result<Vec<_>, _>>()?;
    let slide = target.map(tone).transpose()?.map_or(0.0, |target| target - pitches[0]);
    Ok(Note { steps, pitches, slide })
}

fn number(text: &str) -> Result<u32, String> {
    text.parse::<u16>()
        .map(u32::from)
        .map_err(|_| format!("{} is not a whole number", quoted(text)))
}

fn positive(text: &str) -> Result<u32, String> {
    Some(number(text)?).filter(|&value| value > 0).ok_or_else(|| "0 is too small".to_owned())
}
