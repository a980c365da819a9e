//! Shows the changes of a board one after another. The rules are already past them all.

use std::collections::VecDeque;

use super::{
    BLAZE, Blast, Camera, DANGER, FLARE, HUES, HexLayout, LOCK, NOVA, PULSE, SETTLE, THUD, hexagon,
};
use crate::console::{
    Burst, Color, Cues, Font, Frame, Particles, Pen, Point, Rect, Timer, View, count_down,
    ease_out, lerp,
};
use crate::games::hexaflare::rules::{
    Board, BoardChange, CORE, GARBAGE, Hex, Rescue, flared_cells, ring,
};

const TICKS_A_STEP: u32 = 2;
const FLARE_TICKS: u32 = 20;
const SETTLE_TICKS: u32 = 4;
const RAIN_TICKS: u32 = 16;
const RESCUE_TICKS: u32 = 40;
const GROWTH_TICKS: u32 = 30;

const EMBERS: Burst = Burst { count: 7, speed: 3.6, lift: 0.0, gravity: 0.0, life: 46 };
const DUST: Burst = Burst { count: 3, speed: 1.0, lift: 0.0, gravity: 0.0, life: 14 };

struct Caption {
    headline: Option<String>,
    text: String,
}

impl Caption {
    /// The text stands this far below the top of a headline.
    const HEADLINE_HEIGHT: i32 = 18;

    /// Returns the caption's area when the top of its text is centred on `at`.
    fn area(&self, at: Point) -> Rect {
        let line = |width: i32, y, height| Rect::new(at.x - width / 2, y, width, height);
        let text = line(Font::Arcade.width(&self.text), at.y, 8);
        self.headline.as_ref().map_or(text, |headline| {
            text.union(line(2 * Font::Arcade.width(headline), at.y - Self::HEADLINE_HEIGHT, 16))
        })
    }

    fn draw(&self, frame: &mut Frame, area: Rect) {
        let x = area.center().x;
        if let Some(headline) = &self.headline {
            Pen::arcade(Color::Yellow).outlined().write_headline(frame, x, area.y, headline);
        }
        let pen = Pen::arcade(Color::Cream).centered().outlined();
        pen.write(frame, x, area.bottom() - 8, &self.text);
    }
}

#[derive(Default)]
pub(crate) struct BoardAnimation {
    queue: VecDeque<(Box<Board>, BoardChange)>,
    ticks: u32,
    blast: Option<Blast>,
    /// While this runs, a ring of light closes in on the core.
    pulse: Timer,
    caption: Option<(Caption, Timer)>,
    pub(crate) jolt: Timer,
    particles: Particles,
}

fn length_of(change: &BoardChange) -> u32 {
    match change {
        BoardChange::Fell { path, .. } => TICKS_A_STEP * (path.len() as u32 - 1),
        BoardChange::Flared { .. } => FLARE_TICKS,
        BoardChange::Settled => SETTLE_TICKS,
        BoardChange::GarbageFell(_) => RAIN_TICKS,
        BoardChange::Rescued(..) => RESCUE_TICKS,
        BoardChange::Grew => GROWTH_TICKS,
    }
}

/// Returns the point that is `progress` along a path of cells.
fn along(layout: HexLayout, path: &[Hex], progress: f32) -> Point {
    let place = progress.min(1.0) * (path.len() - 1) as f32;
    let at = |step: usize| layout.at(path[step.min(path.len() - 1)]);
    at(place as usize).lerp(at(place as usize + 1), place.fract())
}

impl BoardAnimation {
    pub(crate) fn running(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Returns the points that the rules have given and the screen has yet to show.
    pub(crate) fn points_to_come(&self) -> u64 {
        let points = |(_, change): &(Box<Board>, BoardChange)| match change {
            BoardChange::Flared { points, .. } => *points,
            _ => 0,
        };
        self.queue.iter().skip(1).map(points).sum()
    }

    /// Drops the changes that are still to be shown, which a replay's next move may overtake.
    pub(crate) fn skip_queue(&mut self) {
        self.queue.clear();
        self.ticks = 0;
    }

    pub(crate) fn enqueue(&mut self, board: Box<Board>, change: BoardChange) {
        self.queue.push_back((board, change));
    }

    /// Returns the board's sideways shake. Large bright cells would flicker if it were over a
    /// pixel.
    pub(crate) fn shake(&self, view: &View) -> i32 {
        self.jolt.shake(view).signum()
    }

    pub(crate) fn pulse(&mut self, cues: &mut Cues) {
        cues.play(&PULSE);
        self.pulse = Timer::new(22);
    }

    pub(crate) fn announce(&mut self, text: String) {
        self.caption = Some((Caption { headline: None, text }, Timer::new(70)));
    }

    pub(crate) fn blow_up(&mut self, board: &Board, layout: HexLayout) {
        for (cell, fill) in board.filled().filter(|(cell, _)| cell.ring() >= board.radius) {
            self.particles.burst(layout.at(cell), EMBERS, &[HUES[usize::from(fill)], Color::Red]);
        }
        self.jolt = Timer::new(40);
    }

    /// Shows the greatest of flares, for a stage or round that has been won.
    pub(crate) fn celebrate(&mut self, layout: HexLayout) {
        let blast = Blast::of(&[1, 2, 3], 1);
        ring(3).for_each(|cell| self.particles.burst(layout.at(cell), EMBERS, blast.fire()));
        self.blast = Some(blast);
    }

    /// Returns true in the tick in which the last change ends.
    pub(crate) fn tick(&mut self, layout: HexLayout, cues: &mut Cues) -> bool {
        self.particles.tick();
        self.jolt.tick();
        self.pulse.tick();
        if let Some(blast) = &mut self.blast {
            blast.timer.tick();
        }
        self.blast.take_if(|blast| !blast.timer.running());
        count_down(&mut self.caption);
        let Some((board, change)) = self.queue.pop_front() else { return false };
        self.ticks += 1;
        let is_done = self.ticks >= length_of(&change);
        match &change {
            BoardChange::Fell { piece, path } if is_done => {
                self.land(path.last().into_iter().flatten(), HUES[usize::from(piece.0)], layout);
                cues.play(&LOCK);
            }
            BoardChange::GarbageFell(paths) if is_done => {
                self.land(paths.iter().filter_map(|path| path.last()), Color::Orange, layout);
                self.jolt = Timer::new(8);
                cues.play(&THUD);
            }
            BoardChange::Settled if is_done => cues.play(&SETTLE),
            BoardChange::Flared { rings, wave, points } if self.ticks == 1 => {
                self.ignite(rings, *wave, *points, cues)
            }
            BoardChange::Flared { rings, wave, .. } if self.ticks == FLARE_TICKS / 2 => {
                self.burst(rings, *wave, layout)
            }
            BoardChange::Rescued(Rescue::SafeDrop, _) if self.ticks == 1 => {
                self.announce("SAVED: SPREAD OUT".to_owned());
                cues.play(&DANGER);
            }
            BoardChange::Rescued(Rescue::Pulse, _) if self.ticks == 1 => {
                self.pulse(cues);
                self.announce("SAVED BY A PULSE".to_owned());
            }
            BoardChange::Rescued(_, cells) if is_done => {
                self.land(cells.iter(), Color::Cyan, layout)
            }
            BoardChange::Grew if self.ticks == 1 => {
                self.jolt = Timer::new(GROWTH_TICKS);
                self.announce("THE HEART GROWS".to_owned());
                cues.play_shifted(&THUD, -7);
            }
            _ => {}
        }
        if is_done {
            self.ticks = 0;
        } else {
            self.queue.push_front((board, change));
        }
        self.queue.is_empty()
    }

    fn land<'a>(&mut self, cells: impl Iterator<Item = &'a Hex>, color: Color, layout: HexLayout) {
        cells.for_each(|&cell| self.particles.burst(layout.at(cell), DUST, &[color]));
    }

    fn ignite(&mut self, rings: &[i32], wave: u32, points: u64, cues: &mut Cues) {
        cues.play_shifted(&FLARE, (2 * (wave as i32 - 1) + rings.len() as i32 - 1).min(12));
        let headline = match *rings {
            _ if wave > 1 => Some(format!("CHAIN {wave}")),
            [1] => None,
            [number] => Some(format!("RING {number}")),
            _ => Some(format!("{} RINGS", rings.len())),
        };
        if headline.is_some() {
            cues.play_shifted(&NOVA, Blast::of(rings, wave).power - 2);
        }
        self.caption = Some((Caption { headline, text: format!("+{points}") }, Timer::new(50)));
    }

    fn burst(&mut self, rings: &[i32], wave: u32, layout: HexLayout) {
        let blast = Blast::of(rings, wave);
        let embers = Burst { speed: 3.0 + 0.5 * blast.power as f32, ..EMBERS };
        for cell in rings.iter().flat_map(|&number| ring(number)) {
            self.particles.burst(layout.at(cell), embers, blast.fire());
        }
        self.jolt = Timer::new(4 + 4 * blast.power as u32);
        self.blast = Some(blast);
    }

    /// Draws the pile as far as the animation has come, or else `at_rest`.
    pub(crate) fn draw_pile(&self, frame: &mut Frame, camera: &Camera, at_rest: &Board) {
        let layout = camera.layout();
        let Some((board, change)) = self.queue.front() else {
            return layout.pile(frame, at_rest, true);
        };
        let progress = self.ticks as f32 / length_of(change).max(1) as f32;
        match change {
            BoardChange::Settled => layout.pile(frame, board, false),
            BoardChange::Fell { piece, path } => {
                layout.pile(frame, board, true);
                let shown = camera.shown_part(path, board);
                let pivots: Vec<_> = shown.iter().map(|cells| cells[0]).collect();
                let offset = along(layout, &pivots, progress) - layout.at(path[0][0]);
                frame.shifted(offset, |frame| layout.piece(frame, path[0], *piece));
            }
            BoardChange::GarbageFell(paths) => {
                layout.pile(frame, board, true);
                for path in paths {
                    let at = along(layout, camera.shown_part(path, board), progress * progress);
                    layout.tinted(frame, at, GARBAGE, |color| color);
                }
            }
            BoardChange::Flared { rings, .. } => {
                self.draw_burning(frame, layout, board, rings);
            }
            BoardChange::Rescued(_, cells) => {
                layout.pile(frame, board, false);
                let cool = |color: Color| if progress < 0.6 { color } else { Color::Cyan };
                cells.iter().for_each(|&cell| layout.tinted(frame, layout.at(cell), BLAZE, cool));
            }
            BoardChange::Grew => {
                layout.pile(frame, board, false);
                let still_hot = ring(board.solid_rings)
                    .skip((progress * 6.0 * board.solid_rings as f32) as usize);
                still_hot.for_each(|cell| layout.cell(frame, cell, BLAZE));
            }
        }
    }

    /// Draws a flare: white heat runs round the ring, and then the cells fly outward as they cool.
    fn draw_burning(&self, frame: &mut Frame, layout: HexLayout, board: &Board, rings: &[i32]) {
        let cells = flared_cells(rings);
        let Some(late) = self.ticks.checked_sub(FLARE_TICKS / 2) else {
            layout.pile(frame, board, false);
            let lit = (cells.clone().count() * (self.ticks as usize + 1))
                .div_ceil(FLARE_TICKS as usize / 2 - 3);
            return cells.take(lit).for_each(|cell| layout.cell(frame, cell, BLAZE));
        };
        let mut board = board.clone();
        cells.clone().for_each(|cell| board.set(cell, None));
        layout.pile(frame, &board, false);
        let cool = |color: Color| (0..late / 4).fold(color, |color, _| color.darker());
        let small = HexLayout::new(layout.center, (layout.size - late as i32 / 2).max(0));
        for cell in cells.filter(|&cell| cell != CORE) {
            let out = 1.0 + late as f32 * 0.35 / cell.ring() as f32;
            small.tinted(frame, layout.center.lerp(layout.at(cell), out), BLAZE, cool);
        }
    }

    /// Draws the rays that lie behind the pile.
    pub(crate) fn draw_glow(&self, frame: &mut Frame, view: &View, layout: HexLayout) {
        if !view.reduced_motion
            && let Some(blast) = &self.blast
        {
            blast.draw_rays(frame, layout);
        }
    }

    pub(crate) fn draw_effects(&self, frame: &mut Frame, view: &View, layout: HexLayout) {
        if !view.reduced_motion {
            self.blast.iter().for_each(|blast| blast.draw_waves(frame, layout));
            if self.pulse.running() {
                let rings = 7.0 * (1.0 - ease_out(self.pulse.progress()));
                hexagon(frame, layout, rings + 0.3, Color::White);
                hexagon(frame, layout, rings + 0.5, Color::Cyan);
            }
        }
        self.particles.draw(frame, view);
    }

    pub(crate) fn has_caption(&self) -> bool {
        self.caption.is_some()
    }

    /// Draws the caption rising above the core, or below it while `piece` is in its way.
    pub(crate) fn draw_caption(&self, frame: &mut Frame, core: Point, piece: Rect) {
        let Some((caption, timer)) = &self.caption else { return };
        let above = |height| caption.area(core - Point::new(0, height));
        let (start, end) = (56, 70);
        let is_in_the_way =
            !above(start).union(above(end)).inset(-2).intersection(piece).is_empty();
        let area = above(lerp(start, end, ease_out(timer.progress())));
        caption.draw(frame, if is_in_the_way { Rect { y: core.y + 44, ..area } } else { area });
    }
}
