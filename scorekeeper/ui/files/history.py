"""Who changed what, and when."""

from PySide6.QtWidgets import QWidget

from scorekeeper.desk.core import Desk, JournalEntry
from scorekeeper.event.names.text import folded
from scorekeeper.ui.kit.forms import Form
from scorekeeper.ui.kit.tables import Table
from scorekeeper.ui.kit.widgets import field
from scorekeeper.words import moment


def show_history(parent: QWidget, desk: Desk, sheet_id: str = "") -> None:
    def who(entry: JournalEntry) -> str:
        """A rescue also brings steps from another file, but those are the organizer's own."""
        return entry.author + " (other laptop)" * (bool(entry.via) and entry.author != desk.organizer)

    entries = desk.history(sheet_id)
    table: Table[JournalEntry] = Table(
        "History",
        {"When": 160, "Who": 150, "What": 0},
        lambda entry: (moment(entry.at), who(entry), entry.description),
        empty="Nothing to show.",
        lines=2,
    )
    table.setMinimumHeight(380)
    table.show_items(entries)
    search = field("Search the history", hint="Search for a name or a sheet")
    search.textChanged.connect(
        lambda text: table.show_items([e for e in entries if folded(text) in folded(f"{e.author} {e.description}")])
    )
    title = f"History of {desk.event.sheets[sheet_id].title}" if sheet_id else "History"
    Form(parent, title, "", search, (table, 1), width=900).open()
