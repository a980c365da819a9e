use super::*;
use crate::console::{Rect, Seat};
use crate::games::rockfall::view::overview::Fit;

#[test]
fn every_built_in_cave_can_be_played_in_full_view() {
    for number in 1..=climb::LENGTH {
        assert_ne!(Fit::of(climb::cave(number).unwrap().1), Fit::TooLarge, "cave {number}");
    }
    Rig::new("", 1).script("settle wait:300 x").snapshot("rockfall/overview");
    Rig::demo("rules=classic cave=20 view=whole", 1).script("wait:500").snapshot("rockfall/whole");
    let mut rig = Rig::demo("rules=deep cave=19 view=whole", 1);
    rig.watched().script("wait:900").snapshot("rockfall/whole-deep");
}

#[test]
fn x_and_the_pause_menu_change_the_habit() {
    let mut rig = Rig::new("", 1);
    assert_eq!(rig.script("x").run.habits(Seat::One), [("view", "whole")]);
    assert_eq!(rig.command("VIEW: WHOLE CAVE").run.habits(Seat::One), [("view", "close")]);
}

#[test]
fn a_cave_that_is_too_large_has_a_map_which_b_closes() {
    let (wall, dirt) = ("#".repeat(60), "*".repeat(55));
    let mut rig = with_file("view=whole", &format!("{wall}\n#P{dirt}@X#\n{wall}"));
    assert!(rig.command("MAP").game().screen.shows_map && !rig.script("b").game().screen.shows_map);
    assert_eq!(rig.script("x").run.habits(Seat::One), [("view", "whole")]);
}

#[test]
fn no_two_small_tiles_differ_by_colour_alone() {
    let (tint, view) = (Tint::new(None), View::default());
    // Only the full size has room for a fuse's count, and for much of what the digger carries.
    let mut things = distinct_things();
    things.retain(|it| !(Element::LitBomb1..=Element::LitBomb7).contains(it));
    things.retain(|it| !matches!(it.appearance(), Appearance::Digger(Some(_))));
    for size in tiles::SMALL_TILES {
        assert_distinct_in_grey(&things, |frame, &element| {
            let area = Rect::new(0, 0, size, size);
            TileRenderer::plain(&tint, &view).draw_small(frame, element, Point::default(), area);
        });
    }
}
