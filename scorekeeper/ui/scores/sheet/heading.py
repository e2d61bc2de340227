"""A sheet's title, and how far the sheet has got."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from scorekeeper.ui.kit.theme import LEFT, colour, font, scaled
from scorekeeper.ui.kit.widgets import tooltip
from scorekeeper.views.look import Size, Space


class Heading(QWidget):
    """It fits the room that the buttons leave. Labels would widen the page, and lay it out again after each round."""

    def __init__(self) -> None:
        super().__init__()
        self.title, self.progress = "", ""
        self.setMinimumSize(scaled(90), scaled(40))

    def show_words(self, title: str, progress: str) -> None:
        if (title, progress) != (self.title, self.progress):
            self.title, self.progress = title, progress
            self.setAccessibleName(f"{title}. {progress}")
            self.setToolTip(tooltip(self.accessibleName()))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.rect()
        with QPainter(self) as painter:
            for size in (Size.TITLE, Size.HEADING, Size.LARGE):
                painter.setFont(font(size, serif=True))
                if painter.fontMetrics().horizontalAdvance(self.title) <= room.width():
                    break
            painter.setPen(colour("text"))
            title = painter.fontMetrics().elidedText(self.title, Qt.TextElideMode.ElideMiddle, room.width())
            room.setLeft(painter.drawText(room, LEFT, title).right() + Space.GAP)
            painter.setFont(font(Size.NOTE))
            painter.setPen(colour("muted"))
            if painter.fontMetrics().horizontalAdvance(self.progress) <= room.width():  # the list says it too
                painter.drawText(room.adjusted(0, scaled(6), 0, 0), LEFT, self.progress)
