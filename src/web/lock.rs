//! Tabs take turns at the storage. `packaging/web/lock.js` asks the browser for each turn.

use wasm_bindgen::prelude::*;

use super::{WebApp, with_app};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = withStorageLock)]
    fn with_storage_lock(task: JsValue);
}

/// Does the task when no other tab is writing, and this one sees all that they wrote.
pub(super) fn in_turn(task: impl FnOnce(&mut WebApp) + 'static) {
    with_storage_lock(Closure::once_into_js(move || {
        with_app(|app| {
            task(app);
            Ok(())
        });
        super::storage::take_has_written()
    }));
}
