//! Tracks what one seat holds, presses or repeats.

use std::collections::VecDeque;

use super::{Action, InputEvent, Keystroke, PointerKind, Seat, Shortcut};
use crate::console::gfx::Point;

const REPEAT_DELAY: u32 = 16;
const REPEAT_INTERVAL: u32 = 5;

#[derive(Debug, Clone, Copy, Default)]
struct ButtonState {
    held: bool,
    pressed: bool,
    /// The button went down this many ticks ago.
    age: u32,
    /// True if the button went down on another screen, so that it does not repeat on this one.
    stale: bool,
}

impl ButtonState {
    fn merged(self, other: Self) -> Self {
        let is_newer = other.pressed || (other.held && (!self.held || other.age < self.age));
        let newest = if is_newer { other } else { self };
        Self { held: self.held || other.held, pressed: self.pressed || other.pressed, ..newest }
    }
}

/// An input holds one seat's controls as they stand in one tick.
#[derive(Debug, Clone, Default)]
pub(crate) struct Input {
    seat: Seat,
    queue: VecDeque<InputEvent>,
    buttons: [ButtonState; Action::BUTTONS.len()],
    pointer: Option<Point>,
    pointer_moved: bool,
    pointing: PointerKind,
    /// A finger plays on the picture itself, and not on the stick beside it.
    is_touching: bool,
    tilt: Point,
    /// These events came in this tick, and leave no state behind.
    passing: Vec<InputEvent>,
}

impl Input {
    pub(crate) fn at(seat: Seat) -> Self {
        Self { seat, ..Self::default() }
    }

    /// Returns the seat that these controls belong to. Only a duel needs to ask.
    pub(crate) fn seat(&self) -> Seat {
        self.seat
    }

    /// Returns this tick's state, with the buttons of `other` added.
    pub(crate) fn merged(&self, other: &Self) -> Self {
        let buttons = std::array::from_fn(|slot| self.buttons[slot].merged(other.buttons[slot]));
        let tilt = other.tilt().unwrap_or(self.tilt);
        Self { queue: VecDeque::new(), buttons, tilt, passing: self.passing.clone(), ..*self }
    }

    /// Keeps an event for the next tick.
    pub(crate) fn push(&mut self, event: InputEvent) {
        self.queue.push_back(event);
    }

    /// Starts a tick. A second tap of one button waits for the tick after, so none is lost.
    pub(crate) fn advance(&mut self) {
        self.pointer_moved = false;
        self.passing.clear();
        for button in &mut self.buttons {
            *button = ButtonState { pressed: false, age: button.age.saturating_add(1), ..*button };
        }
        while let Some(event) = self.queue.pop_front() {
            if self.must_wait(event) {
                self.queue.push_front(event);
                break;
            }
            self.take(event);
        }
    }

    /// Queues what happened to `leader` in its tick, for an input that ticks less often or was
    /// asleep behind a menu. A button that went down meanwhile counts only if it is a direction.
    pub(crate) fn follow(&mut self, leader: &Self) {
        match leader.pointer {
            Some(at) if leader.pointer_moved || self.pointer != Some(at) => {
                self.push(InputEvent::Press(Action::Point(at.x, at.y)));
            }
            Some(_) => {}
            None => self.push(InputEvent::PointerGone),
        }
        (self.tilt, self.pointing) = (leader.tilt, leader.pointing);
        self.is_touching = leader.is_touching;
        self.queue.extend(leader.keystrokes().map(InputEvent::Type));
        for (action, _) in Action::BUTTONS {
            let steering = leader.held(action) && Action::DIRECTIONS.contains(&action);
            if leader.pressed(action) {
                self.queue.extend([InputEvent::Release(action), InputEvent::Press(action)]);
            } else if steering
                && !self.held(action)
                && !self.queue.contains(&InputEvent::Press(action))
            {
                self.push(InputEvent::Press(action));
            }
            if !leader.held(action) {
                self.push(InputEvent::Release(action));
            }
        }
    }

    fn must_wait(&self, event: InputEvent) -> bool {
        match event {
            InputEvent::Press(Action::Point(..)) => {
                self.pressed(Action::A) || self.pressed(Action::B)
            }
            InputEvent::Press(action) => self.pressed(action),
            InputEvent::Wheel(_) => self.wheel() != 0,
            InputEvent::Shortcut(_) => self.shortcut().is_some(),
            _ => false,
        }
    }

    fn take(&mut self, event: InputEvent) {
        match event {
            InputEvent::Press(Action::Point(x, y)) => {
                (self.pointer, self.pointer_moved) = (Some(Point::new(x, y)), true);
            }
            InputEvent::Press(Action::Tilt(x, y)) => self.tilt = Point::new(x, y),
            InputEvent::Press(action) => {
                if Action::DIRECTIONS.contains(&action) {
                    self.pointer = None;
                }
                if let Some(button) = self.button_mut(action).filter(|button| !button.held) {
                    *button = ButtonState { held: true, pressed: true, age: 0, stale: false };
                }
            }
            InputEvent::Release(action) => {
                if let Some(button) = self.button_mut(action) {
                    button.held = false;
                }
            }
            InputEvent::PointerGone => self.pointer = None,
            InputEvent::Wheel(_) => {
                self.pointer = None;
                self.passing.push(event);
            }
            _ => self.passing.push(event),
        }
    }

    fn latest<T>(&self, of_kind: impl Fn(InputEvent) -> Option<T>) -> Option<T> {
        self.passing.iter().rev().copied().find_map(of_kind)
    }

    fn wheel(&self) -> i32 {
        self.latest(|it| if let InputEvent::Wheel(by) = it { Some(by) } else { None }).unwrap_or(0)
    }

    /// Returns the pixels of [`InputEvent::Scroll`].
    pub(crate) fn scroll(&self) -> i32 {
        self.passing.iter().map(|it| if let InputEvent::Scroll(by) = it { *by } else { 0 }).sum()
    }

    /// Returns the pixels of [`InputEvent::Drag`], while a finger drags.
    pub(crate) fn drag(&self) -> Option<i32> {
        self.latest(|it| if let InputEvent::Drag(by) = it { Some(by) } else { None })
    }

    /// Returns the way of [`InputEvent::Swipe`], or 0.
    pub(crate) fn swipe(&self) -> i32 {
        self.latest(|it| if let InputEvent::Swipe(by) = it { Some(by) } else { None }).unwrap_or(0)
    }

    pub(crate) fn shortcut(&self) -> Option<Shortcut> {
        self.latest(|it| if let InputEvent::Shortcut(own) = it { Some(own) } else { None })
    }

    /// Yields what was typed in this tick, in order.
    pub(crate) fn keystrokes(&self) -> impl Iterator<Item = Keystroke> {
        self.passing.iter().filter_map(|it| match it {
            InputEvent::Type(keystroke) => Some(*keystroke),
            _ => None,
        })
    }

    /// True if the player did anything at all in this tick.
    pub(crate) fn is_stirred(&self) -> bool {
        self.any_pressed() || self.pointer_moved || !self.passing.is_empty()
    }

    /// True if the player moved the stick, scrolled or typed a letter in this tick.
    pub(crate) fn is_steered(&self) -> bool {
        let is_a_letter = |it| matches!(it, Keystroke::Letter(_));
        self.first_pressed(Action::DIRECTIONS).is_some()
            || self.wheel() != 0
            || self.scroll() != 0
            || self.keystrokes().any(is_a_letter)
    }

    /// Forgets this tick's presses of every button that acts or goes back.
    pub(crate) fn ignore_presses(&mut self) {
        use Action::{A, B, Escape, Start, X, Y};
        for action in [A, B, X, Y, Start, Escape] {
            if let Some(button) = self.button_mut(action).filter(|button| button.pressed) {
                (button.pressed, button.stale) = (false, true);
            }
        }
        self.passing.retain(|&event| event != InputEvent::Type(Keystroke::Enter));
    }

    pub(crate) fn pointing(&self) -> PointerKind {
        self.pointing
    }

    pub(crate) fn point_with(&mut self, pointing: PointerKind) {
        (self.pointing, self.is_touching) = (pointing, pointing.is_finger());
    }

    pub(crate) fn take_up_a_stick(&mut self) {
        self.is_touching = false;
    }

    /// True while the pointer is the device in use. A finger is, even before it lands.
    pub(crate) fn is_pointing(&self) -> bool {
        self.pointer.is_some() || self.is_touching
    }

    /// True if `action` went down in this tick. After a very short tap it is already no longer held.
    pub(crate) fn pressed(&self, action: Action) -> bool {
        self.button(action).pressed
    }

    pub(crate) fn held(&self, action: Action) -> bool {
        self.button(action).held
    }

    /// Returns the first of `actions` that went down in this tick.
    pub(crate) fn first_pressed<const N: usize>(&self, actions: [Action; N]) -> Option<Action> {
        actions.into_iter().find(|&action| self.pressed(action))
    }

    pub(crate) fn any_pressed(&self) -> bool {
        self.buttons.iter().any(|button| button.pressed)
    }

    /// True if `action` was pressed, or has been held long enough to repeat at the pace of menus.
    pub(crate) fn repeats(&self, action: Action) -> bool {
        self.repeats_every(action, REPEAT_DELAY, REPEAT_INTERVAL)
    }

    pub(crate) fn repeats_every(&self, action: Action, delay: u32, interval: u32) -> bool {
        let ButtonState { held, pressed, age, stale } = self.button(action);
        pressed || (held && !stale && age >= delay && (age - delay).is_multiple_of(interval))
    }

    /// Returns the step that a cursor takes in this tick, by the wheel or with auto-repeat.
    pub(crate) fn step(&self) -> Point {
        let repeating = Action::DIRECTIONS.into_iter().filter(|&action| self.repeats(action));
        repeating.fold(Point::new(0, self.wheel()), |sum, action| sum + action.step())
    }

    /// Returns the held direction that was pressed last.
    pub(crate) fn newest_direction(&self) -> Option<Action> {
        let held = Action::DIRECTIONS.into_iter().filter(|&action| self.held(action));
        held.min_by_key(|&action| self.button(action).age)
    }

    /// Returns how many ticks `action` has been held, which is 0 in the tick of its press.
    pub(crate) fn held_for(&self, action: Action) -> Option<u32> {
        let ButtonState { held, pressed, age, stale } = self.button(action);
        (pressed || (held && !stale)).then_some(age)
    }

    /// Returns where an analogue stick points, once it is far enough out for that to be meant.
    pub(crate) fn tilt(&self) -> Option<Point> {
        const LEAST: i32 = 45;
        Some(self.tilt).filter(|Point { x, y }| x * x + y * y >= LEAST * LEAST)
    }

    /// Returns where the pointer is, while it is the device in use. `A` and `B` are then clicks, and
    /// should do nothing where there is nothing to click.
    pub(crate) fn pointer(&self) -> Option<Point> {
        self.pointer
    }

    /// Returns where the pointer went in this tick.
    pub(crate) fn hover(&self) -> Option<Point> {
        self.pointer.filter(|_| self.pointer_moved)
    }

    pub(crate) fn click(&self) -> Option<Point> {
        self.pointer.filter(|_| self.pressed(Action::A))
    }

    /// Stops the held buttons from repeating until they are pressed again.
    pub(crate) fn stop_repeating(&mut self) {
        self.buttons.iter_mut().for_each(|button| button.stale = true);
    }

    /// Turns this tick's click into a tap of `action`, as when it fell on a button on the screen.
    pub(crate) fn replace_click(&mut self, action: Action) {
        self.pointer = None;
        if let Some(click) = self.button_mut(Action::A) {
            *click = ButtonState::default();
        }
        if let Some(button) = self.button_mut(action) {
            *button = ButtonState { pressed: true, ..ButtonState::default() };
        }
    }

    fn button(&self, action: Action) -> ButtonState {
        action.slot().map_or_else(ButtonState::default, |slot| self.buttons[slot])
    }

    fn button_mut(&mut self, action: Action) -> Option<&mut ButtonState> {
        action.slot().map(|slot| &mut self.buttons[slot])
    }
}

#[cfg(test)]
mod tests {
    use super::Action::{A, Left, Up};
    use super::InputEvent::{Press, Release};
    use super::*;

    fn after(input: &mut Input, events: &[InputEvent]) {
        events.iter().for_each(|&event| input.push(event));
        input.advance();
    }

    #[test]
    fn two_taps_in_one_tick_both_count() {
        let mut input = Input::default();
        after(&mut input, &[Press(A), Release(A), Press(A), Release(A)]);
        assert!(input.pressed(A) && !input.held(A));
        input.advance();
        assert!(input.pressed(A));
        input.advance();
        assert!(!input.pressed(A));
    }

    #[test]
    fn a_held_button_repeats_after_a_delay() {
        let mut input = Input::default();
        input.push(Press(Left));
        let mut repeats = |_: &u32| {
            input.advance();
            input.repeats_every(Left, 10, 3)
        };
        assert_eq!((0..17).filter(&mut repeats).collect::<Vec<_>>(), [0, 10, 13, 16]);
    }

    #[test]
    fn the_newer_direction_wins_until_it_is_let_go() {
        let mut input = Input::default();
        after(&mut input, &[Press(Up)]);
        after(&mut input, &[Press(Left)]);
        assert_eq!(input.newest_direction(), Some(Left));
        after(&mut input, &[Release(Left)]);
        assert_eq!(input.newest_direction(), Some(Up));
    }

    #[test]
    fn a_click_stays_where_it_fell_and_a_direction_ends_pointing() {
        let mut input = Input::default();
        after(&mut input, &[Press(Action::Point(1, 2)), Press(A), Press(Action::Point(9, 9))]);
        assert_eq!(input.click(), Some(Point::new(1, 2)));
        after(&mut input, &[Release(A), Press(Up), Press(A)]);
        assert!(input.pressed(A) && input.click().is_none());
    }
}
