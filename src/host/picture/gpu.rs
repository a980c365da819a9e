//! Presents through pixels, which lets the GPU do the enlarging.

use std::error::Error;
use std::sync::Arc;

use pixels::wgpu::{self, Backends, DeviceType, PowerPreference, PresentMode, SurfaceError};
use pixels::{Pixels, PixelsBuilder, ScalingMode, SurfaceTexture};
use winit::window::Window;

use super::panics::without_panic;
use super::{PictureStyle, Scaler, is_on_wayland};
use crate::console::{Frame, HEIGHT, Point, WIDTH};

/// OpenGL is left out, because wgpu supports it only as best it can. On Windows so is Vulkan,
/// because Intel's driver for it can crash at the start.
const BACKENDS: Backends = if cfg!(windows) { Backends::DX12 } else { Backends::PRIMARY };

pub(super) struct Gpu {
    pixels: Pixels<'static>,
    /// The GPU's buffers are set up for this style and window size.
    fitted: Option<(PictureStyle, Point, Scaler)>,
    canvas: Vec<u32>,
}

impl Gpu {
    pub(super) fn open(window: &Arc<Window>) -> Result<Self, String> {
        let pixels = without_panic(|| {
            let size = window.inner_size();
            let texture =
                SurfaceTexture::new(size.width.max(1), size.height.max(1), Arc::clone(window));
            // A laptop's second GPU would only drain its battery.
            let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
            // Wayland never tears, and its vsync would wait for as long as the window is hidden.
            let mode = if is_on_wayland(window) { PresentMode::Mailbox } else { PresentMode::Fifo };
            let builder = PixelsBuilder::new(WIDTH as u32, HEIGHT as u32, texture)
                .wgpu_backend(Backends::from_env().unwrap_or(BACKENDS))
                .request_adapter_options(wgpu::RequestAdapterOptions {
                    power_preference,
                    ..Default::default()
                })
                .present_mode(mode)
                .clear_color(wgpu::Color::BLACK);
            Ok(builder.build()?)
        })?;
        Ok(Self { pixels, fitted: None, canvas: Vec::new() })
    }

    /// Returns the adapter's name, and whether it is only software.
    pub(super) fn adapter(&self) -> (String, bool) {
        let info = self.pixels.adapter().get_info();
        (info.name, info.device_type == DeviceType::Cpu)
    }

    pub(super) fn present(
        &mut self,
        frame: &Frame,
        style: PictureStyle,
        size: Point,
    ) -> Result<(), String> {
        without_panic(|| {
            let (.., mut scaler) = match self.fitted.take() {
                Some(fitted) if (fitted.0, fitted.1) == (style, size) => fitted,
                _ => (style, size, self.fit(style, size)?),
            };
            scaler.take(frame);
            scaler.paint(&mut self.canvas, 1);
            self.fitted = Some((style, size, scaler));
            let bytes = self.pixels.frame_mut().as_chunks_mut::<4>().0;
            bytes
                .iter_mut()
                .zip(&self.canvas)
                .for_each(|(bytes, pixel)| *bytes = pixel.to_le_bytes());
            match self.pixels.render() {
                // The window is changing size or is out of sight, and will ask for a new picture.
                Err(pixels::Error::Surface(SurfaceError::Outdated | SurfaceError::Timeout)) => {
                    Ok(())
                }
                other => Ok(other?),
            }
        })
    }

    fn fit(&mut self, style: PictureStyle, size: Point) -> Result<Scaler, Box<dyn Error>> {
        let whole = (size.x / style.canvas().x).min(size.y / style.canvas().y);
        // Scanlines need rows of their own, in a number that the GPU can enlarge evenly.
        let rows =
            [3, 4, 2].into_iter().find(|rows| whole % rows == 0 || (style.fill && whole >= *rows));
        let canvas =
            style.canvas() * if style.scanlines && whole >= 2 { rows.unwrap_or(whole) } else { 1 };
        self.pixels.set_scaling_mode(if style.fill || whole == 0 {
            ScalingMode::Fill
        } else {
            ScalingMode::PixelPerfect
        });
        self.pixels.resize_buffer(canvas.x as u32, canvas.y as u32)?;
        self.pixels.resize_surface(size.x as u32, size.y as u32)?;
        self.canvas = vec![0; (canvas.x * canvas.y) as usize];
        Ok(Scaler::new(style, canvas, |[r, g, b]| u32::from_le_bytes([r, g, b, 255])))
    }
}
