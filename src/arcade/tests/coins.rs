//! Coins, credits, the books, and how long a credit lasts.

use super::*;

const MINUTE: u32 = 60 * TICKS_PER_SECOND;

fn kiosk(settings: &str) -> Bench {
    Bench::new(true, settings, Opening::Launcher)
}

/// One credit has been put in and spent on the game.
fn paid_game(place: usize, settings: &str) -> Bench {
    let mut bench = kiosk(&format!("coins_per_credit = 1\n{settings}"));
    bench.script(&format!("coin right*{place} a a"));
    bench
}

impl Bench {
    fn credit_line(&self) -> String {
        self.arcade.machine.credit_line()
    }

    /// Somebody nudges the stick now and then. Returns the ticks until they are off `screens`.
    fn linger_on(&mut self, screens: &[&str], most: u32) -> u32 {
        let is_over = |tick: &u32| {
            if tick.is_multiple_of(15 * TICKS_PER_SECOND) {
                self.send(InputEvent::Press(Action::Left));
                self.send(InputEvent::Release(Action::Left));
            }
            self.step();
            !screens.contains(&self.screen())
        };
        (0..most).find(is_over).unwrap_or(most)
    }
}

#[test]
fn a_game_costs_a_credit_and_a_credit_shows_only_once_it_is_stored() {
    let mut bench = kiosk("coins_per_credit = 2");
    bench.script("coin a a wait:20").shows("title", "insert-coin").stalled = true;
    assert_eq!(bench.script("coin a").report("credits"), 0);
    bench.stalled = false;
    assert_eq!(bench.script("wait:1").report("credits"), 1);
    assert_eq!(bench.script("a").screen(), "play");
    let books = bench.books();
    assert_eq!((books.balance(None).0, books.lifetime.games["rockfall"].coins), (0, 2));
}

#[test]
fn coins_buy_several_credits_and_the_games_share_exactly_those_coins() {
    let mut bench = kiosk("coins_per_credit = 2\ncredits_per_coin = 3");
    assert_eq!(bench.script("coin").credit_line(), "CREDIT 1/2");
    assert_eq!(bench.script("coin2").credit_line(), "CREDIT 3");
    bench.script("a").script(&"a start up a a a ".repeat(3));
    let takings = bench.books().lifetime.games["rockfall"];
    assert_eq!((bench.credit_line(), takings.plays, takings.coins), ("CREDIT 0".into(), 3, 2));
}

#[test]
fn a_change_of_price_strands_no_coin() {
    let mut bench = kiosk("coins_per_credit = 3");
    assert_eq!(bench.script("coin*2 service down*2 a").credit_line(), "CREDIT 2/3");
    assert_eq!(bench.script("left").credit_line(), "CREDIT 1");
    assert_eq!(bench.script("left").credit_line(), "CREDIT 2");
    assert_eq!(bench.after_power_cut().script("a a").report("credits"), 1);
}

#[test]
fn each_slot_and_the_service_credit_count_by_themselves_together_and_beside_a_jammed_one() {
    let mut bench = kiosk("coins_per_credit = 1\n[keys]\ncoin = ['Digit5', 'Digit7']");
    for key in ["Digit5", "Digit6", "Digit9"] {
        bench.arcade.press(Source::Keyboard, key);
    }
    for key in ["Digit6", "Digit9"] {
        bench.arcade.release(&Source::Keyboard, key);
    }
    bench.tap(&Source::Keyboard, "Digit6").tap(&Source::Keyboard, "Digit7");
    bench.tap(&pad(), "Button9").script("wait:99");
    let meter = bench.books().lifetime;
    assert_eq!((meter.coins, meter.second_slot, meter.service_credits), (5, 2, 1));
    assert_eq!(bench.report("credits"), 6);
}

#[test]
fn coins_in_the_input_test_are_no_takings() {
    let mut bench = kiosk("coins_per_credit = 1");
    bench.script("service down*6 a coin coin2 credit b:61 coin");
    assert_eq!((bench.books().lifetime.coins, bench.report("credits")), (1, json!(1)));
}

#[test]
fn the_operator_gives_and_clears_credits_and_resets_the_period_but_not_the_lifetime() {
    let mut bench = kiosk("coins_per_credit = 2");
    bench.script("coin*3 service down*2 a up*2 a").shows("prices", "prices");
    assert_eq!(bench.script("down a a").credit_line(), "CREDIT 2 1/2");
    assert_eq!(bench.script("a down a").credit_line(), "CREDIT 0");
    bench.script("b down*6 a a").shows("new-period", "new-period").script("down a coin2");
    let books = bench.books();
    let (period, since) = books.period();
    assert_eq!((books.lifetime.coins, period.coins, since), (4, 1, Some(TODAY)));
}

#[test]
fn a_coin_shows_on_the_screen_in_every_game() {
    for (place, game) in GAMES.iter().enumerate() {
        let [plain, paid] = ["wait:2", "coin2"].map(|word| {
            paid_game(place, "").script("wait:200").script(word).script("wait:9").frame()
        });
        assert!(!plain.same_picture(&paid), "{}", game.id);
        assert_snapshot(&paid, &format!("arcade/coin-{}", game.id));
    }
}

#[test]
fn one_credit_holds_no_game_for_more_than_ten_minutes() {
    for place in 0..GAMES.len() {
        let mut bench = paid_game(place, "");
        let held = bench.linger_on(&["play", "time-up", "continue"], 20 * MINUTE);
        assert!(held <= 10 * MINUTE + 15 * TICKS_PER_SECOND, "game {place}: {held}");
        assert_eq!(bench.screen(), "results");
    }
}

#[test]
fn free_play_and_a_limit_of_zero_have_no_clock() {
    let unlimited = paid_game(2, "minutes_per_credit = 0");
    for mut bench in [Bench::playing(true, "", "colorsort", ""), unlimited] {
        assert_eq!(bench.linger_on(&["play"], 11 * MINUTE), 11 * MINUTE);
    }
}

#[test]
fn a_coin_in_the_last_minute_or_in_the_countdown_adds_time() {
    let mut bench = paid_game(2, "minutes_per_credit = 2");
    bench.script("wait:6000").shows("play", "last-minute").script("coin");
    assert_eq!(bench.linger_on(&["play"], 9 * MINUTE) / TICKS_PER_SECOND, 139);
    bench.script("b a start wait:200").shows("time-up", "time-up");
    assert_eq!(bench.script("start coin").screen(), "pause");
    assert_eq!(bench.script("a").linger_on(&["play"], 9 * MINUTE) / TICKS_PER_SECOND, 119);
    let takings = bench.books().lifetime.games["colorsort"];
    assert_eq!((takings.plays, takings.coins, bench.report("credits")), (1, 3, json!(0)));
}

#[test]
fn a_credit_that_was_there_before_is_spent_only_by_start() {
    let mut bench = paid_game(2, "minutes_per_credit = 2");
    bench.script("coin").linger_on(&["play"], 9 * MINUTE);
    assert_eq!(bench.script("settle a").report("credits"), 1);
    assert_eq!(bench.script("start").report("credits"), 0);
}

#[test]
fn pausing_is_limited_and_then_paid_for_with_playing_time() {
    let mut bench = paid_game(2, "minutes_per_credit = 2");
    assert_eq!(bench.script("start").linger_on(&["pause"], 110 * TICKS_PER_SECOND) / 60, 110);
    bench.shows("pause", "pause-limit").script("up*2 a");
    assert_eq!(bench.linger_on(&["help"], MINUTE) / TICKS_PER_SECOND, 9);
    let mut ticks = 0;
    while bench.screen() == "play" {
        ticks += bench.script("start").linger_on(&["pause"], MINUTE);
    }
    assert!((100..=120).contains(&(ticks / TICKS_PER_SECOND)), "{ticks}");
}

#[test]
fn the_clocks_stand_while_the_operator_is_at_work() {
    let mut bench = paid_game(2, "minutes_per_credit = 1");
    bench.script("service").linger_on(&["operator"], 4 * MINUTE);
    assert_eq!(bench.script("b").screen(), "pause");
    assert_eq!(bench.script("a wait:3000").screen(), "play");
}
