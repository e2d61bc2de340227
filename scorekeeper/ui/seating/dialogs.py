"""What the organizer can ask of a seating plan."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.commands import seating
from scorekeeper.desk.core import Desk
from scorekeeper.errors import ScorekeeperError
from scorekeeper.event.records.pairs import Relation
from scorekeeper.event.seating.evenings import pairs
from scorekeeper.event.seating.search import MAX_TABLES
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.forms import Form, fields
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.widgets import STRETCH, button, number_box, player_options, row, show_text
from scorekeeper.views.room.seating import SeatedTable
from scorekeeper.words import listed

_MOST_FIXED = 8
_WISHES = {"together": "together", "apart": "apart"}


def ask_fixed_table(parent: QWidget, desk: Desk, player_id: str, table: int) -> None:
    event = desk.event
    number = number_box("Table", range(1, MAX_TABLES + 1), table)

    def follow() -> None:
        if player.key and event.players[player.key].table:
            number.setValue(event.players[player.key].table)

    player = Choice("Player", {"": "Choose"} | player_options(event), follow, letters=24)
    player.show_key(player_id)
    follow()
    fixed = [f"{each.display} is at table {each.table}" for each in event.roster if each.table]
    text = "They sit there at every sitting, and their opponents come to them."
    form = Form(
        parent,
        "Fix a player to a table",
        f"{text} So far {listed(fixed[:_MOST_FIXED])}." if fixed else text,
        fields(player, number),
        ok="Fix",
        action=lambda: seating.fix_to_table(desk, player.required_key(), number.value()),
    )
    if fixed:
        form.add_button("Let them sit anywhere", lambda: seating.fix_to_table(desk, player.required_key(), 0))
    form.open()


def ask_begun(parent: QWidget, desk: Desk, tonight: Sequence[SeatedTable], sitting: int) -> None:
    sheets = {table.title: table.sheet for table in tonight if table.sheet and table.sitting == sitting}
    groups = {f"All of sitting {sitting}": list(sheets.values())} | {title: [each] for title, each in sheets.items()}
    which = Choice("Tables", {title: title for title in groups})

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
        self.other.setCurrentIndex(1)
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
