"""Guests' phones without a browser: they send what the pages' script would."""

import io
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

from PIL import Image
from werkzeug.test import Client

from scorekeeper.event.records.ids import new_id
from scorekeeper.web.access import Access
from scorekeeper.web.app import make_app
from scorekeeper.web.gate import Gate
from tests.support import player_id, spread

KEY = "k" * 26


def serving(desk):
    return Gate(make_app(desk), Access(KEY, "abc234"), lambda: {"localhost"})


def fetch(url, **headers):
    parts = urlsplit(url)
    assert parts.hostname == "127.0.0.1"
    with closing(HTTPConnection(parts.netloc, timeout=30)) as connection:
        connection.request("GET", f"{parts.path}?{parts.query}", headers=headers)
        reply = connection.getresponse()
        return reply.status, reply.read().decode()


def plain_picture():
    saved = io.BytesIO()
    Image.new("RGB", (600, 800), "tan").save(saved, "JPEG")
    return saved.getvalue()


class Guest:
    def __init__(self, desk, name="", gate=None):
        self.desk, self.client, self.count, self.id = desk, Client(gate or serving(desk)), 0, ""
        self.get("hello")
        if name:
            self.post("me", data={"player": player_id(desk, name)})

    def get(self, path):
        return self.client.get(f"/{KEY}/{path}")

    def post(self, path, **content):
        return self.client.post(f"/{KEY}/{path}", headers={"Origin": "http://localhost"}, **content)

    def numbered(self, do, **fields):
        self.count += 1
        return {"n": self.count, "do": do, **fields}

    def send(self, *steps, after=0):
        return self.post(f"sheets/{self.id}", json={"after": after, "steps": steps}).json

    def step(self, do, **fields):
        return self.send(self.numbered(do, **fields))

    def refusal(self, do, **fields):
        return (self.step(do, **fields)["refused"] or {}).get("reason")

    def start(self, game, names, table=""):
        self.id = new_id()
        return self.step("start", game=game, names=list(names), table=table, dealer=0)

    def follow(self, other):
        self.id = other.id
        return self.sheet

    @property
    def sheet(self):
        return self.get(f"sheets/{self.id}").json["sheet"]

    @property
    def submission(self):
        return self.desk.inbox[self.id]

    def play(self, game, columns, table="", hand_in=True):
        """A column is a list of entries, or a total to spread over the game."""
        self.start(game, columns, table)
        lists = [spread(each, game) if isinstance(each, int) else each for each in columns.values()]
        steps = [self.numbered("round", round=n, entries=row) for n, row in enumerate(zip(*lists, strict=True), 1)]
        assert not self.send(*steps, *[self.numbered("hand_in", insist=True)] * hand_in)["refused"]
        return self.submission
