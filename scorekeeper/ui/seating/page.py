"""The Seating page: tick who is here, get tables, and make their sheets."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidgetItem

from scorekeeper.desk.commands import seating
from scorekeeper.errors import RefusedError
from scorekeeper.event.model.sheet import Sheet
from scorekeeper.event.seating.evenings import (
    Tables,
    Wishes,
    evening_sheets,
    free_tables,
    is_underway,
    latest_evening,
    propose_tables,
    seating_remarks,
)
from scorekeeper.event.seating.measure import count_repeats
from scorekeeper.event.seating.search import MAX_SITTINGS
from scorekeeper.reports.request import Request
from scorekeeper.rules.rummy.round import MAX_PLAYERS
from scorekeeper.ui.kit.choice import Choice
from scorekeeper.ui.kit.forms import fields
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.widgets import STRETCH, button, column, label, list_box, number_box, panel, row, show_text
from scorekeeper.ui.seating import dialogs
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.words import count

_ID, _TICKED, _CLEAR = Qt.ItemDataRole.UserRole, Qt.CheckState.Checked, Qt.CheckState.Unchecked

Proposal = tuple[Wishes, Tables]  # tables that have no sheets yet
Line = tuple[int, int, list[str], Sheet | None]  # sitting, table, players, and its sheet once made


class SeatingPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.worker, self._seed = Worker(self), 0
        self._drafts: list[Proposal] = []  # the last is on show, and undo goes back through them
        self.people, self._here = list_box("Who is here"), label(role="heading", wrap=False)
        self.game = Choice("Game", {game.id: game.title for game in self.model.visible_games()})
        self.size_box = number_box("Largest table", range(2, MAX_PLAYERS + 1), 4)
        self.sittings = number_box("Sittings", range(1, MAX_SITTINGS + 1), 2)
        self.summary, self.remarks = label(), label(role="warning")
        self.table: Table[Line] = Table(
            "Tables",
            {"Sitting": 66, "Table": 60, "Players": 0, "Sheet": 130},
            self._cells,
            centred=[0, 1],
            identity=lambda line: line[:2],
            empty="Tick who is here tonight, then press “Seat a new evening”.\n\n"
            "Pick-up games need no seating: enter them under Scores.",
            lines=2,
        )
        self.table.on_open(lambda line: workspace.go("scores", line[3]) if line[3] else self._move())
        self.reseat = button("&Reseat what has not begun", lambda: self._propose(latest_evening(self.model)))
        self.move_button = button("&Move a player…", self._move)
        self.begun = button("Mark as &begun…", lambda: dialogs.ask_begun(self, workspace.desk))
        self.discard = button("&Discard", self._discard)
        self.make = button("", self._make, primary=True)
        ticks = row(
            self._here,
            STRETCH,
            button("&All", lambda: self._tick_all(_TICKED)),
            button("&None", lambda: self._tick_all(_CLEAR)),
            spacing=4,
        )
        pairs = button("Keep &together or apart…", lambda: dialogs.PairsForm(self, workspace.desk).open())
        side = column(ticks, (self.people, 1), fields(self.game, self.size_box, self.sittings), pairs)
        top = row(
            label("Seating", "title", wrap=False),
            STRETCH,
            self.reseat,
            button("&Seat a new evening", lambda: self._propose(""), primary=True),
        )
        tables = column(
            top,
            self.summary,
            self.remarks,
            (self.table, 1),
            row(self.move_button, self.begun, STRETCH, self.discard, self.make),
        )
        self.setLayout(row(panel(side, width=290), (tables, 1), margin=14, spacing=14))
        self.people.itemChanged.connect(self._count)
        self.worker.failed.connect(workspace.failed)
        self.worker.idle.connect(self._show_tables)
        self._recall_evening()

    @property
    def _draft(self) -> Proposal | None:
        return self._drafts[-1] if self._drafts else None

    def _tonight(self) -> dict[int, list[Sheet]]:
        return evening_sheets(self.model, latest_evening(self.model))

    def _recall_evening(self) -> None:
        tonight = self._tonight()
        if sheets := [sheet for tables in tonight.values() for sheet in tables]:
            self.game.show_key(sheets[0].game)
            self.size_box.setValue(max(len(sheet.seats) for sheet in sheets))
            self.sittings.setValue(max(tonight))
        self._list_people({player for sheet in tonight[max(tonight)] for player in sheet.players} if tonight else set())

    def _items(self) -> list[QListWidgetItem]:
        return [self.people.item(index) for index in range(self.people.count())]

    def _present(self) -> list[str]:
        return [item.data(_ID) for item in self._items() if item.checkState() == _TICKED]

    def _list_people(self, ticked: set[str]) -> None:
        self.people.clear()
        for player in (player for player in self.model.roster if not player.withdrawn):
            item = QListWidgetItem(player.display)
            item.setData(_ID, player.id)
            item.setCheckState(_TICKED if player.id in ticked else _CLEAR)
            self.people.addItem(item)
        self._listed = self.model.roster
        self._count()

    def _tick_all(self, state: Qt.CheckState) -> None:
        with QSignalBlocker(self.people):
            for item in self._items():
                item.setCheckState(state)
        self._count()

    def _count(self) -> None:
        self._here.setText(f"Here: {len(self._present())}")

    def refresh(self) -> None:
        if self._listed != self.model.roster:
            self._list_people(set(self._present()))
        self._show_tables()

    def _propose(self, evening: str) -> None:
        if not self._present():
            self.workspace.failed.emit("First tick who is here.")
            return
        self._seed += 1  # pressing again offers another plan
        event, wishes = (
            self.model,
            Wishes(self.game.key, self._present(), self.size_box.value(), self.sittings.value(), self._seed, evening),
        )
        self.worker.start(lambda _: (wishes, propose_tables(event, wishes)), self._show_draft)
        self.summary.setText("Working out the tables…")

    def _show_draft(self, draft: Proposal) -> None:
        self._drafts.append(draft)
        self._show_tables()

    def _discard(self) -> None:
        self._drafts.clear()
        self._show_tables()

    def undo_unsaved(self) -> str:
        if not self._drafts:
            return ""
        self._drafts.pop()
        self._show_tables()
        return "the last change to the proposed tables"

    def _lines(self) -> list[Line]:
        made = evening_sheets(self.model, self._draft[0].evening) if self._draft else self._tonight()
        lines: list[Line] = [
            (sitting, sheet.placement.table, list(sheet.players), sheet)
            for sitting, sheets in made.items()
            for sheet in sheets
            if sheet.placement and (not self._draft or is_underway(sheet))
        ]
        for sitting, groups in self._draft[1].items() if self._draft else ():
            numbers = free_tables(made.get(sitting, []), len(groups))
            lines += [(sitting, number, players, None) for number, players in zip(numbers, groups, strict=True)]
        return sorted(lines, key=lambda line: line[:2])

    def _cells(self, line: Line) -> tuple[str, ...]:
        sitting, table, players, sheet = line
        state = f"{sheet.number}, {'begun' if is_underway(sheet) else 'waiting'}" if sheet else "Not made yet"
        return str(sitting), str(table), "  ·  ".join(map(self.model.name_of, players)), state

    def _open_tables(self) -> Tables:
        tables: Tables = {}
        for sitting, _, players, sheet in self.table.items:
            if not (sheet and is_underway(sheet)):
                tables.setdefault(sitting, []).append(list(players))
        return tables

    def _show_tables(self) -> None:
        lines = self._lines()
        self.table.show_items(lines)
        repeats = count_repeats([[line[2] for line in lines]])
        meetings = (
            f"Tonight has {count(repeats, 'repeated meeting')}."
            if repeats
            else "Nobody meets the same opponent twice tonight."
        )
        state = (
            "This is a proposal until you make the sheets."
            if self._draft
            else "For a late arrival or a leaver, change the ticks and reseat."
        )
        self.summary.setText(f"{meetings} {state}" * bool(lines))
        show_text(self.remarks, "\n".join(seating_remarks(self.model, self._open_tables())[:4]))
        self.make.setText("Make the sheets and &print…" if self._draft else "&Print…")
        self.make.setEnabled(bool(lines))
        self.discard.setVisible(bool(self._draft))
        self.move_button.setEnabled(bool(self._open_tables()))
        self.reseat.setEnabled(bool(self._tonight()))
        self.begun.setEnabled(bool(lines) and not self._draft)

    def _move(self) -> None:
        sheet = next((line[3] for line in self.table.items if line[3]), None)
        wishes = (
            self._draft[0]
            if self._draft
            else Wishes(sheet.game if sheet else "", (), 0, 0, 0, latest_evening(self.model))
        )
        numbers = {(sitting, player): table for sitting, table, players, _ in self.table.items for player in players}
        sitting, _, players, _ = self.table.current or self.table.items[0]
        dialogs.ask_move(
            self,
            self.model,
            self._open_tables(),
            numbers,
            (sitting, players[0] if players else ""),
            lambda tables: self._show_draft((wishes, tables)),
        )

    def _make(self) -> None:
        if draft := self._draft:
            if not self.workspace.attempt(
                lambda: seating.make_tables(self.workspace.desk, draft[0].game, draft[1], draft[0].evening)
            ):
                return
            self._discard()
        self.print()

    def print(self) -> None:
        if self._draft:
            raise RefusedError("These tables are only a proposal. Press “Make the sheets and print” to use them.")
        super().print()

    def present(self, subject: object) -> None:
        self.people.setFocus()

    def printout(self) -> Request:
        return Request("seating")
