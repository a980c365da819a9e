//! Connects each event of the page to its handler.

use wasm_bindgen::JsCast;
use web_sys::{
    ClipboardEvent, DragEvent, Event, EventTarget, HtmlElement, HtmlInputElement, PointerEvent,
};

use super::dom::{JsResult, document, element, listener, window};
use super::{WebApp, controls, files, keyboard, touch};
use crate::arcade::storage::Request;
use crate::arcade::{Source, TouchPhase};

fn on<E: JsCast>(
    target: &EventTarget,
    kinds: &[&'static str],
    handle: impl Fn(&mut WebApp, &E) -> JsResult + Copy + 'static,
) {
    kinds.iter().for_each(|kind| listener(target, kind, handle).forget());
}

/// Adds a handler that needs no event and cannot fail.
fn on_any(
    target: &EventTarget,
    kinds: &[&'static str],
    handle: impl Fn(&mut WebApp) + Copy + 'static,
) {
    on(target, kinds, move |app, _: &Event| {
        handle(app);
        Ok(())
    });
}

fn on_click(id: &str, handle: fn(&mut WebApp) -> JsResult) {
    on(&element(id), &["click"], move |app, event: &Event| {
        // Else the next Space would press it again. A click that a key made has no count.
        if event.unchecked_ref::<PointerEvent>().detail() > 0 {
            event
                .current_target()
                .map_or(Ok(()), |it| it.unchecked_into::<HtmlElement>().blur())?;
        }
        handle(app)
    });
}

pub(super) fn listen() {
    let (window, document) = (window(), document());
    on_any(&window, &["blur"], |app| app.arcade.lose_focus());
    on_any(&window, &["storage"], |app| app.requests.push(Request::Sync));
    on_any(&window, &["pagehide"], |app| {
        app.set_hidden(true);
        app.store_at_once();
    });
    on(&window, &["beforeunload"], |app, event: &Event| {
        // The browser then asks whether to leave.
        if app.arcade.is_unsaved() {
            event.prevent_default();
        }
        Ok(())
    });
    on_any(&window, &["pageshow", "visibilitychange"], |app| {
        app.set_hidden(super::dom::document().hidden())
    });
    on_any(&document, &["fullscreenchange"], WebApp::note_fullscreen);
    on(&window, &["popstate"], |app, _: &Event| app.history_moved());
    on_any(&window, &["focus"], |_| keyboard::ask_for_layout());
    on(&window, &["hashchange"], |app, _: &Event| app.follow_link());
    // A finger counts as a gesture only when it is lifted.
    on_any(&window, &["keydown", "pointerdown", "pointerup"], |app| app.audio.wake());
    listen_to_controls();
    listen_to_buttons();

    on(&window, &["dragover", "drop"], |_, event: &DragEvent| {
        event.prevent_default();
        // While they are only dragged, there are none to be had.
        files::open(event.data_transfer().and_then(|transfer| transfer.files()));
        Ok(())
    });
    on(&element("picker"), &["change"], |_, _: &Event| {
        let picker: HtmlInputElement = element("picker");
        files::open(picker.files());
        // So that the same file can be picked again.
        picker.set_value("");
        Ok(())
    });
}

fn listen_to_controls() {
    const ENDS: &[&str] = &["pointerup", "pointercancel"];
    let (window, screen, stage) = (window(), element("screen"), element("stage"));
    on(&window, &["keydown"], WebApp::key_down);
    on(&window, &["keyup"], WebApp::key_up);
    on(&window, &["paste"], |app, event: &ClipboardEvent| {
        let text = event.clipboard_data().map(|data| data.get_data("text")).transpose()?;
        app.arcade.paste(&text.unwrap_or_default());
        Ok(())
    });
    on(&element("typing"), &["input"], WebApp::field_edited);
    for (kind, phase) in [
        ("pointerdown", TouchPhase::Down),
        ("pointermove", TouchPhase::Move),
        ("pointerup", TouchPhase::Up),
        ("pointercancel", TouchPhase::Cancel),
    ] {
        on(&screen, &[kind], move |app, event| app.pointer_event(phase, event));
        // A finger may miss a button at the picture's edge, or swipe beside it.
        on(&stage, &[kind], move |app, event| match controls::is_a_finger(event) {
            true => app.pointer_event(phase, event),
            false => Ok(()),
        });
    }
    for target in [&screen, &stage] {
        on(target, &["click"], |app, _: &Event| app.phone_keyboard.bring_up());
    }
    on(&screen, &["wheel"], WebApp::wheel_turned);
    on(&element("console"), &["contextmenu"], |_, event: &Event| {
        event.prevent_default();
        Ok(())
    });
    on(&window, &["pointerdown"], |app, event: &PointerEvent| {
        app.touch.has_touch_screen |= controls::is_a_finger(event);
        Ok(())
    });
    on(&element("stick"), &["pointerdown", "pointermove"], WebApp::stick_moved);
    on_any(&element("stick"), ENDS, |app| app.touch.lean(&mut app.arcade, None));
    for control in touch::BUTTONS {
        let button = element(control);
        on_any(&button, &["pointerdown"], move |app| {
            app.arcade.press(Source::touch_pad(), control)
        });
        on_any(&button, &[ENDS, &["pointerleave"]].concat(), move |app| {
            app.arcade.release(&Source::touch_pad(), control)
        });
    }
}

fn listen_to_buttons() {
    on_click("fullscreen", WebApp::switch_fullscreen);
    on_click("copy", WebApp::copy_result);
    on_click("paste", WebApp::paste_level);
    on_click("keep-stick", WebApp::switch_stick);
    on_click("files", WebApp::show_files);
    on_click("backup", WebApp::download_backup);
    on_click("rescue", WebApp::download_backup);
    on_click("last-game", WebApp::download_last_game);
    on_click("open", |_| {
        element::<HtmlElement>("picker").click();
        Ok(())
    });
}
