"""Whether a word in the place of a name is a player, or a heading like Total or Par."""

import re
from collections.abc import Callable
from functools import lru_cache

from scorekeeper.event.names.text import name_key
from scorekeeper.exchange.files.grid import Grid
from scorekeeper.exchange.headers import KEY_FIELDS, SUM_FIELDS, Field, field_of, words_of
from scorekeeper.exchange.layouts.sketch import Sketch
from scorekeeper.exchange.mapping.answers import Role
from scorekeeper.exchange.mapping.table import Line, Why

# Known headings that somebody may also be called. None of these is left out without a question.
_ALSO_NAMES = frozenset(
    re.findall(
        r"\w+",
        """best worst low high lead leader winner won wins out check net gap town city seat fine price prize amount fee
        age cards team flight scratch si no num row count tot ave media alter rang platz sieger geber deler siege summa
        course example record clubrecord target award label group result""",
    )
)
USUALLY_NAMES = frozenset({"max", "min"})
_SUM_WORDS = ("total", "subtotal", "average", "avg", "so far", "running", "running total")


@lru_cache(maxsize=4)
def _texts_in(grid: Grid) -> frozenset[str]:
    return frozenset(map(words_of, set().union(*grid.rows)))


def is_sum_of_a_name(text: str, grid: Grid) -> bool:
    """Like `Ann total`, where Ann is in the tab too."""
    words = words_of(text)
    subjects = {cut for each in _SUM_WORDS for cut in (words.removesuffix(f" {each}"), words.removeprefix(f"{each} "))}
    return any(subject in _texts_in(grid) for subject in subjects - {words})


def line_for(text: str, sketch: Sketch, is_worked_out: Callable[[], bool]) -> Line | None:
    """None for a player. `is_worked_out` says whether arithmetic on the other lines gives this one."""
    field, word = field_of(text), words_of(text).replace(" ", "")
    if sketch.lexicon.event.find_player(text) and field is not Field.TOTAL:
        return None
    if not isinstance(field, Field) or field in KEY_FIELDS:
        if name_key(text).startswith(("e.g.", "eg ", "example ")):
            return Line(None, Why.NAME_OR_THING, text)
        return Line(Role.DERIVED, Why.WORKED_OUT, text) if is_sum_of_a_name(text, sketch.table.grid) else None
    if word in USUALLY_NAMES:
        return Line(None, Why.SUM_OF_OTHERS, text) if is_worked_out() else None
    if field is Field.EXTRA:
        return Line(None, Why.EXTRA, text)
    if may_be_a_name(text) and not (field in SUM_FIELDS and is_worked_out()):
        return Line(None, Why.NAME_OR_THING, text)
    is_sum = field in SUM_FIELDS or field is Field.SCORE
    return Line(Role.DERIVED, Why.WORKED_OUT, text) if is_sum else Line(Role.IGNORED, Why.NO_SCORE, text)


def may_be_a_name(text: str) -> bool:
    word = words_of(text).replace(" ", "")
    return word in _ALSO_NAMES | USUALLY_NAMES or (word == "par" and name_key(text).startswith("pä"))
