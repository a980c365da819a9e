//! Compares a frame with its picture in `tests/snapshots/`. `QUARTERBOX_BLESS=1` renews them.

use std::path::Path;

use crate::console::gfx::{Frame, HEIGHT, Sheet, WIDTH};

/// Compares `frame` with a snapshot. `name` is a path with no extension, such as `rockfall/burst`.
#[track_caller]
pub(crate) fn assert_snapshot(frame: &Frame, name: &str) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let stored = root.join(format!("tests/snapshots/{name}.png"));
    let save = |path: &Path| {
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, frame.to_png(1).unwrap()).unwrap();
    };
    if !std::fs::read(&stored).is_ok_and(|png| shows(png, frame)) {
        if std::env::var_os("QUARTERBOX_BLESS").is_some() {
            save(&stored);
        } else {
            let actual = root.join(format!("target/snapshots/{name}.png"));
            save(&actual);
            panic!("{} differs from {}", actual.display(), stored.display());
        }
    }
    assert!(frame.illegible.is_empty(), "{name} has illegible text: {:?}", frame.illegible);
}

fn shows(png: Vec<u8>, frame: &Frame) -> bool {
    let sheet = Sheet::new(png.leak(), WIDTH, HEIGHT);
    let mut expected = Frame::default();
    expected.blit(sheet.whole(), 0, 0);
    expected.pixels() == frame.pixels()
}
