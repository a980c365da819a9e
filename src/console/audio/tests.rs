//! Measures what the synth plays, and holds every file of `sounds/` to the same levels.

use std::path::PathBuf;

use super::*;
use crate::console::testing::project_files;

fn leaked(text: &str) -> &'static Sound {
    Box::leak(Box::new(Sound::new(text.to_owned().leak())))
}

fn played(cues: &[Cue], seconds: f32) -> Vec<f32> {
    let mut mixer = Mixer::default();
    cues.iter().for_each(|&cue| mixer.cue(cue));
    mixer.samples().take((seconds * SAMPLE_RATE as f32) as usize).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn decibels(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32)
        .log10()
}

fn cycles(samples: &[f32]) -> usize {
    samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
}

fn scores(looped: bool) -> Vec<(PathBuf, &'static Sound, f32)> {
    let read = |path: PathBuf| {
        let text = std::fs::read_to_string(&path).unwrap();
        let song =
            notation::parse(&text).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        let seconds =
            song.sections.iter().map(|it| it.steps).sum::<u32>() as f32 / song.steps_per_second;
        (song.looped == looped).then(|| (path, leaked(&text), seconds))
    };
    project_files("sounds", "score").into_iter().filter_map(read).collect()
}

#[test]
fn a4_is_440_hertz_and_a_shift_of_twelve_doubles_it() {
    for wave in ["pulse12", "pulse50", "triangle"] {
        let score = leaked(&format!("tempo 60\nvoice v {wave}\nv: a4:8"));
        for (shift, hertz) in [(0, 440), (12, 880)] {
            let counted = cycles(&played(&[Cue::Effect(score, shift)], 1.0));
            assert!(counted.abs_diff(hertz) <= 1, "{wave} gave {counted}");
        }
    }
}

#[test]
fn a_slide_ends_near_its_target() {
    let samples = played(&[Cue::Effect(leaked("tempo 60\nvoice v triangle\nv: a3>a4:8"), 0)], 2.0);
    let last_tenth = cycles(&samples[samples.len() - SAMPLE_RATE as usize / 10..]);
    assert!((42..=44).contains(&last_tenth), "{last_tenth}");
}

#[test]
fn a_pile_of_loud_effects_over_a_loud_tune_does_not_clip() {
    let loud = || leaked("voice v pulse50 volume=900\nv: c3:8");
    let mut cues: Vec<_> = (0..20).map(|_| Cue::Effect(loud(), 0)).collect();
    cues.push(Cue::Music(Some(Music::of(loud()))));
    let highest = peak(&played(&cues, 0.5));
    assert!((0.9..1.0).contains(&highest), "{highest}");
}

#[test]
fn stopping_a_tune_makes_no_click() {
    let mut mixer = Mixer::default();
    mixer.cue(Cue::Music(Some(Music::of(leaked("loop\nvoice v triangle volume=100\nv: c2:16")))));
    let mut samples: Vec<f32> = mixer.samples().take(4300).collect();
    mixer.cue(Cue::Music(None));
    samples.extend(mixer.samples().take(1000));
    assert!(peak(&samples) > 0.2 && samples.last() == Some(&0.0));
    assert!(samples.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.01));
}

#[test]
fn a_figure_follows_the_chords_from_its_lowest_root_up() {
    let song =
        notation::parse("bar 3\nvoice v noise roots=g2\nchords C Am G7\nv* 1:1 10 7").unwrap();
    let notes = song.sections[0].tracks[0].notes.iter().map(|note| note.pitches[0] as u8);
    assert_eq!(Vec::from_iter(notes), [48, 64, 60, 45, 60, 57, 43, 59, 53]);
}

#[test]
fn danger_breaks_in_at_a_bar_line_and_a_new_stage_at_the_end_of_a_phrase() {
    // A bar lasts a second, and each section is an octave above the last.
    let tune = leaked(
        "tempo 240\nloop\nvoice v triangle\nsection a\nv: a2:128\nsection b\nv: a3:128\n\
         section c\nv: a4:32\ndanger\nv: a5:64",
    );
    let mut mixer = Mixer::default();
    let mut octaves = |stage, danger, seconds| {
        mixer.cue(Cue::Music(Some(Music { stage, danger, ..Music::of(tune) })));
        let bars = (0..seconds).map(|_| Vec::from_iter(mixer.samples().take(SAMPLE_RATE as usize)));
        Vec::from_iter(bars.map(|bar| (cycles(&bar) as f32 / 27.5).log2().round() as u8))
    };
    assert_eq!([octaves(1, false, 1), octaves(3, false, 6)].concat(), [2, 2, 2, 2, 4, 4, 2]);
    assert_eq!([octaves(3, true, 2), octaves(3, false, 5)].concat(), [2, 5, 5, 5, 5, 3, 3]);
}

#[test]
fn every_game_has_two_minutes_for_play_in_sections_of_one_level() {
    let for_play = scores(true).into_iter().filter(|(path, ..)| path.ends_with("play.score"));
    let (all, mut faults): (Vec<_>, Vec<_>) = (for_play.collect(), Vec::new());
    for &(ref path, tune, seconds) in &all {
        let count = tune.song().sections.len() as u32;
        assert!(seconds >= 120.0 && count >= 7, "{}", path.display());
        for (stage, danger) in (1..=count).map(|stage| (stage, false)).chain([(1, true)]) {
            let level = decibels(&played(
                &[Cue::Music(Some(Music { stage, danger, ..Music::of(tune) }))],
                8.0,
            ));
            if !(-25.0..=-19.0).contains(&level) {
                faults.push(format!("{}, stage {stage}, is at {level} dB", path.display()));
            }
        }
    }
    assert!(all.len() >= 5 && faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_short_bar_is_refused_with_its_line() {
    let error = notation::parse("voice v noise\nv: c4:15 |").unwrap_err();
    assert_eq!(error.to_string(), "line 2: a bar line of v falls 15 steps into a bar");
}

#[test]
fn every_effect_is_audible_and_none_is_harsh() {
    let mut faults = Vec::new();
    for (path, score, seconds) in scores(false) {
        let samples = played(&[Cue::Effect(score, 0)], seconds + 0.05);
        let loudest = samples.chunks_exact(SAMPLES_PER_TICK).map(decibels).fold(f32::MIN, f32::max);
        if !(-28.0..=-11.0).contains(&loudest) {
            faults.push(format!("{} is at {loudest} dB", path.display()));
        }
        assert!(peak(&samples) < 0.7 && samples.last() == Some(&0.0), "{}", path.display());
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_tune_has_sixteen_bars_a_bass_and_the_same_level() {
    let mut faults = Vec::new();
    for (path, tune, seconds) in scores(true) {
        let (song, name) = (tune.song(), path.display());
        assert!(seconds * song.steps_per_second >= 15.9 * song.steps_per_bar as f32, "{name}");
        assert!(song.sections[0].tracks.iter().any(|track| track.name == "bass"), "{name}");
        let level = decibels(&played(&[Cue::Music(Some(Music::of(tune)))], seconds));
        if !(-23.5..=-20.5).contains(&level) {
            faults.push(format!("{name} is at {level} dB"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_tune_comes_round_without_a_click_or_a_gap() {
    for (path, tune, seconds) in scores(true) {
        let samples = played(&[Cue::Music(Some(Music::of(tune)))], seconds + 2.0);
        let (first, second) = samples.split_at((seconds * SAMPLE_RATE as f32) as usize);
        let steepest = |samples: &[f32]| {
            samples.windows(2).map(|pair| (pair[0] - pair[1]).abs()).fold(0.0, f32::max)
        };
        let seam = &samples[first.len() - SAMPLES_PER_TICK..][..2 * SAMPLES_PER_TICK];
        assert!(steepest(seam) <= steepest(first), "{} clicks", path.display());
        let stretch = SAMPLE_RATE as usize / 4;
        for (once, again) in first.chunks_exact(stretch).zip(second.chunks_exact(stretch)) {
            assert!((decibels(once) - decibels(again)).abs() < 1.5, "{} slips", path.display());
        }
    }
}

#[test]
fn every_recording_is_as_loud_as_the_effects() {
    for path in project_files("sounds", "wav") {
        let speech = Speech::new(std::fs::read(&path).unwrap().leak());
        let (level, peak) = (decibels(speech.samples()), peak(speech.samples()));
        assert!(
            (-21.0..=-15.0).contains(&level) && peak < 0.7,
            "{}: {level} dB, {peak}",
            path.display()
        );
    }
}
