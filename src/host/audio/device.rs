//! Lists and opens the system's sound devices, each in the format that suits it.

use std::env;
use std::path::PathBuf;

use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{
    self, BufferSize, ErrorKind, SampleFormat, SupportedBufferSize, SupportedStreamConfig,
    SupportedStreamConfigRange,
};
use rodio::{DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink};

use super::stream::EFFECT_FRAMES;
use crate::arcade::SoundDevice;
use crate::console::{SAMPLE_RATE, printable};

/// A device that has said what it can play.
pub(super) struct OutputDevice {
    handle: cpal::Device,
    format: SupportedStreamConfig,
}

impl OutputDevice {
    fn ask(handle: cpal::Device) -> Result<Self, String> {
        let offers = handle.supported_output_configs().map_err(|error| error.to_string())?;
        Ok(Self { format: best_format(offers).ok_or("it offers no format")?, handle })
    }

    /// Opens a stream with buffers as near to `frames` as the device allows.
    pub(super) fn open(
        &self,
        frames: u32,
        on_error: impl FnMut(cpal::Error) + Clone + Send + 'static,
    ) -> Result<MixerDeviceSink, String> {
        let open = |size| {
            DeviceSinkBuilder::default()
                .with_device(self.handle.clone())
                .with_supported_config(&self.format)
                .with_buffer_size(size)
                .with_error_callback(on_error.clone())
                .open_stream()
        };
        let opened = match open(nearest_size(frames, self.format.buffer_size())) {
            // ALSA's dmix has one size, and does not say which until the rate is set.
            Err(DeviceSinkError::BuildError(error))
                if error.kind() == ErrorKind::UnsupportedConfig =>
            {
                open(BufferSize::Default)
            }
            opened => opened,
        };
        let mut sink = opened.map_err(|error| error.to_string())?;
        sink.log_on_drop(false);
        Ok(sink)
    }
}

#[cfg(target_os = "linux")]
impl OutputDevice {
    pub(super) fn card_volume(&self) -> Option<u32> {
        super::card::volume(&describe(&self.handle)?.id)
    }

    /// Returns false if the card has no volume of its own.
    pub(super) fn set_card_volume(&self, volume: u32) -> bool {
        describe(&self.handle).and_then(|it| super::card::set_volume(&it.id, volume)).is_some()
    }
}

#[cfg(not(target_os = "linux"))]
impl OutputDevice {
    pub(super) fn card_volume(&self) -> Option<u32> {
        None
    }

    pub(super) fn set_card_volume(&self, _: u32) -> bool {
        false
    }
}

/// The synth's own rate matters most, since any other is resampled. Then the least work.
fn best_format(
    offers: impl Iterator<Item = SupportedStreamConfigRange>,
) -> Option<SupportedStreamConfig> {
    const FORMATS: [SampleFormat; 3] = [SampleFormat::F32, SampleFormat::I32, SampleFormat::I16];
    let nearest = offers.filter_map(|offer| {
        let rate = SAMPLE_RATE.min(offer.max_sample_rate()).max(offer.min_sample_rate());
        offer.try_with_sample_rate(rate)
    });
    nearest.min_by_key(|offer| {
        let format = FORMATS.iter().position(|&format| format == offer.sample_format());
        (offer.sample_rate().abs_diff(SAMPLE_RATE), format.unwrap_or(usize::MAX), offer.channels())
    })
}

fn nearest_size(frames: u32, offered: &SupportedBufferSize) -> BufferSize {
    BufferSize::Fixed(match *offered {
        SupportedBufferSize::Range { min, max } => frames.min(max).max(min).max(1),
        SupportedBufferSize::Unknown => frames,
    })
}

fn describe(handle: &cpal::Device) -> Option<SoundDevice> {
    let name = printable(handle.description().ok()?.name());
    Some(SoundDevice { id: handle.id().ok()?.id().to_owned(), name })
}

/// Yields every device but the default.
fn others() -> impl Iterator<Item = (SoundDevice, cpal::Device)> {
    let listed = (!is_alsa_switched_off()).then(|| cpal::default_host().output_devices());
    let handles = listed.into_iter().flatten().flatten();
    let described = handles.filter_map(|handle| Some((describe(&handle)?, handle)));
    described.filter(|(device, _)| !cfg!(target_os = "linux") || is_alsa_output(&device.id))
}

/// With an empty configuration no device can be opened, and looking for cards is only a cost.
fn is_alsa_switched_off() -> bool {
    let is_empty = |path: PathBuf| !path.metadata().is_ok_and(|file| file.len() > 0);
    env::var_os("ALSA_CONFIG_PATH").is_some_and(|paths| env::split_paths(&paths).all(is_empty))
}

/// ALSA lists each socket under several names, among filters that lead nowhere by themselves.
fn is_alsa_output(id: &str) -> bool {
    const FILTERS: &str = "default sysdefault null lavrate samplerate speexrate speex upmix \
                           vdownmix jack oss";
    match id.split_once(':') {
        Some((kind, _)) => ["sysdefault", "hdmi"].contains(&kind),
        None => !FILTERS.split(' ').any(|filter| filter == id),
    }
}

pub(super) fn list() -> Vec<SoundDevice> {
    others().map(|(device, _)| device).collect()
}

/// Yields the chosen device, then the default, then the rest. Each is asked only when its turn
/// comes.
pub(super) fn candidates(
    chosen: Option<&str>,
) -> impl Iterator<Item = Result<OutputDevice, String>> {
    let first = chosen.into_iter().map(|id| {
        let found = others().find(|(device, _)| device.id == id);
        found.map(|(_, handle)| handle).ok_or(format!("{} is not there", printable(id)))
    });
    let default = std::iter::once_with(|| {
        cpal::default_host().default_output_device().ok_or("there is no device".to_owned())
    });
    let rest = std::iter::once_with(others).flatten().map(|(_, handle)| Ok(handle));
    first.chain(default).chain(rest).map(|handle| OutputDevice::ask(handle?))
}

/// Returns a guard that stops ALSA from writing to standard error at every failed try.
pub(super) fn silence_alsa() -> impl Sized {
    #[cfg(target_os = "linux")]
    return alsa::Output::local_error_handler();
}

/// Describes the device that would play, and its format.
pub(crate) fn probe(chosen: Option<&str>) -> Result<String, String> {
    let _silence = silence_alsa();
    let mut first_fault = None;
    for device in candidates(chosen) {
        match device.and_then(|device| Ok((device.open(EFFECT_FRAMES, drop)?, device))) {
            Ok((sink, device)) => {
                let name = describe(&device.handle).map(|device| device.name).unwrap_or_default();
                let buffers = match sink.config().buffer_size() {
                    BufferSize::Fixed(frames) => format!("buffers of {frames}"),
                    BufferSize::Default => "its own buffers".to_owned(),
                };
                return Ok(format!("{name}, {} Hz, {buffers}", sink.config().sample_rate()));
            }
            Err(fault) => first_fault = first_fault.or(Some(fault)),
        }
    }
    Err(first_fault.unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_synths_rate_goes_before_mono_and_floats_and_else_the_nearest_rate() {
        let offer = |channels, (low, high), format| {
            let sizes = SupportedBufferSize::Unknown;
            SupportedStreamConfigRange::new(channels, low, high, sizes, format)
        };
        let offers = [
            offer(1, (8000, 44_100), SampleFormat::F32),
            offer(2, (96_000, 192_000), SampleFormat::F32),
            offer(6, (48_000, 48_000), SampleFormat::I16),
            offer(2, (48_000, 48_000), SampleFormat::I16),
        ];
        let best = |count| {
            let best = best_format(offers.into_iter().take(count)).unwrap();
            (best.sample_rate(), best.channels())
        };
        assert_eq!([best(4), best(2)], [(48_000, 2), (44_100, 1)]);
    }

    #[test]
    fn a_buffer_is_the_nearest_that_is_offered() {
        let only = SupportedBufferSize::Range { min: 1024, max: 2048 };
        assert_eq!(
            [512, 4096].map(|frames| nearest_size(frames, &only)),
            [1024, 2048].map(BufferSize::Fixed)
        );
    }

    #[test]
    fn each_of_alsas_sockets_is_listed_once() {
        let ids =
            "null oss default pulse sysdefault:CARD=PCH hw:CARD=PCH,DEV=0 hdmi:CARD=PCH,DEV=0";
        let listed: Vec<_> = ids.split(' ').filter(|id| is_alsa_output(id)).collect();
        assert_eq!(listed, ["pulse", "sysdefault:CARD=PCH", "hdmi:CARD=PCH,DEV=0"]);
    }
}
