//! Picks a cave and a level from a BDCFF file.

use super::cave::{Cave, LEVELS};
use super::files::CaveFile;
use super::pictures;
use super::tiles::{Painter, Tint};
use crate::console::{
    Action, Color, Cues, Font, Frame, Input, Pen, Point, Rect, Timer, View, sounds, ui,
};

const LIST: Rect = Rect::new(6, 22, 134, 196);
const DETAIL: Rect = Rect::new(146, 22, 168, 196);
const MAP: Rect = Rect::new(DETAIL.x + 4, DETAIL.y + 18, 160, 92);
const LEVEL_ROW: Rect = Rect::new(DETAIL.x, MAP.bottom() + 3, DETAIL.w, 12);
const ROWS: usize = 17;
const ROW_HEIGHT: i32 = 11;

pub(super) struct Browser {
    /// From 0.
    chosen: usize,
    top: usize,
    level: u32,
    preview: Cave,
    refusal: Timer,
}

impl Browser {
    pub(super) fn new(file: &CaveFile, level: u32) -> Self {
        let preview = file.caves[0].plan.build(level, 0);
        Self { chosen: 0, top: 0, level, preview, refusal: Timer::default() }
    }

    /// The cave's number and the level, once they are chosen.
    pub(super) fn control(
        &mut self,
        file: &CaveFile,
        input: &Input,
        cues: &mut Cues,
    ) -> Option<(u32, u32)> {
        self.refusal.tick();
        let before = (self.chosen, self.level);
        let row_at = |at: Point| {
            let row = LIST.inset(5).contains(at).then(|| (at.y - LIST.y - 5) / ROW_HEIGHT)?;
            Some(self.top + row as usize).filter(|&row| row < file.caves.len())
        };
        let mut step = input.step();
        if let Some(at) = input.click().filter(|&at| LEVEL_ROW.contains(at)) {
            step.x = if at.x < LEVEL_ROW.center().x { -1 } else { 1 };
        }
        let confirmed =
            input.pressed(Action::A) && input.pointer().is_none_or(|at| row_at(at).is_some());
        let stepped = (self.chosen as i32 + step.y).rem_euclid(file.caves.len() as i32) as usize;
        self.chosen = input.hover().and_then(row_at).unwrap_or(stepped);
        self.level = (self.level as i32 - 1 + step.x).rem_euclid(LEVELS as i32) as u32 + 1;
        // One row of margin, so that a pointer at either end scrolls the list.
        let top =
            self.top.clamp((self.chosen + 2).saturating_sub(ROWS), self.chosen.saturating_sub(1));
        self.top = top.min(file.caves.len().saturating_sub(ROWS));

        let entry = &file.caves[self.chosen];
        if before != (self.chosen, self.level) {
            self.preview = entry.plan.build(self.level, 0);
            cues.play(&sounds::MOVE);
        }
        if confirmed && !entry.missing.is_empty() {
            self.refusal = cues.refuse();
            return None;
        }
        confirmed.then_some((self.chosen as u32 + 1, self.level))
    }

    pub(super) fn draw(&self, frame: &mut Frame, view: &View, file: &CaveFile) {
        pictures::cavern(frame);
        let name = if file.name.is_empty() { "CAVES" } else { &file.name };
        Pen::arcade(Color::Gold).centered().outlined().write(
            frame,
            160,
            6,
            &Font::Arcade.fit(name, 304),
        );
        ui::panel(frame, LIST, Color::Clay);
        let rows = file.caves.iter().enumerate().skip(self.top).take(ROWS);
        for (y, (place, entry)) in (LIST.y + 7..).step_by(ROW_HEIGHT as usize).zip(rows) {
            let (mark, color) =
                if entry.missing.is_empty() { (' ', Color::White) } else { ('×', Color::Silver) };
            let mut x = LIST.x + 4;
            if place == self.chosen {
                frame.rounded(Rect::new(LIST.x + 3, y - 2, LIST.w - 6, ROW_HEIGHT), Color::Cobalt);
                x += self.refusal.shake();
            }
            let label = format!("{:>3}{mark}{}", place + 1, entry.name);
            Pen::small(color).write(frame, x, y, &Font::Small.fit(&label, LIST.w - 8));
        }
        self.draw_detail(frame, view, file);
    }

    fn draw_detail(&self, frame: &mut Frame, view: &View, file: &CaveFile) {
        let (entry, middle) = (&file.caves[self.chosen], DETAIL.center().x);
        ui::panel(frame, DETAIL, Color::Clay);
        let name = Font::Small.fit(&entry.name, MAP.w);
        Pen::small(Color::Yellow).centered().write(frame, middle, DETAIL.y + 7, &name);
        let tint = Tint::new(entry.colors);
        let _ = Painter::of(&self.preview, &tint, view).map(
            frame,
            &self.preview,
            entry.plan.shown(),
            MAP,
        );
        let level = format!("◀ LEVEL {} ▶", self.level);
        Pen::arcade(Color::Cyan).centered().write(frame, middle, LEVEL_ROW.y + 3, &level);

        let (heading, text, color) = if entry.missing.is_empty() {
            let (quota, seconds) = (self.preview.quota, self.preview.seconds_left().unwrap_or(0));
            let quota = if quota > 0 { quota.to_string() } else { "ALL".to_owned() };
            (format!("{quota} DIAMONDS IN {seconds} S"), entry.remark.clone(), Color::White)
        } else {
            (
                "CANNOT BE PLAYED".to_owned(),
                format!("It needs {}", entry.missing.join(", ")),
                Color::Coral,
            )
        };
        let top = LEVEL_ROW.bottom() + 5;
        Pen::small(color).centered().write(frame, middle, top, &Font::Small.fit(&heading, MAP.w));
        for (y, line) in (top + 13..).step_by(10).zip(Font::Small.wrap(&text, MAP.w).iter().take(5))
        {
            Pen::small(Color::Silver).centered().write(frame, middle, y, line);
        }
    }
}
