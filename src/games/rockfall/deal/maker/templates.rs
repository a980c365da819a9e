//! The patterns that fill the rooms of a made cave.

use crate::games::rockfall::rules::Element::{self, *};

pub(super) struct RoomTemplate {
    /// The cave may be named after this word.
    pub(super) noun: &'static str,
    /// The template is used from this difficulty on.
    pub(super) difficulty: u32,
    /// The rows are in map codes. The part between the bars is repeated to fill the room.
    rows: &'static [&'static str],
    /// The diamonds in each repeat that take more than walking to them.
    pub(super) earned: i32,
    pub(super) advice: &'static str,
}

const OWN_CODES: [(char, Element); 9] = [
    ('1', Nut),
    ('2', Nitro),
    ('3', TrappedDiamond),
    ('5', Lava),
    ('6', BeltRight),
    ('8', Bomb),
    ('9', FlyingDiamond),
    ('%', DragonflyRight),
    ('&', MothLeft),
];

const fn room(noun: &'static str, difficulty: u32, rows: &'static [&'static str]) -> RoomTemplate {
    RoomTemplate { noun, difficulty, rows, earned: 0, advice: "" }
}

impl RoomTemplate {
    const fn earning(self, earned: i32) -> Self {
        Self { earned, ..self }
    }

    const fn advising(self, advice: &'static str) -> Self {
        Self { advice, ..self }
    }

    pub(super) fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    /// Returns how often the repeated part fits into this width.
    pub(super) fn repeats(&self, width: i32) -> i32 {
        let middle = self.rows[0].split('|').nth(1).map_or(1, str::len) as i32;
        let ends = self.rows[0].len() as i32 - 2 - middle;
        (width - ends).div_euclid(middle)
    }

    pub(super) fn cells(&self, repeats: i32) -> Vec<Vec<Element>> {
        let element = |code| {
            let own = OWN_CODES.into_iter().find(|it| it.0 == code).map(|it| it.1);
            own.or(Element::coded(code)).unwrap_or(Dirt)
        };
        let row = |row: &&str| {
            let parts = row.split('|').zip([1, repeats as usize, 1]);
            let codes: String = parts.map(|(part, count)| part.repeat(count)).collect();
            codes.chars().map(element).collect()
        };
        self.rows.iter().map(row).collect()
    }
}

pub(super) static TEMPLATES: &[RoomTemplate] = &[
    room("Pyramids", 1, &["|..r...|", "|.rdr..|", "|rrdrr.|"]),
    room("Shelves", 1, &["|rdr.|", "|www.|", "|....|", "|d.d.|"]),
    room(
        "Hourglass",
        1,
        &["|wrdrdrdrw.|", "|.wdrrrdw..|", "|..wrdrw...|", "|...w.w....|", "|...   ....|"],
    ),
    room("Icicles", 1, &["|r.r.|r", "|r.d.|r", "|d...|d"]),
    room("Cloister", 1, &["|w.w.|w", "|.d..|.", "|w.w.|w", "|...d|.", "|w.w.|w"]),
    room("Drip", 1, &["w|drr|dw", "w|sss|sw", ".|   | .", ".|   | ."])
        .advising("What lies on slime seeps through."),
    room("Steps", 1, &["|r.......|", "|wdr.....|", "|.wwdr...|", "|...wwdr.|", "|.....ww.|"]),
    room("Crown", 1, &["|d..d..d..|", "|r.rrr.r..|", "|rrrdrrr..|"]),
    room("Racetrack", 2, &["Q|  |  ", " |dr|d ", " |..|. ", " |  |  "])
        .advising("Cross behind the firefly."),
    room("Gallery", 2, &["|d.r.|d", "|....|.", "|    |Q", "|....|.", "|r.d.|r"])
        .advising("Dig too near, and the firefly is loose."),
    room("Forge", 2, &["|5d5.|5", "|5.5.|5", "|...d|.", "|555.|5"])
        .advising("Lava swallows all that touches it."),
    room("Works", 2, &["|d.r.|..", "|....|..", "|    |  ", "|6666|6 ", "|....|. "])
        .advising("A belt carries what falls on it."),
    room("Mosaic", 2, &["|r.d.|r", "|.r.r|.", "|d.r.|r", "|.r.r|."]),
    room("Aviary", 3, &["|.....|.", "|9.9.9|.", "|.....|.", "|%    | ", "|.....|."])
        .advising("Flying diamonds fall upward."),
    room("Vice", 3, &["x|.d..|x", "x|r.rr|x", "x|...d|x"])
        .advising("These walls grow into the holes that you dig."),
    room("Hive", 3, &["|w.w.|w", "|wQ  |w", "|w d |w", "|w . |w", "|w   |w"])
        .advising("Every cell has its guard."),
    room("Magazine", 4, &["|.2..|.", "|d.d2|.", "|.d..|.", "|2 2 |2"])
        .advising("Nitro explodes when something falls on it."),
    room("Gauntlet", 5, &["|%   | ", "|.d.r|.", "|....|.", "|   %| ", "|r.d.|."])
        .advising("Dragonflies fly straight."),
    room("Orchard", 1, &["|r.|r", "|..|.", "| .| ", "|1.|1"])
        .earning(1)
        .advising("Drop a rock on a nut to crack it."),
    room("Mill", 2, &["w|r|w", ".|.|.", "w|M|w", ".| |."])
        .earning(1)
        .advising("A magic wall turns falling rocks to diamonds."),
    room("Chimneys", 2, &["|.r...|", "|.....|", "|. ...|", "|. ...|", "|.c...|"])
        .earning(6)
        .advising("Drop a rock on a butterfly, for diamonds."),
    room("Cages", 2, &["|33.|3", "|ww.|w", "|.33|.", "|.ww|."])
        .earning(4)
        .advising("The diamond key opens every cage."),
    room("Vault", 3, &["8.w|ww|w", "..w|dd|w", "..w|dd|w", "..w|ww|w"])
        .earning(4)
        .advising("Take the bomb, and lay it against the vault."),
    room("Menagerie", 3, &["|..r....|", "|.......|", "|.   ...|", "|. & ...|"])
        .earning(6)
        .advising("A moth, too, bursts into diamonds."),
    room(
        "Fuse",
        4,
        &[
            "|....r.....|",
            "|..........|",
            "|.... .....|",
            "|wwww2wwww.|",
            "|wddd.dddw.|",
            "|wwwwwwwww.|",
        ],
    )
    .earning(4)
    .advising("Drop the rock on the nitro."),
    room("Breach", 4, &["r.|.|.", "..|.|.", " w|w|w", " w|d|w", "Qw|d|w", "ww|w|w"])
        .earning(2)
        .advising("Crush the firefly beside the wall."),
];
