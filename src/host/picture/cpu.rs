//! Presents through softbuffer, where there is no GPU worth using.

use std::num::NonZero;
use std::sync::Arc;

use softbuffer::{Context, SoftBufferError, Surface};
use winit::window::Window;

use super::{Need, PictureStyle, Scaler};
use crate::console::{Frame, Point, Rect};

pub(crate) struct Cpu {
    surface: Surface<Arc<Window>, Arc<Window>>,
    scaler: Option<Scaler>,
}

impl Cpu {
    pub(super) fn open(window: &Arc<Window>) -> Result<Self, SoftBufferError> {
        let context = Context::new(Arc::clone(window))?;
        Ok(Self { surface: Surface::new(&context, Arc::clone(window))?, scaler: None })
    }

    pub(super) fn present(
        &mut self,
        frame: &Frame,
        style: PictureStyle,
        size: Point,
        need: Need,
    ) -> Result<(), SoftBufferError> {
        let Some(area) = damage(&Rect::new(0, 0, size.x, size.y)) else { return Ok(()) };
        self.scaler.take_if(|scaler| need == Need::Whole || !scaler.suits(style, size));
        let scaler = self.scaler.get_or_insert_with(|| {
            Scaler::new(style, size, |[r, g, b]| u32::from_be_bytes([0, r, g, b]))
        });
        let has_changed = scaler.take(frame);
        if !has_changed && need == Need::Changes {
            return Ok(());
        }
        self.surface.resize(area.width, area.height)?;
        let mut buffer = self.surface.buffer_mut()?;
        let age = buffer.age().into();
        let mut painted: Vec<_> =
            scaler.paint(&mut buffer, age).iter().filter_map(damage).collect();
        // With no damage at all, wlroots draws nothing and so keeps both buffers for good.
        if painted.is_empty() {
            painted.extend(damage(&Rect::new(size.x / 2, size.y / 2, 1, 1)));
        }
        buffer.present_with_damage(&painted)
    }
}

fn damage(area: &Rect) -> Option<softbuffer::Rect> {
    let (width, height) = (NonZero::new(area.w as u32)?, NonZero::new(area.h as u32)?);
    Some(softbuffer::Rect { x: area.x as u32, y: area.y as u32, width, height })
}
