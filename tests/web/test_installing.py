"""The page on a static host: as an app, with no network, and through an update."""

import functools
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from browser import PAGE, BrowserTest, wait_for

COPY = "caches.match('index.html').then((it) => it?.text())"


class QuietHandler(SimpleHTTPRequestHandler):
    def send_head(self):
        # An update may come within the second by which this server tells a change.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def log_message(self, *_):
        pass


class Installing(BrowserTest):
    def setUp(self):
        super().setUp()
        self.site = shutil.copytree(PAGE.parent, self.folder / "site/games")
        handler = functools.partial(QuietHandler, directory=self.site.parent)
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=self.server.serve_forever, daemon=True).start()
        self.addCleanup(self.stop_serving)
        self.address = f"http://127.0.0.1:{self.server.server_port}/games/"

    def stop_serving(self):
        self.server.shutdown()
        self.server.server_close()

    def visit(self, link=""):
        self.open(link, self.address)
        self.value("navigator.serviceWorker.ready.then(() => true)")

    def publish(self, page):
        (self.site / "index.html").write_text(page)

    def test_chromium_would_install_it(self):
        self.visit()
        self.assertEqual(self.cdp("Page.getAppManifest")["errors"], [])
        self.assertEqual(self.cdp("Page.getInstallabilityErrors")["installabilityErrors"], [])

    def test_lasting_storage_is_asked_for_once_it_is_installed(self):
        self.before_load("if (navigator.storage) navigator.storage.persist = () => (asked = true)")
        self.visit()
        self.assertIsNone(self.value("window.asked"))
        self.value("dispatchEvent(new Event('appinstalled'))")
        self.assertTrue(self.value("window.asked"))

    def test_after_one_visit_it_plays_with_no_network(self):
        self.visit()
        self.stop_serving()
        self.open("#game=hexaflare&set=mode=arcade", self.address)
        self.on_screen("play")
        # The browser complains of the manifest and the icon, which a game does not need.
        self.driver.get_log("browser")

    def test_an_update_waits_for_the_next_start_and_the_game_goes_on_in_it(self):
        self.visit()
        self.publish(PAGE.read_text().replace("<title>Quarterbox", "<title>Newer"))
        self.visit("#game=hexaflare&set=mode=arcade")
        wait_for("the update", lambda: self.value(f"{COPY}.then((it) => it.includes('>Newer'))"))
        self.wait(200)
        self.keys("ArrowDown")
        self.until("a drop", lambda report: report["state"]["drops"] == 1)
        self.assertEqual(self.driver.title, "Quarterbox")

        self.visit()
        self.assertEqual(self.driver.title, "Newer")
        self.wait(30)
        self.keys("KeyZ")
        self.on_screen("pause")
        self.assertEqual(self.report()["state"]["drops"], 1)

    def test_a_page_that_is_half_uploaded_is_not_taken(self):
        self.visit()
        self.publish(PAGE.read_text()[:100_000])
        for _ in range(2):
            self.visit()
            self.wait(60)
        self.assertTrue(self.value(f"{COPY}.then((it) => it.endsWith('</html>\\n'))"))
