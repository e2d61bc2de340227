"""Changing a seating plan by hand."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands import seating
from scorekeeper.desk.core import Desk
from scorekeeper.errors import RefusedError, ScorekeeperError
from scorekeeper.event.model.event import Event
from scorekeeper.event.model.records import Relation
from scorekeeper.event.seating.evenings import Tables, evening_sheets, is_underway, latest_evening, pairs
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.forms import Form, fields
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.widgets import STRETCH, button, player_options, row, show_text

_WISHES = {"together": "together", "apart": "apart"}


def ask_move(
    parent: QWidget,
    event: Event,
    tables: Tables,
    numbers: Mapping[tuple[int, str], int],
    start: tuple[int, str],
    then: Callable[[Tables], object],
) -> None:
    """`numbers` gives the table's number for a sitting and a player, and `start` the pair to offer first."""
    player, target = Choice("Player", {}, lambda: offer_targets(), letters=30), Choice("Swaps with", {}, letters=30)

    def offer_players() -> None:
        seated = {each for table in tables[int(sitting.key)] for each in table}
        player.offer({key: name for key, name in player_options(event).items() if key in seated})
        offer_targets()

    def offer_targets() -> None:
        now = int(sitting.key)
        others = {at: table for at, table in enumerate(tables[now]) if player.key not in table}
        table_of = {each: at for at, table in others.items() for each in table}
        swaps = {
            f"{table_of[each]} {each}": f"{name}, at table {numbers[now, each]}"
            for each, name in player_options(event).items()
            if each in table_of
        }
        joins = {f"{at} ": f"Nobody: joins table {numbers[now, table[0]]}" for at, table in others.items() if table}
        target.offer(swaps | joins)

    def move() -> None:
        if not target.key:
            raise RefusedError("That sitting has only one table that has not begun.")
        groups, (at, _, other) = tables[int(sitting.key)], target.key.partition(" ")
        old, new = next(table for table in groups if player.key in table), groups[int(at)]
        old.remove(player.key)
        new.append(player.key)
        if other:
            new.remove(other)
            old.append(other)
        groups[:] = [table for table in groups if table]
        then(tables)

    sitting = Choice("Sitting", {str(number): str(number) for number in tables}, offer_players)
    sitting.show_key(str(start[0]))
    offer_players()
    player.show_key(start[1])
    offer_targets()
    Form(parent, "Move a player", "", fields(sitting, player, target), ok="Move", action=move, width=620).open()
    player.setFocus()


def ask_begun(parent: QWidget, desk: Desk) -> None:
    tonight = evening_sheets(desk.event, latest_evening(desk.event))
    groups = {f"All of sitting {sitting}": sheets for sitting, sheets in tonight.items()}
    groups |= {
        f"Sitting {s.placement.sitting}, table {s.placement.table}": [s]
        for sheets in tonight.values()
        for s in sheets
        if s.placement
    }
    which = Choice("Tables", {title: title for title in groups})
    which.show_key(next((title for title, sheets in groups.items() if not all(map(is_underway, sheets))), ""))

    def mark(begun: bool) -> None:
        seating.mark_begun(desk, [sheet.id for sheet in groups[which.key]], begun)

    text = "Reseating leaves a table alone once it has begun. A table with a score entered has begun by itself."
    form = Form(parent, "Which tables have begun?", text, fields(which), ok="Begun", action=lambda: mark(True))
    form.add_button("Not begun", lambda: mark(False))
    form.open()


class PairsForm(Form):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        self._desk, names = desk, player_options(desk.event)
        self.one, self.other = (Choice(name, names, letters=14) for name in ("First player", "Second player"))
        self.wish = Choice("Together or apart", _WISHES)
        self.table: Table[tuple[str, str, str]] = Table(
            "Pairs",
            {"Pair": 0, "Keep": 110},
            lambda each: (f"{names[each[0]]} and {names[each[1]]}", each[2]),
            empty="No pairs yet.",
        )
        add = button("&Add", lambda: self._set(self.one.key, self.other.key, self.wish.key))
        adding = row((self.one, 1), (self.other, 1), self.wish, add)
        remove = button("&Remove", lambda: self.table.with_current(lambda pair: self._set(*pair[:2], "")))
        super().__init__(
            parent,
            "Keep together or apart",
            "These hold for every evening.",
            adding,
            (self.table, 1),
            row(remove, STRETCH),
            width=640,
        )
        add.setDefault(True)  # or Enter would close the dialog and drop the pair
        self._list()

    def _set(self, one: str, other: str, wish: str) -> None:
        try:
            seating.set_pair(self._desk, one, other, wish)
            show_text(self.error, "")
        except ScorekeeperError as error:
            show_text(self.error, str(error))
        self._list()

    def _list(self) -> None:
        self.table.show_items(
            [(*pair, wish) for wish in _WISHES for pair in self._by_name(Relation(wish))],
            always_selected=True,
        )

    def _by_name(self, wish: Relation) -> list[tuple[str, str]]:
        event = self._desk.event
        return [(a, b) if event.name_of(a) < event.name_of(b) else (b, a) for a, b in pairs(event, wish)]
