"""Makers for plain controls. They give each an accessible name, and keep users' text from being read as markup."""

import sys
from collections.abc import Callable, Iterable, Sequence
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QListWidget,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from scorekeeper.event.model import Event
from scorekeeper.ui.kit.icons import IconButton
from scorekeeper.ui.kit.theme import scaled

STRETCH = None
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
Handler = Callable[[], object]


def label(text: str = "", role: str = "", *, wrap: bool = True) -> QLabel:
    made = QLabel(text, wordWrap=wrap, textFormat=Qt.TextFormat.PlainText)
    made.setProperty("role", role)
    if wrap:
        made.setMinimumWidth(60)  # or one very long word would widen the page
    if role == "empty":
        made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Sets a property that the style sheet looks at."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.setStyleSheet(" ")  # makes Qt match the rules again, without loading QStyle


def show_text(target: QLabel, text: str) -> None:
    """A label that takes no room while it has nothing to say."""
    target.setText(text)
    target.setVisible(bool(text))


def literal(text: str) -> str:
    """For buttons and menus, where & marks a shortcut."""
    return text.replace("&", "&&")


def tooltip(text: str) -> str:
    return f"<p>{escape(text)}</p>" if text else ""


def key_hint(text: str) -> str:
    """Words that name shortcuts, as this keyboard labels them. Qt's Ctrl is a Mac's Cmd."""
    return text.replace("Ctrl+", "Cmd+").replace("Alt+", "Option+") if sys.platform == "darwin" else text


def button(
    text: str,
    handler: Handler | None = None,
    *,
    primary: bool = False,
    small: bool = False,
    name: str = "",
    icon: str = "",
) -> QPushButton:
    made = IconButton(text, icon) if icon else QPushButton(text)
    made.setAutoDefault(True)  # Enter presses the button that has the focus
    made.setProperty("primary", primary)
    made.setProperty("small", small)
    made.setAccessibleName(name)
    if handler:
        made.clicked.connect(lambda: handler())
    return made


def field(name: str, text: str = "", hint: str = "") -> QLineEdit:
    made = QLineEdit(text, placeholderText=hint)
    made.setAccessibleName(name)
    return made


def tick_box(text: str, ticked: bool) -> QCheckBox:
    made = QCheckBox(text)
    made.setChecked(ticked)
    return made


def list_box(name: str) -> QListWidget:
    made = QListWidget()
    made.setAccessibleName(name)
    made.setSpacing(2)
    made.setTextElideMode(Qt.TextElideMode.ElideMiddle)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return made


def number_box(name: str, span: Sequence[int], value: int) -> QSpinBox:
    made = QSpinBox(minimum=span[0], maximum=span[-1], value=value)
    made.setAccessibleName(name)
    made.setMinimumWidth(scaled(80))
    return made


def player_options(event: Event, ids: Iterable[str] | None = None) -> dict[str, str]:
    return {player.id: player.display for player in event.roster} if ids is None else {p: event.name_of(p) for p in ids}


def _filled(layout: QBoxLayout, items: Iterable[Item], margin: int, spacing: int) -> None:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for item in items:
        part, stretch = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, stretch)
        else:
            layout.addWidget(part, stretch)


def row(*items: Item, margin: int = 0, spacing: int = 8) -> QHBoxLayout:
    layout = QHBoxLayout()
    _filled(layout, items, margin, spacing)
    return layout


def column(*items: Item, margin: int = 0, spacing: int = 8) -> QVBoxLayout:
    layout = QVBoxLayout()
    _filled(layout, items, margin, spacing)
    return layout


def panel(layout: QLayout, style: str = "", width: int = 0) -> QFrame:
    frame = QFrame()
    frame.setObjectName(style)
    frame.setLayout(layout)
    if width:
        frame.setFixedWidth(scaled(width))
    return frame


def scrolling(content: QWidget, parent: QWidget | None = None) -> QScrollArea:
    """Naming the parent saves Qt from styling a large `content` twice."""
    area = QScrollArea(parent, widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def scrolling_list(layout: QLayout, least_height: int) -> QScrollArea:
    """Takes the room that is left, and asks for no more than `least_height`."""
    area = scrolling(panel(layout, "clear"))
    area.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
    area.setMinimumHeight(scaled(least_height))
    return area


def add_action(menu: QMenu, text: str, handler: Handler, keys: str | QKeySequence.StandardKey = "") -> QAction:
    action = menu.addAction(text)
    if isinstance(keys, str):
        action.setShortcut(QKeySequence(keys))
    else:
        action.setShortcuts(keys)
    action.triggered.connect(lambda: handler())
    return action
