//! What a cabinet tells somebody who has never seen it: the price, scores to beat and the modes.

use super::*;
use crate::console::{Color, hud};

fn kiosk(settings: &str) -> Bench {
    Bench::new(true, settings, Opening::Launcher)
}

#[test]
fn the_prompt_counts_the_coins_that_are_missing() {
    let mut bench = kiosk("coins_per_credit = 3\ncredits_per_coin = 1");
    let mut prompts = Vec::new();
    for _ in 0..4 {
        prompts.push([1, 2].map(|it| bench.arcade.machine.coin_prompt(it).unwrap_or_default()));
        bench.script("coin");
    }
    let expected = [
        ["INSERT 3 COINS", "INSERT 6 COINS"],
        ["2 MORE COINS", "5 MORE COINS"],
        ["1 MORE COIN", "4 MORE COINS"],
        ["", "3 MORE COINS"],
    ];
    assert_eq!(prompts, expected);
    let several = kiosk("coins_per_credit = 2\ncredits_per_coin = 3").arcade.machine;
    assert_eq!(several.coin_prompt(2).unwrap(), "INSERT 2 COINS");
    assert_eq!(several.price_line().unwrap(), "2 COINS: 3 GAMES");
}

#[test]
fn the_operators_words_for_the_price_are_typed_with_the_stick_and_shown_unless_play_is_free() {
    let mut bench = kiosk("coins_per_credit = 2");
    bench.script("service down*2 a up*3 a settle").tap(&pad(), "DPadLeft");
    bench.script("up*2 right a settle").shows("name", "price-text").script("type:1 start");
    assert_eq!(bench.after_power_cut().arcade.machine.price_line().unwrap(), "£1");
    let mut bench = kiosk("coins_per_credit = 2\nprice_text = '€1 a game'");
    bench.script("coin wait:1260").shows("attract", "attract-price");
    assert_eq!(kiosk("price_text = '€1 a game'").arcade.machine.price_line(), None);
}

#[test]
fn the_prompt_has_the_bottom_bar_to_itself_in_every_phase_of_every_demo() {
    let every_mode: String = GAMES
        .iter()
        .map(|game| {
            format!("{} = {:?}\n", game.id, Vec::from_iter(game.ranked_modes().map(|it| it.id)))
        })
        .collect();
    let prices = "coins_per_credit = 9\nprice_text = 'WWWWWWWWWWWWWWWW'\nreduced_motion = true";
    let mut bench = kiosk(&format!("{prices}\n[games]\n{every_mode}"));
    bench.script("coin wait:1220");
    // The bar drifts by two pixels at most, so its ink is counted and not compared.
    let ink = |frame: &Frame| {
        let bar = (0..320).flat_map(|x| (hud::BOTTOM.y + 2..240).map(move |y| (x, y)));
        bar.filter(|&(x, y)| frame.get(x, y) != Some(Color::Black)).count()
    };
    let whole = ink(&bench.frame());
    let (mut samples, mut faded) = (0, 0);
    for _ in 0..2 * 70 * GAMES.len() {
        let frame = bench.script("wait:61").frame();
        assert!(ink(&frame) <= whole, "tick {}", bench.arcade.ticks);
        (samples, faded) = (samples + 1, faded + usize::from(ink(&frame) < whole));
    }
    // A page fades in for 16 ticks, and lasts for 360 at least.
    assert!(faded * 360 <= samples * 16, "{faded} of {samples}");
}

#[test]
fn factory_scores_are_there_to_beat_give_way_and_are_never_stored() {
    let mut bench = kiosk("[games]\nhexaflare = 'arcade'");
    bench.script("left*2 down a").shows("scores", "factory-scores").script("b up a a");
    let score = bench.lose().score();
    bench.script("a settle a a a").shows("scores", "factory-scores-beaten");
    let machine = &bench.arcade.machine;
    let ranks = machine.ranks(&machine.table(GAMES[3]).unwrap());
    let mut expected: Vec<_> = (2..=10).map(|step| 500 * step).chain([score]).collect();
    expected.sort_by(|a, b| b.cmp(a));
    assert_eq!(Vec::from_iter(ranks.iter().map(|rank| rank.score())), expected);
    assert_eq!(bench.points(), [score]);
    let home = Bench::home().arcade.machine;
    assert_eq!(home.high_score(home.table(GAMES[3])), 0);
}

#[test]
fn a_player_picks_among_the_modes_on_offer_and_the_next_one_starts_afresh() {
    let mut bench = kiosk("[games]\nrockfall = 'off'\npinstrike = ['hard', 'Easy']");
    bench.script("service down a up*2 a b b left a right").shows("title", "modes");
    let mode = |bench: &Bench| bench.arcade.machine.options(GAMES[4]).mode().id;
    let picked: Vec<_> = (0..3).map(|_| mode(bench.script("right"))).collect();
    assert_eq!(picked, ["counting", "easy", "hard"]);
    assert!(
        bench.disk.text(Settings::FILE).contains(r#"pinstrike = ["easy", "hard", "counting"]"#)
    );
    assert!(bench.script("a").report("state")["puzzle"].as_str().unwrap().starts_with("hard:"));
    assert_eq!(mode(bench.script("wait:11000 a")), "easy");
}
