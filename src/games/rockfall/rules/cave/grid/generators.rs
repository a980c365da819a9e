//! The two random generators that BDCFF caves depend on, bit for bit.

use std::sync::Arc;

use rand_mt::Mt;

use crate::games::rockfall::rules::cave::elements::Heading;

/// Probabilities are kept in millionths.
pub(crate) const CERTAIN: u32 = 1_000_000;

/// The original's two-byte generator.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct C64 {
    pub(crate) high: u32,
    pub(crate) low: u32,
}

impl C64 {
    /// GDash splits a negative seed into negative halves, and some caves rely on that.
    pub(crate) fn seeded(seed: i32) -> Self {
        Self { high: (seed / 256 % 256) as u32, low: (seed % 256) as u32 }
    }

    pub(crate) fn next(&mut self) -> u32 {
        let t = self.low.wrapping_add(128 * (self.low & 1));
        let u = (t & 255) + (t >> 8) + 19;
        let v = self.high.wrapping_add((u >> 8) + 128 * (self.high & 1));
        self.high = ((v & 255) + (v >> 8) + (self.low >> 1 & 127)) & 255;
        self.low = u & 255;
        self.high
    }
}

/// Draws from a range in GLib's way.
#[inline(always)]
pub(super) fn below(generator: &mut Mt, bound: u32) -> u32 {
    let fair = (1 << 32) - (1 << 32) % u64::from(bound);
    loop {
        let output = generator.next_u32();
        if u64::from(output) < fair {
            return output % bound;
        }
    }
}

/// A cave draws from this MT19937. Copies share its large state until they draw.
#[derive(Debug, Clone)]
pub(crate) struct Twister(Arc<Mt>);

impl Twister {
    pub(crate) fn seeded(seed: u32) -> Self {
        Self(Arc::new(Mt::new(seed)))
    }

    pub(crate) fn raw(&mut self) -> u32 {
        Arc::make_mut(&mut self.0).next_u32()
    }

    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        below(Arc::make_mut(&mut self.0), bound)
    }

    pub(crate) fn heading(&mut self) -> Heading {
        [Heading::Up, Heading::Down, Heading::Left, Heading::Right][self.below(4) as usize]
    }

    pub(crate) fn chance(&mut self, millionths: u32) -> bool {
        self.below(CERTAIN) < millionths
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_generators_give_their_known_values() {
        let mut c64 = C64::seeded(255);
        assert_eq!([(); 10].map(|()| c64.next()), [127, 72, 91, 56, 158, 206, 73, 204, 25, 239]);
        let mut twister = Twister::seeded(669_174_884);
        assert_eq!([(); 3].map(|()| twister.below(CERTAIN)), [606_936, 469_419, 314_074]);
    }
}
