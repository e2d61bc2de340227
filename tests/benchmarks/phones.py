"""Sixty phones score and watch while an organizer types in the window."""

import json
import random
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import takewhile
from statistics import median, quantiles

from tests.benchmarks.load_phone import PHONES, LoadPhone
from tests.benchmarks.measuring import apart, sample, table
from tests.benchmarks.stopwatch import TimingOrganizer, rest

BEAT, BEATS = 2.5, 8  # seconds between a page's polls, and how many
BETWEEN_SCORES_MS = 100


def guests(port, key):
    """Half keep a score and save a round at every beat, and half follow them."""
    names = json.loads(LoadPhone(port, key, ()).ask("setup"))["names"]
    keepers = [
        LoadPhone(port, key, [names[(at + seat) % len(names)] for seat in range(4)]) for at in range(PHONES // 2)
    ]
    everyone = keepers + [LoadPhone(port, key, (), keeper.sheet) for keeper in keepers]
    began = time.monotonic()

    def play(phone, seed):
        rng = random.Random(seed)
        for beat in range(BEATS):
            time.sleep(max(began + (beat + rng.random()) * BEAT - time.monotonic(), 0))
            if phone.names:
                phone.score()
            phone.ask(f"sheets/{phone.sheet}")
            if (beat + seed) % 4 == 0:
                phone.ask(rng.choice(["setup", "standings", "standings?game=golf"]))

    with ThreadPoolExecutor(PHONES) as pool:
        list(pool.map(play, everyone, range(PHONES)))
    waits = [wait * 1e3 for phone in everyone for wait in phone.waits]
    return waits, sum(phone.failures for phone in everyone), sum(phone.done for phone in keepers)


def measure():
    olga, enters = TimingOrganizer(sample(1)), []
    olga.pause("doubts", olga.window.update)
    olga.window.workspace.phones.switch_on()
    server = olga.window.workspace.phones.server
    with ThreadPoolExecutor() as pool:
        load = pool.submit(apart, guests, server.port, server.access.key)
        olga.wait_until(lambda: olga.desk.inbox)
        for taken in takewhile(lambda _: not load.done(), olga.corrections()):
            enters.append(taken)
            rest(BETWEEN_SCORES_MS)
    waits, failures, steps = load.result()
    assert sum(len(sent.steps) for sent in olga.desk.inbox.values()) == steps
    olga.close()
    return [
        ("A phone's reply, median, ms", median(waits), ""),
        ("A phone's reply, 95th percentile, ms", quantiles(waits, n=100)[94], 100),
        ("Failed requests", failures, ""),
        ("Enter, median, ms", median(enters), 32),
        ("Enter, 99th percentile, ms", quantiles(enters, n=100)[98], 100),
    ]


def main():
    table((f"With {PHONES} phones", "Measured", "Target"), apart(measure))
