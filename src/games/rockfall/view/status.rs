//! What the player carries, and what gravity is doing, on a plate at the edge of the cave.

use super::tiles::{TILE, TileRenderer};
use crate::console::{Color, Font, Frame, Pen, Point, Rect, hud, ui};
use crate::games::rockfall::rules::{Cave, Element, Heading};

const HEIGHT: i32 = TILE + 6;
pub(crate) const TOP: i32 = hud::FIELD.y + 1;
pub(crate) const BOTTOM: i32 = hud::FIELD.bottom() - HEIGHT - 1;

/// Returns the things to show, each as an element and a figure.
fn items(cave: &Cave) -> Vec<(Element, String)> {
    let inventory = cave.inventory;
    let keys = [Element::RoundKey, Element::PointedKey, Element::SquareKey]
        .into_iter()
        .zip(inventory.keys.map(i64::from));
    let counted =
        keys.chain([(Element::Skeleton, inventory.skeletons)]).filter(|&(_, count)| count > 0);
    let held = [
        (Element::Sweet, inventory.sweet),
        (Element::Hammer, inventory.hammer),
        (Element::ReleaseKey, inventory.release_key),
    ];
    let gravity = match cave.coming_gravity() {
        _ if cave.gravity.is_suspended => Some("×".to_owned()),
        Some((way, seconds)) => Some(format!("{}{}", way.arrow(), seconds.min(999))),
        None => (cave.gravity.way != Heading::Down || cave.switches.gravity_is_ready)
            .then(|| cave.gravity.way.arrow().to_owned()),
    };
    let counted = counted.map(|(element, count)| (element, count.min(99).to_string()));
    let held = held.into_iter().filter(|it| it.1).map(|(element, _)| (element, String::new()));
    counted.chain(held).chain(gravity.map(|figure| (Element::Rock, figure))).collect()
}

/// Draws the plate at the first of these `rows` at which it does not hide the digger.
pub(crate) fn draw(
    frame: &mut Frame,
    tiles: &TileRenderer,
    cave: &Cave,
    digger: Point,
    rows: [i32; 2],
) {
    let items = items(cave);
    if items.is_empty() {
        return;
    }
    let width = |figure: &str| TILE + Font::Arcade.width(figure) + 2;
    let length = items.iter().map(|(_, figure)| width(figure)).sum::<i32>() + 6;
    let mut plate = Rect::new(hud::FIELD.right() - length - 1, rows[0], length, HEIGHT);
    if plate.inset(-3 * TILE).contains(digger) {
        plate.y = rows[1];
    }
    ui::panel(frame, plate, Color::Clay);
    let mut x = plate.x + 3;
    for (element, figure) in items {
        tiles.draw(frame, element, Point::default(), Point::new(x, plate.y + 3));
        Pen::arcade(Color::White).write(frame, x + TILE + 1, plate.y + 8, &figure);
        x += width(&figure);
    }
}
