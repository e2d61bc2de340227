"""A phone for load runs. It speaks as the pages' script does, and only ever to this machine."""

import json
import time
from http.client import HTTPConnection, HTTPException

from scorekeeper.event.records.ids import new_id

PHONES = 60
ROUNDS = 13


class LoadPhone:
    def __init__(self, port, key, names, sheet=""):
        self.port, self.key, self.names, self.sheet = port, key, names, sheet or new_id()
        self.connection, self.cookie = HTTPConnection("127.0.0.1", port, timeout=20), new_id()
        self.done = 0  # the last step that the laptop acknowledged
        self.waits, self.failures = [], 0

    def ask(self, path, body=None):
        """Returns the reply's text, or None."""
        headers = {"Cookie": f"scorekeeper-phone={self.cookie}", "Origin": f"http://127.0.0.1:{self.port}"}
        started = time.perf_counter()
        try:
            self.connection.request("POST" if body else "GET", f"/{self.key}/{path}", body, headers)
            reply = self.connection.getresponse()
            text = reply.read() if reply.status == 200 else None
        except (OSError, HTTPException):
            text = None
        if text is None:
            self.connection.close()
            self.failures += 1
        else:
            self.waits.append(time.perf_counter() - started)
        return text

    def step(self, number):
        """After the start it goes round and round the sheet, with other scores each time."""
        if number == 1:
            return {"n": 1, "do": "start", "game": "rummy", "names": self.names, "table": "", "dealer": 0}
        entries = [0, *(2 + (number + seat) % 31 for seat in range(1, len(self.names)))]
        return {"n": number, "do": "round", "round": (number - 2) % ROUNDS + 1, "entries": entries}

    def score(self):
        body = json.dumps({"after": self.done, "steps": [self.step(self.done + 1)]}).encode()
        if text := self.ask(f"sheets/{self.sheet}", body):
            self.done = max(self.done, json.loads(text)["done"])
        return bool(text)

    def rounds_after(self, step):
        latest = {each["round"]: tuple(each["entries"]) for each in map(self.step, range(2, step + 1))}
        return [latest.get(number, (None,) * len(self.names)) for number in range(1, ROUNDS + 1)]
