"""One guest's phone in either engine: Chromium as on Android, or WebKit as on an iPhone. Each begins with no cache."""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection

from tests.web.browser import Phone, chromium

_PATIENCE = 30  # seconds
_CONTROL = "\ue009"  # in WebDriver's keys
_FIND = """words => [...document.querySelectorAll("a, button:enabled")]
    .find(each => [each.ariaLabel, each.textContent.trim()].includes(words))"""
_PRESS = f"""names => {{
    let pressed = 0;
    for (let found; pressed < names.length && (found = ({_FIND})(names[pressed])); pressed++) found.click();
    return pressed;
}}"""


def wait_for(condition, explain=lambda: "It never happened."):
    deadline = time.monotonic() + _PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, explain()
        time.sleep(0.05)
    return found


class AnyPhone:
    @property
    def words(self):
        return self.run("() => document.body.innerText")

    def sees(self, words):
        wait_for(lambda: words in self.words, lambda: f"No “{words}” in:\n{self.words}")

    def press(self, *names):
        """From a script, which is far quicker than a tap for each. It waits for any that is not there yet."""
        left = list(names)

        def press_on():
            del left[: self.run(_PRESS, left)]
            return not left

        wait_for(press_on, lambda: f"No “{left[0]}” in:\n{self.words}")

    def pasted(self):
        """What the clipboard gives to a box such as a chat has."""
        self.run(
            "() => document.body.appendChild(Object.assign(document.createElement('textarea'), {id: 'chat'})).focus()"
        )
        self.paste()
        text = wait_for(lambda: self.run("() => document.getElementById('chat').value"))
        self.run("() => document.getElementById('chat').remove()")
        return text


class _Chromium(AnyPhone):
    def __init__(self, browser):
        self._phone = Phone(browser, "about:blank")
        self.go, self.run, self.tap = self._phone.page.goto, self._phone.page.evaluate, self._phone.tap

    def paste(self):
        self._phone.page.keyboard.press("ControlOrMeta+V")


class _WebKit(AnyPhone):
    """It speaks WebDriver. The laptop is its proxy, so a made-up name needs no look-up and nothing else is reached."""

    def __init__(self, driver_port, laptop_port):
        self._port, self._path = driver_port, "/session"
        proxy = {"proxyType": "manual"} | dict.fromkeys(("httpProxy", "sslProxy"), f"127.0.0.1:{laptop_port}")
        self._path += "/" + self._order("", capabilities={"alwaysMatch": {"proxy": proxy}})["sessionId"]

    def _order(self, command, **fields):
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=_PATIENCE)) as driver:
            driver.request("POST", self._path + command, json.dumps(fields))
            reply = driver.getresponse()
            value = json.load(reply)["value"]
        assert reply.status == 200, value
        return value

    def go(self, url):
        self._order("/url", url=url)

    def run(self, function, argument=None):
        return self._order("/execute/sync", script=f"return ({function})(arguments[0])", args=[argument])

    def tap(self, name):
        [element] = wait_for(lambda: self.run(_FIND, name)).values()
        self._order(f"/element/{element}/click")

    def paste(self):
        keys = ("keyDown", _CONTROL), ("keyDown", "v"), ("keyUp", "v"), ("keyUp", _CONTROL)
        presses = [{"type": move, "value": key} for move, key in keys]
        self._order("/actions", actions=[{"type": "key", "id": "keys", "actions": presses}])


@contextmanager
def in_chromium(laptop_port, folder):
    with chromium() as browser:
        yield _Chromium(browser)


@contextmanager
def in_webkit(laptop_port, folder):
    with ExitStack() as running:
        screen = running.enter_context(_program("Xvfb", "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE))
        surroundings = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "DISPLAY": f":{int(screen.stdout.readline())}",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # there is no graphics card
        }
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        running.enter_context(_program("WebKitWebDriver", "--host=127.0.0.1", f"--port={port}", env=surroundings))
        wait_for(lambda: _is_listening(port))
        yield _WebKit(port, laptop_port)


@contextmanager
def _program(*command, **options):
    """It ends with all that it has started."""
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def _is_listening(port):
    with socket.socket() as probe:
        return not probe.connect_ex(("127.0.0.1", port))
