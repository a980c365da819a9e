//! Announces new medals one after another, in the part of the top bar that play does not need.

use std::collections::VecDeque;

use crate::arcade::formats::{Household, ProfileId};
use crate::console::{
    Color, Cues, Font, Frame, GameInfo, Medal, Pen, Rect, Sound, TICKS_PER_SECOND, Timer, View,
    ease_out, lerp, sound,
};

static JINGLE: Sound = sound!("console/medal");

const SHOWN_TICKS: u32 = 3 * TICKS_PER_SECOND;
const SLIDE_TICKS: u32 = 12;
/// A gleam sets off across the emblem after so many ticks.
const GLEAM_START: i32 = 24;

#[derive(Default)]
pub(crate) struct NewMedals {
    queue: VecDeque<(ProfileId, &'static GameInfo, &'static Medal)>,
    /// The timer runs while the first of the queue is shown.
    timer: Timer,
}

impl NewMedals {
    pub(crate) fn push(
        &mut self,
        winner: ProfileId,
        game: &'static GameInfo,
        medal: &'static Medal,
    ) {
        self.queue.push_back((winner, game, medal));
    }

    pub(crate) fn contains(&self, winner: ProfileId, medal: &Medal) -> bool {
        self.queue.iter().any(|&(own, _, queued)| own == winner && queued == medal)
    }

    pub(crate) fn shown(&self) -> Option<(&'static GameInfo, &'static Medal)> {
        self.queue.front().filter(|_| self.timer.running()).map(|&(_, game, medal)| (game, medal))
    }

    /// Moves the announcement on by a tick. The next one does not begin while it `must_wait`.
    pub(crate) fn tick(&mut self, must_wait: bool, cues: &mut Cues) {
        if self.timer.running() {
            self.timer.tick();
            if !self.timer.running() {
                self.queue.pop_front();
            }
        } else if !must_wait && !self.queue.is_empty() {
            self.timer = Timer::new(SHOWN_TICKS);
            cues.play(&JINGLE);
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame, view: &View, plate: Rect, household: &Household) {
        let Some((game, medal)) = self.shown() else { return };
        let age = self.timer.elapsed();
        let from_an_end = age.min(SHOWN_TICKS - age).min(SLIDE_TICKS);
        let slid = ease_out(from_an_end as f32 / SLIDE_TICKS as f32);
        let top = if view.reduced_motion { plate.y } else { lerp(-plate.h, plate.y, slid) };

        frame.fill(plate, Color::Black);
        frame.rounded(Rect { y: top, ..plate }, Color::Navy);
        let emblem = game.medals.emblem_of(medal);
        frame.blit(emblem, plate.x, top);
        let gleam = age as i32 - GLEAM_START;
        for y in (0..emblem.height()).filter(|_| !view.reduced_motion) {
            for x in [gleam - y, gleam - y + 1] {
                if emblem.pixel(x, y).is_some_and(|color| color != Color::Black) {
                    frame.set(plate.x + x, top + y, Color::White);
                }
            }
        }
        let middle = (plate.x + emblem.width() + plate.right()) / 2;
        let winner = self.queue.front().and_then(|&(id, ..)| household.member(id));
        let heading = match winner.filter(|_| household.has_several()) {
            Some(winner) => format!("{} WINS", Font::Small.fit(winner.name(), 42)),
            None => "NEW MEDAL".to_owned(),
        };
        Pen::small(Color::Yellow).centered().write(frame, middle, top, &heading);
        Pen::small(Color::White).centered().write(frame, middle, top + 8, medal.title);
    }
}
