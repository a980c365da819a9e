//! Finds the page's elements and listens to them, for the rest of this host.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::prelude::*;
use web_sys::{Document, EventTarget, HtmlElement, Window};

use super::{WebApp, with_app};
use crate::console::printable;

pub(super) type JsResult<T = ()> = Result<T, JsValue>;

pub(super) fn window() -> Window {
    web_sys::window().expect("it runs in a page")
}

pub(super) fn document() -> Document {
    window().document().expect("a page has a document")
}

pub(super) fn element<T: JsCast>(id: &str) -> T {
    document().get_element_by_id(id).expect("the page is built with the program").unchecked_into()
}

pub(super) fn show(id: &str, is_shown: bool) {
    let element: HtmlElement = element(id);
    if element.hidden() == is_shown {
        element.set_hidden(!is_shown);
    }
}

/// Returns the page's address, without the part after `#`.
pub(super) fn address() -> JsResult<String> {
    let whole = window().location().href()?;
    Ok(whole.split('#').next().unwrap_or_default().to_owned())
}

/// Returns a listener that lasts until it is dropped.
pub(super) fn listener<E: JsCast>(
    target: &EventTarget,
    kind: &'static str,
    handle: impl Fn(&mut WebApp, &E) -> JsResult + 'static,
) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, kind, options, move |event| {
        with_app(|app| handle(app, event.unchecked_ref()));
    })
}

pub(super) fn cause(error: &JsValue) -> String {
    let message = error.dyn_ref::<js_sys::Error>().map(|error| error.message().into());
    printable(&message.or(error.as_string()).unwrap_or_default())
}

pub(super) fn show_fault(cause: &str) {
    let text = format!("Quarterbox has stopped. Reload the page to go on. ({cause})");
    element::<HtmlElement>("fault").set_text_content(Some(&text));
}
