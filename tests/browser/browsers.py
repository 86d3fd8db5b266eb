"""Drives headless Chromium or Firefox, whichever TEST_BROWSER names, with real clicks and keys.

Both speak WebDriver's commands: Chromium through chromedriver, and Firefox through its own Marionette port.
Neither can look up a name, so they reach nothing but the test's files and its lab.
"""
import atexit
import base64
import functools
import http.client
import json
import os
import pathlib
import re
import socket
import subprocess
import tempfile
import time
import unittest

PHONE, DESKTOP = (390, 800), (1280, 900)
KEYS = {"Tab": "\ue004", "Enter": "\ue007", "End": "\ue010", "Home": "\ue011",
        "Left": "\ue012", "Up": "\ue013", "Right": "\ue014", "Down": "\ue015"}
# What every script may use. `$` skips what is hidden in another room of the lab.
HELPERS = """
const $$ = (selector) => [...document.querySelectorAll(selector)].filter((one) => !one.closest("main > [hidden]"));
const $ = (selector) => $$(selector)[0];
const text = (selector) => $(selector)?.innerText.replace(/\\s+/g, " ").trim();
const path = (layer) => $(".board ." + layer).getAttribute("d") ?? "";
const marks = (layer) => path(layer).split("M").length - 1;
const labelled = (label) => [...$$("button"), ...$$("a, summary, label")].find((one) => one.textContent.startsWith(label));
const set = (control, value) => {
  control.value = value;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, {bubbles: true}));
};
"""


def until(condition, what):
    deadline = time.monotonic() + 60
    while not (value := condition()):
        assert time.monotonic() < deadline, f"never came true: {what}"
        time.sleep(0.1)
    return value


class Chromium:
    ROUTES = {"Navigate": "POST /url", "ExecuteScript": "POST /execute/sync", "PerformActions": "POST /actions",
              "TakeScreenshot": "GET /screenshot", "Cdp": "POST /goog/cdp/execute", "Quit": "DELETE "}

    def __init__(self, profile):
        self.process = subprocess.Popen(["chromedriver", "--port=0"], stdout=subprocess.PIPE, text=True)
        self.port = next(int(found[1]) for line in self.process.stdout if (found := re.search(r"successfully on port (\d+)", line)))
        flags = ["--headless", "--disable-gpu", "--disable-dev-shm-usage", "--hide-scrollbars", f"--user-data-dir={profile}",
                 "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server", "--disable-component-update"]
        self.downloads = profile / "downloads"
        options = {"args": flags + ["--no-sandbox"] * (os.geteuid() == 0), "prefs": {"download.default_directory": str(self.downloads)}}
        self.session = self.call("POST", "/session", {"capabilities": {"alwaysMatch": {"goog:chromeOptions": options}}})["sessionId"]

    def call(self, method, route, body):
        connection = http.client.HTTPConnection("127.0.0.1", self.port)
        connection.request(method, route, json.dumps(body) if method == "POST" else None)
        with connection.getresponse() as reply:
            value = json.load(reply)["value"]
        connection.close()
        assert reply.status == 200, value["message"]
        return value

    def send(self, command, **body):
        method, route = self.ROUTES[command].split(" ")
        return self.call(method, f"/session/{self.session}{route}", body)

    def resize(self, width, height):
        self.send("Cdp", cmd="Emulation.setDeviceMetricsOverride",
                  params={"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})

    def darken(self, dark):
        self.send("Cdp", cmd="Emulation.setEmulatedMedia",
                  params={"features": [{"name": "prefers-color-scheme", "value": "dark" if dark else "light"}]})

    def close(self):
        self.send("Quit")
        self.process.terminate()
        self.process.communicate()


class Firefox:
    PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True, "network.proxy.type": 0, "fission.autostart": False,
                   "network.captive-portal-service.enabled": False, "network.connectivity-service.enabled": False,
                   "toolkit.legacyUserProfileCustomizations.stylesheets": True}

    def __init__(self, profile):
        self.downloads = profile / "downloads"
        self.downloads.mkdir()
        preferences = {**self.PREFERENCES, "browser.download.folderList": 2, "browser.download.dir": str(self.downloads),
                       "browser.download.alwaysOpenPanel": False}
        (profile / "user.js").write_text("".join(f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items()))
        (profile / "chrome").mkdir()
        # Its toolbars would keep the window wider than a phone. With `display: none`, Firefox 140 never starts.
        (profile / "chrome/userChrome.css").write_text(":root { min-width: 0 !important } #navigator-toolbox { visibility: collapse }")
        self.process = subprocess.Popen(["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile],
                                        stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env={**os.environ, "HOME": str(profile)})
        port = profile / "MarionetteActivePort"
        address = ("127.0.0.1", int(until(lambda: port.exists() and port.read_text(), "Firefox listens")))
        self.stream = socket.create_connection(address, timeout=300).makefile("rwb")
        self.receive()
        self.send("NewSession")

    def receive(self):
        return json.loads(self.stream.read(int(b"".join(iter(lambda: self.stream.read(1) or b":", b":")))))

    def send(self, command, **body):
        message = json.dumps([0, 1, f"WebDriver:{command}", {"full": False, **body}]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        assert not error, error["message"]
        return result and result.get("value")

    def resize(self, width, height):
        self.send("SetWindowRect", width=width, height=height)

    def close(self):
        self.process.terminate()
        self.process.wait()


@functools.cache
def browser():
    profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    started = {"chromium": Chromium, "firefox": Firefox}[os.environ["TEST_BROWSER"]](pathlib.Path(profile.name))
    atexit.register(lambda: (started.close(), profile.cleanup()))
    return started


class BrowserTest(unittest.TestCase):
    def visit(self, url, size=DESKTOP):
        browser().send("Navigate", url="about:blank")
        browser().resize(*size)
        browser().send("Navigate", url=url)
        self.wait(f"innerWidth === {size[0]} && $('h1, nav')")

    def js(self, expression):
        return browser().send("ExecuteScript", script=f"{HELPERS} return ({expression});", args=[])

    def text(self, selector):
        return self.js(f"text({json.dumps(selector)})")

    def wait(self, expression):
        until(lambda: self.js(f"Boolean({expression})"), expression)

    def press(self, *keys):
        """Named keys, or text to type."""
        strokes = [{"type": way, "value": key} for key in "".join(KEYS.get(key, key) for key in keys) for way in ("keyDown", "keyUp")]
        browser().send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": strokes}])

    def click_at(self, x, y):
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        browser().send("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def click(self, label):
        self.click_at(*self.js(f"""((one) => {{
            one.scrollIntoView({{block: "center"}});
            const box = one.getClientRects()[0];
            return [box.x + box.width / 2, box.y + box.height / 2];
        }})(labelled({json.dumps(label)}))"""))

    def click_cell(self, board, x, y):
        self.click_at(*self.js(f"""((board) => {{
            board.scrollIntoView({{block: "center"}});
            const at = new DOMPoint({x}, {y}).matrixTransform(board.getScreenCTM());
            return [at.x, at.y];
        }})($({json.dumps(board)}))"""))

    def look(self, name):
        """Checks that nothing sticks out sideways. Saves a picture too, if SCREENSHOTS names a folder."""
        if folder := os.environ.get("SCREENSHOTS"):
            pathlib.Path(folder, f"{os.environ['TEST_BROWSER']}-{name}.png").write_bytes(base64.b64decode(browser().send("TakeScreenshot")))
        self.assertLessEqual(self.js("document.documentElement.scrollWidth"), self.js("innerWidth"), name)
