//! Which event of the page leads to what.

use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Event, EventTarget, HtmlElement, HtmlInputElement, PointerEvent};

use super::dom::{Done, document, element, listener, window};
use super::{App, controls, files, stick};
use crate::arcade::storage::Request;
use crate::console::Pointing;

fn on<E: JsCast>(
    target: &EventTarget,
    kinds: &[&'static str],
    handle: impl Fn(&mut App, &E) -> Done + Copy + 'static,
) {
    kinds.iter().for_each(|kind| listener(target, kind, handle).forget());
}

/// For a handler that needs no event and cannot fail.
fn upon(target: &EventTarget, kinds: &[&'static str], handle: fn(&mut App)) {
    on(target, kinds, move |app, _: &Event| {
        handle(app);
        Ok(())
    });
}

fn on_click(id: &str, handle: fn(&mut App) -> Done) {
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
    upon(&window, &["blur"], |app| app.arcade.lose_focus());
    upon(&window, &["storage"], |app| app.requests.push(Request::Sync));
    upon(&window, &["pagehide"], |app| {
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
    upon(&window, &["pageshow", "visibilitychange"], |app| {
        app.set_hidden(super::dom::document().hidden())
    });
    upon(&document, &["fullscreenchange"], App::note_fullscreen);
    on(&window, &["hashchange"], |app, _: &Event| app.follow_link());
    // A finger counts as a gesture only when it is lifted.
    upon(&window, &["keydown", "pointerdown", "pointerup"], |app| app.speaker.wake());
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
    let (window, screen) = (window(), element("screen"));
    on(&window, &["keydown"], App::key_down);
    on(&window, &["keyup"], App::key_up);
    on(&screen, &["pointerdown"], App::pointer_down);
    on(&screen, &["pointermove"], App::pointer_moved);
    on(&screen, ENDS, App::pointer_up);
    on(&screen, &["wheel"], App::wheel_turned);
    on(&element("console"), &["contextmenu"], |_, event: &Event| {
        event.prevent_default();
        Ok(())
    });
    on(&window, &["pointerdown"], |app, event: &PointerEvent| {
        app.stick.has_touch_screen |= controls::pointing(event) == Pointing::Finger;
        Ok(())
    });
    on(&element("stick"), &["pointerdown", "pointermove"], App::stick_moved);
    upon(&element("stick"), ENDS, |app| app.stick.lean(&mut app.arcade, None));
    for control in stick::BUTTONS {
        on(&element(control), &["pointerdown"], move |app, _: &Event| {
            app.arcade.press(stick::source(), control);
            Ok(())
        });
        on(
            &element(control),
            &["pointerup", "pointercancel", "pointerleave"],
            move |app, _: &Event| {
                app.arcade.release(&stick::source(), control);
                Ok(())
            },
        );
    }
}

fn listen_to_buttons() {
    on_click("fullscreen", App::switch_fullscreen);
    on_click("copy", App::copy_result);
    on_click("keep-stick", App::switch_stick);
    on_click("files", App::show_files);
    on_click("backup", App::download_backup);
    on_click("rescue", App::download_backup);
    on_click("last-game", App::download_last_game);
    on_click("open", |_| {
        element::<HtmlElement>("picker").click();
        Ok(())
    });
}
