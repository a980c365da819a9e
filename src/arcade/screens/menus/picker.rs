//! Picks a level of a set, with its picture, its stars and its bests.

use std::rc::Rc;

use crate::arcade::formats::Bests;
use crate::arcade::machine::{Answer, Go, Machine, Route, Screen};
use crate::arcade::pages::{chrome, stars};
use crate::arcade::playing::Launch;
use crate::arcade::storage::Query;
use crate::console::ui::{self, List, ListLayout};
use crate::console::{
    Action, Color, Deferred, Font, Frame, Input, LevelSet, MOST_STARS, Music, OptionSpec, Pen,
    Point, PointerKind, Preview, Prompts, Rect, Timer, View, confirms, cursor, goes_back, hud,
    sounds,
};

const LIST: Rect = Rect::new(4, 20, 140, 200);
const LINE_HEIGHT: i32 = 11;
const DETAIL: Rect = Rect::new(148, 20, 168, 200);
const MAP: Rect = Rect::new(DETAIL.x + 4, DETAIL.y + 17, 160, 84);
const TIER_ROW: Rect = Rect::new(DETAIL.x, MAP.bottom() + 2, DETAIL.w, 12);
const BESTS: Rect = Rect::new(DETAIL.x + 6, DETAIL.bottom() - 38, DETAIL.w - 12, 34);

struct Picker {
    launch: Launch,
    set: Rc<dyn LevelSet>,
    list: List,
    details: Deferred<Details>,
    refusal: Timer,
}

/// The picker shows these of the level under its cursor.
struct Details {
    preview: Preview,
    /// The most effort that earns two stars, and three.
    targets: [u32; 2],
}

fn details(set: &Rc<dyn LevelSet>, number: u32) -> Deferred<Details> {
    let set = Rc::clone(set);
    Deferred::new(async move {
        set.prepare(number).await;
        Details { preview: set.preview(number), targets: set.targets(number) }
    })
}

/// Opens the picker on level `first`, or else on the first that has not been cleared.
pub(crate) fn open(
    machine: &mut Machine,
    launch: Launch,
    set: Rc<dyn LevelSet>,
    first: Option<u32>,
) -> Box<dyn Screen> {
    machine.data.loaded_record = None;
    machine.data.gather_stars(launch.game, &set);
    let progress = machine.data.progress(launch.game);
    let number =
        first.or_else(|| progress.next_level(set.as_ref())).unwrap_or(1).clamp(1, set.count());
    let list = List::on(number as usize - 1, rows(set.as_ref(), machine.devices.pointing));
    Box::new(Picker {
        details: details(&set, number),
        launch,
        set,
        list,
        refusal: Timer::default(),
    })
}

fn rows(set: &dyn LevelSet, pointing: PointerKind) -> ListLayout {
    let area = Rect::new(LIST.x + 3, LIST.y + 6, LIST.w - 9, 187);
    let height = LINE_HEIGHT.max(pointing.target_size());
    ListLayout { area, height, count: set.count() as usize, columns: 1 }
}

impl Picker {
    fn number(&self) -> u32 {
        self.list.cursor as u32 + 1
    }

    fn bests<'a>(&self, machine: &'a Machine, number: u32) -> Option<&'a Bests> {
        machine.data.progress(self.launch.game).bests_in(self.set.as_ref(), number)
    }

    fn best_run(&self, machine: &Machine) -> Option<String> {
        self.bests(machine, self.number())?.run.clone()
    }

    fn tier(&self) -> Option<&'static OptionSpec> {
        self.launch.game.tier_option().filter(|_| self.set.has_tiers())
    }

    /// Left and right change the tier, or where there is none, the page. False if a click
    /// should not start the level under the cursor.
    fn steer(&mut self, machine: &mut Machine, input: &Input) -> bool {
        let before = (self.number(), self.set.id().to_owned());
        let rows = rows(self.set.as_ref(), input.pointing());
        let on_row = self.list.steer(rows, input, &mut machine.cues);
        // A finger cannot hover, so its first tap on a level only shows that level.
        let is_a_look =
            input.pointing().is_finger() && input.click().is_some() && before.0 != self.number();
        match (cursor::turn(input, TIER_ROW), self.tier()) {
            (0, _) => {}
            (by, Some(tier)) => {
                let Launch { game, mut setup, ranking, .. } = self.launch.clone();
                setup.options.turn(tier, by);
                if let Ok(launch) = Launch::new(game, setup, ranking) {
                    self.set = launch.levels.clone().unwrap_or_else(|| Rc::clone(&self.set));
                    self.launch = launch;
                    machine.data.gather_stars(game, &self.set);
                }
                machine.cues.play(&sounds::MOVE);
            }
            (by, None) => self.list.page(rows, by, &mut machine.cues),
        }
        if (before.0, &*before.1) != (self.number(), self.set.id()) {
            self.details = details(&self.set, self.number());
        }
        on_row && !is_a_look
    }

    fn draw_list(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        ui::panel(frame, LIST, self.launch.game.accent);
        self.list.draw(frame, rows(self.set.as_ref(), view.pointing), |frame, place, mut area| {
            let (number, chosen) = (place as u32 + 1, place == self.list.cursor);
            area.x += if chosen { self.refusal.shake(view) } else { 0 };
            let row = ui::row_face(frame, area, LINE_HEIGHT, chosen);
            let (mark, color) = match (self.set.is_playable(number), chosen) {
                (false, _) => ('×', Color::Silver),
                (true, true) => (' ', Color::Yellow),
                (true, false) => (' ', Color::White),
            };
            let bests = self.bests(machine, number);
            let room = row.w - 4 - if bests.is_some() { stars::WIDTH + 1 } else { 0 };
            let label = format!("{number:>2}{mark}{}", self.set.level_name(number));
            Pen::small(color).write(frame, row.x + 3, row.y + 2, &Font::Small.fit(&label, room));
            if let Some(bests) = bests {
                stars::row(
                    frame,
                    Point::new(row.right() - stars::WIDTH - 2, row.y + 1),
                    bests.stars,
                );
            }
            if chosen {
                ui::refusal(frame, Point::new(row.right() - 8, row.center().y), self.refusal);
            }
        });
    }

    fn draw_detail(&self, frame: &mut Frame, view: &View) {
        let line = |frame: &mut Frame, y, color, text: &str| {
            Pen::small(color).centered().write(
                frame,
                DETAIL.center().x,
                y,
                &Font::Small.fit(text, MAP.w),
            );
        };
        ui::panel(frame, DETAIL, self.launch.game.accent);
        line(frame, DETAIL.y + 6, Color::Yellow, self.set.level_name(self.number()));
        let mut top = TIER_ROW.y + 3;
        if let Some(tier) = self.tier() {
            let text = format!("◀ {} {} ▶", tier.label, self.launch.setup.options.word(tier.key));
            Pen::arcade(Color::Cyan).centered().write(frame, DETAIL.center().x, top, &text);
            frame.mark_target(TIER_ROW);
            top += TIER_ROW.h;
        }
        let Some(Details { preview, .. }) = self.details.get() else { return };
        frame.clipped(MAP, |frame| (preview.picture)(frame, view, MAP));
        let is_playable = self.set.is_playable(self.number());
        line(frame, top, if is_playable { Color::White } else { Color::Coral }, &preview.goal);
        let remark = Font::Small.wrap(&preview.remark, MAP.w);
        let bottom = if is_playable { BESTS.y } else { BESTS.bottom() };
        for (y, text) in (top + 11..bottom - 8).step_by(9).zip(remark) {
            line(frame, y, Color::Silver, &text);
        }
    }

    fn draw_bests(&self, frame: &mut Frame, machine: &Machine) {
        let info = self.launch.game;
        let unit = info.levels.as_ref().map_or("", |levels| levels.effort_unit);
        frame.fill(Rect { h: 1, ..BESTS }, info.accent.darker());
        let best = match self.bests(machine, self.number()) {
            None => "NOT YET CLEARED".to_owned(),
            Some(Bests { effort: None, .. }) => "CLEARED WITH HELP".to_owned(),
            Some(Bests { score, effort: Some(effort), .. }) => {
                format!("BEST {score}, {effort} {unit}")
            }
        };
        let best = Font::Small.fit(&best, BESTS.w);
        Pen::small(Color::Cyan).centered().write(frame, BESTS.center().x, BESTS.y + 4, &best);
        let targets = self.details.get().into_iter().flat_map(|it| it.targets);
        for ((y, earned), most) in (BESTS.y + 14..).step_by(10).zip(2..).zip(targets) {
            stars::row(frame, Point::new(BESTS.x + 16, y - 1), earned);
            let target = Font::Small.fit(&format!("IN {most} {unit}"), 106);
            Pen::small(Color::Silver).write(frame, BESTS.x + 50, y, &target);
        }
    }

    fn draw_heading(&self, frame: &mut Frame, machine: &Machine) {
        frame.fill(hud::TOP, Color::Black);
        let cleared = (1..=self.set.count()).filter_map(|number| self.bests(machine, number));
        let earned: u32 = cleared.map(|it| u32::from(it.stars)).sum();
        let tally = format!("{earned}/{}", self.set.count() * u32::from(MOST_STARS));
        let left = DETAIL.right() - Font::Arcade.width(&tally);
        Pen::arcade(Color::White).write(frame, left, 5, &tally);
        stars::one(frame, Point::new(left - 12, 4), true);
        Pen::arcade(Color::Gold).write(
            frame,
            LIST.x,
            5,
            &Font::Arcade.fit(self.set.name(), left - 24),
        );
    }
}

impl Screen for Picker {
    fn name(&self, _: &Machine) -> &'static str {
        "browser"
    }

    fn tick(&mut self, machine: &mut Machine, input: &Input) -> Go {
        if let Some(route) = machine.watch_loaded_record() {
            return Go::To(route);
        }
        self.refusal.tick();
        if goes_back(input) {
            machine.cues.play(&sounds::BACK);
            return Go::Back;
        }
        let on_row = self.steer(machine, input);
        let run = self.best_run(machine);
        if let Some(run) = run.clone().filter(|_| input.pressed(Action::X)) {
            machine.cues.play(&sounds::CONFIRM);
            machine.data.ask(Query::Run(machine.data.player(), run));
        }
        let has_legend = self.launch.game.legend().is_some() && self.details.get().is_some();
        if input.pressed(Action::Y) && has_legend {
            machine.cues.play(&sounds::CONFIRM);
            return Go::To(Route::Legend(self.launch.game, self.set.legend(self.number())));
        }
        if !(on_row && confirms(input)) {
            return Go::Stay;
        }
        if !self.set.is_playable(self.number()) || !machine.can_pay() {
            self.refusal = machine.cues.refuse();
            return Go::Stay;
        }
        machine.cues.play(&sounds::CONFIRM);
        let watch = run.map(|run| ("WATCH THE BEST RUN".to_owned(), Answer::Watch(run)));
        machine.propose(self.launch.at_level(self.number()), Vec::from_iter(watch))
    }

    fn work(&mut self, _: &mut Machine) -> Option<Go> {
        let is_due = self.details.get().is_none();
        self.details.work();
        is_due.then_some(Go::Stay)
    }

    fn draw(&self, frame: &mut Frame, machine: &Machine, view: &View) {
        chrome::backdrop(frame, machine, view, Some(self.launch.game));
        self.draw_heading(frame, machine);
        self.draw_list(frame, machine, view);
        self.draw_detail(frame, view);
        if self.set.is_playable(self.number()) {
            self.draw_bests(frame, machine);
        }
    }

    fn prompts(&self, machine: &Machine) -> Prompts {
        let watch = self.best_run(machine).map(|_| (Action::X, "WATCH"));
        let legend = self.launch.game.legend().map(|_| (Action::Y, "LEGEND"));
        let all = [Some((Action::A, "PLAY")), watch, legend, Some((Action::B, "BACK"))];
        // A pointer finds the best run behind a click on the level.
        let by_pointer = machine.devices.labels.device == crate::console::Device::Pointer;
        let shown =
            all.into_iter().flatten().filter(|&(action, _)| !(by_pointer && action == Action::X));
        Prompts::new(shown.collect::<Vec<_>>()).aimed_by_mouse(machine.devices.pointing)
    }

    fn busy(&self, _: &Machine) -> bool {
        self.details.get().is_none()
    }

    fn music(&self, _: &Machine) -> Option<Music> {
        Some(Music::of(&self.launch.game.music.title))
    }

    fn game(&self) -> Option<&Launch> {
        Some(&self.launch)
    }
}
