//! Presents with our own scaler, where there is no GPU worth using.

use std::error::Error;
use std::num::NonZero;
use std::sync::Arc;

use softbuffer::{Context, SoftBufferError};
use winit::window::Window;

#[cfg(target_os = "linux")]
use super::x11::SharedImage;
use super::{Need, PictureStyle, Scaler};
use crate::console::{Frame, Point, Rect};

type SoftSurface = softbuffer::Surface<Arc<Window>, Arc<Window>>;

enum Surface {
    Soft(SoftSurface),
    #[cfg(target_os = "linux")]
    X11(Box<SharedImage>),
}

pub(crate) struct Cpu {
    surface: Surface,
    scaler: Option<Scaler>,
}

impl Cpu {
    pub(super) fn open(window: &Arc<Window>) -> Result<Self, SoftBufferError> {
        #[cfg(target_os = "linux")]
        if !super::is_on_wayland(window)
            && let Ok(image) = SharedImage::open(window)
        {
            return Ok(Self { surface: Surface::X11(Box::new(image)), scaler: None });
        }
        let surface = SoftSurface::new(&Context::new(Arc::clone(window))?, Arc::clone(window))?;
        Ok(Self { surface: Surface::Soft(surface), scaler: None })
    }

    pub(super) fn has_own_connection(&self) -> bool {
        !matches!(self.surface, Surface::Soft(_))
    }

    pub(super) fn present(
        &mut self,
        frame: &Frame,
        style: PictureStyle,
        size: Point,
        need: Need,
    ) -> Result<(), Box<dyn Error>> {
        let Some(whole) = damage(&Rect::new(0, 0, size.x, size.y)) else { return Ok(()) };
        self.scaler.take_if(|scaler| need == Need::Whole || !scaler.suits(style, size));
        let scaler = self.scaler.get_or_insert_with(|| {
            Scaler::new(style, size, |[r, g, b]| u32::from_be_bytes([0, r, g, b]))
        });
        let has_changed = scaler.take(frame);
        if !has_changed && need == Need::Changes {
            return Ok(());
        }
        match &mut self.surface {
            Surface::Soft(surface) => {
                surface.resize(whole.width, whole.height)?;
                Ok(present_by_softbuffer(surface, scaler, size)?)
            }
            #[cfg(target_os = "linux")]
            Surface::X11(image) => image.present(scaler, size),
        }
    }
}

fn present_by_softbuffer(
    surface: &mut SoftSurface,
    scaler: &mut Scaler,
    size: Point,
) -> Result<(), SoftBufferError> {
    let mut buffer = surface.buffer_mut()?;
    let age = buffer.age().into();
    let mut painted: Vec<_> = scaler.paint(&mut buffer, age).iter().filter_map(damage).collect();
    // With no damage at all, wlroots draws nothing and so keeps both buffers for good.
    if painted.is_empty() {
        painted.extend(damage(&Rect::new(size.x / 2, size.y / 2, 1, 1)));
    }
    buffer.present_with_damage(&painted)
}

fn damage(area: &Rect) -> Option<softbuffer::Rect> {
    let (width, height) = (NonZero::new(area.w as u32)?, NonZero::new(area.h as u32)?);
    Some(softbuffer::Rect { x: area.x as u32, y: area.y as u32, width, height })
}
