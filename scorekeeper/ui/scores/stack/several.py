"""What can be done to several sheets at once. Checking is not offered: that takes a look at each."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtWidgets import QFrame

from scorekeeper.desk.commands import sheets
from scorekeeper.desk.draft import Draft
from scorekeeper.event.sheets.sheet import Sheet
from scorekeeper.exchange.dates import typed_date
from scorekeeper.reports.request import Request
from scorekeeper.ui.kit.forms import ask_text
from scorekeeper.ui.kit.theme import CENTRE
from scorekeeper.ui.kit.widgets import STRETCH, button, column, label, row
from scorekeeper.ui.scores.menus.sheet_menu import OFFERED_STATUSES
from scorekeeper.ui.workspace.jobs import run_with_progress
from scorekeeper.ui.workspace.locking import unless_final
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.look import Space
from scorekeeper.words import count, day, listed

_MOST_NAMED = 12


class SeveralSheets(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setObjectName("card")
        self._workspace, self._ids = workspace, list[str]()
        self._title, self._names = label(role="heading"), label(role="muted")
        changing = partial(unless_final, self, workspace)
        marks = [
            button(f"Mark as “{text}”", changing(partial(self._mark, status)))
            for status, text in OFFERED_STATUSES.items()
        ]
        self._remove = button("Remove them", changing(partial(self._change, sheets.delete_sheet, "removed")))
        others = (
            button("Print…", lambda: workspace.go("print", self.printout())),
            button("Set the date…", changing(self._ask_date)),
        )
        for words in (self._title, self._names):
            words.setAlignment(CENTRE)
        buttons = row(STRETCH, *marks, STRETCH), row(STRETCH, *others, self._remove, STRETCH)
        self.setLayout(column(STRETCH, self._title, self._names, *buttons, STRETCH, margin=Space.PAGE, spacing=12))

    def _sheets(self) -> list[Sheet]:
        known = self._workspace.results.event.sheets
        return [known[each] for each in self._ids if each in known]

    def show_sheets(self, sheet_ids: list[str]) -> None:
        self._ids = sheet_ids
        chosen = self._sheets()
        names = [f"{sheet.spec.title} {sheet.number}" for sheet in chosen[:_MOST_NAMED]]
        self._title.setText(f"{count(len(chosen), 'sheet')} selected")
        self._names.setText(listed(names + [f"{len(chosen) - len(names):,} more"] * (len(chosen) > len(names))))
        self._remove.setVisible(not any(sheet.started for sheet in chosen))

    def printout(self) -> Request:
        return Request("sheets", sheets=tuple(self._sheets()))

    def _change(self, change: Callable[[Draft, str], object], done: str) -> None:
        workspace = self._workspace
        step = partial(sheets.change_sheets, workspace.desk, self._ids, change, done)
        run_with_progress(self, "Changing the sheets…", step, lambda _: None, workspace.failed.emit, writes=True)

    def _mark(self, status: str) -> None:
        self._change(lambda draft, each: sheets.set_status(draft, each, status), f"marked “{OFFERED_STATUSES[status]}”")

    def _ask_date(self) -> None:
        title = f"When were these {len(self._ids):,} played?"
        ask_text(self, title, "Such as “24 Dec” or “yesterday”.", "Date played", "", "Set the date", self._set_date)

    def _set_date(self, text: str) -> None:
        played = typed_date(text, date.today())
        done = f"dated {day(played.isoformat())}" if played else "undated"
        self._change(lambda draft, each: sheets.set_date(draft, each, played), done)
