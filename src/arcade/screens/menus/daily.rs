//! The daily challenge's calendar: the days that were played, the streak, and past days as practice.

use crate::arcade::formats::{Date, Ranking, clock};
use crate::arcade::machine::{Go, Machine, Screen};
use crate::arcade::pages::chrome;
use crate::console::{
    Action, Color, DAYS_A_WEEK, Font, Frame, GameInfo, Input, MID_X, Pen, Point, Prompts, Rect,
    Timer, View, confirms, goes_back, sounds, ui,
};

const PANEL: Rect = Rect::new(12, 12, 296, 202);
const WEEK: i32 = DAYS_A_WEEK as i32;
const CELL: Point = Point::new(26, 18);
const MONTH: Rect = Rect::new(PANEL.x + 8, PANEL.y + 22, WEEK * CELL.x, 14);
const GRID: Rect = Rect::new(MONTH.x, MONTH.bottom() + 13, MONTH.w, 6 * CELL.y);
const SIDE: Rect = Rect::new(GRID.right() + 6, MONTH.y + 2, 92, GRID.bottom() - MONTH.y - 2);
const WEEKDAYS: [&str; DAYS_A_WEEK] =
    ["MONDAY", "TUESDAY", "WEDNESDAY", "THURSDAY", "FRIDAY", "SATURDAY", "SUNDAY"];

struct Calendar {
    game: &'static GameInfo,
    day: Date,
    refusal: Timer,
}

pub(crate) fn open(machine: &Machine, game: &'static GameInfo) -> Box<dyn Screen> {
    Box::new(Calendar { game, day: machine.data.today(), refusal: Timer::default() })
}

fn cell(day: Date) -> Rect {
    let place = (day.first_of_month().weekday() + day.of_month() - 1) as i32;
    Rect::new(
        GRID.x + place % WEEK * CELL.x,
        GRID.y + place / WEEK * CELL.y,
        CELL.x - 1,
        CELL.y - 1,
    )
}

impl Calendar {
    fn steer(&mut self, machine: &mut Machine, input: &Input) {
        let today = machine.data.today();
        let day_at = |at| self.day.month().find(|&day| cell(day).inset(-1).contains(at));
        let by_month = match input.click().filter(|&at| MONTH.contains(at)) {
            Some(at) => {
                if at.x < MONTH.center().x {
                    -1
                } else {
                    1
                }
            }
            None => input.swipe(),
        };
        let to = match by_month {
            ..0 => self.day.first_of_month().moved(-1),
            1.. => self.day.month().last().and_then(|last| last.moved(1)),
            0 => {
                let stepped = self.day.moved(input.step().x + WEEK * input.step().y);
                input.click().and_then(day_at).or(stepped)
            }
        };
        match to.filter(|&to| to <= today) {
            Some(to) => machine.cues.move_cursor(&mut self.day, to),
            None if self.day != today => machine.cues.move_cursor(&mut self.day, today),
            None => self.refusal = machine.cues.refuse(),
        }
    }

    /// Returns what A does, and what that means.
    fn offer(&self, machine: &Machine) -> (&'static str, String) {
        let line = machine.data.share_line(self.game, self.day);
        match machine.daily_ranking(self.game, self.day) {
            _ if machine.data.saved_daily(self.game, self.day).is_some() => {
                ("CONTINUE", "Your try is waiting where you left it.".to_owned())
            }
            Ranking::Daily(_) => (
                "PLAY",
                "The same for everyone. Your first try counts.\nTime breaks a tie.".to_owned(),
            ),
            _ => {
                ("PRACTISE", line.unwrap_or("This day is past, so it is only practice.".to_owned()))
            }
        }
    }

    fn draw_month(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let today = machine.data.today();
        frame.mark_target(MONTH);
        Pen::arcade(Color::White).centered().write(
            frame,
            MONTH.center().x,
            MONTH.y + 3,
            &self.day.month_name(),
        );
        Pen::arcade(Color::Yellow).write(frame, MONTH.x + 4, MONTH.y + 3, "◀");
        if self.day.month().all(|day| day < today) {
            Pen::arcade(Color::Yellow).right().write(frame, MONTH.right() - 4, MONTH.y + 3, "▶");
        }
        for (x, name) in (GRID.x + CELL.x / 2..).step_by(CELL.x as usize).zip(WEEKDAYS) {
            Pen::small(Color::Coral).centered().write(frame, x, GRID.y - 10, &name[..2]);
        }
        for day in self.day.month() {
            let (area, number) = (cell(day), day.of_month().to_string());
            let is_played = day <= today && machine.data.daily_result(self.game, day).is_some();
            let (face, ink) = match day {
                _ if is_played => (Color::Pine, Color::White),
                _ if day <= today => (Color::Charcoal, Color::Silver),
                _ => (Color::Ink, Color::Grey),
            };
            frame.mark_target(area);
            frame.rounded(area, face);
            Pen::small(if day == today { Color::Yellow } else { ink }).write(
                frame,
                area.x + 3,
                area.y + 5,
                &number,
            );
            if is_played {
                Pen::small(Color::Lime).right().write(frame, area.right() - 1, area.y + 5, "✓");
            } else if machine.data.saved_daily(self.game, day).is_some() {
                for x in [area.right() - 8, area.right() - 5] {
                    frame.fill(Rect::new(x, area.y + 5, 2, 7), Color::Cyan);
                }
            }
        }
        let chosen = cell(self.day).moved(self.refusal.shake(view), 0);
        ui::brackets(frame, chosen.inset(-1), Color::Yellow);
        ui::refusal(frame, chosen.center(), self.refusal);
    }

    fn draw_side(&self, frame: &mut Frame, machine: &Machine) {
        let (progress, middle) = (machine.data.progress(self.game), SIDE.center().x);
        let label = |frame: &mut Frame, y, text: &str| {
            Pen::small(Color::Coral).centered().write(frame, middle, y, text)
        };
        let figure = |frame: &mut Frame, y, text: &str| {
            Pen::arcade(Color::White).centered().write(
                frame,
                middle,
                y,
                &Font::Arcade.fit(text, SIDE.w),
            );
        };
        frame.fill(Rect { x: SIDE.x - 3, w: 1, ..SIDE }, self.game.accent.darker());
        label(frame, SIDE.y + 2, "STREAK");
        let streak = progress.streak(machine.data.today()).to_string();
        let at = Point::new(middle + 1 - Font::Arcade.width(&streak), SIDE.y + 13);
        Pen::arcade(Color::Gold).write_large(frame, at, &streak);

        label(frame, SIDE.y + 40, WEEKDAYS[self.day.weekday()]);
        for step in 0..WEEK {
            let (height, is_lit) = (3 + 2 * step, step as usize <= self.day.weekday());
            let bar = Rect::new(middle - 27 + 8 * step, SIDE.y + 66 - height, 6, height);
            if is_lit { frame.fill(bar, Color::Cyan) } else { frame.outline(bar, Color::Slate) }
        }
        Pen::small(Color::Silver).centered().write(frame, middle, SIDE.y + 70, "DIFFICULTY");

        let result = machine.data.daily_result(self.game, self.day);
        label(frame, SIDE.y + 88, "SCORE");
        figure(frame, SIDE.y + 98, &result.map_or("-".to_owned(), |it| it.score.to_string()));
        label(frame, SIDE.y + 112, "TIME");
        figure(frame, SIDE.y + 122, &result.map_or("-".to_owned(), |it| clock(it.ticks)));
    }
}

impl Screen for Calendar {
    fn name(&self, _: &Machine) -> &'static str {
        "daily"
    }

    #[cfg(any(target_family = "wasm", test))]
    fn shared(&self, _: &Machine) -> Option<crate::arcade::machine::Shared> {
        Some(crate::arcade::machine::Shared::Game(self.game, self.day))
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        self.refusal.tick();
        if goes_back(input) {
            machine.cues.play(&sounds::BACK);
            return Go::Back;
        }
        self.steer(machine, input);
        // A click only chooses a day. The button below plays it.
        if !confirms(input) || input.click().is_some() {
            return Go::Stay;
        }
        machine.cues.play(&sounds::CONFIRM);
        machine.play_daily(self.game, self.day)
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        chrome::backdrop(frame, machine, view, Some(self.game));
        ui::titled_panel(frame, PANEL, self.game.accent, "DAILY CHALLENGE");
        self.draw_month(frame, machine, view);
        self.draw_side(frame, machine);
        frame.fill(
            Rect::new(PANEL.x + 6, GRID.bottom() + 6, PANEL.w - 12, 1),
            self.game.accent.darker(),
        );
        let text = self.offer(machine).1.replacen(": ", "\n", 1);
        let next = format!("The next daily comes in {}", machine.data.now().countdown());
        let lines: Vec<_> = text.lines().map(|line| (line, Color::Cream)).collect();
        let top = GRID.bottom() + 21 - 5 * lines.len() as i32;
        for (y, (line, color)) in
            (top..).step_by(10).zip([&lines[..], &[(&next, Color::Sky)]].concat())
        {
            Pen::small(color).centered().write(frame, MID_X, y, line);
        }
    }

    fn prompts(&self, machine: &Machine) -> Prompts {
        let mut items = vec![(Action::A, self.offer(machine).0), (Action::B, "BACK")];
        if ui::has_large_rows(machine.devices.pointing) {
            items.splice(..0, [(Action::Left, "◀ DAY"), (Action::Right, "DAY ▶")]);
        }
        Prompts::new(items)
    }
}
