"""Turning users' text into paragraph markup that prints as it was typed."""

import re
import unicodedata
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


def _drawable(text: str) -> str:
    """Suits become letters where no font has them, and right-to-left text is put in drawing order."""
    text = _CARD.sub(lambda suit: suit[0] if font_for(suit[0]) else _SUIT_LETTERS[suit[0]], text)
    if _RIGHT_TO_LEFT.search(text):
        import arabic_reshaper
        from bidi import get_display

        text = str(get_display(arabic_reshaper.reshape(text), base_dir="L"))
    return _UNPRINTED.sub("", text)


def _font(character: str) -> str | None:
    return "" if character in own_characters() or character.isspace() else font_for(character)


def markup(text: str) -> str:
    """A character that no font has prints as its code, like [U+1F984], and never as a box."""
    if is_plain(text):
        return escape(text)
    pieces = []
    for font, characters in groupby(_drawable(text), _font):
        run = "".join(characters)
        if font is None:
            pieces += [f"[U+{ord(character):04X}]" for character in run]
        else:
            pieces.append(f'<font name="{font}">{escape(run)}</font>' if font else escape(run))
    return "".join(pieces)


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
