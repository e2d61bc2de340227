"""Choosing among the old code pages, by how much each one makes the file's words look like names."""

import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

USUAL = "cp1252"
CODE_PAGES = {
    USUAL: "Western, from Windows",
    "mac-roman": "Western, from a Mac",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp932": "Japanese",
    "gbk": "Simplified Chinese",
    "cp950": "Traditional Chinese",
    "cp949": "Korean",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp850": "Western, from DOS",
    "iso8859-2": "Central European, from Linux",
}

_MOST_WORDS = 300
_NON_ASCII_CELL = re.compile(rb"(?<![^\t\r\n,;\"])[^\t\r\n,;\"\x80-\xff]{0,60}+[\x80-\xff][^\t\r\n,;\"]{0,60}")
# The accented letters of one word come from one language.
_ALPHABETS = [
    set(letters)
    for letters in [
        "àâæçéèêëîïôœùûüÿ",
        "äöüßé",
        "áéíóúñüï",
        "àáâãçéêíóôõúü",
        "àèéìíòóùú",
        "àçèéíïòóúü",
        "æøåéü",
        "åäöéüšž",
        "áðéíóúýþæö",
        "ąćęłńóśźż",
        "áčďéěíňóřšťúůýžöü",
        "áäčďéíĺľňóôŕšťúýž",
        "áéíóöőúüű",
        "čćđšž",
        "ăâîşţ",
        "çğıöşüâîi̇",
        "ąčęėįšųūž",
        "āčēģīķļņšūž",
        "äöõüšž",
    ]
]
# Western letters where no Western language has them: Petrović, Kamiński, Kovač, Gergő, Ayşe and Köroğlu, misread.
_MISPLACED = re.compile("iæ$|ñ[cks]|[aeiou]è$|è[ae]k$|õ$|.þ(?![oóúr])|oðlu")
# Each of these puts its everyday characters in one range of a stricter code.
_EVERYDAY = {
    "cp932": ("shift_jis", b"\x81\x40", b"\x98\x72"),
    "gbk": ("gb2312", b"\xa1\xa1", b"\xd7\xf9"),
    "cp950": ("big5", b"\xa1\x40", b"\xc6\x7e"),
    "cp949": ("euc_kr", b"\xb0\xa1", b"\xc8\xfe"),
}


class CodePage(NamedTuple):
    name: str
    sample: str  # some of the file's words, read this way
    flaws: int


def code_pages(data: bytes) -> list[CodePage]:
    """Each different way to read the bytes, likeliest first."""
    cells: dict[bytes, None] = {}
    for match in _NON_ASCII_CELL.finditer(data):
        cells[match[0]] = None
        if len(cells) == _MOST_WORDS:
            break
    readings: dict[tuple[str, ...], CodePage] = {}
    for name in CODE_PAGES:
        with suppress(UnicodeDecodeError):
            data.decode(name)
            texts = tuple(cell.decode(name, "ignore") for cell in cells)
            flaws = sum(_is_odd(word, name) for text in texts for word in text.split() if not word.isascii())
            readings.setdefault(texts, CodePage(name, ", ".join(texts[:3]), flaws))
    pages = sorted(readings.values(), key=lambda page: page.flaws)
    if is_settled(pages):
        return pages
    from charset_normalizer import from_bytes

    judged = from_bytes(b"\n".join(cells), cp_isolation=[page.name.replace("-", "_") for page in pages])
    likely = [match.encoding.replace("_", "-") for match in judged]
    return sorted(pages, key=lambda page: (page.flaws, [*likely, page.name].index(page.name) if likely else 0))


def is_settled(pages: list[CodePage]) -> bool:
    """The usual code page needs only to be as good as the rest. Another must be the only one with no flaw."""
    if len(pages) < 2 or pages[0].name == USUAL:
        return True
    return pages[0].flaws == 0 < pages[1].flaws


def _is_odd(word: str, page: str) -> bool:
    if page in _EVERYDAY:
        return bool(re.search("[A-Za-z]", word)) or not all(_is_everyday(each, page) for each in word)
    if re.search(r"\w\w’(?!s\b|t\b|ll\b|re\b|ve\b|d\b)[a-z]", word):
        return True
    parts = re.split(r"[!-@\[-`{-~’]+", word.strip("“”«»…").removeprefix("‘") if word[-1] in "”»…’" else word)
    return any(_is_odd_run(part) for part in parts if not part.isascii())


def _is_odd_run(run: str) -> bool:
    if not run.isalpha():
        return any(map(str.isalpha, run.removesuffix("°").removesuffix("º"))) or len(run) > 2
    if not (run.isupper() or run[1:] == run[1:].lower() or re.match("Ma?c|De|Le|La|Di", run)):
        return True
    scripts = {unicodedata.name(letter, "").partition(" ")[0] for letter in run}
    if scripts != {"LATIN"}:
        return len(scripts) > 1
    accented = [letter for letter in run.lower() if not letter.isascii()]
    crowded = len(accented) == len(run) > 1 or len(accented) > 2 + len(run) // 4
    misplaced = bool(_MISPLACED.search(run.lower()))
    return crowded or misplaced or not any(alphabet.issuperset(accented) for alphabet in _ALPHABETS)


def _is_everyday(character: str, page: str) -> bool:
    code, first, last = _EVERYDAY[page]
    encoded = character.encode(code, "ignore")
    return character.isascii() or (len(encoded) == 2 and first <= encoded <= last)
