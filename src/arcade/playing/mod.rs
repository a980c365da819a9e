//! One game, from the request for it to its record.

mod launch;
mod paid_time;
mod playback;
mod progress;
mod request;
mod resume;
mod session;

pub(crate) use self::{launch::*, paid_time::*, playback::*, request::*, resume::*, session::*};
