//! Gets the frame into the window, by GPU or by CPU.

mod cpu;
mod gpu;
mod panics;
mod scaler;
mod style;
mod thread;
mod trial;
#[cfg(target_os = "linux")]
mod x11;

use std::sync::Arc;
use std::time::Duration;

use winit::window::Window;

pub(crate) use scaler::Scaler;
pub(crate) use style::PictureStyle;
pub(super) use trial::{GpuTrial, TrialStart};

use super::system::{HostError, WindowSystem};
use crate::console::{Frame, Point};
use cpu::Cpu;
use gpu::Gpu;
use thread::PresenterThread;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Renderer {
    /// The GPU if there is a real one, and else the CPU
    #[default]
    Auto,
    Gpu,
    Cpu,
}

/// Says what the window needs of a presenter. Each need includes the ones before it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Need {
    /// Nothing is presented if nothing has changed.
    #[default]
    Changes,
    /// A frame callback is answered only after a picture, even one that is the same.
    Picture,
    /// The window has lost what it showed.
    Whole,
}

pub(super) enum Presenter {
    Threaded(PresenterThread),
    /// Where it waits for nobody, a thread would only cost a copy of every frame.
    Direct(Box<Cpu>),
}

impl Presenter {
    /// Opens a presenter, and returns with it a line that says which kind it is and why.
    pub(super) fn open(
        window: &Arc<Window>,
        renderer: Renderer,
    ) -> Result<(Self, String), HostError> {
        let gpu = match renderer {
            Renderer::Cpu => Err("it was asked for".to_owned()),
            Renderer::Auto if !may_have_gpu() => Err("there is no GPU device".to_owned()),
            _ => Gpu::open(window).map_err(|cause| format!("the GPU cannot be used: {cause}")),
        };
        let reason = match gpu.map(|gpu| (gpu.adapter(), gpu)) {
            Ok(((name, true), _)) if renderer == Renderer::Auto => {
                format!("{name} is only software")
            }
            Ok(((name, _), mut gpu)) => {
                let gpu =
                    PresenterThread::start(move |it| gpu.present(&it.frame, it.style, it.size));
                return Ok((Self::Threaded(gpu), format!("gpu (pixels) on {name}")));
            }
            Err(cause) if renderer == Renderer::Gpu => {
                return Err(HostError(format!("{cause}; try --renderer cpu")));
            }
            Err(cause) => cause,
        };
        let mut cpu = Cpu::open(window)
            .map_err(|error| HostError(format!("cannot draw in the window: {error}")))?;
        let means = if cpu.has_own_connection() { "shared memory" } else { "softbuffer" };
        // A Wayland compositor gives buffers back when it pleases.
        let presenter = match is_on_wayland(window) {
            true => Self::Threaded(PresenterThread::start(move |it| {
                cpu.present(&it.frame, it.style, it.size, it.need)
                    .map_err(|error| error.to_string())
            })),
            false => Self::Direct(Box::new(cpu)),
        };
        Ok((presenter, format!("cpu ({means}), because {reason}")))
    }

    /// Presents a frame in a window whose `size` is not zero.
    pub(super) fn present(
        &mut self,
        frame: &Frame,
        style: PictureStyle,
        size: Point,
        need: Need,
    ) -> Result<(), String> {
        match self {
            Self::Threaded(thread) => thread.present(frame, style, size, need),
            Self::Direct(cpu) => {
                cpu.present(frame, style, size, need).map_err(|error| error.to_string())
            }
        }
    }

    /// True if presenting leaves winit's connection to the window system alone.
    pub(super) fn has_own_connection(&self) -> bool {
        matches!(self, Self::Direct(cpu) if cpu.has_own_connection())
    }

    /// Returns how long a picture has been waiting to be shown.
    pub(super) fn backlog(&self) -> Duration {
        match self {
            Self::Threaded(thread) => thread.backlog(),
            Self::Direct(_) => Duration::ZERO,
        }
    }
}

pub(super) fn is_on_wayland(window: &Window) -> bool {
    WindowSystem::of(window) == WindowSystem::Wayland
}

/// Asking Vulkan costs up to 160 ms and 60 MB for good, which a look at `/dev` can save.
fn may_have_gpu() -> bool {
    let mut nodes = std::fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    !cfg!(target_os = "linux")
        || nodes.any(|node| node.file_name().to_string_lossy().starts_with("renderD"))
        || ["/dev/nvidia0", "/dev/dxg"].iter().any(|node| std::path::Path::new(node).exists())
}
