//! Turns a record into an animated GIF.

use crate::arcade::Playback;
use crate::console::{Color, Cues, Frame, HEIGHT, View, WIDTH};

/// A picture every three ticks lasts a whole number of a GIF's hundredths of a second.
const TICKS_PER_PICTURE: u32 = 3;
const DELAY: u16 = 5;
/// This transparent colour marks a pixel that has not changed.
const UNCHANGED: u8 = Color::ALL.len() as u8;

/// Returns the GIF's bytes. `report` is told the ticks done and the ticks in all.
pub(crate) fn encode(
    mut playback: Playback,
    mut report: impl FnMut(u32, u32),
) -> Result<Vec<u8>, gif::EncodingError> {
    let palette = [Color::ALL.map(Color::rgb).concat(), vec![0; 3]].concat();
    let mut encoder = gif::Encoder::new(Vec::new(), WIDTH as u16, HEIGHT as u16, &palette)?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let (mut frame, mut shown) = (Frame::default(), vec![UNCHANGED; (WIDTH * HEIGHT) as usize]);
    // A picture is written once it is known how long it stays.
    let mut pending: Option<gif::Frame> = None;
    while !playback.ended() {
        playback.draw(&mut frame, &View::default());
        let pixels = frame.to_indices(1);
        match &mut pending {
            Some(picture) if pixels == shown && picture.delay < u16::MAX - DELAY => {
                picture.delay += DELAY
            }
            _ => {
                if let Some(done) = &pending {
                    encoder.write_frame(done)?;
                }
                pending = Some(difference(&shown, &pixels));
                shown = pixels;
            }
        }
        (0..TICKS_PER_PICTURE).for_each(|_| playback.tick(&mut Cues::default()));
        let (done, all) = playback.progress();
        report(done, all);
    }
    pending.map_or(Ok(()), |last| encoder.write_frame(&last))?;
    encoder.into_inner()
}

fn difference(old: &[u8], new: &[u8]) -> gif::Frame<'static> {
    let pixels: Vec<_> =
        old.iter().zip(new).map(|(old, &new)| if *old == new { UNCHANGED } else { new }).collect();
    let picture =
        gif::Frame::from_indexed_pixels(WIDTH as u16, HEIGHT as u16, pixels, Some(UNCHANGED));
    gif::Frame { delay: DELAY, dispose: gif::DisposalMethod::Keep, ..picture }
}
