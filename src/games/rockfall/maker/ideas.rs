//! What a room of a made cave can be about.

use crate::games::rockfall::cave::Element::{self, *};

pub(super) struct Idea {
    /// For the cave's name.
    pub(super) noun: &'static str,
    /// The least at which it is used.
    pub(super) difficulty: u32,
    /// In map codes. The part between the bars is repeated to fill the room.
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

impl Idea {
    pub(super) fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    /// How often it fits into this width.
    pub(super) fn repeats(&self, width: i32) -> i32 {
        let middle = self.rows[0].split('|').nth(1).map_or(1, str::len) as i32;
        let ends = self.rows[0].len() as i32 - 2 - middle;
        (width - ends).div_euclid(middle)
    }

    pub(super) fn cells(&self, repeats: i32) -> Vec<Vec<Element>> {
        let element = |code| {
            let own =
                OWN_CODES.into_iter().find(|&(own, _)| own == code).map(|(_, element)| element);
            own.or(Element::coded(code)).unwrap_or(Dirt)
        };
        let row = |row: &&str| {
            let parts = row.split('|').zip([1, repeats as usize, 1]);
            parts
                .map(|(part, count)| part.repeat(count))
                .collect::<String>()
                .chars()
                .map(element)
                .collect()
        };
        self.rows.iter().map(row).collect()
    }
}

#[rustfmt::skip]
pub(super) const IDEAS: &[Idea] = &[
    Idea {
        noun: "Pyramids",
        difficulty: 1,
        rows: &["|..r...|", "|.rdr..|", "|rrdrr.|"],
        earned: 0,
        advice: "",
    },
    Idea {
        noun: "Shelves",
        difficulty: 1,
        rows: &["|rdr.|", "|www.|", "|....|", "|d.d.|"],
        earned: 0,
        advice: "",
    },
    Idea {
        noun: "Hourglass",
        difficulty: 1,
        rows: &["|wrdrdrdrw.|", "|.wdrrrdw..|", "|..wrdrw...|", "|...w.w....|", "|...   ....|"],
        earned: 0,
        advice: "",
    },
    Idea {
        noun: "Icicles",
        difficulty: 1,
        rows: &["|r.r.|r", "|r.d.|r", "|d...|d"],
        earned: 0,
        advice: "",
    },
    Idea {
        noun: "Cloister",
        difficulty: 1,
        rows: &["|w.w.|w", "|.d..|.", "|w.w.|w", "|...d|.", "|w.w.|w"],
        earned: 0,
        advice: "",
    },
    Idea {
        noun: "Drip",
        difficulty: 1,
        rows: &["w|drr|dw", "w|sss|sw", ".|   | .", ".|   | ."],
        earned: 0,
        advice: "What lies on slime seeps through.",
    },
    Idea {
        noun: "Steps",
        difficulty: 1,
        rows: &["|r.......|", "|wdr.....|", "|.wwdr...|", "|...wwdr.|", "|.....ww.|"],
        earned: 0,
        advice: "",
    },
    Idea {
        noun: "Crown",
        difficulty: 1,
        rows: &["|d..d..d..|", "|r.rrr.r..|", "|rrrdrrr..|"],
        earned: 0,
        advice: "",
    },
    Idea {
        noun: "Racetrack",
        difficulty: 2,
        rows: &["Q|  |  ", " |dr|d ", " |..|. ", " |  |  "],
        earned: 0,
        advice: "Cross behind the firefly.",
    },
    Idea {
        noun: "Gallery",
        difficulty: 2,
        rows: &["|d.r.|d", "|....|.", "|    |Q", "|....|.", "|r.d.|r"],
        earned: 0,
        advice: "Dig too near, and the firefly is loose.",
    },
    Idea {
        noun: "Forge",
        difficulty: 2,
        rows: &["|5d5.|5", "|5.5.|5", "|...d|.", "|555.|5"],
        earned: 0,
        advice: "Lava swallows all that touches it.",
    },
    Idea {
        noun: "Works",
        difficulty: 2,
        rows: &["|d.r.|..", "|....|..", "|    |  ", "|6666|6 ", "|....|. "],
        earned: 0,
        advice: "A belt carries what falls on it.",
    },
    Idea {
        noun: "Mosaic",
        difficulty: 2,
        rows: &["|r.d.|r", "|.r.r|.", "|d.r.|r", "|.r.r|."],
        earned: 0,
        advice: "",
    },
    Idea {
        noun: "Aviary",
        difficulty: 3,
        rows: &["|.....|.", "|9.9.9|.", "|.....|.", "|%    | ", "|.....|."],
        earned: 0,
        advice: "Flying diamonds fall upward.",
    },
    Idea {
        noun: "Vice",
        difficulty: 3,
        rows: &["x|.d..|x", "x|r.rr|x", "x|...d|x"],
        earned: 0,
        advice: "These walls grow into the holes that you dig.",
    },
    Idea {
        noun: "Hive",
        difficulty: 3,
        rows: &["|w.w.|w", "|wQ  |w", "|w d |w", "|w . |w", "|w   |w"],
        earned: 0,
        advice: "Every cell has its guard.",
    },
    Idea {
        noun: "Magazine",
        difficulty: 4,
        rows: &["|.2..|.", "|d.d2|.", "|.d..|.", "|2 2 |2"],
        earned: 0,
        advice: "Nitro explodes when something falls on it.",
    },
    Idea {
        noun: "Gauntlet",
        difficulty: 5,
        rows: &["|%   | ", "|.d.r|.", "|....|.", "|   %| ", "|r.d.|."],
        earned: 0,
        advice: "Dragonflies fly straight.",
    },
    Idea {
        noun: "Orchard",
        difficulty: 1,
        rows: &["|r.|r", "|..|.", "| .| ", "|1.|1"],
        earned: 1,
        advice: "Drop a rock on a nut to crack it.",
    },
    Idea {
        noun: "Mill",
        difficulty: 2,
        rows: &["w|r|w", ".|.|.", "w|M|w", ".| |."],
        earned: 1,
        advice: "A magic wall turns falling rocks to diamonds.",
    },
    Idea {
        noun: "Chimneys",
        difficulty: 2,
        rows: &["|.r...|", "|.....|", "|. ...|", "|. ...|", "|.c...|"],
        earned: 6,
        advice: "Drop a rock on a butterfly, for diamonds.",
    },
    Idea {
        noun: "Cages",
        difficulty: 2,
        rows: &["|33.|3", "|ww.|w", "|.33|.", "|.ww|."],
        earned: 4,
        advice: "The diamond key opens every cage.",
    },
    Idea {
        noun: "Vault",
        difficulty: 3,
        rows: &["8.w|ww|w", "..w|dd|w", "..w|dd|w", "..w|ww|w"],
        earned: 4,
        advice: "Take the bomb, and lay it against the vault.",
    },
    Idea {
        noun: "Menagerie",
        difficulty: 3,
        rows: &["|..r....|", "|.......|", "|.   ...|", "|. & ...|"],
        earned: 6,
        advice: "A moth, too, bursts into diamonds.",
    },
    Idea {
        noun: "Fuse",
        difficulty: 4,
        rows: &["|....r.....|", "|..........|", "|.... .....|", "|wwww2wwww.|", "|wddd.dddw.|", "|wwwwwwwww.|"],
        earned: 4,
        advice: "Drop the rock on the nitro.",
    },
    Idea {
        noun: "Breach",
        difficulty: 4,
        rows: &["r.|.|.", "..|.|.", " w|w|w", " w|d|w", "Qw|d|w", "ww|w|w"],
        earned: 2,
        advice: "Crush the firefly beside the wall.",
    },
];
