"""Turning users' text into paragraph markup that prints as it was typed."""

import re
import string
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import Any
from xml.sax.saxutils import escape

import uharfbuzz
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from scorekeeper.reports.direction import drawing_order, has_right_to_left
from scorekeeper.reports.system_fonts import font_for, font_for_all
from scorekeeper.views.look import Face

_SHAPED = "[\u0900-\u0dff\u0f00-\u109f\u1780-\u17ff]"
_NEEDS_SHAPING = re.compile(_SHAPED)
_UNPRINTED = re.compile(f"(?<!{_SHAPED})[\u200c\u200d]|[\u200e\u200f\u202a-\u202e\u2066-\u2069\ufe00-\ufe0f]")
_CARD = re.compile(r"(?<=[0-9AJQK])[♠♥♦♣]")
_SUIT_LETTERS = dict(zip("♠♥♦♣", "shdc", strict=True))


def _register(face: Face) -> str:
    font: Any = TTFont(face.path.stem, str(face.path))  # its stubs leave out the shaping
    if face is not Face.DISPLAY:  # reportlab applies no font features, so the figures that line up are swapped in
        shaper, digits = font.hbFont(), uharfbuzz.Buffer()
        digits.add_str(string.digits)
        digits.guess_segment_properties()
        uharfbuzz.shape(shaper, digits, {"tnum": True})
        for digit, glyph, position in zip(string.digits, digits.glyph_infos, digits.glyph_positions, strict=True):
            font.face.charToGlyph[ord(digit)] = glyph.codepoint
            font.face.glyphToChar[glyph.codepoint] = [ord(digit)]
            font.face.charWidths[ord(digit)] = font.pdfScale(position.x_advance)
    pdfmetrics.registerFont(font)
    return face.path.stem


REGULAR, BOLD, DISPLAY = map(_register, (Face.REGULAR, Face.BOLD, Face.DISPLAY))


@cache
def _characters(font: str) -> frozenset[str]:
    registered = pdfmetrics.getFont(font)
    assert isinstance(registered, TTFont)
    return frozenset(chr(code) for code, glyph in registered.face.charToGlyph.items() if glyph)


def is_plain(text: str) -> bool:
    return _characters(REGULAR).issuperset(text)


def title_font(text: str) -> str:
    """The serif has only Latin letters, and a name looks best all in one face."""
    return DISPLAY if _characters(DISPLAY).issuperset(text.replace("\n", "")) else BOLD


def needs_shaping(text: str) -> bool:
    """The scripts of India and its neighbours, whose letters join and change places."""
    return bool(_NEEDS_SHAPING.search(text))


def _drawable(text: str) -> str:
    """Suits become letters where no font has them, and right-to-left text is put in drawing order."""
    text = _CARD.sub(lambda suit: suit[0] if font_for(suit[0]) else _SUIT_LETTERS[suit[0]], text)
    return _UNPRINTED.sub("", drawing_order(text) if has_right_to_left(text) else text)


def _font(character: str) -> str | None:
    return "" if is_plain(character) or character.isspace() else font_for(character)


def _runs(text: str) -> Iterator[tuple[str, str]]:
    """Each font, empty for the usual one, with its text. What no font has becomes its code, never a box."""
    drawable = _drawable(text)
    for part in re.split("( )", drawable) if needs_shaping(drawable) else [drawable]:
        if needs_shaping(part) and (font := font_for_all(part)):  # reportlab shapes a whole word in one font
            yield font, part
            continue
        for font, run in groupby(part, _font):
            yield font or "", "".join(f"[U+{ord(letter):04X}]" if font is None else letter for letter in run)


def can_shape(text: str) -> bool:
    """Shaping a word that no one font can set would garble all of it."""
    return needs_shaping(text) and all(
        is_plain(word) or (font_for_all(word) if needs_shaping(word) else len(set(map(_font, word))) == 1)
        for word in _drawable(text).split()
    )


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
        if needs_shaping(text) and not can_shape(text)
        else ""
    )
