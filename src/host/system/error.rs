//! The error for a fault of the machine, as opposed to bad input.

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct HostError(pub(crate) String);

impl HostError {
    pub(crate) fn writing(path: &std::path::Path, error: impl std::fmt::Display) -> Self {
        Self(format!("cannot write {}: {error}", super::files::shown(path)))
    }
}
