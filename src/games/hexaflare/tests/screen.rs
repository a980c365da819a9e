//! What is drawn, and what may cover what.

use super::*;
use crate::console::{Cues, Point, Rect, SCREEN};

#[test]
fn every_star_has_a_look_of_its_own() {
    for number in 1..=STAGE_COUNT {
        let has_begun = |game: &Voyage| {
            let drops = game.rules.stage().par[1] / 3;
            matches!(game.phase, VoyagePhase::Playing)
                && game.rules.playfield.stats.drops == drops
                && !(game.player.is_animating() || game.player.view.camera.is_zooming())
        };
        run_until(bot_at(&format!("level={number}"), 1, Skill::STRONG), has_begun)
            .snapshot(&format!("hexaflare/star-{number}"));
    }
}

#[test]
fn every_star_shows_its_idea_on_the_chart_and_names_it_in_play() {
    let mut sheet = Frame::default();
    for (number, stage) in (0..).zip(&STAGES) {
        let mut rig = VoyageRig::new(&format!("mode=voyage level={}", number + 1), 1);
        let chart = rig.watched().script("wait:40").frame();
        let picture = Rect::new(9, 142, 80, 74);
        let corner = Point::new(80 * (number % 4), 80 * (number / 4));
        sheet.shifted(corner - picture.corner(), |sheet| sheet.copy(&chart, picture));
        let game = rig.script("settle").game();
        let scene = game.player.scene(&game.rules.playfield);
        assert!(game.tutorial.advice(stage.idea, &scene).is_some(), "{}", stage.name);
    }
    crate::console::testing::assert_snapshot(&sheet, "hexaflare/ideas");
}

#[test]
fn every_example_ends_as_its_idea_says() {
    for idea in STAGES.iter().filter_map(|stage| stage.idea) {
        let camera = Camera::fixed(HexLayout::new(Point::default(), 0), SCREEN, 3);
        let (playfield, player) = play_example(idea, camera, 190);
        let has = |wanted| playfield.board.filled().any(|(_, fill)| fill == wanted);
        let is_shown = match idea {
            Idea::Chain => playfield.stats.longest_chain == 2,
            Idea::NoSettling => playfield.board.has_loose_cells(),
            Idea::Garbage => has(GARBAGE),
            Idea::Growth => has(SOLID),
            _ => playfield.stats.flares() == 1,
        };
        assert!(is_shown && !playfield.is_lost && !player.animation.running(), "{idea:?}");
    }
}

#[test]
fn a_zoom_leaves_space_and_its_planet_where_they_are() {
    let theme = stage_theme(8);
    let (mut bare, mut zoomed) = (Frame::default(), Frame::default());
    space(&mut bare, &theme);
    let layout = HexLayout::new(Point::new(160, 128), 5);
    Sky::new(theme, layout, 3, 6).draw_scaled(&mut zoomed, 0.6, |_| {});
    let board = Rect::around(layout.center, 194, 156);
    let differs = |at: &Point| zoomed.get(at.x, at.y) != bare.get(at.x, at.y);
    let changed: Vec<_> = SCREEN.points().filter(differs).collect();
    assert!(changed.len() > 5000 && changed.iter().all(|&at| board.contains(at)));
}

/// Asserts that at every aim the picture is the same whether the words or the piece are drawn first.
fn assert_words_and_piece_stay_apart<G: Tested>(
    rig: &mut Rig<G>,
    player: fn(&mut G) -> (&mut PlayerState, &Playfield),
) {
    let (state, playfield) = player(rig.game_mut());
    let flare = BoardChange::Flared { rings: vec![2], wave: 1, points: 1800 };
    state.view.show(
        Event::changed(&playfield.board, flare),
        &playfield.board,
        &mut Cues::default(),
    );
    (0..30).for_each(|_| _ = state.animate(playfield, &mut Cues::default()));
    for aim in playfield.board.aims() {
        state.control.aim = aim;
        let scene = state.scene(playfield);
        let draw_words = |frame: &mut Frame| {
            scene.draw_caption(frame, true);
            ready(frame, scene.piece_area());
        };
        let (mut under, mut over) = (Frame::default(), Frame::default());
        draw_words(&mut under);
        assert!(state.view.animation.has_caption());
        scene.draw_piece(&mut under, &View::default());
        scene.draw_piece(&mut over, &View::default());
        draw_words(&mut over);
        assert!(under.same_picture(&over), "{aim:?}");
    }
}

#[test]
fn the_words_of_a_flare_make_way_for_the_piece_in_every_mode() {
    for options in ["", "mode=giant rings=7"] {
        let mut rig = Rig::<Marathon>::new(options, 1);
        assert_words_and_piece_stay_apart(&mut rig, |game| {
            (&mut game.player, &game.rules.playfield)
        });
    }
    for number in [2, 3, 9] {
        let mut rig = VoyageRig::new(&format!("mode=voyage level={number}"), 1);
        rig.script("settle");
        assert_words_and_piece_stay_apart(&mut rig, |game| {
            (&mut game.player, &game.rules.playfield)
        });
    }
    let mut rig = Rig::<Versus>::new("mode=versus", 1);
    rig.script("settle");
    assert_words_and_piece_stay_apart(&mut rig, |game| {
        (&mut game.players[Seat::One], &game.rules.sides[Seat::One].playfield)
    });
}
