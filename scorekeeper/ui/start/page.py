"""The first screen."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from scorekeeper.ui.files.actions import FileActions
from scorekeeper.ui.kit.marks import Chip
from scorekeeper.ui.kit.panels import card, page_layout
from scorekeeper.ui.kit.tables import Index, Table
from scorekeeper.ui.kit.theme import LEFT, RIGHT, colour, font
from scorekeeper.ui.kit.widgets import STRETCH, button, column, field, label, row
from scorekeeper.ui.workspace.jobs import Worker
from scorekeeper.ui.workspace.page import Page
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.look import Size, Space
from scorekeeper.views.recent_events import RecentEvent, recent_event, told_apart


class _EventLines(QStyledItemDelegate):
    def __init__(self, table: Table[RecentEvent]) -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        event, box = self._table.items[index.row()], QRectF(option.rect)
        if index.row() == self._table.currentIndex().row():
            painter.fillRect(box, colour("selected"))
        painter.fillRect(QRectF(box.x(), box.y(), box.width(), 1), colour("line"))
        top = box.adjusted(Space.NEAR, Space.TIGHT, -Space.NEAR, -box.height() / 2 + Space.TIGHT)
        below = top.translated(0, top.height() - Space.NEAR + 2)
        chip = Chip(event.stage, "good" if event.is_final else "" if event.readable else "warn").draw(
            painter, top, RIGHT
        )
        top.setRight(chip.left() - Space.NEAR)
        lines = (
            (top, event.name, font(Size.FIGURE, serif=True), "text"),
            (below, event.about, font(Size.NOTE), "muted"),
        )
        for room, text, lettering, ink in lines:
            painter.setFont(lettering)
            painter.setPen(colour(ink))
            shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, int(room.width()))
            painter.drawText(room, LEFT, shown)


class StartPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._worker = Worker(self)
        self.name = field("Name of the event", hint="like Harbour Week")
        self.organizer = field("Your name", workspace.preferences.get("organizer"), "optional, for the history")
        self.recent: Table[RecentEvent] = Table(
            "Recent events",
            {"Event": 0},
            lambda each: [". ".join(filter(None, (each.name, each.about, each.stage)))],
            identity=lambda each: each.path,
            empty="Events that you make or open are listed here.",
            lines=2,
        )
        self.recent.horizontalHeader().hide()
        self.recent.setItemDelegate(_EventLines(self.recent))
        self.recent.on_open(lambda each: self._do(lambda files: files.open(each.path)), one_click=True)
        self.name.returnPressed.connect(self._create)
        self.organizer.returnPressed.connect(self._create)
        self.organizer.textEdited.connect(workspace.set_organizer)
        new = card(
            label("Name of the event"),
            self.name,
            label("Your name"),
            self.organizer,
            row(STRETCH, button("&New event", self._create, primary=True)),
            title="Start a new event",
        )
        looking = card(
            label("The sample is a made-up week to try things on. The referee needs no event.", "muted"),
            row(
                button("&Try a sample", lambda: self._do(FileActions.sample)),
                button("Settle a &dispute", lambda: workspace.go("referee")),
                STRETCH,
            ),
            STRETCH,
            title="Just looking?",
        )
        other = button("&Open an event…", lambda: self._do(FileActions.choose_and_open), small=True)
        yours = card((self.recent, 1), title="Your events", aside=other)
        words = column(
            label("Welcome to the table", "hero"),
            label("Scores, rulings and prizes for Progressive Rummy, Golf solitaire and games of your own.", "muted"),
            spacing=0,
        )
        sides = row((column(new, (looking, 1), spacing=Space.GAP), 2), (yours, 3), spacing=Space.GAP)
        self.setLayout(page_layout(words, (sides, 1)))

    def _do(self, action: Callable[[FileActions], object]) -> None:
        if not self.workspace.open_desk:  # the second half of a double click must not open it again
            self.workspace.file_requested.emit(action)

    def _create(self) -> None:
        self._do(lambda files: files.create(self.name.text()))

    def refresh(self) -> None:
        """File names stand in until the events are read, which a sleeping disk can delay."""
        paths, today = self.workspace.preferences.recent, date.today()
        self.recent.show_items([RecentEvent(path, path.stem) for path in paths], always_selected=True)
        self._worker.start(lambda _: told_apart([recent_event(path, today) for path in paths]), self.recent.show_items)

    def present(self, subject: object) -> None:
        (self.recent if self.workspace.preferences.recent else self.name).setFocus()
