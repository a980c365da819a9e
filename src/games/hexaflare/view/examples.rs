//! Shows each idea of the voyage in a short loop, which the real rules play on a small board.

use super::{AimStyle, Camera, HexLayout, PlayerScene, PlayerView, Theme, fuel_bar, miniature};
use crate::console::{Color, Cues, Frame, Pen, Point, Rect, View, ui};
use crate::games::hexaflare::rules::{
    Aim, FULL_FUEL, Idea, Move, Piece, Playfield, StageGoal, Supply, VoyageStage,
};

const LOOP_TICKS: u32 = 200;
/// An example makes a move after every so many ticks.
const BEAT_TICKS: u32 = 50;
/// The board is animated at this fraction of the game's speed, for the eye to follow.
const SLOW_MOTION: u32 = 2;

const JEWEL: Piece = Piece(1);
const ALPHA: Piece = Piece(3);
const DROP: Move = Move::Drop(Aim { cursor: 0, turns: 0 }, 0);

pub(crate) fn idea_title(idea: Idea) -> &'static str {
    match idea {
        Idea::Flares => "FLARES",
        Idea::Fuel => "FUEL",
        Idea::Gems => "GEMS",
        Idea::Chain => "CHAINS",
        Idea::SolidRings => "A SOLID HEART",
        Idea::NoSettling => "A COLD STAR",
        Idea::FewPieces => "FEW PIECES",
        Idea::Pulse => "THE PULSE",
        Idea::Hold => "HOLD",
        Idea::Garbage => "CINDERS",
        Idea::Growth => "A GROWING HEART",
        Idea::SpeedUp => "EVER FASTER",
    }
}

fn stage_of(idea: Idea) -> VoyageStage {
    // A jewel that is dropped from the left closes this ring.
    let open = VoyageStage { pile: &["..###."], ..VoyageStage::PLAIN };
    match idea {
        Idea::Flares | Idea::Fuel | Idea::SpeedUp => open,
        Idea::Gems => VoyageStage { pile: &["..*#*."], ..open },
        Idea::Chain => {
            VoyageStage { pile: &[".#####", "..####.####."], always_settles: true, ..open }
        }
        Idea::SolidRings => VoyageStage { solid_rings: 1, pile: &[".###########"], ..open },
        Idea::NoSettling => VoyageStage { pile: &["#.###."], ..open },
        Idea::FewPieces => VoyageStage { supply: Supply::Counted(1), ..open },
        Idea::Pulse => VoyageStage { pile: &["#.#.#.", "#.#...#...#."], has_pulses: true, ..open },
        Idea::Hold => VoyageStage { has_hold: true, ..open },
        Idea::Garbage => VoyageStage { pile: &["...#.."], has_garbage: true, ..open },
        Idea::Growth => VoyageStage { goal: StageGoal::Growth { every: 1, to: 1 }, ..open },
    }
}

fn script_of(idea: Idea) -> (&'static [Piece], &'static [Move]) {
    match idea {
        Idea::Pulse => (&[], &[Move::Pulse]),
        Idea::Hold => (&[ALPHA, JEWEL], &[Move::Hold, DROP]),
        _ => (&[JEWEL], &[DROP]),
    }
}

/// Plays an idea's example from its start for so many ticks.
pub(crate) fn play_example(idea: Idea, camera: Camera, ticks: u32) -> (Playfield, PlayerView) {
    let (stage, (pieces, moves)) = (stage_of(idea), script_of(idea));
    let mut playfield = stage.playfield();
    playfield.queue.extend(pieces);
    let (mut player, mut unheard) = (PlayerView::new(camera, &playfield.board), Cues::default());
    let mut moves = moves.iter();
    for tick in 1..=ticks {
        if tick.is_multiple_of(BEAT_TICKS)
            && let Some(step) = moves.next()
        {
            for event in stage.apply(&mut playfield, step).unwrap_or_default() {
                player.show(event, &playfield.board, &mut unheard);
            }
        }
        if tick.is_multiple_of(SLOW_MOTION) {
            player.animate(&playfield, &mut unheard);
        }
    }
    (playfield, player)
}

pub(crate) fn draw_example(
    frame: &mut Frame,
    view: &View,
    area: Rect,
    theme: &Theme,
    idea: Idea,
    ticks: u32,
) {
    let (ticks, stage) = (ticks % LOOP_TICKS, stage_of(idea));
    let layout = HexLayout::new(Point::new(area.right() - 39, area.center().y), 0);
    let (playfield, player) = &play_example(idea, Camera::fixed(layout, area, stage.radius), ticks);
    let scene = PlayerScene {
        playfield,
        view: player,
        aim: Aim::default(),
        steering: AimStyle::Circle,
        has_pointer: false,
        fuel: FULL_FUEL,
        shows_ready: false,
    };
    frame.rounded(area, Color::Black);
    frame.clipped(area, |frame| {
        layout.grid(frame, stage.radius, theme.grid);
        scene.draw(frame, view, true);
        if let Some(place) = stage.next_garbage(playfield).filter(|_| ticks < BEAT_TICKS) {
            scene.draw_due_garbage(frame, view, place);
        }
        player.animation.draw_effects(frame, view, layout);
        scene.draw_piece(frame, view);
        draw_instrument(frame, view, area.corner() + Point::new(2, 2), idea, playfield, ticks);
    });
}

/// Draws what an idea needs besides the board.
fn draw_instrument(
    frame: &mut Frame,
    view: &View,
    at: Point,
    idea: Idea,
    playfield: &Playfield,
    ticks: u32,
) {
    let write = |frame: &mut Frame, text: &str| {
        let pen = Pen::small(Color::Yellow).outlined();
        ui::write(frame, view, pen, at + Point::new(1, 2), text);
    };
    // The first piece's fuel runs out as it drops.
    let mut fuel = |label, ticks: u32| {
        write(frame, label);
        let left = FULL_FUEL * BEAT_TICKS.saturating_sub(ticks) / BEAT_TICKS;
        fuel_bar(frame, Rect::new(at.x, at.y + 11, 30, 6), left);
    };
    match idea {
        Idea::SpeedUp if ticks >= 2 * BEAT_TICKS => fuel("▶▶▶", 2 * ticks % BEAT_TICKS),
        Idea::SpeedUp => fuel("▶", ticks),
        Idea::Fuel => fuel("FUEL", ticks),
        Idea::FewPieces => write(frame, &format!("{} LEFT", playfield.drops_left().unwrap_or(0))),
        Idea::Pulse => write(frame, "{y}"),
        Idea::Hold => {
            let pocket = Rect::new(at.x, at.y, 33, 21);
            frame.rounded(pocket, Color::Purple);
            frame.rounded(pocket.inset(1), Color::Ink);
            match playfield.held {
                Some(piece) => miniature(frame, pocket.center(), piece, false),
                None => Pen::small(Color::Silver).write(frame, at.x + 5, at.y + 7, "HOLD"),
            }
        }
        _ => {}
    }
}
