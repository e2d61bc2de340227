"""A guest's phone: real Chromium at phone size.

The laptop goes by a made-up name, because a browser trusts 127.0.0.1 with things that a phone on the Wi-Fi never gets.
"""

import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from scorekeeper.web.server import PhoneServer

HOST = "laptop.test"
expect.set_options(timeout=30_000)


@contextmanager
def chromium():
    found = shutil.which("chromium") or shutil.which("chromium-browser")
    where = {"executable_path": found} if found else {"channel": "chrome"}
    only_the_laptop = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**where, args=[only_the_laptop, "--no-proxy-server"])


class Laptop:
    def __init__(self, desk, port=0):
        self.desk, self.server = desk, PhoneServer(desk, "127.0.0.1", port, [HOST])

    @property
    def url(self):
        return self.server.url.replace("127.0.0.1", HOST)

    def start_again(self, desk):
        self.__init__(desk, self.server.port)

    @property
    def sent(self):
        [submission] = self.desk.inbox.values()
        return submission


class Phone:
    def __init__(self, browser, url, scheme="light", height=640):
        self.context = browser.new_context(
            viewport={"width": 360, "height": height}, is_mobile=True, has_touch=True, color_scheme=scheme
        )
        self.page, self.faults = self.context.new_page(), []
        self.page.on("pageerror", lambda error: self.faults.append(error.message))
        self.page.on("console", lambda line: "Content Security" in line.text and self.faults.append(line.text))
        self.page.goto(url)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def lift_thumb(self):
        """Or a quick tap in the same place would be taken for a slip."""
        self.page.evaluate("document.body.click()")

    def touch(self, control):
        self.lift_thumb()
        control.tap()

    def tap(self, *names):
        for name in names:
            self.touch(self.button(name))

    def open(self, words):
        self.touch(self.page.get_by_role("link", name=words).first)

    def sees(self, words):
        expect(self.page.get_by_text(words).filter(visible=True).first).to_be_visible()

    def never_sees(self, words):
        expect(self.page.get_by_text(words)).to_have_count(0)

    def press(self, *keys):
        """Many keys of the keypad in one go, which is far quicker than a tap for each."""
        press = """keys => keys.forEach(key =>
            [...document.querySelectorAll("#foot button")].find(button => button.textContent === key).click())"""
        self.page.evaluate(press, keys)

    def start(self, game, *names):
        self.open(game)
        self.tap(*names, "Start, and keep the score")

    def type_round(self, title, *scores):
        expect(self.page.get_by_role("heading", level=1)).to_contain_text(f"{title} of")
        for at, score in enumerate(scores):
            self.press(*["Next"] * (at > 0), *str(score).replace("-", "−"))

    def score(self, title, *scores):
        self.type_round(title, *scores)
        self.tap(f"Save {title.split()[0].lower()}")
