"""Storage, tabs, files and the daily's result."""

import functools
import http.server
import io
import json
import subprocess
import threading
import zipfile
from datetime import datetime
from zoneinfo import ZoneInfo

from browser import NATIVE, PAGE, PROJECT, BrowserTest, wait_for

BACKUP = PROJECT / "tests/fixtures/v3/backup.zip"
CAVE = "#####\n#P@X#\n#####\n"


class QuietFiles(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Keeping(BrowserTest):
    def serve(self):
        handler = functools.partial(QuietFiles, directory=PAGE.parent)
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}/"

    def lose_hexaflare(self):
        """The pieces fall by themselves, all in one place."""
        self.on_screen("play")
        self.wait(40)
        self.keys("ArrowDown ArrowDown", rest=60)
        while self.report()["screen"] == "play":
            self.value("rig.refresh(10, 30)")
        return self.on_screen("results")["score"]

    def points(self):
        tables = json.loads(self.stored("scores.json"))["tables"]["hexaflare"]
        return sorted(entry["score"] for table in tables.values() for entry in table)

    def test_a_reload_continues(self):
        self.open("#game=bananas&puzzle=32102/11110/10012/11111/01011")
        self.wait(60)
        self.keys("KeyZ")
        left = self.until("a flip", lambda report: report["score"] > 0)
        self.driver.refresh()
        self.wait_for_start()
        self.keys("KeyZ")
        self.assertEqual(self.on_screen("pause")["state"], left["state"])

    def two_tabs(self):
        address, tabs = self.serve(), []
        for _ in range(2):
            self.driver.switch_to.new_window("tab")
            self.before_load((PROJECT / "tests/web/rig.js").read_text())
            self.open(address=address)
            tabs.append(self.driver.current_window_handle)
        return tabs

    def saves(self):
        return self.value("Object.keys(localStorage).filter(key => key.includes('unfinished/'))")

    def test_two_tabs_lose_no_score(self):
        points = []
        for tab in self.two_tabs():
            self.driver.switch_to.window(tab)
            self.value("location.hash = 'game=hexaflare&set=mode=arcade'")
            points.append(self.lose_hexaflare())
        wait_for("both scores", lambda: self.points() == sorted(points))

    def test_a_tab_notices_a_saved_game_and_both_ways_of_going_on_are_kept(self):
        first, second = self.two_tabs()
        self.value("location.hash = 'game=bananas&puzzle=32102/11110/10012/11111/01011'")
        self.wait(60)
        self.keys("KeyZ", rest=150)
        self.driver.switch_to.window(first)
        self.wait(30)
        self.keys("ArrowRight KeyZ")
        self.on_screen("pause")
        for tab, way in [(first, "ArrowRight"), (second, "ArrowDown")]:
            self.driver.switch_to.window(tab)
            self.wait(30)
            if self.report()["screen"] == "pause":
                self.keys("KeyZ", rest=30)
            self.keys(f"{way} KeyZ", rest=150)
        self.until("a notice", lambda report: "Both are saved" in report.get("notice", ""))
        self.assertEqual(len(self.saves()), 2)

    def test_an_older_tab_cannot_change_a_finished_daily(self):
        first, second = self.two_tabs()
        self.value("location.hash = 'game=hexaflare&daily'")
        self.keys("KeyZ", rest=60)
        self.keys("ArrowLeft ArrowDown", rest=150)
        self.driver.switch_to.window(first)
        self.value("location.hash = 'game=hexaflare&daily'")
        self.wait(30)
        self.keys("KeyZ", rest=30)
        self.on_screen("pause")
        self.keys("KeyZ")
        score = self.lose_hexaflare()
        line = self.until("the result", lambda report: "share" in report)["share"]
        self.driver.switch_to.window(second)
        self.until("a notice", lambda report: "already finished" in report.get("notice", ""))
        self.driver.refresh()
        self.wait_for_start()
        [result] = json.loads(self.stored("profile.json"))["games"]["hexaflare"]["dailies"].values()
        self.assertEqual((result["score"], self.points()), (score, [score]), line)

    def test_nothing_is_written_while_another_tab_holds_the_lock(self):
        self.open(address=self.serve())
        self.value("new Promise(held => navigator.locks.request('quarterbox',"
                   "() => new Promise(release => { window.release = release; held() })))")
        self.value("location.hash = 'game=hexaflare&set=mode=arcade'")
        self.wait(200)
        self.assertIsNone(self.stored("profile.json"))
        self.value("release()")
        wait_for("its turn", lambda: self.stored("profile.json"))

    def test_the_day_is_the_players_own(self):
        for zone in ["Pacific/Kiritimati", "Pacific/Pago_Pago"]:
            self.cdp("Emulation.setTimezoneOverride", timezoneId=zone)
            self.open("#game=hexaflare&daily", self.serve())
            days = {str(datetime.now(ZoneInfo(zone)).date())}
            self.keys("KeyZ")
            self.lose_hexaflare()
            days.add(str(datetime.now(ZoneInfo(zone)).date()))
            line = self.until("the result", lambda report: "share" in report)["share"]
            self.assertTrue(any(day in line for day in days), (line, days))

    def test_with_storage_blocked_or_full_a_notice_shows_and_play_goes_on(self):
        self.open()
        self.value("for (let n = 1 << 23; n; n >>= 1)"
                   "try { localStorage[n] = 'x'.repeat(n) } catch {}")
        self.value("location.hash = 'game=hexaflare&set=mode=arcade'")
        self.until("a notice", lambda report: "storage is full" in report.get("notice", ""))
        score = self.lose_hexaflare()
        self.assertTrue(self.report()["unsaved"] and self.element("#rescue").is_displayed())
        backup = self.download("#backup")
        self.assertIn("scores.json", zipfile.ZipFile(backup).namelist())
        backup.unlink()
        self.value("localStorage.clear()")
        self.value("rig.refresh(10, 60)")
        wait_for("a second try", lambda: self.stored("scores.json"))
        self.assertEqual(self.points(), [score])
        self.until("the sign to go", lambda report: "unsaved" not in report)

        self.before_load("Object.defineProperty(window, 'localStorage', { get() { throw 1 } })")
        self.open("#game=hexaflare&set=mode=arcade")
        self.assertIn("keeps nothing", self.report()["notice"])
        self.lose_hexaflare()
        self.assertIn("scores.json", zipfile.ZipFile(self.download("#backup")).namelist())

    def test_a_dropped_cave_is_played_kept_and_listed_as_text(self):
        self.open()
        self.value(f"""{{
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([{json.dumps(CAVE)}], "<b>é.txt"));
            window.dispatchEvent(new DragEvent("drop", {{ dataTransfer }}));
        }}""")
        self.on_screen("browser")
        self.assertEqual(self.download("#caves button").read_text(), CAVE)
        self.assertEqual(self.element("#caves span").get_property("textContent"), "<b>é.txt")

    def test_a_dropped_zip_lists_its_sets_and_is_kept(self):
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as pack:
            pack.writestr("a.txt", CAVE)
            pack.writestr("b.txt", CAVE)
        self.open()
        self.value(f"""{{
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array({list(packed.getvalue())})], "p.zip"));
            window.dispatchEvent(new DragEvent("drop", {{ dataTransfer }}));
        }}""")
        self.on_screen("files")
        self.wait(40)
        self.keys("Enter")
        self.on_screen("browser")
        self.assertEqual(self.download("#caves button").read_bytes(), packed.getvalue())

    def test_a_link_with_a_code_plays_its_cave_and_keeps_it(self):
        code = (PROJECT / "tests/fixtures/v6/code.txt").read_text().strip()
        self.open(f"#game=rockfall&code={code}")
        self.on_screen("play")
        self.assertEqual(self.report()["state"]["name"], "Rolling Start")
        self.assertIn("Name=Rolling Start", self.download("#caves button").read_text())

    def test_a_backup_its_caves_and_its_records_go_out_and_come_back(self):
        self.open()
        self.pick(BACKUP)
        notice = self.until("a notice", lambda report: "notice" in report)["notice"]
        restore = [NATIVE, "restore", "--data-dir", self.folder / "native"]
        answers = [subprocess.check_output([*restore, file], text=True).strip()
                   for file in (self.download("#backup"), BACKUP)]
        self.assertEqual(answers, [notice, "Nothing was added: all of it was here."])
        self.pick(self.download("#records button"))
        self.on_screen("replay")
        self.pick(self.download("#caves button"))
        self.on_screen("browser")

    def test_the_dailys_result_is_copied_with_its_link(self):
        address = self.serve()
        self.cdp("Browser.grantPermissions",
                 permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
        self.open("#game=hexaflare&daily", address)
        self.assertFalse(self.element("#copy").is_displayed())
        self.keys("KeyZ")
        self.lose_hexaflare()
        self.element("#copy").click()
        line = self.until("a notice", lambda report: report.get("notice") == "Copied.")["share"]
        self.assertEqual(self.value("navigator.clipboard.readText()"),
                         f"{line} {address}#game=hexaflare&daily")

    def test_a_child_stays_in_their_profile_through_a_reload_and_the_back_button(self):
        self.open()
        self.keys("KeyV ArrowRight KeyZ")
        self.on_screen("name")
        self.wait(30)
        self.key("keyDown", "KeyK", key="k")
        self.key("keyUp", "KeyK", key="k")
        for codes in ["Enter", "ArrowDown ArrowDown ArrowDown KeyZ KeyX", "KeyZ"]:
            self.keys(codes)
        self.on_screen("child")
        wait_for("the pick", lambda: int(json.loads(self.stored("household.json"))["last"], 16))
        self.driver.refresh()
        self.wait_for_start()
        self.keys("ArrowRight")
        self.value("history.back()")
        self.wait(30)
        self.assertEqual((self.report()["screen"], self.report()["profile"]), ("child", "k"))
        self.assertFalse(self.element("#files").is_displayed())
