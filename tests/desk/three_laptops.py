"""A seeded week on three laptops, with phones, photos, paper, corrections, player merges and undo.

python -m tests.desk.three_laptops [HISTORIES]    runs many; the test suite runs the first few
"""

import os
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import Path
from random import Random
from unittest.mock import patch

from scorekeeper.desk.commands import events, inbox, photos, players, scores, sheets
from scorekeeper.desk.commands.conflicts import decide_conflicts
from scorekeeper.desk.core import Desk
from scorekeeper.desk.merging import merge_file
from scorekeeper.errors import RefusedError
from scorekeeper.event.games.game import GOLF
from scorekeeper.event.inbox.pending import open_submissions
from scorekeeper.event.inbox.phone_steps import Phone, Request, Stepper
from scorekeeper.event.inbox.review import Way, review_of
from scorekeeper.event.inbox.submissions import Column, Origin, Stage, opening
from scorekeeper.event.merge.conflicts import conflict_values
from scorekeeper.event.scoring.results import Results
from tests.desk.laptops import copy_of
from tests.support import figures, undo

NAMES = ["Ann", "Ben", "Cy", "Dee", "Eve", "Jo", "Joe"]
ACTIONS = 40


@dataclass
class Game:
    """One that was really played. Its last hole is never corrected, and so tells it from the others on any sheet."""

    id: str
    names: list
    holes: list  # for each player
    phone: str = "first"
    misnamed: bool = False  # it was entered on a laptop that had merged one of its players into another
    outbox: dict = field(default_factory=dict)  # each phone's steps


class Week:
    def __init__(self, seed, folder):
        self.random = Random(seed)
        first = events.create_event(folder / "a.scorekeeper", "Model", "Olga")
        self.ids = {player.name: player.id for player in players.add_players(first, NAMES)}
        self.desks = [first, copy_of(first, "b"), copy_of(first, "c")]
        self.floor = first.next_undo
        self.games = [self.played(number) for number in range(6)]
        self.acknowledged = set()

    def played(self, number):
        names = self.random.sample(NAMES, 3)
        return Game(f"{number:016}", names, [[*self.random.choices(range(20), k=8), 20 + number] for _ in names])

    def run(self):
        actions = [self.keep_on_a_phone] * 4 + [self.tend_the_inbox] * 4 + [self.swap_one_way] * 3
        actions += [self.type_the_paper, self.read_a_photo, self.correct_a_sheet, self.merge_players]
        actions += [self.undo, self.decide]
        for _ in range(ACTIONS):
            desk = self.random.choice(self.desks)
            with suppress(RefusedError):
                self.random.choice(actions)(desk)
            self.acknowledged |= steps_of(desk)

    def keep_on_a_phone(self, desk):
        """As the page does, it sends whatever this laptop has not had from it."""
        game = self.random.choice(self.games[:3])
        sent = desk.inbox.get(game.id)
        game.misnamed |= not sent and any(self.ids[name] not in desk.event.players for name in game.names)
        if sent and not sent.keeper:
            game.phone = self.random.choice(["first", "second"])
            new = [{"do": "take"}]
        elif not game.outbox:
            new = [{"do": "start", "game": "golf", "names": game.names, "table": "", "dealer": 0}]
        else:
            new = []
        if sent and sent.stage is Stage.SENT_BACK:
            game.holes[0][self.random.randrange(2)] = self.random.randrange(20)
        for at in range(self.random.choice([3, 9, 9])):
            new.append({"do": "round", "round": at + 1, "entries": [column[at] for column in game.holes]})
        outbox = game.outbox.setdefault(game.phone, [])
        outbox += [step | {"n": n} for n, step in enumerate([*new, {"do": "hand_in"}], len(outbox) + 1)]

        def send(old, results):
            stepper = Stepper(results.event, desk.inbox, Phone(game.phone, ""), lambda _: True)
            for step in outbox:
                old, _ = stepper.run(old, [Request(step)])
            return old

        desk.submit(game.id, send)

    def tend_the_inbox(self, desk):
        sent = sorted(desk.inbox.values(), key=lambda each: each.id)
        if not (sent := [each for each in sent if each.origin is Origin.PHONE]):
            return
        review = review_of(desk.results, each := self.random.choice(sent))
        action = self.random.choice(["accept"] * 3 + ["amend", "rename", "send back", "release", "aside", "back"])
        if action == "accept" and each.stage is Stage.HANDED_IN:
            inbox.accept(
                desk, review, self.random.choice([way for way in review.ways if way is not Way.NEW] or [Way.NEW])
            )
        elif action == "amend":
            inbox.amend(desk, each, 0, review.columns[0]._replace(entries=self.slipped(review.columns[0].entries)))
        elif action == "rename":
            player = desk.event.find_player(self.random.choice(NAMES))
            if player and player.id not in review.sheet.players:
                inbox.amend(desk, each, 0, review.columns[0]._replace(player=player.id, name=player.name))
        elif action == "send back":
            inbox.send_back(desk, each.id, "Look again")
        elif order := {"release": inbox.release, "aside": inbox.set_aside, "back": inbox.bring_back}.get(action):
            order(desk, each.id)

    def slipped(self, entries):
        entries = list(entries)
        entries[self.random.randrange(2)] = self.random.randrange(20)
        return tuple(entries)

    def columns(self, desk, game):
        found = [desk.event.find_player(name) for name in game.names]
        if None in found or len(set(found)) < len(found):
            raise RefusedError("The organizer would split them first.")
        game.misnamed |= [player.name for player in found] != game.names
        holes = [self.slipped(game.holes[0]), *map(tuple, game.holes[1:])]
        return tuple(Column(player.id, player.name, column) for player, column in zip(found, holes, strict=True))

    def type_the_paper(self, desk):
        columns = self.columns(desk, self.random.choice(self.games[2:]))
        with desk.change() as draft:
            sheet = sheets.new_sheet(draft, "golf", [column.player for column in columns])
            texts = {(at, n): str(hole) for at, each in enumerate(columns) for n, hole in enumerate(each.entries, 1)}
            scores.enter_block(draft, sheet.id, texts)

    def read_a_photo(self, desk):
        game = self.random.choice(self.games[4:])
        photo = desk.add_photo(game.id.encode())
        says = opening(Origin.PHOTO, GOLF, ()) | {"photo": photo, "stage": Stage.HANDED_IN}
        desk.submit(photos.submission_id(photo), lambda old, _: old if old.steps else old.after(says, by_table=True))
        photos.settle_photo(desk, photos.Settled(photo, "golf", None, "", self.columns(desk, game), True))

    def correct_a_sheet(self, desk):
        if typed := desk.event.sheets_in_order():
            sheet = self.random.choice(typed)
            scores.enter_score(desk, sheet.id, (sheet.players[0], 1), str(self.random.randrange(20)))

    def merge_players(self, desk):
        players.merge_players(desk, *(self.ids[name] for name in self.random.sample(["Jo", "Joe"], 2)))

    def undo(self, desk):
        if desk.next_undo.root != self.floor.root:
            undo(desk)

    def decide(self, desk):
        event = desk.event
        choices = [(each, self.random.choice(conflict_values(event, each))) for each in event.conflicts.values()]
        decide_conflicts(desk, choices)

    def swap_one_way(self, desk):
        merge_file(desk, self.random.choice([each for each in self.desks if each is not desk]).path)

    def round_of_swaps(self):
        pairs = list(combinations(self.desks, 2))
        self.random.shuffle(pairs)
        for pair in pairs:
            one, other = self.random.sample(pair, 2)
            merge_file(one, other.path)
            merge_file(other, one.path)

    def check(self):
        first, *others = map(what_must_agree, self.desks)
        for other in others:
            for name in first:
                assert first[name] == other[name], name
        for desk in self.desks:
            assert self.acknowledged <= steps_of(desk)
            results = desk.results
            assert figures(results, "golf") == figures(Results(desk.event), "golf")
            counting = [sheet for sheet in desk.event.sheets.values() if results.sheet(sheet.id).games]
            times = Counter(sheet.seats[0].entries[-1] for sheet in counting)
            assert set(times.values()) <= {1}, "a game counts twice"
            for sheet in counting:
                self.check_whose(desk, sheet)

    def check_whose(self, desk, sheet):
        """While Jo and Joe are two people, neither has a game that was entered for the other."""
        game = self.games[sheet.seats[0].entries[-1] - 20]
        decided = any(entry.description.startswith("Decided") for entry in desk.history())
        if set(self.ids.values()) <= desk.event.players.keys() and not (decided or game.misnamed):
            for name, holes in zip(game.names[1:], game.holes[1:], strict=True):
                seat = next(seat for seat in sheet.seats if list(seat.entries) == holes)
                assert seat.player == self.ids[name], "a game went to the wrong person"


def steps_of(desk):
    return {(key, step.identity) for key, each in desk.inbox.items() for step in each.steps}


def what_must_agree(desk):
    event = desk.event
    disputed = {each.record for each in event.conflicts.values()}
    return {
        "standings": {row.player.id: (row.place, row.tally) for row in desk.results.standings("golf")},
        "players": event.players.keys(),
        "numbers": {key: sheet.number for key, sheet in event.sheets.items()},
        "sheets": {key: sheet.content for key, sheet in event.sheets.items() if key not in disputed},
        "disputed": disputed,
        "inbox": {each.id: (each.stage, each.amended) for each in open_submissions(event, desk.inbox)},
    }


def run_history(seed, folder):
    with patch("os.urandom", Random(seed).randbytes):  # ids decide which of two records stays
        week = Week(seed, folder)
        week.run()
        week.round_of_swaps()
    week.check()


if __name__ == "__main__":
    Desk.back_up = lambda *_: None  # slow, and no part of the question
    failed = []
    for seed in range(*map(int, sys.argv[1:] or [1000])):
        with tempfile.TemporaryDirectory() as folder:
            os.environ["SCOREKEEPER_HOME"] = folder
            try:
                run_history(seed, Path(folder))
            except AssertionError as error:
                print(seed, error, flush=True)
                failed.append(seed)
    sys.exit(f"{len(failed)} histories failed" if failed else 0)
