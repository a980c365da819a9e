//! Finds which of a cave's replays outlive a change to it.

use crate::games::rockfall::rules::{Blueprint, CaveDef, CaveReplay};

/// One change replays at most so many cells times steps, or a file could keep the editor waiting.
const MOST_WORK: u64 = 250_000_000;
/// Building a cave is work too, so a short replay counts as this long.
const LEAST_STEPS: u32 = 100;

/// Drops the replays that no longer hold, and returns the places that the wins among them had.
///
/// All levels are replayed, as a value for one may also set those above it, or the timing of all.
pub(super) async fn recheck(cave: &mut CaveDef) -> Vec<usize> {
    // Somebody else's time was for the cave as it came.
    cave.time_to_beat = None;
    let cells = (cave.blueprint.size.x * cave.blueprint.size.y) as u64;
    let (mut lost, mut work_left) = (Vec::new(), MOST_WORK);
    for (place, replay) in std::mem::take(&mut cave.replays).into_iter().enumerate() {
        let (work, is_win) =
            (cells * u64::from(replay.route.length().max(LEAST_STEPS)), replay.success);
        let mut kept = None;
        if work <= work_left {
            work_left -= work;
            kept = replayed(replay, &cave.blueprint).await;
        }
        match kept {
            Some(replay) => cave.replays.push(replay),
            None if is_win => lost.push(place),
            None => {}
        }
    }
    lost
}

/// A win takes its new score. A recorded loss proves nothing, and stays only if it goes as it did.
async fn replayed(replay: CaveReplay, blueprint: &Blueprint) -> Option<CaveReplay> {
    if !replay.success {
        return replay.check_in_slices(blueprint).await.1.then_some(replay);
    }
    let mut cave = blueprint.build_in_slices(replay.level, replay.seed).await;
    let checksum = cave.checksum();
    cave.run_in_slices(&replay.route).await;
    cave.won().then_some(CaveReplay { score: Some(cave.score), checksum, ..replay })
}
