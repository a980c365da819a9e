//! Six sets came with a changed game. GDash knows them by their length and a checksum, and so do we.

use super::record::CaveText;
use super::tables::{DELUXE_1, DELUXE_3, ORIGINAL, Table};

#[derive(Clone, Copy)]
pub(super) enum KnownSet {
    CrazyDream1,
    DeluxeCaves1,
    DeluxeCaves3,
    Masters,
    CrazyDream7,
    CrazyDream9,
}

/// Crazy Dream 9 drew over five of its maps as it ran. Each command has the number of its cave.
const CRAZY_DREAM_9: [(usize, &str); 7] = [
    (7, "Maze=1 4 35 20 1 1 50 -1 -1 -1 -1 -1 NONE DIRT perfect"),
    (14, "Maze=4 1 38 19 1 3 50 -1 -1 -1 -1 -1 NONE BLADDERSPENDER perfect"),
    (14, "RandomFill=4 1 38 19 -1 -1 -1 -1 -1 DIRT BOULDER 24 BLADDERSPENDER"),
    (19, "Maze=1 1 35 19 1 1 50 -1 -1 -1 -1 -1 WALL DIAMONDBIRTH1 unicursal"),
    (19, "Point=35 18 WALL"),
    (21, "RandomFill=0 0 39 21 -1 -1 -1 -1 -1 DIRT BOULDER 24 BUTTERFLYr 8 BLADDERSPENDER"),
    (23, "RandomFill=0 0 39 21 -1 -1 -1 -1 -1 DIRT DIAMOND 37 BOULDER 32 ACID 2 BLADDERSPENDER"),
];

impl KnownSet {
    pub(super) fn of(variant: &[u8], payload: &[u8]) -> Option<Self> {
        let (low, high) = payload.iter().fold((1, 0), |(low, high), &byte| {
            let low = (low + u32::from(byte)) % 251;
            (low, (high + low) % 251)
        });
        Some(match (variant, payload.len(), 256 * high + low) {
            (b"PLC", 10_240, 0xbdec) => Self::CrazyDream1,
            (b"BD1", 1634, 0xf725) => Self::DeluxeCaves1,
            (b"BD1", 1452, 0xb4a6) => Self::DeluxeCaves3,
            (b"BD1", 1241, 0x926f) => Self::Masters,
            (b"CD7", 3759, 0x16b5) => Self::CrazyDream7,
            (b"CRL", 9895, 0xbc4e) => Self::CrazyDream9,
            _ => return None,
        })
    }

    /// Returns the elements of a set of the first game.
    pub(super) fn table(set: Option<Self>) -> &'static Table {
        match set {
            Some(Self::DeluxeCaves1) => &DELUXE_1,
            Some(Self::DeluxeCaves3) => &DELUXE_3,
            _ => &ORIGINAL,
        }
    }

    /// `number` counts the caves in playing order, from 1.
    pub(super) fn change(self, cave: &mut CaveText, number: usize) {
        let keys: &[&str] = match (self, number) {
            (Self::Masters, 2) => &["HatchingTime=3"],
            (Self::CrazyDream7, _) if cave.name == "Crazy maze" => &["SkeletonsForPot=0"],
            (Self::CrazyDream9, 14) => &["EnemyDirectionProperties.startbackwards=true"],
            (Self::DeluxeCaves3, 7) => &[
                "Effect=BOULDERbouncingeffect BUTTERFLYl",
                "Effect=DIAMONDfallingeffect EXPLOSION3",
            ],
            (Self::DeluxeCaves3, 14) => &["Effect=BOULDERbouncingeffect FIREFLYl"],
            (Self::DeluxeCaves3, 19) => &["Effect=DIAMONDbouncingeffect BOULDER"],
            _ => &[],
        };
        let (for_all, objects): (&[&str], &[_]) = match self {
            Self::CrazyDream1 => (&["DiagonalMovement=true"], &[]),
            Self::DeluxeCaves3 => (&["DiagonalMovement=true", "SnapEffect=EXPLOSION1"], &[]),
            Self::CrazyDream9 => (&[], &CRAZY_DREAM_9),
            _ => (&[], &[]),
        };
        cave.keys.extend(keys.iter().chain(for_all).map(|&key| key.to_owned()));
        cave.objects.extend(objects.iter().filter(|it| it.0 == number).map(|it| it.1.to_owned()));
    }
}
