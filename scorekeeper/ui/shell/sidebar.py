"""The strip of felt that names the event and lists its pages."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QFrame, QSizePolicy

from scorekeeper.ui.kit.icons import draw_icon
from scorekeeper.ui.kit.marks import Chip
from scorekeeper.ui.kit.theme import LEFT, RIGHT, colour, font, scaled
from scorekeeper.ui.kit.widgets import STRETCH, column, label, restyle, show_text
from scorekeeper.ui.shell.navigation import PAGES, PageKind
from scorekeeper.views.look import CONTROL_RADIUS

_WIDTH, _ROW, _LEAST_ROW, _ICON = 184, 40, 30, 20
_LARGE_NAME, _LONGEST_NAME, _MOST_ON_A_BADGE = 24, 64, 99


class PageButton(QAbstractButton):
    def __init__(self, kind: PageKind) -> None:
        super().__init__(checkable=True, autoExclusive=True)
        self._icon, self.badge = kind.icon, Chip("")
        self.setText(kind.title)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Maximum)  # closes up on a small screen
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def show_badge(self, number: int, tone: str = "gold") -> None:
        self.badge = Chip(f"{_MOST_ON_A_BADGE}+" if number > _MOST_ON_A_BADGE else str(number or ""), tone)
        self.setAccessibleDescription(f"{number} waiting" if number else "")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, scaled(_ROW))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, _LEAST_ROW)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        chosen, box = self.isChecked(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        ink = "felt" if chosen else "on_felt"
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(colour("gold"), 2) if self.hasFocus() else QPen(Qt.PenStyle.NoPen))
            painter.setBrush(colour("ivory" if chosen else "felt_lit" if self.underMouse() else "felt"))
            painter.drawRoundedRect(box, CONTROL_RADIUS, CONTROL_RADIUS)
            size = scaled(_ICON)
            draw_icon(painter, QRectF(10, (self.height() - size) // 2, size, size), self._icon, ink)
            painter.setPen(colour(ink))
            painter.setFont(font(bold=chosen))
            painter.drawText(box.adjusted(size + 19, 0, 0, 0), LEFT, self.text())
            self.badge.draw(painter, box.adjusted(0, 0, -8, 0), RIGHT)


class Sidebar(QFrame):
    chosen = Signal(str)  # by a click, a shortcut or an arrow key
    entered = Signal()  # by a click or Enter, which also move the cursor into the page

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("felt")
        self.setAccessibleName("Pages")
        self.name, self.day = label(role="heading"), label(role="note")
        self.buttons = {key: PageButton(kind) for key, kind in PAGES.items()}
        for key, each in self.buttons.items():
            each.toggled.connect(partial(self._toggled, key))
            each.clicked.connect(self.entered)
        top, foot = ([self.buttons[key] for key in PAGES if PAGES[key].at_foot == side] for side in (False, True))
        self.setLayout(
            column(column(self.name, self.day, margin=9, spacing=0), *top, STRETCH, *foot, margin=11, spacing=2)
        )
        self.fit_text()

    def _toggled(self, key: str, on: bool) -> None:
        if on:
            self.chosen.emit(key)

    def fit_text(self) -> None:
        self.setFixedWidth(scaled(_WIDTH))
        for each in self.buttons.values():
            each.updateGeometry()

    def show_event(self, name: str, day: str) -> None:
        show_text(self.name, (name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…") or "Scorekeeper")
        restyle(self.name, "long", len(name) > _LARGE_NAME)
        show_text(self.day, day)
