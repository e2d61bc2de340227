"""Random work on two laptops, against a model made of dictionaries."""

import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from scorekeeper.desk import copies
from scorekeeper.desk.commands import events, finalists, games, groups, players, prizes, seating, sheets
from scorekeeper.desk.commands.conflicts import decide_conflicts
from scorekeeper.desk.core import Desk
from scorekeeper.desk.merging import merge_file
from scorekeeper.errors import RefusedError
from scorekeeper.event.games.game import Game
from scorekeeper.event.merge.conflicts import conflict_values
from scorekeeper.event.model import key_of
from scorekeeper.event.records.past import PastEvent
from scorekeeper.event.records.players import Group
from scorekeeper.event.records.prizes import Prize, PrizeKind
from scorekeeper.event.scoring.results import Results
from scorekeeper.event.sheets.sources import Source
from tests.support import correct, enter_sheet, figures, redo, sheet_numbered, submit, undo

sides = st.integers(0, 1)
CELLS = [(number, name, hole) for number, names in (("1", "AB"), ("2", "B")) for name in names for hole in (1, 2)]


class Fact(NamedTuple):
    """Something of another kind of record. `clash` is what happens when the laptops make it differ."""

    values: list
    read: Callable
    write: Callable
    clash: str = "asked"  # or "kept": being there wins; or "first": the laptop that merges first wins


def presence(record, clash="asked"):
    def write(desk, present):
        with desk.change() as draft:
            (draft.put if present else draft.remove)(record)

    return Fact([True, False], lambda event: bool(event.get(key_of(record))), write, clash)


def named(event, name):
    return event.find_player(name).id


def wish(event):
    return next((pair.relation for pair in event.pairs.values() if pair.id.startswith("seating")), "")


def attach_photo(desk, attached):
    with desk.change() as draft:
        draft.put(sheet_numbered(desk, 2, "golf")._replace(photos=("a photo",) * attached))


DARTS, JUNIORS = Game(Game("", "Darts", 3).usual_id, "Darts", 3), Group.called("Juniors")
FACTS = {
    "a house rule": Fact(
        [2, 4, 6], lambda e: e.house.every_game.jokers, lambda d, v: events.set_house_rules(d, {"jokers": str(v)})
    ),
    "a detail": Fact(["", "Tea", "Supper"], lambda e: e.details.announcement, events.set_announcement, "first"),
    "a game's field": Fact(
        [None, 60, 180],
        lambda e: e.games[DARTS.id].highest,
        lambda d, v: games.change_game(d, d.event.games[DARTS.id]._replace(highest=v)),
    ),
    "a member": Fact(
        [True, False],
        lambda e: bool(e.find_player("A").groups),
        lambda d, v: groups.set_members(d, JUNIORS.id, [named(d.event, "A")], v),
        "kept",
    ),
    "a final": Fact(
        [0, 2, 3], lambda e: e.house.every_game.final, lambda d, v: events.set_house_rules(d, {"final": str(v)})
    ),
    "standing down": Fact(
        [True, False],
        lambda e: bool(e.find_player("A").stood_down),
        lambda d, v: finalists.set_standing_down(d, "golf", [named(d.event, "A")] * v),
        "kept",
    ),
    "a fixed table": Fact(
        [0, 1, 2], lambda e: e.find_player("B").table, lambda d, v: seating.fix_to_table(d, named(d.event, "B"), v)
    ),
    "a prize's money": Fact(
        [0, 500, 900],
        lambda e: e.prizes["golf-1"].cents,
        lambda d, v: prizes.save_prize(d, d.event.prizes["golf-1"]._replace(cents=v)),
    ),
    "a pair": Fact(
        ["", "together", "apart"], wish, lambda d, v: seating.set_pair(d, *(named(d.event, n) for n in "AB"), v)
    ),
    "a photo": Fact([True, False], lambda e: any(s.photos for s in e.sheets.values()), attach_photo, "kept"),
    "a game": presence(Game("skittles", "Skittles", 5)),
    "a group": presence(Group.called("Seniors")),
    "a prize": presence(Prize("spoon", 9, PrizeKind.WOODEN_SPOON, "golf")),
    "an earlier event": presence(PastEvent("2025", "Last year")),
    "a source": presence(Source("source", "", "week.csv", "row 1", "golf", "1", "", ()), "kept"),
}


def facts(event):
    found = {("player", player.name): True for player in event.players.values()}
    found |= {(name,): fact.read(event) for name, fact in FACTS.items()}
    for sheet in event.sheets.values():
        found["status", sheet.number] = sheet.status
        found |= {
            (sheet.number, event.name_of(s.player), hole): s.entries[hole - 1] for s in sheet.seats for hole in (1, 2)
        }
    return found


@dataclass
class Laptop:
    desk: Desk
    facts: dict
    done: list = field(default_factory=list)  # since the last swap: a key, and its values before and after
    undone: list = field(default_factory=list)

    def change(self, key, value):
        if self.facts.get(key) != value:
            self.done.append((key, self.facts.get(key), value))
            self.undone.clear()
            self.facts[key] = value

    def touched(self):
        """Entering a score on a sheet that counts also says that it should count."""
        keys = {key for key, *_ in self.done}
        statuses = {("status", key[0]) for key in keys if key in CELLS}
        return keys | {key for key in statuses if self.facts[key] in ("counts", "final")}

    def put(self, key, value):
        self.facts[key] = value
        if key[0] == "player" and value is None:
            del self.facts[key]


class TwoLaptops(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        first = events.create_event(self.folder / "0.scorekeeper", "Model", "Olga")
        enter_sheet(first, "golf", {"A": [1] * 9, "B": [1] * 9})
        enter_sheet(first, "golf", {"B": [1, 1, 7, 0, 0, 0, 0, 0, 0]})
        games.add_game(first, DARTS)
        groups.save_group(first, "", JUNIORS.name, [])
        self.sent = [set(), set()]
        copies.save_copy(first, self.folder / "1.scorekeeper")
        self.laptops = [
            Laptop(desk, facts(first.event)) for desk in (first, Desk(self.folder / "1.scorekeeper", "Piet"))
        ]

    def teardown(self):
        shutil.rmtree(self.folder)

    @rule(side=sides, cell=st.sampled_from(CELLS), value=st.sampled_from([None, 0, 1, 2, 40]))
    def enter(self, side, cell, value):
        correct(self.laptops[side].desk, *cell, "" if value is None else value, "golf")
        self.laptops[side].change(cell, value)

    @rule(side=sides, number=st.sampled_from("12"), status=st.sampled_from(["counts", "void", "practice", "final"]))
    def mark(self, side, number, status):
        laptop = self.laptops[side]
        sheets.set_status(laptop.desk, sheet_numbered(laptop.desk, number, "golf").id, status)
        laptop.change(("status", number), status)

    @rule(side=sides, name=st.sampled_from("CD"))
    def add_player(self, side, name):
        players.add_players(self.laptops[side].desk, [name])
        self.laptops[side].change(("player", name), True)

    @rule(side=sides, name=st.sampled_from(sorted(FACTS)), pick=st.integers(0, 5))
    def change_another_record(self, side, name, pick):
        self.set_fact(side, name, pick)

    @rule(
        name=st.sampled_from(sorted(FACTS)), picks=st.lists(st.tuples(sides, st.integers(0, 5)), min_size=2, max_size=4)
    )
    def work_on_one_record_together(self, name, picks):
        for side, pick in picks:
            self.set_fact(side, name, pick)

    def set_fact(self, side, name, pick):
        value = FACTS[name].values[pick % len(FACTS[name].values)]
        FACTS[name].write(self.laptops[side].desk, value)
        self.laptops[side].change((name,), value)

    @rule(side=sides, name=st.sampled_from("xyz"))
    def send_from_a_phone(self, side, name):
        submit(self.laptops[side].desk, name)
        self.sent[side].add(name)

    @rule(side=sides)
    def undo(self, side):
        if (laptop := self.laptops[side]).done:
            undo(laptop.desk)
            laptop.undone.append(laptop.done.pop())
            laptop.put(*laptop.undone[-1][:2])

    @rule(side=sides)
    def redo(self, side):
        if (laptop := self.laptops[side]).undone:
            redo(laptop.desk)
            laptop.done.append(laptop.undone.pop())
            laptop.put(*laptop.done[-1][::2])

    @rule(side=sides)
    def reopen(self, side):
        laptop = self.laptops[side]
        before, laptop.desk = laptop.desk.event, Desk(laptop.desk.path, "Olga")
        assert laptop.desk.event == before

    @rule(side=sides, keep_mine=st.booleans())
    def swap(self, side, keep_mine):
        mine, theirs = self.laptops[side], self.laptops[1 - side]
        my_keys, their_keys = mine.touched(), theirs.touched()
        differing = {key for key in my_keys & their_keys if mine.facts[key] != theirs.facts[key]}
        clash = {key: FACTS[key[0]].clash if key[0] in FACTS else "asked" for key in differing}
        disputed, before = {key for key in differing if clash[key] == "asked"}, mine.desk.event
        assert merge_file(mine.desk, theirs.desk.path).conflicts == len(disputed)
        event = mine.desk.event
        # A record that was removed here is back until that is decided, so this laptop's choice is the second.
        picks = [(c, keep_mine == (before.get((c.kind, c.record)) is None)) for c in event.conflicts.values()]
        decide_conflicts(mine.desk, [(c, conflict_values(event, c)[second]) for c, second in picks])
        assert merge_file(theirs.desk, mine.desk.path).conflicts == 0
        agreed = mine.facts | {key: theirs.facts[key] for key in their_keys - differing}
        agreed |= {key: True for key in differing if clash[key] == "kept"}
        agreed |= {key: theirs.facts[key] for key in disputed if not keep_mine}
        self.laptops = [Laptop(each.desk, dict(agreed)) for each in self.laptops]
        self.sent = [self.sent[0] | self.sent[1] for _ in self.sent]

    @invariant()
    def agrees_with_the_model(self):
        for laptop, sent in zip(self.laptops, self.sent, strict=True):
            assert facts(laptop.desk.event) == laptop.facts and laptop.desk.inbox.keys() == sent
            totals = {}
            for number, names in (("1", "AB"), ("2", "B")):
                columns = {name: [laptop.facts[number, name, hole] for hole in (1, 2)] for name in names}
                if laptop.facts["status", number] == "counts" and not any(40 in each for each in columns.values()):
                    for name in (name for name in names if None not in columns[name]):
                        totals[name] = totals.get(name, 0) + sum(columns[name]) + 7
            shown = figures(laptop.desk.results, "golf")
            assert {row["player"]: row["total"] for row in shown if row["games"]} == totals
            assert shown == figures(Results(laptop.desk.event), "golf")


TestTwoLaptops = TwoLaptops.TestCase
TestTwoLaptops.settings = settings(max_examples=settings().max_examples // 2, stateful_step_count=30)


def test_nothing_to_undo(desk):
    with pytest.raises(RefusedError, match="nothing to undo"):
        undo(desk)
