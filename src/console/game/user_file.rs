//! Holds a user's file of levels, so that a picker, a game and an editor share one reading of it.

use std::any::Any;
use std::sync::{Arc, OnceLock};

use crate::console::base::InputError;

#[derive(Clone)]
pub(crate) struct UserFile {
    pub(crate) bytes: Arc<[u8]>,
    /// Only the file's game knows the type of this.
    content: Arc<OnceLock<Arc<dyn Any + Send + Sync>>>,
}

impl UserFile {
    pub(crate) fn new(bytes: impl Into<Arc<[u8]>>) -> Self {
        Self { bytes: bytes.into(), content: Arc::default() }
    }

    /// Returns what the file holds. `read` is called only until it has once succeeded.
    pub(crate) async fn content<T: Any + Send + Sync>(
        &self,
        read: impl AsyncFnOnce(&[u8]) -> Result<T, InputError>,
    ) -> Result<Arc<T>, InputError> {
        if let Some(content) = self.content.get().and_then(|it| Arc::clone(it).downcast().ok()) {
            return Ok(content);
        }
        let content = Arc::new(read(&self.bytes).await?);
        self.content.get_or_init(|| content.clone());
        Ok(content)
    }
}
