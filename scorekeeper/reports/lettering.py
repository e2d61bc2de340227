"""Turning users' text into paragraph markup that prints as it was typed."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from xml.sax.saxutils import escape

from fontpkg_fira_sans import ROOT
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from scorekeeper.reports.system_fonts import font_for

REGULAR, BOLD = "FiraSans-Regular", "FiraSans-SemiBold"

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")
_NEEDS_SHAPING = re.compile("[\u0900-\u0dff\u0f00-\u109f\u1780-\u17ff]")
_UNPRINTED = re.compile("[\u200c\u200d\ufe00-\ufe0f]")
_CARD = re.compile(r"(?<=[0-9AJQK])[♠♥♦♣]")
_SUIT_LETTERS = dict(zip("♠♥♦♣", "shdc", strict=True))


@cache
def own_characters() -> frozenset[str]:
    fonts = [TTFont(name, str(ROOT / "files" / f"{name}.ttf")) for name in (REGULAR, BOLD)]
    for font in fonts:
        pdfmetrics.registerFont(font)
    return frozenset(chr(code) for code, glyph in fonts[0].face.charToGlyph.items() if glyph)


def is_plain(text: str) -> bool:
    return own_characters().issuperset(text)


def has_right_to_left(text: str) -> bool:
    return bool(_RIGHT_TO_LEFT.search(text))


def _drawable(text: str) -> str:
    """Suits become letters where no font has them, and right-to-left text is put in drawing order."""
    text = _CARD.sub(lambda suit: suit[0] if font_for(suit[0]) else _SUIT_LETTERS[suit[0]], text)
    if has_right_to_left(text):
        import arabic_reshaper
        from bidi import get_display

        text = str(get_display(arabic_reshaper.reshape(text), base_dir="L"))
    return _UNPRINTED.sub("", text)


def _font(character: str) -> str | None:
    return "" if character in own_characters() or character.isspace() else font_for(character)


def _runs(text: str) -> Iterator[tuple[str, str]]:
    """Each font, empty for the usual one, with its text. What no font has becomes its code, never a box."""
    for font, run in groupby(_drawable(text), _font):
        yield font or "", "".join(f"[U+{ord(character):04X}]" if font is None else character for character in run)


def markup(text: str) -> str:
    if is_plain(text):
        return escape(text)
    return "".join(f'<font name="{font}">{escape(run)}</font>' if font else escape(run) for font, run in _runs(text))


def printed_width(text: str, usual_font: str, size: float) -> float:
    return sum(pdfmetrics.stringWidth(run, font or usual_font, size) for font, run in _runs(text))


def print_fault(text: str) -> str:
    """Why the text will not print as typed, or empty."""
    if is_plain(text):
        return ""
    if missing := sorted({character for character in _drawable(text) if _font(character) is None}):
        named = ", ".join(f"U+{ord(c):04X} {unicodedata.name(c, '').lower()}".strip() for c in missing[:5])
        return f"no font on this computer has {named}, so it prints as a code"
    return (
        "the letters of this script may not join as they should, so check the preview"
        if _NEEDS_SHAPING.search(text)
        else ""
    )
