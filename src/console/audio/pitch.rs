//! Reads the names of notes and chords.

use std::str::FromStr;

use crate::console::base::quoted;

const OCTAVE: f32 = 12.0;

/// Splits the letter and accidental off `name`, and returns their semitones above C and the rest.
fn split_root(name: &str) -> Option<(f32, &str)> {
    const SCALE: &str = "c.d.ef.g.a.b";
    let (letter, rest) = name.split_at_checked(1).filter(|(letter, _)| *letter != ".")?;
    let natural = SCALE.find(&letter.to_ascii_lowercase())? as f32;
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1.0, rest),
        Some(("b", rest)) => (natural - 1.0, rest),
        _ => (natural, rest),
    })
}

/// Returns the MIDI number of a name such as `c4`, `f#5` or `bb2`.
pub(super) fn pitch(name: &str) -> Result<f32, String> {
    let read = split_root(name).and_then(|(root, octave)| Some((root, octave.parse::<u8>().ok()?)));
    let (root, octave) = read.ok_or_else(|| format!("{} is not a note", quoted(name)))?;
    Ok((f32::from(octave) + 1.0) * OCTAVE + root)
}

/// A chord, such as `C`, `F#m` or `G7`, is a root and two intervals, all in semitones.
pub(super) struct Chord {
    root: f32,
    third: f32,
    /// A chord with no seventh has the octave here.
    seventh: f32,
}

impl FromStr for Chord {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let (root, third, seventh) = match split_root(name) {
            Some((root, "")) => (root, 4.0, OCTAVE),
            Some((root, "m")) => (root, 3.0, OCTAVE),
            Some((root, "7")) => (root, 4.0, 10.0),
            _ => return Err(format!("{} is not a chord", quoted(name))),
        };
        Ok(Self { root, third, seventh })
    }
}

impl Chord {
    /// Returns a degree's pitch. Degree 1 is the root, in the octave from `lowest_root` up, and 8 is an
    /// octave higher.
    pub(super) fn tone(&self, degree: u32, lowest_root: f32) -> Result<f32, String> {
        let above = match degree % 7 {
            1 => 0.0,
            3 => self.third,
            5 => 7.0,
            0 if degree > 0 => self.seventh,
            _ => return Err(format!("a chord has no degree {degree}")),
        };
        let root = lowest_root + (self.root - lowest_root).rem_euclid(OCTAVE);
        Ok(root + above + OCTAVE * ((degree - 1) / 7) as f32)
    }
}
