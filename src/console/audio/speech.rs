//! Decodes spoken words from WAV files.

use std::sync::OnceLock;

use super::{SAMPLE_RATE, SAMPLES_PER_TICK};

/// Embeds a mono 16-bit `.wav` file of `sounds/`, at any sample rate.
macro_rules! speech {
    ($name:literal) => {
        $crate::console::Speech::new(include_bytes!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/sounds/",
            $name,
            ".wav"
        )))
    };
}
pub(crate) use speech;

#[derive(Debug)]
pub(crate) struct Speech {
    wav: &'static [u8],
    samples: OnceLock<Vec<f32>>,
}

impl Speech {
    pub(crate) const fn new(wav: &'static [u8]) -> Self {
        Self { wav, samples: OnceLock::new() }
    }

    /// Returns how long the words take to say.
    pub(crate) fn ticks(&self) -> u32 {
        self.samples().len().div_ceil(SAMPLES_PER_TICK) as u32
    }

    pub(super) fn samples(&self) -> &[f32] {
        self.samples.get_or_init(|| {
            let reader = hound::WavReader::new(self.wav).expect("a test reads every recording");
            let stride = reader.spec().sample_rate as f32 / SAMPLE_RATE as f32;
            let source: Vec<f32> = reader
                .into_samples::<i16>()
                .flatten()
                .map(|sample| f32::from(sample) / 32768.0)
                .collect();
            let places = (0..).map(|index| index as f32 * stride);
            let between = |place: f32| match source.get(place as usize..)? {
                [from, to, ..] => Some(from + (to - from) * place.fract()),
                _ => None,
            };
            places.map_while(between).collect()
        })
    }
}

impl PartialEq for Speech {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}
