//! Holds a user's file of levels, so that a picker, a game and an editor share one reading of it.

use std::any::Any;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::console::base::{InputError, in_background};

/// Only the file's game knows the types of these.
type Readings = Vec<Box<dyn Any + Send>>;

#[derive(Clone)]
pub(crate) struct UserFile {
    pub(crate) bytes: Arc<[u8]>,
    readings: Arc<Mutex<Readings>>,
}

impl UserFile {
    pub(crate) fn new(bytes: impl Into<Arc<[u8]>>) -> Self {
        Self { bytes: bytes.into(), readings: Arc::default() }
    }

    /// Returns what the file holds under these rules. `read` is called only until it has once succeeded.
    pub(crate) async fn content<R: PartialEq + Send + 'static, T: Clone + Send + 'static>(
        &self,
        rules: R,
        read: impl AsyncFnOnce(&[u8]) -> Result<T, InputError> + Send + 'static,
    ) -> Result<T, InputError> {
        let known = self.readings().iter().find_map(|reading| {
            let (own, content) = reading.downcast_ref::<(R, T)>()?;
            (*own == rules).then(|| content.clone())
        });
        if let Some(content) = known {
            return Ok(content);
        }
        let bytes = Arc::clone(&self.bytes);
        let content = in_background(bytes.len(), async move || read(&bytes).await).await?;
        self.readings().push(Box::new((rules, content.clone())));
        Ok(content)
    }

    fn readings(&self) -> MutexGuard<'_, Readings> {
        self.readings.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::at_once;

    #[test]
    fn a_file_is_read_once_under_each_set_of_rules_and_again_after_a_failure() {
        let file = UserFile::new(*b"caves");
        let read = |rules: u32, result: Result<u8, InputError>| {
            at_once(file.clone().content(rules, async move |_| result)).ok()
        };
        assert_eq!(read(1, Err(InputError::new("no"))), None);
        assert_eq!([read(1, Ok(10)), read(2, Ok(20)), read(1, Ok(30))], [10, 20, 10].map(Some));
    }
}
