"""Putting Arabic, Persian and Hebrew in the order in which they are drawn."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")
_LEFT_MARK, _RIGHT_MARK = "\u200e", "\u200f"
_LEFT_ISOLATE, _RIGHT_ISOLATE, _END_ISOLATE = "\u2066", "\u2067", "\u2069"
_TAG = "\ufe00"  # invisible, and takes the direction of the character before it


def has_right_to_left(text: str) -> bool:
    return bool(_RIGHT_TO_LEFT.search(text))


def _starts_on_the_right(text: str) -> bool:
    kinds = (unicodedata.bidirectional(letter) for letter in text)
    return next((kind != "L" for kind in kinds if kind in ("L", "R", "AL")), False)


class NameIsolator:
    """Gives each name in a text its own direction, so that its dots and brackets stay with it."""

    def __init__(self, names: Iterable[str]) -> None:
        turned = sorted(filter(has_right_to_left, names), key=len, reverse=True)
        self._names = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, turned))})(?!\w)") if turned else None

    def __call__(self, text: str) -> str:
        def isolated(name: re.Match[str]) -> str:
            return (_RIGHT_ISOLATE if _starts_on_the_right(name[0]) else _LEFT_ISOLATE) + name[0] + _END_ISOLATE

        return self._names.sub(isolated, text) if self._names else text


def keeping_direction(lines: list[str]) -> Iterator[str]:
    """Marks the lines of one paragraph, so that each can be ordered alone. A name may be broken between two."""
    without_names = re.sub(f"[{_LEFT_ISOLATE}{_RIGHT_ISOLATE}].*?{_END_ISOLATE}", "", " ".join(lines))
    mark, unfinished = _RIGHT_MARK if _starts_on_the_right(without_names) else _LEFT_MARK, ""
    for line in lines:
        yield mark + unfinished + line
        last = re.findall(f"[{_LEFT_ISOLATE}{_RIGHT_ISOLATE}{_END_ISOLATE}]", unfinished + line)[-1:]
        unfinished = "".join(last).replace(_END_ISOLATE, "")


def drawing_order(line: str) -> str:
    """Left to right, with Arabic letters joined and brackets turned to face what they hold."""
    import arabic_reshaper
    from bidi import get_display
    from bidi.mirror import MIRRORED

    def faced(tagged: re.Match[str]) -> str:
        return str(MIRRORED[tagged[1]]) if tagged[1] else tagged[2]

    # python-bidi does not tell which characters it reversed, but a reversed bracket ends up behind its tag.
    joined = arabic_reshaper.reshape(line.replace(_TAG, ""))
    ordered = get_display("".join(letter + _TAG * (letter in MIRRORED) for letter in joined))
    return re.sub(f"{_TAG}(.)|([{re.escape(''.join(MIRRORED))}]){_TAG}", faced, str(ordered))
