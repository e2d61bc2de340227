"""The parts that every page is made of: its header, cards, notices and what it says while empty."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QMenu, QPushButton, QVBoxLayout, QWidget

from scorekeeper.ui.kit.icons import Icon
from scorekeeper.ui.kit.theme import colour, scaled
from scorekeeper.ui.kit.widgets import (
    STRETCH,
    Handler,
    Item,
    add_action,
    button,
    column,
    label,
    panel,
    restyle,
    row,
    show_text,
)
from scorekeeper.views.look import CONTROL_RADIUS, Space

_TONE_ICONS = {"": "info", "good": "circle-check", "warn": "circle-alert", "bad": "triangle-alert"}


def page_layout(*items: Item) -> QVBoxLayout:
    layout = column(*items, spacing=Space.GAP - Space.TIGHT)
    layout.setContentsMargins(Space.PAGE, Space.GAP, Space.PAGE, Space.GAP)
    return layout


class PageHeader(QWidget):
    """The title, then any `controls`, a More menu once it has something in it, and the one main button."""

    def __init__(self, title: str, subtitle: str = "", *controls: QWidget, main: QPushButton | None = None) -> None:
        super().__init__()
        self.title, self.subtitle = label(title, "title"), label(role="note")
        self.more, self.menu = button("More"), QMenu(self)
        self.more.setMenu(self.menu)
        words = column(self.title, self.subtitle, spacing=0)
        self.setLayout(row((words, 1), *controls, self.more, *[main] if main else []))
        self.more.hide()
        self.set_subtitle(subtitle)
        if main:
            restyle(main, "primary", True)

    def set_subtitle(self, text: str) -> None:
        show_text(self.subtitle, text)

    def add_rare(self, text: str, handler: Handler) -> QAction:
        self.more.show()
        return add_action(self.menu, text, handler)


def card(*items: Item, title: str = "", aside: Item = STRETCH) -> QFrame:
    """`aside` goes at the far end of the title's line."""
    heading = [row((label(title, "heading"), 1), *[aside] if aside else [])] if title else []
    return panel(column(*heading, *items, margin=Space.GAP), "card")


class EmptyState(QFrame):
    """Stands in for a page's content, and says what to do next."""

    def __init__(self, icon: str, title: str, text: str, *buttons: QPushButton) -> None:
        super().__init__()
        self.setObjectName("card")
        self.title, self.text = label(title, "heading"), label(text, "muted")
        for words in (self.title, self.text):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.text.setMaximumWidth(scaled(480))
        self.setLayout(
            column(
                STRETCH,
                row(STRETCH, Icon(icon, "accent", 44), STRETCH),
                self.title,
                row(STRETCH, (self.text, 8), STRETCH),
                row(STRETCH, *buttons, STRETCH, margin=Space.NEAR),
                STRETCH,
                margin=Space.GAP,
            )
        )


class Notice(QFrame):
    """A sentence on a tinted strip, never cut off. It takes no room while it has nothing to say."""

    def __init__(self, *buttons: QPushButton) -> None:
        super().__init__()
        self._fill = "band"
        self.words, self._icon = label(), Icon(_TONE_ICONS[""])
        for each in buttons:
            restyle(each, "small", True)
        layout = row(self._icon, (self.words, 1), *buttons, spacing=10)
        layout.setContentsMargins(12, 6, 8, 6)
        self.setLayout(layout)
        self.hide()

    def say(self, text: str, tone: str = "warn") -> None:
        """The tone is `good`, `warn`, `bad` or none."""
        self.words.setText(text)
        self._icon.change(_TONE_ICONS[tone], tone or "muted")
        self._fill = f"{tone}_fill" if tone else "band"
        self.setVisible(bool(text))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """A tint from the style sheet would have Qt style every button again at each change of tone."""
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour(self._fill))
            painter.drawRoundedRect(self.rect(), CONTROL_RADIUS, CONTROL_RADIUS)
