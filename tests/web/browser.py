"""Drives target/web/index.html in headless Chromium, as a player would."""

import io
import json
import os
import shutil
import tempfile
import time
import unittest
from pathlib import Path

from PIL import Image
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

PROJECT = Path(__file__).resolve().parents[2]
TARGET = PROJECT / os.environ.get("CARGO_TARGET_DIR", "target")
PAGE = TARGET / "web/index.html"
NATIVE = TARGET / "debug/quarterbox"
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update",
         "--autoplay-policy=document-user-activation-required"]


def wait_for(what, found):
    """The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + 60
    while not (thing := found()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.02)
    return thing


class BrowserTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        service = Service(shutil.which("chromedriver"))
        self.driver = webdriver.Chrome(service=service, options=options)
        self.addCleanup(self.driver.quit)
        self.cdp("Page.setDownloadBehavior", behavior="allow", downloadPath=str(self.folder))
        self.before_load((Path(__file__).parent / "rig.js").read_text())

    def tearDown(self):
        log = self.driver.get_log("browser")
        self.assertEqual([line for line in log if line["level"] == "SEVERE"], [])

    def cdp(self, command, **arguments):
        return self.driver.execute_cdp_cmd(command, arguments)

    def before_load(self, source):
        self.cdp("Page.addScriptToEvaluateOnNewDocument", source=source)

    def value(self, expression):
        """Unlike a WebDriver script, this is no gesture."""
        answer = self.cdp("Runtime.evaluate", expression=expression, returnByValue=True,
                          awaitPromise=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def device(self, width, height, ratio, touch=False):
        self.cdp("Emulation.setDeviceMetricsOverride", width=width, height=height,
                 deviceScaleFactor=ratio, mobile=touch)
        self.cdp("Emulation.setTouchEmulationEnabled", enabled=touch, maxTouchPoints=5)

    def open(self, link="", address=PAGE.as_uri()):
        self.driver.get("about:blank")
        self.driver.get(address + link)
        self.wait_for_start()

    def wait_for_start(self):
        wait_for("the start", lambda: self.value("document.getElementById('tube').style.cssText"))

    def report(self):
        return json.loads(self.value("quarterbox.report()"))

    def until(self, what, holds):
        return wait_for(what, lambda: holds(report := self.report()) and report)

    def on_screen(self, name):
        return self.until(name, lambda report: report["screen"] == name)

    def wait(self, ticks):
        start = self.report()["tick"]
        self.until("ticks", lambda report: report["tick"] >= start + ticks)

    def key(self, kind, code, **more):
        self.cdp("Input.dispatchKeyEvent", **{"type": kind, "code": code, "key": code, **more})

    def keys(self, codes, rest=3):
        """A new screen takes no press for a moment."""
        self.wait(25)
        for code in codes.split():
            self.key("keyDown", code)
            self.key("keyUp", code)
            self.wait(rest)

    def button(self, pad, number):
        for pressed in ("true", "false"):
            self.value(f"rig.pads[{pad}].buttons[{number}].pressed = {pressed}")
            self.wait(2)

    def area(self, selector):
        """Unlike WebDriver's, this area takes a transform into account."""
        return self.value(f"document.querySelector('{selector}').getBoundingClientRect().toJSON()")

    def place(self, name, x=0.5, y=0.5):
        area = self.area(f"#{name}")
        assert area["width"] > 0, f"{name} is hidden"
        return {"x": area["x"] + x * area["width"], "y": area["y"] + y * area["height"]}

    def touch(self, *places):
        kind = "touchStart" if places else "touchEnd"
        self.cdp("Input.dispatchTouchEvent", type=kind, touchPoints=list(places))

    def tap(self, x, y):
        """On a pixel of the frame."""
        self.touch(self.place("screen", x / 320, y / 240))
        self.touch()
        self.wait(30)

    def swipe(self, x, y, right, down):
        for step in range(9):
            place = self.place("screen", (x + right * step / 8) / 320, (y + down * step / 8) / 240)
            kind = "touchMove" if step else "touchStart"
            self.cdp("Input.dispatchTouchEvent", type=kind, touchPoints=[place])
        self.wait(10)
        self.touch()
        self.wait(30)

    def element(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def download(self, selector):
        before = set(self.folder.iterdir())
        self.element("#files").click()
        self.element(selector).click()
        self.element("dialog form button").click()

        def new_file():
            files = set(self.folder.iterdir()) - before
            return next((it for it in files if it.suffix in (".txt", ".zip", ".bd")), None)
        return wait_for("a download", new_file)

    def pick(self, path):
        self.element("#picker").send_keys(str(path))

    def stored(self, name):
        item = self.value(f"localStorage.getItem('quarterbox/{name}')")
        return item and item.split(" ", 1)[1]

    def screenshot(self):
        return Image.open(io.BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")
