//! The window itself, and what it last showed.

use std::sync::Arc;

use winit::dpi::PhysicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Icon, Window};

use super::Wishes;
use crate::console::{Frame, Point, Sheet, sheet};
use crate::host::picture::{Look, Presenter, Renderer};
use crate::host::{Fault, warn};

static ICON: Sheet = sheet!("console/icon.png");

const DEFAULT_SCALE: u32 = 3;
/// A surface that is lost this often in a row will not come back.
const MAX_FAILURES: u32 = 5;

pub(super) struct Display {
    // Dropped before the window that it draws in.
    presenter: Option<Presenter>,
    pub(super) window: Arc<Window>,
    renderer: Renderer,
    pub(super) size: Point,
    pub(super) fullscreen: bool,
    shown: Frame,
    shown_look: Look,
    /// The window has lost its picture.
    pub(super) exposed: bool,
    failures: u32,
}

impl Display {
    pub(super) fn open(
        event_loop: &ActiveEventLoop,
        wishes: &Wishes,
        look: Look,
        fullscreen: bool,
    ) -> Result<Self, Fault> {
        let monitor =
            event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let screen = monitor
            .as_ref()
            .map(|monitor| monitor.size())
            .filter(|size| size.width > 0 && size.height > 0);
        let (width, height) = (look.size().x as u32, look.size().y as u32);
        // In physical pixels, so that the picture's are whole at any density.
        let natural = (f64::from(DEFAULT_SCALE)
            * monitor.map_or(1.0, |monitor| monitor.scale_factor())) as u32;
        let fitting = screen
            .map_or(natural, |screen| (screen.width / width).min(screen.height * 24 / 25 / height));
        let scale = wishes.scale.unwrap_or(natural.min(fitting).max(1));

        let mut attributes = Window::default_attributes()
            .with_title("Quarterbox")
            .with_window_icon(icon())
            .with_inner_size(PhysicalSize::new(width * scale, height * scale));
        if fullscreen {
            attributes = attributes.with_fullscreen(Some(Fullscreen::Borderless(None)));
            // With no window manager nobody else would size it.
            if let Some(screen) = screen {
                attributes = attributes
                    .with_inner_size(screen)
                    .with_position(winit::dpi::PhysicalPosition::new(0, 0));
            }
        }
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(
            attributes,
            "quarterbox",
            "quarterbox",
        );
        let window = event_loop
            .create_window(attributes)
            .map_err(|error| Fault(format!("cannot open a window: {error}")))?;
        let (window, renderer) = (Arc::new(window), wishes.renderer);
        window.set_cursor_visible(!wishes.kiosk);
        Ok(Self {
            presenter: Some(Presenter::open(&window, renderer)?.0),
            size: point(window.inner_size()),
            window,
            renderer,
            fullscreen,
            shown: Frame::default(),
            shown_look: look,
            exposed: true,
            failures: 0,
        })
    }

    pub(super) fn set_fullscreen(&mut self, on: bool) {
        if std::mem::replace(&mut self.fullscreen, on) != on {
            self.window.set_fullscreen(on.then_some(Fullscreen::Borderless(None)));
        }
    }

    pub(super) fn resize(&mut self, size: PhysicalSize<u32>) {
        (self.size, self.exposed) = (point(size), true);
    }

    /// Does nothing if the window already shows this.
    pub(super) fn show(&mut self, frame: &Frame, look: Look) -> Result<(), Fault> {
        let unchanged = !self.exposed && look == self.shown_look && frame.same_picture(&self.shown);
        let Some(presenter) =
            self.presenter.as_mut().filter(|_| !unchanged && self.size.x > 0 && self.size.y > 0)
        else {
            return Ok(());
        };
        match presenter.present(frame, look, self.size, self.exposed) {
            Ok(()) => {
                self.shown.copy(frame, crate::console::SCREEN);
                (self.shown_look, self.exposed, self.failures) = (look, false, 0);
                Ok(())
            }
            Err(cause) => self.recover(&cause),
        }
    }

    /// Opens the presenter again, and the second time as the CPU's if that is allowed.
    fn recover(&mut self, cause: &str) -> Result<(), Fault> {
        (self.presenter, self.exposed, self.failures) = (None, true, self.failures + 1);
        if self.failures == MAX_FAILURES {
            return Err(Fault(format!("cannot draw in the window: {cause}")));
        }
        if self.failures == 2 && self.renderer == Renderer::Auto {
            warn(&format!("drawing on the CPU from now on: {cause}"));
            self.renderer = Renderer::Cpu;
        }
        self.presenter = Some(Presenter::open(&self.window, self.renderer)?.0);
        Ok(())
    }
}

fn point(size: PhysicalSize<u32>) -> Point {
    Point::new(size.width as i32, size.height as i32)
}

fn icon() -> Option<Icon> {
    let sprite = ICON.whole();
    let pixels = crate::console::Rect::new(0, 0, sprite.width(), sprite.height())
        .points()
        .map(|at| sprite.pixel(at.x, at.y));
    let rgba = pixels.flat_map(|color| {
        color.map(|color| color.rgb()).map_or([0; 4], |[r, g, b]| [r, g, b, 255])
    });
    Icon::from_rgba(rgba.collect(), sprite.width() as u32, sprite.height() as u32).ok()
}
