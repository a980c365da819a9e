//! What the window and the pads report, turned into calls on the arcade.

use std::time::Instant;

use winit::event::{ElementState, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{KeyCode, PhysicalKey};

use super::App;
use crate::arcade::Source;
use crate::arcade::stored::News;
use crate::console::{Action, Event, Point};
use crate::host::pads::PadEvent;
use crate::host::picture::Look;
use crate::host::{files, store};

const SCREENSHOT_SCALE: usize = 3;

impl App {
    pub(super) fn on_window(&mut self, event: WindowEvent) {
        let Some(display) = &mut self.display else { return };
        match event {
            WindowEvent::CloseRequested if self.wishes.kiosk => {}
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.quitting = true,
            WindowEvent::Resized(size) => display.resize(size),
            WindowEvent::RedrawRequested => display.exposed = true,
            WindowEvent::Occluded(occluded) => self.occluded = occluded,
            WindowEvent::ModifiersChanged(modifiers) => self.alt_held = modifiers.state().alt_key(),
            WindowEvent::Focused(focused) => {
                if std::mem::replace(&mut self.focused, focused) && !focused {
                    self.arcade.lose_focus();
                }
                self.minimised &= !focused;
            }
            // A synthetic press is of a key that went down in another window.
            WindowEvent::KeyboardInput { event, is_synthetic: true, .. }
                if event.state.is_pressed() =>
            {
                self.foreign_keys.push(event.physical_key);
            }
            WindowEvent::KeyboardInput { event, .. } => self.on_key(&event),
            WindowEvent::CursorMoved { position, .. } => {
                let at = Point::new(position.x as i32, position.y as i32);
                // Opening a window under the pointer reports a move that nobody made.
                if self.pointer.replace(at).is_some_and(|before| before != at) {
                    display.window.set_cursor_visible(!self.wishes.kiosk);
                    self.point();
                }
            }
            WindowEvent::MouseInput { state, button, .. } if !self.wishes.kiosk => {
                self.on_click(button, state)
            }
            WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, lines), .. }
                if !self.wishes.kiosk =>
            {
                let action = if lines > 0.0 { Action::Up } else { Action::Down };
                [Event::Press(action), Event::Release(action)]
                    .into_iter()
                    .for_each(|event| self.arcade.send(event));
                self.stirred = true;
            }
            WindowEvent::DroppedFile(path) => self.arcade.receive(store::levels(&path)),
            _ => {}
        }
    }

    fn point(&mut self) {
        if let Some((display, at)) = self.display.as_ref().zip(self.pointer) {
            let Point { x, y } = Look::of(self.arcade.settings()).frame_point(display.size, at);
            self.arcade.send(Event::Press(Action::Point(x, y)));
            self.stirred = true;
        }
    }

    fn on_click(&mut self, button: MouseButton, state: ElementState) {
        let action = match button {
            MouseButton::Left => Action::A,
            MouseButton::Right => Action::B,
            _ => return,
        };
        if state.is_pressed() {
            self.point();
        }
        self.arcade.send(if state.is_pressed() {
            Event::Press(action)
        } else {
            Event::Release(action)
        });
    }

    fn on_key(&mut self, event: &KeyEvent) {
        let PhysicalKey::Code(code) = event.physical_key else { return };
        let name = format!("{code:?}");
        self.stirred = true;
        if !event.state.is_pressed() {
            self.foreign_keys.retain(|&key| key != event.physical_key);
            return self.arcade.release(&Source::Keyboard, &name);
        }
        match code {
            _ if event.repeat || self.foreign_keys.contains(&event.physical_key) => {}
            KeyCode::F11 if !self.wishes.kiosk => self.switch_fullscreen(),
            KeyCode::Enter if self.alt_held && !self.wishes.kiosk => self.switch_fullscreen(),
            KeyCode::F12 if !self.wishes.kiosk => self.save_screenshot(),
            _ => self.arcade.press(Source::Keyboard, &name),
        }
    }

    fn switch_fullscreen(&mut self) {
        if let Some(display) = &mut self.display {
            display.set_fullscreen(!display.fullscreen);
            self.arcade.set_fullscreen(display.fullscreen);
        }
    }

    fn save_screenshot(&mut self) {
        let folder = self.wishes.data_folder.clone().unwrap_or_default().join("screenshots");
        let Some(path) =
            (1..).map(|n| folder.join(format!("{n:04}.png"))).find(|path| !path.exists())
        else {
            return;
        };
        let png = self.frame.to_png(SCREENSHOT_SCALE).map_err(std::io::Error::other);
        let saved =
            std::fs::create_dir_all(&folder).and(png).and_then(|png| std::fs::write(&path, png));
        match saved {
            Ok(()) => self.arcade.announce_screenshot(format!("Saved {}", files::shown(&path))),
            Err(error) => {
                self.arcade.receive(News::Notice(format!("Cannot save a screenshot: {error}")))
            }
        }
    }

    pub(super) fn on_pad(&mut self, event: PadEvent) {
        self.stirred = true;
        match event {
            PadEvent::Plugged(pad) => self.arcade.plug(pad),
            PadEvent::Unplugged(pad) => self.arcade.unplug(&pad),
            PadEvent::Control { pad, control, down: false } => self.arcade.release(&pad, &control),
            PadEvent::Control { .. } if self.minimised => {}
            PadEvent::Control { pad, control, down: true } => {
                self.awake.touch();
                if let Some(display) = &self.display {
                    display.window.set_cursor_visible(false);
                }
                self.arcade.press(pad, &control);
            }
        }
    }

    /// X11 tells nobody that a window was minimised, so one without focus is asked now and then.
    pub(super) fn is_hidden(&mut self, now: Instant) -> bool {
        let Some(display) = &self.display else { return true };
        if !self.focused && now >= self.next_visibility_check {
            self.minimised = display.window.is_minimized() == Some(true);
            self.next_visibility_check = now + super::HIDDEN_INTERVAL;
        }
        !self.wishes.kiosk
            && (self.minimised || self.occluded || display.size.x == 0 || display.size.y == 0)
    }
}
