//! Turns the events of the window and the pads into calls on the arcade.

use winit::event::{KeyEvent, Touch, TouchPhase, WindowEvent};
use winit::keyboard::{KeyCode, PhysicalKey};

use super::game_window::GameWindow;
use super::pointer::{MouseEvent, point};
use super::visibility::Focus;
use super::{WindowApp, keyboard};
use crate::arcade;
use crate::arcade::storage::level_files;
use crate::arcade::storage::{SCREENSHOTS, StoreEvent};
use crate::console::{Action, InputEvent, Seat};
use crate::host::pads::PadEvent;
use crate::host::picture::PictureStyle;
use crate::host::system::files;

const SCREENSHOT_SCALE: usize = 3;

impl WindowApp {
    pub(super) fn on_window(&mut self, event: WindowEvent) {
        let Some(display) = &mut self.display else { return };
        match event {
            WindowEvent::CloseRequested if self.options.kiosk => {}
            WindowEvent::CloseRequested => self.arcade.quit(),
            WindowEvent::Destroyed => self.quitting = true,
            WindowEvent::Resized(size) => display.resize(size),
            WindowEvent::RedrawRequested => display.on_redraw_request(),
            WindowEvent::Occluded(occluded) => self.visibility.occluded = occluded,
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Focused(focused) => {
                if self.visibility.focus == Focus::Here && !focused {
                    self.arcade.lose_focus();
                }
                // The layout may have been switched meanwhile.
                if self.visibility.focus == Focus::Elsewhere && focused {
                    self.layout = keyboard::ask_for_layout();
                }
                self.visibility.set_focus(focused);
                self.pointer.arrive();
            }
            // A synthetic press is of a key that went down in another window.
            WindowEvent::KeyboardInput { event, is_synthetic: true, .. }
                if event.state.is_pressed() =>
            {
                self.foreign_keys.push(event.physical_key);
            }
            // A synthetic release comes as the focus goes, and the Alt of Alt+Tab was no tap.
            WindowEvent::KeyboardInput { event, is_synthetic: true, .. } => {
                self.arcade.forget_modifiers();
                self.on_key(&event);
            }
            WindowEvent::KeyboardInput { event, .. } => self.on_key(&event),
            // A cabinet has no pointer, and takes no files.
            _ if self.options.kiosk => {}
            WindowEvent::CursorEntered { .. } => self.pointer.arrive(),
            WindowEvent::CursorMoved { position, .. } => {
                let events = self.pointer.moved(position);
                if !events.is_empty() {
                    display.window.set_cursor_visible(true);
                    self.arcade.point_with_mouse();
                }
                self.on_mouse(events);
            }
            WindowEvent::MouseInput { state, button, .. } => {
                self.on_mouse(self.pointer.clicked(button, state.is_pressed()));
            }
            WindowEvent::MouseWheel { delta, .. } => {
                let events = self.pointer.scrolled(delta);
                self.on_mouse(events);
            }
            WindowEvent::Touch(Touch { id, phase, location, .. }) => {
                let phase = match phase {
                    TouchPhase::Started => arcade::TouchPhase::Down,
                    TouchPhase::Moved => arcade::TouchPhase::Move,
                    TouchPhase::Ended => arcade::TouchPhase::Up,
                    TouchPhase::Cancelled => arcade::TouchPhase::Cancel,
                };
                let style = PictureStyle::of(self.arcade.settings());
                self.arcade.touch(id, phase, style.frame_point(display.size, point(location)));
                self.has_input = true;
            }
            WindowEvent::DroppedFile(path) => self.open_dropped(&path),
            _ => {}
        }
    }

    fn on_mouse(&mut self, events: Vec<MouseEvent>) {
        let Some(display) = &self.display else { return };
        for event in events {
            self.has_input = true;
            let event = match event {
                MouseEvent::Input(event) => event,
                MouseEvent::At(at) => {
                    let at = PictureStyle::of(self.arcade.settings()).frame_point(display.size, at);
                    InputEvent::Press(Action::Point(at.x, at.y))
                }
            };
            self.arcade.send(Seat::One, event);
        }
    }

    fn on_key(&mut self, event: &KeyEvent) {
        let PhysicalKey::Code(code) = event.physical_key else { return };
        let name = keyboard::name(code);
        self.has_input = true;
        if !event.state.is_pressed() {
            self.foreign_keys.retain(|&key| key != event.physical_key);
            return self.arcade.key_up(&name);
        }
        let is_foreign = self.foreign_keys.contains(&event.physical_key);
        let key = keyboard::describe(event, &name, self.modifiers);
        let is_v = key.letter.filter(char::is_ascii).map_or(code == KeyCode::KeyV, |it| it == 'v');
        let is_paste = is_v && (key.control || key.meta);
        let has_window_keys = !self.options.kiosk && !self.arcade.has_a_child();
        let window_command: fn(&mut Self) = match code {
            _ if is_foreign => return,
            KeyCode::F11 if has_window_keys => Self::switch_fullscreen,
            KeyCode::Enter if key.alt && has_window_keys => Self::switch_fullscreen,
            KeyCode::F12 if has_window_keys => Self::save_screenshot,
            _ if is_paste && self.arcade.takes_paste() => Self::paste,
            _ => {
                self.arcade.key_down(key);
                return;
            }
        };
        self.arcade.forget_modifiers();
        if !event.repeat {
            window_command(self);
        }
    }

    fn open_dropped(&mut self, path: &std::path::Path) {
        let name = files::shown_name(path);
        self.arcade.receive(match files::read(path, level_files::MAX_BYTES) {
            Ok(bytes) => StoreEvent::Levels { name, bytes: bytes.into() },
            Err(error) => StoreEvent::Notice(format!("{name}: {error}")),
        });
    }

    fn paste(&mut self) {
        self.pasted = Some(super::clipboard::ask_for_text());
    }

    fn switch_fullscreen(&mut self) {
        if let Some(display) = &mut self.display {
            display.set_fullscreen(!display.fullscreen);
            self.arcade.set_fullscreen(display.fullscreen);
        }
    }

    fn save_screenshot(&mut self) {
        let folder = self.options.data_folder.clone().unwrap_or_default().join(SCREENSHOTS);
        let mut paths = (1..).map(|number| folder.join(format!("{number:04}.png")));
        let Some(path) = paths.find(|path| !path.exists()) else { return };
        let png = self.frame.to_png(SCREENSHOT_SCALE).map_err(std::io::Error::other);
        let saved =
            std::fs::create_dir_all(&folder).and(png).and_then(|png| std::fs::write(&path, png));
        self.arcade.receive(match saved {
            Ok(()) => StoreEvent::Done(format!("Saved {}", files::shown(&path))),
            Err(error) => StoreEvent::Notice(format!("Cannot save a screenshot: {error}")),
        });
    }

    pub(super) fn on_pad(&mut self, event: PadEvent) {
        self.has_input = true;
        let Some(GameWindow { window, .. }) = &self.display else { return };
        match event {
            PadEvent::Plugged(pad, info) => self.arcade.plug(pad, info),
            PadEvent::Unplugged(pad) => self.arcade.unplug(&pad),
            PadEvent::Control { pad, control, down: false } => self.arcade.release(&pad, &control),
            _ if !self.options.kiosk && !self.visibility.takes_pads(window) => {}
            PadEvent::Tilt(pad, (x, y)) => self.arcade.tilt(&pad, x, y),
            PadEvent::Control { pad, control, down: true } => {
                self.awake.touch();
                window.set_cursor_visible(false);
                self.arcade.press(pad, &control);
            }
        }
    }
}
