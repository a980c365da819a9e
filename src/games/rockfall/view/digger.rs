//! The pictures of the digger, and of the rabbit who is the second in a cave for two.

use crate::console::{Seat, Sheet, Sprite, sheet};

static DIGGER: Sheet = sheet!("rockfall/digger.png", 16, 16);
static SMALL_DIGGER: Sheet = sheet!("rockfall/small-digger.png", 7, 7);
static RABBIT: Sheet = sheet!("rockfall/rabbit.png", 16, 16);
static SMALL_RABBIT: Sheet = sheet!("rockfall/small-rabbit.png", 7, 7);

/// A pose's number is the stride, from 0 to 3. The digger walks and pushes to the right.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Pose {
    Standing,
    Blinking,
    Tapping,
    Cheering,
    Walking(u32),
    Pushing(u32),
    Climbing(u32),
    Descending(u32),
}

impl Pose {
    pub(crate) fn sprite(self) -> Sprite<'static> {
        self.on(&DIGGER)
    }

    pub(crate) fn small_sprite(self) -> Sprite<'static> {
        self.on(&SMALL_DIGGER)
    }

    pub(crate) fn sprite_of(self, seat: Seat) -> Sprite<'static> {
        self.on([&DIGGER, &RABBIT][seat as usize])
    }

    pub(crate) fn small_sprite_of(self, seat: Seat) -> Sprite<'static> {
        self.on([&SMALL_DIGGER, &SMALL_RABBIT][seat as usize])
    }

    fn on(self, sheet: &'static Sheet) -> Sprite<'static> {
        let (column, row) = match self {
            Self::Standing => (0, 0),
            Self::Blinking => (1, 0),
            Self::Tapping => (2, 0),
            Self::Cheering => (3, 0),
            Self::Walking(stride) => (stride, 1),
            Self::Pushing(stride) => (stride / 2, 2),
            Self::Climbing(stride) => (2 + stride / 2, 2),
            Self::Descending(stride) => (stride / 2, 3),
        };
        sheet.at(column as i32, row)
    }
}
