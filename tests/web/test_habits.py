"""What people bring from other pages: typing, scrolling, swiping and the Back button."""

import json

from browser import BrowserTest, wait_for

BANANAS = "#game=bananas&puzzle=32102/11110/10012/11111/01011"
HEXAFLARE = "#game=hexaflare&set=mode=arcade"
CTRL = 2


class Habits(BrowserTest):
    def phone(self, link=""):
        self.device(390, 844, 3, touch=True)
        self.open(link)
        self.wait(30)

    def reach_initials(self):
        self.wait(150)
        self.keys("ArrowDown", rest=60)
        self.keys("Escape ArrowUp")
        for _ in range(3):
            self.keys("Enter")
        self.on_screen("initials")
        self.wait(30)

    def assert_signed(self, initials):
        self.on_screen("scores")
        wait_for("the name", lambda: json.dumps(initials) in self.stored("scores.json"))

    def test_initials_are_typed_on_a_keyboard(self):
        self.open(HEXAFLARE)
        self.reach_initials()
        for code, key in [("KeyK", "k"), ("KeyX", "x"), ("Backspace", "Backspace"), ("KeyI", "i"),
                          ("Semicolon", "m"), ("Enter", "Enter")]:
            self.key("keyDown", code, key=key)
            self.key("keyUp", code, key=key)
        self.assert_signed("KIM")

    def test_a_phone_shows_its_keyboard_for_initials_and_puts_it_away(self):
        self.phone(HEXAFLARE)
        self.reach_initials()
        self.tap(160, 140)
        self.assertEqual(self.value("document.activeElement.id"), "typing")
        self.cdp("Input.imeSetComposition", text="Kom", selectionStart=3, selectionEnd=3)
        self.cdp("Input.insertText", text="Kim")
        self.key("keyDown", "", key="Enter")
        self.assert_signed("KIM")
        self.wait(5)
        self.assertNotEqual(self.value("document.activeElement.id"), "typing")

    def test_a_phone_enters_clues_by_finger_and_by_the_paste_button(self):
        clues = "5,1 6,1 5,1 4,2 7,0 6,1 5,1 5,1 6,1 5,1"
        self.phone("#game=bananas&set=deal=copy")
        self.value(f"navigator.clipboard.readText = async () => '{clues}'")
        self.tap(236, 105)
        self.tap(297, 74)
        self.assertEqual(self.report()["state"]["puzzle"][:7], "5,2 ?,?")
        self.element("#paste").click()
        self.until("the clues", lambda report: report["state"]["puzzle"] == clues)

    def test_a_pasted_level_fills_the_copy(self):
        self.open("#game=colorsort&set=mode=copy")
        self.wait(30)
        self.value("""(() => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", "red blue red blue/blue red blue red/-");
            return dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        })()""")
        self.keys("ArrowLeft ArrowLeft KeyZ")
        self.until("the level", lambda report: report["state"]["puzzle"] == "ABAB/BABA/-")

    def test_ctrl_z_undoes_by_the_layouts_z_and_flips_nothing(self):
        self.open(BANANAS)
        self.wait(30)
        self.key("keyDown", "ControlLeft", key="Control", modifiers=CTRL)
        self.key("keyDown", "KeyZ", key="z", modifiers=CTRL)
        self.key("keyUp", "ControlLeft", key="Control")
        self.wait(10)
        self.assertEqual(self.report()["state"]["flipped"], 0)
        self.open("#game=colorsort&puzzle=AAAB/BBBA/----")
        self.keys("Space ArrowLeft Space", rest=20)
        self.until("a pour", lambda report: report["state"]["moves"] == 1)
        self.key("keyDown", "KeyW", key="z", modifiers=CTRL)
        self.until("the undo", lambda report: report["state"]["moves"] == 0)

    def test_prompts_name_the_keys_of_the_layout(self):
        pictures = set()
        for letter in "zwy":
            self.before_load("navigator.keyboard && (navigator.keyboard.getLayoutMap = "
                             f"async () => new Map([['KeyZ', '{letter}']]))")
            self.open()
            self.wait(10)
            pictures.add(self.value("String(document.getElementById('screen').getContext('2d')"
                                    ".getImageData(0, 225, 320, 15).data)"))
        self.assertEqual(len(pictures), 3)

    def test_the_wheel_drops_no_piece(self):
        self.open(HEXAFLARE)
        self.wait(150)
        for _ in range(3):
            self.cdp("Input.dispatchMouseEvent", type="mouseWheel", deltaX=0, deltaY=120,
                     **self.place("screen"))
            self.wait(10)
        self.assertEqual(self.report()["state"]["drops"], 0)

    def test_nothing_runs_behind_the_files_and_no_pad_resumes_it(self):
        for link, screen in [(HEXAFLARE, "pause"), (HEXAFLARE + "&demo", "play")]:
            self.open(link)
            self.value("rig.plug(0, 'standard')")
            self.wait(30)
            self.element("#files").click()
            self.value("rig.pads[0].buttons[9].pressed = true")
            self.assertEqual(self.value("rig.refresh(60, 2)"), 0)
            self.value("rig.pads[0].buttons[9].pressed = false")
            self.element("dialog form button").click()
            self.wait(30)
            self.assertEqual(self.report()["screen"], screen)

    def test_the_picture_fills_a_phone_and_the_pages_buttons_fit_a_finger(self):
        for width, height, ratio in [(390, 844, 3), (360, 740, 2), (412, 915, 2.625),
                                     (844, 390, 3), (667, 375, 2)]:
            self.device(width, height, ratio, touch=True)
            self.open("#game=rockfall&seed=1")
            self.wait(5)
            picture = self.area("#screen")
            filled = max(picture["width"] / width, picture["height"] / height)
            self.assertTrue(0.97 <= filled <= 1.001, (width, height, picture))
            sizes = self.value("[...document.querySelectorAll('nav button, #buttons div, #Start')]"
                               ".map(it => it.getBoundingClientRect()).filter(it => it.width)"
                               ".map(it => Math.min(it.width, it.height))")
            self.assertGreaterEqual(min(sizes), 44, (width, height))

    def test_a_swipe_turns_the_launcher_beside_a_resting_thumb(self):
        self.phone()
        self.swipe(220, 110, -120, 0)
        self.assertEqual(self.report()["screen"], "launcher")
        thumb = {**self.place("screen", 0.05, 0.9), "id": 1}
        self.touch(thumb)
        self.wait(30)
        finger = {**self.place("screen", 0.5, 0.45), "id": 2}
        self.touch(thumb, finger)
        self.wait(5)
        self.assertEqual(self.report()["screen"], "launcher")
        self.cdp("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[finger])
        self.on_screen("title")
        self.touch()
        self.wait(30)
        self.tap(60, 140)
        self.assertEqual(self.on_screen("play")["game"], "bananas")

    def test_a_long_press_marks_and_two_taps_flip(self):
        self.phone(BANANAS)
        self.assertFalse(self.element("#stick").is_displayed())
        self.touch(self.place("screen", 85 / 320, 30 / 240))
        self.wait(40)
        self.touch()
        for x, flipped in [(85, 0), (85, 0), (115, 0), (115, 1)]:
            self.tap(x, 30)
            self.assertEqual(self.report()["state"]["flipped"], flipped)

    def test_back_pauses_goes_back_a_screen_and_leaves_only_from_the_launcher(self):
        def back():
            wait_for("the mark", lambda: self.value("history.state"))
            self.wait(5)
            self.value("history.back()")

        self.open()
        self.keys("Enter ArrowUp Enter")
        self.on_screen("more")
        back()
        self.on_screen("title")
        self.keys("ArrowDown Enter")
        self.on_screen("play")
        for screen in ["pause", "launcher"]:
            back()
            self.on_screen(screen)
        wait_for("the first entry", lambda: not self.value("history.state"))
        self.driver.back()
        self.assertEqual(self.driver.current_url, "about:blank")
