//! Remembers that the graphics driver has crashed at the start, which no error could report.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::{Renderer, may_have_gpu};

/// The data folder holds this file from before the driver is loaded until it has shown pictures.
const MARKER: &str = "gpu-trial";

/// A trial that is dropped without having [passed](GpuTrial::pass) counts as a crash.
pub(crate) struct GpuTrial {
    path: PathBuf,
    /// The lock tells a second window that this trial has not crashed, but is still going on.
    _lock: File,
}

pub(crate) enum TrialStart {
    Begun(GpuTrial),
    NotNeeded,
    CrashedBefore,
}

impl GpuTrial {
    pub(crate) fn begin(data_folder: Option<&Path>, renderer: Renderer) -> TrialStart {
        let uses_gpu = renderer == Renderer::Gpu || (renderer == Renderer::Auto && may_have_gpu());
        let Some(folder) = data_folder.filter(|_| uses_gpu) else { return TrialStart::NotNeeded };
        let path = folder.join(MARKER);
        let was_left = path.exists();
        match fs::create_dir_all(folder).and_then(|()| File::create(&path)) {
            Ok(file) => match file.try_lock() {
                Ok(()) if was_left && renderer == Renderer::Auto => TrialStart::CrashedBefore,
                Ok(()) => TrialStart::Begun(Self { path, _lock: file }),
                Err(_) => TrialStart::NotNeeded,
            },
            Err(_) => TrialStart::NotNeeded,
        }
    }

    pub(crate) fn pass(self) {
        drop(fs::remove_file(self.path));
    }
}
