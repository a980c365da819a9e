//! Keeps the screen on during play by pad, which the system does not count as use.

use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::dom::{JsResult, window};

const RENEW_AFTER_MS: f64 = 30_000.0;
/// Each lock ends by itself, so a page that was left open lets the screen sleep.
const LOCK_MS: i32 = 120_000;

#[derive(Default)]
pub(super) struct ScreenLock {
    renew_at: f64,
}

impl ScreenLock {
    pub(super) fn touch(&mut self) {
        let now = js_sys::Date::now();
        if now >= self.renew_at {
            self.renew_at = now + RENEW_AFTER_MS;
            // A browser may lack the lock or refuse it, and the game goes on without.
            spawn_local(async { drop(hold().await) });
        }
    }
}

async fn hold() -> JsResult {
    let method = |of: &JsValue, name: &str| Reflect::get(of, &name.into())?.dyn_into::<Function>();
    let locks = Reflect::get(&window().navigator(), &"wakeLock".into())?;
    let request: Promise = method(&locks, "request")?.call1(&locks, &"screen".into())?.into();
    let lock = JsFuture::from(request).await?;
    let release: Function = method(&lock, "release")?.bind0(&lock).unchecked_into();
    window().set_timeout_with_callback_and_timeout_and_arguments_0(&release, LOCK_MS).map(drop)
}
