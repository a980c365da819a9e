//! Picks a cave and a level from a BDCFF file.

use super::cave::{Cave, LEVELS};
use super::files::CaveFile;
use super::pictures;
use super::tiles::{Painter, Tint};
use crate::console::ui::{self, List, Rows};
use crate::console::{
    Action, Color, Cues, Font, Frame, Input, MID_X, Pen, Point, Rect, Timer, View, cursor, hud,
};

const LIST: Rect = Rect::new(6, 22, 134, 196);
const DETAIL: Rect = Rect::new(146, 22, 168, 196);
const MAP: Rect = Rect::new(DETAIL.x + 4, DETAIL.y + 18, 160, 92);
const LEVEL_ROW: Rect = Rect::new(DETAIL.x, MAP.bottom() + 3, DETAIL.w, 12);

fn rows(file: &CaveFile) -> Rows {
    Rows {
        area: Rect::new(LIST.x + 3, LIST.y + 4, LIST.w - 9, 187),
        height: 11,
        count: file.caves.len(),
    }
}

pub(super) struct Browser {
    list: List,
    level: u32,
    preview: Cave,
    refusal: Timer,
}

impl Browser {
    pub(super) fn new(file: &CaveFile, level: u32) -> Self {
        let preview = file.caves[0].plan.build(level, 0);
        Self { list: List::default(), level, preview, refusal: Timer::default() }
    }

    /// The cave's number and the level, once they are chosen.
    pub(super) fn control(
        &mut self,
        file: &CaveFile,
        input: &Input,
        cues: &mut Cues,
    ) -> Option<(u32, u32)> {
        self.refusal.tick();
        let before = (self.list.cursor, self.level);
        let on_row = self.list.steer(rows(file), input, cues);
        let turn = cursor::turn(input, LEVEL_ROW);
        let level = cursor::wrap(self.level as usize - 1, turn, LEVELS) as u32 + 1;
        cues.move_cursor(&mut self.level, level);

        let entry = &file.caves[self.list.cursor];
        if before != (self.list.cursor, self.level) {
            self.preview = entry.plan.build(self.level, 0);
        }
        let confirmed = on_row && input.pressed(Action::A);
        if confirmed && !entry.missing.is_empty() {
            self.refusal = cues.refuse();
            return None;
        }
        confirmed.then_some((self.list.cursor as u32 + 1, self.level))
    }

    pub(super) fn draw(&self, frame: &mut Frame, view: &View, file: &CaveFile) {
        pictures::cavern(frame);
        frame.fill(hud::BOTTOM, Color::Black);
        let name = Font::Arcade.fit(if file.name.is_empty() { "CAVES" } else { &file.name }, 304);
        Pen::arcade(Color::Gold).centered().outlined().write(frame, MID_X, 6, &name);
        ui::panel(frame, LIST, Color::Clay);
        for (place, mut row) in self.list.visible(rows(file)) {
            let (entry, chosen) = (&file.caves[place], place == self.list.cursor);
            if chosen {
                row.x += self.refusal.shake(view);
                ui::highlight(frame, row);
            }
            let (mark, color) = match (entry.missing.is_empty(), chosen) {
                (false, _) => ('×', Color::Silver),
                (true, true) => (' ', Color::Yellow),
                (true, false) => (' ', Color::White),
            };
            let label = format!("{:>2}{mark}{}", place + 1, entry.name);
            Pen::small(color).write(
                frame,
                row.x + 3,
                row.y + 2,
                &Font::Small.fit(&label, row.w - 4),
            );
            if chosen {
                ui::refusal(frame, Point::new(row.right() - 8, row.center().y), self.refusal);
            }
        }
        self.list.draw_scroll_bar(frame, rows(file));
        self.draw_detail(frame, view, file);
    }

    fn draw_detail(&self, frame: &mut Frame, view: &View, file: &CaveFile) {
        let (entry, middle) = (&file.caves[self.list.cursor], DETAIL.center().x);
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
