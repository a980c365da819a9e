//! The elements that each game's codes stand for, by their BDCFF names. A `*` marks a fresh one.

use std::sync::LazyLock;

/// Each of a C64's colours has its BDCFF name and its look, in the order of their numbers.
pub(crate) const C64_COLORS: [(&str, u32); 16] = [
    ("Black", 0x000000),
    ("White", 0xffffff),
    ("Red", 0x9f4e44),
    ("Cyan", 0x6abfc6),
    ("Purple", 0xa057a3),
    ("Green", 0x5cab5e),
    ("Blue", 0x50459b),
    ("Yellow", 0xc9d487),
    ("Orange", 0xa1683c),
    ("Brown", 0x6d5412),
    ("LightRed", 0xcb7e75),
    ("Gray1", 0x626262),
    ("Gray2", 0x898989),
    ("LightGreen", 0x9ae29b),
    ("LightBlue", 0x887ecb),
    ("Gray3", 0xadadad),
];

const UNKNOWN: &str = "UNKNOWN";

pub(super) struct Table([&'static str; 256]);

impl Table {
    /// Each run is a code, and the names of the codes from there on. A `?` is an unknown element.
    fn with(mut self, runs: &[(usize, &'static str)]) -> Self {
        for &(first, names) in runs {
            for (slot, name) in self.0[first..].iter_mut().zip(names.split_whitespace()) {
                *slot = if name == "?" { UNKNOWN } else { name };
            }
        }
        self
    }

    fn of(names: &'static str) -> Self {
        Self([UNKNOWN; 256]).with(&[(0, names)])
    }

    fn without_marks(&self) -> Self {
        Self(self.0.map(|name| name.trim_end_matches('*')))
    }

    fn upright(&self) -> Self {
        Self(self.0.map(|name| if name == "HEXPANDINGWALL" { "VEXPANDINGWALL" } else { name }))
    }

    pub(super) fn known_name(&self, code: u8) -> Option<String> {
        (self.0[usize::from(code)] != UNKNOWN).then(|| self.name(code))
    }

    pub(super) fn name(&self, code: impl Into<usize>) -> String {
        let name = self.0.get(code.into()).unwrap_or(&UNKNOWN);
        name.strip_suffix('*').map_or((*name).to_owned(), |plain| format!("SCANN_{plain}"))
    }
}

/// The Construction Kit has two cells in a byte.
pub(super) static KIT: LazyLock<Table> = LazyLock::new(|| {
    Table::of(
        "BOULDER DIAMOND MAGICWALL WALL STEELWALL HEXPANDINGWALL DUMMY DIRT
        FIREFLYl BUTTERFLYd AMOEBA SLIME HIDDENOUTBOX OUTBOX INBOX SPACE",
    )
});

const ORIGINAL_NAMES: &str = "
    SPACE DIRT WALL MAGICWALL OUTBOX OUTBOXopen STEELWALLDESTRUCTABLE STEELWALL
    FIREFLYl FIREFLYu FIREFLYr FIREFLYd FIREFLYl FIREFLYu FIREFLYr FIREFLYd
    BOULDER BOULDER BOULDERf BOULDERf DIAMOND DIAMOND DIAMONDf DIAMONDf
    ACID ACID ? EXPLOSION1 EXPLOSION2 EXPLOSION3 EXPLOSION4 EXPLOSION5
    DIAMONDBIRTH1 DIAMONDBIRTH2 DIAMONDBIRTH3 DIAMONDBIRTH4 DIAMONDBIRTH5 INBOX GUYBIRTH1 GUYBIRTH2
    GUYBIRTH3 ? HEXPANDINGWALL HEXPANDINGWALL ? ? ? GLUEDDIRT
    BUTTERFLYd BUTTERFLYl BUTTERFLYu BUTTERFLYr BUTTERFLYd BUTTERFLYl BUTTERFLYu BUTTERFLYr
    GUY GUY AMOEBA AMOEBA DUMMY HIDDENOUTBOXopen SLIME ?";

pub(super) static ORIGINAL: LazyLock<Table> = LazyLock::new(|| Table::of(ORIGINAL_NAMES));
pub(super) static DELUXE_1: LazyLock<Table> =
    LazyLock::new(|| Table::of(ORIGINAL_NAMES).with(&[(0x2a, "WALLNONSLOPED")]));
pub(super) static DELUXE_3: LazyLock<Table> =
    LazyLock::new(|| Table(DELUXE_1.0).with(&[(0x18, "GLUEDDIRT GLUEDDIAMOND GLUEDBOULDER")]));

const FIRST_BOULDER_NAMES: &str = "
    SPACE DIRT WALL MAGICWALL OUTBOX OUTBOXopen HIDDENOUTBOX HIDDENOUTBOXopen
    FIREFLYl FIREFLYu FIREFLYr FIREFLYd FIREFLYl* FIREFLYu* FIREFLYr* FIREFLYd*
    BOULDER BOULDER* BOULDERf BOULDERf* DIAMOND DIAMOND* DIAMONDf DIAMONDf*
    CLOCKBIRTH1 CLOCKBIRTH2 CLOCKBIRTH3 CLOCKBIRTH4 BITERSWITCH BITERSWITCH BLADDERSPENDER DIAMONDBIRTH1*
    DIAMONDBIRTH1 DIAMONDBIRTH2 DIAMONDBIRTH3 DIAMONDBIRTH4 DIAMONDBIRTH5 INBOX GUYBIRTH1 GUYBIRTH2
    GUYBIRTH3 CLOCK HEXPANDINGWALL HEXPANDINGWALL*
    FIREFLYBUTTERFLYSWITCH FIREFLYBUTTERFLYSWITCH EXPANDINGWALLSWITCH EXPANDINGWALLSWITCH
    BUTTERFLYr BUTTERFLYd BUTTERFLYl BUTTERFLYu BUTTERFLYr* BUTTERFLYd* BUTTERFLYl* BUTTERFLYu*
    STEELWALL SLIME BOMB SWEET BOULDERBIRTH1 BOULDERBIRTH2 BOULDERBIRTH3 BOULDERBIRTH4
    BLADDER BLADDERd1 BLADDERd2 BLADDERd3 BLADDERd4 BLADDERd5 BLADDERd6 BLADDERd7
    BLADDERd8 BLADDERd8 EXPLOSION1* EXPLOSION1 EXPLOSION2 EXPLOSION3 EXPLOSION4 EXPLOSION5
    GUY GUY* GUYBOMB GUYBOMB* GUYGLUED GUYGLUED DUMMY AMOEBA
    AMOEBA* IGNITEDBOMB1 IGNITEDBOMB2 IGNITEDBOMB3 IGNITEDBOMB4 IGNITEDBOMB5 IGNITEDBOMB6 IGNITEDBOMB7
    BOMBEXPLOSION1 BOMBEXPLOSION2 BOMBEXPLOSION3 BOMBEXPLOSION4 GHOST GHOST* GHOSTEXPLOSION1 GHOSTEXPLOSION2
    GHOSTEXPLOSION3 GHOSTEXPLOSION4 GRAVESTONE GLUEDBOULDER GLUEDDIAMOND DIAMONDRELEASEKEY TRAPPEDDIAMOND TIMEPENALTY
    WAITINGBOULDER WAITINGBOULDER* CHASINGBOULDER CHASINGBOULDER*
    STEELWALLBIRTH1 STEELWALLBIRTH2 STEELWALLBIRTH3 STEELWALLBIRTH4
    BITERu BITERr BITERd BITERl BITERu* BITERr* BITERd* BITERl*";

pub(super) static FIRST_BOULDER: LazyLock<Table> =
    LazyLock::new(|| Table::of(FIRST_BOULDER_NAMES).without_marks());

/// Crazy Light can turn all of a cave's expanding walls upright.
pub(super) static FIRST_BOULDER_UPRIGHT: LazyLock<Table> =
    LazyLock::new(|| FIRST_BOULDER.upright());
pub(super) static CRAZY_LIGHT_UPRIGHT: LazyLock<Table> = LazyLock::new(|| CRAZY_LIGHT.upright());

pub(super) static CRAZY_LIGHT: LazyLock<Table> = LazyLock::new(|| {
    Table::of(FIRST_BOULDER_NAMES).with(&[
        (0x30, "BUTTERFLYd BUTTERFLYl BUTTERFLYu BUTTERFLYr"),
        (0x34, "BUTTERFLYd* BUTTERFLYl* BUTTERFLYu* BUTTERFLYr*"),
        (0x64, "ACID ACID FALLINGWALL FALLINGWALLf FALLINGWALLf* SOKOBANBOX"),
        (0x6f, "GRAVESTONE"),
    ])
});

const CRAZY_DREAM_NAMES: &str = "
    POT GUYSTIRRING GRAVITY_SWITCH GRAVITY_SWITCH PNEUMATIC_HAMMER PNEUMATIC_HAMMER SOKOBANBOX SOKOBANBOX
    ? ? ACID ACID* KEY1 KEY2 KEY3 ?
    ? ? ? ? ? TELEPORTER ? SKELETON
    WATER WATER16 WATER15 WATER14 WATER13 WATER12 WATER11 WATER10
    WATER9 WATER8 WATER7 WATER6 WATER5 WATER4 WATER3 WATER2
    WATER1 COW_ENCLOSED1 COW_ENCLOSED2 COW_ENCLOSED3 COW_ENCLOSED4 COW_ENCLOSED5 COW_ENCLOSED6 COW_ENCLOSED7
    COWl COWu COWr COWd COWl* COWu* COWr* COWd*
    GLUEDDIRT STEELWALLDESTRUCTABLE DOOR1 DOOR2 DOOR3 FALLINGWALL FALLINGWALLf FALLINGWALLf*
    WALLED_DIAMOND ? WALLED_KEY1 WALLED_KEY2 WALLED_KEY3 WALL ? DIRT
    DIRT2";

pub(super) static CRAZY_DREAM: LazyLock<Table> = LazyLock::new(|| {
    let mut table = Table::of(FIRST_BOULDER_NAMES).with(&[
        (0x80, CRAZY_DREAM_NAMES),
        (0xe0, "A_FIREFLYl A_FIREFLYu A_FIREFLYr A_FIREFLYd"),
        (0xe4, "A_FIREFLYl* A_FIREFLYu* A_FIREFLYr* A_FIREFLYd*"),
        (0xe8, "A_BUTTERFLYr A_BUTTERFLYd A_BUTTERFLYl A_BUTTERFLYu"),
        (0xec, "A_BUTTERFLYr* A_BUTTERFLYd* A_BUTTERFLYl* A_BUTTERFLYu*"),
    ]);
    table.0[0xf0..].fill("WATER");
    table
});

/// Returns the element that is nearest to one of the Kit's pictures.
pub(super) fn pictured(byte: u8) -> String {
    static PICTURES: LazyLock<Table> = LazyLock::new(|| {
        let mut table = Table::of(
            "? ? ? ? ? ? ? ?
            BUTTERFLYl MAGICWALL DIAMONDBIRTH1 DIAMONDBIRTH2 DIAMONDBIRTH3 DIAMONDBIRTH4 DIAMONDBIRTH5 OUTBOX
            AMOEBA DUMMY BOULDER DIRT DIAMOND STEELWALL GUY WALL
            SPACE OUTBOXopen FIREFLYl EXPLOSION1 EXPLOSION2 EXPLOSION3 MAGICWALL MAGICWALL",
        );
        table.0[0x20..].fill("GUY");
        table.0[0x38..].fill("BUTTERFLYl");
        table.0[0x40..].fill("AMOEBA");
        table
    });
    PICTURES.name(byte / 16 * 4 + byte % 16 / 2)
}
