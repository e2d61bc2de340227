"""Colours, type and the style sheet, in light and dark and at each text size."""

from functools import cache, lru_cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetrics, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from scorekeeper.paths import bundled
from scorekeeper.views import look
from scorekeeper.views.look import Size

THEMES = {"system": "Follow the &system", "light": "&Light", "dark": "&Dark"}
TEXT_SIZES = {"100": "&Usual", "115": "&Large", "130": "L&argest"}  # per cent
CENTRE, LEFT = Qt.AlignmentFlag.AlignCenter, Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
WRAPPED = Qt.TextFlag.TextWordWrap.value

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
    "PlaceholderText": "muted",
    "Highlight": "accent",
    "HighlightedText": "on_accent",
    "Link": "focus",
}
_colours: dict[str, QColor] = {}
_per_cent = 100


def colour(name: str) -> QColor:
    """A field of the palette, such as `bad_fill`, or a colour of the table, such as `felt`."""
    return _colours[name]


def scaled(pixels: int) -> int:
    """A length that must grow with the text, such as a row's height."""
    return pixels * _per_cent // 100


def font(pixels: int = Size.BODY, *, bold: bool = False, serif: bool = False) -> QFont:
    """Follows the chosen text size, and is never too small to read."""
    return exact_font(scaled(max(pixels, Size.SMALL)), bold=bold, serif=serif)


@cache
def exact_font(pixels: int, *, bold: bool = False, serif: bool = False) -> QFont:
    """For lettering that is fitted to a shape: a playing card, or the big screen."""
    made = QFont([look.SERIF, look.SANS] if serif else [look.SANS])
    made.setPixelSize(max(pixels, 1))
    made.setWeight(QFont.Weight.DemiBold if bold and not serif else QFont.Weight.Normal)
    made.setFeature(QFont.Tag("tnum"), 1)  # figures line up
    return made


def text_width(text: str, pixels: int, *, bold: bool = False) -> int:
    """Remembered, since measuring a figure takes nearly as long as drawing it."""
    return _width(text, scaled(max(pixels, Size.SMALL)), bold)


@lru_cache(maxsize=4096)
def _width(text: str, pixels: int, bold: bool) -> int:
    return QFontMetrics(exact_font(pixels, bold=bold)).horizontalAdvance(text)


@cache
def _load_fonts() -> None:
    for path in (*(face.path for face in look.Face), *bundled("resources/fonts").glob("*.tt[fc]")):
        QFontDatabase.addApplicationFont(str(path))


def apply_theme(window: QWidget, choice: str, text_size: str = "") -> None:
    """The style sheet is the window's. Were it the application's, Qt would style a new widget for each new parent."""
    global _per_cent
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    dark = choice == "dark" or (choice != "light" and app.styleHints().colorScheme() == Qt.ColorScheme.Dark)
    names = look.TABLE_COLOURS | (look.DARK if dark else look.LIGHT)._asdict()
    _colours.update({name: QColor(value) for name, value in names.items()})
    _per_cent = int(text_size) if text_size in TEXT_SIZES else 100
    _load_fonts()
    app.setFont(font())
    app.setPalette(_palette())
    window.setStyleSheet(_style_sheet(names))


def _palette() -> QPalette:
    palette = QPalette(colour("base"), colour("window"))
    for role, name in _ROLES.items():
        palette.setColor(QPalette.ColorRole[role], colour(name))
        if name == "text":
            palette.setColor(QPalette.ColorGroup.Disabled, QPalette.ColorRole[role], colour("faint"))
    return palette


def _style_sheet(colours: dict[str, str]) -> str:
    lengths = {size.name.lower(): scaled(size) for size in Size}
    lengths |= {"card_radius": look.CARD_RADIUS, "control_radius": look.CONTROL_RADIUS}
    return Template(bundled("resources/style.qss").read_text(encoding="utf-8")).substitute(
        colours | {name: f"{pixels}px" for name, pixels in lengths.items()},
        sans=look.SANS,
        serif=look.SERIF,
        marks=bundled("resources/marks").as_posix(),
    )
