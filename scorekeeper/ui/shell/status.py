"""The line under the page: what has just happened, who leads, and who is typing."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from scorekeeper.desk.guards import LOCKED
from scorekeeper.ui.kit.theme import LEFT, RIGHT, WRAPPED, colour, font
from scorekeeper.ui.kit.widgets import Handler, button, literal, row, tooltip
from scorekeeper.ui.workspace.state import Workspace
from scorekeeper.views.guests.secrecy import games_on_show
from scorekeeper.views.look import Size, Space
from scorekeeper.words import shortened


class StatusWords(QWidget):
    """The news takes as many lines as it needs, and the leaders give way to it.

    A label would make Qt lay the whole window out again after every score.
    """

    def __init__(self) -> None:
        super().__init__()
        self.news, self.leaders = "", ""

    def show_news(self, text: str) -> None:
        self.news = text
        self.setAccessibleName(text)
        self._fit()

    def show_leaders(self, text: str) -> None:
        self.leaders = text
        self.update()

    def _needed(self) -> QRect:
        return QFontMetrics(font(Size.SMALL)).boundingRect(0, 0, self.width(), 0, WRAPPED, self.news)

    def _fit(self) -> None:
        self.setMinimumHeight(self._needed().height())
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(font(Size.SMALL))
            painter.setPen(colour("muted"))
            taken = painter.drawText(self.rect(), LEFT.value | WRAPPED, self.news).width()
            if taken + Space.PAGE + painter.fontMetrics().horizontalAdvance(self.leaders) <= self.width():
                painter.drawText(self.rect(), RIGHT, self.leaders)


class StatusLine(QFrame):
    def __init__(self, workspace: Workspace, ask_organizer: Handler) -> None:
        super().__init__()
        self.setObjectName("status")
        self._workspace = workspace
        self.words, self._organizer = StatusWords(), button("", ask_organizer)
        layout = row((self.words, 1), self._organizer, spacing=Space.GAP)
        layout.setContentsMargins(Space.PAGE, 2, Space.GAP, 2)
        self.setLayout(layout)
        workspace.organizer_changed.connect(self._show_organizer)
        workspace.told.connect(self.words.show_news)
        workspace.failed.connect(self._failed)
        workspace.changed.connect(self._saved)
        workspace.opened.connect(self._opened)
        self._show_organizer()

    def _show_organizer(self) -> None:
        name = self._workspace.preferences.get("organizer")
        self._organizer.setText(f"Typing: {literal(shortened(name, 20))}" if name else "Who is typing?")

    def _opened(self) -> None:
        self._show_organizer()
        desk = self._workspace.open_desk
        self.words.show_news(f"Everything is saved as you type, in {desk.path.name}" if desk else "")
        self.words.setToolTip(tooltip(f"This event's file is {desk.path}" if desk else ""))
        self.words.show_leaders("")

    def _failed(self, text: str) -> None:
        """Other refusals get a strip above the page, and only the old “Saved” must go."""
        self.words.show_news(text if text == LOCKED else "")

    def _saved(self) -> None:
        self.words.show_news(f"Saved. {self._workspace.desk.undo_text}")
        if not games_on_show(self._workspace.results.event):  # at once, and not at the next glance
            self.words.show_leaders("")
