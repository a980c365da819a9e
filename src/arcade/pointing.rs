//! The arcade's side of the mouse and of fingers.

use super::Arcade;
use super::devices::touch::{Gesture, TouchPhase, snap};
use crate::console::{Action, Device, Frame, InputEvent, Labels, Point, PointerKind, Rect, Seat};

impl Arcade {
    pub(crate) fn point_with_mouse(&mut self) {
        self.set_pointing(PointerKind::Mouse);
    }

    /// A finger's other buttons are those of a pad on the screen, so prompts name those.
    pub(crate) fn point_with_finger(&mut self) {
        self.set_pointing(PointerKind::Finger(self.machine.devices.finger_size));
        self.machine.devices.labels = Labels::by_name(Device::Pointer);
    }

    /// Says how many pixels of the frame a finger needs to hit something on this screen.
    #[cfg(any(target_family = "wasm", test))]
    pub(crate) fn set_finger_size(&mut self, size: i32) {
        self.machine.devices.finger_size = size;
        if self.machine.devices.pointing.is_finger() {
            self.set_pointing(PointerKind::Finger(size));
        }
    }

    fn set_pointing(&mut self, pointing: PointerKind) {
        self.machine.devices.pointing = pointing;
        self.machine.inputs.point_with(pointing);
    }

    /// Takes what one finger does. `at` is in pixels of the frame, and may lie outside it.
    pub(crate) fn touch(&mut self, finger: u64, phase: TouchPhase, at: Point) {
        if phase == TouchPhase::Down {
            self.point_with_finger();
        }
        let role = self.router.top().touch_role(&self.machine);
        let gestures = self.machine.devices.fingers.touch(finger, phase, at, role);
        gestures.into_iter().for_each(|gesture| self.take_gesture(gesture));
    }

    pub(super) fn tick_fingers(&mut self) {
        let role = self.router.top().touch_role(&self.machine);
        let gestures = self.machine.devices.fingers.tick(role);
        gestures.into_iter().for_each(|gesture| self.take_gesture(gesture));
    }

    /// Returns what can be tapped on the screen.
    pub(super) fn targets(&self) -> Vec<Rect> {
        Frame::targets_of(|frame| self.router.draw(frame, &self.machine, &self.view()))
    }

    fn take_gesture(&mut self, gesture: Gesture) {
        use InputEvent::{Press, Release};
        let point = |at: Point| Press(Action::Point(at.x, at.y));
        let click = |at, button| {
            let at = snap(at, &self.targets(), self.machine.devices.finger_size);
            vec![point(at), Press(button), Release(button)]
        };
        let events = match gesture {
            Gesture::Tap(at) => click(at, Action::A),
            Gesture::LongPress(at) => click(at, Action::B),
            Gesture::Point(at) => vec![point(at)],
            Gesture::StrokeStart(at) => vec![point(at), Press(Action::A)],
            Gesture::StrokeEnd => vec![Release(Action::A)],
            Gesture::Scroll(by) => vec![InputEvent::Scroll(by)],
            Gesture::Drag(by) => vec![InputEvent::Drag(by)],
            Gesture::Swipe(by) => vec![InputEvent::Swipe(by)],
        };
        events.into_iter().for_each(|event| self.send(Seat::One, event));
    }
}
