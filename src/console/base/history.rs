//! Provides undo and redo for any state that can be kept whole.

/// A history holds the present state, the ones before it, and the ones that were undone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct History<T> {
    states: Vec<T>,
    now: usize,
}

impl<T> History<T> {
    pub(crate) fn new(start: T) -> Self {
        Self { states: vec![start], now: 0 }
    }

    pub(crate) fn present(&self) -> &T {
        &self.states[self.now]
    }

    /// Returns the states from the start up to and including the present.
    pub(crate) fn path(&self) -> &[T] {
        &self.states[..=self.now]
    }

    /// Yields every state, including the undone ones.
    pub(crate) fn states_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.states.iter_mut()
    }

    /// Returns how many undos lead back to the start.
    pub(crate) fn depth(&self) -> usize {
        self.now
    }

    /// Returns what an undo would bring back.
    pub(crate) fn earlier(&self) -> Option<&T> {
        self.states.get(self.now.checked_sub(1)?)
    }

    /// Returns what a redo would bring back.
    pub(crate) fn undone(&self) -> Option<&T> {
        self.states.get(self.now + 1)
    }

    /// Moves on to a new state, and forgets what was undone.
    pub(crate) fn push(&mut self, state: T) {
        self.now += 1;
        self.states.truncate(self.now);
        self.states.push(state);
    }

    /// Goes to a state by an undo or a redo if it is next to the present one, and else moves on to it.
    pub(crate) fn move_to(&mut self, state: T)
    where
        T: PartialEq,
    {
        if self.earlier() == Some(&state) {
            self.now -= 1;
        } else if self.undone() == Some(&state) {
            self.now += 1;
        } else if *self.present() != state {
            self.push(state);
        }
    }

    /// Undoes the present state, which no redo brings back. The start stays.
    pub(crate) fn retract(&mut self) {
        self.now = self.now.saturating_sub(1);
        self.states.truncate(self.now + 1);
    }

    /// Drops the oldest states, so that at most `undos` undos are left.
    pub(crate) fn forget_beyond(&mut self, undos: usize) {
        let excess = self.now.saturating_sub(undos);
        self.states.drain(..excess);
        self.now -= excess;
    }

    /// Returns false if there is nothing to undo.
    pub(crate) fn undo(&mut self) -> bool {
        self.now > 0 && self.go_to(self.now - 1)
    }

    /// Returns false if there is nothing to redo.
    pub(crate) fn redo(&mut self) -> bool {
        self.go_to(self.now + 1)
    }

    /// Undoes or redoes up to `depth`; false if no state is that deep.
    pub(crate) fn go_to(&mut self, depth: usize) -> bool {
        let exists = depth < self.states.len();
        if exists {
            self.now = depth;
        }
        exists
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn redo_returns_until_a_new_state_replaces_it() {
        let mut history = History::new('a');
        history.push('b');
        history.push('c');
        assert!(history.undo() && history.undo() && !history.undo() && history.redo());
        assert_eq!((history.present(), history.undone()), (&'b', Some(&'c')));
        history.push('d');
        assert!(!history.redo());
        assert_eq!(history.path(), ['a', 'b', 'd']);
    }
}
