"""Random work on two laptops, against a model made of dictionaries."""

import shutil
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from scorekeeper.desk import copies
from scorekeeper.desk.commands import events, players, sheets
from scorekeeper.desk.commands.deciding import decide_conflicts
from scorekeeper.desk.core import Desk
from scorekeeper.desk.merging import merge_file
from scorekeeper.errors import RefusedError
from scorekeeper.event.merge.conflicts import conflict_values
from scorekeeper.event.scoring.results import Results
from tests.support import correct, enter_sheet, figures, redo, sheet_numbered, undo

sides = st.integers(0, 1)
CELLS = [(number, name, hole) for number, names in (("1", "AB"), ("2", "B")) for name in names for hole in (1, 2)]


def facts(event):
    found = {("player", player.name): True for player in event.players.values()}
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
        return keys | {("status", key[0]) for key in keys if key in CELLS and self.facts["status", key[0]] == "counts"}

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
        enter_sheet(first, "golf", {"B": [1] * 9})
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

    @rule(side=sides, number=st.sampled_from("12"), status=st.sampled_from(["counts", "void", "practice"]))
    def mark(self, side, number, status):
        laptop = self.laptops[side]
        sheets.set_status(laptop.desk, sheet_numbered(laptop.desk, number, "golf").id, status)
        laptop.change(("status", number), status)

    @rule(side=sides, name=st.sampled_from("CD"))
    def add_player(self, side, name):
        players.add_players(self.laptops[side].desk, [name])
        self.laptops[side].change(("player", name), True)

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
        disputed = {key for key in my_keys & their_keys if mine.facts[key] != theirs.facts[key]}
        assert merge_file(mine.desk, theirs.desk.path).conflicts == len(disputed)
        event = mine.desk.event
        decide_conflicts(mine.desk, [(c, conflict_values(event, c)[not keep_mine]) for c in event.conflicts.values()])
        assert merge_file(theirs.desk, mine.desk.path).conflicts == 0
        agreed = mine.facts | {key: theirs.facts[key] for key in their_keys - (disputed if keep_mine else set())}
        self.laptops = [Laptop(each.desk, dict(agreed)) for each in self.laptops]

    @invariant()
    def agrees_with_the_model(self):
        for laptop in self.laptops:
            assert facts(laptop.desk.event) == laptop.facts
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
