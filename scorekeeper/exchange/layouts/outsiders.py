"""Asking about lines that stand among the players, and that no arithmetic explains, but are named like things."""

from scorekeeper.exchange.headers import words_of
from scorekeeper.exchange.layouts.axis import Axis
from scorekeeper.exchange.layouts.labels import Lexicon
from scorekeeper.exchange.layouts.tables import Table

_THINGS = (
    "minutes mins duration time course index par handicap standard baseline benchmark target goal limit perfect "
    "solver possible optimal example sample dummy test record records pot prize prizes fee fees entry entries stake "
    "money players people everyone everybody cards stock deck decks moves seed dealt games rounds holes tables year"
)
_THING_WORDS = frozenset(_THINGS.split())


def ask_about_outsiders(table: Table, lexicon: Lexicon) -> None:
    if table.sheet_column is not None:
        return
    axis = Axis(table, lexicon, rows=not table.across)
    named_like_things = {name for name in {line.player for line in axis.lines} if _is_a_thing(name, lexicon)}
    for line in axis.lines:
        if line.player in named_like_things and not line.chosen and axis.numbers(line):
            table.ask_role(line, f"Is {line.name} a player?", "It is a player")


def _is_a_thing(name: str, lexicon: Lexicon) -> bool:
    return name.startswith("e.g.") or not (_THING_WORDS.isdisjoint(words_of(name).split()) or lexicon.is_person(name))
