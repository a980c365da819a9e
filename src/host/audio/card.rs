//! Reads and sets a sound card's own volume, through ALSA's mixer.

use alsa::Round;
use alsa::mixer::{MilliBel, Mixer, Selem, SelemChannelId, SelemId};

use crate::console::Volumes;

/// The first of these controls that a card has is taken for its main volume.
const CONTROLS: [&str; 4] = ["Master", "PCM", "Speaker", "Headphone"];

/// Returns the volume step that is nearest to where the card stands.
pub(super) fn volume(device: &str) -> Option<u32> {
    with_control(device, |control| {
        if control.get_playback_switch(SelemChannelId::mono()).is_ok_and(|on| on == 0) {
            return Some(0);
        }
        let now = control.get_playback_volume(SelemChannelId::mono()).ok()?;
        (0..=Volumes::MAX).min_by_key(|&volume| position(control, volume).abs_diff(now))
    })
}

/// Returns `None` if the device has no volume control.
pub(super) fn set_volume(device: &str, volume: u32) -> Option<()> {
    with_control(device, |control| {
        control.set_playback_volume_all(position(control, volume)).ok()?;
        if control.has_playback_switch() {
            control.set_playback_switch_all((volume > 0).into()).ok()?;
        }
        Some(())
    })
}

fn with_control<T>(device: &str, work: impl FnOnce(&Selem) -> Option<T>) -> Option<T> {
    let mixer = match device.split_once(':') {
        None => device.to_owned(),
        Some(("sysdefault", card)) => format!("hw:{card}"),
        // A card's controls do not act on its HDMI sockets.
        Some(_) => return None,
    };
    let mixer = Mixer::new(&mixer, false).ok()?;
    let mut controls = CONTROLS.iter().filter_map(|name| mixer.find_selem(&SelemId::new(name, 0)));
    work(&controls.find(Selem::has_playback_volume)?)
}

/// Each step is as loud as it would be without the card, and the last is 0 dB: more would clip.
fn position(control: &Selem, volume: u32) -> i64 {
    let (low, high) = control.get_playback_volume_range();
    let loudest = control.get_playback_db_range().1.to_db().min(0.0);
    let level = MilliBel::from_db(loudest + 20.0 * Volumes::gain(volume.max(1)).log10());
    let evenly = low + (high - low) * i64::from(volume) / i64::from(Volumes::MAX);
    if volume == 0 {
        low
    } else {
        control.ask_playback_db_vol(level, Round::Ceil).unwrap_or(evenly)
    }
}
