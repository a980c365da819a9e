//! The score and the figures that the results page shows.

/// The largest board has this many rings that can flare.
const MOST_RINGS: usize = 8;

/// The figures that add up over the stages or rounds of a game.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct PlayStats {
    pub(crate) score: u64,
    pub(crate) drops: u32,
    pub(crate) flares_by_ring: [u32; MOST_RINGS],
    pub(crate) longest_chain: u32,
}

impl PlayStats {
    pub(crate) fn flares(&self) -> u32 {
        self.flares_by_ring.iter().sum()
    }

    pub(crate) fn and(self, other: Self) -> Self {
        Self {
            score: self.score + other.score,
            drops: self.drops + other.drops,
            flares_by_ring: std::array::from_fn(|at| {
                self.flares_by_ring[at] + other.flares_by_ring[at]
            }),
            longest_chain: self.longest_chain.max(other.longest_chain),
        }
    }

    pub(crate) fn figures(&self) -> Vec<(&'static str, String)> {
        let figures = [
            ("PIECES", self.drops),
            ("FLARES", self.flares()),
            ("LONGEST CHAIN", self.longest_chain),
        ];
        figures.map(|(label, figure)| (label, figure.to_string())).into()
    }
}
