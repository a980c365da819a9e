//! The sound effects, and the tune of versus.

use crate::console::{Sound, sound};

pub(crate) static CLEAR: Sound = sound!("hexaflare/clear");
pub(crate) static COLLAPSE: Sound = sound!("hexaflare/collapse");
pub(crate) static DANGER: Sound = sound!("hexaflare/danger");
pub(crate) static DROP: Sound = sound!("hexaflare/drop");
pub(crate) static FLARE: Sound = sound!("hexaflare/flare");
pub(crate) static HOLD: Sound = sound!("hexaflare/hold");
pub(crate) static LEVEL_UP: Sound = sound!("hexaflare/level");
pub(crate) static LOCK: Sound = sound!("hexaflare/lock");
pub(crate) static NOVA: Sound = sound!("hexaflare/nova");
pub(crate) static PULSE: Sound = sound!("hexaflare/pulse");
pub(crate) static SEND: Sound = sound!("hexaflare/send");
pub(crate) static SETTLE: Sound = sound!("hexaflare/settle");
pub(crate) static STEP: Sound = sound!("hexaflare/step");
pub(crate) static THUD: Sound = sound!("hexaflare/cinder");
pub(crate) static VERSUS_TUNE: Sound = sound!("hexaflare/versus");
pub(crate) static TURN: Sound = sound!("hexaflare/turn");
