//! A menu of large pictures, each of which is spoken when the cursor comes to it.

use crate::console::{
    Action, Color, Cues, Frame, Icon, Input, MID_X, Options, PictureButton, PictureMenus, Rect,
    Speech, TICKS_PER_SECOND, Timer, View, confirms, cursor, lerp, sounds, ui,
};

const HOLD_TICKS: u32 = 2 * TICKS_PER_SECOND;

pub(crate) struct Tile<Id> {
    pub(crate) id: Id,
    pub(crate) button: PictureButton,
    pub(crate) enabled: bool,
    pub(crate) area: Rect,
}

impl<Id> Tile<Id> {
    /// Returns a tile that [`arrange`] has yet to place.
    pub(crate) fn new(id: Id, button: PictureButton) -> Self {
        Self { id, button, enabled: true, area: Rect::default() }
    }
}

/// Puts square tiles in centred rows from `top` down, with as many in a row as fit the screen.
pub(crate) fn arrange<Id>(
    mut tiles: Vec<Tile<Id>>,
    top: i32,
    size: i32,
    gap: i32,
) -> Vec<Tile<Id>> {
    let pitch = size + gap;
    for (row, line) in (0..).zip(tiles.chunks_mut((2 * MID_X / pitch) as usize)) {
        let left = MID_X - (pitch * line.len() as i32 - gap) / 2;
        for (column, tile) in (0..).zip(line) {
            tile.area = Rect::new(left + pitch * column, top + pitch * row, size, size);
        }
    }
    tiles
}

pub(crate) struct TileMenu {
    pub(crate) cursor: usize,
    has_voice: bool,
    hold_words: &'static Speech,
    /// These words named the tile that the cursor was on a tick ago.
    named: Option<&'static Speech>,
    /// This runs while `A` is kept down on a tile that needs it.
    hold: Option<Timer>,
    refusal: Timer,
}

impl TileMenu {
    pub(crate) fn new(menus: &PictureMenus, options: &Options) -> Self {
        Self {
            cursor: 0,
            has_voice: (menus.has_voice)(options),
            hold_words: menus.hold,
            named: None,
            hold: None,
            refusal: Timer::default(),
        }
    }

    pub(crate) fn button<Id>(&self, tiles: &[Tile<Id>]) -> PictureButton {
        tiles[self.cursor.min(tiles.len() - 1)].button
    }

    /// Returns the tile that is chosen in this tick. There must be at least one tile.
    pub(crate) fn control<Id: Copy>(
        &mut self,
        tiles: &[Tile<Id>],
        input: &Input,
        cues: &mut Cues,
    ) -> Option<Id> {
        self.refusal.tick();
        let before = self.cursor.min(tiles.len() - 1);
        let areas: Vec<_> = tiles.iter().map(|tile| tile.area).collect();
        let on_tile = cursor::steer_among(&mut self.cursor, &areas, input, cues);
        let tile = &tiles[self.cursor];
        if self.named != Some(tile.button.words) {
            self.named = Some(tile.button.words);
            self.say(tile.button.words, cues);
        }
        if !on_tile || self.cursor != before {
            self.hold = None;
        }
        let is_chosen = match on_tile && confirms(input) {
            false => self.keep_holding(input, cues),
            true if !tile.enabled => {
                self.refuse(cues);
                false
            }
            true if tile.button.needs_hold => {
                self.hold = Some(Timer::new(HOLD_TICKS));
                self.say(self.hold_words, cues);
                false
            }
            true => true,
        };
        if !is_chosen {
            return None;
        }
        cues.play(&sounds::CONFIRM);
        Some(tile.id)
    }

    pub(crate) fn refuse(&mut self, cues: &mut Cues) {
        self.refusal = cues.refuse();
    }

    fn say(&self, words: &'static Speech, cues: &mut Cues) {
        if self.has_voice {
            cues.say(words);
        }
    }

    /// Counts a tick of the hold, and returns true when it is complete. Only `A` by itself counts.
    fn keep_holding(&mut self, input: &Input, cues: &mut Cues) -> bool {
        let Some(mut timer) = self.hold.take() else { return false };
        if !input.held(Action::A) || input.any_pressed() {
            self.refuse(cues);
            return false;
        }
        // A thumb may roll from the stick to the button, so another held button only stops the clock.
        let is_other = |action| action != Action::A && input.held_for(action).is_some();
        if !Action::BUTTONS.iter().any(|&(action, _)| is_other(action)) {
            timer.tick();
        }
        self.hold = timer.running().then_some(timer);
        !timer.running()
    }

    pub(crate) fn draw<Id>(&self, frame: &mut Frame, view: &View, tiles: &[Tile<Id>]) {
        for (place, tile) in tiles.iter().enumerate() {
            frame.mark_target(tile.area);
            if place != self.cursor {
                draw_face(frame, tile.area, Color::Stone);
                draw_picture(frame, tile, tile.area);
            }
        }
        let Some(tile) = tiles.get(self.cursor) else { return };
        let area = tile.area.moved(self.refusal.shake(view), 0);
        frame.rounded(area.inset(-4), Color::Black);
        frame.rounded(area.inset(-3), Color::Red);
        draw_face(frame, area, Color::White);
        if let Some(timer) = self.hold {
            let height = lerp(3, area.h, timer.progress());
            frame.fill(Rect { y: area.bottom() - height, h: height, ..area }, Color::Maroon);
        }
        draw_picture(frame, tile, area);
        ui::refusal(frame, area.center(), self.refusal);
    }
}

fn draw_face(frame: &mut Frame, area: Rect, color: Color) {
    frame.rounded(area.inset(-1), Color::Black);
    frame.rounded(area, color.darker());
    frame.rounded(Rect { w: area.w - 1, h: area.h - 2, ..area }, color);
    frame.fill(Rect::new(area.x + 2, area.y, area.w - 4, 1), color.lighter());
}

fn draw_picture<Id>(frame: &mut Frame, tile: &Tile<Id>, area: Rect) {
    let picture = tile.button.sheet.cell(tile.button.cell);
    let at = Rect::around(area.center(), picture.width(), picture.height());
    frame.blit_with(picture, at.x, at.y, |color| if tile.enabled { color } else { Color::Slate });
    if tile.button.needs_hold {
        let badge = Rect::new(area.right() - 12, area.bottom() - 13, 13, 14);
        frame.rounded(badge, Color::Black);
        frame.blit_centered(Icon::Hourglass.sprite(), badge.center());
    }
}
