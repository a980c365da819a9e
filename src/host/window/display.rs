//! The window itself, and what it last showed.

use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::dpi::PhysicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Icon, Window};

use super::WindowOptions;
use super::visibility::Probe;
use crate::console::{Frame, Point, Sheet, sheet};
use crate::host::picture::{Look, Presenter, Renderer, is_on_wayland};
use crate::host::{Fault, warn};

static ICON: Sheet = sheet!("console/icon.png");

const DEFAULT_SCALE: u32 = 3;
/// A surface that is lost this often in a row will not come back.
const MAX_FAILURES: u32 = 5;
/// Far longer than any screen takes to show a picture.
const STUCK_AFTER: Duration = Duration::from_secs(5);

pub(super) struct Display {
    // Dropped before the window that it draws in.
    presenter: Option<Presenter>,
    pub(super) window: Arc<Window>,
    renderer: Renderer,
    pub(super) size: Point,
    pub(super) fullscreen: bool,
    /// The size that it is owed on leaving a full screen that it started in.
    unused_size: Option<PhysicalSize<u32>>,
    /// Only on Wayland.
    probe: Option<Probe>,
    shown: Frame,
    shown_look: Look,
    /// The window has lost its picture.
    pub(super) exposed: bool,
    failures: u32,
}

impl Display {
    pub(super) fn open(
        event_loop: &ActiveEventLoop,
        options: &WindowOptions,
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
        let scale = options.scale.unwrap_or(natural.min(fitting).max(1));

        let windowed_size = PhysicalSize::new(width * scale, height * scale);
        let mut attributes = Window::default_attributes()
            .with_title("Quarterbox")
            .with_window_icon(icon())
            // A compositor that ignores fullscreen would still leave room for a title bar.
            .with_decorations(!options.kiosk)
            .with_inner_size(windowed_size);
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
        let (window, renderer) = (Arc::new(window), options.renderer);
        window.set_cursor_visible(!options.kiosk);
        Ok(Self {
            presenter: Some(Presenter::open(&window, renderer)?.0),
            size: point(window.inner_size()),
            probe: is_on_wayland(&window).then(|| Probe::Answered(Instant::now())),
            unused_size: fullscreen.then_some(windowed_size),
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
        if on == self.fullscreen {
            return;
        }
        self.fullscreen = on;
        self.window.set_fullscreen(on.then_some(Fullscreen::Borderless(None)));
        if let Some(size) = self.unused_size.take() {
            // Some systems answer at once, and the others with an event.
            if let Some(size) = self.window.request_inner_size(size) {
                self.resize(size);
            }
        }
    }

    /// Either the answer to a probe, or the window has lost its picture.
    pub(super) fn on_redraw_request(&mut self) {
        match self.probe {
            Some(Probe::Sent(_)) => self.probe = Some(Probe::Answered(Instant::now())),
            _ => self.exposed = true,
        }
    }

    pub(super) fn is_out_of_sight(&self, now: Instant) -> bool {
        self.size.x == 0 || self.size.y == 0 || self.probe.is_some_and(|it| it.is_ignored(now))
    }

    /// The driver takes no more pictures.
    pub(super) fn is_stuck(&self) -> bool {
        self.presenter.as_ref().is_some_and(|presenter| presenter.backlog() > STUCK_AFTER)
    }

    pub(super) fn resize(&mut self, size: PhysicalSize<u32>) {
        (self.size, self.exposed) = (point(size), true);
    }

    /// Does nothing if the window already shows this.
    pub(super) fn show(&mut self, frame: &Frame, look: Look) -> Result<(), Fault> {
        let now = Instant::now();
        let probing = self.probe.is_some_and(|probe| probe.is_due(now));
        let unchanged =
            !self.exposed && !probing && look == self.shown_look && frame.same_picture(&self.shown);
        let Some(presenter) =
            self.presenter.as_mut().filter(|_| !unchanged && self.size.x > 0 && self.size.y > 0)
        else {
            return Ok(());
        };
        if probing {
            self.probe = Some(Probe::Sent(now));
            self.window.pre_present_notify();
            self.window.request_redraw();
        }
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
