//! The play screen: the cave, the HUD and the banners.

use super::digger::Pose;
use super::notice::Notice;
use super::overview::{self, Fit};
use super::scene::Scene;
use super::tags::{self, Control};
use super::tiles::{TILE, TILES, TileRenderer};
use super::{lesson, pictures, sounds, status};
use crate::console::{
    Color, Cues, Font, Frame, HEIGHT, Legend, MID_X, Pen, Point, Rect, Rules, Seat, Timer, View,
    hud, ui,
};
use crate::games::rockfall::rules::{
    CaveDef, CaveOutcome, CurrentCave, Element, Event, RockFallRules, Variant, seconds,
};

/// A cave's advice hides some of it, so it goes once the player sets off, or after this many steps.
const ADVICE_STEPS: u32 = 45;

/// A cave for two starts again by itself, so no plate offers to skip it.
const SKIP_ADVICE: &str = "Stuck? The pause menu can skip this cave.";

const DIAMOND_ROW: i32 = 3;

/// Advice moves out of the way of a digger below this row.
const LOWER_THIRD: i32 = HEIGHT * 2 / 3;

const READY_TICKS: u32 = 70;
const AFTERMATH_TICKS: u32 = 80;
/// The clock ticks aloud, and the music hurries, with so many seconds left.
pub(crate) const HURRY_SECONDS: i64 = 10;

/// How much of a cave the player likes to see.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Zoom {
    Close,
    Whole,
}

impl Zoom {
    pub(crate) const ALL: [Self; 2] = [Self::Close, Self::Whole];
    pub(crate) const WORDS: &[&str] = &["close", "whole"];

    pub(crate) fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }
}

pub(crate) struct PlayScreen {
    /// There is no scene until the first cave is dealt.
    pub(crate) scene: Option<Scene>,
    /// The cave waits while this runs: under `READY`, or after an attempt has ended.
    pub(crate) banner: Timer,
    /// The cave also waits while this has lines.
    pub(crate) lesson: Legend,
    /// The lesson has given this attempt's advice, so the cave stays in full view for planning.
    pub(crate) is_advised: bool,
    pub(crate) zoom: Zoom,
    /// Only a cave that is too large for [`Zoom::Whole`] has a map.
    pub(crate) shows_map: bool,
}

impl PlayScreen {
    pub(crate) fn new(zoom: Zoom) -> Self {
        Self {
            scene: None,
            banner: Timer::default(),
            lesson: Legend::new(),
            is_advised: false,
            zoom,
            shows_map: false,
        }
    }

    /// Takes away whatever the cave is waiting under.
    pub(crate) fn set_off(&mut self) {
        self.banner = Timer::default();
        self.lesson.clear();
    }

    /// Shows the cave as it stands, under `READY`.
    pub(crate) fn restart(&mut self, rules: &RockFallRules) {
        self.scene = rules.current.as_ref().map(Scene::new);
        self.banner = Timer::new(READY_TICKS);
        self.lesson.clear();
        self.shows_map &=
            rules.current.as_ref().is_some_and(|it| Fit::of(&it.def) == Fit::TooLarge);
    }

    /// Starts the picture and the sound of an event. A step slides for `ticks`.
    pub(crate) fn show(
        &mut self,
        event: &Event,
        rules: &RockFallRules,
        ticks: u32,
        cues: &mut Cues,
    ) {
        match *event {
            Event::Started => self.restart(rules),
            Event::Stepped(input, ref events) => {
                if let (Some(scene), Some(current)) = (&mut self.scene, &rules.current) {
                    scene.show_step(&current.cave, events, input, ticks);
                    sounds::play_step(&current.cave, events, cues);
                }
                self.set_off();
            }
            Event::ClockChanged(left @ ..=HURRY_SECONDS) => {
                cues.play_shifted(&sounds::CLOCK, (HURRY_SECONDS - left) as i32);
            }
            Event::ClockChanged(_) => {}
            Event::Ended(outcome) => {
                self.banner = Timer::new(AFTERMATH_TICKS);
                match outcome {
                    CaveOutcome::Won => cues.play(&sounds::CLEAR),
                    CaveOutcome::OutOfTime => cues.play(&sounds::DIE),
                    CaveOutcome::Dead => {}
                }
            }
            Event::LifeGained => cues.play(&sounds::LIFE),
            Event::Rewound => {
                self.restart(rules);
                cues.play(&sounds::REWIND);
            }
            Event::Skipped | Event::Continued => self.banner = Timer::default(),
        }
    }

    pub(crate) fn draw(
        &self,
        frame: &mut Frame,
        view: &View,
        rules: &RockFallRules,
        control: Control,
        notice: Option<Notice>,
    ) {
        let (Some(current), Some(scene)) = (&rules.current, &self.scene) else {
            pictures::cavern(frame);
            hud::scores(frame, view, 0);
            return hud::banner(frame, "READY", &[]);
        };
        let (cave, standing) = (&current.cave, rules.standing());
        let digger = self.draw_field(frame, view, current, scene, control);
        hud::scores(frame, view, standing.score);
        if rules.has_lives {
            hud::lives(frame, Pose::Standing.sprite().part(Rect::new(2, 0, 11, 16)), rules.lives);
        } else {
            let attempt = current.failures + u32::from(cave.outcome.is_none() || cave.won());
            let text = format!("TRY {}", attempt.min(999));
            Pen::small(Color::White).write(frame, 4, hud::BOTTOM.y + 5, &text);
        }
        hud::badges(frame, current.start.number);
        gauges(frame, view, current);

        if !self.lesson.is_empty() {
            return lesson::draw(frame, view, &self.lesson, current, digger);
        } else if let Some(notice) = notice {
            return notice.draw(frame, view, digger);
        }
        let is_at_start =
            cave.steps < ADVICE_STEPS && cave.outcome.is_none() && !scene.has_set_off();
        if is_at_start && !self.shows_map && !self.is_advised {
            // The cave's own advice and the way to skip it take turns.
            let offers_skip =
                rules.variant == Variant::Duo && rules.can_skip() && current.failures % 2 == 1;
            let text = if offers_skip { SKIP_ADVICE } else { &advice_of(&current.def) };
            let rows = cave.seats().iter().map(|&seat| scene.digger_of(cave, seat).y);
            let lowest = rows.max().filter(|_| Fit::of(&current.def) == Fit::FullSize);
            advice(frame, text, lowest.unwrap_or(digger.y) > LOWER_THIRD);
        }
        // A received cave is the last of its game, and its player still wants to see the times.
        let has_a_verdict = cave.won() && verdict(current).is_some();
        if self.banner.running() && (standing.ending.is_none() || has_a_verdict) {
            let cost_of_rewind = match rules.variant {
                Variant::Campaign => current.rewound.then_some("THIS TRY EARNS ONE STAR"),
                _ => standing.practice.then_some("PRACTICE FROM HERE ON"),
            };
            banner(frame, current, digger, cost_of_rewind);
        }
    }

    /// Draws the cave, and returns where on the screen a full-size digger would be.
    fn draw_field(
        &self,
        frame: &mut Frame,
        view: &View,
        current: &CurrentCave,
        scene: &Scene,
        control: Control,
    ) -> Point {
        let (cave, tiles) = (&current.cave, TileRenderer::plain(&scene.tint, view));
        let mut digger = scene.digger(cave);
        frame.clear(Color::Black);
        let zoom = if control == Control::Team { Zoom::Whole } else { self.zoom };
        frame.clipped(hud::FIELD, |frame| match (zoom, Fit::of(&current.def)) {
            _ if self.shows_map => overview::draw_map(frame, view, current, scene),
            (Zoom::Whole, Fit::Small(size)) => {
                digger = overview::draw(frame, view, current, scene, size, control);
                // Unless the cave is very high, the plate hides nothing at the bottom.
                let is_high =
                    current.def.blueprint.shown().h * size > status::BOTTOM - hud::FIELD.y;
                let rows = [status::BOTTOM, if is_high { status::TOP } else { status::BOTTOM }];
                status::draw(frame, &tiles, cave, digger, rows);
            }
            _ => {
                scene.draw(frame, view, current);
                draw_tags(frame, view, current, scene, control);
                point_to_exit(frame, view, current, scene);
                status::draw(frame, &tiles, cave, digger, [status::TOP, status::BOTTOM]);
            }
        });
        digger
    }
}

fn draw_tags(
    frame: &mut Frame,
    view: &View,
    current: &CurrentCave,
    scene: &Scene,
    control: Control,
) {
    let cave = &current.cave;
    if cave.pair.is_none() || cave.outcome.is_some() {
        return;
    }
    match control {
        Control::Alone(seat) => tags::draw_steered(frame, scene.digger_of(cave, seat)),
        Control::Team => {
            for seat in Seat::BOTH.into_iter().filter(|&seat| !scene.bearings[seat].has_set_off) {
                tags::draw_number(frame, view, seat, scene.digger_of(cave, seat));
            }
        }
    }
}

fn gauges(frame: &mut Frame, view: &View, current: &CurrentCave) {
    let cave = &current.cave;
    let held = match cave.quota {
        _ if cave.exit_open => format!("{}✓", cave.diamonds),
        ..=0 => format!("{}/?", cave.diamonds),
        quota => format!("{}/{quota}", cave.diamonds),
    };
    let color = if cave.exit_open { Color::Lime } else { Color::Cyan };
    let font = if held.len() > 6 { Font::Small } else { Font::Arcade };
    hud::figures(frame, view, |frame| {
        frame.blit(TILES.at(0, DIAMOND_ROW), 206, -1);
        Pen::new(font, color).write(frame, 224, 5, &font.fit(&held, 54));
    });
    if let Some(seconds) = cave.seconds_left() {
        hud::corner(frame, view, "TIME", &seconds.min(9999).to_string());
    }
}

/// Returns what a player should know before setting off: a warning, the time to beat, and the cave's own words.
pub(super) fn advice_of(def: &CaveDef) -> String {
    let warning = def.warnings.first().map(|warning| format!("Warning: {warning}."));
    let time = def.time_to_beat.map(|time| time.to_string());
    let all = warning.into_iter().chain(time).chain([def.remark.to_string()]);
    all.collect::<Vec<_>>().join(" ").trim().to_owned()
}

/// Says how a win compares with the maker's.
fn verdict(current: &CurrentCave) -> Option<String> {
    let makers = current.def.time_to_beat.filter(|it| it.level == current.start.level)?.millis;
    let (own, makers_time) = (seconds(current.cave.elapsed), seconds(makers));
    Some(match current.cave.elapsed < makers && !current.rewound {
        true => format!("★ {own} BEATS THE MAKER'S {makers_time} ★"),
        false => format!("{own}. THE MAKER TOOK {makers_time}"),
    })
}

/// Draws the cave's advice at the top or at the bottom of the field.
fn advice(frame: &mut Frame, text: &str, at_top: bool) {
    let mut lines = Font::Small.wrap(text, 290);
    lines.truncate(2);
    let Some(width) = lines.iter().map(|line| Font::Small.width(line)).max() else { return };
    let height = 8 + 10 * lines.len() as i32;
    let y = if at_top { hud::FIELD.y + 3 } else { hud::FIELD.bottom() - height - 3 };
    ui::panel(frame, Rect::new(152 - width / 2, y, width + 16, height), Color::Clay);
    for (y, line) in (y + 5..).step_by(10).zip(&lines) {
        Pen::small(Color::Cream).centered().write(frame, MID_X, y, line);
    }
}

/// Draws an arrow at the edge of the view, while the open exit lies beyond it.
fn point_to_exit(frame: &mut Frame, view: &View, current: &CurrentCave, scene: &Scene) {
    let cave = &current.cave;
    if !cave.exit_open || !view.blink() {
        return;
    }
    let Some(index) = cave.grid.cells().iter().position(|&cell| cell == Element::OpenExit) else {
        return;
    };
    let away = cave.grid.place(index) - cave.digger(scene.followed);
    let exit = scene.digger(cave) + away * TILE + Point::new(8, 8);
    let room = hud::FIELD.inset(8);
    if !hud::FIELD.inset(-TILE).contains(exit) {
        let (x, y) =
            (exit.x.clamp(room.x + 20, room.right() - 20), exit.y.clamp(room.y, room.bottom()));
        let label = match () {
            () if exit.x > hud::FIELD.right() => "EXIT▶",
            () if exit.x < 0 => "◀EXIT",
            () if exit.y < room.y => "EXIT▲",
            () => "EXIT▼",
        };
        Pen::arcade(Color::Yellow).centered().outlined().write(frame, x, y - 4, label);
    }
}

fn banner(frame: &mut Frame, current: &CurrentCave, digger: Point, cost_of_rewind: Option<&str>) {
    // He and what is about to fall on him stay in sight.
    let subject = Rect::new(digger.x, digger.y, TILE, TILE).inset(-2 * TILE);
    let mut say =
        |title: &str, detail: &[&str]| hud::banner_clear_of(frame, subject, title, detail);
    let cave = &current.cave;
    let name = Font::Small.fit(current.def.name.shown(), 240);
    match cave.outcome {
        None if cave.steps > 0 => say("READY", cost_of_rewind.as_slice()),
        None if cave.physics.intermission => say("INTERMISSION", &[&name, "READY"]),
        None => say(&format!("STAGE {}", current.start.number), &[&name, "READY"]),
        Some(CaveOutcome::Won) if let Some(verdict) = verdict(current) => {
            say("CAVE CLEAR", &[&verdict])
        }
        Some(CaveOutcome::Won) if cave.time_bonus() > 0 => {
            say("CAVE CLEAR", &[&format!("TIME BONUS {}", cave.time_bonus())]);
        }
        Some(CaveOutcome::Won) => say("CAVE CLEAR", &[]),
        Some(CaveOutcome::OutOfTime) => say("OUT OF TIME", &[]),
        Some(CaveOutcome::Dead) => {}
    }
}
