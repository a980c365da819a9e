//! Lists all that a player can do to the controls, as it reaches an [`Input`](super::Input).

use super::Action;
use crate::console::gfx::Rect;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum InputEvent {
    Press(Action),
    Release(Action),
    /// A key or a pad took over, so `A` is no longer a click.
    PointerGone,
    /// The wheel has turned a row down (1) or up (-1). Menus follow it, and games never see it.
    Wheel(i32),
    /// A finger has moved a list up by so many pixels, or has left it gliding.
    Scroll(i32),
    /// A finger that is still down has moved so many pixels to the right since it landed.
    Drag(i32),
    /// A finger has swiped on to the next page (1) or back (-1).
    Swipe(i32),
    /// Only an open text field gets keystrokes.
    Type(Keystroke),
    Shortcut(Shortcut),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keystroke {
    Letter(char),
    Backspace,
    Enter,
}

/// A shortcut is a habit from other programs, such as Ctrl+Z, and cannot be rebound.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shortcut {
    Undo,
    Redo,
    Save,
    Copy,
    Cut,
    Paste,
    /// The browser's Back button always leads toward the launcher.
    Back,
}

/// A mouse or a finger moves the pointer.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum PointerKind {
    #[default]
    Mouse,
    /// A finger needs a target of so many pixels of the frame. On a large screen that is 0.
    Finger(i32),
}

impl PointerKind {
    pub(crate) fn is_finger(self) -> bool {
        self != Self::Mouse
    }

    /// Returns the least width and height of something to tap.
    pub(crate) fn target_size(self) -> i32 {
        if let Self::Finger(size) = self { size } else { 0 }
    }
}

/// Says what a finger does on a screen, besides tapping.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct TouchRole {
    pub(crate) drag: DragRole,
    /// A long press is a right click. Elsewhere it is a slow tap.
    pub(crate) has_long_press: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum DragRole {
    #[default]
    Scroll,
    /// The pointer follows the finger.
    Point,
    /// A drag that begins in this area is the mouse's, with its button held.
    Draw(Rect),
    /// A finger that stays down is the mouse, with its button held.
    Hold,
}
