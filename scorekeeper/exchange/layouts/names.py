"""Whether a word in the place of a name is a player, or a heading like Total or Par."""

import re

from scorekeeper.event.names.text import name_key
from scorekeeper.exchange.headers import EXTRA_FIELDS, KEY_FIELDS, SUM_FIELDS, Field, field_of, words_of
from scorekeeper.exchange.mapping.answers import Role
from scorekeeper.exchange.mapping.labels import Lexicon
from scorekeeper.exchange.mapping.table import Line, Why

# Known headings that somebody may also be called. None of these is left out without a question.
_ALSO_NAMES = re.compile(
    "best|worst|low|high|lead|leader|winner|won|wins|out|check|net|gap|town|city|seat|fine|price|prize|amount|fee|age|"
    "cards|team|flight|scratch|si|no|num|row|count|tot|ave|media|alter|rang|platz|sieger|geber|deler|siege|summa|"
    "course|example|record|club record|target|award|label|group|result|max|min"
)
_SOMEBODYS_SUM = re.compile(r".+ (total|subtotal|average|so far)")
_ODD_NAME = re.compile(r"(e ?g|example|total|subtotal|average|avg|running) .+|.+ (avg|running)|(game|table) [0-9]+")


def line_for(text: str, lexicon: Lexicon) -> Line | None:
    """None for a player. Max and Min are players, unless arithmetic casts doubt on them."""
    field, words = field_of(text), words_of(text)
    if words in ("max", "min") or (lexicon.event.find_player(text) and field is not Field.TOTAL):
        return None
    if _SOMEBODYS_SUM.fullmatch(words):
        return Line(Role.DERIVED, Why.WORKED_OUT, text)
    if not isinstance(field, Field) or field in KEY_FIELDS:
        return Line(None, Why.NAME_OR_THING, text) if _ODD_NAME.fullmatch(words) else None
    if field in EXTRA_FIELDS:
        return Line(None, Why.EXTRA, text)
    if may_be_a_name(text):
        return Line(None, Why.NAME_OR_THING, text)
    is_sum = field in SUM_FIELDS or field is Field.SCORE
    return Line(Role.DERIVED, Why.WORKED_OUT, text) if is_sum else Line(Role.IGNORED, Why.NO_SCORE, text)


def may_be_a_name(text: str) -> bool:
    return bool(_ALSO_NAMES.fullmatch(words_of(text))) or name_key(text) == "pär"
