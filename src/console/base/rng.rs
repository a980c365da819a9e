//! Provides random numbers and hashes that are the same on every machine.

use rand::SeedableRng;

pub(crate) type Random = rand::rngs::Xoshiro256PlusPlus;

/// Returns the generator for deal number `index` of a game. Each deal has its own, so a resumed game
/// deals what the unbroken one would have, and no generator's state is ever stored.
pub(crate) fn random(seed: u64, index: u64) -> Random {
    Random::seed_from_u64(split_mix(split_mix(seed) ^ index))
}

/// Hashes some content. The hash must never change, since progress is stored under it.
pub(crate) fn fingerprint(bytes: impl IntoIterator<Item = u8>) -> u64 {
    bytes.into_iter().fold(0, mix_in)
}

/// Returns the [`fingerprint`] of these parts when they are joined.
pub(crate) async fn fingerprint_in_slices(parts: impl IntoIterator<Item = &[u8]>) -> u64 {
    let mut hash = 0;
    for piece in parts.into_iter().flat_map(|part| part.chunks(1 << 16)) {
        hash = piece.iter().copied().fold(hash, mix_in);
        super::spend(piece.len()).await;
    }
    hash
}

fn mix_in(hash: u64, byte: u8) -> u64 {
    split_mix(hash ^ u64::from(byte))
}

/// Returns the first candidate that is as hard as `model` and differs from it, or else the nearest.
pub(crate) fn twin<P: PartialEq>(
    model: P,
    candidates: impl Iterator<Item = P>,
    hardness: impl Fn(&P) -> u32,
) -> P {
    let (wanted, mut nearest) = (hardness(&model), None);
    for candidate in candidates.filter(|candidate| *candidate != model) {
        let gap = hardness(&candidate).abs_diff(wanted);
        if gap == 0 {
            return candidate;
        }
        if nearest.as_ref().is_none_or(|&(least, _)| gap < least) {
            nearest = Some((gap, candidate));
        }
    }
    nearest.map_or(model, |(_, candidate)| candidate)
}

/// Returns SplitMix64's hash of `value`. Stars, sparks and other decoration use it too.
pub(crate) const fn split_mix(value: u64) -> u64 {
    let mut bits = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    #[test]
    fn a_seed_gives_its_golden_values() {
        let mut generator = random(1, 2);
        let values: [u32; 4] = std::array::from_fn(|_| generator.random_range(0..1000));
        assert_eq!(values, [731, 759, 370, 336]);
    }
}
