//! Reads taps, long presses, drags and swipes from the fingers on the picture.

use crate::console::{DragRole, Point, Rect, TouchRole};

/// A finger that strays so many pixels of the frame is no longer tapping.
const SLOP: i32 = 9;
const LONG_PRESS_TICKS: u32 = 27;
/// A finger that has been down for longer was resting there.
const LONGEST_TAP_TICKS: u32 = 90;
/// Two thumbs that tap in turn overlap for less than this.
const OVERLAP_TICKS: u32 = 15;
const LEAST_SWIPE: i32 = 28;
/// A list glides on from this speed, in pixels a tick.
const LEAST_GLIDE: i32 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum TouchPhase {
    Down,
    Move,
    Up,
    /// The system has taken the finger for a gesture of its own.
    Cancel,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gesture {
    Tap(Point),
    LongPress(Point),
    Point(Point),
    StrokeStart(Point),
    StrokeEnd,
    /// These three are the [`InputEvent`](crate::console::InputEvent)s of the same names.
    Scroll(i32),
    Drag(i32),
    Swipe(i32),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FingerState {
    Tapping,
    /// The finger has stopped a gliding list, which is no tap on it.
    Catching,
    Dragging(DragRole),
    /// The finger does nothing more until it lifts.
    Spent,
}

struct Finger {
    id: u64,
    start: Point,
    at: Point,
    /// The finger was at this height when it last scrolled.
    scrolled_y: i32,
    ticks: u32,
    state: FingerState,
}

#[derive(Default)]
pub(crate) struct Fingers {
    down: Vec<Finger>,
    /// A list moves at this speed, in pixels a tick.
    speed: f32,
}

impl Fingers {
    pub(crate) fn touch(
        &mut self,
        id: u64,
        phase: TouchPhase,
        at: Point,
        role: TouchRole,
    ) -> Vec<Gesture> {
        if phase == TouchPhase::Down {
            self.land(id, at);
        }
        let Some(place) = self.down.iter().position(|it| it.id == id) else { return Vec::new() };
        let mut gestures = match phase {
            TouchPhase::Move | TouchPhase::Up => self.down[place].move_to(at, role.drag),
            TouchPhase::Down | TouchPhase::Cancel => Vec::new(),
        };
        if let TouchPhase::Up | TouchPhase::Cancel = phase {
            let last = self.down.remove(place).lift();
            let counts = |it: &Gesture| phase == TouchPhase::Up || *it == Gesture::StrokeEnd;
            gestures.extend(last.filter(counts));
        }
        gestures
    }

    fn land(&mut self, id: u64, at: Point) {
        self.down.retain(|finger| finger.id != id);
        let is_resting = |it: &&mut Finger| {
            it.ticks > OVERLAP_TICKS
                && !matches!(it.state, FingerState::Dragging(DragRole::Draw(_)))
        };
        self.down.iter_mut().filter(is_resting).for_each(|it| it.state = FingerState::Spent);
        let is_gliding = std::mem::take(&mut self.speed).abs() >= LEAST_GLIDE as f32;
        let state = if is_gliding { FingerState::Catching } else { FingerState::Tapping };
        self.down.push(Finger { id, start: at, at, scrolled_y: at.y, ticks: 0, state });
    }

    pub(crate) fn tick(&mut self, role: TouchRole) -> Vec<Gesture> {
        let mut gestures = Vec::new();
        let mut scrolled = None;
        for finger in &mut self.down {
            finger.ticks = finger.ticks.saturating_add(1);
            match finger.state {
                FingerState::Tapping if role.has_long_press && finger.ticks == LONG_PRESS_TICKS => {
                    finger.state = FingerState::Spent;
                    gestures.push(Gesture::LongPress(finger.start));
                }
                FingerState::Dragging(DragRole::Scroll) => {
                    gestures.push(Gesture::Drag(finger.at.x - finger.start.x));
                    let before = std::mem::replace(&mut finger.scrolled_y, finger.at.y);
                    scrolled = Some(before - finger.at.y);
                }
                _ => {}
            }
        }
        self.speed = scrolled.map_or(self.speed * 0.95, |by| (self.speed + by as f32) / 2.0);
        let by = scrolled.unwrap_or(self.speed as i32);
        gestures.extend((by != 0).then_some(Gesture::Scroll(by)));
        gestures
    }

    /// Another screen has appeared, and the fingers that are down were not meant for it.
    pub(crate) fn disown(&mut self) {
        self.speed = 0.0;
        let is_drawing = |it: &Finger| matches!(it.state, FingerState::Dragging(DragRole::Draw(_)));
        self.down.retain(is_drawing);
    }
}

impl Finger {
    fn move_to(&mut self, at: Point, role: DragRole) -> Vec<Gesture> {
        self.at = at;
        let (way, mut gestures) = (at - self.start, Vec::new());
        let may_drag = matches!(self.state, FingerState::Tapping | FingerState::Catching);
        if may_drag && way.dot(way) > SLOP * SLOP {
            self.state = FingerState::Dragging(role);
            match role {
                DragRole::Draw(area) if area.contains(self.start) => {
                    gestures.push(Gesture::StrokeStart(self.start));
                }
                DragRole::Draw(_) => self.state = FingerState::Spent,
                DragRole::Scroll | DragRole::Point => {}
            }
        }
        if let FingerState::Dragging(DragRole::Point | DragRole::Draw(_)) = self.state {
            gestures.push(Gesture::Point(at));
        }
        gestures
    }

    fn lift(self) -> Option<Gesture> {
        let way = self.at - self.start;
        let is_sideways = way.x.abs() >= LEAST_SWIPE && way.x.abs() > way.y.abs() * 3 / 2;
        match self.state {
            FingerState::Tapping if self.ticks <= LONGEST_TAP_TICKS => {
                Some(Gesture::Tap(self.start))
            }
            FingerState::Dragging(DragRole::Draw(_)) => Some(Gesture::StrokeEnd),
            FingerState::Dragging(DragRole::Scroll) => Some(match is_sideways {
                true => Gesture::Swipe(-way.x.signum()),
                false => Gesture::Scroll(self.scrolled_y - self.at.y),
            }),
            _ => None,
        }
    }
}

/// Moves a tap onto the nearest target that it has just missed. A target reaches out on every side
/// by what it lacks of `size`, so that it is large enough even with a neighbour on one side.
pub(crate) fn snap(at: Point, targets: &[Rect], size: i32) -> Point {
    const LEAST_REACH: i32 = 4;
    let within_reach = |target: &Rect| {
        let place = target.nearest(at);
        let reaches = |gap: i32, extent: i32| gap.abs() <= (size - extent).max(LEAST_REACH);
        (reaches(place.x - at.x, target.w) && reaches(place.y - at.y, target.h)).then_some(place)
    };
    let distance = |&place: &Point| (place - at).dot(place - at);
    targets.iter().filter_map(within_reach).min_by_key(distance).unwrap_or(at)
}
