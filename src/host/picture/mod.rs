//! Gets the frame into the window, by GPU or by CPU.

mod cpu;
mod gpu;
mod layout;
mod panics;
mod scaler;
mod thread;

use std::sync::Arc;
use std::time::Duration;

use winit::window::Window;

pub(crate) use layout::Look;
pub(crate) use scaler::Scaler;

use super::Fault;
use super::window_system::WindowSystem;
use crate::console::{Frame, Point};
use cpu::Cpu;
use gpu::Gpu;
use thread::Background;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Renderer {
    /// The GPU if there is a real one, and else the CPU
    #[default]
    Auto,
    Gpu,
    Cpu,
}

pub(super) enum Presenter {
    Threaded(Background),
    /// Where it waits for nobody, a thread would only cost a copy of every frame.
    Direct(Box<Cpu>),
}

impl Presenter {
    /// Also says which it is, and why.
    pub(super) fn open(window: &Arc<Window>, renderer: Renderer) -> Result<(Self, String), Fault> {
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
                let gpu = Background::start(move |it| gpu.present(&it.frame, it.look, it.size));
                return Ok((Self::Threaded(gpu), format!("gpu (pixels) on {name}")));
            }
            Err(cause) if renderer == Renderer::Gpu => {
                return Err(Fault(format!("{cause}; try --renderer cpu")));
            }
            Err(cause) => cause,
        };
        let mut cpu = Cpu::open(window)
            .map_err(|error| Fault(format!("cannot draw in the window: {error}")))?;
        // A Wayland compositor gives buffers back when it pleases.
        let presenter = match is_on_wayland(window) {
            true => Self::Threaded(Background::start(move |it| {
                cpu.present(&it.frame, it.look, it.size, it.whole)
                    .map_err(|error| error.to_string())
            })),
            false => Self::Direct(Box::new(cpu)),
        };
        Ok((presenter, format!("cpu (softbuffer), because {reason}")))
    }

    /// With `whole`, the window has lost what it showed. `size` is not zero.
    pub(super) fn present(
        &mut self,
        frame: &Frame,
        look: Look,
        size: Point,
        whole: bool,
    ) -> Result<(), String> {
        match self {
            Self::Threaded(thread) => thread.present(frame, look, size, whole),
            Self::Direct(cpu) => {
                cpu.present(frame, look, size, whole).map_err(|error| error.to_string())
            }
        }
    }

    /// For how long a picture has been waiting to be shown.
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
