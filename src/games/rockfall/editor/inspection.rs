//! Builds the cave on the screen, and finds what is wrong with it.

use crate::console::SharedValue;
use crate::games::rockfall::rules::{CaveDef, CaveFile, Compat, Grid, Reader, lacking_diamonds};

pub(super) struct Inspection {
    /// The cave begins like this on the chosen level.
    pub(super) grid: Grid,
    pub(super) problem: Option<String>,
}

impl Inspection {
    pub(super) fn of(def: &SharedValue<CaveDef>, level: u32) -> impl Future<Output = Self> + use<> {
        def.in_background(async move |def| Self::new(def, level).await)
    }

    async fn new(def: &CaveDef, level: u32) -> Self {
        let text = def.to_bdcff_for(Reader::Quarterbox).await;
        let warning = match CaveFile::parse_as(&text, Compat::NONE).await {
            Ok(file) => file.caves[0].warnings.first().cloned(),
            Err(error) => Some(error.cause),
        };
        let cave = def.blueprint.build_in_slices(level, 0).await;
        let short = |count| format!("it has too few diamonds: it needs {count} more");
        Self { problem: warning.or_else(|| lacking_diamonds(&cave).map(short)), grid: cave.grid }
    }
}
