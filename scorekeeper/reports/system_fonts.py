"""Finding a font on this computer for a character that the product's own font lacks."""

import os
import struct
from functools import cache
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont, TTFontFile

from scorekeeper.paths import bundled

# Tried first, as they cover most and look closest to the product's font.
_PREFERRED = ("wqy-microhei", "dejavusans", "arial", "segoeui", "msyh", "malgun", "arial unicode", "notosans-regular")


def font_folders() -> list[Path]:
    home = Path.home()
    return [
        bundled("resources/fonts"),  # the installers put a font for Chinese, Japanese and Korean here
        *(
            Path(os.environ[name], inner)
            for name, inner in (("WINDIR", "Fonts"), ("LOCALAPPDATA", "Microsoft/Windows/Fonts"))
            if name in os.environ
        ),
        *map(Path, ("/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts", "/Library/Fonts")),
        *(home / inner for inner in (".fonts", ".local/share/fonts", "Library/Fonts")),
    ]


@cache
def _font_files() -> list[Path]:
    def preference(path: Path) -> tuple[int, bool, int, str]:
        stem = path.stem.lower()
        styled = any(style in stem for style in ("bold", "italic", "oblique", "mono", "serif"))
        return _PREFERRED.index(stem) if stem in _PREFERRED else len(_PREFERRED), styled, len(stem), stem

    files = (path for folder in font_folders() for path in folder.rglob("*") if path.suffix.lower() in (".ttf", ".ttc"))
    return sorted((path for path in files if "lastresort" not in path.stem.lower()), key=preference)


@cache
def _characters(path: Path) -> frozenset[int]:
    """Empty for a font that cannot be embedded: only TrueType outlines can."""
    try:
        face = TTFontFile(str(path))
        return (
            frozenset(code for code, glyph in face.charToGlyph.items() if glyph)
            if "glyf" in face.table
            else frozenset()
        )
    except (TTFError, OSError, LookupError, ValueError, struct.error):
        return frozenset()


@cache
def _registered(path: Path) -> str:
    name = f"system-{_font_files().index(path)}"
    pdfmetrics.registerFont(TTFont(name, str(path)))
    return name


@cache
def font_for(character: str) -> str | None:
    return font_for_all(character)


def font_for_all(word: str) -> str | None:
    codes = set(map(ord, word))
    return next((_registered(path) for path in _font_files() if codes <= _characters(path)), None)
