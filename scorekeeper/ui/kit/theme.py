"""Colours, type and the style sheet, in light and dark."""

from functools import cache
from string import Template

from fontpkg_fira_sans import ROOT
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from scorekeeper.paths import bundled

THEMES = {"system": "Follow the &system", "light": "&Light", "dark": "&Dark"}

_COLOURS = {  # light, dark
    "window": ("#f4f5f1", "#1c211e"),
    "base": ("#ffffff", "#262c28"),
    "text": ("#16201a", "#eef2ee"),
    "muted": ("#4d5a52", "#b0bcb3"),
    "faint": ("#818b84", "#7f8b83"),
    "line": ("#d3d8d1", "#3d4640"),
    "edge": ("#9aa59c", "#637067"),
    "accent": ("#17643f", "#6fd09b"),
    "on_accent": ("#ffffff", "#0c2418"),
    "focus": ("#1667c9", "#7db8ff"),
    "selected": ("#d9eee0", "#2f4d3c"),
    "good": ("#17643f", "#7fdca8"),
    "bad": ("#a81c22", "#ffa3a3"),
    "bad_fill": ("#fde3e1", "#522a2b"),
    "warn": ("#6e4a00", "#f5d07a"),
    "warn_fill": ("#fdf1cd", "#463a19"),
}
_ROLES = {
    "Window": "window",
    "WindowText": "text",
    "Base": "base",
    "AlternateBase": "window",
    "Text": "text",
    "Button": "base",
    "ButtonText": "text",
    "ToolTipBase": "base",
    "ToolTipText": "text",
    "PlaceholderText": "faint",
    "Highlight": "accent",
    "HighlightedText": "on_accent",
    "Link": "focus",
}
_current: dict[str, QColor] = {}


def colour(name: str) -> QColor:
    return _current[name]


@cache
def font(pixels: int, *, bold: bool = False) -> QFont:
    made = QFont("Fira Sans")
    made.setPixelSize(max(pixels, 1))
    made.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return made


@cache
def _load_fonts() -> None:
    own = (ROOT / "files" / f"FiraSans-{weight}.ttf" for weight in ("Regular", "SemiBold"))
    for path in (*own, *bundled("resources/fonts").glob("*.tt[fc]")):
        QFontDatabase.addApplicationFont(str(path))
    QApplication.setFont(font(15))


def apply_theme(choice: str) -> None:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    dark = choice == "dark" or (choice != "light" and app.styleHints().colorScheme() == Qt.ColorScheme.Dark)
    colours = {name: QColor(pair[dark]) for name, pair in _COLOURS.items()}
    if colours == _current:
        return
    _current.update(colours)
    _load_fonts()
    palette = QPalette(colour("base"), colour("window"))
    for role, name in _ROLES.items():
        palette.setColor(QPalette.ColorRole[role], colour(name))
        if name == "text":
            palette.setColor(QPalette.ColorGroup.Disabled, QPalette.ColorRole[role], colour("faint"))
    app.setPalette(palette)
    sheet = Template(bundled("resources/style.qss").read_text(encoding="utf-8"))
    marks = {name: bundled(f"resources/{name}.svg").as_posix() for name in ("tick", "cross")}
    app.setStyleSheet(sheet.substitute({name: value.name() for name, value in colours.items()} | marks))
