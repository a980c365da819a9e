//! Opens the window, and presents each frame that differs from the last.

use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
#[cfg(target_os = "linux")]
use winit::platform::wayland::WindowAttributesExtWayland;
use winit::window::{Fullscreen, Icon, Window};

use super::WindowOptions;
use super::visibility::FrameCallback;
use crate::console::{Frame, Point, Rect, Sheet, sheet};
use crate::host::picture::{Need, PictureStyle, Presenter, Renderer, is_on_wayland};
use crate::host::system::{HostError, WindowSystem, warn};

static ICON: Sheet = sheet!("console/icon.png");

const DEFAULT_SCALE: u32 = 3;
/// A surface that is lost this often in a row will not come back.
const MAX_FAILURES: u32 = 5;
/// A picture that waits this long means that the driver has hung.
const STUCK_AFTER: Duration = Duration::from_secs(5);

pub(super) struct GameWindow {
    // Dropped before the window that it draws in.
    presenter: Option<Presenter>,
    pub(super) window: Arc<Window>,
    pub(super) system: WindowSystem,
    renderer: Renderer,
    pub(super) size: Point,
    pub(super) fullscreen: bool,
    /// A window that opened fullscreen takes this size when it first leaves fullscreen.
    unused_size: Option<PhysicalSize<u32>>,
    /// Only Wayland has frame callbacks.
    frame_callback: Option<FrameCallback>,
    /// The window has lost its picture.
    pub(super) exposed: bool,
    failures: u32,
}

impl GameWindow {
    pub(super) fn open(
        event_loop: &ActiveEventLoop,
        options: &WindowOptions,
        style: PictureStyle,
        fullscreen: bool,
    ) -> Result<Self, HostError> {
        let monitor =
            event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let screen = monitor.as_ref().map(|monitor| monitor.size());
        let screen = screen.filter(|size| size.width > 0 && size.height > 0);
        let (width, height) = (style.size().x as u32, style.size().y as u32);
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
                attributes =
                    attributes.with_inner_size(screen).with_position(PhysicalPosition::new(0, 0));
            }
        }
        #[cfg(target_os = "linux")]
        let attributes = attributes.with_name("quarterbox", "quarterbox");
        let window = event_loop
            .create_window(attributes)
            .map_err(|error| HostError(format!("cannot open a window: {error}")))?;
        let (window, renderer) = (Arc::new(window), options.renderer);
        window.set_cursor_visible(!options.kiosk);
        Ok(Self {
            presenter: Some(Presenter::open(&window, renderer)?.0),
            size: point(window.inner_size()),
            frame_callback: is_on_wayland(&window).then(|| FrameCallback::Answered(Instant::now())),
            unused_size: fullscreen.then_some(windowed_size),
            system: WindowSystem::of(&window),
            window,
            renderer,
            fullscreen,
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

    /// Takes a redraw request as the answer to a frame callback, or else as a lost picture.
    pub(super) fn on_redraw_request(&mut self) {
        match self.frame_callback {
            Some(FrameCallback::Sent(_)) => {
                self.frame_callback = Some(FrameCallback::Answered(Instant::now()))
            }
            _ => self.exposed = true,
        }
    }

    pub(super) fn is_out_of_sight(&self, now: Instant) -> bool {
        self.size.x == 0
            || self.size.y == 0
            || self.frame_callback.is_some_and(|it| it.is_ignored(now))
    }

    /// Returns true if the driver takes no more pictures.
    pub(super) fn is_stuck(&self) -> bool {
        self.presenter.as_ref().is_some_and(|presenter| presenter.backlog() > STUCK_AFTER)
    }

    pub(super) fn has_own_connection(&self) -> bool {
        self.presenter.as_ref().is_some_and(Presenter::has_own_connection)
    }

    pub(super) fn resize(&mut self, size: PhysicalSize<u32>) {
        (self.size, self.exposed) = (point(size), true);
    }

    /// Presents the frame, unless the window already shows it.
    pub(super) fn show(&mut self, frame: &Frame, style: PictureStyle) -> Result<(), HostError> {
        let now = Instant::now();
        let wants_callback =
            self.frame_callback.is_some_and(|frame_callback| frame_callback.is_due(now));
        let need = match (self.exposed, wants_callback) {
            (true, _) => Need::Whole,
            (false, true) => Need::Picture,
            (false, false) => Need::Changes,
        };
        let Some(presenter) =
            self.presenter.as_mut().filter(|_| self.size.x > 0 && self.size.y > 0)
        else {
            return Ok(());
        };
        if wants_callback {
            self.frame_callback = Some(FrameCallback::Sent(now));
            self.window.pre_present_notify();
            self.window.request_redraw();
        }
        match presenter.present(frame, style, self.size, need) {
            Ok(()) => {
                (self.exposed, self.failures) = (false, 0);
                Ok(())
            }
            Err(cause) => self.recover(&cause),
        }
    }

    /// Opens the presenter again, and the second time as the CPU's if that is allowed.
    fn recover(&mut self, cause: &str) -> Result<(), HostError> {
        (self.presenter, self.exposed, self.failures) = (None, true, self.failures + 1);
        if self.failures == MAX_FAILURES {
            return Err(HostError(format!("cannot draw in the window: {cause}")));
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
    let points = Rect::new(0, 0, sprite.width(), sprite.height()).points();
    let colors = points.map(|at| sprite.pixel(at.x, at.y).map(|color| color.rgb()));
    let rgba = colors.flat_map(|color| color.map_or([0; 4], |[r, g, b]| [r, g, b, 255]));
    Icon::from_rgba(rgba.collect(), sprite.width() as u32, sprite.height() as u32).ok()
}
