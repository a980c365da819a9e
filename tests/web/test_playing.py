"""Keys, pads, touch, the picture and the sound."""

import json
import subprocess

from browser import NATIVE, BrowserTest, wait_for


def played(report):
    """Without what changes by itself."""
    return {key: value for key, value in report["state"].items() if key != "steps"}


class Playing(BrowserTest):
    def verified_last_game(self):
        record = self.download("#last-game")
        command = [NATIVE, "replay", record, "--verify", "--json"]
        return json.loads(subprocess.check_output(command))

    def test_each_game_is_played_by_keys_and_its_record_verifies_natively(self):
        for link, keys in [
            ("rockfall&seed=1", "ArrowRight"),
            ("bananas&puzzle=32102/11110/10012/11111/01011", "KeyZ"),
            ("colorsort&puzzle=AAAB/BBBA/----", "KeyZ ArrowLeft KeyZ"),
            ("hexaflare&set=mode=arcade&seed=1", "ArrowDown ArrowDown"),
            ("pinstrike&seed=1", "KeyZ"),
        ]:
            with self.subTest(link):
                self.open("#game=" + link)
                self.wait(150)
                before = played(self.report())
                for _ in range(10):
                    self.keys(keys, rest=25)
                    if played(self.report()) != before:
                        break
                self.keys("Escape")
                after = self.on_screen("pause")
                verdict = self.verified_last_game()
                self.assertNotEqual(played(after), before)
                self.assertEqual((verdict["valid"], verdict["score"]), (True, after["score"]))

    def test_each_demo_plays_as_it_does_natively(self):
        for game, option in [("rockfall", "rules=endless"), ("bananas", "deal=expedition"),
                             ("colorsort", "mode=journey"), ("hexaflare", "mode=versus"),
                             ("pinstrike", "difficulty=hard")]:
            with self.subTest(game):
                self.open(f"#game={game}&set={option}&seed=7&demo")
                self.value("rig.refresh(10, 25)")
                here = self.report()
                native = json.loads(subprocess.check_output([
                    NATIVE, "run", game, "--set", option, "--seed", "7", "--demo", "--json",
                    "--script", f"wait:{here['tick']}"]))
                self.assertGreater(here["score"], 0)
                self.assertEqual(here["state"], native["state"])

    def test_two_pads_take_two_seats_and_an_unplugged_one_pauses(self):
        self.open("#game=bananas")
        self.value("rig.plug(0, 'standard'), rig.plug(1, '')")
        self.button(0, 13)
        self.button(1, 0)
        self.on_screen("lobby")
        self.wait(30)
        self.button(0, 0)
        self.assertEqual(len(self.on_screen("play")["players"]), 2)
        self.value("rig.pads[1] = null")
        self.assertIn("player 2", self.on_screen("pause")["notice"])

    def test_a_pad_keeps_the_screen_awake(self):
        self.open()
        self.value("""navigator.wakeLock.request = async (kind) => {
            window.lock = kind;
            return { release() {} };
        }""")
        self.value("rig.plug(0, 'standard')")
        self.assertIsNone(self.value("window.lock"))
        self.button(0, 13)
        wait_for("the lock", lambda: self.value("window.lock") == "screen")

    def test_only_pinstrike_plays_through_a_silent_switch(self):
        self.open()
        self.value("navigator.audioSession = { type: 'auto' }")
        for game, kind in [("pinstrike", "playback"), ("hexaflare", "auto")]:
            self.value(f"location.hash = 'game={game}&seed=1'")
            wait_for(kind, lambda: self.value("navigator.audioSession.type") == kind)

    def test_a_stick_and_a_hat_steer_and_a_pedal_does_not(self):
        self.open()
        self.value("rig.plug(0, '', [0, -1, 0, 1.29])")
        for axis, pushed, rest in [(0, 0.9, 0), (3, -0.43, 1.29)]:
            for value in (rest, pushed, rest):
                self.value(f"rig.pads[0].axes[{axis}] = {value}")
                self.wait(2)
        for _ in range(2):
            self.button(0, 0)
            self.wait(30)
        self.assertEqual(self.on_screen("play")["game"], "colorsort")

    def test_a_phone_gets_a_stick_only_in_a_cave_upright_and_sideways(self):
        for size in [(390, 844), (844, 390)]:
            self.device(*size, 3, touch=True)
            self.open()
            self.tap(160, 110)
            self.assertFalse(self.element("#stick").is_displayed())
            self.tap(60, 140)
            before = self.on_screen("play")["state"]["column"]
            picture = self.area("#screen")
            for name in ("#stick", "#buttons", "#Start", "nav"):
                self.assertFalse(overlap(self.area(name), picture), name)
            self.touch(self.place("stick", 0.9, 0.55))
            self.until("a step", lambda report: report["state"]["column"] != before)
            self.touch()
            self.touch(self.place("Start"))
            self.touch()
            self.on_screen("pause")
            self.before_load("try { localStorage.clear() } catch {}")

    def test_every_pixel_is_a_whole_block_at_any_ratio(self):
        for width, height, ratio, scale in [(1100, 700, 1, 2), (1024, 640, 1.25, 3),
                                            (366, 800, 2.625, 3), (900, 500, 1.5, 3)]:
            self.device(width, height, ratio)
            self.open("#game=pinstrike")
            corner = self.place("screen", 0, 0)
            left, top = round(corner["x"] * ratio), round(corner["y"] * ratio)
            picture = self.screenshot().crop((left, top, left + 320 * scale, top + 240 * scale))
            blocks = picture.resize((320, 240), 0).resize(picture.size, 0)
            self.assertTrue(picture.tobytes() == blocks.tobytes(), ratio)
            self.assertGreater(len(picture.getcolors()), 8)

    def test_it_runs_as_fast_at_60_and_120_hertz(self):
        self.open()
        for hertz in (60, 120, 144):
            self.assertAlmostEqual(self.value(f"rig.refresh({hertz}, 5)"), 300, delta=1)

    def test_sound_starts_with_the_first_press_and_nothing_is_asked_of_the_network(self):
        self.open()
        self.wait(30)
        self.assertEqual(self.value("rig.loudest"), 0)
        self.keys("ArrowRight")
        wait_for("sound", lambda: self.value("rig.loudest") > 0.05)
        self.assertEqual(self.value("performance.getEntriesByType('resource').length"), 0)

    def test_a_hidden_tab_pauses_and_fullscreen_comes_and_goes(self):
        self.open("#game=hexaflare&set=mode=arcade&seed=1")
        own = self.driver.current_window_handle
        self.driver.switch_to.new_window("tab")
        self.driver.switch_to.window(own)
        self.on_screen("pause")
        for is_on in ("true", "false"):
            self.element("#fullscreen").click()
            wait_for("it", lambda: f"fullscreen = {is_on}" in (self.stored("settings.toml") or ""))

    def test_only_a_mouse_that_moves_takes_a_menus_cursor(self):
        # A first place is where it rests, as when the window comes back under it.
        for columns, screen in [([130], "title"), ([128, 130], "scores")]:
            self.open()
            for x in columns:
                self.cdp("Input.dispatchMouseEvent", type="mouseMoved",
                         **self.place("screen", x / 320, 210 / 240))
                self.wait(3)
            self.keys("Enter", rest=30)
            self.assertEqual(self.report()["screen"], screen)

    def test_a_bad_link_gets_a_message_that_stays_text(self):
        self.open("#game=<img src=x>")
        self.assertIn("<img src=x>", self.on_screen("launcher")["notice"])
        self.value("location.hash = 'game=bananas&daily'")
        self.on_screen("daily")


def overlap(a, b):
    return all(a[at] < b[at] + b[size] and b[at] < a[at] + a[size]
               for at, size in [("x", "width"), ("y", "height")])
