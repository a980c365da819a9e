//! Today's challenges on one page, with everybody's results and one streak.

use crate::arcade::formats::{DailyTry, DayResults, Member, Ranking, clock};
use crate::arcade::machine::{Go, Machine, Screen};
use crate::arcade::pages::{chrome, faces};
use crate::console::{
    Action, Color, DAYS_A_WEEK, Font, Frame, GameInfo, Icon, Input, MID_X, Pen, Point, Prompts,
    Rect, View, confirms, cursor, goes_back, sounds, ui,
};

const PANEL: Rect = Rect::new(1, 1, 318, 221);
/// The columns of the games share this area. The names stand to its left.
const TABLE: Rect = Rect::new(PANEL.x + 62, PANEL.y + 23, 250, 160);
const PICTURE_HEIGHT: i32 = 38;
const OWN_HEIGHT: i32 = 24;
const ROW_HEIGHT: i32 = 13;
/// A game's small picture stands still at this tick of its animation.
const STILL_TICK: u32 = 20;

struct Today {
    cursor: usize,
    /// The text to pass on is shown in place of the table's lines.
    is_sharing: bool,
}

pub(crate) fn open(machine: &mut Machine) -> Box<dyn Screen> {
    let everybody: Vec<_> = machine.data.household().present().map(|member| member.id).collect();
    everybody.into_iter().for_each(|id| machine.data.open_profile(id));
    let results = machine.data.results_today();
    let cursor = results.iter().position(|(_, result)| result.is_none()).unwrap_or(0);
    Box::new(Today { cursor, is_sharing: false })
}

fn games(machine: &Machine) -> Vec<&'static GameInfo> {
    machine.data.results_today().into_iter().map(|(game, _)| game).collect()
}

/// Returns each game's picture with the player's own result under it.
fn columns(count: usize) -> Vec<Rect> {
    let width = TABLE.w / count as i32;
    let column =
        |place| Rect::new(TABLE.x + width * place, TABLE.y, width, PICTURE_HEIGHT + OWN_HEIGHT + 3);
    (0..count as i32).map(column).collect()
}

/// One line of the table, under the player's own.
struct Line<'a> {
    /// A line with no member is one of the player's earlier days.
    member: Option<&'a Member>,
    label: String,
    results: DayResults,
}

/// Returns the rest of the household's results, or for somebody alone those of the last week.
fn lines<'a>(machine: &'a Machine) -> Vec<Line<'a>> {
    let (data, today) = (&machine.data, machine.data.today());
    if data.household().has_several() {
        let others = data.household().present().filter(|member| member.id != data.player());
        let line = |member: &'a Member| Line {
            member: Some(member),
            label: member.name().to_owned(),
            results: data.results_on(member.id, today),
        };
        return others.map(line).collect();
    }
    let days = (1..=DAYS_A_WEEK as i32).filter_map(|ago| today.moved(-ago));
    days.map(|day| Line {
        member: None,
        label: day.short_name(),
        results: data.results_on(data.player(), day),
    })
    .collect()
}

fn can_share(machine: &Machine) -> bool {
    machine.data.results_today().iter().any(|(_, result)| result.is_some())
}

/// Returns what A does for a game, and what that means.
fn offer(machine: &Machine, game: &GameInfo) -> (&'static str, &'static str) {
    let today = machine.data.today();
    match machine.daily_ranking(game, today) {
        _ if machine.data.saved_daily(game, today).is_some() => ("CONTINUE", "your try is waiting"),
        Ranking::Daily(_) => ("PLAY", "your first try counts"),
        _ => ("PRACTISE", "done, so more is practice"),
    }
}

fn draw_label(frame: &mut Frame, member: Option<&Member>, label: &str, y: i32, color: Color) {
    let face = member.map_or(Icon::Calendar.sprite(), faces::small);
    frame.blit(face, PANEL.x + 5, y - 3);
    Pen::small(color).write(frame, PANEL.x + 19, y, &Font::Small.fit(label, 42));
}

/// The household's best result has a star, if more than one has played.
fn draw_score(frame: &mut Frame, at: Point, result: DailyTry, all: &[DailyTry]) {
    let merit = |it: &DailyTry| (it.score, std::cmp::Reverse(it.ticks));
    let is_best = all.len() > 1 && all.iter().all(|other| merit(other) <= merit(&result));
    let (color, star) = if is_best { (Color::Gold, "★") } else { (Color::White, "") };
    let text = Font::Small.fit(&format!("{star}{}", result.score), 48);
    Pen::small(color).centered().write(frame, at.x, at.y, &text);
}

impl Today {
    fn draw_columns(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let data = &machine.data;
        let own = data.results_today();
        let lines = lines(machine);
        for (place, (&(game, result), column)) in own.iter().zip(columns(own.len())).enumerate() {
            let picture = Rect { h: PICTURE_HEIGHT, ..column }.inset(2);
            let corner = picture.center() - game.card_focus;
            let still = View { tick: STILL_TICK, ..view.clone() };
            frame.mark_target(column);
            frame.rounded(
                picture.inset(-1),
                if result.is_some() { Color::Leaf } else { Color::Stone },
            );
            frame.clipped(picture, |frame| {
                frame.shifted(corner, |frame| (game.card)(frame, &still))
            });

            let their_results: Vec<_> = lines.iter().map(|line| line.results[place].1).collect();
            let rivals = lines.iter().filter(|line| line.member.is_some());
            let all: Vec<_> =
                rivals.filter_map(|line| line.results[place].1).chain(result).collect();
            let at = Point::new(column.center().x + 1, picture.bottom() + 7);
            if let Some(result) = result {
                let badge = Rect::new(picture.right() - 11, picture.bottom() - 11, 11, 11);
                frame.fill(badge, Color::Forest);
                Pen::small(Color::Lime).write(frame, badge.x + 3, badge.y + 2, "✓");
                draw_score(frame, at, result, &all);
                Pen::small(Color::Silver).centered().write(
                    frame,
                    at.x,
                    at.y + 10,
                    &clock(result.ticks),
                );
            } else {
                let has_begun = data.saved_daily(game, data.today()).is_some();
                let word = if has_begun { "BEGUN" } else { "OPEN" };
                Pen::small(Color::Yellow).centered().write(frame, at.x, at.y + 5, word);
            }
            let rows = (column.bottom() + 6..).step_by(ROW_HEIGHT as usize);
            for (y, result) in rows.zip(their_results).filter(|_| !self.is_sharing) {
                match result {
                    Some(result) => draw_score(frame, Point { y, ..at }, result, &all),
                    None => Pen::small(Color::Grey).centered().write(frame, at.x, y, "-"),
                }
            }
            if place == self.cursor {
                ui::brackets(frame, column, Color::Yellow);
            }
        }
    }

    /// Draws the lines' labels, or else the text to pass on.
    fn draw_rows(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let own = Rect::new(PANEL.x + 3, TABLE.y + PICTURE_HEIGHT + 1, PANEL.w - 6, OWN_HEIGHT);
        frame.rounded(own, Color::Navy);
        if let Some(member) = machine.data.member(machine.data.player()) {
            draw_label(frame, Some(member), member.name(), own.y + 9, Color::White);
        }
        if let Some(text) = machine.data.share_today().filter(|_| self.is_sharing) {
            return ui::caption(frame, view, Point::new(MID_X, own.bottom() + 16), &text);
        }
        for (row, line) in lines(machine).into_iter().enumerate() {
            let area = Rect { y: own.bottom() + 5 + ROW_HEIGHT * row as i32, h: ROW_HEIGHT, ..own };
            chrome::stripe(frame, row + 1, area);
            draw_label(frame, line.member, &line.label, area.y + 3, Color::Silver);
        }
    }
}

impl Screen for Today {
    fn name(&self, _: &Machine) -> &'static str {
        "today"
    }

    #[cfg(any(target_family = "wasm", test))]
    fn shared(&self, _: &Machine) -> Option<crate::arcade::machine::Shared> {
        Some(crate::arcade::machine::Shared::Today)
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        if goes_back(input) {
            machine.cues.play(&sounds::BACK);
            return Go::Back;
        }
        if input.pressed(Action::Y) && can_share(machine) {
            machine.cues.play(&sounds::MOVE);
            self.is_sharing = !self.is_sharing;
        }
        self.is_sharing &= can_share(machine);
        let games = games(machine);
        let is_on =
            cursor::steer_among(&mut self.cursor, &columns(games.len()), input, &mut machine.cues);
        if !(is_on && confirms(input)) {
            return Go::Stay;
        }
        machine.cues.play(&sounds::CONFIRM);
        machine.play_daily(games[self.cursor], machine.data.today())
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        let (data, game) = (&machine.data, games(machine)[self.cursor]);
        chrome::backdrop(frame, machine, view, None);
        let title = format!("TODAY, {}", data.today().short_name());
        ui::titled_panel(frame, PANEL, chrome::HOUSE_ACCENT, &title);
        let (x, streak) = (PANEL.x + 33, data.profile_of(data.player()).streak(data.today()));
        Pen::small(Color::Coral).centered().write(frame, x, TABLE.y + 4, "STREAK");
        let streak = streak.to_string();
        match streak.len() {
            ..=3 => Pen::arcade(Color::Gold).write_headline(frame, x, TABLE.y + 15, &streak),
            _ => Pen::arcade(Color::Gold).centered().write(frame, x, TABLE.y + 19, &streak),
        }
        self.draw_rows(frame, machine, view);
        self.draw_columns(frame, machine, view);

        frame.fill(Rect::new(PANEL.x + 6, TABLE.bottom() + 5, PANEL.w - 12, 1), Color::Navy);
        let status = format!("{}: {}", game.title, offer(machine, game).1);
        Pen::small(Color::Cream).centered().write(frame, MID_X, TABLE.bottom() + 11, &status);
        let next = format!("New challenges come in {}", data.now().countdown());
        Pen::small(Color::Sky).centered().write(frame, MID_X, TABLE.bottom() + 22, &next);
    }

    fn prompts(&self, machine: &Machine) -> Prompts {
        let mut items = vec![(Action::A, offer(machine, games(machine)[self.cursor]).0)];
        let share = (Action::Y, if self.is_sharing { "TABLE" } else { "TEXT TO SHARE" });
        items.extend(can_share(machine).then_some(share));
        items.push((Action::B, "BACK"));
        Prompts::new(items).aimed(1)
    }
}
