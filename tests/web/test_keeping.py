"""Storage, tabs, files and the daily's result."""

import functools
import http.server
import json
import threading
import zipfile

from browser import PAGE, PROJECT, BrowserTest, wait_for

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

    def test_two_tabs_lose_no_score(self):
        address, tabs = self.serve(), []
        for _ in range(2):
            self.driver.switch_to.new_window("tab")
            self.before_load((PROJECT / "tests/web/rig.js").read_text())
            self.open(address=address)
            tabs.append(self.driver.current_window_handle)
        points = []
        for tab in tabs:
            self.driver.switch_to.window(tab)
            self.value("location.hash = 'game=hexaflare&players=1'")
            points.append(self.lose_hexaflare())
        self.assertEqual(self.points(), sorted(points))

    def test_with_storage_blocked_or_full_a_notice_shows_and_play_goes_on(self):
        self.open()
        self.value("for (let n = 1 << 23; n; n >>= 1)"
                   "try { localStorage[n] = 'x'.repeat(n) } catch {}")
        self.value("location.hash = 'game=hexaflare&players=1'")
        self.until("a notice", lambda report: "storage is full" in report.get("notice", ""))
        score = self.lose_hexaflare()
        self.value("localStorage.clear()")
        self.value("rig.refresh(10, 60)")
        wait_for("a second try", lambda: self.stored("scores.json"))
        self.assertEqual(self.points(), [score])

        self.before_load("Object.defineProperty(window, 'localStorage', { get() { throw 1 } })")
        self.open("#game=hexaflare&players=1")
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

    def test_a_backup_its_caves_and_its_records_go_out_and_come_back(self):
        self.open()
        self.pick(BACKUP)
        self.until("a notice", lambda report: "backup was added" in report.get("notice", ""))
        given, taken = zipfile.ZipFile(BACKUP), zipfile.ZipFile(self.download("#backup"))
        for name in given.namelist():
            self.assertEqual(taken.read(name), given.read(name), name)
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
